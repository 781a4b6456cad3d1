//! How many frontiers a sweep can meet, without sweeping.

use std::collections::BTreeMap;

use crate::Lattice;

/// Bounds the frontiers at each point of the sweep by the ways to fill its slots with brackets.
///
/// Two slots can hold the ends of one piece only if the decided points connect them, so each slot
/// is labelled with the region that it hangs from. Region 0 is the start's.
pub(crate) fn layer_bounds(lattice: &Lattice) -> Vec<f64> {
    let lattice = lattice.upright();
    let motzkin = motzkin_numbers(lattice.cols() + 4);
    let mut regions = vec![None; lattice.cols() + 2];
    regions[1] = Some(0);
    let mut bounds = vec![1.0];
    for (index, (row, col)) in lattice.blocked.cells().enumerate() {
        let arriving = [regions[col], regions[col + 1]];
        let region = arriving.into_iter().flatten().min().unwrap_or(index + 1);
        for other in regions.iter_mut().flatten() {
            if arriving.contains(&Some(*other)) {
                *other = region;
            }
        }
        regions[col] = lattice.has_edge_down(row, col).then_some(region);
        regions[col + 1] = lattice.has_edge_right(row, col).then_some(region);
        if col == lattice.cols() {
            regions.rotate_right(1);
        }

        let mut slots_of = BTreeMap::from([(0, 0)]);
        for &region in regions.iter().flatten() {
            *slots_of.entry(region).or_default() += 1;
        }
        // The end from the start is a bracket whose partner is one slot further out.
        let fillings = slots_of.into_iter().map(|(region, slots)| match region {
            0 => motzkin[slots + 1] - motzkin[slots],
            _ => motzkin[slots],
        });
        let followers = if lattice.has_choice((row, col)) {
            2.0
        } else {
            1.0
        };
        bounds.push(f64::min(fillings.product(), followers * bounds[index]));
    }
    bounds
}

/// The ways to fill 0, 1, 2, … slots with blanks and matching brackets.
fn motzkin_numbers(count: usize) -> Vec<f64> {
    let mut ways = vec![1.0];
    for slots in 1..count {
        let first_opens = (0..slots - 1).map(|inside| ways[inside] * ways[slots - 2 - inside]);
        ways.push(ways[slots - 1] + first_opens.sum::<f64>());
    }
    ways
}
