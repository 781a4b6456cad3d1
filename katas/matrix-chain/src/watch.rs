//! The recurrence in a form that can be drawn and counted.

use kit::watch::{
    Choice, Drawing, Fact, Form, Ink, Panel, Place, Recurrence, Role, Scene, Shape, Tile, View,
    Walk, Watch,
};
use kit::{tr, Amount};

use crate::interval::{join, shape, Interval};
use crate::{show, table, Chain, MatrixChain};

const CHAIN: usize = 0;
const TABLE: usize = 1;
/// Up to this many cuts get a line each.
const MOST_LINES: usize = 6;

impl Watch for MatrixChain {
    fn views() -> Vec<View> {
        vec![View::of::<Cheapest>("intervals")]
    }

    fn facts() -> Vec<Fact> {
        vec![
            Fact::new("every-bracketing", every_bracketing),
            Fact::new("bracketings-of-20", || {
                (Amount::binomial(38, 19) * (1.0 / 20.0)).to_string()
            }),
        ]
    }

    fn drawings() -> Vec<Drawing> {
        vec![Drawing::new("last-products", last_products)]
    }
}

/// The chain that the chapter calls `four`.
fn four() -> Chain {
    let sides = vec![6, 5, 2, 7, 8];
    Chain { sides }
}

fn every_bracketing() -> String {
    let row = |(brackets, cost)| format!("| `{brackets}` | {cost} |\n");
    let rows: String = bracketings(&four(), (0, 3)).into_iter().map(row).collect();
    tr!("| Brackets | Multiplications |\n|---|--:|\n").to_owned() + &rows
}

fn bracketings(chain: &Chain, (first, last): Interval) -> Vec<(String, u64)> {
    if first == last {
        return vec![(format!("M{first}"), 0)];
    }
    let mut all = Vec::new();
    for cut in first..last {
        for (left, left_cost) in bracketings(chain, (first, cut)) {
            for (right, right_cost) in bracketings(chain, (cut + 1, last)) {
                let cost = left_cost + right_cost + join(chain, (first, last), cut);
                all.push((format!("({left} {right})"), cost));
            }
        }
    }
    all
}

fn last_products() -> Vec<(Scene, String)> {
    let chain = four();
    let picture = |cut| {
        let parts = [(0, cut), (cut + 1, 3)];
        let [left, right] = parts.map(|part| shape(&chain, part));
        let scene = Scene {
            panels: vec![panel(&chain, "")],
            shapes: parts.map(frame).into(),
        };
        let cost = join(&chain, (0, 3), cut);
        (
            scene,
            tr!("{left} times {right} costs {cost}", left, right, cost),
        )
    };
    (0..3).map(picture).collect()
}

fn panel(chain: &Chain, title: &str) -> Panel {
    let tile = |(_, matrix)| Tile::new(shape(chain, (matrix, matrix)), Role::Plain);
    let names = (0..chain.count()).map(|matrix| format!("M{matrix}"));
    Panel::new(title, 1, chain.count(), &tile).labelled(Vec::new(), names.collect())
}

fn frame((first, last): Interval) -> Shape {
    Shape::through(CHAIN, Form::Frame, Ink::Focus, &[(0, first), (0, last)])
}

/// The cheapest cut of `interval`, and every cut's sum in words. `parts` is what their sides cost.
fn cuts(
    chain: &Chain,
    interval: Interval,
    parts: impl Iterator<Item = (u64, u64)>,
) -> Option<(usize, String)> {
    let sum = |(cut, (left, right)): (usize, (u64, u64))| {
        let join = join(chain, interval, cut);
        let total = left + right + join;
        let words = tr!(
            "{left} + {right} + {join} = {total} with the cut after M{cut}",
            left,
            right,
            join,
            total,
            cut
        );
        (total, cut, words)
    };
    let sums: Vec<_> = (interval.0..).zip(parts).map(sum).collect();
    let (_, best, only) = sums.iter().min()?;
    if sums.len() == 1 {
        return Some((*best, only.clone()));
    }
    let marked = |(_, cut, words): &(u64, usize, String)| {
        if cut == best {
            format!("✓ {words}")
        } else {
            words.clone()
        }
    };
    let between = if sums.len() <= MOST_LINES {
        ";\n"
    } else {
        "; "
    };
    let sums = Vec::from_iter(sums.iter().map(marked)).join(between);
    Some((
        *best,
        tr!(
            "the cut after M{cut} is the cheapest.\n{sums}",
            cut = best,
            sums
        ),
    ))
}

struct Cheapest;

impl Recurrence for Cheapest {
    type Problem = Chain;
    type State = Interval;
    type Value = u64;

    fn start(chain: &Chain) -> Interval {
        (0, chain.count() - 1)
    }

    fn step(chain: &Chain, &(first, last): &Interval, ask: &mut dyn FnMut(Interval) -> u64) -> u64 {
        let total =
            |cut| ask((first, cut)) + ask((cut + 1, last)) + join(chain, (first, last), cut);
        (first..last).map(total).min().unwrap_or(0)
    }

    fn name(_: &Chain, (first, last): &Interval) -> String {
        format!("cheapest({first}, {last})")
    }

    fn explain(chain: &Chain, &interval: &Interval, asked: &[(Interval, u64)]) -> String {
        let parts = asked.chunks(2).map(|parts| (parts[0].1, parts[1].1));
        match cuts(chain, interval, parts) {
            Some((_, words)) => words,
            None => tr!("one matrix needs no multiplying").to_owned(),
        }
    }

    fn retrace(chain: &Chain) -> Option<Walk> {
        let cheapest = table::fill(chain);
        let (mut choices, mut waiting) = (Vec::new(), vec![Self::start(chain)]);
        while let Some(at @ (first, last)) = waiting.pop() {
            let parts = (first..last).map(|cut| (cheapest[first][cut], cheapest[cut + 1][last]));
            if let Some((cut, why)) = cuts(chain, at, parts) {
                let onward = vec![(first, cut), (cut + 1, last)];
                waiting.extend(onward.iter().rev());
                choices.push(Choice { at, onward, why });
            }
        }
        let shown = show::bracketing(chain);
        let outcome = tr!(
            "The cuts give the brackets `{brackets}`.",
            brackets = shown.lines().next()?
        );
        Some(Walk {
            panel: TABLE,
            choices,
            outcome,
        })
    }

    fn scene(chain: &Chain) -> Scene {
        let tile = |(first, last)| {
            if first <= last {
                Tile::new("", Role::Plain)
            } else {
                Tile::new("", Role::Absent)
            }
        };
        Scene::new(vec![
            panel(chain, tr!("The chain")),
            Panel::new("cheapest[first][last]", chain.count(), chain.count(), &tile),
        ])
    }

    fn place(_: &Chain, &cell: &Interval) -> Option<Place> {
        Some(Place { panel: TABLE, cell })
    }

    fn table_order(chain: &Chain) -> Vec<Interval> {
        let count = chain.count();
        let diagonal = |cuts| (0..count - cuts).map(move |first| (first, first + cuts));
        (0..count).flat_map(diagonal).collect()
    }

    fn overlay(_: &Chain, &interval: &Interval) -> Vec<Shape> {
        vec![frame(interval)]
    }

    fn ink(_: &Chain, whole: &Interval, &(first, last): &Interval) -> Vec<Shape> {
        let cut = if first == whole.0 { last } else { first - 1 };
        let gap = cut as f32 + 0.5;
        let ends = [(-0.7, gap), (0.7, gap)];
        vec![Shape::new(CHAIN, Form::Line, Ink::Path, &ends)]
    }
}
