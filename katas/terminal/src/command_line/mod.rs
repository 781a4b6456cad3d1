//! Reading a program's arguments. `--lang` is read first, since even a refusal has a language.

mod help;
mod refusal;

use std::ffi::OsString;
use std::{env, process};

use anstream::{eprintln, print};
use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Command};

pub use help::{help_texts, translated_help};

use crate::{error_line, language};

const FLAG: &str = "--lang";

/// `command` with `--lang`, for its help to list.
pub fn with_language(command: Command) -> Command {
    let flag = Arg::new("lang")
        .long("lang")
        .value_name("LANG")
        .global(true);
    command.arg(
        flag.display_order(100)
            .help("The language, such as ko or en [default: COUNT_THE_WAYS_LANG, or the system's]"),
    )
}

/// Chooses the language of this process and its children, and then reads the other arguments.
///
/// Bad arguments and `--help` end the process. Call it before any thread is started.
pub fn read(command: impl FnOnce() -> Command) -> ArgMatches {
    let (asked, arguments) = take_language(env::args_os());
    if let Err(fault) = choose_language(asked) {
        refuse(&fault);
    }
    let mut command = with_language(command());
    let error = match command.try_get_matches_from_mut(arguments) {
        Ok(matches) => return matches,
        Err(error) if language::spoken().is_english() => error.exit(),
        Err(error) => error,
    };
    if error.kind() == ErrorKind::DisplayHelp {
        let help = error.render().ansi().to_string();
        print!("{}", translated_help(&command, &help));
        process::exit(0);
    }
    match refusal::in_words(&error) {
        Some(words) => refuse(&words),
        None => error.exit(),
    }
}

fn refuse(words: &str) -> ! {
    eprintln!("{}", error_line(words));
    process::exit(2)
}

fn choose_language(asked: Option<String>) -> Result<(), String> {
    language::wanted().unwrap_or(language::of_system()).speak();
    let (source, chosen) = match &asked {
        Some(name) => (FLAG, language::named(name)),
        None => (language::VARIABLE, language::wanted()),
    };
    let chosen = chosen.map_err(|unknown| format!("{source}: {unknown}"))?;
    chosen.speak();
    if asked.is_some() {
        env::set_var(language::VARIABLE, chosen.code);
    }
    Ok(())
}

/// The value of the last `--lang` before any `--`, and the other arguments.
fn take_language(arguments: impl Iterator<Item = OsString>) -> (Option<String>, Vec<OsString>) {
    let (mut arguments, mut asked, mut others) = (arguments.peekable(), None, Vec::new());
    while let Some(argument) = arguments.next_if(|argument| argument != "--") {
        let is_value = |next: &OsString| !next.to_string_lossy().starts_with('-');
        let value = match argument.to_string_lossy().strip_prefix(FLAG) {
            Some("") => arguments.next_if(is_value),
            Some(rest) => rest.strip_prefix('=').map(OsString::from),
            None => None,
        };
        match value {
            Some(value) => asked = Some(value.to_string_lossy().into_owned()),
            None => others.push(argument),
        }
    }
    others.extend(arguments);
    (asked, others)
}

#[test]
fn the_flag_is_taken_from_anywhere_but_a_judged_command() {
    for (line, language, others) in [
        ("x --lang ko test", Some("ko"), "x test"),
        ("x --lang en test a --lang=ko b", Some("ko"), "x test a b"),
        (
            "x judge -- main --lang ko",
            None,
            "x judge -- main --lang ko",
        ),
        (
            "x --lang --help --language c",
            None,
            "x --lang --help --language c",
        ),
    ] {
        let (asked, rest) = take_language(line.split(' ').map(OsString::from));
        assert_eq!(asked.as_deref(), language, "{line}");
        assert_eq!(rest, Vec::from_iter(others.split(' ')));
    }
}
