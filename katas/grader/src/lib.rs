//! The coach: runs a solution, and says why it is wrong. The grader knows no kata.
//!
//! A solution always runs in a child process, one for each input. That is the only way to survive
//! an endless loop or a stack overflow, and it lets one grader serve every language.
//!
//! An exercise uses two macros, and they are the whole of this crate's stable surface: [`attach!`]
//! adds its test, and [`trace!`] shows its calls. The items that are hidden from these pages serve
//! those macros and the course's `xtask`, and may change in any release.
//!
//! # For maintainers
//!
//! | Module | Job |
//! |---|---|
//! | `grading` | from a solution to its report, by way of all that follows |
//! | `attached`, `child` | the two halves of the test that [`attach!`] adds to an exercise |
//! | `protocol` | all that the grader and such a child say to each other |
//! | `source` | reads an exercise for recursion and for calls to a reference |
//! | `plan`, `case` | the inputs that a solution gets, and the rules on which may be sent |
//! | `program`, `process` | starts one run, and keeps it within its limits |
//! | `judging`, `notes`, `ahead` | a program in any language, what it is told besides its verdict, and running it on several inputs at once |
//! | `platform` | all that differs between operating systems |
//! | `run`, `fault` | what went wrong in a run, and the verdict that this earns |
//! | `session`, `shrink` | finds the first input that fails, and makes it small |
//! | `explain` | from a failure to its cause, by way of the next three |
//! | `pitfalls` | a kata's known mistakes, and whether a solution behaves like one |
//! | `common` | the mistakes that look the same in every kata |
//! | `slowness` | why a solution is too slow |
//! | `outcome`, `progress` | what was found, and how far grading has got, as data |
//! | `report` | turns that data into words, in the language that is spoken |
//! | `runner` | runs a program on an input that belongs to no kata, for `compare` |
//! | `examine` | the parts of grading that `why` uses on changed copies of an exercise |
//! | `timing` | has a solution time itself, for `bench --mine` |
//! | `proof` | checks the grader against programs whose verdicts are known |

mod ahead;
#[doc(hidden)]
pub mod attached;
mod case;
mod child;
mod common;
mod error;
mod examine;
mod explain;
mod fault;
mod grading;
mod judging;
mod language;
mod notes;
mod outcome;
#[doc(hidden)]
pub mod pitfalls;
mod plan;
mod platform;
mod process;
mod program;
mod progress;
#[doc(hidden)]
pub mod proof;
mod protocol;
mod report;
mod run;
mod runner;
mod session;
mod shrink;
mod slowness;
mod source;
mod timing;

#[doc(hidden)]
pub use self::{
    common::wrapped_bits,
    error::Error,
    examine::{Example, Failing},
    fault::Verdict,
    grading::{failed_input, Grading},
    judging::{JudgeProblem, Judging, SourceFile, UndefinedBehaviour},
    language::Language,
    process::run_to_end,
    report::{for_shell, Page, Report},
    runner::{Ran, Runner, Stop},
    timing::{Timed, Timer},
};

/// Adds the test that grades an exercise. It is the last line of the exercise's file.
///
/// ```text
/// grader::attach!(jump_game::KATA, memo);
/// grader::attach!(self_avoiding::KATA, transitions, self_avoiding::Transitions);
/// ```
///
/// The first form grades the file's `solve`. The second names a [`kit::Step`], and grades the
/// function that has the exercise's name.
#[macro_export]
macro_rules! attach {
    ($kata:path, $exercise:ident) => {
        $crate::attach!(@test $exercise, $crate::attached::Attempt::stage(&$kata, solve));
    };
    ($kata:path, $exercise:ident, $step:ty) => {
        $crate::attach!(@test $exercise, $crate::attached::Attempt::step::<$step>(&$kata, $exercise));
    };
    (@test $exercise:ident, $attempt:expr) => {
        #[global_allocator]
        static GRADED_MEMORY: $crate::attached::Allocator = $crate::attached::allocator();

        #[test]
        fn your_solution() -> ::std::process::ExitCode {
            $attempt.run(
                ::std::stringify!($exercise),
                ::std::env!("CARGO_MANIFEST_DIR"),
                &GRADED_MEMORY,
            )
        }
    };
}

/// Chooses what `cargo xtask trace` and `why` show of each call of the function that it opens.
///
/// ```text
/// fn can_finish(board: &Board, row: usize, col: usize) -> bool {
///     grader::trace!(row, col);
/// ```
///
/// Give it whatever tells one call from another. Without it, they show the arguments. Outside
/// those commands it does nothing, and `export` leaves it out.
#[macro_export]
macro_rules! trace {
    ($($argument:expr),* $(,)?) => {
        let _ = || {
            let _: &[&dyn ::std::fmt::Debug] = &[$(&$argument),*];
        };
    };
}

#[cfg(test)]
mod tests;
