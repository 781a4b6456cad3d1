//! The payments that this kata is checked, graded and benchmarked with.

use kit::shrink::{self, Candidates, Versions};
use kit::{
    every_choice, language, msg, tr, AnyProblem, Cases, Dice, Level, Original, Trial, Workload,
};

use crate::problem::MAX_COIN;
use crate::{CoinChange, Payment};

const JUDGE_KINDS: usize = 100;
const JUDGE_AMOUNT: usize = 1_000_000;

impl Cases for CoinChange {
    fn edge_cases() -> Vec<Payment> {
        vec![
            pay(0, [5]),
            pay(7, [MAX_COIN]),
            pay(5, [2, 2, 3]),
            // Largest first takes a coin too many, gets stuck, and is wrong even if it backs up.
            pay(6, [1, 3, 4]),
            pay(6, [4, 3]),
            pay(14, [10, 1, 7]),
            pay(7, [2, 4]),
            pay(JUDGE_AMOUNT, [JUDGE_AMOUNT]),
        ]
    }

    fn tiny() -> Vec<Payment> {
        let mut payments = Vec::new();
        for amount in 1..=10 {
            for chosen in every_choice(5, &[false, true]).into_iter().skip(1) {
                payments.push(pay(amount, (1..=5).filter(|coin| chosen[coin - 1])));
            }
        }
        payments
    }

    fn random(dice: &mut Dice) -> Payment {
        let (amount, kinds) = (dice.roll(8..=40), dice.roll(2..=5));
        let mut coins: Vec<usize> = (0..kinds)
            .map(|_| dice.roll(amount / 8..=amount / 2 + 1))
            .collect();
        coins.sort_unstable();
        coins.dedup();
        let turn = dice.roll(0..=coins.len() - 1);
        coins.rotate_left(turn);
        pay(amount, coins)
    }

    fn smaller(payment: &Payment) -> Candidates<'_, Payment> {
        let Payment { amount, coins } = payment;
        let mut amounts = shrink::below(*amount, 1);
        amounts.extend(coins.iter().filter_map(|&coin| amount.checked_sub(coin)));
        let amounts = Versions::new(amounts, |&less| pay(less, coins.clone()));
        let sets = shrink::numbers(coins, 1).convert(|coins| pay(*amount, coins));
        Box::new(amounts.then(sets))
    }

    fn within_judge_limits(Payment { amount, coins }: &Payment, _: Level) -> bool {
        let is_new = |(index, coin)| !coins[..index].contains(coin);
        let are_in_range = coins
            .iter()
            .chain([amount])
            .all(|value| (1..=JUDGE_AMOUNT).contains(value));
        coins.len() <= JUDGE_KINDS && are_in_range && coins.iter().enumerate().all(is_new)
    }

    fn trials(level: Level) -> Vec<Trial> {
        let trial = |about: &str, payment: Payment| {
            Trial::new(
                language::fill(about, &[("amount", &payment.amount)]),
                payment,
            )
        };
        if level == Level::Search {
            return vec![
                trial(
                    msg!("{amount} to pay with coins of 1, 3 and 4"),
                    pay(26, [1, 3, 4]),
                ),
                trial(msg!("{amount} to pay with even coins"), pay(41, [2, 4, 6])),
            ];
        }
        let amount = if level == Level::Full {
            JUDGE_AMOUNT
        } else {
            10_000
        };
        vec![
            trial(
                msg!("{amount} to pay with coins of 1, 3 and 4"),
                pay(1_002, [1, 3, 4]),
            ),
            trial(
                msg!("{amount} to pay with a hundred even coins"),
                pay(amount - 1, (1..=JUDGE_KINDS).map(|kind| 2 * kind)),
            ),
            trial(
                msg!("{amount} to pay with a hundred uneven coins"),
                pay(
                    amount,
                    (1..=JUDGE_KINDS).map(|kind| kind * kind / 7 + 3 * kind),
                ),
            ),
            trial(
                msg!("{amount} to pay with nothing but ones"),
                pay(JUDGE_AMOUNT, [1]),
            ),
        ]
    }

    fn originals() -> Vec<Original> {
        vec![Original::new("boj-2294")
            .sending(|problem, _| {
                let Payment { amount, coins } = problem.get();
                coins.len() <= JUDGE_KINDS
                    && (1..=10_000).contains(amount)
                    && coins.iter().all(|&coin| coin <= 100_000)
            })
            .written_as(|problem| {
                let Payment { amount, coins } = problem.get();
                let lines: String = coins.iter().map(|coin| format!("{coin}\n")).collect();
                format!("{} {amount}\n{lines}", coins.len())
            })
            .with_trials(|| {
                let payment = pay(10_000, [100_000, 1]);
                vec![Trial::new(
                    tr!("10000 to pay with coins of 100000 and 1"),
                    payment,
                )]
            })]
    }

    fn workloads() -> Vec<Workload> {
        vec![Workload {
            name: "hostile",
            about: msg!("an amount of n, with coins of 1, 3 and 4"),
            sizes: &[10, 15, 20, 25, 30, 1_000, 10_000, 100_000, 1_000_000],
            judge_size: JUDGE_AMOUNT,
            build: |amount| AnyProblem::new(pay(amount, [1, 3, 4])),
        }]
    }
}

fn pay(amount: usize, coins: impl IntoIterator<Item = usize>) -> Payment {
    let coins = coins.into_iter().collect();
    Payment { amount, coins }
}
