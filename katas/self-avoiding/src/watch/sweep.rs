//! The recurrence of `memo`, whose state is a frontier.
//!
//! The stages sweep the upright lattice. The figure shows the lattice as it was given, so on a wide
//! one every shape is mirrored back, and the sweep goes column by column.

use kit::tr;
use kit::watch::{Form, Ink, Place, Point, Recurrence, Scene, Shape};

use super::{editable_panel, GRID};
use crate::explore::layers;
use crate::{transitions, Frontier, Lattice};

pub(super) struct Sweep;

impl Recurrence for Sweep {
    type Problem = Lattice;
    type State = Frontier;
    type Value = u128;

    fn start(lattice: &Lattice) -> Frontier {
        Frontier::start(&lattice.upright())
    }

    fn step(lattice: &Lattice, frontier: &Frontier, ask: &mut dyn FnMut(Frontier) -> u128) -> u128 {
        if frontier.is_finished() {
            return 1;
        }
        let following = transitions(&lattice.upright(), *frontier).into_iter();
        following.map(ask).fold(0, u128::saturating_add)
    }

    fn name(lattice: &Lattice, frontier: &Frontier) -> String {
        let (row, col) = as_given(lattice, frontier.point());
        if frontier.is_finished() {
            "ways(finished)".to_owned()
        } else {
            format!("ways({row}, {col}, {})", frontier.spelled())
        }
    }

    fn explain(lattice: &Lattice, frontier: &Frontier, asked: &[(Frontier, u128)]) -> String {
        let extending = |edges, ways| match as_given(lattice, edges) {
            (true, _) => tr!("{ways} by extending down", ways),
            (false, _) => tr!("{ways} by extending right", ways),
        };
        let term = |(next, ways): &(Frontier, u128)| match next.last_edges() {
            _ if next.is_finished() => tr!("{ways} by leaving through the exit", ways),
            (true, true) => tr!("{ways} by beginning a piece", ways),
            edges @ ((true, false) | (false, true)) => extending(edges, *ways),
            _ if frontier.arriving() == 2 => tr!("{ways} by joining two pieces", ways),
            _ => tr!("{ways} by skipping the point", ways),
        };
        match asked {
            [] if frontier.is_finished() => {
                tr!("every point is decided: this is one path").to_owned()
            }
            [] if frontier.is_one_piece() => tr!("the two ends would close a loop").to_owned(),
            [] => tr!("the end that arrives has nowhere to go").to_owned(),
            _ => Vec::from_iter(asked.iter().map(term)).join(" + "),
        }
    }

    fn scene(lattice: &Lattice) -> Scene {
        Scene::new(vec![editable_panel(lattice)])
    }

    /// A point has a whole layer of frontiers, so no grid of tiles can hold their values.
    fn place(_: &Lattice, _: &Frontier) -> Option<Place> {
        None
    }

    fn table_order(lattice: &Lattice) -> Vec<Frontier> {
        let layers: Vec<_> = layers(&lattice.upright()).collect();
        layers.into_iter().rev().flatten().collect()
    }

    fn overlay(lattice: &Lattice, &frontier: &Frontier) -> Vec<Shape> {
        let mut shapes = vec![sweep_line(frontier)];
        shapes.extend(loose_ends(frontier));
        shapes.extend(current_point(frontier));
        mirrored_back(lattice, shapes)
    }

    fn ink(lattice: &Lattice, &from: &Frontier, &to: &Frontier) -> Vec<Shape> {
        mirrored_back(lattice, chosen_edges(from, to))
    }

    fn refused(lattice: &Lattice, &frontier: &Frontier) -> Option<(String, Vec<Shape>)> {
        let why =
            tr!("The two ends that arrive are one piece, so joining them would close a loop.");
        let shapes = || mirrored_back(lattice, closing_of_loop(frontier));
        frontier.is_one_piece().then(|| (why.to_owned(), shapes()))
    }
}

/// The line between the decided points and the others.
pub(super) fn sweep_line(frontier: Frontier) -> Shape {
    let (row, col) = centre(frontier);
    let right_rim = frontier.letters().len() as f32 - 1.5;
    let corners = [
        (row + 0.5, -0.5),
        (row + 0.5, col - 0.5),
        (row - 0.5, col - 0.5),
        (row - 0.5, right_rim),
    ];
    let first = if col == 0.0 { 2 } else { 0 };
    Shape::new(GRID, Form::Line, Ink::Guide, &corners[first..])
}

/// A dot wherever the path crosses the sweep line, an arch for each piece, and the start's `S`.
pub(super) fn loose_ends(frontier: Frontier) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let mut add = |form, points: &[Point]| shapes.push(Shape::new(GRID, form, Ink::Focus, points));
    for (slot, letter) in frontier.letters().into_iter().enumerate() {
        let Some(letter) = letter else { continue };
        let (row, col) = crossing(frontier, slot);
        add(Form::Dot, &[(row, col)]);
        match frontier.partner(slot) {
            Some(other) if other > slot => {
                add(Form::Arch, &[(row, col), crossing(frontier, other)])
            }
            Some(_) => {}
            None => add(Form::Label(letter.into()), &[(row + 0.3, col - 0.2)]),
        }
    }
    shapes
}

/// An `@` on the point that is decided next, as in the terminal.
pub(super) fn current_point(frontier: Frontier) -> Option<Shape> {
    let mark = Form::Label("@".to_owned());
    (!frontier.is_finished()).then(|| Shape::new(GRID, mark, Ink::Focus, &[centre(frontier)]))
}

/// The path through the point that this move decides. It takes in the nearer half of each edge, so
/// the ink of a past always stops at the sweep line.
pub(super) fn chosen_edges(from: Frontier, to: Frontier) -> Vec<Shape> {
    let (row, col) = centre(from);
    let arrivals = &from.letters()[from.point().1..];
    let (down, right) = to.last_edges();
    let midpoints = [
        arrivals[0].map(|_| (row, col - 0.5)),
        arrivals[1].map(|_| (row - 0.5, col)),
        down.then_some((row + 0.5, col)),
        right.then_some((row, col + 0.5)),
    ];
    let half_edge = |midpoint| Shape::new(GRID, Form::Line, Ink::Path, &[(row, col), midpoint]);
    midpoints.into_iter().flatten().map(half_edge).collect()
}

/// The two ends that arrive, meeting at the point.
pub(super) fn closing_of_loop(frontier: Frontier) -> Vec<Shape> {
    let (row, col) = centre(frontier);
    let corner = [(row, col - 0.5), (row, col), (row - 0.5, col)];
    let cross = Form::Label("✗".to_owned());
    vec![
        Shape::new(GRID, Form::Line, Ink::Forbidden, &corner),
        Shape::new(GRID, cross, Ink::Forbidden, &[(row + 0.25, col + 0.25)]),
    ]
}

fn centre(frontier: Frontier) -> Point {
    let (row, col) = frontier.point();
    (row as f32, col as f32)
}

/// Where a slot's edge crosses the sweep line.
fn crossing(frontier: Frontier, slot: usize) -> Point {
    let (row, col) = centre(frontier);
    match slot as f32 {
        slot if slot < col => (row + 0.5, slot),
        slot if slot > col => (row - 0.5, slot - 1.0),
        _ => (row, col - 0.5),
    }
}

/// Swaps a row and a column of the upright lattice, if that is a mirror image of this one.
fn as_given<T>(lattice: &Lattice, (row, col): (T, T)) -> (T, T) {
    if lattice.cols() > lattice.rows() {
        (col, row)
    } else {
        (row, col)
    }
}

fn mirrored_back(lattice: &Lattice, mut shapes: Vec<Shape>) -> Vec<Shape> {
    if lattice.cols() > lattice.rows() {
        for shape in &mut shapes {
            // Going the other way keeps an arch's bulge on the decided side.
            let backwards = shape.points.iter().rev();
            shape.points = backwards.map(|&(row, col)| (col, row)).collect();
        }
    }
    shapes
}
