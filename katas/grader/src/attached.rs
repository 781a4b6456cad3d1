//! What [`crate::attach!`] expands to. Little here is generic, as that is compiled on every save.

use std::alloc::System;
use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use anstream::{AutoStream, ColorChoice};
use kit::{find_by_name, language, msg, tr, Answer, AnyKata, AnyProblem, Kata, Registered, Step};

use crate::child::{self, Function, Reply};
pub use crate::child::{within_limits, Allocator};
use crate::error::Result;
pub use crate::program::STACK;
use crate::{Error, Grading, Report};

/// The value of the exercise's allocator.
pub const fn allocator() -> Allocator {
    cap::Cap::new(System, usize::MAX)
}

/// The learner's function, with its type erased.
pub struct Attempt {
    kata: &'static dyn AnyKata,
    call: Function,
}

impl Attempt {
    /// An attempt at one of the stages.
    pub fn stage<K: Kata>(
        kata: &'static Registered<K>,
        solve: fn(&K::Problem) -> K::Output,
    ) -> Self {
        Self {
            kata: &**kata,
            call: Box::new(move |problem| Reply::Answer(solve(problem.get()).into())),
        }
    }

    /// An attempt at an exercise that is not a stage.
    pub fn step<S: Step>(kata: &'static Registered<S::Kata>, function: S::Function) -> Self {
        Self {
            kata: &**kata,
            call: Box::new(move |problem| Reply::Verified(S::verify(problem.get(), function))),
        }
    }

    /// The kata that it is an attempt at.
    pub fn kata(&self) -> &'static dyn AnyKata {
        self.kata
    }

    /// Calls the function in this process. A step has no answer, and is right or has a fault.
    pub fn call(&self, problem: &AnyProblem) -> std::result::Result<Option<Answer>, String> {
        match (self.call)(problem) {
            Reply::Answer(answer) => Ok(Some(answer)),
            Reply::Verified(verified) => verified.map(|()| None),
        }
    }

    /// The whole test: grades the exercise, unless this is one of the grader's own children.
    pub fn run(self, exercise: &str, built_in: &str, memory: &Allocator) -> ExitCode {
        child::serve_if_asked(self.kata, self.call, memory);
        match grade(self.kata, exercise, built_in) {
            // The harness hides what a passing test prints, unless it is written like this.
            Ok(report) if report.passed() => {
                let _ = write!(io::stdout(), "\n{}\n", for_stdout(report.text));
                return ExitCode::SUCCESS;
            }
            Ok(report) => print!("\n{}", for_stdout(report.text)),
            Err(error) => println!("{}: {error}", tr!("error")),
        }
        ExitCode::FAILURE
    }
}

fn grade(kata: &dyn AnyKata, exercise: &str, built_in: &str) -> Result<Report> {
    let wanted = language::wanted().map_err(|unknown| Error::Broken(unknown.to_string()))?;
    wanted.speak();
    let exercises = kata.about().exercises;
    let exercise = find_by_name(msg!("exercise"), exercise, exercises, |exercise| {
        exercise.name
    })
    .map_err(|unknown| Error::Broken(tr!("in `attach!`, {unknown}", unknown)))?;
    // The checkout may have moved since the test was built.
    let folder = env::var_os("CARGO_MANIFEST_DIR").map_or(built_in.into(), PathBuf::from);
    let grading = Grading {
        kata,
        root: folder.ancestors().nth(2).unwrap_or(Path::new(".")),
        only_input: None,
        cancel: &AtomicBool::new(false),
    };
    grading.exercise(*exercise, &env::current_exe()?)
}

fn for_stdout(text: String) -> String {
    match AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => anstream::adapter::strip_str(&text).to_string(),
        _ => text,
    }
}
