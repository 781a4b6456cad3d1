//! `$…$` and `$$…$$`, rendered to MathML when the book is built.

use anyhow::{anyhow, Result};
use pulldown_cmark::{Event, Tag, TagEnd};
use pulldown_latex::config::DisplayMode;
use pulldown_latex::{push_mathml, Parser, RenderConfig, Storage};

use crate::breaks;
use crate::fault::Fault;
use crate::page::{events, Page};
use crate::placeholders::Placeholders;

const STRAY_DOLLAR: &str = "this `$` belongs to no formula. Write `\\$` for a dollar sign. In a \
    formula, leave no space inside the `$`s, and begin no line with `+`, `-` or `>`";

const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The page's Markdown, with a placeholder for each formula.
pub fn render(page: &Page, placeholders: &mut Placeholders, faults: &mut Vec<Fault>) -> String {
    let source = &page.text;
    let (mut markdown, mut copied) = (String::new(), 0);
    let mut in_code = false;
    for (event, span) in events(source) {
        let mut fault = |message: String| {
            faults.push(Fault::new(&page.path, page.line_at(span.start), message));
        };
        let (latex, mode) = match event {
            Event::InlineMath(latex) => (latex, DisplayMode::Inline),
            Event::DisplayMath(latex) => (latex, DisplayMode::Block),
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
                in_code = !in_code;
                continue;
            }
            Event::Text(_) if !in_code => {
                let mut dollars = source[span.clone()].match_indices('$');
                if dollars.any(|(at, _)| !source[..span.start + at].ends_with('\\')) {
                    fault(STRAY_DOLLAR.to_owned());
                }
                if source[span.clone()].contains(RAISED) {
                    markdown += &source[copied..span.start];
                    markdown += &with_powers(&source[span.clone()]);
                    copied = span.end;
                }
                continue;
            }
            _ => continue,
        };
        match mathml(&latex, mode) {
            Ok(html) => {
                let text = text_of(&html);
                markdown += &source[copied..span.start];
                markdown += &placeholders.inline(html, &text);
                copied = span.end;
            }
            Err(error) => fault(format!("bad maths: {error}")),
        }
    }
    markdown + &source[copied..]
}

fn mathml(latex: &str, display_mode: DisplayMode) -> Result<String> {
    let storage = Storage::new();
    // The renderer would draw an error into the page, so look for one first.
    if let Some(error) = Parser::new(latex, &storage).find_map(Result::err) {
        return Err(anyhow!("{}", error.to_string().trim_end()));
    }
    let config = RenderConfig {
        display_mode,
        ..RenderConfig::default()
    };
    let mut html = String::new();
    for piece in breaks::pieces(latex) {
        if !html.is_empty() && display_mode == DisplayMode::Inline {
            html += "<wbr>";
        }
        // An operator at the end keeps its spacing only if something follows it.
        let nothing = if piece.ends_with(' ') { "{}" } else { "" };
        let piece = format!("{piece}{nothing}");
        push_mathml(&mut html, Parser::new(&piece, &storage), config)?;
    }
    // `\ ` and `~` come out escaped twice.
    let html = html.replace("&amp;nbsp;", "&nbsp;");
    Ok(match display_mode {
        DisplayMode::Inline => html,
        // A piece that is too wide scrolls, and a keyboard must be able to scroll it.
        DisplayMode::Block => format!("<span class=\"formula\" tabindex=\"0\">{html}</span>"),
    })
}

/// Sets a terminal's `1.4 × 10⁵⁹` properly: the book's font has those digits tiny and uneven.
fn with_powers(text: &str) -> String {
    let raise =
        |text: String, (digit, raised)| text.replace(raised, &format!("<sup>{digit}</sup>"));
    let text = text.replace(" × 10", "&nbsp;×&nbsp;10");
    (0..)
        .zip(RAISED)
        .fold(text, raise)
        .replace("</sup><sup>", "")
}

/// The characters of a formula, without its layout.
fn text_of(html: &str) -> String {
    let between_tags = html.split('<').filter_map(|tag| tag.split_once('>'));
    let text: String = between_tags.map(|(_, text)| text).collect();
    let entities = [
        ("&nbsp;", " "),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&amp;", "&"),
    ];
    let decode = |text: String, (entity, plain)| text.replace(entity, plain);
    entities.into_iter().fold(text, decode)
}
