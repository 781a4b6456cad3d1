//! - Stage: memo
//! - Caught by: test, judge
//! - Verdict: wrong

use std::collections::HashMap;

use travelling_salesman::Roads;

// This one has city 0 as its home.
/// The cost of the cheapest tour.
pub fn solve(roads: &Roads) -> Option<u64> {
    total(roads, &mut HashMap::new(), 0, 1, 0)
}

type Cache = HashMap<(usize, u32), Option<u64>>;

fn total(roads: &Roads, cache: &mut Cache, at: usize, seen: u32, so_far: u64) -> Option<u64> {
    if seen.count_ones() as usize == roads.cities() {
        return Some(so_far + roads.cost(at, 0)?);
    }
    if let Some(&known) = cache.get(&(at, seen)) {
        return known;
    }
    let best = (0..roads.cities())
        .filter(|next| seen & (1 << next) == 0)
        .filter_map(|next| {
            let so_far = so_far + roads.cost(at, next)?;
            total(roads, cache, next, seen | (1 << next), so_far)
        })
        .min();
    cache.insert((at, seen), best);
    best
}

grader::attach!(travelling_salesman::KATA, memo);
