//! The grid of points, its parser and its printer.

use std::fmt;

use kit::{Grid, InputError, Reader};

/// A frontier across this many cells just fills its `u64`.
pub(crate) const MAX_SHORTER_SIDE: usize = 30;
pub(crate) const MAX_LONGER_SIDE: usize = 100;

/// The points where the lines of a grid cross, some of which may be blocked.
///
/// Paths run from `(0, 0)` to `(rows, cols)`. Sizes are in cells, so there is one more row of
/// points than [`Lattice::rows`] says, and one more column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lattice {
    pub(crate) blocked: Grid<bool>,
}

impl Lattice {
    /// The number of rows of cells. The rows of points are `0..=rows`.
    #[inline]
    pub fn rows(&self) -> usize {
        self.blocked.rows() - 1
    }

    /// The number of columns of cells. The columns of points are `0..=cols`.
    #[inline]
    pub fn cols(&self) -> usize {
        self.blocked.cols() - 1
    }

    /// Whether a path may use this point. That is false for any point off the grid.
    #[inline]
    pub fn is_free(&self, row: usize, col: usize) -> bool {
        self.blocked.get((row, col)) == Some(&false)
    }

    /// Whether this is the bottom-right point.
    #[inline]
    pub fn is_goal(&self, row: usize, col: usize) -> bool {
        (row, col) == (self.rows(), self.cols())
    }

    /// Whether this point and the one to its right are both free.
    #[inline]
    pub fn has_edge_right(&self, row: usize, col: usize) -> bool {
        self.is_free(row, col) && self.is_free(row, col + 1)
    }

    /// Whether this point and the one below it are both free. The goal has such an edge too: the
    /// exit, by which the path leaves the grid.
    #[inline]
    pub fn has_edge_down(&self, row: usize, col: usize) -> bool {
        self.is_free(row, col) && (self.is_free(row + 1, col) || self.is_goal(row, col))
    }

    /// The same grid, mirrored if need be so that it is no wider than it is tall. It has just as
    /// many paths, and a line across it is as short as can be.
    pub fn upright(&self) -> Lattice {
        let blocked = if self.cols() > self.rows() {
            self.blocked.transposed()
        } else {
            self.blocked.clone()
        };
        Lattice { blocked }
    }

    pub(crate) fn open(rows: usize, cols: usize) -> Self {
        let blocked = Grid::filled(rows + 1, cols + 1, false);
        Self { blocked }
    }

    /// Whether no point is blocked.
    pub(crate) fn is_open(&self) -> bool {
        !self.blocked.values().contains(&true)
    }

    /// Whether a sweep can choose at this point, because it has both an edge down and one right.
    pub(crate) fn has_choice(&self, (row, col): (usize, usize)) -> bool {
        self.has_edge_down(row, col) && self.has_edge_right(row, col)
    }

    pub(crate) fn points(&self) -> usize {
        self.blocked.values().len()
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let rows = input.number(kit::msg!("n, or the number of rows"), 0..=MAX_LONGER_SIDE)?;
        let cols = if input.number_follows() {
            input.number(kit::msg!("the number of columns"), 0..=MAX_LONGER_SIDE)?
        } else {
            rows
        };
        if rows.min(cols) > MAX_SHORTER_SIDE {
            let limit = kit::tr!(
                "a grid whose shorter side is at most {MAX_SHORTER_SIDE} cells",
                MAX_SHORTER_SIDE
            );
            return Err(input.refuse(&limit));
        }
        if input.at_end()? {
            return Ok(Self::open(rows, cols));
        }
        let blocked = input.map(rows + 1, cols + 1, "#")?;
        Ok(Self { blocked })
    }
}

/// The input text. It has a map only if a point is blocked, or if `{:#}` asks for one.
impl fmt::Display for Lattice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rows() == self.cols() {
            writeln!(f, "{}", self.rows())?;
        } else {
            writeln!(f, "{} {}", self.rows(), self.cols())?;
        }
        if f.alternate() || !self.is_open() {
            for row in 0..=self.rows() {
                let mark = |col| if self.is_free(row, col) { '.' } else { '#' };
                writeln!(f, "{}", (0..=self.cols()).map(mark).collect::<String>())?;
            }
        }
        Ok(())
    }
}
