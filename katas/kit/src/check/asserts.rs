//! What a kata's tests call.

use std::path::Path;

use super::compare::Solvers;
use super::panics::caught;
use super::random::random_problems;
use super::{known_cases, stages, DEFAULT_SEED, KNOWN_BUDGET, SHRINK_TRIES};
use crate::{shrink, Answer, AnyKata, AnyProblem, Budget, Input, Level};

/// The tests that every kata must pass. Write `kit::conformance_tests!(KATA);` in one of its tests.
#[macro_export]
macro_rules! conformance_tests {
    ($kata:path) => {
        #[test]
        fn the_stages_agree() {
            $crate::check::assert_stages_agree(&*$kata, env!("CARGO_MANIFEST_DIR"));
        }

        #[test]
        fn the_trials_and_workloads_are_sound() {
            $crate::check::assert_sound_trials(&*$kata);
            $crate::check::assert_sound_workloads(&*$kata);
        }
    };
}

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

/// Checks that the trials are valid, and that only those above [`Level::Search`] stop a search.
#[doc(hidden)]
pub fn assert_sound_trials(kata: &dyn AnyKata) {
    let naive = &kata.stages()[0];
    let takes_over =
        |seconds, problem: &_| !Budget::seconds(seconds).allows(&naive.estimate(problem));
    for level in [Level::Search, Level::Cached, Level::Full] {
        let mut stops_a_search = level == Level::Search;
        for trial in kata.trials(level) {
            let (about, problem) = (&trial.about, &trial.problem);
            if let Err(error) = AnyProblem::parse(kata, &problem.to_string()) {
                panic!("the trial \"{about}\" is refused: {error}");
            }
            assert!(
                level != Level::Search || !takes_over(1.0, problem),
                "the trial \"{about}\" is for a search, but takes `naive` over a second"
            );
            stops_a_search = stops_a_search
                || kata.within_judge_limits(problem, level) && takes_over(3_600.0, problem);
        }
        assert!(
            stops_a_search,
            "at the level {level:?}, no trial within the judge's limits takes `naive` an hour"
        );
    }
}

/// Checks that the workloads rise, and begin with valid problems.
#[doc(hidden)]
pub fn assert_sound_workloads(kata: &dyn AnyKata) {
    let workloads = kata.workloads();
    let first = workloads.first().map(|workload| workload.name);
    assert_eq!(first, Some("hostile"), "the name of the first workload");
    for workload in workloads {
        let (name, sizes) = (workload.name, workload.sizes);
        assert!(
            sizes.len() >= 3 && sizes.is_sorted_by(|a, b| a < b),
            "the workload `{name}` needs three or more sizes that rise"
        );
        if let Err(error) = AnyProblem::parse(kata, &(workload.build)(sizes[0]).to_string()) {
            panic!("the first problem of the workload `{name}` is refused: {error}");
        }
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
    match Solvers::new(kata, KNOWN_BUDGET).compare(&AnyProblem::new(problem.clone())) {
        Ok(agreement) => agreement.answer,
        Err(failure) => panic!("{failure}"),
    }
}

/// The problem that `text` holds, with no count in front even if the kata has batches.
///
/// # Panics
///
/// If the kata refuses it.
#[track_caller]
pub fn parsed<P: Clone + 'static>(kata: &dyn AnyKata, text: &str) -> P {
    AnyProblem::parse(kata, text).unwrap().get::<P>().clone()
}

/// What `solve --show` prints below the answer.
///
/// # Panics
///
/// If the kata refuses to show it.
#[track_caller]
pub fn shown<P>(kata: &dyn AnyKata, problem: &P) -> String
where
    P: Clone + std::fmt::Display + Send + Sync + 'static,
{
    kata.show(&AnyProblem::new(problem.clone())).unwrap()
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
        let error = Input::parse(kata, text).unwrap_err();
        assert!(error.is_past_the_limit(), "{error}");
    }
}

fn for_any_random(kata: &dyn AnyKata, property: &dyn Fn(&AnyProblem)) {
    let fails = |problem: &AnyProblem| caught(&|| property(problem)).is_err();
    if let Some(problem) = random_problems(kata, DEFAULT_SEED).into_iter().find(fails) {
        let problem = shrink::minimal(kata, problem, SHRINK_TRIES, &mut |smaller| fails(smaller));
        let why = caught(&|| property(&problem)).err();
        panic!(
            "{}\nThe smallest input that fails:\n{problem}",
            why.unwrap_or_default()
        );
    }
}
