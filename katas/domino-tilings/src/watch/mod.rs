//! The recurrence in a form that can be drawn and counted.

mod drawings;
mod facts;

use kit::tr;
use kit::watch::{Drawing, Fact, Form, Ink, Panel, Place, Recurrence, Scene, Shape, View, Watch};

use crate::sweep::{position, Frontier, Move};
use crate::{DominoTilings, Floor, MODULUS};

const FLOOR: usize = 0;

impl Watch for DominoTilings {
    fn views() -> Vec<View> {
        vec![View::of::<Ways>("frontier")]
    }

    fn facts() -> Vec<Fact> {
        facts::all()
    }

    fn drawings() -> Vec<Drawing> {
        drawings::all()
    }
}

struct Ways;

impl Recurrence for Ways {
    type Problem = Floor;
    type State = Frontier;
    type Value = u64;

    fn start(_: &Floor) -> Frontier {
        Frontier::default()
    }

    fn step(floor: &Floor, frontier: &Frontier, ask: &mut dyn FnMut(Frontier) -> u64) -> u64 {
        if frontier.cell == floor.cells() {
            return 1;
        }
        let total: u64 = frontier.moves(floor).map(|(_, next)| ask(next)).sum();
        total % MODULUS
    }

    fn name(floor: &Floor, Frontier { cell, covered }: &Frontier) -> String {
        format!("ways({cell}, {covered:0bits$b})", bits = floor.rows())
    }

    fn explain(floor: &Floor, frontier: &Frontier, asked: &[(Frontier, u64)]) -> String {
        let term = |&(next, ways): &(Frontier, u64)| match frontier.move_to(floor, next) {
            Some(Move::Upright) => tr!("{ways} with an upright domino", ways),
            Some(Move::Flat) => tr!("{ways} with a flat domino", ways),
            _ => tr!("{ways} from the next cell, since this one is covered", ways),
        };
        let sum = Vec::from_iter(asked.iter().map(term)).join(" + ");
        match asked {
            [] if frontier.cell == floor.cells() => {
                tr!("all is covered: this is one tiling").to_owned()
            }
            [] => tr!("no domino fits on this cell").to_owned(),
            [(_, upright), (_, flat)] if upright + flat >= MODULUS => {
                tr!("{sum}, modulo 10⁹+7", sum)
            }
            _ => sum,
        }
    }

    fn modulus() -> Option<u64> {
        Some(MODULUS)
    }

    fn scene(floor: &Floor) -> Scene {
        Scene::new(vec![Panel::table(
            tr!("The floor"),
            floor.rows(),
            floor.cols(),
        )])
    }

    /// A cell has a whole layer of frontiers, so no grid of tiles can hold their values.
    fn place(_: &Floor, _: &Frontier) -> Option<Place> {
        None
    }

    fn overlay(floor: &Floor, &frontier: &Frontier) -> Vec<Shape> {
        let mark = |form, ahead| {
            let cell = position(floor, frontier.cell + ahead);
            Shape::through(FLOOR, form, Ink::Focus, &[cell])
        };
        let covered = (0..floor.rows()).filter(|&ahead| frontier.is_covered(ahead));
        let mut shapes = vec![sweep_line(floor, frontier)];
        shapes.extend(covered.map(|ahead| mark(Form::Dot, ahead)));
        if frontier.cell < floor.cells() && !frontier.is_covered(0) {
            shapes.push(mark(Form::Label("@".to_owned()), 0));
        }
        shapes
    }

    fn ink(floor: &Floor, from: &Frontier, &to: &Frontier) -> Vec<Shape> {
        let (row, col) = position(floor, from.cell);
        let other_half = match from.move_to(floor, to) {
            Some(Move::Upright) => (row + 1, col),
            Some(Move::Flat) => (row, col + 1),
            _ => return Vec::new(),
        };
        let domino = |form| Shape::through(FLOOR, form, Ink::Path, &[(row, col), other_half]);
        vec![domino(Form::Pipe), domino(Form::Frame)]
    }

    fn refused(floor: &Floor, frontier: &Frontier) -> Option<(String, Vec<Shape>)> {
        let (row, col) = position(floor, frontier.cell);
        let is_refused = row + 1 < floor.rows() && frontier.covered & 0b11 == 0b10;
        is_refused.then(|| {
            let why = tr!("An upright domino does not fit, because the cell below is covered.");
            let halves = [(row, col), (row + 1, col)];
            let domino = Shape::through(FLOOR, Form::Pipe, Ink::Forbidden, &halves);
            (why.to_owned(), vec![domino])
        })
    }
}

/// The line between the cells that have had their turn and the others.
fn sweep_line(floor: &Floor, frontier: Frontier) -> Shape {
    let (row, col) = position(floor, frontier.cell);
    let (top, left) = (row as f32 - 0.5, col as f32 - 0.5);
    let bottom = floor.rows() as f32 - 0.5;
    let corners = [
        (-0.5, left + 1.0),
        (top, left + 1.0),
        (top, left),
        (bottom, left),
    ];
    let first = if row == 0 { 2 } else { 0 };
    Shape::new(FLOOR, Form::Line, Ink::Guide, &corners[first..])
}
