//! The two recurrences in a form that can be drawn and counted, and the chapter's figures.

mod drawings;
mod facts;
mod sweep;
mod walk;

use kit::tr;
use kit::watch::{Drawing, Fact, Layout, Panel, Role, Tile, View, Watch};

use crate::{Lattice, SelfAvoiding};

/// The index of the panel that shows the lattice.
const GRID: usize = 0;

impl Watch for SelfAvoiding {
    fn views() -> Vec<View> {
        vec![
            View::of::<sweep::Sweep>("frontier"),
            View::of::<walk::Walk>("walk"),
        ]
    }

    fn facts() -> Vec<Fact> {
        facts::all()
    }

    fn drawings() -> Vec<Drawing> {
        drawings::all()
    }
}

/// The lattice's points, with no title and no numbers.
fn bare_panel(lattice: &Lattice) -> Panel {
    panel(lattice, "").unlabelled()
}

/// The lattice's points, which the reader may block and free.
fn editable_panel(lattice: &Lattice) -> Panel {
    panel(lattice, tr!("Grid")).editable(format!("{lattice:#}"), 1, Some(['.', '#']))
}

fn panel(lattice: &Lattice, title: &str) -> Panel {
    let role = |(row, col)| match (row, col) {
        _ if !lattice.is_free(row, col) => Role::Wall,
        _ if lattice.is_goal(row, col) => Role::Goal,
        (0, 0) => Role::Start,
        _ => Role::Plain,
    };
    let tile = |point| Tile::new("", role(point));
    Panel::new(title, lattice.rows() + 1, lattice.cols() + 1, &tile).laid_out(Layout::Points)
}
