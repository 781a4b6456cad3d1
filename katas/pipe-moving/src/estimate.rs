//! What each stage expects to spend on a house.

use kit::{Amount, Estimate};

use crate::pipe::Pipe;
use crate::House;

/// A `BigUint` without its digits. `size_of` would give a browser another estimate.
const EMPTY_COUNT_BYTES: usize = 24;

/// A call makes 1 call plus those of its pushes, so the calls can be counted with a table too.
pub(crate) fn naive(house: &House) -> Estimate {
    let one = Amount::from(1.0);
    // Two rows take turns. A 1×1 house gets a spare column for the head to start in.
    let mut calls = vec![[[one; 3]; 2]; house.size() + 1];
    let slot = |Pipe { head, lies }| (head.1, head.0 % 2, lies as usize);
    let known = |calls: &[[[Amount; 3]; 2]], pipe| {
        let (col, row, lies) = slot(pipe);
        calls[col][row][lies]
    };
    for pipe in house.walls.cells().rev().flat_map(Pipe::all_on) {
        let after: Amount = pipe.next(house).map(|next| known(&calls, next)).sum();
        let (col, row, lies) = slot(pipe);
        calls[col][row][lies] = one + after;
    }
    Estimate::exactly(known(&calls, Pipe::START), "calls", 4.0).with_depth(2 * house.size())
}

pub(crate) fn memo(house: &House) -> Estimate {
    Estimate::memo(states(house), 15.0, 2 * house.size())
}

pub(crate) fn table(house: &House) -> Estimate {
    Estimate::exactly(states(house), "states", 4.0).with_bytes(states(house) * size_of::<u64>())
}

pub(crate) fn tuned(house: &House) -> Estimate {
    // Counts grow less than fourfold with each row and column, so they stay under 2n bits.
    let count_bytes = house.size() / 4 + EMPTY_COUNT_BYTES;
    Estimate::exactly(states(house), "states", 25.0 + count_bytes as f64 / 5.0)
        .with_bytes(6 * house.size() * count_bytes)
}

fn states(house: &House) -> usize {
    3 * house.size().pow(2)
}
