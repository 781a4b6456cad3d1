//! The passages of a page: its paragraphs, headings, list items, cells and folded questions.
//!
//! A translation replaces a passage's bytes, and the rest of the page is untouched.
//! mdbook-i18n-helpers writes the whole page anew instead, which drops the backslashes of our
//! maths, and it leaves out a `<summary>`.

use std::fs;
use std::ops::Range;

use anyhow::Result;
use course::Checkout;
use pulldown_cmark::{CodeBlockKind, Event, OffsetIter, Options, Parser, Tag, TagEnd};
use terminal::language::Messages;

use crate::readme::README;
use crate::{files, English};

/// Markdown with the structure that mdBook gives it, and maths besides.
pub fn events(markdown: &str) -> OffsetIter<'_> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_DEFINITION_LIST
        | Options::ENABLE_GFM
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_MATH;
    Parser::new_ext(markdown, options).into_offset_iter()
}

/// The catalogue of the page at `path`: `pages/knapsack`, or `pages/reference/judge`.
pub fn catalogue_of(path: &str) -> String {
    match path.split_once('/') {
        Some((chapter, _)) if chapter != "reference" => format!("pages/{chapter}"),
        _ => format!("pages/{}", path.trim_end_matches(".md")),
    }
}

/// The page with each passage that `messages` has in their language, and the others in English.
pub fn translate(markdown: &str, messages: &Messages) -> String {
    let (mut page, mut copied) = (String::new(), 0);
    for (span, english) in passages(markdown) {
        if let Some(translation) = messages.get(&english, 0) {
            page.extend([&markdown[copied..span.start], translation]);
            copied = span.end;
        }
    }
    page + &markdown[copied..]
}

pub(crate) fn find(checkout: &Checkout) -> Result<Vec<(String, English)>> {
    let mut found = Vec::new();
    let mut pages = files(&checkout.root().join("book/src"), ".md")?;
    pages.push((
        README.to_owned(),
        fs::read_to_string(checkout.root().join(README))?,
    ));
    for (path, text) in pages {
        let source = if path == README {
            path.clone()
        } else {
            format!("book/src/{path}")
        };
        for (_, passage) in passages(&text) {
            found.push((catalogue_of(&path), English::new(&passage, &source)));
        }
    }
    Ok(found)
}

/// Where each passage is, and its text, on one line unless it is a block of output.
fn passages(markdown: &str) -> Vec<(Range<usize>, String)> {
    let mut passages = Vec::new();
    let mut run: Vec<(Event, Range<usize>)> = Vec::new();
    let mut in_code = false;
    for (event, span) in events(markdown) {
        if is_inline(&event) && !in_code {
            run.push((event, span));
            continue;
        }
        passages.extend(passage(markdown, &run));
        run.clear();
        let text = &markdown[span.clone()];
        let inner = match event {
            Event::DisplayMath(_) => between(text, "\\text{", "}"),
            Event::Html(_) => between(text, "<summary>", "</summary>"),
            Event::Start(Tag::CodeBlock(kind)) => {
                in_code = true;
                let outputs = ["console", "console,unwrapped", "text"];
                let is_output =
                    matches!(kind, CodeBlockKind::Fenced(name) if outputs.contains(&&*name));
                let mut lines = text.lines().skip(1);
                Vec::from_iter((is_output && lines.any(is_prose)).then_some(0..text.len()))
            }
            _ => {
                in_code &= event != Event::End(TagEnd::CodeBlock);
                Vec::new()
            }
        };
        for inner in inner
            .into_iter()
            .filter(|inner| has_words(&text[inner.clone()]))
        {
            let english = text[inner.clone()].replace("\r\n", "\n");
            passages.push((span.start + inner.start..span.start + inner.end, english));
        }
    }
    passages
}

/// The passage that a run of inline events makes. Of a lone link, that is just the text.
fn passage(markdown: &str, run: &[(Event, Range<usize>)]) -> Option<(Range<usize>, String)> {
    if let [(Event::Start(Tag::Link { .. }), first), inner @ .., (_, last)] = run {
        if first == last {
            return passage(markdown, inner);
        }
    }
    let (start, end) = (run.first()?.1.start, run.last()?.1.end);
    // The range of an escaped character leaves out its backslash.
    let start = start - usize::from(markdown[..start].ends_with('\\'));
    let prose = run.iter().filter_map(|(event, _)| match event {
        Event::Text(text) => Some(&**text),
        _ => None,
    });
    let lines = markdown[start..end].lines();
    let lines: Vec<&str> = lines
        .map(|line| line.trim_start_matches([' ', '>']))
        .collect();
    has_words(&prose.collect::<String>()).then(|| (start..end, lines.join(" ")))
}

fn is_inline(event: &Event) -> bool {
    let tag = match event {
        Event::Start(tag) => tag.to_end(),
        Event::End(tag) => *tag,
        Event::DisplayMath(_) | Event::Html(_) | Event::Rule => return false,
        _ => return true,
    };
    use TagEnd::{Emphasis, Image, Link, Strikethrough, Strong};
    matches!(tag, Emphasis | Strong | Strikethrough | Link | Image)
}

/// What stands between each `open` in `text` and the `close` after it.
pub(crate) fn between(text: &str, open: &str, close: &str) -> Vec<Range<usize>> {
    let starts = text.match_indices(open).map(|(at, _)| at + open.len());
    let inner = |start: usize| Some(start..start + text[start..].find(close)?);
    starts.filter_map(inner).collect()
}

/// Whether there are two letters in a row outside the directives.
pub(crate) fn has_words(text: &str) -> bool {
    let pieces = text
        .split("}}")
        .filter_map(|piece| piece.split("{{#").next());
    let mut pairs = pieces.flat_map(|piece| piece.as_bytes().windows(2));
    pairs.any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
}

/// Whether a line of a listing has words that are no command: output, a label or a remark.
fn is_prose(line: &str) -> bool {
    let is_command = ["$ ", "cargo ", "git "]
        .iter()
        .any(|start| line.starts_with(start));
    line.contains(" # ") || (!is_command && has_words(line))
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    const PAGE: &str = "# Title {#id}\n\n> One $a\\_b$\n> and *two*.\n\n{{#scene a b}}\n\n\
        $$\n\\text{time} = \\{n\\}\n$$\n\n- [Item](a.md)\n\n| `code` | Cell |\n|---|---|\n\n\
        <details><summary>Why?</summary>\n\n```rust\n// the code stays as it is\n```\n\n\
        ```console\n$ run\nit went well\n```\n";

    #[test]
    fn prose_is_found_and_code_maths_and_directives_are_not() {
        let texts: Vec<String> = passages(PAGE).into_iter().map(|(_, text)| text).collect();
        let output = "```console\n$ run\nit went well\n```";
        let expected = [
            "Title",
            "One $a\\_b$ and *two*.",
            "time",
            "Item",
            "Cell",
            "Why?",
            output,
        ];
        assert_eq!(texts, expected);
    }

    #[test]
    fn a_passage_whose_english_has_changed_stays_in_english() {
        let catalogue = "msgid \"\"\nmsgstr \"Language: ko\"\n\nmsgid \"Cell\"\nmsgstr \"칸\"\n\n\
                         msgid \"Why not?\"\nmsgstr \"왜 안 될까요?\"\n";
        let translated = translate(PAGE, &Messages::parse([catalogue]));
        assert_eq!(translated, PAGE.replace("Cell", "칸"));
    }
}
