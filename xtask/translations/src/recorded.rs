//! Translating text that a program once printed in English, such as a pitfall's record.
//!
//! Each line is matched to the message that made it, and said again with the same values. So the
//! record is the only source of its numbers, and what no message fits stays as it is.

use std::fmt::Display;

use anyhow::Result;
use terminal::language::Language;
use terminal::wrap::{display_width, padded};

use crate::pages::has_words;
use crate::Catalogues;

/// The lines of a language's messages, by which recorded text is translated.
pub struct Recorded {
    language: &'static Language,
    /// Each in English and in translation.
    lines: Vec<(String, String)>,
}

impl Recorded {
    /// Reads the messages of the programs. English has none.
    pub fn new(language: &'static Language) -> Result<Self> {
        let catalogues = Catalogues::read(language.folder().join("code"))?;
        Ok(Self::of(language, catalogues.finished()))
    }

    fn of(language: &'static Language, messages: Vec<(String, String)>) -> Self {
        let mut lines = Vec::new();
        for (english, translation) in &messages {
            if english.lines().count() == translation.lines().count() {
                lines.extend(english.lines().zip(translation.lines()));
            }
        }
        let is_twin = |english, translation| {
            holes(english).all(|hole| holes(translation).any(|other| other == hole))
                && holes(english).count() >= holes(translation).count()
        };
        lines.retain(|&(english, translation)| {
            has_words(&fixed(english).collect::<String>()) && is_twin(english, translation)
        });
        // The message that leaves least to its values is the likeliest.
        lines.sort_by_key(|line| std::cmp::Reverse(fixed(line.0).map(str::len).sum::<usize>()));
        let lines = lines.into_iter().map(|(a, b)| (a.to_owned(), b.to_owned()));
        let lines = lines.collect();
        Self { language, lines }
    }

    /// `text`, with each line translated, or else each label in it.
    pub fn translate(&self, text: &str) -> String {
        let line = |line| self.message(line).unwrap_or_else(|| self.labels(line));
        text.lines().map(line).collect::<Vec<_>>().join("\n")
    }

    /// A line of a table or a drawing. Each label begins in the column where it did.
    fn labels(&self, line: &str) -> String {
        let (mut translated, mut column) = (String::new(), 0);
        for cell in line.split("  ") {
            let label = cell.trim_start().trim_end_matches(':');
            let said = self.message(label).unwrap_or_else(|| label.to_owned());
            translated = padded(&translated, column) + &cell.replacen(label, &said, 1);
            column += display_width(cell) + 2;
        }
        translated
    }

    fn message(&self, text: &str) -> Option<String> {
        if !has_words(text) {
            return Some(text.to_owned());
        }
        self.lines.iter().find_map(|(english, translation)| {
            let values = values(english, text)?.into_iter();
            let values: Vec<_> = values.map(|one| self.message(one)).collect::<Option<_>>()?;
            let values = values.iter().map(|value| value as &dyn Display);
            let values: Vec<_> = holes(english).zip(values).collect();
            Some(self.language.fill(translation, &values))
        })
    }
}

fn fixed(message: &str) -> impl Iterator<Item = &str> {
    message.split(['{', '}']).step_by(2)
}

fn holes(message: &str) -> impl Iterator<Item = &str> {
    message.split(['{', '}']).skip(1).step_by(2)
}

/// What stands in each hole, if `message` could have made `text`.
fn values<'a>(message: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let mut fixed = fixed(message);
    let mut rest = text.strip_prefix(fixed.next()?)?;
    let fixed: Vec<&str> = fixed.collect();
    let Some((last, between)) = fixed.split_last() else {
        return rest.is_empty().then(Vec::new);
    };
    rest = rest.strip_suffix(last)?;
    let mut values = Vec::new();
    for words in between {
        let (value, after) = rest.split_once(words)?;
        values.push(value);
        rest = after;
    }
    values.push(rest);
    Some(values)
}

#[test]
fn recorded_text_keeps_its_numbers_and_its_columns() {
    let messages = [
        (
            "{a} of {b} fit.\nTry again.",
            "{b} 중 {a}이(가) 맞습니다.\n다시 하세요.",
        ),
        ("about {n}", "약 {n}"),
        ("given", "입력"),
        ("extra", "남는 것"),
    ];
    let messages = messages.map(|(a, b)| (a.to_owned(), b.to_owned()));
    let recorded = Recorded::of(terminal::language::named("ko").unwrap(), messages.into());
    for (english, korean) in [
        (
            "2 of about 1,000 fit.\nTry again.",
            "약 1,000 중 2가 맞습니다.\n다시 하세요.",
        ),
        (
            "given:\n\n   given   extra\n   a──@",
            "입력:\n\n   입력    남는 것\n   a──@",
        ),
        ("None of them fit.", "None of them fit."),
    ] {
        assert_eq!(recorded.translate(english), korean);
    }
}
