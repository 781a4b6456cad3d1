//! `judge`: grading a program in any language, on a kata or on one judge's problem.

mod built;
mod judges;

use std::env;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::sync::Arc;
use std::time::Duration;

use anstream::{print, println};
use anyhow::{bail, Result};
use course::{Checkout, Originals, Problem};
use grader::{Grading, Judging, Report};
use kit::{find_by_name, msg, tr, Exercise};
use languages::Source;
use linked::Kata;
use serde_json::json;
use xtask::commands::judge::Args;
use xtask::replay::{find_input, last_failed};
use xtask::status_line::StatusLine;
use xtask::Command;

use built::Built;

const JSON_VERSION: u32 = 1;

/// Ctrl-C ends this process, and the grader sees to it that the program ends with it.
static NEVER_CANCELLED: AtomicBool = AtomicBool::new(false);

/// What `course::tool` makes the program's `main`.
pub fn main() -> ExitCode {
    xtask::main(|command| match command {
        Some(Command::Judge(args)) => run(&args),
        _ => unreachable!("`xtask` hands over no other command"),
    })
}

fn run(args: &Args) -> Result<ExitCode> {
    let (checkout, kata) = (Checkout::find()?, linked::kata(&args.kata)?);
    let (card, named) = course::kata_and_problem(&args.kata)?;
    let input = if args.again {
        let name = named.as_ref().map_or(&card.name, |problem| &problem.id);
        Some(last_failed(&checkout, name, None)?)
    } else {
        args.input.as_ref().map(|file| find_input(&checkout, file))
    };
    let grading = Grading {
        kata,
        root: checkout.root(),
        only_input: input.as_deref(),
        cancel: &NEVER_CANCELLED,
    };
    let status = StatusLine::default();
    let problems = Originals::of(card)?.problems;
    let report = judge(&grading, args, &problems, named.as_ref(), &status);
    status.show("");
    let report = report?;
    if args.json {
        let json = json!({
            "version": JSON_VERSION,
            "kata": card.name,
            "problem": named.map(|problem| problem.id),
            "passed": report.passed(),
            "verdict": report.verdict.name(),
            "pitfalls": report.pitfalls,
            "text": report.plain_text(),
        });
        println!("{json:#}");
    } else {
        print!("{}", report.text);
    }
    Ok(ExitCode::from(u8::from(!report.passed())))
}

fn judge(
    grading: &Grading,
    args: &Args,
    problems: &[Problem],
    named: Option<&Problem>,
    status: &StatusLine,
) -> Result<Report> {
    let source = args
        .file
        .as_ref()
        .map(|file| built::read(file, args.pypy))
        .transpose()?;
    let usual = Judging::of(args.command.clone());
    let language = source.as_ref().map(Source::language).or(usual.language);
    let for_language = |problem| judges::for_language(problem, language);
    let mut judging = Judging {
        language,
        problems: problems.iter().map(for_language).collect(),
        named: named.map(for_language),
        stage: sizes_of(linked::kata(&args.kata)?, args.stage.as_deref())?,
        is_extended: args.extended,
        time_limit: Duration::from_secs_f64(args.time_limit),
        xtask: xtask_from_here(grading),
        ..usual
    };
    if let Some(source) = source {
        status.show(tr!("Building your program…"));
        match Built::of(source)? {
            Ok(built) => judging.source = Some(Arc::new(built)),
            Err(error) => {
                let meant_for = named.map_or(problems, std::slice::from_ref);
                if let Some((judge, library)) = judges::own_library(meant_for, &error.messages) {
                    bail!(tr!(
                        "your program uses `{library}`, which {judge} has and this build \
                             does not\nBuild it yourself, and give the command that runs it \
                             after `--`.",
                        library,
                        judge
                    ));
                }
                return Ok(grading.source_does_not_compile(&judging, &error.messages));
            }
        }
    }
    Ok(grading.watch_command(&judging, &|progress| status.show(&progress.to_string()))?)
}

/// The exercise whose sizes suit a stage. `tuned` has none, and gets the full sizes.
fn sizes_of(kata: Kata, stage: Option<&str>) -> Result<Option<Exercise>> {
    let Some(stage) = stage else { return Ok(None) };
    find_by_name(msg!("stage"), stage, kata.stages(), |stage| stage.name)?;
    Ok(linked::exercise(kata, stage).ok())
}

/// Cargo knows the alias `xtask` only inside the course's folder.
fn xtask_from_here(grading: &Grading) -> String {
    if env::current_dir().is_ok_and(|here| here.starts_with(grading.root)) {
        return "cargo xtask".to_owned();
    }
    let manifest = grading.root.join("xtask/start/Cargo.toml");
    format!(
        "cargo run -q --manifest-path {} --",
        grader::for_shell(manifest.as_os_str())
    )
}

/// `xtask` states it in its help, and cannot depend on the grader.
#[test]
fn the_default_time_limit_is_the_graders() {
    let seconds = xtask::commands::judge::TIME_LIMIT;
    assert_eq!(seconds, Judging::TIME_LIMIT.as_secs_f64());
}
