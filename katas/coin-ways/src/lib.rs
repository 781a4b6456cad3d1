//! Count the handfuls of coins that pay an amount. The order of the coins does not matter.
//!
//! The stages are [`naive`], [`memo`], [`table`] and [`tuned`]. Each takes a [`Bill`].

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

pub use problem::{Bill, MODULUS};

/// This kata, for the tools.
pub static KATA: Registered<CoinWays> = Registered::NEW;

/// The type of [`KATA`].
pub struct CoinWays;

impl Kata for CoinWays {
    type Problem = Bill;
    type Output = u64;

    const ABOUT: About = About {
        name: "coin-ways",
        question: "How many different handfuls of coins pay an amount?",
        teaches: "counting each set once; loop order",
        starred: false,
        original: "CSES 1636",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        use problem::{MAX_AMOUNT, MAX_COIN, MAX_KINDS};
        tr!(
            "The number of kinds of coin (up to {MAX_KINDS}) and the amount (0 to {MAX_AMOUNT}), \
             then each coin's value (1 to {MAX_COIN}, all different). Prints the number of \
             handfuls, modulo {MODULUS}.",
            MAX_KINDS,
            MAX_AMOUNT,
            MAX_COIN,
            MODULUS
        )
    }

    fn read(input: &mut Reader) -> Result<Bill, InputError> {
        Bill::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("about 13^√n"), naive::solve, estimate::naive),
            Stage::new("memo", "n", memo::solve, estimate::memo),
            Stage::new("table", "n", table::solve, estimate::table),
            Stage::new("tuned", "n", tuned::solve, estimate::tuned),
        ]
    }

    fn draw(Bill { amount, coins }: &Bill) -> String {
        tr!(
            "Pay {amount} with coins of {coins}\n",
            amount,
            coins = format!("{coins:?}")
        )
    }

    fn show(bill: &Bill) -> Result<String, String> {
        Ok(show::first_handfuls(bill))
    }
}
