//! The tables that a learner's own loops filled, as `cargo xtask trace` wrote them down.

use std::collections::HashMap;

use kit::watch::{Ask, Graph, Node, Panel, Place, Scene};
use kit::{Answer, Cell, Notation};
use serde::Deserialize;
use terminal::tr;

use super::{table, Step, Trace};
use crate::draw::is_table;

/// Of a larger table, only this many rows and columns are drawn.
const LONGEST_SIDE: usize = 20;

/// One entry of a table, with the value that it ends up with.
#[derive(Debug, Deserialize)]
pub struct LoggedWrite {
    /// The title of its table.
    pub table: String,
    /// Its row and column there.
    pub cell: Cell,
    /// Such as `ways[0][2]`.
    pub name: String,
    /// As `{:?}` prints it.
    pub value: String,
    /// The line that wrote it, if that was seen.
    pub line: Option<usize>,
    /// The names and values of the entries that were read for it.
    pub sources: Vec<(String, String)>,
}

/// The answer that a value stands for, if it is a number, a truth value or an `Option` of one.
pub fn answer(value: &str) -> Option<Answer> {
    match value.trim_start_matches("Some(").trim_end_matches(')') {
        "None" => Some(Answer::Impossible),
        truth @ ("true" | "false") => Some(Answer::YesNo(truth == "true")),
        number => number.parse().ok().map(Answer::Number),
    }
}

/// Plays the `writes` beside the problem's `scene`, and then says the `ending`.
pub fn record(scene: Option<Scene>, writes: &[LoggedWrite], ending: &str) -> Option<Trace> {
    let mut scene = scene.unwrap_or_default();
    // A table of the course's is blank, or comes last.
    let first_table = (0..scene.panels.len()).find(|&index| is_table(&scene, index));
    let kept = first_table.unwrap_or(scene.panels.len().min(1));
    scene.panels.truncate(kept);
    scene.shapes.retain(|shape| shape.panel < kept);

    let is_drawn = |write: &&LoggedWrite| write.cell.0.max(write.cell.1) < LONGEST_SIDE;
    let drawn = || writes.iter().filter(is_drawn);
    let (mut panels, mut known, mut nodes) = (HashMap::new(), HashMap::new(), Vec::new());
    for write in drawn() {
        let Some(value) = answer(&write.value) else {
            continue;
        };
        let panel = *panels.entry(&write.table).or_insert_with(|| {
            let cells = drawn()
                .filter(|other| other.table == write.table)
                .map(|other| other.cell);
            let (rows, cols) = cells.fold((0, 0), |(rows, cols), (row, col)| {
                (rows.max(row + 1), cols.max(col + 1))
            });
            scene.panels.push(Panel::table(&write.table, rows, cols));
            scene.panels.len() - 1
        });
        let sources = write.sources.iter().filter_map(|(name, _)| known.get(name));
        nodes.push(Node {
            name: write.name.clone(),
            value,
            explanation: explanation(write),
            place: Some(Place {
                panel,
                cell: write.cell,
            }),
            overlay: Vec::new(),
            asks: sources
                .map(|&node| Ask {
                    node,
                    ink: Vec::new(),
                })
                .collect(),
            refused: None,
        });
        known.insert(&write.name, nodes.len() - 1);
    }
    let (start, table_order) = (nodes.len().checked_sub(1)?, (0..nodes.len()).collect());
    let mut trace = table::record(&Graph {
        scene,
        nodes,
        start,
        table_order,
        notation: Notation::Exact,
    });
    let last = trace.steps.len() - 1;
    for (index, sentence) in [
        (
            0,
            tr!("Each entry appears when your code gives it its last value."),
        ),
        (last, ending),
    ] {
        trace.steps[index] = Step::new(sentence, trace.steps[index].tallies.clone());
    }
    Some(trace)
}

fn explanation(write: &LoggedWrite) -> String {
    let sources = write
        .sources
        .iter()
        .map(|(name, value)| format!("`{name}` = {value}"));
    match (write.line, Vec::from_iter(sources).join(", ")) {
        (None, _) => tr!("we saw no line write it").to_owned(),
        (Some(line), sources) if sources.is_empty() => tr!("line {line} writes it", line),
        (Some(line), sources) => tr!(
            "line {line} writes it, after reading {sources}",
            line,
            sources
        ),
    }
}
