//! Every command's arguments, the learner's progress, and the commands that need no compiled kata.
//!
//! Any other command hands over to a tool: a crate beside this one that is built on first use. The
//! tool reads the same arguments again.
#![allow(missing_docs, reason = "what is public here serves only the tools")]

pub mod commands;
pub mod files;
pub mod grade;
mod marks;
pub mod overview;
pub mod progress;
pub mod replay;
pub mod status_line;
pub mod task;

use std::env;
use std::process::ExitCode;

use anstream::eprintln;
use anyhow::{Context, Result};
use clap::{CommandFactory, FromArgMatches, Parser};
use course::Card;
use terminal::{command_line, error_line, tr};

pub use commands::Command;

/// Count the Ways: learn dynamic programming in Rust
#[derive(Parser)]
#[command(bin_name = "cargo xtask", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

/// Every command and flag, with its help in English.
pub fn command() -> clap::Command {
    command_line::with_language(Cli::command())
}

/// The whole `main` of `xtask` and of each tool.
///
/// `run` returns the exit code: 0 for success, and 1 for a failing verdict or a disagreement. An
/// `Err` is bad input or a broken tool, and exits with 2.
pub fn main(run: fn(Option<Command>) -> Result<ExitCode>) -> ExitCode {
    let cli = Cli::from_arg_matches(&command_line::read(Cli::command));
    let cli = cli.unwrap_or_else(|error| error.exit());
    run(cli.command).unwrap_or_else(|error| {
        eprintln!("{}", error_line(error));
        ExitCode::from(2)
    })
}

/// Builds `xtask/TOOL` with `katas` if need be, and gives it our arguments.
fn hand_over_to(tool: &str, katas: &[&Card]) -> Result<ExitCode> {
    let mut command = course::tool::command(tool, katas)?;
    command.args(env::args_os().skip(1));
    course::platform::hand_over(command)
        .with_context(|| tr!("cannot start {program}", program = tool))
}
