//! The page on which `cargo xtask trace` shows a learner's own recursion.

use anyhow::Result;
use terminal::{language, tr};

use super::assets::{script, styles};
use super::markup::escape;
use super::page::{figure, Recording};
use super::trace::Run;
use crate::Kata;

impl Run {
    /// A whole HTML page that plays this run of `kata`, and needs no other file.
    pub fn page(&self, kata: Kata) -> Result<String> {
        let recording = Recording {
            name: tr!("your run").to_owned(),
            text: self.input.clone(),
            trace: self.trace(kata)?,
        };
        let (kata, exercise) = (kata.about().name, &self.exercise);
        let (title, mode) = if self.writes.is_empty() {
            (
                tr!("The calls of your {kata} {exercise}", kata, exercise),
                "naive",
            )
        } else {
            (
                tr!("The tables of your {kata} {exercise}", kata, exercise),
                "table",
            )
        };
        let (title, language) = (escape(&title), language::spoken().code);
        let figure = figure(&format!(r#"data-mode="{mode}" data-own-run"#), &[recording])?;
        let (styles, script) = (styles(), script(false));
        Ok(format!(
            r#"<!DOCTYPE html>
<html lang="{language}" class="own-run">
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
}
