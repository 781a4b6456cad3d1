//! The chapter's still pictures and computed tables.

use kit::watch::{Drawing, Fact, Scene};
use kit::{jump_board, tr, Cell, Grid};

use crate::cases::ones;
use crate::watch::sources;
use crate::{tuned, Board};

pub(crate) const DRAWINGS: [Drawing; 2] = [
    Drawing::new("every-path", every_path),
    Drawing::new("pull-and-push", pull_and_push),
];

pub(crate) const FACTS: [Fact; 1] = [Fact::new("integer-widths", integer_widths)];

/// The board that the chapter opens with.
fn opening_board() -> Board {
    let rows = [[1, 2, 1, 1], [1, 1, 1, 2], [2, 1, 0, 1], [1, 2, 1, 0]];
    let jumps = Grid::from_values(4, 4, rows.concat());
    Board { jumps }
}

fn every_path() -> Vec<(Scene, String)> {
    let board = opening_board();
    let picture = |path: Vec<Cell>| {
        let jumps: Vec<_> = path.windows(2).map(|pair| (pair[0], pair[1])).collect();
        let way = |(from, to): &(Cell, Cell)| {
            if from.0 == to.0 {
                tr!("right")
            } else {
                tr!("down")
            }
        };
        let ways: Vec<_> = jumps.iter().map(way).collect();
        (with_jumps(&board, &jumps), ways.join(", "))
    };
    let last = board.size() - 1;
    let paths = paths_to(&board, (last, last));
    paths.into_iter().map(picture).collect()
}

fn paths_to(board: &Board, cell: Cell) -> Vec<Vec<Cell>> {
    if cell == (0, 0) {
        return vec![vec![cell]];
    }
    let shorter = sources(board, cell).flat_map(|source| paths_to(board, source));
    shorter.map(|path| [path, vec![cell]].concat()).collect()
}

fn pull_and_push() -> Vec<(Scene, String)> {
    let board = opening_board();
    let (row, col) = (2, 1);
    let jump = board.jump(row, col);
    let cell = (row, col);
    let incoming: Vec<_> = sources(&board, cell).map(|from| (from, cell)).collect();
    let outgoing = [(cell, (row, col + jump)), (cell, (row + jump, col))];
    let picture = |jumps: &[(Cell, Cell)], caption: &str| {
        let mut scene = with_jumps(&board, jumps);
        scene.shapes.extend(jump_board::frame(&board.jumps, cell));
        (scene, caption.to_owned())
    };
    vec![
        picture(&incoming, tr!("Pull: search for the cells that jump here.")),
        picture(
            &outgoing,
            tr!("Push: the cell's own number says where to add."),
        ),
    ]
}

fn with_jumps(board: &Board, jumps: &[(Cell, Cell)]) -> Scene {
    let arrow = |&(from, to): &(Cell, Cell)| jump_board::arrow(&board.jumps, from, to);
    let mut scene = Scene::new(vec![jump_board::panel(&board.jumps)]);
    scene.shapes.extend(jumps.iter().map(arrow));
    scene
}

/// For each integer type, the first board of ones whose answer does not fit in it.
fn integer_widths() -> String {
    let types = [
        (tr!("`i32`, Java's `int`"), 31),
        ("`u32`", 32),
        (tr!("`i64`, Java's `long`"), 63),
        ("`u64`", 64),
        ("`u128`", 128),
    ];
    let mut table =
        tr!("| Type | First board of ones that it cannot count |\n|---|--:|\n").to_owned();
    let mut size = 1;
    for (name, bits) in types {
        while tuned::solve(&ones(size)).bits() <= bits {
            size += 1;
        }
        table += &format!("| {name} | {size}×{size} |\n");
    }
    table
}
