//! Choose items whose weights fit within a limit. What is the most that they can be worth?
//!
//! The stages are [`naive`], [`memo`], [`table`] and [`tuned`]. Each takes a [`Knapsack`]. A fourth
//! exercise, [`Recover`], asks for the items themselves.

mod cases;
mod estimate;
pub mod memo;
pub mod naive;
mod packing;
mod problem;
mod recover;
mod show;
mod step;
pub mod table;
pub mod tuned;
mod watch;

use kit::{msg, tr, About, Exercise, InputError, Kata, Level, Reader, Registered, Stage};

pub use problem::{Item, Knapsack};

/// This kata, for the tools.
pub static KATA: Registered<KnapsackKata> = Registered::NEW;

/// The type of [`KATA`].
pub struct KnapsackKata;

/// The `recover` exercise, for the grader.
pub struct Recover;

impl Kata for KnapsackKata {
    type Problem = Knapsack;
    type Output = u64;

    const ABOUT: About = About {
        name: "knapsack",
        question: "Which items are worth the most together, within a limit on their weight?",
        teaches: "choices; pseudo-polynomial time",
        starred: false,
        original: "AtCoder DP D and Baekjoon 12865",
        batch: None,
        exercises: &[
            Exercise::NAIVE,
            Exercise::MEMO,
            Exercise::TABLE,
            Exercise::new("recover", "recover", Level::Cached),
        ],
    };

    fn format() -> String {
        tr!(
            "A line `N W`: the number of items (up to {items}) and the capacity (0 to \
             {capacity}). Then a line `weight value` for each item, with a weight from 0 to \
             {weight} and a value from 0 to {value}. N × min(W, total value) may be at most \
             {work}. Prints the largest total value that fits.",
            items = problem::MAX_ITEMS,
            capacity = problem::MAX_WEIGHT,
            weight = problem::MAX_WEIGHT,
            value = problem::MAX_VALUE,
            work = problem::MAX_WORK
        )
    }

    fn read(input: &mut Reader) -> Result<Knapsack, InputError> {
        Knapsack::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("×2 per step"), naive::solve, estimate::naive),
            Stage::new("memo", "n²", memo::solve, estimate::memo),
            Stage::new("table", "n²", table::solve, estimate::table),
            Stage::new("tuned", "n²", tuned::solve, estimate::tuned),
        ]
    }

    fn draw(knapsack: &Knapsack) -> String {
        show::on_offer(knapsack)
    }

    fn show(knapsack: &Knapsack) -> Result<String, String> {
        Ok(show::packed(knapsack, &packing::best_set(knapsack)))
    }
}
