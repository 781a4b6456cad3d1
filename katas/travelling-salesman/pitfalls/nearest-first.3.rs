//! - Stage: naive
//! - Caught by: test, judge
//! - Verdict: wrong

use travelling_salesman::Roads;

// This one has city 0 as its home.
/// The cost of the cheapest tour.
pub fn solve(roads: &Roads) -> Option<u64> {
    tour(roads, 0)
}

fn tour(roads: &Roads, home: usize) -> Option<u64> {
    let mut left: Vec<usize> = (0..roads.cities()).filter(|&city| city != home).collect();
    let (mut at, mut total) = (home, 0);
    while !left.is_empty() {
        let exits = left
            .iter()
            .filter_map(|&next| Some((roads.cost(at, next)?, next)));
        let (cost, next) = exits.min()?;
        left.retain(|&city| city != next);
        (at, total) = (next, total + cost);
    }
    Some(total + roads.cost(at, home)?)
}

grader::attach!(travelling_salesman::KATA, naive);
