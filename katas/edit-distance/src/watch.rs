//! The recurrence in a form that can be drawn and counted.

use std::iter::once;

use kit::watch::{
    Choice, Drawing, Fact, Form, Ink, Panel, Place, Recurrence, Role, Scene, Shape, Tile, View,
    Walk, Watch,
};
use kit::{tr, Cell, Grid};

use crate::alignment::Column;
use crate::show::{symbols, visible};
use crate::{alignment, estimate, table, EditDistance, Texts};

const TEXTS: usize = 0;
const TABLE: usize = 1;
/// The source is in row 0 of its panel, and the row between the two is left free for ink.
const TARGET_ROW: usize = 2;
/// Stands for a text or a prefix without letters.
const EMPTY: &str = "\"\"";

impl Watch for EditDistance {
    fn views() -> Vec<View> {
        vec![View::of::<Distance>("prefixes")]
    }

    fn facts() -> Vec<Fact> {
        vec![Fact::new("alignments-of-the-example", || {
            let Texts { source, target } = example();
            estimate::alignments(source.len(), target.len()).to_string()
        })]
    }

    fn drawings() -> Vec<Drawing> {
        vec![
            Drawing::new("alignment", aligned),
            Drawing::new("way-back", way_back),
            Drawing::new("steps", steps),
        ]
    }
}

fn example() -> Texts {
    Texts::new("STONE", "TUNER")
}

fn aligned() -> Vec<(Scene, String)> {
    let columns = alignment::cheapest(&example());
    let tile = |(row, col): Cell| Tile::new(&symbols(columns[col].0)[row], Role::Plain);
    let panel = Panel::new("", 2, columns.len(), &tile).unlabelled();
    let mut scene = Scene::new(vec![panel]);
    for (col, (column, _)) in columns.iter().enumerate() {
        if !matches!(column, Column::Keep(_)) {
            let cells = [(0, col), (1, col)];
            let frame = Shape::through(0, Form::Frame, Ink::Focus, &cells);
            scene.shapes.push(frame);
        }
    }
    vec![(scene, tr!("each framed column is one edit").to_owned())]
}

fn way_back() -> Vec<(Scene, String)> {
    let texts = example();
    let distance = table::distances(&texts.source, &texts.target);
    let panels = vec![along_edges(&texts, "", &|(i, j)| {
        distance[i][j].to_string()
    })];
    let cells = alignment::cheapest(&texts)
        .into_iter()
        .map(|(_, cell)| cell);
    let frame = |cell| Shape::frame(0, Ink::Focus, cell);
    let shapes = once((0, 0)).chain(cells).map(frame).collect();
    vec![(Scene { panels, shapes }, tr!("a cheapest path").to_owned())]
}

fn steps() -> Vec<(Scene, String)> {
    let texts = example();
    let distance = table::distances(&texts.source, &texts.target);
    let value = |(i, j): Cell| distance[i][j].to_string();
    let step = |(i, j): Cell| match i {
        0 => String::new(),
        _ if distance[i][j] == distance[i - 1][j] => "0".to_owned(),
        _ => format!(
            "{:+}",
            distance[i][j] as isize - distance[i - 1][j] as isize
        ),
    };
    let picture = |text: &dyn Fn(Cell) -> String, caption: &str| {
        let panel = along_edges(&texts, "", text);
        (Scene::new(vec![panel]), caption.to_owned())
    };
    vec![
        picture(&value, tr!("the distances")),
        picture(&step, tr!("each cell minus the one above")),
    ]
}

/// A table with the source down its side and the target along its top.
fn along_edges(texts: &Texts, title: &str, text: &dyn Fn(Cell) -> String) -> Panel {
    let labels = |letters: &[char]| -> Vec<String> {
        let letters = letters.iter().copied().map(visible);
        once(EMPTY.to_owned()).chain(letters).collect()
    };
    let (rows, cols) = (labels(&texts.source), labels(&texts.target));
    let tile = |cell| Tile::new(text(cell), Role::Plain);
    Panel::new(title, rows.len(), cols.len(), &tile).labelled(rows, cols)
}

fn last_letters_match(texts: &Texts, (i, j): Cell) -> bool {
    texts.source[i - 1] == texts.target[j - 1]
}

struct Distance;

impl Recurrence for Distance {
    type Problem = Texts;
    type State = Cell;
    type Value = usize;

    fn start(texts: &Texts) -> Cell {
        (texts.source.len(), texts.target.len())
    }

    fn step(texts: &Texts, &(i, j): &Cell, ask: &mut dyn FnMut(Cell) -> usize) -> usize {
        if i == 0 || j == 0 {
            return i.max(j);
        }
        let diagonal = ask((i - 1, j - 1));
        if last_letters_match(texts, (i, j)) {
            return diagonal;
        }
        1 + diagonal.min(ask((i - 1, j))).min(ask((i, j - 1)))
    }

    fn name(_: &Texts, (i, j): &Cell) -> String {
        format!("distance({i}, {j})")
    }

    fn explain(texts: &Texts, &(i, j): &Cell, asked: &[(Cell, usize)]) -> String {
        let old = || visible(texts.source[i - 1]);
        let new = || visible(texts.target[j - 1]);
        match asked {
            [(_, replace), (_, delete), (_, insert)] => tr!(
                "1 + the least of {replace} (replace {old} by {new}), {delete} (delete {old}) and \
                 {insert} (insert {new})",
                replace,
                old = old(),
                new = new(),
                delete,
                insert
            ),
            [(_, rest)] => tr!(
                "both end in {letter}, which is free, and the rest costs {rest}",
                letter = old(),
                rest
            ),
            _ if i == j => tr!("both prefixes are empty").to_owned(),
            _ if i == 0 => tr!("the source's prefix is empty, so insert every letter").to_owned(),
            _ => tr!("the target's prefix is empty, so delete every letter").to_owned(),
        }
    }

    fn retrace(texts: &Texts) -> Option<Walk> {
        let choice = |&(column, at @ (i, j)): &(Column, Cell)| {
            let [old, new, _] = symbols(column);
            let (onward, why) = match column {
                Column::Keep(_) => (
                    (i - 1, j - 1),
                    tr!(
                        "both letters are {old}, so keep it and step along the diagonal",
                        old
                    ),
                ),
                Column::Replace(..) => (
                    (i - 1, j - 1),
                    tr!(
                        "the cell on the diagonal is 1 less, so replace {old} by {new} and step \
                     there",
                        old,
                        new
                    ),
                ),
                Column::Delete(_) => (
                    (i - 1, j),
                    tr!("the cell above is 1 less, so delete {old} and step up", old),
                ),
                Column::Insert(_) => (
                    (i, j - 1),
                    tr!(
                        "the cell on the left is 1 less, so insert {new} and step left",
                        new
                    ),
                ),
            };
            Choice {
                at,
                onward: vec![onward],
                why,
            }
        };
        Some(Walk {
            panel: TABLE,
            choices: alignment::cheapest(texts)
                .iter()
                .rev()
                .map(choice)
                .collect(),
            outcome: tr!(
                "The framed cells are a cheapest path, and the marks on the texts are its \
                 alignment."
            )
            .to_owned(),
        })
    }

    fn scene(texts: &Texts) -> Scene {
        let rows: [&[char]; 3] = [&texts.source, &[], &texts.target];
        let tile = |(row, col): Cell| match rows[row].get(col) {
            Some(&letter) => Tile::new(visible(letter), Role::Plain),
            None if col == 0 && row % TARGET_ROW == 0 => Tile::new(EMPTY, Role::Plain),
            None => Tile::new("", Role::Absent),
        };
        let cols = texts.source.len().max(texts.target.len()).max(1);
        Scene::new(vec![
            Panel::new(tr!("Source and target"), rows.len(), cols, &tile).unlabelled(),
            along_edges(texts, "distance", &|_| String::new()),
        ])
    }

    fn place(_: &Texts, &cell: &Cell) -> Option<Place> {
        Some(Place { panel: TABLE, cell })
    }

    fn table_order(texts: &Texts) -> Vec<Cell> {
        let table = Grid::filled(texts.source.len() + 1, texts.target.len() + 1, ());
        table.cells().collect()
    }

    fn overlay(_: &Texts, &(i, j): &Cell) -> Vec<Shape> {
        let prefix = |(row, len): (usize, usize)| {
            let cells = [(row, 0), (row, len.checked_sub(1)?)];
            Some(Shape::through(TEXTS, Form::Frame, Ink::Focus, &cells))
        };
        [(0, i), (TARGET_ROW, j)]
            .into_iter()
            .filter_map(prefix)
            .collect()
    }

    fn ink(_: &Texts, &(i, j): &Cell, &shorter: &Cell) -> Vec<Shape> {
        let (old, new) = ((0.55, (i - 1) as f32), (1.45, (j - 1) as f32));
        let sign =
            |text: &str, at| Shape::new(TEXTS, Form::Label(text.to_owned()), Ink::Path, &[at]);
        vec![match shorter {
            (_, same) if same == j => sign("−", (-0.72, old.1)),
            (same, _) if same == i => sign("+", (2.72, new.1)),
            _ => Shape::new(TEXTS, Form::Line, Ink::Path, &[old, new]),
        }]
    }
}
