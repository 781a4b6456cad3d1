//! `reset`: a fresh starter, with the learner's version kept as a numbered backup.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use anstream::println;
use anyhow::{bail, Context, Result};
use course::Checkout;
use terminal::style::BOLD;
use terminal::tr;

use crate::files;
use crate::progress::{Fingerprint, Progress};
use crate::task::Task;

/// Restore a starter, after saving your version
#[derive(clap::Args)]
pub struct Args {
    /// The kata, such as jump-game
    kata: String,
    /// The exercise, such as memo [default: all of the kata's]
    stage: Option<String>,
    /// Bring back this backup in place of the starter
    #[arg(long, value_name = "N", requires = "stage")]
    restore: Option<u32>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let tasks = Task::named_or_all(&args.kata, args.stage.as_deref())?;
    let checkout = &Checkout::find()?;
    let mut progress = Progress::open(checkout);
    for task in tasks {
        let file = ExerciseFile { checkout, task };
        file.put(args.restore)?;
        if args.restore.is_none() && progress.hints_shown(task) > 0 {
            progress.set_hints_shown(task, 0);
        }
    }
    progress.close();
    Ok(ExitCode::SUCCESS)
}

struct ExerciseFile<'a> {
    checkout: &'a Checkout,
    task: Task,
}

impl ExerciseFile<'_> {
    /// Makes that backup the exercise, or else the starter. Nothing is overwritten until its own
    /// backup is safely on disk.
    fn put(&self, restore: Option<u32>) -> Result<()> {
        let text = &match restore {
            Some(number) => self.read_backup(number)?,
            None => self.read_starter()?,
        };
        let Self { checkout, task } = *self;
        let path = task.file(checkout);
        let file = checkout.display(&path);
        let old = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            old => Some(old.with_context(|| tr!("cannot read {file}, so it is unchanged", file))?),
        };
        if old.as_ref() == Some(text) {
            let already = match restore {
                Some(number) => tr!("{file} is backup {number} already.", file, number),
                None => tr!("{file} is the starter already.", file),
            };
            println!("{already}");
            return Ok(());
        }

        let starter = Fingerprint::of(&self.read_starter()?);
        let work = old.filter(|old| Fingerprint::of(old) != starter);
        let backup = work.map(|work| self.back_up(&work)).transpose();
        let backup = backup.with_context(|| {
            let folder = checkout.display(&self.backups());
            tr!(
                "cannot save a backup in {folder}, so {file} is unchanged",
                folder,
                file
            )
        })?;
        files::replace(&path, text)
            .with_context(|| tr!("cannot write {file}, so it is unchanged", file))?;

        let file = format!("{BOLD}{file}{BOLD:#}");
        let done = match restore {
            Some(number) => tr!("{file} is now backup {number}.", file, number),
            None => tr!("{file} is now the starter.", file),
        };
        println!("{done}");
        if let Some(number) = backup {
            let saved = checkout.display(&self.backup(number));
            println!("  {}", tr!("Your version is saved as {saved}", saved));
            let undo = tr!(
                "To get it back: cargo xtask reset {task} --restore {number}",
                task,
                number
            );
            println!("  {undo}");
        }
        Ok(())
    }

    /// Saves `work` under a number that is higher than any before, and returns that.
    fn back_up(&self, work: &[u8]) -> io::Result<u32> {
        let last = self.backup_numbers().last().copied().unwrap_or(0);
        for number in last.saturating_add(1)..u32::MAX {
            match files::create(&self.backup(number), work) {
                // Another `reset` took the number first.
                Err(_) if self.backup(number).exists() => {}
                outcome => return outcome.map(|()| number),
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }

    fn read_starter(&self) -> Result<Vec<u8>> {
        let path = self.task.starter(self.checkout);
        fs::read(&path)
            .with_context(|| tr!("cannot read {file}", file = self.checkout.display(&path)))
    }

    fn read_backup(&self, number: u32) -> Result<Vec<u8>> {
        let (task, numbers) = (self.task, self.backup_numbers());
        if numbers.is_empty() {
            bail!(tr!("{task} has no backups", task));
        }
        if !numbers.contains(&number) {
            let numbers: Vec<String> = numbers.iter().map(u32::to_string).collect();
            bail!(tr!(
                "{task} has no backup {number}\nChoose from: {numbers}",
                task,
                number,
                numbers = numbers.join(", ")
            ));
        }
        let path = self.backup(number);
        fs::read(&path)
            .with_context(|| tr!("cannot read {file}", file = self.checkout.display(&path)))
    }

    /// In rising order.
    fn backup_numbers(&self) -> Vec<u32> {
        let number = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let name = name.strip_prefix(self.task.name())?.strip_prefix('.')?;
            name.strip_suffix(".rs")?.parse().ok()
        };
        let entries = fs::read_dir(self.backups()).into_iter().flatten().flatten();
        let mut numbers: Vec<u32> = entries.filter_map(number).collect();
        numbers.sort_unstable();
        numbers
    }

    fn backup(&self, number: u32) -> PathBuf {
        self.backups()
            .join(format!("{}.{number}.rs", self.task.name()))
    }

    fn backups(&self) -> PathBuf {
        self.checkout
            .learner()
            .join("backups")
            .join(self.task.kata_name())
    }
}
