//! `dist`: the course as one archive, to hand to a class.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anstream::{eprintln, println};
use anyhow::{ensure, Context, Result};
use course::platform;
use course::Checkout;
use terminal::tr;

use super::book::STANDALONE;
use crate::files::copy;
use crate::overview::BUILT_BOOK;
use crate::task::Task;

const NAME: &str = concat!("count-the-ways-", env!("CARGO_PKG_VERSION"));

/// All that is taken from the top folder, so that nothing else that was left there ships.
const TOP: [&str; 14] = [
    ".cargo",
    ".ci",
    ".devcontainer",
    ".gitattributes",
    ".github",
    ".gitignore",
    ".vscode",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
    "README.md",
    "book",
    "katas",
    "xtask",
];

/// Write a release archive, with pristine exercises and the built book, to target/dist/
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<ExitCode> {
    let checkout = Checkout::find()?;
    let folder = build_book()?;

    let target = checkout.target();
    let archive = pack(&checkout, &target.join(folder), &target.join("dist"))?;
    let page = format!("{NAME}/{BUILT_BOOK}/index.html");
    eprintln!("{}", tr!("The book in it is {page}", page));
    println!("{}", checkout.display(&archive));
    Ok(ExitCode::SUCCESS)
}

/// Builds the standalone book, or the plain one where that cannot be had, and names its folder.
fn build_book() -> Result<&'static str> {
    let builds_with = |flag| -> Result<bool> {
        let mut book = course::tool::command("book", &course::katas())?;
        book.args(["book", "--build", flag])
            .stdout(std::io::stderr());
        Ok(book
            .status()
            .context(tr!("cannot start the book's build"))?
            .success())
    };
    ensure!(
        builds_with("--all-languages")?,
        tr!("the book does not build, so there is no archive")
    );
    let reason = match course::module::check_compiler() {
        Ok(()) if builds_with("--standalone")? => return Ok(STANDALONE),
        Ok(()) => tr!("a kata's WebAssembly has the fault above").to_owned(),
        Err(reason) => reason.to_string(),
    };
    eprintln!(
        "{}",
        tr!(
            "note: the archive's book will have no Edit buttons: {reason}",
            reason
        )
    );
    Ok("book")
}

/// Writes the archive into `folder`, whole or not at all, and returns its path.
fn pack(checkout: &Checkout, built_book: &Path, folder: &Path) -> Result<PathBuf> {
    let scratch = fs::create_dir_all(folder).and_then(|()| tempfile::tempdir_in(folder));
    let scratch =
        scratch.with_context(|| tr!("cannot write in {folder}", folder = folder.display()))?;
    let release = Checkout::at(&scratch.path().join(NAME));

    let is_course = |path: &Path| !is_private(checkout, path);
    for name in TOP
        .iter()
        .filter(|name| checkout.root().join(name).exists())
    {
        copy(
            &checkout.root().join(name),
            &release.root().join(name),
            &is_course,
        )?;
    }
    for task in Task::all() {
        copy(&task.starter(checkout), &task.file(&release), &|_| true)?;
    }
    copy(built_book, &release.root().join(BUILT_BOOK), &|_| true)?;

    // Linux, macOS and Windows all come with tar, and a crate for it would slow every first build.
    let file = format!("{NAME}.tar.gz");
    let packed = Command::new("tar")
        // On macOS, tar packs extended attributes twice: in the headers, and as `._` files.
        .args(["--numeric-owner", "--no-xattrs", "-czf", &file, NAME])
        .env("COPYFILE_DISABLE", "1")
        .current_dir(&scratch)
        .status()
        .context(tr!("cannot start tar, which `dist` needs"))?;
    ensure!(packed.success(), tr!("tar could not write the archive"));
    let archive = folder.join(&file);
    platform::rename(scratch.path().join(&file), &archive)
        .with_context(|| tr!("cannot write {file}", file = archive.display()))?;
    Ok(archive)
}

/// Whether a path is a learner's work, a build's output, or left behind by an editor.
fn is_private(checkout: &Checkout, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_hidden = name.starts_with(['.', '#']) && name != ".gitignore";
    let is_in_a_kata = path.ancestors().nth(2) == Some(&checkout.root().join("katas"));
    is_hidden
        || is_in_a_kata && name == "exercise"
        || ["target", "node_modules", "Thumbs.db"].contains(&&*name)
        || ["~", ".bak", ".orig"].iter().any(|end| name.ends_with(end))
        || path == checkout.root().join(BUILT_BOOK)
        || path == checkout.target()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_archive_has_starters_and_the_book_and_nothing_of_the_learners() {
        let folder = tempfile::TempDir::with_prefix("배포 판 ").unwrap();
        let (checkout, root) = (Checkout::at(folder.path()), folder.path());
        let write =
            |path: PathBuf, text: &str| crate::files::replace(&path, text.as_bytes()).unwrap();
        let shipped = [
            "Cargo.toml",
            ".cargo/config.toml",
            ".vscode/settings.json",
            "book/src/index.md",
            "xtask/src/main.rs",
            "katas/grader/tests/exercise/memo.rs",
        ];
        let private = [
            ".learner/progress.json",
            ".git/HEAD",
            "marks.json",
            "target/debug/xtask",
            "book/html/stale.html",
            "book/node_modules/x.js",
            "book/src/.index.md.swp",
            "katas/jump-game/exercise/notes.rs",
            "katas/jump-game/src/memo.rs~",
        ];
        for path in shipped
            .iter()
            .chain(&private)
            .chain(&["target/book/index.html"])
        {
            write(root.join(path), "text");
        }
        for task in Task::all() {
            write(task.starter(&checkout), "starter");
            write(task.file(&checkout), "solved");
        }

        let archive = pack(
            &checkout,
            &root.join("target/book"),
            &root.join("target/dist"),
        )
        .unwrap();
        let mut tar = Command::new("tar");
        tar.arg("-xzf")
            .arg(archive.strip_prefix(root).unwrap())
            .current_dir(root);
        assert!(tar.status().unwrap().success());

        let release = Checkout::at(&root.join(NAME));
        for path in shipped.iter().chain(&["book/html/index.html"]) {
            assert!(release.root().join(path).is_file(), "{path} is missing");
        }
        for path in private {
            assert!(!release.root().join(path).exists(), "{path} was shipped");
        }
        for task in Task::all() {
            assert_eq!(fs::read_to_string(task.file(&release)).unwrap(), "starter");
            assert_eq!(fs::read_to_string(task.file(&checkout)).unwrap(), "solved");
        }
        assert_eq!(fs::read_dir(root.join("target/dist")).unwrap().count(), 1);
    }
}
