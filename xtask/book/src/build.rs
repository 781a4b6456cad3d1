//! From `book/` to `target/book/`.
//!
//! An edition is written to a draft folder, and moves into `book/` only if it has no fault.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anstream::eprintln;
use anyhow::{Context as _, Result};
use course::Checkout;
use linked::Kata;
use mdbook_driver::config::{Config, HtmlConfig};
use mdbook_driver::MDBook;
use terminal::language::{self, Language};
use terminal::tr;

use crate::directive::{self, Context};
use crate::fault::Fault;
use crate::files::{with_slashes, write};
use crate::source::Source;
use crate::{coverage, edition, links, maths, outline, publish, render, search, stamp, weight};

/// What a build came to.
pub struct Built {
    /// The folder of the edition's pages, or of its draft if there are faults.
    pub site: PathBuf,
    pub faults: Vec<Fault>,
}

/// The places of one edition below `target`.
pub struct Folders {
    pub pages: PathBuf,
    pub draft: PathBuf,
    stamp: PathBuf,
}

impl Folders {
    pub fn of(language: &Language, target: &Path) -> Self {
        let suffix = if language.is_english() {
            String::new()
        } else {
            format!("-{}", language.code)
        };
        Self {
            pages: target.join("book").join(edition::folder(language)),
            draft: target.join(format!("book-draft{suffix}")),
            stamp: target.join(format!("book{suffix}.stamp")),
        }
    }

    /// The stamp of the sources that its pages were built from, if it has real pages.
    pub fn built_from(&self) -> Option<String> {
        let stamp = fs::read_to_string(&self.stamp).ok();
        stamp.filter(|_| self.pages.join("player.js").is_file())
    }
}

/// Builds the spoken language's edition for `katas` below `target`, unless it is up to date.
pub fn build(checkout: &Checkout, katas: &[Kata], target: &Path) -> Result<Built> {
    let language = language::spoken();
    let folders = Folders::of(language, target);
    let cannot_write = || {
        let folder = checkout.display(target);
        tr!("cannot write the book to {folder}", folder)
    };
    let _only_build = lock(target, language.code).with_context(cannot_write)?;
    let stamp = stamp::of(checkout).context(tr!("cannot read the book's sources"))?;
    let mut faults = Vec::new();
    if folders.built_from().as_ref() == Some(&stamp) {
        let site = folders.pages;
        return Ok(Built { site, faults });
    }

    if language.is_english() {
        eprintln!("Building the book…");
    } else {
        let language = language.name;
        eprintln!("{}", tr!("Building the book in {language}…", language));
    }
    let pages = write_site(checkout, katas, &folders.draft, &mut faults)?;
    if !faults.is_empty() {
        faults.sort();
        faults.dedup();
        let site = folders.draft;
        return Ok(Built { site, faults });
    }
    let publish = || {
        let (_only_move, site) = (lock(target, "site")?, target.join("book"));
        // A move that is cut short must not pass for a whole book.
        fs::write(&folders.stamp, "")?;
        publish::replace(&site, &folders.draft, language)?;
        publish::fill_gaps(&site, &pages, language)?;
        anyhow::Ok(fs::write(&folders.stamp, stamp)?)
    };
    publish().with_context(cannot_write)?;
    let site = folders.pages;
    Ok(Built { site, faults })
}

/// Makes a second build wait for the first to be done with `part`.
fn lock(target: &Path, part: &str) -> io::Result<File> {
    fs::create_dir_all(target)?;
    let file = File::create(target.join(format!("book-{part}.lock")))?;
    match file.lock() {
        Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
        _ => Ok(file),
    }
}

/// Returns the paths of the pages that it wrote.
fn write_site(
    checkout: &Checkout,
    katas: &[Kata],
    site: &Path,
    faults: &mut Vec<Fault>,
) -> Result<Vec<String>> {
    let root = checkout.root().join("book");
    let mut config = read_config(&root).context("book/book.toml")?;
    config.build.build_dir = site.to_owned();
    config.book.language = Some(language::spoken().code.to_owned());
    // mdBook takes a closing quote that a Korean particle follows for an opening one.
    config.set(
        "output.html.smart-punctuation",
        language::spoken().is_english(),
    )?;
    let summary = outline::read(&root, faults)?;
    let mut book = MDBook::load_with_config_and_summary(&root, config, summary)?;

    let mut context = Context::new(checkout, katas);
    let mut pages = Vec::new();
    book.book.for_each_chapter_mut(|chapter| {
        let Some(path) = &chapter.path else { return };
        let path = with_slashes(path);
        let source = Source::translated(&root, &path, &chapter.content);
        let page = directive::expand(&mut context, &path, &source, faults);
        chapter.content = maths::render(&page, &mut context.placeholders, faults);
        pages.push(page);
    });
    coverage::check(&context, &pages, faults);

    render::render(&book, &pages, &context.placeholders, site, faults)?;
    search::rewrite_index(&root, katas, site)?;
    let mut files = context.downloads;
    files.insert("player.js".to_owned(), player::script(false));
    files.insert("player.css".to_owned(), player::styles());
    for (path, text) in files {
        write(&site.join(path), &text)?;
    }
    weight::check(site, &pages, faults)?;
    links::check(site, &pages, faults)?;
    Ok(render::html_paths(&pages))
}

fn read_config(root: &Path) -> Result<Config> {
    let config = Config::from_disk(root.join("book.toml"))?;
    // For one bad key in this table, mdBook would drop the whole of it and carry on.
    config.get::<HtmlConfig>("output.html")?;
    Ok(config)
}
