//! The chapter's still pictures. Each is a past that the recurrence really has.

use kit::tr;
use kit::watch::{Drawing, Form, Ink, Panel, Recurrence, Scene, Shape};

use super::{sweep_line, Ways, FLOOR};
use crate::sweep::{position, Frontier, Move};
use crate::Floor;

const SMALL: Floor = Floor { rows: 3, cols: 4 };
const ROOMY: Floor = Floor { rows: 4, cols: 5 };
/// The frontier on [`ROOMY`] that the chapter talks about.
const EXAMPLE: Frontier = Frontier {
    cell: 10,
    covered: 0b1100,
};

type Pictures = Vec<(Scene, String)>;
/// The frontiers from the first to some later one.
type Past = Vec<Frontier>;

pub(super) fn all() -> Vec<Drawing> {
    let drawing = |name, draw| Drawing { name, draw };
    vec![
        drawing("every-tiling", every_tiling as fn() -> Pictures),
        drawing("two-moves", two_moves),
        drawing("same-future", same_future),
        drawing("bits", bits),
        drawing("one-column", one_column),
    ]
}

fn every_tiling() -> Pictures {
    let picture = |past: &Past| (scene(&SMALL, dominoes(&SMALL, past)), String::new());
    pasts(&SMALL, SMALL.cells()).iter().map(picture).collect()
}

fn two_moves() -> Pictures {
    let past = pasts_of(EXAMPLE).swap_remove(0);
    let mut pictures = vec![(swept(&past), tr!("the first bare cell").to_owned())];
    for (made, next) in EXAMPLE.moves(&ROOMY) {
        let caption = if made == Move::Flat {
            tr!("flat")
        } else {
            tr!("upright")
        };
        pictures.push((swept(&[&past[..], &[next]].concat()), caption.to_owned()));
    }
    pictures
}

fn same_future() -> Pictures {
    let picture = |past: &Past| (swept(past), String::new());
    pasts_of(EXAMPLE).iter().take(4).map(picture).collect()
}

fn bits() -> Pictures {
    let label = |cell, text: usize| {
        let form = Form::Label(text.to_string());
        Shape::through(FLOOR, form, Ink::Focus, &[position(&ROOMY, cell)])
    };
    let numbers = (0..ROOMY.cells()).map(|cell| label(cell, cell));
    let mut pictures = vec![(
        scene(&ROOMY, numbers.collect()),
        tr!("the cells' numbers").to_owned(),
    )];
    let moves = EXAMPLE
        .moves(&ROOMY)
        .filter(|&(made, _)| made == Move::Flat);
    for frontier in [EXAMPLE].into_iter().chain(moves.map(|(_, next)| next)) {
        let bit = |ahead| label(frontier.cell + ahead, frontier.is_covered(ahead).into());
        let shapes = (0..ROOMY.rows())
            .map(bit)
            .chain([sweep_line(&ROOMY, frontier)]);
        pictures.push((
            scene(&ROOMY, shapes.collect()),
            Ways::name(&ROOMY, &frontier),
        ));
    }
    pictures
}

fn one_column() -> Pictures {
    let picture = |past: &Past| {
        let covered = past[past.len() - 1].covered;
        (
            swept(past),
            tr!("leaves {covered}", covered = format!("{covered:04b}")),
        )
    };
    pasts(&ROOMY, ROOMY.rows()).iter().map(picture).collect()
}

/// Every way to give the first `cells` cells their turn.
fn pasts(floor: &Floor, cells: usize) -> Vec<Past> {
    let mut pasts = vec![vec![Frontier::default()]];
    for cell in 0..cells {
        let longer = |past: Past| {
            let moves = past[cell].moves(floor);
            moves.map(move |(_, next)| [&past[..], &[next]].concat())
        };
        pasts = pasts.into_iter().flat_map(longer).collect();
    }
    pasts
}

fn pasts_of(frontier: Frontier) -> Vec<Past> {
    let mut pasts = pasts(&ROOMY, frontier.cell);
    pasts.retain(|past| past.ends_with(&[frontier]));
    pasts
}

fn dominoes(floor: &Floor, past: &[Frontier]) -> Vec<Shape> {
    let laid = |step: &[Frontier]| Ways::ink(floor, &step[0], &step[1]);
    past.windows(2).flat_map(laid).collect()
}

/// A past on [`ROOMY`], with the frontier that it leaves.
fn swept(past: &[Frontier]) -> Scene {
    let frontier = Ways::overlay(&ROOMY, &past[past.len() - 1]);
    scene(&ROOMY, [dominoes(&ROOMY, past), frontier].concat())
}

fn scene(floor: &Floor, shapes: Vec<Shape>) -> Scene {
    let panel = Panel::table("", floor.rows(), floor.cols());
    let panels = vec![panel.unlabelled()];
    Scene { panels, shapes }
}
