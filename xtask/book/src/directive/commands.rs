//! `{{#commands}}`: a section for each command, from its real `--help`.

use anyhow::{ensure, Context as _, Result};
use clap::CommandFactory;

use super::markdown::code_block;
use super::{Call, Context, Output};

pub fn commands(context: &mut Context, _: &mut Call) -> Result<Output> {
    let overview = help(context, &[])?;
    let mut table = "| Command | What it does |\n|---|---|\n".to_owned();
    let mut sections = String::new();
    let listed = overview.lines().skip_while(|&line| line != "Commands:");
    for line in listed.skip(1).take_while(|line| !line.is_empty()) {
        let (name, about) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        let help = match name {
            "help" => continue,
            "book" => crate::Args::command().render_help().to_string(),
            // Asking would build criterion. A test of that tool keeps this file true.
            "bench" => context.read(&context.checkout.root().join("xtask/bench/help.txt"))?,
            _ => help(context, &[name])?,
        };
        table += &format!("| [`{name}`](#{name}) | {} |\n", about.trim());
        sections += &format!("\n### {name}\n\n{}", code_block("text,wrapped", &help));
    }
    ensure!(!sections.is_empty(), "`--help` lists no commands");
    Ok(Output::Block(table + &sections))
}

fn help(context: &mut Context, command: &[&str]) -> Result<String> {
    let output = context
        .xtask
        .command()?
        .args(command)
        .arg("--help")
        .output();
    let output = output.context("cannot run xtask")?;
    ensure!(output.status.success(), "`--help` fails for {command:?}");
    Ok(String::from_utf8(output.stdout)?)
}
