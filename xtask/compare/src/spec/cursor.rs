//! Moving along one line of text, and pointing at a part of it in an error.

use std::ops::Range;

use kit::{tr, InputError};

pub(super) type Result<T> = std::result::Result<T, InputError>;

/// Of a word that is quoted in an error, this many characters are kept.
const LONGEST_WORD: usize = 30;

/// A part of a line.
#[derive(Clone, Debug)]
pub(super) struct Place {
    number: usize,
    line: String,
    span: Range<usize>,
}

impl Place {
    pub fn text(&self) -> &str {
        &self.line[self.span.clone()]
    }

    pub fn error(&self, expected: &str, found: &str) -> InputError {
        InputError::new(self.number, &self.line, self.span.clone(), expected, found)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    number: usize,
    line: &'a str,
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(number: usize, line: &'a str) -> Self {
        let at = 0;
        Self { number, line, at }
    }

    pub fn rest(&self) -> &'a str {
        &self.line[self.at..]
    }

    pub fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|symbol| !is_wanted(symbol)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    /// Skips any space, and gives the position after it.
    pub fn start(&mut self) -> usize {
        self.take_while(char::is_whitespace);
        self.at
    }

    pub fn is_at_space(&self) -> bool {
        self.rest().starts_with(char::is_whitespace)
    }

    /// Takes `sign` if it comes next, after any space.
    pub fn eat(&mut self, sign: &str) -> bool {
        let rest = self.rest().trim_start().strip_prefix(sign);
        if let Some(rest) = rest {
            self.at = self.line.len() - rest.len();
        }
        rest.is_some()
    }

    /// Takes the name that comes next, after any space.
    pub fn name(&mut self) -> Option<&'a str> {
        let mut ahead = *self;
        ahead.start();
        let name = ahead.take_while(|symbol| symbol.is_alphanumeric() || symbol == '_');
        name.starts_with(char::is_alphabetic).then(|| {
            *self = ahead;
            name
        })
    }

    /// Takes `keyword` if it comes next, in either case.
    pub fn eat_word(&mut self, keyword: &str) -> bool {
        let mut ahead = *self;
        let is_next = ahead
            .name()
            .is_some_and(|name| name.eq_ignore_ascii_case(keyword));
        if is_next {
            *self = ahead;
        }
        is_next
    }

    /// All that was taken since `start`.
    pub fn since(&self, start: usize) -> Place {
        Place {
            number: self.number,
            line: self.line.to_owned(),
            span: start..self.at,
        }
    }

    /// An error about all that was taken since `start`.
    pub fn rejected(&self, start: usize, expected: &str) -> InputError {
        let taken = self.line[start..self.at].chars().take(LONGEST_WORD);
        let visible = taken.map(|symbol| {
            if symbol.is_control() {
                char::REPLACEMENT_CHARACTER
            } else {
                symbol
            }
        });
        let found = match visible.collect::<String>() {
            word if word.is_empty() => tr!("the end of the line").to_owned(),
            word => format!("`{word}`"),
        };
        self.since(start).error(expected, &found)
    }

    /// An error about the word that comes next.
    pub fn unexpected(mut self, expected: &str) -> InputError {
        let start = self.start();
        self.take_while(|symbol| !symbol.is_whitespace());
        self.rejected(start, expected)
    }
}
