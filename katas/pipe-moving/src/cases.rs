//! The houses that this kata is checked, graded and benchmarked with.
//!
//! The pipe fits in all of them, so that no exercise has to think about a 1×1 house.

use kit::shrink::{self, Candidates};
use kit::{
    every_choice, language, msg, tr, Answer, AnyProblem, Cases, Cell, Dice, Grid, Level, Original,
    Trial, Workload,
};

use crate::{table, House, PipeMoving};

/// Baekjoon 17070, which plain search passes.
const SEARCH_JUDGE_SIZE: usize = 16;
const SEARCH_JUDGE_WAYS: u64 = 1_000_000;
/// Baekjoon 17069, which promises nothing about the answer.
const JUDGE_SIZE: usize = 32;

impl Cases for PipeMoving {
    fn edge_cases() -> Vec<House> {
        // One wall in each place: on the goal, beside it, in the first row, beside a diagonal.
        let places = Grid::filled(5, 5, ()).cells().skip(2);
        let one_wall = places.map(|wall| with_walls(5, &[wall]));
        let others = [with_walls(4, &[(2, 3)]), walled_in(5), corridor(6)];
        let empty = (2..=7).map(|size| with_walls(size, &[]));
        // The pipe cannot move at all, though the rest of the first row is free.
        let stuck = (5..=7).map(|size| with_walls(size, &[(0, 2), (1, 2)]));
        empty.chain(others).chain(one_wall).chain(stuck).collect()
    }

    fn tiny() -> Vec<House> {
        let mut houses = Vec::new();
        // No push touches column 0, so leaving it free keeps the 4×4 houses few.
        for (size, first_col) in [(2, 0), (3, 0), (4, 1)] {
            let places = Grid::filled(size, size, ()).cells().skip(2);
            let places: Vec<Cell> = places.filter(|&(_, col)| col >= first_col).collect();
            for is_wall in every_choice(places.len(), &[false, true]) {
                let place = |cell| places.iter().position(|&place| place == cell);
                houses.push(house(size, |cell| {
                    place(cell).is_some_and(|at| is_wall[at])
                }));
            }
        }
        houses
    }

    fn random(dice: &mut Dice) -> House {
        let size = dice.roll(4..=10);
        let walls = dice.roll(0..=size * size / 5);
        let least_ways = dice.pick(&[2, 2, 2, 0]);
        scattered(dice, size, walls, least_ways)
    }

    fn smaller(original: &House) -> Candidates<'_, House> {
        let knock_down = |&is_wall: &bool| if is_wall { vec![false] } else { Vec::new() };
        let emptier = shrink::simpler_cells(&original.walls, knock_down);
        let emptier = emptier.convert(|walls| House { walls });
        if original.size() <= 2 {
            return Box::new(emptier);
        }
        let cut = shrink::smaller_squares(&original.walls);
        let cut = cut.convert(|walls| house(walls.rows(), |cell| walls[cell]));
        Box::new(cut.then(emptier))
    }

    fn within_judge_limits(house: &House, level: Level) -> bool {
        let largest = match level {
            Level::Search => SEARCH_JUDGE_SIZE,
            Level::Cached | Level::Full => JUDGE_SIZE,
        };
        (3..=largest).contains(&house.size())
    }

    fn keeps_promises(_: &House, answer: &Answer, level: Level) -> bool {
        level > Level::Search
            || answer
                .to_u64()
                .is_some_and(|ways| ways <= SEARCH_JUDGE_WAYS)
    }

    fn trials(level: Level) -> Vec<Trial> {
        let (open_size, size, walls) = match level {
            Level::Search => (12, SEARCH_JUDGE_SIZE, 36),
            Level::Cached | Level::Full => (JUDGE_SIZE, JUDGE_SIZE, 40),
        };
        let mut dice = Dice::seeded(size as u64);
        let houses = [
            (
                msg!("a {size}×{size} house with no walls"),
                with_walls(open_size, &[]),
            ),
            // A search from the start drowns in the first, and one from the goal in the second.
            (
                msg!("a {size}×{size} house whose goal is walled in"),
                walled_in(open_size),
            ),
            (
                msg!("a {size}×{size} house with a wall in front of the pipe"),
                with_walls(open_size, &[(0, 2)]),
            ),
            (
                msg!("a {size}×{size} house with a few walls"),
                scattered(&mut dice, size, walls, 100),
            ),
            (
                msg!("a {size}×{size} house with many walls"),
                scattered(&mut dice, size, 4 * walls, 10),
            ),
            (
                msg!("a {size}×{size} house with one narrow corridor"),
                corridor(size),
            ),
        ];
        let mut trials = Vec::new();
        for (about, house) in houses {
            let about = language::fill(about, &[("size", &house.size())]);
            trials.push(Trial::new(about, house));
        }
        trials
    }

    fn originals() -> Vec<Original> {
        vec![Original::new("boj-17070")
            .sending(|house, ways| {
                Self::within_judge_limits(house.get(), Level::Search)
                    && Self::keeps_promises(house.get(), ways, Level::Search)
            })
            .with_trials(|| {
                vec![Trial::new(
                    tr!("a 14×14 house with no walls"),
                    with_walls(14, &[]),
                )]
            })]
    }

    fn workloads() -> Vec<Workload> {
        let workload = |name, about, sizes, build| Workload {
            name,
            about,
            sizes,
            judge_size: JUDGE_SIZE,
            build,
        };
        vec![
            workload(
                "hostile",
                msg!("an empty n×n house whose goal is walled in"),
                &[6, 8, 10, 12, 14, 16, 32, 100, 300, 1000],
                |size| AnyProblem::new(walled_in(size)),
            ),
            workload(
                "friendly",
                msg!("an n×n house that is all wall but for one narrow corridor"),
                &[8, 16, 32, 100, 300, 1000],
                |size| AnyProblem::new(corridor(size)),
            ),
        ]
    }
}

pub(crate) fn with_walls(size: usize, walls: &[Cell]) -> House {
    house(size, |cell| walls.contains(&cell))
}

/// The answer is 0, and a search has to try every sequence of pushes to find that out.
fn walled_in(size: usize) -> House {
    with_walls(size, &[(size - 2, size - 1), (size - 1, size - 2)])
}

/// Along the top and down the right side, with just enough room to turn the corner.
fn corridor(size: usize) -> House {
    house(size, |(row, col)| {
        row > 0 && col < size - 1 && (row, col) != (1, size - 2)
    })
}

/// Tries `walls` random walls. A few are enough to block most houses, so each stays only if it
/// leaves `least_ways`.
fn scattered(dice: &mut Dice, size: usize, walls: usize, least_ways: u64) -> House {
    let mut house = with_walls(size, &[]);
    for _ in 0..walls {
        let index = dice.roll(2..=size * size - 1);
        let cell = (index / size, index % size);
        let was_wall = std::mem::replace(&mut house.walls[cell], true);
        if table::solve(&house) < least_ways {
            house.walls[cell] = was_wall;
        }
    }
    house
}

/// A house with a wall wherever `is_wall` says, except under the pipe.
fn house(size: usize, is_wall: impl Fn(Cell) -> bool) -> House {
    let walls = Grid::from_fn(size, size, |cell| cell > (0, 1) && is_wall(cell));
    House { walls }
}
