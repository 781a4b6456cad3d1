//! Building each kata, with the player, as a WebAssembly module. It is done as [`crate::tool`] does it.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{ensure, Context, Result};
use terminal::tr;

use crate::cargo::{to_stderr, Libraries};
use crate::{tool, Card, Checkout};

const TARGET: &str = "wasm32-unknown-unknown";

/// `no_mangle` is what exports a function, under the name by which the script calls it.
const EXPORTS: &str = r#"
#[no_mangle]
extern "C" fn buffer(length: usize) -> *mut u8 { player::module::buffer(length) }
#[no_mangle]
extern "C" fn answer() -> usize { player::module::answer(&*kata::KATA) }
"#;

const FLAGS: [&str; 4] = [
    "--crate-type=cdylib",
    "-Copt-level=s",
    "-Cstrip=symbols",
    "-Clink-arg=-zstack-size=8388608",
];

/// The compiler that `WASM_RUSTC` names, or else the usual one.
fn rustc() -> OsString {
    let chosen = env::var_os("WASM_RUSTC").filter(|program| !program.is_empty());
    chosen.unwrap_or_else(|| crate::cargo::rustc().get_program().into())
}

/// Fails unless the compiler can build WebAssembly.
pub fn check_compiler() -> Result<()> {
    let mut ask = Command::new(rustc());
    ask.args(["--print=target-libdir", "--target", TARGET]);
    let program = rustc().display().to_string();
    let output = (ask.output()).with_context(|| tr!("cannot start {program}", program))?;
    let libraries = String::from_utf8_lossy(&output.stdout);
    ensure!(
        Path::new(libraries.trim()).is_dir(),
        tr!(
            "a standalone book needs Rust's target for WebAssembly. Install it with:\n    \
             {command}",
            command = format!("rustup target add {TARGET}")
        )
    );
    Ok(())
}

/// The module of each of `katas`, which is brought up to date first.
pub fn build(katas: &[&Card]) -> Result<Vec<PathBuf>> {
    let home = Checkout::home()?;
    // The compiler may be another, which would make Cargo build the macros in `target` again.
    let target = home.target().join("wasm");
    let mut cargo = home.cargo("build");
    cargo.args(["--lib", "--profile=standalone", "--target", TARGET]);
    cargo.arg("--target-dir").arg(&target).env("RUSTC", rustc());
    let mut packages: Vec<&str> = katas.iter().map(|kata| &*kata.name).collect();
    packages.push("count-the-ways-player");
    let libraries = Libraries::built_by(cargo, &packages, &to_stderr)?;

    let link = |kata: &&Card| {
        let folder = target.join("modules").join(&kata.name);
        let module = folder.join(format!("{:016x}.wasm", tool::hash(&libraries, &[kata])));
        if !module.is_file() {
            let mut linker = Command::new(rustc());
            linker.args(["--target", TARGET]).args(FLAGS);
            linker.args(libraries.search_paths());
            linker.arg(libraries.as_crate("player", "player")?);
            linker.arg(libraries.as_crate(&kata.name, "kata")?);
            tool::link(EXPORTS, linker, &folder, &module)
                .with_context(|| tr!("cannot build {program}", program = module.display()))?;
        }
        Ok(module)
    };
    katas.iter().map(link).collect()
}
