//! The recurrence of the first three stages: the most value for each amount of room.

use kit::watch::{Choice, Ink, Place, Recurrence, Scene, Shape, Walk};
use kit::{tr, Cell};

use super::{frame_last, reading_order, scene, TABLE};
use crate::recover::{fill_table, recover};
use crate::Knapsack;

pub(super) struct Best;

impl Recurrence for Best {
    type Problem = Knapsack;
    /// The count of items on offer, and the room.
    type State = Cell;
    type Value = u64;

    fn start(knapsack: &Knapsack) -> Cell {
        (knapsack.items.len(), knapsack.capacity)
    }

    fn step(knapsack: &Knapsack, &(count, room): &Cell, ask: &mut dyn FnMut(Cell) -> u64) -> u64 {
        let Some(item) = knapsack.items[..count].last() else {
            return 0;
        };
        let leave = ask((count - 1, room));
        match room.checked_sub(item.weight) {
            Some(rest) => leave.max(item.value + ask((count - 1, rest))),
            None => leave,
        }
    }

    fn name(_: &Knapsack, (count, room): &Cell) -> String {
        format!("best({count}, {room})")
    }

    fn explain(knapsack: &Knapsack, _: &Cell, asked: &[(Cell, u64)]) -> String {
        match *asked {
            [((index, _), leave), (_, rest)] => {
                let value = knapsack.items[index].value;
                tr!(
                    "the larger of {leave} by leaving item {index}, and {value} + {rest} by \
                     taking it",
                    leave,
                    index,
                    value,
                    rest
                )
            }
            [((index, _), _)] => tr!("item {index} does not fit, so it is left", index),
            _ => tr!("no item is on offer").to_owned(),
        }
    }

    fn retrace(knapsack: &Knapsack) -> Option<Walk> {
        let (best, mut room) = (fill_table(knapsack), knapsack.capacity);
        let (mut choices, taken) = (Vec::new(), recover(knapsack));
        for (index, item) in knapsack.items.iter().enumerate().rev() {
            let (at, above) = ((index + 1, room), best[index][room]);
            let why = if !taken.contains(&index) {
                tr!(
                    "the entry above is the same, so leave item {index} and go straight up",
                    index
                )
            } else {
                room -= item.weight;
                tr!(
                    "the entry above is only {above}, so take item {index}. Go up, and left by \
                     its weight of {weight}",
                    above,
                    index,
                    weight = item.weight
                )
            };
            choices.push(Choice {
                at,
                onward: vec![(index, room)],
                why,
            });
        }
        let weight = knapsack.capacity - room;
        let taken = Vec::from_iter(taken.iter().rev().map(usize::to_string));
        let outcome = match &taken[..] {
            [] => tr!("The bag stays empty.").to_owned(),
            [index] => tr!("Pack item {index}, which weighs {weight}.", index, weight),
            _ => tr!(
                "Pack items {items}, which weigh {weight} together.",
                items = taken.join(", "),
                weight
            ),
        };
        Some(Walk {
            panel: TABLE,
            choices,
            outcome,
        })
    }

    fn scene(knapsack: &Knapsack) -> Scene {
        scene(knapsack, tr!("best, by count and room"), knapsack.capacity)
    }

    fn place(_: &Knapsack, &cell: &Cell) -> Option<Place> {
        Some(Place { panel: TABLE, cell })
    }

    fn table_order(knapsack: &Knapsack) -> Vec<Cell> {
        reading_order(knapsack, knapsack.capacity).collect()
    }

    fn overlay(_: &Knapsack, &(count, _): &Cell) -> Vec<Shape> {
        frame_last(count, Ink::Focus)
    }

    fn ink(_: &Knapsack, &(count, room): &Cell, &(_, rest): &Cell) -> Vec<Shape> {
        if rest < room {
            frame_last(count, Ink::Path)
        } else {
            Vec::new()
        }
    }
}
