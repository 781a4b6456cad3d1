//! Pay an amount exactly, with as few coins as you can. Each kind of coin never runs out.
//!
//! The stages are [`naive`], [`memo`] and [`table`]. Each takes a [`Payment`].

mod cases;
mod estimate;
pub mod memo;
pub mod naive;
mod problem;
mod show;
pub mod table;
mod watch;

use kit::{msg, tr, About, Exercise, InputError, Kata, Reader, Registered, Stage};

pub use problem::Payment;

/// This kata, for the tools.
pub static KATA: Registered<CoinChange> = Registered::NEW;

/// The type of [`KATA`].
pub struct CoinChange;

impl Kata for CoinChange {
    type Problem = Payment;
    type Output = Option<usize>;

    const ABOUT: About = About {
        name: "coin-change",
        question: "What are the fewest coins that add up to an amount?",
        teaches: "why greedy fails; deep recursion",
        starred: false,
        original: "CSES 1634",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        use problem::{MAX_AMOUNT, MAX_COIN, MAX_KINDS};
        tr!(
            "The number of kinds of coin (up to {MAX_KINDS}) and the amount (0 to {MAX_AMOUNT}), \
             then each coin's value (1 to {MAX_COIN}). Prints the fewest coins, or `-1`.",
            MAX_KINDS,
            MAX_AMOUNT,
            MAX_COIN
        )
    }

    fn read(input: &mut Reader) -> Result<Payment, InputError> {
        Payment::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new(
                "naive",
                msg!("×1.6 per step"),
                naive::solve,
                estimate::naive,
            ),
            Stage::new("memo", "n", memo::solve, estimate::memo),
            Stage::new("table", "n", table::solve, estimate::table),
        ]
    }

    fn draw(payment: &Payment) -> String {
        tr!(
            "Pay {amount} with coins of {coins}\n",
            amount = payment.amount(),
            coins = format!("{:?}", payment.coins())
        )
    }

    fn show(payment: &Payment) -> Result<String, String> {
        Ok(show::handful(payment))
    }
}
