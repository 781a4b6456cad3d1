//! `--help` in the language that is spoken.
//!
//! clap has no way to change its own words, so it lays the help out in English, and then each line's
//! text is replaced. The columns stay aligned, since a text is the last thing in its line.

use clap::Command;

use crate::language::translate;
use crate::msg;

const CLAPS_TEXTS: [&str; 11] = [
    msg!("Usage:"),
    msg!("Commands:"),
    msg!("Arguments:"),
    msg!("Options:"),
    msg!("Possible values:"),
    msg!("Print help"),
    msg!("Print help (see more with '--help')"),
    msg!("Print help (see a summary with '-h')"),
    msg!("Print help for the subcommand(s)"),
    msg!("Print this message or the help of the given subcommand(s)"),
    msg!("Print version"),
];
/// What clap may put after a text.
const CLAPS_LABELS: [&str; 2] = [msg!("[default:"), msg!("[possible values:")];

/// Every paragraph of the help of `command` and of its subcommands.
pub fn help_texts(command: &Command) -> Vec<String> {
    let own = [command.get_about(), command.get_long_about()];
    let mut texts: Vec<String> = own.into_iter().flatten().map(ToString::to_string).collect();
    for argument in command.get_arguments().filter(|one| !one.is_hide_set()) {
        let values = argument.get_possible_values();
        let helps = [argument.get_help(), argument.get_long_help()].into_iter();
        let helps = helps.chain(values.iter().map(|value| value.get_help()));
        texts.extend(helps.flatten().map(ToString::to_string));
    }
    let commands = command.get_subcommands().filter(|one| !one.is_hide_set());
    texts.extend(commands.flat_map(help_texts));
    let paragraphs = texts.iter().flat_map(|text| text.split("\n\n"));
    paragraphs.map(str::to_owned).collect()
}

/// Translates `help`, which clap wrote for `command` or for one of its subcommands.
pub fn translated_help(command: &Command, help: &str) -> String {
    let texts = help_texts(command);
    let translated = |line: &str| {
        let all = texts.iter().map(String::as_str).chain(CLAPS_TEXTS);
        let found = all.filter(|text| line.contains(text));
        let longest = found.max_by_key(|text| text.len());
        let parts = longest.into_iter().chain(CLAPS_LABELS);
        parts.fold(line.to_owned(), |line, part| {
            line.replace(part, translate(part))
        })
    };
    help.split_inclusive('\n').map(translated).collect()
}
