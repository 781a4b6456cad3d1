//! How values and counts are written in a figure.

use kit::{Amount, Answer, Notation};
use terminal::{tr, with_commas};

/// A number with more digits than this is rounded where space is short.
const MOST_DIGITS: usize = 7;
/// A real number may be typed as a fraction, with a denominator up to this.
const LARGEST_DENOMINATOR: u32 = 216;

/// A value as a sentence gives it.
pub fn value(notation: Notation, answer: &Answer) -> String {
    match answer {
        Answer::YesNo(yes) => yes.to_string(),
        Answer::Impossible => tr!("impossible").to_owned(),
        Answer::Number(_) => with_commas(&notation.print(answer)),
        Answer::TooMany { bits } => tr!("too large for {bits} bits", bits),
    }
}

/// A value as it stands in a cell or a call.
pub fn short_value(notation: Notation, answer: &Answer) -> String {
    if let Some(number) = notation.real(answer) {
        return rounded(number, 3);
    }
    match answer {
        Answer::YesNo(true) => "✓".to_owned(),
        Answer::YesNo(false) => "✗".to_owned(),
        Answer::Impossible => "∞".to_owned(),
        Answer::TooMany { bits } => format!(">1e{}", bits * 3 / 10),
        Answer::Number(number) => {
            let digits = number.to_string();
            match digits.len() {
                0..=MOST_DIGITS => digits,
                length => format!("{}.{}e{}", &digits[..1], &digits[1..2], length - 1),
            }
        }
    }
}

/// `number` with at most this many decimals.
fn rounded(number: f64, places: usize) -> String {
    let text = format!("{number:.places$}");
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A count as it stands in a cell.
pub fn short_count(count: Amount) -> String {
    let exponent = count.log10().floor();
    if exponent < 4.0 {
        return format!("{:.0}", count.to_f64());
    }
    let leading = 10f64.powf(count.log10() - exponent);
    format!("{:.1}e{exponent}", leading.min(9.9))
}

/// What a reader may type for a value, in lower case: in English, and in the language spoken.
pub fn spellings(notation: Notation, answer: &Answer) -> Vec<String> {
    if let Some(number) = notation.real(answer) {
        return real_spellings(number);
    }
    let (english, translated) = match answer {
        Answer::YesNo(true) => ("true, yes, t, y, 1, ✓", tr!("true, yes")),
        Answer::YesNo(false) => ("false, no, f, n, 0, ✗", tr!("false, no")),
        Answer::Impossible => (
            "impossible, none, -, −, ‐, –, —, －, -1, −1, inf, infinity, ∞",
            tr!("impossible, none"),
        ),
        Answer::TooMany { .. } => return Vec::new(),
        Answer::Number(number) => return vec![number.to_string()],
    };
    let known: Vec<&str> = english.split(", ").collect();
    let more = translated.split(", ").filter(|word| !known.contains(word));
    known.iter().copied().chain(more).map(Into::into).collect()
}

/// `0.17` to `0.166667`, and `1/6`, `2/12` and so on.
fn real_spellings(number: f64) -> Vec<String> {
    let decimals = |places| [rounded(number, places), format!("{number:.places$}")];
    let mut words: Vec<String> = (2..=6).flat_map(decimals).collect();
    for denominator in 2..=LARGEST_DENOMINATOR {
        let numerator = number * f64::from(denominator);
        if (numerator - numerator.round()).abs() < 1e-9 {
            words.push(format!("{numerator:.0}/{denominator}"));
        }
    }
    words
}

/// `2nd`, `13th`, `21st`.
pub fn ordinal(n: usize) -> String {
    match (n / 10 % 10, n % 10) {
        (1, _) | (_, 0 | 4..) => tr!("{n}th", n),
        (_, 1) => tr!("{n}st", n),
        (_, 2) => tr!("{n}nd", n),
        (_, 3) => tr!("{n}rd", n),
    }
}

/// `text` with a full stop, unless it has one.
pub fn sentence(text: &str) -> String {
    format!("{}.", text.trim_end().trim_end_matches('.'))
}

/// A call's value and how it came about: "`ways(0, 2)` = 3: 2 to the right + 1 below."
pub fn equation(notation: Notation, name: &str, answer: &Answer, explanation: &str) -> String {
    // Its explanation would add up numbers that stopped growing, as if they were counts.
    if let Answer::TooMany { bits } = answer {
        return tr!("`{name}` is too large to count in {bits} bits.", name, bits);
    }
    let (value, explanation) = (value(notation, answer), separated(explanation));
    sentence(&format!("`{name}` = {value}: {explanation}"))
}

/// `text` with commas in its long numbers. Code, decimals and digits that begin with 0 stay.
pub fn separated(text: &str) -> String {
    let (mut done, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        done += &rest[..start];
        let after = rest[start..].trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &rest[start..rest.len() - after.len()];
        let is_code = !done.matches('`').count().is_multiple_of(2);
        if is_code || done.ends_with('.') || digits.starts_with('0') {
            done += digits;
        } else {
            done += &with_commas(digits);
        }
        rest = after;
    }
    done + rest
}

/// The arguments of a call, as short as the call tree needs them: `0,2` for `ways(0, 2)`.
pub fn arguments(name: &str) -> String {
    const MOST_CHARACTERS: usize = 22;
    let inside = name.strip_suffix(')').and_then(|call| call.split_once('('));
    let inside = inside
        .map(|(_, inside)| inside)
        .filter(|inside| !inside.is_empty());
    let tight = inside.unwrap_or(name).replace(", ", ",");
    let cut = tight.chars().nth(MOST_CHARACTERS).map(|_| '…');
    tight.chars().take(MOST_CHARACTERS).chain(cut).collect()
}
