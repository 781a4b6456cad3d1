//! What each stage expects to spend on a board.

use kit::{Amount, Estimate, Grid};

use crate::{table, Board};

/// A call makes 1 call, plus those of its jump right, plus those of its jump down if that fails.
pub(crate) fn naive(board: &Board) -> Estimate {
    let (size, one) = (board.size(), Amount::from(1.0));
    let can_finish = table::fill(board);
    let mut calls = Grid::filled(size, size, one);
    for (row, col) in board.jumps.cells().rev() {
        let jump = board.jump(row, col);
        if jump == 0 || board.is_goal(row, col) {
            continue;
        }
        let from = |cell| calls.get(cell).copied().unwrap_or(one);
        let going_right = one + from((row, col + jump));
        calls[(row, col)] = match can_finish[row].get(col + jump) {
            Some(true) => going_right,
            _ => going_right + from((row + jump, col)),
        };
    }
    Estimate::exactly(calls[(0, 0)], "calls", 2.0).with_depth(2 * size)
}

pub(crate) fn memo(board: &Board) -> Estimate {
    let cells = board.size().pow(2);
    Estimate::about(cells, "states", 8.0)
        .with_bytes(cells)
        .with_depth(2 * board.size())
}

pub(crate) fn table(board: &Board) -> Estimate {
    let cells = board.size().pow(2);
    Estimate::exactly(cells, "cells", 2.0).with_bytes(cells)
}
