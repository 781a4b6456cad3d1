//! The sequences that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates};
use kit::{every_list, msg, tr, Answer, AnyProblem, Cases, Dice, Level, Original, Trial, Workload};

use crate::problem::MAX_VALUE;
use crate::{IncreasingSubsequence, Sequence};

pub(crate) const JUDGE_LEN: usize = 200_000;

impl Cases for IncreasingSubsequence {
    fn edge_cases() -> Vec<Sequence> {
        let lists: [&[u32]; 9] = [
            &[0],
            &[0, 1, 2],
            &[7, 7, 7, 7],
            &[5, 4, 3, 2, 1],
            &[1, MAX_VALUE - 1, MAX_VALUE],
            // The longest ends early, begins late, or passes over a tempting number.
            &[2, 3, 4, 1],
            &[9, 1, 2, 3],
            &[1, 9, 2, 3, 4],
            &[3, 4, 1, 5, 2, 6],
        ];
        lists.map(|values| sequence(values.to_vec())).into()
    }

    fn tiny() -> Vec<Sequence> {
        let lists = every_list(1..=5, &[1, 2, 3, 4]);
        lists.into_iter().map(sequence).collect()
    }

    fn random(dice: &mut Dice) -> Sequence {
        let len = dice.roll(4..=13);
        let most = dice.pick(&[6, 20, 99, MAX_VALUE]);
        scattered(dice, len, most)
    }

    fn is_trivial(sequence: &Sequence, answer: &Answer) -> bool {
        [Some(1), Some(sequence.values.len() as u64)].contains(&answer.to_u64())
    }

    fn smaller(Sequence { values }: &Sequence) -> Candidates<'_, Sequence> {
        Box::new(shrink::numbers(values, 1).convert(sequence))
    }

    fn within_judge_limits(sequence: &Sequence, _: Level) -> bool {
        sequence.values.len() <= JUDGE_LEN && !sequence.values.contains(&0)
    }

    fn trials(level: Level) -> Vec<Trial> {
        let n = match level {
            Level::Search => 18,
            Level::Cached => 500,
            Level::Full => JUDGE_LEN,
        };
        let dice = &mut Dice::seeded(n as u64);
        // Every way through the pairs is equally long, so a search has nothing to prune.
        let swapped = (0..n as u32).map(|at| (at ^ 1) + 1).collect();
        vec![
            Trial::new(
                tr!("{n} numbers that run 2, 1, 4, 3, 6, 5, …", n),
                sequence(swapped),
            ),
            Trial::new(
                tr!("{n} numbers drawn at random", n),
                scattered(dice, n, MAX_VALUE),
            ),
            Trial::new(
                tr!("{n} numbers with many repeats", n),
                scattered(dice, n, n.isqrt() as u32),
            ),
            Trial::new(tr!("{n} numbers in rising order", n), rising(n)),
        ]
    }

    fn originals() -> Vec<Original> {
        vec![
            up_to::<1_000, 1_000>("boj-11053"),
            up_to::<1_000_000, 1_000_000>("boj-12015"),
            up_to::<1_000, 1_000>("boj-1965"),
            up_to::<500, 100_000>("algospot-lis").in_batches_of(50),
        ]
    }

    fn workloads() -> Vec<Workload> {
        vec![
            Workload {
                name: "hostile",
                about: msg!("n numbers in rising order"),
                sizes: &[10, 14, 18, 21, 24, 100, 1000, 5000, 20_000, 200_000],
                judge_size: JUDGE_LEN,
                build: |n| AnyProblem::new(rising(n)),
            },
            Workload {
                name: "friendly",
                about: msg!("n numbers in falling order"),
                sizes: &[10, 30, 100, 300, 1000, 5000, 20_000, 200_000],
                judge_size: JUDGE_LEN,
                build: |n| AnyProblem::new(sequence((1..=n as u32).rev().collect())),
            },
        ]
    }
}

fn sequence(values: Vec<u32>) -> Sequence {
    Sequence { values }
}

fn rising(len: usize) -> Sequence {
    sequence((1..=len as u32).collect())
}

fn scattered(dice: &mut Dice, len: usize, most: u32) -> Sequence {
    let value = |_| dice.roll_u64(1..=most.into()) as u32;
    sequence((0..len).map(value).collect())
}

/// A problem with at most `LEN` numbers, from 1 to `MOST`.
fn up_to<const LEN: usize, const MOST: u32>(id: &'static str) -> Original {
    Original::new(id)
        .sending(|problem, _| {
            let Sequence { values } = problem.get();
            values.len() <= LEN && values.iter().all(|value| (1..=MOST).contains(value))
        })
        .with_trials(|| {
            let random = scattered(&mut Dice::seeded(1), LEN, MOST);
            vec![
                Trial::new(tr!("{n} numbers drawn at random", n = LEN), random),
                Trial::new(tr!("{n} numbers in rising order", n = LEN), rising(LEN)),
            ]
        })
}
