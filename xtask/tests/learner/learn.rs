//! `learn` without a terminal, with real grading.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::sandbox::*;
use crate::workspace::take_turn;

/// Long enough for a first build on a slow machine. Only a failing test waits it out.
const PATIENCE: Duration = Duration::from_secs(900);

#[test]
fn keys_can_come_from_a_pipe() {
    let sandbox = Sandbox::new();
    let mut learn = Learn::start(
        sandbox
            .command(XTASK, "learn jump-game")
            .stdin(Stdio::piped()),
    );
    learn.press("h\nh\nnonsense\nlist\nn\nq");
    for text in [
        "jump-game naive",
        "Hint 1",
        "Hint 2",
        "· table",
        "== jump-game memo",
        "To carry on",
    ] {
        learn.read_until(text);
    }
    assert!(learn.child.wait().unwrap().success());
    assert_says(&sandbox.xtask("").ok(), &["Next: jump-game memo"]);
}

#[test]
fn it_speaks_korean_and_takes_the_letters_of_a_korean_keyboard() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(XTASK, "learn jump-game --lang ko");
    let mut learn = Learn::start(command.stdin(Stdio::piped()));
    learn.press("보\nㅗ\nㅜ\nㅃ");
    for text in [
        "여기서 채점합니다",
        "힌트 1/3",
        "== jump-game memo",
        "이어서 하려면",
    ] {
        learn.read_until(text);
    }
    assert!(learn.child.wait().unwrap().success());
}

#[test]
fn two_at_once_keep_each_others_progress() {
    let sandbox = Sandbox::new();
    let katas = ["jump-game", "triangle"];
    let mut learns = katas.map(|kata| {
        Learn::start(
            sandbox
                .command(XTASK, &format!("learn {kata}"))
                .stdin(Stdio::piped()),
        )
    });
    // Both have read the file before either shows a hint.
    for learn in &learns {
        learn.read_until("naive");
    }
    for learn in &mut learns {
        learn.press("h\nh\nq");
    }
    for learn in &mut learns {
        assert!(learn.child.wait().unwrap().success());
    }
    for kata in katas {
        assert_says(
            &sandbox.xtask(&format!("hint {kata} naive")).ok(),
            &["Hint 3 of 3"],
        );
    }
}

#[test]
fn a_save_is_seen_with_no_standard_input_and_no_file_event() {
    let sandbox = Sandbox::new();
    // Writing through a link elsewhere tells the exercise's folder nothing, as on a shared folder.
    fs::hard_link(sandbox.path(MEMO), sandbox.path("link")).unwrap();
    let learn = Learn::start(&mut sandbox.command(XTASK, "learn jump-game"));
    learn.read_until("== jump-game naive");
    sandbox.write("link", "edited");
    learn.read_until("== jump-game memo");
}

#[test]
#[ignore = "builds the grader and a kata"]
fn every_save_is_graded_and_only_the_newest_counts() {
    let _turn = take_turn();
    let sandbox = Sandbox::empty();
    sandbox.release(&["jump-game"]);
    let with_body = |body: &str| sandbox.read(MEMO_STARTER).replace("todo!()", body);
    let save_by_rename = |from: &str| fs::rename(sandbox.path(from), sandbox.path(MEMO)).unwrap();
    sandbox.write("older.rs", sandbox.xtask("solution jump-game memo").ok());
    sandbox.write(MEMO, with_body("1"));

    let mut learn = Learn::start(
        sandbox
            .building(XTASK, "learn jump-game")
            .stdin(Stdio::piped()),
    );
    learn.read_until("mismatched types");
    sandbox.write("newer.rs", with_body("true"));
    save_by_rename("newer.rs");
    learn.read_until("wrong answer");
    learn.press("w");
    learn.read_until("Looking for the line");
    learn.read_until("It fails on this input");

    // This one says when it is running, and would then run until it is timed out.
    let signal = sandbox.path("running");
    sandbox.write(
        MEMO,
        with_body(&format!(
            "loop {{ std::fs::write({signal:?}, \"\").unwrap(); std::thread::park_timeout(std::time::Duration::from_millis(5)) }}"
        )),
    );
    learn.read_until("Grading");
    let waited = (0..PATIENCE.as_millis()).find(|_| {
        thread::sleep(Duration::from_millis(1));
        signal.exists()
    });
    assert!(waited.is_some());
    // Its time is older than the last build's, so cargo alone would not notice it.
    save_by_rename("older.rs");
    let transcript = learn.read_until("Next: jump-game table");
    assert!(!transcript.contains('✗'), "{transcript}");

    fs::remove_file(&signal).unwrap();
    thread::sleep(Duration::from_millis(100));
    learn.press("q");
    assert!(learn.child.wait().unwrap().success());
    assert_says(&sandbox.xtask("").ok(), &["✓ memo"]);
    assert!(!signal.exists(), "the stale run is still going");
}

struct Learn {
    child: Child,
    lines: Receiver<String>,
}

impl Learn {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdout
                .lines()
                .try_for_each(|line| sender.send(line.ok()?).ok())
        });
        Self { child, lines }
    }

    fn press(&mut self, keys: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{keys}").unwrap();
    }

    /// What was printed, up to the first line that has `text`.
    #[track_caller]
    fn read_until(&self, text: &str) -> String {
        let mut transcript = String::new();
        while !transcript.contains(text) {
            let Ok(line) = self.lines.recv_timeout(PATIENCE) else {
                panic!("expected `{text}` after:\n{transcript}");
            };
            assert!(!line.contains('\x1b'), "a control code in {line:?}");
            transcript += &(line + "\n");
        }
        transcript
    }
}

impl Drop for Learn {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
