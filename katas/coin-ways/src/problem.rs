//! The bill, its parser and its printer.

use std::fmt;

use kit::{InputError, Reader};

/// Counts are given as their remainder after division by this.
pub const MODULUS: u64 = 1_000_000_007;

pub(crate) const MAX_KINDS: usize = 1_000;
pub(crate) const MAX_AMOUNT: usize = 10_000_000;
pub(crate) const MAX_COIN: usize = 1_000_000_000;

/// An amount to pay exactly, and the kinds of coin that are accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bill {
    pub(crate) amount: usize,
    pub(crate) coins: Vec<usize>,
}

impl Bill {
    /// What is to be paid. It may be 0.
    #[inline]
    pub fn amount(&self) -> usize {
        self.amount
    }

    /// The value of each kind of coin, in no particular order. They all differ, and none is 0.
    #[inline]
    pub fn coins(&self) -> &[usize] {
        &self.coins
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let kinds = input.number(kit::msg!("the number of kinds of coin"), 1..=MAX_KINDS)?;
        let amount = input.number(kit::msg!("the amount"), 0..=MAX_AMOUNT)?;
        let mut coins = Vec::new();
        for kind in 1..=kinds {
            let what = kit::tr!("the value of coin {kind} of {kinds}", kind, kinds);
            let coin = input.number(&what, 1..=MAX_COIN)?;
            if coins.contains(&coin) {
                let error = input.refuse(kit::tr!("a value that no earlier coin has"));
                return Err(error.help(kit::tr!(
                    "list each kind once: it can be used any number of times"
                )));
            }
            coins.push(coin);
        }
        Ok(Self { amount, coins })
    }
}

impl fmt::Display for Bill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values: Vec<String> = self.coins.iter().map(usize::to_string).collect();
        writeln!(f, "{} {}\n{}", values.len(), self.amount, values.join(" "))
    }
}
