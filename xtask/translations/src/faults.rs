//! What a translation must keep of its English: the holes, code, maths, directives and links.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Tag};

use crate::pages::{between, events};

/// What is wrong with `translation`, which is in the catalogue called `name`.
pub fn find(name: &str, english: &str, translation: &str) -> Vec<String> {
    let is_page = name.starts_with("pages/");
    let parts = |text| {
        if is_page {
            of_passage(text)
        } else {
            of_message(text)
        }
    };
    let (ours, theirs) = (parts(english), parts(translation));
    let lost = ours
        .difference(&theirs)
        .map(|part| format!("it lacks {part}"));
    // A translator may set more words as code.
    let new = theirs
        .difference(&ours)
        .filter(|part| !part.starts_with('`'));
    let mut faults: Vec<String> = lost
        .chain(new.map(|part| format!("it adds {part}")))
        .collect();
    // Markdown does not close `**` between punctuation and a letter, as in `**캐시(cache)**는`.
    let stars = |text| {
        let is_star = |(event, _): &_| matches!(event, Event::Text(text) if text.contains('*'));
        events(text).filter(is_star).count()
    };
    if !name.starts_with("code/") && stars(translation) > stars(english) {
        faults.push("its `*` would show: move punctuation out of the emphasis".to_owned());
    }
    faults
}

fn enclosed(text: &str, open: &str, close: &str) -> Vec<String> {
    let inner = between(text, open, close).into_iter();
    inner
        .map(|inner| format!("{open}{}{close}", &text[inner]))
        .collect()
}

fn of_message(text: &str) -> BTreeSet<String> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || "{_}".contains(c);
    let mut holes = enclosed(text, "{", "}");
    holes.retain(|hole| hole.chars().all(is_name));
    holes.into_iter().collect()
}

fn of_passage(text: &str) -> BTreeSet<String> {
    let part = |(event, _)| match event {
        Event::Code(code) => Some(format!("`{code}`")),
        Event::InlineMath(maths) => {
            let words = enclosed(&maths, "\\text{", "}").into_iter();
            Some(words.fold(format!("${maths}$"), |maths, text| {
                maths.replace(&text, "…")
            }))
        }
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            Some(format!("the link to {dest_url}"))
        }
        _ => None,
    };
    let commands = text.lines().filter(|line| line.starts_with("$ "));
    let parts = events(text)
        .filter_map(part)
        .chain(commands.map(str::to_owned));
    parts.chain(enclosed(text, "{{#", "}}")).collect()
}

#[test]
fn whatever_the_code_gives_a_passage_must_stay() {
    let english = "`f` makes {{#calls a b}} calls, $n^2$ at most. See [this](a.md).";
    let good = "[여기](a.md): `f`의 `호출`은 {{#calls a b}}번, 많아야 $n^2$번입니다.";
    assert_eq!(find("pages/a", english, good), [""; 0]);
    for (from, to, fault) in [
        ("{{#calls a b}}", "7", "it lacks {{#calls a b}}"),
        ("$n^2$", "$n^3$", "it adds $n^3$"),
        ("`f`", "f", "it lacks `f`"),
        ("a.md", "b.md", "it lacks the link to a.md"),
        ("`호출`", "**호출(call)**", "its `*` would show"),
    ] {
        let faults = find("pages/a", english, &good.replace(from, to));
        assert!(
            faults.iter().any(|found| found.starts_with(fault)),
            "{faults:?}"
        );
    }
    assert_eq!(
        find("code/a", "{n} calls", "{m}번"),
        ["it lacks {n}", "it adds {m}"]
    );
}
