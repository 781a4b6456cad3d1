//! The trees that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates, Versions};
use kit::{every_choice, msg, tr, Answer, AnyProblem, Cases, Dice, Level, Trial, Workload};

use crate::table::top_down;
use crate::{Tree, TreeColourings};

const JUDGE_NODES: usize = 100_000;

impl Cases for TreeColourings {
    fn edge_cases() -> Vec<Tree> {
        vec![
            path(1),
            path(2),
            Tree::new(vec![(2, 1)]),
            // The middle node has the highest number.
            Tree::new(vec![(1, 3), (3, 2)]),
            // Node 1 is a leaf of a star.
            Tree::new(vec![(4, 1), (4, 2), (4, 3)]),
            path(6),
            star(6),
            balanced(7),
        ]
    }

    /// Every way to number a tree of up to five nodes.
    fn tiny() -> Vec<Tree> {
        let mut trees = Vec::new();
        for count in 1..=5 {
            for parents in every_choice(count - 1, &Vec::from_iter(1..=count)) {
                let up = |node: usize| if node == 1 { 1 } else { parents[node - 2] };
                if (1..=count).all(|node| (0..count).fold(node, |node, _| up(node)) == 1) {
                    trees.push(grown(count, up));
                }
            }
        }
        trees
    }

    fn random(dice: &mut Dice) -> Tree {
        let (count, reach) = (dice.roll(4..=12), dice.pick(&[2, 4, 12]));
        let tree = scattered(dice, count, reach);
        shuffled(dice, &tree)
    }

    /// A tree of up to three nodes has only one shape.
    fn is_trivial(tree: &Tree, _: &Answer) -> bool {
        tree.node_count() <= 3
    }

    fn smaller(tree: &Tree) -> Candidates<'_, Tree> {
        let fewer = shrink::shorter(tree.edges()).convert(|kept| contracted(tree, &kept));
        let mut plainer = vec![path(1), renumbered(tree)];
        plainer.retain(|plain| plain != tree);
        Box::new(fewer.then(Versions::new(plainer, Tree::clone)))
    }

    fn within_judge_limits(tree: &Tree, _: Level) -> bool {
        tree.node_count() <= JUDGE_NODES
    }

    fn trials(level: Level) -> Vec<Trial> {
        // A search may list the colourings one by one, so even its star is small.
        let counts: &[usize] = match level {
            Level::Search => &[18],
            Level::Cached => &[50, 100, 5_000],
            Level::Full => &[JUDGE_NODES],
        };
        let mut trials = Vec::new();
        for &count in counts {
            let dice = &mut Dice::seeded(count as u64);
            let random = scattered(dice, count, count);
            trials.extend([
                Trial::new(tr!("a path of {count} nodes", count), path(count)),
                Trial::new(
                    tr!(
                        "a star: {count} nodes, of which one is joined to all the others",
                        count
                    ),
                    star(count),
                ),
                Trial::new(
                    tr!("a random tree of {count} nodes", count),
                    shuffled(dice, &random),
                ),
            ]);
        }
        trials
    }

    fn workloads() -> Vec<Workload> {
        vec![
            Workload {
                name: "hostile",
                about: msg!("a path of n nodes, with the root at one end"),
                sizes: &[10, 15, 20, 25, 30, 35, 100, 1_000, 10_000, 100_000],
                judge_size: JUDGE_NODES,
                build: |count| AnyProblem::new(path(count)),
            },
            Workload {
                name: "friendly",
                about: msg!("a balanced tree of n nodes, with two children to a node"),
                sizes: &[10, 30, 100, 300, 1_000, 10_000, 100_000],
                judge_size: JUDGE_NODES,
                build: |count| AnyProblem::new(balanced(count)),
            },
        ]
    }
}

/// The tree in which each node from 2 on hangs from its `parent`.
fn grown(count: usize, mut parent: impl FnMut(usize) -> usize) -> Tree {
    Tree::new((2..=count).map(|node| (parent(node), node)).collect())
}

fn path(count: usize) -> Tree {
    grown(count, |node| node - 1)
}

fn star(count: usize) -> Tree {
    grown(count, |_| 1)
}

fn balanced(count: usize) -> Tree {
    grown(count, |node| node / 2)
}

/// Each node hangs from one of the `reach` nodes before it, so a short reach makes a deep tree.
fn scattered(dice: &mut Dice, count: usize, reach: usize) -> Tree {
    grown(count, |node| node - dice.roll(1..=reach.min(node - 1)))
}

/// The same shape, with no pattern in its numbers or in the order of its edges.
fn shuffled(dice: &mut Dice, tree: &Tree) -> Tree {
    let mut number = Vec::from_iter(0..=tree.node_count());
    for node in 1..=tree.node_count() {
        number.swap(node, dice.roll(1..=node));
    }
    let mut edges = Vec::new();
    for (index, &(one, other)) in tree.edges().iter().enumerate() {
        let (one, other) = (number[one], number[other]);
        edges.push(dice.pick(&[(one, other), (other, one)]));
        edges.swap(index, dice.roll(0..=index));
    }
    Tree::new(edges)
}

/// The same shape, numbered from the root down.
fn renumbered(tree: &Tree) -> Tree {
    let (order, parent) = top_down(tree);
    let mut number = vec![0; order.len() + 1];
    for (index, &node) in order.iter().enumerate() {
        number[node] = index + 1;
    }
    grown(order.len(), |node| number[parent[order[node - 1]]])
}

/// The tree with only the `kept` edges. A node that loses its edge upwards merges with its parent.
fn contracted(tree: &Tree, kept: &[(usize, usize)]) -> Tree {
    let (order, parent) = top_down(tree);
    let lower_end = |&(one, other): &(usize, usize)| if parent[one] == other { one } else { other };
    let mut nodes = Vec::from_iter(kept.iter().map(lower_end).chain([1]));
    nodes.sort_unstable();
    let mut number = vec![0; order.len() + 1];
    for node in order {
        let rank = nodes.binary_search(&node);
        number[node] = rank.map_or(number[parent[node]], |rank| rank + 1);
    }
    Tree::new(
        kept.iter()
            .map(|&(one, other)| (number[one], number[other]))
            .collect(),
    )
}
