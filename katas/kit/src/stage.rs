//! One way of solving a kata, with what it costs.

use crate::{with_stack, Answer, AnyProblem, Estimate};

/// Told, from any thread, what share of a long run is done: 0 to 1.
pub type Progress<'a> = &'a (dyn Fn(f64) + Sync);

type Solve = Box<dyn Fn(&AnyProblem, Progress) -> Answer + Send + Sync>;

/// One way of solving a kata, with what it costs.
pub struct Stage {
    /// `naive`, `memo`, `table` or `tuned`.
    pub name: &'static str,
    /// How its time grows in theory with the n of the kata's first workload: "n²", "×4 per step".
    pub growth: &'static str,
    /// Whether `solve` lets it take any time, and all the memory that the machine has.
    pub(crate) is_unbounded: bool,
    solve: Solve,
    estimate: Box<dyn Fn(&AnyProblem) -> Estimate + Send + Sync>,
}

impl Stage {
    /// A stage that answers with `solve`. `estimate` must be quick for every valid problem.
    pub fn new<P: 'static, T: Into<Answer> + 'static>(
        name: &'static str,
        growth: &'static str,
        solve: fn(&P) -> T,
        estimate: fn(&P) -> Estimate,
    ) -> Self {
        Self {
            name,
            growth,
            is_unbounded: false,
            solve: Box::new(move |problem, _| solve(problem.get()).into()),
            estimate: Box::new(move |problem| estimate(problem.get())),
        }
    }

    /// Like [`Stage::new`], for a stage that people run for hours on purpose. It reports its
    /// progress, and only the machine's memory limits it.
    pub fn unbounded<P: 'static, T: Into<Answer> + 'static>(
        name: &'static str,
        growth: &'static str,
        solve: fn(&P, Progress) -> T,
        estimate: fn(&P) -> Estimate,
    ) -> Self {
        Self {
            name,
            growth,
            is_unbounded: true,
            solve: Box::new(move |problem, progress| solve(problem.get(), progress).into()),
            estimate: Box::new(move |problem| estimate(problem.get())),
        }
    }

    /// What the stage expects to spend on `problem`.
    pub fn estimate(&self, problem: &AnyProblem) -> Estimate {
        (self.estimate)(problem)
    }

    /// Solves `problem` on the stack that `estimate` asks for, however long that takes.
    pub fn run(&self, problem: &AnyProblem, estimate: &Estimate, progress: Progress) -> Answer {
        with_stack(estimate.stack, || (self.solve)(problem, progress))
    }

    /// Solves `problem` on the caller's stack with nothing around it, as a benchmark needs.
    #[doc(hidden)]
    pub fn run_bare(&self, problem: &AnyProblem) -> Answer {
        (self.solve)(problem, &|_| {})
    }
}
