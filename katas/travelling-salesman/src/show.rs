//! The roads and a cheapest tour, written for the terminal.

use kit::{draw, tr};

use crate::{table, Roads};

pub(crate) fn roads(roads: &Roads) -> String {
    let text = |(from, to)| {
        roads
            .cost(from, to)
            .map_or("·".into(), |cost| cost.to_string())
    };
    let board = draw::board(roads.cities(), roads.cities(), &text);
    board + tr!("Roads lead from the row's city to the column's, and · is no road.\n")
}

/// The cities in order on one line, and then each road with its cost.
pub(crate) fn tour(roads: &Roads) -> String {
    let Some(tour) = find_tour(roads) else {
        return tr!("No tour visits every city once and comes home.").to_owned();
    };
    let cities: Vec<String> = tour.iter().map(usize::to_string).collect();
    let line = |road: &[usize]| {
        let (from, to) = (road[0], road[1]);
        tr!(
            "from {from} to {to} costs {cost}\n",
            from,
            to,
            cost = roads.costs[(from, to)]
        )
    };
    let lines: String = tour.windows(2).map(line).collect();
    format!("{}\n{lines}", cities.join(" → "))
}

/// The cities in a set, in rising order.
pub(crate) fn members(set: usize) -> impl Iterator<Item = usize> {
    let bits = (usize::BITS - set.leading_zeros()) as usize;
    (0..bits).filter(move |city| set & (1 << city) != 0)
}

fn find_tour(roads: &Roads) -> Option<Vec<usize>> {
    let finish = table::fill(roads);
    let home = roads.cities() - 1;
    let (mut at, mut left) = (home, (1 << home) - 1);
    let mut tour = vec![home];
    while left != 0 {
        let total = |next: usize| {
            let rest = finish[next][left & !(1 << next)]?;
            Some((roads.cost(at, next)? + rest, next))
        };
        (_, at) = members(left).filter_map(total).min()?;
        left &= !(1 << at);
        tour.push(at);
    }
    tour.push(home);
    Some(tour)
}
