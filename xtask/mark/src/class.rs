//! Finding the students in the folder that a learning platform has unpacked.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use course::Checkout;
use terminal::tr;
use xtask::task::Task;

use crate::has_extension;
use crate::submission::{is_archive, is_litter, shown, Submission};

pub struct Class {
    /// In the order of their names.
    pub submissions: Vec<Submission>,
    pub warnings: Vec<String>,
}

pub fn find(checkout: &Checkout, folder: &Path, tasks: &[Task]) -> Result<Class> {
    let name = folder.display();
    ensure!(
        !folder.is_file(),
        tr!(
            "`{name}` is a file. Unpack it, and give the folder that has a subfolder for \
             each student.",
            name
        )
    );
    let entries =
        fs::read_dir(folder).with_context(|| tr!("cannot read the folder `{name}`", name))?;
    ensure!(
        !folder.join("katas").is_dir(),
        tr!(
            "`{name}` is one student's work. Give the folder that has a subfolder for each \
             student.",
            name
        )
    );
    let entries = entries
        .flatten()
        .filter(|entry| !is_litter(&entry.file_name()));
    let (folders, files): (Vec<PathBuf>, Vec<PathBuf>) = entries
        .map(|entry| entry.path())
        .partition(|path| path.is_dir());

    // Canvas gives each student's upload as a file. Without a word, those students would get no row.
    let is_work = |file: &&PathBuf| {
        let is_unpacked =
            file.with_extension("").is_dir() || file.with_extension("").with_extension("").is_dir();
        has_extension(file, "rs") || !file.exists() || (is_archive(file) && !is_unpacked)
    };
    let mut loose: Vec<String> = files
        .iter()
        .filter(is_work)
        .map(|file| shown(folder, file))
        .collect();
    loose.sort();
    let loose = (!loose.is_empty()).then(|| {
        tr!(
            "unpack or move each of these into a folder for its student, or it gets no mark: \
             {files}",
            files = loose.join(", ")
        )
    });
    ensure!(
        !folders.is_empty(),
        "{}{}",
        tr!(
            "`{name}` has no subfolder, and each student needs one",
            name
        ),
        loose.map_or(String::new(), |loose| format!("\n{}: {loose}", tr!("note")))
    );

    let read =
        |student: &PathBuf| Submission::read(checkout, shown(folder, student), student, tasks);
    let mut submissions: Vec<Submission> = folders.iter().map(read).collect();
    submissions
        .sort_by_cached_key(|submission| (submission.name.to_lowercase(), submission.name.clone()));
    let mut warnings = Vec::from_iter(loose);
    if matches!(&submissions[..], [only] if !only.notes.is_empty()) {
        let only = folders[0].display();
        warnings.push(tr!(
            "there is only one student. If `{only}` holds the whole class, give that folder.",
            only
        ));
    }
    Ok(Class {
        submissions,
        warnings,
    })
}
