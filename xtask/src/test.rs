//! `test`: grading the learner's exercises.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use anstream::{eprint, print, println};
use anyhow::{ensure, Result};
use course::{Checkout, Kata};
use grader::{Report, Verdict};
use kit::Exercise;
use serde::Serialize;

use crate::grade::{grade, grade_on};
use crate::overview;
use crate::progress::Progress;
use crate::task::Task;
use kit::style::{BAD, DIM, GOOD};

/// The version of the JSON. It goes up when a field changes its meaning or goes away.
const JSON_VERSION: u32 = 1;

/// Ctrl-C ends this process, and the grader sees to it that the solution ends with it.
pub static NEVER_CANCELLED: AtomicBool = AtomicBool::new(false);

/// Grade your solution to an exercise
#[derive(clap::Args)]
pub struct Args {
    /// The kata, such as jump-game
    #[arg(required_unless_present = "all")]
    kata: Option<String>,
    /// The exercise, such as memo [default: each in turn, until one fails]
    stage: Option<String>,
    /// Grade every exercise of the course
    #[arg(long, conflicts_with = "kata")]
    all: bool,
    /// Print the verdicts as JSON
    #[arg(long, conflicts_with = "input")]
    json: bool,
    /// Run your solution on the input in this file alone, and show what it prints
    #[arg(long, value_name = "FILE", requires = "stage")]
    input: Option<PathBuf>,
    /// The same, on the input that it last failed on
    #[arg(long, requires = "stage", conflicts_with_all = ["input", "json"])]
    again: bool,
}

#[derive(Serialize)]
struct Marks {
    version: u32,
    passed: usize,
    total: usize,
    exercises: Vec<Mark>,
}

#[derive(Serialize)]
struct Mark {
    kata: &'static str,
    stage: &'static str,
    passed: bool,
    verdict: String,
    pitfalls: Vec<String>,
    text: String,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let checkout = Checkout::find()?;
    let exercises = chosen(args)?;
    let mut progress = Progress::open(&checkout);
    let mut marks = Vec::new();
    for &(kata, exercise) in &exercises {
        let task = Task { kata, exercise };
        let input = match args.again {
            true => Some(last_failed(&checkout, kata, Some(exercise))?),
            false => args.input.as_ref().map(|file| find_input(&checkout, file)),
        };
        let report = match &input {
            None => grade_and_record(&checkout, &mut progress, task),
            Some(file) => while_saying(kata, exercise, || {
                grade_on(&checkout, kata, exercise, Some(file), &NEVER_CANCELLED)
            }),
        }?;
        if !args.all {
            progress.visit(task);
        }
        marks.push(mark(kata, exercise, &report));
        if args.json {
            continue;
        }
        if args.all {
            print_summary(kata, exercise, &report);
            continue;
        }
        print!("{}{}", if marks.len() > 1 { "\n" } else { "" }, report.text);
        if !report.passed() {
            break;
        }
    }

    let marks = Marks {
        version: JSON_VERSION,
        passed: marks.iter().filter(|mark| mark.passed).count(),
        total: exercises.len(),
        exercises: marks,
    };
    if args.json {
        println!("{}", serde_json::to_string_pretty(&marks)?);
    } else if args.all {
        println!("\n{} of {} exercises pass.", marks.passed, marks.total);
        if let Some(Mark { kata, stage, .. }) = marks.exercises.iter().find(|mark| !mark.passed) {
            println!("For a verdict in full: cargo xtask test {kata} {stage}");
        }
    } else if marks.passed == marks.total && args.input.is_none() && !args.again {
        println!("\n{}", overview::way_on(&checkout, progress.next(), ""));
    }
    progress.close();
    Ok(ExitCode::from(u8::from(marks.passed < marks.total)))
}

/// Grades an exercise in the foreground, and notes the verdict in the learner's progress.
pub fn grade_and_record(
    checkout: &Checkout,
    progress: &mut Progress,
    task: Task,
) -> Result<Report> {
    let Task { kata, exercise } = task;
    let fingerprint = progress.fingerprint(task);
    let report = while_saying(kata, exercise, || {
        grade(checkout, kata, exercise, &NEVER_CANCELLED)
    })?;
    progress.record(task, fingerprint, report.passed());
    Ok(report)
}

/// A verdict names its saved input from the top of the checkout, wherever it is then replayed.
pub fn find_input(checkout: &Checkout, file: &Path) -> PathBuf {
    let from_the_top = checkout.root().join(file);
    match !file.exists() && from_the_top.exists() {
        true => from_the_top,
        false => file.to_owned(),
    }
}

/// The saved input that an exercise last failed on, or with no exercise, a judged program.
pub fn last_failed(checkout: &Checkout, kata: Kata, exercise: Option<Exercise>) -> Result<PathBuf> {
    let name = grader::failed_input(kata.about().name, exercise);
    let file = checkout.root().join(&name);
    ensure!(
        file.exists(),
        "no failing input is saved in {name}: run this without --again first"
    );
    Ok(file)
}

fn chosen(args: &Args) -> Result<Vec<(Kata, Exercise)>> {
    let mut chosen = Vec::new();
    for kata in course::katas_or_all(args.kata.as_deref())? {
        match &args.stage {
            Some(name) => chosen.push((kata, course::exercise(kata, name)?)),
            None => chosen.extend(kata.about().exercises.iter().map(|it| (kata, *it))),
        }
    }
    Ok(chosen)
}

/// On a terminal, says what is going on until `work` is done.
fn while_saying<T>(kata: Kata, exercise: Exercise, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let words = format!("Grading {} {}…", kata.about().name, exercise.name);
    eprint!("{DIM}{words}{DIM:#}");
    let result = work();
    eprint!("\r{}\r", " ".repeat(words.len()));
    result
}

fn print_summary(kata: Kata, exercise: Exercise, report: &Report) {
    let (style, sign) = match report.verdict {
        Verdict::Passed => (GOOD, '✓'),
        Verdict::NotWritten => (DIM, '○'),
        _ => (BAD, '✗'),
    };
    let name = format!("{} {}", kata.about().name, exercise.name);
    println!("{style}{sign} {name:32} {}{style:#}", report.verdict);
}

fn mark(kata: Kata, exercise: Exercise, report: &Report) -> Mark {
    Mark {
        kata: kata.about().name,
        stage: exercise.name,
        passed: report.passed(),
        verdict: report.verdict.to_string(),
        pitfalls: report.pitfalls.clone(),
        text: report.plain_text(),
    }
}
