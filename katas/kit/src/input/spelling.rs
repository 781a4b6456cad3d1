//! The ways in which people, blogs and spreadsheets write the same numbers.

use std::ops::Range;

/// Whether `c` stands between two numbers.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// Whether `c` cannot be seen, and so is read as if it were not there.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}'
    )
}

/// Whether `c` is neither a number nor a part of one.
pub(super) fn is_filler(c: char) -> bool {
    is_separator(c) || is_invisible(c)
}

/// Whether `word` is one or more of the digits 0 to 9.
pub(super) fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The value of a word of digits, which stops at `u128::MAX`.
pub(super) fn whole_number(word: &str) -> Option<u128> {
    let mut digits = word.chars().filter(|&c| !is_invisible(c));
    digits.try_fold(0u128, |value, c| {
        let digit = c.to_digit(10)?.into();
        Some(value.saturating_mul(10).saturating_add(digit))
    })
}

/// The place and the value of the first word of `text`, if it is spelled as nearly all are: ASCII
/// digits between ASCII separators. Large boards are read several times faster for it.
pub(super) fn plain_number(text: &[u8]) -> Option<(Range<usize>, u64)> {
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';');
    let start = text.iter().position(|byte| !is_gap(byte))?;
    let (mut end, mut value) = (start, 0u64);
    while let Some(byte) = text.get(end).filter(|byte| !is_gap(byte)) {
        let digit = char::from(*byte).to_digit(10)?;
        value = value.checked_mul(10)?.checked_add(digit.into())?;
        end += 1;
    }
    Some((start..end, value))
}

/// Whether `line` is a heading such as "Sample Input 1" or "예제 입력 1".
pub(super) fn is_heading(line: &str) -> bool {
    const NAMES: [&str; 6] = ["input", "sample", "example", "입력", "예제", "예시"];
    const BUTTONS: [&str; 2] = ["copy", "복사"];
    if line.len() > 80 {
        return false;
    }
    let line = line.to_lowercase().replace(is_invisible, "");
    let mut rest = line.clone();
    for word in NAMES.iter().chain(&BUTTONS) {
        rest = rest.replace(word, " ");
    }
    // In "Input: 8" the number is data, and skipping it would shift everything after it.
    let after_colon = rest.split_once(':').map_or("", |(_, after)| after);
    let numbers = rest
        .split(|c: char| !c.is_ascii_digit())
        .filter(|run| !run.is_empty());
    NAMES.iter().any(|name| line.contains(name))
        && !rest.contains(char::is_alphabetic)
        && !after_colon.contains(|c: char| c.is_ascii_digit())
        && numbers.count() <= 1
}

/// Tells a comma between two numbers from the one in `1,000`, by how the input is written.
#[derive(Default)]
pub(super) struct Commas {
    /// Something other than a bare comma has separated two numbers.
    seen_spaces: bool,
    /// A bare comma has stood where no thousands separator could.
    seen_separating_comma: bool,
}

impl Commas {
    /// Learns from `line`, and finds a number in it that seems to have its digits grouped.
    pub(super) fn grouped_number(&mut self, line: &str) -> Option<Range<usize>> {
        let chunks = || {
            let chunks = line.split(|c| c != ',' && is_separator(c));
            chunks
                .map(|chunk| chunk.trim_matches(is_filler))
                .filter(|chunk| !chunk.is_empty())
        };
        self.seen_spaces |= chunks().nth(1).is_some();
        if !line.contains(',') {
            return None;
        }
        self.seen_separating_comma |=
            chunks().any(|chunk| chunk.contains(',') && !is_grouped(chunk));
        let by_habit = self.seen_spaces && !self.seen_separating_comma;
        // Nobody writes the numbers 1 and 0 as `1,000`.
        let grouped =
            chunks().find(|chunk| is_grouped(chunk) && (by_habit || chunk.contains(",0")))?;
        let start = grouped.as_ptr().addr() - line.as_ptr().addr();
        Some(start..start + grouped.len())
    }
}

fn is_grouped(chunk: &str) -> bool {
    chunk.split_once(',').is_some_and(|(first, rest)| {
        first.len() <= 3
            && is_digits(first)
            && !first.starts_with('0')
            && rest
                .split(',')
                .all(|group| group.len() == 3 && is_digits(group))
    })
}
