//! `check`: proving that the stages agree.

use std::process::ExitCode;

use anstream::println;
use anyhow::Result;
use course::Checkout;
use kit::check::{self, known_cases, Failure, Report};
use kit::style::{BAD, BOLD, DIM, GOOD};
use kit::tr;
use linked::Kata;
use xtask::commands::check::Args;

pub fn run(args: &Args) -> Result<ExitCode> {
    let checkout = Checkout::find()?;
    // Every file is read first, so that a bad one stops us before anything is printed.
    let mut work = Vec::new();
    for kata in linked::katas() {
        let samples = known_cases(kata, &checkout.kata(kata.about().name).join("samples"))?;
        let outside = args.cases.as_ref().map(|folder| known_cases(kata, folder));
        work.push((kata, samples, outside.transpose()?));
    }

    let mut all_agree = true;
    for (kata, samples, outside) in work {
        all_agree &= report(args, kata, check::stages(kata, &samples, args.seed));
        if let Some(cases) = outside {
            all_agree &= report(args, kata, check::cases(kata, &cases));
        }
    }
    Ok(ExitCode::from(u8::from(!all_agree)))
}

/// Prints the outcome, and says whether it is a pass.
fn report(args: &Args, kata: Kata, outcome: Result<Report, Failure>) -> bool {
    let name = kata.about().name;
    match &outcome {
        Ok(report) => {
            let stages: Vec<&str> = kata.stages().iter().map(|stage| stage.name).collect();
            let agree = tr!("{stages} agree", stages = stages.join(", "));
            println!("{GOOD}{}{GOOD:#}  {BOLD}{name}{BOLD:#}: {agree}", tr!("ok"));
            for line in report.to_string().lines() {
                println!("    {DIM}{line}{DIM:#}");
            }
        }
        Err(failure) => {
            println!(
                "{BAD}{}{BAD:#}  {BOLD}{name}{BOLD:#}: {failure}\n",
                tr!("FAILED")
            );
            let cases = args
                .cases
                .as_ref()
                .map(|folder| format!(" --cases \"{}\"", folder.display()));
            let command = format!(
                "cargo xtask check {name} --seed {}{}",
                args.seed,
                cases.unwrap_or_default()
            );
            println!("{}\n", tr!("To repeat this: {command}", command));
        }
    }
    outcome.is_ok()
}
