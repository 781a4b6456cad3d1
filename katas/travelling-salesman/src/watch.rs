//! The recurrence in a form that can be drawn and counted.

use kit::watch::{
    Drawing, Fact, Form, Ink, Panel, Place, Recurrence, Role, Scene, Shape, Tile, View, Watch,
};
use kit::{tr, Amount};

use crate::show::members;
use crate::{Roads, TravellingSalesman};

const ROADS: usize = 0;
const ROUTE: usize = 1;
const TABLE: usize = 2;
/// The table doubles with each city, so past this many it is left out of the picture.
const MOST_CITIES_WITH_A_TABLE: usize = 7;

/// The city that we are at, and the set of those that are left.
type State = (usize, usize);

impl Watch for TravellingSalesman {
    fn views() -> Vec<View> {
        vec![View::of::<Finish>("cities-left")]
    }

    fn facts() -> Vec<Fact> {
        vec![Fact::new("tours-of-16", || {
            Amount::from((1..16).product::<u64>()).to_string()
        })]
    }

    fn drawings() -> Vec<Drawing> {
        vec![Drawing::new("two-pasts", two_pasts)]
    }
}

/// Two routes among six cities that lead to the same state.
fn two_pasts() -> Vec<(Scene, String)> {
    let picture = |route: [usize; 4]| {
        let mut shapes = marks(0, (2, 0b11000));
        shapes.extend(route.windows(2).map(|road| arch(0, road[0], road[1])));
        let panels = vec![strip(6, "")];
        let caption = route.map(|city| city.to_string()).join(" → ");
        (Scene { panels, shapes }, caption)
    };
    [[5, 0, 1, 2], [5, 1, 0, 2]].map(picture).into()
}

/// The cities in a row, with home at the end.
fn strip(cities: usize, title: &str) -> Panel {
    let tile = |(_, city)| {
        if city + 1 == cities {
            Tile::new(city, Role::Start)
        } else {
            Tile::new(city, Role::Plain)
        }
    };
    Panel::new(title, 1, cities, &tile).unlabelled()
}

/// A solid frame where we are, and a dashed one round each city that is left.
fn marks(panel: usize, (at, left): State) -> Vec<Shape> {
    let frame = |ink, city| Shape::frame(panel, ink, (0, city));
    let waiting = members(left).map(|city| frame(Ink::Guide, city));
    waiting.chain([frame(Ink::Focus, at)]).collect()
}

/// Above the strip on the way right, and below it on the way left.
fn arch(panel: usize, from: usize, to: usize) -> Shape {
    let edge = if from < to { -0.5 } else { 0.5 };
    let ends = [(edge, from as f32), (edge, to as f32)];
    Shape::new(panel, Form::Arch, Ink::Path, &ends)
}

fn spelled(set: usize) -> String {
    let cities: Vec<String> = members(set).map(|city| city.to_string()).collect();
    format!("{{{}}}", cities.join(", "))
}

fn table(roads: &Roads) -> Panel {
    let (cities, home) = (roads.cities(), roads.cities() - 1);
    let tile = |(left, at): (usize, usize)| match left & (1 << at) {
        0 => Tile::new("", Role::Plain),
        _ => Tile::new("", Role::Absent),
    };
    let sets = (0..1 << home).map(|left| format!("{} = {left:0home$b}", spelled(left)));
    let places = (0..cities).map(|at| tr!("at {at}", at));
    Panel::new("finish", 1 << home, cities, &tile).labelled(sets.collect(), places.collect())
}

fn has_table(roads: &Roads) -> bool {
    roads.cities() <= MOST_CITIES_WITH_A_TABLE
}

struct Finish;

impl Recurrence for Finish {
    type Problem = Roads;
    type State = State;
    type Value = Option<u64>;

    fn start(roads: &Roads) -> State {
        let home = roads.cities() - 1;
        (home, (1 << home) - 1)
    }

    fn step(
        roads: &Roads,
        &(at, left): &State,
        ask: &mut dyn FnMut(State) -> Option<u64>,
    ) -> Option<u64> {
        if left == 0 {
            return roads.cost(at, roads.cities() - 1);
        }
        let total = |next| Some(roads.cost(at, next)? + ask((next, left & !(1 << next)))?);
        members(left).filter_map(total).min()
    }

    fn name(_: &Roads, &(at, left): &State) -> String {
        format!("finish({at}, {})", spelled(left))
    }

    fn explain(roads: &Roads, &(at, left): &State, asked: &[(State, Option<u64>)]) -> String {
        let sum = |&((next, _), rest): &(State, Option<u64>)| {
            let (road, rest) = (roads.cost(at, next)?, rest?);
            let total = road + rest;
            Some((
                total,
                next,
                tr!(
                    "{road} + {rest} = {total} by city {next}",
                    road,
                    rest,
                    total,
                    next
                ),
            ))
        };
        let sums: Vec<(u64, usize, String)> = asked.iter().filter_map(sum).collect();
        match sums.iter().min() {
            None if left == 0 => match roads.cost(at, roads.cities() - 1) {
                Some(_) => tr!("no city is left, so take the road home"),
                None => tr!("no city is left, and no road leads home from here"),
            }
            .to_owned(),
            None if asked.is_empty() => tr!("no road leads to a city that is left").to_owned(),
            None => tr!("every road from here leads to a dead end").to_owned(),
            Some((.., only)) if sums.len() == 1 => only.clone(),
            Some((_, next, _)) => {
                let sums = Vec::from_iter(sums.iter().map(|(.., sum)| sum.as_str())).join("; ");
                tr!("going to city {next} is the cheapest.\n{sums}", next, sums)
            }
        }
    }

    fn scene(roads: &Roads) -> Scene {
        let cities = roads.cities();
        let tile = |(from, to)| match roads.costs[(from, to)] {
            // The parser ignores the diagonal, so there is nothing to show or to edit.
            _ if from == to => Tile::new("", Role::Absent),
            0 => Tile::new(0, Role::Wall),
            cost => Tile::new(cost, Role::Plain),
        };
        let costs = Panel::new(tr!("From row to column"), cities, cities, &tile);
        let mut panels = vec![
            costs.editable(roads.to_string(), 1, None),
            strip(cities, tr!("The cities")),
        ];
        panels.extend(has_table(roads).then(|| table(roads)));
        Scene::new(panels)
    }

    fn place(roads: &Roads, &(at, left): &State) -> Option<Place> {
        has_table(roads).then_some(Place {
            panel: TABLE,
            cell: (left, at),
        })
    }

    fn table_order(roads: &Roads) -> Vec<State> {
        if !has_table(roads) {
            return Vec::new();
        }
        let home = roads.cities() - 1;
        let all = (0..1 << home).flat_map(|left| (0..=home).map(move |at| (at, left)));
        all.filter(|&(at, left): &State| left & (1 << at) == 0)
            .collect()
    }

    fn overlay(_: &Roads, &state: &State) -> Vec<Shape> {
        marks(ROUTE, state)
    }

    fn ink(_: &Roads, &(at, _): &State, &(next, _): &State) -> Vec<Shape> {
        let road = Shape::frame(ROADS, Ink::Path, (at, next));
        vec![road, arch(ROUTE, at, next)]
    }
}
