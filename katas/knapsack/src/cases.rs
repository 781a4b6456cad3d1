//! The knapsacks that this kata is checked, graded and benchmarked with.

use std::ops::RangeInclusive;

use kit::shrink::{self, Candidates, Versions};
use kit::{
    every_list, language, msg, tr, Answer, AnyProblem, Cases, Dice, Level, Original, Trial,
    Workload,
};

use crate::problem::{MAX_VALUE, MAX_WEIGHT};
use crate::{Item, Knapsack, KnapsackKata};

const JUDGE_ITEMS: usize = 100;
const JUDGE_CAPACITY: usize = 100_000;
/// The largest value in Baekjoon 12865, and in AtCoder's E.
const SMALL_VALUE: u64 = 1_000;

impl Cases for KnapsackKata {
    fn edge_cases() -> Vec<Knapsack> {
        vec![
            of(0, &[(1, 5)]),
            of(3, &[(4, 5)]),
            of(3, &[(3, 5)]),
            of(9, &[(2, 3)]),
            of(9, &[(2, 3), (3, 0), (4, 5)]),
            of(4, &[(0, 2), (4, 3), (0, 0)]),
            // The best value for its weight leaves a gap that nothing fills.
            of(4, &[(3, 5), (2, 3), (2, 3)]),
            // A light item, and then one that does not fit into the small rooms.
            of(3, &[(1, 4), (3, 1), (2, 4)]),
            // One best set of items for each room is not enough: it may hold the item to add.
            of(15, &[(1, 3), (1, 2), (4, 8), (1, 7), (4, 6), (6, 9)]),
            of(5, &[(1, MAX_VALUE); 5]),
        ]
    }

    fn tiny() -> Vec<Knapsack> {
        let kinds = [(1, 1), (1, 2), (2, 1), (2, 3), (3, 4)];
        let mut knapsacks = Vec::new();
        for items in every_list(1..=3, &kinds) {
            knapsacks.extend([1, 2, 3, 4].map(|capacity| of(capacity, &items)));
        }
        knapsacks
    }

    /// Small values and large weights come up as often as the reverse, so `tuned` uses both rows.
    fn random(dice: &mut Dice) -> Knapsack {
        let count = dice.roll(3..=9);
        let (heaviest, most_value) = dice.pick(&[(6, 9), (12, 30), (20, 5), (30, 9)]);
        let items = scattered(dice, count, 1..=heaviest, most_value);
        let total: usize = items.iter().map(|item| item.weight).sum();
        let capacity = dice.roll(total / 3..=total * 3 / 4);
        Knapsack { capacity, items }
    }

    /// Whether one item is the answer, or all of them are.
    fn is_trivial(knapsack: &Knapsack, answer: &Answer) -> bool {
        let values = || knapsack.items.iter().map(|item| item.value);
        answer.to_u64() <= values().max() || answer.to_u64() == Some(values().sum())
    }

    fn smaller(knapsack: &Knapsack) -> Candidates<'_, Knapsack> {
        let Knapsack { capacity, items } = knapsack;
        let with_items = |items| Knapsack {
            capacity: *capacity,
            items,
        };
        let tighter = Versions::new(shrink::below(*capacity, 1), |&capacity| Knapsack {
            capacity,
            items: items.clone(),
        });
        let simpler = shrink::simpler_items(items, |&Item { weight, value }| {
            let lighter = shrink::below(weight, 1).into_iter();
            let cheaper = shrink::lower(value, 1).into_iter();
            let lighter = lighter.map(|weight| Item { weight, value });
            lighter
                .chain(cheaper.map(|value| Item { weight, value }))
                .collect()
        });
        let fewer = shrink::shorter(items).convert(with_items);
        Box::new(fewer.then(tighter).then(simpler.convert(with_items)))
    }

    /// What AtCoder's D or Baekjoon may send. AtCoder's E is left to `judge --extended`.
    fn within_judge_limits(knapsack: &Knapsack, _: Level) -> bool {
        is_atcoders(knapsack, JUDGE_CAPACITY, MAX_VALUE) || is_baekjoons(knapsack)
    }

    /// No judge has weightless items, and an exercise may have a slot for each unit of capacity.
    fn keeps_promises(knapsack: &Knapsack, _: &Answer, level: Level) -> bool {
        knapsack.items.iter().all(|item| item.weight > 0)
            && (level == Level::Full || knapsack.capacity <= JUDGE_CAPACITY)
    }

    fn trials(level: Level) -> Vec<Trial> {
        let (count, capacity) = match level {
            Level::Search => (20, 400),
            Level::Cached => (JUDGE_ITEMS, 2_000),
            Level::Full => (JUDGE_ITEMS, JUDGE_CAPACITY),
        };
        let trial = |about: &str, knapsack: Knapsack| {
            let (count, capacity) = (knapsack.items.len(), knapsack.capacity);
            let about = language::fill(about, &[("count", &count), ("capacity", &capacity)]);
            Trial::new(about, knapsack)
        };
        let mut worthless = half_fit(count, capacity, 1);
        worthless.items.iter_mut().for_each(|item| item.value = 0);
        let mut trials = vec![
            trial(
                msg!("{count} items of which about half fit, and a capacity of {capacity}"),
                half_fit(count, capacity, SMALL_VALUE),
            ),
            trial(
                msg!(
                    "{count} items that are worth their even weights, and a capacity of {capacity}"
                ),
                never_full(count, capacity),
            ),
            trial(
                msg!("{count} items that are worth nothing, and a capacity of {capacity}"),
                worthless,
            ),
            trial(
                msg!("{count} items of great value, and a capacity of {capacity}"),
                half_fit(count, capacity, MAX_VALUE),
            ),
        ];
        if level == Level::Full {
            trials.push(trial(
                msg!("{count} items of great weight, and a capacity of {capacity}"),
                half_fit(count, MAX_WEIGHT, SMALL_VALUE),
            ));
        }
        trials
    }

    fn originals() -> Vec<Original> {
        let costliest = || {
            let all = |weight| of(MAX_WEIGHT, &[(weight, SMALL_VALUE); JUDGE_ITEMS]);
            vec![
                Trial::new(
                    tr!("100 items that all just fit"),
                    all(MAX_WEIGHT / JUDGE_ITEMS),
                ),
                Trial::new(
                    tr!("100 items that each fill the knapsack"),
                    all(MAX_WEIGHT),
                ),
            ]
        };
        vec![
            Original::new("atcoder-dp-d")
                .sending(|problem, _| is_atcoders(problem.get(), JUDGE_CAPACITY, MAX_VALUE)),
            Original::new("atcoder-dp-e")
                .sending(|problem, _| is_atcoders(problem.get(), MAX_WEIGHT, SMALL_VALUE))
                .with_trials(costliest),
            Original::new("boj-12865").sending(|problem, _| is_baekjoons(problem.get())),
            book_shop(),
        ]
    }

    fn workloads() -> Vec<Workload> {
        vec![
            Workload {
                name: "hostile",
                about: msg!("n items of which about half fit, and a capacity of 1000 n"),
                sizes: &[6, 8, 12, 16, 20, 24, 50, 100],
                judge_size: JUDGE_ITEMS,
                build: |count| AnyProblem::new(half_fit(count, 1_000 * count, MAX_VALUE / 10)),
            },
            Workload {
                name: "heavy",
                about: msg!("20 items of small value, whose weights grow with the capacity n"),
                sizes: &[100, 300, 1_000, 3_000, 10_000, 30_000, 100_000, 300_000],
                judge_size: JUDGE_CAPACITY,
                build: |capacity| AnyProblem::new(half_fit(20, capacity, 200)),
            },
        ]
    }
}

/// A knapsack of `(weight, value)` pairs.
pub(crate) fn of(capacity: usize, items: &[(usize, u64)]) -> Knapsack {
    let items = items.iter().copied().map(item).collect();
    Knapsack { capacity, items }
}

fn item((weight, value): (usize, u64)) -> Item {
    Item { weight, value }
}

fn scattered(
    dice: &mut Dice,
    count: usize,
    weights: RangeInclusive<usize>,
    most_value: u64,
) -> Vec<Item> {
    let mut roll = |_| item((dice.roll(weights.clone()), dice.roll_u64(1..=most_value)));
    (0..count).map(&mut roll).collect()
}

fn half_fit(count: usize, capacity: usize, most_value: u64) -> Knapsack {
    let weights = capacity / count..=3 * (capacity / count);
    let items = scattered(&mut Dice::seeded(count as u64), count, weights, most_value);
    Knapsack { capacity, items }
}

/// Even weights never fill an odd capacity. A search that prunes by what a full knapsack would be
/// worth therefore always hopes for one more.
fn never_full(count: usize, capacity: usize) -> Knapsack {
    let even = |it: &Item| item((it.weight / 2 * 2, it.weight as u64 / 2 * 2));
    Knapsack {
        capacity: capacity - 1,
        items: half_fit(count, capacity, 1)
            .items
            .iter()
            .map(even)
            .collect(),
    }
}

fn is_atcoders(Knapsack { capacity, items }: &Knapsack, most_room: usize, most_value: u64) -> bool {
    let is_allowed = |item: &Item| {
        (1..=*capacity).contains(&item.weight) && (1..=most_value).contains(&item.value)
    };
    items.len() <= JUDGE_ITEMS && *capacity <= most_room && items.iter().all(is_allowed)
}

fn is_baekjoons(Knapsack { capacity, items }: &Knapsack) -> bool {
    let is_allowed =
        |item: &Item| (1..=JUDGE_CAPACITY).contains(&item.weight) && item.value <= SMALL_VALUE;
    items.len() <= JUDGE_ITEMS
        && (1..=JUDGE_CAPACITY).contains(capacity)
        && items.iter().all(is_allowed)
}

/// It has all the weights on one line, and all the values on the next.
fn book_shop() -> Original {
    const MOST: usize = 1_000;
    Original::new("cses-1158")
        .sending(|problem, _| {
            let Knapsack { capacity, items } = problem.get();
            let is_allowed = |item: &Item| {
                (1..=MOST).contains(&item.weight) && (1..=SMALL_VALUE).contains(&item.value)
            };
            items.len() <= MOST
                && (1..=JUDGE_CAPACITY).contains(capacity)
                && items.iter().all(is_allowed)
        })
        .written_as(|problem| {
            let Knapsack { capacity, items } = problem.get();
            let line = |word: fn(&Item) -> String| Vec::from_iter(items.iter().map(word)).join(" ");
            let (weights, values) = (
                line(|item| item.weight.to_string()),
                line(|item| item.value.to_string()),
            );
            format!("{} {capacity}\n{weights}\n{values}\n", items.len())
        })
        .read_as(|input| {
            let count = input.number(msg!("the number of books"), 1..=MOST)?;
            let capacity = input.number(msg!("the most to pay"), 1..=JUDGE_CAPACITY)?;
            let weights = input.list(msg!("a price"), count, 1..=MOST)?;
            let values = input.list(msg!("a number of pages"), count, 1..=SMALL_VALUE)?;
            let items = Vec::from_iter(weights.into_iter().zip(values));
            Ok(AnyProblem::new(of(capacity, &items)))
        })
        .with_trials(|| {
            let knapsack = half_fit(MOST, JUDGE_CAPACITY, SMALL_VALUE);
            vec![Trial::new(
                tr!("1000 books of which about half fit"),
                knapsack,
            )]
        })
}
