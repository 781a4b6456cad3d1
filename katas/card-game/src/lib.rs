//! Two players take turns to take a card from either end of a row. What does the first one score?
//!
//! The stages are [`naive`], [`memo`] and [`table`]. Each takes a [`Game`].

mod cases;
pub mod memo;
pub mod naive;
mod problem;
mod show;
pub mod table;
mod watch;

use kit::{
    msg, tr, About, Amount, Batch, Estimate, Exercise, InputError, Kata, Reader, Registered, Stage,
};

pub use problem::Game;

/// This kata, for the tools.
pub static KATA: Registered<CardGame> = Registered::NEW;

/// The type of [`KATA`].
pub struct CardGame;

const GAMES: Batch = Batch {
    count: msg!("the number of games"),
    limit: 1_000,
    judge_limit: 50,
};

impl Kata for CardGame {
    type Problem = Game;
    type Output = u64;

    const ABOUT: About = About {
        name: "card-game",
        question: "Two players take cards from the ends of a row. What does the first one score?",
        teaches: "an opponent",
        starred: false,
        original: "Baekjoon 11062",
        batch: Some(GAMES),
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        tr!(
            "The number of games (up to {games}), then for each game the number of cards (1 \
             to {cards}) and their values (0 to {value}). Prints the first player's score for \
             each game.",
            games = GAMES.limit,
            cards = problem::MAX_CARDS,
            value = problem::MAX_VALUE
        )
    }

    fn read(input: &mut Reader) -> Result<Game, InputError> {
        Game::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("×2 per step"), naive::solve, |game| {
                Estimate::search(2.0, 3.0, game.cards.len())
            }),
            Stage::new("memo", "n²", memo::solve, |game| {
                let memo = Estimate::exactly(intervals(game), "states", 20.0);
                memo.with_bytes(intervals(game) * 32.0)
                    .with_depth(game.cards.len())
            }),
            Stage::new("table", "n²", table::solve, |game| {
                Estimate::exactly(intervals(game), "cells", 12.0).with_bytes(intervals(game) * 16.0)
            }),
        ]
    }

    fn draw(game: &Game) -> String {
        show::row(game)
    }

    fn show(game: &Game) -> Result<String, String> {
        Ok(show::moves(game))
    }
}

/// They fill half of a square.
fn intervals(game: &Game) -> Amount {
    Amount::from(game.cards.len() * (game.cards.len() + 1) / 2)
}
