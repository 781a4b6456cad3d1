//! Visit every city once and come home. What is the cheapest such tour?
//!
//! The stages are [`naive`], [`memo`] and [`table`]. Each takes the [`Roads`].

mod cases;
mod estimate;
pub mod memo;
pub mod naive;
mod problem;
mod show;
pub mod table;
mod watch;

use kit::{msg, tr, About, Exercise, InputError, Kata, Reader, Registered, Stage};

pub use problem::Roads;

/// This kata, for the tools.
pub static KATA: Registered<TravellingSalesman> = Registered::NEW;

/// The type of [`KATA`].
pub struct TravellingSalesman;

impl Kata for TravellingSalesman {
    type Problem = Roads;
    type Output = Option<u64>;

    const ABOUT: About = About {
        name: "travelling-salesman",
        question: "What is the cheapest round trip that visits every city once?",
        teaches: "a set as the state",
        starred: false,
        original: "Baekjoon 2098",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        tr!(
            "The number of cities (2 to {cities}), then a row for each, with the cost of its \
             road to every city (up to {cost}), or 0 for no road. The diagonal is ignored. \
             Prints the cost of the cheapest tour, or `-1` if there is none.",
            cities = problem::MAX_CITIES,
            cost = problem::MAX_COST
        )
    }

    fn read(input: &mut Reader) -> Result<Roads, InputError> {
        Roads::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("×n per step"), naive::solve, estimate::naive),
            Stage::new("memo", "n² × 2ⁿ", memo::solve, estimate::memo),
            Stage::new("table", "n² × 2ⁿ", table::solve, estimate::table),
        ]
    }

    fn draw(roads: &Roads) -> String {
        show::roads(roads)
    }

    fn show(roads: &Roads) -> Result<String, String> {
        Ok(show::tour(roads))
    }
}
