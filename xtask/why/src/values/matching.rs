//! Whether the learner's cells mean what ours do, and if so which of them first differs.
//!
//! Learners pad, transpose, reverse and flatten their tables. Each such layout is tried on the
//! inputs that the solution passes, and one is believed only if nearly all values agree there.

use std::collections::{BTreeMap, HashMap};

use kit::draw::numbers;
use kit::watch::{Graph, Node};
use kit::{Answer, AnyKata, AnyProblem, Cell, Notation};
use probe::job::Outcome;

use super::rolled::Rolled;
use super::sheets::{self, Entry, Sheet};
use super::Run;

const MOST_STATES: usize = 2_000;
/// This share of the values must agree, in percent.
const AGREEMENT: usize = 97;
/// And this many of those must be other than the most common value, which could agree by chance.
const TELLING: usize = 12;

/// One of the course's tables, filled for one problem.
pub struct OurTable {
    /// The indices of its view and of its panel, which are the same for every problem.
    pub id: (usize, usize),
    pub title: String,
    pub size: Cell,
    /// Down its side, and along its top. A figure that is no grid has none along its top.
    pub labels: (Vec<String>, Vec<String>),
    pub notation: Notation,
    pub nodes: BTreeMap<Cell, Node>,
}

/// That a sheet holds the same as one of our tables.
pub struct Match {
    pub sheet: String,
    pub table: (usize, usize),
    layout: Layout,
    /// On this many inputs that pass, so many of so many values agree.
    pub inputs: usize,
    pub agreeing: usize,
    pub compared: usize,
}

/// Where the learner keeps the value of each of our cells.
#[derive(Clone, Copy)]
enum Layout {
    Grid {
        is_transposed: bool,
        rows: Axis,
        cols: Axis,
    },
    /// Row after row, in one list.
    Flat,
}

#[derive(Clone, Copy)]
struct Axis {
    is_reversed: bool,
    shift: isize,
}

/// The first of the learner's values that is not as it should be.
pub struct Difference {
    pub sheet: String,
    pub cell: Cell,
    pub entry: Entry,
    pub right: Right,
}

pub enum Right {
    /// The course's subproblem, and where it is.
    Ours {
        node: Box<Node>,
        table: (usize, usize),
        cell: Cell,
        evidence: (usize, usize, usize),
    },
    /// What the same entry holds once the solution is repaired.
    Repaired(String),
}

pub fn our_tables(kata: &dyn AnyKata, problem: &AnyProblem) -> Vec<OurTable> {
    let (mut tables, mut crowded) = (BTreeMap::new(), Vec::new());
    for (index, view) in kata.views().iter().enumerate() {
        let graph = view
            .census(problem, MOST_STATES)
            .and_then(|_| view.graph(problem, MOST_STATES));
        let Some(Graph { scene, nodes, .. }) = graph else {
            continue;
        };
        for node in nodes {
            let Some(place) = node.place else { continue };
            let panel = &scene.panels[place.panel];
            let table = tables
                .entry((index, place.panel))
                .or_insert_with(|| OurTable {
                    id: (index, place.panel),
                    title: panel.title.clone(),
                    size: (0, 0),
                    labels: (panel.row_labels.clone(), panel.col_labels.clone()),
                    notation: kata.notation(),
                    nodes: BTreeMap::new(),
                });
            // A long row is drawn in several lines, but it is one row.
            let only_argument = node
                .name
                .split(['(', ')'])
                .nth(1)
                .and_then(|inside| inside.parse().ok());
            let (row, col) = only_argument.map_or(place.cell, |number| (0, number));
            let panel_size =
                only_argument.map_or((panel.tiles.rows(), panel.tiles.cols()), |_| (1, col + 1));
            table.size = table.size.max(panel_size);
            if (row, col) != place.cell {
                table.labels = (numbers(1), numbers(table.size.1));
            }
            let (side, top) = &mut table.labels;
            side.resize(table.size.0, String::new());
            if !top.is_empty() && top.len() < table.size.1 {
                top.resize(table.size.1, String::new());
            }
            crowded.extend(table.nodes.insert((row, col), node).map(|_| table.id));
        }
    }
    // Where subproblems share a cell, the cell has no one value.
    tables
        .into_values()
        .filter(|table| !crowded.contains(&table.id))
        .collect()
}

/// For each sheet that has one, the match with the most evidence in the `runs` that pass.
pub fn matches(kata: &dyn AnyKata, runs: &[Run], rolled: &Rolled) -> Vec<Match> {
    let mut pairs = BTreeMap::<_, Vec<_>>::new();
    let passed = runs
        .iter()
        .filter(|run| run.recording.outcome == Outcome::Right && !run.recording.is_cut);
    let passed: Vec<_> = passed
        .map(|run| {
            (
                sheets::of(&run.recording, rolled),
                our_tables(kata, &run.problem),
            )
        })
        .collect();
    for (sheets, tables) in &passed {
        for (sheet, table) in sheets
            .iter()
            .flat_map(|sheet| tables.iter().map(move |table| (sheet, table)))
        {
            pairs
                .entry((&sheet.title, table.id))
                .or_default()
                .push((sheet, table));
        }
    }
    let mut matches: Vec<Match> = pairs
        .values()
        .flat_map(|pairs| layouts().filter_map(|layout| try_layout(layout, pairs)))
        .collect();
    matches.sort_by_key(|found| (found.sheet.clone(), std::cmp::Reverse(found.agreeing)));
    matches.dedup_by_key(|found| found.sheet.clone());
    matches
}

fn layouts() -> impl Iterator<Item = Layout> {
    let axes = || {
        [false, true]
            .into_iter()
            .flat_map(|is_reversed| [0, 1, -1].map(|shift| Axis { is_reversed, shift }))
    };
    let both = axes().flat_map(move |rows| axes().map(move |cols| (rows, cols)));
    let grids = both.flat_map(|(rows, cols)| {
        [false, true].map(|is_transposed| Layout::Grid {
            is_transposed,
            rows,
            cols,
        })
    });
    grids.chain([Layout::Flat])
}

fn try_layout(layout: Layout, pairs: &[(&Sheet, &OurTable)]) -> Option<Match> {
    let (mut agreeing, mut differing) = (HashMap::<&Answer, usize>::new(), 0);
    for (sheet, table) in pairs {
        for (entry, _, _, node) in side_by_side(layout, sheet, table) {
            if agrees(table.notation, &entry.value, &node.value) {
                *agreeing.entry(&node.value).or_default() += 1;
            } else {
                differing += 1;
            }
        }
        // Most layouts are wrong at once.
        if differing > 10 + agreeing.values().sum::<usize>() / 4 {
            return None;
        }
    }
    let (most_common, agreeing) = (*agreeing.values().max()?, agreeing.values().sum::<usize>());
    let compared = agreeing + differing;
    (agreeing >= most_common + TELLING && 100 * agreeing >= AGREEMENT * compared).then(|| Match {
        sheet: pairs[0].0.title.clone(),
        table: pairs[0].1.id,
        layout,
        inputs: pairs.len(),
        agreeing,
        compared,
    })
}

/// Each entry that was written or used, with its cell, our cell and our subproblem.
fn side_by_side<'a>(
    layout: Layout,
    sheet: &'a Sheet,
    table: &'a OurTable,
) -> impl Iterator<Item = (&'a Entry, Cell, Cell, &'a Node)> {
    let is_watched = sheet.entries.values().any(|entry| entry.time.is_some());
    table.nodes.iter().filter_map(move |(&(row, col), node)| {
        let along = |axis: Axis, index: usize, length: usize| {
            let index = if axis.is_reversed {
                length.checked_sub(index + 1)?
            } else {
                index
            };
            index.checked_add_signed(axis.shift)
        };
        let cell = match layout {
            Layout::Flat => (0, row * table.size.1 + col),
            Layout::Grid {
                is_transposed,
                rows,
                cols,
            } => {
                let (row, col) = (
                    along(rows, row, table.size.0)?,
                    along(cols, col, table.size.1)?,
                );
                if is_transposed {
                    (col, row)
                } else {
                    (row, col)
                }
            }
        };
        let entry = sheet
            .entries
            .get(&cell)
            .filter(|entry| entry.time.is_some() || !is_watched)?;
        Some((entry, cell, (row, col), node))
    })
}

/// Whether a value, as `{:?}` prints it, can stand for our answer.
fn agrees(notation: Notation, value: &str, answer: &Answer) -> bool {
    let value = value.trim_start_matches("Some(").trim_end_matches(')');
    match answer {
        Answer::YesNo(yes) => value == yes.to_string() || value == answer.to_string(),
        Answer::Number(_) => notation.accepts(answer, value),
        // People write "infinity" as any number that no small problem reaches.
        Answer::Impossible | Answer::TooMany { .. } => {
            value == "None"
                || value == "-1"
                || value.parse::<u128>().is_ok_and(|number| number >= 10_000)
        }
    }
}

pub fn first_against_ours(
    matches: &[Match],
    sheets: &[Sheet],
    tables: &[OurTable],
) -> Option<Difference> {
    let mut differences = Vec::new();
    for found in matches {
        let sheet = sheets.iter().find(|sheet| sheet.title == found.sheet);
        let Some((sheet, table)) = sheet.zip(tables.iter().find(|table| table.id == found.table))
        else {
            continue;
        };
        for (entry, cell, ours, node) in side_by_side(found.layout, sheet, table) {
            if !agrees(table.notation, &entry.value, &node.value) {
                let evidence = (found.inputs, found.agreeing, found.compared);
                let right = Right::Ours {
                    node: Box::new(node.clone()),
                    table: table.id,
                    cell: ours,
                    evidence,
                };
                differences.push(Difference {
                    sheet: sheet.title.clone(),
                    cell,
                    entry: entry.clone(),
                    right,
                });
            }
        }
    }
    // Of a rolled table, the sheet with all the rounds comes later, and wins a tie.
    differences
        .into_iter()
        .rev()
        .min_by_key(|difference| difference.entry.time)
}

pub fn first_against_repaired(sheets: &[Sheet], repaired: &[Sheet]) -> Option<Difference> {
    let mut differences = Vec::new();
    for (sheet, other) in sheets.iter().filter_map(|sheet| {
        Some((
            sheet,
            repaired.iter().find(|other| other.title == sheet.title)?,
        ))
    }) {
        for (&cell, entry) in &sheet.entries {
            if let Some(right) = other
                .entries
                .get(&cell)
                .filter(|right| right.value != entry.value && right.name == entry.name)
            {
                let right = Right::Repaired(right.value.clone());
                differences.push(Difference {
                    sheet: sheet.title.clone(),
                    cell,
                    entry: entry.clone(),
                    right,
                });
            }
        }
    }
    differences
        .into_iter()
        .min_by_key(|difference| difference.entry.time.unwrap_or(usize::MAX))
}
