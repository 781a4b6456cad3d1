//! `judge` and `test`, as a user runs them. The grader's own tests cover each kind of verdict.

mod files;
mod mistakes;
mod problems;

use std::path::Path;
use std::process::{Command, Output};
use std::{fs, str};

use course::Checkout;
use tempfile::TempDir;

const XTASK: &str = env!("CARGO_BIN_EXE_xtask");

/// A checkout with only three katas' data, so that no failing input is saved in the real one.
fn checkout() -> TempDir {
    copy_of([
        "katas/downhill/samples",
        "katas/jump-game/samples",
        "katas/increasing-subsequence/samples",
    ])
}

/// A checkout with the files of just these `folders`.
fn copy_of<const N: usize>(folders: [&str; N]) -> TempDir {
    let (real, copy) = (Checkout::find().unwrap(), TempDir::new().unwrap());
    for folder in folders.into_iter().chain(["xtask/course"]) {
        fs::create_dir_all(copy.path().join(folder)).unwrap();
        for file in fs::read_dir(real.root().join(folder)).unwrap().flatten() {
            if file.path().is_file() {
                fs::copy(file.path(), copy.path().join(folder).join(file.file_name())).unwrap();
            }
        }
    }
    copy
}

fn xtask(folder: &Path, arguments: &str, command: &[&str]) -> Command {
    let mut xtask = terminal::language::in_english(Command::new(XTASK));
    xtask.current_dir(folder).env("NO_COLOR", "1");
    xtask.env("CARGO_TERM_QUIET", "true");
    xtask.args(arguments.split(' ')).args(command);
    xtask
}

/// What `xtask solve jump-game` hands over to. It starts quickly enough to be judged.
fn solver() -> String {
    let coach = course::tool::build("coach", &[course::kata("jump-game").unwrap()], &|_| {});
    coach.unwrap().display().to_string()
}

#[track_caller]
fn assert_ends(output: &Output, code: i32, phrase: &str) {
    let stream = if code == 2 {
        &output.stderr
    } else {
        &output.stdout
    };
    assert_eq!(output.status.code(), Some(code), "{output:?}");
    assert!(
        str::from_utf8(stream).unwrap().contains(phrase),
        "{output:?}"
    );
    assert!(code != 2 || output.stdout.is_empty(), "{output:?}");
}

#[test]
fn a_correct_program_passes() {
    let solve = [&solver(), "solve", "jump-game", "--yes-no"];
    let output = xtask(checkout().path(), "judge jump-game --", &solve).output();
    let output = output.unwrap();
    assert_ends(&output, 0, "✓ jump-game: passed");
    assert!(output.stderr.is_empty(), "progress is for a terminal");
}

#[test]
fn only_the_text_of_its_json_changes_with_the_language() {
    let checkout = checkout();
    let program = r#"fn main() { println!("YES") }"#;
    fs::write(checkout.path().join("yes.rs"), program).unwrap();
    let [mut english, mut korean] = [("en", "Expected"), ("ko", "정답")].map(|(code, word)| {
        let arguments = format!("judge jumpgame yes.rs --json --lang {code}");
        let output = xtask(checkout.path(), &arguments, &[]).output().unwrap();
        assert_ends(&output, 1, word);
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()
    });
    assert_ne!(english["text"].take(), korean["text"].take());
    assert_eq!(english, korean);
}

#[test]
fn bad_usage_exits_with_2() {
    let checkout = checkout();
    for (arguments, phrase) in [
        ("judge jump-game -- ./no-such-program", "no such program"),
        ("judge jump-game -- ./katas", "it is a folder"),
        ("judge jump-game", "<CMD>"),
        ("judge jump-game --stage meno -- x", "Did you mean `memo`?"),
        ("judge jump-game --time-limit NaN -- x", "expected a number"),
        ("judge jump-game --input nowhere.in -- x", "nowhere.in"),
        ("judge jump-game --input a.in --again -- x", "--again"),
        ("judge 17071 -- x", "boj-17070"),
        ("judge jumpgame --extended -- x", "name the kata: jump-game"),
        ("judge jumpgame Main.java", "no file called `Main.java`"),
        ("judge jumpgame Main.java -- x", "cannot be used with"),
        ("judge jumpgame xtask/course/Cargo.toml", "put `--` before"),
        ("test", "<KATA>"),
        ("test jump-game tabel", "Did you mean `table`?"),
        ("test jump-game memo", "cargo xtask reset jump-game memo"),
        ("ci fmt --record", "ci exercises --record"),
    ] {
        let output = xtask(checkout.path(), arguments, &[]).output();
        assert_ends(&output.unwrap(), 2, phrase);
    }
}

#[cfg(unix)]
mod with_a_shell {
    use std::thread::sleep;
    use std::time::Duration;

    use super::*;

    /// Starts a second process, notes both in the file `pids`, and never ends.
    const RUNAWAY: &str = "sleep 600 & echo $$ $! > next; mv next pids; while :; do :; done";

    #[test]
    fn a_batch_shrinks_to_the_boards_that_it_takes_and_can_be_replayed_from_any_folder() {
        let checkout = checkout();
        let repeats_its_first_answer = [
            "sh",
            "-c",
            "$0 solve jump-game | awk 'NR == 1 { a = $0 } { print a }'",
            &solver(),
        ];
        let output = xtask(
            checkout.path(),
            "judge jump-game --",
            &repeats_its_first_answer,
        )
        .output();
        assert_ends(&output.unwrap(), 1, "survive");
        let saved = ".learner/failed/jump-game-judge.in";
        let input = fs::read_to_string(checkout.path().join(saved)).unwrap();
        assert_eq!(
            (input.lines().next(), input.lines().count()),
            (Some("2"), 7),
            "{input}"
        );

        let (folder, arguments) = (
            checkout.path().join("katas"),
            format!("judge jump-game --input {saved} --"),
        );
        let replay = xtask(&folder, &arguments, &repeats_its_first_answer).output();
        assert_ends(&replay.unwrap(), 1, "for number 2");
        let again = || {
            xtask(
                &folder,
                "judge jump-game --again --",
                &repeats_its_first_answer,
            )
            .output()
        };
        assert_ends(&again().unwrap(), 1, "for number 2");
        fs::remove_file(checkout.path().join(saved)).unwrap();
        assert_ends(&again().unwrap(), 2, "without --again first");
    }

    #[test]
    fn a_script_that_is_not_executable_is_told_the_cure() {
        let checkout = checkout();
        fs::write(checkout.path().join("mine.sh"), "#!/bin/sh\n").unwrap();
        let output = xtask(checkout.path(), "judge jump-game -- ./mine.sh", &[]).output();
        assert_ends(&output.unwrap(), 2, "`chmod +x ./mine.sh`");
    }

    #[test]
    fn a_slow_program_is_sent_to_the_first_stage_that_is_quick_enough() {
        let checkout = checkout();
        for (length, page) in [(100, "memo.md"), (100_000, "tuned.md")] {
            let rising: String = (1..=length).map(|number| format!(" {number}")).collect();
            fs::write(checkout.path().join("a.in"), format!("{length}{rising}")).unwrap();
            let arguments = "judge increasing-subsequence --time-limit 0.1 --input a.in --";
            let output = xtask(checkout.path(), arguments, &["sh", "-c", RUNAWAY]).output();
            assert_ends(
                &output.unwrap(),
                1,
                &format!("increasing-subsequence/{page}"),
            );
        }
    }

    #[test]
    fn nothing_is_left_running_after_a_verdict() {
        let checkout = checkout();
        let arguments = "judge jump-game --time-limit 0.2 --";
        let output = xtask(checkout.path(), arguments, &["sh", "-c", RUNAWAY]).output();
        assert_ends(&output.unwrap(), 1, "loops for ever");
        wait_until(|| are_all_gone(checkout.path()));
    }

    #[test]
    fn nothing_is_left_running_after_the_judge_is_killed() {
        let checkout = checkout();
        let mut judge = xtask(
            checkout.path(),
            "judge jump-game --time-limit 60 --",
            &["sh", "-c", RUNAWAY],
        );
        let mut judge = judge.spawn().unwrap();
        wait_until(|| checkout.path().join("pids").exists());
        assert!(!are_all_gone(checkout.path()));
        judge.kill().unwrap();
        judge.wait().unwrap();
        wait_until(|| are_all_gone(checkout.path()));
    }

    /// A process that nobody has waited for yet is listed as `Z`, but it is gone.
    fn are_all_gone(folder: &Path) -> bool {
        let pids = fs::read_to_string(folder.join("pids")).unwrap();
        let list = pids.trim().replace(' ', ",");
        let states = Command::new("ps")
            .args(["-o", "stat=", "-p", &list])
            .output();
        let states = String::from_utf8(states.unwrap().stdout).unwrap();
        states
            .split_whitespace()
            .all(|state| state.starts_with('Z'))
    }

    #[track_caller]
    fn wait_until(holds: impl Fn() -> bool) {
        let mut tries = (0..600).inspect(|_| sleep(Duration::from_millis(50)));
        assert!(tries.any(|_| holds()), "still not so after 30 s");
    }
}
