//! The coins of a best payment, for the terminal.

use std::collections::BTreeMap;

use kit::tr;

use crate::{table, Payment};

/// The coins of a best payment, as the walk back through the table finds them.
pub(crate) fn coins(payment: &Payment) -> Vec<usize> {
    let fewest = table::fill(payment);
    let next_coin = |left: usize| {
        let after = fewest[left]?.checked_sub(1)?;
        let is_best = |&&coin: &&usize| coin <= left && fewest[left - coin] == Some(after);
        payment.coins.iter().find(is_best)
    };
    let (mut coins, mut left) = (Vec::new(), payment.amount);
    while let Some(&coin) = next_coin(left) {
        coins.push(coin);
        left -= coin;
    }
    coins
}

/// Such as `2 × 3 + 1 × 4 = 10`, where each term is a count and a coin.
pub(crate) fn handful(payment: &Payment) -> String {
    let mut counts = BTreeMap::new();
    for coin in coins(payment) {
        *counts.entry(coin).or_insert(0) += 1;
    }
    let terms: Vec<String> = counts
        .iter()
        .map(|(coin, count)| format!("{count} × {coin}"))
        .collect();
    match payment.amount {
        0 => tr!("There is nothing to pay.").to_owned(),
        amount if terms.is_empty() => tr!("No coins add up to {amount}.", amount),
        amount => format!("{} = {amount}", terms.join(" + ")),
    }
}
