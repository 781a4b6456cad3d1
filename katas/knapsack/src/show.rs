//! Items, listed for the terminal.

use kit::tr;
use unicode_width::UnicodeWidthStr;

use crate::Knapsack;

/// What some items come to together.
pub(crate) struct Totals {
    pub(crate) weight: u64,
    pub(crate) value: u64,
}

pub(crate) fn totals(knapsack: &Knapsack, set: &[usize]) -> Totals {
    let items = || set.iter().map(|&index| knapsack.items[index]);
    Totals {
        weight: items().map(|item| item.weight as u64).sum(),
        value: items().map(|item| item.value).sum(),
    }
}

/// The capacity, and every item.
pub(crate) fn on_offer(knapsack: &Knapsack) -> String {
    let all: Vec<usize> = (0..knapsack.items.len()).collect();
    tr!(
        "capacity {capacity}\n{items}",
        capacity = knapsack.capacity,
        items = table(knapsack, &all, None)
    )
}

/// The items of `set`, and their totals.
pub(crate) fn packed(knapsack: &Knapsack, set: &[usize]) -> String {
    if set.is_empty() {
        return tr!("No item is taken.\n").to_owned();
    }
    let Totals { weight, value } = totals(knapsack, set);
    let total = [
        tr!("total").to_owned(),
        tr!(
            "{weight} of {capacity}",
            weight,
            capacity = knapsack.capacity
        ),
        value.to_string(),
    ];
    table(knapsack, set, Some(total))
}

fn table(knapsack: &Knapsack, set: &[usize], last_line: Option<[String; 3]>) -> String {
    let mut lines = vec![[tr!("item"), tr!("weight"), tr!("value")].map(str::to_owned)];
    for &index in set {
        let item = knapsack.items[index];
        lines.push([
            index.to_string(),
            item.weight.to_string(),
            item.value.to_string(),
        ]);
    }
    lines.extend(last_line);
    let widest = |col: usize| {
        lines
            .iter()
            .map(|line| line[col].width())
            .max()
            .unwrap_or(0)
    };
    let widths = [0, 1, 2].map(widest);
    let text = |line: &[String; 3]| {
        let padded = |col: usize| " ".repeat(widths[col] - line[col].width()) + &line[col];
        [0, 1, 2].map(padded).join("  ") + "\n"
    };
    lines.iter().map(text).collect()
}
