//! How to say an [`Amount`]: as a count, a time or a size.

use std::fmt;

use terminal::{language, msg, with_commas};

use super::{Amount, DIGITS_PER_STEP};

impl Amount {
    /// This many seconds in words: `12 ms`, `3 hours`, `4.1 × 10³⁹ years`.
    pub fn as_duration(self) -> String {
        const YEAR: f64 = 365.25 * 86_400.0;
        const UNITS: [(f64, f64, &str); 8] = [
            (1e-6, 1e-9, "{count} ns"),
            (1e-3, 1e-6, "{count} µs"),
            (1.0, 1e-3, "{count} ms"),
            (120.0, 1.0, msg!("{count} s")),
            (7_200.0, 60.0, msg!("{count} minutes")),
            (172_800.0, 3_600.0, msg!("{count} hours")),
            (2.0 * YEAR, 86_400.0, msg!("{count} days")),
            (f64::INFINITY, YEAR, msg!("{count} years")),
        ];
        self.in_units(&UNITS)
    }

    /// This many bytes in words: `640 B`, `2.1 GiB`.
    pub fn as_memory(self) -> String {
        const KIB: f64 = 1024.0;
        const MIB: f64 = KIB * KIB;
        const UNITS: [(f64, f64, &str); 5] = [
            (KIB, 1.0, "{count} B"),
            (MIB, KIB, "{count} KiB"),
            (MIB * KIB, MIB, "{count} MiB"),
            (MIB * MIB, MIB * KIB, "{count} GiB"),
            (f64::INFINITY, MIB * MIB, "{count} TiB"),
        ];
        self.in_units(&UNITS)
    }

    /// `units` holds (use below, worth, words), and the last one takes whatever is left.
    fn in_units(self, units: &[(f64, f64, &str)]) -> String {
        let fitting = units.iter().find(|unit| self.to_f64() < unit.0);
        let (_, worth, words) = fitting.unwrap_or(&units[units.len() - 1]);
        let count = self * (1.0 / worth);
        let count = if count.to_f64() >= 9.95 {
            count.to_string()
        } else {
            ((count.to_f64() * 10.0).round() / 10.0).to_string()
        };
        language::fill(words, &[("count", &count)])
    }
}

/// `8,912,345` up to a trillion, and `3.4 × 10⁵⁷` from there.
impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.to_f64() < 1e12 {
            return f.pad(&with_commas(&format!("{:.0}", self.to_f64())));
        }
        let rounded = format!("{:.1e}", self.scaled);
        let (leading, exponent) = rounded.split_once('e').ok_or(fmt::Error)?;
        let exponent: i128 = exponent.parse().map_err(|_| fmt::Error)?;
        let exponent = exponent + i128::from(self.steps) * DIGITS_PER_STEP as i128;
        f.pad(&format!("{leading} × 10{}", superscript(exponent)))
    }
}

fn superscript(number: i128) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise = |digit: u8| RAISED[usize::from(digit - b'0')];
    number.to_string().bytes().map(raise).collect()
}
