//! Why there is no verdict. A failing solution is not an error: it is a [`crate::Report`].

use std::path::Path;
use std::{fmt, io};

use kit::tr;

/// Why there is no verdict.
#[derive(Debug)]
pub enum Error {
    /// The caller's flag was raised.
    Cancelled,
    /// A file or a command is not as it should be. The text says which, and how.
    Broken(String),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn at(path: &Path, why: impl fmt::Display) -> Self {
        Error::Broken(format!("{}: {why}", path.display()))
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Error::Broken(error.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Cancelled => f.write_str(tr!("cancelled")),
            Error::Broken(why) => f.write_str(why),
        }
    }
}

impl std::error::Error for Error {}
