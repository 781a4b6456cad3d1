//! Asking every stage and view for its answer to one problem.

use super::panics::caught;
use super::Failure;
use crate::watch::View;
use crate::{with_stack, Answer, AnyKata, AnyProblem, Budget, Stage};

/// Views keep every state in a hash map, so they sit out large problems.
const MAX_VIEW_STATES: usize = 5_000;

/// All who have a say on a kata's answers.
pub(super) struct Jury<'a> {
    pub(super) kata: &'a dyn AnyKata,
    stages: Vec<Stage>,
    views: Vec<View>,
    budget: Budget,
}

/// What the jury agreed on.
pub(super) struct Verdict {
    pub(super) answer: Answer,
    /// The stages that were over budget.
    pub(super) skipped: Vec<&'static str>,
}

/// Somebody's answer, or the message of their panic.
pub(super) type Vote = (String, Result<Answer, String>);

impl<'a> Jury<'a> {
    pub(super) fn new(kata: &'a dyn AnyKata, budget: Budget) -> Self {
        Self {
            kata,
            stages: kata.stages(),
            views: kata.views(),
            budget,
        }
    }

    pub(super) fn compare(&self, problem: &AnyProblem) -> Result<Verdict, Failure> {
        let (votes, skipped) = self.votes(problem, None)?;
        self.verdict(problem, votes, skipped, None)
    }

    /// Like `compare`, where the answer must also be the word `expected`.
    pub(super) fn compare_with(
        &self,
        problem: &AnyProblem,
        expected: &str,
    ) -> Result<Verdict, Failure> {
        let (votes, skipped) = self.votes(problem, Some(expected))?;
        let kind = votes.iter().find_map(|(_, vote)| vote.as_ref().ok());
        let Some(expected) = kind.unwrap_or(&Answer::Impossible).parse_like(expected) else {
            return Err(Failure::new(format!(
                "the expected output `{expected}` is not an answer to this kata"
            )));
        };
        self.verdict(problem, votes, skipped, Some(expected))
    }

    fn verdict(
        &self,
        problem: &AnyProblem,
        votes: Vec<Vote>,
        skipped: Vec<&'static str>,
        expected: Option<Answer>,
    ) -> Result<Verdict, Failure> {
        let answers = || votes.iter().filter_map(|(_, vote)| vote.as_ref().ok());
        // With nothing from outside to go by, trust the simplest stage that has an exact answer.
        let simplest = answers()
            .find(|answer| answer.is_exact())
            .or(answers().next());
        let answer = expected.or(simplest.cloned());
        let is_unanimous = |answer: &Answer| {
            answers().filter(|vote| vote.agrees_with(answer)).count() == votes.len()
        };
        match &answer {
            Some(answer) if is_unanimous(answer) => Ok(Verdict {
                answer: answer.clone(),
                skipped,
            }),
            _ => Err(Failure::disagreement(
                self.kata,
                problem,
                &votes,
                answer.as_ref(),
            )),
        }
    }

    fn votes(
        &self,
        problem: &AnyProblem,
        expected: Option<&str>,
    ) -> Result<(Vec<Vote>, Vec<&'static str>), Failure> {
        let (mut votes, mut skipped) = (Vec::new(), Vec::new());
        for stage in self.stages.iter().rev() {
            let estimate = stage.estimate(problem);
            // Somebody has to answer, so the first to try may take what `solve` would give it.
            let budget = if votes.is_empty() {
                Budget::SOLVE
            } else {
                self.budget
            };
            if budget.allows(&estimate) {
                let vote = with_stack(estimate.stack, || caught(&|| stage.run_bare(problem)));
                votes.insert(0, (stage.name.to_owned(), vote));
            } else {
                skipped.push(stage.name);
            }
        }
        if votes.is_empty() {
            return Err(Failure::new(
                "no stage can afford this problem, so nothing was checked".to_owned(),
            ));
        }
        let is_bound = |(_, vote): &Vote| matches!(vote, Ok(Answer::TooMany { .. }));
        if expected.is_some() && votes.iter().all(is_bound) {
            return Err(Failure::new(
                "the answer is too large for every stage that can afford this problem".to_owned(),
            ));
        }
        for view in &self.views {
            let census = caught(&|| view.census(problem, MAX_VIEW_STATES));
            if let Some(vote) = census.transpose() {
                votes.push((
                    format!("view {}", view.name),
                    vote.map(|census| census.answer),
                ));
            }
        }
        Ok((votes, skipped))
    }
}
