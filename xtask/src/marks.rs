//! The verdicts on many exercises, for a teacher: a line for each, or JSON.

use std::fmt;

use course::Checkout;
use serde::Serialize;
use terminal::style::{BAD, DIM, GOOD};
use terminal::tr;

use crate::grade::Graded;
use crate::overview;
use crate::task::Task;

const JSON_VERSION: u32 = 1;

/// What `test --json` prints. Fields may be added, but none may change or go.
#[derive(Serialize)]
pub struct Marks {
    version: u32,
    passed: usize,
    total: usize,
    exercises: Vec<Mark>,
}

/// The verdict on one exercise. It prints as one line.
#[derive(Serialize)]
pub struct Mark {
    kata: &'static str,
    stage: &'static str,
    passed: bool,
    verdict: String,
    pitfalls: Vec<String>,
    text: String,
    #[serde(skip)]
    words: String,
    #[serde(skip)]
    is_started: bool,
}

impl Marks {
    pub fn new(exercises: Vec<Mark>) -> Self {
        Self {
            version: JSON_VERSION,
            passed: exercises.iter().filter(|mark| mark.passed).count(),
            total: exercises.len(),
            exercises,
        }
    }

    pub fn all_pass(&self) -> bool {
        self.passed == self.total
    }

    /// The score, and where to look first.
    pub fn summary(&self) -> String {
        let mut text = tr!(
            "{passed} of {total} exercises pass.",
            passed = self.passed,
            total = self.total
        );
        if let Some(Mark { kata, stage, .. }) = self.exercises.iter().find(|mark| !mark.passed) {
            text += "\n";
            text += &tr!(
                "For a verdict in full: cargo xtask test {kata} {stage}",
                kata,
                stage
            );
        }
        text
    }
}

impl Mark {
    pub fn graded(task: Task, graded: Graded) -> Self {
        Self {
            kata: task.kata_name(),
            stage: task.name(),
            passed: graded.passed,
            verdict: graded.verdict,
            pitfalls: graded.pitfalls,
            text: anstream::adapter::strip_str(&graded.text).to_string(),
            words: graded.words,
            is_started: graded.is_written,
        }
    }

    /// The mark for a file that was not handed in.
    pub fn missing(checkout: &Checkout, task: Task) -> Self {
        Self {
            kata: task.kata_name(),
            stage: task.name(),
            passed: false,
            verdict: "missing".to_owned(),
            pitfalls: Vec::new(),
            text: overview::missing(checkout, task),
            words: tr!("file is missing").to_owned(),
            is_started: true,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (style, sign) = match self.passed {
            true => (GOOD, '✓'),
            false if !self.is_started => (DIM, '○'),
            false => (BAD, '✗'),
        };
        let name = format!("{} {}", self.kata, self.stage);
        write!(f, "{style}{sign} {name:32} {}{style:#}", self.words)
    }
}
