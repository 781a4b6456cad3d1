//! The modules of the standalone book against the native code, byte for byte.
//!
//! After `cargo xtask book --build --standalone`, and with Node.js, this runs it. `KATA=NAME` keeps to one kata.
//!
//! ```text
//! FILTER="module --ignored" cargo test -p count-the-ways-player --test with_katas
//! ```

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::{env, fs};

use course::Checkout;
use kit::language::{Language, LANGUAGES};
use kit::{AnyProblem, Dice, Input, Level};
use serde_json::{json, Value};

use crate::trace::is_small;
use crate::{edit, Kata};

const MODES: [&str; 5] = ["naive", "memo", "table", "frontier", "recover"];
/// The page sends no more.
const MOST_BYTES: usize = 1 << 20;
/// Where 32 and 64 bits end, and what is no number at all.
const ODD_WORDS: &str = "0 -1 1.5 1,000 x 가 <b> 2147483648 4294967295 4294967296 4294967297 \
                         18446744073709551615 18446744073709551616";

/// The texts of the book's inputs, the samples, the edge cases and some random problems.
fn usual_inputs(checkout: &Checkout, kata: Kata) -> Vec<String> {
    let name = kata.about().name;
    let chapter = checkout.root().join("book/src").join(name);
    let folders = [chapter.join("inputs"), checkout.kata(name).join("samples")];
    let files = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut files: Vec<_> = files.map(|file| file.path()).collect();
    files.retain(|file| file.extension() != Some("out".as_ref()));
    files.sort();
    let mut dice = Dice::seeded(1);
    let random = (0..4).map(|_| kata.random(&mut dice));
    let problems = kata.edge_cases().into_iter().chain(random);
    (files.iter().map(|file| fs::read_to_string(file).unwrap()))
        .chain(problems.map(|problem| text_of(kata, problem)))
        .collect()
}

/// The judge's largest inputs, and the benchmarks' from small to huge. Some recurse very deep.
fn large_inputs(kata: Kata) -> Vec<String> {
    let trials = kata.trials(Level::Full).into_iter().take(2);
    let mut texts: Vec<String> = trials.map(|trial| text_of(kata, trial.problem)).collect();
    for workload in kata.workloads().iter().take(1) {
        let sizes = workload.sizes.iter().step_by(3);
        let rungs = sizes.map(|&size| text_of(kata, (workload.build)(size)));
        texts.extend(rungs.take_while(|text| text.len() < MOST_BYTES));
    }
    texts
}

/// `text` cut short, with more after it, and with each of its first numbers at and past its limits.
fn spoiled(kata: Kata, text: &str) -> Vec<String> {
    let mut texts = vec![
        String::new(),
        text.chars().take(text.len() / 2).collect(),
        format!("{text}7\n"),
        format!("{text}\0"),
        format!("\u{FEFF}예제 입력 1\r\n{}", text.replace('\n', "\r\n")),
    ];
    for word in text.split_whitespace().take(4) {
        let (before, rest) = text.split_at(word.as_ptr().addr() - text.as_ptr().addr());
        let with = |other: &str| format!("{before}{other}{}", &rest[word.len()..]);
        texts.extend(ODD_WORDS.split(' ').map(with));
        // The refusal of a huge number names the limits.
        let refusal = Input::parse(kata, &with(&"9".repeat(40))).err();
        let refusal = refusal.map_or(String::new(), |fault| fault.to_string().replace(',', ""));
        let numbers = refusal.split(|c: char| !c.is_ascii_digit());
        if let Some(limit) = numbers.flat_map(str::parse::<u64>).max() {
            texts.extend([limit, limit.saturating_add(1)].map(|number| with(&number.to_string())));
        }
    }
    texts
}

fn text_of(kata: Kata, problem: AnyProblem) -> String {
    Input::new(kata, vec![problem]).to_string()
}

/// Every view and mode, as requests that lack only their text.
fn figures(kata: Kata) -> Vec<Value> {
    let figure = |view, mode| json!({ "kata": kata.about().name, "view": view, "mode": mode });
    let views = kata.views().into_iter();
    (views.flat_map(|view| MODES.map(|mode| figure(view.name, mode)))).collect()
}

/// A small problem is played in every figure and language. Large ones take turns, and so do
/// refusals, which no figure changes.
fn requests(checkout: &Checkout, kata: Kata) -> Vec<(&'static Language, Value)> {
    let (usual, figures) = (usual_inputs(checkout, kata), figures(kata));
    let mut edits = Vec::new();
    let texts = [usual.clone(), large_inputs(kata), spoiled(kata, &usual[0])].concat();
    for text in texts.iter().filter(|text| text.len() < MOST_BYTES) {
        edits.push(json!({ "text": text }));
    }
    for (row, col, value) in [
        (0u64, 1, "2"),
        (1, 0, "1"),
        (0, 1, "1000000000"),
        (1, 1, "4294967296"),
        (1 << 32, 0, "1"),
    ] {
        let change = json!({ "panel": 0, "row": row, "col": col, "value": value });
        edits.push(json!({ "text": usual[0], "change": change }));
    }
    edits.extend([1, 1u64 << 32].map(|index| json!({ "text": usual[0], "index": index })));

    let mut requests = Vec::new();
    for (turn, edit) in edits.iter().enumerate() {
        let has_few_states = |problem: &AnyProblem| {
            let views = kata.views();
            is_small(kata, problem) && views.iter().all(|view| view.census(problem, 400).is_some())
        };
        let input = Input::parse(kata, edit["text"].as_str().unwrap());
        let one_figure = std::slice::from_ref(&figures[turn % figures.len()]);
        let one_language = std::slice::from_ref(&LANGUAGES[turn / 3 % LANGUAGES.len()]);
        let (figures, languages) = match input {
            Ok(input) if has_few_states(&input.problems[0]) => (&figures[..], &LANGUAGES[..]),
            Ok(_) => (one_figure, one_language),
            Err(_) => (one_figure, &LANGUAGES[..]),
        };
        for figure in figures {
            let mut request = figure.as_object().unwrap().clone();
            request.extend(edit.as_object().unwrap().clone());
            requests.extend(languages.iter().map(|one| (one, json!(request))));
        }
    }
    requests
}

/// What each text has from just before the first place where they differ.
fn difference(native: &str, module: &str) -> String {
    let same = (native.chars().zip(module.chars())).take_while(|(one, other)| one == other);
    let start = same.count().saturating_sub(80);
    let from_there = |text: &str| text.chars().skip(start).take(200).collect::<String>();
    format!(
        "native: {}\nmodule: {}",
        from_there(native),
        from_there(module)
    )
}

#[test]
#[ignore = "needs Node.js and the standalone book"]
fn every_module_replies_as_the_native_code_does() {
    linked::for_tests!();
    let checkout = Checkout::find().unwrap();
    let mut node = Command::new("node")
        // In KB. A worker in a browser has less stack than Node does.
        .arg("--stack-size=400")
        .arg(checkout.root().join("book/tests/support/ask-modules.js"))
        .arg(checkout.target().join("book-standalone/modules"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("Node.js is installed");
    let mut questions = node.stdin.take().unwrap();
    let mut replies = BufReader::new(node.stdout.take().unwrap()).lines();

    let mut differences = 0;
    let katas = env::var("KATA").map_or(linked::katas(), |name| vec![linked::kata(&name).unwrap()]);
    for kata in katas {
        let (name, requests) = (kata.about().name, requests(&checkout, kata));
        let mut traces = 0;
        for (language, request) in &requests {
            let request = request.to_string();
            let question = json!([name, language.code, request]).to_string() + "\n";
            questions.write_all(question.as_bytes()).unwrap();
            language.speak();
            let native = edit(&[kata], &request);
            let module = replies.next().expect("Node is running").unwrap();
            traces += usize::from(native.starts_with(r#"{"text""#));
            if native != module {
                differences += 1;
                println!("{request:.200}\n{}\n", difference(&native, &module));
            }
        }
        let refusals = requests.len() - traces;
        println!("{name}: {traces} traces and {refusals} refusals");
        assert!(traces > 0 && refusals > 0);
    }
    drop(questions);
    assert!(node.wait().unwrap().success());
    assert_eq!(differences, 0);
}
