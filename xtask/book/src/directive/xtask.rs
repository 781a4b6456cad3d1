//! The real `cargo xtask`, for pages that quote what it prints.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{ensure, Context, Result};
use course::Checkout;

/// The program, which is brought up to date when it is first needed.
#[derive(Default)]
pub struct Xtask(Option<PathBuf>);

impl Xtask {
    /// A run of it, without colours.
    pub fn command(&mut self) -> Result<Command> {
        let program = match &self.0 {
            Some(program) => program,
            None => self.0.insert(build()?),
        };
        let mut command = Command::new(program);
        command.env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE");
        Ok(command)
    }
}

fn build() -> Result<PathBuf> {
    let mut cargo = Checkout::find()?.cargo("build");
    cargo.args(["--quiet", "--package", "xtask"]);
    let status = cargo.status().context("cannot start cargo")?;
    ensure!(status.success(), "xtask does not compile");
    // It lies beside this program, or one folder up if this is a test.
    let this = env::current_exe()?;
    let name = format!("xtask{}", env::consts::EXE_SUFFIX);
    let mut places = this.ancestors().skip(1).map(|folder| folder.join(&name));
    let found = places.find(|program| program.is_file());
    found.context("cannot find the xtask program that cargo built")
}
