//! The recurrence with its axes swapped: the least weight for each exact value.

use kit::watch::{Ink, Place, Recurrence, Scene, Shape};
use kit::{tr, Cell};

use super::{frame_last, reading_order, scene, TABLE};
use crate::Knapsack;

pub(super) struct Lightest;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum State {
    /// The whole problem, which is a look along the last row.
    Answer,
    /// The count of items on offer, and the value to be met.
    Entry(Cell),
}

impl Recurrence for Lightest {
    type Problem = Knapsack;
    type State = State;
    type Value = Option<u64>;

    fn start(_: &Knapsack) -> State {
        State::Answer
    }

    fn step(
        knapsack: &Knapsack,
        state: &State,
        ask: &mut dyn FnMut(State) -> Option<u64>,
    ) -> Option<u64> {
        let mut lightest = |count, value| ask(State::Entry((count, value)));
        let &State::Entry((count, value)) = state else {
            let fits = |weight: u64| weight <= knapsack.capacity as u64;
            let is_in_reach =
                |&value: &usize| lightest(knapsack.items.len(), value).is_some_and(fits);
            return (0..=total(knapsack))
                .filter(is_in_reach)
                .max()
                .map(|value| value as u64);
        };
        let Some(item) = knapsack.items[..count].last() else {
            return (value == 0).then_some(0);
        };
        let leave = lightest(count - 1, value);
        let rest = value
            .checked_sub(item.value as usize)
            .and_then(|rest| lightest(count - 1, rest));
        leave
            .into_iter()
            .chain(rest.map(|rest| rest + item.weight as u64))
            .min()
    }

    fn name(_: &Knapsack, state: &State) -> String {
        match state {
            State::Answer => "solve()".to_owned(),
            State::Entry((count, value)) => format!("lightest({count}, {value})"),
        }
    }

    fn explain(knapsack: &Knapsack, state: &State, asked: &[(State, Option<u64>)]) -> String {
        let &State::Entry((count, value)) = state else {
            return tr!(
                "the last column of the last row that weighs at most {capacity}",
                capacity = knapsack.capacity
            );
        };
        let Some(index) = count.checked_sub(1) else {
            return match value {
                0 => tr!("an empty bag is worth exactly this").to_owned(),
                _ => tr!("with no items, this value cannot be had").to_owned(),
            };
        };
        let weight = knapsack.items[index].weight;
        match (asked[0].1, asked.get(1).and_then(|take| take.1)) {
            (Some(leave), Some(rest)) => {
                tr!(
                    "the smaller of {leave} by leaving item {index}, and {weight} + {rest} by \
                     taking it",
                    leave,
                    index,
                    weight,
                    rest
                )
            }
            (Some(_), None) => tr!("only leaving item {index} gives this value", index),
            (None, Some(rest)) => {
                tr!(
                    "only taking item {index} gives this value, at {weight} + {rest}",
                    index,
                    weight,
                    rest
                )
            }
            (None, None) => tr!("no set of these items is worth exactly this").to_owned(),
        }
    }

    fn scene(knapsack: &Knapsack) -> Scene {
        scene(
            knapsack,
            tr!("lightest, by count and value"),
            total(knapsack),
        )
    }

    fn place(_: &Knapsack, state: &State) -> Option<Place> {
        match *state {
            State::Answer => None,
            State::Entry(cell) => Some(Place { panel: TABLE, cell }),
        }
    }

    fn table_order(knapsack: &Knapsack) -> Vec<State> {
        reading_order(knapsack, total(knapsack))
            .map(State::Entry)
            .collect()
    }

    fn overlay(_: &Knapsack, state: &State) -> Vec<Shape> {
        match *state {
            State::Answer => Vec::new(),
            State::Entry((count, _)) => frame_last(count, Ink::Focus),
        }
    }
}

/// In a browser it may not fit. Such a table has too many states to draw, whatever its last column.
fn total(knapsack: &Knapsack) -> usize {
    let values = knapsack.items.iter().map(|item| item.value as usize);
    values.fold(0, usize::saturating_add)
}
