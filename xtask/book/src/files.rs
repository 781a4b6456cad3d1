//! Text files, and their paths.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Reads a text file, and names it if that fails.
pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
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
