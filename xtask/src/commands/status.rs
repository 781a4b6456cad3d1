//! Bare `cargo xtask`: progress, and the one thing to do next.

use std::process::ExitCode;

use anstream::println;
use anyhow::Result;
use course::Checkout;
use terminal::language::translate;
use terminal::style::{BOLD, DIM};
use terminal::tr;

use crate::progress::{Progress, Route, Status};
use crate::task::Task;
use crate::{grade, overview};

pub fn run() -> Result<ExitCode> {
    let checkout = Checkout::find()?;
    let mut progress = Progress::open(&checkout);
    catch_up(&mut progress);

    let next = progress.next();
    let is_newcomer = progress.edited().is_empty();
    let is_undecided = is_newcomer && progress.route() == Route::Full;
    let subtitle = if is_undecided {
        tr!("learn dynamic programming in Rust").to_owned()
    } else {
        overview::score(&progress)
    };
    println!("{BOLD}Count the Ways{BOLD:#}: {subtitle}");
    println!("{}\n", overview::folded_table(&progress, next));
    let step = next.map(|task| step(&checkout, &progress, task));
    println!("{}\n", step.unwrap_or_else(|| overview::finale(&checkout)));
    if is_undecided {
        let count = course::short_route().len();
        let short = tr!(
            "Short of time? Do only the {count} katas with a ★ or ☆: cargo xtask route short",
            count
        );
        let starred = tr!("You can also start at any ★ kata: cargo xtask learn KATA");
        println!("{DIM}{short}\n{starred}{DIM:#}");
    }
    let more = tr!("Your whole route: cargo xtask route    Every command: cargo xtask --help");
    println!("{DIM}{more}{DIM:#}");
    progress.close();
    Ok(ExitCode::SUCCESS)
}

/// Grades the work that has no verdict: it was passed with plain `cargo test`, say, or copied in,
/// or the progress file was lost.
fn catch_up(progress: &mut Progress) {
    if let Some(task) = progress.saved_since_last_record() {
        progress.visit(task);
    }
    for task in progress.edited() {
        if progress.status(task) != Status::Ungraded || !progress.is_being_saved() {
            continue;
        }
        // If it cannot be graded it stays unchecked, and `test` will say why.
        let _ = grade::and_record(progress, task);
    }
}

fn step(checkout: &Checkout, progress: &Progress, task: Task) -> String {
    let grade = format!("cargo xtask test {task}");
    let (why, command) = match progress.status(task) {
        Status::Missing => return overview::missing(checkout, task),
        Status::Failing => (
            tr!("It does not pass yet."),
            format!(
                "{grade} {DIM}{}{DIM:#}\n{}",
                tr!("(says why)"),
                overview::labelled(tr!("Hint"), &format!("cargo xtask hint {task}"))
            ),
        ),
        Status::Ungraded => (tr!("This version has not been graded."), grade),
        Status::ChangedSincePassing => (tr!("It has changed since it passed."), grade),
        Status::NotStarted | Status::Passed => (
            translate(&task.kata.question),
            format!(
                "cargo xtask learn {DIM}{}{DIM:#}",
                tr!("(grades it each time you save)")
            ),
        ),
    };
    let (next, directions) = (
        overview::next_line(task),
        overview::directions(checkout, task),
    );
    let run = overview::labelled(tr!("Run"), &command);
    format!("{next}\n{why}\n{directions}\n{run}")
}
