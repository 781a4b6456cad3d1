//! The table player: cells fill in order, with arrows from the cells that each one reads.

use std::collections::HashMap;

use kit::watch::{Graph, Node, Place};
use kit::{Amount, Answer};
use terminal::tr;

use super::{tally, Quiz, Step, Trace};
use crate::draw::{Board, Cue, Dress, Mark, Tint, WIDE};
use crate::markup::{prose, FOREVER};
use crate::words;

/// The most cells that get a step of their own. The last step fills the rest.
const MOST_STEPS: usize = 400;
/// A cell that reads more cells than this frames them all, but has no arrows.
const MOST_ARROWS: usize = 10;
/// The same for this many side by side in another row, whose arrows would all run along that row.
const LONG_RUN: usize = 5;

pub fn record(graph: &Graph) -> Trace {
    let order = order(graph);
    let played = &order[..order.len().min(MOST_STEPS)];
    let mut cues = entries(graph, &order, |index| index.min(played.len()) + 1);
    for (step, &node) in (1..).zip(played) {
        let cue = |mark| Cue {
            span: step..step + 1,
            mark,
        };
        cues.extend(working(graph, &graph.nodes[node]).into_iter().map(cue));
    }
    // The last cell that reads another shows both the arrows and a table that is all but full.
    let reads = |&node: &usize| {
        let node = &graph.nodes[node];
        node.place.is_some() && !sources(graph, node).is_empty()
    };
    let still = played
        .iter()
        .rposition(reads)
        .map_or(played.len(), |index| index + 1);
    let summary = tr!(
        "Summarised: the first {n} cells get a step each, and the last step fills the rest.",
        n = MOST_STEPS
    );
    let key = tr!("The cell that is being filled reads the cells with a thin frame.");
    let steps = steps(graph, &order, played.len());
    Trace {
        summary: (played.len() < order.len()).then_some(summary),
        ..on_board(graph, &cues, steps, still, key)
    }
}

/// A trace whose picture is the scene with `cues` on it, and whose cells explain themselves.
pub fn on_board(graph: &Graph, cues: &[Cue], steps: Vec<Step>, still: usize, key: &str) -> Trace {
    let board = Board::new(&graph.scene, cues, Dress::Whole, WIDE);
    let scale = (640.0 / board.width)
        .min(380.0 / board.height)
        .clamp(1.0, 1.25);
    let draw = |clock| board.responsive(cues, clock, scale, &board.describe());
    let caption = |node: usize| (node, prose(&equation(graph, &graph.nodes[node])));
    Trace {
        captions: order(graph).into_iter().map(caption).collect(),
        ..Trace::new(steps, still, key, draw)
    }
}

/// The cells in the order in which they are filled, and the whole problem if it is no cell.
pub fn order(graph: &Graph) -> Vec<usize> {
    let mut order = graph.table_order.clone();
    if !order.contains(&graph.start) {
        order.push(graph.start);
    }
    order.retain(|&node| node == graph.start || graph.nodes[node].place.is_some());
    order
}

/// Each value, from the step of its index in `order` until another is written in the same place.
pub fn entries(graph: &Graph, order: &[usize], step_of: impl Fn(usize) -> usize) -> Vec<Cue> {
    let mut overwritten_at: HashMap<Place, usize> = HashMap::new();
    let mut cues = Vec::new();
    for (index, &state) in order.iter().enumerate().rev() {
        let node = &graph.nodes[state];
        let Some(place) = node.place else { continue };
        let step = step_of(index);
        let text = words::short_value(graph.notation, &node.value);
        cues.push(Cue {
            span: step..overwritten_at.insert(place, step).unwrap_or(FOREVER),
            mark: Mark::Entry {
                place,
                text,
                tint: Tint::Filled,
                state,
            },
        });
    }
    cues.reverse();
    cues
}

/// What is drawn while `node` is being filled.
fn working(graph: &Graph, node: &Node) -> Vec<Mark> {
    let sources = sources(graph, node);
    let mut marks: Vec<Mark> = sources.iter().copied().map(Mark::Source).collect();
    let has_arrows = node.asks.len() <= MOST_ARROWS;
    let ink = node
        .asks
        .iter()
        .filter(|_| has_arrows)
        .flat_map(|ask| &ask.ink);
    marks.extend(ink.chain(&node.overlay).cloned().map(Mark::Shape));
    if let Some(to) = node.place {
        marks.extend([Mark::Current(to), Mark::Veil(to)]);
        let arrows = sources
            .iter()
            .filter(|_| has_arrows && !is_long_run(&sources, to));
        marks.extend(arrows.map(|&from| Mark::Read { from, to }));
    }
    marks
}

fn is_long_run(sources: &[Place], reader: Place) -> bool {
    let are_neighbours = |pair: &[Place]| {
        let ((row, col), (next_row, next_col)) = (pair[0].cell, pair[1].cell);
        row != reader.cell.0 && row == next_row && col.abs_diff(next_col) == 1
    };
    sources.len() >= LONG_RUN && sources.windows(2).all(are_neighbours)
}

pub fn sources(graph: &Graph, node: &Node) -> Vec<Place> {
    let places = node.asks.iter().map(|ask| graph.nodes[ask.node].place);
    places.flatten().collect()
}

fn steps(graph: &Graph, order: &[usize], played: usize) -> Vec<Step> {
    let nodes = || order.iter().map(|&node| &graph.nodes[node]);
    let cells = nodes().filter(|node| node.place.is_some()).count();
    let all_reads: usize = nodes().map(|node| sources(graph, node).len()).sum();
    let tallies = |filled: usize, reads: usize| {
        let words = tr!(
            "<b>{filled}</b> of {n} cell filled" | "<b>{filled}</b> of {n} cells filled",
            n = cells,
            filled = Amount::from(filled)
        );
        let read = tr!("<b>{n}</b> cell read" | "<b>{n}</b> cells read", n = reads);
        tally(words, filled, cells) + &tally(read, reads, all_reads)
    };
    let Node { name, place, .. } = &graph.nodes[graph.start];
    let (opening, ending) = match place {
        Some(_) => (
            tr!(
                "The table is empty. The value that we want is `{name}`.",
                name
            ),
            tr!("That is `{name}`, and no cell was filled twice.", name),
        ),
        None => (
            tr!("The table is empty. Once it is full, we can work out the answer from it.")
                .to_owned(),
            tr!("It comes from the finished table, in which no cell was filled twice.").to_owned(),
        ),
    };
    let has_impossible = nodes().any(|node| node.value == Answer::Impossible);
    let mut steps = vec![Step::new(&opening, tallies(0, 0))];
    let (mut filled, mut reads) = (0, 0);
    for node in nodes().take(played) {
        filled += usize::from(node.place.is_some());
        reads += sources(graph, node).len();
        steps.push(Step {
            quiz: quiz(graph, node, has_impossible),
            ..Step::new(&equation(graph, node), tallies(filled, reads))
        });
    }
    steps.push(Step::new(&ending, tallies(cells, all_reads)));
    steps
}

/// Every question of a table that `has_impossible` cells says how to type one, so none gives it away.
fn quiz(graph: &Graph, node: &Node, has_impossible: bool) -> Option<Quiz> {
    let name = &node.name;
    let question = match node.value {
        Answer::TooMany { .. } => return None,
        Answer::YesNo(_) => tr!("Is `{name}` true or false?", name),
        _ if has_impossible => tr!("What is `{name}`? Type `-` if it is impossible.", name),
        _ => tr!("What is `{name}`?", name),
    };
    Some(Quiz {
        ask: prose(&question),
        accepts: words::spellings(graph.notation, &node.value),
    })
}

fn equation(graph: &Graph, node: &Node) -> String {
    words::equation(graph.notation, &node.name, &node.value, &node.explanation)
}
