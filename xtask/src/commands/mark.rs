//! `mark`: grading a whole class. `xtask/mark` does the work.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{ensure, Result};
use course::Card;
use terminal::tr;

/// Grade the exercises of a whole class
#[derive(clap::Args)]
pub struct Args {
    /// The folder that has a subfolder for each student
    pub submissions: PathBuf,
    /// Mark only this kata; may be repeated [default: all]
    #[arg(long, value_name = "NAME")]
    pub kata: Vec<String>,
    /// Write the marks to this file: as JSON if its name ends in .json, and otherwise as CSV
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Print the marks as JSON
    #[arg(long)]
    pub json: bool,
}

impl Args {
    /// The katas of the assignment, in course order.
    pub fn katas(&self) -> Result<Vec<&'static Card>> {
        let chosen = self
            .kata
            .iter()
            .map(|name| course::kata(name))
            .collect::<Result<Vec<_>>>()?;
        let mut katas = course::katas();
        katas.retain(|kata| chosen.is_empty() || chosen.contains(kata));
        Ok(katas)
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (katas, folder) = (args.katas()?, &args.submissions);
    // The first build takes minutes, which a typo should not cost.
    ensure!(
        folder.exists(),
        tr!(
            "there is no folder called `{folder}`",
            folder = folder.display()
        )
    );
    crate::hand_over_to("mark", &katas)
}
