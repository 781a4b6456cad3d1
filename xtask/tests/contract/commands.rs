//! The commands: their names, arguments, flags, exit codes and JSON.

use std::process::{Command, Output, Stdio};

use pretty_assertions::assert_eq;
use serde_json::{json, Value};

use crate::{assert_pinned, released_katas};

#[test]
fn commands_keep_their_arguments_and_flags() {
    let mut facts = Vec::new();
    for entry in section("--help", "Commands:") {
        let command = entry.split(' ').next().unwrap();
        facts.push(command.to_owned());
        if command == "help" {
            continue;
        }
        let help = format!("{command} -h");
        for (place, argument) in (1..).zip(section(&help, "Arguments:")) {
            // An argument may become optional, so its brackets are not pinned.
            let name = argument.trim_matches(['<', '>', '[', ']', '.']);
            facts.push(format!("{command} {place}:{name}"));
        }
        let flags = section(&help, "Options:").into_iter();
        let flags = flags.filter(|flag| !flag.ends_with("--help"));
        facts.extend(flags.map(|flag| format!("{command} {flag}")));
    }
    let steps = stdout("ci --help");
    let steps = steps
        .lines()
        .filter_map(|line| line.trim().strip_prefix("- ")?.split_once(':'));
    facts.extend(steps.map(|(step, _)| format!("ci {step}")));
    assert_pinned("commands.txt", facts);
}

/// Exit 1 needs a failing verdict, and is pinned where those are tested.
#[test]
fn success_is_0_and_bad_usage_is_2_with_nothing_on_stdout() {
    for arguments in [
        "--version",
        "list",
        "solve jump-game ../katas/jump-game/samples/small.in",
        "solution jump-game memo",
    ] {
        assert_eq!(xtask(arguments).status.code(), Some(0), "{arguments}");
    }
    for arguments in [
        "no-such-command",
        "list --no-such-flag",
        "solve jump-game",
        "check no-such-kata",
        "check --seed many",
        "test",
        "test no-such-kata",
        "test jump-game tuned",
        "learn no-such-kata",
        "hint jump-game tuned",
        "solution jump-game no-such-stage",
        "reset no-such-kata",
        "route no-such-route",
        "judge jump-game",
        "judge jump-game -- ./no-such-program",
        "export jump-game no-such-stage --reference",
        "trace jump-game memo no-such-file",
        "new Capital",
        "ci no-such-step",
        "dist no-such-argument",
    ] {
        let output = xtask(arguments);
        let (code, stdout) = (output.status.code(), &output.stdout[..]);
        assert_eq!((code, stdout), (Some(2), &[][..]), "{arguments}");
        assert!(output.stderr.starts_with(b"error"), "{arguments}");
    }
}

#[test]
fn list_keeps_its_fields_and_every_kata_its_stages() {
    let katas: Vec<Value> = serde_json::from_str(&stdout("list --json")).unwrap();
    let mut facts = Vec::new();
    for kata in &katas {
        let name = kata["name"].as_str().unwrap();
        for field in ["question", "teaches", "original"] {
            assert!(kata[field].is_string(), "{name}: {field}");
        }
        assert!([json!(true), json!(false)].contains(&kata["starred"]));
        for field in ["stages", "exercises"] {
            let items = kata[field].as_array().unwrap().iter();
            let items = items.filter(|_| released_katas().contains(name));
            facts.extend(items.map(|item| format!("{name} {field} {}", item.as_str().unwrap())));
        }
    }
    assert_pinned("stages.txt", facts);
}

/// The left column of one section of a command's help.
fn section(arguments: &str, heading: &str) -> Vec<String> {
    let help = stdout(arguments);
    let lines = help.lines().skip_while(|line| *line != heading).skip(1);
    let entries = lines.take_while(|line| !line.is_empty());
    let left = |line: &str| line.trim().split("  ").next().map(str::to_owned);
    entries.filter_map(left).collect()
}

fn stdout(arguments: &str) -> String {
    let output = xtask(arguments);
    assert!(output.status.success(), "{arguments}");
    String::from_utf8(output.stdout).unwrap()
}

fn xtask(arguments: &str) -> Output {
    let mut xtask = terminal::language::in_english(Command::new(env!("CARGO_BIN_EXE_xtask")));
    xtask.args(arguments.split(' ')).env("NO_COLOR", "1");
    xtask.env("CARGO_TERM_QUIET", "true");
    xtask.stdin(Stdio::null()).output().unwrap()
}
