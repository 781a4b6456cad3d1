//! Text files, and their paths.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Reads a text file, without the BOM and the CRs that Windows may have given it.
pub fn read(path: &Path) -> Result<String> {
    read_as(path, &path.display().to_string())
}

/// The same, for a file that an error should call `name`.
pub fn read_as(path: &Path, name: &str) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// Writes a text file, and the folders that it is in.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| fs::write(path, text));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// A relative path as the book spells it on every platform.
pub fn with_slashes(path: &Path) -> String {
    let parts = path.iter().filter(|&part| part != ".");
    let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}
