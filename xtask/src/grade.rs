//! Building one exercise and grading it. The learner's code is never linked into xtask.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::atomic::AtomicBool;

use anstream::eprint;
use anyhow::Result;
use course::compile::{build, Build};
use course::Checkout;
use grader::{Grading, Report};
use kit::style::DIM;

use crate::progress::Progress;
use crate::task::Task;

/// Ctrl-C ends this process, and the grader sees to it that the solution ends with it.
pub static NEVER_CANCELLED: AtomicBool = AtomicBool::new(false);

/// Grades the learner's file, on the one input in a file if that is given, and prints nothing.
///
/// Raising `cancel` kills the compiler or the solution, and gives [`grader::Error::Cancelled`].
pub fn quietly(
    checkout: &Checkout,
    Task { kata, exercise }: Task,
    only_input: Option<&Path>,
    cancel: &AtomicBool,
) -> Result<Report> {
    let grading = Grading {
        kata,
        root: checkout.root(),
        only_input,
        cancel,
    };
    Ok(match build(checkout, kata, exercise, cancel)? {
        Build::Executable(executable) => grading.exercise(exercise, &executable)?,
        Build::Refused(messages) => grading.does_not_compile(exercise, &messages),
    })
}

/// Grades while the learner waits, and on a terminal says so until it is done.
pub fn in_foreground(checkout: &Checkout, task: Task, only_input: Option<&Path>) -> Result<Report> {
    let grade = || quietly(checkout, task, only_input, &NEVER_CANCELLED);
    if !io::stderr().is_terminal() {
        return grade();
    }
    let words = format!("Grading {task}…");
    eprint!("{DIM}{words}{DIM:#}");
    let report = grade();
    eprint!("\r{}\r", " ".repeat(words.len()));
    report
}

/// Grades in the foreground, and notes the verdict in the learner's progress.
pub fn and_record(checkout: &Checkout, progress: &mut Progress, task: Task) -> Result<Report> {
    let fingerprint = progress.fingerprint(task);
    let report = in_foreground(checkout, task, None)?;
    progress.record(task, fingerprint, report.passed());
    Ok(report)
}
