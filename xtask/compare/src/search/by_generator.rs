//! Inputs from the user's own program. Nothing is known of their shape, so none can be shrunk.

use anyhow::{bail, Result};
use terminal::tr;

use super::{Search, Step, RUNS};
use crate::pair::{Contestant, Failure, Kind};
use crate::report;

/// After a failure, this many more seeds are tried for a shorter one.
const SEEDS_FOR_A_SHORTER: usize = 100;
/// A generator that repeats itself this many times in a row has nothing more.
const MOST_REPEATS: usize = 30;

impl Search {
    pub fn by_generator(
        &mut self,
        generator: &Contestant,
        samples: &[String],
    ) -> Result<Option<Failure>> {
        let mut shortest = self.compare_samples(samples)?;
        let (mut longest, mut repeats) = (String::new(), 0);
        let (mut seed, mut seeds_left) = (self.seed, self.runs.unwrap_or(RUNS));
        while seeds_left > 0 && repeats < MOST_REPEATS && !self.is_spent() {
            let input = self.generate(generator, seed)?;
            (seed, seeds_left) = (seed.wrapping_add(1), seeds_left - 1);
            if let Some(known) = &shortest {
                seeds_left = seeds_left.min(SEEDS_FOR_A_SHORTER);
                if known.is_costly() {
                    break;
                }
                if input.len() >= known.input.len() {
                    continue;
                }
            }
            let step = self.step(&input)?;
            repeats = if matches!(step, Step::Repeated) {
                repeats + 1
            } else {
                0
            };
            match step {
                Step::Failed(failure) if failure.is_too_large_to_trust() => {
                    self.tally.beyond_trust = Some(*failure);
                }
                // A trusted program that crashes is no witness against the other.
                Step::Failed(failure)
                    if shortest.as_ref().is_none_or(|known: &Failure| {
                        !is_trusted(known) || is_trusted(&failure)
                    }) =>
                {
                    shortest = Some(*failure);
                }
                _ if input.len() > longest.len() => longest = input,
                _ => {}
            }
        }
        if shortest.is_none() && self.tally.agreed == 0 {
            return Ok(self.tally.beyond_trust.take());
        }
        if shortest.is_none() && !longest.is_empty() {
            shortest = self.time(&longest)?;
            self.for_sanitizers.sort_by_key(String::len);
            self.for_sanitizers.push(longest);
        }
        match shortest {
            Some(failure) => self.explained(failure),
            None => self.sanitize(),
        }
    }

    fn generate(&mut self, generator: &Contestant, seed: u64) -> Result<String> {
        let (ran, name) = (self.pair.run_generator(generator, seed)?, generator.name());
        if ran.stop.is_some() {
            bail!(
                "{}\n{}",
                tr!(
                    "the generator `{name}` fails for the seed {seed}",
                    name,
                    seed
                ),
                report::why_it_stopped(&ran, self.pair.time_limit)
            );
        }
        if ran.output.trim().is_empty() {
            bail!(tr!(
                "the generator `{name}` prints nothing for the seed {seed}. It has to print an \
                 input.",
                name,
                seed
            ));
        }
        Ok(ran.output.replace("\r\n", "\n"))
    }
}

fn is_trusted(failure: &Failure) -> bool {
    matches!(failure.kind, Kind::Trusted(_))
}
