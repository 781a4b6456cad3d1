//! Colour each node of a tree black or white. In how many ways are no two neighbours both black?
//!
//! The stages are [`naive`], [`memo`] and [`table`]. Each takes a [`Tree`].

mod cases;
pub mod memo;
pub mod naive;
mod picture;
mod problem;
mod show;
pub mod table;
mod watch;

use kit::{
    msg, tr, About, Amount, Estimate, Exercise, InputError, Kata, Reader, Registered, Stage,
};

use problem::MAX_NODES;
pub use problem::{Tree, MODULUS};

/// This kata, for the tools.
pub static KATA: Registered<TreeColourings> = Registered::NEW;

/// The type of [`KATA`].
pub struct TreeColourings;

impl Kata for TreeColourings {
    type Problem = Tree;
    type Output = u64;

    const ABOUT: About = About {
        name: "tree-colourings",
        question: "In how many ways can a tree be coloured, with no two black nodes side by side?",
        teaches: "a subtree as the state",
        starred: false,
        original: "AtCoder DP P",
        batch: None,
        exercises: Exercise::STAGES,
    };

    fn format() -> String {
        tr!(
            "The number of nodes `N` (1 to {MAX_NODES}). Then N − 1 lines `x y`, each an edge \
             between two nodes, which are numbered from 1. No edge may close a cycle. Prints the \
             number of colourings modulo {MODULUS}.",
            MAX_NODES,
            MODULUS
        )
    }

    fn read(input: &mut Reader) -> Result<Tree, InputError> {
        Tree::read(input)
    }

    fn stages() -> Vec<Stage> {
        vec![
            Stage::new("naive", msg!("×1.6 per step"), naive::solve, count_calls),
            Stage::new("memo", "n", memo::solve, |tree| {
                Estimate::memo(2 * tree.node_count(), 20.0, tree.node_count())
            }),
            Stage::new("table", "n", table::solve, |tree| {
                Estimate::table(2 * tree.node_count(), 15.0)
            }),
        ]
    }

    fn draw(tree: &Tree) -> String {
        show::tree_and_edges(tree)
    }

    fn show(tree: &Tree) -> Result<String, String> {
        show::counts(tree)
    }
}

/// The calls of `naive`. Each call of a node asks for its children as white, and each call of it as
/// white asks for them as black too.
fn count_calls(tree: &Tree) -> Estimate {
    let (order, parent) = table::top_down(tree);
    // The root's parent is `solve`, which asks for both colours, as a white node does.
    let mut calls = vec![(Amount::from(1.0), Amount::default()); order.len() + 1];
    for &node in &order {
        let (white, black) = calls[parent[node]];
        calls[node] = (white + black, white);
    }
    let total: Amount = calls.iter().map(|&(white, black)| white + black).sum();
    Estimate::exactly(total, "calls", 5.0).with_depth(order.len())
}
