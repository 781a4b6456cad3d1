//! Inputs from a spec: tiny ones first, then larger, and last the largest.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::Result;
use kit::Dice;
use terminal::tr;

use super::{Search, Step, SLOW};
use crate::pair::Failure;
use crate::spec::{Input, Plan, Spec, Wide};

/// How far the counts may be above their least. A plain search may double with each step of one.
#[rustfmt::skip]
const SIZES: [i128; 26] = [
    0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 17, 20, 24, 28, 34, 45, 64, 100,
    200, 500, 1_500, 5_000, 20_000, 100_000,
];
/// Most mistakes show at these sizes, and with small values, so a round has more of those.
const TELLING: RangeInclusive<i128> = 2..=8;
const KINDS: [Wide; 3] = [Wide::Nothing, Wide::Lists, Wide::Values];
const MORE_KINDS: [Wide; 6] = [
    Wide::Nothing,
    Wide::Nothing,
    Wide::Lists,
    Wide::Nothing,
    Wide::Nothing,
    Wide::Nothing,
];
/// Past this size, each kind has only one input.
const MEDIUM: i128 = 100;
/// Only the fast program gets an input with more values than this.
const MOST_COMPARED: usize = 100_000;
/// A spec may have fewer inputs than there are runs.
const MOST_IDLE_ROUNDS: usize = 5;

const SHRINKING_RUNS: usize = 300;
const SHRINKING_TIME: Duration = Duration::from_secs(5);

impl Search {
    pub fn by_spec(&mut self, spec: &Spec, samples: &[String]) -> Result<Option<Failure>> {
        let mut failure = self.grow(spec)?;
        if failure.is_none() {
            failure = self.compare_samples(samples)?;
        }
        if failure.is_none() {
            failure = self.at_full_size(spec)?;
        }
        let Some(failure) = failure else {
            return Ok(None);
        };
        let failure = self.shrink(spec, failure)?;
        self.explained(failure)
    }

    /// Round after round, from the smallest size up. Each [`Wide`] stops growing by itself, since
    /// large values slow some searches and not others.
    fn grow(&mut self, spec: &Spec) -> Result<Option<Failure>> {
        let mut too_large = KINDS.map(|_| i128::MAX);
        let (mut round, mut idle_rounds) = (0, 0);
        while idle_rounds < MOST_IDLE_ROUNDS {
            let tried = self.tried.len();
            for (place, plan) in (round << 16..).zip(plans(round)) {
                if self.is_spent() {
                    return Ok(None);
                }
                let too_large = &mut too_large[plan.wide as usize];
                if plan.size >= *too_large {
                    continue;
                }
                let Ok(input) = spec.generate(plan, &mut self.dice(place)) else {
                    continue;
                };
                match self.compare(spec, &input)? {
                    Step::Failed(failure) => return Ok(Some(*failure)),
                    Step::Slow { .. } => *too_large = plan.size,
                    Step::Agreed | Step::Repeated => {}
                }
            }
            idle_rounds = if self.tried.len() > tried {
                0
            } else {
                idle_rounds + 1
            };
            round += 1;
        }
        Ok(None)
    }

    /// Each input has its own dice, so one that a slower machine skips changes no other.
    fn dice(&self, place: u64) -> Dice {
        let mixed = |number| Dice::seeded(number).roll_u64(0..=u64::MAX);
        Dice::seeded(mixed(mixed(self.seed) ^ place))
    }

    fn compare(&mut self, spec: &Spec, input: &Input) -> Result<Step> {
        let size = input.size();
        if size > MOST_COMPARED && self.tally.agreed > 0 {
            return Ok(Step::Slow { has_agreed: false });
        }
        let step = self.step(&input.to_string())?;
        if matches!(step, Step::Agreed | Step::Slow { has_agreed: true }) {
            self.tally.largest = self
                .tally
                .largest
                .take()
                .max(Some((size, input.named(spec))));
        }
        Ok(step)
    }

    fn at_full_size(&mut self, spec: &Spec) -> Result<Option<Failure>> {
        let mut inputs = Vec::new();
        for plan in Plan::full_sizes() {
            let input = spec.generate(plan, &mut self.dice(u64::MAX)).ok();
            let Some(input) = input
                .map(|input| input.to_string())
                .filter(|input| !inputs.contains(input))
            else {
                continue;
            };
            if let Some(failure) = self.time(&input)? {
                return Ok(Some(failure));
            }
            inputs.push(input);
        }
        self.for_sanitizers.sort_by_key(String::len);
        self.for_sanitizers.extend(inputs);
        self.sanitize()
    }

    fn shrink(&mut self, spec: &Spec, failure: Failure) -> Result<Failure> {
        let Some(input) = spec
            .read(&failure.input)
            .ok()
            .filter(|_| !failure.is_costly())
        else {
            return Ok(failure);
        };
        // Lower values can make a search slower, such as smaller coins.
        let trusted_limit = failure
            .trusted
            .as_ref()
            .map_or(Duration::ZERO, |ran| 2 * ran.cpu)
            + SLOW;
        let (deadline, mut runs, mut smallest) = (self.pair.spent + SHRINKING_TIME, 0, Ok(failure));
        spec.shrink(input, &mut |input| {
            runs += 1;
            if runs > SHRINKING_RUNS || self.pair.spent > deadline {
                return None;
            }
            self.pair
                .status
                .show(&tr!("Making the failing input smaller: try {runs}…", runs));
            let found = self
                .pair
                .fails_like(smallest.as_ref().ok()?, input, trusted_limit)
                .transpose();
            Some(found.map(|found| smallest = found).is_some())
        });
        smallest
    }
}

/// The inputs of one round, from the smallest.
fn plans(round: u64) -> Vec<Plan> {
    let mut plans = Vec::new();
    for size in SIZES {
        let plan = |wide, is_at_top| Plan {
            size,
            wide,
            is_at_top,
            style: None,
        };
        for (turn, wide) in (0..).zip(KINDS) {
            // Growing ends in a slow run, so the kinds take turns. One that is growing stays at
            // the top of each size, and cannot step over a size that is slow.
            let is_growing = round == turn;
            if is_growing || size <= *TELLING.end() || (round > turn && size <= MEDIUM) {
                plans.push(plan(wide, is_growing));
            }
        }
        if TELLING.contains(&size) {
            plans.extend(MORE_KINDS.map(|wide| plan(wide, false)));
        }
    }
    plans
}
