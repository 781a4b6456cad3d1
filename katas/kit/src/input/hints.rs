//! Guesses at why an input is wrong. They only add to an error, or name a file that is no text.

use super::error::clip;
use super::spelling::{is_digits, is_invisible, is_separator};
use crate::language::translate;
use crate::{msg, tr};

/// How many words of a line are searched for a number that was split.
const MAX_WORDS: usize = 1_000;

/// The kind of document that begins with `bytes`.
pub(super) fn document(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 4] = [
        (
            b"PK\x03\x04",
            msg!("a ZIP archive, such as an .xlsx or .docx file"),
        ),
        (b"\xD0\xCF\x11\xE0", msg!("an .xls, .doc or .hwp file")),
        (b"{\\rtf1", msg!("rich text (.rtf)")),
        (b"%PDF-", msg!("a PDF file")),
    ];
    let found = SIGNATURES
        .iter()
        .find(|(start, _)| bytes.starts_with(start));
    found.map(|&(_, kind)| translate(kind))
}

/// Whether `word` is a number with some kind of minus in front.
pub(super) fn is_negative(word: &str) -> bool {
    word.strip_prefix(['-', '−', '–']).is_some_and(is_digits)
}

/// What to do about `word`, which stands where a number belongs.
pub(super) fn for_number(word: &str) -> Option<String> {
    let word = word.replace(is_invisible, "");
    let odd = word.chars().find(|c| !c.is_ascii_digit())?;
    let is_mistyped = is_digits(&word.replace(['O', 'o', 'l', 'I'], "0"));
    let is_real = word.parse::<f64>().is_ok_and(f64::is_finite);
    let hint = match odd {
        'O' | 'o' if is_mistyped => {
            &tr!("`{odd}` is a letter, not the digit {digit}", odd, digit = 0)
        }
        'l' | 'I' if is_mistyped => {
            &tr!("`{odd}` is a letter, not the digit {digit}", odd, digit = 1)
        }
        _ if is_real && word.contains(['e', 'E']) => tr!("write out every digit, with no exponent"),
        '.' if is_real => tr!("write a whole number in digits alone, with no decimal point"),
        '０'..='９' => &tr!(
            "{code} is a full-width digit: type it with the input method off",
            code = code_point(odd)
        ),
        _ if odd.is_alphabetic() => tr!("leave out titles, column names, comments and units"),
        _ => return for_character(odd),
    };
    Some(hint.to_owned())
}

/// What to do about `odd`, which belongs neither in a number nor in a map.
pub(super) fn for_character(odd: char) -> Option<String> {
    let hint = match odd {
        '"' | '\'' | '“' | '‘' | '`' | '|' | '[' | ']' | '{' | '}' | '(' | ')' => {
            tr!("give the bare values, without quotes, bars or brackets")
        }
        '…' => tr!("an editor has made one character of three dots: type `...` again"),
        _ if odd.is_ascii_graphic() => return None,
        _ => &tr!(
            "this has the character {code} in it",
            code = code_point(odd)
        ),
    };
    Some(hint.to_owned())
}

fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// A note on something in `line` that is read as two numbers, though it may be meant as one:
/// `3,0` with a decimal comma, or `1 000`.
pub(super) fn split_number(line: &str) -> Option<String> {
    let has_other_separators = line.contains([';', '\t']);
    let mut before = "";
    for word in line.split(|c| c != ',' && is_separator(c)).take(MAX_WORDS) {
        let (first, gap, second, is_odd) = match word.split_once(',') {
            Some((whole, part @ ("0" | "00"))) => (whole, ',', part, true),
            Some((whole, part)) => (whole, ',', part, has_other_separators && part.len() <= 2),
            None => (before, ' ', word, word.len() == 3 && word.starts_with('0')),
        };
        if is_odd && is_digits(first) && is_digits(second) {
            return Some(tr!(
                "`{text}` is read as two numbers. If it is one, write it in digits alone",
                text = format!("{}{gap}{second}", clip(first, 24))
            ));
        }
        before = word;
    }
    None
}
