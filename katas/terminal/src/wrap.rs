//! Fitting coloured text to a width in columns.

pub use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter};

const RESET: &str = "\x1b[0m";
/// Stands for a space at which no line may break.
const GLUE: char = '\u{a0}';

/// `words` as lines of at most `width` columns, each after `indent`. No word is ever split, and
/// neither is a short piece of code, or a number from its unit.
pub fn paragraph(words: &str, width: usize, indent: &str) -> Vec<String> {
    let mut text = String::new();
    for word in words.split_whitespace() {
        let piece = text.rsplit(' ').next().unwrap_or_default();
        let is_in_code = piece.matches('`').count() % 2 == 1 && display_width(piece) < width / 2;
        let goes_on = piece.ends_with(|last: char| last.is_ascii_digit() || "×=".contains(last));
        if !text.is_empty() {
            text.push(if is_in_code || goes_on || word == "=" {
                GLUE
            } else {
                ' '
            });
        }
        text += word;
    }
    let options = options(width, indent)
        .initial_indent(indent)
        .break_words(false);
    let lines = textwrap::wrap(&text, options).into_iter();
    lines.map(|line| line.replace(GLUE, " ")).collect()
}

/// `text` as the rows of a screen that is `width` columns wide.
///
/// Each row sets its own colours, so that any can be the first on the screen. No other control
/// code survives, because a verdict quotes whatever the learner's program printed.
pub fn rows(text: &str, width: usize, has_colour: bool) -> Vec<String> {
    let (mut rows, mut colours) = (Vec::new(), String::new());
    for line in text.lines() {
        let indent = " ".repeat(hanging_indent(line).min(width / 2));
        for row in textwrap::wrap(&printable(line, has_colour), options(width, &indent)) {
            let row = colours + &row;
            let since_reset = row.rsplit(RESET).next().unwrap_or_default();
            let codes = since_reset.match_indices('\x1b');
            colours = codes
                .filter_map(|(at, _)| colour_code(&since_reset[at..]))
                .collect();
            rows.push(row + if colours.is_empty() { "" } else { RESET });
        }
    }
    rows
}

/// `text` with spaces after it, up to `width` columns.
pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(display_width(text)))
}

/// Only a space ends a word. Unicode's own rule would break Korean after any syllable.
fn options(width: usize, indent: &str) -> Options<'_> {
    Options::new(width)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .subsequent_indent(indent)
}

/// Where the text of a line begins: after its spaces, and after a list's `-` or `1.`.
pub fn hanging_indent(line: &str) -> usize {
    let text = line.trim_start_matches(' ');
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let item = text.strip_prefix("- ").or_else(|| {
        after_number
            .strip_prefix(". ")
            .filter(|_| after_number != text)
    });
    line.len() - item.unwrap_or(text).len()
}

fn printable(line: &str, has_colour: bool) -> String {
    let (mut text, mut rest) = (String::new(), line);
    while let Some(symbol) = rest.chars().next() {
        let code = colour_code(rest);
        match (code, symbol) {
            (Some(code), _) => text += if has_colour { code } else { "" },
            (_, '\t') => text.push(' '),
            _ if symbol.is_control() => text.push(char::REPLACEMENT_CHARACTER),
            _ => text.push(symbol),
        }
        rest = &rest[code.map_or(symbol.len_utf8(), str::len)..];
    }
    text
}

fn colour_code(text: &str) -> Option<&str> {
    let parameters = text.strip_prefix("\x1b[")?;
    let rest = parameters.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
    Some(&text[..text.len() - rest.strip_prefix('m')?.len()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_keep_their_indent() {
        let text = "one two three\n\n  four five six";
        assert_eq!(
            rows(text, 7, true),
            ["one two", "three", "", "  four", "  five", "  six"]
        );
    }

    #[test]
    fn code_and_units_are_not_broken_across_lines() {
        let start = "x".repeat(74);
        for piece in ["`a == b`", "(2 s)", "1.4 × 10⁵⁹", "n = 100"] {
            assert_eq!(
                paragraph(&format!("{start} {piece}"), 78, ""),
                [&start, piece]
            );
        }
    }

    #[test]
    fn a_paragraph_is_measured_in_columns() {
        assert_eq!(
            paragraph("외발 뛰기\n문제", 11, "  "),
            ["  외발 뛰기", "  문제"]
        );
    }

    #[test]
    fn korean_breaks_between_words_and_is_padded_in_columns() {
        assert_eq!(paragraph("표를 채웁니다", 10, ""), ["표를", "채웁니다"]);
        assert_eq!(rows("표를 채웁니다", 10, true), ["표를", "채웁니다"]);
        assert_eq!([padded("정답", 5), padded("정답", 3)], ["정답 ", "정답"]);
    }

    #[test]
    fn list_items_hang() {
        assert_eq!(
            rows("- ab cde fg\n1. hi jk lm", 8, true),
            ["- ab cde", "  fg", "1. hi jk", "   lm"]
        );
    }

    #[test]
    fn long_words_are_split_by_their_width_on_screen() {
        assert_eq!(rows("외발뛰기x", 5, true), ["외발", "뛰기x"]);
        assert_eq!(rows("가나", 1, true), ["가", "나"]);
    }

    #[test]
    fn colours_carry_over_to_the_next_row_unless_they_are_off() {
        let text = "\x1b[1mab cd\x1b[0m\nef";
        assert_eq!(
            rows(text, 2, true),
            ["\x1b[1mab\x1b[0m", "\x1b[1mcd\x1b[0m", "ef"]
        );
        assert_eq!(rows(text, 2, false), ["ab", "cd", "ef"]);
    }

    #[test]
    fn no_other_control_code_reaches_the_terminal() {
        assert_eq!(rows("\x1b[2Ja\rb\x07", 80, true), ["�[2Ja�b�"]);
    }
}
