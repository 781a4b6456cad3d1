//! Compiling programs that are shaped as exercises, without putting them in an exercise's place.
//!
//! Cargo builds the kata and the grader, as it does for a learner, and rustc is pointed at those.
//! The programs live in `target/ci/KATA`, and one whose text and libraries are unchanged is kept.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{bail, Context, Result};
use course::compile::CargoMessage;
use course::{Checkout, Kata};
use grader::proof::Witness;

/// What the workspace's profile and lints come to for an exercise.
const PROFILE: [&str; 3] = ["-Copt-level=3", "-Coverflow-checks=on", "-Cstrip=debuginfo"];
const LINTS: [&str; 3] = [
    "--deny=warnings",
    "--warn=missing_docs",
    "--deny=unsafe_code",
];

pub struct Scratch {
    kata_folder: PathBuf,
    folder: PathBuf,
    /// The arguments that bring in the kata and the grader.
    libraries: Vec<OsString>,
    libraries_built: SystemTime,
}

impl Scratch {
    pub fn new(checkout: &Checkout, kata: Kata) -> Result<Self> {
        let name = kata.about().name;
        let mut cargo = checkout.cargo("build");
        cargo.args([
            "--lib",
            "--package",
            name,
            "--package",
            "count-the-ways-grader",
        ]);
        cargo.args(["--quiet", "--message-format=json-render-diagnostics"]);
        let output = cargo
            .stderr(Stdio::inherit())
            .output()
            .context("cannot start cargo")?;
        if !output.status.success() {
            bail!("cargo could not build {name}");
        }

        let mut scratch = Self {
            kata_folder: checkout.kata(kata),
            folder: checkout.target().join("ci").join(name),
            libraries: Vec::new(),
            libraries_built: SystemTime::UNIX_EPOCH,
        };
        fs::create_dir_all(&scratch.folder)?;
        let (messages, own) = (CargoMessage::all_in(&output.stdout), name.replace('-', "_"));
        scratch.link(&messages, &own, &own)?;
        scratch.link(&messages, "count_the_ways_grader", "grader")?;
        // Where cargo puts the libraries below those two is its own business, so we ask.
        let files = messages.iter().flat_map(|message| &message.filenames);
        for folder in BTreeSet::from_iter(files.filter_map(|file| file.parent())) {
            scratch.libraries.push(flag("-Ldependency=", folder));
        }
        Ok(scratch)
    }

    /// The witness's executable.
    pub fn build(&self, witness: &Witness) -> Result<PathBuf> {
        let source = self.write(witness)?;
        let executable = source.with_extension(env::consts::EXE_EXTENSION);
        let built = modified(&executable).ok();
        if built <= Some(modified(&source)?.max(self.libraries_built)) {
            self.compile(
                course::compile::rustc()
                    .args(PROFILE)
                    .arg("-o")
                    .arg(&executable),
                &source,
            )?;
        }
        Ok(executable)
    }

    pub fn lint(&self, witness: &Witness) -> Result<()> {
        let source = self.write(witness)?;
        let mut clippy = Command::new("clippy-driver");
        clippy.args(LINTS).arg("--emit=metadata");
        self.compile(clippy.arg("--out-dir").arg(&self.folder), &source)
    }

    fn link(&mut self, messages: &[CargoMessage], library: &str, name: &str) -> Result<()> {
        let is_library =
            |it: &&CargoMessage| it.target.as_ref().is_some_and(|it| it.name == library);
        let mut files = messages
            .iter()
            .filter(is_library)
            .flat_map(|it| &it.filenames);
        let rlib = files.find(|file| file.extension().is_some_and(|it| it == "rlib"));
        let rlib = rlib.with_context(|| format!("cargo did not build {library}"))?;
        self.libraries_built = self.libraries_built.max(modified(rlib)?);
        self.libraries
            .push(flag(&format!("--extern={name}="), rlib));
        Ok(())
    }

    fn write(&self, witness: &Witness) -> Result<PathBuf> {
        let stem = witness
            .name
            .replace(".rs", "")
            .replace(|c: char| !c.is_alphanumeric(), "_");
        let path = self.folder.join(stem + ".rs");
        if !fs::read_to_string(&path).is_ok_and(|text| text == witness.source) {
            fs::write(&path, &witness.source).with_context(|| path.display().to_string())?;
        }
        Ok(path)
    }

    fn compile(&self, compiler: &mut Command, source: &Path) -> Result<()> {
        compiler
            .args(["--test", "--edition=2021"])
            .args(&self.libraries)
            .arg(source);
        let output = compiler
            .env("CARGO_MANIFEST_DIR", &self.kata_folder)
            .output();
        let output =
            output.with_context(|| format!("cannot start {}", compiler.get_program().display()))?;
        if !output.status.success() {
            bail!("\n{}", String::from_utf8_lossy(&output.stderr).trim_end());
        }
        Ok(())
    }
}

fn flag(name: &str, path: &Path) -> OsString {
    [name.as_ref(), path.as_os_str()].into_iter().collect()
}

fn modified(path: &Path) -> Result<SystemTime> {
    Ok(fs::metadata(path)
        .with_context(|| path.display().to_string())?
        .modified()?)
}
