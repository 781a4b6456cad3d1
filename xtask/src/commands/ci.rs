//! `ci`: every check that needs only Rust. `xtask/ci` does the work.

use std::process::ExitCode;

use anyhow::Result;

/// Run every check (for maintainers)
#[derive(clap::Args)]
pub struct Args {
    /// The one step to run [default: all of them]
    pub step: Option<Step>,
    /// The one kata to run it on [default: all of them]
    pub kata: Option<String>,
    /// Leave a step out
    #[arg(long, value_name = "STEP", conflicts_with = "step")]
    pub skip: Vec<Step>,
    /// Also insist that every exercise still equals its starter
    #[arg(long)]
    pub upstream: bool,
    /// First write anew how the pitfalls behave (`exercises`), or the catalogues (`translations`)
    #[arg(long)]
    pub record: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Step {
    /// rustfmt, on everything but the learner's files
    Fmt,
    /// clippy with warnings denied, on starters and pitfalls too
    Clippy,
    /// cargo doc with warnings denied
    Doc,
    /// cargo test, on the whole workspace
    Test,
    /// The reference stages agree
    Check,
    /// Starters fail, references pass, and pitfalls get their verdicts and names
    Exercises,
    /// Exported references compile alone, and pass `judge`
    Exports,
    /// The slow tests of `learn`, and of updating with git, in scratch checkouts
    Learner,
    /// The book builds
    Book,
    /// How much is translated, and that each translation keeps its code, maths and links
    Translations,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    crate::hand_over_to("ci", &course::katas_or_all(args.kata.as_deref())?)
}
