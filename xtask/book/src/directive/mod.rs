//! `{{#NAME …}}`: the parts of a page that the code writes, so that they cannot drift from it.
//!
//! A directive is a function in [`DIRECTIVES`]. `\{{#NAME}}` shows one literally.

mod call;
mod catalogue;
mod chart;
mod commands;
mod context;
mod exercise;
mod figures;
mod include;
mod input;
mod listing;
pub mod markdown;
mod numbers;
mod pitfall;
mod solve;

use std::panic::{catch_unwind, AssertUnwindSafe};

use anyhow::{anyhow, bail, Result};
use kit::find_by_name;
use terminal::language;

use self::call::Call;
pub use self::context::Context;
use crate::fault::Fault;
use crate::page::Page;
use crate::source::Source;

type Directive = fn(&mut Context, &mut Call) -> Result<Output>;

/// Each directive's name, what follows the name, and its function.
#[rustfmt::skip]
const DIRECTIVES: &[(&str, &str, Directive)] = &[
    ("include", "FILE[:ANCHOR]", include::include),
    ("player", "KATA MODE INPUT… [view=NAME]", figures::player),
    ("scene", "KATA INPUT [view=NAME]", figures::scene),
    ("drawing", "KATA NAME", figures::drawing),
    ("input", "KATA INPUT", input::input),
    ("solve", "KATA INPUT [--stage S] [--show] [--yes-no]", solve::solve),
    ("answer", "KATA INPUT", numbers::answer),
    ("calls", "KATA INPUT [view=NAME]", numbers::calls),
    ("cached-calls", "KATA INPUT [view=NAME]", numbers::cached_calls),
    ("states", "KATA INPUT [view=NAME]", numbers::states),
    ("steps", "KATA STAGE INPUT", numbers::steps),
    ("time", "KATA STAGE INPUT", numbers::time),
    ("growth", "KATA WORKLOAD N… [view=NAME]", numbers::growth),
    ("fact", "KATA NAME", numbers::fact),
    ("chart", "KATA [WORKLOAD]", chart::chart),
    ("benchmarks", "", chart::benchmarks),
    ("measured", "KATA WORKLOAD STAGE RESULT…", chart::measured),
    ("format", "KATA", catalogue::format),
    ("formats", "", catalogue::formats),
    ("katas", "", catalogue::katas),
    ("short-route", "", catalogue::short_route),
    ("short-cut", "KATA", catalogue::short_cut),
    ("commands", "", commands::commands),
    ("exercise", "KATA NAME", exercise::exercise),
    ("reference", "KATA NAME", listing::reference),
    ("diff", "KATA BEFORE AFTER", listing::diff),
    ("pitfall", "KATA ID", pitfall::pitfall),
];

/// What a directive stands for.
enum Output {
    /// Text that goes exactly where the directive was.
    Inline(String),
    /// Markdown paragraphs, which need a line of their own.
    Block(String),
    /// A finished block of HTML, which needs a line of its own.
    Html(String),
}

/// Expands the directives of the page at `path`. One that fails is left there, struck out.
pub fn expand(context: &mut Context, path: &str, source: &Source, faults: &mut Vec<Fault>) -> Page {
    context.page = path.to_owned();
    let mut page = Page::new(path);
    for (number, line) in source.line_numbers.iter().copied().zip(source.text.lines()) {
        let mut fault = |message| faults.push(Fault::new(path, Some(number), message));
        page.push(number, &expand_line(context, line, &mut fault));
    }
    page
}

fn expand_line(context: &mut Context, line: &str, fault: &mut dyn FnMut(String)) -> String {
    // What keeps further lines inside the same list item or quotation.
    let margin = &line[..line.len() - line.trim_start_matches([' ', '>']).len()];
    // A particle must agree with the number before it.
    let append = language::spoken().append;
    let mut expanded = String::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once("{{#") {
        if let Some(before) = before.strip_suffix('\\') {
            append(&mut expanded, &format!("{before}{{{{#"));
            rest = after;
            continue;
        }
        let Some((text, after)) = after.split_once("}}") else {
            fault("this `{{#` has no `}}` on its line".to_owned());
            break;
        };
        let is_alone = line[margin.len()..].trim_end() == format!("{{{{#{text}}}}}");
        let output = run(context, text).and_then(|output| match output {
            Output::Inline(text) => Ok(text),
            _ if !is_alone => bail!("this needs a line of its own"),
            Output::Block(markdown) => Ok(format!("\n{}\n", markdown.trim_end())),
            Output::Html(html) => Ok(format!("\n{}\n", context.placeholders.block(html))),
        });
        let output = output.unwrap_or_else(|error| {
            fault(format!("{{{{#{text}}}}}: {error:#}"));
            format!("~~`{}`~~", text.trim())
        });
        append(&mut expanded, before);
        expanded += &output.replace('\n', &format!("\n{margin}"));
        rest = after;
    }
    append(&mut expanded, rest);
    expanded + "\n"
}

fn run(context: &mut Context, text: &str) -> Result<Output> {
    context.note_use(text);
    let (name, arguments) = text.split_once(' ').unwrap_or((text, ""));
    let &(name, usage, directive) = find_by_name("directive", name, DIRECTIVES, |entry| entry.0)?;
    let mut call = Call::parse(format!("{name} {usage}").trim_end(), arguments)?;
    let output = catch_unwind(AssertUnwindSafe(|| directive(context, &mut call)));
    let output = output.map_err(|_| anyhow!("the code behind this panicked, as shown above"))??;
    call.finish()?;
    Ok(output)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_reference_has_the_usage_of_every_directive() {
        let page = include_str!("../../../../book/src/reference/figures.md");
        for (name, usage, _) in super::DIRECTIVES {
            let usage = format!("{name} {usage}");
            assert!(page.contains(&format!("`{}`", usage.trim_end())), "{usage}");
        }
    }
}
