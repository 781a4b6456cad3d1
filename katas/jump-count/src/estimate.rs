//! What each stage expects to spend on a board.

use kit::{Amount, Estimate, Grid};

use crate::{tuned, Board};

/// A `BigUint` without its digits. `size_of` would give a browser another estimate.
const EMPTY_COUNT_BYTES: usize = 24;

/// A call makes 1 call plus those of its two jumps, so the calls can be counted with a table too.
pub(crate) fn naive(board: &Board) -> Estimate {
    let one = Amount::from(1.0);
    let mut calls = Grid::filled(board.size(), board.size(), one);
    for (row, col) in board.jumps.cells().rev() {
        let jump = board.jump(row, col);
        if jump > 0 && !board.is_goal(row, col) {
            let from = |cell| calls.get(cell).copied().unwrap_or(one);
            calls[(row, col)] = one + from((row, col + jump)) + from((row + jump, col));
        }
    }
    Estimate::exactly(calls[(0, 0)], "calls", 2.0).with_depth(2 * board.size())
}

pub(crate) fn memo(board: &Board) -> Estimate {
    Estimate::memo(board.size().pow(2), 12.0, 2 * board.size())
}

pub(crate) fn table(board: &Board) -> Estimate {
    Estimate::table(board.size().pow(2), 3.0)
}

pub(crate) fn tuned(board: &Board) -> Estimate {
    let size = board.size();
    // A path is fewer than 2n choices between two jumps, so a count has at most 2n bits.
    let count_bytes = 2 * size / 8 + EMPTY_COUNT_BYTES;
    Estimate::exactly(size * size, "cells", 20.0 + count_bytes as f64 / 5.0)
        .with_bytes(tuned::rows_to_keep(board) * size * count_bytes)
}
