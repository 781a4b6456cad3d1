//! # The set without the city
//!
//! - Stage: memo
//! - Caught by: test, judge
//! - Verdict: wrong
//!
//! The set says where you have been, but not where you are. Two routes through the same cities can
//! end in different ones, and then their next roads have different prices. The second route is handed
//! the first one's answer. Key the cache on both the set and the city.

use std::collections::HashMap;

use travelling_salesman::Roads;

/// The cost of the cheapest tour.
pub fn solve(roads: &Roads) -> Option<u64> {
    let home = roads.cities() - 1;
    finish(roads, &mut HashMap::new(), home, (1 << home) - 1)
}

fn finish(
    roads: &Roads,
    cache: &mut HashMap<u32, Option<u64>>,
    at: usize,
    left: u32,
) -> Option<u64> {
    let home = roads.cities() - 1;
    if left == 0 {
        return roads.cost(at, home);
    }
    if let Some(&known) = cache.get(&left) {
        return known;
    }
    let cities = (0..home).filter(|next| left & (1 << next) != 0);
    let total =
        |next| Some(roads.cost(at, next)? + finish(roads, cache, next, left & !(1 << next))?);
    let best = cities.filter_map(total).min();
    cache.insert(left, best);
    best
}

grader::attach!(travelling_salesman::KATA, memo);
