//! A page's Markdown in the language that is spoken, before its directives are expanded.

use std::fs;
use std::path::Path;

use terminal::language::{self, Messages};
use translations::pages;

use crate::anchors;

/// A page's Markdown, in the language that is spoken.
pub struct Source {
    pub text: String,
    /// For each line, where its English is in the file.
    pub line_numbers: Vec<usize>,
}

impl Source {
    /// A page just as it is in its file.
    pub fn english(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            line_numbers: (1..=text.lines().count()).collect(),
        }
    }

    /// The page at `path` of the book in `root`. What has no translation stays in English.
    pub fn translated(root: &Path, path: &str, english: &str) -> Self {
        if language::spoken().is_english() {
            return Self::english(english);
        }
        let text = anchors::keep(english, &translate(root, path, english));
        let line_numbers = line_numbers(english, &text);
        Self { text, line_numbers }
    }
}

/// The passages of the file at `path`, which is from `book/src`, in the language that is spoken.
pub fn translate(root: &Path, path: &str, english: &str) -> String {
    let folder = root.join("po").join(language::spoken().code);
    let catalogue = fs::read_to_string(folder.join(pages::catalogue_of(path) + ".po"));
    pages::translate(english, &Messages::parse(catalogue))
}

/// A translated paragraph is one line, so the lines that both texts have put the count right.
fn line_numbers(english: &str, translated: &str) -> Vec<usize> {
    let (mut numbers, mut passed) = (Vec::new(), 0);
    for line in diff::lines(english, translated) {
        match line {
            diff::Result::Left(_) => passed += 1,
            diff::Result::Both(..) => {
                passed += 1;
                numbers.push(passed);
            }
            diff::Result::Right(_) => numbers.push(numbers.last().map_or(1, |last| last + 1)),
        }
    }
    numbers
}

#[test]
fn a_translated_line_has_the_number_of_its_english() {
    let english = "One\nlong\nparagraph.\n\nAnother\none.\n\n{{#scene}}";
    let numbers = line_numbers(english, "하나.\n\n둘.\n\n{{#scene}}");
    assert_eq!(numbers, [1, 4, 5, 7, 8]);
}
