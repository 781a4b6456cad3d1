//! Building one exercise, as its own program.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::{env, fs};

use anyhow::{bail, Context, Result};
use kit::Exercise;
use serde::Deserialize;

use crate::{Checkout, Kata};

/// What came of building an exercise.
pub enum Build {
    /// Its test binary.
    Executable(PathBuf),
    /// rustc's own errors, with colours.
    Refused(String),
}

/// Builds the same test that `cargo test -p KATA --test EXERCISE` runs.
pub fn build(
    checkout: &Checkout,
    kata: Kata,
    exercise: Exercise,
    cancel: &AtomicBool,
) -> Result<Build> {
    let path = checkout.exercise(kata, exercise.name);
    let source = fs::read(&path).with_context(|| {
        let (file, kata) = (checkout.display(&path), kata.about().name);
        format!(
            "cannot read {file} (`cargo xtask reset {kata} {}` restores it)",
            exercise.name
        )
    })?;
    let (mut build, was_kept) = ask_cargo(checkout, kata, exercise, cancel)?;
    if let Build::Executable(executable) = &build {
        if was_kept && !Stamp::of(executable)?.vouches_for(&source) {
            fs::remove_file(executable)?;
            (build, _) = ask_cargo(checkout, kata, exercise, cancel)?;
        }
    }
    if let Build::Executable(executable) = &build {
        Stamp::of(executable)?.write(&source)?;
    }
    Ok(build)
}

/// The compiler that cargo would run.
pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
}

/// One line of cargo's JSON output, as far as we read it.
#[derive(Deserialize)]
pub struct CargoMessage {
    /// What the line is about.
    pub target: Option<Target>,
    /// The files that were built.
    #[serde(default)]
    pub filenames: Vec<PathBuf>,
    executable: Option<PathBuf>,
    /// Whether cargo kept an earlier build.
    #[serde(default)]
    fresh: bool,
    message: Option<Diagnostic>,
}

/// A library, a program or a test.
#[derive(Deserialize)]
pub struct Target {
    /// Its name.
    pub name: String,
    /// Which of those it is.
    pub kind: Vec<String>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
}

impl CargoMessage {
    /// Every message in cargo's output.
    pub fn all_in(stdout: &[u8]) -> Vec<Self> {
        let lines = stdout.split(|byte| *byte == b'\n');
        lines
            .filter_map(|line| serde_json::from_slice(line).ok())
            .collect()
    }
}

/// The build, and whether cargo kept it from an earlier time.
fn ask_cargo(
    checkout: &Checkout,
    kata: Kata,
    exercise: Exercise,
    cancel: &AtomicBool,
) -> Result<(Build, bool)> {
    let mut cargo = checkout.cargo("test");
    cargo
        .args([
            "--no-run",
            "--package",
            kata.about().name,
            "--test",
            exercise.name,
        ])
        .arg("--message-format=json-diagnostic-rendered-ansi");
    let output = grader::run_to_end(cargo, cancel)?;
    let mut errors = String::new();
    for message in CargoMessage::all_in(&output.stdout) {
        let is_exercise = message.target.is_some_and(|it| it.kind == ["test"]);
        match (message.executable, message.message) {
            (Some(executable), _) if is_exercise && output.status.success() => {
                return Ok((Build::Executable(executable), message.fresh));
            }
            (_, Some(it)) if it.level.starts_with("error") => errors.extend(it.rendered),
            _ => {}
        }
    }
    if errors.is_empty() {
        let why = String::from_utf8_lossy(&output.stderr);
        bail!("cargo could not build the exercise:\n{}", why.trim_end());
    }
    Ok((Build::Refused(errors), false))
}

/// Which text an executable was built from.
///
/// Cargo goes by dates, so it misses an older file that is moved or unpacked into place.
struct Stamp {
    path: PathBuf,
    built_at: String,
}

impl Stamp {
    fn of(executable: &Path) -> Result<Self> {
        Ok(Self {
            path: executable.with_extension("stamp"),
            built_at: format!("{:?}\n", fs::metadata(executable)?.modified()?),
        })
    }

    fn vouches_for(&self, source: &[u8]) -> bool {
        let stamp = fs::read(&self.path).unwrap_or_default();
        stamp.strip_prefix(self.built_at.as_bytes()) == Some(source)
    }

    fn write(&self, source: &[u8]) -> Result<()> {
        Ok(fs::write(
            &self.path,
            [self.built_at.as_bytes(), source].concat(),
        )?)
    }
}
