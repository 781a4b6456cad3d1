//! Searching seeded random problems for one that fails.

use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestCaseError, TestError, TestRunner};

use crate::{AnyKata, AnyProblem, Dice};

pub(super) const RANDOM_CASES: u32 = 300;

/// A random problem that `fails`, as small as proptest can make it by shrinking the dice.
pub(super) fn find_failing(
    kata: &dyn AnyKata,
    seed: u64,
    fails: &dyn Fn(&AnyProblem) -> bool,
) -> Option<AnyProblem> {
    let mut runner = TestRunner::new(Config {
        cases: RANDOM_CASES,
        rng_algorithm: RngAlgorithm::XorShift,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_shrink_iters: 1_000,
        ..Config::default()
    });
    let outcome = runner.run(&Dice::strategy(), |mut dice| {
        match fails(&kata.random(&mut dice)) {
            true => Err(TestCaseError::fail("the property does not hold")),
            false => Ok(()),
        }
    });
    match outcome {
        Ok(()) => None,
        Err(TestError::Fail(_, mut dice)) => Some(kata.random(&mut dice)),
        Err(TestError::Abort(why)) => unreachable!("no case is ever rejected: {why}"),
    }
}
