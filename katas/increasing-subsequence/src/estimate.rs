//! What each stage expects to spend.

use std::cmp::Reverse;
use std::iter::successors;

use kit::{msg, Amount, Estimate};

use crate::Sequence;

pub(crate) fn naive(Sequence { values }: &Sequence) -> Estimate {
    Estimate::exactly(naive_calls(values), "calls", 2.5).with_depth(values.len())
}

pub(crate) fn memo(Sequence { values }: &Sequence) -> Estimate {
    let states = pairs(values.len() + 2);
    Estimate::exactly(states, "states", 60.0)
        .with_bytes(16 * states)
        .with_depth(values.len())
}

pub(crate) fn table(Sequence { values }: &Sequence) -> Estimate {
    Estimate::exactly(pairs(values.len()), msg!("comparisons"), 2.0).with_bytes(8 * values.len())
}

pub(crate) fn tuned(Sequence { values }: &Sequence) -> Estimate {
    let halvings = values.len().ilog2() as usize + 1;
    Estimate::about(values.len() * halvings, msg!("comparisons"), 1.5).with_bytes(8 * values.len())
}

fn pairs(among: usize) -> u64 {
    among as u64 * (among as u64 - 1) / 2
}

/// Each increasing subsequence, the empty one too, makes a call at every position after its end.
///
/// They are counted from the lowest end to the highest, with a Fenwick tree of sums by position.
fn naive_calls(values: &[u32]) -> Amount {
    let n = values.len();
    let mut positions: Vec<usize> = (0..n).collect();
    positions.sort_unstable_by_key(|&at| (values[at], Reverse(at)));
    let lowest_bit = |node: usize| node & node.wrapping_neg();

    let mut sums = vec![Amount::default(); n + 1];
    let mut calls = Amount::from(n + 1);
    for at in positions {
        let before = successors(Some(at), |&node| {
            (node > 0).then(|| node - lowest_bit(node))
        });
        let ending_here = Amount::from(1.0) + before.map(|node| sums[node]).sum();
        let covering = successors(Some(at + 1), |&node| Some(node + lowest_bit(node)));
        for node in covering.take_while(|&node| node <= n) {
            sums[node] = sums[node] + ending_here;
        }
        calls = calls + ending_here * (n - at);
    }
    calls
}
