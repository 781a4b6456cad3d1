//! `why` and `trace`, run on exercises in scratch checkouts.

mod korean;
mod line;
mod rates;
mod trace;
mod values;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use course::{Checkout, REGISTRY};
use serde::Deserialize;
use tempfile::TempDir;

static TOOL: LazyLock<PathBuf> =
    LazyLock::new(|| course::tool::build("why", &course::katas(), &|_| {}).unwrap());

/// A checkout with one kata's files and one solution. The libraries come from the real one.
struct Learner {
    folder: TempDir,
    kata: String,
    stage: String,
}

/// What `why --json` prints.
#[derive(Deserialize)]
struct Answer {
    lines: Vec<usize>,
    text: String,
}

impl Learner {
    /// `task` is a kata and an exercise, such as `jump-count table`.
    fn new(task: &str, source: impl AsRef<[u8]>) -> Self {
        let (kata, stage) = task.split_once(' ').unwrap();
        let learner = Self {
            folder: TempDir::with_prefix("왜 틀렸지 ").unwrap(),
            kata: kata.to_owned(),
            stage: stage.to_owned(),
        };
        learner.write(REGISTRY, "");
        for folder in ["starters", "samples"] {
            let files = fs::read_dir(Checkout::home().unwrap().kata(kata).join(folder)).unwrap();
            for file in files.flatten() {
                let name = format!("katas/{kata}/{folder}/{}", file.file_name().display());
                learner.write(&name, fs::read(file.path()).unwrap());
            }
        }
        learner.write(&format!("katas/{kata}/exercise/{stage}.rs"), source);
        learner
    }

    fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        let path = self.folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn command(&self, name: &str, flags: &str) -> Command {
        let mut command = terminal::language::in_english(Command::new(&*TOOL));
        command
            .args([name, &self.kata, &self.stage])
            .args(flags.split_whitespace());
        command
            .current_dir(self.folder.path())
            .env("NO_COLOR", "1")
            .stdin(Stdio::null());
        command
    }

    /// What a command prints, which must exit with `code`.
    #[track_caller]
    fn run(&self, name: &str, flags: &str, code: i32) -> String {
        let output = self.command(name, flags).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(code), "{stdout}{stderr}");
        if code == 2 {
            stderr
        } else {
            stdout
        }
    }

    /// What `why` says of a solution that fails, however busy the machine is.
    #[track_caller]
    fn why(&self, flags: &str) -> Answer {
        serde_json::from_str(&self.run("why", &format!("--json --time-limit 600 {flags}"), 1))
            .unwrap()
    }
}

/// The wrong solutions that are in the repository.
fn wrong_solutions() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/wrong")
}

/// An exercise for `task` that holds one of its kata's pitfalls.
fn pitfall(task: &str, id: &str) -> Learner {
    let (kata, stage) = task.split_once(' ').unwrap();
    let folder = Checkout::home().unwrap().kata(kata).join("pitfalls");
    let source = fs::read_to_string(folder.join(format!("{id}.rs"))).unwrap();
    let (code, _) = source.rsplit_once("KATA, ").unwrap();
    Learner::new(task, format!("{code}KATA, {stage});\n"))
}

/// An exercise for `task` that holds `code`, which begins on line 2.
fn exercise(task: &str, code: &str) -> Learner {
    let (kata, stage) = task.split_once(' ').unwrap();
    let name = kata.replace('-', "_");
    Learner::new(
        task,
        format!("use {name}::*;{code}\ngrader::attach!({name}::KATA, {stage});\n"),
    )
}

/// Words may be broken across lines anywhere.
#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    let flat = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    for part in parts {
        assert!(
            flat(text).contains(&flat(part)),
            "expected `{part}` in:\n{text}"
        );
    }
}

/// A right solution to `jump-count table`, which pushes, and counts from 1.
const PUSHING: &str = "
pub fn solve(board: &Board) -> u64 {
    let n = board.size();
    let mut ways = vec![vec![0u64; n + 1]; n + 1];
    ways[1][1] = 1;
    for r in 1..=n {
        for c in 1..=n {
            let (jump, here) = (board.jump(r - 1, c - 1), ways[r][c]);
            if jump == 0 {
                continue;
            }
            if c + jump <= n {
                ways[r][c + jump] = ways[r][c + jump].saturating_add(here);
            }
            if r + jump <= n {
                ways[r + jump][c] = ways[r + jump][c].saturating_add(here);
            }
        }
    }
    ways[n][n]
}";
