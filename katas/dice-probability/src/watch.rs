//! The recurrence in a form that can be drawn and counted.

use kit::watch::{
    Drawing, Fact, Form, Ink, Panel, Place, Recurrence, Role, Scene, Shape, Tile, View, Watch,
};
use kit::{tr, Amount, Cell};

use crate::{Bet, DiceProbability};

const FACES: usize = 1;
const TABLE: usize = 2;

impl Watch for DiceProbability {
    fn views() -> Vec<View> {
        vec![View::of::<Chance>("to-win")]
    }

    fn facts() -> Vec<Fact> {
        vec![
            Fact::new("outcomes-of-100", || Amount::power(6.0, 100.0).to_string()),
            Fact::new("dice-in-a-u64", || u64::MAX.ilog(6).to_string()),
            Fact::new("dice-in-a-u128", || u128::MAX.ilog(6).to_string()),
            Fact::new("dice-in-an-f64", || f64::MAX.log(6.0).floor().to_string()),
            Fact::new("six-sixths", || {
                [1.0 / 6.0; 6].iter().sum::<f64>().to_string()
            }),
        ]
    }

    fn drawings() -> Vec<Drawing> {
        vec![Drawing::new("outcomes", outcomes)]
    }
}

/// Every way that two dice can fall, with a frame around those that the chapter's first bet wins.
fn outcomes() -> Vec<(Scene, String)> {
    let sum = |(row, col): Cell| row + col + 2;
    let panel = Panel::new("", 6, 6, &|cell| Tile::new(sum(cell), Role::Plain));
    let wins = panel
        .tiles
        .cells()
        .filter(|&cell| (9..=10).contains(&sum(cell)));
    let shapes = wins.map(|cell| Shape::frame(0, Ink::Focus, cell)).collect();
    let faces = || (1..=6).map(|face: u8| face.to_string()).collect();
    let panels = vec![panel.labelled(faces(), faces())];
    let caption = tr!("the sums, with a row for each face of the first die");
    vec![(Scene { panels, shapes }, caption.to_owned())]
}

fn wins(bet: &Bet, sum: usize) -> bool {
    (bet.lowest..=bet.highest).contains(&sum)
}

struct Chance;

impl Recurrence for Chance {
    type Problem = Bet;
    /// How many dice have been thrown, and their sum.
    type State = Cell;
    type Value = f64;

    fn start(_: &Bet) -> Cell {
        (0, 0)
    }

    fn step(bet: &Bet, &(thrown, sum): &Cell, ask: &mut dyn FnMut(Cell) -> f64) -> f64 {
        if thrown == bet.dice {
            return f64::from(wins(bet, sum));
        }
        (1..=6)
            .map(|face| ask((thrown + 1, sum + face)))
            .sum::<f64>()
            / 6.0
    }

    fn name(_: &Bet, (thrown, sum): &Cell) -> String {
        format!("chance({thrown}, {sum})")
    }

    fn explain(bet: &Bet, &(_, sum): &Cell, asked: &[(Cell, f64)]) -> String {
        if asked.is_empty() {
            return if wins(bet, sum) {
                tr!("no die is left, and a sum of {sum} wins", sum)
            } else {
                tr!("no die is left, and a sum of {sum} loses", sum)
            };
        }
        let rounded = |(_, chance): &(Cell, f64)| ((chance * 1e3).round() / 1e3).to_string();
        let chances: Vec<String> = asked.iter().map(rounded).collect();
        tr!(
            "the average over the six faces, ({chances}) / 6",
            chances = chances.join(" + ")
        )
    }

    fn scene(bet: &Bet) -> Scene {
        let labels = [tr!("dice"), tr!("lowest"), tr!("highest")].map(str::to_owned);
        let numbers = Panel::list(tr!("The bet"), &[bet.dice, bet.lowest, bet.highest]);
        let numbers = numbers.labelled(Vec::new(), labels.into());
        let tile = |text: String, is_there| {
            Tile::new(text, if is_there { Role::Plain } else { Role::Absent })
        };
        let face = |(die, face): Cell| tile((face + 1).to_string(), die < bet.dice);
        let cell = |(thrown, sum): Cell| tile(String::new(), (thrown..=6 * thrown).contains(&sum));
        let mut scene = Scene::new(vec![
            numbers.editable(bet.to_string(), 0, None),
            Panel::new(tr!("The faces of each die"), bet.dice.max(1), 6, &face).unlabelled(),
            Panel::new("chance[thrown][sum]", bet.dice + 1, 6 * bet.dice + 1, &cell),
        ]);
        let ends = [(bet.dice, bet.lowest), (bet.dice, bet.highest)];
        scene
            .shapes
            .push(Shape::through(TABLE, Form::Frame, Ink::Guide, &ends));
        scene
    }

    fn place(_: &Bet, &cell: &Cell) -> Option<Place> {
        Some(Place { panel: TABLE, cell })
    }

    fn table_order(bet: &Bet) -> Vec<Cell> {
        let row = |thrown| (thrown..=6 * thrown).map(move |sum| (thrown, sum));
        (0..=bet.dice).rev().flat_map(row).collect()
    }

    fn ink(_: &Bet, &(die, before): &Cell, &(_, after): &Cell) -> Vec<Shape> {
        vec![Shape::frame(FACES, Ink::Path, (die, after - before - 1))]
    }
}
