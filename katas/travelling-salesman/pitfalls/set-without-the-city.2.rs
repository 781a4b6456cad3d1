//! - Stage: memo
//! - Caught by: test, judge
//! - Verdict: wrong

use std::collections::HashMap;

use travelling_salesman::Roads;

// This one has city 0 as its home.
/// The cost of the cheapest tour.
pub fn solve(roads: &Roads) -> Option<u64> {
    rest(roads, &mut HashMap::new(), 0, 1)
}

fn rest(roads: &Roads, cache: &mut HashMap<u32, Option<u64>>, at: usize, seen: u32) -> Option<u64> {
    if seen == (1 << roads.cities()) - 1 {
        return roads.cost(at, 0);
    }
    if let Some(&known) = cache.get(&seen) {
        return known;
    }
    let unseen = (0..roads.cities()).filter(|next| seen & (1 << next) == 0);
    let total = |next| Some(roads.cost(at, next)? + rest(roads, cache, next, seen | (1 << next))?);
    let best = unseen.filter_map(total).min();
    cache.insert(seen, best);
    best
}

grader::attach!(travelling_salesman::KATA, memo);
