//! Having `xtask/coach` grade one exercise, in a process of its own.

use std::io::{self, IsTerminal, PipeReader};
use std::path::Path;
use std::process::Command;

use anstream::eprint;
use anyhow::{anyhow, Context, Result};
use course::cargo::{to_stderr, Status};
use course::tool;
use serde::{Deserialize, Serialize};
use terminal::style::DIM;
use terminal::tr;
use terminal::wrap::display_width;

use crate::progress::Progress;
use crate::task::Task;

/// The coach's answer.
#[derive(Serialize, Deserialize)]
pub struct Graded {
    pub passed: bool,
    pub is_written: bool,
    /// The verdict as `--json` names it.
    pub verdict: String,
    /// The verdict as a person reads it.
    pub words: String,
    pub pitfalls: Vec<String>,
    /// What to tell the learner, with colours.
    pub text: String,
}

/// Grades the learner's file, on the one input in a file if that is given, and prints nothing.
///
/// `status` hears why the coach is not ready yet, and then an empty line. The coach stops, with all that it started, as soon as the other end of `lifeline` is closed.
pub fn quietly(
    task: Task,
    only_input: Option<&Path>,
    lifeline: PipeReader,
    status: Status,
) -> Result<Graded> {
    let mut coach = Command::new(tool::build("coach", &[task.kata], status)?);
    status("");
    coach.args(["grade", "--", task.kata_name(), task.name()]);
    let output = coach.args(only_input).stdin(lifeline).output();
    let output = output.context(tr!("cannot start the grader"))?;
    let answer = serde_json::from_slice::<Result<Graded, String>>(&output.stdout);
    let answer = answer.with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
    answer.map_err(|error| anyhow!(error))
}

/// Grades while the learner waits, and on a terminal says so until it is done.
pub fn in_foreground(task: Task, only_input: Option<&Path>) -> Result<Graded> {
    let (lifeline, _held) = io::pipe()?;
    let (words, is_terminal) = (tr!("Grading {task}…", task), io::stderr().is_terminal());
    let graded = quietly(task, only_input, lifeline, &|line| match line {
        "" if is_terminal => eprint!("{DIM}{words}{DIM:#}"),
        "" => {}
        line => to_stderr(line),
    });
    if is_terminal {
        eprint!("\r{}\r", " ".repeat(display_width(&words)));
    }
    graded
}

/// Grades in the foreground, and notes the verdict in the learner's progress.
pub fn and_record(progress: &mut Progress, task: Task) -> Result<Graded> {
    let fingerprint = progress.fingerprint(task);
    let graded = in_foreground(task, None)?;
    progress.record(task, fingerprint, graded.passed);
    Ok(graded)
}
