//! Telling whether anything that the book is made from has changed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs, io};

use course::Checkout;

/// Folders that no page reads. `exercise` changes whenever the learner saves.
const IGNORED: [&str; 4] = ["exercise", "node_modules", "target", "book/tests"];

/// A digest of the name, size and date of this program and of every file that a page can quote.
pub fn of(checkout: &Checkout) -> io::Result<String> {
    let mut hasher = DefaultHasher::new();
    add(&mut hasher, &env::current_exe()?)?;
    for part in ["book", "katas", "xtask", "README.md"] {
        add(&mut hasher, &checkout.root().join(part))?;
    }
    Ok(format!("{:016x}", hasher.finish()))
}

fn add(hasher: &mut DefaultHasher, path: &Path) -> io::Result<()> {
    // An editor's lock file may be a link to nothing, or be gone already.
    let Ok(metadata) = fs::metadata(path) else {
        return Ok(());
    };
    if metadata.is_file() {
        (path, metadata.len(), metadata.modified()?).hash(hasher);
    } else if metadata.is_dir() && !IGNORED.iter().any(|name| path.ends_with(name)) {
        let mut entries = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            add(hasher, &entry.path())?;
        }
    }
    Ok(())
}
