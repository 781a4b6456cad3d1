//! The recurrences in a form that can be drawn and counted.

mod by_value;
mod by_weight;

use kit::watch::{Drawing, Form, Ink, Panel, Recurrence, Role, Scene, Shape, Tile, View, Watch};
use kit::{tr, Cell, Grid};

use crate::cases::of;
use crate::recover::fill_table;
use crate::{Knapsack, KnapsackKata};

const ITEMS: usize = 0;
const TABLE: usize = 1;

impl Watch for KnapsackKata {
    fn views() -> Vec<View> {
        vec![
            View::of::<by_weight::Best>("by-weight"),
            View::of::<by_value::Lightest>("by-value"),
        ]
    }

    fn drawings() -> Vec<Drawing> {
        vec![Drawing::new("walk-back", walk_back)]
    }
}

/// The items, beside a table with a row for each count of them and the columns `0..=last`.
fn scene(knapsack: &Knapsack, title: &str, last: usize) -> Scene {
    let items = items_panel(knapsack).editable(knapsack.to_string(), 1, None);
    Scene::new(vec![
        items,
        Panel::table(title, knapsack.items.len() + 1, last + 1),
    ])
}

fn items_panel(knapsack: &Knapsack) -> Panel {
    let items = knapsack.items();
    let tile = |(index, col): Cell| match col {
        0 => Tile::new(items[index].weight, Role::Plain),
        _ => Tile::new(items[index].value, Role::Plain),
    };
    let title = tr!("Capacity {capacity}", capacity = knapsack.capacity);
    let mut panel = Panel::new(&title, items.len(), 2, &tile);
    panel.col_labels = vec![tr!("weight").to_owned(), tr!("value").to_owned()];
    panel
}

/// A frame round the last of the first `count` items.
fn frame_last(count: usize, ink: Ink) -> Vec<Shape> {
    let frame = |index| Shape::through(ITEMS, Form::Frame, ink, &[(index, 0), (index, 1)]);
    count.checked_sub(1).map(frame).into_iter().collect()
}

/// Every cell of the table, in reading order.
fn reading_order(knapsack: &Knapsack, last: usize) -> impl Iterator<Item = Cell> {
    Grid::filled(knapsack.items.len() + 1, last + 1, ()).cells()
}

/// The walk back up the table of the chapter's first knapsack.
fn walk_back() -> Vec<(Scene, String)> {
    let knapsack = of(7, &[(1, 1), (3, 5), (5, 9), (4, 6)]);
    let best = fill_table(&knapsack);
    let entry = |(count, room): Cell| Tile::new(best[count][room], Role::Plain);
    let table = Panel::new(
        tr!("best, by count and room"),
        best.len(),
        best[0].len(),
        &entry,
    );
    let mut scene = Scene::new(vec![items_panel(&knapsack), table]);
    let walk = by_weight::Best::retrace(&knapsack);
    for choice in walk.iter().flat_map(|walk| &walk.choices) {
        let (from, to) = (choice.at, choice.onward[0]);
        if to.1 < from.1 {
            scene.shapes.extend(frame_last(from.0, Ink::Path));
            scene.shapes.push(Shape::frame(TABLE, Ink::Path, from));
        }
        scene.shapes.push(Shape::arrow(TABLE, Ink::Path, from, to));
    }
    let caption = tr!("Straight up leaves an item. Up and to the left takes it.");
    vec![(scene, caption.to_owned())]
}
