//! Put brackets in a product of matrices, so that it takes the fewest multiplications.
//!
//! The stages are [`naive`], [`memo`] and [`table`]. Each takes a [`Chain`].

mod cases;
mod estimate;
mod interval;
pub mod memo;
pub mod naive;
mod problem;
mod show;
pub mod table;
mod watch;

use kit::{msg, tr, About, Exercise, InputError, Kata, Reader, Registered, Stage};

pub use problem::Chain;

/// This kata, for the tools.
pub static KATA: Registered<MatrixChain> = Registered::NEW;

/// The type of [`KATA`].
pub struct MatrixChain;

impl Kata for MatrixChain {
    type Problem = Chain;
    type Output = u64;

    const ABOUT: About = About {
        name: "matrix-chain",
        question: "In which order is a chain of matrices cheapest to multiply?",
        teaches: "intervals",
        starred: false,
        original: "Baekjoon 11049",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        tr!(
            "The number of matrices (up to {matrices}), then a line `rows cols` for each (1 \
             to {side}). Each has as many rows as the one before has columns. Prints the \
             fewest multiplications.",
            matrices = problem::MAX_MATRICES,
            side = problem::MAX_SIDE
        )
    }

    fn read(input: &mut Reader) -> Result<Chain, InputError> {
        Chain::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("×3 per step"), naive::solve, estimate::naive),
            Stage::new("memo", "n³", memo::solve, estimate::memo),
            Stage::new("table", "n³", table::solve, estimate::table),
        ]
    }

    fn draw(chain: &Chain) -> String {
        show::chain(chain)
    }

    fn show(chain: &Chain) -> Result<String, String> {
        Ok(show::bracketing(chain))
    }
}
