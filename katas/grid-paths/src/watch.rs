//! The recurrence in a form that can be drawn and counted.

use kit::watch::{
    Drawing, Fact, Form, Ink, Panel, Place, Recurrence, Role, Scene, Shape, Tile, View, Watch,
};
use kit::{every_choice, tr, Amount, Cell};

use crate::cases::open;
use crate::{GridPaths, Maze, MODULUS};

const MAZE: usize = 0;
const TABLE: usize = 1;

impl Watch for GridPaths {
    fn views() -> Vec<View> {
        vec![View::of::<PathsTo>("from-start")]
    }

    fn facts() -> Vec<Fact> {
        vec![
            Fact::new("paths-in-the-judges-maze", || {
                Amount::binomial(1998, 999).to_string()
            }),
            Fact::new("first-size-past-u64", first_size_past_u64),
        ]
    }

    fn drawings() -> Vec<Drawing> {
        vec![Drawing::new("last-steps", last_steps)]
    }
}

fn first_size_past_u64() -> String {
    let fits = |side: &usize| Amount::binomial(2 * side - 2, side - 1) <= Amount::from(u64::MAX);
    ((1..).take_while(fits).count() + 1).to_string()
}

/// Every path across an open 3×3 maze, sorted by its last step.
fn last_steps() -> Vec<(Scene, String)> {
    let mut pictures = Vec::new();
    for (last, caption) in [
        ((1, 0), tr!("arrives from above")),
        ((0, 1), tr!("arrives from the left")),
    ] {
        for steps in every_choice(3, &[(0, 1), (1, 0)]) {
            let mut path = vec![(0, 0)];
            for (down, right) in steps.into_iter().chain([last]) {
                let (row, col) = path[path.len() - 1];
                path.push((row + down, col + right));
            }
            if path.ends_with(&[(2, 2)]) {
                let panels = vec![panel(&open(3, 3), "").unlabelled()];
                let shapes = vec![
                    Shape::through(MAZE, Form::Line, Ink::Path, &path[..4]),
                    Shape::through(MAZE, Form::Arrow, Ink::Focus, &path[3..]),
                ];
                pictures.push((Scene { panels, shapes }, caption.to_owned()));
            }
        }
    }
    pictures
}

fn panel(maze: &Maze, title: &str) -> Panel {
    let role = |cell| match cell {
        _ if maze.walls[cell] => Role::Wall,
        (0, 0) => Role::Start,
        _ if cell == PathsTo::start(maze) => Role::Goal,
        _ => Role::Plain,
    };
    Panel::new(title, maze.rows(), maze.cols(), &|cell| {
        Tile::new("", role(cell))
    })
}

struct PathsTo;

impl Recurrence for PathsTo {
    type Problem = Maze;
    type State = Cell;
    type Value = u64;

    fn start(maze: &Maze) -> Cell {
        (maze.rows() - 1, maze.cols() - 1)
    }

    fn step(maze: &Maze, &cell: &Cell, ask: &mut dyn FnMut(Cell) -> u64) -> u64 {
        match cell {
            _ if maze.walls[cell] => 0,
            (0, 0) => 1,
            (0, col) => ask((0, col - 1)),
            (row, 0) => ask((row - 1, 0)),
            (row, col) => (ask((row - 1, col)) + ask((row, col - 1))) % MODULUS,
        }
    }

    fn name(_: &Maze, (row, col): &Cell) -> String {
        format!("paths_to({row}, {col})")
    }

    fn explain(maze: &Maze, &cell: &Cell, asked: &[(Cell, u64)]) -> String {
        match asked {
            [(_, above), (_, left)] => {
                let sum = tr!("{above} from above + {left} from the left", above, left);
                if above + left < MODULUS {
                    sum
                } else {
                    tr!("{sum}, modulo 10⁹+7", sum)
                }
            }
            [(_, left)] if cell.0 == 0 => tr!("{left} from the left, and nothing is above", left),
            [(_, above)] => tr!("{above} from above, and nothing is to the left", above),
            _ if maze.walls[cell] => tr!("no path ends on a wall").to_owned(),
            _ => tr!("one path leads to the start, the one with no steps").to_owned(),
        }
    }

    fn modulus() -> Option<u64> {
        Some(MODULUS)
    }

    fn scene(maze: &Maze) -> Scene {
        let toggle = Some(['.', maze.wall_symbol()]);
        let maze = panel(maze, tr!("The maze")).editable(maze.to_string(), 1, toggle);
        Scene::with_table(maze, "paths_to")
    }

    fn place(_: &Maze, &cell: &Cell) -> Option<Place> {
        Some(Place { panel: TABLE, cell })
    }

    fn table_order(maze: &Maze) -> Vec<Cell> {
        maze.walls.cells().collect()
    }

    fn overlay(_: &Maze, &cell: &Cell) -> Vec<Shape> {
        vec![Shape::frame(MAZE, Ink::Focus, cell)]
    }

    fn ink(_: &Maze, &later: &Cell, &earlier: &Cell) -> Vec<Shape> {
        vec![Shape::arrow(MAZE, Ink::Path, earlier, later)]
    }
}
