//! The recurrence of `naive`, whose state is the point and every point before it.

use kit::watch::{Form, Ink, Panel, Place, Recurrence, Scene, Shape};
use kit::{tr, Cell};

use super::{editable_panel, GRID};
use crate::explore::neighbours;
use crate::Lattice;

/// The index of the panel that gathers the calls at each point.
const POINTS: usize = 1;

pub(super) struct Walk;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Walker {
    point: Cell,
    /// Sorted, since the order of the visits makes no difference to the future.
    visited: Vec<Cell>,
}

impl Walker {
    pub(super) fn step_to(&self, point: Cell) -> Walker {
        let (before, after) = self
            .visited
            .split_at(self.visited.partition_point(|&other| other < self.point));
        let visited = [before, &[self.point], after].concat();
        Walker { point, visited }
    }
}

impl Recurrence for Walk {
    type Problem = Lattice;
    type State = Walker;
    type Value = u128;

    fn start(_: &Lattice) -> Walker {
        Walker {
            point: (0, 0),
            visited: Vec::new(),
        }
    }

    fn step(lattice: &Lattice, walker: &Walker, ask: &mut dyn FnMut(Walker) -> u128) -> u128 {
        match walker.point {
            (row, col) if !lattice.is_free(row, col) => 0,
            (row, col) if lattice.is_goal(row, col) => 1,
            point => neighbours(lattice, point)
                .filter(|next| !walker.visited.contains(next))
                .map(|next| ask(walker.step_to(next)))
                .fold(0, u128::saturating_add),
        }
    }

    fn name(lattice: &Lattice, walker: &Walker) -> String {
        let mark = |point| {
            if walker.visited.contains(&point) {
                'x'
            } else {
                '·'
            }
        };
        let line = |row| (0..=lattice.cols()).map(|col| mark((row, col))).collect();
        let lines: Vec<String> = (0..=lattice.rows()).map(line).collect();
        let (row, col) = walker.point;
        format!("paths_from({row}, {col}, {})", lines.join("/"))
    }

    fn explain(lattice: &Lattice, walker: &Walker, asked: &[(Walker, u128)]) -> String {
        let (row, col) = walker.point;
        let term = |(next, paths): &(Walker, u128)| match next.point {
            (_, next_col) if next_col > col => tr!("{paths} to the right", paths),
            (_, next_col) if next_col < col => tr!("{paths} to the left", paths),
            (next_row, _) if next_row > row => tr!("{paths} downwards", paths),
            _ => tr!("{paths} upwards", paths),
        };
        match asked {
            [] if !lattice.is_free(row, col) => tr!("the start is blocked").to_owned(),
            [] if lattice.is_goal(row, col) => tr!("this is the goal").to_owned(),
            [] => tr!("no neighbour is free and unvisited").to_owned(),
            _ => Vec::from_iter(asked.iter().map(term)).join(" + "),
        }
    }

    fn scene(lattice: &Lattice) -> Scene {
        let points = Panel::table("paths_from", lattice.rows() + 1, lattice.cols() + 1);
        Scene::new(vec![editable_panel(lattice), points])
    }

    fn place(_: &Lattice, walker: &Walker) -> Option<Place> {
        Some(Place {
            panel: POINTS,
            cell: walker.point,
        })
    }

    fn overlay(_: &Lattice, walker: &Walker) -> Vec<Shape> {
        vec![Shape::through(GRID, Form::Dot, Ink::Focus, &[walker.point])]
    }

    fn ink(_: &Lattice, from: &Walker, to: &Walker) -> Vec<Shape> {
        let edge = [from.point, to.point];
        vec![Shape::through(GRID, Form::Line, Ink::Path, &edge)]
    }
}
