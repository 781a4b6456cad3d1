//! The bar that a long run draws on the terminal.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use anstream::eprint;

use crate::{tr, Progress};

/// Runs `work`, and on a terminal shows how far it has come once it has taken a while.
pub(crate) fn with_progress_line<T>(work: impl FnOnce(Progress) -> T) -> T {
    let (on_terminal, started) = (io::stderr().is_terminal(), Instant::now());
    let is_shown = || on_terminal && started.elapsed() > Duration::from_secs(1);
    let result = work(&|share| {
        if is_shown() {
            let bar = "█".repeat((share.clamp(0.0, 1.0) * 30.0) as usize);
            let time = tr!("{count} s", count = started.elapsed().as_secs());
            eprint!("\r{bar:░<30} {:3.0}%  {time}", share * 100.0);
        }
    });
    if is_shown() {
        eprint!("\r{:50}\r", "");
    }
    result
}
