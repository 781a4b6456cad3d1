//! The calls that a recursion makes, in order, with or without a cache.

use kit::watch::{Graph, Place, Scene, Shape};
use kit::{Amount, Answer, Notation};

use crate::draw::is_drawable;

/// The most calls that a figure of the book draws.
const MOST_CALLS: usize = 300;
/// Up to this size of the naive tree, the cached one also shows the calls that it does not make.
const MOST_CALLS_TO_COMPARE: f64 = 130.0;

/// The first calls of a recursion, and totals over all of them.
pub struct CallTree<'a> {
    /// The problem, unless it is too large to draw.
    pub scene: Option<Scene>,
    pub subproblems: Vec<Subproblem<'a>>,
    pub notation: Notation,
    /// In the order in which they are made.
    pub calls: Vec<Call>,
    /// The calls that go on to make more than is drawn, the deepest first.
    pub unfinished: Vec<usize>,
    /// Whether a cache answers the repeated calls.
    pub is_cached: bool,
    /// The calls of the whole run, drawn or not.
    pub total: Amount,
    /// What the last step says, if it is not how many calls were made.
    pub ending: Option<String>,
}

/// What all the calls with the same arguments have in common.
pub struct Subproblem<'a> {
    pub name: &'a str,
    /// Its value and how that came about. A learner's call may have neither.
    pub result: Option<(&'a Answer, &'a str)>,
    pub place: Option<Place>,
    pub overlay: Vec<Shape>,
    /// The calls that plain recursion makes below one call of it, if known.
    pub calls_below: Option<Amount>,
    /// How often the whole run calls it.
    pub visits: Amount,
}

pub struct Call {
    pub parent: Option<usize>,
    pub depth: usize,
    /// The index of its subproblem.
    pub state: usize,
    /// What the move from its parent leaves on the board.
    pub ink: Vec<Shape>,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Made,
    /// Answered by the cache.
    Hit,
    /// Never made, because a call above it was a hit.
    Cut,
}

impl<'a> CallTree<'a> {
    /// The calls of plain recursion.
    pub fn naive(graph: &'a Graph) -> Self {
        Self::of(graph, false)
    }

    /// The calls of the same recursion with a cache.
    pub fn cached(graph: &'a Graph) -> Self {
        Self::of(graph, true)
    }

    /// The number of drawn calls that really are made.
    pub fn made(&self) -> usize {
        self.calls
            .iter()
            .filter(|call| call.fate != Fate::Cut)
            .count()
    }

    /// Whether the run goes on after the last call that is drawn.
    pub fn is_truncated(&self) -> bool {
        Amount::from(self.made()) < self.total
    }

    fn of(graph: &'a Graph, is_cached: bool) -> Self {
        let (below, visits) = (calls_below(graph), visits(graph, is_cached));
        let subproblem = |(index, node): (usize, &'a kit::watch::Node)| Subproblem {
            name: &node.name,
            result: Some((&node.value, &node.explanation)),
            place: node.place,
            overlay: node.overlay.clone(),
            calls_below: Some(below[index]),
            visits: visits[index],
        };
        let shows_cuts = below[graph.start].to_f64() < MOST_CALLS_TO_COMPARE;
        let (calls, unfinished) = walk(graph, is_cached, shows_cuts);
        Self {
            scene: is_drawable(&graph.scene).then(|| graph.scene.clone()),
            subproblems: graph.nodes[..=graph.start]
                .iter()
                .enumerate()
                .map(subproblem)
                .collect(),
            notation: graph.notation,
            calls,
            unfinished,
            is_cached,
            total: visits.iter().copied().sum(),
            ending: None,
        }
    }
}

/// For each subproblem, how many calls of it a run makes. A cache lets each ask just once.
pub fn visits(graph: &Graph, is_cached: bool) -> Vec<Amount> {
    let one = Amount::from(1.0);
    let mut visits = vec![Amount::default(); graph.start + 1];
    visits[graph.start] = one;
    for index in (0..=graph.start).rev() {
        let runs = if is_cached { one } else { visits[index] };
        for ask in &graph.nodes[index].asks {
            visits[ask.node] = visits[ask.node] + runs;
        }
    }
    visits
}

fn calls_below(graph: &Graph) -> Vec<Amount> {
    let mut below: Vec<Amount> = Vec::new();
    for node in &graph.nodes[..=graph.start] {
        let asked = node
            .asks
            .iter()
            .map(|ask| below[ask.node] + Amount::from(1.0));
        below.push(asked.sum());
    }
    below
}

/// The first calls, and those of them that are unfinished.
fn walk(graph: &Graph, is_cached: bool, shows_cuts: bool) -> (Vec<Call>, Vec<usize>) {
    let mut calls: Vec<Call> = Vec::new();
    let mut is_known = vec![false; graph.nodes.len()];
    let mut waiting = vec![(None, graph.start, &[][..])];
    while let Some((parent, state, ink)) = waiting.pop_if(|_| calls.len() < MOST_CALLS) {
        let asks = &graph.nodes[state].asks;
        let caller = parent.map(|parent: usize| &calls[parent]);
        let fate = match caller.map(|caller| caller.fate) {
            Some(Fate::Hit | Fate::Cut) => Fate::Cut,
            _ if is_cached && is_known[state] && !asks.is_empty() => Fate::Hit,
            _ => Fate::Made,
        };
        is_known[state] = true;
        if fate == Fate::Made || shows_cuts {
            let index = Some(calls.len());
            waiting.extend(asks.iter().rev().map(|ask| (index, ask.node, &ask.ink[..])));
        }
        calls.push(Call {
            parent,
            depth: caller.map_or(0, |caller| caller.depth + 1),
            state,
            ink: ink.to_vec(),
            fate,
        });
    }
    let mut unfinished: Vec<usize> = waiting
        .iter()
        .rev()
        .filter_map(|&(parent, ..)| parent)
        .collect();
    unfinished.dedup();
    (calls, unfinished)
}
