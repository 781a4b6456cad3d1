//! Building copies of an exercise with rustc alone, in a scratch folder, and running them.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{ensure, Result};
use course::cargo::{rustc, to_stderr, Libraries};
use course::Checkout;
use grader::Grading;
use kit::Exercise;
use serde::Deserialize;
use tempfile::TempDir;
use terminal::{language, tr};
use xtask::overview;
use xtask::task::Task;

use crate::source::Span;

/// What the workspace's profile comes to for an exercise, apart from its optimisation.
const PROFILE: [&str; 4] = [
    "--edition=2021",
    "-Coverflow-checks=on",
    "-Cdebug-assertions=off",
    "-Cstrip=debuginfo",
];
const GRADER: &str = "count-the-ways-grader";
const PROBE: &str = "count-the-ways-probe";

/// Goes at the end of a probed copy, which would otherwise print on each of thousands of runs.
pub const SILENCE: &str = "\nuse ::grader::{silent as print, silent as println, silent as eprint, \
    silent as eprintln, silent_dbg as dbg};\n";

pub struct Compiler<'a> {
    pub grading: Grading<'a>,
    pub exercise: Exercise,
    libraries: Libraries,
    /// rustc's flags for the crates that an exercise may use, apart from the grader.
    crates: Vec<OsString>,
    scratch: TempDir,
    files: AtomicUsize,
}

/// How far to take a probed copy.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Check,
    Build,
    Optimise,
}

/// One of rustc's errors.
pub struct Refusal {
    pub message: String,
    /// The places in the copy that it speaks of, the main one first.
    pub spans: Vec<Span>,
}

impl<'a> Compiler<'a> {
    pub fn new(grading: Grading<'a>, exercise: Exercise) -> Result<Self> {
        let (home, kata) = (Checkout::home()?, grading.kata.about().name);
        let (checkout, task) = (
            Checkout::at(grading.root),
            Task::named(kata, exercise.name)?,
        );
        ensure!(
            task.file(&checkout).is_file(),
            overview::missing(&checkout, task)
        );
        let libraries = Libraries::build(&home, &[kata, PROBE], &to_stderr)?;
        let mut crates = libraries.search_paths();
        let manifest = fs::read_to_string(home.kata(kata).join("Cargo.toml"))?;
        let dependencies = manifest.split_once("[dependencies]").unwrap_or_default().1;
        let keys = dependencies
            .lines()
            .filter_map(|line| line.split(['.', ' ']).next());
        for key in keys.chain([kata]).filter(|key| *key != "grader") {
            let as_crate = |package: &str| libraries.as_crate(package, &key.replace('-', "_"));
            crates.extend(as_crate(key).or_else(|_| as_crate(&format!("count-the-ways-{key}"))));
        }
        fs::create_dir_all(home.target().join("why"))?;
        let compiler = Self {
            grading,
            exercise,
            libraries,
            crates,
            scratch: TempDir::new_in(home.target().join("why"))?,
            files: AtomicUsize::new(0),
        };
        // The copies lie among these, so that `mod helper;` finds its file.
        let folder = checkout.kata(kata).join("exercise");
        copy_folder(&folder, compiler.scratch.path())?;
        Ok(compiler)
    }

    /// The learner's file, from the top of the checkout.
    pub fn file(&self) -> String {
        let (kata, exercise) = (self.grading.kata.about().name, self.exercise.name);
        format!("katas/{kata}/exercise/{exercise}.rs")
    }

    /// Its text, as rustc reads it.
    pub fn source(&self) -> Result<String> {
        let text = fs::read_to_string(self.grading.root.join(self.file()))?;
        Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
    }

    /// The exercise as commands take it: `jump-count table`.
    pub fn name(&self) -> String {
        format!("{} {}", self.grading.kata.about().name, self.exercise.name)
    }

    /// The exercise's pristine text, or nothing if that is gone.
    pub fn starter(&self) -> String {
        let (checkout, kata) = (
            Checkout::at(self.grading.root),
            self.grading.kata.about().name,
        );
        fs::read_to_string(checkout.starter(kata, self.exercise.name)).unwrap_or_default()
    }

    /// Builds a file as `test` would. An `Err` inside has rustc's own words.
    pub fn as_exercise(&self, file: &Path) -> Result<Result<PathBuf, String>> {
        let (mut rustc, executable) = self.rustc(GRADER, file)?;
        rustc.args(["--test", "-Copt-level=3", "-Awarnings", "--color=always"]);
        let output = grader::run_to_end(rustc, self.grading.cancel)?;
        let words = String::from_utf8_lossy(&output.stderr).into_owned();
        Ok(output.status.success().then_some(executable).ok_or(words))
    }

    /// Builds `source` with the probe in place of the grader.
    pub fn with_probe(&self, source: &str, depth: Depth) -> Result<Result<PathBuf, Vec<Refusal>>> {
        let file = self.write(source.as_bytes())?;
        let (mut rustc, executable) = self.rustc(PROBE, &file)?;
        rustc.args([
            "--cap-lints=allow",
            "--error-format=json",
            "--json=diagnostic-short",
        ]);
        rustc.args(match depth {
            Depth::Check => ["--emit=metadata", "--crate-type=lib"],
            Depth::Build => ["-Copt-level=0", "-Ccodegen-units=1"],
            Depth::Optimise => ["-Copt-level=2", "-Ccodegen-units=1"],
        });
        let output = grader::run_to_end(rustc, self.grading.cancel)?;
        if output.status.success() {
            return Ok(Ok(executable));
        }
        let stderr = String::from_utf8_lossy(&output.stderr);
        let errors = stderr.lines().flat_map(serde_json::from_str::<Diagnostic>);
        let refusals: Vec<Refusal> = errors.filter_map(|error| error.refusal(&file)).collect();
        ensure!(
            !refusals.is_empty(),
            tr!("rustc cannot build a copy of your file:\n{stderr}", stderr)
        );
        Ok(Err(refusals))
    }

    /// What a probed copy prints, for the job in a file, from its trial number `first` on.
    pub fn run(&self, executable: &Path, job: &Path, first: usize) -> Result<Vec<u8>> {
        let mut command = Command::new(executable);
        command.arg(job).arg(first.to_string());
        command.env(language::VARIABLE, language::spoken().code);
        Ok(self.grading.run_within_limits(command)?)
    }

    /// Writes a new scratch file.
    pub fn write(&self, contents: &[u8]) -> Result<PathBuf> {
        let file = self.new_name().with_extension("rs");
        fs::write(&file, contents)?;
        Ok(file)
    }

    fn new_name(&self) -> PathBuf {
        let number = self.files.fetch_add(1, Ordering::Relaxed);
        self.scratch.path().join(format!("{}{number}", probe::COPY))
    }

    fn rustc(&self, grader: &str, file: &Path) -> Result<(Command, PathBuf)> {
        let (mut rustc, executable) = (rustc(), self.new_name().with_extension(EXE_EXTENSION));
        let folder = Checkout::at(self.grading.root).kata(self.grading.kata.about().name);
        rustc
            .current_dir(self.grading.root)
            .env("CARGO_MANIFEST_DIR", folder);
        rustc
            .args(PROFILE)
            .args(&self.crates)
            .arg(self.libraries.as_crate(grader, "grader")?);
        rustc.arg(file).arg("-o").arg(&executable);
        Ok((rustc, executable))
    }
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)?.flatten() {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if entry.file_type()?.is_dir() {
            copy_folder(&from, &to)?;
        } else if from.is_file() {
            fs::write(to, fs::read(from)?)?;
        }
    }
    Ok(())
}

/// One line of rustc's JSON, as far as we read it.
#[derive(Deserialize)]
struct Diagnostic {
    message: String,
    level: String,
    spans: Vec<Place>,
}

#[derive(Deserialize)]
struct Place {
    file_name: PathBuf,
    byte_start: usize,
    byte_end: usize,
    is_primary: bool,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    span: Place,
}

impl Diagnostic {
    fn refusal(mut self, file: &Path) -> Option<Refusal> {
        self.spans.sort_by_key(|place| !place.is_primary);
        // A place inside a macro leads to the place where that was called.
        let places = self.spans.iter().flat_map(|place| {
            std::iter::successors(Some(place), |place| Some(&place.expansion.as_ref()?.span))
        });
        let places = places.filter(|place| place.file_name == file);
        let spans: Vec<Span> = places
            .map(|place| place.byte_start..place.byte_end)
            .collect();
        (self.level == "error" && !spans.is_empty()).then_some(Refusal {
            message: self.message,
            spans,
        })
    }
}
