//! The games that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates, Versions};
use kit::{msg, tr, AnyProblem, Cases, Dice, Level, Original, Trial, Workload};

use crate::{DiceSums, Game};

const JUDGE_TARGET: u64 = 1_000_000;
/// The largest target of CSES 1096.
const HUGE_TARGET: u64 = 1_000_000_000_000_000_000;

impl Cases for DiceSums {
    fn edge_cases() -> Vec<Game> {
        // No throw at all, and the last target that one throw reaches and the first that it cannot.
        Vec::from([0, 6, 7].map(game))
    }

    fn tiny() -> Vec<Game> {
        (1..=12).map(game).collect()
    }

    fn random(dice: &mut Dice) -> Game {
        game(dice.roll_u64(2..=18))
    }

    fn smaller(Game { target }: &Game) -> Candidates<'_, Game> {
        let targets = shrink::lower(*target, 1);
        Box::new(Versions::new(targets, |&target| game(target)))
    }

    fn within_judge_limits(game: &Game, _: Level) -> bool {
        (1..=JUDGE_TARGET).contains(&game.target)
    }

    fn trials(level: Level) -> Vec<Trial> {
        // The count for 45 is past the modulus and past 32 bits, and that for 100 is past 64.
        trials(match level {
            Level::Search => &[22],
            Level::Cached => &[45, 100, 100_000],
            Level::Full => &[45, 100, 100_000, JUDGE_TARGET],
        })
    }

    fn originals() -> Vec<Original> {
        vec![Original::new("cses-1096")
            .sending(|problem, _| (1..=HUGE_TARGET).contains(&problem.get::<Game>().target))
            .with_trials(|| trials(&[(1 << 32) + 5, (1 << 59) - 1, HUGE_TARGET]))]
    }

    fn workloads() -> Vec<Workload> {
        vec![Workload {
            name: "hostile",
            about: msg!("a target of n"),
            sizes: &[8, 12, 16, 20, 24, 1_000, 10_000, 100_000, 1_000_000],
            judge_size: JUDGE_TARGET as usize,
            build: |target| AnyProblem::new(game(target as u64)),
        }]
    }
}

fn game(target: u64) -> Game {
    Game { target }
}

fn trials(targets: &[u64]) -> Vec<Trial> {
    let trial = |&target: &u64| Trial::new(tr!("a target of {target}", target), game(target));
    targets.iter().map(trial).collect()
}
