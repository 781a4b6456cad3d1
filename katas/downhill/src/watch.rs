//! The recurrence in a form that can be drawn and counted.

use kit::watch::{Ink, Panel, Place, Recurrence, Role, Scene, Shape, Tile, View, Watch};
use kit::{tr, Cell};

use crate::table::lowest_first;
use crate::{Downhill, Terrain};

const HEIGHTS: usize = 0;
const TABLE: usize = 1;

impl Watch for Downhill {
    fn views() -> Vec<View> {
        vec![View::of::<PathsFrom>("to-goal")]
    }
}

struct PathsFrom;

impl Recurrence for PathsFrom {
    type Problem = Terrain;
    type State = Cell;
    type Value = u64;

    fn start(_: &Terrain) -> Cell {
        (0, 0)
    }

    fn step(terrain: &Terrain, &(row, col): &Cell, ask: &mut dyn FnMut(Cell) -> u64) -> u64 {
        if terrain.is_goal(row, col) {
            return 1;
        }
        let is_lower = |&next: &Cell| terrain.heights[next] < terrain.height(row, col);
        let lower = terrain.neighbours(row, col).filter(is_lower);
        lower.map(ask).fold(0, u64::saturating_add)
    }

    fn name(_: &Terrain, (row, col): &Cell) -> String {
        format!("paths_from({row}, {col})")
    }

    fn explain(terrain: &Terrain, &(row, col): &Cell, asked: &[(Cell, u64)]) -> String {
        let term = |&(next, paths): &(Cell, u64)| match next {
            (_, next_col) if next_col > col => tr!("{paths} to the right", paths),
            (_, next_col) if next_col < col => tr!("{paths} to the left", paths),
            (next_row, _) if next_row > row => tr!("{paths} below", paths),
            _ => tr!("{paths} above", paths),
        };
        match asked {
            [] if terrain.is_goal(row, col) => tr!("this is the goal").to_owned(),
            [] => tr!("no neighbour is lower").to_owned(),
            _ => asked.iter().map(term).collect::<Vec<_>>().join(" + "),
        }
    }

    fn scene(terrain: &Terrain) -> Scene {
        let (rows, cols) = (terrain.rows(), terrain.cols());
        let tile = |(row, col)| {
            let role = match (row, col) {
                (0, 0) => Role::Start,
                _ if terrain.is_goal(row, col) => Role::Goal,
                _ => Role::Plain,
            };
            Tile::new(terrain.height(row, col), role)
        };
        let heights =
            Panel::new(tr!("Heights"), rows, cols, &tile).editable(terrain.to_string(), 1, None);
        Scene::with_table(heights, "paths_from")
    }

    fn table_order(terrain: &Terrain) -> Vec<Cell> {
        let cells = lowest_first(terrain).into_iter();
        cells.map(|(_, row, col)| (row, col)).collect()
    }

    fn place(_: &Terrain, &cell: &Cell) -> Option<Place> {
        Some(Place { panel: TABLE, cell })
    }

    fn ink(_: &Terrain, &high: &Cell, &low: &Cell) -> Vec<Shape> {
        vec![Shape::arrow(HEIGHTS, Ink::Path, high, low)]
    }

    fn overlay(_: &Terrain, &cell: &Cell) -> Vec<Shape> {
        vec![Shape::frame(HEIGHTS, Ink::Focus, cell)]
    }
}
