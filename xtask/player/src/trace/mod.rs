//! What the player plays: a picture that knows its own timing, and a sentence for each step.
//!
//! Each mode is a different walk over the same [`kit::watch::Graph`].

mod answer;
mod calls;
mod frontier;
mod heat_map;
mod learner;
mod own_table;
mod recover;
mod search;
mod summary;
mod table;
mod timeline;

use std::collections::BTreeMap;
use std::str::FromStr;

use crate::Kata;
use anyhow::{ensure, Context, Result};
use kit::watch::{Graph, View};
use kit::{find_by_name, Amount, AnyProblem, UnknownName};
use serde::Serialize;
use terminal::tr;

pub use learner::{LoggedCall, Run};
pub use own_table::LoggedWrite;

use super::markup::{prose, Clock};
use calls::CallTree;

/// The most subproblems that are recorded: enough for a judge's board of 100 by 100.
const MOST_STATES: usize = 40_000;
/// A problem is recorded only if the kata's table for it takes no more steps than this.
const MOST_TABLE_STEPS: f64 = 200_000.0;
/// The same for time, since a step of one kata's table may read hundreds of cells.
const MOST_TABLE_SECONDS: f64 = 0.002;

/// Which walk over the subproblems a player shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Naive,
    Memo,
    Table,
    Frontier,
    Recover,
}

impl FromStr for Mode {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let modes = [
            ("naive", Mode::Naive),
            ("memo", Mode::Memo),
            ("table", Mode::Table),
            ("frontier", Mode::Frontier),
            ("recover", Mode::Recover),
        ];
        find_by_name("mode", name, modes, |mode| mode.0).map(|mode| mode.1)
    }
}

/// One problem, played in one mode. `book/player/types.d.ts` describes it to the browser.
#[derive(Debug, Serialize)]
pub struct Trace {
    /// The pictures for all steps, as HTML.
    pub stage: String,
    pub steps: Vec<Step>,
    /// For each subproblem that the reader can point at, what to say about it, as HTML.
    pub captions: BTreeMap<usize, String>,
    /// How to read the picture, as HTML.
    pub key: String,
    /// What is left out because the problem is large.
    pub summary: Option<String>,
    /// The step that tells most, and its picture alone.
    #[serde(skip)]
    pub still: (usize, String),
}

/// One step of a [`Trace`].
#[derive(Debug, Default, Serialize)]
pub struct Step {
    /// What happens, as HTML.
    pub say: String,
    /// The running counts, as HTML.
    pub tallies: String,
    /// The index in the tree of the call that is at work.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quiz: Option<Quiz>,
}

/// What predict mode asks before it shows a step.
#[derive(Debug, Serialize)]
pub struct Quiz {
    /// The question, as HTML.
    pub ask: String,
    /// The right answers, in lower case.
    pub accepts: Vec<String>,
}

impl Trace {
    /// Plays `problem`, as much of it as a page can hold. The work is bounded for any problem.
    pub fn record(kata: Kata, view: View, mode: Mode, problem: &AnyProblem) -> Result<Self> {
        let graph = fits(kata, view, problem).then(|| view.graph(problem, MOST_STATES));
        let mut graph = graph.flatten();
        if let Some(graph) = &mut graph {
            graph.notation = kata.notation();
            let has_panel = !graph.scene.panels.is_empty();
            ensure!(has_panel, "the view `{}` has no panel", view.name);
        }
        let drawn = match &graph {
            Some(graph) => Self::draw(graph, view, mode, problem)?,
            None => None,
        };
        let mut trace = drawn.unwrap_or_else(|| summary::record(kata, mode, problem));
        let found = graph.as_ref().map(|graph| &graph.nodes[graph.start].value);
        let answer = answer::sentence(kata, view, problem, found)?;
        if let Some(last) = trace.steps.last_mut() {
            last.say = format!("{answer} {}", last.say);
        }
        Ok(trace)
    }

    /// The trace but for its answer, if `mode` has a picture of this graph.
    fn draw(graph: &Graph, view: View, mode: Mode, problem: &AnyProblem) -> Result<Option<Self>> {
        let is_drawable = super::draw::is_drawable(&graph.scene);
        let has_table = is_drawable && graph.nodes.iter().any(|node| node.place.is_some());
        let has_cards = is_drawable && frontier::fits_a_card(&graph.scene);
        Ok(match mode {
            Mode::Naive => Some(search::record(&CallTree::naive(graph))),
            Mode::Memo => Some(search::record(&CallTree::cached(graph))),
            Mode::Table => has_table.then(|| table::record(graph)),
            Mode::Frontier => has_cards.then(|| frontier::record(graph)),
            Mode::Recover => {
                let lack = || tr!("the view `{name}` has no walk back", name = view.name);
                let walk = (view.retrace)(problem).with_context(lack)?;
                has_table.then(|| recover::record(graph, &walk))
            }
        })
    }

    /// A trace whose picture `draw` gives, with a still of the step `still`.
    fn new(steps: Vec<Step>, still: usize, key: &str, draw: impl Fn(Clock) -> String) -> Self {
        Self {
            stage: draw(Clock::Live),
            steps,
            captions: Default::default(),
            key: prose(key),
            summary: None,
            still: (still, draw(Clock::At(still))),
        }
    }
}

impl Step {
    fn new(sentence: &str, tallies: String) -> Self {
        Self {
            say: prose(sentence),
            tallies,
            ..Self::default()
        }
    }
}

/// Whether `view` of the problem can be recorded. Its table may be far larger than the kata's own.
pub fn fits(kata: Kata, view: View, problem: &AnyProblem) -> bool {
    // Counting first is far cheaper than drawing each state on the way to giving up.
    is_small(kata, problem) && view.census(problem, MOST_STATES).is_some()
}

/// Whether the problem's scene and its subproblems can be listed in a moment.
pub fn is_small(kata: Kata, problem: &AnyProblem) -> bool {
    let stages = kata.stages();
    let table = stages.iter().find(|stage| stage.name == "table");
    table
        .map(|table| table.estimate(problem))
        .is_some_and(|cost| {
            cost.steps.to_f64() <= MOST_TABLE_STEPS && cost.seconds.to_f64() <= MOST_TABLE_SECONDS
        })
}

/// A running count, with a bar that is full at `full`. `words` is HTML, with the count in `<b>`.
fn tally(words: String, count: impl Into<Amount>, full: impl Into<Amount>) -> String {
    let (count, full) = (count.into(), full.into().max(Amount::from(1.0)));
    // Division rounds alike everywhere. A logarithm does not, and would tip 31.25 either way.
    let share = if full.to_f64().is_finite() {
        count.to_f64() / full.to_f64()
    } else {
        10f64.powf(count.log10() - full.log10())
    };
    let percent = 100.0 * share.min(1.0);
    format!(r#"<div class="tally" style="--share:{percent:.1}%">{words}</div>"#)
}
