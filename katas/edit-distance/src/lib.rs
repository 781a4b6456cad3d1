//! Insert, delete or replace one letter at a time. How few edits turn one text into another?
//!
//! The stages are [`naive`], [`memo`], [`table`] and [`tuned`]. Each takes two [`Texts`].

mod alignment;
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
pub static KATA: Registered<EditDistance> = Registered::NEW;

/// The type of [`KATA`].
pub struct EditDistance;

impl Kata for EditDistance {
    type Problem = Texts;
    type Output = usize;

    const ABOUT: About = About {
        name: "edit-distance",
        question: "How few insertions, deletions and replacements turn one text into another?",
        teaches: "two sequences",
        starred: false,
        original: "CSES 1639",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        tr!(
            "Exactly two lines of any text, each of up to {letters} characters. A line may \
             be empty, and spaces and capitals count. Prints the fewest edits that turn the \
             first into the second.",
            letters = problem::MAX_LETTERS
        )
    }

    fn read(input: &mut Reader) -> Result<Texts, InputError> {
        Texts::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new(
                "naive",
                msg!("×5.8 per step"),
                naive::solve,
                estimate::naive,
            ),
            Stage::new("memo", "n²", memo::solve, estimate::memo),
            Stage::new("table", "n²", table::solve, estimate::table),
            Stage::new("tuned", "n²", tuned::solve, estimate::tuned),
        ]
    }

    fn draw(texts: &Texts) -> String {
        show::texts(texts)
    }

    fn show(texts: &Texts) -> Result<String, String> {
        show::alignment(texts)
    }
}
