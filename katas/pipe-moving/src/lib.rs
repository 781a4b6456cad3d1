//! Push a pipe that is two cells long across a house. How many ways reach the far corner?
//!
//! The stages are [`naive`], [`memo`], [`table`] and [`tuned`]. Each takes a [`House`].

mod cases;
mod drawings;
mod estimate;
pub mod memo;
pub mod naive;
mod pipe;
mod problem;
mod show;
pub mod table;
pub mod tuned;
mod watch;

use kit::{msg, tr, About, Exercise, InputError, Kata, Reader, Registered, Stage};

pub use problem::House;
pub use problem::Orientation;

/// This kata, for the tools.
pub static KATA: Registered<PipeMoving> = Registered::NEW;

/// The type of [`KATA`].
pub struct PipeMoving;

impl Kata for PipeMoving {
    type Problem = House;
    type Output = u64;

    const ABOUT: About = About {
        name: "pipe-moving",
        question: "In how many ways can you push a pipe to the far corner, turning 45° at a time?",
        teaches: "when position is not the whole state",
        starred: true,
        original: "Baekjoon 17070 and 17069",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        tr!(
            "The size n (up to {size}), then n rows of n cells: `0` is free and `1` is a \
             wall. The pipe lies on the first two cells, which must be free. Prints the \
             number of ways, which is 0 if the house is too small for the pipe.",
            size = problem::MAX_SIZE
        )
    }

    fn read(input: &mut Reader) -> Result<House, InputError> {
        House::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new(
                "naive",
                msg!("×3.3 per step"),
                naive::solve,
                estimate::naive,
            ),
            Stage::new("memo", "n²", memo::solve, estimate::memo),
            Stage::new("table", "n²", table::solve, estimate::table),
            Stage::new("tuned", "n³", tuned::solve, estimate::tuned),
        ]
    }

    fn draw(house: &House) -> String {
        show::house(house)
    }

    fn show(house: &House) -> Result<String, String> {
        Ok(show::one_way(house))
    }
}
