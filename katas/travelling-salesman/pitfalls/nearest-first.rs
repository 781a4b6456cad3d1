//! # Driving to the nearest city
//!
//! - Stage: naive
//! - Caught by: test, judge
//! - Verdict: wrong
//!
//! The cheapest road to a new city looks like a safe choice. But it decides which cities are left
//! for the end, and the roads between those may be expensive, or missing. Trying every city as the
//! start does not fix that. Try every next city.

use travelling_salesman::Roads;

/// The cost of the cheapest tour.
pub fn solve(roads: &Roads) -> Option<u64> {
    tour(roads, roads.cities() - 1)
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
