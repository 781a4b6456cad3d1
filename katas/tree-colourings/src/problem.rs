//! The tree, its parser and its printer.

use std::fmt;

use kit::{InputError, Reader};

/// Counts are given as their remainder after division by this prime.
pub const MODULUS: u64 = 1_000_000_007;

pub(crate) const MAX_NODES: usize = 1_000_000;

/// Nodes that are numbered from 1, with exactly one route between any two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    edges: Vec<(usize, usize)>,
    /// There is no node 0, so the first list is empty.
    neighbours: Vec<Vec<usize>>,
}

impl Tree {
    /// The number of nodes, which is also the number of the last one. It is at least 1.
    #[inline]
    pub fn node_count(&self) -> usize {
        self.edges.len() + 1
    }

    /// All the nodes that share an edge with `node`.
    ///
    /// # Panics
    ///
    /// If `node` is not from 1 to [`Tree::node_count`].
    #[inline]
    #[track_caller]
    pub fn neighbours(&self, node: usize) -> &[usize] {
        let last = self.node_count();
        assert!(
            (1..=last).contains(&node),
            "there is no node {node}: the nodes are numbered from 1 to {last}"
        );
        &self.neighbours[node]
    }

    /// The edges, as the input has them. Either end of an edge may come first.
    #[inline]
    pub fn edges(&self) -> &[(usize, usize)] {
        &self.edges
    }

    /// The `edges` must form a tree.
    pub(crate) fn new(edges: Vec<(usize, usize)>) -> Self {
        let mut neighbours = vec![Vec::new(); edges.len() + 2];
        for &(one, other) in &edges {
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
        Self { edges, neighbours }
    }

    /// N − 1 edges that close no cycle always connect all N nodes, so only cycles are looked for.
    pub(crate) fn read(input: &mut Reader) -> Result<Self, InputError> {
        let count = input.number(kit::msg!("the number of nodes"), 1..=MAX_NODES)?;
        let mut groups = Groups((0..=count).collect());
        let mut edges = Vec::new();
        for index in 0..count - 1 {
            let mut first = 0;
            let ends = input.row(index, count - 1, 2, |input, col| {
                let node = input.number(kit::msg!("a node"), 1..=count)?;
                if col == 0 {
                    first = node;
                } else if !groups.join(first, node) {
                    return Err(closes_a_cycle(input, first, node));
                }
                Ok(node)
            })?;
            edges.push((ends[0], ends[1]));
        }
        Ok(Self::new(edges))
    }
}

fn closes_a_cycle(input: &Reader, one: usize, other: usize) -> InputError {
    if one == other {
        let help = kit::tr!(
            "the edge `{one} {other}` joins a node to itself, which no tree does",
            one,
            other
        );
        return input
            .refuse(&kit::tr!("a node other than {one}", one))
            .help(help);
    }
    let expected = kit::tr!("a node that is not yet connected to node {one}", one);
    input.refuse(&expected).help(kit::tr!(
        "the edge `{one} {other}` closes a cycle. A tree has only one route between two nodes",
        one,
        other
    ))
}

/// Which nodes are connected so far. Each node points towards the leader of its group.
struct Groups(Vec<usize>);

impl Groups {
    /// Makes one group of two. False if both nodes were in one group already.
    fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.leader(one), self.leader(other));
        self.0[other] = one;
        one != other
    }

    fn leader(&mut self, mut node: usize) -> usize {
        while self.0[node] != node {
            // This halves the way for the next search.
            self.0[node] = self.0[self.0[node]];
            node = self.0[node];
        }
        node
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.node_count())?;
        for (one, other) in &self.edges {
            writeln!(f, "{one} {other}")?;
        }
        Ok(())
    }
}
