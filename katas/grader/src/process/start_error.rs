//! Why a program could not be started. The system's own words name neither cause nor cure.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, MAIN_SEPARATOR};

use kit::tr;

use crate::error::Error;

/// This much of a file's start tells a script from a compiled program.
const HEAD_BYTES: u64 = 256;

pub(super) fn cannot_start(program: &OsStr, error: &io::Error) -> Error {
    let path = Path::new(program);
    let why = match head_of(path) {
        Some(head) => fault_of_file(path, &head, error.kind()),
        None if error.kind() == ErrorKind::NotFound => Some(
            tr!("there is no such program. Check its name, and that it is installed or compiled.")
                .to_owned(),
        ),
        None => path
            .is_dir()
            .then(|| tr!("it is a folder, and not a program.").to_owned()),
    };
    let why = why.unwrap_or_else(|| error.to_string());
    Error::Broken(tr!(
        "cannot start `{program}`: {why}",
        program = path.display(),
        why
    ))
}

fn head_of(path: &Path) -> Option<Vec<u8>> {
    // Opening a pipe would wait for its other end.
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    let mut head = Vec::new();
    file.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
    Some(head)
}

/// What is wrong with the file at `path`, which starts with `head`.
fn fault_of_file(path: &Path, head: &[u8], error: ErrorKind) -> Option<String> {
    let (name, text) = (path.display(), String::from_utf8_lossy(head));
    let is_compiled = head.contains(&0);
    let first_line = text.split('\n').next().unwrap_or_default();
    let interpreter = first_line.strip_prefix("#!");
    let can_run = is_compiled || interpreter.is_some();
    let is_bare_name = path.components().count() == 1;
    Some(match (error, interpreter) {
        (ErrorKind::NotFound, _) if can_run && is_bare_name => tr!(
            "a name alone is looked for among the installed programs. For the file in this \
             folder, write `{path}`.",
            path = format!(".{MAIN_SEPARATOR}{name}")
        ),
        (ErrorKind::NotFound, Some(line)) if line.ends_with('\r') => {
            tr!("its `#!` line ends in CRLF, as on Windows. Save it with LF line ends.").to_owned()
        }
        (ErrorKind::NotFound, Some(line)) => {
            tr!(
                "its first line asks for `{interpreter}`, which is not there.",
                interpreter = line.trim()
            )
        }
        (ErrorKind::PermissionDenied, _) if can_run => {
            tr!(
                "the file is not marked as executable. Mark it with `chmod +x {name}`.",
                name
            )
        }
        _ if is_compiled => return None,
        _ => tr!(
            "it is a text file, and not a program. Put its interpreter first, as in \
             `python3 {name}`, or compile it and give the result.",
            name
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fault_of_a_file_has_its_cure() {
        use ErrorKind::{NotFound, Other, PermissionDenied};
        for (path, head, error, cure) in [
            ("./a", "#!/bin/sh\n", PermissionDenied, "`chmod +x ./a`"),
            ("./a", "\x7fELF\0", PermissionDenied, "`chmod +x ./a`"),
            ("./a.py", "print(1)\n", PermissionDenied, "`python3 ./a.py`"),
            ("a.py", "print(1)\n", NotFound, "`python3 a.py`"),
            ("./a.py", "#!/bin/python3\n", Other, "`python3 ./a.py`"),
            ("a", "\x7fELF\0", NotFound, "in this folder, write `."),
            ("./a", "#!/bin/sh\r\n", NotFound, "with LF"),
            ("./a", "#! /bin/none\n", NotFound, "asks for `/bin/none`"),
        ] {
            let why = fault_of_file(path.as_ref(), head.as_bytes(), error).unwrap();
            assert!(why.contains(cure), "{why}");
        }
        assert_eq!(fault_of_file("./a".as_ref(), b"MZ\0", Other), None);
    }
}
