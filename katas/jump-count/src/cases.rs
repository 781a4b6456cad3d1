//! The boards that this kata is checked, graded and benchmarked with.

use kit::shrink::Candidates;
use kit::{
    jump_board, language, msg, tr, Answer, AnyProblem, Cases, Cell, Dice, Grid, Level, Original,
    Trial, Workload,
};

use crate::problem::MAX_JUMP;
use crate::{Board, JumpCount};

const JUDGE_SIZE: usize = 100;
const JUDGE_JUMP: u8 = 9;
/// The largest board of ones whose answer keeps the judge's promise.
const LARGEST_ONES: usize = 34;

impl Cases for JumpCount {
    fn edge_cases() -> Vec<Board> {
        vec![
            // The goal's own number is ignored.
            from_grid(Grid::filled(1, 1, 7)),
            from_grid(Grid::filled(4, 4, 1)),
            // A dead end on the start, in the middle, and on each rim.
            board(4, |_| 0),
            board(4, |cell| u8::from(cell != (1, 1))),
            board(4, |cell| u8::from(cell != (3, 1))),
            board(4, |cell| u8::from(cell != (1, 3))),
            // Jumps that reach the rim exactly, that overshoot by one, and by as much as they can.
            board(4, |_| 3),
            board(4, |_| 4),
            board(4, |_| MAX_JUMP),
            board(10, |_| JUDGE_JUMP),
            // A long jump lands on a cell before the short ones that lead there too.
            board(6, |(row, col)| if (row + col) % 4 == 1 { 3 } else { 1 }),
            ones(4),
            dead_ends_before_goal(5),
            dead_ends_after_start(5),
        ]
    }

    fn tiny() -> Vec<Board> {
        jump_board::tiny().into_iter().map(from_grid).collect()
    }

    fn random(dice: &mut Dice) -> Board {
        let size = dice.roll(3..=9);
        let lengths: &[u8] = dice.pick(&[
            &[1, 1, 1, 1, 2, 0][..],
            &[1, 1, 2],
            &[1, 1, 1, 2, 2, 3, 0],
            &[1, 1, 1, 2, 2, 3, 4, 5, 7],
        ]);
        scattered(dice, size, lengths)
    }

    fn smaller(board: &Board) -> Candidates<'_, Board> {
        Box::new(jump_board::versions(&board.jumps).convert(from_grid))
    }

    fn within_judge_limits(board: &Board, _: Level) -> bool {
        jump_board::is_within(&board.jumps, 4..=JUDGE_SIZE, 0..=JUDGE_JUMP)
    }

    fn keeps_promises(_: &Board, answer: &Answer, _: Level) -> bool {
        answer.to_u64().is_some_and(|paths| paths < 1 << 63)
    }

    fn trials(level: Level) -> Vec<Trial> {
        let (ones_size, trap_size, random_size) = match level {
            Level::Search => (10, 10, 24),
            Level::Cached | Level::Full => (LARGEST_ONES, JUDGE_SIZE, JUDGE_SIZE),
        };
        let digits: Vec<u8> = (0..=JUDGE_JUMP).collect();
        let mut dice = Dice::seeded(random_size as u64);
        let boards = [
            (ones(ones_size), msg!("a {size}×{size} board of ones")),
            // A search from the start drowns in the first, and one from the goal in the second.
            (
                dead_ends_before_goal(trap_size),
                msg!("a {size}×{size} board of ones with a row of dead ends just above the goal"),
            ),
            (
                dead_ends_after_start(trap_size),
                msg!("a {size}×{size} board of ones with a row of dead ends just below the start"),
            ),
            (
                scattered(&mut dice, random_size, &digits),
                msg!("a {size}×{size} board of random jumps and dead ends"),
            ),
            (
                scattered(&mut dice, random_size, &digits[1..]),
                msg!("a {size}×{size} board of random jumps"),
            ),
        ];
        let trial = |(board, about): (Board, &str)| {
            Trial::new(language::fill(about, &[("size", &board.size())]), board)
        };
        // This one breaks the judge's promise, so only `judge --extended` sends it.
        let past_64_bits =
            (level == Level::Full).then(|| (ones(40), msg!("a {size}×{size} board of ones")));
        boards.into_iter().chain(past_64_bits).map(trial).collect()
    }

    fn originals() -> Vec<Original> {
        vec![Original::new("boj-3372")
            .sending(|board, _| Self::within_judge_limits(board.get(), Level::Full))
            .with_trials(|| vec![Trial::new(tr!("a 100×100 board of ones"), ones(JUDGE_SIZE))])]
    }

    fn workloads() -> Vec<Workload> {
        let hostile = Workload {
            name: "hostile",
            about: msg!(
                "an n×n board of ones with a row of dead ends that only one path gets past"
            ),
            sizes: &[6, 8, 10, 12, 14, 30, 100, 300, 1000],
            judge_size: JUDGE_SIZE,
            build: |size| AnyProblem::new(dead_ends_before_goal(size)),
        };
        let friendly = Workload {
            name: "friendly",
            about: msg!("an n×n board of nines, where most cells are never landed on"),
            sizes: &[10, 28, 46, 64, 100, 298],
            judge_size: JUDGE_SIZE,
            build: |size| AnyProblem::new(board(size, |_| JUDGE_JUMP)),
        };
        vec![hostile, friendly]
    }
}

pub(crate) fn ones(size: usize) -> Board {
    board(size, |_| 1)
}

/// One path runs down the left rim. All the others wander across the board, and then die.
fn dead_ends_before_goal(size: usize) -> Board {
    board(size, |(row, col)| u8::from(row + 2 != size || col == 0))
}

/// One path runs along the top rim. The cells below have very many paths, which nothing leads into.
fn dead_ends_after_start(size: usize) -> Board {
    board(size, |(row, col)| u8::from(row != 1 || col + 1 == size))
}

/// Jumps picked from `lengths`, and up to two paths that are laid down on purpose.
fn scattered(dice: &mut Dice, size: usize, lengths: &[u8]) -> Board {
    let mut jumps = jump_board::build(size, |_| dice.pick(lengths));
    for _ in 0..2 {
        if dice.chance(80) {
            jump_board::plant_route(dice, &mut jumps);
        }
    }
    from_grid(jumps)
}

fn board(size: usize, jump: impl FnMut(Cell) -> u8) -> Board {
    from_grid(jump_board::build(size, jump))
}

fn from_grid(jumps: Grid<u8>) -> Board {
    Board { jumps }
}
