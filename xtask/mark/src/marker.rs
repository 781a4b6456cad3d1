//! Building and grading one student's file, by the same grader as `test`.
//!
//! The file goes into a temporary copy of its kata, and rustc builds it against the libraries that
//! Cargo has built for the teacher. So nothing of the teacher's is written to.

use std::collections::HashMap;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result};
use course::cargo::{rustc, to_stderr, Libraries};
use course::Checkout;
use grader::{Grading, Report, Runner, Verdict};
use linked::compile::PROFILE;
use serde_json::Value;
use terminal::{language, tr};
use walkdir::WalkDir;
use xtask::commands::solution::as_exercise;
use xtask::task::Task;

use crate::likeness::Outline;
use crate::sheet::Mark;
use crate::submission::{HandedIn, Submission};

/// Ctrl-C ends this process, and the grader sees to it that the programs end with it.
static NEVER_CANCELLED: AtomicBool = AtomicBool::new(false);
/// A constant or a macro can keep rustc busy for ever.
const COMPILE_TIME: Duration = Duration::from_secs(30);

pub struct Marker<'a> {
    checkout: &'a Checkout,
    /// For each kata that somebody has worked on.
    katas: HashMap<&'static str, Prepared>,
}

struct Prepared {
    /// rustc's flags that bring in all that an exercise may use.
    libraries: Vec<OsString>,
    references: Vec<Outline>,
}

impl<'a> Marker<'a> {
    pub fn new(checkout: &'a Checkout, tasks: &[Task], submissions: &[Submission]) -> Result<Self> {
        let mut katas = HashMap::new();
        for (index, task) in tasks.iter().enumerate() {
            let has_work =
                |submission: &Submission| matches!(submission.files[index], HandedIn::File { .. });
            if katas.contains_key(task.kata_name()) || !submissions.iter().any(has_work) {
                continue;
            }
            let texts = Task::of(task.kata)
                .into_iter()
                .flat_map(|task| as_exercise(checkout, task));
            let prepared = Prepared {
                libraries: libraries(task.kata_name())?,
                references: texts.filter_map(|text| Outline::of(&text)).collect(),
            };
            katas.insert(task.kata_name(), prepared);
        }
        Ok(Self { checkout, katas })
    }

    /// Whatever goes wrong spoils only this mark.
    pub fn mark(&self, task: Task, handed_in: &HandedIn) -> Mark {
        let (name, text, neighbours) = match handed_in {
            HandedIn::Nothing => return Mark::new(task, "missing", tr!("No file was handed in.")),
            HandedIn::Starter => {
                return Mark::new(
                    task,
                    Verdict::NotWritten.name(),
                    tr!("The file is the starter."),
                )
            }
            HandedIn::File {
                name,
                text,
                neighbours,
            } => (name, text, neighbours),
        };
        let mark = match self.grade(task, text, neighbours) {
            Ok(report) => {
                let outline = || Outline::of(&String::from_utf8_lossy(text));
                let is_reference =
                    |outline| self.katas[task.kata_name()].references.contains(&outline);
                Mark {
                    passed: report.passed(),
                    in_words: in_words(report.verdict),
                    same_as_reference: report.passed() && outline().is_some_and(is_reference),
                    pitfalls: report.pitfalls.clone(),
                    ..Mark::new(task, report.verdict.name(), &report.plain_text())
                }
            }
            Err(error) => Mark::new(task, Mark::NOT_MARKED, &format!("{error:#}")),
        };
        Mark {
            file: Some(name.clone()),
            ..mark
        }
    }

    fn grade(&self, task: Task, text: &[u8], neighbours: &[(PathBuf, Vec<u8>)]) -> Result<Report> {
        let kata = linked::kata(task.kata_name())?;
        let exercise = linked::exercise(kata, task.name())?;
        let folder = tempfile::tempdir().context(tr!("cannot make a temporary folder"))?;
        let copy = Checkout::at(folder.path());
        let (from, to) = (
            self.checkout.kata(task.kata_name()),
            copy.kata(task.kata_name()),
        );
        let entries = WalkDir::new(&from)
            .into_iter()
            .filter_entry(|entry| entry.file_name() != "exercise");
        for entry in entries.flatten().filter(|entry| entry.path().is_file()) {
            write(
                &to.join(entry.path().strip_prefix(&from)?),
                &fs::read(entry.path())?,
            )?;
        }
        for (path, text) in neighbours {
            write(&to.join("exercise").join(path), text)?;
        }
        let source = task.file(&copy);
        write(&source, text)?;

        let executable = copy.root().join(task.name()).with_extension(EXE_EXTENSION);
        let mut compiler = rustc();
        compiler.args(PROFILE).args(["--test", "--edition=2021"]);
        compiler.args(&self.katas[task.kata_name()].libraries);
        compiler
            .arg("--remap-path-prefix")
            .arg([copy.root().as_os_str(), "=".as_ref()].join("".as_ref()));
        compiler
            .arg(&source)
            .arg("-o")
            .arg(&executable)
            .env("CARGO_MANIFEST_DIR", &to);
        let compiled = Runner::new(&NEVER_CANCELLED).run(compiler, "", COMPILE_TIME)?;

        let grading = Grading {
            kata,
            root: copy.root(),
            only_input: None,
            cancel: &NEVER_CANCELLED,
        };
        Ok(match compiled.stop {
            None => grading
                .exercise(exercise, &executable)?
                .with_warnings(&compiled.stderr),
            Some(stop) if stop.crash().is_some() => {
                grading.does_not_compile(exercise, &compiled.stderr)
            }
            Some(_) => grading.does_not_compile(
                exercise,
                tr!("rustc was stopped, since it took too much time or memory."),
            ),
        })
    }
}

/// A verdict's name is English already.
fn in_words(verdict: Verdict) -> String {
    if language::spoken().is_english() {
        verdict.name().to_owned()
    } else {
        verdict.to_string()
    }
}

fn write(path: &Path, contents: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, contents))
        .context(tr!("cannot write a temporary file"))
}

/// The kata and each of its dependencies, under the names that Cargo gives them in a test.
fn libraries(kata: &str) -> Result<Vec<OsString>> {
    let home = Checkout::home()?;
    let built = Libraries::for_tests(&home, kata, &to_stderr)?;
    let output = home
        .cargo("metadata")
        .args(["--no-deps", "--format-version=1"])
        .output()?;
    let workspace: Value =
        serde_json::from_slice(&output.stdout).context(tr!("cannot read Cargo's metadata"))?;
    let packages = workspace["packages"].as_array().into_iter().flatten();
    let own = packages.filter(|package| package["name"] == kata);
    let dependencies = own
        .flat_map(|package| package["dependencies"].as_array())
        .flatten();

    let mut flags = built.search_paths();
    flags.push(built.as_crate(kata, &kata.replace('-', "_"))?);
    for dependency in dependencies {
        let package = dependency["name"].as_str().unwrap_or_default();
        let name = dependency["rename"]
            .as_str()
            .unwrap_or(package)
            .replace('-', "_");
        // One for another platform has not been built.
        flags.extend(built.as_crate(package, &name));
    }
    Ok(flags)
}
