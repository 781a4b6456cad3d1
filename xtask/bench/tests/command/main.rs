//! The command itself, in an empty checkout of its own.

mod contract;

use std::fs;
use std::process::{Command, Output};

use bench_report::{Report, DATA_FILE};
use tempfile::TempDir;

struct Scratch(TempDir);

impl Scratch {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        fs::create_dir_all(root.path().join("xtask/course")).unwrap();
        fs::write(root.path().join("xtask/course/Cargo.toml"), "").unwrap();
        fs::create_dir(root.path().join("book")).unwrap();
        Self(root)
    }

    fn bench(&self, arguments: &str) -> Command {
        let bench = course::tool::command("bench", &course::katas()).unwrap();
        let mut bench = kit::language::in_english(bench);
        bench.arg("bench");
        bench.current_dir(self.0.path()).args(arguments.split(' '));
        bench.env_remove("CARGO_TARGET_DIR").env("NO_COLOR", "1");
        bench
    }

    fn run(&self, arguments: &str) -> Output {
        self.bench(arguments).output().unwrap()
    }

    fn results(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path().join("target/bench"))
            .into_iter()
            .flatten();
        let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string();
        let mut names: Vec<_> = entries.map(|entry| name(entry).unwrap()).collect();
        names.sort();
        names
    }
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

#[test]
fn a_run_prints_json_alone_and_writes_its_reports() {
    let scratch = Scratch::new();
    let output = scratch.run("jump-game --quick --json --record");
    assert!(output.status.success(), "{}", text(&output.stderr));

    contract::assert_has_only_known_fields(text(&output.stdout));
    let report = Report::from_json(text(&output.stdout)).unwrap();
    assert_eq!(report, Report::recorded(scratch.0.path()).unwrap());
    assert_eq!(
        report.katas[0].command,
        "cargo xtask bench jump-game --quick --record"
    );
    let [naive, _, table] = &report.katas[0].workloads[0].stages[..] else {
        panic!("jump-game has three stages");
    };
    assert!(naive.at_judge_size.unwrap().log10_seconds > 40.0);
    assert_eq!(naive.points[0].heap_bytes, Some(0));
    let (cells, heap) = (table.points[0].n.pow(2) as u64, table.points[0].heap_bytes);
    assert!((cells..cells * 16).contains(&heap.unwrap()), "{heap:?}");

    assert_eq!(scratch.results(), ["criterion", "report.html"]);
    let places = text(&output.stderr).lines().rev().take(3);
    assert_eq!(places.clone().count(), 3);
    for line in places {
        let path = line.rsplit(' ').next().unwrap();
        assert!(scratch.0.path().join(path).is_file(), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_leaves_nothing() {
    let scratch = Scratch::new();
    let mut bench = scratch.bench("jump-game --record").spawn().unwrap();
    let has_results = |name: &String| {
        let running = scratch.0.path().join("target/bench").join(name);
        running.join("criterion").exists()
    };
    while !scratch.results().iter().any(has_results) {
        assert_eq!(bench.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let kill = format!("kill -INT {}", bench.id());
    assert!(Command::new("sh")
        .args(["-c", &kill])
        .status()
        .unwrap()
        .success());

    assert_eq!(bench.wait().unwrap().code(), Some(130));
    assert_eq!(scratch.results(), [""; 0]);
    assert!(!scratch.0.path().join(DATA_FILE).exists());
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let scratch = Scratch::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut bench = scratch.bench("matrix-chain --quick");
    let output = bench.stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
}

#[test]
fn bad_input_is_named_before_anything_is_measured() {
    let scratch = Scratch::new();
    fs::write(scratch.0.path().join(DATA_FILE), "<<<<<<< ours").unwrap();
    for (arguments, cause) in [
        ("jump-gmae", "jump-game"),
        ("--record", DATA_FILE),
        ("--record --mine", "--mine"),
        ("--quik", "--quick"),
        ("jump-game triangle", "triangle"),
    ] {
        let output = scratch.run(arguments);
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
        assert!(text(&output.stderr).contains(cause), "{arguments}");
    }
    assert_eq!(scratch.results(), [""; 0]);
}
