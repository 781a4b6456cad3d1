//! The game, its parser and its printer.

use std::fmt;

use kit::{InputError, Reader};

/// Counts are given as their remainder after division by this.
pub const MODULUS: u64 = 1_000_000_007;

pub(crate) const MAX_TARGET: u64 = 10_000_000_000_000_000_000;

/// A die is thrown until the throws add up to a target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) target: u64,
}

impl Game {
    /// What the throws must add up to. It may be 0.
    #[inline]
    pub fn target(&self) -> usize {
        // Only `tuned` can solve a target that a `usize` does not hold, and it reads the field.
        self.target.min(usize::MAX as u64) as usize
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let target = input.number(kit::msg!("the target"), 0..=MAX_TARGET)?;
        Ok(Self { target })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.target)
    }
}
