//! What mdBook puts round a page: its own words, which it has only in English, and our switch.

use std::fs;
use std::path::Path;

use anyhow::Result;
use terminal::language::{self, translate};
use terminal::{msg, tr};

use crate::edition;
use crate::files::{read, write};

/// Each is the whole of an attribute or an element in mdBook's template.
const IN_TEMPLATE: [&str; 17] = [
    msg!("Keyboard shortcuts"),
    msg!("Press <kbd>←</kbd> or <kbd>→</kbd> to navigate between chapters"),
    msg!("Press <kbd>S</kbd> or <kbd>/</kbd> to search in the book"),
    msg!("Press <kbd>?</kbd> to show this help"),
    msg!("Press <kbd>Esc</kbd> to hide this help"),
    msg!("Table of contents"),
    msg!("Toggle Table of Contents"),
    msg!("Change theme"),
    msg!("Themes"),
    msg!("Search (`/`)"),
    msg!("Toggle Searchbar"),
    msg!("Search this book ..."),
    msg!("Print this book"),
    msg!("Page navigation"),
    msg!("Previous chapter"),
    msg!("Next chapter"),
    msg!("Learn dynamic programming in Rust, one failing test at a time."),
];

/// What mdBook calls each theme, and a name that cannot be taken for another message.
const THEMES: [(&str, &str); 6] = [
    ("Auto", msg!("Auto theme")),
    ("Light", msg!("Light theme")),
    ("Rust", msg!("Rust theme")),
    ("Coal", msg!("Coal theme")),
    ("Navy", msg!("Navy theme")),
    ("Ayu", msg!("Ayu theme")),
];

/// The titles of `> [!NOTE]` and its kind.
const ALERTS: [&str; 5] = [
    msg!("Note"),
    msg!("Tip"),
    msg!("Important"),
    msg!("Warning"),
    msg!("Caution"),
];

/// Each is a string in mdBook's `book.js`.
const IN_SCRIPT: [&str; 3] = [
    msg!("Copy to clipboard"),
    msg!("Copied!"),
    msg!("Clipboard error!"),
];

/// The rendered page at `path`, with its language switch, and its frame in the spoken language.
pub fn finish(path: &str, html: &str) -> String {
    let buttons = "<div class=\"right-buttons\">";
    let html = html.replacen(buttons, &format!("{buttons}{}", switch(path)), 1);
    let ends = html.find("<main>").zip(html.rfind("</main>"));
    let Some((start, end)) = ends.filter(|_| !language::spoken().is_english()) else {
        return html;
    };
    let notice = tr!("This edition is model-translated, and no native speaker has reviewed it.");
    let notice = format!("<p class=\"edition-notice\">{notice}</p>");
    let mut content = html[start..end].to_owned();
    for title in ALERTS {
        content = replace(&content, ["</svg>", "</p>"], title, translate(title));
    }
    [frame(&html[..start]), notice, content, frame(&html[end..])].concat()
}

/// Translates the words of mdBook's script, whose name has a hash in it.
pub fn translate_script(site: &Path) -> Result<()> {
    for entry in fs::read_dir(site)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with("book") && name.ends_with(".js") {
            let mut script = read(&entry.path())?;
            for words in IN_SCRIPT {
                let string = serde_json::to_string(translate(words))?;
                script = script.replace(&format!("'{words}'"), &string);
            }
            write(&entry.path(), &script)?;
        }
    }
    Ok(())
}

/// Plain links, so that they work without JavaScript. `theme/editions.js` adds the reader's place.
fn switch(path: &str) -> String {
    let spoken = language::spoken();
    let links = edition::others(spoken).map(|other| {
        let (address, code, name) = (edition::twin(path, spoken, other), other.code, other.name);
        format!("<a class=\"edition\" href=\"{address}\" hreflang=\"{code}\" lang=\"{code}\">{name}</a>")
    });
    links.collect()
}

fn frame(html: &str) -> String {
    let mut html = html.to_owned();
    for words in IN_TEMPLATE {
        let quoted = translate(words).replace('"', "&quot;");
        html = replace(&html, ["\"", "\""], words, &quoted);
        html = replace(&html, [">", "<"], words, translate(words));
    }
    for (name, words) in THEMES {
        html = replace(&html, [">", "</button>"], name, translate(words));
    }
    html
}

fn replace(html: &str, [before, after]: [&str; 2], old: &str, new: &str) -> String {
    html.replace(
        &[before, old, after].concat(),
        &[before, new, after].concat(),
    )
}
