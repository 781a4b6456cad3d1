//! A report as JSON.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{ensure, Context, Result};
use serde::Deserialize;
use terminal::tr;

use crate::{KataReport, Report};

/// The results that the book shows, from the top of a checkout.
pub const DATA_FILE: &str = "book/benchmarks.json";

const VERSION: u32 = 1;

impl Report {
    /// A report of the current version.
    pub fn new(katas: Vec<KataReport>) -> Self {
        Self {
            version: VERSION,
            katas,
        }
    }

    /// The results that are recorded in the checkout at `root`. With no file there are none.
    pub fn recorded(root: &Path) -> Result<Self> {
        let report = match std::fs::read_to_string(root.join(DATA_FILE)) {
            Ok(text) => Self::from_json(&text),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::new(Vec::new())),
            Err(error) => Err(error.into()),
        };
        report.with_context(|| {
            tr!(
                "cannot read {file} (restore it, or delete it and run \
                 `cargo xtask bench --record`)",
                file = DATA_FILE
            )
        })
    }

    /// Reads what [`Report::to_json`] wrote.
    pub fn from_json(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let Header { version } = serde_json::from_str(text)?;
        ensure!(
            version == VERSION,
            "it has version {version}, and this tool reads version {VERSION}"
        );
        Ok(serde_json::from_str(text)?)
    }

    /// JSON with a line for each measurement, so that a new recording makes a readable diff.
    pub fn to_json(&self) -> String {
        let mut text = serde_json::to_string(self).expect("a report is plain data");
        // Inside a string the quotes would be escaped, so these only match where an object opens.
        for (depth, first_key) in ["kata", "workload", "stage"].iter().enumerate() {
            let opening = format!("{{\"{first_key}\":");
            text = text.replace(&opening, &format!("\n{}{opening}", " ".repeat(depth)));
        }
        for before in ["[", ","] {
            let opening = format!("{before}{{\"n\":");
            text = text.replace(&opening, &format!("{before}\n   {{\"n\":"));
        }
        text + "\n"
    }

    /// The results of the kata called `name`.
    pub fn kata(&self, name: &str) -> Option<&KataReport> {
        self.katas.iter().find(|report| report.kata == name)
    }

    /// The katas of `course`, each with its results from `newer` or else from this report.
    pub fn updated(&self, newer: &Report, course: &[&str]) -> Self {
        let latest = |name: &&str| newer.kata(name).or(self.kata(name)).cloned();
        Self::new(course.iter().filter_map(latest).collect())
    }
}
