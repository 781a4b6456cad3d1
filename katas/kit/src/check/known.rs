//! Inputs whose answers are known: a folder of `NAME.in` and `NAME.out` pairs.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::input::{read_file, words};
use crate::{tr, AnyKata, Input};

/// An input with the output that it should give.
#[derive(Clone, Debug)]
pub struct KnownCase {
    /// The `.in` file.
    pub path: PathBuf,
    /// What it holds.
    pub input: Input,
    /// The words of the `.out` file: one for each problem.
    pub expected: Vec<String>,
}

/// Every pair in `folder`, by name. No pair at all, or half of one, is an error.
pub fn known_cases(kata: &dyn AnyKata, folder: &Path) -> io::Result<Vec<KnownCase>> {
    let mut inputs = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| at(folder, error))? {
        let path = entry?.path();
        if path
            .extension()
            .is_some_and(|extension| extension == "in" || extension == "out")
        {
            inputs.push(path.with_extension("in"));
        }
    }
    inputs.sort();
    inputs.dedup();
    if inputs.is_empty() {
        return Err(at(
            folder,
            tr!("there are no NAME.in and NAME.out files here"),
        ));
    }
    inputs
        .into_iter()
        .map(|path| read_pair(kata, path))
        .collect()
}

fn read_pair(kata: &dyn AnyKata, path: PathBuf) -> io::Result<KnownCase> {
    let input = Input::open(kata, &path).map_err(io::Error::other)?;
    let output = path.with_extension("out");
    let expected = read_file(&output, words).map_err(io::Error::other)?;
    let (problems, answers) = (input.problems.len(), expected.len());
    if problems != answers {
        return Err(at(
            &output,
            tr!(
                "expected one answer per problem ({problems}), found {answers}",
                problems,
                answers
            ),
        ));
    }
    Ok(KnownCase {
        path,
        input,
        expected,
    })
}

fn at(path: &Path, why: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("{}: {why}", path.display()))
}
