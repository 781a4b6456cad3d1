//! The sentence and the running counts for each step of a search.

use kit::Amount;
use terminal::tr;

use crate::trace::calls::{CallTree, Fate};
use crate::trace::timeline::{Event, Timeline};
use crate::trace::{tally, Step};
use crate::words::{equation, ordinal};

pub fn steps(tree: &CallTree, timeline: &Timeline) -> Vec<Step> {
    let mut story = Story {
        tree,
        visits: vec![0; tree.subproblems.len()],
        calls: Amount::default(),
        uncached_calls: Amount::default(),
        different: 0,
    };
    let opening = match tree
        .calls
        .first()
        .map(|call| tree.subproblems[call.state].name)
    {
        Some(name) if tree.is_cached => {
            tr!("The cache is empty. The first call will be `{name}`.", name)
        }
        Some(name) => tr!(
            "Nothing has run yet. The first call will be `{name}`.",
            name
        ),
        None => tr!("Nothing has run yet.").to_owned(),
    };
    let mut steps = vec![Step::new(&opening, story.tallies())];
    for &(call, event) in &timeline.events {
        let sentence = match event {
            Event::Begins => story.begin(call),
            Event::Returns => story.result(call).unwrap_or_default(),
        };
        steps.push(Step {
            call: Some(call),
            ..Step::new(&sentence, story.tallies())
        });
    }
    steps.push(story.conclude());
    steps
}

/// What has happened so far.
struct Story<'a> {
    tree: &'a CallTree<'a>,
    visits: Vec<usize>,
    calls: Amount,
    /// The calls that plain recursion needs to get this far.
    uncached_calls: Amount,
    different: usize,
}

impl Story<'_> {
    /// Counts a call, and says what it is.
    fn begin(&mut self, index: usize) -> String {
        let (tree, one) = (self.tree, Amount::from(1.0));
        let call = &tree.calls[index];
        let subproblem = &tree.subproblems[call.state];
        self.visits[call.state] += 1;
        self.calls = self.calls + one;
        self.uncached_calls = self.uncached_calls + one;
        let (name, visits) = (subproblem.name, self.visits[call.state]);
        self.different += usize::from(visits == 1);
        let nth = ordinal(visits);
        let caller = call
            .parent
            .map(|parent| tree.subproblems[tree.calls[parent].state].name);
        match (subproblem.calls_below, caller) {
            (Some(below), _) if call.fate == Fate::Hit => {
                self.uncached_calls = self.uncached_calls + below;
                tr!(
                    "`{name}` is called for the {nth} time, and the cache has its answer, \
                     which saves {n} call."
                        | "`{name}` is called for the {nth} time, and the cache has its \
                             answer, which saves {n} calls.",
                    n = below,
                    name,
                    nth
                )
            }
            (Some(below), _) if below < one => self.result(index).unwrap_or_default(),
            _ if self.is_waiting_for_itself(index) => tr!(
                "`{name}` is called for the {nth} time, from inside an earlier call with the \
                 same arguments: this may never end.",
                name,
                nth
            ),
            (Some(below), _) if visits > 1 => tr!(
                "`{name}` is called for the {nth} time, and nothing was kept, so it takes {n} \
                 calls all over again, this one included.",
                name,
                nth,
                n = below + one
            ),
            (None, _) if visits > 1 => tr!("`{name}` is called for the {nth} time.", name, nth),
            (_, Some(caller)) if tree.is_cached => {
                tr!(
                    "`{caller}` calls `{name}`, which is not in the cache yet.",
                    caller,
                    name
                )
            }
            (_, Some(caller)) => tr!("`{caller}` calls `{name}`, which is new.", caller, name),
            (_, None) => tr!("The search begins with `{name}`.", name),
        }
    }

    fn result(&self, call: usize) -> Option<String> {
        let subproblem = &self.tree.subproblems[self.tree.calls[call].state];
        let (value, explanation) = subproblem.result?;
        Some(equation(
            self.tree.notation,
            subproblem.name,
            value,
            explanation,
        ))
    }

    fn is_waiting_for_itself(&self, call: usize) -> bool {
        let calls = &self.tree.calls;
        let mut callers = std::iter::successors(calls[call].parent, |&call| calls[call].parent);
        callers.any(|caller| calls[caller].state == calls[call].state)
    }

    fn conclude(&mut self) -> Step {
        let tree = self.tree;
        (self.calls, self.different) = (tree.total, tree.subproblems.len());
        self.uncached_calls = self.uncached_total();
        let (calls, uncached) = (tree.total, self.uncached_calls);
        let sentence = match &tree.ending {
            Some(ending) => ending.clone(),
            None if !tree.is_cached => tr!(
                "It took one call to solve one subproblem."
                    | "It took {calls} calls to solve {different} different subproblems.",
                calls,
                different = Amount::from(self.different)
            ),
            None if uncached > calls => {
                tr!(
                    "It took {calls} calls with the cache, and takes {uncached} without.",
                    calls,
                    uncached
                )
            }
            None => tr!(
                "It took {calls} call. No work was repeated, so the cache saved nothing."
                    | "It took {calls} calls. No work was repeated, so the cache saved nothing.",
                calls
            ),
        };
        Step::new(&sentence, self.tallies())
    }

    fn uncached_total(&self) -> Amount {
        let first = self.tree.calls.first();
        let below = first.and_then(|call| self.tree.subproblems[call.state].calls_below);
        below.map_or(self.tree.total, |below| below + Amount::from(1.0))
    }

    fn tallies(&self) -> String {
        let full = self.uncached_total();
        let (calls, uncached, different) = (self.calls, self.uncached_calls, self.different);
        if self.tree.is_cached {
            let without = tr!(
                "<b>{n}</b> call without a cache" | "<b>{n}</b> calls without a cache",
                n = uncached
            );
            let with = tr!(
                "<b>{n}</b> call with the cache" | "<b>{n}</b> calls with the cache",
                n = calls
            );
            tally(without, uncached, full) + &tally(with, calls, full)
        } else {
            let all = tr!("<b>{n}</b> call" | "<b>{n}</b> calls", n = calls);
            let new = tr!(
                "<b>{n}</b> different one" | "<b>{n}</b> different ones",
                n = different
            );
            tally(all, calls, full) + &tally(new, different, full)
        }
    }
}
