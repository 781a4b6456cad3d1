//! How many walks the search makes, from a sample of them.
//!
//! This grows all the walks a step at a time, and whenever there are too many, lets a random few
//! stand in for the rest. Following single random walks would not do: on a long strip they all trap
//! themselves early. Nor would one draw from all the walks: the only one in a corridor would be
//! lost, and with it the room that the corridor leads to. So each point has a draw of its own.

use kit::{Cell, Dice};

use crate::explore::neighbours;
use crate::Lattice;

/// About how many walks of each length are kept.
const SAMPLED_WALKS: usize = 300;
/// Counting on from here would take longer, and change no verdict.
const PLENTY: f64 = 1e40;

struct Walk {
    point: Cell,
    /// A mask for each row, of the points so far.
    visited: Vec<u128>,
    /// How many walks this one stands for.
    weight: f64,
}

/// A way to make a walk one step longer.
#[derive(Clone, Copy)]
struct Step<'a> {
    from: &'a Walk,
    to: Cell,
    weight: f64,
}

/// The number of walks from the start, and whether it is exact.
pub(super) fn count(lattice: &Lattice) -> (f64, bool) {
    let nowhere = Walk {
        point: (0, 0),
        visited: vec![0; lattice.rows() + 1],
        weight: 1.0,
    };
    let mut walks = Vec::from_iter(
        lattice
            .is_free(0, 0)
            .then(|| nowhere.step_to((0, 0)).take()),
    );
    let (mut dice, mut total, mut is_exact) = (Dice::seeded(1), 0.0, true);
    while !walks.is_empty() && total < PLENTY {
        total += walks.iter().map(|walk| walk.weight).sum::<f64>();
        let mut steps: Vec<_> = walks.iter().flat_map(|walk| walk.steps(lattice)).collect();
        if steps.len() > SAMPLED_WALKS {
            steps = thinned(&mut dice, steps);
            is_exact = false;
        }
        walks = steps.into_iter().map(Step::take).collect();
    }
    (total, is_exact)
}

/// Fewer steps with the same weight in all, and at least one to each point that had any.
fn thinned<'a>(dice: &mut Dice, mut steps: Vec<Step<'a>>) -> Vec<Step<'a>> {
    steps.sort_by_key(|step| step.to);
    let weight_of = |steps: &[Step]| steps.iter().map(|step| step.weight).sum::<f64>();
    let fair_weight = weight_of(&steps) / SAMPLED_WALKS as f64;
    let mut kept = Vec::new();
    for rivals in steps.chunk_by(|one, other| one.to == other.to) {
        // Lay the weights end to end, and keep the steps that evenly spaced marks fall on.
        let weight = weight_of(rivals) / (weight_of(rivals) / fair_weight).ceil();
        let mut to_next_mark = weight * dice.roll(1..=99) as f64 / 100.0;
        for &step in rivals {
            to_next_mark -= step.weight;
            while to_next_mark < 0.0 {
                kept.push(Step { weight, ..step });
                to_next_mark += weight;
            }
        }
    }
    kept
}

impl Walk {
    fn steps<'a>(&'a self, lattice: &'a Lattice) -> impl Iterator<Item = Step<'a>> {
        let goes_on = !lattice.is_goal(self.point.0, self.point.1);
        neighbours(lattice, self.point)
            .filter(move |&(row, col)| goes_on && self.visited[row] & (1 << col) == 0)
            .map(|point| self.step_to(point))
    }

    fn step_to(&self, to: Cell) -> Step<'_> {
        Step {
            from: self,
            to,
            weight: self.weight,
        }
    }
}

impl Step<'_> {
    fn take(self) -> Walk {
        let mut visited = self.from.visited.clone();
        visited[self.to.0] |= 1 << self.to.1;
        Walk {
            point: self.to,
            visited,
            weight: self.weight,
        }
    }
}
