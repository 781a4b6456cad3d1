//! Finding one student's exercise files, wherever they are in their folder.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use course::Checkout;
use terminal::tr;

use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};
use xtask::task::Task;

use crate::has_extension;

/// The longest exercise file, in bytes.
const LONGEST_FILE: u64 = 1 << 20;
const DEEPEST: usize = 12;
const ARCHIVES: [&str; 7] = ["zip", "7z", "rar", "tar", "gz", "tgz", "egg"];
/// In these, a checkout has programs that look like exercises and are the course's own.
const COURSE_FOLDERS: [&str; 6] = ["starters", "pitfalls", "tests", "src", "xtask", "book"];

/// What one student has handed in.
pub struct Submission {
    pub name: String,
    /// One for each task.
    pub files: Vec<HandedIn>,
    /// What the teacher should look at.
    pub notes: Vec<String>,
}

/// What a student has handed in for one exercise.
pub enum HandedIn {
    Nothing,
    Starter,
    File {
        /// From the student's folder.
        name: String,
        text: Vec<u8>,
        /// The other Rust files in its `exercise/` folder, which may be its modules.
        neighbours: Vec<(PathBuf, Vec<u8>)>,
    },
}

/// A Rust file of a student's.
struct File {
    path: PathBuf,
    /// The parts of its path, in lower case.
    parts: Vec<String>,
}

impl Submission {
    pub fn read(checkout: &Checkout, name: String, folder: &Path, tasks: &[Task]) -> Self {
        let mut submission = Self {
            name,
            files: Vec::new(),
            notes: Vec::new(),
        };
        if submission.name.contains(char::REPLACEMENT_CHARACTER) {
            submission.note(
                tr!("The folder's name is not UTF-8. Unpack a Korean zip with `unzip -O cp949`.")
                    .to_owned(),
            );
        }
        let (files, archives) = submission.walk(folder);
        for &task in tasks {
            let handed_in = submission.choose(checkout, folder, task, &files);
            submission.files.push(handed_in);
        }
        if submission
            .files
            .iter()
            .all(|file| matches!(file, HandedIn::Nothing))
        {
            submission.note(match archives.first() {
                Some(archive) => tr!("Unpack {archive}, and mark again.", archive),
                None => tr!("It has no exercise file of this assignment.").to_owned(),
            });
        }
        submission
    }

    /// The Rust files below `folder`, and the names of the archives.
    fn walk(&mut self, folder: &Path) -> (Vec<File>, Vec<String>) {
        let (mut files, mut archives) = (Vec::new(), Vec::new());
        let is_wanted = |entry: &DirEntry| entry.depth() == 0 || !is_litter(entry.file_name());
        let own = folder.canonicalize().unwrap_or_default();
        let walk = WalkDir::new(folder).max_depth(DEEPEST).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_wanted) {
            let path = match entry {
                Ok(entry) => entry.into_path(),
                Err(error) => {
                    let name = shown(folder, error.path().unwrap_or(folder));
                    self.note(tr!("Cannot read {name}.", name));
                    continue;
                }
            };
            let name = shown(folder, &path);
            // A link could bring in a classmate's work, or any file of the teacher's.
            if path.is_symlink()
                && !path
                    .canonicalize()
                    .is_ok_and(|target| target.starts_with(&own))
            {
                self.note(tr!(
                    "{name} is a link that leads out of the student's folder, so it was not \
                     followed.",
                    name
                ));
            } else if is_archive(&path) {
                archives.push(name);
            } else if has_extension(&path, "rs") && path.is_file() {
                // A zip from Windows may leave backslashes in a file's name.
                let parts = name
                    .to_lowercase()
                    .split(['/', '\\'])
                    .map(str::to_owned)
                    .collect();
                files.push(File { path, parts });
            }
        }
        (files, archives)
    }

    /// Of several files for one exercise: one that was worked on, then one in its place, then the newest.
    fn choose(
        &mut self,
        checkout: &Checkout,
        folder: &Path,
        task: Task,
        files: &[File],
    ) -> HandedIn {
        let place =
            [task.kata_name(), "exercise", &format!("{}.rs", task.name())].map(str::to_owned);
        let attach = format!(
            "attach!({}::KATA,{}",
            task.kata_name().replace('-', "_"),
            task.name()
        );
        let starter = without_space(&fs::read(task.starter(checkout)).unwrap_or_default());
        let (mut worked_on, mut has_starter) = (Vec::new(), false);
        for file in files {
            let is_in_place = file.parts.ends_with(&place);
            if !is_in_place && !file.may_be_loose() {
                continue;
            }
            let Some(text) = self.read_file(folder, &file.path) else {
                continue;
            };
            let words = without_space(&text);
            if words == starter {
                has_starter = true;
            } else if is_in_place
                || [")", ","]
                    .iter()
                    .any(|end| words.contains(&format!("{attach}{end}")))
            {
                let saved = file
                    .path
                    .metadata()
                    .and_then(|metadata| metadata.modified())
                    .ok();
                worked_on.push(((is_in_place, saved), file, text));
            }
        }
        worked_on.sort_by_key(|(rank, ..)| *rank);
        let Some(((is_in_place, _), file, text)) = worked_on.pop() else {
            return if has_starter {
                HandedIn::Starter
            } else {
                HandedIn::Nothing
            };
        };
        let name = shown(folder, &file.path);
        if worked_on.iter().any(|(.., other)| *other != text) {
            let count = worked_on.len() + 1;
            self.note(tr!(
                "There are {count} files for {task}, and {name} was marked.",
                count,
                task,
                name
            ));
        }
        let mut neighbours = Vec::new();
        for other in files
            .iter()
            .filter(|other| is_in_place && other.path != file.path)
        {
            let exercise_folder = file
                .path
                .parent()
                .filter(|folder| folder.ends_with("exercise"));
            if let Some(path) =
                exercise_folder.and_then(|folder| other.path.strip_prefix(folder).ok())
            {
                neighbours.extend(
                    self.read_file(folder, &other.path)
                        .map(|text| (path.to_owned(), text)),
                );
            }
        }
        HandedIn::File {
            name,
            text,
            neighbours,
        }
    }

    fn read_file(&mut self, folder: &Path, path: &Path) -> Option<Vec<u8>> {
        let name = shown(folder, path);
        if path
            .metadata()
            .is_ok_and(|metadata| metadata.len() > LONGEST_FILE)
        {
            self.note(tr!(
                "{name} is longer than 1 MiB, so it was left out.",
                name
            ));
            return None;
        }
        fs::read(path)
            .map_err(|error| self.note(tr!("Cannot read {name}: {error}.", name, error)))
            .ok()
    }

    fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}

impl File {
    /// Whether it may be an exercise that was handed in by itself, known only by its last line.
    fn may_be_loose(&self) -> bool {
        // Another exercise's place holds that exercise, whatever was pasted into it.
        let has_a_place = match &self.parts[..] {
            [.., kata, folder, name] => {
                folder == "exercise" && Task::named(kata, name.trim_end_matches(".rs")).is_ok()
            }
            _ => false,
        };
        !has_a_place
            && !self
                .parts
                .iter()
                .any(|part| COURSE_FOLDERS.contains(&&**part))
    }
}

/// What macOS, git, an editor or a build leaves in a folder.
pub fn is_litter(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with('.') || ["__MACOSX", "target", "node_modules"].contains(&&*name)
}

pub fn is_archive(path: &Path) -> bool {
    ARCHIVES
        .iter()
        .any(|extension| has_extension(path, extension))
}

fn without_space(text: &[u8]) -> String {
    String::from_utf8_lossy(text).replace(
        |symbol: char| symbol.is_whitespace() || symbol == '\u{FEFF}',
        "",
    )
}

/// `path` from `folder`. macOS stores a Korean syllable as its letters, which Excel shows apart.
pub fn shown(folder: &Path, path: &Path) -> String {
    let name = path.strip_prefix(folder).unwrap_or(path).to_string_lossy();
    name.nfc()
        .map(|symbol| if symbol.is_control() { ' ' } else { symbol })
        .collect()
}
