//! The board, its parser and its printer.

use std::fmt;

use kit::{Grid, InputError, Reader};

pub(crate) const MAX_SIZE: usize = 1_000;
pub(crate) const MAX_JUMP: u8 = 100;

/// A square board of jump lengths. You start on `(0, 0)`, and the goal is the opposite corner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) jumps: Grid<u8>,
}

impl Board {
    /// The number of rows, which is also the number of columns. It is at least 1.
    #[inline]
    pub fn size(&self) -> usize {
        self.jumps.rows()
    }

    /// How far you must jump from this cell. A 0 is a dead end, except on the goal.
    ///
    /// # Panics
    ///
    /// If the cell is off the board.
    #[track_caller]
    #[inline]
    pub fn jump(&self, row: usize, col: usize) -> usize {
        self.jumps[(row, col)].into()
    }

    /// Whether this is the bottom-right cell.
    #[inline]
    pub fn is_goal(&self, row: usize, col: usize) -> bool {
        (row, col) == (self.size() - 1, self.size() - 1)
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let size = input.number(kit::msg!("the size of the board"), 1..=MAX_SIZE)?;
        let jumps = input.matrix(size, size, |input, _| {
            input.number(kit::msg!("a jump"), 0..=MAX_JUMP)
        })?;
        Ok(Self { jumps })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.size(), self.jumps)
    }
}
