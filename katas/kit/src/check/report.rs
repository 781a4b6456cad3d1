//! What a check found.

use std::fmt;
use std::path::Path;

use terminal::wrap::{display_width, padded};

use super::compare::{Agreement, Outcome};
use crate::style::{BAD, GOOD};
use crate::{tr, Amount, Answer, AnyKata, AnyProblem, Input};

/// A longer input than this is cut short in a failure.
const MAX_INPUT_LINES: usize = 30;

/// What was compared in a check that passed.
#[derive(Debug)]
pub struct Report {
    /// How many cases there were of each kind, in words.
    groups: Vec<String>,
    problems: usize,
    /// Each stage, and how many problems it skipped.
    skipped: Vec<(&'static str, usize)>,
}

impl Report {
    pub(super) fn new(kata: &dyn AnyKata) -> Self {
        Self {
            groups: Vec::new(),
            problems: 0,
            skipped: kata.stages().iter().map(|stage| (stage.name, 0)).collect(),
        }
    }

    pub(super) fn add_group(&mut self, group: String) {
        self.groups.push(group);
    }

    pub(super) fn count(&mut self, agreement: &Agreement) {
        self.problems += 1;
        for (stage, times) in &mut self.skipped {
            *times += usize::from(agreement.skipped.contains(stage));
        }
    }
}

/// One line, and one more for each stage that was skipped.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("cases: {groups}", groups = self.groups.join(", ")))?;
        for (stage, times) in self.skipped.iter().filter(|(_, times)| *times > 0) {
            let problems = Amount::from(self.problems);
            let line = tr!(
                "skipped {stage} on {times} of {problems} problems: over budget",
                stage,
                times,
                problems
            );
            write!(f, "\n{line}")?;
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
        outcomes: &[Outcome],
        expected: Option<&Answer>,
    ) -> Self {
        let width = outcomes
            .iter()
            .map(|(name, _)| display_width(name))
            .max()
            .unwrap_or(0);
        let notation = kata.notation();
        let wanted = expected.map_or(tr!("an answer").to_owned(), |answer| notation.print(answer));
        let mut lines = String::new();
        for (name, outcome) in outcomes {
            let name = padded(name, width);
            let given = match outcome {
                Ok(answer) if expected.is_some_and(|expected| notation.agree(answer, expected)) => {
                    lines += &format!(" {name}  {}\n", notation.print(answer));
                    continue;
                }
                Ok(answer) => notation.print(answer),
                Err(message) => tr!("panicked: {message}", message),
            };
            lines += &format!("{GOOD}<{name}  {wanted}{GOOD:#}\n");
            lines += &format!("{BAD}>{name}  {given}{BAD:#}\n");
        }
        let input = Input::new(kata, vec![problem.clone()]);
        let message = format!(
            "{}\n\n{}\n{}\n\n{lines}",
            tr!("the answers disagree on this input:"),
            excerpt(&input.to_string()),
            tr!("Each answer, with `<` for what was expected and `>` for what was given:"),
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
        excerpt += &format!(
            "    {}\n",
            tr!("… and {n} more line" | "… and {n} more lines", n = more)
        );
    }
    excerpt
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message.trim_end())
    }
}
