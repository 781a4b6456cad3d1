//! The recover player: a walk back through the finished table, one choice at each step.

use std::collections::{HashMap, HashSet};

use kit::watch::{Graph, Ink, Node, Place, Shape, Walk};
use kit::Cell;
use terminal::tr;

use super::{table, tally, Step, Trace};
use crate::draw::{Cue, Mark};
use crate::markup::FOREVER;
use crate::words;

pub fn record(graph: &Graph, walk: &Walk) -> Trace {
    let order = table::order(graph);
    let placed = |&state: &usize| Some((graph.nodes[state].place?, &graph.nodes[state]));
    let nodes: HashMap<Place, &Node> = order.iter().filter_map(placed).collect();
    let place = |cell: Cell| Place {
        panel: walk.panel,
        cell,
    };
    let tallies = |visited: usize| {
        let words = tr!(
            "<b>{visited}</b> of {n} cell visited" | "<b>{visited}</b> of {n} cells visited",
            n = nodes.len(),
            visited = kit::Amount::from(visited)
        );
        tally(words, visited, nodes.len())
    };

    let start = &graph.nodes[graph.start];
    let mut cues = table::entries(graph, &order, |_| 0);
    let mut visited: HashSet<Place> = start.place.into_iter().collect();
    let mut mark = |mark, span| cues.push(Cue { span, mark });
    let trail = |Place { panel, cell }| Mark::Shape(Shape::frame(panel, Ink::Path, cell));
    if let Some(start) = start.place {
        mark(trail(start), 0..FOREVER);
        mark(Mark::Current(start), 0..1);
    }
    let opening = tr!(
        "The table is full. The walk back begins at `{name}`.",
        name = start.name
    );
    let mut steps = vec![Step::new(&opening, tallies(visited.len()))];
    for (step, choice) in (1..).zip(&walk.choices) {
        let from = place(choice.at);
        let node = nodes[&from];
        for to in choice.onward.iter().copied().map(place) {
            visited.insert(to);
            mark(trail(to), step..FOREVER);
            mark(Mark::Read { from, to }, step..FOREVER);
            let asks = node.asks.iter();
            let chosen = asks.filter(|ask| graph.nodes[ask.node].place == Some(to));
            for shape in chosen.flat_map(|ask| &ask.ink) {
                mark(Mark::Shape(shape.clone()), step..FOREVER);
            }
        }
        let sources = table::sources(graph, node).into_iter().map(Mark::Source);
        let overlay = node.overlay.iter().cloned().map(Mark::Shape);
        for passing in sources.chain(overlay).chain([Mark::Current(from)]) {
            mark(passing, step..step + 1);
        }
        let sentence = words::equation(graph.notation, &node.name, &node.value, &choice.why);
        steps.push(Step::new(&sentence, tallies(visited.len())));
    }
    steps.push(Step::new(
        &words::separated(&walk.outcome),
        tallies(visited.len()),
    ));
    let key = tr!("The walk goes from each cell to the one that its value was made from.");
    table::on_board(graph, &cues, steps, walk.choices.len() + 1, key)
}
