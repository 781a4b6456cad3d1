//! A table of text, for a terminal or a web page.

use terminal::wrap::display_width;

use crate::html::with_powers;

pub(crate) struct Table {
    pub(crate) columns: Vec<Column>,
    pub(crate) rows: Vec<Vec<String>>,
}

#[derive(Clone)]
pub(crate) enum Column {
    Left(String),
    Right(String),
}

impl Table {
    /// The heading's line, and then one for each row.
    pub(crate) fn lines(&self) -> Vec<String> {
        let heading = self.columns.iter().map(|column| column.title().to_owned());
        let heading: Vec<_> = heading.collect();
        let rows = || std::iter::once(&heading).chain(&self.rows);
        let widest = |index: usize| rows().map(|row| display_width(&row[index])).max();
        let widths: Vec<_> = (0..heading.len()).filter_map(widest).collect();
        let line = |row: &Vec<String>| {
            let cells = row.iter().zip(&self.columns).zip(&widths);
            let cells = cells.map(|((cell, column), &width)| {
                let gap = " ".repeat(width - display_width(cell));
                match column {
                    Column::Left(_) => format!("{cell}{gap}"),
                    Column::Right(_) => format!("{gap}{cell}"),
                }
            });
            cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
        };
        rows().map(line).collect()
    }

    /// The table cut in two for a narrow screen. Both halves keep the columns that name a row.
    pub(crate) fn halves(&self) -> (Table, Table) {
        let stage = (self.columns.iter()).position(|column| matches!(column, Column::Left(_)));
        let naming = stage.map_or(1, |stage| stage + 1);
        let cut = naming.midpoint(self.columns.len());
        let part = |rest: std::ops::Range<usize>| {
            let row = |row: &Vec<String>| [&row[..naming], &row[rest.clone()]].concat();
            Table {
                columns: [&self.columns[..naming], &self.columns[rest.clone()]].concat(),
                rows: self.rows.iter().map(row).collect(),
            }
        };
        (part(naming..cut), part(cut..self.columns.len()))
    }

    /// One line of HTML, which scrolls sideways on a narrow screen.
    pub(crate) fn html(&self) -> String {
        let cell = |tag: &str, column: &Column, text: &str| match column {
            Column::Left(_) => format!("<{tag} align=\"left\">{}</{tag}>", with_powers(text)),
            Column::Right(_) => format!("<{tag} align=\"right\">{}</{tag}>", with_powers(text)),
        };
        let mut html = String::from(
            "<div style=\"overflow-x:auto;margin:1em 0\" tabindex=\"0\">\
             <table class=\"snug\" style=\"white-space:nowrap;font-size:.9em;margin-left:0\"><thead><tr>",
        );
        html.extend((self.columns.iter()).map(|column| cell("th", column, column.title())));
        html += "</tr></thead><tbody>";
        for row in &self.rows {
            let cells = self.columns.iter().zip(row);
            html += "<tr>";
            html.extend(cells.map(|(column, text)| cell("td", column, text)));
            html += "</tr>";
        }
        html + "</tbody></table></div>"
    }
}

impl Column {
    fn title(&self) -> &str {
        match self {
            Column::Left(title) | Column::Right(title) => title,
        }
    }
}
