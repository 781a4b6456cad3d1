//! A position in the input, which moves from word to word.

use std::io::BufRead;
use std::ops::Range;

use super::error::clip;
use super::lines::Lines;
use super::spelling::{is_filler, is_heading, is_separator, plain_number, Commas};
use super::{hints, InputError};
use crate::tr;

/// More blank lines in a row than this are taken for an input that never ends.
const MAX_BLANK_LINES: usize = 100_000;

pub(super) struct Cursor<'a> {
    lines: Lines<'a>,
    commas: Commas,
    /// The current line and its number. It stays in place when the input ends.
    text: String,
    number: usize,
    /// A line with words on it, and its number, that was read only to see that it exists.
    ahead: Option<(String, usize)>,
    /// The last thing that was taken from `text`.
    taken: Range<usize>,
    /// Where `text` has a number like `1,000`.
    grouped: Option<Range<usize>>,
    lines_with_words: usize,
    /// A doubt about the first line, whose sizes can be the cause of a fault on any other.
    header_note: Option<String>,
    pub(super) heading: Option<String>,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(source: &'a mut dyn BufRead) -> Self {
        Self {
            lines: Lines::new(source),
            commas: Commas::default(),
            text: String::new(),
            number: 1,
            ahead: None,
            taken: 0..0,
            grouped: None,
            lines_with_words: 0,
            header_note: None,
            heading: None,
        }
    }

    /// The next word on this line, if there is one.
    pub(super) fn peek(&self) -> Option<&str> {
        self.next_span().map(|span| &self.text[span])
    }

    /// Takes the next word on this line.
    pub(super) fn take_word(&mut self) -> Option<&str> {
        self.taken = self.next_span()?;
        Some(self.taken())
    }

    /// Takes the next word on this line if it is a number that needs no second look.
    pub(super) fn take_plain_number(&mut self) -> Option<u64> {
        if self.grouped.is_some() {
            return None;
        }
        let from = self.taken.end;
        let (span, number) = plain_number(&self.text.as_bytes()[from..])?;
        self.taken = from + span.start..from + span.end;
        Some(number)
    }

    /// Takes the next character on this line that is not a separator.
    pub(super) fn take_char(&mut self) -> Option<char> {
        let start = self.next_start()?;
        let c = self.text[start..].chars().next()?;
        self.taken = start..start + c.len_utf8();
        Some(c)
    }

    /// Takes the next line whole, blank or not.
    pub(super) fn take_line(&mut self) -> Result<Option<&str>, InputError> {
        let Some(text) = self.lines.next()? else {
            return Ok(None);
        };
        self.lines_with_words += 1;
        (self.taken, self.text, self.number) = (0..text.len(), text, self.lines.number);
        Ok(Some(&self.text))
    }

    /// What was taken last.
    pub(super) fn taken(&self) -> &str {
        &self.text[self.taken.clone()]
    }

    /// The number like `1,000` that the last word is a part of, which is then taken whole.
    pub(super) fn take_grouped_number(&mut self) -> Option<&str> {
        self.taken = self
            .grouped
            .take_if(|span| span.contains(&self.taken.start))?;
        Some(self.taken())
    }

    /// Moves on to the next line with words, unless this one has some left. False at the end.
    pub(super) fn seek_word(&mut self) -> Result<bool, InputError> {
        while self.next_start().is_none() {
            if !self.has_more_lines()? {
                return Ok(false);
            }
            (self.text, self.number) = self.ahead.take().unwrap_or_default();
            self.taken = 0..0;
            if self.is_untouched() {
                if self.heading.is_none() && is_heading(&self.text) {
                    self.heading = Some(self.text.trim_matches(is_filler).to_owned());
                    self.taken = 0..self.text.len();
                    continue;
                }
                self.header_note = hints::split_number(&self.text);
            }
            self.lines_with_words += 1;
            self.grouped = self.commas.grouped_number(&self.text);
        }
        Ok(true)
    }

    /// Whether nothing on this line has been taken yet.
    pub(super) fn at_line_start(&self) -> bool {
        self.taken.end == 0
    }

    /// Whether the input has shown no data so far.
    pub(super) fn is_untouched(&self) -> bool {
        self.lines_with_words == 0
    }

    /// Whether this line is the whole input.
    pub(super) fn is_only_line(&mut self) -> Result<bool, InputError> {
        Ok(self.lines_with_words == 1 && !self.has_more_lines()?)
    }

    /// An error at what was taken last.
    pub(super) fn fault(&self, expected: &str, found: &str) -> InputError {
        self.error_at(self.taken.clone(), expected, found)
    }

    /// An error just past what was taken last, where something is missing.
    pub(super) fn gap(&self, expected: &str, found: &str) -> InputError {
        self.error_at(self.taken.end..self.taken.end, expected, found)
    }

    /// What was taken last, in quotes.
    pub(super) fn quoted(&self) -> String {
        format!("`{}`", clip(self.taken(), 24))
    }

    /// The words left on this line.
    pub(super) fn rest(&self) -> impl Iterator<Item = &str> {
        let words = self.text[self.taken.end..].split(is_separator);
        words.filter(|word| !word.chars().all(is_filler))
    }

    fn error_at(&self, span: Range<usize>, expected: &str, found: &str) -> InputError {
        let note = self.header_note.clone();
        InputError::new(self.number, &self.text, span, expected, found)
            .note(note.or_else(|| hints::split_number(&self.text)))
    }

    fn has_more_lines(&mut self) -> Result<bool, InputError> {
        let mut blank_lines = 0;
        while self.ahead.is_none() {
            match self.lines.next()? {
                None => return Ok(false),
                Some(text) if text.chars().all(is_filler) => blank_lines += 1,
                Some(text) => self.ahead = Some((text, self.lines.number)),
            }
            if blank_lines > MAX_BLANK_LINES {
                let expected = tr!(
                    "at most {most} blank lines in a row",
                    most = MAX_BLANK_LINES
                );
                let line = self.lines.number;
                return Err(InputError::new(
                    line,
                    "",
                    0..0,
                    &expected,
                    tr!("more than that"),
                ));
            }
        }
        Ok(true)
    }

    fn next_start(&self) -> Option<usize> {
        let skipped = self.text[self.taken.end..].find(|c| !is_filler(c))?;
        Some(self.taken.end + skipped)
    }

    fn next_span(&self) -> Option<Range<usize>> {
        let start = self.next_start()?;
        let rest = &self.text[start..];
        Some(start..start + rest.find(is_separator).unwrap_or(rest.len()))
    }
}
