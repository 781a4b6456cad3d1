//! Asking every stage and view for its answer to one problem.

use super::panics::caught;
use super::Failure;
use crate::watch::View;
use crate::{tr, with_stack, Answer, AnyKata, AnyProblem, Budget, Stage};

/// Views keep every state in a hash map, so they skip large problems.
const MAX_VIEW_STATES: usize = 5_000;

/// A kata's stages and views, which must all give the same answer.
pub(super) struct Solvers<'a> {
    pub(super) kata: &'a dyn AnyKata,
    stages: Vec<Stage>,
    views: Vec<View>,
    budget: Budget,
}

/// What the solvers agreed on.
pub(super) struct Agreement {
    pub(super) answer: Answer,
    /// The stages that were over budget.
    pub(super) skipped: Vec<&'static str>,
}

/// A stage's or a view's name, with its answer or the message of its panic.
pub(super) type Outcome = (String, Result<Answer, String>);

impl<'a> Solvers<'a> {
    pub(super) fn new(kata: &'a dyn AnyKata, budget: Budget) -> Self {
        Self {
            kata,
            stages: kata.stages(),
            views: kata.views(),
            budget,
        }
    }

    pub(super) fn compare(&self, problem: &AnyProblem) -> Result<Agreement, Failure> {
        let (outcomes, skipped) = self.outcomes(problem, None)?;
        self.agreement(problem, outcomes, skipped, None)
    }

    /// Like `compare`, where the answer must also be the word `expected`.
    pub(super) fn compare_with(
        &self,
        problem: &AnyProblem,
        expected: &str,
    ) -> Result<Agreement, Failure> {
        let (outcomes, skipped) = self.outcomes(problem, Some(expected))?;
        let kind = outcomes
            .iter()
            .find_map(|(_, outcome)| outcome.as_ref().ok());
        let kind = kind.unwrap_or(&Answer::Impossible);
        let Some(expected) = self.kata.notation().parse_like(kind, expected) else {
            return Err(Failure::new(tr!(
                "the expected output `{expected}` is not an answer to this kata",
                expected
            )));
        };
        self.agreement(problem, outcomes, skipped, Some(expected))
    }

    fn agreement(
        &self,
        problem: &AnyProblem,
        outcomes: Vec<Outcome>,
        skipped: Vec<&'static str>,
        expected: Option<Answer>,
    ) -> Result<Agreement, Failure> {
        let answers = || {
            outcomes
                .iter()
                .filter_map(|(_, outcome)| outcome.as_ref().ok())
        };
        // With nothing from outside to go by, trust the simplest stage that has an exact answer.
        let simplest = answers()
            .find(|answer| answer.is_exact())
            .or(answers().next());
        let answer = expected.or(simplest.cloned());
        let is_agreed = |answer: &Answer| {
            answers()
                .filter(|outcome| self.kata.notation().agree(outcome, answer))
                .count()
                == outcomes.len()
        };
        match &answer {
            Some(answer) if is_agreed(answer) => Ok(Agreement {
                answer: answer.clone(),
                skipped,
            }),
            _ => Err(Failure::disagreement(
                self.kata,
                problem,
                &outcomes,
                answer.as_ref(),
            )),
        }
    }

    fn outcomes(
        &self,
        problem: &AnyProblem,
        expected: Option<&str>,
    ) -> Result<(Vec<Outcome>, Vec<&'static str>), Failure> {
        let (mut outcomes, mut skipped) = (Vec::new(), Vec::new());
        for stage in self.stages.iter().rev() {
            let estimate = stage.estimate(problem);
            // Somebody has to answer, so the first to try may take what `solve` would give it.
            let budget = if outcomes.is_empty() {
                Budget::SOLVE
            } else {
                self.budget
            };
            if budget.allows(&estimate) {
                let outcome = with_stack(estimate.stack, || caught(&|| stage.run_bare(problem)));
                outcomes.insert(0, (stage.name.to_owned(), outcome));
            } else {
                skipped.push(stage.name);
            }
        }
        if outcomes.is_empty() {
            return Err(Failure::new(
                tr!("no stage can afford this problem, so nothing was checked").to_owned(),
            ));
        }
        let is_bound = |(_, outcome): &Outcome| matches!(outcome, Ok(Answer::TooMany { .. }));
        if expected.is_some() && outcomes.iter().all(is_bound) {
            return Err(Failure::new(
                tr!("the answer is too large for every stage that can afford this problem")
                    .to_owned(),
            ));
        }
        for view in &self.views {
            let census = caught(&|| view.census(problem, MAX_VIEW_STATES));
            if let Some(outcome) = census.transpose() {
                outcomes.push((
                    tr!("view {name}", name = view.name),
                    outcome.map(|census| census.answer),
                ));
            }
        }
        Ok((outcomes, skipped))
    }
}
