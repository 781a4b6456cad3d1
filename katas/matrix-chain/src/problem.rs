//! The chain of matrices, its parser and its printer.

use std::fmt;

use kit::{InputError, Reader};

pub(crate) const MAX_MATRICES: usize = 2_000;
/// With these two limits, even the worst order costs less than 2⁶¹.
pub(crate) const MAX_SIDE: u64 = 100_000;

/// The shapes of some matrices, each with as many rows as the one before it has columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// Matrix `i` has `sides[i]` rows and `sides[i + 1]` columns.
    pub(crate) sides: Vec<u64>,
}

impl Chain {
    /// The number of matrices. It is at least 1.
    #[inline]
    pub fn count(&self) -> usize {
        self.sides.len() - 1
    }

    /// The number of rows of a matrix. Matrices are counted from 0.
    ///
    /// # Panics
    ///
    /// If there is no such matrix.
    #[track_caller]
    #[inline]
    pub fn rows(&self, matrix: usize) -> u64 {
        self.sides[..self.count()][matrix]
    }

    /// The number of columns of a matrix.
    ///
    /// # Panics
    ///
    /// If there is no such matrix.
    #[track_caller]
    #[inline]
    pub fn cols(&self, matrix: usize) -> u64 {
        self.sides[1..][matrix]
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let count = input.number(kit::msg!("the number of matrices"), 1..=MAX_MATRICES)?;
        let mut sides = Vec::new();
        for matrix in 0..count {
            input.row(matrix, count, 2, |input, col| {
                let what = [
                    kit::msg!("a number of rows"),
                    kit::msg!("a number of columns"),
                ][col];
                let side = input.number(what, 1..=MAX_SIDE)?;
                match sides.last() {
                    Some(&before) if col == 0 && side != before => {
                        return Err(mismatch(input, before))
                    }
                    Some(_) if col == 0 => {}
                    _ => sides.push(side),
                }
                Ok(())
            })?;
        }
        Ok(Self { sides })
    }
}

fn mismatch(input: &Reader, cols_before: u64) -> InputError {
    let expected = kit::tr!(
        "as many rows as the matrix before has columns ({cols_before})",
        cols_before
    );
    input.refuse(&expected).help(kit::tr!(
        "these two cannot be multiplied. Each line is `rows cols`, in the product's order"
    ))
}

impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.count())?;
        self.sides
            .windows(2)
            .try_for_each(|shape| writeln!(f, "{} {}", shape[0], shape[1]))
    }
}
