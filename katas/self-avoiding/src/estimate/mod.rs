//! What each stage will cost, worked out in milliseconds.

mod layers;
mod walks;

use kit::{Amount, Estimate};

use crate::Lattice;
pub(crate) use layers::layer_bounds;

const NANOS_PER_CALL: f64 = 12.0;
/// An entry of a hash map, with the room that the map leaves empty and needs while it grows.
const ENTRY_BYTES: f64 = 80.0;

pub(crate) fn naive(lattice: &Lattice) -> Estimate {
    let estimate = match walks::count(lattice) {
        (calls, true) => Estimate::exactly(calls, "calls", NANOS_PER_CALL),
        (calls, false) => {
            let calls = Amount::from(calls).max(paths_if_open(lattice));
            Estimate::about(two_digits(calls), "calls", NANOS_PER_CALL)
        }
    };
    estimate.with_depth(lattice.points())
}

pub(crate) fn memo(lattice: &Lattice) -> Estimate {
    let states: f64 = layer_bounds(lattice).iter().sum();
    Estimate::about(states, "states", 450.0)
        .with_bytes(states * ENTRY_BYTES)
        .with_depth(lattice.points() + 1)
}

pub(crate) fn table(lattice: &Lattice) -> Estimate {
    let sizes = layer_bounds(lattice);
    let largest = sizes.iter().copied().fold(0.0, f64::max);
    Estimate::about(sizes.iter().sum::<f64>(), "states", 170.0)
        .with_bytes(2.0 * largest * ENTRY_BYTES)
}

/// Each path ends in a call, and a grid with nothing blocked has about 1.7445 times as many paths
/// for each further cell. On a large grid that is more than the sample finds.
fn paths_if_open(lattice: &Lattice) -> Amount {
    Amount::power(1.7445, (lattice.rows() * lattice.cols()) as f64) * usize::from(lattice.is_open())
}

/// A sample does not know more digits than these.
fn two_digits(amount: Amount) -> Amount {
    let zeros = amount.log10().floor() - 1.0;
    Amount::from_log10(zeros) * 10f64.powf(amount.log10() - zeros).round()
}
