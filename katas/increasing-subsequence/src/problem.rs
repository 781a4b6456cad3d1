//! The sequence, its parser and its printer.

use std::fmt;

use kit::{InputError, Reader};

pub(crate) const MAX_LEN: usize = 2_000_000;
pub(crate) const MAX_VALUE: u32 = 1_000_000_000;

/// A list of whole numbers, in an order that matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence {
    pub(crate) values: Vec<u32>,
}

impl Sequence {
    /// The numbers, each from 0 to 10⁹. There is at least one.
    #[inline]
    pub fn values(&self) -> &[u32] {
        &self.values
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let len = input.number(kit::msg!("the length of the sequence"), 1..=MAX_LEN)?;
        let values = input.list(kit::msg!("a value"), len, 0..=MAX_VALUE)?;
        Ok(Self { values })
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<String> = self.values.iter().map(u32::to_string).collect();
        writeln!(f, "{}\n{}", words.len(), words.join(" "))
    }
}
