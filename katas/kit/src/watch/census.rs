//! Counting the calls of plain recursion without making them.
//!
//! A call's own count is 1 plus the counts of the calls that it makes. That is a recurrence over
//! the same states, so it can be cached as well.

use std::collections::HashMap;

use super::room::{take_room, with_room};
use super::Recurrence;
use crate::{Amount, Answer};

/// What a recurrence costs on one problem, with and without a cache.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Census {
    /// The answer.
    pub answer: Answer,
    /// The calls that plain recursion makes, the first included.
    pub calls: Amount,
    /// The calls that the recursion makes with a cache, hits included.
    pub cached_calls: usize,
    /// The different states among them.
    pub states: usize,
}

/// Counts the calls and states of `R`, unless there are more than `max_states`.
pub fn census<R: Recurrence>(problem: &R::Problem, max_states: usize) -> Option<Census> {
    with_room(max_states, || {
        let mut counter = Counter::<R> {
            problem,
            known: HashMap::new(),
            room: max_states,
            cached_calls: 0,
        };
        let (value, calls) = counter.visit(R::start(problem));
        Census {
            answer: value.into(),
            calls,
            cached_calls: counter.cached_calls,
            states: counter.known.len(),
        }
    })
}

struct Counter<'a, R: Recurrence> {
    problem: &'a R::Problem,
    known: HashMap<R::State, (R::Value, Amount)>,
    room: usize,
    cached_calls: usize,
}

impl<R: Recurrence> Counter<'_, R> {
    fn visit(&mut self, state: R::State) -> (R::Value, Amount) {
        self.cached_calls += 1;
        if let Some(known) = self.known.get(&state) {
            return known.clone();
        }
        take_room(&mut self.room);
        let mut calls = Amount::from(1.0);
        let value = R::step(self.problem, &state, &mut |next| {
            let (value, calls_below) = self.visit(next);
            calls = calls + calls_below;
            value
        });
        self.known.insert(state, (value.clone(), calls));
        (value, calls)
    }
}
