//! What each stage expects to spend on a party.

use kit::{msg, Amount, Estimate};

use crate::Party;

/// Up to this many additions, the calls of `naive` are counted exactly.
const QUICK_COUNT: f64 = 200_000.0;
const NANOS_PER_CALL: f64 = 4.0;

pub(crate) fn naive(party: &Party) -> Estimate {
    let calls = if additions(party) <= QUICK_COUNT {
        Estimate::exactly(counted_calls(party), "calls", NANOS_PER_CALL)
    } else {
        Estimate::about(most_calls(party), "calls", NANOS_PER_CALL)
    };
    calls.with_depth(party.caps.len())
}

pub(crate) fn memo(party: &Party) -> Estimate {
    let nanos = 10.0 + 3.0 * additions(party) / states(party);
    Estimate::memo(states(party), nanos, party.caps.len())
}

pub(crate) fn table(party: &Party) -> Estimate {
    let nanos = 0.6 + 5.0 * states(party) / additions(party);
    Estimate::exactly(additions(party), msg!("additions"), nanos).with_bytes(8.0 * states(party))
}

pub(crate) fn tuned(party: &Party) -> Estimate {
    Estimate::exactly(states(party), "cells", 5.0).with_bytes(16 * (party.candies + 2))
}

fn states(party: &Party) -> f64 {
    (party.caps.len() + 1) as f64 * (party.candies + 1) as f64
}

/// The widths of all the table's windows. The first few of each row are cut short by its start.
fn additions(party: &Party) -> f64 {
    let in_row = |&cap: &usize| {
        let cap = cap.min(party.candies) as f64;
        (cap + 1.0) * (party.candies as f64 + 1.0 - cap / 2.0)
    };
    party.caps.iter().map(in_row).sum()
}

fn counted_calls(party: &Party) -> Amount {
    let one = Amount::from(1.0);
    let mut calls = vec![one; party.candies + 1];
    for &cap in &party.caps {
        for last in (0..calls.len()).rev() {
            let window = &calls[last.saturating_sub(cap)..=last];
            calls[last] = one + window.iter().copied().sum();
        }
    }
    calls[party.candies]
}

/// A call is a choice of shares for the last few children. It keeps to their caps, and also to the
/// number of candies, and either rule alone gives a bound.
fn most_calls(party: &Party) -> Amount {
    let mut within_caps = Amount::from(1.0);
    let mut calls = within_caps;
    for (served, &cap) in (1..).zip(party.caps.iter().rev()) {
        within_caps = within_caps * (cap.min(party.candies) + 1);
        calls = calls + within_caps.min(Amount::binomial(party.candies + served, served));
    }
    calls
}
