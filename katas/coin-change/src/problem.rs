//! The payment, its parser and its printer.

use std::fmt;

use kit::{InputError, Reader};

pub(crate) const MAX_KINDS: usize = 1_000;
pub(crate) const MAX_AMOUNT: usize = 10_000_000;
pub(crate) const MAX_COIN: usize = 1_000_000_000;

/// An amount to pay exactly, and the kinds of coin to pay it with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Payment {
    pub(crate) amount: usize,
    pub(crate) coins: Vec<usize>,
}

impl Payment {
    /// What is to be paid. It may be 0.
    #[inline]
    pub fn amount(&self) -> usize {
        self.amount
    }

    /// The value of each kind of coin, in no particular order. None is 0.
    #[inline]
    pub fn coins(&self) -> &[usize] {
        &self.coins
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let kinds = input.number(kit::msg!("the number of kinds of coin"), 1..=MAX_KINDS)?;
        let amount = input.number(kit::msg!("the amount"), 0..=MAX_AMOUNT)?;
        let coins = input.list(kit::msg!("a coin's value"), kinds, 1..=MAX_COIN)?;
        Ok(Self { amount, coins })
    }
}

impl fmt::Display for Payment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let coins: Vec<String> = self.coins.iter().map(usize::to_string).collect();
        writeln!(f, "{} {}\n{}", coins.len(), self.amount, coins.join(" "))
    }
}
