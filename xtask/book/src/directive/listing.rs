//! A kata's own code, folded so that it spoils nothing.

use anyhow::{ensure, Result};
use linked::Kata;
use terminal::tr;

use super::include::without_anchors;
use super::markdown::{code_block, folded};
use super::{Call, Context, Output};

pub fn reference(context: &mut Context, call: &mut Call) -> Result<Output> {
    let (kata, name) = (context.kata(call)?, call.word("NAME")?);
    let code = code_block("rust", &module(context, kata, &name)?);
    let path = context.show(&context.checkout.reference(kata.about().name, &name));
    let title = tr!("Show our code: `{path}`", path);
    Ok(Output::Block(folded(&title, &code)))
}

pub fn diff(context: &mut Context, call: &mut Call) -> Result<Output> {
    let kata = context.kata(call)?;
    let (before, after) = (call.word("BEFORE")?, call.word("AFTER")?);
    let old = without_essay(&module(context, kata, &before)?);
    let new = without_essay(&module(context, kata, &after)?);
    ensure!(old != new, "the two modules have the same code");
    let marked = diff::lines(&old, &new).into_iter().map(|line| match line {
        diff::Result::Left(gone) => format!("-{gone}\n"),
        diff::Result::Right(added) => format!("+{added}\n"),
        diff::Result::Both(kept, _) => format!(" {kept}\n"),
    });
    let code = code_block("diff", &marked.collect::<String>());
    let title = tr!(
        "Show what changes from `{before}.rs` to `{after}.rs`",
        before,
        after
    );
    Ok(Output::Block(folded(&title, &code)))
}

/// A module without its opening `//!` comment.
fn without_essay(code: &str) -> String {
    let is_essay = |line: &&str| line.starts_with("//!") || line.is_empty();
    let lines: Vec<&str> = code.lines().skip_while(is_essay).collect();
    lines.join("\n")
}

/// The text of `src/NAME.rs`, up to its tests.
fn module(context: &Context, kata: Kata, name: &str) -> Result<String> {
    let text = context.read(&context.checkout.reference(kata.about().name, name))?;
    let code = text.split("\n#[cfg(test)]\nmod ").next().unwrap_or(&text);
    Ok(without_anchors(&code.lines().collect::<Vec<_>>()))
}
