//! A scratch checkout with the katas' files, in a path with a space and Korean letters.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use course::{Checkout, REGISTRY};
use tempfile::TempDir;

pub const XTASK: &str = env!("CARGO_BIN_EXE_xtask");
pub const PROGRESS: &str = ".learner/progress.json";
pub const MEMO: &str = "katas/jump-game/exercise/memo.rs";
pub const MEMO_STARTER: &str = "katas/jump-game/starters/memo.rs";
pub const FIXTURE: &str = include_str!("../fixtures/progress-1.json");
/// The text that the fixture's verdicts are about.
pub const GRADED_TEXT: &str = "foobar";

pub struct Sandbox {
    folder: TempDir,
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    /// As it is shipped. It is no workspace, so nothing can be graded in it.
    pub fn new() -> Self {
        let sandbox = Self::empty();
        let real = Checkout::find().unwrap();
        sandbox.write(REGISTRY, fs::read(real.root().join(REGISTRY)).unwrap());
        for kata in course::katas() {
            let folders = [
                ("", ""),
                ("src", "src"),
                ("hints", "hints"),
                ("starters", "starters"),
                ("starters", "exercise"),
            ];
            for (from, to) in folders {
                let to = Checkout::at(sandbox.root()).kata(&kata.name).join(to);
                fs::create_dir_all(&to).unwrap();
                let files = fs::read_dir(real.kata(&kata.name).join(from))
                    .into_iter()
                    .flatten();
                for file in files.flatten().filter(|file| file.path().is_file()) {
                    fs::copy(file.path(), to.join(file.file_name())).unwrap();
                }
            }
        }
        sandbox
    }

    pub fn empty() -> Self {
        Self {
            folder: TempDir::with_prefix("동적 계획법 ").unwrap(),
        }
    }

    /// The fixture's learner: jump-game's naive and memo have passed, and its table fails.
    pub fn in_mid_course() -> Self {
        let sandbox = Self::new();
        sandbox.write(PROGRESS, FIXTURE);
        for name in ["naive", "memo", "table"] {
            sandbox.write(&format!("katas/jump-game/exercise/{name}.rs"), GRADED_TEXT);
        }
        sandbox
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root().join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    pub fn command(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = terminal::language::in_english(Command::new(program.as_ref()));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.root());
        command
            .env("NO_COLOR", "1")
            .env("CARGO_TERM_QUIET", "true")
            .env_remove("CARGO_TARGET_DIR")
            .stdin(Stdio::null());
        command
    }

    pub fn xtask(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(XTASK, arguments))
    }

    /// Runs xtask where no file can grow past `blocks` blocks, of 512 or 1024 bytes by the shell.
    /// The write that would is cut short. Then it fails as on a full disk, or kills the process.
    #[cfg(unix)]
    pub fn xtask_with_room(&self, blocks: u32, is_killed: bool, arguments: &str) -> Ran {
        let survive = if is_killed { "" } else { "trap '' XFSZ;" };
        let script = format!("{survive} ulimit -c 0; ulimit -f {blocks}; exec \"$0\" {arguments}");
        Ran::of(self.command("sh", "-c").args([&script, XTASK]))
    }

    /// Runs xtask with the checkout read-only, and as `nobody` if we are root, who writes anywhere.
    #[cfg(unix)]
    pub fn xtask_read_only(&self, arguments: &str) -> Ran {
        use std::os::unix::{fs::MetadataExt, process::CommandExt};

        let chmod = |mode: &str| Ran::of(&mut self.command("chmod", &format!("-R {mode} ."))).ok();
        // The build folder may be closed to `nobody`. `cp` writes the copy, since a file that this
        // process has had open for writing can be "busy" in a child that another test is starting.
        Ran::of(self.command("cp", "").args([XTASK, "program"])).ok();
        let mut xtask = self.command(self.path("program"), arguments);
        xtask.env_remove("CARGO_MANIFEST_DIR");
        if fs::metadata(self.root()).unwrap().uid() == 0 {
            xtask.uid(65534).gid(65534);
        }
        chmod("a=rX");
        let ran = Ran::of(&mut xtask);
        chmod("u+w");
        ran
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let (stdout, stderr) = (text(output.stdout), text(output.stderr));
        Self {
            code: output.status.code(),
            stdout,
            stderr,
        }
    }

    /// The standard output of a success.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// The message of a refusal.
    #[track_caller]
    pub fn refused(self) -> String {
        assert_eq!((self.code, &*self.stdout), (Some(2), ""), "{}", self.stderr);
        self.stderr
    }
}

/// Paths are compared with forward slashes on every system.
#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    let text = text.replace('\\', "/");
    for part in parts {
        assert!(text.contains(part), "expected `{part}` in:\n{text}");
    }
}
