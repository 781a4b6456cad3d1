//! The bets that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates};
use kit::{msg, tr, Answer, AnyProblem, Cases, Dice, Kata, Level, Trial, Workload};

use crate::{Bet, DiceProbability};

const JUDGE_DICE: usize = 100;

impl Cases for DiceProbability {
    fn edge_cases() -> Vec<Bet> {
        vec![
            // Certain, impossible, and won only by all ones or all sixes.
            bet(4, 1, 24),
            bet(4, 1, 3),
            bet(5, 5, 5),
            bet(5, 30, 30),
            // Small enough for a language to print it with an exponent.
            bet(6, 36, 36),
        ]
    }

    fn tiny() -> Vec<Bet> {
        let mut bets = Vec::new();
        for dice in 1..=3 {
            for highest in 1..=6 * dice {
                bets.extend((1..=highest).map(|lowest| bet(dice, lowest, highest)));
            }
        }
        bets
    }

    fn random(dice: &mut Dice) -> Bet {
        let count = dice.roll(2..=5);
        let lowest = dice.roll(1..=5 * count);
        bet(count, lowest, dice.roll(lowest..=6 * count))
    }

    fn is_trivial(_: &Bet, answer: &Answer) -> bool {
        matches!(&*Self::notation().print(answer), "0.000000" | "1.000000")
    }

    fn smaller(
        &Bet {
            dice,
            lowest,
            highest,
        }: &Bet,
    ) -> Candidates<'_, Bet> {
        let mut bets = Vec::new();
        for fewer in shrink::below(dice, 1) {
            // The range moves with the average sum, or the chance would soon be 0.
            let moved = |sum: usize| (sum * fewer / dice).max(1);
            bets.push(bet(fewer, moved(lowest), moved(highest)));
        }
        for lower in shrink::below(highest, lowest as u64) {
            bets.push(bet(dice, lowest, lower));
        }
        for lower in shrink::below(lowest, 1) {
            bets.push(bet(dice, lower, highest - (lowest - lower)));
        }
        Box::new(bets.into_iter())
    }

    fn within_judge_limits(bet: &Bet, _: Level) -> bool {
        bet.dice <= JUDGE_DICE && bet.lowest >= 1
    }

    fn trials(level: Level) -> Vec<Trial> {
        let trial = |bet: Bet| {
            let Bet {
                dice,
                lowest,
                highest,
            } = bet;
            Trial::new(
                tr!(
                    "{dice} dice, with the sums {lowest} to {highest}",
                    dice,
                    lowest,
                    highest
                ),
                bet,
            )
        };
        if level == Level::Search {
            return vec![trial(middle(8))];
        }
        let bets = [
            middle(JUDGE_DICE),
            bet(JUDGE_DICE, 1, 600),
            bet(JUDGE_DICE, 600, 600),
            bet(JUDGE_DICE, 1, 99),
            // Each of these is within 10⁻⁸ of being rounded the other way, which catches `f32`.
            bet(30, 98, 123),
            bet(JUDGE_DICE, 305, 388),
            bet(JUDGE_DICE, 310, 352),
            bet(JUDGE_DICE, 313, 383),
        ];
        bets.map(trial).into()
    }

    fn workloads() -> Vec<Workload> {
        vec![Workload {
            name: "hostile",
            about: msg!("n dice, with a bet on the sums from 3n to 7n/2"),
            sizes: &[3, 4, 6, 8, 10, 30, 100, 300],
            judge_size: JUDGE_DICE,
            build: |dice| AnyProblem::new(middle(dice)),
        }]
    }
}

fn bet(dice: usize, lowest: usize, highest: usize) -> Bet {
    Bet {
        dice,
        lowest,
        highest,
    }
}

fn middle(dice: usize) -> Bet {
    bet(dice, 3 * dice, 7 * dice / 2)
}
