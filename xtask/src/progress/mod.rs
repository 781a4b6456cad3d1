//! What a learner has passed, and where they are.
//!
//! The exercises are the truth, and `.learner/progress.json` only remembers verdicts on them. So
//! trouble with that file is a warning, and never stops a command.

mod record;
mod route;
mod store;

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use anstream::eprintln;
use course::{Card, Checkout};
use terminal::style::WARN;
use terminal::tr;

pub use self::record::Fingerprint;
use self::record::{Record, Verdict};
pub use self::route::Route;
use self::store::Store;
use crate::task::Task;

pub struct Progress {
    checkout: Checkout,
    store: Store,
    record: Record,
    /// Changes that could not be written. They hold in this process, and are tried again.
    unsaved: Vec<(Task, Change)>,
    /// Why the file cannot be used at present.
    trouble: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    NotStarted,
    Passed,
    Failing,
    /// Edited since it last failed, or edited and never graded.
    Ungraded,
    ChangedSincePassing,
    Missing,
}

enum Change {
    Visited,
    Graded(Verdict),
    HintsShown(usize),
}

impl Progress {
    pub fn open(checkout: &Checkout) -> Self {
        let mut progress = Self {
            checkout: checkout.clone(),
            store: Store::new(checkout),
            record: Record::default(),
            unsaved: Vec::new(),
            trouble: None,
        };
        progress.reload();
        progress
    }

    /// Picks up what other processes have recorded.
    pub fn reload(&mut self) {
        let loaded = self.store.load();
        self.record = loaded.unwrap_or_else(|trouble| {
            self.trouble = Some(trouble);
            Record::default()
        });
        apply(&self.unsaved, &mut self.record);
    }

    /// The fingerprint of an exercise as it is now. Take it before grading, to pass to `record`.
    pub fn fingerprint(&self, task: Task) -> Option<Fingerprint> {
        let text = fs::read(task.file(&self.checkout)).ok()?;
        Some(Fingerprint::of(&text))
    }

    pub fn status(&self, task: Task) -> Status {
        let Some(now) = self.fingerprint(task) else {
            return Status::Missing;
        };
        let starter = fs::read(task.starter(&self.checkout));
        if starter.is_ok_and(|starter| Fingerprint::of(&starter) == now) {
            return Status::NotStarted;
        }
        let entry = self.record.entry(task);
        let verdict = entry.and_then(|entry| entry.verdict.as_ref());
        match verdict.map(|verdict| (verdict.passed, verdict.fingerprint == now)) {
            Some((true, true)) => Status::Passed,
            Some((true, false)) => Status::ChangedSincePassing,
            Some((false, true)) => Status::Failing,
            Some((false, false)) | None => Status::Ungraded,
        }
    }

    pub fn has_passed(&self, task: Task) -> bool {
        self.status(task) == Status::Passed
    }

    pub fn hints_shown(&self, task: Task) -> usize {
        self.record.entry(task).map_or(0, |entry| entry.hints)
    }

    pub fn route(&self) -> Route {
        Route::chosen(&self.checkout)
    }

    /// The exercises of the learner's route, in order.
    pub fn on_route(&self) -> Vec<Task> {
        let (route, mut tasks) = (self.route(), Task::all());
        tasks.retain(|task| route.has(task.kata));
        tasks
    }

    /// The exercise to work on, or none if all of the route have passed.
    pub fn next(&self) -> Option<Task> {
        let current = self.current().or_else(|| self.edited().pop());
        let current = current.or_else(|| self.on_route().first().copied())?;
        let is_open = !self.has_passed(current);
        is_open.then_some(current).or_else(|| self.after(current))
    }

    /// The exercise to work on in one kata: its last, if all have passed.
    pub fn next_in(&self, kata: &'static Card) -> Option<Task> {
        let tasks = Task::of(kata);
        let next = self.next().filter(|next| tasks.contains(next));
        next.or_else(|| tasks.iter().copied().find(|&task| !self.has_passed(task)))
            .or(tasks.last().copied())
    }

    /// The exercise to move on to from `task`, whether or not that has passed.
    pub fn after(&self, task: Task) -> Option<Task> {
        let is_starred = |task: &Task| task.kata.starred;
        let mut onward = route::onward(&self.around(task), &task, is_starred).into_iter();
        onward.find(|&task| !self.has_passed(task))
    }

    /// The exercise to go back to from `task`.
    pub fn before(&self, task: Task) -> Option<Task> {
        let tasks = self.around(task).into_iter();
        tasks.take_while(|&other| other != task).last()
    }

    /// The exercises that differ from their starters, the most recently saved last.
    pub fn edited(&self) -> Vec<Task> {
        let mut tasks = Task::all();
        tasks.retain(|&task| !matches!(self.status(task), Status::NotStarted | Status::Missing));
        tasks.sort_by_cached_key(|task| modified(&task.file(&self.checkout)));
        tasks
    }

    /// The exercise that the learner has turned to without running one of our commands, if any.
    pub fn saved_since_last_record(&self) -> Option<Task> {
        let is_newer =
            |task: &Task| modified(&task.file(&self.checkout)) > modified(&self.store.path());
        let latest = self.edited().pop().filter(is_newer);
        latest.filter(|&task| {
            matches!(
                self.status(task),
                Status::Ungraded | Status::ChangedSincePassing
            )
        })
    }

    /// Notes that the learner is working on `task`.
    pub fn visit(&mut self, task: Task) {
        self.reload();
        // Most saves are of the same exercise, and need not wait for the disk.
        if self.current() != Some(task) {
            self.change(task, Change::Visited);
        }
    }

    /// Notes a verdict on the text that had `fingerprint`, unless that was edited during grading.
    pub fn record(&mut self, task: Task, fingerprint: Option<Fingerprint>, passed: bool) {
        // A verdict on the starter would only displace the one on a backup.
        let now = self
            .fingerprint(task)
            .filter(|_| self.status(task) != Status::NotStarted);
        if let Some(fingerprint) = fingerprint.filter(|then| Some(then) == now.as_ref()) {
            self.change(
                task,
                Change::Graded(Verdict {
                    passed,
                    fingerprint,
                }),
            );
        }
    }

    pub fn set_hints_shown(&mut self, task: Task, count: usize) {
        self.change(task, Change::HintsShown(count));
    }

    /// Whether a verdict that is recorded now is likely to be kept.
    pub fn is_being_saved(&self) -> bool {
        self.trouble.is_none()
    }

    /// What has gone wrong with the progress file.
    pub fn warnings(&self) -> Vec<String> {
        let warnings = self.store.notices.iter().chain(&self.trouble);
        let styled = warnings.map(|warning| format!("{WARN}{}{WARN:#}: {warning}", tr!("warning")));
        styled.collect()
    }

    /// Prints the warnings, as a command that is done with the progress must.
    pub fn close(self) {
        for warning in self.warnings() {
            eprintln!("{warning}");
        }
    }

    /// The route's exercises and those of the kata in hand, so that a detour can be finished.
    fn around(&self, here: Task) -> Vec<Task> {
        let (route, mut tasks) = (self.route(), Task::all());
        tasks.retain(|task| route.has(task.kata) || task.kata_name() == here.kata_name());
        tasks
    }

    fn current(&self) -> Option<Task> {
        let (kata, exercise) = self.record.current.as_ref()?.split_once(' ')?;
        Task::named(kata, exercise).ok()
    }

    fn change(&mut self, task: Task, change: Change) {
        self.unsaved.push((task, change));
        let saved = self.store.update(|record| apply(&self.unsaved, record));
        self.trouble = saved.err();
        if self.trouble.is_none() {
            self.unsaved.clear();
        }
        self.reload();
    }
}

fn apply(changes: &[(Task, Change)], record: &mut Record) {
    for (task, change) in changes {
        match change {
            Change::Visited => record.current = Some(task.to_string()),
            Change::Graded(verdict) => record.entry_mut(*task).verdict = Some(verdict.clone()),
            Change::HintsShown(count) => record.entry_mut(*task).hints = *count,
        }
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}
