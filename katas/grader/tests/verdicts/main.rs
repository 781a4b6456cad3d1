//! Every kind of verdict, on real child processes.
//!
//! This binary is also each learner's exercise. The sandbox links to it under the learner's name,
//! and the name decides how `your_solution` behaves.

#[cfg(unix)]
mod commands;
mod diagnosis;
mod exercises;
mod korean;
#[path = "exercise/memo.rs"]
mod learners;
mod sandbox;
mod stairs;

use std::path::Path;
use std::process::{Command, ExitCode};

use count_the_ways_grader::attached::{allocator, Allocator, Attempt};
use kit::Exercise;

use sandbox::Sandbox;
use stairs::{Landings, KATA};

#[global_allocator]
static MEMORY: Allocator = allocator();

#[test]
fn your_solution() -> ExitCode {
    let attempt = match learner().as_deref() {
        None => return the_attached_test_gives_the_same_verdicts(),
        Some("lands") => {
            Attempt::step::<Landings>(&KATA, |steps| steps.iter().sum::<u64>() as usize)
        }
        Some("lands-anywhere") => Attempt::step::<Landings>(&KATA, <[u64]>::len),
        Some(_) => Attempt::stage(&KATA, |stairs| {
            learners::solve_as(&learner().unwrap(), stairs)
        }),
    };
    attempt.run("memo", "where it was built", &MEMORY)
}

fn learner() -> Option<String> {
    let program = std::env::args_os().next()?;
    let name = Path::new(&program).file_stem()?.to_str()?;
    name.strip_prefix("learner-").map(str::to_owned)
}

fn the_attached_test_gives_the_same_verdicts() -> ExitCode {
    let sandbox = Sandbox::new("attached");
    for (learner, passes) in [("right", true), ("constant", false)] {
        let output = kit::language::in_english(Command::new(sandbox.learner(learner)))
            .args(["--exact", "your_solution"])
            .env("CARGO_MANIFEST_DIR", &sandbox.kata_folder)
            .env("NO_COLOR", "1")
            .output()
            .unwrap();
        let (printed, report) = (
            String::from_utf8(output.stdout).unwrap(),
            sandbox.grade(learner, Exercise::MEMO),
        );
        assert_eq!((output.status.success(), report.passed()), (passes, passes));
        assert!(printed.contains(&report.plain_text()), "{printed}");
    }
    ExitCode::SUCCESS
}
