//! The recurrence in a form that can be drawn and counted.

use kit::watch::{Choice, Panel, Place, Recurrence, Role, Scene, Tile, View, Walk, Watch};
use kit::{tr, Cell};

use crate::{show, CoinChange, Payment};

const TABLE: usize = 1;
/// A table of more amounts than this is wrapped into rows of ten.
const ONE_ROW: usize = 13;

impl Watch for CoinChange {
    fn views() -> Vec<View> {
        vec![View::of::<Fewest>("left-to-pay")]
    }
}

fn row_length(payment: &Payment) -> usize {
    Some(payment.amount + 1)
        .filter(|&amounts| amounts <= ONE_ROW)
        .unwrap_or(10)
}

fn cell(payment: &Payment, amount: usize) -> Cell {
    let cols = row_length(payment);
    (amount / cols, amount % cols)
}

struct Fewest;

impl Recurrence for Fewest {
    type Problem = Payment;
    type State = usize;
    type Value = Option<usize>;

    fn start(payment: &Payment) -> usize {
        payment.amount
    }

    fn step(
        payment: &Payment,
        &amount: &usize,
        ask: &mut dyn FnMut(usize) -> Option<usize>,
    ) -> Option<usize> {
        let rests = payment
            .coins
            .iter()
            .filter_map(|&coin| amount.checked_sub(coin));
        let best = rests.filter_map(ask).min().map(|coins| coins + 1);
        best.or((amount == 0).then_some(0))
    }

    fn name(_: &Payment, amount: &usize) -> String {
        format!("fewest({amount})")
    }

    fn explain(_: &Payment, &amount: &usize, asked: &[(usize, Option<usize>)]) -> String {
        let option = |&(rest, coins): &(usize, Option<usize>)| {
            Some(tr!(
                "{coins} after a {coin}",
                coins = coins?,
                coin = amount - rest
            ))
        };
        let options: Vec<String> = asked.iter().filter_map(option).collect();
        match &options[..] {
            [] if amount == 0 => tr!("nothing to pay takes no coins").to_owned(),
            [] if asked.is_empty() => tr!("every coin is too large").to_owned(),
            [] => tr!("whichever coin comes first, the rest cannot be paid").to_owned(),
            [only] => format!("1 + {only}"),
            _ => format!("1 + min({})", options.join(", ")),
        }
    }

    fn retrace(payment: &Payment) -> Option<Walk> {
        let (mut choices, mut left) = (Vec::new(), payment.amount);
        for coin in show::coins(payment) {
            let at = cell(payment, left);
            left -= coin;
            let why = tr!(
                "a coin of {coin} leads back to {left}, whose entry is smaller by one. Put \
                 that coin down",
                coin,
                left
            );
            choices.push(Choice {
                at,
                onward: vec![cell(payment, left)],
                why,
            });
        }
        let mut outcome = show::handful(payment);
        if !choices.is_empty() {
            outcome = tr!("The coins that we put down are {sum}.", sum = outcome);
        }
        Some(Walk {
            panel: TABLE,
            choices,
            outcome,
        })
    }

    fn scene(payment: &Payment) -> Scene {
        let title = tr!("Coins, to pay {amount}", amount = payment.amount);
        let coins = Panel::list(&title, &payment.coins).unlabelled();

        let cols = row_length(payment);
        let rows = payment.amount / cols + 1;
        let role = |(row, col)| {
            if row * cols + col > payment.amount {
                Role::Absent
            } else {
                Role::Plain
            }
        };
        let mut table = Panel::new(tr!("fewest, by amount"), rows, cols, &|cell| {
            Tile::new("", role(cell))
        });
        let tens = (0..rows)
            .filter(|_| rows > 1)
            .map(|row| format!("{}+", row * cols));
        table.row_labels = tens.collect();
        Scene::new(vec![coins.editable(payment.to_string(), 1, None), table])
    }

    fn place(payment: &Payment, &amount: &usize) -> Option<Place> {
        let cell = cell(payment, amount);
        Some(Place { panel: TABLE, cell })
    }

    fn table_order(payment: &Payment) -> Vec<usize> {
        (0..=payment.amount).collect()
    }
}
