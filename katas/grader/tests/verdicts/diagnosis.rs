//! Naming a pitfall, and the proof that keeps the record honest.

use std::path::Path;

use count_the_ways_grader::pitfalls::{self, Record};
use count_the_ways_grader::proof::{Proof, Witness};
use count_the_ways_grader::{Error, Verdict};
use kit::Exercise;

use crate::sandbox::{assert_says, Sandbox};
use crate::stairs::KATA;

pub const PITFALL: &str = "\
//! # Stepping on a gap
//!
//! - Stage: memo
//! - Caught by: test, judge
//! - Verdict: wrong
//!
//! A broken step is no place to stand.

fn solve() {}

grader::attach!(stairs::KATA, memo);
";

/// A sandbox with one pitfall, which the learner `ignores-gaps` has.
fn recorded(name: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    sandbox.write("pitfalls/gap.rs", PITFALL);
    let proof = Proof::new(&*KATA, &sandbox.kata_folder).unwrap();
    let (witnesses, executable) = (proof.witnesses().unwrap(), sandbox.learner("ignores-gaps"));
    let built: Vec<(&Witness, &Path)> = witnesses.iter().map(|it| (it, &*executable)).collect();
    proof.record(&built).unwrap();
    sandbox
}

/// Checks the program in `file`, as if it had been built to behave like `learner`.
fn verify(sandbox: &Sandbox, file: &str, learner: &str) -> Result<String, Error> {
    let proof = Proof::new(&*KATA, &sandbox.kata_folder)?;
    let witnesses = proof.witnesses()?;
    let witness = witnesses.iter().find(|it| it.name == file).unwrap();
    proof.verify(witness, &sandbox.learner(learner))
}

#[test]
fn a_mistake_is_named_only_if_it_behaves_like_the_pitfall() {
    let sandbox = recorded("named");
    let report = sandbox.grade("searches-and-ignores-gaps", Exercise::MEMO);
    let phrases = [
        "Stepping on a gap A broken step",
        "book/src/stairs/pitfalls.md#gap",
    ];
    assert_says(&report, Verdict::Wrong, &phrases);
    assert_eq!(report.pitfalls, ["gap"]);

    // These fail on the same first input, with the same answer.
    for learner in ["constant", "ignores-the-top"] {
        let report = sandbox.grade(learner, Exercise::MEMO);
        assert_says(&report, Verdict::Wrong, &["[x] Expected 0 Yours 1"]);
        assert!(!report.pitfalls.contains(&"gap".to_owned()), "{learner}");
    }

    let unnamed = sandbox.grade("ignores-the-top", Exercise::MEMO);
    assert_says(&unnamed, Verdict::Wrong, &["No way leads up. Saved as"]);

    let record = Record::read(&sandbox.kata_folder).unwrap();
    let example = record.counterexample("gap").unwrap();
    assert_eq!(
        [&example.input, &example.expected, &example.given],
        ["1\n0\n", "0", "1"]
    );
}

#[test]
fn a_stale_or_damaged_record_names_nothing() {
    let sandbox = recorded("stale");
    sandbox.write("samples/four.in", "7\n1 1 1 0 1 1 1\n");
    assert!(sandbox
        .grade("ignores-gaps", Exercise::MEMO)
        .pitfalls
        .is_empty());
    let error = verify(&sandbox, "pitfalls/gap.rs", "ignores-gaps").unwrap_err();
    assert!(
        error.to_string().contains("the inputs have changed"),
        "{error}"
    );

    sandbox.write("pitfalls/record.txt", "rubbish");
    assert_says(
        &sandbox.grade("ignores-gaps", Exercise::MEMO),
        Verdict::Wrong,
        &[],
    );
}

#[test]
fn the_proof_fails_on_a_false_claim() {
    let sandbox = recorded("proof");
    let refuses = |file, learner, why| {
        let error = verify(&sandbox, file, learner).unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    };
    let got = verify(&sandbox, "pitfalls/gap.rs", "ignores-gaps");
    assert_eq!(got.unwrap(), "wrong, named gap");
    refuses("pitfalls/gap.rs", "constant", "behaves differently");
    refuses(
        "starters/memo.rs",
        "constant",
        "should get `not written yet`",
    );
    refuses("src/memo.rs", "constant", "should get `passed`");

    sandbox.write("tests/mistakes/none.gap.rs", PITFALL);
    refuses("tests/mistakes/none.gap.rs", "ignores-gaps", "named gap");
    sandbox.write("pitfalls/gap.rs", &PITFALL.replace("test, judge", "test"));
    refuses("pitfalls/gap.rs", "ignores-gaps", "leaves out `judge`");
    sandbox.write("pitfalls/gap.rs", &PITFALL.replace("wrong", "panics"));
    refuses("pitfalls/gap.rs", "ignores-gaps", "should give `panics`");
}

#[test]
fn a_pitfalls_header_is_read_strictly() {
    let sandbox = Sandbox::new("header");
    let read = |text: &str| {
        sandbox.write("pitfalls/gap.rs", text);
        pitfalls::all(&sandbox.kata_folder).map_err(|error| error.to_string())
    };
    let pitfall = read(&PITFALL.replace('\n', "\r\n")).unwrap().remove(0);
    assert_eq!(pitfall.explanation, "A broken step is no place to stand.");
    assert_eq!(pitfall.programs[0].code, "fn solve() {}\n");
    for (from, to, why) in [
        ("- Stage", "- Step", "no `- Stage:` line"),
        ("wrong", "wrong\n//! - Known by: luck", "only `its inputs`"),
        ("wrong", "bad", "`bad` is not one of"),
        ("# Stepping", "Stepping", "needs a `# Title`"),
    ] {
        assert!(
            read(&PITFALL.replace(from, to)).unwrap_err().contains(why),
            "{why}"
        );
    }
}
