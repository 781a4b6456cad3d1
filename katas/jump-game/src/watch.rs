//! The recurrence in a form that can be drawn and counted.

use kit::watch::{Place, Recurrence, Scene, Shape, View, Watch};
use kit::{jump_board, tr, Cell};

use crate::{Board, JumpGame};

const TABLE: usize = 1;

impl Watch for JumpGame {
    fn views() -> Vec<View> {
        vec![View::of::<CanFinish>("to-goal")]
    }
}

struct CanFinish;

impl Recurrence for CanFinish {
    type Problem = Board;
    type State = Cell;
    type Value = bool;

    fn start(_: &Board) -> Cell {
        (0, 0)
    }

    fn step(board: &Board, &(row, col): &Cell, ask: &mut dyn FnMut(Cell) -> bool) -> bool {
        match board.jumps.get((row, col)).map(|&jump| usize::from(jump)) {
            _ if board.is_goal(row, col) => true,
            None | Some(0) => false,
            Some(jump) => ask((row, col + jump)) || ask((row + jump, col)),
        }
    }

    fn name(_: &Board, (row, col): &Cell) -> String {
        format!("can_finish({row}, {col})")
    }

    fn explain(board: &Board, &(row, col): &Cell, asked: &[(Cell, bool)]) -> String {
        let landing = |&(cell, wins): &(Cell, bool)| {
            board.jumps.get(cell).map(|_| (format!("{cell:?}"), wins))
        };
        match &asked.iter().map(landing).collect::<Vec<_>>()[..] {
            [Some((right, first)), Some((down, second))] => tr!(
"right lands on {right}, which is {first}, and down lands on {down}, which is {second}",
right, first, down, second),
            [Some((right, wins)), None] => tr!(
                "right lands on {right}, which is {wins}, and down leaves the board",
                right,
                wins
            ),
            [None, Some((down, wins))] => tr!(
                "right leaves the board, and down lands on {down}, which is {wins}",
                down,
                wins
            ),
            [None, None] => tr!("right leaves the board, and down leaves the board").to_owned(),
            [Some((right, wins))] => tr!(
                "right lands on {right}, which is {wins}, so down does not matter",
                right,
                wins
            ),
            _ if board.is_goal(row, col) => tr!("this is the goal").to_owned(),
            _ if board.jumps.get((row, col)).is_some() => tr!("a 0 is a dead end").to_owned(),
            _ => tr!("this is off the board").to_owned(),
        }
    }

    fn scene(board: &Board) -> Scene {
        Scene::with_table(jump_board::panel(&board.jumps), "can_finish")
    }

    fn place(board: &Board, &cell: &Cell) -> Option<Place> {
        board.jumps.get(cell).map(|_| Place { panel: TABLE, cell })
    }

    fn table_order(board: &Board) -> Vec<Cell> {
        board.jumps.cells().rev().collect()
    }

    fn overlay(board: &Board, &cell: &Cell) -> Vec<Shape> {
        jump_board::frame(&board.jumps, cell)
    }

    fn ink(board: &Board, &from: &Cell, &to: &Cell) -> Vec<Shape> {
        vec![jump_board::arrow(&board.jumps, from, to)]
    }
}
