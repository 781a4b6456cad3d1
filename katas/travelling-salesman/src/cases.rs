//! The roads that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates, Versions};
use kit::{
    every_choice, msg, tr, Answer, AnyProblem, Cases, Cell, Dice, Grid, Level, Original, Trial,
    Workload,
};

use crate::problem::MAX_COST;
use crate::{Roads, TravellingSalesman};

const JUDGE_CITIES: usize = 16;
const JUDGE_COST: u64 = 1_000_000;

impl Cases for TravellingSalesman {
    fn edge_cases() -> Vec<Roads> {
        vec![
            roads(2, |_| JUDGE_COST),
            roads(6, |_| JUDGE_COST),
            roads(6, |_| MAX_COST),
            // One way round, and no other road.
            roads(5, |(from, to)| u64::from(to == (from + 1) % 5)),
            // The cheap way round lacks its road home, wherever home is.
            roads(3, |(from, to)| match (from, to) {
                (2, 0) => 0,
                (0, 1) | (1, 2) => 1,
                _ => 5,
            }),
            // Every city can be reached, but only by passing through city 0 again.
            roads(4, |(from, to)| u64::from(from == 0 || to == 0)),
            ring(7),
        ]
    }

    fn tiny() -> Vec<Roads> {
        let mut tiny = Vec::new();
        for cities in [2, 3] {
            for mut costs in every_choice(cities * (cities - 1), &[1, 3, 0]) {
                tiny.push(roads(cities, |_| costs.remove(0)));
            }
        }
        tiny
    }

    fn random(dice: &mut Dice) -> Roads {
        let cities = dice.roll(3..=7);
        let most_cost = dice.pick(&[9, 99, JUDGE_COST]);
        let missing = dice.pick(&[0, 15, 35]);
        roads(cities, |_| {
            if dice.chance(missing) {
                0
            } else {
                dice.roll_u64(1..=most_cost)
            }
        })
    }

    fn is_trivial(roads: &Roads, answer: &Answer) -> bool {
        roads.cities() < 3 || *answer == Answer::Impossible
    }

    fn smaller(Roads { costs }: &Roads) -> Candidates<'_, Roads> {
        let mut kept: Vec<_> = shrink::shorter(&Vec::from_iter(0..costs.rows())).collect();
        kept.retain(|cities| cities.len() >= 2);
        let fewer = Versions::new(kept, |kept| {
            roads(kept.len(), |(from, to)| costs[(kept[from], kept[to])])
        });
        let cheaper = shrink::simpler_cells(costs, |&cost| shrink::lower(cost, 1));
        Box::new(fewer.then(cheaper.convert(|costs| Roads { costs })))
    }

    fn within_judge_limits(roads: &Roads, _: Level) -> bool {
        let costs = roads.costs.values();
        roads.cities() <= JUDGE_CITIES && costs.iter().all(|&cost| cost <= JUDGE_COST)
    }

    fn keeps_promises(_: &Roads, answer: &Answer, _: Level) -> bool {
        *answer != Answer::Impossible
    }

    fn trials(level: Level) -> Vec<Trial> {
        let cities = match level {
            Level::Search => 9,
            Level::Cached | Level::Full => JUDGE_CITIES,
        };
        vec![
            Trial::new(
                tr!("{cities} cities, with roads of nearly equal cost", cities),
                nearly_equal(cities),
            ),
            Trial::new(
                tr!("{cities} cities, two of them far from the rest", cities),
                remote_pair(cities),
            ),
            Trial::new(
                tr!("{cities} cities, one of which has only one road in", cities),
                one_road_in(cities),
            ),
        ]
    }

    fn originals() -> Vec<Original> {
        vec![Original::new("boj-10971")
            .sending(|problem, answer| {
                let roads: &Roads = problem.get();
                roads.cities() <= 10
                    && Self::within_judge_limits(roads, Level::Full)
                    && Self::keeps_promises(roads, answer, Level::Full)
            })
            // Searches that pass at the judge prune by cost, which nearly equal costs would defeat.
            .with_trials(|| {
                let mut dice = Dice::seeded(10);
                let roads = roads(10, |_| dice.roll_u64(1..=JUDGE_COST));
                vec![Trial::new(
                    tr!("10 cities, with roads of random cost"),
                    roads,
                )]
            })]
    }

    fn workloads() -> Vec<Workload> {
        vec![
            Workload {
                name: "hostile",
                about: msg!("n cities with every road, at nearly equal costs"),
                sizes: &[5, 6, 7, 8, 9, 10, 12, 14, 16, 18],
                judge_size: JUDGE_CITIES,
                build: |cities| AnyProblem::new(nearly_equal(cities)),
            },
            Workload {
                name: "friendly",
                about: msg!("n cities in a ring, with roads only between neighbours"),
                sizes: &[6, 8, 10, 12, 14, 16],
                judge_size: JUDGE_CITIES,
                build: |cities| AnyProblem::new(ring(cities)),
            },
        ]
    }
}

/// `cost` is asked row by row, for all but the diagonal.
fn roads(cities: usize, mut cost: impl FnMut(Cell) -> u64) -> Roads {
    let cost = |(from, to)| if from == to { 0 } else { cost((from, to)) };
    let costs = Grid::from_fn(cities, cities, cost);
    Roads { costs }
}

/// No unfinished route costs as much as a whole tour, so none can be dropped for its cost so far.
fn nearly_equal(cities: usize) -> Roads {
    let mut dice = Dice::seeded(cities as u64);
    roads(cities, |_| JUDGE_COST - dice.roll_u64(0..=999))
}

/// Every city has a cheap road in and out, so a bound made of those misses the two long journeys.
fn remote_pair(cities: usize) -> Roads {
    let is_remote = |city| city == 2 || city == 5;
    let mut dice = Dice::seeded(1);
    roads(cities, |(from, to)| {
        if is_remote(from) == is_remote(to) {
            dice.roll_u64(1_000..=1_099)
        } else {
            JUDGE_COST - dice.roll_u64(0..=99)
        }
    })
}

/// A route that leaves city 3 by any other road is doomed, and finds that out only at its end.
fn one_road_in(cities: usize) -> Roads {
    let all = nearly_equal(cities).costs;
    roads(cities, |(from, to)| {
        if to == 6 && from != 3 {
            0
        } else {
            all[(from, to)]
        }
    })
}

fn ring(cities: usize) -> Roads {
    roads(cities, |(from, to)| match from.abs_diff(to) {
        apart if apart == 1 || apart == cities - 1 => 1 + (from + 2 * to) as u64 % 9,
        _ => 0,
    })
}
