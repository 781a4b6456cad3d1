//! A kata's known mistakes: the programs in its `pitfalls/` folder, and their recorded behaviour.

mod behaviour;
mod diagnose;
mod record;
mod theory;

use std::fs;
use std::path::{Path, PathBuf};

use terminal::language::paragraphs;

pub(crate) use behaviour::Mark;
pub(crate) use diagnose::{diagnose, Diagnosis};
pub use record::{Counterexample, Record};
pub(crate) use theory::Likeness;

use crate::case::Mode;
use crate::error::{Error, Result};
use crate::fault::Verdict;

const VERDICTS: [Verdict; 7] = [
    Verdict::Wrong,
    Verdict::TooSlow,
    Verdict::Panics,
    Verdict::RecursesForEver,
    Verdict::NeverFinishes,
    Verdict::OutOfMemory,
    Verdict::RecursionInTable,
];

/// A plausible mistake.
#[derive(Clone, Debug)]
pub struct Pitfall {
    /// The name of its file, and its anchor in the book.
    pub id: String,
    /// Its heading.
    pub title: String,
    /// What the code does, why that fails and what to do instead, in Markdown.
    pub explanation: String,
    /// The same before it was translated.
    pub(crate) english: String,
    /// `ID.rs`, and then `ID.2.rs` and so on, which make the same mistake in other ways.
    pub programs: Vec<PitfallProgram>,
}

/// One program that has a pitfall's mistake.
#[derive(Clone, Debug)]
pub struct PitfallProgram {
    /// Its file's name without `.rs`.
    pub(crate) name: String,
    /// The exercise that it attempts.
    pub stage: String,
    /// The commands that reject it.
    pub caught_by: Vec<Mode>,
    /// What they say.
    pub verdict: Verdict,
    /// Its text without the header and the `attach!` line.
    pub code: String,
    /// Whether failing only where it does is enough for its name, whatever the failure.
    pub(crate) is_known_by_its_inputs: bool,
}

impl PitfallProgram {
    /// The id of its pitfall.
    pub(crate) fn id(&self) -> &str {
        self.name.split('.').next().unwrap_or_default()
    }
}

/// The pitfalls of the kata whose crate is in `kata_folder`, by id.
pub fn all(kata_folder: &Path) -> Result<Vec<Pitfall>> {
    let mut pitfalls: Vec<Pitfall> = Vec::new();
    for (name, path) in programs_in(&kata_folder.join("pitfalls"))? {
        let text = fs::read_to_string(&path).map_err(|error| Error::at(&path, error))?;
        let read = parse(&name, &text).map_err(|why| Error::at(&path, why))?;
        match pitfalls.iter_mut().find(|known| known.id == read.id) {
            Some(known) => known.programs.extend(read.programs),
            None if read.id != name => {
                return Err(Error::at(&path, format!("there is no {}.rs", read.id)))
            }
            None if read.title.is_empty() || read.explanation.is_empty() => {
                return Err(Error::at(
                    &path,
                    "the header needs a `# Title` and an explanation",
                ));
            }
            None => pitfalls.push(read),
        }
    }
    Ok(pitfalls)
}

/// The Rust files in `folder`, if there is one, with their names and in their order.
pub(crate) fn programs_in(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let mut programs = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| Error::at(folder, error))? {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".rs") {
            programs.push((name.to_owned(), entry.path()));
        }
    }
    programs.sort();
    Ok(programs)
}

fn parse(name: &str, text: &str) -> std::result::Result<Pitfall, String> {
    let header = text.lines().map_while(|line| line.strip_prefix("//!"));
    let header: Vec<&str> = header
        .map(|line| line.strip_prefix(' ').unwrap_or(line))
        .collect();
    let field = |start: &str| header.iter().find_map(|line| line.strip_prefix(start));
    let bullet = |name: &str| {
        let value = field(&format!("- {name}:")).map(str::trim);
        value.ok_or(format!("the header has no `- {name}:` line"))
    };
    let is_bullet = |line: &&str| {
        ["- Stage:", "- Caught by:", "- Verdict:", "- Known by:"]
            .iter()
            .any(|it| line.starts_with(it))
    };
    let prose = header
        .iter()
        .rposition(is_bullet)
        .map_or(0, |last| last + 1);
    let code = text.lines().skip(header.len());
    let code: Vec<&str> = code
        .filter(|it| !it.starts_with("grader::attach!"))
        .collect();

    let modes = bullet("Caught by")?.split(',');
    let program = PitfallProgram {
        name: name.to_owned(),
        stage: bullet("Stage")?.to_owned(),
        caught_by: modes
            .map(|mode| one_of(&Mode::ALL, Mode::to_string, mode.trim()))
            .collect::<std::result::Result<_, _>>()?,
        verdict: one_of(
            &VERDICTS,
            |verdict| verdict.name().to_owned(),
            bullet("Verdict")?,
        )?,
        code: code.join("\n").trim().to_owned() + "\n",
        is_known_by_its_inputs: match bullet("Known by") {
            Ok("its inputs") => true,
            Ok(other) => {
                return Err(format!(
                    "`Known by:` takes only `its inputs`, not `{other}`"
                ))
            }
            Err(_) => false,
        },
    };
    let english = header[prose..].join("\n").trim().to_owned();
    Ok(Pitfall {
        id: program.id().to_owned(),
        title: paragraphs(field("# ").unwrap_or_default()),
        explanation: paragraphs(&english),
        english,
        programs: vec![program],
    })
}

fn one_of<T: Copy>(
    choices: &[T],
    name: fn(&T) -> String,
    word: &str,
) -> std::result::Result<T, String> {
    let names: Vec<String> = choices.iter().map(name).collect();
    let index = names.iter().position(|name| name == word);
    let index = index.ok_or_else(|| format!("`{word}` is not one of: {}", names.join(", ")))?;
    Ok(choices[index])
}
