//! Guessing which tiles a learner's calls mean, from nothing but their arguments.

use kit::watch::{Form, Ink, Panel, Place, Scene, Shape};
use kit::Cell;
use terminal::tr;

use super::learner::LoggedCall;
use crate::draw::is_table;

/// The panel that a call's two numbers point into, and the one where its visits are counted.
#[derive(Clone, Copy)]
pub struct HeatMap {
    board: usize,
    counts: usize,
    size: Cell,
}

impl HeatMap {
    /// Drops the reference's tables, and adds one like the panel that most of the calls fit.
    pub fn add_to(scene: &mut Scene, calls: &[LoggedCall]) -> Option<Self> {
        let first_table = (0..scene.panels.len()).find(|&index| is_table(scene, index));
        let kept = first_table.unwrap_or(scene.panels.len());
        let candidate = |(index, panel): (usize, &Panel)| {
            let size = (panel.tiles.rows(), panel.tiles.cols());
            let map = HeatMap {
                board: index.min(kept),
                counts: kept,
                size,
            };
            (
                calls.iter().filter(|call| map.cell(call).is_some()).count(),
                map,
                index,
            )
        };
        let best = scene
            .panels
            .iter()
            .enumerate()
            .map(candidate)
            .rev()
            .max_by_key(|&(fitting, ..)| fitting);
        let best = best.filter(|&(fitting, ..)| 3 * fitting > calls.len());
        let table = best.map(|(_, _, index)| {
            let model = &scene.panels[index];
            let table = Panel::table(tr!("Your function"), model.tiles.rows(), model.tiles.cols());
            table.labelled(model.row_labels.clone(), model.col_labels.clone())
        });
        scene.panels.truncate(kept);
        scene.shapes.retain(|shape| shape.panel < kept);
        scene.panels.extend(table);
        best.map(|(_, map, _)| map)
    }

    /// Where the call's visits are counted.
    pub fn place(&self, call: &LoggedCall) -> Option<Place> {
        let (panel, cell) = (self.counts, self.cell(call)?);
        Some(Place { panel, cell })
    }

    /// A frame around the call's tile of the board.
    pub fn frame(&self, call: &LoggedCall) -> Option<Shape> {
        let corners = [self.cell(call)?; 2];
        Some(Shape::through(
            self.board,
            Form::Frame,
            Ink::Focus,
            &corners,
        ))
    }

    /// The move from one call to the next, if both are on the board.
    pub fn arrow(&self, from: &LoggedCall, to: &LoggedCall) -> Option<Shape> {
        let cells = [self.cell(from)?, self.cell(to)?];
        Some(Shape::through(self.board, Form::Arrow, Ink::Path, &cells))
    }

    fn cell(&self, call: &LoggedCall) -> Option<Cell> {
        let index = |number: f64, count: usize| {
            ((0.0..count as f64).contains(&number) && number.fract() == 0.0)
                .then_some(number as usize)
        };
        match call.numbers[..] {
            [row, col] => index(row, self.size.0).zip(index(col, self.size.1)),
            _ => None,
        }
    }
}
