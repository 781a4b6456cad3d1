//! Walk down a triangle of numbers, adding them up. What is the largest sum?
//!
//! The stages are [`naive`], [`memo`], [`table`] and [`tuned`]. Each takes a [`Triangle`]. A fourth
//! exercise, [`Recover`], asks for the path itself.

mod cases;
mod estimate;
pub mod memo;
pub mod naive;
mod problem;
mod recover;
mod show;
mod step;
pub mod table;
pub mod tuned;
mod watch;

use kit::{msg, tr, About, Exercise, InputError, Kata, Level, Reader, Registered, Stage};

pub use problem::Triangle;

/// This kata, for the tools.
pub static KATA: Registered<TriangleKata> = Registered::NEW;

/// The type of [`KATA`].
pub struct TriangleKata;

/// The `recover` exercise, for the grader.
pub struct Recover;

impl Kata for TriangleKata {
    type Problem = Triangle;
    type Output = u64;

    const ABOUT: About = About {
        name: "triangle",
        question: "Which path down a triangle of numbers has the largest sum?",
        teaches: "optimising; recovering the best path",
        starred: false,
        original: "Baekjoon 1932",
        batch: None,
        exercises: &[
            Exercise::NAIVE,
            Exercise::MEMO,
            Exercise::TABLE,
            Exercise::new("recover", "recover", Level::Cached),
        ],
    };

    fn format() -> String {
        tr!(
            "The number of rows `n` (up to {rows}), then the rows: one value in the first, \
             two in the second, and so on, each from 0 to {value}. Prints the largest sum of \
             a path from the top to the bottom row.",
            rows = problem::MAX_ROWS,
            value = problem::MAX_VALUE
        )
    }

    fn read(input: &mut Reader) -> Result<Triangle, InputError> {
        Triangle::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("×2 per step"), naive::solve, estimate::naive),
            Stage::new("memo", "n²", memo::solve, estimate::memo),
            Stage::new("table", "n²", table::solve, estimate::table),
            Stage::new("tuned", "n²", tuned::solve, estimate::tuned),
        ]
    }

    fn draw(triangle: &Triangle) -> String {
        show::pyramid(triangle, &[])
    }

    fn show(triangle: &Triangle) -> Result<String, String> {
        Ok(show::best_path(triangle))
    }
}
