//! `{{#commands}}`: a section for each command, from its real `--help`.

use anyhow::Result;
use terminal::command_line::translated_help;
use terminal::language::translate;
use terminal::tr;

use super::markdown::code_block;
use super::{Call, Context, Output};

pub fn commands(_: &mut Context, _: &mut Call) -> Result<Output> {
    let cli = xtask::command();
    let mut table = tr!("| Command | What it does |").to_owned() + "\n|---|---|\n";
    let mut sections = String::new();
    for command in cli
        .get_subcommands()
        .filter(|command| !command.is_hide_set())
    {
        let (name, about) = (command.get_name(), command.get_about().unwrap_or_default());
        let asked = xtask::command().try_get_matches_from(["xtask", name, "--help"]);
        let help = asked.expect_err("`--help` ends the parsing").to_string();
        let (about, help) = (about.to_string(), translated_help(&cli, &help));
        let about = translate(&about);
        table += &format!("| [`{name}`](#{name}) | {about} |\n");
        sections += &format!("\n### {name}\n\n{}", code_block("text,wrapped", &help));
    }
    Ok(Output::Block(table + &sections))
}
