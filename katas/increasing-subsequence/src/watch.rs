//! Three meanings for a table, in forms that can be drawn and counted.

use std::iter::once;

use kit::watch::{
    Drawing, Fact, Ink, Panel, Place, Recurrence, Role, Scene, Shape, Tile, View, Watch,
};
use kit::{tr, Cell};

use crate::{tuned, IncreasingSubsequence, Sequence};

const LIST: usize = 0;
const TABLE: usize = 1;
/// The chapter's running example.
const EXAMPLE: [u32; 8] = [4, 7, 2, 5, 8, 6, 9, 1];

impl Watch for IncreasingSubsequence {
    fn views() -> Vec<View> {
        vec![
            View::of::<TakeOrSkip>("take-or-skip"),
            View::of::<EndingAt>("ending-at"),
        ]
    }

    fn facts() -> Vec<Fact> {
        vec![Fact::new("memory-of-the-judges-cache", || {
            let values = vec![1; crate::cases::JUDGE_LEN];
            crate::estimate::memo(&Sequence { values })
                .bytes
                .as_memory()
        })]
    }

    fn drawings() -> Vec<Drawing> {
        vec![Drawing::new("lowest-ends", lowest_ends)]
    }
}

/// `tuned`'s one row after each number, with a frame on the slot that the number went into.
fn lowest_ends() -> Vec<(Scene, String)> {
    let (mut lowest_end, mut rows, mut shapes) = (Vec::new(), Vec::new(), Vec::new());
    for (row, value) in EXAMPLE.into_iter().enumerate() {
        let cell = (row, tuned::admit(&mut lowest_end, value) - 1);
        shapes.push(Shape::frame(0, Ink::Focus, cell));
        rows.push(lowest_end.clone());
    }
    let tile = |(row, col): Cell| match rows[row].get(col) {
        Some(end) => Tile::new(end, Role::Plain),
        None => Tile::new("", Role::Absent),
    };
    let panel = Panel::new(tr!("length"), rows.len(), lowest_end.len(), &tile).labelled(
        EXAMPLE.map(|value| tr!("after {value}", value)).into(),
        (1..=lowest_end.len()).map(|len| len.to_string()).collect(),
    );
    let panels = vec![panel];
    vec![(
        Scene { panels, shapes },
        tr!("the lowest end of each length").to_owned(),
    )]
}

fn list(sequence: &Sequence) -> Panel {
    Panel::list(tr!("The numbers"), &sequence.values).editable(sequence.to_string(), 1, None)
}

fn frame(at: usize, ink: Ink) -> Shape {
    Shape::frame(LIST, ink, (0, at))
}

/// The position to decide next, and that of the number taken last.
type Positions = (usize, Option<usize>);

struct TakeOrSkip;

impl Recurrence for TakeOrSkip {
    type Problem = Sequence;
    type State = Positions;
    type Value = usize;

    fn start(_: &Sequence) -> Positions {
        (0, None)
    }

    fn step(
        Sequence { values }: &Sequence,
        &(next, last): &Positions,
        ask: &mut dyn FnMut(Positions) -> usize,
    ) -> usize {
        let Some(&value) = values.get(next) else {
            return 0;
        };
        let skipping = ask((next + 1, last));
        match last {
            Some(last) if values[last] >= value => skipping,
            _ => skipping.max(1 + ask((next + 1, Some(next)))),
        }
    }

    fn name(_: &Sequence, &(next, last): &Positions) -> String {
        match last {
            Some(last) => format!("longest({next}, {last})"),
            None => format!("longest({next}, {})", tr!("none")),
        }
    }

    fn explain(
        Sequence { values }: &Sequence,
        &(next, last): &Positions,
        asked: &[(Positions, usize)],
    ) -> String {
        match (asked, last) {
            ([(_, skipping), (_, taking)], _) => tr!(
                "the larger of {skipping} by skipping the {value} and 1 + {taking} by taking it",
                skipping,
                value = values[next],
                taking
            ),
            ([(_, skipping)], Some(last)) => tr!(
                "{skipping} by skipping the {value}, which is not above the {last}",
                skipping,
                value = values[next],
                last = values[last]
            ),
            _ => tr!("no numbers are left").to_owned(),
        }
    }

    fn scene(sequence: &Sequence) -> Scene {
        let side = sequence.values.len() + 1;
        let tile = |(row, next): Cell| {
            Tile::new(
                "",
                if row <= next {
                    Role::Plain
                } else {
                    Role::Absent
                },
            )
        };
        let mut table = Panel::new("last ↓, next →", side, side, &tile);
        table.row_labels.pop();
        table.row_labels.insert(0, tr!("none").to_owned());
        Scene::new(vec![list(sequence), table])
    }

    fn place(_: &Sequence, &(next, last): &Positions) -> Option<Place> {
        let cell = (last.map_or(0, |last| last + 1), next);
        Some(Place { panel: TABLE, cell })
    }

    fn overlay(sequence: &Sequence, &(next, _): &Positions) -> Vec<Shape> {
        Vec::from_iter((next < sequence.values.len()).then(|| frame(next, Ink::Focus)))
    }

    fn ink(_: &Sequence, &(next, _): &Positions, &(_, last): &Positions) -> Vec<Shape> {
        Vec::from_iter((last == Some(next)).then(|| frame(next, Ink::Path)))
    }
}

/// The state is the position at which the subsequence ends, or `None` for anywhere.
struct EndingAt;

impl Recurrence for EndingAt {
    type Problem = Sequence;
    type State = Option<usize>;
    type Value = usize;

    fn start(_: &Sequence) -> Option<usize> {
        None
    }

    fn step(
        Sequence { values }: &Sequence,
        &end: &Option<usize>,
        ask: &mut dyn FnMut(Option<usize>) -> usize,
    ) -> usize {
        let may_come_before = |&at: &usize| end.is_none_or(|end| values[at] < values[end]);
        let earlier = (0..end.unwrap_or(values.len())).filter(may_come_before);
        earlier.map(Some).map(ask).max().unwrap_or(0) + usize::from(end.is_some())
    }

    fn name(_: &Sequence, end: &Option<usize>) -> String {
        end.map_or(format!("ending_at({})", tr!("any")), |end| {
            format!("ending_at({end})")
        })
    }

    fn explain(
        sequence: &Sequence,
        end: &Option<usize>,
        asked: &[(Option<usize>, usize)],
    ) -> String {
        let Some(value) = end.map(|end| sequence.values[end]) else {
            return tr!("the largest in the row, since the longest may end anywhere").to_owned();
        };
        match asked.iter().max_by_key(|(_, length)| length) {
            Some(&(Some(before), length)) => {
                tr!("1 + the {length} that ends with the {before}, the best of the earlier numbers \
                 below {value}", length, before = sequence.values[before], value)
            }
            _ => tr!(
                "no earlier number is below {value}, so it stands alone",
                value
            ),
        }
    }

    fn scene(sequence: &Sequence) -> Scene {
        let positions = (0..sequence.values.len()).map(|at| at.to_string());
        let labels: Vec<String> = positions.chain(once(tr!("any").to_owned())).collect();
        let table = Panel::table("ending_at", 1, labels.len()).labelled(Vec::new(), labels);
        Scene::new(vec![list(sequence), table])
    }

    fn place(sequence: &Sequence, end: &Option<usize>) -> Option<Place> {
        let cell = (0, end.unwrap_or(sequence.values.len()));
        Some(Place { panel: TABLE, cell })
    }

    fn overlay(_: &Sequence, end: &Option<usize>) -> Vec<Shape> {
        Vec::from_iter(end.map(|end| frame(end, Ink::Focus)))
    }

    fn ink(_: &Sequence, end: &Option<usize>, before: &Option<usize>) -> Vec<Shape> {
        Vec::from_iter(end.and(*before).map(|before| frame(before, Ink::Path)))
    }
}
