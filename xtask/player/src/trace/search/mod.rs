//! The naive and memo players: a call tree beside the board.

mod cues;
mod story;

use kit::watch::Scene;
use kit::Amount;
use terminal::tr;

use super::calls::{Call, CallTree, Fate};
use super::timeline::Timeline;
use super::Trace;
use crate::draw::tree::{self, Look, Node};
use crate::draw::{Board, Cue, Dress, NARROW, WIDE};
use crate::markup::{prose, Clock, Span};
use crate::words;

/// The room beside the tree, and how far a board may shrink to get into it.
const SIDE: (f32, f32) = (300.0, 480.0);
const SMALLEST_BESIDE: f32 = 0.7;
const SMALLEST_FONT: f32 = 9.0;

pub fn record(tree: &CallTree) -> Trace {
    let timeline = Timeline::of(tree);
    let colours = colours(tree);
    let cues = cues::of(tree, &timeline, &colours);
    let scene = tree.scene.as_ref().map(|scene| retitled(scene, tree));
    let nodes = nodes(tree, &timeline, &colours);
    let draw = |clock| {
        let label = tr!(
            "A tree of {n} call" | "A tree of {n} calls",
            n = tree.made()
        );
        let (class, board) = match &scene {
            Some(scene) => board(scene, &cues, clock),
            None => ("above", String::new()),
        };
        let tree = tree::svg(&nodes, clock, &label);
        format!(
            r#"<div class="search {class}">{board}<div class="scroller canopy" tabindex="0">{tree}</div></div>"#
        )
    };
    let caption = |call: &Call| {
        let subproblem = &tree.subproblems[call.state];
        let (name, n) = (subproblem.name, subproblem.visits);
        let sentence = if tree.is_cached {
            tr!(
                "With the cache, `{name}` is called {n} time in all."
                    | "With the cache, `{name}` is called {n} times in all.",
                n,
                name
            )
        } else {
            tr!(
                "`{name}` is called {n} time in all." | "`{name}` is called {n} times in all.",
                n,
                name
            )
        };
        (call.state, prose(&sentence))
    };
    let mut key = vec![if tree.is_cached {
        tr!("The mark // is a cache hit: the calls behind it are never made.")
    } else {
        tr!("Equal calls share a colour: point at one to find its twins.")
    }];
    if nodes.iter().any(|node| node.is_stray) {
        key.push(tr!("A small ring is a call that falls outside the grid."));
    }
    Trace {
        captions: tree.calls.iter().map(caption).collect(),
        summary: summary(tree),
        ..Trace::new(
            story::steps(tree, &timeline),
            timeline.last_step(),
            &key.join(" "),
            draw,
        )
    }
}

/// For each subproblem that is drawn more than once, the rank of its colour.
fn colours(tree: &CallTree) -> Vec<Option<usize>> {
    let mut drawn = vec![0; tree.subproblems.len()];
    for call in &tree.calls {
        drawn[call.state] += 1;
    }
    let mut colours = vec![None; tree.subproblems.len()];
    let mut ranks = 0..;
    for call in tree.calls.iter().filter(|call| !is_stray(tree, call)) {
        if drawn[call.state] > 1 && colours[call.state].is_none() {
            colours[call.state] = ranks.next();
        }
    }
    colours
}

/// Whether the call is off a table that other calls are on, and goes no further.
fn is_stray(tree: &CallTree, call: &Call) -> bool {
    let subproblem = &tree.subproblems[call.state];
    subproblem.place.is_none()
        && subproblem.calls_below == Some(Amount::default())
        && tree
            .calls
            .iter()
            .any(|call| tree.subproblems[call.state].place.is_some())
}

fn nodes(tree: &CallTree, timeline: &Timeline, colours: &[Option<usize>]) -> Vec<Node> {
    let shows_cuts = tree.made() < tree.calls.len();
    let node = |(call, span): (&Call, &Span)| {
        let subproblem = &tree.subproblems[call.state];
        let saved = subproblem.calls_below.filter(|_| !shows_cuts);
        let saved = saved.map(|saved| format!("−{}", words::short_count(saved)));
        let value = subproblem
            .result
            .map(|(value, _)| words::short_value(tree.notation, value));
        Node {
            parent: call.parent,
            depth: call.depth,
            label: words::arguments(subproblem.name),
            value: value.unwrap_or_default(),
            span: span.clone(),
            state: Some(call.state),
            colour: colours[call.state],
            is_stray: is_stray(tree, call),
            look: match call.fate {
                Fate::Hit => Look::Hit(saved.unwrap_or_default()),
                Fate::Cut => Look::Cut,
                Fate::Made => Look::Made,
            },
        }
    };
    let ellipsis = |&parent: &usize| Node {
        parent: Some(parent),
        depth: tree.calls[parent].depth + 1,
        label: tr!("more…").to_owned(),
        value: String::new(),
        span: timeline.last_step()..timeline.last_step(),
        state: None,
        colour: None,
        look: Look::Cut,
        is_stray: false,
    };
    let calls = tree.calls.iter().zip(&timeline.spans).map(node);
    calls.chain(tree.unfinished.iter().map(ellipsis)).collect()
}

/// The scene, with titles that say what this mode writes in its tables.
fn retitled(scene: &Scene, tree: &CallTree) -> Scene {
    let mut scene = scene.clone();
    for (index, panel) in scene.panels.iter_mut().enumerate() {
        let mut places = tree
            .subproblems
            .iter()
            .filter_map(|subproblem| subproblem.place);
        if places.any(|place| place.panel == index) {
            panel.title = if tree.is_cached {
                tr!("{title} · cached", title = panel.title)
            } else {
                tr!("{title} · calls", title = panel.title)
            };
        }
    }
    scene
}

/// The board, beside the tree if it fits there and above it otherwise.
fn board(scene: &Scene, cues: &[Cue], clock: Clock) -> (&'static str, String) {
    for room in [0.0, NARROW] {
        let board = Board::new(scene, cues, Dress::Whole, room);
        let scale = (SIDE.0 / board.width)
            .min(SIDE.1 / board.height)
            .min((170.0 / board.width).clamp(1.0, 1.3));
        if scale >= SMALLEST_BESIDE && scale * board.font() >= SMALLEST_FONT {
            return (
                "beside",
                board.responsive(cues, clock, scale, &board.describe()),
            );
        }
    }
    let board = Board::new(scene, cues, Dress::Whole, WIDE);
    (
        "above",
        board.responsive(
            cues,
            clock,
            (200.0 / board.height).clamp(0.85, 1.2),
            &board.describe(),
        ),
    )
}

fn summary(tree: &CallTree) -> Option<String> {
    let (drawn, total) = (Amount::from(tree.made()), tree.total);
    match (tree.is_truncated(), &tree.scene) {
        (false, Some(_)) => None,
        (false, None) => Some(tr!("Summarised: the problem is too large to draw.").to_owned()),
        (true, Some(_)) => Some(tr!(
            "Summarised: only the first {drawn} of {total} calls are drawn.",
            drawn,
            total
        )),
        (true, None) => Some(tr!(
            "Summarised: only the first {drawn} of {total} calls are drawn, and the problem is \
             too large to draw.",
            drawn,
            total
        )),
    }
}
