//! Every subproblem of one problem, and which asks for which.
//!
//! The call tree, the cached tree and the filling of the table are three walks over this graph.

use std::collections::HashMap;

use super::room::{take_room, with_room};
use super::{Place, Recurrence, Scene, Shape};
use crate::Answer;

/// Every subproblem of one problem, and which asks for which.
#[derive(Clone, Debug)]
pub struct Graph {
    /// The picture of the problem and of its empty table.
    pub scene: Scene,
    /// The subproblems, each after all those that it asks for.
    pub nodes: Vec<Node>,
    /// The index of the whole problem. Nodes after it are reached only by the table.
    pub start: usize,
    /// Indices in the order in which the table fills them.
    pub table_order: Vec<usize>,
}

/// One subproblem. Most fields are what the [`Recurrence`] method of the same name gave.
#[derive(Clone, Debug)]
pub struct Node {
    /// The call, such as `ways(0, 2)`.
    pub name: String,
    /// Its value.
    pub value: Answer,
    /// How the value came about.
    pub explanation: String,
    /// Where the value is written.
    pub place: Option<Place>,
    /// What to draw while it is the current state.
    pub overlay: Vec<Shape>,
    /// The calls that it makes, in order.
    pub asks: Vec<Ask>,
    /// A move that the rules forbid here, with the reason.
    pub refused: Option<(String, Vec<Shape>)>,
}

/// One recursive call.
#[derive(Clone, Debug)]
pub struct Ask {
    /// The index of the node that is asked for.
    pub node: usize,
    /// What the move leaves on the board.
    pub ink: Vec<Shape>,
}

pub(super) fn record<R: Recurrence>(problem: &R::Problem, max_states: usize) -> Option<Graph> {
    with_room(max_states, || {
        let mut recorder = Recorder::<R> {
            problem,
            known: HashMap::new(),
            nodes: Vec::new(),
            room: max_states,
        };
        let (start, _) = recorder.visit(R::start(problem));
        let mut table_order = Vec::new();
        for state in R::table_order(problem) {
            table_order.push(recorder.visit(state).0);
        }
        if table_order.is_empty() {
            table_order.extend(0..=start);
        }
        Graph {
            scene: R::scene(problem),
            nodes: recorder.nodes,
            start,
            table_order,
        }
    })
}

struct Recorder<'a, R: Recurrence> {
    problem: &'a R::Problem,
    known: HashMap<R::State, (usize, R::Value)>,
    nodes: Vec<Node>,
    room: usize,
}

impl<R: Recurrence> Recorder<'_, R> {
    fn visit(&mut self, state: R::State) -> (usize, R::Value) {
        if let Some(known) = self.known.get(&state) {
            return known.clone();
        }
        take_room(&mut self.room);
        let problem = self.problem;
        let (mut asks, mut asked) = (Vec::new(), Vec::new());
        let value = R::step(problem, &state, &mut |next| {
            let (node, value) = self.visit(next.clone());
            asks.push(Ask {
                node,
                ink: R::ink(problem, &state, &next),
            });
            asked.push((next, value.clone()));
            value
        });
        self.nodes.push(Node {
            name: R::name(problem, &state),
            value: value.clone().into(),
            explanation: R::explain(problem, &state, &asked),
            place: R::place(problem, &state),
            overlay: R::overlay(problem, &state),
            asks,
            refused: R::refused(problem, &state),
        });
        let known = (self.nodes.len() - 1, value);
        self.known.insert(state, known.clone());
        known
    }
}
