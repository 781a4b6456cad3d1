//! The row of cards, its parser and its printer.

use std::fmt;

use kit::{InputError, Reader};

pub(crate) const MAX_CARDS: usize = 5_000;
pub(crate) const MAX_VALUE: u64 = 4_000_000_000;

/// A row of cards that lie face up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) cards: Vec<u64>,
}

impl Game {
    /// The value of each card, from left to right. There is at least one.
    #[inline]
    pub fn cards(&self) -> &[u64] {
        &self.cards
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let count = input.number(kit::msg!("the number of cards"), 1..=MAX_CARDS)?;
        let cards = input.list(kit::msg!("a card"), count, 0..=MAX_VALUE)?;
        Ok(Self { cards })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values: Vec<String> = self.cards.iter().map(u64::to_string).collect();
        writeln!(f, "{}\n{}", values.len(), values.join(" "))
    }
}
