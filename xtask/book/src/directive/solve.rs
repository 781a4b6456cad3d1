//! `{{#solve}}`: a command that the reader can repeat, and what it really prints.

use std::io::{Seek, Write};
use std::process::Command;

use anyhow::{bail, ensure, Context as _, Result};
use course::{cargo::to_stderr, tool};
use kit::{find_by_name, Budget};
use linked::Kata;
use terminal::{language, tr};

use super::input::{Example, Origin};
use super::markdown::code_block;
use super::numbers::BUDGET;
use super::{Call, Context, Output};

pub fn solve(context: &mut Context, call: &mut Call) -> Result<Output> {
    let kata = context.kata(call)?;
    let example = Example::take(context, kata, call)?;
    let flags = call.rest();
    let stage = chosen_stage(call, &flags)?;
    refuse_slow_run(kata, stage, &example)?;

    let (name, text) = (kata.about().name, example.whole_text());
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(text.as_bytes())?;
    stdin.rewind()?;
    let coach = match &context.coach {
        Some(coach) => coach,
        None => (context.coach).insert(tool::build("coach", &course::katas(), &to_stderr)?),
    };
    let mut solve = Command::new(coach);
    solve.env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE");
    solve.env(language::VARIABLE, language::spoken().code);
    solve.args(["solve", name]).args(&flags).stdin(stdin);
    let output = solve.output().context("cannot run `solve`")?;
    let printed = String::from_utf8([output.stderr, output.stdout].concat())?;
    if !matches!(output.status.code(), Some(0 | 2)) {
        bail!("`solve` crashed:\n{printed}");
    }

    let command = format!("cargo xtask solve {name} {}", flags.join(" "));
    let command = command.trim_end();
    let mut download = String::new();
    let command = match &example.origin {
        // PowerShell has no `printf`, but it too lets a quotation run over several lines.
        Origin::Quoted { .. } => {
            ensure!(
                !text.contains('\''),
                "a `'` cannot be echoed: put this input in a file"
            );
            format!("echo '{}' | {command}", text.trim_end())
        }
        Origin::File { path, .. } if kata.about().batch.is_none() => {
            format!("{command} {}", context.show(path))
        }
        _ => {
            let file = format!("{}.txt", example.name);
            let path = format!("{name}/downloads/{file}");
            let link = format!("<a href=\"{}\" download>{file}</a>", context.link(&path));
            let offer = tr!("To try it, save {link}.", link);
            download = format!("\n<p class=\"download\">{offer}</p>");
            context.downloads.insert(path, text);
            format!("{command} {file}")
        }
    };
    // A message may wrap on a narrow screen, but a drawing must scroll.
    let is_drawing = output.status.success() && flags.iter().any(|flag| flag == "--show");
    let language = if is_drawing {
        "console,unwrapped"
    } else {
        "console,wrapped"
    };
    let session = code_block(language, &format!("$ {command}\n{printed}"));
    Ok(Output::Block(session + &download))
}

/// Checks the flags, since `solve`'s complaint about a wrong one would be printed in the book.
fn chosen_stage<'a>(call: &Call, flags: &'a [String]) -> Result<Option<&'a str>> {
    let mut stage = None;
    let mut flags = flags.iter().map(String::as_str);
    while let Some(flag) = flags.next() {
        match flag {
            "--show" | "--yes-no" => {}
            "--stage" => stage = Some(flags.next().ok_or_else(|| call.misuse("S is missing"))?),
            _ => return Err(call.misuse(&format!("`{flag}` is not expected"))),
        }
    }
    Ok(stage)
}

/// A run must be quick, or else so slow that `solve` refuses it.
fn refuse_slow_run(kata: Kata, stage: Option<&str>, example: &Example) -> Result<()> {
    let mut stages = kata.stages();
    if let Some(name) = stage {
        stages = vec![find_by_name("stage", name, stages, |stage| stage.name)?];
    }
    let problem = match (example.problem(), &example.origin) {
        (Ok(problem), _) => problem,
        // Bad text in quotes is there to show the error. A bad file is a mistake.
        (Err(_), Origin::Quoted { .. }) => return Ok(()),
        (Err(error), _) => return Err(error),
    };
    for stage in stages.iter().rev() {
        let estimate = stage.estimate(&problem);
        // `tuned` may be allowed any time that it needs.
        if Budget::SOLVE.allows(&estimate) || stage.name == "tuned" {
            let name = stage.name;
            ensure!(
                BUDGET.allows(&estimate),
                "too slow for the book: `{name}` would need {estimate}"
            );
            break;
        }
    }
    Ok(())
}
