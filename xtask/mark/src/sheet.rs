//! The marks of a class, as CSV and JSON. JSON's fields may be added to, but none may change or go.

use anyhow::Result;
use csv_core::{Terminator, WriterBuilder};
use serde::Serialize;
use terminal::tr;
use xtask::task::Task;

use crate::submission::Submission;

const JSON_VERSION: u32 = 1;

#[derive(Serialize)]
pub struct Student {
    pub name: String,
    /// How many exercises pass, and how many there are.
    pub passed: usize,
    pub total: usize,
    pub notes: Vec<String>,
    pub exercises: Vec<Mark>,
}

/// The fields of `test --json`, and two more.
#[derive(Clone, Serialize)]
pub struct Mark {
    pub kata: &'static str,
    pub stage: &'static str,
    pub passed: bool,
    pub verdict: &'static str,
    /// The verdict as the summary says it.
    #[serde(skip)]
    pub in_words: String,
    pub pitfalls: Vec<String>,
    pub text: String,
    pub file: Option<String>,
    pub same_as_reference: bool,
}

impl Student {
    pub fn new(submission: &Submission, exercises: Vec<Mark>) -> Self {
        let not_marked = exercises
            .iter()
            .filter(|mark| mark.verdict == Mark::NOT_MARKED);
        let why = not_marked.map(|mark| {
            tr!(
                "{task} could not be marked: {why}",
                task = mark.name(),
                why = mark.text
            )
        });
        Self {
            name: submission.name.clone(),
            passed: exercises.iter().filter(|mark| mark.passed).count(),
            total: exercises.len(),
            notes: submission.notes.iter().cloned().chain(why).collect(),
            exercises,
        }
    }

    /// The exercises that are a reference solution, as one text.
    pub fn flags(&self) -> String {
        let flagged = self.exercises.iter().filter(|mark| mark.same_as_reference);
        flagged.map(Mark::name).collect::<Vec<_>>().join(", ")
    }
}

impl Mark {
    /// The verdict if the fault is the machine's.
    pub const NOT_MARKED: &str = "not marked";

    /// A mark that does not pass.
    pub fn new(task: Task, verdict: &'static str, text: &str) -> Self {
        Self {
            kata: task.kata_name(),
            stage: task.name(),
            passed: false,
            verdict,
            in_words: verdict.to_owned(),
            pitfalls: Vec::new(),
            text: text.to_owned(),
            file: None,
            same_as_reference: false,
        }
    }

    pub fn name(&self) -> String {
        format!("{} {}", self.kata, self.stage)
    }
}

pub fn json(students: &[Student]) -> Result<String> {
    #[derive(Serialize)]
    struct Class<'a> {
        version: u32,
        students: &'a [Student],
    }
    let version = JSON_VERSION;
    Ok(serde_json::to_string_pretty(&Class { version, students })? + "\n")
}

pub fn csv(tasks: &[Task], students: &[Student]) -> String {
    let mut header = vec!["name".to_owned(), "total".to_owned()];
    header.extend(tasks.iter().map(Task::to_string));
    header.extend(["same as the reference (proves nothing)", "notes"].map(str::to_owned));
    // Without the byte order mark, Excel reads the file in the system's code page.
    let mut sheet = format!("\u{FEFF}{}", line(&header));
    for student in students {
        let mut row = vec![as_text(&student.name), student.passed.to_string()];
        row.extend(student.exercises.iter().map(|mark| mark.verdict.to_owned()));
        row.extend([student.flags(), as_text(&student.notes.join(" "))]);
        sheet += &line(&row);
    }
    sheet
}

fn line(cells: &[String]) -> String {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).build();
    // Quoting at most doubles a cell.
    let mut bytes = vec![0; cells.iter().map(|cell| 2 * cell.len() + 4).sum()];
    let mut end = 0;
    for (index, cell) in cells.iter().enumerate() {
        if index > 0 {
            end += writer.delimiter(&mut bytes[end..]).1;
        }
        end += writer.field(cell.as_bytes(), &mut bytes[end..]).2;
    }
    end += writer.terminator(&mut bytes[end..]).1;
    String::from_utf8_lossy(&bytes[..end]).into_owned()
}

/// A spreadsheet would run a cell that begins like a formula.
fn as_text(cell: &str) -> String {
    let is_formula = cell
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{cell}", if is_formula { "'" } else { "" })
}
