//! Building a tool with just the katas that a command uses.
//!
//! If a tool depended on the katas in its `Cargo.toml`, every command would wait for all of them,
//! and one broken kata would stop them all. So a tool is a library. Cargo builds it and the katas,
//! and rustc joins them with a `main` of two lines. The program is kept in `target/tools`.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{ensure, Context, Result};
use terminal::tr;

use crate::cargo::{rustc, to_stderr, Libraries, Status};
use crate::{platform, Card, Checkout};

/// The tool in `xtask/NAME`, with `katas` in it. It takes the same arguments as `xtask`.
pub fn command(name: &str, katas: &[&Card]) -> Result<Command> {
    Ok(Command::new(build(name, katas, &to_stderr)?))
}

/// The program behind [`command`], which is brought up to date first.
pub fn build(name: &str, katas: &[&Card], status: Status) -> Result<PathBuf> {
    let (home, package) = (Checkout::home()?, format!("count-the-ways-{name}"));
    let (libraries, mut flags) = with_katas(&home, &package, katas, status)?;
    let label = match katas {
        [kata] => format!("{name}-{}", kata.name),
        _ => format!("{name}-{}", katas.len()),
    };
    let folder = home.target().join("tools").join(label);
    let program = folder.join(format!(
        "{name}-{:016x}{EXE_SUFFIX}",
        hash(&libraries, katas)
    ));
    if program.is_file() {
        return Ok(program);
    }

    let mut main = String::from("fn main() -> std::process::ExitCode {\n");
    flags.push(libraries.as_crate(&package, "tool")?);
    if !katas.is_empty() {
        flags.push(libraries.as_crate("count-the-ways-linked", "linked")?);
        main += &format!("    linked::install({});\n", list(katas));
    }
    main += "    tool::main()\n}\n";
    let mut rustc = rustc();
    rustc.arg("-Cstrip=debuginfo").args(flags);
    link(&main, rustc, &folder, &program)
        .with_context(|| tr!("cannot build {program}", program = program.display()))?;
    Ok(program)
}

/// Runs the unit tests of `package` with every kata, which they get from `linked::for_tests!`.
///
/// `FILTER=word cargo test` runs only those whose names have that word.
pub fn test_with_katas(package: &str) -> Result<()> {
    let (home, katas) = (Checkout::home()?, crate::katas());
    let (libraries, flags) = with_katas(&home, package, &katas, &to_stderr)?;
    // The tests include this file, so cargo builds them again when a kata has changed.
    let file = home.target().join("tools").join(format!("{package}.rs"));
    let text = format!("// {:016x}\n{}\n", hash(&libraries, &katas), list(&katas));
    if !fs::read_to_string(&file).is_ok_and(|old| old == text) {
        fs::create_dir_all(home.target().join("tools"))?;
        fs::write(&file, text)?;
    }
    let mut cargo = home.cargo("rustc");
    cargo.args(["--package", package, "--lib", "--profile=test"]);
    cargo.args([
        "--message-format=json-render-diagnostics",
        "--",
        "--cfg=with_katas",
    ]);
    let output = cargo.args(flags).env("KATAS_FILE", file).output()?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let messages = crate::cargo::Message::all_in(&output.stdout);
    let tests = messages
        .into_iter()
        .rev()
        .find_map(|message| message.executable);
    let mut tests = Command::new(tests.context("cargo built no tests")?);
    let filter = std::env::var("FILTER").unwrap_or_default();
    let status = tests.args(filter.split_whitespace()).status()?;
    ensure!(status.success(), "the unit tests of {package} failed");
    Ok(())
}

/// Builds `package` and the katas, and gives rustc's flags for a crate that uses those katas.
fn with_katas(
    home: &Checkout,
    package: &str,
    katas: &[&Card],
    status: Status,
) -> Result<(Libraries, Vec<OsString>)> {
    katas.iter().try_for_each(|kata| kata.is_there())?;
    let mut packages: Vec<&str> = katas.iter().map(|kata| &*kata.name).collect();
    packages.push(package);
    let libraries = Libraries::build(home, &packages, status)?;
    let mut flags = libraries.search_paths();
    for (index, kata) in katas.iter().enumerate() {
        flags.push(libraries.as_crate(&kata.name, &format!("kata_{index}"))?);
    }
    Ok((libraries, flags))
}

/// The katas as a Rust expression. Their crates are numbered, so that no name can clash with ours.
fn list(katas: &[&Card]) -> String {
    let items: Vec<String> = (0..katas.len())
        .map(|index| format!("&*kata_{index}::KATA"))
        .collect();
    format!("vec![{}]", items.join(", "))
}

pub(crate) fn hash(libraries: &Libraries, katas: &[&Card]) -> u64 {
    let mut hasher = DefaultHasher::new();
    libraries.stamp().hash(&mut hasher);
    katas.iter().for_each(|kata| kata.name.hash(&mut hasher));
    hasher.finish()
}

/// Writes `program` whole or not at all, since another command may be doing the same.
pub(crate) fn link(main: &str, mut rustc: Command, folder: &Path, program: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let scratch = tempfile::tempdir_in(folder)?;
    let (source, draft) = (
        scratch.path().join("main.rs"),
        scratch.path().join(format!("main{EXE_SUFFIX}")),
    );
    fs::write(&source, main)?;
    rustc.arg("--edition=2021");
    let output = rustc.arg(&source).arg("-o").arg(&draft).output()?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    for older in fs::read_dir(folder)?
        .flatten()
        .filter(|older| older.path() != program)
    {
        // This spares another command's scratch folder, and on Windows a program that is running.
        let _ = fs::remove_file(older.path());
    }
    if !program.is_file() {
        platform::rename(draft, program)?;
    }
    Ok(())
}
