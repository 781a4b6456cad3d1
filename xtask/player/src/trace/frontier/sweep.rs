//! A graph's states in layers, one for each stop of the sweep, and the pasts that lead to them.

use std::collections::HashMap;

use kit::watch::{Ask, Graph, Shape};
use kit::Amount;

use crate::trace::calls::visits;

/// A move into a state: where it comes from, and the call that makes it.
pub type Arrival<'a> = (usize, &'a Ask);

pub struct Sweep<'a> {
    pub graph: &'a Graph,
    /// The states at each stop. They have the same place or, if they have none, the same depth.
    pub layers: Vec<Vec<usize>>,
    /// For each state, the moves that lead to it.
    pub arrivals: Vec<Vec<Arrival<'a>>>,
    /// For each state, how many different sequences of moves lead to it.
    pub pasts: Vec<Amount>,
}

impl<'a> Sweep<'a> {
    pub fn of(graph: &'a Graph) -> Self {
        let mut arrivals = vec![Vec::new(); graph.start + 1];
        let mut depths = vec![0; graph.start + 1];
        for from in (0..=graph.start).rev() {
            for ask in &graph.nodes[from].asks {
                arrivals[ask.node].push((from, ask));
                depths[ask.node] = depths[ask.node].max(depths[from] + 1);
            }
        }
        let mut stops = HashMap::new();
        for (state, &depth) in depths.iter().enumerate() {
            let stop = graph.nodes[state].place.ok_or(depth);
            stops.entry(stop).or_insert_with(Vec::new).push(state);
        }
        let mut layers: Vec<Vec<usize>> = stops.into_values().collect();
        layers.sort_by_key(|layer| (layer.iter().map(|&state| depths[state]).max(), layer[0]));
        Self {
            graph,
            layers,
            arrivals,
            pasts: visits(graph, false),
        }
    }

    /// The ink of one of the pasts of `state`.
    pub fn past(&self, state: usize) -> Vec<Shape> {
        let arrival = self.arrivals[state].first();
        arrival.map_or_else(Vec::new, |&arrival| self.past_through(arrival))
    }

    /// The ink of a past that ends with this move.
    pub fn past_through(&self, last: Arrival<'a>) -> Vec<Shape> {
        let moves = std::iter::successors(Some(last), |&(from, _)| {
            self.arrivals[from].first().copied()
        });
        moves.flat_map(|(_, ask)| ask.ink.iter().cloned()).collect()
    }

    /// The end of one whole solution: a state with no moves left that counts for something.
    pub fn solution(&self) -> Option<usize> {
        let is_end =
            |&state: &usize| self.graph.nodes[state].asks.is_empty() && self.is_alive(state);
        (0..=self.graph.start).find(is_end)
    }

    /// Of the states of `layer` that `suits`, the one that makes the best example.
    pub fn example(&self, layer: &[usize], suits: impl Fn(usize) -> bool) -> Option<usize> {
        let interest =
            |&state: &usize| (self.is_alive(state), self.graph.nodes[state].overlay.len());
        layer
            .iter()
            .copied()
            .filter(|&state| suits(state))
            .max_by_key(interest)
    }

    fn is_alive(&self, state: usize) -> bool {
        self.graph.nodes[state].value.to_u64() != Some(0)
    }
}
