//! `compare`: testing a solution to any problem against a plainer one. `xtask/compare` does the work.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use terminal::tr;

use super::judge::{seconds, TIME_LIMIT};

/// Find a small input on which two programs for your own problem disagree
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("inputs").required(true))]
pub struct Args {
    /// The source file of a program that you trust, such as a plain search
    pub trusted: PathBuf,
    /// The source file of the program to test
    pub fast: PathBuf,
    /// Make inputs from this description of them
    #[arg(long, value_name = "FILE", group = "inputs")]
    pub spec: Option<PathBuf>,
    /// Or take them from this program, which prints one for the seed in its first argument
    #[arg(long, value_name = "FILE", group = "inputs")]
    pub generator: Option<PathBuf>,
    /// Or run on the input in this file alone
    #[arg(long, value_name = "FILE", group = "inputs", conflicts_with_all = ["sample", "seed", "runs"])]
    pub input: Option<PathBuf>,
    /// Do not run the trusted program on that input
    #[arg(long, conflicts_with_all = ["spec", "generator"])]
    pub alone: bool,
    /// The statement's sample input, which has to fit the spec; may be repeated
    #[arg(long, value_name = "FILE")]
    pub sample: Vec<PathBuf>,
    /// The absolute or relative error that real numbers may have, such as 1e-6
    #[arg(long, value_name = "ERROR", value_parser = tolerance)]
    pub tolerance: Option<f64>,
    /// Make the same inputs as an earlier run [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many inputs to try [default: 400, or fewer if they take 20 seconds]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub runs: Option<u32>,
    /// The processor time for each run, start-up included
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value_t = TIME_LIMIT)]
    pub time_limit: f64,
    /// Run Python files with PyPy
    #[arg(long)]
    pub pypy: bool,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

pub fn run() -> Result<ExitCode> {
    crate::hand_over_to("compare", &[])
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    let error = text
        .parse()
        .ok()
        .filter(|error| (0.0..=1.0).contains(error));
    error.ok_or(tr!("expected a number from 0 to 1, such as 1e-6"))
}
