//! `judge`: grading a program in any language. `xtask/judge` does the work.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{ensure, Result};
use terminal::tr;

/// The usual seconds for one input. They leave room for a slow start-up and a slow language.
pub const TIME_LIMIT: f64 = 8.0;

/// Grade a program in any language that reads stdin and writes stdout
#[derive(clap::Args)]
pub struct Args {
    /// One judge's problem, such as 17070 or cses-1638, or a whole kata, such as jump-game
    pub kata: String,
    /// The source file, in C, C++, Java, Python, JavaScript or Rust
    #[arg(conflicts_with = "command")]
    pub file: Option<PathBuf>,
    /// Run a Python file with PyPy
    #[arg(long, conflicts_with = "command")]
    pub pypy: bool,
    /// Print the verdict as JSON
    #[arg(long)]
    pub json: bool,
    /// Send only the sizes that this stage can do [default: the original judge's full sizes]
    #[arg(long, value_name = "STAGE")]
    pub stage: Option<String>,
    /// Also send valid inputs that the original judge never sends, or promises not to
    #[arg(long)]
    pub extended: bool,
    /// The processor time for each input, start-up included
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value_t = TIME_LIMIT)]
    pub time_limit: f64,
    /// Run the program on the input in this file alone
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// The same, on the input that a program last failed on
    #[arg(long, conflicts_with = "input")]
    pub again: bool,
    /// In place of a file, a program that is ready to run, such as `ruby main.rb`
    #[arg(last = true, value_name = "CMD")]
    pub command: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (kata, problem) = course::kata_and_problem(&args.kata)?;
    ensure!(
        args.file.is_some() || !args.command.is_empty(),
        tr!("there is no program to judge\n\
         Give its source file:        cargo xtask judge <KATA> <FILE>\n\
         Or the command that runs it: cargo xtask judge <KATA> -- <CMD>")
    );
    ensure!(
        !args.extended || problem.is_none(),
        tr!(
            "`--extended` goes past what any one problem sends, so name the kata: {kata}",
            kata = kata.name
        )
    );
    crate::hand_over_to("judge", &[kata])
}

pub(super) fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|it| (0.1..=3_600.0).contains(it));
    seconds.ok_or(tr!("expected a number from 0.1 to 3600"))
}
