//! Walk in any of four directions, but only downhill. How many paths lead from corner to corner?
//!
//! The stages are [`naive`], [`memo`], [`table`] and [`tuned`]. Each takes a [`Terrain`].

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

pub use problem::Terrain;

/// This kata, for the tools.
pub static KATA: Registered<Downhill> = Registered::NEW;

/// The type of [`KATA`].
pub struct Downhill;

impl Kata for Downhill {
    type Problem = Terrain;
    type Output = u64;

    const ABOUT: About = About {
        name: "downhill",
        question: "How many paths lead from corner to corner, if every step must go downhill?",
        teaches: "finding an evaluation order; where memo is the natural fit",
        starred: false,
        original: "Baekjoon 1520",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        tr!(
            "`rows cols` (each up to {side}), then the rows of heights (0 to {height}). Prints \
             the number of paths.",
            side = problem::MAX_SIDE,
            height = problem::MAX_HEIGHT
        )
    }

    fn read(input: &mut Reader) -> Result<Terrain, InputError> {
        Terrain::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("×4 per step"), naive::solve, estimate::naive),
            Stage::new("memo", "n²", memo::solve, estimate::memo),
            Stage::new("table", "n² log n", table::solve, estimate::table),
            Stage::new("tuned", "n³", tuned::solve, estimate::tuned),
        ]
    }

    fn draw(terrain: &Terrain) -> String {
        show::terrain(terrain)
    }

    fn show(terrain: &Terrain) -> Result<String, String> {
        Ok(show::one_path(terrain))
    }
}
