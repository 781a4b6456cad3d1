//! Pictures for the terminal.

use terminal::wrap::display_width;

use crate::Cell;

/// A framed board with its row and column numbers, and `text(cell)` in each cell.
///
/// ```
/// let board = count_the_ways_kit::draw::board(2, 2, &|(row, col)| (row + col).to_string());
/// assert_eq!(board, "    0 1\n  ┌─────┐\n0 │ 0 1 │\n1 │ 1 2 │\n  └─────┘\n");
/// ```
pub fn board(rows: usize, cols: usize, text: &dyn Fn(Cell) -> String) -> String {
    labelled_board(&numbers(rows), &numbers(cols), text)
}

/// The labels `0`, `1` and so on.
#[doc(hidden)]
pub fn numbers(count: usize) -> Vec<String> {
    (0..count).map(|index| index.to_string()).collect()
}

/// Like [`board`], with these labels down its side and along its top.
#[doc(hidden)]
pub fn labelled_board(side: &[String], top: &[String], text: &dyn Fn(Cell) -> String) -> String {
    let texts = crate::Grid::from_fn(side.len(), top.len(), text);
    let widths = texts
        .values()
        .iter()
        .chain(top)
        .map(|text| display_width(text));
    let width = widths.max().unwrap_or(1);
    let margin = side.iter().map(|it| display_width(it)).max().unwrap_or(1);
    let line = |texts: &[String]| {
        let centred: Vec<String> = texts.iter().map(|text| centre(text, width)).collect();
        centred.join(" ")
    };

    let rule = "─".repeat(top.len() * (width + 1) + 1);
    let mut picture = format!("{:margin$}   {}\n", "", line(top).trim_end());
    picture += &format!("{:margin$} ┌{rule}┐\n", "");
    for (row, label) in side.iter().enumerate() {
        let gap = margin - display_width(label);
        picture += &format!("{:gap$}{label} │ {} │\n", "", line(texts.row(row)));
    }
    picture + &format!("{:margin$} └{rule}┘\n", "")
}

/// Like [`board`], with the cells of `path` in brackets and the path spelled out below.
pub fn path(rows: usize, cols: usize, text: &dyn Fn(Cell) -> String, path: &[Cell]) -> String {
    let mut on_path = crate::Grid::filled(rows, cols, false);
    for &cell in path {
        on_path[cell] = true;
    }
    let marked = |cell| {
        if on_path[cell] {
            format!("[{}]", text(cell))
        } else {
            format!(" {} ", text(cell))
        }
    };
    let stops: Vec<String> = path.iter().map(|cell| format!("{cell:?}")).collect();
    board(rows, cols, &marked) + &stops.join(" → ") + "\n"
}

/// The cells that [`path`] spelled out, so that a test can hold what is shown to the rules.
#[doc(hidden)]
pub fn read_path(picture: &str) -> Vec<Cell> {
    let cell = |stop: &str| {
        let (row, col) = stop
            .strip_prefix('(')?
            .strip_suffix(')')?
            .split_once(", ")?;
        Some((row.parse().ok()?, col.parse().ok()?))
    };
    let stops = picture.lines().flat_map(|line| line.split(" → "));
    stops.filter_map(cell).collect()
}

/// Centres `text`, leaning right so that digits line up.
fn centre(text: &str, width: usize) -> String {
    let spare = width - display_width(text);
    let (left, right) = (spare.div_ceil(2), spare / 2);
    format!("{:left$}{text}{:right$}", "", "")
}

#[test]
fn a_wide_letter_takes_two_columns() {
    let picture = board(2, 1, &|(row, _)| ["벽", "1"][row].to_owned());
    assert!(picture.contains("0 │ 벽 │\n1 │  1 │\n"), "{picture}");
}

#[test]
fn labels_stand_beside_their_rows_and_above_their_columns() {
    let (side, top) = (["없음", "0"].map(String::from), ["any"].map(String::from));
    assert_eq!(
        labelled_board(&side, &top, &|(row, _)| row.to_string()),
        "       any\n     ┌─────┐\n없음 │  0  │\n   0 │  1  │\n     └─────┘\n"
    );
}
