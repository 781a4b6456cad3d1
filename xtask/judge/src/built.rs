//! A source file that `languages` has built, as the grader wants it.

use std::path::Path;
use std::process::Command;
use std::thread;

use anyhow::{ensure, Result};
use grader::{Language, SourceFile, UndefinedBehaviour};
use kit::tr;
use languages::{CompileError, Finding, Program, Source};

pub fn read(file: &Path, wants_pypy: bool) -> Result<Source> {
    let source = Source::read(file)?;
    if !wants_pypy {
        return Ok(source);
    }
    ensure!(
        source.language() == Language::Python,
        tr!(
            "`--pypy` is for Python, and `{file}` is {language}",
            file = file.display(),
            language = source.language()
        )
    );
    Ok(source.with_pypy())
}

#[derive(Debug)]
pub struct Built {
    source: Source,
    program: Program,
    sanitized: Option<Program>,
}

impl Built {
    /// The outer error is a fault of the machine, such as a missing compiler.
    pub fn of(source: Source) -> Result<Result<Self, CompileError>> {
        let (program, sanitized) = thread::scope(|scope| {
            let sanitized = scope.spawn(|| source.build_sanitized());
            (source.build(), sanitized.join().unwrap_or_default())
        });
        Ok(program?.map(|program| Self {
            source,
            program,
            sanitized,
        }))
    }
}

impl SourceFile for Built {
    fn path(&self) -> &Path {
        self.source.path()
    }

    fn command(&self) -> Command {
        self.program.command()
    }

    fn with_users_path(&self, printed: &str) -> String {
        self.program.with_users_path(printed)
    }

    fn main_class(&self) -> Option<String> {
        self.source.main_class()
    }

    fn sanitized(&self) -> Option<Command> {
        self.sanitized.as_ref().map(Program::command)
    }

    fn undefined_behaviour(&self, stderr: &str) -> Option<UndefinedBehaviour> {
        let Finding { what, line, code } = self.sanitized.as_ref()?.finding(stderr)?;
        let file = self.path().to_owned();
        Some(UndefinedBehaviour {
            what,
            file,
            line,
            code,
        })
    }
}
