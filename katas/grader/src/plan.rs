//! The inputs that a solution gets, in the order in which it gets them. They never vary.

use std::collections::HashSet;
use std::path::Path;

use kit::check::known_cases;
use kit::{best_answer, tr, AnyKata, AnyProblem, Dice, Level, Original};

use crate::case::{Candidate, Weight, REFERENCE_TIME};
use crate::error::Result;

pub(crate) const LEVELS: [Level; 3] = [Level::Search, Level::Cached, Level::Full];

/// Of tiny and of random problems, this many are any at all and as many again are the judge's.
const TINY: usize = 16;
const RANDOM: usize = 24;
const RANDOM_DRAWS: usize = 300;
const SWEPT_TINY: usize = 300;
const SWEPT_RANDOM: usize = 100;
const BATCHES: usize = 4;

/// A kata's inputs.
pub(crate) struct Plan<'a> {
    kata: &'a dyn AnyKata,
    tiny: Vec<AnyProblem>,
    /// The samples and the edge cases, of any weight.
    chosen: Vec<Candidate>,
}

impl<'a> Plan<'a> {
    pub(crate) fn new(kata: &'a dyn AnyKata, folder: &Path) -> Result<Self> {
        let samples = known_cases(kata, &folder.join("samples"))?;
        let samples = samples.into_iter().map(|sample| sample.input.problems);
        Ok(Self::with_samples(kata, samples.collect()))
    }

    pub(crate) fn with_samples(kata: &'a dyn AnyKata, samples: Vec<Vec<AnyProblem>>) -> Self {
        let edges = kata.edge_cases().into_iter().map(|problem| vec![problem]);
        let weigh = |problems| Candidate::weighed(kata, problems);
        Self {
            kata,
            tiny: kata.tiny(),
            chosen: samples.into_iter().chain(edges).map(weigh).collect(),
        }
    }

    /// The small inputs, shortest first, so that the first to fail needs little shrinking.
    pub(crate) fn small(&self) -> Vec<Candidate> {
        let is_judges = |problem: &AnyProblem| self.kata.within_judge_limits(problem, Level::Full);
        let judges_tiny: Vec<AnyProblem> = self
            .tiny
            .iter()
            .filter(|it| is_judges(it))
            .cloned()
            .collect();
        let judges_random = self.random(2).take(RANDOM_DRAWS).filter(is_judges);
        let judges_random: Vec<AnyProblem> = judges_random.take(RANDOM).collect();

        let singles = spread(&self.tiny, TINY)
            .chain(spread(&judges_tiny, TINY))
            .chain(self.random(1).take(RANDOM))
            .chain(judges_random.iter().cloned());
        let mut small: Vec<Candidate> = singles.map(|one| Candidate::small(vec![one])).collect();
        if let Some(batch) = self.kata.about().batch {
            let size = (RANDOM / BATCHES).min(batch.judge_limit);
            let batches = judges_random.chunks(size);
            small.extend(batches.map(|batch| Candidate::small(batch.to_vec())));
        }
        small.extend(self.chosen_where(|weight| weight == Weight::Small));
        let mut small = without_repeats(small);
        small.sort_by_cached_key(|input| (input.problems.len(), text_of(input).len()));
        small
    }

    /// Many more small problems, for programs that can take them in a few runs.
    pub(crate) fn sweep(&self) -> impl Iterator<Item = AnyProblem> + '_ {
        spread(&self.tiny, SWEPT_TINY).chain(self.random(3).take(SWEPT_RANDOM))
    }

    /// The large inputs up to `level`, level by level. Within one, those on which search explodes
    /// come first: a verdict of "too slow" teaches most there.
    pub(crate) fn large(&self, level: Level) -> Vec<Candidate> {
        let mut large: Vec<Candidate> = self
            .chosen_where(|weight| weight != Weight::Small)
            .collect();
        for level in LEVELS.into_iter().filter(|lower| *lower <= level) {
            let trials = self.kata.trials(level).into_iter();
            large.extend(trials.map(|trial| {
                Candidate::large(self.kata, vec![trial.problem], Some(trial.about), level)
            }));
        }
        large.sort_by_key(|input| (input.level, input.weight, input.about.is_none()));
        without_repeats(large)
    }

    /// What a named problem gets after the kata's large inputs: its own, at its own limits.
    pub(crate) fn largest_of(&self, original: Original) -> Vec<Candidate> {
        let large =
            |problems, about| Candidate::large(self.kata, problems, Some(about), Level::Full);
        let mut trials = original.trials();
        let own = trials
            .iter()
            .map(|one| large(vec![one.problem.clone()], one.about.clone()));
        let mut largest: Vec<Candidate> = own.collect();
        if let Some(most) = original.batch(self.kata) {
            if trials.is_empty() {
                trials = self.kata.trials(Level::Full);
            }
            let problems = trials.into_iter().map(|trial| trial.problem);
            let problems = problems.filter(|problem| self.is_sent_by(original, problem));
            let problems = Vec::from_iter(problems).into_iter().cycle().take(most);
            largest.push(large(
                problems.collect(),
                tr!("{most} large problems in one input", most),
            ));
        }
        largest
    }

    fn is_sent_by(&self, original: Original, problem: &AnyProblem) -> bool {
        let answer = best_answer(self.kata, problem, REFERENCE_TIME);
        answer.is_ok_and(|answer| original.sends(self.kata, problem, &answer))
    }

    fn chosen_where(&self, is_wanted: fn(Weight) -> bool) -> impl Iterator<Item = Candidate> + '_ {
        let wanted = self.chosen.iter().filter(move |it| is_wanted(it.weight));
        wanted.cloned()
    }

    fn random(&self, seed: u64) -> impl Iterator<Item = AnyProblem> + '_ {
        let mut dice = Dice::seeded(seed);
        std::iter::repeat_with(move || self.kata.random(&mut dice))
    }
}

/// About `count` of the problems: the first few, and then a seeded choice among the rest.
fn spread(problems: &[AnyProblem], count: usize) -> impl Iterator<Item = AnyProblem> + '_ {
    let (first, rest) = problems.split_at(problems.len().min(count / 4));
    // Even steps could fall in with the pattern in which the problems were listed.
    let mut dice = Dice::seeded(count as u64);
    let runs = rest.chunks(rest.len().div_ceil(count - count / 4).max(1));
    let chosen = runs.map(move |run| &run[dice.roll(0..=run.len() - 1)]);
    first.iter().chain(chosen).cloned()
}

fn without_repeats(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    let mut seen = HashSet::new();
    candidates.retain(|candidate| seen.insert(text_of(candidate)));
    candidates
}

fn text_of(candidate: &Candidate) -> String {
    candidate.problems.iter().map(ToString::to_string).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::BATCHED;

    #[test]
    fn a_spread_has_the_first_few_and_then_one_of_each_stretch() {
        let problems = Vec::from_iter((0..310_usize).map(AnyProblem::new));
        let chosen = Vec::from_iter(spread(&problems, 40).map(|it| *it.get::<usize>()));
        assert_eq!(chosen[..10], Vec::from_iter(0..10));
        let stretches = chosen[10..].iter().map(|index| index / 10);
        assert_eq!(Vec::from_iter(stretches), Vec::from_iter(1..=30));
    }

    #[test]
    fn a_kata_with_batches_gets_several() {
        let small = Plan::with_samples(&*BATCHED, Vec::new()).small();
        let batches = small.iter().filter(|input| input.problems.len() > 1);
        assert_eq!(batches.count(), BATCHES);
    }
}
