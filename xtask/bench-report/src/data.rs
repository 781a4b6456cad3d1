//! The shape of `bench --json` and of the book's data file.

use serde::{Deserialize, Serialize};
use terminal::tr;

use crate::Growth;

/// The results of some katas.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The format's number, so that a tool can refuse a file in a later one.
    pub version: u32,
    /// In course order.
    pub katas: Vec<KataReport>,
}

/// The results of one kata, which all come from one run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KataReport {
    /// Its name.
    pub kata: String,
    /// The command that measured it.
    pub command: String,
    /// Where that ran.
    pub machine: Machine,
    /// The first is the one on which plain recursion explodes.
    pub workloads: Vec<Ladder>,
}

/// A computer and its compiler.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    /// The processor's brand.
    pub processor: String,
    /// How many threads can run at once.
    pub threads: usize,
    /// The operating system and the architecture.
    pub system: String,
    /// The compiler's version.
    pub compiler: String,
}

/// Every stage on one workload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ladder {
    /// Its name, such as "hostile" or "friendly".
    pub workload: String,
    /// What the problem of size n is.
    pub about: String,
    /// The n of the original judge's largest input.
    pub judge_size: usize,
    /// The sizes, rising.
    pub sizes: Vec<usize>,
    /// The sizes that only one stage reached, so that no other could confirm its answer.
    pub unconfirmed_sizes: Vec<usize>,
    /// The reference stages from `naive` on, and then the learner's.
    pub stages: Vec<Series>,
}

/// One stage on one workload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// The stage's name.
    pub stage: String,
    /// Whether this is the learner's solution.
    pub is_mine: bool,
    /// The growth in theory, which is stated for a kata's first workload.
    pub theory: Option<String>,
    /// The growth that the times show, if there are three or more.
    pub growth: Option<Growth>,
    /// The largest size that takes at most a second.
    pub in_one_second: Option<Reach>,
    /// The time at the judge's size.
    pub at_judge_size: Option<Projection>,
    /// The sizes that were timed, rising.
    pub points: Vec<Point>,
    /// The larger sizes, which were not.
    pub skipped: Vec<Skipped>,
}

/// One stage at one size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// The size.
    pub n: usize,
    /// The time of one run.
    pub seconds: Timing,
    /// What the stage computed. A learner's solution is not counted.
    pub work: Option<Work>,
    /// The most heap that it held at once, without the input.
    pub heap_bytes: Option<u64>,
    /// The stack that was set aside for deep recursion: a bound, not a measurement. That of a
    /// learner's solution is not known.
    pub stack_bound_bytes: Option<u64>,
}

/// A time in seconds, with its uncertainty.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timing {
    /// The median of the samples.
    pub median: f64,
    /// The lower end of a confidence interval for the median.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

/// A number of steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Work {
    /// The number, or `None` if it is too large for a float.
    pub count: Option<f64>,
    /// Its logarithm.
    pub log10_count: f64,
    /// What a step is, in the plural, such as "calls" or "cells".
    pub unit: String,
    /// Whether it is a count, as opposed to a bound or a sample.
    pub is_exact: bool,
}

/// A size at which a stage was not timed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skipped {
    /// The size.
    pub n: usize,
    /// Why not.
    pub reason: Reason,
    /// What it would have had to compute.
    pub work: Option<Work>,
    /// How long it would have taken.
    pub projection: Option<Projection>,
}

/// Why a stage dropped out of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// Its estimated time is over the run's budget.
    Time,
    /// Its estimated memory is.
    Memory,
    /// The learner's solution crashed or gave a wrong answer, here or at a smaller size.
    Failed,
}

/// A time that may be far too long for a float.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Projection {
    /// The logarithm of the seconds.
    pub log10_seconds: f64,
    /// Where it comes from.
    pub basis: Basis,
}

/// Where a time comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    /// A clock.
    Measured,
    /// The steps at this size, at the speed of the largest size that was timed.
    ProjectedFromWork,
    /// The fitted growth, carried on.
    ProjectedFromGrowth,
}

/// How large a problem a stage can do in some time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reach {
    /// The size.
    pub n: usize,
    /// Whether the true size is further out than we dare to project.
    pub is_lower_bound: bool,
}

impl Timing {
    /// Keeps four digits of each, which is more than any clock earns.
    pub fn new(low: f64, median: f64, high: f64) -> Self {
        let round = |seconds: f64| format!("{seconds:.3e}").parse().unwrap_or(seconds);
        Self {
            median: round(median),
            low: round(low),
            high: round(high),
        }
    }
}

impl Work {
    /// `count` of `unit`.
    pub fn new(count: kit::Amount, unit: &str, is_exact: bool) -> Self {
        Self {
            count: Some(count.to_f64().round()).filter(|count| count.is_finite()),
            log10_count: round_logarithm(count.log10().max(0.0)),
            unit: unit.to_owned(),
            is_exact,
        }
    }

    pub(crate) fn amount(&self) -> kit::Amount {
        let from_logarithm = || kit::Amount::from_log10(self.log10_count);
        self.count.map_or_else(from_logarithm, kit::Amount::from)
    }
}

impl Projection {
    /// 10 to the power of `log10_seconds` seconds.
    pub fn new(log10_seconds: f64, basis: Basis) -> Self {
        Self {
            log10_seconds: round_logarithm(log10_seconds),
            basis,
        }
    }
}

fn round_logarithm(logarithm: f64) -> f64 {
    (logarithm * 1e5).round() / 1e5
}

impl Series {
    /// "memo", or "your memo".
    pub fn label(&self) -> String {
        if self.is_mine {
            return tr!("your {stage}", stage = self.stage);
        }
        self.stage.clone()
    }

    /// The measurement at size `n`.
    pub fn point(&self, n: usize) -> Option<&Point> {
        self.points.iter().find(|point| point.n == n)
    }

    pub(crate) fn skip(&self, n: usize) -> Option<&Skipped> {
        self.skipped.iter().find(|skipped| skipped.n == n)
    }

    pub(crate) fn work(&self, n: usize) -> Option<&Work> {
        match self.point(n) {
            Some(point) => point.work.as_ref(),
            None => self.skip(n)?.work.as_ref(),
        }
    }
}
