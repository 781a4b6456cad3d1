//! The page on which `cargo xtask trace` shows a learner's own recursion.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::assets::{script, styles};
use super::markup::escape;
use super::page::{figure, Recording};
use super::trace::Run;
use crate::files::write;

/// Turns the JSON that `cargo xtask trace` wrote into a page beside it that needs no other file.
pub fn trace_page(file: &Path) -> Result<PathBuf> {
    let unreadable = || format!("cannot read the trace in {}", file.display());
    let json = fs::read(file).with_context(unreadable)?;
    let run: Run = serde_json::from_slice(&json).with_context(unreadable)?;
    let page = file.with_extension("html");
    let html = run_page(&run).with_context(unreadable)?;
    write(&page, &html)?;
    Ok(page)
}

fn run_page(run: &Run) -> Result<String> {
    let recording = Recording {
        name: "your run".to_owned(),
        text: run.input.clone(),
        trace: run.trace()?,
    };
    let title = escape(&format!("The calls of your {} {}", run.kata, run.exercise));
    let figure = figure(r#"data-mode="naive" data-own-run"#, &[recording])?;
    let (styles, script) = (styles(), script(false));
    Ok(format!(
        r#"<!DOCTYPE html>
<html lang="en" class="own-run">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{styles}</style>
</head>
<body><main><h1>{title}</h1>{figure}</main>
<script>{script}</script>
</body>
</html>
"#
    ))
}
