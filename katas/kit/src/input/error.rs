//! What is wrong with an input, and where.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::language::translate;
use crate::tr;

/// How many characters of a long line are shown on each side of the fault.
const CONTEXT: usize = 30;

/// What is wrong with an input, and where. It prints as one line, without the excerpt.
#[derive(Clone, Debug)]
pub struct InputError(Box<Fault>);

#[derive(Clone, Debug)]
struct Fault {
    line: usize,
    column: usize,
    expected: String,
    found: String,
    notes: Vec<String>,
    help: Option<String>,
    excerpt: String,
    span: Range<usize>,
    is_past_the_limit: bool,
}

impl InputError {
    /// A fault at the bytes `span` of `text`, which is line number `line`.
    #[doc(hidden)]
    pub fn new(line: usize, text: &str, span: Range<usize>, expected: &str, found: &str) -> Self {
        let before = &text[..span.start];
        let start = before
            .char_indices()
            .nth_back(CONTEXT)
            .map_or(0, |(at, _)| at);
        let lead = if start > 0 { "…" } else { "" };
        let mut excerpt = lead.to_owned() + &clip(&before[start..], CONTEXT + 1);
        let marked_from = excerpt.len();
        excerpt += &clip(&text[span.clone()], CONTEXT);
        let marked = marked_from..excerpt.len();
        excerpt += &clip(&text[span.end..], CONTEXT);
        Self(Box::new(Fault {
            line,
            column: before.chars().count() + 1,
            expected: expected.to_owned(),
            found: found.to_owned(),
            notes: Vec::new(),
            help: None,
            excerpt,
            span: marked,
            is_past_the_limit: false,
        }))
    }

    /// What the input should have had, such as "a coin (a whole number from 1 to 100)".
    #[doc(hidden)]
    pub fn expected(&self) -> &str {
        &self.0.expected
    }

    /// Adds a sentence on what to do about it.
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(translate(&help.into()).to_owned());
        self
    }

    /// Adds a remark on how the input was read, if there is one.
    pub(super) fn note(mut self, note: Option<String>) -> Self {
        self.0.notes.extend(note);
        self
    }

    /// Marks it as the refusal of a number that is too large.
    pub(super) fn past_the_limit(mut self) -> Self {
        self.0.is_past_the_limit = true;
        self
    }

    pub(crate) fn is_past_the_limit(&self) -> bool {
        self.0.is_past_the_limit
    }

    /// Its line and column.
    pub(super) fn place(&self) -> (usize, usize) {
        (self.0.line, self.0.column)
    }

    /// The error with the line quoted and the fault underlined, as `solve` prints it.
    pub fn render(&self, colour: bool) -> String {
        let fault = &self.0;
        let mark = AnnotationKind::Primary.span(fault.span.clone());
        let quote = Snippet::source(&fault.excerpt).line_start(fault.line);
        let mut report = Level::ERROR
            .with_name(tr!("error"))
            .primary_title(self.to_string())
            .element(quote.annotation(mark));
        for note in &fault.notes {
            report = report.element(Level::NOTE.with_name(tr!("note")).message(note));
        }
        if let Some(help) = &fault.help {
            report = report.element(Level::HELP.with_name(tr!("help")).message(help));
        }
        let renderer = if colour {
            Renderer::styled()
        } else {
            Renderer::plain()
        };
        renderer.render(&[report])
    }
}

/// At most `chars` characters of `text`, with nothing in them that a terminal would act on.
pub(super) fn clip(text: &str, chars: usize) -> String {
    let visible = |c: char| match c {
        _ if c.is_whitespace() => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    let cut = text.chars().nth(chars).map(|_| '…');
    text.chars().take(chars).map(visible).chain(cut).collect()
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Fault {
            line,
            column,
            expected,
            found,
            ..
        } = &*self.0;
        f.write_str(&tr!(
            "line {line}, column {column}: expected {expected}, found {found}",
            line,
            column,
            expected,
            found
        ))
    }
}

impl std::error::Error for InputError {}
