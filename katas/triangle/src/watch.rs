//! The recurrence in a form that can be drawn and counted.

use std::cmp::Ordering;

use kit::watch::{
    Choice, Drawing, Form, Ink, Layout, Panel, Place, Recurrence, Role, Scene, Shape, Tile, View,
    Walk, Watch,
};
use kit::{tr, Cell};

use crate::cases::of;
use crate::recover::{fill_table, recover};
use crate::{show, Triangle, TriangleKata};

const TRIANGLE: usize = 0;
const TABLE: usize = 1;

impl Watch for TriangleKata {
    fn views() -> Vec<View> {
        vec![View::of::<BestFrom>("best-from")]
    }

    fn drawings() -> Vec<Drawing> {
        vec![
            Drawing::new("greedy-and-best", greedy_and_best),
            Drawing::new("walk-down", walk_down),
        ]
    }
}

/// The chapter's first triangle, which is also the sample `bait`.
fn bait() -> Triangle {
    of(&[&[4], &[7, 2], &[3, 1, 8], &[2, 5, 1, 9], &[6, 1, 3, 7, 2]])
}

fn greedy_and_best() -> Vec<(Scene, String)> {
    let triangle = bait();
    let mut greedy = vec![0];
    for (row, below) in triangle.values[1..].iter().enumerate() {
        let col = greedy[row];
        greedy.push(col + usize::from(below[col + 1] > below[col]));
    }
    let picture = |path: &[usize], what: &str| {
        let caption = format!("{what}: {}", show::sum(&triangle, path));
        (with_path(&triangle.values, path), caption)
    };
    vec![
        picture(&greedy, tr!("always to the larger number")),
        picture(&recover(&triangle), tr!("the best path")),
    ]
}

/// The first steps of the walk down the finished table, and then all of it.
fn walk_down() -> Vec<(Scene, String)> {
    let (table, path) = (fill_table(&bait()), recover(&bait()));
    let step = |row: usize| {
        let col = path[row - 1];
        let mut scene = with_path(&table, &path[..=row]);
        scene.shapes.retain(|shape| shape.form != Form::Frame);
        scene.shapes.push(Shape::through(
            0,
            Form::Frame,
            Ink::Focus,
            &[(row, col), (row, col + 1)],
        ));
        (
            scene,
            tr!(
                "{left} or {right}?",
                left = table[row][col],
                right = table[row][col + 1]
            ),
        )
    };
    let whole = (
        with_path(&table, &path),
        tr!("columns {path}", path = format!("{path:?}")),
    );
    vec![step(1), step(2), whole]
}

fn with_path(numbers: &[Vec<u64>], path: &[usize]) -> Scene {
    let panel = pyramid("", numbers.len(), &|(row, col)| {
        numbers[row][col].to_string()
    });
    let path: Vec<Cell> = path.iter().copied().enumerate().collect();
    let frames = path.iter().map(|&cell| Shape::frame(0, Ink::Path, cell));
    let arrows = path
        .windows(2)
        .map(|step| Shape::through(0, Form::Arrow, Ink::Path, step));
    Scene {
        panels: vec![panel.unlabelled()],
        shapes: frames.chain(arrows).collect(),
    }
}

fn pyramid(title: &str, rows: usize, text: &dyn Fn(Cell) -> String) -> Panel {
    let tile = |(row, col): Cell| {
        if col <= row {
            Tile::new(text((row, col)), Role::Plain)
        } else {
            Tile::new("", Role::Absent)
        }
    };
    Panel::new(title, rows, rows, &tile).laid_out(Layout::Pyramid)
}

struct BestFrom;

impl Recurrence for BestFrom {
    type Problem = Triangle;
    type State = Cell;
    type Value = u64;

    fn start(_: &Triangle) -> Cell {
        (0, 0)
    }

    fn step(triangle: &Triangle, &(row, col): &Cell, ask: &mut dyn FnMut(Cell) -> u64) -> u64 {
        let here = triangle.value(row, col);
        if row + 1 == triangle.rows() {
            here
        } else {
            here + ask((row + 1, col)).max(ask((row + 1, col + 1)))
        }
    }

    fn name(_: &Triangle, (row, col): &Cell) -> String {
        format!("best_from({row}, {col})")
    }

    fn explain(triangle: &Triangle, &(row, col): &Cell, asked: &[(Cell, u64)]) -> String {
        let here = triangle.value(row, col);
        match asked {
            [(_, left), (_, right)] => {
                tr!(
                    "{here} here + the larger of {left} to the left and {right} to the right",
                    here,
                    left,
                    right
                )
            }
            _ => tr!("on the bottom row, a cell's own number is all there is").to_owned(),
        }
    }

    fn retrace(triangle: &Triangle) -> Option<Walk> {
        let (table, path) = (fill_table(triangle), recover(triangle));
        let choice = |row: usize| {
            let col = path[row - 1];
            let (left, right) = (table[row][col], table[row][col + 1]);
            let why = match left.cmp(&right) {
                Ordering::Greater => tr!(
                    "below it, {left} is larger than {right}, so step to the left",
                    left,
                    right
                ),
                Ordering::Less => tr!(
                    "below it, {right} is larger than {left}, so step to the right",
                    left,
                    right
                ),
                Ordering::Equal => tr!(
                    "both entries below it are {left}, so either step will do. We take the left",
                    left
                ),
            };
            Choice {
                at: (row - 1, col),
                onward: vec![(row, path[row])],
                why,
            }
        };
        let value = |(row, &col): (usize, &usize)| triangle.value(row, col).to_string();
        let sum = Vec::from_iter(path.iter().enumerate().map(value)).join(" + ");
        Some(Walk {
            panel: TABLE,
            choices: (1..path.len()).map(choice).collect(),
            outcome: tr!(
                "The path visits the columns `{path}`: {sum}.",
                path = format!("{path:?}"),
                sum
            ),
        })
    }

    fn scene(triangle: &Triangle) -> Scene {
        let value = |(row, col): Cell| triangle.value(row, col).to_string();
        Scene::new(vec![
            pyramid(tr!("The triangle"), triangle.rows(), &value).editable(
                triangle.to_string(),
                1,
                None,
            ),
            pyramid("best_from", triangle.rows(), &|_| String::new()),
        ])
    }

    fn place(_: &Triangle, &cell: &Cell) -> Option<Place> {
        Some(Place { panel: TABLE, cell })
    }

    fn table_order(triangle: &Triangle) -> Vec<Cell> {
        let mut order = Vec::new();
        for row in (0..triangle.rows()).rev() {
            order.extend((0..row + 1).map(|col| (row, col)));
        }
        order
    }

    fn overlay(_: &Triangle, &cell: &Cell) -> Vec<Shape> {
        vec![Shape::frame(TRIANGLE, Ink::Focus, cell)]
    }

    fn ink(_: &Triangle, &above: &Cell, &below: &Cell) -> Vec<Shape> {
        vec![Shape::arrow(TRIANGLE, Ink::Path, above, below)]
    }
}
