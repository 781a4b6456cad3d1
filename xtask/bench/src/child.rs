//! A child process that reports in lines, and never outlives us.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use kit::tr;

use crate::interrupt;

const POLL: Duration = Duration::from_millis(50);

/// Dropping it ends the process. If we are killed, the child sees its standard input close.
pub struct Child {
    process: std::process::Child,
    reports: Receiver<String>,
    errors: File,
}

pub enum Event {
    Report(String),
    Ended,
    TimedOut,
}

impl Child {
    /// Starts `command`. What follows `marker` in a line is a report, and the rest is chatter.
    pub fn start(command: &mut Command, marker: &'static str) -> Result<Self> {
        let errors = tempfile::tempfile().context(tr!("cannot make a temporary file"))?;
        let mut process = (command.stdin(Stdio::piped()).stdout(Stdio::piped()))
            .stderr(errors.try_clone()?)
            .spawn()
            .with_context(|| {
                tr!(
                    "cannot start {program}",
                    program = command.get_program().display()
                )
            })?;
        let output = BufReader::new(process.stdout.take().context("the child has no output")?);
        let (sender, reports) = mpsc::channel();
        std::thread::spawn(move || {
            for line in output.split(b'\n').map_while(Result::ok) {
                if let Some((_, report)) = String::from_utf8_lossy(&line).split_once(marker) {
                    // If nobody listens any more, the process is about to be ended.
                    let _ = sender.send(report.trim().to_owned());
                }
            }
        });
        Ok(Self {
            process,
            reports,
            errors,
        })
    }

    /// Waits for the next report, but no longer than `patience`.
    pub fn next(&self, patience: Duration) -> Result<Event> {
        let start = Instant::now();
        loop {
            let received = self.reports.recv_timeout(POLL);
            interrupt::check()?;
            return Ok(match received {
                Ok(report) => Event::Report(report),
                Err(RecvTimeoutError::Disconnected) => Event::Ended,
                Err(RecvTimeoutError::Timeout) if start.elapsed() < patience => continue,
                Err(RecvTimeoutError::Timeout) => Event::TimedOut,
            });
        }
    }

    /// How a process that has ended did so, with the last lines of its standard error.
    pub fn status_and_stderr(mut self, is_noise: fn(&str) -> bool) -> Result<String> {
        let status = self.process.wait()?;
        let mut bytes = Vec::new();
        self.errors.rewind()?;
        self.errors.read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        let is_useful = |line: &&str| !line.is_empty() && !is_noise(line);
        let lines: Vec<_> = text.lines().filter(is_useful).collect();
        let last = &lines[lines.len().saturating_sub(4)..];
        Ok(format!("{status}\n{}", last.join("\n")))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // Both fail only if it is gone already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[cfg(unix)]
#[test]
fn a_failure_is_told_with_its_status_and_without_noise() {
    let script = "echo 'out of luck' >&2; echo 'Warning: few resamples' >&2; exit 3";
    let child = Child::start(Command::new("sh").args(["-c", script]), "@").unwrap();
    assert!(matches!(child.next(Duration::MAX), Ok(Event::Ended)));
    let words = child
        .status_and_stderr(crate::stopwatch::is_advice)
        .unwrap();
    assert_eq!(words, "exit status: 3\nout of luck");
}
