//! The frontier player: the states at each stop of a sweep, and a few of them in the spotlight.

mod gallery;
mod sweep;

use kit::watch::{Graph, Shape};
use kit::Amount;
use terminal::tr;

use super::{tally, Step, Trace};
use crate::markup::prose;
use crate::words;
pub use gallery::fits_a_card;
use gallery::{Gallery, Picture, Spotlight, MOST_CARDS};
use sweep::Sweep;

/// The most stops of the sweep that are played. The last step skips the rest.
const MOST_LAYERS: usize = 40;
/// The most successors of a state that are drawn beside it.
const MOST_MOVES: usize = 2;

pub fn record(graph: &Graph) -> Trace {
    let sweep = Sweep::of(graph);
    let played = &sweep.layers[..sweep.layers.len().min(MOST_LAYERS)];
    let last = &sweep.layers[sweep.layers.len() - 1];
    let solution = sweep.solution();
    let ending = match solution {
        Some(end) => (sweep.past(end), tr!("one of them")),
        None => (
            picture(&sweep, last[0], sweep.past(last[0]), "").shapes,
            tr!("a past that is stuck"),
        ),
    };
    let mut gallery = Gallery::new(&sweep, ending);
    let (mut steps, mut still) = (Vec::new(), (0, 0));
    let full = sweep
        .layers
        .iter()
        .map(|layer| pasts(&sweep, layer))
        .fold(Amount::default(), Amount::max);
    let tallies = |layer: &[usize]| {
        let (pasts, states) = (pasts(&sweep, layer), layer.len());
        let so_far = tr!(
            "<b>{n}</b> past so far" | "<b>{n}</b> pasts so far",
            n = pasts
        );
        let kept = tr!(
            "<b>{n}</b> state to remember" | "<b>{n}</b> states to remember",
            n = states
        );
        tally(so_far, pasts, full) + &tally(kept, states, full)
    };
    for layer in played {
        let first_step = steps.len();
        let scenes = [
            Some(advance(&sweep, layer)),
            merge(&sweep, layer),
            refusal(&sweep, layer),
        ];
        for (kind, scene) in scenes.into_iter().enumerate() {
            let Some((sentence, spotlight)) = scene else {
                continue;
            };
            // The still is the merge in the fullest layer.
            if kind == 1 && layer.len() > still.1 {
                still = (steps.len(), layer.len());
            }
            gallery.spotlights.push(spotlight);
            steps.push(Step::new(&sentence, tallies(layer)));
        }
        gallery.layers.push((first_step..steps.len(), layer));
    }
    gallery.layers.push((steps.len()..steps.len() + 1, last));
    steps.push(match solution {
        Some(_) => Step::new(&totals(&sweep), tallies(last)),
        None => Step::new(&dead_end(&sweep, last), tallies(&[])),
    });
    let caption = |&state: &usize| {
        let node = &graph.nodes[state];
        let sentence = tr!(
            "`{name}` = {value}, and it stands for {n} past."
                | "`{name}` = {value}, and it stands for {n} pasts.",
            n = sweep.pasts[state],
            name = node.name,
            value = words::value(graph.notation, &node.value)
        );
        (state, prose(&sentence))
    };
    let key = tr!(
        "The cards are the states at this stop, each with the number of pasts that lead to it."
    );
    Trace {
        captions: played.iter().flatten().map(caption).collect(),
        summary: summary(&sweep),
        ..Trace::new(steps, still.0, key, |clock| gallery.html(clock))
    }
}

/// What the sweep has saved.
fn totals(sweep: &Sweep) -> String {
    tr!(
        "The sweep met one state, which takes one call."
            | "The sweep met {n} states, where following each past on its own takes {calls} calls.",
        n = sweep.pasts.len(),
        calls = sweep.pasts.iter().copied().sum::<Amount>()
    )
}

/// Why there is no solution, though some pasts got as far as the `last` layer.
fn dead_end(sweep: &Sweep, last: &[usize]) -> String {
    tr!(
        "No past gets to the end. The one that got furthest is stuck: {why}."
            | "No past gets to the end. Even the {n} that got furthest are stuck. For the \
                 one in the picture, {why}.",
        n = pasts(sweep, last),
        why = sweep.graph.nodes[last[0]].explanation.trim_end_matches('.')
    )
}

/// The sweep arrives at `layer`: a state of the stop before, and what it becomes.
fn advance(sweep: &Sweep, layer: &[usize]) -> (String, Spotlight) {
    let nodes = &sweep.graph.nodes;
    let arrivals = layer.iter().flat_map(|&state| &sweep.arrivals[state]);
    let before: Vec<usize> = arrivals.map(|&(from, _)| from).collect();
    let branching = sweep.example(&before, |from| nodes[from].asks.len() > 1);
    let Some(from) = branching.or_else(|| sweep.example(&before, |_| true)) else {
        let sentence = tr!("The sweep begins with one state, in which nothing has been chosen.");
        let start = picture(sweep, layer[0], Vec::new(), tr!("the first state"));
        return (
            sentence.to_owned(),
            Spotlight {
                causes: vec![start],
                effects: Vec::new(),
            },
        );
    };
    let asks = &nodes[from].asks;
    let effect = |(index, ask): (usize, _)| {
        let caption = match asks.len() {
            1 => tr!("its only move").to_owned(),
            moves => tr!("move {n} of {moves}", n = index + 1, moves),
        };
        picture(
            sweep,
            asks[index].node,
            sweep.past_through((from, ask)),
            &caption,
        )
    };
    let spotlight = Spotlight {
        causes: vec![picture(sweep, from, sweep.past(from), tr!("a state"))],
        effects: asks
            .iter()
            .enumerate()
            .take(MOST_MOVES)
            .map(effect)
            .collect(),
    };
    let sentence = match layer.len() {
        1 => tr!(
            "The sweep moves on: the state on the left has {n} move, and all the moves \
             together lead to 1 state."
                | "The sweep moves on: the state on the left has {n} moves, and all the \
                     moves together lead to 1 state.",
            n = asks.len()
        ),
        states => tr!(
            "The sweep moves on: the state on the left has {n} move, and all the moves \
             together lead to {states} states."
                | "The sweep moves on: the state on the left has {n} moves, and all the \
                     moves together lead to {states} states.",
            n = asks.len(),
            states = Amount::from(states)
        ),
    };
    (sentence, spotlight)
}

/// Two pasts that end in the same state of `layer`.
fn merge(sweep: &Sweep, layer: &[usize]) -> Option<(String, Spotlight)> {
    let state = sweep.example(layer, |state| sweep.arrivals[state].len() > 1)?;
    let cause = |(&arrival, caption)| picture(sweep, state, sweep.past_through(arrival), caption);
    let spotlight = Spotlight {
        causes: sweep.arrivals[state]
            .iter()
            .zip([tr!("one past"), tr!("another past")])
            .map(cause)
            .collect(),
        effects: vec![picture(sweep, state, Vec::new(), tr!("the same state"))],
    };
    let sentence = tr!(
        "Two different pasts merge into one state: whatever finishes one finishes the other, \
         so the rest is counted once for both."
    );
    Some((sentence.to_owned(), spotlight))
}

/// A move that the rules forbid to a state of `layer`.
fn refusal(sweep: &Sweep, layer: &[usize]) -> Option<(String, Spotlight)> {
    let nodes = &sweep.graph.nodes;
    let state = sweep.example(layer, |state| nodes[state].refused.is_some())?;
    let (reason, shapes) = nodes[state].refused.as_ref()?;
    let mut refused = picture(sweep, state, sweep.past(state), tr!("✗ refused"));
    refused.shapes.extend(shapes.iter().cloned());
    let spotlight = Spotlight {
        causes: vec![picture(sweep, state, sweep.past(state), tr!("a state"))],
        effects: vec![refused],
    };
    let mut reason = words::sentence(reason);
    if let Some(first) = reason.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    Some((reason, spotlight))
}

fn picture(sweep: &Sweep, state: usize, mut shapes: Vec<Shape>, caption: &str) -> Picture {
    shapes.extend(sweep.graph.nodes[state].overlay.iter().cloned());
    Picture {
        state,
        shapes,
        caption: caption.to_owned(),
    }
}

fn pasts(sweep: &Sweep, layer: &[usize]) -> Amount {
    layer.iter().map(|&state| sweep.pasts[state]).sum()
}

fn summary(sweep: &Sweep) -> Option<String> {
    let stops = sweep.layers.len();
    let is_crowded = sweep.layers.iter().any(|layer| layer.len() > MOST_CARDS);
    let (played, cards) = (MOST_LAYERS, MOST_CARDS);
    match (stops > played, is_crowded) {
        (false, false) => None,
        (false, true) => Some(tr!(
            "Summarised: at most {cards} states of a stop are drawn.",
            cards
        )),
        (true, false) => Some(tr!(
            "Summarised: only the first {played} of {stops} stops are played.",
            played,
            stops
        )),
        (true, true) => Some(tr!(
            "Summarised: only the first {played} of {stops} stops are played, and at most \
             {cards} states of a stop are drawn.",
            played,
            stops,
            cards
        )),
    }
}
