//! Throw a die again and again, and count the runs of throws that add up to a target.
//!
//! The stages are [`naive`], [`memo`], [`table`] and [`tuned`]. Each takes a [`Game`].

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

pub use problem::{Game, MODULUS};

/// This kata, for the tools.
pub static KATA: Registered<DiceSums> = Registered::NEW;

/// The type of [`KATA`].
pub struct DiceSums;

impl Kata for DiceSums {
    type Problem = Game;
    type Output = u64;

    const ABOUT: About = About {
        name: "dice-sums",
        question: "In how many ways can throws of a die add up to a target?",
        teaches: "a first recurrence, cache and table",
        starred: false,
        original: "CSES 1633",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        tr!(
            "The target (0 to {most}). Prints the number of runs of throws, modulo {MODULUS}.",
            most = problem::MAX_TARGET,
            MODULUS
        )
    }

    fn read(input: &mut Reader) -> Result<Game, InputError> {
        Game::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("×2 per step"), naive::solve, estimate::naive),
            Stage::new("memo", "n", memo::solve, estimate::memo),
            Stage::new("table", "n", table::solve, estimate::table),
            Stage::new("tuned", "log n", tuned::solve, estimate::tuned),
        ]
    }

    fn draw(game: &Game) -> String {
        tr!("A target of {target}\n", target = game.target)
    }

    fn show(game: &Game) -> Result<String, String> {
        show::first_runs(game)
    }
}
