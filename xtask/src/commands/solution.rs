//! `solution`: the reference, for those who want it.

use std::fs;
use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anstream::{eprint, eprintln, print};
use anyhow::Result;
use course::{Card, Checkout, HINTS_PER_EXERCISE};
use terminal::{find_by_name, language, msg, tr};

use crate::files::read_text;
use crate::progress::Progress;
use crate::task::Task;

/// Show the reference solution of an exercise
#[derive(clap::Args)]
pub struct Args {
    /// The kata, such as jump-game
    kata: String,
    /// The exercise or stage, such as memo
    stage: String,
    /// Do not ask first
    #[arg(long, short)]
    yes: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let kata = course::kata(&args.kata)?;
    let checkout = Checkout::find()?;
    let Ok(task) = Task::named(&args.kata, &args.stage) else {
        print!("{}", stage(&checkout, kata, &args.stage)?);
        return Ok(ExitCode::SUCCESS);
    };
    let text = as_exercise(&checkout, task)?;
    let in_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    if args.yes || !in_terminal || is_wanted(&checkout, task)? {
        print!("{text}");
    }
    Ok(ExitCode::SUCCESS)
}

/// The files of an exercise's reference, or of a stage that has no exercise. Most have just one.
pub fn reference_files(
    checkout: &Checkout,
    kata: &'static Card,
    name: &str,
) -> Result<Vec<PathBuf>> {
    let mut names: Vec<&str> = Task::of(kata).into_iter().map(Task::name).collect();
    let stages = kata.stages.iter().map(String::as_str);
    names.extend(stages.filter(|stage| course::exercise(kata, stage).is_err()));
    let file = checkout.reference(
        &kata.name,
        find_by_name(msg!("stage"), name, names, |name| name)?,
    );
    let folder = fs::read_dir(file.with_extension("")).into_iter().flatten();
    let mut files: Vec<PathBuf> = folder.flatten().map(|entry| entry.path()).collect();
    files.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
    files.sort_by_key(|path| (!path.ends_with("mod.rs"), path.clone()));
    if file.exists() || files.is_empty() {
        files.insert(0, file);
    }
    Ok(files)
}

/// A stage that has no exercise, so that there is nothing to spoil.
fn stage(checkout: &Checkout, kata: &'static Card, name: &str) -> Result<String> {
    let titled = |path: &PathBuf| {
        let text = read_text(checkout, path)?;
        Ok(format!("// {}\n\n{text}", checkout.display(path)))
    };
    let files = reference_files(checkout, kata, name)?;
    Ok(files
        .iter()
        .map(titled)
        .collect::<Result<Vec<_>>>()?
        .join("\n"))
}

/// The reference in a form that passes when it is pasted over the exercise.
pub fn as_exercise(checkout: &Checkout, task: Task) -> Result<String> {
    let starter = read_text(checkout, &task.starter(checkout))?;
    let attach = starter.lines().last().unwrap_or_default();
    let krate = format!("{}::", task.kata_name().replace('-', "_"));
    let text = read_text(checkout, &checkout.reference(task.kata_name(), task.name()))?
        .replace("crate::", &krate);
    Ok(format!("{text}\n{attach}\n"))
}

/// Asks, unless the exercise has passed.
fn is_wanted(checkout: &Checkout, task: Task) -> Result<bool> {
    let progress = Progress::open(checkout);
    let (has_passed, hints) = (progress.has_passed(task), progress.hints_shown(task));
    progress.close();
    if has_passed {
        return Ok(true);
    }
    eprintln!("{}", tr!("Your {task} has not passed yet.", task));
    if hints < HINTS_PER_EXERCISE {
        let advice = tr!(
            "There is a hint that you have not seen: cargo xtask hint {task}",
            task
        );
        eprintln!("{advice}");
    }
    eprint!("{} [y/N] ", tr!("Show the solution all the same?"));
    // Backspace over a Korean letter may leave a part of it behind.
    let mut answer = Vec::new();
    io::stdin().lock().read_until(b'\n', &mut answer)?;
    Ok(language::is_yes(&String::from_utf8_lossy(&answer)))
}
