//! The recurrence in both directions, in a form that can be drawn and counted.

use kit::watch::{Drawing, Ink, Panel, Place, Recurrence, Role, Scene, Shape, Tile, View, Watch};
use kit::{language, msg, tr, Answer};

use crate::drawings::{self, floor_plan, pipe_shape, trail};
use crate::pipe::Pipe;
use crate::Orientation::{Diagonal, Horizontal, Vertical};
use crate::{House, Orientation, PipeMoving};

/// The tables' titles, in the order of [`Orientation`]. They follow the house's panel.
const TABLES: [&str; 3] = [msg!("Horizontal ━"), msg!("Vertical ┃"), msg!("Diagonal ╲")];

impl Watch for PipeMoving {
    fn views() -> Vec<View> {
        vec![
            View::of::<ToGoal>("to-goal"),
            View::of::<FromStart>("from-start"),
        ]
    }

    fn drawings() -> Vec<Drawing> {
        drawings::DRAWINGS.into()
    }
}

/// The ways to push a pipe on to the goal.
struct ToGoal;

impl Recurrence for ToGoal {
    type Problem = House;
    type State = Pipe;
    type Value = u64;

    fn start(_: &House) -> Pipe {
        Pipe::START
    }

    fn step(house: &House, pipe: &Pipe, ask: &mut dyn FnMut(Pipe) -> u64) -> u64 {
        let has_arrived = u64::from(house.is_goal(pipe.head.0, pipe.head.1));
        let onwards = pipe.next(house).map(ask);
        onwards.fold(has_arrived, u64::saturating_add)
    }

    fn name(_: &House, pipe: &Pipe) -> String {
        call("ways", pipe)
    }

    fn explain(house: &House, pipe: &Pipe, asked: &[(Pipe, u64)]) -> String {
        match asked {
            _ if house.is_goal(pipe.head.0, pipe.head.1) => {
                tr!("the head is on the goal").to_owned()
            }
            [] => tr!("the pipe is stuck").to_owned(),
            _ => sum(asked, |lies, ways| match lies {
                Horizontal => tr!("{ways} by a horizontal push", ways),
                Vertical => tr!("{ways} by a vertical push", ways),
                Diagonal => tr!("{ways} by a diagonal push", ways),
            }),
        }
    }

    fn scene(house: &House) -> Scene {
        let size = house.size();
        let tile = |cell| {
            if house.walls[cell] {
                Tile::new("", Role::Wall)
            } else {
                Tile::new("", Role::Plain)
            }
        };
        let mut scene = Scene::new(vec![floor_plan(house)]);
        let tables = TABLES.map(|title| Panel::new(language::translate(title), size, size, &tile));
        scene.panels.extend(tables);
        scene.shapes.extend(trail(house, Pipe::START));
        scene
    }

    fn place(house: &House, pipe: &Pipe) -> Option<Place> {
        pipe.fits(house).then_some(Place {
            panel: 1 + pipe.lies as usize,
            cell: pipe.head,
        })
    }

    fn table_order(house: &House) -> Vec<Pipe> {
        let mut pipes = possible_pipes(house);
        pipes.reverse();
        pipes
    }

    fn overlay(house: &House, &pipe: &Pipe) -> Vec<Shape> {
        let shape = pipe_shape(pipe, Ink::Focus).filter(|_| pipe.fits(house));
        shape.into_iter().collect()
    }

    fn ink(house: &House, _: &Pipe, &next: &Pipe) -> Vec<Shape> {
        trail(house, next).into_iter().collect()
    }

    fn refused(house: &House, pipe: &Pipe) -> Option<(String, Vec<Shape>)> {
        let diagonal = pipe.pushed(Orientation::Diagonal);
        let (row, col) = diagonal.head;
        if !house.is_free(row, col) || diagonal.fits(house) {
            return None;
        }
        let why = tr!(
            "({row}, {col}) is free, but a diagonal push would scrape a wall.",
            row,
            col
        );
        Some((why, vec![pipe_shape(diagonal, Ink::Forbidden)?]))
    }
}

/// The ways to push the pipe from the start to some place.
struct FromStart;

impl Recurrence for FromStart {
    type Problem = House;
    /// `None` is the whole problem: the head on the goal, however the pipe lies.
    type State = Option<Pipe>;
    type Value = u64;

    fn start(_: &House) -> Option<Pipe> {
        None
    }

    fn step(house: &House, state: &Option<Pipe>, ask: &mut dyn FnMut(Option<Pipe>) -> u64) -> u64 {
        let last = house.size() - 1;
        let earlier: Vec<Pipe> = match *state {
            Some(Pipe::START) => return 1,
            Some(pipe) => pipe.previous(house).collect(),
            None => Pipe::all_on((last, last)).into(),
        };
        let possible = earlier.into_iter().filter(|&pipe| is_possible(house, pipe));
        possible.map(Some).map(ask).fold(0, u64::saturating_add)
    }

    fn name(_: &House, state: &Option<Pipe>) -> String {
        state.map_or(tr!("total").to_owned(), |pipe| call("arrivals", &pipe))
    }

    fn explain(_: &House, state: &Option<Pipe>, asked: &[(Option<Pipe>, u64)]) -> String {
        let pipes = |&(pipe, ways): &(Option<Pipe>, u64)| Some((pipe?, ways));
        let asked: Vec<(Pipe, u64)> = asked.iter().filter_map(pipes).collect();
        match (*state, asked.first()) {
            (Some(Pipe::START), _) => tr!("the pipe starts like this").to_owned(),
            (_, None) => tr!("no push leads here").to_owned(),
            (_, Some((earlier, _))) => {
                let terms = sum(&asked, |lies, ways| match lies {
                    Horizontal => tr!("{ways} horizontal", ways),
                    Vertical => tr!("{ways} vertical", ways),
                    Diagonal => tr!("{ways} diagonal", ways),
                });
                tr!(
                    "{terms} with the head on {head}",
                    terms,
                    head = format!("{:?}", earlier.head)
                )
            }
        }
    }

    fn scene(house: &House) -> Scene {
        ToGoal::scene(house)
    }

    fn place(house: &House, state: &Option<Pipe>) -> Option<Place> {
        ToGoal::place(house, state.as_ref()?)
    }

    fn table_order(house: &House) -> Vec<Option<Pipe>> {
        let pipes = possible_pipes(house).into_iter();
        pipes.map(Some).chain([None]).collect()
    }

    fn overlay(house: &House, state: &Option<Pipe>) -> Vec<Shape> {
        state.map_or(Vec::new(), |pipe| ToGoal::overlay(house, &pipe))
    }

    fn ink(house: &House, _: &Option<Pipe>, earlier: &Option<Pipe>) -> Vec<Shape> {
        let shape = earlier.and_then(|pipe| trail(house, pipe));
        shape.into_iter().collect()
    }
}

/// The first push takes the head to column 2, so only the starting pipe has it further left.
fn is_possible(house: &House, pipe: Pipe) -> bool {
    pipe.fits(house) && (pipe == Pipe::START || pipe.head.1 >= 2)
}

/// The pipes that a table has to fill in, in reading order.
fn possible_pipes(house: &House) -> Vec<Pipe> {
    let pipes = house.walls.cells().flat_map(Pipe::all_on);
    pipes.filter(|&pipe| is_possible(house, pipe)).collect()
}

/// Such as `ways(1, 2, D)`.
fn call(function: &str, pipe: &Pipe) -> String {
    let (row, col) = pipe.head;
    let initial = match pipe.lies {
        Horizontal => 'H',
        Vertical => 'V',
        Diagonal => 'D',
    };
    format!("{function}({row}, {col}, {initial})")
}

fn sum(asked: &[(Pipe, u64)], term: impl Fn(Orientation, Answer) -> String) -> String {
    let term = |&(pipe, ways): &(Pipe, u64)| term(pipe.lies, ways.into());
    asked.iter().map(term).collect::<Vec<_>>().join(" + ")
}
