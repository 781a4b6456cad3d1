//! The hints, the starters' comments, the pitfalls, the common mistakes and the inputs' names.

use std::fs;

use anyhow::Result;
use course::Checkout;
use terminal::language::translate;

use crate::pages::between;
use crate::{files, English};

const COMMON: &str = "katas/grader/common-mistakes.md";

pub fn find(checkout: &Checkout) -> Result<Vec<(String, English)>> {
    let mut found = Vec::new();
    let mut add = |name: &str, source: &str, title: &str, body: &str| {
        let texts = [title].into_iter().chain(body.split("\n\n"));
        let texts = texts.filter(|text| text.contains(char::is_alphabetic));
        found.extend(texts.map(|text| (format!("lessons/{name}"), English::new(text, source))));
    };
    for kata in course::katas() {
        let name = &kata.name;
        for exercise in &kata.exercises {
            let source = format!("katas/{name}/hints/{exercise}.md");
            for hint in checkout.hints(name, exercise)? {
                add(name, &source, &hint.title, &hint.body);
            }
            let starter = fs::read_to_string(checkout.starter(name, exercise))?;
            let source = format!("katas/{name}/starters/{exercise}.rs");
            add(name, &source, "", &comments(&starter));
        }
        for pitfall in grader::pitfalls::all(&checkout.kata(name))? {
            let source = format!("katas/{name}/pitfalls/{}.rs", pitfall.id);
            add(name, &source, &pitfall.title, &pitfall.explanation);
        }
    }
    for (path, page) in files(&checkout.root().join("book/src"), ".md")? {
        for player in between(&page, "{{#player ", "}}") {
            let words: Vec<&str> = page[player].split(' ').collect();
            for input in words.iter().skip(2) {
                let file = format!("book/src/{}/inputs/{input}.txt", words[0]);
                if checkout.root().join(file).is_file() {
                    let key = input_key(words[0], input);
                    add(words[0], &format!("book/src/{path}"), &key, "");
                }
            }
        }
    }
    let common = fs::read_to_string(checkout.root().join(COMMON))?.replace("\r\n", "\n");
    for section in common.split("### ") {
        if let Some((heading, body)) = section.split_once("\n\n") {
            let title = heading.split(" {#").next().unwrap_or(heading);
            add("common-mistakes", COMMON, title, body.trim_end());
        }
    }
    Ok(found)
}

/// What a player's button calls the input in the file `NAME.txt`.
pub fn input_name(kata: &str, name: &str) -> String {
    let key = input_key(kata, name);
    let said = translate(&key);
    if said == key { name } else { said }.to_owned()
}

/// A bare `path` or `open` would be taken for another message. A bare `four` counts cities in one
/// kata and cards in another, so each has a message of its own.
fn input_key(kata: &str, name: &str) -> String {
    if [
        "three", "four", "five", "six", "eight", "nine", "ten", "fourteen",
    ]
    .contains(&name)
    {
        return format!("input: {name}, in {kata}");
    }
    format!("input: {name}")
}

/// What a starter's comments say, as Markdown, without the lines that only give a page and a command.
pub fn comments(starter: &str) -> String {
    let comment = |line: &'_ str| {
        let text = line.trim_start().strip_prefix("//").unwrap_or_default();
        let text = text.trim_start_matches(['/', '!']);
        text.strip_prefix(' ').unwrap_or(text).to_owned()
    };
    let text = starter.lines().map(comment).collect::<Vec<_>>().join("\n");
    let paragraphs = text.split("\n\n").map(|one| one.trim_matches('\n'));
    let prose = paragraphs.filter(|one| !one.is_empty() && !one.starts_with("Read:"));
    prose.collect::<Vec<_>>().join("\n\n")
}

#[test]
fn a_starter_gives_its_prose_by_paragraph() {
    let starter =
        "//! One.\n//!\n//! Read: a\n//! Grade: b\n\nuse c;\n\n/// Two\n/// lines.\nfn f() {}";
    assert_eq!(comments(starter), "One.\n\nTwo\nlines.");
}
