//! The lattices that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates, Versions};
use kit::{
    every_choice, msg, tr, Answer, AnyProblem, Cases, Cell, Dice, Grid, Level, Trial, Workload,
};

use crate::{Lattice, SelfAvoiding};

const JUDGE_SIZE: usize = 8;
const SEARCH_SIZE: usize = 5;

impl Cases for SelfAvoiding {
    fn edge_cases() -> Vec<Lattice> {
        let squares = (0..=4).map(|size| Lattice::open(size, size));
        let others = [
            // A single line of points, each way round.
            Lattice::open(0, 9),
            Lattice::open(9, 0),
            Lattice::open(1, 6),
            Lattice::open(6, 1),
            // A wall with no gap, and a goal that is walled in.
            map(3, 3, |(row, _)| row == 2),
            map(3, 3, |(row, col)| row + col == 5),
            // The only path has to go left, or has to go up.
            map(4, 2, |point| matches!(point, (1, 0 | 1) | (3, 1 | 2))),
            map(2, 4, |point| matches!(point, (0 | 1, 1) | (1 | 2, 3))),
            // There is room for a loop where the path cannot go, and for one round a blocked point.
            map(3, 3, |point| matches!(point, (1, 0..=2) | (2 | 3, 2))),
            map(3, 3, |point| point == (1, 2)),
        ];
        squares.chain(others).collect()
    }

    fn tiny() -> Vec<Lattice> {
        let sizes = [
            (0, 0),
            (0, 1),
            (1, 0),
            (1, 1),
            (2, 1),
            (1, 2),
            (3, 1),
            (1, 3),
            (2, 2),
        ];
        let mut lattices = Vec::new();
        for (rows, cols) in sizes {
            for blocked in every_choice((rows + 1) * (cols + 1), &[false, true]) {
                let blocked = Grid::from_values(rows + 1, cols + 1, blocked);
                lattices.push(Lattice { blocked });
            }
        }
        lattices
    }

    fn random(dice: &mut Dice) -> Lattice {
        let (rows, cols) = (dice.roll(1..=4), dice.roll(1..=5));
        if dice.chance(15) {
            return Lattice::open(rows, rows);
        }
        let percent = dice.pick(&[5, 10, 20]);
        // An open 4×5 grid takes a search too long to be one case among hundreds.
        let is_pillar = |point| (rows, cols) == (4, 5) && point == (2, 3);
        map(rows, cols, |point| dice.chance(percent) || is_pillar(point))
    }

    fn smaller(lattice: &Lattice) -> Candidates<'_, Lattice> {
        let freed = |&is_blocked: &bool| Vec::from_iter(is_blocked.then_some(false));
        // The judge sends only squares, so they have to shrink to squares.
        let side = lattice.rows().min(lattice.cols());
        let squares = Versions::new((0..side).collect(), |&size| Lattice::open(size, size));
        let maps = shrink::smaller_rectangles(&lattice.blocked)
            .then(shrink::simpler_cells(&lattice.blocked, freed));
        Box::new(squares.then(maps.convert(|blocked| Lattice { blocked })))
    }

    fn within_judge_limits(lattice: &Lattice, level: Level) -> bool {
        let size = lattice.rows();
        (1..=largest_square(level)).contains(&size) && *lattice == Lattice::open(size, size)
    }

    fn keeps_promises(lattice: &Lattice, _: &Answer, _: Level) -> bool {
        lattice.is_free(0, 0) && lattice.is_free(lattice.rows(), lattice.cols())
    }

    fn trials(level: Level) -> Vec<Trial> {
        let open = |rows, cols| {
            let about = tr!("an open {rows}×{cols} grid", rows, cols);
            Trial::new(about, Lattice::open(rows, cols))
        };
        let size = largest_square(level);
        let pillars = Trial::new(
            tr!("a {size}×{size} grid with three blocked points", size),
            map(size, size, |point| {
                matches!(point, (1, 3) | (3, 2) | (4, 4))
            }),
        );
        match level {
            Level::Search => vec![open(2, 7), pillars, open(size, size)],
            // The strips' answers do not fit in 64 bits, and a sweep must cross them the short way.
            Level::Cached | Level::Full => vec![
                open(size - 1, size - 1),
                open(40, 3),
                open(3, 40),
                pillars,
                open(size, size),
            ],
        }
    }

    fn workloads() -> Vec<Workload> {
        vec![
            Workload {
                name: "hostile",
                about: msg!("an open n×n grid"),
                sizes: &[1, 2, 3, 4, 5, 6, 8, 10, 11, 12, 14, 16],
                judge_size: JUDGE_SIZE,
                build: |size| AnyProblem::new(Lattice::open(size, size)),
            },
            Workload {
                name: "friendly",
                about: msg!("an n×n grid where a wall leaves one path, along the border"),
                sizes: &[3, 4, 6, 8, 10, 12],
                judge_size: JUDGE_SIZE,
                build: |size| AnyProblem::new(fenced_off(size)),
            },
        ]
    }
}

fn largest_square(level: Level) -> usize {
    match level {
        Level::Search => SEARCH_SIZE,
        Level::Cached | Level::Full => JUDGE_SIZE,
    }
}

/// A lattice whose start and goal are free, whatever `is_blocked` says.
fn map(rows: usize, cols: usize, mut is_blocked: impl FnMut(Cell) -> bool) -> Lattice {
    let blocked = Grid::from_fn(rows + 1, cols + 1, |point| {
        point != (0, 0) && point != (rows, cols) && is_blocked(point)
    });
    Lattice { blocked }
}

/// A walk never sees the field behind the wall. A sweep tries out pieces all over it.
fn fenced_off(size: usize) -> Lattice {
    map(size, size, |(row, col)| {
        (row == 1 && col < size) || (row > 0 && col + 1 == size)
    })
}
