//! The triangles that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates, Versions};
use kit::{
    every_choice, msg, tr, Answer, AnyProblem, Cases, Cell, Dice, Level, Original, Trial, Workload,
};

use crate::problem::MAX_VALUE;
use crate::{Triangle, TriangleKata};

const JUDGE_ROWS: usize = 500;
const JUDGE_VALUE: u64 = 9_999;

impl Cases for TriangleKata {
    fn edge_cases() -> Vec<Triangle> {
        vec![
            build(1, &mut |_| 7),
            build(4, &mut |_| 0),
            // Every path is a best one.
            build(5, &mut |_| JUDGE_VALUE),
            // The best path keeps to one edge.
            build(5, &mut |(_, col)| u64::from(col == 0)),
            build(5, &mut |(row, col)| u64::from(col == row)),
            // A small gain on the left leads away from a large one on the right.
            of(&[&[3], &[5, 2], &[1, 4, 8]]),
            build(6, &mut |_| MAX_VALUE),
        ]
    }

    fn tiny() -> Vec<Triangle> {
        let mut triangles = Vec::new();
        for rows in 1..=3 {
            for values in every_choice(rows * (rows + 1) / 2, &[0, 1, 3]) {
                triangles.push(build(rows, &mut |(row, col)| {
                    values[row * (row + 1) / 2 + col]
                }));
            }
        }
        triangles
    }

    fn random(dice: &mut Dice) -> Triangle {
        let rows = dice.roll(3..=10);
        let most = dice.pick(&[3, 9, 9, 99, JUDGE_VALUE]);
        build(rows, &mut |_| dice.roll_u64(0..=most))
    }

    /// Whether one of the two edges is a best path.
    fn is_trivial(triangle: &Triangle, answer: &Answer) -> bool {
        let edge = |slope: usize| {
            (0..triangle.rows())
                .map(|row| triangle.value(row, slope * row))
                .sum()
        };
        [Some(edge(0)), Some(edge(1))].contains(&answer.to_u64())
    }

    fn smaller(triangle: &Triangle) -> Candidates<'_, Triangle> {
        let rows = triangle.rows();
        // The smaller triangles in its three corners.
        let mut corners = Vec::new();
        for height in shrink::below(rows, 1) {
            let cut = rows - height;
            corners.extend([(height, 0, 0), (height, cut, 0), (height, cut, cut)]);
        }
        let corners = Versions::new(corners, |&(height, top, left)| {
            build(height, &mut |(row, col)| {
                triangle.value(top + row, left + col)
            })
        });
        let mut changes = Vec::new();
        for (row, values) in triangle.values.iter().enumerate() {
            for (col, &value) in values.iter().enumerate() {
                changes.extend(shrink::lower(value, 0).iter().map(|&less| (row, col, less)));
            }
        }
        let lowered = Versions::new(changes, |&(row, col, less)| {
            let mut lowered = triangle.clone();
            lowered.values[row][col] = less;
            lowered
        });
        Box::new(corners.then(lowered))
    }

    fn within_judge_limits(triangle: &Triangle, _: Level) -> bool {
        let mut values = triangle.values.iter().flatten();
        triangle.rows() <= JUDGE_ROWS && values.all(|&value| value <= JUDGE_VALUE)
    }

    fn trials(level: Level) -> Vec<Trial> {
        let rows = match level {
            Level::Search => 20,
            Level::Cached => 200,
            Level::Full => JUDGE_ROWS,
        };
        vec![
            Trial::new(
                tr!("a triangle of {rows} rows of random numbers", rows),
                scattered(rows),
            ),
            Trial::new(
                tr!("a triangle of {rows} rows of zeros", rows),
                build(rows, &mut |_| 0),
            ),
            Trial::new(
                tr!(
                    "a triangle of {rows} rows with prizes on its left and right edges by turns",
                    rows
                ),
                baited(rows),
            ),
        ]
    }

    fn originals() -> Vec<Original> {
        vec![Original::new("algospot-trianglepath")
            .in_batches_of(50)
            .sending(|problem, _| {
                let triangle: &Triangle = problem.get();
                let mut values = triangle.values.iter().flatten();
                (2..=100).contains(&triangle.rows())
                    && values.all(|value| (1..=100_000).contains(value))
            })
            .with_trials(|| {
                let mut dice = Dice::seeded(1);
                let triangle = build(100, &mut |_| dice.roll_u64(1..=100_000));
                vec![Trial::new(
                    tr!("a triangle of 100 rows of random numbers"),
                    triangle,
                )]
            })]
    }

    fn workloads() -> Vec<Workload> {
        vec![Workload {
            name: "hostile",
            about: msg!("a triangle of n rows of random numbers"),
            sizes: &[8, 12, 16, 20, 24, 50, 150, 500, 2000],
            judge_size: JUDGE_ROWS,
            build: |rows| AnyProblem::new(scattered(rows)),
        }]
    }
}

pub(crate) fn of(rows: &[&[u64]]) -> Triangle {
    build(rows.len(), &mut |(row, col)| rows[row][col])
}

fn build(rows: usize, value: &mut dyn FnMut(Cell) -> u64) -> Triangle {
    let row = |row| (0..row + 1).map(|col| value((row, col))).collect();
    Triangle {
        values: (0..rows).map(row).collect(),
    }
}

fn scattered(rows: usize) -> Triangle {
    let mut dice = Dice::seeded(rows as u64);
    build(rows, &mut |_| dice.roll_u64(0..=JUDGE_VALUE))
}

/// No path gets more than about half of the prizes, so a search that prunes by each row's largest
/// number keeps its hopes up for half of the way down.
fn baited(rows: usize) -> Triangle {
    let mut dice = Dice::seeded(rows as u64);
    build(rows, &mut |(row, col)| {
        if col == row * (row % 2) {
            JUDGE_VALUE
        } else {
            dice.roll_u64(0..=9)
        }
    })
}
