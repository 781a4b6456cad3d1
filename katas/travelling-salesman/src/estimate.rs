//! What each stage expects to spend.

use kit::Estimate;

use crate::Roads;

/// The size of an `Option<u64>`, and of an `Option` of that.
const SLOT_BYTES: usize = 16;

/// An exact count if every road exists, and otherwise an upper bound.
///
/// With k cities left, a call goes on to at most k of its neighbours. The bound forgets which
/// cities those are, and takes the k that lead to the most calls.
pub(crate) fn naive(roads: &Roads) -> Estimate {
    let (cities, home) = (roads.cities(), roads.cities() - 1);
    let onward = |at| (0..home).filter(move |&next| roads.cost(at, next).is_some());
    let mut calls = vec![1.0; cities];
    for left in 1..cities {
        let from = |at| {
            let mut below: Vec<f64> = onward(at).map(|next| calls[next]).collect();
            below.sort_by(|a, b| b.total_cmp(a));
            1.0 + below.iter().take(left).sum::<f64>()
        };
        calls = (0..cities).map(from).collect();
    }
    Estimate {
        is_exact: (0..cities).all(|at| onward(at).count() + usize::from(at != home) == home),
        ..Estimate::about(calls[home], "calls", 1.2 * cities as f64)
    }
}

pub(crate) fn memo(roads: &Roads) -> Estimate {
    let others = roads.cities() - 1;
    let states = others * sets(roads) / 2 + 1;
    // The look-ups are scattered, so each costs more as the table outgrows the processor's caches.
    let nanos_per_road = 4.0 * (roads.cities() as f64 - 12.0).max(2.0);
    Estimate::about(states, "states", nanos_per_road * others as f64).with_bytes(table_bytes(roads))
}

pub(crate) fn table(roads: &Roads) -> Estimate {
    let others = roads.cities() - 1;
    let cells = others * sets(roads) / 2 + sets(roads);
    Estimate::exactly(cells, "cells", 5.0 * others as f64).with_bytes(table_bytes(roads))
}

fn sets(roads: &Roads) -> usize {
    1 << (roads.cities() - 1)
}

fn table_bytes(roads: &Roads) -> usize {
    SLOT_BYTES * roads.cities() * sets(roads)
}
