//! Recurrences that can be watched, for the book's figures and for counting calls.
//!
//! The stage modules are written to be read, so they have no counters. A kata states its
//! recurrence once more as a [`Recurrence`], which asks for smaller answers through a callback.
//! Whoever supplies the callback can cache, count or record, and `check` proves that the result
//! agrees with the stages.

mod census;
mod escape;
mod graph;
mod scene;
mod solver;
mod walk;

use std::hash::Hash;

pub use census::{census, Census};
#[doc(hidden)]
pub use graph::{Ask, Graph, Node};
#[doc(hidden)]
pub use scene::Editable;
pub use scene::{Form, Ink, Layout, Panel, Place, Point, Role, Scene, Shape, Tile};
use solver::{solver, Solver};
#[doc(hidden)]
pub use walk::{Choice, Walk};

use crate::{tr, Answer, AnyProblem, Kata};

/// What the book can draw and quote of a kata.
pub trait Watch: Kata {
    /// The kata's recurrences. The first is the one that `memo` caches.
    fn views() -> Vec<View>;

    /// Numbers that the chapter quotes and that no view or stage gives.
    fn facts() -> Vec<Fact> {
        Vec::new()
    }

    /// Still pictures for the chapter.
    fn drawings() -> Vec<Drawing> {
        Vec::new()
    }
}

/// A recurrence that leaves its recursive calls to the caller.
pub trait Recurrence: 'static {
    /// The kata's problem.
    type Problem: Sync + 'static;
    /// What tells one subproblem from another.
    type State: Clone + Eq + Hash;
    /// The answer to a subproblem.
    type Value: Clone + Into<Answer>;

    /// The subproblem that is the whole problem.
    fn start(problem: &Self::Problem) -> Self::State;

    /// The value of `state`. It calls `ask` exactly where plain recursion would call itself.
    fn step(
        problem: &Self::Problem,
        state: &Self::State,
        ask: &mut dyn FnMut(Self::State) -> Self::Value,
    ) -> Self::Value;

    /// The call as the chapter writes it, such as `ways(0, 2)`. It differs for every state.
    fn name(problem: &Self::Problem, state: &Self::State) -> String;

    /// How the value came about, with this step's numbers, to follow "`name` = `value`: ".
    /// For example "2 by jumping right + 1 by jumping down", or "this is the goal".
    /// By default it lists the answers that were asked for, which does not suit an `f64`.
    fn explain(
        problem: &Self::Problem,
        _state: &Self::State,
        asked: &[(Self::State, Self::Value)],
    ) -> String {
        let answer = |(state, value): &(Self::State, Self::Value)| {
            format!("{} = {}", Self::name(problem, state), value.clone().into())
        };
        let both = |one, other| tr!("{one} and {other}", one, other);
        match asked.iter().map(answer).reduce(both) {
            None => tr!("this needs no other answer").to_owned(),
            Some(answers) => tr!("from {answers}", answers),
        }
    }

    /// The picture of the problem and of its empty table.
    fn scene(problem: &Self::Problem) -> Scene;

    /// Where the state's value is written. `None` for one off the table, such as a jump off the
    /// board.
    fn place(problem: &Self::Problem, state: &Self::State) -> Option<Place>;

    /// The states in the order in which a table fills them, each after those that it asks for.
    /// If this is empty, it is the order in which the cached recursion finishes them.
    fn table_order(_problem: &Self::Problem) -> Vec<Self::State> {
        Vec::new()
    }

    /// What to draw while this state is the current one: a pipe, a frontier, an interval.
    fn overlay(_problem: &Self::Problem, _state: &Self::State) -> Vec<Shape> {
        Vec::new()
    }

    /// What the move from one state to the next leaves on the board: a jump, an edge, a domino.
    fn ink(_problem: &Self::Problem, _from: &Self::State, _to: &Self::State) -> Vec<Shape> {
        Vec::new()
    }

    /// A tempting move that the rules forbid here: a sentence on why, and its picture.
    fn refused(_problem: &Self::Problem, _state: &Self::State) -> Option<(String, Vec<Shape>)> {
        None
    }

    /// The way back through the finished table, for a player in the mode `recover`.
    #[doc(hidden)]
    fn retrace(_problem: &Self::Problem) -> Option<Walk> {
        None
    }

    /// What the values are remainders of, if they are.
    #[doc(hidden)]
    fn modulus() -> Option<u64> {
        None
    }
}

/// A named [`Recurrence`] with its types erased.
#[derive(Clone, Copy)]
pub struct View {
    /// What the book calls it, such as `to-goal`.
    pub name: &'static str,
    solver: fn(&AnyProblem) -> Box<dyn Solver + '_>,
    scene: fn(&AnyProblem) -> Scene,
    /// [`Recurrence::retrace`], which fills the whole table.
    #[doc(hidden)]
    pub retrace: fn(&AnyProblem) -> Option<Walk>,
    /// [`Recurrence::modulus`].
    #[doc(hidden)]
    pub modulus: Option<u64>,
}

impl View {
    /// The view of `R`.
    pub fn of<R: Recurrence>(name: &'static str) -> Self {
        Self {
            name,
            solver: |problem| solver::<R>(problem.get()),
            scene: |problem| R::scene(problem.get()),
            retrace: |problem| R::retrace(problem.get()),
            modulus: R::modulus(),
        }
    }

    /// Counts calls and states, unless there are more than `max_states`.
    pub fn census(&self, problem: &AnyProblem, max_states: usize) -> Option<Census> {
        census::count(&|| (self.solver)(problem), max_states)
    }

    /// Records every state and what it asks for, unless there are more than `max_states`.
    ///
    /// This draws the scene too, so keep the problem small.
    #[doc(hidden)]
    pub fn graph(&self, problem: &AnyProblem, max_states: usize) -> Option<Graph> {
        graph::record(
            &|| (self.solver)(problem),
            &|| self.scene(problem),
            max_states,
        )
    }

    /// The picture of the problem and of its empty table, so keep the problem small.
    #[doc(hidden)]
    pub fn scene(&self, problem: &AnyProblem) -> Scene {
        (self.scene)(problem)
    }
}

/// A computed piece of a chapter.
#[derive(Clone, Copy)]
pub struct Fact {
    /// What the chapter calls it.
    pub name: &'static str,
    /// Computes it, as Markdown.
    pub compute: fn() -> String,
}

impl Fact {
    /// The fact that `compute` gives.
    pub const fn new(name: &'static str, compute: fn() -> String) -> Self {
        Self { name, compute }
    }
}

/// A row of still pictures in a chapter.
#[derive(Clone, Copy)]
pub struct Drawing {
    /// What the chapter calls it.
    pub name: &'static str,
    /// Draws each picture, with its caption.
    pub draw: fn() -> Vec<(Scene, String)>,
}

impl Drawing {
    /// The pictures that `draw` gives.
    pub const fn new(name: &'static str, draw: fn() -> Vec<(Scene, String)>) -> Self {
        Self { name, draw }
    }
}
