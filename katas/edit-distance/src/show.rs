//! The texts and their alignment, drawn for the terminal.

use kit::{tr, Amount};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::alignment::{cheapest, Column};
use crate::{estimate, Texts};

/// The alignment is read from the whole table, and this many cells take half a gigabyte.
const MAX_CELLS: u64 = 64_000_000;
const LINE_WIDTH: usize = 80;
const GAP: &str = "-";

/// In quotes, so that an empty text and a space can be seen.
pub(crate) fn texts(texts: &Texts) -> String {
    let (source, target) = (
        String::from_iter(&texts.source),
        String::from_iter(&texts.target),
    );
    tr!(
        "source: {source}\ntarget: {target}\n",
        source = format!("{source:?}"),
        target = format!("{target:?}")
    )
}

/// The source over the target over what happens in each column, in blocks as wide as a line.
pub(crate) fn alignment(texts: &Texts) -> Result<String, String> {
    let cells = estimate::cells(texts);
    if cells > MAX_CELLS {
        return Err(tr!(
            "the alignment is read from a table, which here would have {cells} cells, and the \
             limit is {limit}",
            cells = Amount::from(cells),
            limit = Amount::from(MAX_CELLS)
        ));
    }
    let columns = cheapest(texts);
    if columns.is_empty() {
        return Ok(tr!("Both texts are empty.\n").to_owned());
    }
    let mut blocks: Vec<[String; 3]> = Vec::new();
    let mut used = LINE_WIDTH;
    for (column, _) in columns {
        let symbols = symbols(column);
        let width = 1 + symbols[0].width().max(symbols[1].width());
        if used + width > LINE_WIDTH {
            blocks.push(Default::default());
            used = 0;
        }
        used += width;
        for (line, symbol) in blocks.last_mut().into_iter().flatten().zip(symbols) {
            *line += &format!("{symbol}{}", " ".repeat(width - symbol.width()));
        }
    }
    let mut picture = String::new();
    for lines in &blocks {
        picture += &lines.each_ref().map(|line| line.trim_end()).join("\n");
        picture += "\n\n";
    }
    Ok(picture + tr!("= keep   r replace   d delete   i insert\n"))
}

/// The letter in a form that takes up room on the screen, and that a terminal will not obey.
pub(crate) fn visible(letter: char) -> String {
    match letter {
        ' ' => "␣".to_owned(),
        _ if letter.is_whitespace() || letter.width().unwrap_or(0) == 0 => {
            format!("U+{:04X}", u32::from(letter))
        }
        _ => letter.to_string(),
    }
}

/// What stands in the column, from top to bottom.
pub(crate) fn symbols(column: Column) -> [String; 3] {
    match column {
        Column::Keep(letter) => [visible(letter), visible(letter), "=".to_owned()],
        Column::Replace(old, new) => [visible(old), visible(new), "r".to_owned()],
        Column::Delete(old) => [visible(old), GAP.to_owned(), "d".to_owned()],
        Column::Insert(new) => [GAP.to_owned(), visible(new), "i".to_owned()],
    }
}
