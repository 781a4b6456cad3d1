//! What a stage expects to spend on a problem, and whether we can afford it.

use std::fmt;

use crate::language::translate;
use crate::{tr, Amount};

/// A generous size for one frame of a stage's recursion.
const FRAME_BYTES: usize = 320;

/// The work and memory that a stage expects to need for one problem.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// How many `unit`s of work there are. For `memo`, count the different states.
    pub steps: Amount,
    /// What one step is, in the plural: "calls", "states" or "cells".
    pub unit: &'static str,
    /// Whether `steps` is a count, as opposed to a bound or a sample.
    pub is_exact: bool,
    /// The running time on an ordinary laptop.
    pub seconds: Amount,
    /// The memory, stack included.
    pub bytes: Amount,
    /// The stack that the recursion needs, in bytes.
    pub stack: usize,
}

impl Estimate {
    /// Exactly `steps` of `unit`, which take `nanos_each`.
    pub fn exactly(steps: impl Into<Amount>, unit: &'static str, nanos_each: f64) -> Self {
        let steps = steps.into();
        Self {
            steps,
            unit,
            is_exact: true,
            seconds: steps * (nanos_each * 1e-9),
            bytes: Amount::default(),
            stack: 0,
        }
    }

    /// Like [`Estimate::exactly`], where `steps` is a bound or comes from a sample.
    pub fn about(steps: impl Into<Amount>, unit: &'static str, nanos_each: f64) -> Self {
        Self {
            is_exact: false,
            ..Self::exactly(steps, unit, nanos_each)
        }
    }

    /// Plain recursion that goes `depth` calls deep, with about `factor` times as many calls for
    /// each level.
    pub fn search(factor: f64, nanos_each: f64, depth: usize) -> Self {
        Self::about(Amount::power(factor, depth as f64), "calls", nanos_each).with_depth(depth)
    }

    /// A memo of at most `states` states, each an `Option<u64>`, that recurses `depth` calls deep.
    pub fn memo(states: impl Into<Amount>, nanos_each: f64, depth: usize) -> Self {
        let memo = Self::about(states, "states", nanos_each);
        memo.with_bytes(memo.steps * 16.0).with_depth(depth)
    }

    /// A table of exactly `cells` cells, each a `u64`.
    pub fn table(cells: impl Into<Amount>, nanos_each: f64) -> Self {
        let table = Self::exactly(cells, "cells", nanos_each);
        table.with_bytes(table.steps * 8.0)
    }

    /// Adds memory on the heap.
    pub fn with_bytes(mut self, bytes: impl Into<Amount>) -> Self {
        self.bytes = self.bytes + bytes.into();
        self
    }

    /// Adds a recursion that goes `calls` deep.
    pub fn with_depth(self, calls: usize) -> Self {
        self.with_wide_depth(calls as u64)
    }

    /// The same, for a depth that a browser's `usize` of 32 bits may not hold.
    #[doc(hidden)]
    pub fn with_wide_depth(mut self, calls: u64) -> Self {
        let stack = Amount::from(calls) * FRAME_BYTES;
        self.stack = stack.to_f64() as usize;
        self.with_bytes(stack)
    }

    /// The steps with their unit: `8,912,345 calls`.
    #[doc(hidden)]
    pub fn work(&self) -> String {
        let n = self.steps;
        match self.unit {
            "calls" => tr!("{n} call" | "{n} calls", n),
            "states" => tr!("{n} state" | "{n} states", n),
            "cells" => tr!("{n} cell" | "{n} cells", n),
            unit => tr!("{steps} {unit}", steps = n, unit = translate(unit)),
        }
    }

    /// The estimate for this problem and then another.
    pub(crate) fn then(self, next: Estimate) -> Self {
        Self {
            steps: self.steps + next.steps,
            unit: self.unit,
            is_exact: self.is_exact && next.is_exact,
            seconds: self.seconds + next.seconds,
            bytes: self.bytes.max(next.bytes),
            stack: self.stack.max(next.stack),
        }
    }
}

/// `8,912,345 calls (about 27 ms)`, and the memory if there is much of it.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (work, time) = (self.work(), self.seconds.as_duration());
        let memory = (self.bytes.to_f64() >= 1e8).then(|| self.bytes.as_memory());
        f.write_str(&match (self.is_exact, memory) {
            (true, None) => tr!("{work} (about {time})", work, time),
            (true, Some(memory)) => tr!("{work} (about {time} and {memory})", work, time, memory),
            (false, None) => tr!("an estimated {work} (about {time})", work, time),
            (false, Some(memory)) => tr!(
                "an estimated {work} (about {time} and {memory})",
                work,
                time,
                memory
            ),
        })
    }
}

/// What a command is willing to spend on one run of a stage.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// Estimated running time.
    pub seconds: f64,
    /// Estimated memory.
    pub bytes: f64,
}

impl Budget {
    /// What `solve` spends without `--force`: a minute and 2 GiB.
    pub const SOLVE: Budget = Budget::seconds(60.0);

    /// This much time, and 2 GiB.
    pub const fn seconds(seconds: f64) -> Self {
        let bytes = (2u64 << 30) as f64;
        Self { seconds, bytes }
    }

    /// Whether the estimate is within the budget.
    pub fn allows(&self, estimate: &Estimate) -> bool {
        estimate.seconds.to_f64() <= self.seconds && estimate.bytes.to_f64() <= self.bytes
    }
}
