//! # Reading a road the wrong way round
//!
//! - Stage: naive
//! - Caught by: test, judge
//! - Verdict: wrong
//!
//! The price from one city to another need not be the price back. This program mixes the two: it
//! reads some roads as `cost[from][to]`, and others, such as the road home, as `cost[to][from]`.

use travelling_salesman::Roads;

/// The cost of the cheapest tour.
pub fn solve(roads: &Roads) -> Option<u64> {
    let home = roads.cities() - 1;
    finish(roads, home, (1 << home) - 1)
}

fn finish(roads: &Roads, at: usize, left: u32) -> Option<u64> {
    let home = roads.cities() - 1;
    if left == 0 {
        return roads.cost(home, at);
    }
    (0..home)
        .filter(|next| left & (1 << next) != 0)
        .filter_map(|next| Some(roads.cost(at, next)? + finish(roads, next, left & !(1 << next))?))
        .min()
}

grader::attach!(travelling_salesman::KATA, naive);
