//! A run of neighbouring matrices, as the cases and the pictures need it.

use crate::Chain;

/// The matrices from a first to a last, both included.
pub(crate) type Interval = (usize, usize);

/// The rows × columns of the interval's product.
pub(crate) fn shape(chain: &Chain, (first, last): Interval) -> String {
    format!("{}×{}", chain.rows(first), chain.cols(last))
}

/// The cost of the product that joins `first..=cut` to the rest of the interval.
pub(crate) fn join(chain: &Chain, (first, last): Interval, cut: usize) -> u64 {
    chain.rows(first) * chain.cols(cut) * chain.cols(last)
}
