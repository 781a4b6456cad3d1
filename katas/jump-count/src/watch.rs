//! The recurrence in both directions, in a form that can be drawn and counted.

use kit::watch::{Drawing, Fact, Place, Recurrence, Scene, Shape, View, Watch};
use kit::{jump_board, tr, Answer, Cell};

use crate::problem::MAX_JUMP;
use crate::{drawings, Board, JumpCount};

const TABLE: usize = 1;

impl Watch for JumpCount {
    fn views() -> Vec<View> {
        vec![
            View::of::<ToGoal>("to-goal"),
            View::of::<FromStart>("from-start"),
        ]
    }

    fn facts() -> Vec<Fact> {
        drawings::FACTS.into()
    }

    fn drawings() -> Vec<Drawing> {
        drawings::DRAWINGS.into()
    }
}

/// The paths from a cell to the goal.
struct ToGoal;

impl Recurrence for ToGoal {
    type Problem = Board;
    type State = Cell;
    type Value = u64;

    fn start(_: &Board) -> Cell {
        (0, 0)
    }

    fn step(board: &Board, &(row, col): &Cell, ask: &mut dyn FnMut(Cell) -> u64) -> u64 {
        match board.jumps.get((row, col)).map(|&jump| usize::from(jump)) {
            _ if board.is_goal(row, col) => 1,
            None | Some(0) => 0,
            Some(jump) => ask((row, col + jump)).saturating_add(ask((row + jump, col))),
        }
    }

    fn name(_: &Board, (row, col): &Cell) -> String {
        format!("paths({row}, {col})")
    }

    fn explain(board: &Board, &(row, col): &Cell, asked: &[(Cell, u64)]) -> String {
        let right = |&(cell, paths): &(Cell, u64)| match board.jumps.get(cell) {
            Some(_) => tr!(
                "{paths} by jumping right to {cell}",
                paths = Answer::from(paths),
                cell = format!("{cell:?}")
            ),
            None => tr!("0 by jumping right, off the board").to_owned(),
        };
        let down = |&(cell, paths): &(Cell, u64)| match board.jumps.get(cell) {
            Some(_) => tr!(
                "{paths} by jumping down to {cell}",
                paths = Answer::from(paths),
                cell = format!("{cell:?}")
            ),
            None => tr!("0 by jumping down, off the board").to_owned(),
        };
        match (asked, board.jumps.get((row, col))) {
            ([first, second], _) => format!("{} + {}", right(first), down(second)),
            (_, None) => tr!("no path starts off the board").to_owned(),
            _ if board.is_goal(row, col) => {
                tr!("this is the goal, so one path ends here").to_owned()
            }
            _ => tr!("no path leaves a dead end").to_owned(),
        }
    }

    fn scene(board: &Board) -> Scene {
        Scene::with_table(jump_board::panel(&board.jumps), tr!("Paths to the goal"))
    }

    fn place(board: &Board, &cell: &Cell) -> Option<Place> {
        board
            .jumps
            .get(cell)
            .and(Some(Place { panel: TABLE, cell }))
    }

    fn table_order(board: &Board) -> Vec<Cell> {
        board.jumps.cells().rev().collect()
    }

    fn overlay(board: &Board, &cell: &Cell) -> Vec<Shape> {
        jump_board::frame(&board.jumps, cell)
    }

    fn ink(board: &Board, &from: &Cell, &landing: &Cell) -> Vec<Shape> {
        vec![jump_board::arrow(&board.jumps, from, landing)]
    }
}

/// The paths from the start to a cell, found by looking back for the cells that jump here.
struct FromStart;

impl Recurrence for FromStart {
    type Problem = Board;
    type State = Cell;
    type Value = u64;

    fn start(board: &Board) -> Cell {
        (board.size() - 1, board.size() - 1)
    }

    fn step(board: &Board, &cell: &Cell, ask: &mut dyn FnMut(Cell) -> u64) -> u64 {
        let standing_start = u64::from(cell == (0, 0));
        let arrivals = sources(board, cell).map(ask);
        arrivals.fold(standing_start, u64::saturating_add)
    }

    fn name(_: &Board, (row, col): &Cell) -> String {
        format!("arrivals({row}, {col})")
    }

    fn explain(_: &Board, &cell: &Cell, asked: &[(Cell, u64)]) -> String {
        let term = |&(source, paths): &(Cell, u64)| {
            tr!(
                "{paths} from {source}",
                paths = Answer::from(paths),
                source = format!("{source:?}")
            )
        };
        match asked {
            _ if cell == (0, 0) => tr!("this is the start, so one path begins here").to_owned(),
            [] => tr!("no cell jumps here").to_owned(),
            _ => asked.iter().map(term).collect::<Vec<_>>().join(" + "),
        }
    }

    fn scene(board: &Board) -> Scene {
        Scene::with_table(jump_board::panel(&board.jumps), tr!("Paths from the start"))
    }

    fn place(_: &Board, &cell: &Cell) -> Option<Place> {
        Some(Place { panel: TABLE, cell })
    }

    fn table_order(board: &Board) -> Vec<Cell> {
        board.jumps.cells().collect()
    }

    fn overlay(board: &Board, cell: &Cell) -> Vec<Shape> {
        ToGoal::overlay(board, cell)
    }

    fn ink(board: &Board, landing: &Cell, source: &Cell) -> Vec<Shape> {
        ToGoal::ink(board, source, landing)
    }
}

/// The cells whose jump lands on this one: those to its left, and then those above it.
pub(crate) fn sources(board: &Board, (row, col): Cell) -> impl Iterator<Item = Cell> + '_ {
    let within = |room: usize| 1..=room.min(MAX_JUMP.into());
    let left = within(col).map(move |distance| ((row, col - distance), distance));
    let above = within(row).map(move |distance| ((row - distance, col), distance));
    left.chain(above)
        .filter(|&((row, col), distance)| board.jump(row, col) == distance)
        .map(|(source, _)| source)
}
