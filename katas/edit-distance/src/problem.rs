//! The two texts, their parser and their printer.

use std::fmt;

use kit::{InputError, Reader};

pub(crate) const MAX_LETTERS: usize = 100_000;

/// A text, and the text to turn it into. A letter is any `char`, and either text may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Texts {
    pub(crate) source: Vec<char>,
    pub(crate) target: Vec<char>,
}

impl Texts {
    /// The letters of the text that is edited.
    #[inline]
    pub fn source(&self) -> &[char] {
        &self.source
    }

    /// The letters of the text that it must become.
    #[inline]
    pub fn target(&self) -> &[char] {
        &self.target
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let source = input.text_line(kit::msg!("a first line of text"), MAX_LETTERS)?;
        let target = input.text_line(kit::msg!("a second line of text"), MAX_LETTERS)?;
        Ok(Self::new(&source, &target))
    }

    pub(crate) fn new(source: &str, target: &str) -> Self {
        Self {
            source: source.chars().collect(),
            target: target.chars().collect(),
        }
    }
}

impl fmt::Display for Texts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.source.iter().collect::<String>())?;
        writeln!(f, "{}", self.target.iter().collect::<String>())
    }
}
