//! Proving that a kata's stages agree: the engine of `cargo xtask check` and of each kata's tests.

mod asserts;
mod compare;
mod known;
mod panics;
mod random;
mod report;
mod shape;

use std::cell::RefCell;

pub use asserts::{agreed_answer, assert_stages_agree, for_random};
#[doc(hidden)]
pub use asserts::{assert_naive_counts_its_calls, assert_past_the_limit};
use compare::Jury;
#[doc(hidden)]
pub use known::{known_cases, KnownCase};
use random::{find_failing, RANDOM_CASES};
#[doc(hidden)]
pub use report::{Failure, Report};

use crate::{shrink, with_stack, AnyKata, AnyProblem, Budget};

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
        let jury = Jury::new(kata, GENERATED_BUDGET);
        let mut report = Report::new(kata);
        // Smallest first, so that a disagreement needs little shrinking.
        for (group, problems) in [("tiny", kata.tiny()), ("edge", kata.edge_cases())] {
            for problem in &problems {
                let verdict = jury.compare(problem).map_err(|_| shrunk(&jury, problem))?;
                report.count(&verdict);
            }
            report.add_group(group, problems.len());
        }
        compare_random(&jury, seed, &mut report)?;
        compare_known(kata, "sample", samples, &mut report)?;
        shape::check(kata, seed)?;
        Ok(report)
    })
}

/// Checks every stage that can afford it against answers from elsewhere.
#[doc(hidden)]
pub fn cases(kata: &dyn AnyKata, cases: &[KnownCase]) -> Result<Report, Failure> {
    let mut report = Report::new(kata);
    compare_known(kata, "outside", cases, &mut report).map(|()| report)
}

fn compare_random(jury: &Jury, seed: u64, report: &mut Report) -> Result<(), Failure> {
    let kata = jury.kata;
    let tally = RefCell::new((report, 0));
    let disagrees = |problem: &AnyProblem| {
        let Ok(verdict) = jury.compare(problem) else {
            return true;
        };
        let (report, nontrivial) = &mut *tally.borrow_mut();
        report.count(&verdict);
        *nontrivial += usize::from(!kata.is_trivial(problem, &verdict.answer));
        false
    };
    if let Some(problem) = find_failing(kata, seed, &disagrees) {
        return Err(shrunk(jury, &problem));
    }

    let (report, nontrivial) = tally.into_inner();
    let percent = nontrivial * 100 / RANDOM_CASES as usize;
    report.add_group("random", RANDOM_CASES as usize);
    report.nontrivial_percent = Some(percent);
    if percent < MIN_NONTRIVIAL_PERCENT {
        return Err(Failure::new(format!(
            "only {percent}% of the random problems have an answer that is not trivial, \
             and it takes {MIN_NONTRIVIAL_PERCENT}% for agreement to mean something"
        )));
    }
    Ok(())
}

fn shrunk(jury: &Jury, problem: &AnyProblem) -> Failure {
    let mut disagrees = |smaller: &AnyProblem| jury.compare(smaller).is_err();
    let smallest = shrink::minimal(jury.kata, problem.clone(), SHRINK_TRIES, &mut disagrees);
    let again = jury.compare(&smallest).err();
    again.unwrap_or_else(|| {
        Failure::new(format!(
            "a stage answers differently from run to run on\n{smallest}"
        ))
    })
}

fn compare_known(
    kata: &dyn AnyKata,
    group: &'static str,
    cases: &[KnownCase],
    report: &mut Report,
) -> Result<(), Failure> {
    let jury = Jury::new(kata, KNOWN_BUDGET);
    for case in cases {
        for (problem, expected) in case.input.problems.iter().zip(&case.expected) {
            let verdict = jury.compare_with(problem, expected);
            report.count(&verdict.map_err(|failure| failure.in_file(&case.path))?);
        }
    }
    report.add_group(group, cases.len());
    Ok(())
}
