//! The one reader behind every kata: lenient about spelling, strict about shape.
//!
//! `lines` turns bytes into lines, `spelling` knows what separates numbers, `cursor` walks from
//! word to word, and `reader` is what a kata's parser calls. `hints` guesses why an input is wrong,
//! and `batch` whether its count was left out.

mod batch;
mod cursor;
mod error;
mod file;
mod hints;
mod lines;
mod reader;
mod spelling;
#[cfg(test)]
mod tests;

use std::fmt;
use std::io::BufRead;

pub use error::InputError;
pub(crate) use file::read_file;
pub use file::FileError;
pub use lines::MAX_INPUT_BYTES;
pub use reader::Reader;

use crate::{AnyKata, AnyProblem, Batch};

/// One whole input: a problem, or a counted batch of them if the kata has those.
///
/// It prints as the text that the original judge would send.
#[derive(Clone, Debug)]
pub struct Input {
    /// The problems, in order. There is at least one.
    pub problems: Vec<AnyProblem>,
    /// A first line such as "Sample Input 1" that was skipped.
    pub heading: Option<String>,
    is_counted: bool,
}

impl Input {
    /// The input that holds `problems`: just one, unless the kata has batches.
    pub fn new(kata: &dyn AnyKata, problems: Vec<AnyProblem>) -> Self {
        Self {
            problems,
            heading: None,
            is_counted: kata.about().batch.is_some(),
        }
    }

    /// Reads `source` to its end.
    pub fn read(kata: &dyn AnyKata, source: &mut dyn BufRead) -> Result<Self, InputError> {
        match kata.about().batch {
            Some(batch) => batch::read(kata, batch, source),
            None => Self::read_as(kata, None, source),
        }
    }

    /// Reads a `batch`, or without one a single problem.
    fn read_as(
        kata: &dyn AnyKata,
        batch: Option<Batch>,
        source: &mut dyn BufRead,
    ) -> Result<Self, InputError> {
        let mut reader = Reader::new(source);
        let count = match batch {
            Some(batch) => reader.number(batch.count, 1..=batch.limit)?,
            None => 1,
        };
        let problems = (0..count).map(|_| kata.read(&mut reader));
        let input = Self::new(kata, problems.collect::<Result<_, _>>()?);
        let heading = reader.finish()?;
        Ok(Self { heading, ..input })
    }

    /// Reads `text`.
    pub fn parse(kata: &dyn AnyKata, text: &str) -> Result<Self, InputError> {
        Self::read(kata, &mut text.as_bytes())
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_counted {
            writeln!(f, "{}", self.problems.len())?;
        }
        self.problems.iter().try_for_each(|problem| problem.fmt(f))
    }
}

impl AnyProblem {
    /// Reads the text of a single problem, with no count in front even if the kata has batches.
    pub fn parse(kata: &dyn AnyKata, text: &str) -> Result<Self, InputError> {
        let mut source = text.as_bytes();
        let mut reader = Reader::new(&mut source);
        let problem = kata.read(&mut reader)?;
        reader.finish().map(|_| problem)
    }
}

/// The words of a file of answers, in any of the spellings that an input may have.
pub(crate) fn words(source: &mut dyn BufRead) -> Result<Vec<String>, InputError> {
    let mut cursor = cursor::Cursor::new(source);
    let mut words = Vec::new();
    while cursor.seek_word()? {
        words.extend(cursor.take_word().map(str::to_owned));
    }
    Ok(words)
}
