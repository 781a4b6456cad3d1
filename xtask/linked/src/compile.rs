//! Building one exercise, as its own program.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::{bail, Context, Result};
use course::cargo::Message;
use course::Checkout;
use kit::{tr, Exercise};

use crate::Kata;

/// What the workspace's profile comes to for an exercise.
pub const PROFILE: [&str; 3] = ["-Copt-level=3", "-Coverflow-checks=on", "-Cstrip=debuginfo"];

/// What came of building an exercise.
pub enum Build {
    /// Its test binary, and rustc's warnings on it, with colours.
    Executable(PathBuf, String),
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
    let path = checkout.exercise(kata.about().name, exercise.name);
    let source = fs::read(&path).with_context(|| {
        let (file, kata) = (checkout.display(&path), kata.about().name);
        tr!(
            "cannot read {file} (`cargo xtask reset {kata} {stage}` restores it)",
            file,
            kata,
            stage = exercise.name
        )
    })?;
    let (mut build, was_kept) = ask_cargo(checkout, kata, exercise, cancel)?;
    if let Build::Executable(executable, _) = &build {
        if was_kept && !Stamp::of(executable)?.vouches_for(&source) {
            fs::remove_file(executable)?;
            (build, _) = ask_cargo(checkout, kata, exercise, cancel)?;
        }
    }
    if let Build::Executable(executable, _) = &build {
        Stamp::of(executable)?.write(&source)?;
    }
    Ok(build)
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
        .arg(Message::FLAG);
    let output = grader::run_to_end(cargo, cancel)?;
    let (mut errors, mut warnings) = (String::new(), String::new());
    for message in Message::all_in(&output.stdout) {
        errors.extend(message.rendered("error"));
        if (message.target.as_ref()).is_none_or(|target| target.kind != ["test"]) {
            continue;
        }
        warnings.extend(message.rendered("warning"));
        if let Some(executable) = message.executable.filter(|_| output.status.success()) {
            return Ok((Build::Executable(executable, warnings), message.fresh));
        }
    }
    if errors.is_empty() {
        let why = String::from_utf8_lossy(&output.stderr);
        bail!(tr!(
            "cargo could not build the exercise:\n{errors}",
            errors = why.trim_end()
        ));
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
