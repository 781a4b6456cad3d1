//! `cargo xtask bench`: how each stage's time grows, and what that means at the judge.
//!
//! `run` goes through the katas and gives each its share of the time. A `worker` process takes
//! one kata up its `ladder` of sizes, with `criterion` as the `stopwatch`. The `bench-report` crate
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
use kit::tr;

use xtask::commands::bench::Args;
use xtask::Command;

use crate::ladder::Disagreement;

/// What `course::tool` makes the program's `main`.
pub fn main() -> ExitCode {
    xtask::main(|command| match command {
        Some(Command::Bench(args)) => Ok(bench(&args)),
        _ => unreachable!("`xtask` hands over no other command"),
    })
}

fn bench(args: &Args) -> ExitCode {
    let outcome = match &args.worker {
        Some(job) => worker::serve(job),
        None => run::run(args),
    };
    ExitCode::from(outcome.map_or_else(|error| report(&error), |()| 0))
}

/// Says why the run ended early, and gives the exit code for that.
fn report(error: &anyhow::Error) -> u8 {
    // A signal from a terminal ends our children too, and their end may be what we saw first.
    if interrupt::check().is_err() {
        eprintln!("{}", tr!("Stopped. Nothing was written."));
        return interrupt::EXIT_CODE;
    }
    if error.downcast_ref().map(std::io::Error::kind) == Some(ErrorKind::BrokenPipe) {
        return 0;
    }
    eprintln!("{}", terminal::error_line(error));
    match error.is::<Disagreement>() {
        true => 1,
        false => 2,
    }
}

/// No kata's stages disagree, so the tests of the command cannot see this code.
#[test]
fn a_disagreement_exits_with_1() {
    assert_eq!(report(&Disagreement("at n = 6".to_owned()).into()), 1);
}
