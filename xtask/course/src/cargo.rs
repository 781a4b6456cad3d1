//! Having Cargo build libraries, for programs that we then compile with rustc alone.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::SystemTime;

use anyhow::{bail, Context, Result};
use serde::Deserialize;
use terminal::tr;

use crate::Checkout;

/// Told each line of Cargo's that explains a wait, such as `Compiling jump-game`.
pub type Status<'a> = &'a dyn Fn(&str);

/// The usual [`Status`].
pub fn to_stderr(line: &str) {
    eprintln!("{line}");
}

/// The compiler that cargo would run.
pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
}

/// One line of cargo's JSON output, as far as we read it.
#[derive(Deserialize)]
pub struct Message {
    /// What the line is about.
    pub target: Option<Target>,
    /// The program that was built.
    pub executable: Option<PathBuf>,
    /// Whether cargo kept an earlier build.
    #[serde(default)]
    pub fresh: bool,
    message: Option<Diagnostic>,
    #[serde(default)]
    filenames: Vec<PathBuf>,
    #[serde(default)]
    linked_paths: Vec<String>,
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

impl Message {
    /// The flag that has cargo print these.
    pub const FLAG: &str = "--message-format=json-diagnostic-rendered-ansi";

    /// Every message in cargo's output.
    pub fn all_in(stdout: &[u8]) -> Vec<Self> {
        let lines = stdout.split(|byte| *byte == b'\n');
        lines
            .filter_map(|line| serde_json::from_slice(line).ok())
            .collect()
    }

    /// rustc's words, with colours, if this is an `error` or a `warning` as `level` asks.
    pub fn rendered(&self, level: &str) -> Option<&str> {
        let diagnostic = self.message.as_ref()?;
        let text = diagnostic.rendered.as_deref();
        text.filter(|_| diagnostic.level.starts_with(level))
    }

    /// The library beside its `.rmeta`. The one that cargo names is a link, which it may replace.
    fn rlib(&self) -> Option<PathBuf> {
        let is_rmeta = |file: &&PathBuf| file.extension().is_some_and(|end| end == "rmeta");
        Some(self.filenames.iter().find(is_rmeta)?.with_extension("rlib"))
    }
}

/// Libraries that cargo has built, with all that they depend on.
pub struct Libraries(Vec<Message>);

impl Libraries {
    /// Builds the libraries of `packages`. An error names the one that does not compile.
    pub fn build(checkout: &Checkout, packages: &[&str], status: Status) -> Result<Self> {
        let mut cargo = checkout.cargo("build");
        cargo.arg("--lib");
        Self::built_by(cargo, packages, status)
    }

    /// Builds all that the exercises of `kata` may use, and no exercise.
    pub fn for_tests(checkout: &Checkout, kata: &str, status: Status) -> Result<Self> {
        // Cargo builds dev-dependencies only for a test, and that of the kata's program is empty.
        let mut cargo = checkout.cargo("test");
        cargo.args(["--no-run", "--bins"]);
        Self::built_by(cargo, &[kata], status)
    }

    pub(crate) fn built_by(mut cargo: Command, packages: &[&str], status: Status) -> Result<Self> {
        cargo.args(["--color=never", Message::FLAG]);
        cargo.args(packages.iter().flat_map(|package| ["--package", package]));
        cargo.stdin(Stdio::null()).stdout(Stdio::piped());
        let mut cargo = (cargo.stderr(Stdio::piped()).spawn())
            .context(tr!("cannot start {program}", program = "cargo"))?;
        let mut stdout = cargo.stdout.take().expect("stdout is piped");
        let json = thread::spawn(move || {
            let mut json = Vec::new();
            stdout.read_to_end(&mut json).map(|_| json)
        });
        let remarks = start::follow_cargo(cargo.stderr.take().expect("stderr is piped"), status);
        let messages = Message::all_in(&json.join().expect("reading does not panic")?);
        if cargo.wait()?.success() {
            return Ok(Self(messages));
        }

        let errors = || {
            messages
                .iter()
                .filter(|message| message.rendered("error").is_some())
        };
        let Some(broken) = errors().find_map(|message| message.target.as_ref()) else {
            bail!(tr!(
                "cargo could not build {packages}:\n{errors}",
                packages = packages.join(", "),
                errors = remarks.trim_end()
            ));
        };
        let words: String = errors()
            .filter_map(|message| message.rendered("error"))
            .collect();
        bail!(tr!(
            "this command needs {package}, which does not compile:\n\n{errors}",
            package = broken.name.replace('_', "-"),
            errors = words.trim_end()
        ))
    }

    /// rustc's flag that brings in the library of `package` as the crate `name`.
    pub fn as_crate(&self, package: &str, name: &str) -> Result<OsString> {
        let library = package.replace('-', "_");
        let is_it = |message: &&Message| {
            (message.target.as_ref()).is_some_and(|target| target.name == library)
        };
        let rlib = self.0.iter().filter(is_it).find_map(Message::rlib);
        let rlib = rlib.with_context(|| tr!("cargo did not build {package}", package))?;
        Ok(flag(&format!("--extern={name}="), &rlib))
    }

    /// rustc's flags that find what those libraries depend on.
    pub fn search_paths(&self) -> Vec<OsString> {
        let files = self.0.iter().flat_map(|message| &message.filenames);
        let folders: BTreeSet<&Path> = files.filter_map(|file| file.parent()).collect();
        let native = self.0.iter().flat_map(|message| &message.linked_paths);
        (folders
            .into_iter()
            .map(|folder| flag("-Ldependency=", folder)))
        .chain(native.map(|path| format!("-L{path}").into()))
        .collect()
    }

    /// Each library's file, and when it was built. It changes whenever one of them does.
    pub fn stamp(&self) -> BTreeSet<(SystemTime, PathBuf)> {
        let rlibs = self.0.iter().filter_map(Message::rlib);
        rlibs
            .filter_map(|rlib| Some((rlib.metadata().ok()?.modified().ok()?, rlib)))
            .collect()
    }
}

fn flag(name: &str, path: &Path) -> OsString {
    [name.as_ref(), path.as_os_str()].into_iter().collect()
}
