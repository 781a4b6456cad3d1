//! Text that is safe in HTML, and markup that changes from step to step.

use std::ops::Range;

pub use terminal::html::escape;

/// The steps during which something is shown.
pub type Span = Range<usize>;

/// The end of a [`Span`] that lasts to the last step.
pub const FOREVER: usize = usize::MAX;

/// Which steps a picture is drawn for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// All of them. Whatever changes has a `data-span`, from which the player sets its class.
    Live,
    /// Just this one, for a still.
    At(usize),
}

impl Clock {
    /// The attributes of an element that is `before`, `during` or `after` its span.
    pub fn phased(self, class: &str, span: &Span) -> String {
        let phase = match self {
            Clock::Live if span.end == FOREVER => {
                return format!(r#"class="{class}" data-span="{}""#, span.start);
            }
            Clock::Live => {
                return format!(r#"class="{class}" data-span="{} {}""#, span.start, span.end);
            }
            Clock::At(step) if step < span.start => "before",
            Clock::At(step) if step < span.end => "during",
            Clock::At(_) => "after",
        };
        format!(r#"class="{class} {phase}""#)
    }

    /// `body`, in a `tag` that is visible only during `span`.
    pub fn only_during(self, tag: &str, span: &Span, body: &str) -> String {
        match self {
            _ if body.is_empty() || span.is_empty() => String::new(),
            Clock::At(step) if !span.contains(&step) => String::new(),
            _ if *span == (0..FOREVER) => body.to_owned(),
            _ => format!("<{tag} {}>{body}</{tag}>", self.phased("cue", span)),
        }
    }
}

/// A sentence as HTML, with what stands between backticks set as code, and its lines kept.
pub fn prose(text: &str) -> String {
    let escape = |text: &str| Vec::from_iter(text.split('\n').map(escape)).join(" <br>");
    if !text.matches('`').count().is_multiple_of(2) {
        return escape(text);
    }
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => escape(part),
        _ => format!("<code>{}</code>", escape(part)),
    };
    text.split('`').enumerate().map(part).collect()
}

/// A length to a tenth of a pixel, which prints without needless digits.
pub fn px(length: f32) -> f32 {
    (length * 10.0).round() / 10.0 + 0.0
}

/// About how wide `text` is in a font of `size`. A Hangul syllable fills a square.
pub fn text_width(text: &str, size: f32) -> f32 {
    let ems = |letter: char| match unicode_width::UnicodeWidthChar::width(letter) {
        None | Some(0) => 0.0,
        Some(1) => 0.6,
        Some(_) => 1.06,
    };
    text.chars().map(ems).sum::<f32>() * size
}
