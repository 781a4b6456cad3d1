//! The recurrence in a form that can be drawn and counted.

use kit::watch::{Drawing, Form, Ink, Panel, Place, Recurrence, Scene, Shape, View, Watch};
use kit::{tr, Cell, Grid};

use crate::{table, Candies, Party, MODULUS};

const CAPS: usize = 0;
const TABLE: usize = 1;

impl Watch for Candies {
    fn views() -> Vec<View> {
        vec![View::of::<Ways>("by-child")]
    }

    fn drawings() -> Vec<Drawing> {
        vec![Drawing::new("one-subtraction", one_subtraction)]
    }
}

struct Ways;

impl Recurrence for Ways {
    type Problem = Party;
    /// The number of children, and of candies for them.
    type State = Cell;
    type Value = u64;

    fn start(party: &Party) -> Cell {
        (party.caps.len(), party.candies)
    }

    fn step(party: &Party, &(children, candies): &Cell, ask: &mut dyn FnMut(Cell) -> u64) -> u64 {
        let Some(&cap) = party.caps[..children].last() else {
            return u64::from(candies == 0);
        };
        let counts = (0..=cap.min(candies)).map(|share| ask((children - 1, candies - share)));
        counts.sum::<u64>() % MODULUS
    }

    fn name(_: &Party, (children, candies): &Cell) -> String {
        format!("ways({children}, {candies})")
    }

    fn explain(_: &Party, &(children, candies): &Cell, asked: &[(Cell, u64)]) -> String {
        let terms = Vec::from_iter(asked.iter().map(|(_, count)| count.to_string())).join(" + ");
        let total: u64 = asked.iter().map(|(_, count)| count).sum();
        match asked.len().checked_sub(1) {
            None if candies == 0 => tr!("no child and no candy is left").to_owned(),
            None => tr!("no child is left to take the rest").to_owned(),
            Some(0) => tr!("child {children} can only get nothing", children),
            Some(_) if total >= MODULUS => tr!("{sum}, modulo 10⁹+7", sum = terms),
            Some(most) => tr!(
                "{terms}, when child {children} gets 0 to {most}",
                terms,
                children,
                most
            ),
        }
    }

    fn modulus() -> Option<u64> {
        Some(MODULUS)
    }

    fn scene(party: &Party) -> Scene {
        let (rows, cols) = (party.caps.len() + 1, party.candies + 1);
        let mut caps = Panel::list(
            &tr!("Caps, to share {candies}", candies = party.candies),
            &party.caps,
        );
        caps.col_labels = (1..rows).map(|child| child.to_string()).collect();
        Scene::new(vec![
            caps.editable(party.to_string(), 1, None),
            Panel::table(tr!("ways, by children and candies"), rows, cols),
        ])
    }

    fn place(_: &Party, &cell: &Cell) -> Option<Place> {
        Some(Place { panel: TABLE, cell })
    }

    fn table_order(party: &Party) -> Vec<Cell> {
        Vec::from_iter(Grid::filled(party.caps.len() + 1, party.candies + 1, ()).cells())
    }

    fn overlay(_: &Party, &(children, _): &Cell) -> Vec<Shape> {
        match children {
            0 => Vec::new(),
            last => vec![Shape::frame(CAPS, Ink::Focus, (0, last - 1))],
        }
    }
}

/// A window of the row for caps of 2 and 4, and the two prefix sums that give its total.
fn one_subtraction() -> Vec<(Scene, String)> {
    let (first, last) = (2, 5);
    let entry = |candies| {
        let caps = vec![2, 4];
        table::solve(&Party { candies, caps })
    };
    let ways: Vec<u64> = (0..=6).map(entry).collect();
    let before = Vec::from_iter((0..=ways.len()).map(|end| ways[..end].iter().sum::<u64>()));

    let mut window = Scene::new(vec![Panel::list("ways", &ways)]);
    window.shapes = vec![Shape::through(
        0,
        Form::Frame,
        Ink::Focus,
        &[(0, first), (0, last)],
    )];
    let terms = Vec::from_iter(ways[first..=last].iter().map(u64::to_string)).join(" + ");

    let mut ends = Scene::new(vec![Panel::list("before", &before)]);
    ends.shapes = Vec::from([first, last + 1].map(|col| Shape::frame(0, Ink::Focus, (0, col))));
    let (small, large) = (before[first], before[last + 1]);
    vec![
        (window, format!("{terms} = {}", large - small)),
        (ends, format!("{large} − {small} = {}", large - small)),
    ]
}
