//! The chains that this kata is checked, graded and benchmarked with.

use std::ops::RangeInclusive;

use kit::shrink::{self, Candidates};
use kit::{every_list, msg, tr, Answer, AnyProblem, Cases, Dice, Level, Trial, Workload};

use crate::interval::join;
use crate::problem::MAX_SIDE;
use crate::{Chain, MatrixChain};

const JUDGE_MATRICES: usize = 500;
const JUDGE_SIDE: u64 = 500;
/// The judge promises that even the worst order costs less than this.
const JUDGE_COST: u64 = 1 << 31;
/// With no side longer than this, the judge's longest chain keeps that promise.
const SAFE_SIDE: u64 = 160;

impl Cases for MatrixChain {
    fn edge_cases() -> Vec<Chain> {
        let sides: [&[u64]; 7] = [
            &[JUDGE_SIDE, JUDGE_SIDE],
            // Best from the left, from the right, and from both ends towards the middle.
            &[1, 2, 3, 4, 5],
            &[5, 4, 3, 2, 1],
            &[3, 2, 1, 2, 3],
            // An answer past a billion that keeps the judge's promise.
            &[JUDGE_SIDE; 11],
            &[1, MAX_SIDE, 1],
            &[MAX_SIDE; 5],
        ];
        sides.map(|sides| chain(sides.to_vec())).into()
    }

    fn tiny() -> Vec<Chain> {
        let sides = every_list(2..=6, &[1, 2, 5]);
        sides.into_iter().map(chain).collect()
    }

    fn random(dice: &mut Dice) -> Chain {
        let count = dice.roll(2..=8);
        let longest = dice.pick(&[9, 30, JUDGE_SIDE]);
        rolled(dice, count, 1..=longest)
    }

    fn is_trivial(chain: &Chain, _: &Answer) -> bool {
        chain.count() < 3
    }

    fn smaller(Chain { sides }: &Chain) -> Candidates<'_, Chain> {
        let mut simpler = shrink::simpler_items(sides, |&side| shrink::lower(side, 1));
        if sides.len() > 2 {
            simpler = shrink::shorter(sides).then(simpler);
        }
        Box::new(simpler.convert(chain))
    }

    fn within_judge_limits(chain: &Chain, _: Level) -> bool {
        chain.count() <= JUDGE_MATRICES && chain.sides.iter().all(|&side| side <= JUDGE_SIDE)
    }

    fn keeps_promises(chain: &Chain, _: &Answer, _: Level) -> bool {
        let longest = chain.sides.iter().fold(1, |most, &side| side.max(most));
        longest.pow(3) * (chain.count() as u64 - 1) < JUDGE_COST || worst_cost(chain) < JUDGE_COST
    }

    fn trials(level: Level) -> Vec<Trial> {
        let count = match level {
            Level::Search => 14,
            Level::Cached => 100,
            Level::Full => JUDGE_MATRICES,
        };
        let alike = rolled(&mut Dice::seeded(1), count, SAFE_SIDE - 5..=SAFE_SIDE);
        vec![
            Trial::new(tr!("{count} matrices of many shapes", count), mixed(count)),
            Trial::new(tr!("{count} matrices of nearly one shape", count), alike),
        ]
    }

    fn workloads() -> Vec<Workload> {
        vec![Workload {
            name: "hostile",
            about: msg!("a chain of n matrices of many shapes"),
            sizes: &[6, 8, 10, 12, 14, 16, 40, 100, 250, 500],
            judge_size: JUDGE_MATRICES,
            build: |count| AnyProblem::new(mixed(count)),
        }]
    }
}

fn chain(sides: Vec<u64>) -> Chain {
    Chain { sides }
}

fn mixed(count: usize) -> Chain {
    rolled(&mut Dice::seeded(count as u64), count, 2..=SAFE_SIDE)
}

fn rolled(dice: &mut Dice, count: usize, sides: RangeInclusive<u64>) -> Chain {
    chain(dice.rolls(count + 1, sides))
}

/// The cost of the worst order.
fn worst_cost(chain: &Chain) -> u64 {
    let count = chain.count();
    let mut worst = vec![vec![0; count]; count];
    for first in (0..count).rev() {
        for last in first + 1..count {
            let total = |cut: usize| {
                worst[first][cut] + worst[cut + 1][last] + join(chain, (first, last), cut)
            };
            worst[first][last] = (first..last).map(total).fold(0, u64::max);
        }
    }
    worst[0][count - 1]
}
