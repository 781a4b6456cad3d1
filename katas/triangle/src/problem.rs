//! The triangle, its parser and its printer.

use std::fmt;

use kit::{InputError, Reader};

pub(crate) const MAX_ROWS: usize = 2_000;
pub(crate) const MAX_VALUE: u64 = 1_000_000_000;

/// Rows of numbers, each one longer than the row above: row `r` has the columns `0..=r`.
///
/// Below `(row, col)` lie `(row + 1, col)` and `(row + 1, col + 1)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Triangle {
    pub(crate) values: Vec<Vec<u64>>,
}

impl Triangle {
    /// The number of rows. It is at least 1.
    #[inline]
    pub fn rows(&self) -> usize {
        self.values.len()
    }

    /// The number in this cell.
    ///
    /// # Panics
    ///
    /// Unless `col <= row` and `row < self.rows()`.
    #[track_caller]
    #[inline]
    pub fn value(&self, row: usize, col: usize) -> u64 {
        match self.values.get(row).and_then(|values| values.get(col)) {
            Some(&value) => value,
            None => outside(row, col, self.rows()),
        }
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let rows = input.number(kit::msg!("the number of rows"), 1..=MAX_ROWS)?;
        let mut values = Vec::new();
        for row in 0..rows {
            let mut has_number = false;
            let numbers = input.row(row, rows, row + 1, |input, _| {
                let value = input.number(kit::msg!("a value"), 0..=MAX_VALUE)?;
                has_number = true;
                Ok(value)
            });
            // A top row that is too long is how Project Euler's triangles look: they have no size.
            values.push(numbers.map_err(|error| {
                if row == 0 && has_number {
                    error.help(kit::tr!(
                        "the number of rows comes first, above the top of the triangle"
                    ))
                } else {
                    error
                }
            })?);
        }
        Ok(Self { values })
    }
}

#[cold]
#[track_caller]
fn outside(row: usize, col: usize, rows: usize) -> ! {
    let last = rows - 1;
    panic!("index out of bounds: ({row}, {col}) is not in the triangle, where col <= row <= {last}")
}

impl fmt::Display for Triangle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.rows())?;
        for row in &self.values {
            let numbers: Vec<String> = row.iter().map(u64::to_string).collect();
            writeln!(f, "{}", numbers.join(" "))?;
        }
        Ok(())
    }
}
