//! `new`: a small working kata and its chapter, copied from `xtask/template`, to be made one's own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{ExitCode, Stdio};

use anstream::println;
use anyhow::{bail, ensure, Context, Result};
use course::{Checkout, MORE_KATAS, PART_HEADING, REGISTRY};
use terminal::style::BOLD;
use terminal::tr;

const SUMMARY: &str = "book/src/SUMMARY.md";
/// Rust's keywords, its own crates, the folders of `target`, and the course's own words.
const IN_USE: &str = "abstract as async await become box break const continue crate do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref \
    return self static struct super trait true try type typeof unsafe unsized use virtual where while \
    yield std core alloc test proc-macro build deps examples incremental course grader kit naive memo \
    start table tuned";
const PAGES: [(&str, &str); 4] = [
    ("Plain recursion", "naive"),
    ("A cache", "memo"),
    ("A table", "table"),
    ("Pitfalls", "pitfalls"),
];

/// Make a new kata, with its chapter (for teachers)
#[derive(clap::Args)]
pub struct Args {
    /// Its name in lower case, such as stair-climbing
    name: String,
    /// The kata that it comes before, in the same part [default: it comes last, under "More katas"]
    #[arg(long, value_name = "KATA")]
    before: Option<String>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let checkout = Checkout::find()?;
    let (root, name) = (checkout.root(), args.name.as_str());
    check_name(root, name)?;
    let before = args.before.as_deref().map(course::kata).transpose()?;
    let before = before.map(|kata| &*kata.name);

    // Everything is worked out before anything is written, so that a refusal changes nothing.
    let (kata, chapter) = (
        root.join("katas").join(name),
        root.join("book/src").join(name),
    );
    let template = root.join("xtask/template");
    let mut files = Vec::new();
    for (from, to) in [
        ("kata", &kata),
        ("kata/starters", &kata.join("exercise")),
        ("chapter", &chapter),
    ] {
        fill_in(&template.join(from), to, name, &mut files)?;
    }
    let sources: Vec<PathBuf> = files.iter().map(|(path, _)| path.clone()).collect();
    files.push((
        root.join(REGISTRY),
        register(&read(&root.join(REGISTRY))?, name, before)?,
    ));
    files.push((
        root.join(SUMMARY),
        list_chapter(&read(&root.join(SUMMARY))?, name, before)?,
    ));
    for (path, text) in &files {
        let written = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(path, text));
        written.with_context(|| tr!("cannot write {file}", file = path.display()))?;
    }
    tidy(&checkout, &sources);

    let made = tr!(
        "Made {bold_name}, which for now holds a small example problem.\n\n  \
         Its crate:    {kata}\n  \
         Its chapter:  {chapter}\n  \
         Try it:       cargo xtask check {name}\n\n\
         book/src/reference/adding-a-kata.md says how to put your own problem in.",
        bold_name = format!("{BOLD}{name}{BOLD:#}"),
        kata = checkout.display(&kata),
        chapter = checkout.display(&chapter),
        name
    );
    println!("{made}");
    Ok(ExitCode::SUCCESS)
}

fn check_name(root: &Path, name: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty()
            && word
                .bytes()
                .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    };
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase()) && name.split('-').all(is_word),
        tr!(
            "`{name}` cannot be a kata's name: use lower-case words with `-` between them, \
             such as `stair-climbing`",
            name
        )
    );
    for taken in [
        format!("katas/{name}"),
        format!("book/src/{name}"),
        format!("book/src/{name}.md"),
    ] {
        ensure!(
            !root.join(&taken).exists(),
            tr!("{taken} is there already: choose another name", taken)
        );
    }
    let lock = read(&root.join("Cargo.lock"))?.replace('_', "-");
    let is_crate = lock.contains(&format!("name = \"{name}\""));
    ensure!(
        !is_crate && !IN_USE.split(' ').any(|word| word == name),
        tr!(
            "`{name}` already means something to Rust, to Cargo or to the course: choose \
             another name",
            name
        )
    );
    Ok(())
}

/// Adds the files under `from` to `files`, as they should be under `to`.
fn fill_in(from: &Path, to: &Path, name: &str, files: &mut Vec<(PathBuf, String)>) -> Result<()> {
    for entry in
        fs::read_dir(from).with_context(|| tr!("cannot read {file}", file = from.display()))?
    {
        let entry = entry?;
        // Cargo would take a file called Cargo.toml for a crate, even here.
        let target = to.join(
            entry
                .file_name()
                .to_string_lossy()
                .replace(".toml.in", ".toml"),
        );
        if entry.file_type()?.is_dir() {
            fill_in(&entry.path(), &target, name, files)?;
        } else {
            let text = read(&entry.path())?.replace("kata-name", name);
            files.push((target, text.replace("kata_name", &name.replace('-', "_"))));
        }
    }
    Ok(())
}

fn register(manifest: &str, name: &str, before: Option<&str>) -> Result<String> {
    let line = |name: &str| format!("\"../../katas/{name}");
    let mut entry = format!("{name} = {{ path = {}\" }}", line(name));
    let heading = format!("{PART_HEADING}{MORE_KATAS}");
    let at = match before {
        Some(before) => find_line(manifest, REGISTRY, &(line(before) + "\""))?,
        None => {
            let last = find_line(manifest, REGISTRY, &line(""))?;
            1 + last_part(manifest, &heading, "\n", &mut entry).map_or(last, |at| at.max(last))
        }
    };
    Ok(insert_lines(manifest, at, &entry))
}

fn list_chapter(summary: &str, name: &str, before: Option<&str>) -> Result<String> {
    let mut entry = format!("- [{name}]({name}/index.md)");
    for (title, page) in PAGES {
        entry += &format!("\n  - [{title}]({name}/{page}.md)");
    }
    let at = match (before, course::katas().last()) {
        (Some(before), _) => {
            entry.push('\n');
            find_line(summary, SUMMARY, &format!("({before}/index.md)"))?
        }
        (None, Some(last)) => {
            let last = find_line(summary, SUMMARY, &format!("({}/", last.name))?;
            let heading = last_part(summary, &format!("# {MORE_KATAS}"), "\n\n", &mut entry);
            entry.insert(0, '\n');
            1 + heading.map_or(last, |at| at.max(last))
        }
        (None, None) => bail!(tr!("the course has no kata to put the chapter after")),
    };
    Ok(insert_lines(summary, at, &entry))
}

/// The index of the line `heading`. If there is none yet, `entry` gets it in front.
fn last_part(text: &str, heading: &str, gap: &str, entry: &mut String) -> Option<usize> {
    let at = text.lines().position(|line| line.trim() == heading);
    if at.is_none() {
        *entry = format!("{heading}{gap}{entry}");
    }
    at
}

/// The index of the last line that contains `needle`.
fn find_line(text: &str, file: &str, needle: &str) -> Result<usize> {
    let lines = text
        .lines()
        .enumerate()
        .filter(|(_, line)| line.contains(needle));
    let index = lines.last().map(|(index, _)| index);
    index.with_context(|| {
        tr!(
            "cannot tell where the kata goes: no line of {file} has `{needle}`",
            file,
            needle
        )
    })
}

fn insert_lines(text: &str, at: usize, new: &str) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.insert(at, new);
    lines.join("\n") + "\n"
}

/// The name moves imports and line ends, and belongs in Cargo.lock. The kata works without either
/// step, so a missing rustfmt is no error.
fn tidy(checkout: &Checkout, new_files: &[PathBuf]) {
    let sources = new_files
        .iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"));
    let mut rustfmt = std::process::Command::new("rustfmt");
    rustfmt.args(["--edition", "2021"]).args(sources);
    let mut lock = checkout.cargo("update");
    lock.args(["--workspace", "--offline"]);
    for mut command in [rustfmt, lock] {
        let _ = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    }
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| tr!("cannot read {file}", file = path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn added(file: &str, add: fn(&str, &str, Option<&str>) -> Result<String>) -> String {
        let text = read(&Checkout::find().unwrap().root().join(file)).unwrap();
        let text = add(&text, "early", Some("jump-game")).unwrap();
        add(&add(&text, "late", None).unwrap(), "later", None).unwrap()
    }

    #[test]
    fn a_kata_joins_the_part_of_the_one_that_it_comes_before_or_else_the_last() {
        let (registry, summary) = (added(REGISTRY, register), added(SUMMARY, list_chapter));
        for text in [&registry, &summary] {
            let places = ["Paths on a board", "early", "jump-game"].map(|words| text.find(words));
            assert!(places[0].is_some() && places.is_sorted(), "{text}");
        }
        for (text, heading, late) in [
            (registry, "\n# Part: More katas\n", "katas/late\""),
            (summary, "\n# More katas\n", "(late/index.md)"),
        ] {
            assert_eq!(text.matches(heading).count(), 1);
            let places = ["self-avoiding", heading, late].map(|words| text.rfind(words));
            assert!(places[0].is_some() && places.is_sorted(), "{text}");
        }
    }
}
