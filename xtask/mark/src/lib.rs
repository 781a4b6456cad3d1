//! `mark`: grading the exercises of a whole class.
//!
//! | Module | Job |
//! |---|---|
//! | `class`, `submission` | finds the students, and each one's exercise files |
//! | `marker` | builds and grades one file, outside the teacher's checkout |
//! | `likeness` | whether a file is a reference solution |
//! | `sheet` | the marks as CSV and JSON |
//! | `summary` | the marks as the terminal shows them |

mod class;
mod likeness;
mod marker;
mod sheet;
mod submission;
mod summary;

use std::fs::OpenOptions;
use std::num::NonZero;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{mpsc, OnceLock};
use std::thread;

use anstream::{eprintln, print};
use anyhow::{ensure, Context, Result};
use course::Checkout;
use terminal::tr;

use terminal::style::WARN;
use xtask::commands::mark::Args;
use xtask::status_line::StatusLine;
use xtask::task::Task;
use xtask::{files, Command};

use marker::Marker;
use sheet::{Mark, Student};
use submission::Submission;

/// A runaway program takes a gigabyte before it is stopped.
const MAX_THREADS: usize = 4;
/// Parsing a student's file takes stack for each bracket that it nests.
const STACK: usize = 64 << 20;

/// What `course::tool` makes the program's `main`.
pub fn main() -> ExitCode {
    xtask::main(|command| match command {
        Some(Command::Mark(args)) => run(&args),
        _ => unreachable!("`xtask` hands over no other command"),
    })
}

fn run(args: &Args) -> Result<ExitCode> {
    let checkout = Checkout::find()?;
    let tasks: Vec<Task> = args.katas()?.into_iter().flat_map(Task::of).collect();
    args.output.as_deref().map(check_output).transpose()?;
    let class = class::find(&checkout, &args.submissions, &tasks)?;
    let marker = Marker::new(&checkout, &tasks, &class.submissions)?;
    let students = mark_all(&marker, &tasks, &class.submissions)?;

    let summary = summary::of(&checkout, &tasks, &students);
    if args.json {
        eprintln!("\n{summary}");
    } else {
        print!("\n{summary}");
    }
    for warning in &class.warnings {
        eprintln!("{WARN}{}{WARN:#}: {warning}", tr!("warning"));
    }
    let is_json = |file: &Path| has_extension(file, "json");
    if args.json && !args.output.as_deref().is_some_and(is_json) {
        files::print_or_write(&checkout, &sheet::json(&students)?, None)?;
    }
    if let Some(file) = &args.output {
        let text = if is_json(file) {
            sheet::json(&students)?
        } else {
            sheet::csv(&tasks, &students)
        };
        files::print_or_write(&checkout, &text, Some(file))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Marking takes minutes, so a file that cannot be written is refused first.
fn check_output(file: &Path) -> Result<()> {
    let name = file.display();
    ensure!(
        !["xls", "xlsx", "rs"]
            .iter()
            .any(|extension| has_extension(file, extension)),
        tr!(
            "the marks are written as CSV or JSON, so choose a name that ends in .csv or \
             .json, and not `{name}`",
            name
        )
    );
    ensure!(
        !file.is_dir(),
        tr!(
            "`{name}` is a folder: give the name of a file, such as marks.csv",
            name
        )
    );
    if file.exists() {
        let opened = OpenOptions::new().append(true).open(file);
        opened.with_context(|| tr!("cannot write `{name}`. Is it open in a spreadsheet?", name))?;
    }
    let path = std::path::absolute(file)?;
    let folder = path.ancestors().skip(1).find(|folder| folder.exists());
    let draft = folder.map(tempfile::tempfile_in).transpose();
    draft.with_context(|| tr!("cannot write `{name}`", name))?;
    Ok(())
}

fn has_extension(file: &Path, wanted: &str) -> bool {
    file.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Marks on several threads, and prints each student's line as soon as it is complete.
fn mark_all(marker: &Marker, tasks: &[Task], submissions: &[Submission]) -> Result<Vec<Student>> {
    let cells: Vec<OnceLock<Mark>> = (0..submissions.len() * tasks.len())
        .map(|_| OnceLock::new())
        .collect();
    let (next, (marked, marks)) = (AtomicUsize::new(0), mpsc::channel());
    let (status, mut students) = (StatusLine::default(), Vec::new());
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism()
            .map_or(1, NonZero::get)
            .min(MAX_THREADS)
        {
            let (marked, next, cells) = (marked.clone(), &next, &cells);
            thread::Builder::new()
                .stack_size(STACK)
                .spawn_scoped(scope, move || loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(cell) = cells.get(index) else { break };
                    let (submission, task) =
                        (&submissions[index / tasks.len()], index % tasks.len());
                    cell.get_or_init(|| marker.mark(tasks[task], &submission.files[task]));
                    let _ = marked.send(());
                })?;
        }
        drop(marked);
        let mut rows = submissions.iter().zip(cells.chunks(tasks.len())).peekable();
        for (count, ()) in (1..).zip(marks) {
            while let Some((submission, row)) =
                rows.next_if(|(_, row)| row.iter().all(|cell| cell.get().is_some()))
            {
                let student = Student::new(
                    submission,
                    row.iter().filter_map(OnceLock::get).cloned().collect(),
                );
                status.show("");
                eprintln!("{}", summary::line(&student));
                students.push(student);
            }
            status.show(&tr!(
                "Marked {count} of {n} exercise…" | "Marked {count} of {n} exercises…",
                n = cells.len(),
                count
            ));
        }
        status.show("");
        Ok(students)
    })
}
