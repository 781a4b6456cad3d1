//! Count the paths from corner to corner of a grid that visit no point twice.
//!
//! The stages are [`naive`], [`memo`], [`table`] and [`tuned`]. Each takes a [`Lattice`].
//!
//! `naive` follows the path. The others sweep a [`Frontier`] across the grid, one point at a time,
//! by the rules in [`transitions()`]. The book leads from the one idea to the other by two private
//! modules: `bitmask`, which remembers too little, and `uncached`, which is `memo` with no cache.

mod bitmask;
mod cases;
mod estimate;
mod explore;
mod frontier;
pub mod memo;
pub mod naive;
mod problem;
mod show;
mod step;
pub mod table;
mod transitions;
pub mod tuned;
mod uncached;
mod watch;

use kit::{msg, tr, About, Exercise, InputError, Kata, Level, Reader, Registered, Stage};

pub use frontier::Frontier;
pub use problem::Lattice;
pub use transitions::transitions;

/// This kata, for the tools.
pub static KATA: Registered<SelfAvoiding> = Registered::NEW;

/// The type of [`KATA`].
pub struct SelfAvoiding;

/// The `transitions` exercise, for the grader.
pub struct Transitions;

impl Kata for SelfAvoiding {
    type Problem = Lattice;
    type Output = u128;

    const ABOUT: About = About {
        name: "self-avoiding",
        question: "How many paths cross a grid from corner to corner and visit no point twice?",
        teaches: "when caching fails, and the state that rescues it",
        starred: true,
        original: "OEIS A007764",
        batch: None,
        exercises: &[
            Exercise::NAIVE,
            Exercise::new("transitions", "transitions", Level::Search),
            Exercise::MEMO,
            Exercise::TABLE,
        ],
    };

    fn format() -> String {
        tr!(
            "A line with `n`, or with `rows cols`, counted in cells from 0. The shorter side \
             may reach {shorter} and the longer {longer}. A map may follow: rows + 1 lines of \
             cols + 1 characters, `.` for a free point and `#` for a blocked one. Prints the \
             number of paths.",
            shorter = problem::MAX_SHORTER_SIDE,
            longer = problem::MAX_LONGER_SIDE
        )
    }

    fn read(input: &mut Reader) -> Result<Lattice, InputError> {
        Lattice::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new(
                "naive",
                msg!("about 1.74^(n²)"),
                naive::solve,
                estimate::naive,
            ),
            Stage::new("memo", msg!("×3 per step"), memo::solve, estimate::memo),
            Stage::new("table", msg!("×3 per step"), table::solve, estimate::table),
            Stage::unbounded(
                "tuned",
                msg!("×3 per step"),
                tuned::solve_with_progress,
                tuned::estimate,
            ),
        ]
    }

    fn draw(lattice: &Lattice) -> String {
        show::picture(lattice, &[])
    }

    fn show(lattice: &Lattice) -> Result<String, String> {
        Ok(show::one_path(lattice))
    }
}
