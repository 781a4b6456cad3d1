//! What a check found.

use std::fmt;
use std::path::Path;

use pretty_assertions::StrComparison;

use super::compare::{Verdict, Vote};
use crate::{Amount, Answer, AnyKata, AnyProblem, Input};

/// A longer input than this is cut short in a failure.
const MAX_INPUT_LINES: usize = 30;

/// What was compared in a check that passed.
#[derive(Debug)]
pub struct Report {
    groups: Vec<(&'static str, usize)>,
    problems: usize,
    /// Each stage, and how many problems it sat out.
    skipped: Vec<(&'static str, usize)>,
    pub(super) nontrivial_percent: Option<usize>,
}

impl Report {
    pub(super) fn new(kata: &dyn AnyKata) -> Self {
        Self {
            groups: Vec::new(),
            problems: 0,
            skipped: kata.stages().iter().map(|stage| (stage.name, 0)).collect(),
            nontrivial_percent: None,
        }
    }

    pub(super) fn add_group(&mut self, name: &'static str, cases: usize) {
        self.groups.push((name, cases));
    }

    pub(super) fn count(&mut self, verdict: &Verdict) {
        self.problems += 1;
        for (stage, times) in &mut self.skipped {
            *times += usize::from(verdict.skipped.contains(stage));
        }
    }
}

/// One line, and one more for each stage that was skipped.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let group = |&(name, cases): &(&str, usize)| match self.nontrivial_percent {
            Some(percent) if name == "random" => format!("{cases} {name} ({percent}% not trivial)"),
            _ => format!("{} {name}", Amount::from(cases)),
        };
        let groups: Vec<String> = self.groups.iter().map(group).collect();
        write!(f, "cases: {}", groups.join(", "))?;
        for (stage, times) in self.skipped.iter().filter(|(_, times)| *times > 0) {
            let problems = Amount::from(self.problems);
            write!(
                f,
                "\nskipped {stage} on {times} of {problems} problems: over budget"
            )?;
        }
        Ok(())
    }
}

/// Why a check failed. It prints with colours, so print it through `anstream`.
#[derive(Debug)]
pub struct Failure {
    message: String,
}

impl Failure {
    pub(super) fn new(message: String) -> Self {
        Self { message }
    }

    pub(super) fn disagreement(
        kata: &dyn AnyKata,
        problem: &AnyProblem,
        votes: &[Vote],
        expected: Option<&Answer>,
    ) -> Self {
        let width = votes.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        let (mut wanted, mut got) = (String::new(), String::new());
        for (name, vote) in votes {
            let line = |answer: &dyn fmt::Display| format!("{name:width$}  {answer}\n");
            got += &match vote {
                Ok(answer) => line(answer),
                Err(message) => line(&format!("panicked: {message}")),
            };
            wanted += &match (vote, expected) {
                (Ok(answer), Some(expected)) if answer.agrees_with(expected) => line(answer),
                (_, Some(expected)) => line(expected),
                (_, None) => line(&"an answer"),
            };
        }
        let input = Input::new(kata, vec![problem.clone()]);
        let message = format!(
            "the answers disagree on this input:\n\n{}\nEach answer, with `<` for what was expected and `>` for what was given:\n\n{}",
            excerpt(&input.to_string()),
            StrComparison::new(wanted.trim_end(), got.trim_end()),
        );
        Self { message }
    }

    pub(super) fn in_file(self, path: &Path) -> Self {
        let message = format!("{}: {}", path.display(), self.message);
        Self { message }
    }
}

fn excerpt(text: &str) -> String {
    let mut excerpt = String::new();
    for line in text.lines().take(MAX_INPUT_LINES) {
        let cut = if line.chars().count() > 100 {
            "…"
        } else {
            ""
        };
        excerpt += &format!("    {line:.100}{cut}\n");
    }
    let more = text.lines().skip(MAX_INPUT_LINES).count();
    if more > 0 {
        excerpt += &format!("    … and {more} more lines\n");
    }
    excerpt
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message.trim_end())
    }
}
