//! The floor, its parser and its printer.

use std::fmt;

use kit::{InputError, Reader};

pub(crate) const MAX_ROWS: usize = 16;
pub(crate) const MAX_COLS: usize = 10_000;

/// Counts are given as their remainder after division by this prime, 10⁹ + 7.
pub const MODULUS: u64 = 1_000_000_007;

/// A rectangle of cells, to be covered with dominoes. It has few rows, and may have many columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Floor {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Floor {
    /// The number of rows, from 1 to 16.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns. It is at least 1.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The number of cells: rows × columns.
    #[inline]
    pub fn cells(&self) -> usize {
        self.rows * self.cols
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let rows = input.number(
            kit::msg!("the number of rows (the short side)"),
            1..=MAX_ROWS,
        )?;
        let cols = input.number(kit::msg!("the number of columns"), 1..=MAX_COLS)?;
        Ok(Self { rows, cols })
    }
}

impl fmt::Display for Floor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.rows, self.cols)
    }
}
