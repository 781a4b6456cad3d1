//! `compare`, on programs in Rust. The tests that need another compiler are ignored.

use std::fs;

use course::Checkout;
use pretty_assertions::assert_eq;
use serde_json::{json, Value};

use crate::sandbox::*;

const SPEC: &str = "n:1..1000 # how many\n-9..1000 *n\n";
const SUM: &str = "all.iter().sum::<i64>()";

/// A checkout with `input.txt`, `sum.rs`, and `fast.rs`, which prints `answer` for the list `all`.
fn sandbox(answer: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("input.txt", SPEC);
    sandbox.write("sum.rs", program(SUM));
    sandbox.write("fast.rs", program(answer));
    sandbox
}

fn program(answer: &str) -> String {
    let read = "let text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
        let all: Vec<i64> = text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();";
    format!("fn main() {{\n{read}\nprintln!(\"{{}}\", {answer});\n}}")
}

#[track_caller]
fn failing(ran: Ran) -> String {
    assert_eq!(ran.code, Some(1), "{}{}", ran.stdout, ran.stderr);
    ran.stdout
}

fn fields(json: &str, names: &[&str]) -> Value {
    let json: Value = serde_json::from_str(json).unwrap();
    names.iter().map(|name| json[name].clone()).collect()
}

/// Runs the command that a report ends with.
fn replay(sandbox: &Sandbox, report: &str) -> Ran {
    let command = report.split("cargo xtask ").nth(1).unwrap();
    sandbox.xtask(command.lines().next().unwrap())
}

#[test]
fn a_disagreement_is_shrunk_saved_and_replayed() {
    let sandbox = sandbox("all.iter().filter(|value| **value < 500).sum::<i64>()");
    let json = failing(sandbox.xtask("compare sum.rs fast.rs --spec input.txt --json"));
    assert_eq!(
        fields(&json, &["version", "agree", "input", "expected", "got"]),
        json!([1, false, "1\n500\n", "500\n", "0\n"])
    );
    assert_eq!(sandbox.read(".learner/failed/compare-fast.in"), "1\n500\n");
    let text = fields(&json, &["text"])[0].as_str().unwrap().to_owned();
    assert_says(
        &failing(replay(&sandbox, &text)),
        &["│ 500", "Expected  500", "Yours     0"],
    );
    sandbox.write("fast.rs", program(SUM));
    assert_says(
        &replay(&sandbox, &text).ok(),
        &["agrees with sum.rs on 1 input"],
    );
}

#[test]
fn real_numbers_agree_within_a_tolerance_and_are_timed() {
    let sandbox = sandbox(&format!("{SUM} as f64 + 1e-7"));
    let compare = |more| sandbox.xtask(&format!("compare sum.rs fast.rs --spec input.txt {more}"));
    assert_says(&failing(compare("")), &["--tolerance 1e-6"]);
    let json = compare("--tolerance 1e-6 --runs 20 --json").ok();
    assert_eq!(
        fields(&json, &["agree", "agreed_inputs", "input"]),
        json!([true, 20, null])
    );
    assert_says(&json, &["At full size", "\"seconds\"", "\"bytes\""]);
}

#[test]
fn what_fails_only_at_full_size_is_found_without_the_trusted_program() {
    let sandbox = sandbox(&format!("[0; 999][all.len() - 1] + {SUM}"));
    sandbox.write("input.txt", "n:1..1000\n0..0 *n");
    let report = failing(sandbox.xtask("compare sum.rs fast.rs --spec input.txt --runs 3"));
    assert_says(
        &report,
        &[
            "fast.rs: crashes",
            "by itself",
            "│ 1000",
            "at fast.rs:4",
            "--alone",
        ],
    );
    sandbox.write(
        "fast.rs",
        program("{ while all.len() > 999 { std::hint::black_box(0); } 0 }"),
    );
    let report = report.replace("--alone", "--alone --time-limit 0.2");
    assert_says(
        &failing(replay(&sandbox, &report)),
        &["too slow", "after 0.2 s"],
    );
}

#[test]
fn growth_stops_where_the_trusted_program_gets_slow() {
    let sandbox = sandbox(SUM);
    sandbox.write("input.txt", "n:1..1000\n0..1 *n");
    sandbox.write(
        "sum.rs",
        program(&format!(
            "{{ while all.len() > 3 {{ std::hint::black_box(0); }} {SUM} }}"
        )),
    );
    let report = sandbox
        .xtask("compare sum.rs fast.rs --spec input.txt --time-limit 0.2")
        .ok();
    assert_says(&report, &["4 values, with n = 3", "sum.rs gets slow"]);
}

#[test]
fn a_trusted_program_that_crashes_accuses_nobody() {
    let sandbox = sandbox("all[1]");
    let error = sandbox
        .xtask("compare fast.rs sum.rs --spec input.txt")
        .refused();
    assert_says(
        &error,
        &[
            "the trusted program, fast.rs,",
            "│ 1\n  │ 0\n",
            "says nothing about sum.rs",
        ],
    );
    assert!(!error.contains('✗'), "{error}");
}

#[test]
fn a_generator_gives_the_shortest_failure_among_its_seeds() {
    let sandbox = sandbox("all.iter().take(2).sum::<i64>()");
    let generator = r#"fn main() {
        let n = 9 - std::env::args().nth(1).unwrap().parse::<usize>().unwrap() % 9;
        println!("{n}\r\n{}", "7 ".repeat(n).trim());
    }"#;
    sandbox.write("make.rs", generator);
    // The first seed is too much for the trusted program, which must not end the search.
    let slow = format!("{{ while all.len() > 8 {{ std::hint::black_box(0); }} {SUM} }}");
    sandbox.write("sum.rs", program(&slow));
    let json = failing(
        sandbox
            .xtask("compare sum.rs fast.rs --generator make.rs --seed 0 --time-limit 0.2 --json"),
    );
    assert_eq!(fields(&json, &["input", "seed"]), json!(["3\n7 7 7\n", 0]));
}

#[test]
fn a_spec_and_a_sample_are_read_however_they_were_saved() {
    let sandbox = sandbox(SUM);
    let utf_16 =
        |text: &str| -> Vec<u8> { text.encode_utf16().flat_map(u16::to_le_bytes).collect() };
    let windows = "\u{FEFF}N : 1..1,000\t# 개수\r\n\r\n\t-9 .. 1000 * n\r\n";
    let cp949 = b"n:1..1000 # \xb0\xb3\xbc\xf6\r-9..1000 *n";
    for spec in [SPEC.into(), windows.into(), utf_16(windows), cp949.to_vec()] {
        sandbox.write("input.txt", spec);
        sandbox.write("good.txt", "\u{FEFF}2 \r\n-9\t1000\r\n\r\n");
        sandbox.write("bad.txt", utf_16("\u{FEFF}2\r\n5 1001"));
        let error = sandbox
            .xtask("compare sum.rs fast.rs --spec input.txt --sample good.txt --sample bad.txt");
        assert_says(
            &error.refused(),
            &[
                "`bad.txt`",
                "line 2, column 3: expected a number from -9 to 1000",
            ],
        );
    }
}

#[test]
fn bad_usage_names_its_cause() {
    let sandbox = sandbox("no such thing");
    sandbox.write("typo.txt", "n:1..9\n1..9 *m\n");
    sandbox.write("huge.txt", "n:1..10^9\n1..9 *n\n");
    for (arguments, cause) in [
        ("sum.rs sum.rs", "--spec <FILE>"),
        (
            "sum.rs sum.rs --spec input.txt --generator sum.rs",
            "cannot be used with",
        ),
        (
            "sum.rs sum.rs --spec input.txt --tolerance nan",
            "from 0 to 1",
        ),
        ("sum.rs sum.rs --spec none.txt", "cannot read `none.txt`"),
        ("sum.rs sum.rs --spec typo.txt", "line 2, column 7"),
        ("sum.rs sum.rs --spec huge.txt", "at most 5,000,000"),
        (
            "sum.rs none.py --spec input.txt",
            "no file called `none.py`",
        ),
        (
            "sum.rs fast.rs --spec input.txt",
            "`fast.rs` does not compile",
        ),
    ] {
        assert_says(
            &sandbox.xtask(&format!("compare {arguments}")).refused(),
            &[cause],
        );
    }
}

/// Each command of the chapter that has a seed is followed by what it prints.
#[test]
fn the_chapter_shows_what_its_commands_print() {
    let (sandbox, book) = (
        Sandbox::new(),
        Checkout::find().unwrap().root().join("book/src"),
    );
    for file in [
        "search.rs",
        "greedy.rs",
        "table.rs",
        "sample.txt",
        "../specs/atcoder-n.txt",
    ] {
        let text = fs::read(book.join("your-own-problem").join(file)).unwrap();
        sandbox.write(&file.replace("../specs/atcoder-n", "input"), text);
    }
    let chapter = fs::read_to_string(book.join("your-own-problem.md")).unwrap();
    let blocks: Vec<&str> = chapter.split("```").skip(1).step_by(2).collect();
    let runs: Vec<_> = blocks
        .windows(2)
        .filter(|pair| pair[0].starts_with("console") && pair[0].contains("--seed"))
        .collect();
    assert_eq!(runs.len(), 2);
    for pair in runs {
        assert_says(
            &failing(replay(&sandbox, pair[0])),
            &[pair[1].strip_prefix("text\n").unwrap()],
        );
    }
    sandbox.write("table.rs", sandbox.read("table.rs").replace("i32", "i64"));
    sandbox
        .xtask("compare search.rs table.rs --spec input.txt --runs 60")
        .ok();
}

#[test]
#[ignore = "needs Python and g++"]
fn cpp_is_tested_against_python_and_under_the_sanitizers() {
    let sandbox = sandbox(SUM);
    sandbox.write("sum.py", "input()\nprint(sum(map(int, input().split())))");
    let cpp = "#include <cstdio>\nint n, all[999];\nint main() {\n  int sum = 0; scanf(\"%d\", &n);\n  \
        for (int i = 0; i < n; i++) scanf(\"%d\", all + i), sum += all[i];\n  printf(\"%d\", sum);\n}";
    sandbox.write("fast.cpp", cpp);
    let compare = || failing(sandbox.xtask("compare sum.py fast.cpp --spec input.txt --runs 30"));
    assert_says(&compare(), &["undefined behaviour", "│ 1000", "5 │ for"]);
    sandbox.write("input.txt", "n:1..9\n1..10^9 *n");
    assert_says(
        &compare(),
        &["wrong answer", "32-bit", "signed integer overflow"],
    );
}

#[test]
fn only_the_text_of_its_json_changes_with_the_language() {
    let sandbox = sandbox("all.iter().filter(|value| **value < 500).sum::<i64>()");
    let [mut english, mut korean] = ["en", "ko"].map(|code| {
        let flags = format!("--spec input.txt --seed 3 --json --lang {code}");
        let json = failing(sandbox.xtask(&format!("compare sum.rs fast.rs {flags}")));
        serde_json::from_str::<Value>(&json).unwrap()
    });
    assert_says(&english["text"].take().to_string(), &["wrong answer"]);
    assert_says(
        &korean["text"].take().to_string(),
        &["오답", "답이 다릅니다"],
    );
    assert_eq!(english, korean);

    sandbox.write("input.txt", "n:9..1");
    let ran = sandbox.xtask("compare sum.rs fast.rs --spec input.txt --lang ko");
    assert_says(&ran.refused(), &["올바른 명세가 아닙니다\n1번째 줄"]);
}
