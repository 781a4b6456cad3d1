//! Grading `recover`: any set passes that fits and has the largest value.

use kit::{tr, Step};

use crate::packing::best_set;
use crate::show::{packed, totals};
use crate::{Knapsack, KnapsackKata, Recover};

/// Longer lists than this would bury the sentence that matters.
const MOST_ITEMS_LISTED: usize = 12;

impl Step for Recover {
    type Kata = KnapsackKata;
    type Function = fn(&Knapsack) -> Vec<usize>;

    fn verify(knapsack: &Knapsack, attempt: Self::Function) -> Result<(), String> {
        let taken = attempt(knapsack);
        names_each_item_once(knapsack, &taken)?;
        let list = |title: &str, set: &[usize]| {
            if set.len() <= MOST_ITEMS_LISTED {
                format!("\n\n{title}:\n{}", packed(knapsack, set).trim_end())
            } else {
                String::new()
            }
        };

        let (yours, capacity) = (totals(knapsack, &taken), knapsack.capacity());
        if yours.weight > capacity as u64 {
            let fault = tr!(
                "Your items do not fit: they weigh {weight}, and the capacity is {capacity}.",
                weight = yours.weight,
                capacity
            );
            return Err(fault + &list(tr!("Yours"), &taken));
        }
        let better = best_set(knapsack);
        let best = totals(knapsack, &better);
        if yours.value < best.value {
            let fault = tr!(
                "Your items fit and are worth {yours}, but a best set is worth {best}.",
                yours = yours.value,
                best = best.value
            );
            return Err(fault + &list(tr!("Yours"), &taken) + &list(tr!("A best set"), &better));
        }
        Ok(())
    }
}

fn names_each_item_once(knapsack: &Knapsack, taken: &[usize]) -> Result<(), String> {
    let mut is_taken = vec![false; knapsack.items().len()];
    let last = is_taken.len() - 1;
    for &index in taken {
        match is_taken.get_mut(index) {
            None => {
                return Err(tr!(
                    "You take item {index}, but the last one is item {last}.\n\
                     Return indices into `knapsack.items()`, which count from 0.",
                    index,
                    last
                ))
            }
            Some(true) => {
                return Err(tr!(
                    "You take item {index} twice, and there is only one of it.",
                    index
                ))
            }
            Some(slot) => *slot = true,
        }
    }
    Ok(())
}
