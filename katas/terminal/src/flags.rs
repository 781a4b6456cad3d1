//! The flags that a kata's own program shares with `cargo xtask solve`.

use std::path::PathBuf;

use clap::{Args, Command, FromArgMatches};

use crate::command_line;
use crate::language::translate;

/// Answer an input with a reference stage
#[derive(Args, Debug)]
pub struct SolveFlags {
    /// The input; standard input if this is `-` or left out
    pub file: Option<PathBuf>,
    /// naive, memo, table or tuned [default: the best one]
    #[arg(long, value_name = "STAGE")]
    pub stage: Option<String>,
    /// Print a solution itself below each answer
    #[arg(long)]
    pub show: bool,
    /// Run a stage even if it would take over a minute or 2 GiB
    #[arg(long)]
    pub force: bool,
    /// Print YES and NO in place of 1 and 0, where the answer is yes or no
    #[arg(long)]
    pub yes_no: bool,
}

impl SolveFlags {
    /// The flags that a kata's own program was given. Bad flags and `--help` end the process.
    ///
    /// They choose the language, so `format` is called only then.
    pub fn of_program(
        name: &'static str,
        question: &'static str,
        format: impl FnOnce() -> String,
    ) -> Self {
        let matches = command_line::read(|| {
            Self::augment_args(Command::new(name))
                .version(env!("CARGO_PKG_VERSION"))
                .about(translate(question))
                .after_help(format())
        });
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}
