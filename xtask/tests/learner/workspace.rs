//! A sandbox that is a whole workspace, for the slow tests in which cargo really builds.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use course::Checkout;

use crate::sandbox::{Ran, Sandbox};

/// These tests share a build folder, so that dependencies are built once. They must take turns.
pub fn take_turn() -> MutexGuard<'static, ()> {
    static BUILD_FOLDER: Mutex<()> = Mutex::new(());
    BUILD_FOLDER.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Sandbox {
    /// Makes this a release of the course that has just `katas`, in that order.
    pub fn release(&self, katas: &[&str]) {
        let real = Checkout::find().unwrap();
        let copy = |from: &str, to: &str| self.copy_in(&real.root().join(from), to);
        for path in [
            ".cargo",
            ".gitattributes",
            ".gitignore",
            "Cargo.lock",
            "Cargo.toml",
            "book/benchmarks.json",
            "book/book.toml",
            "book/player",
            "book/po",
            "book/src",
            "book/theme",
            "katas/grader",
            "katas/kit",
            "katas/terminal",
            "xtask",
        ] {
            copy(path, path);
        }
        let manifest = self.read("xtask/course/Cargo.toml");
        let (listed, others): (Vec<&str>, Vec<&str>) = manifest
            .lines()
            .partition(|line| line.contains("\"../../katas/"));
        let mut order = String::from("[package.metadata.katas]");
        for kata in katas {
            copy(&format!("katas/{kata}"), &format!("katas/{kata}"));
            copy(
                &format!("katas/{kata}/starters"),
                &format!("katas/{kata}/exercise"),
            );
            order.extend([
                "\n",
                listed.iter().find(|line| line.starts_with(kata)).unwrap(),
            ]);
        }
        self.write(
            "xtask/course/Cargo.toml",
            others
                .join("\n")
                .replace("[package.metadata.katas]", &order),
        );
        Ran::of(&mut self.building(env!("CARGO"), "update --workspace")).ok();
    }

    /// A command that may build, which it does offline and in the shared folder.
    pub fn building(&self, program: &str, arguments: &str) -> Command {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("workspace");
        let mut command = self.command(program, arguments);
        command
            .env("CARGO_TARGET_DIR", target)
            .env("CARGO_MANIFEST_DIR", self.path("xtask"))
            .env("CARGO_NET_OFFLINE", "true");
        command
    }

    /// Written afresh, since cargo would take a file with an old time for one that it has built.
    pub fn copy_in(&self, from: &Path, to: &str) {
        let Ok(entries) = fs::read_dir(from) else {
            return self.write(to, fs::read(from).unwrap());
        };
        for entry in entries.flatten() {
            self.copy_in(
                &entry.path(),
                &format!("{to}/{}", entry.file_name().display()),
            );
        }
    }
}
