//! The boards that this kata is checked, graded and benchmarked with.

use kit::shrink::Candidates;
use kit::{
    jump_board, msg, tr, Answer, AnyProblem, Cases, Cell, Dice, Grid, Level, Trial, Workload,
};

use crate::problem::MAX_JUMP;
use crate::{Board, JumpGame};

const JUDGE_SIZE: usize = 100;
const JUDGE_JUMP: u8 = 9;

impl Cases for JumpGame {
    fn edge_cases() -> Vec<Board> {
        let given = |size, jumps: &[u8]| Board {
            jumps: Grid::from_values(size, size, jumps.to_vec()),
        };
        vec![
            // The goal's own number is ignored.
            given(1, &[7]),
            given(2, &[1, 1, 1, 5]),
            // Jumps that overshoot by one, and by as much as they can.
            board(2, |_| 2),
            board(3, |_| MAX_JUMP),
            // The longest jump that the judge has, along the rim.
            board(10, |_| JUDGE_JUMP),
            walled_off(4),
            lucky_second_choice(6),
            transposed(&lucky_second_choice(6)),
        ]
    }

    fn tiny() -> Vec<Board> {
        let boards = jump_board::tiny().into_iter();
        boards.map(|jumps| Board { jumps }).collect()
    }

    fn random(dice: &mut Dice) -> Board {
        let size = dice.roll(2..=9);
        let shortest = dice.pick(&[1, 1, 0]);
        let mut board = scattered(dice, size, shortest, size.div_ceil(2) + 1);
        if dice.chance(60) {
            jump_board::plant_route(dice, &mut board.jumps);
        }
        board
    }

    fn is_trivial(board: &Board, answer: &Answer) -> bool {
        board.size() == 1 || *answer == Answer::YesNo(false)
    }

    fn smaller(board: &Board) -> Candidates<'_, Board> {
        Box::new(jump_board::versions(&board.jumps).convert(|jumps| Board { jumps }))
    }

    fn within_judge_limits(board: &Board, _: Level) -> bool {
        jump_board::is_within(&board.jumps, 2..=JUDGE_SIZE, 1..=JUDGE_JUMP)
    }

    fn trials(level: Level) -> Vec<Trial> {
        let size = if level == Level::Search {
            10
        } else {
            JUDGE_SIZE
        };
        let mut dice = Dice::seeded(size as u64);
        vec![
            Trial::new(
                tr!("a {size}×{size} board of ones", size),
                board(size, |_| 1),
            ),
            Trial::new(
                tr!(
                    "a {size}×{size} board of ones whose goal cannot be reached",
                    size
                ),
                walled_off(size),
            ),
            Trial::new(
                tr!(
                    "a {size}×{size} board of twos, whose jumps all miss the goal",
                    size
                ),
                board(size, |_| 2),
            ),
            Trial::new(
                tr!(
                    "a {size}×{size} board where only starting downwards wins",
                    size
                ),
                lucky_second_choice(size),
            ),
            Trial::new(
                tr!(
                    "a {size}×{size} board where only starting to the right wins",
                    size
                ),
                transposed(&lucky_second_choice(size)),
            ),
            Trial::new(
                tr!("a {size}×{size} board of random jumps", size),
                scattered(&mut dice, size, 1, JUDGE_JUMP.into()),
            ),
            Trial::new(
                tr!("a {size}×{size} board of random short jumps", size),
                scattered(&mut dice, size, 1, 3),
            ),
        ]
    }

    fn workloads() -> Vec<Workload> {
        vec![
            Workload {
                name: "hostile",
                about: msg!("an n×n board of ones whose goal cannot be reached"),
                sizes: &[6, 8, 10, 12, 14, 30, 100, 300, 1000],
                judge_size: JUDGE_SIZE,
                build: |size| AnyProblem::new(walled_off(size)),
            },
            Workload {
                name: "friendly",
                about: msg!("an n×n board of ones, where the first route that is tried wins"),
                sizes: &[10, 30, 100, 300, 1000],
                judge_size: JUDGE_SIZE,
                build: |size| AnyProblem::new(board(size, |_| 1)),
            },
        ]
    }
}

fn board(size: usize, jump: impl FnMut(Cell) -> u8) -> Board {
    let jumps = jump_board::build(size, jump);
    Board { jumps }
}

/// Ones, but the goal's two neighbours jump over it. A search has to try every route.
fn walled_off(size: usize) -> Board {
    board(
        size,
        |(row, col)| if row + col + 3 == 2 * size { 2 } else { 1 },
    )
}

/// Twos on a board of even size, where the goal takes one single step down and one to the right.
/// Going right first leaves only one of them, and a search finds that out the long way.
fn lucky_second_choice(size: usize) -> Board {
    board(size, |cell| if matches!(cell, (0 | 1, 0)) { 1 } else { 2 })
}

fn transposed(board: &Board) -> Board {
    Board {
        jumps: board.jumps.transposed(),
    }
}

fn scattered(dice: &mut Dice, size: usize, shortest: usize, longest: usize) -> Board {
    board(size, |_| dice.roll(shortest..=longest) as u8)
}
