//! The lattice and one of its paths, drawn for the terminal.

use kit::{tr, Cell, Dice, Grid};

use crate::explore::neighbours;
use crate::Lattice;

pub(crate) fn one_path(lattice: &Lattice) -> String {
    match find_path(lattice) {
        Some(path) => picture(lattice, &path),
        None => tr!("No path reaches the goal.").to_owned(),
    }
}

/// Free points are `·` and blocked ones `#`. The points of `path` are `o`, with lines between.
pub(crate) fn picture(lattice: &Lattice, path: &[Cell]) -> String {
    let mut canvas = Grid::filled(2 * lattice.rows() + 1, 4 * lattice.cols() + 1, ' ');
    for (row, col) in lattice.blocked.cells() {
        canvas[(2 * row, 4 * col)] = if lattice.is_free(row, col) { '·' } else { '#' };
    }
    for &(row, col) in path {
        canvas[(2 * row, 4 * col)] = 'o';
    }
    for edge in path.windows(2) {
        let (row, col) = edge[0].min(edge[1]);
        if edge[0].0 == edge[1].0 {
            (1..4).for_each(|offset| canvas[(2 * row, 4 * col + offset)] = '─');
        } else {
            canvas[(2 * row + 1, 4 * col)] = '│';
        }
    }
    let line = |row| String::from_iter(canvas.row(row)).trim_end().to_owned() + "\n";
    (0..canvas.rows()).map(line).collect()
}

/// Wanders at random and backs out of dead ends. To find one path, as opposed to counting them,
/// no point needs a second visit.
fn find_path(lattice: &Lattice) -> Option<Vec<Cell>> {
    let mut dice = Dice::seeded(1);
    let mut seen = lattice.blocked.clone();
    let mut path = Vec::from_iter(lattice.is_free(0, 0).then_some((0, 0)));
    loop {
        let &(row, col) = path.last()?;
        if lattice.is_goal(row, col) {
            return Some(path);
        }
        seen[(row, col)] = true;
        let unseen: Vec<Cell> = neighbours(lattice, (row, col))
            .filter(|&point| !seen[point])
            .collect();
        if unseen.is_empty() {
            path.pop();
        } else {
            path.push(dice.pick(&unseen));
        }
    }
}
