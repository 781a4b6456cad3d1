//! The editions that the server has. It builds another only when a reader first asks for it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use terminal::language::{self, Language, LANGUAGES};
use tokio::sync::OnceCell;
use tokio::task;

use crate::build::Folders;

/// The folder of each language's pages, once they are known to be up to date.
pub struct Editions {
    target: PathBuf,
    /// Canonical. On Windows that makes them verbatim, so `NUL` or `COM1` below one is no device.
    folders: HashMap<&'static str, OnceCell<PathBuf>>,
}

impl Editions {
    /// Only the edition of the spoken language is `built` so far.
    pub fn new(target: &Path, built: &Path) -> io::Result<Self> {
        let unbuilt = LANGUAGES.iter().map(|one| (one.code, OnceCell::new()));
        let mut folders: HashMap<_, _> = unbuilt.collect();
        folders.insert(language::spoken().code, built.canonicalize()?.into());
        let target = target.to_owned();
        Ok(Self { target, folders })
    }

    /// Waits until the edition is built.
    pub async fn folder(&self, language: &'static Language) -> io::Result<&PathBuf> {
        let build = || async {
            let folders = Folders::of(language, &self.target);
            task::spawn_blocking(move || build_apart(language, folders)).await?
        };
        self.folders[language.code].get_or_try_init(build).await
    }
}

/// A process speaks one language at a time, and this one must go on answering edits.
fn build_apart(language: &Language, folders: Folders) -> io::Result<PathBuf> {
    let mut book = Command::new(env::current_exe()?);
    book.args(["book", "--build"]);
    book.env(language::VARIABLE, language.code);
    match book.stdout(Stdio::null()).status()?.code() {
        Some(0) => folders.pages.canonicalize(),
        Some(1) => folders.draft.canonicalize(),
        _ => Err(io::ErrorKind::Other.into()),
    }
}
