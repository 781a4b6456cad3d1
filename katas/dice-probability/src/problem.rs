//! The bet, its parser and its printer.

use std::fmt;

use kit::{InputError, Reader};

pub(crate) const MAX_DICE: usize = 1_000;

/// A bet that the sum of some fair six-sided dice lies in a range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bet {
    pub(crate) dice: usize,
    pub(crate) lowest: usize,
    pub(crate) highest: usize,
}

impl Bet {
    /// The number of dice.
    #[inline]
    pub fn dice(&self) -> usize {
        self.dice
    }

    /// The lowest sum that wins. It may be lower than any that the dice can show.
    #[inline]
    pub fn lowest(&self) -> usize {
        self.lowest
    }

    /// The highest sum that wins. It is from `lowest()` to `6 * dice()`.
    #[inline]
    pub fn highest(&self) -> usize {
        self.highest
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let dice = input.number(kit::msg!("the number of dice"), 0..=MAX_DICE)?;
        let lowest = input.number(kit::msg!("the lowest sum that wins"), 0..=6 * dice)?;
        let highest = input.number(kit::msg!("the highest sum that wins"), lowest..=6 * dice)?;
        Ok(Self {
            dice,
            lowest,
            highest,
        })
    }
}

impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {} {}", self.dice, self.lowest, self.highest)
    }
}
