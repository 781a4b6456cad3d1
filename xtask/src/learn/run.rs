//! One grading, in the background.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use anyhow::Result;
use course::Checkout;
use grader::Report;

use super::Event;
use crate::grade;
use crate::progress::Fingerprint;
use crate::task::Task;

/// Dropping a run cancels it, and waits until its processes are gone.
pub struct Run {
    /// The text that is being graded.
    pub fingerprint: Option<Fingerprint>,
    cancel: Arc<AtomicBool>,
    result: Receiver<Result<Report>>,
    thread: Option<JoinHandle<()>>,
}

impl Run {
    pub fn start(
        checkout: &Checkout,
        task: Task,
        fingerprint: Option<Fingerprint>,
        events: Sender<Event>,
    ) -> Self {
        let cancel = Arc::new(AtomicBool::new(false));
        let (sender, result) = mpsc::channel();
        let (checkout, is_cancelled) = (checkout.clone(), Arc::clone(&cancel));
        let thread = thread::spawn(move || {
            let _ = sender.send(grade::quietly(&checkout, task, None, &is_cancelled));
            let _ = events.send(Event::RunEnded);
        });
        Self {
            fingerprint,
            cancel,
            result,
            thread: Some(thread),
        }
    }

    /// The verdict, once there is one.
    pub fn result(&self) -> Option<Result<Report>> {
        self.result.try_recv().ok()
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
