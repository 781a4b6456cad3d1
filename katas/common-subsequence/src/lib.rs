//! Cross out letters of two texts until they are the same. How many letters can be left?
//!
//! The stages are [`naive`], [`memo`], [`table`] and [`tuned`]. Each takes two [`Texts`].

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

pub use problem::Texts;

/// This kata, for the tools.
pub static KATA: Registered<CommonSubsequence> = Registered::NEW;

/// The type of [`KATA`].
pub struct CommonSubsequence;

impl Kata for CommonSubsequence {
    type Problem = Texts;
    type Output = usize;

    const ABOUT: About = About {
        name: "common-subsequence",
        question: "How many letters do two texts share, in the same order?",
        teaches: "two prefixes; recovering the answer",
        starred: false,
        original: "Baekjoon 9251",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        tr!(
            "Exactly two lines of any text, each of up to {letters} characters. A line may \
             be empty, and spaces and capitals count. Two lines that are both in quotes, or \
             both end in a space, are refused. Prints the length of a longest common \
             subsequence.",
            letters = problem::MAX_LETTERS
        )
    }

    fn read(input: &mut Reader) -> Result<Texts, InputError> {
        Texts::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("×4 per step"), naive::solve, estimate::naive),
            Stage::new("memo", "n²", memo::solve, estimate::memo),
            Stage::new("table", "n²", table::solve, estimate::table),
            Stage::new("tuned", "n²", tuned::solve, estimate::tuned),
        ]
    }

    fn draw(texts: &Texts) -> String {
        show::texts(texts)
    }

    fn show(texts: &Texts) -> Result<String, String> {
        Ok(show::subsequence(texts))
    }
}
