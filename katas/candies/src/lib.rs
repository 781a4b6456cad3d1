//! Hand out all the candies, so that no child gets more than their cap, and count the ways.
//!
//! The stages are [`naive`], [`memo`], [`table`] and [`tuned`]. Each takes a [`Party`].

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

pub use problem::{Party, MODULUS};

/// This kata, for the tools.
pub static KATA: Registered<Candies> = Registered::NEW;

/// The type of [`KATA`].
pub struct Candies;

impl Kata for Candies {
    type Problem = Party;
    type Output = u64;

    const ABOUT: About = About {
        name: "candies",
        question: "In how many ways can children share some candies?",
        teaches: "a sum of a range as one subtraction",
        starred: false,
        original: "AtCoder DP M",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        use problem::{MAX_CANDIES, MAX_CHILDREN};
        tr!(
            "The number of children (up to {MAX_CHILDREN}) and of candies (0 to {MAX_CANDIES}), \
             then each child's cap (0 to {MAX_CANDIES}). Prints the number of ways to hand out \
             all the candies, modulo {MODULUS}.",
            MAX_CHILDREN,
            MAX_CANDIES,
            MODULUS
        )
    }

    fn read(input: &mut Reader) -> Result<Party, InputError> {
        Party::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("up to n¹⁰⁰"), naive::solve, estimate::naive),
            Stage::new("memo", "n²", memo::solve, estimate::memo),
            Stage::new("table", "n²", table::solve, estimate::table),
            Stage::new("tuned", "n", tuned::solve, estimate::tuned),
        ]
    }

    fn draw(Party { candies, caps }: &Party) -> String {
        tr!(
            "Hand out {candies} to children with caps of {caps}\n",
            candies,
            caps = format!("{caps:?}")
        )
    }

    fn show(party: &Party) -> Result<String, String> {
        Ok(show::first_ways(party))
    }
}
