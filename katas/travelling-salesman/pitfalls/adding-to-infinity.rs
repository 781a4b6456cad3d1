//! # Adding to infinity
//!
//! - Stage: naive
//! - Caught by: test, judge
//! - Verdict: panics
//!
//! A dead end returns the largest integer, and its caller adds a road to that. With overflow checks
//! this panics. Without them it wraps round, and the dead end becomes the cheapest route of all.
//! Test for a dead end before you add, or take an infinity that leaves room for a whole tour.
//!
//! In Rust, return an `Option`, or add with `saturating_add`.

use travelling_salesman::Roads;

/// The cost of the cheapest tour.
pub fn solve(roads: &Roads) -> Option<u64> {
    let home = roads.cities() - 1;
    Some(finish(roads, home, (1 << home) - 1)).filter(|&cost| cost < u64::MAX)
}

fn finish(roads: &Roads, at: usize, left: u32) -> u64 {
    let home = roads.cities() - 1;
    if left == 0 {
        return roads.cost(at, home).unwrap_or(u64::MAX);
    }
    let mut best = u64::MAX;
    for next in (0..home).filter(|next| left & (1 << next) != 0) {
        if let Some(road) = roads.cost(at, next) {
            best = best.min(road + finish(roads, next, left & !(1 << next)));
        }
    }
    best
}

grader::attach!(travelling_salesman::KATA, naive);
