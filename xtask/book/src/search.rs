//! The file that a page loads when its search is opened.
//!
//! mdBook's index knows only English words. We keep its sections, add the names that they go by,
//! and put `theme/search.js` behind them, which searches their text.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use course::Originals;
use linked::Kata;
use serde_json::{json, Value};
use terminal::language::translate;
use terminal::msg;

use crate::files::{read, write};

/// A page or a section, and what a reader may call it.
type Names = (String, Vec<String>);

/// Rewrites the index that mdBook left in `site`. `root` is the folder `book`.
pub fn rewrite_index(root: &Path, katas: &[Kata], site: &Path) -> Result<()> {
    let file = index_file(site)?;
    let index = parse(&read(&file)?).context("mdBook's search index has a new format")?;
    let addresses = index["doc_urls"].as_array().into_iter().flatten();
    let sections = addresses.enumerate().map(|(number, address)| {
        let section = &index["index"]["documentStore"]["docs"][number.to_string()];
        let [title, trail, body] = ["title", "breadcrumbs", "body"].map(|field| &section[field]);
        json!({ "address": address, "title": title, "trail": trail, "body": body })
    });

    let glossary = read(&root.join("src/glossary.md")).unwrap_or_default();
    let mut names: Vec<Names> = glossary.lines().filter_map(term).collect();
    for &kata in katas {
        names.push(chapter(kata)?);
    }
    let words = read(&root.join("theme/search-words.json"))?;
    let words: Value = serde_json::from_str(&words).context("book/theme/search-words.json")?;
    let book = json!({
        "sections": sections.collect::<Vec<_>>(),
        "names": names,
        "languages": words,
        "found": translate(msg!("Search results: {n}")),
        "nothing": translate(msg!("Nothing was found. Try another word, or a problem's number.")),
    });
    let script = read(&root.join("theme/search.js"))?.replace("\nexport ", "\n");
    let script = format!("\"use strict\";\n{{\n{script}\nstartSearch({book});\n}}\n");
    write(&file, &script)
}

/// Its name has a hash in it.
fn index_file(site: &Path) -> Result<PathBuf> {
    let is_index = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        name.to_string_lossy().starts_with("searchindex")
    };
    let entry = fs::read_dir(site)?.flatten().find(is_index);
    Ok(entry.context("mdBook wrote no search index")?.path())
}

/// The JSON in the script's one string.
fn parse(script: &str) -> Option<Value> {
    let (quoted, _) = script.split_once('\'')?.1.rsplit_once('\'')?;
    serde_json::from_str(&quoted.replace("\\'", "'").replace("\\\\", "\\")).ok()
}

/// A row of the glossary whose term is a link: `| **[Term](page.md)**<br><span>Other, another</span> |`.
fn term(row: &str) -> Option<Names> {
    let (cell, _) = row.strip_prefix("| **[")?.split_once(" | ")?;
    let (term, rest) = cell.split_once("](")?;
    let (page, rest) = rest.split_once(')')?;
    let others = rest
        .split('>')
        .skip(1)
        .filter_map(|text| text.split('<').next());
    let names = others.chain([term]).flat_map(|names| names.split(", "));
    let names = names.filter(|name| !name.is_empty()).map(str::to_owned);
    Some((page.replace(".md", ".html"), names.collect()))
}

/// A kata's first page goes by every name that a command takes for the kata.
fn chapter(kata: Kata) -> Result<Names> {
    let name = kata.about().name;
    let originals = Originals::of(&linked::card(kata))?;
    let mut names = originals.aliases;
    names.push(name.to_owned());
    for problem in originals.problems {
        names.push(problem.judge_and_number().1.to_owned());
        names.extend([problem.id, problem.title]);
    }
    Ok((format!("{name}/index.html"), names))
}
