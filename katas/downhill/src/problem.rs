//! The terrain, its parser and its printer.

use std::fmt;

use kit::{Grid, InputError, Reader};

pub(crate) const MAX_SIDE: usize = 2_000;
pub(crate) const MAX_HEIGHT: u32 = 1_000_000_000;

/// A rectangle of heights. Paths begin at `(0, 0)`, and the goal is the opposite corner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub(crate) heights: Grid<u32>,
}

impl Terrain {
    /// How many rows of cells there are: one or more.
    #[inline]
    pub fn rows(&self) -> usize {
        self.heights.rows()
    }

    /// How many columns of cells there are: one or more.
    #[inline]
    pub fn cols(&self) -> usize {
        self.heights.cols()
    }

    /// The height of a cell.
    ///
    /// # Panics
    ///
    /// If the cell is outside the terrain.
    #[inline]
    #[track_caller]
    pub fn height(&self, row: usize, col: usize) -> u32 {
        self.heights[(row, col)]
    }

    /// Whether this is the bottom-right cell.
    #[inline]
    pub fn is_goal(&self, row: usize, col: usize) -> bool {
        (row, col) == (self.rows() - 1, self.cols() - 1)
    }

    /// The cells to the right, below, to the left and above, as far as they exist, at any height.
    ///
    /// # Constraints
    ///
    /// The cell is inside the terrain.
    #[inline]
    pub fn neighbours(&self, row: usize, col: usize) -> impl Iterator<Item = (usize, usize)> {
        let (rows, cols) = (self.rows(), self.cols());
        // A step off the top or the left wraps round to a huge number, and so is outside too.
        let step = move |direction| match direction {
            0 => (row, col + 1),
            1 => (row + 1, col),
            2 => (row, col.wrapping_sub(1)),
            _ => (row.wrapping_sub(1), col),
        };
        (0..4_u8)
            .map(step)
            .filter(move |&(row, col)| row < rows && col < cols)
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let rows = input.number(kit::msg!("the number of rows"), 1..=MAX_SIDE)?;
        let cols = input.number(kit::msg!("the number of columns"), 1..=MAX_SIDE)?;
        let heights = input.matrix(rows, cols, |input, _| {
            input.number(kit::msg!("a height"), 0..=MAX_HEIGHT)
        })?;
        Ok(Self { heights })
    }
}

impl fmt::Display for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}\n{}", self.rows(), self.cols(), self.heights)
    }
}
