//! A player as HTML.

use anyhow::{Context, Result};
use base64::prelude::{Engine, BASE64_STANDARD};
use serde::Serialize;

use super::markup::escape;
use super::trace::Trace;

/// One of the inputs that the reader can choose from.
#[derive(Serialize)]
pub struct Recording {
    pub name: String,
    /// The input, as `solve` takes it.
    pub text: String,
    pub trace: Trace,
}

/// The figure: a still of the first recording, and all of them as data for the script.
pub fn figure(attributes: &str, recordings: &[Recording]) -> Result<String> {
    let trace = &recordings.first().context("a player needs an input")?.trace;
    let (step, picture) = (&trace.steps[trace.still.0], &trace.still.1);
    let (tallies, say) = (&step.tallies, &step.say);
    let summary = trace
        .summary
        .iter()
        .map(|summary| format!(r#"<p class="summary">{}</p>"#, escape(summary)));
    let summary: String = summary.collect();
    // A trace is the same few tags over and over, and shrinks to about a twentieth.
    let data = pack(&serde_json::to_vec(recordings)?);
    Ok(format!(
        r#"<figure class="figure player" {attributes} data-recordings="{data}"><div class="still"><div class="tallies">{tallies}</div><div class="stage">{picture}</div><p class="say">{say}</p>{summary}</div></figure>"#
    ))
}

/// `data` deflated and in Base64, which `book/player/packed.js` undoes.
pub fn pack(data: &[u8]) -> String {
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(data, 6))
}
