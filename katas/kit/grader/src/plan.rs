//! The inputs that a solution gets, in the order in which it gets them. They never vary.

use std::collections::HashSet;
use std::fmt;
use std::hash::Hasher;
use std::path::Path;

use fnv::FnvHasher;
use kit::check::known_cases;
use kit::{best_answer, Answer, AnyKata, AnyProblem, Budget, Dice, Input, Level};

use crate::error::Result;

pub(crate) const LEVELS: [Level; 3] = [Level::Search, Level::Cached, Level::Full];

/// Of tiny and of random problems, this many are any at all and as many again are the judge's.
const TINY: usize = 16;
const RANDOM: usize = 24;
const RANDOM_DRAWS: usize = 300;
const SWEPT_TINY: usize = 300;
const SWEPT_RANDOM: usize = 100;
const BATCHES: usize = 4;

const NO_TIME: Budget = Budget::seconds(0.05);
/// A slow language takes some hundred times as long as the reference.
const LIGHT_WORK: Budget = Budget::seconds(0.02);
/// A search that copies its state at every call is some twenty times slower than the reference.
const EXERCISE_SEARCH: Budget = Budget::seconds(0.15);
const A_MOMENT: Budget = Budget::seconds(0.3);
const REFERENCE_TIME: Budget = Budget::seconds(10.0);

/// Which inputs may be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Any valid input that keeps the original judge's promises.
    Test,
    /// Only what the original judge may send.
    Judge,
    /// Any valid input. The promises hold only below [`Level::Full`], where a stage's plain
    /// integer has to be enough.
    Extended,
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Mode::Test => "test",
            Mode::Judge => "judge",
            Mode::Extended => "judge --extended",
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub(crate) mode: Mode,
    pub(crate) level: Level,
    /// The function that is graded: `solve`, or a step's.
    pub(crate) function: &'static str,
}

/// How much work an input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Weight {
    /// Any technique answers it at once.
    Small,
    /// Plain search would need over a minute.
    Hostile,
    Large,
}

/// An input that may be sent, if the rules admit it.
#[derive(Clone)]
pub(crate) struct Candidate {
    pub(crate) problems: Vec<AnyProblem>,
    pub(crate) about: Option<String>,
    pub(crate) weight: Weight,
    /// The lowest level that it is sent at.
    pub(crate) level: Level,
}

/// An input with its answers.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) problems: Vec<AnyProblem>,
    pub(crate) expected: Vec<Answer>,
    /// The input in the original judge's format.
    pub(crate) text: String,
    pub(crate) id: u64,
    pub(crate) about: Option<String>,
    pub(crate) weight: Weight,
}

impl Case {
    /// Whether a slow language may run out of time here even with a cache.
    pub(crate) fn is_heavy(&self, kata: &dyn AnyKata) -> bool {
        !fits(kata, "memo", &self.problems, LIGHT_WORK)
    }
}

impl Candidate {
    pub(crate) fn small(problems: Vec<AnyProblem>) -> Self {
        Self {
            problems,
            about: None,
            weight: Weight::Small,
            level: Level::Search,
        }
    }

    /// A candidate of unknown size, placed by what the reference stages would spend on it.
    pub(crate) fn weighed(kata: &dyn AnyKata, problems: Vec<AnyProblem>) -> Self {
        if fits(kata, "naive", &problems, NO_TIME) {
            return Self::small(problems);
        }
        let level = match fits(kata, "memo", &problems, A_MOMENT) {
            true => Level::Cached,
            false => Level::Full,
        };
        Self::large(kata, problems, None, level)
    }

    fn large(
        kata: &dyn AnyKata,
        problems: Vec<AnyProblem>,
        about: Option<String>,
        level: Level,
    ) -> Self {
        let is_hostile = level > Level::Search && !fits(kata, "naive", &problems, Budget::SOLVE);
        Self {
            problems,
            about,
            weight: if is_hostile {
                Weight::Hostile
            } else {
                Weight::Large
            },
            level,
        }
    }

    /// The case, if the rules allow it to be sent.
    pub(crate) fn admit(&self, kata: &dyn AnyKata, rules: Rules) -> Option<Case> {
        let is_allowed =
            |problem| rules.mode != Mode::Judge || kata.within_judge_limits(problem, rules.level);
        if self.level > rules.level || !self.problems.iter().all(is_allowed) {
            return None;
        }
        let is_search_test = (rules.mode, rules.level) == (Mode::Test, Level::Search);
        let is_large = self.weight != Weight::Small;
        if is_search_test && is_large && !fits(kata, "naive", &self.problems, EXERCISE_SEARCH) {
            return None;
        }
        let case = self.answered(kata, REFERENCE_TIME).ok()?;
        let mut answers = case.problems.iter().zip(&case.expected);
        let is_kept =
            answers.all(|(problem, answer)| kata.keeps_promises(problem, answer, rules.level));
        let may_break_promises = (rules.mode, rules.level) == (Mode::Extended, Level::Full);
        (is_kept || may_break_promises).then_some(case)
    }

    /// The case, whatever the rules, unless no reference can answer it within `budget`.
    pub(crate) fn answered(
        &self,
        kata: &dyn AnyKata,
        budget: Budget,
    ) -> std::result::Result<Case, kit::Refusal> {
        let answer = |problem| best_answer(kata, problem, budget);
        let expected = self.problems.iter().map(answer);
        let text = Input::new(kata, self.problems.clone()).to_string();
        Ok(Case {
            expected: expected.collect::<std::result::Result<_, _>>()?,
            problems: self.problems.clone(),
            id: fingerprint(&text),
            text,
            about: self.about.clone(),
            weight: self.weight,
        })
    }
}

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
        let edges = kata.edge_cases().into_iter().map(|problem| vec![problem]);
        let weigh = |problems| Candidate::weighed(kata, problems);
        Ok(Self {
            kata,
            tiny: kata.tiny(),
            chosen: samples.chain(edges).map(weigh).collect(),
        })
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

    fn chosen_where(&self, is_wanted: fn(Weight) -> bool) -> impl Iterator<Item = Candidate> + '_ {
        let wanted = self.chosen.iter().filter(move |it| is_wanted(it.weight));
        wanted.cloned()
    }

    fn random(&self, seed: u64) -> impl Iterator<Item = AnyProblem> + '_ {
        let mut dice = Dice::seeded(seed);
        std::iter::repeat_with(move || self.kata.random(&mut dice))
    }
}

/// FNV-1a. Records hold these, so it must not change with the version of Rust as std's hash may.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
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

/// Whether the reference `stage` expects to answer each of the `problems` within `budget`.
fn fits(kata: &dyn AnyKata, stage: &str, problems: &[AnyProblem], budget: Budget) -> bool {
    let stages = kata.stages();
    let stage = stages.iter().find(|known| known.name == stage);
    stage.is_some_and(|stage| problems.iter().all(|it| budget.allows(&stage.estimate(it))))
}

fn without_repeats(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    let mut seen = HashSet::new();
    candidates.retain(|candidate| seen.insert(text_of(candidate)));
    candidates
}

fn text_of(candidate: &Candidate) -> String {
    candidate.problems.iter().map(ToString::to_string).collect()
}
