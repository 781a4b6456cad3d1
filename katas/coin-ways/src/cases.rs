//! The bills that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates, Versions};
use kit::{every_choice, language, msg, AnyProblem, Cases, Dice, Level, Original, Trial, Workload};

use crate::problem::MAX_COIN;
use crate::{Bill, CoinWays, MODULUS};

const JUDGE_KINDS: usize = 100;
const JUDGE_AMOUNT: usize = 1_000_000;

impl Cases for CoinWays {
    fn edge_cases() -> Vec<Bill> {
        vec![
            bill(0, [5]),
            bill(7, [MAX_COIN]),
            bill(7, [2, 4]),
            bill(6, [3, 1, 2]),
            bill(4, [100_000, 2]),
        ]
    }

    fn tiny() -> Vec<Bill> {
        let sets = every_choice(4, &[false, true]);
        let of_amount = |amount| {
            let coins = |set: &Vec<bool>| Vec::from_iter((1..=4).filter(|coin| set[coin - 1]));
            sets[1..].iter().map(move |set| bill(amount, coins(set)))
        };
        (1..=8).flat_map(of_amount).collect()
    }

    fn random(dice: &mut Dice) -> Bill {
        let amount = dice.roll(8..=30);
        let mut coins = Vec::new();
        for _ in 0..dice.roll(3..=5) {
            let coin = dice.roll(1..=amount / 2);
            if !coins.contains(&coin) {
                coins.push(coin);
            }
        }
        bill(amount, coins)
    }

    fn smaller(Bill { amount, coins }: &Bill) -> Candidates<'_, Bill> {
        let amounts = Versions::new(shrink::below(*amount, 1), |&less| bill(less, coins.clone()));
        let lower_coins = shrink::simpler_items(coins, |&coin| {
            let mut lower = shrink::below(coin, 1);
            lower.retain(|value| !coins.contains(value));
            lower
        });
        let sets = shrink::shorter(coins).then(lower_coins);
        Box::new(amounts.then(sets.convert(|coins| bill(*amount, coins))))
    }

    fn within_judge_limits(bill: &Bill, _: Level) -> bool {
        is_within(bill, JUDGE_AMOUNT, JUDGE_AMOUNT)
    }

    fn trials(level: Level) -> Vec<Trial> {
        if level == Level::Search {
            return vec![trial(
                msg!("{amount} to pay with coins of 1 to 10"),
                bill(40, 1..=10),
            )];
        }
        let even = (1..=30).map(|kind| 2 * kind);
        let mut trials = vec![
            trial(
                msg!("{amount} to pay with coins of 1 to 100"),
                bill(200, 1..=JUDGE_KINDS),
            ),
            trial(
                msg!("{amount} to pay with thirty even coins"),
                bill(1_001, even),
            ),
            trial(
                msg!("{amount} to pay with a hundred uneven coins"),
                bill(3_000, uneven()),
            ),
            trial(
                msg!("{amount} to pay with coins of 3, 1 and 2"),
                bill(100_000, [3, 1, 2]),
            ),
        ];
        if level == Level::Full {
            trials.push(trial(
                msg!("{amount} to pay with a hundred uneven coins"),
                bill(JUDGE_AMOUNT, uneven()),
            ));
        }
        trials
    }

    fn originals() -> Vec<Original> {
        vec![Original::new("boj-2293")
            .sending(|problem, _| {
                is_within(problem.get(), 10_000, 100_000) && needs_no_modulus(problem.get())
            })
            .written_as(|problem| {
                let Bill { amount, coins } = problem.get();
                let first_line = format!("{} {amount}\n", coins.len());
                coins
                    .iter()
                    .fold(first_line, |text, coin| format!("{text}{coin}\n"))
            })
            .with_trials(|| {
                let large = (0..JUDGE_KINDS).map(|kind| 1_000 + 7 * kind);
                vec![
                    trial(
                        msg!("{amount} to pay with coins of 1, 2 and 5"),
                        bill(10_000, [1, 2, 5]),
                    ),
                    trial(
                        msg!("{amount} to pay with a hundred large coins"),
                        bill(10_000, large),
                    ),
                ]
            })]
    }

    fn workloads() -> Vec<Workload> {
        vec![Workload {
            name: "hostile",
            about: msg!("an amount of n, with coins of 1 to 100"),
            sizes: &[10, 20, 30, 40, 50, 1_000, 10_000, 100_000, 1_000_000],
            judge_size: JUDGE_AMOUNT,
            build: |amount| AnyProblem::new(bill(amount, 1..=JUDGE_KINDS)),
        }]
    }
}

fn bill(amount: usize, coins: impl IntoIterator<Item = usize>) -> Bill {
    let coins = coins.into_iter().collect();
    Bill { amount, coins }
}

fn trial(about: &str, bill: Bill) -> Trial {
    Trial::new(language::fill(about, &[("amount", &bill.amount)]), bill)
}

/// A hundred different coins, in no order.
fn uneven() -> impl Iterator<Item = usize> {
    (1..=JUDGE_KINDS).map(|kind| kind * 389 % 1_009)
}

fn is_within(bill: &Bill, most_amount: usize, most_coin: usize) -> bool {
    bill.coins.len() <= JUDGE_KINDS
        && (1..=most_amount).contains(&bill.amount)
        && bill.coins.iter().all(|&coin| coin <= most_coin)
}

/// Whether the whole count is the same as its remainder. Baekjoon 2293 wants the whole count.
fn needs_no_modulus(bill: &Bill) -> bool {
    let mut capped = vec![0; bill.amount + 1];
    capped[0] = 1;
    for &coin in &bill.coins {
        for amount in coin..=bill.amount {
            capped[amount] = MODULUS.min(capped[amount] + capped[amount - coin]);
        }
    }
    capped[bill.amount] < MODULUS
}
