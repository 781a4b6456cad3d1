//! # Caching the cost so far
//!
//! - Stage: memo
//! - Caught by: test, judge
//! - Verdict: wrong
//!
//! The function carries the cost of the route up to here, and returns the total of a whole tour.
//! That total depends on the order of the earlier cities, but it is cached under the city and the
//! set alone. So the second route to get there is handed the first one's total.
//!
//! Drop the parameter: return the cost of the rest of the tour, and let the caller add its own
//! road.

use std::collections::HashMap;

use travelling_salesman::Roads;

/// The cost of the cheapest tour.
pub fn solve(roads: &Roads) -> Option<u64> {
    let home = roads.cities() - 1;
    total(roads, &mut HashMap::new(), home, (1 << home) - 1, 0)
}

type Cache = HashMap<(usize, u32), Option<u64>>;

fn total(roads: &Roads, cache: &mut Cache, at: usize, left: u32, so_far: u64) -> Option<u64> {
    let home = roads.cities() - 1;
    if left == 0 {
        return Some(so_far + roads.cost(at, home)?);
    }
    if let Some(&known) = cache.get(&(at, left)) {
        return known;
    }
    let best = (0..home)
        .filter(|next| left & (1 << next) != 0)
        .filter_map(|next| {
            let so_far = so_far + roads.cost(at, next)?;
            total(roads, cache, next, left & !(1 << next), so_far)
        })
        .min();
    cache.insert((at, left), best);
    best
}

grader::attach!(travelling_salesman::KATA, memo);
