//! A kata's problems at the online judges, and the other names that it goes by.

use std::fs;
use std::io::ErrorKind;

use anyhow::{bail, ensure, Context, Result};
use serde::Deserialize;
use terminal::{find_by_name, msg, tr};

use crate::{Card, Checkout};

/// What a kata's `originals.json` holds. A kata need not have one.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Originals {
    /// Other names for the kata itself, such as `tsp`.
    pub aliases: Vec<String>,
    /// Its problems. The first has the largest sizes that `judge KATA` sends.
    pub problems: Vec<Problem>,
}

/// One problem at one judge.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Problem {
    /// The judge, a hyphen, and what the judge calls it: `boj-17070`.
    pub id: String,
    /// Its title at the judge.
    pub title: String,
    /// Its time limit.
    pub seconds: f64,
    /// Its memory limit.
    pub megabytes: u32,
    /// Whether slow languages go without the judge's usual extra time.
    #[serde(default)]
    pub no_extra_time: bool,
}

impl Originals {
    /// Reads the file of `kata`.
    pub fn of(kata: &Card) -> Result<Self> {
        let path = Checkout::home()?.kata(&kata.name).join("originals.json");
        let originals = match fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(error.into()),
            Ok(text) => Self::parse(&text),
        };
        originals.with_context(|| tr!("cannot read {file}", file = path.display()))
    }

    fn parse(text: &str) -> Result<Self> {
        let originals: Self = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
        for problem in &originals.problems {
            let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
            ensure!(
                problem.id.contains('-') && problem.id.chars().all(is_plain),
                tr!("`{id}` is not an id such as `boj-17070`", id = problem.id)
            );
            ensure!(
                (0.001..=600.0).contains(&problem.seconds) && problem.megabytes > 0,
                tr!(
                    "{id} needs from 0.001 to 600 seconds, and some memory",
                    id = problem.id
                )
            );
        }
        Ok(originals)
    }
}

impl Problem {
    /// The two parts of its id: `("boj", "17070")`.
    pub fn judge_and_number(&self) -> (&str, &str) {
        self.id.split_once('-').unwrap_or_default()
    }
}

/// The kata that `typed` stands for, and its problem if `typed` names one.
pub(crate) fn find<'a>(
    typed: &str,
    katas: &[&'a Card],
    originals_of: impl Fn(&Card) -> Result<Originals>,
) -> Result<(&'a Card, Option<Problem>)> {
    // A kata's own name reads no file, so a damaged one cannot take every command down.
    let unknown = match find_by_name(msg!("kata"), typed, katas, |kata| &kata.name) {
        Ok(kata) => return Ok((kata, None)),
        Err(unknown) => unknown,
    };
    let is_typed = |name: &str| letters(name) == letters(typed);
    let (mut ids, mut found) = (Vec::new(), Vec::new());
    for &kata in katas {
        let Originals { aliases, problems } = originals_of(kata)?;
        if aliases.iter().any(|alias| is_typed(alias)) {
            return Ok((kata, None));
        }
        for problem in problems {
            ids.push(problem.id.clone());
            let names = [&problem.id, problem.judge_and_number().1, &problem.title];
            if names.into_iter().any(is_typed) {
                found.push((kata, problem));
            }
        }
    }
    if found.len() > 1 {
        let ids = Vec::from_iter(found.iter().map(|(_, problem)| &*problem.id));
        bail!(tr!(
            "several problems are called `{typed}`\nChoose from: {ids}",
            typed,
            ids = ids.join(", ")
        ));
    }
    match found.pop() {
        Some((kata, problem)) => Ok((kata, Some(problem))),
        None if typed.contains(|c: char| c.is_ascii_digit()) => bail!(tr!(
            "there is no problem called `{typed}` in this course\nChoose from: {ids}",
            typed = typed.escape_debug(),
            ids = ids.join(", ")
        )),
        None => Err(unknown.into()),
    }
}

/// A name without what people type in many ways: its case, its spaces and its punctuation.
fn letters(name: &str) -> String {
    name.to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(typed: &str) -> String {
        match crate::kata_and_problem(typed) {
            Ok((kata, None)) => kata.name.clone(),
            Ok((kata, Some(problem))) => format!("{} {}", kata.name, problem.id),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn a_kata_is_found_by_each_of_its_names() {
        for (typed, meant) in [
            ("jump-game", "jump-game"),
            ("jumpgame", "jump-game algospot-jumpgame"),
            ("17070", "pipe-moving boj-17070"),
            ("BOJ 17069", "pipe-moving boj-17069"),
            ("파이프옮기기 2", "pipe-moving boj-17069"),
            ("파이프 옮기기", "pipe-moving"),
            ("dp_d", "knapsack atcoder-dp-d"),
            ("lis", "increasing-subsequence"),
            ("TSP", "travelling-salesman"),
        ] {
            assert_eq!(found(typed), meant);
        }
        assert!(found("17071").contains("boj-17070"));
        assert!(found("knapsak").contains("Did you mean `knapsack`?"));
        assert!(found("").contains("there is no kata"));
    }

    #[test]
    fn no_name_in_the_course_hides_another() {
        for kata in crate::katas() {
            let Originals { aliases, problems } = Originals::of(kata).unwrap();
            for alias in aliases {
                assert_eq!(found(&alias), kata.name);
            }
            for Problem { id, .. } in problems {
                assert_eq!(found(&id), format!("{} {id}", kata.name));
            }
        }
    }

    #[test]
    fn a_number_that_two_judges_have_is_not_guessed() {
        let text = r#"{ "problems": [
            { "id": "boj-7", "title": "A", "seconds": 1, "megabytes": 1 },
            { "id": "cses-7", "title": "B", "seconds": 1, "megabytes": 1 } ] }"#;
        let error = find("7", &[&Card::default()], |_| Originals::parse(text)).unwrap_err();
        assert!(error.to_string().ends_with("Choose from: boj-7, cses-7"));
    }

    #[test]
    fn a_damaged_file_gets_its_cause() {
        let problem = |id: &str, seconds: &str| {
            let fields = format!(r#""id": "{id}", "title": "", "megabytes": 1, {seconds}"#);
            Originals::parse(&format!("\u{feff}{{ \"problems\": [{{ {fields} }}] }}"))
        };
        assert!(problem("boj-1", r#""seconds": 0.5"#).is_ok());
        for (id, seconds, cause) in [
            ("../a-1", r#""seconds": 1"#, "is not an id"),
            ("boj-1", r#""seconds": -1"#, "from 0.001 to 600 seconds"),
            ("boj-1", r#""second": 1"#, "unknown field `second`"),
        ] {
            let error = problem(id, seconds).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
