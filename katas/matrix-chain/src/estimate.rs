//! What each stage expects to spend on a chain.

use kit::{msg, Amount, Estimate};

use crate::Chain;

pub(crate) fn naive(chain: &Chain) -> Estimate {
    let calls = Amount::power(3.0, (chain.count() - 1) as f64);
    Estimate::exactly(calls, "calls", 4.5).with_depth(chain.count())
}

pub(crate) fn memo(chain: &Chain) -> Estimate {
    let count = chain.count();
    // The average interval has a third as many cuts as the chain has matrices.
    let nanos = 10.0 + 18.0 * count as f64 / 3.0;
    Estimate::exactly(count * (count + 1) / 2, "states", nanos)
        .with_bytes(16 * count * count)
        .with_depth(count)
}

pub(crate) fn table(chain: &Chain) -> Estimate {
    let count = chain.count();
    Estimate::exactly(Amount::binomial(count + 1, 3), msg!("cuts"), 4.5)
        .with_bytes(8 * count * count)
}
