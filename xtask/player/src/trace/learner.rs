//! The calls that a learner's own recursion made, as `cargo xtask trace` wrote them down.

use std::collections::HashMap;

use anyhow::{ensure, Result};
use kit::{Amount, Answer, AnyProblem};
use serde::Deserialize;
use terminal::tr;

use super::calls::{Call, CallTree, Fate, Subproblem};
use super::heat_map::HeatMap;
use super::own_table::{self, answer, LoggedWrite};
use super::{is_small, search, Trace};
use crate::draw::is_drawable;
use crate::words::sentence;
use crate::Kata;

/// The most calls that are drawn. The heat map's last step counts all that were written down.
const MOST_CALLS: usize = 1_000;

/// One run of a learner's solution.
#[derive(Debug, Deserialize)]
pub struct Run {
    /// Such as `naive`.
    pub exercise: String,
    /// The text of the one problem.
    pub input: String,
    /// The calls, in the order in which they were made.
    pub calls: Vec<LoggedCall>,
    /// The entries of its tables, in the order in which they got their values. A run that has
    /// these is shown as a table.
    #[serde(default)]
    pub writes: Vec<LoggedWrite>,
    /// How the run ended.
    pub note: String,
}

/// One call of a [`Run`].
#[derive(Debug, Deserialize)]
pub struct LoggedCall {
    /// How many calls are above it.
    pub depth: usize,
    /// Such as `go(0, 2)`.
    pub label: String,
    /// The arguments that are numbers. One that wrapped below zero is still a number.
    #[serde(default)]
    pub numbers: Vec<f64>,
    /// What it returned, as `{:?}` prints that.
    #[serde(default)]
    pub value: Option<String>,
    /// The line that returned it.
    #[serde(default)]
    pub line: usize,
}

impl Run {
    /// The run as the naive player shows it.
    pub(crate) fn trace(&self, kata: Kata) -> Result<Trace> {
        let problem = AnyProblem::parse(kata, &self.input)?;
        let view = kata
            .views()
            .first()
            .copied()
            .filter(|_| is_small(kata, &problem));
        let mut scene = view.map(|view| view.scene(&problem)).filter(is_drawable);
        if let Some(trace) = own_table::record(scene.clone(), &self.writes, &sentence(&self.note)) {
            return Ok(trace);
        }
        let map = scene
            .as_mut()
            .and_then(|scene| HeatMap::add_to(scene, &self.calls));
        let result = |call: &LoggedCall| {
            Some((
                answer(call.value.as_ref()?)?,
                tr!("line {line} first returns it", line = call.line),
            ))
        };
        let results: Vec<_> = self.calls.iter().map(result).collect();
        let (subproblems, states) = self.subproblems(map, &results);
        let mut calls: Vec<Call> = Vec::new();
        let mut stack: Vec<usize> = Vec::new();
        for (index, call) in self.calls.iter().enumerate().take(MOST_CALLS) {
            ensure!(
                call.depth <= stack.len(),
                tr!(
                    "call {n} is at depth {depth}, but nothing called it",
                    n = index + 1,
                    depth = call.depth
                )
            );
            stack.truncate(call.depth);
            let parent = stack.last().copied();
            let ink = map
                .zip(parent)
                .and_then(|(map, parent)| map.arrow(&self.calls[parent], call));
            calls.push(Call {
                parent,
                depth: call.depth,
                state: states[index],
                ink: ink.into_iter().collect(),
                fate: Fate::Made,
            });
            stack.push(index);
        }
        let mut unfinished = Vec::new();
        for call in self.calls.iter().skip(MOST_CALLS) {
            if call.depth <= stack.len() {
                stack.truncate(call.depth);
                unfinished.extend(stack.last());
            }
        }
        unfinished.dedup();
        Ok(search::record(&CallTree {
            scene,
            subproblems,
            notation: kit::Notation::Exact,
            calls,
            unfinished,
            is_cached: false,
            total: Amount::from(self.calls.len()),
            ending: Some(sentence(&self.note)),
        }))
    }

    /// The different calls, and for each call the index of the one that it is.
    fn subproblems<'a>(
        &'a self,
        map: Option<HeatMap>,
        results: &'a [Option<(Answer, String)>],
    ) -> (Vec<Subproblem<'a>>, Vec<usize>) {
        let mut subproblems: Vec<Subproblem> = Vec::new();
        let mut known = HashMap::new();
        let mut states = Vec::new();
        for (call, result) in self.calls.iter().zip(results) {
            let state = *known
                .entry((&call.label, &call.value))
                .or_insert(subproblems.len());
            if state == subproblems.len() {
                subproblems.push(Subproblem {
                    name: &call.label,
                    result: result.as_ref().map(|(value, line)| (value, line.as_str())),
                    place: map.and_then(|map| map.place(call)),
                    overlay: map.and_then(|map| map.frame(call)).into_iter().collect(),
                    calls_below: None,
                    visits: Amount::default(),
                });
            }
            subproblems[state].visits = subproblems[state].visits + Amount::from(1.0);
            states.push(state);
        }
        (subproblems, states)
    }
}
