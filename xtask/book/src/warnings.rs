//! Catching mdBook's warnings, which it only logs.

use std::fmt::{self, Write};
use std::sync::mpsc::{self, Sender};

use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Level, Metadata, Subscriber};

/// What `work` returns, and the warnings and errors that it logged on this thread.
pub fn during<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    let (sender, warnings) = mpsc::channel();
    let result = tracing::subscriber::with_default(Warnings(sender), work);
    (result, warnings.try_iter().collect())
}

struct Warnings(Sender<String>);

impl Subscriber for Warnings {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        *metadata.level() <= Level::WARN
    }

    fn event(&self, event: &Event<'_>) {
        let mut message = String::new();
        event.record(&mut |_: &_, value: &dyn fmt::Debug| {
            let _ = write!(message, "{value:?}");
        });
        let _ = self.0.send(message);
    }

    fn new_span(&self, _: &Attributes<'_>) -> Id {
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}
