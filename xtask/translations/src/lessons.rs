//! The hints, the pitfalls and the common mistakes, which both the commands and the book show.

use std::fs;

use anyhow::Result;
use course::Checkout;

use crate::English;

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
        }
        for pitfall in grader::pitfalls::all(&checkout.kata(name))? {
            let source = format!("katas/{name}/pitfalls/{}.rs", pitfall.id);
            add(name, &source, &pitfall.title, &pitfall.explanation);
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
