//! Choosing a stage that can afford a problem, and running it.

use std::cell::OnceCell;
use std::fmt;

use crate::machine::{can_allocate, free_memory};
use crate::{tr, Amount, Answer, AnyKata, AnyProblem, Budget, Estimate, Progress, Stage};

/// Why a problem was not solved, and what would solve it.
#[derive(Debug)]
pub struct Refusal(String);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// The exact answer, from the best stage that fits `budget`.
pub fn best_answer(
    kata: &dyn AnyKata,
    problem: &AnyProblem,
    budget: Budget,
) -> Result<Answer, Refusal> {
    let mut first_objection = None;
    for stage in kata.stages().iter().rev() {
        let estimate = stage.estimate(problem);
        if !budget.allows(&estimate) {
            first_objection.get_or_insert_with(|| too_costly(stage, &estimate));
            continue;
        }
        let answer = stage.run(problem, &estimate, &|_| {});
        if answer.is_exact() {
            return Ok(answer);
        }
    }
    Err(Refusal(first_objection.unwrap_or_else(|| {
        tr!("the answer is too large for every stage").to_owned()
    })))
}

/// One run of `solve`.
pub(crate) struct Job<'a> {
    problems: &'a [AnyProblem],
    stages: &'a [Stage],
    /// Each stage's estimate, made when it is first needed: one may read a whole board.
    estimates: Vec<OnceCell<Estimate>>,
}

impl<'a> Job<'a> {
    pub(crate) fn new(problems: &'a [AnyProblem], stages: &'a [Stage]) -> Self {
        Self {
            problems,
            stages,
            estimates: vec![OnceCell::new(); stages.len()],
        }
    }

    /// The stage whose index was `asked` for, or without one the best that fits.
    pub(crate) fn choose(
        &self,
        asked: Option<usize>,
        force: bool,
    ) -> Result<(&'a Stage, Estimate), Refusal> {
        let (stage, estimate) = match asked {
            Some(index) => self.estimated(index),
            None => match self.best_fitting() {
                Some(choice) => return Ok(choice),
                None => self.estimated(self.stages.len() - 1),
            },
        };
        match objection(stage, &estimate) {
            None => Ok((stage, estimate)),
            // Forcing it would only have the machine swap, or kill something else.
            Some(objection) if stage.is_unbounded => Err(Refusal(objection)),
            Some(_) if force => Ok((stage, estimate)),
            Some(objection) => {
                let instead = match self.best_fitting() {
                    Some((other, needs)) => tr!(
                        "`--stage {name}` needs only {needs}.",
                        name = other.name,
                        needs
                    ),
                    None => tr!("No other stage fits either.").to_owned(),
                };
                let force = tr!("`--force` runs it all the same.");
                Err(Refusal(format!("{objection}\n{instead}\n{force}")))
            }
        }
    }

    /// Every answer, unless one is too large for the stage's integer.
    pub(crate) fn run(
        &self,
        stage: &Stage,
        estimate: &Estimate,
        progress: Progress,
    ) -> Result<Vec<Answer>, Refusal> {
        let solve = |problem| match stage.run(problem, estimate, progress) {
            Answer::TooMany { bits } => Err(self.overflow(stage, bits)),
            answer => Ok(answer),
        };
        self.problems.iter().map(solve).collect()
    }

    fn overflow(&self, stage: &Stage, bits: u32) -> Refusal {
        let fault = tr!(
            "the answer is too large for the `u{bits}` that `{name}` counts in",
            bits,
            name = stage.name
        );
        Refusal(
            match self.stages.last().filter(|best| best.name != stage.name) {
                Some(best) => {
                    fault + "\n" + &tr!("`--stage {name}` counts exactly.", name = best.name)
                }
                None => fault,
            },
        )
    }

    fn best_fitting(&self) -> Option<(&'a Stage, Estimate)> {
        let mut best_first = (0..self.stages.len())
            .rev()
            .map(|index| self.estimated(index));
        best_first.find(|(stage, estimate)| objection(stage, estimate).is_none())
    }

    fn estimated(&self, index: usize) -> (&'a Stage, Estimate) {
        let stage = &self.stages[index];
        let estimate = self.estimates[index].get_or_init(|| {
            let estimates = self.problems.iter().map(|problem| stage.estimate(problem));
            estimates
                .reduce(Estimate::then)
                .expect("an input has a problem")
        });
        (stage, *estimate)
    }
}

fn objection(stage: &Stage, estimate: &Estimate) -> Option<String> {
    let (name, needed) = (stage.name, estimate.bytes.as_memory());
    if stage.is_unbounded {
        let free = free_memory().map(Amount::from);
        if let Some(free) = free.filter(|&free| estimate.bytes > free) {
            return Some(tr!(
                "`{name}` would need {needed} of memory here, and this machine has {free} free",
                name,
                needed,
                free = free.as_memory()
            ));
        }
    } else if !Budget::SOLVE.allows(estimate) {
        let seconds = Amount::from(Budget::SOLVE.seconds).as_duration();
        let bytes = Amount::from(Budget::SOLVE.bytes).as_memory();
        return Some(tr!(
            "`{name}` would need {estimate} here, and the limit is {seconds} and {bytes}",
            name,
            estimate,
            seconds,
            bytes
        ));
    }
    (!can_allocate(estimate.bytes.to_f64() as usize)).then(|| {
        tr!(
            "`{name}` would need {needed} of memory here, and a limit on this process, such as \
             `ulimit -v`, leaves too little",
            name,
            needed
        )
    })
}

fn too_costly(stage: &Stage, estimate: &Estimate) -> String {
    tr!(
        "`{name}` would need {estimate} here",
        name = stage.name,
        estimate
    )
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::*;

    fn stage(name: &'static str, estimate: fn(&f64) -> Estimate) -> Stage {
        Stage::new(name, "n", |_| true, estimate)
    }

    /// The problem is the number of seconds that it takes.
    fn lasting(seconds: &f64) -> Estimate {
        Estimate::exactly(*seconds, "cells", 1e9).with_bytes(1.5e9)
    }

    #[test]
    fn each_stage_is_estimated_once_when_none_fits() {
        static ESTIMATES: AtomicUsize = AtomicUsize::new(0);
        let counted = |seconds: &f64| {
            ESTIMATES.fetch_add(1, Relaxed);
            lasting(seconds)
        };
        let stages = ["naive", "memo", "table"].map(|name| stage(name, counted));
        let problems = [AnyProblem::new(61.0)];
        for asked in [None, Some(1)] {
            let refusal = Job::new(&problems, &stages)
                .choose(asked, false)
                .err()
                .unwrap();
            assert!(refusal.0.contains("No other stage fits"), "{refusal}");
            assert_eq!(ESTIMATES.swap(0, Relaxed), stages.len());
        }
    }

    #[test]
    fn problems_in_a_row_add_their_time_but_not_their_memory() {
        let stages = [stage("table", lasting)];
        let problems = [40.0, 40.0].map(AnyProblem::new);
        assert!(Job::new(&problems[..1], &stages)
            .choose(None, false)
            .is_ok());
        let job = Job::new(&problems, &stages);
        assert!(job.choose(None, false).is_err());
        let (_, forced) = job.choose(None, true).unwrap();
        assert_eq!(forced.to_string(), "80 cells (about 80 s and 1.4 GiB)");
    }
}
