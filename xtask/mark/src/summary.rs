//! The marks as the terminal shows them: a line for each student, and what to teach next.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use course::Checkout;
use grader::{Page, Verdict};
use terminal::style::{BAD, BOLD, DIM, GOOD};
use terminal::{tr, wrap};
use xtask::task::Task;

use crate::sheet::{Mark, Student};

const WIDTH: usize = 76;
/// Each of the two rankings has at most this many rows.
const RANKED: usize = 5;
/// A student's line has a sign for each exercise, up to this many.
const MOST_SIGNS: usize = 50;

pub fn line(student: &Student) -> String {
    let sign = |mark: &Mark| match (mark.passed, is_attempt(mark)) {
        (true, _) => format!("{GOOD}✓{GOOD:#}"),
        (false, true) => format!("{BAD}✗{BAD:#}"),
        (false, false) => format!("{DIM}·{DIM:#}"),
    };
    let signs: String = student
        .exercises
        .iter()
        .filter(|_| student.total <= MOST_SIGNS)
        .map(sign)
        .collect();
    let share = share(student.passed, student.total);
    format!("{share}  {signs}  {}", student.name)
}

/// `  7 of 30`, which is as wide for any `count`.
fn share(count: usize, total: usize) -> String {
    tr!("{share} of {total}", share = format!("{count:3}"), total)
}

pub fn of(checkout: &Checkout, tasks: &[Task], students: &[Student]) -> String {
    let passed: usize = students.iter().map(|student| student.passed).sum();
    let average = format!("{:.1}", passed as f64 / students.len() as f64);
    let class = tr!(
        "Marked {n} student." | "Marked {n} students.",
        n = students.len()
    );
    let result = tr!(
        "On average, {average} of {n} exercise pass."
            | "On average, {average} of {n} exercises pass.",
        n = tasks.len(),
        average
    );
    let text = format!("{BOLD}{class} {result}{BOLD:#}\n");
    let mut page = Page { text };

    let notes = students.iter().flat_map(|student| {
        student
            .notes
            .iter()
            .map(|note| format!("- {}: {note}", student.name))
    });
    list(&mut page, tr!("To look at:"), notes.collect());
    let flagged = students
        .iter()
        .filter(|student| !student.flags().is_empty());
    list(
        &mut page,
        tr!(
            "These are the reference solution, apart from names, comments and layout. Short right \
         solutions resemble each other, so a flag proves nothing. Ask the student to explain it."
        ),
        flagged
            .map(|student| format!("- {}: {}", student.name, student.flags()))
            .collect(),
    );
    list(
        &mut page,
        tr!("The exercises that most of the class fell on:"),
        hardest(tasks, students),
    );
    list(
        &mut page,
        tr!("The named mistakes that most of the class made:"),
        mistakes(checkout, students),
    );
    page.text
}

fn list(page: &mut Page, heading: &str, lines: Vec<String>) {
    if !lines.is_empty() {
        page.paragraph(heading);
        page.block(&wrap::rows(&lines.join("\n"), WIDTH, false).join("\n"));
    }
}

fn is_attempt(mark: &Mark) -> bool {
    !["missing", Mark::NOT_MARKED, Verdict::NotWritten.name()].contains(&mark.verdict)
}

/// Only attempts count, since an exercise that nobody began may not have been set.
fn hardest(tasks: &[Task], students: &[Student]) -> Vec<String> {
    let mut rows = Vec::new();
    for (index, task) in tasks.iter().enumerate() {
        let marks = students.iter().map(|student| &student.exercises[index]);
        let (attempts, others): (Vec<&Mark>, Vec<&Mark>) = marks.partition(|mark| is_attempt(mark));
        let mut verdicts: BTreeMap<&str, usize> = BTreeMap::new();
        for mark in attempts.iter().filter(|mark| !mark.passed) {
            *verdicts.entry(&mark.in_words).or_default() += 1;
        }
        let failed: usize = verdicts.values().sum();
        let mut verdicts = Vec::from_iter(verdicts);
        verdicts.sort_by_key(|(_, count)| Reverse(*count));
        let verdicts: Vec<String> = verdicts
            .iter()
            .map(|(verdict, count)| tr!("{count} {verdict}", count, verdict))
            .collect();
        let mut line = format!(
            "{}  {task}: {}",
            share(failed, students.len()),
            verdicts.join(", ")
        );
        if !others.is_empty() {
            line += " ";
            line += &tr!("(and {count} did not try)", count = others.len());
        }
        rows.extend((failed > 0).then_some((failed, line)));
    }
    top(rows)
}

fn mistakes(checkout: &Checkout, students: &[Student]) -> Vec<String> {
    let mut made_by: BTreeMap<(&str, &str), BTreeSet<usize>> = BTreeMap::new();
    for (index, student) in students.iter().enumerate() {
        for mark in &student.exercises {
            for id in &mark.pitfalls {
                made_by.entry((mark.kata, id)).or_default().insert(index);
            }
        }
    }
    let row = |((kata, id), makers): ((&str, &str), BTreeSet<usize>)| {
        let pitfalls = grader::pitfalls::all(&checkout.kata(kata)).unwrap_or_default();
        let own = pitfalls.into_iter().find(|pitfall| pitfall.id == id);
        let title = own.map_or_else(|| id.replace('-', " "), |pitfall| pitfall.title);
        (
            makers.len(),
            format!("{}  {kata}: {title}", share(makers.len(), students.len())),
        )
    };
    top(made_by.into_iter().map(row).collect())
}

/// The lines with the highest counts.
fn top(mut rows: Vec<(usize, String)>) -> Vec<String> {
    rows.sort_by_key(|(count, _)| Reverse(*count));
    rows.into_iter()
        .take(RANKED)
        .map(|(_, line)| line)
        .collect()
}
