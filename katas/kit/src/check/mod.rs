//! Proving that a kata's stages agree: the engine of `cargo xtask check` and of each kata's tests.

mod asserts;
mod compare;
mod known;
mod panics;
mod random;
mod report;
mod shape;

pub use asserts::{agreed_answer, assert_stages_agree, for_random, parsed, shown};
#[doc(hidden)]
pub use asserts::{
    assert_naive_counts_its_calls, assert_past_the_limit, assert_sound_trials,
    assert_sound_workloads,
};
use compare::Solvers;
#[doc(hidden)]
pub use known::{known_cases, KnownCase};
use random::{random_problems, RANDOM_CASES};
#[doc(hidden)]
pub use report::{Failure, Report};

use crate::{shrink, tr, with_stack, Amount, AnyKata, AnyProblem, Budget};

/// The seed that is used unless another is given.
#[doc(hidden)]
pub const DEFAULT_SEED: u64 = 1;

/// Agreeing on 0 proves little, so a generator that mostly makes such problems fails the check.
const MIN_NONTRIVIAL_PERCENT: usize = 50;
const GENERATED_BUDGET: Budget = Budget::seconds(0.05);
const KNOWN_BUDGET: Budget = Budget::seconds(1.0);
const SHRINK_TRIES: usize = 5_000;
const STACK: usize = 64 << 20;

/// Checks every stage and view on the `samples`, the edge cases, every tiny problem and seeded
/// random ones.
#[doc(hidden)]
pub fn stages(kata: &dyn AnyKata, samples: &[KnownCase], seed: u64) -> Result<Report, Failure> {
    with_stack(STACK, || {
        let solvers = Solvers::new(kata, GENERATED_BUDGET);
        let mut report = Report::new(kata);
        // Smallest first, so that a disagreement needs little shrinking.
        let (tiny, edge) = (kata.tiny(), kata.edge_cases());
        for problem in tiny.iter().chain(&edge) {
            let agreement = solvers
                .compare(problem)
                .map_err(|_| shrunk(&solvers, problem))?;
            report.count(&agreement);
        }
        report.add_group(tr!("{cases} tiny", cases = Amount::from(tiny.len())));
        report.add_group(tr!("{cases} edge", cases = Amount::from(edge.len())));
        compare_random(&solvers, seed, &mut report)?;
        compare_known(kata, samples, &mut report)?;
        report.add_group(tr!("{cases} sample", cases = Amount::from(samples.len())));
        shape::check(kata, seed)?;
        Ok(report)
    })
}

/// Checks every stage that can afford it against answers from elsewhere.
#[doc(hidden)]
pub fn cases(kata: &dyn AnyKata, cases: &[KnownCase]) -> Result<Report, Failure> {
    let mut report = Report::new(kata);
    report.add_group(tr!("{cases} outside", cases = Amount::from(cases.len())));
    compare_known(kata, cases, &mut report).map(|()| report)
}

fn compare_random(solvers: &Solvers, seed: u64, report: &mut Report) -> Result<(), Failure> {
    let mut nontrivial = 0;
    for problem in &random_problems(solvers.kata, seed) {
        let agreement = solvers
            .compare(problem)
            .map_err(|_| shrunk(solvers, problem))?;
        report.count(&agreement);
        nontrivial += usize::from(!solvers.kata.is_trivial(problem, &agreement.answer));
    }
    let percent = nontrivial * 100 / RANDOM_CASES;
    report.add_group(tr!(
        "{cases} random ({percent}% not trivial)",
        cases = RANDOM_CASES,
        percent
    ));
    if percent < MIN_NONTRIVIAL_PERCENT {
        return Err(Failure::new(format!(
            "only {percent}% of the random problems have an answer that is not trivial, \
             and it takes {MIN_NONTRIVIAL_PERCENT}% for agreement to mean something"
        )));
    }
    Ok(())
}

fn shrunk(solvers: &Solvers, problem: &AnyProblem) -> Failure {
    let mut disagrees = |smaller: &AnyProblem| solvers.compare(smaller).is_err();
    let smallest = shrink::minimal(solvers.kata, problem.clone(), SHRINK_TRIES, &mut disagrees);
    let again = solvers.compare(&smallest).err();
    again.unwrap_or_else(|| {
        Failure::new(format!(
            "a stage answers differently from run to run on\n{smallest}"
        ))
    })
}

fn compare_known(
    kata: &dyn AnyKata,

    cases: &[KnownCase],
    report: &mut Report,
) -> Result<(), Failure> {
    let solvers = Solvers::new(kata, KNOWN_BUDGET);
    for case in cases {
        for (problem, expected) in case.input.problems.iter().zip(&case.expected) {
            let agreement = solvers.compare_with(problem, expected);
            report.count(&agreement.map_err(|failure| failure.in_file(&case.path))?);
        }
    }

    Ok(())
}
