//! Square boards on which a cell says how far to jump, right or down, towards the far corner.
//!
//! More than one question can be asked of such a board. This is how to make, shrink and draw one.

use std::ops::RangeInclusive;

use crate::shrink::{self, Candidates, Versions};
use crate::watch::{Form, Ink, Panel, Role, Shape, Tile};
use crate::{draw, every_choice, tr, Cell, Dice, Grid};

/// A board with the judges' 0 on the goal, and `jump(cell)` everywhere else.
pub fn build(size: usize, mut jump: impl FnMut(Cell) -> u8) -> Grid<u8> {
    let goal = (size - 1, size - 1);
    Grid::from_fn(size, size, |cell| if cell == goal { 0 } else { jump(cell) })
}

/// Every board up to 3×3 whose jumps are 0, 1 or 2, smallest first.
pub fn tiny() -> Vec<Grid<u8>> {
    let mut boards = Vec::new();
    for size in 1..=3 {
        for mut jumps in every_choice(size * size - 1, &[1, 2, 0]) {
            jumps.push(0);
            boards.push(Grid::from_values(size, size, jumps));
        }
    }
    boards
}

/// Lays down a route of short jumps, since most random boards have none.
pub fn plant_route(dice: &mut Dice, jumps: &mut Grid<u8>) {
    let last = jumps.rows() - 1;
    let (mut row, mut col) = (0, 0);
    while (row, col) != (last, last) {
        let cell = (row, col);
        let goes_down = col == last || (row < last && dice.chance(50));
        let along = if goes_down { &mut row } else { &mut col };
        let jump = dice.roll(1..=3.min(last - *along));
        *along += jump;
        jumps[cell] = jump as u8;
    }
}

/// Smaller boards, and then boards with a shorter jump. A 0 on the goal stays.
pub fn smaller(jumps: &Grid<u8>) -> Candidates<'_, Grid<u8>> {
    Box::new(versions(jumps))
}

/// Like [`smaller`], for a kata to convert into its own boards.
pub fn versions(jumps: &Grid<u8>) -> Versions<'_, Grid<u8>> {
    // A cut that takes the goal's corner away leaves a new goal, which gets the judges' 0.
    let cut = shrink::smaller_squares(jumps).convert(|cut| build(cut.rows(), |cell| cut[cell]));
    let shorter = |&jump: &u8| (0..jump.min(3)).collect();
    cut.then(shrink::simpler_cells(jumps, shorter))
}

/// Whether the size is in `sizes`, the goal holds 0, and every other jump is in `lengths`.
pub fn is_within(
    jumps: &Grid<u8>,
    sizes: RangeInclusive<usize>,
    lengths: RangeInclusive<u8>,
) -> bool {
    let Some((0, others)) = jumps.values().split_last() else {
        return false;
    };
    sizes.contains(&jumps.rows()) && others.iter().all(|jump| lengths.contains(jump))
}

/// The board, drawn for the terminal.
pub fn draw(jumps: &Grid<u8>) -> String {
    draw::board(jumps.rows(), jumps.cols(), &|cell| jumps[cell].to_string())
}

/// The board with a route that keeps to the cells that `lead_to_goal`, if the start is one.
pub fn draw_route(jumps: &Grid<u8>, leads_to_goal: &dyn Fn(Cell) -> bool) -> Option<String> {
    let size = jumps.rows();
    let is_good = |&cell: &Cell| jumps.get(cell).is_some() && leads_to_goal(cell);
    let next = |&(row, col): &Cell| {
        let jump = usize::from(jumps[(row, col)]);
        let landing = [(row, col + jump), (row + jump, col)]
            .into_iter()
            .find(is_good);
        landing.filter(|_| (row, col) != (size - 1, size - 1))
    };
    let start = Some((0, 0)).filter(is_good)?;
    let route: Vec<Cell> = std::iter::successors(Some(start), next).collect();
    let text = |cell| jumps[cell].to_string();
    Some(draw::path(size, size, &text, &route))
}

/// The board as the first panel of a scene. The reader can edit it.
pub fn panel(jumps: &Grid<u8>) -> Panel {
    let size = jumps.rows();
    let role = |cell| match jumps[cell] {
        _ if cell == (size - 1, size - 1) => Role::Goal,
        _ if cell == (0, 0) => Role::Start,
        0 => Role::Wall,
        _ => Role::Plain,
    };
    let tile = |cell| Tile::new(jumps[cell], role(cell));
    Panel::new(tr!("Jumps"), size, size, &tile).editable(format!("{size}\n{jumps}"), 1, None)
}

/// A frame around `cell` on the first panel, unless it is off the board.
pub fn frame(jumps: &Grid<u8>, cell: Cell) -> Vec<Shape> {
    let frame = |_| Shape::frame(0, Ink::Focus, cell);
    jumps.get(cell).map(frame).into_iter().collect()
}

/// One jump on the first panel. A jump off the board stops just past the edge.
pub fn arrow(jumps: &Grid<u8>, from: Cell, to: Cell) -> Shape {
    let edge = jumps.rows() as f32 - 0.4;
    let point = |(row, col): Cell| (edge.min(row as f32), edge.min(col as f32));
    let ink = jumps.get(to).map_or(Ink::Forbidden, |_| Ink::Path);
    Shape::new(0, Form::Arrow, ink, &[point(from), point(to)])
}
