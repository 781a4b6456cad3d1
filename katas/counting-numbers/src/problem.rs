//! The two bounds, their parser and their printer.

use std::fmt;

use kit::{InputError, Reader};

/// Even with no bound, the good numbers of 20 digits are few enough for a `u64`.
pub(crate) const MAX_BOUND: u64 = 10_000_000_000_000_000_000;

/// The first and the last of the numbers to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub(crate) low: u64,
    pub(crate) high: u64,
}

impl Bounds {
    /// The first number. It may be 0.
    #[inline]
    pub fn low(&self) -> u64 {
        self.low
    }

    /// The last number. It is at least [`Bounds::low`].
    #[inline]
    pub fn high(&self) -> u64 {
        self.high
    }

    /// What the stages count up to: the last number, and the one before the first if there is one.
    pub(crate) fn runs(&self) -> impl Iterator<Item = u64> {
        std::iter::once(self.high).chain(self.low.checked_sub(1))
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let low = input.number(kit::msg!("the lower bound"), 0..=MAX_BOUND)?;
        let high = input.number(kit::msg!("the upper bound"), 0..=MAX_BOUND)?;
        if high < low {
            let expected = kit::tr!("an upper bound of at least {low}", low);
            return Err(input
                .refuse(&expected)
                .help(kit::tr!("the lower bound comes first")));
        }
        Ok(Self { low, high })
    }
}

/// The digits of `number`, from the left: `[4, 0, 7]` for 407, and `[0]` for 0.
pub fn digits_of(number: u64) -> Vec<usize> {
    let text = number.to_string();
    text.bytes().map(|byte| usize::from(byte - b'0')).collect()
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.low, self.high)
    }
}
