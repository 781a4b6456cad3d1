//! The problems that a kata is checked, graded and benchmarked with.

use std::ops::RangeInclusive;

use crate::language::translate;
use crate::shrink::Candidates;
use crate::{tr, Answer, AnyProblem, Budget, Dice, Kata, Original, Stage};

/// What a default trial may cost a search.
const SEARCH_BUDGET: Budget = Budget::seconds(0.002);

/// The problems that a kata is checked, graded and benchmarked with.
///
/// Everything here gives the same problems on every run.
pub trait Cases: Kata {
    /// Small problems that sit on a boundary of the rules.
    fn edge_cases() -> Vec<Self::Problem> {
        Vec::new()
    }

    /// Every problem up to a tiny size, smallest first: a few thousand at most.
    fn tiny() -> Vec<Self::Problem>;

    /// A small problem, which `naive` solves in milliseconds and whose answer is mostly not
    /// trivial. A good share must be within the judge's limits.
    fn random(dice: &mut Dice) -> Self::Problem;

    /// Whether stages could agree on this answer without doing any real work. By default those
    /// are 0, 1, "no" and "impossible".
    fn is_trivial(_problem: &Self::Problem, answer: &Answer) -> bool {
        matches!(answer, Answer::YesNo(false) | Answer::Impossible)
            || matches!(answer.to_u64(), Some(0 | 1))
    }

    /// Valid problems that are strictly simpler than this one, the largest cuts first.
    fn smaller(problem: &Self::Problem) -> Candidates<'_, Self::Problem>;

    /// Whether the original judge's sizes and values allow this problem. By default they allow all.
    fn within_judge_limits(_problem: &Self::Problem, _level: Level) -> bool {
        true
    }

    /// Whether the problem keeps the judge's promises, such as "the answer fits in 63 bits".
    fn keeps_promises(_problem: &Self::Problem, _answer: &Answer, _level: Level) -> bool {
        true
    }

    /// The large problems of a level, smallest first. Above [`Level::Search`], some must take a
    /// search hours at least and a cache milliseconds.
    ///
    /// By default there is one of each workload: at the judge's size, or for a search at the
    /// largest size that the first stage solves in a moment.
    fn trials(level: Level) -> Vec<Trial> {
        trials_of(&Self::workloads(), &Self::stages()[0], level)
    }

    /// What to benchmark. The first is the one on which plain recursion explodes.
    fn workloads() -> Vec<Workload>;

    /// The problems in the kata's `originals.json` that do not send just what is described above.
    fn originals() -> Vec<Original> {
        Vec::new()
    }
}

/// How large the problems are that a solution is graded on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// What plain recursion does in a fraction of a second.
    Search,
    /// What a `HashMap` memo does in a fraction of a second.
    Cached,
    /// The original judge's full sizes.
    Full,
}

/// A large problem that was made to catch something.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// What it is, for a verdict: "a 100×100 board of ones with the goal walled off".
    pub about: String,
    /// The problem.
    pub problem: AnyProblem,
}

impl Trial {
    /// A trial of `problem`, which has the kata's `Problem` type.
    pub fn new<P>(about: impl Into<String>, problem: P) -> Self
    where
        P: std::fmt::Display + Send + Sync + 'static,
    {
        Self {
            about: about.into(),
            problem: AnyProblem::new(problem),
        }
    }
}

/// A family of problems that grows with one number, n.
#[derive(Clone, Copy, Debug)]
pub struct Workload {
    /// One word: "hostile" or "friendly".
    pub name: &'static str,
    /// What the problem of size n is: "an n×n board of ones with the goal walled off".
    pub about: &'static str,
    /// The ladder of sizes to measure, rising. At least four should be in `naive`'s reach.
    pub sizes: &'static [usize],
    /// The n of the original judge's largest input.
    pub judge_size: usize,
    /// Builds the problem of size n, for any n from the first size to the last.
    pub build: fn(usize) -> AnyProblem,
}

fn trials_of(workloads: &[Workload], search: &Stage, level: Level) -> Vec<Trial> {
    let trial = |workload: &Workload| {
        let is_quick = |&&size: &&usize| {
            let estimate = || search.estimate(&(workload.build)(size));
            size <= workload.judge_size && SEARCH_BUDGET.allows(&estimate())
        };
        let quick = || workload.sizes.iter().take_while(is_quick).last();
        let size = match level {
            Level::Search => *quick().unwrap_or(&workload.sizes[0]),
            Level::Cached | Level::Full => workload.judge_size,
        };
        Trial {
            about: tr!(
                "{problem}, for n = {size}",
                problem = translate(workload.about),
                size
            ),
            problem: (workload.build)(size),
        }
    };
    workloads.iter().map(trial).collect()
}

/// Every way to fill `slots` slots from `options`, for [`Cases::tiny`].
pub fn every_choice<T: Clone>(slots: usize, options: &[T]) -> Vec<Vec<T>> {
    every_list(slots..=slots, options)
}

/// [`every_choice`] for each of the `lengths` in turn.
pub fn every_list<T: Clone>(lengths: RangeInclusive<usize>, options: &[T]) -> Vec<Vec<T>> {
    let mut lists = Vec::new();
    for_each_list(lengths, options.len(), &mut |indices| {
        let mut list = Vec::new();
        for &index in indices {
            list.push(options[index].clone());
        }
        lists.push(list);
    });
    lists
}

/// Counts in base `options`, with each of the `lengths` for the number of digits.
fn for_each_list(lengths: RangeInclusive<usize>, options: usize, visit: &mut dyn FnMut(&[usize])) {
    for len in lengths {
        let mut digits = vec![0; len];
        for mut number in 0..options.pow(len as u32) {
            for digit in digits.iter_mut().rev() {
                (*digit, number) = (number % options, number / options);
            }
            visit(&digits);
        }
    }
}
