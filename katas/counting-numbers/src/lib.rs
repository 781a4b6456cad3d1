//! How many numbers between two bounds have no two equal digits side by side?
//!
//! The stages are [`naive`], [`memo`] and [`table`]. Each takes the [`Bounds`].

mod cases;
pub mod memo;
pub mod naive;
mod problem;
mod show;
pub mod table;
mod watch;

use kit::{
    msg, tr, About, Amount, Estimate, Exercise, InputError, Kata, Reader, Registered, Stage,
};

pub use problem::{digits_of, Bounds};

/// This kata, for the tools.
pub static KATA: Registered<CountingNumbers> = Registered::NEW;

/// The type of [`KATA`].
pub struct CountingNumbers;

impl Kata for CountingNumbers {
    type Problem = Bounds;
    type Output = u64;

    const ABOUT: About = About {
        name: "counting-numbers",
        question: "How many numbers in a range have no two equal digits side by side?",
        teaches: "digits, and staying under a bound",
        starred: false,
        original: "CSES 2220",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        tr!(
            "A line `a b`, with 0 ≤ a ≤ b ≤ {most}. Prints how many numbers from a to b, both \
             included, have no two equal digits side by side.",
            most = problem::MAX_BOUND
        )
    }

    fn read(input: &mut Reader) -> Result<Bounds, InputError> {
        Bounds::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("×9 per step"), naive::solve, count_calls),
            // A place has 11 free states and, at most, one tight one that is ever asked for.
            Stage::new("memo", "n", memo::solve, |bounds| {
                Estimate::memo(12 * places(bounds), 40.0, 21)
            }),
            Stage::new("table", "n", table::solve, |bounds| {
                Estimate::table(22 * places(bounds), 10.0)
            }),
        ]
    }

    fn draw(bounds: &Bounds) -> String {
        show::bounds(bounds)
    }

    fn show(bounds: &Bounds) -> Result<String, String> {
        Ok(show::groups(bounds))
    }
}

/// The places of both runs, with the one past the last digit of each.
fn places(bounds: &Bounds) -> usize {
    bounds.runs().map(|bound| digits_of(bound).len() + 1).sum()
}

/// The calls of `naive`: `solve`, and one for each way to begin a number. The beginnings of one
/// length are themselves the good numbers up to the bound's own beginning.
fn count_calls(bounds: &Bounds) -> Estimate {
    let mut calls = Amount::from(1.0);
    for mut bound in bounds.runs() {
        for _ in 0..=digits_of(bound).len() {
            calls = calls + table::up_to(bound).into();
            bound /= 10;
        }
    }
    Estimate::exactly(calls, "calls", 3.0)
}
