//! Step right or down across a grid with walls. How many paths lead from corner to corner?
//!
//! The stages are [`naive`], [`memo`], [`table`] and [`tuned`]. Each takes a [`Maze`].

mod cases;
mod estimate;
pub mod memo;
pub mod naive;
mod problem;
mod show;
pub mod table;
pub mod tuned;
mod watch;

use kit::{msg, tr, About, Exercise, InputError, Kata, Reader, Registered, Stage};

pub use problem::{Maze, MODULUS};

/// This kata, for the tools.
pub static KATA: Registered<GridPaths> = Registered::NEW;

/// The type of [`KATA`].
pub struct GridPaths;

impl Kata for GridPaths {
    type Problem = Maze;
    type Output = u64;

    const ABOUT: About = About {
        name: "grid-paths",
        question: "How many paths lead across a grid with walls, stepping right or down?",
        teaches: "a state of two numbers; walls and edges",
        starred: false,
        original: "CSES 1638",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        tr!(
            "A line `n` or `rows cols` (each up to {side}), then the rows: `.` for a free \
             cell, `*` or `#` for a wall. Prints the number of paths modulo {MODULUS}.",
            side = problem::MAX_SIDE,
            MODULUS
        )
    }

    fn read(input: &mut Reader) -> Result<Maze, InputError> {
        Maze::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("×4 per step"), naive::solve, estimate::naive),
            Stage::new("memo", "n²", memo::solve, estimate::memo),
            Stage::new("table", "n²", table::solve, estimate::table),
            Stage::new("tuned", "n²", tuned::solve, estimate::tuned),
        ]
    }

    fn draw(maze: &Maze) -> String {
        show::maze(maze)
    }

    fn show(maze: &Maze) -> Result<String, String> {
        Ok(show::one_path(maze))
    }
}
