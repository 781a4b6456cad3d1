//! Laying text out for a terminal.

use std::fmt::Display;

use anstyle::Style;
use kit::style::{BOLD, DIM};
use terminal::wrap::{display_width, padded};

const WIDTH: usize = 78;
/// Quoted output is cut to this many lines from each end, of this many characters.
const QUOTED_LINES: usize = 10;
const QUOTED_WIDTH: usize = 160;
/// So is a step's account of a fault.
const ACCOUNT_LINES: usize = 40;
const ACCOUNT_WIDTH: usize = 200;
/// The largest picture that is shown whole.
pub(super) const PICTURE_LINES: usize = 36;
pub(super) const PICTURE_WIDTH: usize = 110;
/// Of a larger input, only the corners are shown.
const CORNER_LINES: usize = 4;
const CORNER_WIDTH: usize = 32;

/// Blocks of text with a blank line between them.
#[derive(Default)]
#[doc(hidden)]
pub struct Page {
    pub text: String,
}

#[doc(hidden)]
impl Page {
    pub fn headline(style: Style, mark: char, name: &str, words: impl Display) -> Self {
        let text = format!("{style}{mark} {name}: {words}{style:#}\n");
        Self { text }
    }

    /// Puts `words` right under the headline, whatever has been written since.
    pub(super) fn subtitle(&mut self, words: &str) {
        let below_headline = self.text.find('\n').map_or(0, |end| end + 1);
        self.text.insert_str(below_headline, &wrap(words, "  "));
    }

    pub fn paragraph(&mut self, words: &str) {
        self.text += &format!("\n{}", wrap(words, ""));
    }

    /// Lines that are kept as they are, indented.
    pub fn block(&mut self, lines: &str) {
        self.text.push('\n');
        for line in lines.lines() {
            self.text += format!("  {line}").trim_end();
            self.text.push('\n');
        }
    }

    /// A heading with Markdown below it. Only plain paragraphs are wrapped anew.
    pub(super) fn section(&mut self, heading: &str, markdown: &str) {
        self.text += &format!("\n  {BOLD}{heading}{BOLD:#}\n");
        for block in markdown.split("\n\n") {
            let is_laid_out = |line: &str| {
                ["- ", "|", "```", "  "]
                    .iter()
                    .any(|it| line.starts_with(it))
            };
            if block.lines().any(is_laid_out) {
                self.block(block);
            } else {
                self.text += &format!("\n{}", wrap(block, "  "));
            }
        }
    }

    /// Labels and their values, in two columns.
    pub fn table(&mut self, rows: &[(&str, String)]) {
        let width = rows
            .iter()
            .map(|(label, _)| display_width(label))
            .max()
            .unwrap_or(0);
        let row = |(label, value): &(&str, String)| {
            format!("{DIM}{}{DIM:#}  {value}\n", padded(label, width))
        };
        if !rows.is_empty() {
            self.block(&rows.iter().map(row).collect::<String>());
        }
    }

    /// What a program printed: both ends of it, and nothing that could upset a terminal.
    pub fn quote(&mut self, printed: &str) {
        let plain = anstream::adapter::strip_str(printed).to_string();
        let lines = middle_left_out(plain.trim_end().lines().collect(), QUOTED_LINES);
        let quoted = |line: &&str| {
            let line = line.replace('\t', "    ").replace(char::is_control, "");
            format!("{DIM}│{DIM:#} {}\n", shortened(&line, QUOTED_WIDTH))
        };
        self.block(&lines.iter().map(quoted).collect::<String>());
    }

    /// The `picture` of an input, or if that is too large, the corners of its `text`.
    pub fn fitted(picture: Option<&str>, text: &str) -> String {
        if let Some(picture) = picture.filter(|picture| fits(picture, PICTURE_LINES)) {
            return picture.trim_end().to_owned();
        }
        let lines = middle_left_out(text.lines().collect(), CORNER_LINES);
        let lines: Vec<String> = lines.iter().map(|it| shortened(it, CORNER_WIDTH)).collect();
        lines.join("\n")
    }

    /// A step's account of a fault, with its sentences wrapped and its drawings as they are.
    pub fn account(&mut self, account: &str) {
        let mut lines = Vec::new();
        for line in middle_left_out(account.lines().collect(), ACCOUNT_LINES) {
            let line = shortened(line, ACCOUNT_WIDTH);
            if line.is_empty() || line.starts_with(' ') || line.contains("  ") {
                lines.push(line);
            } else {
                lines.extend(terminal::wrap::paragraph(&line, WIDTH - 2, ""));
            }
        }
        self.block(&lines.join("\n"));
    }

    /// One line of a source file.
    pub fn code(&mut self, place: &str, number: usize, line: &str) {
        let line = shortened(line.trim(), QUOTED_WIDTH);
        self.block(&format!("{place}\n{DIM}{number} │{DIM:#} {line}"));
    }
}

pub(super) fn fits(picture: &str, lines: usize) -> bool {
    picture.lines().count() <= lines
        && picture
            .lines()
            .all(|line| display_width(line) <= PICTURE_WIDTH)
}

/// The first and the last `kept` lines.
pub(super) fn middle_left_out(mut lines: Vec<&str>, kept: usize) -> Vec<&str> {
    if lines.len() > 2 * kept + 1 {
        lines.splice(kept..lines.len() - kept, ["⋮"]);
    }
    lines
}

/// The line, without its middle if it has over `width` characters.
pub(super) fn shortened(line: &str, width: usize) -> String {
    let length = line.chars().count();
    if length <= width {
        return line.to_owned();
    }
    let start: String = line.chars().take(width / 2).collect();
    let end: String = line.chars().skip(length - width / 2).collect();
    // Half of a number would read as another number.
    let start = start.rsplit_once(' ').map_or(&*start, |(whole, _)| whole);
    let end = end.split_once(' ').map_or(&*end, |(_, whole)| whole);
    format!("{start} … {end}")
}

fn wrap(words: &str, indent: &str) -> String {
    terminal::wrap::paragraph(words, WIDTH, indent).join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_shortened_between_numbers() {
        assert_eq!(shortened("100 200 300 400 500 600", 12), "100 … 600");
        assert_eq!(shortened("가나다라마바사", 4), "가나 … 바사");
        assert_eq!(shortened("100 200", 7), "100 200");
    }

    #[test]
    fn a_table_is_aligned_in_columns() {
        let mut page = Page::default();
        page.table(&[("정답", "1".to_owned()), ("내 답", "0".to_owned())]);
        let plain = anstream::adapter::strip_str(&page.text).to_string();
        assert_eq!(plain, "\n  정답   1\n  내 답  0\n");
    }

    #[test]
    fn an_account_has_its_sentences_wrapped_and_its_drawings_kept() {
        let (words, drawing) = ("어긋나는 곳 ".repeat(6), "[1]  2  ".repeat(12) + "3");
        let mut page = Page::default();
        page.account(&format!("{words}어긋납니다.\n\n{drawing}"));
        let words = words.trim_end();
        assert_eq!(
            page.text,
            format!("\n  {words}\n  어긋납니다.\n\n  {drawing}\n")
        );
    }

    #[test]
    fn a_subtitle_goes_between_the_headline_and_the_rest() {
        let mut page = Page::headline(Style::new(), '✗', "stairs", "wrong");
        page.paragraph("First.");
        page.subtitle("Later.");
        assert_eq!(page.text, "✗ stairs: wrong\n  Later.\n\nFirst.\n");
    }
}
