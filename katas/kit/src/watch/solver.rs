//! Solving a [`Recurrence`] with a cache, for the census and the graph.
//!
//! [`Typed`] is compiled once for each recurrence, so it does only what needs the kata's types.
//! Everything else knows a state by its number.

use std::hash::{Hash, Hasher};

use fnv::{FnvHashMap, FnvHasher};

use super::escape::{attempt, escape, MOST_DEPTH};
use super::{Ask, Node, Recurrence};
use crate::{with_stack, Amount, Answer};

const STACK_PER_STATE: usize = 1024;
const MAX_STACK: usize = 1 << 30;

/// A recurrence on one problem. Its states are numbered in the order in which they are finished.
pub(super) trait Solver {
    /// Solves the whole problem.
    fn solve(&mut self, states: &mut States) -> (usize, Answer);
    /// Solves the states of the table, and lists them in its order.
    fn fill_table(&mut self, states: &mut States) -> Vec<usize>;
    /// Describes a state that is solved.
    fn node(&mut self, states: &mut States, number: usize) -> Node;
}

/// Makes a [`Solver`] on the thread that uses it, since a state need not be `Send`.
pub(super) type NewSolver<'a> = &'a (dyn Fn() -> Box<dyn Solver + 'a> + Sync);

pub(super) fn solver<R: Recurrence>(problem: &R::Problem) -> Box<dyn Solver + '_> {
    Box::new(Typed::<R> {
        problem,
        solved: Vec::new(),
        begun: Vec::new(),
    })
}

/// Runs `work` with stack for `max_states` states. `None` if it meets more.
pub(super) fn with_state_limit<T: Send>(
    max_states: usize,
    work: impl FnOnce(&mut States) -> T + Send,
) -> Option<T> {
    let mut states = States {
        by_hash: FnvHashMap::default(),
        calls: Vec::new(),
        cached_calls: 1,
        left: max_states,
        is_past_limit: false,
        depth: 0,
    };
    let stack = max_states.saturating_mul(STACK_PER_STATE).min(MAX_STACK);
    let (mut work, mut result) = (Some(work), None);
    with_stack(stack, || {
        attempt(&mut || result = work.take().map(|work| work(&mut states)));
    });
    result
}

/// What is known of the finished states, whatever their type.
pub(super) struct States {
    /// A state whose hash is taken has the next free key.
    by_hash: FnvHashMap<u64, usize>,
    /// The calls that plain recursion makes for each state: its own, and those of what it asks for.
    pub(super) calls: Vec<Amount>,
    pub(super) cached_calls: usize,
    /// How many more states may be begun.
    left: usize,
    is_past_limit: bool,
    /// How many states are on the call stack.
    depth: usize,
}

impl States {
    /// The number of the state that `is_same`. A new state gives the hash to [`Self::finish`] with.
    fn find(
        &mut self,
        hash: &dyn Fn(&mut dyn Hasher),
        is_same: &dyn Fn(usize) -> bool,
    ) -> Result<usize, u64> {
        let mut hasher = FnvHasher::default();
        hash(&mut hasher);
        let mut key = hasher.finish();
        while let Some(&number) = self.by_hash.get(&key) {
            if is_same(number) {
                return Ok(number);
            }
            key = key.wrapping_add(1);
        }
        if self.left == 0 {
            self.is_past_limit = true;
            escape();
        }
        self.left -= 1;
        Err(key)
    }

    fn finish(&mut self, mut key: u64, calls: Amount) -> usize {
        while self.by_hash.contains_key(&key) {
            key = key.wrapping_add(1);
        }
        self.by_hash.insert(key, self.calls.len());
        self.calls.push(calls);
        self.calls.len() - 1
    }
}

struct Typed<'a, R: Recurrence> {
    problem: &'a R::Problem,
    solved: Vec<(R::State, R::Value)>,
    /// The states that wait for an answer, each from the next, with their keys.
    begun: Vec<(R::State, u64)>,
}

impl<R: Recurrence> Typed<'_, R> {
    /// Solves `state` at any depth. A recursion that goes past [`MOST_DEPTH`] is left, and the
    /// states that it had begun are taken up again from here, the deepest first.
    fn visit_from_top(&mut self, states: &mut States, state: &R::State) -> usize {
        let mut number = 0;
        attempt(&mut || number = self.visit(states, state));
        while let Some((deepest, _)) = self.begun.last().filter(|_| !states.is_past_limit) {
            let deepest = deepest.clone();
            states.depth = 0;
            attempt(&mut || number = self.finish_deepest(states, &deepest));
        }
        if states.is_past_limit {
            escape();
        }
        number
    }

    fn visit(&mut self, states: &mut States, state: &R::State) -> usize {
        let is_same = |number: usize| self.solved[number].0 == *state;
        let key = match states.find(&|mut hasher| state.hash(&mut hasher), &is_same) {
            Ok(number) => return number,
            Err(key) => key,
        };
        self.begun.push((state.clone(), key));
        if states.depth == MOST_DEPTH {
            escape();
        }
        self.finish_deepest(states, state)
    }

    fn finish_deepest(&mut self, states: &mut States, state: &R::State) -> usize {
        let (mut calls, mut asks) = (Amount::from(1.0), 0);
        states.depth += 1;
        let value = R::step(self.problem, state, &mut |next| {
            let number = self.visit(states, &next);
            (calls, asks) = (calls + states.calls[number], asks + 1);
            self.solved[number].1.clone()
        });
        states.depth -= 1;
        states.cached_calls += asks;
        let (state, key) = self.begun.pop().expect("this state was begun");
        self.solved.push((state, value));
        states.finish(key, calls)
    }
}

impl<R: Recurrence> Solver for Typed<'_, R> {
    fn solve(&mut self, states: &mut States) -> (usize, Answer) {
        let start = self.visit_from_top(states, &R::start(self.problem));
        (start, self.solved[start].1.clone().into())
    }

    fn fill_table(&mut self, states: &mut States) -> Vec<usize> {
        let mut numbers = Vec::new();
        for state in &R::table_order(self.problem) {
            numbers.push(self.visit_from_top(states, state));
        }
        numbers
    }

    fn node(&mut self, states: &mut States, number: usize) -> Node {
        let (problem, state) = (self.problem, self.solved[number].0.clone());
        let (mut asks, mut asked) = (Vec::new(), Vec::new());
        let value = R::step(problem, &state, &mut |next| {
            let (node, ink) = (self.visit(states, &next), R::ink(problem, &state, &next));
            asks.push(Ask { node, ink });
            asked.push((next, self.solved[node].1.clone()));
            self.solved[node].1.clone()
        });
        Node {
            name: R::name(problem, &state),
            value: value.into(),
            explanation: R::explain(problem, &state, &asked),
            place: R::place(problem, &state),
            overlay: R::overlay(problem, &state),
            asks,
            refused: R::refused(problem, &state),
        }
    }
}
