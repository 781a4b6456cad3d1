//! The house, its parser and its printer.

use std::fmt;

use kit::{Grid, InputError, Reader};

pub(crate) const MAX_SIZE: usize = 1_000;

/// A square of free cells and walls. The pipe starts on `(0, 0)` and `(0, 1)`, which are free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    pub(crate) walls: Grid<bool>,
}

/// How the pipe lies. `orientation as usize` is 0, 1 or 2, so it can index an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Orientation {
    /// The tail is left of the head.
    Horizontal,
    /// The tail is above the head.
    Vertical,
    /// The tail is above the head and to its left.
    Diagonal,
}

impl House {
    /// The number of rows, which is also the number of columns.
    #[inline]
    pub fn size(&self) -> usize {
        self.walls.rows()
    }

    /// Whether the cell is inside the house and not a wall. You may ask about any cell.
    #[inline]
    pub fn is_free(&self, row: usize, col: usize) -> bool {
        self.walls.get((row, col)) == Some(&false)
    }

    /// Whether this is the bottom-right cell, which may well be a wall.
    #[inline]
    pub fn is_goal(&self, row: usize, col: usize) -> bool {
        row == col && row == self.size() - 1
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let size = input.number(kit::msg!("the size of the house"), 1..=MAX_SIZE)?;
        let walls = input.matrix(size, size, |input, cell| {
            let digit = match cell {
                (0, 0 | 1) => input.number(
                    kit::msg!("a free cell, since the pipe starts here"),
                    0..=0u8,
                )?,
                _ => input.number(kit::msg!("a free cell or a wall"), 0..=1u8)?,
            };
            Ok(digit == 1)
        })?;
        Ok(Self { walls })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        let digits = Grid::from_fn(size, size, |cell| u8::from(self.walls[cell]));
        write!(f, "{size}\n{digits}")
    }
}
