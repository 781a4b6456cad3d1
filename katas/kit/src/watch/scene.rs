//! What a figure shows, in terms that say nothing of pixels or colours.

use crate::{Cell, Grid};

/// A picture: some panels side by side, such as a board and its table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The panels. [`Place`]s and [`Shape`]s refer to them by index.
    pub panels: Vec<Panel>,
    /// What is always drawn on top of them.
    pub shapes: Vec<Shape>,
}

impl Scene {
    /// A scene of bare panels.
    pub fn new(panels: Vec<Panel>) -> Self {
        Self {
            panels,
            shapes: Vec::new(),
        }
    }

    /// The `board`, and as panel 1 an empty table of the same size.
    pub fn with_table(board: Panel, title: &str) -> Self {
        let table = Panel::table(title, board.tiles.rows(), board.tiles.cols());
        Self::new(vec![board, table])
    }
}

/// A grid of tiles with a title.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Panel {
    /// A few words above it.
    pub title: String,
    /// The tiles.
    pub tiles: Grid<Tile>,
    /// How they are arranged.
    pub layout: Layout,
    /// A label left of each row, or none.
    pub row_labels: Vec<String>,
    /// A label above each column, or none.
    pub col_labels: Vec<String>,
    /// Set if the reader may change the tiles.
    #[doc(hidden)]
    pub editable: Option<Editable>,
}

impl Panel {
    /// A panel of squares, with numbered rows and columns.
    pub fn new(title: &str, rows: usize, cols: usize, tile: &dyn Fn(Cell) -> Tile) -> Self {
        let numbers = |count: usize| (0..count).map(|index| index.to_string()).collect();
        Self {
            title: title.to_owned(),
            tiles: Grid::from_fn(rows, cols, tile),
            layout: Layout::Squares,
            row_labels: numbers(rows),
            col_labels: numbers(cols),
            editable: None,
        }
    }

    /// An empty table, for states to write their values in.
    pub fn table(title: &str, rows: usize, cols: usize) -> Self {
        Self::new(title, rows, cols, &|_| Tile::new("", Role::Plain))
    }

    /// One row of `items`, with numbered columns.
    pub fn list(title: &str, items: &[impl ToString]) -> Self {
        let tile = |(_, col): Cell| Tile::new(items[col].to_string(), Role::Plain);
        let mut panel = Self::new(title, 1, items.len(), &tile);
        panel.row_labels.clear();
        panel
    }

    /// Removes the row and column numbers.
    pub fn unlabelled(self) -> Self {
        self.labelled(Vec::new(), Vec::new())
    }

    /// Replaces the row and column numbers.
    pub fn labelled(self, row_labels: Vec<String>, col_labels: Vec<String>) -> Self {
        Self {
            row_labels,
            col_labels,
            ..self
        }
    }

    /// Arranges the tiles in another way.
    pub fn laid_out(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// Lets the reader change the tiles, and with them the problem.
    ///
    /// `text` is the one problem, with no batch count in front. Its line `first_line`, from 0,
    /// holds the panel's first row: the tiles are that line's words, or its characters if there
    /// is a `toggle` and no space. A click swaps a tile between the two characters of `toggle`.
    /// Without one, the reader types a number.
    pub fn editable(self, text: String, first_line: usize, toggle: Option<[char; 2]>) -> Self {
        let editable = Some(Editable {
            text,
            first_line,
            toggle,
            fixed: Vec::new(),
        });
        Self { editable, ..self }
    }

    /// Keeps some tiles of an editable panel as they are. A reader who clicks one is told `why`.
    #[doc(hidden)]
    pub fn except(mut self, cells: &[Cell], why: &str) -> Self {
        if let Some(editable) = &mut self.editable {
            let fixed = cells.iter().map(|&cell| (cell, why.to_owned()));
            editable.fixed.extend(fixed);
        }
        self
    }
}

/// How a panel's tiles are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Squares in rows and columns.
    Squares,
    /// Points where the lines of a grid cross.
    Points,
    /// Squares, each row shifted half a tile to the left of the one above.
    Pyramid,
}

/// What [`Panel::editable`] was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editable {
    /// The text of the one problem.
    pub text: String,
    /// The line of `text`, from 0, that holds the panel's first row.
    pub first_line: usize,
    /// The two characters that a click swaps, if tiles are not numbers.
    pub toggle: Option<[char; 2]>,
    /// The tiles that cannot change, each with the reason.
    pub fixed: Vec<(Cell, String)>,
}

/// One square or point of a panel.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// What the problem says there. Empty in a table.
    pub text: String,
    /// What it is.
    pub role: Role,
}

impl Tile {
    /// A tile that shows `text`.
    pub fn new(text: impl ToString, role: Role) -> Self {
        Self {
            text: text.to_string(),
            role,
        }
    }
}

/// What a tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Nothing special.
    Plain,
    /// Where paths begin.
    Start,
    /// Where paths end.
    Goal,
    /// A wall or a dead end.
    Wall,
    /// Not drawn at all, like the unused half of a table of intervals.
    Absent,
}

/// One tile of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// The index of its panel.
    pub panel: usize,
    /// Its row and column there.
    pub cell: Cell,
}

/// `(row, col)` in tiles. A tile's centre is at whole numbers, and its sides half a tile away.
pub type Point = (f32, f32);

/// Something drawn on top of a panel.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shape {
    /// The index of the panel.
    pub panel: usize,
    /// What is drawn through `points`.
    pub form: Form,
    /// Two points, or as many as the form says.
    pub points: Vec<Point>,
    /// What it means.
    pub ink: Ink,
}

impl Shape {
    /// A shape through any points.
    pub fn new(panel: usize, form: Form, ink: Ink, points: &[Point]) -> Self {
        Self {
            panel,
            form,
            points: points.to_vec(),
            ink,
        }
    }

    /// A frame around one tile.
    pub fn frame(panel: usize, ink: Ink, cell: Cell) -> Self {
        Self::through(panel, Form::Frame, ink, &[cell, cell])
    }

    /// An arrow from one tile to another.
    pub fn arrow(panel: usize, ink: Ink, from: Cell, to: Cell) -> Self {
        Self::through(panel, Form::Arrow, ink, &[from, to])
    }

    /// A shape through the centres of `cells`.
    pub fn through(panel: usize, form: Form, ink: Ink, cells: &[Cell]) -> Self {
        let centre = |&(row, col): &Cell| (row as f32, col as f32);
        let points: Vec<Point> = cells.iter().map(centre).collect();
        Self::new(panel, form, ink, &points)
    }
}

/// The geometry of a [`Shape`].
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A line through any number of points.
    Line,
    /// A thick line with round ends, through any number of points.
    Pipe,
    /// A slightly curved arrow.
    Arrow,
    /// An arch that bulges to the left on its way from the first point to the second: upwards,
    /// if it runs from left to right.
    Arch,
    /// A rounded frame around the tiles from the first point to the second.
    Frame,
    /// A dot at one point.
    Dot,
    /// A few characters centred on one point.
    Label(String),
}

/// What a [`Shape`] means. Each has a stroke of its own as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// A choice that has been made: the path so far.
    Path,
    /// The current state.
    Focus,
    /// A dashed aid to the eye, such as the sweep line.
    Guide,
    /// Something that the rules forbid.
    Forbidden,
}
