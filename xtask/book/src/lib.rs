//! `cargo xtask book`: builds the book with the embedded mdBook, and serves it.
//!
//! `build` makes the `edition` of one language. It reads the `outline`, takes each page's `source`
//! through `directive` and `maths`, has mdBook `render` it, checks `coverage`, `weight` and
//! `links`, and lets `publish` move it into place. `server` serves the result on loopback, and
//! lets `player` answer the reader's edits. `standalone` makes a copy that needs no server.

mod anchors;
mod breaks;
mod build;
mod coverage;
mod directive;
mod edition;
mod fault;
mod files;
mod frame;
mod links;
mod maths;
mod outline;
mod page;
mod placeholders;
mod publish;
mod render;
mod search;
mod server;
mod source;
mod stamp;
mod standalone;
#[cfg(test)]
mod tests;
mod typeset;
mod warnings;
mod weight;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstream::{eprintln, println};
use anyhow::Result;
use course::Checkout;
use terminal::language::{self, Language};
use terminal::tr;
use xtask::commands::book::Args;
use xtask::Command;

use crate::build::{Built, Folders};

/// What `course::tool` makes the program's `main`.
pub fn main() -> ExitCode {
    xtask::main(|command| match command {
        Some(Command::Book(args)) => run(&args),
        _ => unreachable!("`xtask` hands over no other command"),
    })
}

fn run(args: &Args) -> Result<ExitCode> {
    if let Some(file) = &args.trace {
        println!("{}", trace_page(file)?.display());
        return Ok(ExitCode::SUCCESS);
    }
    let checkout = Checkout::find()?;
    if args.build {
        return build_only(&checkout, args);
    }
    let built = build_and_report(&checkout, language::spoken())?;
    if !built.faults.is_empty() {
        let advice = tr!("That is served all the same. Start this command again after a change.");
        eprintln!("{advice}");
    }
    server::run(&checkout.target(), &built.site, args.port, !args.no_open)
}

/// Builds the reader's edition, and those others that `args` or the first release promise.
fn build_only(checkout: &Checkout, args: &Args) -> Result<ExitCode> {
    let reader = language::spoken();
    // A script that names no language expects `target/book/index.html`, whatever the locale.
    let is_named = env::var(language::VARIABLE).is_ok_and(|name| !name.is_empty());
    let wants_all = args.all_languages || args.standalone;
    let is_wanted = |other: &Language| wants_all || other.is_english() && !is_named;
    let (wanted, unwanted): (Vec<_>, Vec<_>) =
        edition::others(reader).partition(|other| is_wanted(other));
    for language in wanted.into_iter().chain([reader]) {
        if !build_and_report(checkout, language)?.faults.is_empty() {
            return Ok(ExitCode::FAILURE);
        }
    }
    if args.standalone {
        return standalone::build(checkout);
    }

    let folders = |language| Folders::of(language, &checkout.target());
    let stamp = folders(reader).built_from();
    for other in unwanted {
        if (folders(other).built_from()).is_some_and(|older| Some(older) != stamp) {
            let note = tr!(
                "The edition in {language} is out of date. `--all-languages` builds it too.",
                language = other.name
            );
            eprintln!("{note}");
        }
    }
    let address = checkout.display(&folders(reader).pages.join("index.html"));
    println!("{}", tr!("The book is at {address}", address));
    Ok(ExitCode::SUCCESS)
}

/// Builds the edition of `language`, and lists its faults in the reader's.
fn build_and_report(checkout: &Checkout, language: &Language) -> Result<Built> {
    let reader = language::spoken();
    language.speak();
    let built = build::build(checkout, &linked::katas(), &checkout.target());
    reader.speak();
    let built = built?;
    for fault in &built.faults {
        eprintln!("{}", terminal::error_line(fault));
    }
    if !built.faults.is_empty() {
        let verdict = tr!(
            "The book has {n} fault, so it is only a draft, in {draft}"
                | "The book has {n} faults, so it is only a draft, in {draft}",
            n = built.faults.len(),
            draft = checkout.display(&built.site)
        );
        eprintln!("\n{verdict}");
        if !language.is_english() {
            let advice = tr!(
                "The lines are those of the English. Their translations are in {folder}",
                folder = format!("book/po/{}/pages", language.code)
            );
            eprintln!("{advice}");
        }
    }
    Ok(built)
}

/// Turns a run, as JSON, into the page that `cargo xtask trace` would write for it.
fn trace_page(file: &Path) -> Result<PathBuf> {
    let json: serde_json::Value = serde_json::from_str(&files::read(file)?)?;
    let kata = linked::kata(json["kata"].as_str().unwrap_or_default())?;
    let run: player::Run = serde_json::from_value(json)?;
    let page = file.with_extension("html");
    files::write(&page, &run.page(kata)?)?;
    Ok(page)
}
