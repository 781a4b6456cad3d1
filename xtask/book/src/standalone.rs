//! From `target/book/` to `target/book-standalone/`: the same pages, with Edit buttons that need no server.
//!
//! `modules/KATA.js` carries a kata's WebAssembly, and `modules/KATA.CODE.js` its messages in a
//! language. They are scripts because a page from `file://` may load nothing else.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anstream::{eprintln, println};
use anyhow::{Context, Result};
use course::{platform, Checkout};
use terminal::language::{self, Language, LANGUAGES};
use terminal::{error_line, tr};
use xtask::commands::book::STANDALONE;

use crate::edition;
use crate::fault::Fault;
use crate::files::{read, write};

/// The most that a chapter's first edit may download, compressed.
const MAX_MODULE_BYTES: usize = 500_000;
/// The catalogues of the crates that every module has.
const CATALOGUES: [&str; 4] = ["kit", "player", "shared", "terminal"];

/// Writes a copy of the finished book, with the modules, unless one is too heavy.
pub fn build(checkout: &Checkout) -> Result<ExitCode> {
    let katas = course::katas();
    let modules = course::module::build(&katas)?;
    let scratch = tempfile::tempdir_in(checkout.target())?;
    let draft = scratch.path().join(STANDALONE);
    xtask::files::copy(&checkout.target().join("book"), &draft, &|_| true)?;

    let mut faults = Vec::new();
    for (kata, module) in katas.iter().zip(modules) {
        let (name, module) = (&kata.name, player::pack(&fs::read(module)?));
        write(&draft.join(format!("modules/{name}.js")), &carrier(&module))?;
        let mut most_messages = 0;
        for language in LANGUAGES.iter().filter(|one| !one.is_english()) {
            let messages = player::pack(&serde_json::to_vec(&catalogues(language, name)?)?);
            let file = format!("modules/{name}.{}.js", language.code);
            write(&draft.join(file), &carrier(&messages))?;
            most_messages = most_messages.max(messages.len());
        }
        faults.extend(weigh(name, module.len() + most_messages));
    }
    for fault in &faults {
        eprintln!("{}", error_line(fault));
    }
    if !faults.is_empty() {
        return Ok(ExitCode::FAILURE);
    }
    for language in &LANGUAGES {
        point_to_modules(&draft, language)?;
    }

    let site = checkout.target().join(STANDALONE);
    let publish = || {
        if site.exists() {
            fs::remove_dir_all(&site)?;
        }
        platform::rename(&draft, &site)
    };
    let folder = checkout.display(&site);
    publish().with_context(|| tr!("cannot write the book to {folder}", folder))?;
    let pages = site.join(edition::folder(language::spoken()));
    let address = checkout.display(&pages.join("index.html"));
    println!("{}", tr!("The book is at {address}", address));
    Ok(ExitCode::SUCCESS)
}

/// A script that leaves `packed` on its own element, where `book/player/module.js` takes it.
fn carrier(packed: &str) -> String {
    format!("document.currentScript.dataset.packed = \"{packed}\";\n")
}

/// The PO files that the module of `kata` needs. A teacher's kata may have none of its own.
fn catalogues(language: &Language, kata: &str) -> Result<Vec<String>> {
    let names = CATALOGUES.into_iter().chain([kata]);
    let files = names.map(|name| language.folder().join(format!("code/{name}.po")));
    let files = files.filter(|file| file.is_file());
    files.map(|file| read(&file)).collect()
}

/// A fault if this much Base64 holds too many bytes.
fn weigh(kata: &str, base64_length: usize) -> Option<Fault> {
    let bytes = base64_length / 4 * 3;
    let message = format!(
        "the kata's WebAssembly and messages are {} KB compressed, and the limit is {} KB",
        bytes.div_ceil(1000),
        MAX_MODULE_BYTES / 1000
    );
    (bytes > MAX_MODULE_BYTES).then(|| Fault::new(&format!("{kata}/index.md"), None, message))
}

/// Tells an edition's `player.js` where the modules are, which turns its editor on.
fn point_to_modules(site: &Path, language: &Language) -> Result<()> {
    let script = site.join(edition::folder(language)).join("player.js");
    let modules = edition::twin("", language, &LANGUAGES[0]) + "modules/";
    let line = format!("document.currentScript.dataset.modules = \"{modules}\";");
    write(
        &script,
        &format!("\"use strict\";\n{line}\n{}", read(&script)?),
    )
}

#[test]
fn a_module_past_the_limit_is_a_fault() {
    assert_eq!(weigh("stairs", 666_664), None);
    let fault = weigh("stairs", 666_668).unwrap().to_string();
    assert!(fault.starts_with("book/src/stairs/index.md") && fault.contains("501 KB"));
}
