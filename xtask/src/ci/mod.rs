//! `ci`: every check. No step reads or writes a learner's exercise, unless `--upstream` asks.

mod exercises;
mod exports;
mod format;
mod scratch;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;

use anstream::println;
use anyhow::{bail, Context, Result};
use clap::ValueEnum;
use course::{Checkout, Kata};
use kit::style::{BAD, BOLD, DIM, GOOD};

/// Run every check (for maintainers)
#[derive(clap::Args)]
pub struct Args {
    /// The one step to run [default: all of them]
    step: Option<Step>,
    /// The one kata to run it on [default: all of them]
    kata: Option<String>,
    /// Leave a step out
    #[arg(long, value_name = "STEP", conflicts_with = "step")]
    skip: Vec<Step>,
    /// Also insist that every exercise still equals its starter
    #[arg(long)]
    upstream: bool,
    /// In the step `exercises`, first write down anew how the pitfalls behave
    #[arg(long)]
    record: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Step {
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
}

/// What the steps work on.
struct Scope {
    checkout: Checkout,
    katas: Vec<Kata>,
    /// The one kata that was asked for, if any.
    only: Option<Kata>,
    /// This program. It is noted at the start, because `cargo test` may replace the file.
    xtask: PathBuf,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let scope = Scope {
        checkout: Checkout::find()?,
        katas: course::katas_or_all(args.kata.as_deref())?,
        only: args.kata.as_deref().map(course::kata).transpose()?,
        xtask: std::env::current_exe()?,
    };
    if args.record && args.step != Some(Step::Exercises) {
        bail!("`--record` belongs to one step: cargo xtask ci exercises --record");
    }
    let mut failed = Vec::new();
    let mut perform = |name: &str, work: &dyn Fn() -> Result<()>| {
        println!("{BOLD}── {name} ──{BOLD:#}");
        let started = Instant::now();
        let outcome = work();
        let seconds = started.elapsed().as_secs();
        match outcome {
            Ok(()) => println!("{GOOD}ok{GOOD:#}  {name} {DIM}({seconds} s){DIM:#}\n"),
            Err(error) => {
                println!("{BAD}FAILED{BAD:#}  {name}: {error:#}\n");
                failed.push(name.to_owned());
            }
        }
    };
    if args.upstream {
        perform("upstream", &|| scope.exercises_are_pristine());
    }
    for &step in Step::value_variants() {
        if args.step.is_none_or(|only| only == step) && !args.skip.contains(&step) {
            let name = step.to_possible_value().expect("no step is hidden");
            perform(name.get_name(), &|| scope.perform(step, args.record));
        }
    }
    if !failed.is_empty() {
        println!("{BAD}Failed:{BAD:#} {}", failed.join(", "));
    }
    Ok(ExitCode::from(u8::from(!failed.is_empty())))
}

impl Scope {
    fn perform(&self, step: Step, record: bool) -> Result<()> {
        match step {
            Step::Fmt => format::check(&match self.only {
                Some(kata) => vec![self.checkout.kata(kata)],
                None => ["katas", "xtask"]
                    .map(|folder| self.checkout.root().join(folder))
                    .into(),
            }),
            Step::Clippy => {
                succeed(
                    self.cargo("clippy")
                        .args(["--all-targets", "--", "--deny=warnings"]),
                )?;
                self.each_kata(|kata| exercises::lint(&self.checkout, kata))
            }
            Step::Doc => succeed(
                self.cargo("doc")
                    .arg("--no-deps")
                    .env("RUSTDOCFLAGS", "--deny=warnings"),
            ),
            Step::Test => succeed(&mut self.cargo("test")),
            Step::Check => succeed(
                Command::new(&self.xtask)
                    .arg("check")
                    .args(self.only.map(|kata| kata.about().name)),
            ),
            Step::Exercises => {
                self.each_kata(|kata| exercises::prove(&self.checkout, kata, record))
            }
            Step::Exports => self.each_kata(|kata| exports::prove(&self.checkout, kata)),
            // It is about no kata in particular.
            Step::Learner if self.only.is_some() => Ok(()),
            Step::Learner => {
                succeed(
                    self.cargo("test")
                        .args(["--test", "learner", "--", "--ignored"]),
                )
            }
            Step::Book => succeed(Command::new(&self.xtask).args(["book", "--build"])),
        }
    }

    /// Goes on after a failure, so that one run shows them all.
    fn each_kata(&self, work: impl Fn(Kata) -> Result<()>) -> Result<()> {
        let failure = |kata: &Kata| {
            let error = work(*kata).err()?;
            Some(format!("{}: {error:#}", kata.about().name))
        };
        let failures: Vec<String> = self.katas.iter().filter_map(failure).collect();
        if !failures.is_empty() {
            bail!("{}", failures.join("\n"));
        }
        Ok(())
    }

    /// Cargo leaves the exercises out of all of these, because they have `test = false`.
    fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = self.checkout.cargo(subcommand);
        match self.only {
            Some(kata) => cargo.args(["--package", kata.about().name]),
            None => cargo.arg("--workspace"),
        };
        if !grader::platform::CAN_REPLACE_RUNNING_PROGRAM {
            cargo.env(
                "CARGO_TARGET_DIR",
                self.checkout.target().join("ci-workspace"),
            );
        }
        cargo
    }

    fn exercises_are_pristine(&self) -> Result<()> {
        self.each_kata(|kata| {
            for exercise in kata.about().exercises {
                let read =
                    |path: PathBuf| fs::read(&path).with_context(|| self.checkout.display(&path));
                let name = exercise.name;
                if read(self.checkout.exercise(kata, name))?
                    != read(self.checkout.starter(kata, name))?
                {
                    bail!("exercise/{name}.rs differs from starters/{name}.rs");
                }
            }
            Ok(())
        })
    }
}

fn succeed(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program())
        .file_stem()
        .unwrap_or_default();
    let program = program.display().to_string();
    let status = command
        .status()
        .with_context(|| format!("cannot start {program}"))?;
    if !status.success() {
        bail!("{program} ended with {status}");
    }
    Ok(())
}
