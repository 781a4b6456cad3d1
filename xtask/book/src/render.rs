//! Running mdBook, and finishing the pages that it writes.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use mdbook_driver::MDBook;
use terminal::tr;

use crate::fault::Fault;
use crate::files::{read, write};
use crate::page::Page;
use crate::placeholders::Placeholders;
use crate::{frame, typeset, warnings};

/// Lets a keyboard reach whatever may scroll, and tells a screen reader what the menu's label does.
const ACCESSIBILITY: [(&str, &str); 3] = [
    ("<div class=\"table-wrapper\"", " tabindex=\"0\""),
    ("<pre><code", " tabindex=\"0\""),
    ("<label id=\"mdbook-sidebar-toggle\"", " role=\"button\""),
];

/// Writes the pages to `site`. Whatever mdBook warns of, such as an unclosed tag, is a fault.
pub fn render(
    book: &MDBook,
    pages: &[Page],
    placeholders: &Placeholders,
    site: &Path,
    faults: &mut Vec<Fault>,
) -> Result<()> {
    let (built, warnings) = warnings::during(|| book.build());
    built?;
    for warning in warnings {
        let spelled = warning.replace('\\', "/");
        let mut paths = pages.iter().map(|page| page.path.as_str());
        let page = paths.find(|path| spelled.contains(&format!("`{path}`")));
        faults.push(Fault::new(page.unwrap_or_default(), None, warning));
    }

    for page in html_paths(pages) {
        let path = site.join(&page);
        let mut html = frame::finish(&page, &read(&path)?);
        html = html.replacen("<body>", &format!("<body>{}", skip_links()), 1);
        for (tag, attribute) in ACCESSIBILITY {
            html = html.replace(tag, &format!("{tag}{attribute}"));
        }
        write(&path, &typeset::page(&placeholders.restore(&html)))?;
    }
    frame::translate_script(site)
}

/// `theme/keyboard.js` shows the second on a page that has a player.
fn skip_links() -> String {
    let (text, player) = (tr!("Skip to the text"), tr!("Skip to the first player"));
    format!(
        "<a class=\"skip\" href=\"#mdbook-content\">{text}</a>\
         <a class=\"skip to-player\" href=\"#mdbook-content\" hidden>{player}</a>"
    )
}

/// Each page once: those of the outline, and the two copies that mdBook adds.
pub fn html_paths(pages: &[Page]) -> Vec<String> {
    let copies = ["index.html", "print.html"].map(str::to_owned);
    let paths: BTreeSet<String> = pages.iter().map(Page::html_path).chain(copies).collect();
    paths.into_iter().collect()
}
