//! `{{#include}}`, spelled as in mdBook, but failing where that would include nothing.

use anyhow::{ensure, Context as _, Result};
use kit::find_by_name;
use terminal::language::translate;

use super::{Call, Context, Output};

/// `FILE` or `FILE:ANCHOR`, from the folder of the page. mdBook's line numbers would drift unseen.
pub fn include(context: &mut Context, call: &mut Call) -> Result<Output> {
    let argument = call.word("FILE")?;
    let (file, part) = argument.split_once(':').unwrap_or((&argument, ""));
    let mut path = context.source().join(&context.page);
    path.pop();
    let text = context.read(&path.join(file))?;
    let lines: Vec<&str> = text.lines().collect();
    let lines = match part {
        "" => &lines,
        anchor => anchored(&lines, anchor)?,
    };
    let text = without_anchors(lines);
    Ok(Output::Inline(if file.ends_with(".md") {
        translated(&text)
    } else {
        text
    }))
}

/// Markdown from outside the book is a lesson, which a command also prints, paragraph by paragraph.
fn translated(markdown: &str) -> String {
    let paragraphs = markdown.split("\n\n").map(|paragraph| {
        let heading = paragraph.strip_prefix("### ");
        match heading.and_then(|heading| heading.split_once(" {#")) {
            Some((title, id)) => format!("### {} {{#{id}", translate(title)),
            None => translate(paragraph).to_owned(),
        }
    });
    paragraphs.collect::<Vec<_>>().join("\n\n")
}

/// The lines as one text, without the comments that mark anchors or the indent that they share.
pub fn without_anchors(lines: &[&str]) -> String {
    let is_mark = |line| marked(line, "ANCHOR:").or(marked(line, "ANCHOR_END:"));
    let lines = || lines.iter().filter(|line| is_mark(line).is_none());
    let indent_of = |line: &&str| line.find(|c| c != ' ');
    let indent = lines().filter_map(indent_of).min().unwrap_or(0);
    let lines = lines().map(|line| line.get(indent..).unwrap_or_default());
    lines.collect::<Vec<_>>().join("\n")
}

fn anchored<'a>(lines: &'a [&'a str], anchor: &str) -> Result<&'a [&'a str]> {
    let starts = lines.iter().enumerate();
    let starts = starts.filter_map(|(index, line)| Some((index, marked(line, "ANCHOR:")?)));
    let starts: Vec<_> = starts.collect();
    ensure!(!starts.is_empty(), "the file has no `ANCHOR: {anchor}`");
    let (start, _) = find_by_name("anchor", anchor, starts, |start| start.1)?;
    let is_end = |line: &&str| marked(line, "ANCHOR_END:") == Some(anchor);
    let length = lines[start..].iter().position(is_end);
    let length = length.with_context(|| format!("the file has no `ANCHOR_END: {anchor}`"))?;
    Ok(&lines[start..start + length])
}

/// The name that follows `mark` on this line.
fn marked<'a>(line: &'a str, mark: &str) -> Option<&'a str> {
    line.split_once(mark)?.1.split_whitespace().next()
}
