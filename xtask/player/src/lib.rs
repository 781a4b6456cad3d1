//! The book's figures. Everything in them is computed and drawn here; the browser only plays it.
//!
//! A kata and an input go in, and text comes out. Nothing here reads or writes a file.
//!
//! | Part | Does |
//! |---|---|
//! | `trace` | walks a kata's subproblems in one of five modes, with a sentence for each step |
//! | `draw` | turns scenes and call trees into SVG whose parts know at which steps they show |
//! | `page` | packs traces into a `<figure>`, with a still for print and for no JavaScript |
//! | `stills` | draws the figures that do not move |
//! | `edit` | plays the reader's own input |
//! | `module` | does the same inside a browser, as WebAssembly |
//! | `own_run` | plays the calls of the learner's own code, on a page of their own |
//!
//! The HTML has no line breaks, so Markdown takes it as one block.

mod assets;
mod draw;
mod edit;
mod markup;
pub mod module;
mod own_run;
mod page;
mod stills;
#[cfg(test)]
mod tests;
mod trace;
mod words;

use anyhow::{Context, Result};
use kit::watch::View;
use kit::{AnyProblem, Input};

pub use assets::{script, styles};
pub use edit::edit;
pub use page::pack;
pub use stills::{drawing, scene};
pub use trace::{LoggedCall, LoggedWrite, Run};

use markup::escape;
use page::Recording;
use trace::Trace;

type Kata = &'static dyn kit::AnyKata;

/// A player of `view` in `mode`, for the reader's choice among the named `inputs`.
pub fn player(
    kata: Kata,
    view: View,
    mode: &str,
    inputs: &[(String, AnyProblem)],
) -> Result<String> {
    let walk = mode.parse()?;
    let record = |(name, problem): &(String, AnyProblem)| {
        let trace = Trace::record(kata, view, walk, problem);
        Ok(Recording {
            name: name.clone(),
            text: Input::new(kata, vec![problem.clone()]).to_string(),
            trace: trace.with_context(|| format!("cannot play the input `{name}`"))?,
        })
    };
    let recordings = inputs.iter().map(record).collect::<Result<Vec<_>>>()?;
    let (kata, view) = (kata.about().name, escape(view.name));
    let attributes = format!(r#"data-kata="{kata}" data-view="{view}" data-mode="{mode}""#);
    page::figure(&attributes, &recordings)
}
