//! # Not going home
//!
//! - Stage: naive
//! - Caught by: test, judge
//! - Verdict: wrong
//!
//! The route ends as soon as every city has been visited. But a tour is a loop, so its cost
//! includes the road from the last city back to the first. Return the price of that road from the
//! base case.

use travelling_salesman::Roads;

/// The cost of the cheapest tour.
pub fn solve(roads: &Roads) -> Option<u64> {
    let home = roads.cities() - 1;
    finish(roads, home, (1 << home) - 1)
}

fn finish(roads: &Roads, at: usize, left: u32) -> Option<u64> {
    let home = roads.cities() - 1;
    if left == 0 {
        return Some(0);
    }
    (0..home)
        .filter(|next| left & (1 << next) != 0)
        .filter_map(|next| Some(roads.cost(at, next)? + finish(roads, next, left & !(1 << next))?))
        .min()
}

grader::attach!(travelling_salesman::KATA, naive);
