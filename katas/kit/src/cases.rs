//! The problems that a kata is checked, graded and benchmarked with.

use crate::shrink::Candidates;
use crate::{Answer, AnyProblem, Dice, Kata};

/// The problems that a kata is checked, graded and benchmarked with.
///
/// Everything here gives the same problems on every run.
pub trait Cases: Kata {
    /// Small problems that sit on a boundary of the rules.
    fn edge_cases() -> Vec<Self::Problem>;

    /// Every problem up to a tiny size, smallest first: a few thousand at most.
    fn tiny() -> Vec<Self::Problem>;

    /// A small problem, which `naive` solves in milliseconds and whose answer is mostly not
    /// trivial. A good share must be within the judge's limits.
    fn random(dice: &mut Dice) -> Self::Problem;

    /// Whether stages could agree on this answer without doing any real work.
    fn is_trivial(problem: &Self::Problem, answer: &Answer) -> bool;

    /// Valid problems that are strictly simpler than this one, the boldest cuts first.
    fn smaller(problem: &Self::Problem) -> Candidates<'_, Self::Problem>;

    /// Whether the original judge's sizes and values allow this problem.
    fn within_judge_limits(problem: &Self::Problem, level: Level) -> bool;

    /// Whether the problem keeps the judge's promises, such as "the answer fits in 63 bits".
    fn keeps_promises(_problem: &Self::Problem, _answer: &Answer, _level: Level) -> bool {
        true
    }

    /// The large problems of a level, smallest first. Above [`Level::Search`], some must take a
    /// search hours at least and a cache milliseconds.
    fn trials(level: Level) -> Vec<Trial>;

    /// What to benchmark. The first is the one on which plain recursion explodes.
    fn workloads() -> Vec<Workload>;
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

/// Every way to fill `slots` slots from `options`, for [`Cases::tiny`].
pub fn every_choice<T: Clone>(slots: usize, options: &[T]) -> Vec<Vec<T>> {
    let longer = |start: Vec<T>| {
        let extend = move |option| [&start[..], std::slice::from_ref(option)].concat();
        options.iter().map(extend)
    };
    (0..slots).fold(vec![Vec::new()], |so_far, _| {
        so_far.into_iter().flat_map(longer).collect()
    })
}
