//! The maze, its parser and its printer.

use std::fmt;

use kit::{Grid, InputError, Reader};

pub(crate) const MAX_SIDE: usize = 4_000;

/// Counts are given as their remainder after division by this prime, 10⁹ + 7.
pub const MODULUS: u64 = 1_000_000_007;

/// A rectangle of free cells and walls. Any cell may be a wall, the two corners too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) walls: Grid<bool>,
}

impl Maze {
    /// The number of rows. It is at least 1.
    #[inline]
    pub fn rows(&self) -> usize {
        self.walls.rows()
    }

    /// The number of columns. It is at least 1.
    #[inline]
    pub fn cols(&self) -> usize {
        self.walls.cols()
    }

    /// Whether no path may use this cell.
    ///
    /// # Panics
    ///
    /// If the cell is outside the maze.
    #[track_caller]
    #[inline]
    pub fn is_wall(&self, row: usize, col: usize) -> bool {
        self.walls[(row, col)]
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let rows = input.number(kit::msg!("the number of rows"), 1..=MAX_SIDE)?;
        let cols = if input.number_follows() {
            input.number(kit::msg!("the number of columns"), 1..=MAX_SIDE)?
        } else {
            rows
        };
        let walls = input.map(rows, cols, "*#")?;
        Ok(Self { walls })
    }

    /// A square is written as CSES writes it, and any other rectangle as AtCoder does.
    pub(crate) fn wall_symbol(&self) -> char {
        if self.rows() == self.cols() {
            '*'
        } else {
            '#'
        }
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.rows(), self.cols()) {
            (rows, cols) if rows == cols => writeln!(f, "{rows}")?,
            (rows, cols) => writeln!(f, "{rows} {cols}")?,
        }
        let symbol = |&is_wall: &bool| if is_wall { self.wall_symbol() } else { '.' };
        for row in 0..self.rows() {
            let line: String = self.walls.row(row).iter().map(symbol).collect();
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}
