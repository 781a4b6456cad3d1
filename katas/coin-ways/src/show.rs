//! The first few handfuls, for the terminal.

use kit::tr;

use crate::Bill;

const MOST_HANDFULS: usize = 10;

/// One handful on each line, such as `2 × 2 + 1 × 5`, where each term is a count and a coin.
pub(crate) fn first_handfuls(bill: &Bill) -> String {
    let mut search = Search {
        coins: &bill.coins,
        kinds_needed: kinds_needed(bill),
        lines: Vec::new(),
    };
    search.list(bill.coins.len(), bill.amount, &[]);
    if let Some(one_too_many) = search.lines.get_mut(MOST_HANDFULS) {
        *one_too_many = tr!("and more").to_owned();
    }
    match bill.amount {
        0 => tr!("The one handful is empty.").to_owned(),
        amount if search.lines.is_empty() => tr!("No coins add up to {amount}.", amount),
        _ => search.lines.join("\n"),
    }
}

/// For each amount, how many of the first kinds it takes to pay it, or `usize::MAX`.
///
/// A table of counts could not tell, since a count may have a remainder of 0.
fn kinds_needed(bill: &Bill) -> Vec<usize> {
    let mut needed = vec![usize::MAX; bill.amount + 1];
    needed[0] = 0;
    for (kinds, &coin) in (1..).zip(&bill.coins) {
        for amount in coin..=bill.amount {
            needed[amount] = needed[amount].min(needed[amount - coin].max(kinds));
        }
    }
    needed
}

struct Search<'a> {
    coins: &'a [usize],
    kinds_needed: Vec<usize>,
    lines: Vec<String>,
}

impl Search<'_> {
    /// Adds the handfuls that end with the `terms`, and stops at one more than is shown.
    fn list(&mut self, kinds: usize, amount: usize, terms: &[String]) {
        if amount == 0 {
            return self.lines.push(terms.join(" + "));
        }
        let coin = self.coins[kinds - 1];
        for count in 0..=amount / coin {
            let rest = amount - count * coin;
            if self.kinds_needed[rest] < kinds && self.lines.len() <= MOST_HANDFULS {
                let term = (count > 0).then(|| format!("{count} × {coin}"));
                self.list(kinds - 1, rest, &[term.as_slice(), terms].concat());
            }
        }
    }
}
