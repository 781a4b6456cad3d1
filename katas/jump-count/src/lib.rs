//! Jump right or down by exactly the number in your cell. How many paths reach the far corner?
//!
//! The stages are [`naive`], [`memo`], [`table`] and [`tuned`]. Each takes a [`Board`].

mod cases;
mod drawings;
mod estimate;
pub mod memo;
pub mod naive;
mod problem;
pub mod table;
pub mod tuned;
mod watch;

use kit::{jump_board, msg, tr, About, Exercise, InputError, Kata, Reader, Registered, Stage};

pub use problem::Board;

/// This kata, for the tools.
pub static KATA: Registered<JumpCount> = Registered::NEW;

/// The type of [`KATA`].
pub struct JumpCount;

impl Kata for JumpCount {
    type Problem = Board;
    type Output = u64;

    const ABOUT: About = About {
        name: "jump-count",
        question: "How many paths reach the far corner, jumping by the number in each cell?",
        teaches: "from \"is there\" to \"how many\"; pull against push",
        starred: true,
        original: "Baekjoon 1890",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        tr!(
            "The size n (up to {size}), then n rows of n jumps (0 to {jump}). A 0 is a dead \
             end, and the goal's own number is ignored. Prints the number of paths.",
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
            Stage::new("tuned", "n³", tuned::solve, estimate::tuned),
        ]
    }

    fn draw(board: &Board) -> String {
        jump_board::draw(&board.jumps)
    }

    fn show(board: &Board) -> Result<String, String> {
        let paths = table::fill(board);
        let path = jump_board::draw_route(&board.jumps, &|(row, col)| paths[row][col] > 0);
        Ok(path.unwrap_or_else(|| tr!("No path lands on the goal.").to_owned()))
    }
}
