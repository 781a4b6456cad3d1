//! Quantities from 0 to far past 10⁶⁰⁰.

mod words;

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, Mul};

/// One step of an [`Amount`]'s exponent is worth this many digits.
const DIGITS_PER_STEP: f64 = 100.0;
const STEP: f64 = 1e100;
const MAX_DIGITS: f64 = 1e15;

/// A quantity of work, time or memory that may be too large for an `f64`.
///
/// Whole numbers below 2⁵³ stay exact, and larger ones keep their leading digits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Amount {
    /// Below `STEP`, and at least 1 unless `steps` is 0.
    scaled: f64,
    steps: i64,
}

impl Amount {
    /// 10 to the power of `log10`.
    pub fn from_log10(log10: f64) -> Self {
        // Infinity would leave no leading digits, and so come out as 0.
        let log10 = log10.clamp(f64::MIN, MAX_DIGITS);
        let steps = (log10 / DIGITS_PER_STEP).floor().max(0.0);
        Self::tidy(10f64.powf(log10 - steps * DIGITS_PER_STEP), steps as i64)
    }

    /// `base` to the power of `exponent`.
    pub fn power(base: f64, exponent: f64) -> Self {
        match base.powf(exponent) {
            small if small < STEP => Self::from(small),
            _ => Self::from_log10(exponent * base.log10()),
        }
    }

    /// The number of ways to choose `k` things out of `n`.
    pub fn binomial(n: usize, k: usize) -> Self {
        if k > n {
            return Self::default();
        }
        (0..k.min(n - k)).fold(Self::from(1.0), |ways, chosen| {
            let scaled = ways.scaled * (n - chosen) as f64 / (chosen + 1) as f64;
            Self::tidy(scaled, ways.steps)
        })
    }

    /// The logarithm to base 10, which is minus infinity for 0.
    pub fn log10(self) -> f64 {
        self.scaled.log10() + self.steps as f64 * DIGITS_PER_STEP
    }

    /// The amount as a float, which is infinite past about 10³⁰⁸.
    pub fn to_f64(self) -> f64 {
        self.scaled * STEP.powf(self.steps as f64)
    }

    /// The smaller of two amounts.
    pub fn min(self, other: Self) -> Self {
        std::cmp::min_by(self, other, Self::order)
    }

    /// The larger of two amounts.
    pub fn max(self, other: Self) -> Self {
        std::cmp::max_by(self, other, Self::order)
    }

    fn order(&self, other: &Self) -> Ordering {
        let by_steps = self.steps.cmp(&other.steps);
        by_steps.then(self.scaled.total_cmp(&other.scaled))
    }

    fn tidy(mut scaled: f64, mut steps: i64) -> Self {
        if scaled.is_nan() || scaled <= 0.0 {
            return Self::default();
        }
        scaled = scaled.min(f64::MAX);
        while scaled >= STEP {
            (scaled, steps) = (scaled / STEP, steps.saturating_add(1));
        }
        while scaled < 1.0 && steps > 0 {
            (scaled, steps) = (scaled * STEP, steps - 1);
        }
        Self { scaled, steps }
    }
}

impl From<f64> for Amount {
    fn from(value: f64) -> Self {
        Self::tidy(value, 0)
    }
}

impl From<u64> for Amount {
    fn from(value: u64) -> Self {
        Self::from(value as f64)
    }
}

impl From<usize> for Amount {
    fn from(value: usize) -> Self {
        Self::from(value as f64)
    }
}

impl PartialOrd for Amount {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.order(other))
    }
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = (self.max(other), self.min(other));
        match large.steps - small.steps {
            0 => Self::tidy(large.scaled + small.scaled, large.steps),
            1 => Self::tidy(large.scaled + small.scaled / STEP, large.steps),
            _ => large,
        }
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::default(), Add::add)
    }
}

impl<T: Into<Amount>> Mul<T> for Amount {
    type Output = Self;

    fn mul(self, other: T) -> Self {
        let other = other.into();
        let steps = self.steps.saturating_add(other.steps);
        Self::tidy(self.scaled * other.scaled, steps)
    }
}
