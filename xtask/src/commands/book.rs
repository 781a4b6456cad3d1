//! `book`: building and serving the book. `xtask/book` does the work.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

/// The folder in `target` that `--standalone` writes. No other build touches it.
pub const STANDALONE: &str = "book-standalone";

/// Serve the book and open it in the browser
#[derive(clap::Args)]
pub struct Args {
    /// Only write the book to target/book/, or exit with 1 if it has faults
    #[arg(long, conflicts_with_all = ["port", "no_open"])]
    pub build: bool,
    /// Build the edition of every language, and not only yours
    #[arg(long, requires = "build")]
    pub all_languages: bool,
    /// Write every edition to target/book-standalone/, with Edit buttons that need no server
    #[arg(long, requires = "build")]
    pub standalone: bool,
    /// The port to try first; 0 takes any free one
    #[arg(long, default_value_t = 3000)]
    pub port: u16,
    /// Print the address without opening the browser
    #[arg(long)]
    pub no_open: bool,
    /// Private to the browser tests: only turn the calls in FILE into a page beside it
    #[arg(long, hide = true, value_name = "FILE", exclusive = true)]
    pub trace: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    if args.standalone {
        course::module::check_compiler()?;
    }
    crate::hand_over_to("book", &course::katas())
}
