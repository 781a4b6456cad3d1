//! `why`: the line that is wrong in a failing exercise. `xtask/why` does the work.

use std::io::{BufRead, BufReader, PipeReader};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{ensure, Context, Result};
use course::cargo::Status;
use terminal::tr;

use crate::task::Task;

/// Find the line that is wrong in your solution
///
/// It shows the values that your code computes on an input that it fails on, and looks for a small
/// change that makes it pass. Your file is never changed.
#[derive(clap::Args)]
pub struct Args {
    /// The kata, such as jump-count
    pub kata: String,
    /// The exercise, such as table
    pub stage: String,
    /// Show the change too, and not only its line
    #[arg(long)]
    pub fix: bool,
    /// Print the lines and the explanation as JSON
    #[arg(long)]
    pub json: bool,
    /// Start trying no further changes after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    pub time_limit: u64,
    /// Private to `learn`: print colours and each step of the work, until standard input ends
    #[arg(long, hide = true)]
    pub for_learn: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    crate::hand_over_to("why", &[Task::named(&args.kata, &args.stage)?.kata])
}

/// What the command has to say, with colours. `status` hears each step of the work.
///
/// It stops, with all that it started, as soon as the other end of `lifeline` is closed.
pub fn quietly(task: Task, lifeline: PipeReader, status: Status) -> Result<String> {
    let mut why = Command::new(course::tool::build("why", &[task.kata], status)?);
    why.args(["why", "--for-learn", "--", task.kata_name(), task.name()]);
    why.stdin(lifeline)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut why = why
        .spawn()
        .context(tr!("cannot start {program}", program = "why"))?;
    let mut remarks = String::new();
    // An empty line ends the steps. Only then does it print its text, or else an error.
    let mut lines = BufReader::new(why.stderr.take().expect("stderr is piped"))
        .lines()
        .map_while(Result::ok);
    for step in lines.by_ref().take_while(|line| !line.is_empty()) {
        status(&step);
        remarks = step;
    }
    let output = why.wait_with_output()?;
    let error = lines
        .reduce(|text, line| text + "\n" + &line)
        .unwrap_or(remarks);
    ensure!(
        !output.stdout.is_empty(),
        "{}",
        error.trim_start_matches(&format!("{}: ", tr!("error")))
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
