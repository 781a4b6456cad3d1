//! Giving a translated heading the anchor of its English, so that one address suits every edition.

use std::collections::HashSet;

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::page::events;

/// Markdown cannot name the anchor of a defined term, so this carries it to the rendered page.
const TERM: &str = "<span data-anchor=\"";

/// `translated`, with the anchors that mdBook would give the headings and terms of `english`.
pub fn keep(english: &str, translated: &str) -> String {
    let (mut page, mut copied) = (String::new(), 0);
    let mut used = HashSet::new();
    for (original, title) in titles(english).into_iter().zip(titles(translated)) {
        let Some(text) = original.text else { continue };
        let stem = anchor(&text);
        let mut names = (0..).map(|repeat| match repeat {
            0 => stem.clone(),
            _ => format!("{stem}-{repeat}"),
        });
        let id = names.find(|name| used.insert(name.clone()));
        let id = id.unwrap_or_default();
        page += &translated[copied..title.end];
        copied = title.end;
        page += &if title.is_term {
            format!("{TERM}{id}\"></span>")
        } else {
            format!(" {{#{id}}}")
        };
    }
    page + &translated[copied..]
}

/// A rendered page, in which each defined term has the anchor that [`keep`] left in it.
pub fn move_to_terms(html: &str) -> String {
    let mut pieces = html.split(TERM);
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (id, rest) = piece.split_once("\"></span>").unwrap_or(("", piece));
        let term = page.split_off(page.rfind("<dt id=\"").unwrap_or(page.len()));
        let text = term.splitn(3, '>').last().unwrap_or_default();
        page += &format!("<dt id=\"{id}\"><a class=\"header\" href=\"#{id}\">{text}{rest}");
    }
    page
}

/// A heading, or a defined term.
struct Title {
    is_term: bool,
    /// Where its last word ends.
    end: usize,
    /// What mdBook makes its anchor of, unless it names its own, or has words that we work out.
    text: Option<String>,
}

fn titles(markdown: &str) -> Vec<Title> {
    let mut titles = Vec::new();
    let mut events = events(markdown);
    while let Some((event, span)) = events.next() {
        let (is_term, mut is_plain) = match event {
            Event::Start(Tag::Heading { id, .. }) => (false, id.is_none()),
            Event::Start(Tag::DefinitionListTitle) => (true, true),
            _ => continue,
        };
        let (mut text, mut end) = (String::new(), span.start);
        for (event, span) in events.by_ref() {
            match event {
                Event::End(TagEnd::Heading(_) | TagEnd::DefinitionListTitle) => break,
                Event::Text(words) | Event::Code(words) => text += &words,
                Event::InlineMath(_) => is_plain = false,
                _ => {}
            }
            end = span.end;
        }
        is_plain &= !text.is_empty() && !text.contains("{{#");
        let text = is_plain.then_some(text);
        titles.push(Title { is_term, end, text });
    }
    titles
}

/// mdBook's rule, which it does not export.
fn anchor(text: &str) -> String {
    let text = text.trim().to_lowercase().replace(char::is_whitespace, "-");
    text.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
}

#[test]
fn a_repeated_heading_is_numbered_as_in_english() {
    let english = "# Why `a_b`?\n\n## Cost\n\n## Own {#mine}\n\n## Cost\n\nCost\n: Time.\n";
    let korean = "# 왜 `a_b`?\n\n## 비용\n\n## 내 것 {#mine}\n\n## **시간**\n\n값\n: 시간.\n";
    assert_eq!(
        keep(english, korean),
        "# 왜 `a_b`? {#why-a_b}\n\n## 비용 {#cost}\n\n## 내 것 {#mine}\n\n\
         ## **시간** {#cost-1}\n\n값<span data-anchor=\"cost-2\"></span>\n: 시간.\n"
    );
}
