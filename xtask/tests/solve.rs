//! `solve`, `list` and `check` as a script sees them: streams and exit codes.

use std::io::Write;
use std::process::{Command, Stdio};

use pretty_assertions::assert_eq;

fn program() -> Command {
    let mut xtask = terminal::language::in_english(Command::new(env!("CARGO_BIN_EXE_xtask")));
    xtask.env("CARGO_TERM_QUIET", "true");
    xtask
}

/// The exit code, stdout and stderr of `cargo xtask ARGS`.
fn xtask(args: &str, input: &str) -> (i32, String, String) {
    let mut child = program()
        .args(args.split(' '))
        .env("NO_COLOR", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A refusal may come before the input has been read.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[track_caller]
fn assert_refused(args: &str, input: &str, parts: &[&str]) {
    let (code, stdout, stderr) = xtask(args, input);
    assert_eq!((code, stdout.as_str()), (2, ""), "{stderr}");
    for part in parts {
        assert!(stderr.contains(part), "no {part:?} in:\n{stderr}");
    }
}

fn square(size: usize, value: u8) -> String {
    let row = vec![value.to_string(); size].join(" ") + "\n";
    format!("{size}\n{}", row.repeat(size))
}

#[test]
fn answers_go_to_stdout_and_notes_to_stderr() {
    let boards = format!("Sample Input 1\n2\n{}{}", square(3, 1), square(4, 2));
    let note = "note: skipped the heading \"Sample Input 1\"\n";
    assert_eq!(
        xtask("solve jump-game", &boards),
        (0, "1\n0\n".into(), note.into())
    );
    assert_eq!(xtask("solve jump-game --yes-no -", &boards).1, "YES\nNO\n");
}

#[test]
fn a_fault_in_a_later_board_prints_no_earlier_answer() {
    assert_refused(
        "solve jump-game",
        "2\n1\n0\n2\n1 1\n1\n",
        &["line 6, column 2"],
    );
}

#[test]
fn a_board_without_its_count_is_blamed_on_its_own_short_row() {
    let board = "4\n2 3 3 1\n1 2 1\n1 2 3 1\n3 1 1 0\n";
    assert_refused("solve jump-game", board, &["line 3, column 6", "only 3"]);
    assert_refused("solve jump-game", &square(4, 2), &["a line with `1` above"]);
}

#[test]
fn bad_names_and_files_are_named() {
    assert_refused("solve jump-gmae", "", &["Did you mean `jump-game`?"]);
    assert_refused(
        "solve jump-game --stage meme",
        "",
        &["Did you mean `memo`?"],
    );
    assert_refused("solve jump-game --stage tuned", "", &["naive, memo, table"]);
    assert_refused(
        "solve jump-game no-such.txt",
        "",
        &["cannot read no-such.txt"],
    );
    assert_refused("solve jump-game src", "", &["it is a folder"]);
    assert_refused("solve jump-count --yes-no", "1 0", &["does not apply"]);
    assert_refused("check jump-game --cases no-such", "", &["no-such"]);
}

#[test]
fn a_hopeless_stage_is_refused_with_its_estimate_and_one_that_fits() {
    let board = format!("1\n{}", square(100, 2));
    let parts = ["× 10²⁹ calls", "years", "`--stage table`", "--force"];
    assert_refused("solve jump-game --stage naive", &board, &parts);
}

#[test]
fn a_count_is_never_wrapped() {
    let ones = square(40, 1);
    assert_eq!(
        xtask("solve jump-count", &ones).1,
        "27217014869199032015600\n"
    );
    assert_refused(
        "solve jump-count --stage table",
        &ones,
        &["`u64`", "`--stage tuned`"],
    );
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for args in [
        "list",
        "solve jump-game --show ../katas/jump-game/samples/small.in",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = program();
        let output = command
            .args(args.split(' '))
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn check_exits_with_1_and_says_how_to_repeat_a_disagreement() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.in"), "1\n1\n0\n").unwrap();
    for (answer, code) in [("YES", 0), ("NO", 1)] {
        std::fs::write(folder.path().join("a.out"), answer).unwrap();
        let mut command = program();
        command
            .args(["check", "jump-game", "--seed", "9", "--cases"])
            .arg(folder.path());
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(code));
        let repeat = "cargo xtask check jump-game --seed 9 --cases";
        assert_eq!(
            String::from_utf8_lossy(&output.stdout).contains(repeat),
            code == 1
        );
    }
}
