//! Keep only the frontiers that occur.
//!
//! Blocks have a place for every frontier that the grid's width allows. Walls can rule out nearly
//! all of them: a corridor through a 30×30 map has a handful where blocks would need petabytes. So
//! such maps get `table`'s sweep, with two changes. The hash is one multiplication, and the counts
//! lie in one array, where they all grow by a limb whenever one of them is about to need it.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use kit::{Estimate, Progress};
use num_bigint::BigUint;

use super::counter::to_big;
use crate::estimate::layer_bounds;
use crate::{transitions, Frontier, Lattice};

/// A frontier follows from fewer than 256 others, so a top limb below this cannot overflow next.
const NEARLY_FULL: u64 = 1 << 56;
/// An entry of `places` while it grows, when the old table is full and the new one half empty.
const PLACE_BYTES: usize = 4 * size_of::<(Frontier, usize)>();
const NANOS_PER_STATE: f64 = 60.0;

/// The frontiers at one point, and their counts, of `limbs` limbs each.
#[derive(Default)]
struct Layer {
    frontiers: Vec<Frontier>,
    counts: Vec<u64>,
    limbs: usize,
}

/// Counts the paths of an upright lattice.
pub fn count(lattice: &Lattice, progress: Progress) -> BigUint {
    let points = lattice.points();
    let mut layer = Layer {
        frontiers: vec![Frontier::start(lattice)],
        counts: vec![1],
        limbs: 1,
    };
    let mut next = Layer::default();
    let mut places = HashMap::<_, _, BuildHasherDefault<Multiply>>::default();
    for point in 1..=points {
        let counts = layer.counts.chunks_exact(layer.limbs);
        let must_grow = (counts.clone()).any(|count| count[layer.limbs - 1] >= NEARLY_FULL);
        next.limbs = layer.limbs + usize::from(must_grow);
        for (&frontier, count) in layer.frontiers.iter().zip(counts) {
            for follower in transitions(lattice, frontier) {
                let place = *places
                    .entry(follower)
                    .or_insert_with(|| next.push(follower));
                next.add(place, count);
            }
        }
        std::mem::swap(&mut layer, &mut next);
        next.frontiers.clear();
        next.counts.clear();
        places.clear();
        places.shrink_to(2 * layer.frontiers.len());
        progress(point as f64 / points as f64);
    }
    // Only the exit leads out of the last row, so at most one count is left.
    to_big(&layer.counts)
}

/// Bounds what [`count`] costs.
pub fn estimate(lattice: &Lattice) -> Estimate {
    let layers = layer_bounds(lattice);
    let (mut largest, mut bits) = (0.0, u64::BITS - NEARLY_FULL.ilog2());
    for (point, &frontiers) in lattice.blocked.cells().zip(&layers[1..]) {
        // A count needs at most one more bit for each point that has a choice of edges.
        bits += u32::from(lattice.has_choice(point));
        let in_a_layer = size_of::<Frontier>() + 8 * (bits / u64::BITS + 1) as usize;
        largest = f64::max(largest, frontiers * (2 * in_a_layer + PLACE_BYTES) as f64);
    }
    Estimate::about(layers.iter().sum::<f64>(), "states", NANOS_PER_STATE).with_bytes(largest)
}

impl Layer {
    /// Adds a frontier with a count of 0, and gives the place of that count.
    fn push(&mut self, frontier: Frontier) -> usize {
        let place = self.counts.len();
        self.frontiers.push(frontier);
        self.counts.resize(place + self.limbs, 0);
        place
    }

    fn add(&mut self, place: usize, count: &[u64]) {
        let mut carry = false;
        for (index, limb) in self.counts[place..][..self.limbs].iter_mut().enumerate() {
            (*limb, carry) = limb.carrying_add(count.get(index).copied().unwrap_or(0), carry);
        }
    }
}

/// A hasher for keys that nobody chooses in order to make them collide.
#[derive(Default)]
struct Multiply(u64);

impl Hasher for Multiply {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = self.0.rotate_left(8) ^ word;
    }

    #[inline]
    fn finish(&self) -> u64 {
        let (low, high) = self.0.carrying_mul(0x9e37_79b9_7f4a_7c15, 0);
        low ^ high
    }
}
