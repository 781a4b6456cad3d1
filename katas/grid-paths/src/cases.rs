//! The mazes that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates};
use kit::{
    every_choice, msg, tr, AnyProblem, Cases, Cell, Dice, Grid, Level, Original, Trial, Workload,
};

use crate::{GridPaths, Maze};

const JUDGE_SIDE: usize = 1_000;

impl Cases for GridPaths {
    fn edge_cases() -> Vec<Maze> {
        vec![
            open(1, 7),
            open(7, 1),
            // A wall on the rim shades the rest of it.
            walled(4, &[(0, 1)]),
            walled(4, &[(2, 0)]),
            walled(4, &[(0, 0)]),
            walled(4, &[(3, 3)]),
            corridor(5),
        ]
    }

    fn tiny() -> Vec<Maze> {
        let mut mazes = Vec::new();
        for (rows, cols) in [(1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (3, 2), (3, 3)] {
            let choices = every_choice(rows * cols, &[false, true]).into_iter();
            mazes.extend(choices.map(|walls| maze(Grid::from_values(rows, cols, walls))));
        }
        mazes
    }

    fn random(dice: &mut Dice) -> Maze {
        let rows = dice.roll(2..=8);
        let cols = if dice.chance(40) {
            dice.roll(2..=8)
        } else {
            rows
        };
        let percent = dice.roll(5..=20);
        scattered(dice, rows, cols, percent)
    }

    fn smaller(Maze { walls }: &Maze) -> Candidates<'_, Maze> {
        let mut cut = shrink::smaller_rectangles(walls);
        if walls.rows() == walls.cols() {
            cut = shrink::smaller_squares(walls).then(cut);
        }
        let opened = shrink::simpler_cells(walls, |&is_wall| vec![false; is_wall.into()]);
        Box::new(cut.then(opened).convert(maze))
    }

    fn within_judge_limits(maze: &Maze, _: Level) -> bool {
        maze.rows() == maze.cols() && maze.rows() <= JUDGE_SIDE
    }

    fn trials(level: Level) -> Vec<Trial> {
        let side = match level {
            Level::Search => 12,
            Level::Cached => 300,
            Level::Full => JUDGE_SIDE,
        };
        let last = side - 1;
        let mut dice = Dice::seeded(side as u64);
        // The first is small enough to shrink quickly, and its count outgrows 64 bits.
        let first = side.min(40);
        vec![
            Trial::new(
                tr!("an open {first}×{first} maze", first),
                open(first, first),
            ),
            Trial::new(
                tr!("a {side}×{side} maze with no walls", side),
                open(side, side),
            ),
            Trial::new(
                tr!("a {side}×{side} maze whose start is walled in", side),
                walled(side, &[(0, 1), (1, 0)]),
            ),
            Trial::new(
                tr!("a {side}×{side} maze whose goal is walled in", side),
                walled(side, &[(last - 1, last), (last, last - 1)]),
            ),
            Trial::new(
                tr!("a {side}×{side} maze with scattered walls", side),
                scattered(&mut dice, side, side, 8),
            ),
        ]
    }

    fn originals() -> Vec<Original> {
        vec![Original::new("atcoder-dp-h")
            .sending(|problem, _| {
                let maze: &Maze = problem.get();
                let (rows, cols) = (maze.rows(), maze.cols());
                [rows, cols]
                    .iter()
                    .all(|side| (2..=JUDGE_SIDE).contains(side))
                    && !maze.is_wall(0, 0)
                    && !maze.is_wall(rows - 1, cols - 1)
            })
            .written_as(|problem| {
                let (maze, text) = (problem.get::<Maze>(), problem.to_string());
                let (_, map) = text.split_once('\n').unwrap_or_default();
                format!("{} {}\n{}", maze.rows(), maze.cols(), map.replace('*', "#"))
            })]
    }

    fn workloads() -> Vec<Workload> {
        vec![
            Workload {
                name: "hostile",
                about: msg!("an n×n maze with no walls"),
                sizes: &[6, 8, 10, 12, 14, 30, 100, 300, 1000],
                judge_size: JUDGE_SIDE,
                build: |side| AnyProblem::new(open(side, side)),
            },
            Workload {
                name: "friendly",
                about: msg!("an n×n maze that is all walls but for one corridor"),
                sizes: &[10, 30, 100, 300, 1000],
                judge_size: JUDGE_SIDE,
                build: |side| AnyProblem::new(corridor(side)),
            },
        ]
    }
}

fn maze(walls: Grid<bool>) -> Maze {
    Maze { walls }
}

pub(crate) fn open(rows: usize, cols: usize) -> Maze {
    maze(Grid::filled(rows, cols, false))
}

fn walled(side: usize, walls: &[Cell]) -> Maze {
    maze(Grid::from_fn(side, side, |cell| walls.contains(&cell)))
}

fn corridor(side: usize) -> Maze {
    maze(Grid::from_fn(side, side, |(row, col)| {
        row > 0 && col + 1 < side
    }))
}

/// Walls at random, except on the two corners.
fn scattered(dice: &mut Dice, rows: usize, cols: usize, percent: usize) -> Maze {
    let corners = [(0, 0), (rows - 1, cols - 1)];
    maze(Grid::from_fn(rows, cols, |cell| {
        dice.chance(percent) && !corners.contains(&cell)
    }))
}
