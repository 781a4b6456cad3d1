//! The roads between the cities, their parser and their printer.

use std::fmt;

use kit::{Grid, InputError, Reader};

pub(crate) const MAX_CITIES: usize = 22;
pub(crate) const MAX_COST: u64 = 1_000_000_000;

/// One-way roads between cities. The way back may cost something else, or not exist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roads {
    /// At `(from, to)`. It is 0 where there is no road, and so all along the diagonal.
    pub(crate) costs: Grid<u64>,
}

impl Roads {
    /// The number of cities, from 2 to 22. They are counted from 0.
    #[inline]
    pub fn cities(&self) -> usize {
        self.costs.rows()
    }

    /// The cost of the road, or `None` if there is none. No road leads from a city to itself.
    ///
    /// # Panics
    ///
    /// If there is no such city.
    #[track_caller]
    #[inline]
    pub fn cost(&self, from: usize, to: usize) -> Option<u64> {
        Some(self.costs[(from, to)]).filter(|&cost| cost > 0)
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let cities = input.number(kit::msg!("the number of cities"), 2..=MAX_CITIES)?;
        let costs = input.matrix(cities, cities, |input, (from, to)| {
            let cost = input.number(kit::msg!("a road's cost"), 0..=MAX_COST)?;
            // Some collections put a large number on the diagonal. No tour could use it.
            Ok(if from == to { 0 } else { cost })
        })?;
        Ok(Self { costs })
    }
}

impl fmt::Display for Roads {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.cities(), self.costs)
    }
}
