//! The recurrence in a form that can be drawn and counted.

use kit::watch::{
    Drawing, Fact, Form, Ink, Panel, Place, Recurrence, Role, Scene, Shape, Tile, View, Watch,
};
use kit::{tr, Amount};

use crate::interval::{join, shape, Interval};
use crate::{Chain, MatrixChain};

const CHAIN: usize = 0;
const TABLE: usize = 1;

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
        let sum = |parts: &[(Interval, u64)]| {
            let (((_, cut), left), (_, right)) = (parts[0], parts[1]);
            let join = join(chain, interval, cut);
            tr!(
                "{left} + {right} + {join} with the cut after M{cut}",
                left,
                right,
                join,
                cut
            )
        };
        let sums: Vec<String> = asked.chunks(2).map(sum).collect();
        match &sums[..] {
            [] => tr!("one matrix needs no multiplying").to_owned(),
            [only] => only.clone(),
            _ => tr!("the least of {sums}", sums = sums.join("; ")),
        }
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
