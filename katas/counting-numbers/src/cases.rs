//! The bounds that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates, Versions};
use kit::{msg, tr, AnyProblem, Cases, Dice, Level, Trial, Workload};

use crate::{digits_of, Bounds, CountingNumbers};

const JUDGE_DIGITS: usize = 18;
const JUDGE_BOUND: u64 = 10_u64.pow(JUDGE_DIGITS as u32);

impl Cases for CountingNumbers {
    fn edge_cases() -> Vec<Bounds> {
        let pairs = [
            (0, 0),
            (1, 1),
            (0, 9),
            (0, 10),
            (11, 11),
            (10, 12),
            // A short number gets two blanks, and a long one has two zeros.
            (1, 100),
            (100, 101),
            (999, 1_010),
            // The bound itself has a pair, so no number stays tight to the end.
            (12, 2_234),
            // Both runs have the same number of places.
            (1_235, 4_321),
        ];
        pairs.map(|(low, high)| Bounds { low, high }).to_vec()
    }

    fn tiny() -> Vec<Bounds> {
        let ending_at = |high| (0..=high).map(move |low| Bounds { low, high });
        (0..=34).flat_map(ending_at).collect()
    }

    /// Zeros and equal digits are common in these bounds, and so is a lower bound of 0.
    fn random(dice: &mut Dice) -> Bounds {
        let places = dice.pick(&[2, 3, 3, 4, 4]);
        let mut number = || {
            (0..places).fold(0, |number, _| {
                let any = dice.roll_u64(0..=9);
                10 * number + dice.pick(&[0, number % 10, any, any, any, any])
            })
        };
        let (one, other) = (number(), number());
        let low = if dice.chance(15) { 0 } else { one.min(other) };
        Bounds {
            low,
            high: one.max(other),
        }
    }

    fn smaller(&Bounds { low, high }: &Bounds) -> Candidates<'_, Bounds> {
        let mut pairs = Vec::from_iter((high > 0).then_some((low / 10, high / 10)));
        pairs.extend(simpler(high).into_iter().map(|high| (low.min(high), high)));
        pairs.extend(simpler(low).into_iter().map(|low| (low, high)));
        Box::new(Versions::new(pairs, |&(low, high)| Bounds { low, high }))
    }

    fn within_judge_limits(bounds: &Bounds, _: Level) -> bool {
        bounds.high <= JUDGE_BOUND
    }

    fn trials(level: Level) -> Vec<Trial> {
        let pairs: &[(u64, u64)] = match level {
            Level::Search => &[(1, 100_000), (12_345, 654_321)],
            Level::Cached | Level::Full => &[
                (1, JUDGE_BOUND),
                (0, JUDGE_BOUND - 1),
                (123_456_789_012_345_678, 987_654_321_098_765_432),
                (101_010_101_010, 909_090_909_909_090_909),
                (JUDGE_BOUND, JUDGE_BOUND),
            ],
        };
        let trial = |&(low, high): &(u64, u64)| {
            Trial::new(
                tr!("the numbers from {low} to {high}", low, high),
                Bounds { low, high },
            )
        };
        pairs.iter().map(trial).collect()
    }

    fn workloads() -> Vec<Workload> {
        vec![Workload {
            name: "hostile",
            about: msg!("all numbers of up to n digits"),
            sizes: &[2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18],
            judge_size: JUDGE_DIGITS,
            build: |places| {
                AnyProblem::new(Bounds {
                    low: 0,
                    high: 10_u64.pow(places as u32) - 1,
                })
            },
        }]
    }
}

/// Smaller numbers: much smaller ones, and then this one with one digit left out or lowered.
fn simpler(number: u64) -> Vec<u64> {
    let join = |digits: Vec<usize>| {
        digits
            .iter()
            .fold(0, |number, &digit| 10 * number + digit as u64)
    };
    let mut numbers = shrink::lower(number, 0);
    numbers.extend(shrink::numbers(&digits_of(number), 0).convert(join));
    numbers
}
