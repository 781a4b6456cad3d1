//! Reading from a file, with errors that name it.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use super::{Input, InputError};
use crate::{tr, AnyKata};

/// Why a file gave no input. It prints as one line that names the file.
#[derive(Debug)]
pub enum FileError {
    /// It could not be opened.
    Unreadable(PathBuf, io::Error),
    /// Its text is wrong.
    Malformed(PathBuf, InputError),
}

impl Input {
    /// Reads the file at `path`.
    pub fn open(kata: &dyn AnyKata, path: &Path) -> Result<Self, FileError> {
        read_file(path, |source| Self::read(kata, source))
    }
}

pub(crate) fn read_file<T>(
    path: &Path,
    read: impl FnOnce(&mut dyn BufRead) -> Result<T, InputError>,
) -> Result<T, FileError> {
    // Unix opens a folder and then fails to read it, and Windows says that access is denied.
    let file = if path.is_dir() {
        Err(io::Error::other(tr!("it is a folder")))
    } else {
        File::open(path)
    };
    let file = file.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => io::Error::new(error.kind(), tr!("there is no such file")),
        _ => error,
    });
    let file = file.map_err(|error| FileError::Unreadable(path.to_owned(), error))?;
    read(&mut BufReader::new(file)).map_err(|error| FileError::Malformed(path.to_owned(), error))
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(path, why) => f.write_str(&tr!(
                "cannot read {file}: {why}",
                file = path.display(),
                why
            )),
            Self::Malformed(path, why) => write!(f, "{}: {why}", path.display()),
        }
    }
}

impl std::error::Error for FileError {}
