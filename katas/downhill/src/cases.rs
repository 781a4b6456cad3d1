//! The terrains that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates, Versions};
use kit::{
    every_choice, language, msg, Answer, AnyProblem, Cases, Cell, Dice, Grid, Level, Trial,
    Workload,
};

use crate::{table, Downhill, Terrain};

const JUDGE_SIDE: usize = 500;
const JUDGE_HEIGHT: u32 = 10_000;
const JUDGE_ANSWER: u64 = 1_000_000_000;

impl Cases for Downhill {
    fn edge_cases() -> Vec<Terrain> {
        let given = |rows, heights: &[u32]| Terrain {
            heights: Grid::from_values(rows, heights.len() / rows, heights.to_vec()),
        };
        let mut terrains = vec![
            // Two paths meet.
            given(2, &[4, 3, 1, 3, 2, 1]),
            // A path goes up the page, and one goes to the left.
            given(2, &[6, 3, 2, 5, 4, 1]),
            given(3, &[6, 5, 3, 4, 2, 1]),
            // Level ground, and a goal with lower ground beside it.
            given(2, &[3, 3, 2, 1]),
            given(2, &[5, 4, 1, 3]),
            given(1, &[0]),
            river(5),
        ];
        let mut dice = Dice::seeded(1);
        terrains.extend(
            [4, 5, 6]
                .repeat(3)
                .into_iter()
                .map(|side| rugged(&mut dice, side)),
        );
        terrains
    }

    fn tiny() -> Vec<Terrain> {
        let mut terrains = Vec::new();
        for (rows, cols) in [(1, 1), (1, 2), (2, 1), (2, 2), (2, 3)] {
            for heights in every_choice(rows * cols, &[4, 3, 2, 1]) {
                let heights = Grid::from_values(rows, cols, heights);
                terrains.push(Terrain { heights });
            }
        }
        terrains
    }

    fn random(dice: &mut Dice) -> Terrain {
        let (rows, cols) = (dice.roll(2..=7), dice.roll(2..=7));
        let roughness = dice.roll(3..=8);
        build(rows, cols, |(row, col)| {
            4 * (rows + cols - row - col) + dice.roll(0..=roughness)
        })
    }

    fn smaller(Terrain { heights }: &Terrain) -> Candidates<'_, Terrain> {
        let ranked = Some(ranks(heights))
            .filter(|ranked| ranked != heights && !heights.values().contains(&0));
        let simpler = shrink::smaller_rectangles(heights)
            .then(Versions::new(Vec::from_iter(ranked), Grid::clone))
            .then(shrink::simpler_cells(heights, |&old| shrink::below(old, 1)));
        Box::new(simpler.convert(|heights| Terrain { heights }))
    }

    fn within_judge_limits(Terrain { heights }: &Terrain, _: Level) -> bool {
        let is_allowed = |height| (1..=JUDGE_HEIGHT).contains(height);
        heights.rows().max(heights.cols()) <= JUDGE_SIDE && heights.values().iter().all(is_allowed)
    }

    fn keeps_promises(_: &Terrain, answer: &Answer, _: Level) -> bool {
        answer.to_u64().is_some_and(|paths| paths <= JUDGE_ANSWER)
    }

    fn trials(level: Level) -> Vec<Trial> {
        let trial = |side, about: &str, build: fn(usize) -> Terrain| {
            Trial::new(language::fill(about, &[("side", &side)]), build(side))
        };
        if level == Level::Search {
            return vec![
                trial(11, msg!("a {side}×{side} even slope"), slope),
                trial(
                    11,
                    msg!("a {side}×{side} slope with its goal on a peak"),
                    peak_at_the_goal,
                ),
                trial(41, msg!("a {side}×{side} winding river"), river),
            ];
        }
        let side = if level == Level::Full {
            JUDGE_SIDE
        } else {
            150
        };
        vec![
            trial(17, msg!("a {side}×{side} even slope"), slope),
            // This one breaks the judge's promise, so only `judge --extended` sends it.
            trial(40, msg!("a {side}×{side} even slope"), slope),
            trial(
                40,
                msg!("a {side}×{side} slope with its start in a pit"),
                pit_at_the_start,
            ),
            trial(
                side,
                msg!("a {side}×{side} slope with its goal on a peak"),
                peak_at_the_goal,
            ),
            trial(
                side,
                msg!("a {side}×{side} slope with its start in a pit"),
                pit_at_the_start,
            ),
            trial(139, msg!("a {side}×{side} winding river"), river),
            trial(JUDGE_SIDE, msg!("a {side}×{side} winding river"), river),
        ]
    }

    fn workloads() -> Vec<Workload> {
        vec![
            Workload {
                name: "hostile",
                about: msg!("an n×n slope with its goal on a peak"),
                sizes: &[6, 8, 10, 12, 14, 30, 100, 250, 500],
                judge_size: JUDGE_SIDE,
                build: |side| AnyProblem::new(peak_at_the_goal(side)),
            },
            Workload {
                name: "friendly",
                about: msg!("an n×n plateau with one path along its border"),
                sizes: &[10, 30, 100, 250, 500],
                judge_size: JUDGE_SIDE,
                build: |side| AnyProblem::new(plateau(side)),
            },
        ]
    }
}

fn build(rows: usize, cols: usize, mut height: impl FnMut(Cell) -> usize) -> Terrain {
    Terrain {
        heights: Grid::from_fn(rows, cols, |cell| height(cell) as u32),
    }
}

/// The same ups and downs in the smallest numbers: 1, 2, 3 and so on.
fn ranks(heights: &Grid<u32>) -> Grid<u32> {
    let mut levels = heights.values().to_vec();
    levels.sort_unstable();
    levels.dedup();
    Grid::from_fn(heights.rows(), heights.cols(), |cell| {
        levels.partition_point(|&level| level <= heights[cell]) as u32
    })
}

/// A slope with no two heights alike, and so rough that many of its paths step up or to the left.
fn rugged(dice: &mut Dice, side: usize) -> Terrain {
    let mut rolled = |_| {
        build(side, side, |(row, col)| {
            let rough = 3 * (2 * side - row - col) + dice.roll(0..=5);
            rough * side * side + (row * side + col) * 7 % (side * side)
        })
    };
    let candidates = (0..30).map(&mut rolled);
    candidates.max_by_key(winding_paths).expect("there are 30")
}

/// How many of the paths take a step up or to the left.
fn winding_paths(terrain: &Terrain) -> u64 {
    let heights = &terrain.heights;
    let mut direct = Grid::filled(heights.rows(), heights.cols(), 0_u64);
    direct[(0, 0)] = 1;
    for cell in heights.cells() {
        for next in terrain.neighbours(cell.0, cell.1) {
            if next > cell && heights[next] < heights[cell] {
                direct[next] += direct[cell];
            }
        }
    }
    table::solve(terrain) - direct[(heights.rows() - 1, heights.cols() - 1)]
}

/// Every step to the right or down the page goes downhill.
fn slope(side: usize) -> Terrain {
    build(side, side, |(row, col)| 2 * side - row - col)
}

/// A search from the start tries every path, and none arrives.
fn peak_at_the_goal(side: usize) -> Terrain {
    let mut terrain = slope(side);
    terrain.heights[(side - 1, side - 1)] = terrain.height(0, 0);
    terrain
}

/// The same for a search from the goal. A table of paths to the goal overflows, far from the start.
fn pit_at_the_start(side: usize) -> Terrain {
    let mut terrain = slope(side);
    terrain.heights[(0, 0)] = 1;
    terrain
}

fn plateau(side: usize) -> Terrain {
    build(side, side, |(row, col)| {
        2 * side
            - if row == 0 || col + 1 == side {
                row + col
            } else {
                0
            }
    })
}

/// One path, which winds along every other row between high banks: the deepest recursion.
fn river(side: usize) -> Terrain {
    let top = (side + 1) * side.div_ceil(2) + side;
    let bends = (side - 1) / 4 * 2;
    build(side, side, |(row, col)| {
        let lap = (row / 2).min(bends);
        let along = if lap % 2 == 0 { col } else { side - 1 - col };
        let below = row - 2 * lap;
        let is_water = below == 0 || along + 1 == side;
        top - if is_water {
            lap * (side + 1) + along + below
        } else {
            0
        }
    })
}
