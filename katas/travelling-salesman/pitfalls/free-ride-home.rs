//! # A free ride home
//!
//! - Stage: naive
//! - Caught by: test, judge
//! - Verdict: wrong
//!
//! The loop checks that each road exists, but the base case does not. In the input a missing road
//! is a 0, so a route that ends where no road leads home gets there for nothing. Such a route is no
//! tour at all, and must count as a dead end.

use travelling_salesman::Roads;

/// The cost of the cheapest tour.
pub fn solve(roads: &Roads) -> Option<u64> {
    let home = roads.cities() - 1;
    finish(roads, home, (1 << home) - 1)
}

fn finish(roads: &Roads, at: usize, left: u32) -> Option<u64> {
    let home = roads.cities() - 1;
    if left == 0 {
        return Some(roads.cost(at, home).unwrap_or(0));
    }
    (0..home)
        .filter(|next| left & (1 << next) != 0)
        .filter_map(|next| Some(roads.cost(at, next)? + finish(roads, next, left & !(1 << next))?))
        .min()
}

grader::attach!(travelling_salesman::KATA, naive);
