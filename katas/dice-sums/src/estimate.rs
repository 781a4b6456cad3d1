//! What each stage expects to spend on a game.

use kit::{msg, Amount, Estimate};

use crate::Game;

/// Up to this target, the calls of `naive` are counted exactly.
const QUICK_COUNT: usize = 1_000;
/// The factor by which the calls grow: the root of x⁶ = x⁵ + x⁴ + … + 1.
const GROWTH: f64 = 1.983_582_843_424_326;
const NANOS_PER_CALL: f64 = 4.0;

pub(crate) fn naive(game: &Game) -> Estimate {
    let target = game.target();
    if target > QUICK_COUNT {
        let calls = Amount::power(GROWTH, game.target as f64);
        return Estimate::about(calls, "calls", NANOS_PER_CALL).with_wide_depth(game.target);
    }
    let mut calls: Vec<Amount> = Vec::new();
    for _ in 0..=target {
        let below: Amount = calls.iter().rev().take(6).copied().sum();
        calls.push(below + Amount::from(1.0));
    }
    Estimate::exactly(calls[target], "calls", NANOS_PER_CALL).with_depth(target)
}

pub(crate) fn memo(game: &Game) -> Estimate {
    Estimate::memo(game.target + 1, 70.0, 0).with_wide_depth(game.target)
}

pub(crate) fn table(game: &Game) -> Estimate {
    Estimate::table(game.target + 1, 8.0)
}

pub(crate) fn tuned(game: &Game) -> Estimate {
    let binary_digits = u64::BITS - game.target.leading_zeros();
    Estimate::exactly(u64::from(binary_digits), msg!("squarings"), 150.0)
}
