//! The same verdicts in Korean.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use count_the_ways_grader::proof::{Proof, Witness};
use count_the_ways_grader::Report;
use kit::{language, Exercise};

use crate::diagnosis::PITFALL;
use crate::sandbox::Sandbox;
use crate::stairs::{KATA, LANDINGS};

/// What nobody has translated: the words of the tests' own kata and pitfalls, and of Rust.
const UNTRANSLATED: [&str; 7] = [
    "cargo xtask",
    "No way leads up",
    "Not every step",
    "is a landing",
    "Stepping on a gap",
    "A broken step is no place to stand",
    "sound steps",
];

/// The language is the whole process's, so a test that changes it runs again in one of its own.
fn is_alone(test: &str) -> bool {
    const ALONE: &str = "VERDICTS_ALONE";
    if env::var_os(ALONE).is_some() {
        return true;
    }
    let mut again = Command::new(env::current_exe().unwrap());
    again.args(["--exact", &format!("korean::{test}")]);
    let output = again.env(ALONE, "1").output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(printed.contains("ok. 1 passed"), "{printed}");
    false
}

/// The Korean report's text, after a check of it against the English report.
#[track_caller]
fn in_korean(report: impl Fn() -> Report) -> String {
    let [english, korean] = ["en", "ko"].map(|code| {
        language::named(code).unwrap().speak();
        report()
    });
    let text = korean.plain_text();
    assert_eq!(korean.verdict.name(), english.verdict.name(), "{text}");
    assert_eq!(korean.pitfalls, english.pitfalls, "{text}");

    let is_quoted = |line: &&str| line.contains('│');
    let lines = text.lines().filter(|line| !is_quoted(line));
    let lines = lines.map(|line| {
        line.split_once("  cargo xtask")
            .map_or(line, |(label, _)| label)
    });
    let mut prose = Vec::from_iter(lines.flat_map(str::split_whitespace)).join(" ");
    for words in UNTRANSLATED {
        prose = prose.replace(words, "_");
    }
    let is_english = |word: &&str| {
        word.chars()
            .all(|c| c.is_ascii_alphabetic() || ".,:".contains(c))
    };
    // Without the solution's name, and without code.
    let (_, prose) = prose.split_once(':').unwrap();
    let words = Vec::from_iter(prose.split('`').step_by(2).flat_map(str::split_whitespace));
    let sentence = words.windows(2).find(|two| two.iter().all(is_english));
    assert_eq!(sentence, None, "{text}");
    assert!(!text.contains("book/src"), "{text}");
    text
}

#[test]
fn every_verdict_is_the_same_and_has_no_english_sentence() {
    if !is_alone("every_verdict_is_the_same_and_has_no_english_sentence") {
        return;
    }
    let sandbox = Sandbox::new("korean");
    for (learner, part) in [
        ("right", "통과"),
        ("starter", "ko/stairs/memo.html"),
        ("constant", "정답   0\n  내 답  1"),
        ("searches", "시간 초과"),
        ("panics", "패닉"),
        ("overflows", "패닉"),
        ("recurses", "재귀"),
        ("exits", "exit(0)"),
    ] {
        let text = in_korean(|| sandbox.grade(learner, Exercise::MEMO));
        assert!(text.contains(part), "{text}");
    }
    sandbox.write("exercise/table.rs", "fn solve() { solve() }");
    in_korean(|| sandbox.grade("right", Exercise::TABLE));
    in_korean(|| sandbox.grading().does_not_compile(Exercise::MEMO, "E0308"));

    #[cfg(unix)]
    for script in ["echo 1 2", "exit 3"] {
        let command = ["sh", "-c", script].map(Into::into).to_vec();
        let judging = count_the_ways_grader::Judging::of(command);
        in_korean(|| sandbox.grading().command(&judging).unwrap());
    }
}

#[test]
fn a_pitfall_is_named_in_both_languages_and_a_steps_account_is_translated() {
    if !is_alone("a_pitfall_is_named_in_both_languages_and_a_steps_account_is_translated") {
        return;
    }
    let sandbox = Sandbox::new("korean-pitfalls");
    let of_step = PITFALL
        .replace("memo", "landings")
        .replace("test, judge", "test");
    sandbox.write("pitfalls/gap.rs", PITFALL);
    sandbox.write("pitfalls/landing.rs", &of_step);
    language::named("ko").unwrap().speak();
    let proof = Proof::new(&*KATA, &sandbox.kata_folder).unwrap();
    let witnesses = proof.witnesses().unwrap();
    let [gaps, lands]: [PathBuf; 2] =
        ["ignores-gaps", "lands-anywhere"].map(|name| sandbox.learner(name));
    let built: Vec<(&Witness, &Path)> = witnesses
        .iter()
        .map(|one| {
            (
                one,
                if one.name.contains("landing") {
                    &*lands
                } else {
                    &*gaps
                },
            )
        })
        .collect();
    proof.record(&built).unwrap();
    let record = std::fs::read_to_string(sandbox.kata_folder.join("pitfalls/record.txt")).unwrap();
    assert!(record.is_ascii(), "{record}");

    let text = in_korean(|| sandbox.grade("ignores-gaps", Exercise::MEMO));
    assert!(text.contains("ko/stairs/pitfalls.html#gap"), "{text}");
    let text = in_korean(|| sandbox.grade("lands-anywhere", LANDINGS));
    assert!(
        text.contains("#landing") && text.contains("(1칸)"),
        "{text}"
    );
}

#[test]
fn an_exercises_own_test_speaks_the_language_that_is_wanted() {
    let sandbox = Sandbox::new("korean-attached");
    for (code, part) in [
        ("ko", "stairs memo: 오답"),
        ("kr", "there is no language called `kr`"),
    ] {
        let mut test = Command::new(sandbox.learner("constant"));
        test.args(["--exact", "your_solution"])
            .env(language::VARIABLE, code);
        let output = test
            .env("CARGO_MANIFEST_DIR", &sandbox.kata_folder)
            .output()
            .unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        assert!(printed.contains(part), "{printed}");
    }
}
