//! - Stage: naive
//! - Caught by: test, judge
//! - Verdict: wrong

use travelling_salesman::Roads;

// This one has city 0 as its home.
/// The cost of the cheapest tour.
pub fn solve(roads: &Roads) -> Option<u64> {
    rest(roads, 0, 1)
}

fn rest(roads: &Roads, at: usize, seen: u32) -> Option<u64> {
    if seen.count_ones() as usize == roads.cities() {
        return roads.cost(0, at);
    }
    (0..roads.cities())
        .filter(|next| seen & (1 << next) == 0)
        .filter_map(|next| Some(roads.cost(at, next)? + rest(roads, next, seen | (1 << next))?))
        .min()
}

grader::attach!(travelling_salesman::KATA, naive);
