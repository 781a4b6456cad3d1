//! Following every address in the rendered pages.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::Result;
use percent_encoding::percent_decode_str;

use crate::fault::Fault;
use crate::files::read;
use crate::page::Page;

/// Finds dead links, and whatever would load from another site.
pub fn check(site: &Path, pages: &[Page], faults: &mut Vec<Fault>) -> Result<()> {
    let mut scans = HashMap::new();
    for page in pages {
        let html = read(&site.join(page.html_path()))?;
        scans.insert(page.html_path(), Scan::of(&html));
    }
    for page in pages {
        let from = page.html_path();
        for address in &scans[&from].addresses {
            if let Err(why) = follow(site, &scans, &from, address) {
                let spelled = address.text.replace(".html", ".md");
                let line = page.line_of_link(&address.text);
                faults.push(Fault::new(&page.path, line, format!("`{spelled}` {why}")));
            }
        }
    }
    Ok(())
}

/// The anchors and addresses of one page.
#[derive(Default)]
struct Scan {
    ids: HashSet<String>,
    addresses: Vec<Address>,
}

struct Address {
    text: String,
    /// Whether the browser fetches it without a click.
    is_loaded: bool,
}

impl Scan {
    /// mdBook writes every attribute as ` name="value"`, and so do the figures.
    fn of(html: &str) -> Self {
        let mut scan = Self::default();
        let mut rest = html;
        while let Some((tag, after)) = (rest.split_once('<')).and_then(|(_, r)| r.split_once('>')) {
            let attribute = |opening: &str| {
                let (value, _) = tag.split_once(opening)?.1.split_once('"')?;
                Some(value.replace("&amp;", "&"))
            };
            scan.ids.extend(attribute(" id=\""));
            let address = attribute(" href=\"").or_else(|| attribute(" src=\""));
            // The language switch leads to another edition, where `publish` leaves no gap.
            if let Some(text) = address.filter(|_| !tag.starts_with("a class=\"edition\"")) {
                let is_loaded = !tag.starts_with("a ");
                scan.addresses.push(Address { text, is_loaded });
            }
            rest = if tag.starts_with("script") {
                after.split_once("</script").map_or("", |(_, rest)| rest)
            } else {
                after
            };
        }
        scan
    }
}

/// Why an address on the page `from` leads nowhere, if it does.
fn follow(
    site: &Path,
    scans: &HashMap<String, Scan>,
    from: &str,
    address: &Address,
) -> Result<(), String> {
    let text = &address.text;
    let scheme = text.split_once(':').map(|(scheme, _)| scheme);
    match scheme.filter(|scheme| scheme.bytes().all(|byte| byte.is_ascii_alphabetic())) {
        Some("data") => return Ok(()),
        Some(_) if address.is_loaded => return Err("would load from another site".to_owned()),
        Some(_) => return Ok(()),
        None if text.starts_with('/') => {
            return Err("must be relative, so that the book works in any folder".to_owned())
        }
        None => {}
    }
    let decode = |part| percent_decode_str(part).decode_utf8_lossy();
    let (path, fragment) = text.split_once('#').unwrap_or((text, ""));
    let path = decode(path.split('?').next().unwrap_or_default());
    let target = resolve(from, &path).ok_or("is a dead link: it leads out of the book")?;
    match scans.get(&target) {
        Some(_) if fragment.is_empty() => Ok(()),
        Some(scan) if scan.ids.contains(&*decode(fragment)) => Ok(()),
        Some(_) => Err(format!("is a dead link: the page has no `#{fragment}`")),
        None if site.join(&target).is_file() => Ok(()),
        None => Err("is a dead link: the book has no such page or file".to_owned()),
    }
}

/// Where `path` leads from the page `from`, unless that is above the top of the site.
fn resolve(from: &str, path: &str) -> Option<String> {
    if path.is_empty() {
        return Some(from.to_owned());
    }
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}
