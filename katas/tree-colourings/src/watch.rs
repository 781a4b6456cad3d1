//! The recurrence in a form that can be drawn and counted.

use kit::tr;
use kit::watch::{Drawing, Ink, Panel, Place, Recurrence, Role, Scene, Shape, Tile, View, Watch};

use crate::picture::Picture;
use crate::table::{fill_table, top_down};
use crate::{Tree, TreeColourings, MODULUS};

const NODES: usize = 0;
const TABLE: usize = 1;
/// No figure has room for a longer side than this, and a tree's grid can have nodes² tiles.
const MAX_DRAWN: usize = 130;

impl Watch for TreeColourings {
    fn views() -> Vec<View> {
        vec![View::of::<Ways>("subtrees")]
    }

    fn drawings() -> Vec<Drawing> {
        vec![
            Drawing::new("every-colouring", every_colouring),
            Drawing::new("falls-apart", falls_apart),
        ]
    }
}

struct Ways;

/// The arguments of `ways`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Call {
    node: usize,
    parent: usize,
    is_black: bool,
}

impl Recurrence for Ways {
    type Problem = Tree;
    /// `None` is `solve` itself.
    type State = Option<Call>;
    type Value = u64;

    fn start(_: &Tree) -> Option<Call> {
        None
    }

    fn step(tree: &Tree, state: &Option<Call>, ask: &mut dyn FnMut(Option<Call>) -> u64) -> u64 {
        let mut ways = |node, parent, is_black| {
            ask(Some(Call {
                node,
                parent,
                is_black,
            }))
        };
        let Some(Call {
            node,
            parent,
            is_black,
        }) = *state
        else {
            return (ways(1, 0, false) + ways(1, 0, true)) % MODULUS;
        };
        let children = tree
            .neighbours(node)
            .iter()
            .filter(|&&child| child != parent);
        children.fold(1, |product, &child| {
            let white = ways(child, node, false);
            let black = if is_black { 0 } else { ways(child, node, true) };
            product * (white + black) % MODULUS
        })
    }

    fn name(_: &Tree, state: &Option<Call>) -> String {
        match state {
            None => "solve(tree)".to_owned(),
            Some(call) if call.is_black => format!("ways({}, black)", call.node),
            Some(call) => format!("ways({}, white)", call.node),
        }
    }

    fn explain(_: &Tree, state: &Option<Call>, asked: &[(Option<Call>, u64)]) -> String {
        let counts = Vec::from_iter(asked.iter().map(|(_, count)| count.to_string()));
        let words = match state {
            None => tr!(
                "{white} with a white root + {black} with a black one",
                white = counts[0],
                black = counts[1]
            ),
            Some(_) if asked.is_empty() => {
                tr!("this is a leaf, so nothing is left to colour").to_owned()
            }
            Some(call) if call.is_black => tr!(
                "each child must be white, which gives {product}",
                product = counts.join(" × ")
            ),
            Some(_) => {
                let sums = Vec::from_iter(
                    counts
                        .chunks(2)
                        .map(|both| format!("({})", both.join(" + "))),
                );
                tr!(
                    "each child may be white or black, which gives {product}",
                    product = sums.join(" × ")
                )
            }
        };
        // A black node has one count for each child, and a white one has two to add up.
        let colours = if state.as_ref().is_some_and(|call| call.is_black) {
            1
        } else {
            2
        };
        let factor = |child: &[(_, u64)]| child.iter().map(|(_, count)| count).sum();
        let product = asked
            .chunks(colours)
            .map(factor)
            .fold(1, u64::saturating_mul);
        if product < MODULUS {
            words
        } else {
            tr!("{sum}, modulo 10⁹+7", sum = words)
        }
    }

    fn modulus() -> Option<u64> {
        Some(MODULUS)
    }

    fn scene(tree: &Tree) -> Scene {
        let (Some(nodes), Some(table)) = (picture(tree, NODES), picture(tree, TABLE)) else {
            return Scene::new(vec![Panel::table(tr!("Nodes"), 1, tree.node_count())]);
        };
        let mut scene = coloured(&nodes, tr!("The tree"), &[]);
        scene
            .panels
            .push(table.panel(tr!("ways: white | black"), &|_| Tile::new("", Role::Plain)));
        scene.shapes.extend(table.branches().chain(table.numbers()));
        scene
    }

    fn place(tree: &Tree, state: &Option<Call>) -> Option<Place> {
        let call = (*state)?;
        let (row, col) = picture(tree, TABLE)?.cell(call.node);
        let cell = (row, col + usize::from(call.is_black));
        Some(Place { panel: TABLE, cell })
    }

    fn table_order(tree: &Tree) -> Vec<Option<Call>> {
        let (order, parents) = top_down(tree);
        let both = |&node: &usize| {
            let parent = parents[node];
            [false, true].map(|is_black| {
                Some(Call {
                    node,
                    parent,
                    is_black,
                })
            })
        };
        order.iter().rev().flat_map(both).collect()
    }

    fn overlay(tree: &Tree, state: &Option<Call>) -> Vec<Shape> {
        let top = state.map_or(1, |call| call.node);
        Vec::from_iter(picture(tree, NODES).map(|nodes| nodes.subtree(top, Ink::Focus)))
    }

    fn ink(tree: &Tree, from: &Option<Call>, to: &Option<Call>) -> Vec<Shape> {
        match (picture(tree, NODES), from, to) {
            (Some(nodes), Some(_), Some(child)) => vec![nodes.branch(child.node, Ink::Path)],
            _ => Vec::new(),
        }
    }
}

/// In the table, a node has a tile for each colour.
fn picture(tree: &Tree, panel: usize) -> Option<Picture> {
    let width = if panel == TABLE { 2 } else { 1 };
    (tree.node_count() <= MAX_DRAWN).then(|| Picture::new(tree, panel, width))
}

/// The tree alone, with stripes on the `black` nodes.
fn coloured(nodes: &Picture, title: &str, black: &[usize]) -> Scene {
    let role = |node| {
        if black.contains(&node) {
            Role::Wall
        } else {
            Role::Plain
        }
    };
    Scene {
        panels: vec![nodes.panel(title, &|node| Tile::new(node, role(node)))],
        shapes: nodes.branches().collect(),
    }
}

/// The five colourings of three nodes, and one that is not allowed.
fn every_colouring() -> Vec<(Scene, String)> {
    let nodes = Picture::new(&Tree::new(vec![(1, 2), (1, 3)]), NODES, 1);
    let allowed: [&[usize]; 5] = [&[], &[2], &[3], &[2, 3], &[1]];
    let mut pictures = Vec::from_iter(
        allowed.map(|black| (coloured(&nodes, "", black), tr!("allowed").to_owned())),
    );
    let mut forbidden = coloured(&nodes, "", &[1, 2]);
    forbidden.shapes.push(nodes.branch(2, Ink::Forbidden));
    pictures.push((forbidden, tr!("not allowed").to_owned()));
    pictures
}

/// The chapter's first tree with a white root and a black one, and what each leaves to do.
fn falls_apart() -> Vec<(Scene, String)> {
    let tree = Tree::new(vec![(1, 4), (6, 1), (2, 4), (4, 5), (3, 6)]);
    let (nodes, (white, black)) = (Picture::new(&tree, NODES, 1), fill_table(&tree));
    let framed = |black: &[usize]| {
        let mut scene = coloured(&nodes, "", black);
        scene
            .shapes
            .extend([4, 6].map(|child| nodes.subtree(child, Ink::Focus)));
        scene
    };
    let [left, right] = [4, 6].map(|child| white[child] + black[child]);
    vec![
        (
            framed(&[]),
            tr!(
                "A white root: {left} × {right} = {ways} ways.",
                left,
                right,
                ways = white[1]
            ),
        ),
        (
            framed(&[1]),
            tr!(
                "A black root: {left} × {right} = {ways} ways.",
                left = white[4],
                right = white[6],
                ways = black[1]
            ),
        ),
    ]
}
