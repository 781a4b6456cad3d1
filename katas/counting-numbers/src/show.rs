//! Numbers, drawn digit by digit for the terminal.

use kit::tr;

use crate::{digits_of, table, Bounds};

/// One bound above the other, with their places lined up.
pub(crate) fn bounds(bounds: &Bounds) -> String {
    let (low, high) = (
        spaced(&digits_of(bounds.low)),
        spaced(&digits_of(bounds.high)),
    );
    let low = format!("{low:>0$}", high.len());
    tr!("from {low}\nto   {high}\n", low, high)
}

/// The good numbers up to each bound, and the subtraction that gives the answer.
pub(crate) fn groups(bounds: &Bounds) -> String {
    let mut text: String = bounds.runs().map(groups_up_to).collect();
    if let Some(before) = bounds.low.checked_sub(1) {
        let (all, too_low) = (table::up_to(bounds.high), table::up_to(before));
        text += &format!("{all} − {too_low} = {}\n", all - too_low);
    }
    text
}

/// Groups the numbers by the first place at which they are below the bound. Last comes the bound.
fn groups_up_to(bound: u64) -> String {
    let digits = digits_of(bound);
    let mut text = tr!(
        "Up to {bound}: {count}\n",
        bound,
        count = table::up_to(bound)
    );
    let mut add = |pattern: String, low, high| {
        let width = 2 * digits.len() + 1;
        text += &format!(
            "  {pattern:width$}  {}\n",
            table::solve(&Bounds { low, high })
        );
    };
    let mut low = 0;
    for (place, &digit) in digits.iter().enumerate().filter(|&(_, &digit)| digit > 0) {
        let after = digits.len() - place - 1;
        let size = digit as u64 * 10_u64.pow(after as u32);
        let smaller = if digit == 1 {
            "0".to_owned()
        } else {
            format!("0-{}", digit - 1)
        };
        let pattern = format!(
            "{} {smaller}{}",
            spaced(&digits[..place]),
            " ?".repeat(after)
        );
        add(pattern.trim_start().to_owned(), low, low + size - 1);
        low += size;
    }
    add(spaced(&digits), bound, bound);
    text
}

fn spaced(digits: &[usize]) -> String {
    Vec::from_iter(digits.iter().map(usize::to_string)).join(" ")
}
