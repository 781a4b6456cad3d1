//! One tiling, drawn for the terminal.
//!
//! It takes no table to find one: dominoes that all lie along an even side will do. Those are then
//! shuffled, so that the picture looks like a typical tiling.

use kit::{tr, Cell, Dice, Grid};

use crate::Floor;

const SHUFFLES: usize = 8;
/// Where lines meet, by the sum of 1 for up, 2 for down, 4 for left and 8 for right.
const JUNCTIONS: [char; 16] = [
    ' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼',
];

/// For each cell, the other half of its domino.
type Tiling = Grid<Cell>;

pub(crate) fn one_tiling(floor: &Floor) -> String {
    let partner: fn(Cell) -> Cell = match (floor.rows() % 2, floor.cols() % 2) {
        (0, _) => |(row, col)| (row ^ 1, col),
        (_, 0) => |(row, col)| (row, col ^ 1),
        _ => return tr!("There is no tiling: the floor has an odd number of cells.").to_owned(),
    };
    let mut tiling = Grid::from_fn(floor.rows(), floor.cols(), partner);
    shuffle(&mut tiling);
    outlines(&tiling)
}

/// Turns some of the pairs of dominoes that form a square by a quarter.
fn shuffle(tiling: &mut Tiling) {
    let mut dice = Dice::seeded(1);
    let corners: Vec<Cell> = tiling.cells().collect();
    for &(row, col) in (0..SHUFFLES).flat_map(|_| &corners) {
        let (top, bottom) = (
            [(row, col), (row, col + 1)],
            [(row + 1, col), (row + 1, col + 1)],
        );
        let (flat, upright) = ([top, bottom], [[top[0], bottom[0]], [top[1], bottom[1]]]);
        let lies = |pair: [[Cell; 2]; 2]| pair.iter().all(|[a, b]| tiling.get(*a) == Some(b));
        let turned = match (lies(flat), lies(upright)) {
            (true, _) => upright,
            (_, true) => flat,
            _ => continue,
        };
        if dice.chance(50) {
            for [a, b] in turned {
                (tiling[a], tiling[b]) = (b, a);
            }
        }
    }
}

fn outlines(tiling: &Tiling) -> String {
    // A domino is known by its first cell, and all that is off the floor is `None`.
    let domino = |row: Option<usize>, col: Option<usize>| {
        let cell = row.zip(col)?;
        tiling.get(cell).map(|&partner| partner.min(cell))
    };
    let mut picture = String::new();
    for row in 0..=tiling.rows() {
        for col in 0..=tiling.cols() {
            let (above, left) = (row.checked_sub(1), col.checked_sub(1));
            let (north_west, north_east) = (domino(above, left), domino(above, Some(col)));
            let (south_west, south_east) = (domino(Some(row), left), domino(Some(row), Some(col)));
            let goes_right = north_east != south_east;
            let arms = usize::from(north_west != north_east)
                + 2 * usize::from(south_west != south_east)
                + 4 * usize::from(north_west != south_west)
                + 8 * usize::from(goes_right);
            picture.push(JUNCTIONS[arms]);
            picture.push(match goes_right {
                _ if col == tiling.cols() => '\n',
                true => '─',
                false => ' ',
            });
        }
    }
    picture
}
