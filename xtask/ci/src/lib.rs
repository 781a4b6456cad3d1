//! `ci`: every check. No step reads or writes a learner's exercise, unless `--upstream` asks.

mod exercises;
mod exports;
mod format;
mod scratch;
mod translations;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;

use anstream::println;
use anyhow::{bail, Context, Result};
use clap::ValueEnum;
use course::{platform, tool, Checkout};
use linked::Kata;
use terminal::language;
use terminal::style::{BAD, BOLD, DIM, GOOD};
use xtask::commands::ci::{Args, Step};

/// They are not in `Cargo.toml`, where they would reach the learner's exercises.
const LINTS: [&str; 3] = [
    "--deny=warnings",
    "--warn=missing_docs",
    "--deny=unsafe_code",
];

/// What the steps work on.
struct Scope {
    checkout: Checkout,
    katas: Vec<Kata>,
    /// The one kata that was asked for, if any.
    only: Option<Kata>,
}

/// What `course::tool` makes the program's `main`.
pub fn main() -> ExitCode {
    xtask::main(|command| match command {
        Some(xtask::Command::Ci(args)) => run(&args),
        _ => unreachable!("`xtask` hands over no other command"),
    })
}

fn run(args: &Args) -> Result<ExitCode> {
    // Records and catalogues are made from the English, whoever runs this.
    let english = &language::LANGUAGES[0];
    english.speak();
    std::env::set_var(language::VARIABLE, english.code);
    let scope = Scope {
        checkout: Checkout::find()?,
        katas: linked::katas(),
        only: args.kata.as_deref().map(linked::kata).transpose()?,
    };
    if args.record && !matches!(args.step, Some(Step::Exercises | Step::Translations)) {
        bail!("`--record` needs its step: cargo xtask ci exercises --record, or translations");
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
            perform(name.get_name(), &|| scope.perform(step, args));
        }
    }
    if !failed.is_empty() {
        println!("{BAD}Failed:{BAD:#} {}", failed.join(", "));
    }
    Ok(ExitCode::from(u8::from(!failed.is_empty())))
}

impl Scope {
    fn perform(&self, step: Step, args: &Args) -> Result<()> {
        match step {
            Step::Fmt => format::check(&match self.only {
                Some(kata) => vec![self.checkout.kata(kata.about().name)],
                None => ["katas", "xtask"]
                    .map(|folder| self.checkout.root().join(folder))
                    .into(),
            }),
            Step::Clippy => {
                succeed(
                    self.cargo("clippy")
                        .args(["--all-targets", "--"])
                        .args(LINTS),
                )?;
                self.each_kata(|kata| exercises::lint(&self.checkout, kata))
            }
            Step::Doc => succeed(
                self.cargo("doc")
                    .arg("--no-deps")
                    .env("RUSTDOCFLAGS", "--deny=warnings"),
            ),
            Step::Test => succeed(&mut self.cargo("test")),
            Step::Check => {
                let katas = course::katas_or_all(self.only.map(|kata| kata.about().name))?;
                succeed(tool::command("coach", &katas)?.arg("check"))
            }
            Step::Exercises => {
                self.each_kata(|kata| exercises::prove(&self.checkout, kata, args.record))
            }
            Step::Exports => self.each_kata(|kata| exports::prove(&self.checkout, kata)),
            // It is about no kata in particular.
            Step::Learner if self.only.is_some() => Ok(()),
            Step::Learner => {
                let mut cargo = self.cargo("test");
                cargo.args(["--test", "learner", "--", "--ignored"]);
                // These need git's history or other compilers, so the scripts in `.ci` run them.
                succeed(cargo.args(["--skip=first_release", "--skip=compare::"]))
            }
            Step::Translations => translations::report(&self.checkout, args),
            Step::Book => succeed(tool::command("book", &course::katas())?.args([
                "book",
                "--build",
                "--all-languages",
            ])),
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
        if !platform::CAN_REPLACE_RUNNING_PROGRAM {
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
                if read(self.checkout.exercise(kata.about().name, name))?
                    != read(self.checkout.starter(kata.about().name, name))?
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
