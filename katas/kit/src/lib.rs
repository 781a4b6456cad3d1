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
//!
//! # Stability
//!
//! What these pages show stays as it is in every later version. Items that the source marks
//! `#[doc(hidden)]` are public only to serve the course's own tools, and may change or go.

mod amount;
mod answer;
mod cases;
pub mod check;
mod dice;
pub mod draw;
mod erased;
mod estimate;
mod families;
mod grid;
mod input;
mod kata;
mod machine;
mod notation;
mod original;
mod program;
mod progress_line;
pub mod shrink;
mod solve;
mod stage;
pub mod watch;

pub use amount::Amount;
pub use answer::Answer;
pub use cases::{every_choice, every_list, Cases, Level, Trial, Workload};
pub use dice::Dice;
pub use erased::{AnyKata, AnyProblem, Registered};
pub use estimate::{Budget, Estimate};
pub use families::jump_board;
pub use grid::{Cell, Grid};
pub use input::{InputError, Reader};
pub use kata::{About, Batch, Exercise, Kata, Step};
pub use notation::Notation;
pub use original::Original;
pub use program::main;
pub use stage::{Progress, Stage};

#[doc(hidden)]
pub use {
    input::{FileError, Input, MAX_INPUT_BYTES},
    machine::with_stack,
    program::solve,
    solve::{best_answer, Refusal},
    terminal::{find_by_name, language, msg, style, tr, UnknownName},
};

/// The source of [`Grid`]. It needs only `std`, so an exported solution can carry it along.
#[doc(hidden)]
pub const GRID_SOURCE: &str = include_str!("grid.rs");
