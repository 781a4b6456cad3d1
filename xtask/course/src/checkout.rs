//! Where things are in a copy of the course.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use terminal::tr;

/// The file that has the katas in course order. It also marks the top of a checkout.
pub const REGISTRY: &str = "xtask/course/Cargo.toml";

/// A copy of the course on disk.
#[derive(Clone, Debug)]
pub struct Checkout {
    root: PathBuf,
}

impl Checkout {
    /// The checkout that the current folder is in, or else [`Self::home`].
    ///
    /// It is found at run time, so that a checkout can be moved, and copies can share a build.
    pub fn find() -> Result<Self> {
        Self::around(env::current_dir().ok()).map_or_else(Self::home, Ok)
    }

    /// The checkout that this program comes from, whose katas and tools it uses.
    pub fn home() -> Result<Self> {
        Self::around(env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from))
            .or_else(|| Self::around(env::current_dir().ok()))
            .or_else(|| Self::around(env::current_exe().ok()))
            .context(tr!("this folder is not inside a copy of Count the Ways"))
    }

    fn around(path: Option<PathBuf>) -> Option<Self> {
        let is_top = |folder: &&Path| folder.join(REGISTRY).is_file();
        path?.ancestors().find(is_top).map(Self::at)
    }

    /// The checkout whose top folder is `root`.
    pub fn at(root: &Path) -> Self {
        Self {
            root: root.to_owned(),
        }
    }

    /// The top folder.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder of a kata's crate.
    pub fn kata(&self, kata: &str) -> PathBuf {
        self.root.join("katas").join(kata)
    }

    /// The learner's file for an exercise.
    pub fn exercise(&self, kata: &str, exercise: &str) -> PathBuf {
        self.source(kata, "exercise", exercise)
    }

    /// The pristine text of an exercise.
    pub fn starter(&self, kata: &str, exercise: &str) -> PathBuf {
        self.source(kata, "starters", exercise)
    }

    /// The reference solution of an exercise or a stage.
    pub fn reference(&self, kata: &str, exercise: &str) -> PathBuf {
        self.source(kata, "src", exercise)
    }

    /// What the learner has stored. Git ignores it, and `cargo clean` spares it.
    pub fn learner(&self) -> PathBuf {
        self.root.join(".learner")
    }

    /// Cargo's build folder.
    pub fn target(&self) -> PathBuf {
        // Cargo reads a relative path against the folder that it was started in, and so do we.
        let chosen = env::var_os("CARGO_TARGET_DIR").filter(|folder| !folder.is_empty());
        let chosen = chosen.and_then(|folder| std::path::absolute(folder).ok());
        chosen.unwrap_or_else(|| self.root.join("target"))
    }

    /// A `cargo SUBCOMMAND` for this checkout, which runs in the current folder.
    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        cargo
            .arg(subcommand)
            .arg("--manifest-path")
            .arg(self.root.join("Cargo.toml"));
        cargo
    }

    /// `path` as it should be shown: from the current folder if it is below it.
    pub fn display(&self, path: &Path) -> String {
        let here = env::current_dir().unwrap_or_default();
        path.strip_prefix(here)
            .unwrap_or(path)
            .display()
            .to_string()
    }

    fn source(&self, kata: &str, folder: &str, name: &str) -> PathBuf {
        self.kata(kata).join(folder).join(format!("{name}.rs"))
    }
}
