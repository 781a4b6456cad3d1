//! `trace`: the calls and the tables of the learner's own code, in the terminal and in the player.

use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

use anstream::{eprintln, print, println};
use anyhow::{anyhow, Context, Result};
use course::Checkout;
use grader::Grading;
use kit::check::known_cases;
use kit::style::BOLD;
use kit::{Answer, AnyProblem, FileError, Input};
use linked::Kata;
use player::{LoggedCall, LoggedWrite};
use probe::job::Outcome;
use probe::recording::Recording;
use terminal::tr;
use xtask::commands::trace::Args;
use xtask::replay::{find_input, last_failed};

use crate::compiler::Compiler;
use crate::report::{pictures, tree};
use crate::values::clues::{self, Kind};
use crate::values::rolled::Rolled;
use crate::values::sheets::{self, Sheet};
use crate::values::Recorder;
use crate::CANCEL;

/// The input that is chosen for the learner takes plain recursion at most this many calls.
const READABLE_CALLS: f64 = 80.0;
const TREE_LINES: usize = 60;

pub fn run(args: &Args) -> Result<ExitCode> {
    let (checkout, kata) = (Checkout::find()?, linked::kata(&args.kata)?);
    let exercise = linked::exercise(kata, &args.stage)?;
    let problem = match &args.file {
        Some(file) => read_problem(kata, &find_input(&checkout, file))?,
        None if args.again => {
            let saved = last_failed(&checkout, kata.about().name, Some(exercise.name)).ok();
            let how = || {
                tr!(
                    "no failing input is saved: `cargo xtask test {kata} {stage}` saves one",
                    kata = args.kata,
                    stage = args.stage
                )
            };
            read_problem(kata, &saved.with_context(how)?)?
        }
        None => telling_problem(&checkout, kata)?,
    };
    let grading = Grading {
        kata,
        root: checkout.root(),
        only_input: None,
        cancel: &CANCEL,
    };
    let example = grading
        .example(problem)
        .map_err(|why| anyhow!(tr!("this input is too large to trace: {why}", why)))?;
    let compiler = Compiler::new(grading, exercise)?;
    if let Err(messages) = compiler.as_exercise(Path::new(&compiler.file()))? {
        print!("{messages}");
        return Ok(ExitCode::FAILURE);
    }
    let source = compiler.source()?;
    let recorder = Recorder::build(&compiler, &source)?;
    let recorder = recorder.with_context(|| {
        tr!(
            "cannot build a copy of {file} that reports its calls",
            file = compiler.file()
        )
    })?;
    let run = recorder.one(&example, false, true)?;
    let recording = run
        .context(tr!(
            "your solution reached a limit of time or memory on this input, so nothing was \
         recorded"
        ))?
        .recording;

    let calls = tree::calls(&recording);
    let all = if calls.is_empty() {
        sheets::of(&recording, &Rolled::in_runs([&recording]))
    } else {
        Vec::new()
    };
    let sheets = pictures::worth_drawing(&all, None);
    let task = compiler.name();
    let title = if calls.is_empty() {
        tr!("The tables of your {task} on this input", task)
    } else {
        tr!("The calls of your {task} on this input", task)
    };
    println!("{BOLD}{title}{BOLD:#}\n");
    println!("{}\n", pictures::problem(kata, &example.problems[0]));
    if !calls.is_empty() {
        println!(
            "{}\n{}",
            tree::branches(&calls, TREE_LINES),
            tree::counts(&calls)
        );
    } else if sheets.is_empty() && recording.snapshots.is_empty() {
        println!(
            "{}",
            tr!("It calls no recursive function, and fills no table that we can see.")
        );
    } else if sheets.is_empty() {
        println!("{}\n", pictures::snapshots(&recording));
    } else {
        println!(
            "{}\n",
            pictures::beside(&Vec::from_iter(
                sheets.iter().map(|sheet| pictures::sheet(sheet, None))
            ))
        );
    }
    let note = ending(&compiler.file(), &source, &recording);
    println!("{note}");
    if args.no_page || (calls.is_empty() && sheets.is_empty()) {
        return Ok(ExitCode::SUCCESS);
    }

    let run = player::Run {
        exercise: args.stage.clone(),
        input: example.problems[0].to_string(),
        calls: calls
            .into_iter()
            .zip(&recording.calls)
            .map(|(call, recorded)| logged_call(call, recorded.line))
            .collect(),
        writes: logged_writes(&sheets),
        note,
    };
    let folder = checkout.target().join("trace");
    let (file, page) = (
        folder.join(format!("{}-{}.html", kata.about().name, args.stage)),
        run.page(kata)?,
    );
    let saved = fs::create_dir_all(folder).and_then(|()| fs::write(&file, page));
    saved.with_context(|| tr!("cannot write {file}", file = file.display()))?;
    let how = tr!("To step through it, open this page in a browser:");
    println!("\n{how}\n{}", file.display());
    Ok(ExitCode::SUCCESS)
}

/// A sentence on how the run ended.
fn ending(file: &str, source: &str, recording: &Recording) -> String {
    let clue = clues::find(source, recording, &[]);
    let line = clue.as_ref().and_then(|clue| clue.lines.first().copied());
    match (recording.outcome, clue.map(|clue| clue.kind)) {
        (Outcome::Right, _) => tr!("Its result is right.").to_owned(),
        (Outcome::Wrong, _) => match &recording.answers {
            Some([given, expected]) => {
                tr!(
                    "It answers {given}, and the right answer is {expected}.",
                    given,
                    expected
                )
            }
            None => tr!("Its result is wrong.").to_owned(),
        },
        (
            _,
            Some(Kind::Panic {
                message,
                values,
                is_on_the_line,
            }),
        ) => {
            let message = format!("{:.200}", message.lines().next().unwrap_or_default());
            let words = match line.filter(|_| is_on_the_line) {
                Some(line) => tr!(
                    "Then it panics at {file}:{line}: {message}",
                    file,
                    line,
                    message
                ),
                None => tr!("Then it panics: {message}", message),
            };
            let values: String = values
                .iter()
                .map(|(code, value)| format!("\n  {code} = {value}"))
                .collect();
            words + &values
        }
        (_, Some(Kind::Circle(calls))) => tr!(
            "It goes round in circles: {call} is called while it is still being worked out.",
            call = calls[0]
        ),
        (_, Some(Kind::EndlessLoop)) => tr!(
            "Then it was stopped, since the loop on line {line} did not end.",
            line = line.unwrap_or(0)
        ),
        _ => tr!("It was stopped there, with no answer yet.").to_owned(),
    }
}

fn logged_call(
    tree::Call {
        depth,
        label,
        value,
    }: tree::Call,
    line: usize,
) -> LoggedCall {
    let arguments = label.split_once('(').map_or("", |(_, arguments)| arguments);
    let numbers = arguments
        .split([',', ' ', '(', ')'])
        .flat_map(str::parse)
        .collect();
    LoggedCall {
        depth,
        label,
        numbers,
        value,
        line,
    }
}

/// The entries that have a value of their own, in the order in which they got it.
fn logged_writes(sheets: &[&Sheet]) -> Vec<LoggedWrite> {
    let mut writes = Vec::new();
    for sheet in sheets {
        let is_watched = sheet.entries.values().any(|entry| entry.time.is_some());
        for (&cell, entry) in sheet
            .entries
            .iter()
            .filter(|(_, entry)| entry.time.is_some() || !is_watched)
        {
            let write = LoggedWrite {
                table: sheet.title.clone(),
                cell,
                name: entry.name.clone(),
                value: entry.value.clone(),
                line: entry.line,
                sources: entry.sources.clone(),
            };
            writes.push((entry.time, write));
        }
    }
    writes.sort_by_key(|(time, _)| *time);
    writes.into_iter().map(|(_, write)| write).collect()
}

fn read_problem(kata: Kata, path: &Path) -> Result<AnyProblem> {
    let input = if path == Path::new("-") {
        Input::read(kata, &mut io::stdin().lock())
    } else {
        match Input::open(kata, path) {
            Ok(input) => Ok(input),
            Err(FileError::Malformed(_, error)) => Err(error),
            Err(unreadable) => return Err(unreadable.into()),
        }
    };
    let label = format!("{}: ", tr!("error"));
    let mut input =
        input.map_err(|error| anyhow!("{}", error.render(false).trim_start_matches(&label)))?;
    if input.problems.len() > 1 {
        let count = input.problems.len();
        eprintln!(
            "{}",
            tr!(
                "note: tracing the first of the {count} problems in this input",
                count
            )
        );
    }
    Ok(input.problems.swap_remove(0))
}

/// Of the small problems at hand, the one on which plain recursion repeats itself most.
fn telling_problem(checkout: &Checkout, kata: Kata) -> Result<AnyProblem> {
    let samples = known_cases(kata, &checkout.kata(kata.about().name).join("samples"))?;
    let samples = samples.into_iter().flat_map(|sample| sample.input.problems);
    let mut dice = kit::Dice::seeded(0);
    let random = (0..100).map(|_| kata.random(&mut dice));
    let (view, naive) = (kata.views()[0], &kata.stages()[0]);
    let repeats = |problem: &AnyProblem| {
        let census = view.census(problem, READABLE_CALLS as usize)?;
        let is_readable =
            census.calls.max(naive.estimate(problem).steps).to_f64() <= READABLE_CALLS;
        // A search stops at its first yes, and one that tries its moves in another order may get
        // there with no repeats at all.
        let is_searched_in_full = census.answer != Answer::YesNo(true);
        (is_readable && is_searched_in_full).then(|| census.calls.to_f64() as usize - census.states)
    };
    let problems = random.chain(kata.edge_cases()).chain(samples);
    problems
        .max_by_key(repeats)
        .context(tr!("the kata has no problem to trace"))
}
