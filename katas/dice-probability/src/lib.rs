//! Throw some dice. How likely is their sum to lie in a given range?
//!
//! The stages are [`naive`], [`memo`] and [`table`]. Each takes a [`Bet`].

mod cases;
pub mod memo;
pub mod naive;
mod problem;
mod show;
pub mod table;
mod watch;

use kit::{
    msg, tr, About, Amount, Estimate, Exercise, InputError, Kata, Notation, Reader, Registered,
    Stage,
};

pub use problem::Bet;

/// This kata, for the tools.
pub static KATA: Registered<DiceProbability> = Registered::NEW;

/// The type of [`KATA`].
pub struct DiceProbability;

impl Kata for DiceProbability {
    type Problem = Bet;
    type Output = f64;

    const ABOUT: About = About {
        name: "dice-probability",
        question: "How likely is the sum of some dice to lie in a range?",
        teaches: "chance, and real numbers",
        starred: false,
        original: "CSES 1725",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        tr!(
            "`n a b`: the number of dice (up to {dice}), and the lowest and the highest sum \
             that wins (0 ≤ a ≤ b ≤ 6n). Prints the chance of winning, with six decimals.",
            dice = problem::MAX_DICE
        )
    }

    fn read(input: &mut Reader) -> Result<Bet, InputError> {
        Bet::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("×6 per step"), naive::solve, |bet| {
                let calls = (0..=bet.dice).map(|thrown| Amount::power(6.0, thrown as f64));
                Estimate::exactly(calls.sum::<Amount>(), "calls", 2.5).with_depth(bet.dice)
            }),
            Stage::new("memo", "n²", memo::solve, |bet| {
                let memo = Estimate::exactly(states(bet), "states", 40.0);
                memo.with_bytes(16 * slots(bet)).with_depth(bet.dice)
            }),
            Stage::new("table", "n²", table::solve, |bet| {
                Estimate::exactly(states(bet), "cells", 10.0).with_bytes(8 * slots(bet))
            }),
        ]
    }

    fn notation() -> Notation {
        Notation::Decimals(6)
    }

    fn draw(bet: &Bet) -> String {
        show::bet(bet)
    }

    fn show(bet: &Bet) -> Result<String, String> {
        Ok(show::sums(bet))
    }
}

/// After k throws there are 5k + 1 sums.
fn states(bet: &Bet) -> usize {
    (bet.dice + 1) * (5 * bet.dice + 2) / 2
}

fn slots(bet: &Bet) -> usize {
    (bet.dice + 1) * (6 * bet.dice + 1)
}
