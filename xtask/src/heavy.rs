//! `book` and `bench`: tools in crates of their own, which are built on first use.

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Context, Result};
use course::Checkout;
use grader::platform::hand_over;

#[derive(clap::Args)]
pub struct Args {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

/// Builds the tool in `xtask/TOOL` if need be, and hands it the arguments.
pub fn run(tool: &str, args: &Args) -> Result<ExitCode> {
    run_with(tool, &args.arguments)
}

/// Like [`run`], with arguments of our own.
pub fn run_with(tool: &str, arguments: &[OsString]) -> Result<ExitCode> {
    let mut cargo = Checkout::find()?.cargo("run");
    cargo
        .args(["--package", &format!("count-the-ways-{tool}"), "--"])
        .args(arguments);
    hand_over(cargo).context("cannot start cargo")
}
