//! The learner's values and ours, as boards for the terminal.

use std::collections::HashMap;

use grader::Page;
use kit::draw::{labelled_board, numbers};
use kit::{AnyKata, AnyProblem, Cell};
use probe::recording::{spelled, Recording, Snapshot};
use terminal::style::DIM;
use terminal::tr;
use terminal::wrap::{display_width, padded};

use crate::values::matching::OurTable;
use crate::values::sheets::Sheet;

const WIDTH: usize = 76;
const MOST_SHEETS: usize = 3;
const GAP: usize = 4;
/// Of a larger table, only this many rows and columns are drawn.
const MOST_ROWS: usize = 16;
const MOST_COLS: usize = 18;
/// A larger problem is not drawn.
const MOST_BYTES: usize = 1_000;

pub fn problem(kata: &dyn AnyKata, problem: &AnyProblem) -> String {
    if !is_drawn(problem) {
        return format!("{DIM}{}{DIM:#}", tr!("(too large to draw)"));
    }
    Page::fitted(Some(&kata.draw(problem)), &problem.to_string())
}

/// The few sheets that say most, beginning with the one that has this title.
pub fn worth_drawing<'a>(sheets: &'a [Sheet], first: Option<&str>) -> Vec<&'a Sheet> {
    let mut sheets: Vec<&Sheet> = sheets.iter().collect();
    sheets.sort_by_key(|sheet| Some(&*sheet.title) != first);
    let mut drawn: Vec<&Sheet> = Vec::new();
    for sheet in sheets {
        if !drawn
            .iter()
            .any(|other| sheet.is_last_round_of(other) || other.is_last_round_of(sheet))
        {
            drawn.push(sheet);
        }
    }
    drawn.truncate(MOST_SHEETS);
    drawn
}

/// What the tables held, each time that it had changed, for those that have no rows and columns.
pub fn snapshots(recording: &Recording) -> String {
    let mut latest = HashMap::new();
    let changes = recording
        .snapshots
        .iter()
        .filter(|shot| latest.insert(&shot.table, &shot.text) != Some(&shot.text));
    let line = |shot: &Snapshot| {
        let more = if shot.text.chars().count() > WIDTH {
            "…"
        } else {
            ""
        };
        format!(
            "{} = {:.WIDTH$}{more}",
            shot.table,
            shot.text.replace(char::is_control, " ")
        )
    };
    Vec::from_iter(changes.take(MOST_ROWS).map(line)).join("\n")
}

pub fn is_drawn(problem: &AnyProblem) -> bool {
    problem.to_string().len() <= MOST_BYTES
}

/// The learner's sheet, with the `marked` cell in brackets.
pub fn sheet(sheet: &Sheet, marked: Option<Cell>) -> String {
    // A table of a fixed size is drawn as far as it is used.
    let is_used = |cell: &&Cell| sheet.entries[*cell].time.is_some();
    let extent = |cells: Vec<&Cell>| {
        cells.into_iter().fold((0, 0), |(rows, cols), &(row, col)| {
            (rows.max(row + 1), cols.max(col + 1))
        })
    };
    let (whole, used) = (
        extent(sheet.entries.keys().collect()),
        extent(sheet.entries.keys().filter(is_used).collect()),
    );
    let size = if (whole.0 > MOST_ROWS || whole.1 > MOST_COLS) && used != (0, 0) {
        used
    } else {
        whole
    };
    board(
        &tr!("Your {table}", table = sheet.title),
        size,
        (
            &numbers(size.0.min(MOST_ROWS)),
            &numbers(size.1.min(MOST_COLS)),
        ),
        marked,
        &|cell| sheet.entries.get(&cell).map(|entry| short(&entry.value)),
    )
}

pub fn ours(table: &OurTable, marked: Option<Cell>) -> String {
    let value = |cell| {
        table
            .nodes
            .get(&cell)
            .map(|node| short(&spelled(table.notation, &node.value)))
    };
    let title = tr!("Ours: {table}", table = table.title);
    let (side, top) = &table.labels;
    if top.is_empty() {
        return format!("{title}\n{}", list(table, marked));
    }
    // The rows above the first value are part of the figure, and not of the table.
    let first = table.nodes.keys().next().map_or(0, |&(row, _)| row);
    board(
        &title,
        (table.size.0 - first, table.size.1),
        (&side[first..], top),
        marked.map(|(row, col)| (row - first, col)),
        &|(row, col)| value((row + first, col)),
    )
}

/// Values by name, for a figure whose rows and columns mean nothing, such as a tree.
fn list(table: &OurTable, marked: Option<Cell>) -> String {
    let mut text = String::new();
    for (&cell, node) in table.nodes.iter().take(MOST_ROWS) {
        let value = short(&spelled(table.notation, &node.value));
        text += &format!(
            "{} = {}\n",
            node.name,
            bracketed(value, marked == Some(cell))
        );
    }
    if table.nodes.len() > MOST_ROWS {
        text += &tr!("… and {count} more", count = table.nodes.len() - MOST_ROWS);
    }
    text
}

fn bracketed(value: String, is_marked: bool) -> String {
    if is_marked {
        format!("[{value}]")
    } else {
        value
    }
}

fn short(value: &str) -> String {
    let inside = value
        .strip_prefix("Some(")
        .and_then(|rest| rest.strip_suffix(')'));
    match value.parse::<u128>() {
        Ok(_) if value.len() > 10 => {
            format!("{}.{}e{}", &value[..1], &value[1..2], value.len() - 1)
        }
        _ => inside.map_or(value.to_owned(), short),
    }
}

fn board(
    title: &str,
    (rows, cols): Cell,
    (side, top): (&[String], &[String]),
    marked: Option<Cell>,
    value: &dyn Fn(Cell) -> Option<String>,
) -> String {
    let text = |cell| {
        let value = value(cell).unwrap_or("·".to_owned());
        bracketed(value, marked == Some(cell))
    };
    let draw = |cols: usize| labelled_board(&side[..rows.min(MOST_ROWS)], &top[..cols], &text);
    let drawn = (1..=cols.min(MOST_COLS))
        .rev()
        .find(|&cols| width(&draw(cols)) <= WIDTH)
        .unwrap_or(cols.min(1));
    let note = if drawn < cols || MOST_ROWS < rows {
        tr!("(the corner of {rows} × {cols})", rows, cols)
    } else {
        String::new()
    };
    format!("{title}\n{}{note}", draw(drawn))
}

/// The pictures side by side, in as many bands as it takes.
pub fn beside(pictures: &[String]) -> String {
    let mut bands: Vec<Vec<String>> = Vec::new();
    for picture in pictures {
        let taken = bands.last().map(|band| width(&band.join("\n")) + GAP);
        let Some((band, taken)) = bands
            .last_mut()
            .zip(taken)
            .filter(|(_, taken)| taken + width(picture) <= WIDTH)
        else {
            bands.push(picture.lines().map(str::to_owned).collect());
            continue;
        };
        band.resize(band.len().max(picture.lines().count()), String::new());
        for (left, right) in band.iter_mut().zip(picture.lines()) {
            *left = padded(left, taken) + right;
        }
    }
    Vec::from_iter(bands.iter().map(|band| band.join("\n"))).join("\n\n")
}

fn width(picture: &str) -> usize {
    picture.lines().map(display_width).max().unwrap_or(0)
}
