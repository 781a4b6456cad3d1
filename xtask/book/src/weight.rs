//! Keeping each rendered page light enough for a phone.

use std::path::Path;

use anyhow::Result;

use crate::fault::Fault;
use crate::files::read;
use crate::page::Page;

/// The most that a page's own content may weigh, figures included.
const MAX_PAGE_BYTES: usize = 300_000;

/// Finds the pages that are too heavy.
pub fn check(site: &Path, pages: &[Page], faults: &mut Vec<Fault>) -> Result<()> {
    for page in pages {
        let html = read(&site.join(page.html_path()))?;
        let content = html.find("<main>").zip(html.rfind("</main>"));
        let bytes = content.map_or(html.len(), |(start, end)| end - start);
        if bytes > MAX_PAGE_BYTES {
            let message = format!(
                "the page holds {} KB, and the limit is {} KB: give its figures smaller inputs",
                bytes.div_ceil(1000),
                MAX_PAGE_BYTES / 1000
            );
            faults.push(Fault::new(&page.path, None, message));
        }
    }
    Ok(())
}
