//! How each language is compiled and run. The flags are the ones that the judges have in common.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use terminal::tr;

use crate::{java, Language, Source};

/// Judges let the stack grow to the memory limit, or near it.
const STACK_MIB: usize = 512;

/// Only GCC has `<bits/stdc++.h>`, and on macOS `g++` is Clang.
const HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath complex \
    cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits \
    list map memory numeric optional queue random set sstream stack string tuple unordered_map \
    unordered_set utility vector";

/// Node programs ask if they are on Linux, and then read `/dev/stdin` or, since Baekjoon runs them
/// in the root folder, `./dev/stdin`.
const NODE_AT_A_JUDGE: &str = r#"
const fs = require("fs"), read = fs.readFileSync;
fs.readFileSync = (path, ...rest) => read(/^\.?\/?dev\/stdin$/.test(path) ? 0 : path, ...rest);
Object.defineProperty(process, "platform", { value: "linux" });
"#;

macro_rules! words {
    ($($word:expr),*) => { vec![$(OsString::from($word)),*] };
}

pub(crate) struct Recipe {
    /// Where the source goes.
    pub(crate) copy: PathBuf,
    /// One more file, and its text.
    pub(crate) helper: Option<(PathBuf, String)>,
    /// A command for each version of the language that judges offer. The first to succeed counts.
    pub(crate) compiles: Vec<Vec<OsString>>,
    pub(crate) run: Vec<OsString>,
}

impl Recipe {
    pub(crate) fn of(source: &Source, folder: &Path, is_sanitized: bool) -> Self {
        let mut recipe = match source.language {
            Language::C => gcc(folder, "gcc", "main.c", &["gnu11", "gnu2x"], is_sanitized),
            Language::Cpp => {
                let standards = ["gnu++17", "gnu++2b", "gnu++11"];
                gcc(folder, "g++", "main.cpp", &standards, is_sanitized)
            }
            Language::Java => java(folder, &source.text),
            Language::Python if cfg!(windows) => python(folder, "python"),
            Language::Python => python(folder, "python3"),
            Language::PyPy => python(folder, "pypy3"),
            Language::JavaScript => node(folder, &source.path),
            Language::Rust => rust(folder),
        };
        if cfg!(unix) {
            recipe.run.splice(..0, shell());
        }
        recipe
    }
}

/// A shell that raises the stack as far as it may, and then becomes the program.
fn shell() -> Vec<OsString> {
    let script = format!(
        "ulimit -s {} 2>/dev/null || ulimit -s \"$(ulimit -H -s)\"
        export ASAN_OPTIONS=detect_leaks=0 UBSAN_OPTIONS=print_stacktrace=1 LC_ALL=C.UTF-8
        exec \"$@\"",
        STACK_MIB << 10
    );
    words!["/bin/sh", "-c", script, "sh"]
}

/// What tells the linker of the stack, where a shell cannot raise it enough.
fn stack_flag(is_msvc: bool) -> Option<String> {
    let bytes = STACK_MIB << 20;
    if is_msvc {
        Some(format!("/STACK:{bytes}"))
    } else if cfg!(windows) {
        Some(format!("-Wl,--stack,{bytes}"))
    } else {
        cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{bytes:#x}"))
    }
}

fn gcc(folder: &Path, gcc: &str, name: &str, standards: &[&str], is_sanitized: bool) -> Recipe {
    let (copy, program) = (folder.join(name), executable(folder));
    let compile = |standard| {
        let mut words = words![gcc, &copy, "-o", &program, format!("-std={standard}")];
        words.extend(words!["-DONLINE_JUDGE", "-w", "-lm", "-idirafter", folder]);
        words.extend(stack_flag(false).map(OsString::from));
        words.extend(if is_sanitized {
            let sanitizers = "-fsanitize=address,undefined";
            words!["-g1", sanitizers, "-fno-sanitize-recover=all"]
        } else {
            words!["-O2"]
        });
        words
    };
    let includes = HEADERS
        .split(' ')
        .map(|name| format!("#include <{name}>\n"));
    Recipe {
        helper: Some((folder.join("bits/stdc++.h"), includes.collect())),
        compiles: standards.iter().map(compile).collect(),
        run: words![&program],
        copy,
    }
}

fn java(folder: &Path, text: &str) -> Recipe {
    let outline = java::Outline::of(text);
    let copy = folder.join(format!("{}.java", outline.file_stem));
    // The first two make the compiler start sooner.
    let mut compile = words!["javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
    compile.extend(words!["-encoding", "UTF-8", "-nowarn", "-d", folder, &copy]);
    let mut run = words!["java", format!("-Xss{STACK_MIB}m"), "-Xmx1g"];
    run.extend(words!["-XX:+UseSerialGC", "-XX:-UsePerfData"]);
    run.extend(words![
        "-DONLINE_JUDGE=1",
        "-cp",
        folder,
        outline.main_class
    ]);
    Recipe {
        helper: None,
        compiles: vec![compile],
        run,
        copy,
    }
}

fn python(folder: &Path, python: &str) -> Recipe {
    let copy = folder.join("main.py");
    let python = &behind_launcher(python).unwrap_or_else(|| python.to_owned());
    Recipe {
        helper: None,
        compiles: vec![words![python, "-m", "py_compile", &copy]],
        run: words![python, &copy],
        copy,
    }
}

/// A launcher such as pyenv's takes longer to start than Python does, and there are many inputs.
fn behind_launcher(python: &str) -> Option<String> {
    let script = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    let output = Command::new(python)
        .args(["-I", "-c", script])
        .output()
        .ok()?;
    String::from_utf8(output.stdout)
        .ok()
        .filter(|path| Path::new(path).is_file())
}

fn node(folder: &Path, path: &Path) -> Recipe {
    let is_module = path
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("mjs"));
    let copy = folder.join(if is_module { "main.mjs" } else { "main.js" });
    let helper = folder.join("judge.cjs");
    // It must stay below the real stack, which on macOS is 64 MiB at most.
    let mib = if cfg!(target_os = "linux") { 256 } else { 60 };
    let stack = format!("--stack-size={}", mib << 10);
    Recipe {
        compiles: vec![words!["node", "--check", &copy]],
        run: words!["node", stack, "--require", &helper, &copy],
        helper: Some((helper, NODE_AT_A_JUDGE.to_owned())),
        copy,
    }
}

fn rust(folder: &Path) -> Recipe {
    let (copy, program) = (folder.join("main.rs"), executable(folder));
    let compile = |edition| {
        let mut words = words!["rustc", &copy, "-o", &program, "--edition", edition];
        words.extend(words!["-O", "-Awarnings"]);
        let stack = stack_flag(cfg!(target_env = "msvc"));
        words.extend(stack.map(|flag| format!("-Clink-arg={flag}").into()));
        words
    };
    Recipe {
        helper: None,
        compiles: ["2021", "2024", "2018"].map(compile).into(),
        run: words![&program],
        copy,
    }
}

fn executable(folder: &Path) -> PathBuf {
    folder.join("main").with_extension(EXE_EXTENSION)
}

pub(crate) fn how_to_install(language: Language) -> &'static str {
    match language {
        Language::C | Language::Cpp => {
            tr!(
                "Install GCC: `sudo apt install g++` on Debian or Ubuntu, `xcode-select \
                 --install` on macOS, or MSYS2 on Windows."
            )
        }
        Language::Java => {
            tr!(
                "Install a JDK: `sudo apt install default-jdk` on Debian or Ubuntu, or else from \
             https://adoptium.net."
            )
        }
        Language::Python => {
            tr!(
                "Install Python: `sudo apt install python3` on Debian or Ubuntu, or else from \
             https://www.python.org."
            )
        }
        Language::PyPy => {
            tr!(
                "Install PyPy: `sudo apt install pypy3` on Debian or Ubuntu, or else from \
             https://pypy.org."
            )
        }
        Language::JavaScript => {
            tr!(
                "Install Node.js: `sudo apt install nodejs` on Debian or Ubuntu, or else from \
             https://nodejs.org."
            )
        }
        Language::Rust => tr!("Install Rust from https://rustup.rs."),
    }
}
