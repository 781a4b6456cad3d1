//! Reading and writing a learner's files so that no failure leaves half of one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{bail, Context, Result};
use course::platform;
use course::Checkout;
use tempfile::NamedTempFile;
use terminal::tr;

use crate::task::Task;

/// The text of a file, with LF line ends and no BOM, or an error that names the file.
pub fn read_text(checkout: &Checkout, path: &Path) -> Result<String> {
    let text = fs::read_to_string(path);
    let text = text.with_context(|| tr!("cannot read {file}", file = checkout.display(path)))?;
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n"))
}

/// Prints `text`, or writes it to the file of `--output`. Windows PowerShell's `>` makes UTF-16.
pub fn print_or_write(checkout: &Checkout, text: &str, output: Option<&Path>) -> Result<()> {
    let Some(output) = output else {
        anstream::print!("{text}");
        return Ok(());
    };
    let (path, shown) = (std::path::absolute(output)?, output.display());
    let is_same = |own: PathBuf| {
        own.canonicalize()
            .is_ok_and(|own| Some(own) == path.canonicalize().ok())
    };
    if let Some(task) = Task::all()
        .into_iter()
        .find(|task| is_same(task.file(checkout)))
    {
        bail!(tr!(
            "{file} is your solution to {task}, so it is left alone: choose another file",
            file = shown,
            task
        ));
    }
    replace(&path, text.as_bytes()).with_context(|| tr!("cannot write {file}", file = shown))?;
    anstream::eprintln!("{}", tr!("Wrote {file}", file = shown));
    Ok(())
}

/// Gives `path` the new contents, or else leaves it as it was.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A symbolic link stays one.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = draft_beside(&path, contents)?;
    if let Ok(old) = fs::metadata(&path) {
        // Some shared folders have no permissions to copy.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    platform::rename(draft.into_temp_path(), &path)?;
    sync_folder_of(&path);
    Ok(())
}

/// Writes a whole file at `path`, or none. Fails with `AlreadyExists` rather than overwrite one.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    draft_beside(path, contents)?.persist_noclobber(path)?;
    sync_folder_of(path);
    Ok(())
}

fn draft_beside(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    // Opened like any other file: a temporary file proper would be private to its owner.
    let drafts = tempfile::Builder::new();
    let mut draft = drafts.make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Makes a rename outlast a power cut, on the systems that can open a folder.
fn sync_folder_of(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}

/// Copies a file, or a folder with those of its contents that are `wanted`.
pub fn copy(from: &Path, to: &Path, wanted: &dyn Fn(&Path) -> bool) -> Result<()> {
    let context = || tr!("cannot copy {file}", file = from.display());
    if !from.is_dir() {
        fs::create_dir_all(to.parent().unwrap_or(to)).with_context(context)?;
        return fs::copy(from, to).map(drop).with_context(context);
    }
    for entry in fs::read_dir(from).with_context(context)? {
        let entry = entry.with_context(context)?;
        if wanted(&entry.path()) {
            copy(&entry.path(), &to.join(entry.file_name()), wanted)?;
        }
    }
    Ok(())
}
