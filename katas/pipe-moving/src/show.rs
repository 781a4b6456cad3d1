//! The house and one way across it, drawn for the terminal.

use std::iter::successors;

use kit::{draw, tr, Cell, Grid};

use crate::pipe::Pipe;
use crate::Orientation::{Diagonal, Horizontal, Vertical};
use crate::{table, House};

pub(crate) fn house(house: &House) -> String {
    let symbols = symbols(house, &[Pipe::START]);
    let size = house.size();
    draw::board(size, size, &|cell| symbols[cell].to_owned())
}

/// Each cell of the way shows how the pipe lies when its head is there.
pub(crate) fn one_way(house: &House) -> String {
    let Some(pipes) = find_way(house) else {
        return tr!("There is no way to push the pipe to the goal.").to_owned();
    };
    let heads = pipes.iter().map(|pipe| pipe.head);
    let cells: Vec<Cell> = [(0, 0)].into_iter().chain(heads).collect();
    let (size, symbols) = (house.size(), symbols(house, &pipes));
    draw::path(size, size, &|cell| symbols[cell].to_owned(), &cells)
}

/// Walks back from the goal, always to a pipe that the table says can be reached.
fn find_way(house: &House) -> Option<Vec<Pipe>> {
    let table = table::fill(house);
    let is_reached = |pipe: &Pipe| {
        let arrivals = table[pipe.head.0][pipe.head.1];
        match pipe.lies {
            Horizontal => arrivals.horizontal > 0,
            Vertical => arrivals.vertical > 0,
            Diagonal => arrivals.diagonal > 0,
        }
    };
    let last = house.size() - 1;
    let end = Pipe::all_on((last, last)).into_iter().find(is_reached)?;
    let before = |pipe: &Pipe| pipe.previous(house).find(is_reached);
    let mut pipes: Vec<Pipe> = successors(Some(end), before).collect();
    pipes.reverse();
    Some(pipes)
}

fn symbols(house: &House, pipes: &[Pipe]) -> Grid<&'static str> {
    let floor = |cell| if house.walls[cell] { "#" } else { "·" };
    let mut symbols = Grid::from_fn(house.size(), house.size(), floor);
    for pipe in pipes.iter().filter(|pipe| pipe.fits(house)) {
        symbols[(0, 0)] = "─";
        symbols[pipe.head] = match pipe.lies {
            Horizontal => "─",
            Vertical => "│",
            Diagonal => "╲",
        };
    }
    symbols
}
