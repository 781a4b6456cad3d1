//! Choosing the inputs, and keeping count of what they showed.

mod by_generator;
mod by_spec;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use anyhow::Result;
use grader::Ran;
use terminal::tr;

use crate::pair::{Failure, Kind, Pair};

/// Without `--runs`, the search ends after this many inputs or this much processor time.
const RUNS: usize = 400;
const TIME: Duration = Duration::from_secs(20);
/// The trusted program is slow, and then stopped, this long after twice its quickest run.
const SLOW: Duration = Duration::from_millis(200);
const TOO_SLOW: Duration = Duration::from_millis(600);
/// Of the inputs that were compared, one in this many also goes to the sanitizers.
const SANITIZED_SHARE: usize = 10;
const MOST_SANITIZED: usize = 30;

pub struct Search {
    pub pair: Pair,
    pub seed: u64,
    pub tally: Tally,
    runs: Option<usize>,
    hasher: RandomState,
    tried: HashSet<u64>,
    /// The trusted program's quickest run, which is mostly its start-up.
    quickest: Option<Duration>,
    for_sanitizers: Vec<String>,
}

/// What has gone well so far.
#[derive(Default)]
pub struct Tally {
    pub agreed: usize,
    /// Up to two different answers of the trusted program.
    pub answers: Vec<String>,
    /// Of the largest input that they agree on: how many values it has, and its named numbers.
    pub largest: Option<(usize, Vec<(String, i128)>)>,
    /// An input that was too much for the trusted program.
    pub beyond_trust: Option<Failure>,
    pub has_slowed: bool,
    /// The fast program's runs by itself.
    pub timed: Vec<Ran>,
    /// How many runs under the sanitizers came to a good end.
    pub sanitized: usize,
}

/// What one more input showed.
enum Step {
    Agreed,
    /// They may have agreed, but nothing larger should be tried.
    Slow {
        has_agreed: bool,
    },
    Repeated,
    Failed(Box<Failure>),
}

impl Search {
    pub fn new(pair: Pair, seed: u64, runs: Option<u32>) -> Self {
        Self {
            pair,
            seed,
            tally: Tally::default(),
            runs: runs.map(|runs| runs as usize),
            hasher: RandomState::new(),
            tried: HashSet::new(),
            quickest: None,
            for_sanitizers: Vec::new(),
        }
    }

    pub fn replay(&mut self, input: &str, is_alone: bool) -> Result<Option<Failure>> {
        if is_alone {
            self.for_sanitizers.push(input.to_owned());
            if let Some(failure) = self.time(input)? {
                return self.explained(failure);
            }
        } else if let Step::Failed(failure) = self.step(input)? {
            return self.explained(*failure);
        }
        self.sanitize()
    }

    fn is_spent(&self) -> bool {
        match self.runs {
            Some(runs) => self.tried.len() >= runs,
            None => self.tried.len() >= RUNS || self.pair.spent >= TIME,
        }
    }

    fn step(&mut self, input: &str) -> Result<Step> {
        if !self.tried.insert(self.hasher.hash_one(input)) {
            return Ok(Step::Repeated);
        }
        self.pair.status.show(&tr!(
            "Comparing them on input {number}…",
            number = self.tried.len()
        ));
        let limit = self
            .quickest
            .map_or(self.pair.time_limit, |quickest| 2 * quickest + TOO_SLOW);
        let trusted = match self.pair.compare(input, limit.min(self.pair.time_limit))? {
            Ok(trusted) => trusted,
            Err(failure) if failure.is_too_large_to_trust() && self.quickest.is_some() => {
                self.tally.beyond_trust.get_or_insert(*failure);
                return Ok(Step::Slow { has_agreed: false });
            }
            Err(failure) => return Ok(Step::Failed(failure)),
        };
        if self.tally.agreed.is_multiple_of(SANITIZED_SHARE)
            && self.for_sanitizers.len() < MOST_SANITIZED
        {
            self.for_sanitizers.push(input.to_owned());
        }
        self.tally.agreed += 1;
        if self.tally.answers.len() < 2 && !self.tally.answers.contains(&trusted.output) {
            self.tally.answers.push(trusted.output);
        }
        let quickest = self.quickest.unwrap_or(trusted.cpu).min(trusted.cpu);
        self.quickest = Some(quickest);
        if trusted.cpu < 2 * quickest + SLOW {
            return Ok(Step::Agreed);
        }
        self.tally.has_slowed = true;
        Ok(Step::Slow { has_agreed: true })
    }

    fn compare_samples(&mut self, samples: &[String]) -> Result<Option<Failure>> {
        for sample in samples {
            if let Step::Failed(failure) = self.step(sample)? {
                return Ok(Some(*failure));
            }
        }
        Ok(None)
    }

    fn time(&mut self, input: &str) -> Result<Option<Failure>> {
        self.pair.status.show(tr!("Timing the fast program alone…"));
        Ok(match self.pair.run_fast(input)? {
            Ok(ran) => {
                self.tally.timed.push(ran);
                None
            }
            Err(failure) => Some(*failure),
        })
    }

    fn sanitize(&mut self) -> Result<Option<Failure>> {
        self.pair
            .status
            .show(tr!("Looking for undefined behaviour…"));
        for input in &self.for_sanitizers {
            match self.pair.run_sanitized(input)? {
                Some(Err(failure)) => return Ok(Some(*failure)),
                Some(Ok(ran)) if ran.stop.is_none() => self.tally.sanitized += 1,
                // They slow a program many times over, and the inputs after this one are no smaller.
                _ => break,
            }
        }
        Ok(None)
    }

    /// The failure, with what the sanitizers find on its input.
    fn explained(&mut self, mut failure: Failure) -> Result<Option<Failure>> {
        if matches!(failure.kind, Kind::Fast(_)) && !failure.is_costly() {
            self.pair
                .status
                .show(tr!("Looking for undefined behaviour…"));
            let found = self
                .pair
                .run_sanitized(&failure.input)?
                .and_then(Result::err);
            failure.finding = found.and_then(|found| found.finding);
        }
        Ok(Some(failure))
    }
}
