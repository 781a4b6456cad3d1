//! Cross out numbers until the rest rise from left to right. How many can you keep?
//!
//! The stages are [`naive`], [`memo`], [`table`] and [`tuned`]. Each takes a [`Sequence`].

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

pub use problem::Sequence;

/// This kata, for the tools.
pub static KATA: Registered<IncreasingSubsequence> = Registered::NEW;

/// The type of [`KATA`].
pub struct IncreasingSubsequence;

impl Kata for IncreasingSubsequence {
    type Problem = Sequence;
    type Output = usize;

    const ABOUT: About = About {
        name: "increasing-subsequence",
        question: "How many numbers of a list can you keep, if they must rise from left to right?",
        teaches: "changing what the table means",
        starred: false,
        original: "CSES 1145",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        tr!(
            "The length `n` (1 to {length}), then `n` numbers from 0 to {value}. Prints the \
             length of the longest strictly increasing subsequence.",
            length = problem::MAX_LEN,
            value = problem::MAX_VALUE
        )
    }

    fn read(input: &mut Reader) -> Result<Sequence, InputError> {
        Sequence::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("×2 per step"), naive::solve, estimate::naive),
            Stage::new("memo", "n²", memo::solve, estimate::memo),
            Stage::new("table", "n²", table::solve, estimate::table),
            Stage::new("tuned", "n log n", tuned::solve, estimate::tuned),
        ]
    }

    fn show(sequence: &Sequence) -> Result<String, String> {
        Ok(show::one_longest(sequence))
    }
}
