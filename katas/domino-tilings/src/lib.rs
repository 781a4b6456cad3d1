//! Cover a rectangular floor with dominoes. In how many ways can it be done?
//!
//! The stages are [`naive`], [`memo`] and [`table`]. Each takes a [`Floor`].

mod cases;
mod estimate;
pub mod memo;
pub mod naive;
mod problem;
mod show;
mod sweep;
pub mod table;
mod watch;

use kit::{msg, tr, About, Exercise, InputError, Kata, Reader, Registered, Stage};

pub use problem::{Floor, MODULUS};

/// This kata, for the tools.
pub static KATA: Registered<DominoTilings> = Registered::NEW;

/// The type of [`KATA`].
pub struct DominoTilings;

impl Kata for DominoTilings {
    type Problem = Floor;
    type Output = u64;

    const ABOUT: About = About {
        name: "domino-tilings",
        question: "In how many ways can dominoes cover a rectangular floor?",
        teaches: "a frontier as the state",
        starred: false,
        original: "CSES 2181",
        batch: None,
        exercises: &[
            Exercise::NAIVE,
            Exercise::MEMO,
            Exercise {
                recursive_helper: Some("fill_column"),
                ..Exercise::TABLE
            },
        ],
    };

    fn format() -> String {
        tr!(
            "One line `rows cols`, with up to {rows} rows and {cols} columns. Prints the \
             number of tilings modulo {MODULUS}.",
            rows = problem::MAX_ROWS,
            cols = problem::MAX_COLS,
            MODULUS
        )
    }

    fn read(input: &mut Reader) -> Result<Floor, InputError> {
        Floor::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("×16 per step"), naive::solve, estimate::naive),
            Stage::new("memo", "n", memo::solve, estimate::memo),
            Stage::new("table", "n", table::solve, estimate::table),
        ]
    }

    fn draw(floor: &Floor) -> String {
        kit::draw::board(floor.rows(), floor.cols(), &|_| "·".to_owned())
    }

    fn show(floor: &Floor) -> Result<String, String> {
        Ok(show::one_tiling(floor))
    }
}
