//! A page's Markdown with its directives expanded, which still knows its lines in the source.

use pulldown_cmark::{Event, Tag};
pub use translations::pages::events;

/// A page's Markdown with its directives expanded.
pub struct Page {
    /// Its path from `book/src`, with forward slashes.
    pub path: String,
    pub text: String,
    /// For each piece of `text`: where it starts, and the source line that it came from.
    origins: Vec<(usize, usize)>,
}

impl Page {
    pub fn new(path: &str) -> Self {
        Self {
            path: path.to_owned(),
            text: String::new(),
            origins: Vec::new(),
        }
    }

    /// Appends what line `line` of the source turned into.
    pub fn push(&mut self, line: usize, text: &str) {
        self.origins.push((self.text.len(), line));
        self.text += text;
    }

    /// The source line that the byte at `offset` came from.
    pub fn line_at(&self, offset: usize) -> Option<usize> {
        let pieces = self.origins.partition_point(|&(start, _)| start <= offset);
        Some(self.origins[pieces.checked_sub(1)?].1)
    }

    /// The source line of the link that has the address `href` once it is rendered.
    pub fn line_of_link(&self, href: &str) -> Option<usize> {
        let mut events = events(&self.text);
        let (_, span) = events.find(|(event, _)| match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                **dest_url == *href || dest_url.replace(".md", ".html") == href
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                html.replace(".md", ".html").contains(href)
            }
            _ => false,
        })?;
        self.line_at(span.start)
    }

    /// The path of the rendered page, from the top of the site.
    pub fn html_path(&self) -> String {
        let stem = self.path.strip_suffix(".md").unwrap_or(&self.path);
        format!("{stem}.html")
    }
}
