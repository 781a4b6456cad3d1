//! What a kata's tests call.

use std::path::Path;

use super::compare::Jury;
use super::panics::caught;
use super::random::find_failing;
use super::{known_cases, stages, DEFAULT_SEED, KNOWN_BUDGET, SHRINK_TRIES};
use crate::{shrink, Answer, AnyKata, AnyProblem, Input};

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
    for_any_random(kata, &|problem| property(problem.get()));
}

/// Checks on seeded random problems that the first stage estimates just the calls that it makes.
#[doc(hidden)]
pub fn assert_naive_counts_its_calls(kata: &dyn AnyKata, max_states: usize) {
    for_any_random(kata, &|problem| {
        let census = kata.views()[0].census(problem, max_states).unwrap();
        assert_eq!(kata.stages()[0].estimate(problem).steps, census.calls);
    });
}

/// Checks that each of the `inputs` is refused for a number that is past its limit.
#[doc(hidden)]
#[track_caller]
pub fn assert_past_the_limit(kata: &dyn AnyKata, inputs: &[&str]) {
    for text in inputs {
        let error = Input::parse(kata, text).unwrap_err().to_string();
        assert!(error.ends_with("past the limit"), "{error}");
    }
}

fn for_any_random(kata: &dyn AnyKata, property: &dyn Fn(&AnyProblem)) {
    let fails = |problem: &AnyProblem| caught(&|| property(problem)).is_err();
    if let Some(problem) = find_failing(kata, DEFAULT_SEED, &fails) {
        let problem = shrink::minimal(kata, problem, SHRINK_TRIES, &mut |smaller| fails(smaller));
        let why = caught(&|| property(&problem)).err();
        panic!(
            "{}\nThe smallest input that fails:\n{problem}",
            why.unwrap_or_default()
        );
    }
}
