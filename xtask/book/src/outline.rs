//! SUMMARY.md, and whether it lists exactly the pages that there are.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context as _, Result};
use mdbook_summary::{parse_summary, Summary, SummaryItem};

use crate::fault::Fault;
use crate::files::{read_as, with_slashes};
use crate::source::translate;

pub const SUMMARY: &str = "SUMMARY.md";

/// The outline of the book in `root`, translated, without the links to pages that are not there.
pub fn read(root: &Path, faults: &mut Vec<Fault>) -> Result<Summary> {
    let name = "book/src/SUMMARY.md";
    let source = &root.join("src");
    let text = translate(root, SUMMARY, &read_as(&source.join(SUMMARY), name)?);
    let mut summary = parse_summary(&text).context(name)?;

    let mut unlisted = BTreeSet::new();
    find_pages(source, source, &mut unlisted)?;
    unlisted.remove(SUMMARY);
    let mut items: Vec<&mut SummaryItem> = (summary.prefix_chapters.iter_mut())
        .chain(&mut summary.numbered_chapters)
        .chain(&mut summary.suffix_chapters)
        .collect();
    while let Some(item) = items.pop() {
        let SummaryItem::Link(link) = item else {
            continue;
        };
        let path = link.location.as_deref().map(with_slashes);
        if let Some(path) = path.filter(|path| !unlisted.remove(path)) {
            let target = format!("{path})");
            let line = text.lines().position(|line| line.contains(&target));
            let message = format!("there is no page {path}");
            faults.push(Fault::new(SUMMARY, line.map(|line| line + 1), message));
            link.location = None;
        }
        items.extend(&mut link.nested_items);
    }
    let not_listed = |path: &String| Fault::new(path, None, "SUMMARY.md does not list this page");
    faults.extend(unlisted.iter().map(not_listed));
    Ok(summary)
}

fn find_pages(source: &Path, folder: &Path, pages: &mut BTreeSet<String>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        // macOS leaves a `._page.md` beside each page on a memory stick or a shared drive.
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        let path = entry.path();
        if path.is_dir() {
            find_pages(source, &path, pages)?;
        } else if path.is_file() && path.extension().is_some_and(|ending| ending == "md") {
            pages.insert(with_slashes(path.strip_prefix(source)?));
        }
    }
    Ok(())
}
