//! The chapter's cached recursion, with a base case of 0.
use travelling_salesman::Roads;

type Cache = Vec<Vec<Option<Option<u64>>>>;

/// The cost of the cheapest tour through every city, or `None` if there is no tour.
pub fn solve(roads: &Roads) -> Option<u64> {
    let home = roads.cities() - 1;
    let sets = 1 << home;
    let mut cache = vec![vec![None; sets]; roads.cities()];
    finish(roads, &mut cache, home, sets - 1)
}

/// The cheapest way from `at`, through every city in `left`, to home.
fn finish(roads: &Roads, cache: &mut Cache, at: usize, left: usize) -> Option<u64> {
    let home = roads.cities() - 1;
    if left == 0 {
        return Some(0);
    }
    if let Some(known) = cache[at][left] {
        return known;
    }
    let totals = (0..home)
        .filter(|next| left & (1 << next) != 0)
        .filter_map(|next| {
            let road = roads.cost(at, next)?;
            let rest = finish(roads, cache, next, left & !(1 << next))?;
            Some(road + rest)
        });
    let best = totals.min();
    cache[at][left] = Some(best);
    best
}

grader::attach!(travelling_salesman::KATA, memo);
