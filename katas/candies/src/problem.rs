//! The party, its parser and its printer.

use std::fmt;

use kit::{InputError, Reader};

/// Counts are given as their remainder after division by this.
pub const MODULUS: u64 = 1_000_000_007;

pub(crate) const MAX_CHILDREN: usize = 1_000;
pub(crate) const MAX_CANDIES: usize = 1_000_000;

/// Some candies, all alike, and the children who share them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    pub(crate) candies: usize,
    pub(crate) caps: Vec<usize>,
}

impl Party {
    /// How many candies must be handed out. It may be 0.
    #[inline]
    pub fn candies(&self) -> usize {
        self.candies
    }

    /// The most that each child may get. A cap may be 0, or more than there are candies.
    #[inline]
    pub fn caps(&self) -> &[usize] {
        &self.caps
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let children = input.number(kit::msg!("the number of children"), 1..=MAX_CHILDREN)?;
        let candies = input.number(kit::msg!("the number of candies"), 0..=MAX_CANDIES)?;
        let caps = input.list(kit::msg!("a child's cap"), children, 0..=MAX_CANDIES)?;
        Ok(Self { candies, caps })
    }
}

impl fmt::Display for Party {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let caps: Vec<String> = self.caps.iter().map(usize::to_string).collect();
        writeln!(f, "{} {}\n{}", caps.len(), self.candies, caps.join(" "))
    }
}
