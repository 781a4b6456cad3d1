//! `--mine`: the learner's passing solutions beside the references.
//!
//! Their code is never linked into this program. Each is built as its exercise's test, graded, and
//! then asked to time itself.

mod follow;

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use bench_report::Ladder;
use course::Checkout;
use grader::Grading;
use indicatif::ProgressBar;
use kit::{tr, Exercise, Stage};
use linked::compile::{build, Build};
use linked::Kata;

use crate::interrupt;

/// Adds a series to each of `ladders` for each solution that passes, in about `seconds`.
///
/// It gives a line for each solution that was left out, which says why.
pub fn add(
    checkout: &Checkout,
    kata: Kata,
    ladders: &mut [Ladder],
    seconds: f64,
    bar: &ProgressBar,
) -> Result<Vec<String>> {
    let (name, stages) = (kata.about().name, kata.stages());
    let mut solutions: Vec<(&Stage, PathBuf)> = Vec::new();
    let (mut notes, mut unwritten) = (Vec::new(), Vec::new());
    for &exercise in kata.about().exercises {
        let Some(stage) = stages.iter().find(|stage| stage.name == exercise.name) else {
            continue;
        };
        if is_untouched(checkout, kata, exercise) {
            unwritten.push(stage.name);
            continue;
        }
        bar.set_message(tr!(
            "{name}: grading your {stage}",
            name,
            stage = stage.name
        ));
        match passing_build(checkout, kata, exercise)? {
            Some(executable) => solutions.push((stage, executable)),
            None => notes.push(tr!(
                "Your {stage} is not timed until it passes `cargo xtask test {name} {stage}`.",
                name,
                stage = stage.name
            )),
        }
    }
    if !unwritten.is_empty() {
        notes.push(tr!(
            "Not written yet in {name}: {stages}.",
            name,
            stages = unwritten.join(", ")
        ));
    }

    let each = seconds / (solutions.len() * ladders.len()).max(1) as f64;
    for (stage, executable) in &solutions {
        bar.set_message(tr!("{name}: timing your {stage}", name, stage = stage.name));
        for (ladder, workload) in ladders.iter_mut().zip(kata.workloads()) {
            let Some(series) =
                follow::the_reference(executable, kata.notation(), stage, &workload, ladder, each)?
            else {
                let stage = stage.name;
                notes.push(tr!(
                    "Your {stage} is not timed, because it prints as it runs.",
                    stage
                ));
                break;
            };
            ladder.stages.push(series);
        }
    }
    Ok(notes)
}

fn is_untouched(checkout: &Checkout, kata: Kata, exercise: Exercise) -> bool {
    let starter = fs::read(checkout.starter(kata.about().name, exercise.name)).ok();
    starter.is_some()
        && starter == fs::read(checkout.exercise(kata.about().name, exercise.name)).ok()
}

/// The exercise's test binary, if it compiles and passes.
fn passing_build(checkout: &Checkout, kata: Kata, exercise: Exercise) -> Result<Option<PathBuf>> {
    let Build::Executable(executable, _) = build(checkout, kata, exercise, interrupt::flag())?
    else {
        return Ok(None);
    };
    let grading = Grading {
        kata,
        root: checkout.root(),
        only_input: None,
        cancel: interrupt::flag(),
    };
    let passes = grading.exercise(exercise, &executable)?.passed();
    Ok(passes.then_some(executable))
}
