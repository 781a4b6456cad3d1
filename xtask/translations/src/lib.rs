//! The English that there is to translate, and how far each language's catalogues have it.
//!
//! | In `book/po/CODE/` | Holds | Found by |
//! |---|---|---|
//! | `code/` | each crate's messages, the player's script's, and `--help` | `code` |
//! | `lessons/` | hints, starters' comments, pitfalls and common mistakes, by paragraph | `lessons` |
//! | `pages/` | the book's own text, and the README | `pages` |

mod catalogues;
mod code;
mod faults;
mod lessons;
pub mod pages;
mod readme;
mod recorded;

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use course::Checkout;
use walkdir::WalkDir;

pub use catalogues::{Catalogues, Coverage};
pub use lessons::{comments, input_name};
pub use readme::readme;
pub use recorded::Recorded;

/// One thing to translate.
#[derive(Clone, Debug, PartialEq)]
pub struct English {
    text: String,
    /// The other form of a message that depends on a count.
    plural: Option<String>,
    /// The file that it is in.
    source: String,
}

/// The English of each catalogue, under its name, such as `code/kit`.
pub type Sources = BTreeMap<String, Vec<English>>;

impl English {
    fn new(text: &str, source: &str) -> Self {
        Self {
            text: text.to_owned(),
            plural: None,
            source: source.to_owned(),
        }
    }
}

/// All the English of the course. The process must be speaking English.
pub fn sources(checkout: &Checkout) -> Result<Sources> {
    let mut found = code::find(checkout)?;
    found.extend(lessons::find(checkout)?);
    // A program looks a message up by its text alone, so one text has one translation.
    let mut homes = HashMap::new();
    for (name, english) in &found {
        let home = homes.entry(english.text.clone()).or_insert(name.clone());
        if home != name {
            *home = "code/shared".to_owned();
        }
    }
    for (name, english) in &mut found {
        name.clone_from(&homes[&english.text]);
    }
    found.extend(pages::find(checkout)?);

    let mut sources = Sources::new();
    for (name, english) in found {
        let known = sources.entry(name).or_default();
        if known.iter().all(|other| other.text != english.text) {
            known.push(english);
        }
    }
    Ok(sources)
}

/// Each file below `folder` whose name has this `ending`: its path from there, and its text.
fn files(folder: &Path, ending: &str) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten()
    {
        let name = entry.file_name().to_string_lossy();
        if name.ends_with(ending) && !name.starts_with('.') {
            let path = entry.path();
            let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
            let path = path.strip_prefix(folder)?.to_string_lossy();
            files.push((path.replace('\\', "/"), text.replace("\r\n", "\n")));
        }
    }
    Ok(files)
}
