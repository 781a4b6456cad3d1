//! Builds a source file as an online judge would, and gives the command that runs it.
//!
//! A copy of the file is built and run in a temporary folder, so nothing is written beside it.
//!
//! ```ignore
//! let source = Source::read(Path::new("Main.java"))?;
//! match source.build()? {
//!     Ok(program) => drop(program.command().status()?),
//!     Err(error) => println!("{}", error.messages),
//! }
//! ```

mod java;
mod recipe;
mod sanitizer;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{bail, ensure, Context, Result};
pub use grader::Language;
use recipe::Recipe;
pub use sanitizer::Finding;
use tempfile::TempDir;
use terminal::tr;

/// The longest source file, in bytes. Judges take half of this at most.
const LONGEST_SOURCE: u64 = 1 << 20;

/// A program's text.
#[derive(Clone, Debug)]
pub struct Source {
    path: PathBuf,
    language: Language,
    text: String,
}

/// A source file that its compiler refuses.
#[derive(Clone, Debug)]
pub struct CompileError {
    /// What the compiler said, with the file under the name that the user gave.
    pub messages: String,
}

impl Source {
    /// Reads a file, whose extension tells its language.
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display();
        ensure!(path.exists(), tr!("there is no file called `{name}`", name));
        ensure!(path.is_file(), tr!("`{name}` is not a file", name));
        let Some(language) = Language::of(path) else {
            bail!(tr!(
                "cannot tell the language of `{name}`. The name of a source file ends in .c, \
                 .cpp, .java, .py, .js or .rs. For anything else, put `--` before the command \
                 that runs it.",
                name
            ));
        };
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(LONGEST_SOURCE + 1).read_to_end(&mut bytes))
            .with_context(|| tr!("cannot read `{name}`", name))?;
        ensure!(
            bytes.len() as u64 <= LONGEST_SOURCE,
            tr!(
                "`{name}` is longer than 1 MiB, which is more than a judge takes",
                name
            )
        );
        // What is not Unicode is nearly always a comment in a local code page, such as CP949.
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let text = text.replace(char::REPLACEMENT_CHARACTER, "_");
        ensure!(
            !text.contains('\0'),
            tr!("`{name}` is not a text file", name)
        );
        ensure!(
            !text.trim().is_empty(),
            tr!("`{name}` is empty. Is it saved?", name)
        );
        Ok(Self {
            path: path.to_owned(),
            language,
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
        })
    }

    /// The same source, for PyPy if it is Python.
    pub fn with_pypy(mut self) -> Self {
        if self.language == Language::Python {
            self.language = Language::PyPy;
        }
        self
    }

    /// The file, as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// For Java, the class that has `main`, with its package.
    pub fn main_class(&self) -> Option<String> {
        (self.language == Language::Java).then(|| java::Outline::of(&self.text).main_class)
    }

    /// Builds it. The outer error is a fault of the machine, such as a missing compiler.
    pub fn build(&self) -> Result<Result<Program, CompileError>> {
        self.build_with(false)
    }

    /// Builds C or C++ under the address and undefined-behaviour sanitizers, if the compiler has
    /// them. Give what a run of it prints on stderr to [`Program::finding`].
    pub fn build_sanitized(&self) -> Option<Program> {
        let has_sanitizers = cfg!(unix) && matches!(self.language, Language::C | Language::Cpp);
        has_sanitizers.then(|| self.build_with(true).ok()?.ok())?
    }

    fn build_with(&self, is_sanitized: bool) -> Result<Result<Program, CompileError>> {
        let folder = tempfile::tempdir().context(tr!("cannot make a temporary folder"))?;
        let recipe = Recipe::of(self, folder.path(), is_sanitized);
        let write = |path: &Path, text: &str| {
            fs::create_dir_all(path.parent().unwrap_or(path))
                .and_then(|()| fs::write(path, text))
                .context(tr!("cannot write a temporary file"))
        };
        write(&recipe.copy, &self.text)?;
        if let Some((path, text)) = &recipe.helper {
            write(path, text)?;
        }
        let program = Program {
            source: self.clone(),
            words: recipe.run,
            copy: recipe.copy,
            folder,
        };

        let mut refusals = Vec::new();
        for words in &recipe.compiles {
            let mut compiler = command(words, program.folder());
            let output = match compiler.stdin(Stdio::null()).output() {
                Err(error) if error.kind() == ErrorKind::NotFound => bail!(tr!(
                    "{language} needs `{program}`, which is not installed. {advice}",
                    language = self.language,
                    program = words[0].display(),
                    advice = recipe::how_to_install(self.language)
                )),
                output => output
                    .with_context(|| tr!("cannot start {program}", program = words[0].display()))?,
            };
            if output.status.success() {
                return Ok(Ok(program));
            }
            refusals.push([output.stdout, output.stderr].concat());
        }
        let messages = program.with_users_path(String::from_utf8_lossy(&refusals[0]).trim_end());
        Ok(Err(CompileError { messages }))
    }
}

/// A program that is ready to run. Dropping it deletes its folder.
#[derive(Debug)]
pub struct Program {
    source: Source,
    words: Vec<OsString>,
    copy: PathBuf,
    folder: TempDir,
}

impl Program {
    /// The command that runs it in its folder, with a judge's stack. More arguments may follow.
    pub fn command(&self) -> Command {
        command(&self.words, self.folder())
    }

    /// The program and the arguments of [`Self::command`].
    pub fn words(&self) -> &[OsString] {
        &self.words
    }

    /// The temporary folder that it is to run in.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// `text`, such as a traceback, with the user's file in place of the copy.
    pub fn with_users_path(&self, text: &str) -> String {
        let path = self.source.path.to_string_lossy();
        text.replace(&*self.copy.to_string_lossy(), &path)
    }

    /// What a sanitizer found, given what a run of a sanitized build printed on stderr.
    pub fn finding(&self, stderr: &str) -> Option<Finding> {
        Finding::read(stderr, &self.copy.to_string_lossy(), &self.source.text)
    }
}

fn command(words: &[OsString], folder: &Path) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder);
    // Without this, Java cannot name a file after a class whose name is Korean.
    command.env("LC_ALL", "C.UTF-8");
    // With this, Node takes three times as long to start.
    command.env_remove("NODE_EXTRA_CA_CERTS");
    command
}
