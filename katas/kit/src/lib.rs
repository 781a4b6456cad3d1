//! What every kata shares. The kit knows no kata.
//!
//! A kata is a type with three impls, and a static that hands it to the tools:
//!
//! | Trait | Says | Lives in |
//! |---|---|---|
//! | [`Kata`] | how to read a problem, and the stages that solve it | `lib.rs` |
//! | [`Cases`] | which problems to check, grade and benchmark with | `cases.rs` |
//! | [`watch::Watch`] | the recurrence once more, in a form that can be drawn and counted | `watch.rs` |
//!
//! The tools never see those types. They work with an [`AnyKata`] and its [`AnyProblem`]s.

mod amount;
mod answer;
mod cases;
pub mod check;
mod dice;
pub mod draw;
mod erased;
mod estimate;
mod grid;
mod input;
pub mod jump_board;
mod kata;
mod machine;
mod names;
mod program;
pub mod shrink;
mod solve;
mod stage;
#[doc(hidden)]
pub mod style;
pub mod watch;

pub use amount::Amount;
pub use answer::Answer;
pub use cases::{every_choice, Cases, Level, Trial, Workload};
pub use dice::Dice;
pub use erased::{AnyKata, AnyProblem, Registered};
pub use estimate::{Budget, Estimate};
pub use grid::{Cell, Grid};
#[doc(hidden)]
pub use input::FileError;
pub use input::{Input, InputError, Reader, MAX_INPUT_BYTES};
pub use kata::{About, Batch, Exercise, Kata, Step};
pub use machine::with_stack;
pub use names::{find_by_name, UnknownName};
pub use program::{main, SolveArgs};
pub use solve::{best_answer, Refusal};
pub use stage::{Progress, Stage};

/// The source of [`Grid`]. It needs only `std`, so an exported solution can carry it along.
#[doc(hidden)]
pub const GRID_SOURCE: &str = include_str!("grid.rs");
