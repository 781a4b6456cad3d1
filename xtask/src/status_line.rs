//! Showing how far a long command has got.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering};

use anstream::eprint;
use terminal::style::DIM;
use terminal::wrap::display_width;

/// One line on a terminal that is written over and over. Anywhere else it is nothing.
#[derive(Default)]
pub struct StatusLine {
    width: AtomicUsize,
}

impl StatusLine {
    pub fn show(&self, words: &str) {
        if io::stderr().is_terminal() {
            let width = self.width.swap(display_width(words), Ordering::Relaxed);
            eprint!("\r{}\r{DIM}{words}{DIM:#}", " ".repeat(width));
        }
    }
}
