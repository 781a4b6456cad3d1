//! What can be known of a kata without compiling it.

use std::fs;

use anyhow::{ensure, Result};
use serde::{Deserialize, Serialize};
use terminal::tr;

use crate::{Checkout, OUTLINE, REGISTRY};

/// A kata as its `Cargo.toml` and `src/lib.rs` describe it. `list --json` prints these fields.
///
/// Only literals are read. A field that is computed, or half edited, is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// The name of its crate, its folder and its chapter.
    pub name: String,
    /// Its stages, from `naive` to the best.
    pub stages: Vec<String>,
    /// The learner's exercises, in order.
    pub exercises: Vec<String>,
    /// Whether it is one of the four katas that the course exists for.
    pub starred: bool,
    /// The problem in one sentence.
    pub question: String,
    /// What it teaches, in a few words.
    pub teaches: String,
    /// Where the problem comes from.
    pub original: String,
}

impl Card {
    pub(crate) fn read(checkout: &Checkout, name: &str) -> Self {
        let text = |file| fs::read_to_string(checkout.kata(name).join(file));
        let [manifest, source] =
            ["Cargo.toml", "src/lib.rs"].map(|file| text(file).unwrap_or_default());
        Self::parse(name.to_owned(), &manifest, &source)
    }

    /// Whether the short route has it.
    pub fn is_on_short_route(&self) -> bool {
        self.star().is_some()
    }

    /// ★ if it is starred, and ☆ for any other kata of the short route.
    pub fn star(&self) -> Option<char> {
        if self.starred {
            return Some('★');
        }
        OUTLINE.short_route.contains(&self.name).then_some('☆')
    }

    /// Whether its folder is gone.
    pub fn is_gone(&self) -> bool {
        self.exercises.is_empty()
    }

    /// Whether every field could be read.
    pub fn is_whole(&self) -> bool {
        let texts = [&self.question, &self.teaches, &self.original];
        self.stages.len() >= 3 && texts.iter().all(|text| !text.is_empty())
    }

    /// An error that names the kata, if its folder is gone.
    pub fn is_there(&self) -> Result<()> {
        let name = &self.name;
        ensure!(
            !self.is_gone(),
            tr!(
                "the kata {name} is missing: katas/{name} is gone, or its Cargo.toml has no \
                 exercise\nTo get it back: git restore katas/{name}\nTo leave it out of the \
                 course, delete its line in {file}",
                name,
                file = REGISTRY
            )
        );
        Ok(())
    }

    fn parse(name: String, manifest: &str, source: &str) -> Self {
        let field = |key| literals_after(source, "//", key).pop().unwrap_or_default();
        let exercise = |path: &String| {
            Some(
                path.strip_prefix("exercise/")?
                    .strip_suffix(".rs")?
                    .to_owned(),
            )
        };
        let targets = literals_after(manifest, "#", "path =");
        let source_in_one_form = source.replace("Stage::unbounded(", "Stage::new(");
        Self {
            name,
            stages: literals_after(&source_in_one_form, "//", "Stage::new("),
            exercises: targets.iter().filter_map(exercise).collect(),
            starred: source
                .lines()
                .any(|line| line.trim().starts_with("starred: true")),
            question: field("question:"),
            teaches: field("teaches:"),
            original: field("original:"),
        }
    }
}

/// The string literals that follow `key`, outside lines that begin with `comment`.
pub(crate) fn literals_after(text: &str, comment: &str, key: &str) -> Vec<String> {
    let lines = text.lines().map(str::trim_start);
    let code: Vec<&str> = lines.filter(|line| !line.starts_with(comment)).collect();
    // A `\` at the end of a line joins it to the next. Apart from that, JSON quotes as Rust does.
    let code = code.join("\n").replace("\\\n", "");
    let literal = |rest| {
        serde_json::Deserializer::from_str(rest)
            .into_iter()
            .next()?
            .ok()
    };
    code.split(key).skip(1).filter_map(literal).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MANIFEST: &str =
        "[[test]]\r\npath = \"exercise/naive.rs\"\r\n# path = \"exercise/old.rs\"\r\n\
                            [[test]]\r\npath = \"tests/mine.rs\"\r\n";
    const SOURCE: &str = r#"
        // question: "An old one"
        question: "From \"is there\" to \
                   몇 가지?",
        teaches: TEACHES,
        starred: true,
        original:
            "folklore",
        vec![Stage::new("naive", "n", a, b), Stage::unbounded(
            "tuned", "#;

    #[test]
    fn literals_are_read_however_they_are_laid_out_and_the_rest_is_empty() {
        let card = Card::parse("stairs".into(), MANIFEST, SOURCE);
        let expected = Card {
            name: "stairs".into(),
            stages: vec!["naive".into(), "tuned".into()],
            exercises: vec!["naive".into()],
            starred: true,
            question: "From \"is there\" to 몇 가지?".into(),
            teaches: String::new(),
            original: "folklore".into(),
        };
        assert_eq!(card, expected);
        assert!(!card.is_whole() && !card.is_gone());
    }
}
