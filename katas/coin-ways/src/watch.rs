//! The recurrence in a form that can be drawn and counted.

use kit::watch::{Drawing, Ink, Panel, Place, Recurrence, Role, Scene, Shape, Tile, View, Watch};
use kit::{tr, Cell, Grid};

use crate::{tuned, Bill, CoinWays, MODULUS};

const COINS: usize = 0;
const TABLE: usize = 1;

impl Watch for CoinWays {
    fn views() -> Vec<View> {
        vec![View::of::<Ways>("by-kind")]
    }

    fn drawings() -> Vec<Drawing> {
        vec![Drawing::new("loop-orders", loop_orders)]
    }
}

struct Ways;

impl Recurrence for Ways {
    type Problem = Bill;
    /// The number of kinds on offer, and the amount.
    type State = Cell;
    type Value = u64;

    fn start(bill: &Bill) -> Cell {
        (bill.coins.len(), bill.amount)
    }

    fn step(bill: &Bill, &(kinds, amount): &Cell, ask: &mut dyn FnMut(Cell) -> u64) -> u64 {
        let Some(&coin) = bill.coins[..kinds].last() else {
            return u64::from(amount == 0);
        };
        let without = ask((kinds - 1, amount));
        let with = amount.checked_sub(coin).map(|rest| ask((kinds, rest)));
        (without + with.unwrap_or(0)) % MODULUS
    }

    fn name(_: &Bill, (kinds, amount): &Cell) -> String {
        format!("ways({kinds}, {amount})")
    }

    fn explain(bill: &Bill, &(kinds, amount): &Cell, asked: &[(Cell, u64)]) -> String {
        match (bill.coins[..kinds].last(), asked) {
            (Some(coin), [(_, without), (_, with)]) => {
                let sum = tr!(
                    "{without} with no coin of {coin} + {with} with at least one",
                    without,
                    coin,
                    with
                );
                if without + with < MODULUS {
                    sum
                } else {
                    tr!("{sum}, modulo 10⁹+7", sum)
                }
            }
            (Some(coin), _) => tr!("a coin of {coin} is too large, so it adds no handful", coin),
            (None, _) if amount == 0 => tr!("the empty handful pays 0").to_owned(),
            (None, _) => tr!("no coin is on offer, so {amount} cannot be paid", amount),
        }
    }

    fn modulus() -> Option<u64> {
        Some(MODULUS)
    }

    fn scene(bill: &Bill) -> Scene {
        let coins = Panel::list(
            &tr!("Coins, to pay {amount}", amount = bill.amount),
            &bill.coins,
        );
        Scene::new(vec![
            coins.unlabelled().editable(bill.to_string(), 1, None),
            Panel::table(
                tr!("ways, by kinds and amount"),
                bill.coins.len() + 1,
                bill.amount + 1,
            ),
        ])
    }

    fn place(_: &Bill, &cell: &Cell) -> Option<Place> {
        Some(Place { panel: TABLE, cell })
    }

    fn table_order(bill: &Bill) -> Vec<Cell> {
        let table = Grid::filled(bill.coins.len() + 1, bill.amount + 1, ());
        table.cells().collect()
    }

    fn overlay(_: &Bill, &(kinds, _): &Cell) -> Vec<Shape> {
        let frame = |kind| Shape::frame(COINS, Ink::Focus, (0, kind));
        Vec::from_iter(kinds.checked_sub(1).map(frame))
    }
}

/// The row that each order of the two loops ends with, on the chapter's first bill.
fn loop_orders() -> Vec<(Scene, String)> {
    let coins = [2, 3, 5];
    let (mut handfuls, mut sequences) = (vec![1], vec![1]);
    for amount in 1..=9_usize {
        let rests = coins.iter().filter_map(|&coin| amount.checked_sub(coin));
        sequences.push(rests.map(|rest| sequences[rest]).sum());
        let coins = coins.to_vec();
        handfuls.push(tuned::solve(&Bill { amount, coins }));
    }
    let rows: [Vec<u64>; 2] = [handfuls, sequences];
    let tile = |(row, col): Cell| Tile::new(rows[row][col], Role::Plain);
    let mut panel = Panel::new(tr!("ways, by amount"), 2, 10, &tile);
    panel.row_labels = vec!["A".to_owned(), "B".to_owned()];
    let caption = tr!("Coins of 2, 3 and 5. A has the coins in the outer loop, and B the amounts.");
    vec![(Scene::new(vec![panel]), caption.to_owned())]
}
