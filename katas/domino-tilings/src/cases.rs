//! The floors that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates, Versions};
use kit::{msg, tr, AnyProblem, Cases, Dice, Level, Original, Trial, Workload};

use crate::{DominoTilings, Floor};

const JUDGE_ROWS: usize = 10;
const JUDGE_COLS: usize = 1_000;

impl Cases for DominoTilings {
    fn edge_cases() -> Vec<Floor> {
        let degenerate = [(1, 1), (1, 2), (2, 1), (1, 7), (1, 8), (9, 1), (10, 1)];
        let small = [(2, 2), (2, 3), (3, 2), (3, 3), (4, 4), (10, 2), (11, 2)];
        degenerate.into_iter().chain(small).map(floor).collect()
    }

    fn tiny() -> Vec<Floor> {
        let mut floors = Vec::new();
        for cells in 1..=36 {
            for rows in (1..=6).filter(|rows| cells % rows == 0 && cells / rows <= 6) {
                floors.push(floor((rows, cells / rows)));
            }
        }
        floors
    }

    fn random(dice: &mut Dice) -> Floor {
        let rows = dice.roll(2..=8);
        floor((rows, dice.roll(2..=36 / rows)))
    }

    fn smaller(&Floor { rows, cols }: &Floor) -> Candidates<'_, Floor> {
        // A step of two keeps an odd side odd.
        let shorter = |side: usize| {
            let mut sides = shrink::below(side, 1);
            sides.extend((side > 2).then(|| side - 2));
            sides
        };
        let fewer_cols = Versions::new(shorter(cols), move |&cols| Floor { rows, cols });
        let fewer_rows = Versions::new(shorter(rows), move |&rows| Floor { rows, cols });
        Box::new(fewer_cols.then(fewer_rows))
    }

    fn within_judge_limits(floor: &Floor, _: Level) -> bool {
        floor.rows() <= JUDGE_ROWS && floor.cols() <= JUDGE_COLS
    }

    fn trials(level: Level) -> Vec<Trial> {
        let sizes: &[(usize, usize)] = match level {
            Level::Search => &[(2, 24), (5, 9), (6, 8)],
            Level::Cached => &[(2, 100), (9, 29), (9, 30), (10, 30)],
            Level::Full => &[(1, 1000), (9, 999), (9, 1000), (10, 1000)],
        };
        let trial = |&(rows, cols): &(usize, usize)| {
            let about = tr!("a floor of {rows}×{cols} cells", rows, cols);
            Trial::new(about, Floor { rows, cols })
        };
        sizes.iter().map(trial).collect()
    }

    fn originals() -> Vec<Original> {
        // It has no modulus, but its largest count is below ours.
        vec![Original::new("boj-2133")
            .sending(|problem, _| {
                matches!(
                    problem.get(),
                    Floor {
                        rows: 3,
                        cols: ..=30
                    }
                )
            })
            .written_as(|problem| format!("{}\n", problem.get::<Floor>().cols))
            .read_as(|input| {
                let cols = input.number(msg!("the number of columns"), 1..=30)?;
                Ok(AnyProblem::new(floor((3, cols))))
            })
            .with_trials(|| {
                let trial =
                    |cols| Trial::new(tr!("a floor of 3×{cols} cells", cols), floor((3, cols)));
                (7..=30).map(trial).collect()
            })]
    }

    fn workloads() -> Vec<Workload> {
        vec![
            Workload {
                name: "hostile",
                about: msg!("a floor of 10 rows and n columns"),
                sizes: &[2, 3, 4, 5, 6, 10, 30, 100, 1000],
                judge_size: JUDGE_COLS,
                build: |cols| AnyProblem::new(floor((JUDGE_ROWS, cols))),
            },
            Workload {
                name: "friendly",
                about: msg!("a floor of one row and n columns"),
                sizes: &[10, 30, 100, 300, 1000],
                judge_size: JUDGE_COLS,
                build: |cols| AnyProblem::new(floor((1, cols))),
            },
        ]
    }
}

fn floor((rows, cols): (usize, usize)) -> Floor {
    Floor { rows, cols }
}
