//! The knapsack and its items, their parser and their printer.

use std::fmt;

use kit::{InputError, Reader};

pub(crate) const MAX_ITEMS: usize = 10_000;
pub(crate) const MAX_WEIGHT: usize = 1_000_000_000;
pub(crate) const MAX_VALUE: u64 = 1_000_000_000;
/// The limit on items × min(capacity, total value), which is the work of the best stage.
pub(crate) const MAX_WORK: u64 = 1_000_000_000;

/// Something that is taken whole, or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    /// How much of the capacity it uses up. It may be more than there is.
    pub weight: usize,
    /// What it is worth.
    pub value: u64,
}

/// A limit on the total weight, and the items to choose from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knapsack {
    pub(crate) capacity: usize,
    pub(crate) items: Vec<Item>,
}

impl Knapsack {
    /// The most that the chosen items may weigh together.
    #[inline]
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// The items, in the order of the input. There is at least one.
    #[inline]
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let count = input.number(kit::msg!("the number of items"), 1..=MAX_ITEMS)?;
        let capacity = input.number(kit::msg!("the capacity"), 0..=MAX_WEIGHT)?;
        let widest_row = MAX_WORK / count as u64;
        let (mut items, mut total_value) = (Vec::new(), 0);
        for index in 0..count {
            let numbers = input.row(index, count, 2, |input, col| {
                if col == 0 {
                    return input.number(kit::msg!("a weight"), 0..=MAX_WEIGHT as u64);
                }
                let value = input.number(kit::msg!("an item's value"), 0..=MAX_VALUE)?;
                total_value += value;
                if total_value.min(capacity as u64) <= widest_row {
                    Ok(value)
                } else {
                    Err(past_the_limit(input, count, widest_row))
                }
            })?;
            let (weight, value) = (numbers[0] as usize, numbers[1]);
            items.push(Item { weight, value });
        }
        Ok(Self { capacity, items })
    }
}

fn past_the_limit(input: &Reader, count: usize, widest_row: u64) -> InputError {
    let expected = kit::tr!(
        "a value that keeps the total within {widest_row}",
        widest_row
    );
    input.refuse(&expected).help(kit::tr!(
        "the limit is items × min(capacity, total value) ≤ {MAX_WORK}. With {count} items, the \
         capacity or the total value must be at most {widest_row}",
        MAX_WORK,
        count,
        widest_row
    ))
}

impl fmt::Display for Knapsack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.items.len(), self.capacity)?;
        for item in &self.items {
            writeln!(f, "{} {}", item.weight, item.value)?;
        }
        Ok(())
    }
}
