//! - Stage: naive
//! - Caught by: test, judge
//! - Verdict: panics

use travelling_salesman::Roads;

// This one has city 0 as its home.
/// The cost of the cheapest tour.
pub fn solve(roads: &Roads) -> Option<u64> {
    Some(rest(roads, 0, 1)).filter(|&cost| cost < u64::MAX)
}

fn rest(roads: &Roads, at: usize, seen: u32) -> u64 {
    if seen == (1 << roads.cities()) - 1 {
        return roads.cost(at, 0).unwrap_or(u64::MAX);
    }
    let mut best = u64::MAX;
    for next in (0..roads.cities()).filter(|next| seen & (1 << next) == 0) {
        if let Some(road) = roads.cost(at, next) {
            best = best.min(road + rest(roads, next, seen | (1 << next)));
        }
    }
    best
}

grader::attach!(travelling_salesman::KATA, naive);
