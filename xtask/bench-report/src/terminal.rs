//! Results as text that fits 80 columns. Colour only ever repeats what a letter says.

use anstyle::{AnsiColor, Style};
use kit::style::{BOLD, DIM};
use terminal::language::translate;
use terminal::tr;
use terminal::wrap::display_width;

use crate::plot::{Place, Plot};
use crate::table::Table;
use crate::{KataReport, Ladder, Series};

const COLUMNS: usize = 80;
const CHART_WIDTH: usize = 64;
const CHART_HEIGHT: usize = 15;

/// How much to show of a kata.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Two sizes of each workload, and the first workload's chart.
    Brief,
    /// Every size and every chart.
    Full,
}

/// The tables, the charts and the lessons of one kata.
pub fn kata(report: &KataReport, detail: Detail) -> String {
    let mut text = String::new();
    // The first workload holds the main lesson, so it comes last and stays on the screen.
    for (index, ladder) in report.workloads.iter().enumerate().rev() {
        let title = format!(
            "{}, {}: {}",
            report.kata,
            ladder.name(),
            translate(&ladder.about)
        );
        let sizes = match detail {
            Detail::Brief => ladder.key_sizes(),
            Detail::Full => ladder.sizes.clone(),
        };
        let notes = ladder.small_print().into_iter();
        let parts = [
            wrapped(&title, BOLD),
            table(&ladder.times(&sizes)) + &notes.map(|n| wrapped(&n, DIM)).collect::<String>(),
            match Plot::of(ladder) {
                Some(plot) if detail == Detail::Full || index == 0 => chart(ladder, &plot),
                _ => String::new(),
            },
            table(&ladder.growth()),
            wrapped(&ladder.lesson(), Style::new()),
        ];
        text.extend((parts.into_iter().filter(|part| !part.is_empty())).map(|part| part + "\n"));
    }
    text
}

/// How to read the tables.
pub fn key() -> String {
    wrapped(crate::ladder::key(), DIM)
}

fn table(table: &Table) -> String {
    let lines = table.lines();
    if lines.iter().any(|line| display_width(line) > COLUMNS) && table.columns.len() > 3 {
        let (left, right) = table.halves();
        return self::table(&left) + "\n" + &self::table(&right);
    }
    let style = |index| if index == 0 { BOLD } else { Style::new() };
    let lines = lines.iter().enumerate();
    lines
        .map(|(index, line)| styled(line, style(index)) + "\n")
        .collect()
}

fn wrapped(text: &str, style: Style) -> String {
    let lines = terminal::wrap::paragraph(text, COLUMNS - 1, "");
    lines
        .iter()
        .map(|line| styled(line, style) + "\n")
        .collect()
}

fn styled(text: &str, style: Style) -> String {
    format!("{style}{text}{style:#}")
}

fn chart(ladder: &Ladder, plot: &Plot) -> String {
    let mut canvas = vec![vec![(' ', Style::new()); CHART_WIDTH]; CHART_HEIGHT];
    canvas[cell((0.0, plot.y(0.0))).0].fill(('╌', DIM));
    for series in &ladder.stages {
        let style = look(series).1;
        let path = [plot.measured(series), plot.projected(series)].concat();
        for (row, column) in path.windows(2).flat_map(|pair| between(pair[0], pair[1])) {
            canvas[row][column] = ('·', style);
        }
    }
    for series in &ladder.stages {
        for (row, column) in plot.measured(series).into_iter().map(cell) {
            let (letter, style) = look(series);
            canvas[row][column] = match canvas[row][column].0 {
                ' ' | '·' | '╌' => (letter, style.bold()),
                same if same == letter => continue,
                _ => ('*', BOLD),
            };
        }
    }

    let ticks = plot.time_ticks();
    let mut text = String::new();
    for (row, cells) in canvas.iter().enumerate() {
        text += &match ticks.iter().find(|tick| cell((0.0, tick.0)).0 == row) {
            Some((_, name)) => format!("{name:>5} ┤"),
            None => "      │".to_owned(),
        };
        let used = cells
            .iter()
            .rposition(|cell| cell.0 != ' ')
            .map_or(0, |last| last + 1);
        for run in cells[..used].chunk_by(|a, b| a.1 == b.1) {
            text += &styled(&run.iter().map(|cell| cell.0).collect::<String>(), run[0].1);
        }
        text += "\n";
    }
    text + &size_axis(ladder, plot) + &legend(ladder)
}

fn size_axis(ladder: &Ladder, plot: &Plot) -> String {
    const MARGIN: usize = 7;
    let mut axis = vec!['─'; CHART_WIDTH];
    let mut labels = vec![' '; COLUMNS];
    labels[0] = 'n';
    for (x, name) in plot.size_ticks(ladder, 1.0 / CHART_WIDTH as f64) {
        let column = cell((x, 0.0)).1;
        axis[column] = '┬';
        let start = (MARGIN + column).saturating_sub(name.len() / 2);
        for (slot, digit) in labels[start..].iter_mut().zip(name.chars()) {
            *slot = digit;
        }
    }
    let (axis, labels) = (String::from_iter(axis), String::from_iter(labels));
    format!("      └{axis}\n{}\n", labels.trim_end())
}

fn legend(ladder: &Ladder) -> String {
    let entry = |series: &Series| format!("{}\u{a0}{}", look(series).0, series.label());
    let entries: Vec<_> = ladder.stages.iter().map(entry).collect();
    let legend = tr!(
        "Measured: {stages}, *\u{a0}several. Dots past the last letter are projected. \
             Each labelled time is 1,000 times the one below.",
        stages = entries.join(", ")
    );
    wrapped(&legend, DIM)
}

/// A reference has a capital, and the learner's solution the same letter in lower case.
fn look(series: &Series) -> (char, Style) {
    let (letter, colour) = match series.stage.as_str() {
        "naive" => ('N', AnsiColor::Red),
        "memo" => ('M', AnsiColor::Cyan),
        "table" => ('T', AnsiColor::Green),
        _ => ('U', AnsiColor::Magenta),
    };
    match series.is_mine {
        true => (letter.to_ascii_lowercase(), colour.on_default()),
        false => (letter, colour.on_default()),
    }
}

/// The row and the column of a place.
fn cell((x, y): Place) -> (usize, usize) {
    let scale = |share: f64, cells: usize| (share.clamp(0.0, 1.0) * (cells - 1) as f64).round();
    let (row, column) = (scale(1.0 - y, CHART_HEIGHT), scale(x, CHART_WIDTH));
    (row as usize, column as usize)
}

fn between(from: Place, to: Place) -> impl Iterator<Item = (usize, usize)> {
    let (start, end) = (cell(from), cell(to));
    let steps = start.0.abs_diff(end.0).max(start.1.abs_diff(end.1));
    (1..=steps).map(move |step| {
        let along = |a: f64, b: f64| a + (b - a) * step as f64 / steps as f64;
        cell((along(from.0, to.0), along(from.1, to.1)))
    })
}
