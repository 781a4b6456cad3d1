//! `cargo xtask bench`: how each stage's time grows, and what that means at the judge.
//!
//! `run` goes through the katas and gives each its share of the time. A `worker` process takes
//! one kata up its `ladder` of sizes, with `criterion` as the `stopwatch`. The `figures` crate
//! turns the result into tables and charts.

mod child;
mod heap;
mod interrupt;
mod ladder;
mod machine;
mod mine;
mod output;
mod run;
mod runner;
mod stopwatch;
mod worker;

use std::io::ErrorKind;
use std::process::ExitCode;

use anstream::eprintln;
use clap::Parser;
use kit::style::BAD;

use crate::interrupt::Interrupted;
use crate::ladder::Disagreement;

/// Benchmark the stages, and see how their time grows
///
/// One kata takes up to a minute, and the whole course up to six.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Args {
    /// The kata to measure [default: all]
    kata: Option<String>,
    /// Spend about four seconds on a kata: smaller sizes, rougher figures
    #[arg(long)]
    quick: bool,
    /// Time your own passing solutions too
    #[arg(long)]
    mine: bool,
    /// Print JSON in place of the tables
    #[arg(long)]
    json: bool,
    /// For maintainers: put the figures in book/benchmarks.json, for the book's charts
    #[arg(long, conflicts_with = "mine")]
    record: bool,
    /// Be the process that measures one kata
    #[arg(long, hide = true, exclusive = true)]
    worker: Option<String>,
}

fn main() -> ExitCode {
    let args = Args::parse();
    let outcome = match &args.worker {
        Some(job) => worker::serve(job),
        None => run::run(&args),
    };
    let Err(error) = outcome else {
        return ExitCode::SUCCESS;
    };
    if error.is::<Interrupted>() || interrupt::check().is_err() {
        eprintln!("Stopped. Nothing was written.");
        return ExitCode::from(130);
    }
    if error.downcast_ref().map(std::io::Error::kind) == Some(ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("{BAD}error{BAD:#}: {error:#}");
    ExitCode::from(if error.is::<Disagreement>() { 1 } else { 2 })
}
