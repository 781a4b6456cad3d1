//! Jump right or down by exactly the number in your cell. Can you land on the far corner?
//!
//! The stages are [`naive`], [`memo`] and [`table`]. Each takes a [`Board`].

mod cases;
mod estimate;
pub mod memo;
pub mod naive;
mod problem;
pub mod table;
mod watch;

use kit::{
    jump_board, msg, tr, About, Batch, Exercise, InputError, Kata, Reader, Registered, Stage,
};

pub use problem::Board;

/// This kata, for the tools.
pub static KATA: Registered<JumpGame> = Registered::NEW;

/// The type of [`KATA`].
pub struct JumpGame;

const BOARDS: Batch = Batch {
    count: msg!("the number of boards"),
    limit: 1_000,
    judge_limit: 50,
};

impl Kata for JumpGame {
    type Problem = Board;
    type Output = bool;

    const ABOUT: About = About {
        name: "jump-game",
        question: "Can you reach the far corner, jumping right or down by the number in each cell?",
        teaches: "overlapping subproblems; caching `false`",
        starred: true,
        original: "Algospot JUMPGAME",
        batch: Some(BOARDS),
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        tr!(
            "The number of boards (up to {boards}), then for each board its size n (up to \
             {size}) and n rows of n jumps (0 to {jump}). Prints `1` or `0` for each board.",
            boards = BOARDS.limit,
            size = problem::MAX_SIZE,
            jump = problem::MAX_JUMP
        )
    }

    fn read(input: &mut Reader) -> Result<Board, InputError> {
        Board::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("×4 per step"), naive::solve, estimate::naive),
            Stage::new("memo", "n²", memo::solve, estimate::memo),
            Stage::new("table", "n²", table::solve, estimate::table),
        ]
    }

    fn draw(board: &Board) -> String {
        jump_board::draw(&board.jumps)
    }

    fn show(board: &Board) -> Result<String, String> {
        let can_finish = table::fill(board);
        let route = jump_board::draw_route(&board.jumps, &|(row, col)| can_finish[row][col]);
        Ok(route.unwrap_or_else(|| tr!("No route lands on the goal.").to_owned()))
    }
}
