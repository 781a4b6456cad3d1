//! The maze and one path across it, drawn for the terminal.

use std::iter::successors;

use kit::{draw, tr, Cell, Grid};

use crate::Maze;

pub(crate) fn maze(maze: &Maze) -> String {
    draw::board(maze.rows(), maze.cols(), &|cell| symbol(maze, cell))
}

pub(crate) fn one_path(maze: &Maze) -> String {
    match find_path(maze) {
        Some(path) => draw::path(maze.rows(), maze.cols(), &|cell| symbol(maze, cell), &path),
        None => tr!("No path leads from corner to corner.").to_owned(),
    }
}

fn symbol(maze: &Maze, cell: Cell) -> String {
    if maze.walls[cell] { "#" } else { "·" }.to_owned()
}

/// The table of counts will not do here: a cell with a billion and seven paths holds 0.
fn find_path(maze: &Maze) -> Option<Vec<Cell>> {
    let onward = |(row, col): Cell| [(row, col + 1), (row + 1, col)].into_iter();
    let goal = (maze.rows() - 1, maze.cols() - 1);
    let mut leads_to_goal = Grid::filled(maze.rows(), maze.cols(), false);
    for cell in maze.walls.cells().rev().filter(|&cell| !maze.walls[cell]) {
        leads_to_goal[cell] =
            cell == goal || onward(cell).any(|next| leads_to_goal.get(next) == Some(&true));
    }
    let next = |&cell: &Cell| onward(cell).find(|&next| leads_to_goal.get(next) == Some(&true));
    leads_to_goal[(0, 0)].then(|| successors(Some((0, 0)), next).collect())
}
