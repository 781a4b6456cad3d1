//! Saying a message in the language that is spoken.

use std::fmt::Display;

use super::{spoken, Language};
use crate::with_commas;

type Values<'a> = [(&'a str, &'a dyn Display)];

/// A message in the language that is spoken. Every `{hole}` is named after it, with no format.
///
/// | Write | For |
/// |---|---|
/// | `tr!("It passes.")` | a `&'static str` |
/// | `tr!("{file} is at line {line}.", file, line = at + 1)` | a `String` |
/// | `tr!("{n} call" \| "{n} calls", n = calls)` | the form that the first value, a count, takes |
#[macro_export]
macro_rules! tr {
    ($text:literal $(,)?) => {{
        let _ = format_args!(concat!($text));
        $crate::language::translate($text)
    }};
    ($text:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::language::fill($text, &$crate::tr!(@values $text, $($name $(= $value)?),+))
    };
    ($one:literal | $many:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::language::fill_counted(
            [$one, $many],
            &$crate::tr!(@values $many, $($name $(= $value)?),+),
        )
    };
    (@values $text:literal, $($name:ident $(= $value:expr)?),+) => {{
        // The compiler checks that the holes and the names match.
        let _ = format_args!(concat!($text), $($name = ""),+);
        [$((stringify!($name), &$crate::tr!(@value $name $($value)?) as &dyn ::std::fmt::Display)),+]
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Marks a constant for the catalogues, and leaves it in English for [`translate`] to look up.
#[macro_export]
macro_rules! msg {
    ($text:literal $(,)?) => {
        $text
    };
}

/// The translation of `english`, or `english` itself if there is none.
pub fn translate(english: &str) -> &str {
    spoken().translate(english)
}

/// Translates a hint or a pitfall, where each paragraph is a message.
pub fn paragraphs(markdown: &str) -> String {
    let paragraphs: Vec<&str> = markdown.split("\n\n").map(translate).collect();
    paragraphs.join("\n\n")
}

/// What [`tr!`] calls for a message with holes.
pub fn fill(english: &str, values: &Values) -> String {
    spoken().fill(translate(english), values)
}

/// What [`tr!`] calls for a message that depends on a count, which gets its commas here.
pub fn fill_counted([one, many]: [&str; 2], values: &Values) -> String {
    let (language, mut values) = (spoken(), values.to_vec());
    let count = with_commas(&values[0].1.to_string());
    values[0].1 = &count;
    let english = if count == "1" { one } else { many };
    let text = language.find(one, (language.plural_form)(&count));
    language.fill(text.unwrap_or(english), &values)
}

impl Language {
    /// The translation of `english` into this language, whichever is spoken.
    pub fn translate<'a>(&'static self, english: &'a str) -> &'a str {
        self.find(english, 0).unwrap_or(english)
    }

    fn find(&'static self, english: &str, form: usize) -> Option<&'static str> {
        if self.is_english() {
            return None;
        }
        self.messages().get(english, form)
    }

    /// Braces around anything but a value's name stay, and so does all that is in a value.
    pub fn fill(&self, text: &str, values: &Values) -> String {
        let mut pieces = text.split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let hole = values.iter().find_map(|(name, value)| {
                Some((value, piece.strip_prefix(name)?.strip_prefix('}')?))
            });
            match hole {
                Some((value, words)) => {
                    filled += &value.to_string();
                    (self.append)(&mut filled, words);
                }
                None => filled.extend(["{", piece]),
            }
        }
        filled
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn holes_are_filled_and_values_stay_text() {
        let file = "{line}.rs";
        let said = tr!("{file}, line {line}", file, line = 2 + 1);
        assert_eq!(said, "{line}.rs, line 3");
    }

    #[test]
    fn a_count_chooses_the_form() {
        let calls = [0, 1, 1024].map(|n| tr!("one call" | "{n} calls", n));
        assert_eq!(calls, ["0 calls", "one call", "1,024 calls"]);
    }

    #[test]
    fn korean_may_reorder_the_holes_and_its_particles_follow_the_values() {
        let korean = super::super::named("ko").unwrap();
        let said = korean.fill("{b}이(가) 아니라 {a}이(가)", &[("a", &2), ("b", &"3")]);
        assert_eq!(said, "3이 아니라 2가");
    }
}
