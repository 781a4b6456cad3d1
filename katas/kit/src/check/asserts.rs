//! What a kata's tests call.

use std::path::Path;

use super::compare::Jury;
use super::panics::caught;
use super::random::find_failing;
use super::{known_cases, stages, DEFAULT_SEED, KNOWN_BUDGET, SHRINK_TRIES};
use crate::{shrink, Answer, AnyKata, AnyProblem};

/// Checks every stage and view on the samples in the kata's folder, the edge cases, every tiny
/// problem and seeded random ones.
///
/// # Panics
///
/// If the check fails.
pub fn assert_stages_agree(kata: &dyn AnyKata, kata_folder: &str) {
    let samples = known_cases(kata, &Path::new(kata_folder).join("samples"));
    let samples = samples.unwrap_or_else(|error| panic!("{error}"));
    if let Err(failure) = stages(kata, &samples, DEFAULT_SEED) {
        panic!("{failure}");
    }
}

/// The answer of every stage that needs under a second, or else of the best.
///
/// # Panics
///
/// If they disagree.
#[track_caller]
pub fn agreed_answer<P>(kata: &dyn AnyKata, problem: &P) -> Answer
where
    P: Clone + std::fmt::Display + Send + Sync + 'static,
{
    match Jury::new(kata, KNOWN_BUDGET).compare(&AnyProblem::new(problem.clone())) {
        Ok(verdict) => verdict.answer,
        Err(failure) => panic!("{failure}"),
    }
}

/// Calls `property` on seeded random problems.
///
/// # Panics
///
/// If `property` does, with the smallest problem on which it does.
pub fn for_random<P: 'static>(kata: &dyn AnyKata, property: impl Fn(&P)) {
    let fails = |problem: &AnyProblem| caught(&|| property(problem.get())).is_err();
    if let Some(problem) = find_failing(kata, DEFAULT_SEED, &fails) {
        let problem = shrink::minimal(kata, problem, SHRINK_TRIES, &mut |smaller| fails(smaller));
        let why = caught(&|| property(problem.get())).err();
        panic!(
            "{}\nThe smallest input that fails:\n{problem}",
            why.unwrap_or_default()
        );
    }
}
