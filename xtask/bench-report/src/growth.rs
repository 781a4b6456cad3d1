//! Telling from a few times how a stage grows.
//!
//! A power of n is a straight line when log(time) is plotted against log(n), and an exponential is
//! one when it is plotted against n. So we fit both lines, and keep the one that makes sense.

use std::fmt;

use serde::{Deserialize, Serialize};
use terminal::tr;

/// Small sizes mostly show fixed costs, so only this many of the largest are fitted.
const FITTED_POINTS: usize = 4;
/// Two points lie on every kind of line.
const FEWEST_POINTS: usize = 3;
/// Up to this exponent, a bend in the line comes from fixed costs or from the processor's caches.
const SURELY_POWER: f64 = 2.5;
/// Up to this one it usually does, so an exponential has to fit `FAR_BETTER` times as well.
const LIKELY_POWER: f64 = 3.5;
const FAR_BETTER: f64 = 20.0;
/// From this one on, it is an exponential over a short range: no stage takes n⁵.
const SURELY_EXPONENTIAL: f64 = 5.0;

/// How a time grows with n.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Growth {
    /// As a power of n.
    Power {
        /// 2 for n².
        exponent: f64,
    },
    /// By a factor for each step in n.
    Exponential {
        /// 2 for 2ⁿ.
        factor: f64,
        /// Whether the factor itself grows, as it does for n!.
        is_rising: bool,
    },
}

impl Growth {
    /// The growth of `(n, seconds)` pairs with rising n, if there are enough of them.
    pub fn fit(times: &[(usize, f64)]) -> Option<Self> {
        let largest = &times[times.len().saturating_sub(FITTED_POINTS)..];
        let against_n: Vec<_> = (largest.iter())
            .filter(|&&(n, seconds)| n > 0 && seconds > 0.0)
            .map(|&(n, seconds)| (n as f64, seconds.log10()))
            .collect();
        if against_n.len() < FEWEST_POINTS {
            return None;
        }
        let against_log_n: Vec<_> = against_n.iter().map(|&(n, y)| (n.log10(), y)).collect();
        let (power, exponential) = (Line::through(&against_log_n), Line::through(&against_n));
        let round = |value: f64| (value * 1e4).round() / 1e4;
        let is_power = match power.slope {
            ..=SURELY_POWER => true,
            ..=LIKELY_POWER => power.error < exponential.error * FAR_BETTER,
            ..=SURELY_EXPONENTIAL => power.error < exponential.error,
            _ => false,
        };
        if is_power {
            let exponent = round(power.slope);
            return Some(Self::Power { exponent });
        }
        let first = Line::through(&against_n[..2]).slope;
        let last = Line::through(&against_n[against_n.len() - 2..]).slope;
        Some(Self::Exponential {
            factor: round(10f64.powf(exponential.slope)),
            is_rising: last > first + 2f64.log10(),
        })
    }

    /// Where `n` lies on the axis along which this growth is a straight line.
    pub(crate) fn position(self, n: f64) -> f64 {
        match self {
            Self::Power { .. } => n.max(1.0).log10(),
            Self::Exponential { .. } => n,
        }
    }

    /// What log10(time) gains for each unit along that axis.
    pub(crate) fn slope(self) -> f64 {
        match self {
            Self::Power { exponent } => exponent.max(0.0),
            Self::Exponential { factor, .. } => factor.log10(),
        }
    }
}

/// "×3.9 per step", "about n²" or "about n^1.5", which a web page raises.
impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Power { exponent } if exponent < 0.25 => tr!("hardly grows").to_owned(),
            Self::Power { exponent } => {
                let whole = ["n", "n²", "n³", "n⁴"].iter().zip([1.0, 2.0, 3.0, 4.0]);
                let power = match whole.into_iter().find(|(_, e)| (exponent - e).abs() < 0.25) {
                    Some((name, _)) => name.to_string(),
                    None => format!("n^{exponent:.1}"),
                };
                tr!("about {power}", power)
            }
            Self::Exponential { factor, is_rising } => {
                let decimals = usize::from(factor < 10.0) + usize::from(factor < 1.5);
                let factor = format!("{factor:.decimals$}");
                if is_rising {
                    tr!("×{factor} per step, rising", factor)
                } else {
                    tr!("×{factor} per step", factor)
                }
            }
        })
    }
}

/// A line of least squares.
struct Line {
    slope: f64,
    /// The sum of the squares of its misses.
    error: f64,
}

impl Line {
    fn through(points: &[(f64, f64)]) -> Self {
        let count = points.len() as f64;
        let mean_x = points.iter().map(|point| point.0).sum::<f64>() / count;
        let mean_y = points.iter().map(|point| point.1).sum::<f64>() / count;
        let centred = || points.iter().map(|(x, y)| (x - mean_x, y - mean_y));
        let spread: f64 = centred().map(|(x, _)| x * x).sum();
        let slope = centred().map(|(x, y)| x * y).sum::<f64>() / spread;
        let error = centred().map(|(x, y)| (y - slope * x).powi(2)).sum();
        Self { slope, error }
    }
}
