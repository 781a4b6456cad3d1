//! The files of a run. They are written out of sight, and moved into place when all is done.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bench_report::{html, Report, DATA_FILE};
use course::platform;
use course::Checkout;
use tempfile::TempDir;
use terminal::tr;
use terminal::wrap::padded;

pub struct Output<'a> {
    checkout: &'a Checkout,
    folder: PathBuf,
    /// Removed when it is dropped, with all that an unfinished run has put in it.
    scratch: TempDir,
}

impl<'a> Output<'a> {
    pub fn prepare(checkout: &'a Checkout) -> Result<Self> {
        let folder = checkout.target().join("bench");
        let scratch = fs::create_dir_all(&folder)
            .and_then(|()| TempDir::with_prefix_in(".running-", &folder))
            .with_context(|| tr!("cannot write to {folder}", folder = folder.display()))?;
        Ok(Self {
            checkout,
            folder,
            scratch,
        })
    }

    /// Where criterion writes during the run.
    pub fn criterion(&self) -> PathBuf {
        self.scratch.path().join("criterion")
    }

    /// Replaces the last run's reports, and says where they are.
    pub fn publish(self, report: &Report, is_recorded: bool) -> Result<String> {
        let mut places = String::new();
        let mut announce = |what: &str, path: &Path| {
            places += &format!("{} {}\n", padded(what, 19), self.checkout.display(path));
        };
        if is_recorded {
            let file = self.checkout.root().join(DATA_FILE);
            let course: Vec<_> = course::katas().iter().map(|kata| &*kata.name).collect();
            let all = Report::recorded(self.checkout.root())?.updated(report, &course);
            write_whole(&file, &all.to_json())?;
            announce(tr!("The book's results:"), &file);
        }
        let page = self.folder.join("report.html");
        write_whole(&page, &html::page(report))?;
        announce(tr!("Charts and tables:"), &page);

        let criterion = self.folder.join("criterion");
        match platform::rename(&criterion, self.scratch.path().join("previous")) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => platform::rename(self.criterion(), &criterion),
        }
        .with_context(|| tr!("cannot replace {folder}", folder = criterion.display()))?;
        announce(
            tr!("criterion's report:"),
            &criterion.join("report").join("index.html"),
        );
        Ok(places)
    }
}

/// Leaves either the old file or the new one, whenever we are stopped.
fn write_whole(file: &Path, text: &str) -> Result<()> {
    let draft = file.with_extension(format!("{}.draft", std::process::id()));
    let written = fs::write(&draft, text).and_then(|()| platform::rename(&draft, file));
    if written.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft);
    }
    written.with_context(|| tr!("cannot write {file}", file = file.display()))
}
