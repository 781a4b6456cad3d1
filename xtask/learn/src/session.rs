//! What `learn` is doing, and the page that says so.

use std::sync::mpsc::Sender;

use course::{Checkout, HINTS_PER_EXERCISE};
use terminal::language::translate;
use terminal::style::{BOLD, DIM};
use terminal::{msg, tr};

use super::keys::Key;
use super::run::Run;
use super::Event;
use terminal::error_line;
use xtask::commands::{hint, why};
use xtask::grade::{self, Graded};
use xtask::overview;
use xtask::progress::{Progress, Status};
use xtask::task::Task;

pub struct Session {
    checkout: Checkout,
    progress: Progress,
    sender: Sender<Event>,
    task: Task,
    run: Option<Run<Graded>>,
    /// The search for the wrong line, and what it had to say.
    why: Option<Run<String>>,
    explanation: String,
    /// What the last run had to say.
    verdict: String,
    view: View,
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Work,
    /// Counted from 1.
    Hint(usize),
    List,
    Why,
}

pub struct Page {
    pub heading: String,
    pub body: String,
    pub keys: String,
}

impl Session {
    pub fn start(
        checkout: &Checkout,
        progress: Progress,
        task: Task,
        sender: Sender<Event>,
    ) -> Self {
        let mut session = Self {
            checkout: checkout.clone(),
            progress,
            sender,
            task,
            run: None,
            why: None,
            explanation: String::new(),
            verdict: String::new(),
            view: View::Work,
        };
        session.grade(task);
        session
    }

    /// Grades the exercise that was saved, whichever that is, and says whether there was one.
    pub fn saved(&mut self, tasks: &[Task]) -> bool {
        // Another exercise that turns into its starter was reset, not worked on.
        let mut others = tasks.iter().copied().filter(|&task| {
            !matches!(
                self.progress.status(task),
                Status::NotStarted | Status::Missing
            )
        });
        let task = tasks
            .contains(&self.task)
            .then_some(self.task)
            .or_else(|| others.next_back());
        task.map(|task| self.grade(task)).is_some()
    }

    pub fn press(&mut self, key: Key) {
        self.progress.reload();
        if (key, self.view) == (Key::Why, View::Why) {
            return;
        }
        self.why = None;
        let destination = match key {
            Key::Next => self.progress.after(self.task),
            Key::Previous => self.progress.before(self.task),
            Key::Regrade => Some(self.task),
            _ => None,
        };
        self.view = match key {
            Key::Hint => View::Hint(self.reveal_hint()),
            Key::Why => self.ask_why(),
            Key::List if self.view != View::List => View::List,
            _ => View::Work,
        };
        if let Some(task) = destination {
            self.grade(task);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.run.is_some() || self.why.is_some()
    }

    /// Takes the verdict of the current run, if it has one yet.
    pub fn hear_from_run(&mut self) {
        if let Some(result) = self.why.as_mut().and_then(Run::result) {
            self.explanation = result.unwrap_or_else(error_line);
            self.why = None;
        }
        let Some(result) = self.run.as_mut().and_then(Run::result) else {
            return;
        };
        let fingerprint = self.run.take().and_then(|run| run.fingerprint.clone());
        self.verdict = match result {
            Ok(report) => {
                self.progress.record(self.task, fingerprint, report.passed);
                report.text
            }
            Err(error) => error_line(error),
        };
    }

    pub fn page(&self) -> Page {
        let (task, score) = (self.task, overview::score(&self.progress));
        let body = match self.view {
            View::Work => self.work(),
            View::Hint(number) => self.hint(number),
            View::Why => match &self.why {
                Some(run) => format!(
                    "{}\n\n{DIM}{}{DIM:#}",
                    tr!("Looking for the line that is wrong …"),
                    run.wait
                ),
                None => self.explanation.trim_end().to_owned(),
            },
            View::List => format!(
                "{}\n\n{DIM}{}{DIM:#}",
                overview::table(&self.progress, Some(task)),
                tr!("Save any exercise's file to switch to it.")
            ),
        };
        let mut paragraphs = self.progress.warnings();
        paragraphs.push(body);
        Page {
            heading: format!("{BOLD}{task}{BOLD:#}   {DIM}{score}{DIM:#}"),
            body: paragraphs.join("\n\n"),
            keys: self.keys(),
        }
    }

    /// Stops any run, and returns the parting words.
    pub fn end(self) -> String {
        let score = overview::score(&self.progress);
        self.progress.close();
        tr!("{score}. To carry on: cargo xtask learn", score)
    }

    fn grade(&mut self, task: Task) {
        // The stale run is cancelled first, or it would hold cargo's lock against the new one.
        (self.run, self.why) = (None, None);
        (self.task, self.view) = (task, View::Work);
        self.progress.visit(task);
        let fingerprint = self.progress.fingerprint(task);
        match Run::start(fingerprint, self.sender.clone(), move |lifeline, status| {
            grade::quietly(task, None, lifeline, status)
        }) {
            Ok(run) => self.run = Some(run),
            Err(error) => self.verdict = error_line(error),
        }
    }

    fn ask_why(&mut self) -> View {
        let task = self.task;
        match Run::start(None, self.sender.clone(), move |lifeline, status| {
            why::quietly(task, lifeline, status)
        }) {
            Ok(run) => self.why = Some(run),
            Err(error) => self.explanation = error_line(error),
        }
        View::Why
    }

    /// Opens at the last hint that was read, so that looking again gives nothing more away.
    fn reveal_hint(&mut self) -> usize {
        let shown = self.progress.hints_shown(self.task);
        let number = match self.view {
            View::Hint(number) => number % HINTS_PER_EXERCISE + 1,
            _ => shown.clamp(1, HINTS_PER_EXERCISE),
        };
        if number > shown {
            self.progress.set_hints_shown(self.task, number);
        }
        number
    }

    fn work(&self) -> String {
        let Self { checkout, task, .. } = self;
        let verdict = self.verdict.trim_end();
        match self.progress.status(*task) {
            // Its run only gets the first, slow build out of the way while the learner reads.
            Status::NotStarted => format!(
                "{}\n\n{}\n\n{}",
                translate(&task.kata.question),
                overview::directions(checkout, *task),
                tr!("Replace the `todo!()` and save. Every save is graded here.")
            ),
            Status::Missing => overview::missing(checkout, *task),
            _ if self.run.is_some() => {
                let file = checkout.display(&task.file(checkout));
                tr!("Grading {file} …", file) + &self.reason_for_wait()
            }
            Status::Passed => {
                let next = self.progress.after(*task);
                let how = &format!(" {}", tr!("(press n, or just save its file)"));
                format!("{verdict}\n\n{}", overview::way_on(checkout, next, how))
            }
            _ => verdict.to_owned(),
        }
    }

    fn reason_for_wait(&self) -> String {
        match self.run.as_ref().map_or("", |run| &run.wait) {
            "" => String::new(),
            line if line.starts_with("Blocking") => {
                let reason = tr!(
                    "Another Cargo is using the build folder, so this waits for it. If that \
                     is your editor's check, turn on the setting \
                     `rust-analyzer.cargo.targetDir`."
                );
                format!("\n\n{reason}")
            }
            line => {
                let reason = tr!("The grader has to be built first.");
                format!("\n\n{reason}\n{DIM}{line}{DIM:#}")
            }
        }
    }

    fn hint(&self, number: usize) -> String {
        let task = self.task;
        match hint::rendered(&self.checkout, task).map(|mut hints| hints.remove(number - 1)) {
            Ok(hint) if number < HINTS_PER_EXERCISE => hint,
            Ok(hint) => format!("{hint}\n\n{}", hint::after_the_last(task)),
            Err(error) => error_line(error),
        }
    }

    fn keys(&self) -> String {
        let next = if self.progress.has_passed(self.task) {
            msg!("n next")
        } else {
            msg!("n skip")
        };
        let back = msg!("Enter back");
        let keys: &[_] = match self.view {
            View::Work => &[
                msg!("h hint"),
                next,
                msg!("p previous"),
                msg!("l list"),
                msg!("r regrade"),
            ],
            View::Hint(HINTS_PER_EXERCISE) => &[msg!("h first hint"), back],
            View::Hint(_) => &[msg!("h next hint"), back],
            View::List | View::Why => &[back],
        };
        let is_stuck =
            self.view == View::Work && matches!(self.progress.status(self.task), Status::Failing);
        let why = is_stuck.then_some(&msg!("w why"));
        let keys = why.into_iter().chain(keys).chain(&[msg!("q quit")]);
        Vec::from_iter(keys.map(|label| key_label(label))).join("   ")
    }
}

/// The label with its key in bold, and with spaces at which no row breaks.
fn key_label(label: &str) -> String {
    let (key, does) = translate(label).split_once(' ').unwrap_or_default();
    format!("{BOLD}{key}{BOLD:#} {does}").replace(' ', "\u{a0}")
}
