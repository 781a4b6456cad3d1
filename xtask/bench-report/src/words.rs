//! Results in words. A `~` marks whatever was projected or estimated.

use std::fmt;

use kit::Amount;
use terminal::language::translate;
use terminal::tr;

use crate::{Basis, Machine, Projection, Reach, Work};

pub(crate) fn size(n: usize) -> String {
    Amount::from(n).to_string()
}

pub(crate) fn memory(bytes: u64) -> String {
    Amount::from(bytes).as_memory()
}

/// A ratio, given as its logarithm, to two digits.
pub(crate) fn ratio(log10: f64) -> String {
    if log10 < 0.998 {
        return format!("{:.1}", 10f64.powf(log10));
    }
    two_digits(log10).to_string()
}

/// How many times faster `time` is than `baseline`: "×1,900", or "÷3.2" if it is slower.
pub(crate) fn speed_up(baseline: Projection, time: Projection) -> String {
    let gain = baseline.log10_seconds - time.log10_seconds;
    let mark = tilde(!baseline.is_measured() || !time.is_measured());
    let sign = if gain < -0.02 { '÷' } else { '×' };
    match gain.abs() {
        huge if huge >= 9.0 => format!("{mark}{sign}{}", power_of_ten(huge)),
        gain => format!("{mark}{sign}{}", ratio(gain)),
    }
}

fn two_digits(log10: f64) -> Amount {
    let exponent = log10.floor() - 1.0;
    Amount::from_log10(exponent) * 10f64.powf(log10 - exponent).round()
}

/// The nearest power of ten, such as "10³⁹".
fn power_of_ten(log10: f64) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let digits = (log10.round() as u64).to_string();
    let raised = digits
        .bytes()
        .map(|digit| RAISED[usize::from(digit - b'0')]);
    "10".chars().chain(raised).collect()
}

fn tilde(is_projected: bool) -> &'static str {
    if is_projected {
        "~"
    } else {
        ""
    }
}

impl Projection {
    pub(crate) fn is_measured(self) -> bool {
        self.basis == Basis::Measured
    }

    /// The time with no mark. Past a few years, a projection's digits are dropped.
    pub(crate) fn duration(self) -> String {
        let log10_year = (365.25 * 86_400f64).log10();
        match self.log10_seconds - log10_year {
            years if years >= 6.0 => tr!("{count} years", count = power_of_ten(years)),
            years if years >= 2.0 => tr!("{count} years", count = two_digits(years)),
            _ => Amount::from_log10(self.log10_seconds).as_duration(),
        }
    }

    /// The time for a sentence, where there is room to say what it is.
    pub(crate) fn in_prose(self) -> String {
        if self.is_measured() {
            return self.duration();
        }
        tr!("about {time} (a projection)", time = self.duration())
    }
}

impl fmt::Display for Projection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", tilde(!self.is_measured()), self.duration())
    }
}

impl Work {
    pub(crate) fn in_prose(&self) -> String {
        if self.is_exact {
            return self.with_unit("");
        }
        tr!("an estimated {work}", work = self.with_unit(""))
    }

    /// The `mark` stays beside the number, wherever a language puts the unit.
    fn with_unit(&self, mark: &str) -> String {
        let n = format!("{mark}{}", self.amount());
        match self.unit.as_str() {
            "calls" => tr!("{n} call" | "{n} calls", n),
            "states" => tr!("{n} state" | "{n} states", n),
            "cells" => tr!("{n} cell" | "{n} cells", n),
            unit => tr!("{steps} {unit}", steps = n, unit = translate(unit)),
        }
    }
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.with_unit(tilde(!self.is_exact)))
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_lower_bound { '>' } else { '≈' };
        write!(f, "n {sign} {}", size(self.n))
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let threads = tr!("{n} thread" | "{n} threads", n = self.threads);
        write!(
            f,
            "{}, {threads}, {}, {}",
            self.processor, self.system, self.compiler
        )
    }
}
