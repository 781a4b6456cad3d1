//! - Stage: naive
//! - Caught by: test, judge
//! - Verdict: wrong

use travelling_salesman::Roads;

// This one tests only the road home.
/// The cost of the cheapest tour.
pub fn solve(roads: &Roads) -> Option<u64> {
    let home = roads.cities() - 1;
    finish(roads, home, (1 << home) - 1)
}

fn finish(roads: &Roads, at: usize, left: u32) -> Option<u64> {
    let home = roads.cities() - 1;
    if left == 0 {
        return roads.cost(at, home);
    }
    (0..home)
        .filter(|next| left & (1 << next) != 0)
        .filter_map(|next| {
            Some(roads.cost(at, next).unwrap_or(0) + finish(roads, next, left & !(1 << next))?)
        })
        .min()
}

grader::attach!(travelling_salesman::KATA, naive);
