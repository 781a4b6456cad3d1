//! The recurrence in a form that can be drawn and counted.
//!
//! Each run has a panel with a column for each place: the bound's digit, the digit that is written
//! there, and below them the table.

use kit::watch::{Form, Ink, Panel, Place, Recurrence, Role, Scene, Shape, Tile, View, Watch};
use kit::{tr, Cell};

use crate::{digits_of, Bounds, CountingNumbers};

const BLANK: usize = 10;

const BOUND_ROW: usize = 0;
const WRITTEN_ROW: usize = 1;
const TIGHT_ROW: usize = 2;
/// The free states follow: after a blank, and then after each digit.
const FREE_ROW: usize = 3;

impl Watch for CountingNumbers {
    fn views() -> Vec<View> {
        vec![
            View::of::<Ways<true>>("writing"),
            View::of::<Ways<false>>("filling"),
        ]
    }
}

/// A search `WRITES` the digit that it tries. A table tries ten at once, and they would overlap.
struct Ways<const WRITES: bool>;

/// The arguments of `ways`, and the panel of its run.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Call {
    panel: usize,
    bound: u64,
    place: usize,
    previous: usize,
    is_tight: bool,
}

impl Call {
    /// The first call of each run.
    fn firsts(bounds: &Bounds) -> impl Iterator<Item = Call> {
        let first = |(panel, bound)| Call {
            panel,
            bound,
            place: 0,
            previous: BLANK,
            is_tight: true,
        };
        (1..).zip(bounds.runs()).map(first)
    }

    /// The largest digit that may be written here, unless the number is complete.
    fn top(self) -> Option<usize> {
        let digit = *digits_of(self.bound).get(self.place)?;
        Some(if self.is_tight { digit } else { 9 })
    }

    fn after(self, digit: usize) -> Call {
        let is_blank = self.previous == BLANK && digit == 0;
        Call {
            place: self.place + 1,
            previous: if is_blank { BLANK } else { digit },
            is_tight: self.is_tight && self.top() == Some(digit),
            ..self
        }
    }

    /// The previous digit, at its place.
    fn written(self, ink: Ink) -> Option<Shape> {
        let cell = (WRITTEN_ROW, self.place.checked_sub(1)?);
        Some(label(self.panel, ink, cell, self.previous))
    }
}

impl<const WRITES: bool> Recurrence for Ways<WRITES> {
    type Problem = Bounds;
    /// `None` is `solve` itself.
    type State = Option<Call>;
    type Value = u64;

    fn start(_: &Bounds) -> Option<Call> {
        None
    }

    fn step(
        bounds: &Bounds,
        state: &Option<Call>,
        ask: &mut dyn FnMut(Option<Call>) -> u64,
    ) -> u64 {
        let Some(call) = *state else {
            let counts = Call::firsts(bounds).map(|first| ask(Some(first)));
            return counts.reduce(|all, too_low| all - too_low).unwrap_or(0);
        };
        call.top().map_or(1, |top| {
            let digits = (0..=top).filter(|&digit| digit != call.previous);
            digits.map(|digit| ask(Some(call.after(digit)))).sum()
        })
    }

    fn name(bounds: &Bounds, state: &Option<Call>) -> String {
        let Some(call) = state else {
            return format!("solve({}, {})", bounds.low, bounds.high);
        };
        let function = if call.bound == bounds.high {
            "ways"
        } else {
            "ways′"
        };
        let limit = if call.is_tight { "tight" } else { "free" };
        format!(
            "{function}({}, {}, {limit})",
            call.place,
            spelled(call.previous)
        )
    }

    fn explain(bounds: &Bounds, state: &Option<Call>, asked: &[(Option<Call>, u64)]) -> String {
        let counts = Vec::from_iter(asked.iter().map(|(_, count)| count.to_string()));
        let Some(call) = state else {
            let runs = counts.iter().zip(bounds.runs());
            return Vec::from_iter(
                runs.map(|(count, bound)| tr!("{count} up to {bound}", count, bound)),
            )
            .join(" − ");
        };
        let sum = counts.join(" + ");
        match call.top() {
            None => tr!("the number is complete").to_owned(),
            Some(_) if asked.is_empty() => {
                tr!("the bound allows only a 0, which would be the second in a row").to_owned()
            }
            Some(0) => tr!("the bound allows only a 0").to_owned(),
            Some(top) if call.previous == BLANK => {
                tr!(
                    "{sum}, for a blank and each digit from 1 to {top}",
                    sum,
                    top
                )
            }
            Some(top) if call.previous > top => {
                tr!("{sum}, for each digit from 0 to {top}", sum, top)
            }
            Some(top) => tr!(
                "{sum}, for each digit from 0 to {top} except {previous}",
                sum,
                top,
                previous = call.previous
            ),
        }
    }

    fn scene(bounds: &Bounds) -> Scene {
        let mut scene = Scene::new(vec![bounds_panel(bounds)]);
        for Call { panel, bound, .. } in Call::firsts(bounds) {
            scene.panels.push(run_panel(bound));
            let digits = digits_of(bound).into_iter().enumerate();
            scene.shapes.extend(
                digits.map(|(place, digit)| label(panel, Ink::Guide, (BOUND_ROW, place), digit)),
            );
        }
        scene
    }

    fn place(_: &Bounds, state: &Option<Call>) -> Option<Place> {
        let call = (*state)?;
        let free_row = FREE_ROW + (call.previous + 1) % (BLANK + 1);
        let row = if call.is_tight { TIGHT_ROW } else { free_row };
        Some(Place {
            panel: call.panel,
            cell: (row, call.place),
        })
    }

    /// Of the tight states, only those along the bound's own digits.
    fn table_order(bounds: &Bounds) -> Vec<Option<Call>> {
        let mut order = Vec::new();
        for first in Call::firsts(bounds) {
            let (mut calls, mut tight) = (vec![first], first);
            while let Some(digit) = tight.top() {
                tight = tight.after(digit);
                let free = |previous| Call {
                    previous,
                    is_tight: false,
                    ..tight
                };
                calls.push(tight);
                calls.extend((0..=9).rev().chain([BLANK]).map(free));
            }
            order.extend(calls.into_iter().rev().map(Some));
        }
        order
    }

    fn overlay(_: &Bounds, state: &Option<Call>) -> Vec<Shape> {
        let Some(call) = *state else {
            return Vec::new();
        };
        let mut shapes = Vec::from_iter(call.written(Ink::Focus));
        if call.top().is_some() {
            let top_row = if call.is_tight {
                BOUND_ROW
            } else {
                WRITTEN_ROW
            };
            let cells = [(top_row, call.place), (WRITTEN_ROW, call.place)];
            shapes.push(Shape::through(call.panel, Form::Frame, Ink::Focus, &cells));
        }
        shapes
    }

    fn ink(_: &Bounds, _: &Option<Call>, to: &Option<Call>) -> Vec<Shape> {
        Vec::from_iter(
            to.filter(|_| WRITES)
                .and_then(|call| call.written(Ink::Path)),
        )
    }
}

/// One bound above the other, with a tile for each digit.
fn bounds_panel(bounds: &Bounds) -> Panel {
    let rows = [digits_of(bounds.low), digits_of(bounds.high)];
    let places = rows[1].len();
    let tile = |(row, col): Cell| match (col + rows[row].len()).checked_sub(places) {
        Some(place) => Tile::new(rows[row][place], Role::Plain),
        None => Tile::new("", Role::Absent),
    };
    Panel::new(tr!("Bounds"), 2, places, &tile)
        .labelled(vec![tr!("from").into(), tr!("to").into()], Vec::new())
}

fn run_panel(bound: u64) -> Panel {
    let end = digits_of(bound).len();
    let tile = |(row, place): Cell| match row {
        BOUND_ROW if place < end => Tile::new("", Role::Goal),
        WRITTEN_ROW if place < end => Tile::new("", Role::Plain),
        TIGHT_ROW => Tile::new("", Role::Plain),
        FREE_ROW.. if place > 0 => Tile::new("", Role::Plain),
        _ => Tile::new("", Role::Absent),
    };
    let mut labels = Vec::from([tr!("bound"), tr!("written"), "tight"].map(str::to_owned));
    labels.extend(
        [BLANK]
            .into_iter()
            .chain(0..=9)
            .map(|previous| format!("{}, free", spelled(previous))),
    );
    let mut panel = Panel::new(&tr!("Up to {bound}", bound), labels.len(), end + 1, &tile);
    panel.row_labels = labels;
    panel
}

fn label(panel: usize, ink: Ink, cell: Cell, digit: usize) -> Shape {
    Shape::through(panel, Form::Label(spelled(digit)), ink, &[cell])
}

fn spelled(digit: usize) -> String {
    if digit == BLANK {
        "_".to_owned()
    } else {
        digit.to_string()
    }
}
