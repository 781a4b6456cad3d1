//! Giving a translated heading the anchor of its English, so that one address suits every edition.

use std::collections::HashSet;

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::page::events;

/// `translated`, with the anchors that mdBook would give the headings of `english`.
pub fn keep(english: &str, translated: &str) -> String {
    let (mut page, mut copied) = (String::new(), 0);
    let mut used = HashSet::new();
    for (original, heading) in headings(english).into_iter().zip(headings(translated)) {
        let Some(stem) = original.anchor else {
            continue;
        };
        let (mut id, mut repeats) = (stem.clone(), 0);
        while !used.insert(id.clone()) {
            repeats += 1;
            id = format!("{stem}-{repeats}");
        }
        page += &format!("{} {{#{id}}}", &translated[copied..heading.end]);
        copied = heading.end;
    }
    page + &translated[copied..]
}

struct Heading {
    /// Where its last word ends.
    end: usize,
    /// What mdBook makes of its words, unless it names its own, or has words that we work out.
    anchor: Option<String>,
}

fn headings(markdown: &str) -> Vec<Heading> {
    let mut headings = Vec::new();
    let mut events = events(markdown);
    while let Some((event, span)) = events.next() {
        let Event::Start(Tag::Heading { id, .. }) = event else {
            continue;
        };
        let (mut text, mut end, mut is_plain) = (String::new(), span.start, id.is_none());
        for (event, span) in events.by_ref() {
            match event {
                Event::End(TagEnd::Heading(_)) => break,
                Event::Text(words) | Event::Code(words) => text += &words,
                Event::InlineMath(_) => is_plain = false,
                _ => {}
            }
            end = span.end;
        }
        let anchor = Some(anchor(&text)).filter(|id| is_plain && !id.is_empty());
        let anchor = anchor.filter(|_| !text.contains("{{#"));
        headings.push(Heading { end, anchor });
    }
    headings
}

/// mdBook's rule, which it does not export.
fn anchor(text: &str) -> String {
    let text = text.trim().to_lowercase().replace(char::is_whitespace, "-");
    text.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
}

#[test]
fn a_repeated_heading_is_numbered_as_in_english() {
    let english = "# Why `a_b`?\n\n## Cost\n\n## Own {#mine}\n\n## Cost\n";
    let korean = "# 왜 `a_b`?\n\n## 비용\n\n## 내 것 {#mine}\n\n## **시간**\n";
    assert_eq!(
        keep(english, korean),
        "# 왜 `a_b`? {#why-a_b}\n\n## 비용 {#cost}\n\n## 내 것 {#mine}\n\n\
         ## **시간** {#cost-1}\n"
    );
}
