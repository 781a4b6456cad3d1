//! The games that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates};
use kit::{every_list, msg, tr, Answer, AnyProblem, Cases, Dice, Level, Trial, Workload};

use crate::problem::MAX_VALUE;
use crate::{CardGame, Game};

const JUDGE_CARDS: usize = 1_000;
const JUDGE_VALUE: u64 = 10_000;

impl Cases for CardGame {
    fn edge_cases() -> Vec<Game> {
        let rows: [&[u64]; 6] = [
            &[JUDGE_VALUE],
            // The first player loses.
            &[1, 9, 1],
            // Both the odd places and the even places are worth less than the best play.
            &[3, 2, 2, 3, 1, 2],
            &[0, 0, 0],
            &[0, 7, 0, 0],
            &[MAX_VALUE; 5],
        ];
        rows.map(|cards| game(cards.to_vec())).into()
    }

    fn tiny() -> Vec<Game> {
        every_list(1..=6, &[1, 2, 5])
            .into_iter()
            .map(game)
            .collect()
    }

    fn random(dice: &mut Dice) -> Game {
        let (count, highest) = (dice.roll(3..=10), dice.pick(&[9, 30, JUDGE_VALUE]));
        game(dice.rolls(count, 1..=highest))
    }

    fn is_trivial(game: &Game, _: &Answer) -> bool {
        game.cards.len() < 4
    }

    fn smaller(Game { cards }: &Game) -> Candidates<'_, Game> {
        Box::new(shrink::numbers(cards, 1).convert(game))
    }

    fn within_judge_limits(Game { cards }: &Game, _: Level) -> bool {
        cards.len() <= JUDGE_CARDS && cards.iter().all(|card| (1..=JUDGE_VALUE).contains(card))
    }

    fn trials(level: Level) -> Vec<Trial> {
        let even = match level {
            Level::Search => 18,
            Level::Cached => 300,
            Level::Full => JUDGE_CARDS,
        };
        let trial =
            |count| Trial::new(tr!("a row of {count} random cards", count), shuffled(count));
        vec![trial(even - 1), trial(even)]
    }

    fn workloads() -> Vec<Workload> {
        vec![Workload {
            name: "hostile",
            about: msg!("a row of n random cards"),
            sizes: &[6, 10, 14, 18, 22, 50, 100, 300, 1000],
            judge_size: JUDGE_CARDS,
            build: |count| AnyProblem::new(shuffled(count)),
        }]
    }
}

fn game(cards: Vec<u64>) -> Game {
    Game { cards }
}

fn shuffled(count: usize) -> Game {
    game(Dice::seeded(count as u64).rolls(count, 1..=JUDGE_VALUE))
}
