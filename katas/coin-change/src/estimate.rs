//! What each stage expects to spend on a payment.

use kit::{Amount, Estimate};

use crate::Payment;

/// Up to this many additions, the calls of `naive` are counted exactly.
const QUICK_COUNT: usize = 200_000;

pub(crate) fn naive(payment: &Payment) -> Estimate {
    let nanos = 3.0 + 0.5 * payment.coins.len() as f64;
    let calls = match payment.amount.saturating_mul(payment.coins.len()) {
        ..=QUICK_COUNT => Estimate::exactly(counted_calls(payment), "calls", nanos),
        _ => Estimate::about(grown_calls(payment), "calls", nanos),
    };
    calls.with_depth(depth(payment))
}

pub(crate) fn memo(payment: &Payment) -> Estimate {
    let (states, nanos) = (payment.amount + 1, 10.0 + 4.0 * payment.coins.len() as f64);
    let estimate = Estimate::about(states, "states", nanos).with_bytes(16 * states);
    estimate.with_depth(depth(payment))
}

pub(crate) fn table(payment: &Payment) -> Estimate {
    let (cells, nanos) = (payment.amount + 1, 3.0 + 2.0 * payment.coins.len() as f64);
    Estimate::exactly(cells, "cells", nanos).with_bytes(16 * cells)
}

fn depth(payment: &Payment) -> usize {
    payment
        .coins
        .iter()
        .map(|coin| payment.amount / coin + 1)
        .max()
        .unwrap_or(1)
}

fn counted_calls(payment: &Payment) -> Amount {
    let mut calls = Vec::with_capacity(payment.amount + 1);
    for amount in 0..=payment.amount {
        let rests = payment
            .coins
            .iter()
            .filter_map(|&coin| amount.checked_sub(coin));
        let below: Amount = rests.map(|rest| calls[rest]).sum();
        calls.push(below + Amount::from(1.0));
    }
    calls[payment.amount]
}

/// The calls grow tenfold for every 1/r of amount, where the sum of 10^(−r × coin) is 1.
fn grown_calls(payment: &Payment) -> Amount {
    let fitting = || payment.coins.iter().filter(|&&coin| coin <= payment.amount);
    let (mut low, mut high) = (0.0, 4.0);
    for _ in 0..50 {
        let rate: f64 = (low + high) / 2.0;
        match fitting()
            .map(|&coin| 10_f64.powf(-rate * coin as f64))
            .sum::<f64>()
            > 1.0
        {
            true => low = rate,
            false => high = rate,
        }
    }
    Amount::from_log10(low * payment.amount as f64) + Amount::from(depth(payment))
}
