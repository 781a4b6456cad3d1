//! The `why` command: grade, search, and print what was found.

use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anstream::print;
use anyhow::Result;
use course::Checkout;
use grader::{failed_input, Failing, Grading, Verdict};
use serde_json::json;
use terminal::tr;
use xtask::commands::why::Args;
use xtask::status_line::StatusLine;

use crate::compiler::Compiler;
use crate::findings::Findings;
use crate::report::{self, Explanation};
use crate::{Status, CANCEL};

/// It goes up only when a field of `--json` changes its meaning or goes.
const JSON_VERSION: u32 = 1;

pub fn run(args: &Args) -> Result<ExitCode> {
    let checkout = Checkout::find()?;
    if args.for_learn {
        thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            CANCEL.store(true, Ordering::Relaxed);
        });
    }
    let line = StatusLine::default();
    let status = |words: &str| {
        if args.for_learn {
            eprintln!("{words}");
        } else {
            let dots = if words.is_empty() { "" } else { "…" };
            line.show(&format!("{words}{dots}"));
        }
    };
    let explanation = explain(&checkout, args, &status);
    status("");
    let Explanation {
        has_passed,
        lines,
        text,
    } = explanation?;
    if args.json {
        let text = anstream::adapter::strip_str(&text).to_string();
        println!(
            "{:#}",
            json!({ "version": JSON_VERSION, "lines": lines, "text": text })
        );
    } else if args.for_learn {
        std::print!("{text}");
    } else {
        print!("{text}");
    }
    Ok(ExitCode::from(u8::from(!has_passed)))
}

fn explain(checkout: &Checkout, args: &Args, status: Status) -> Result<Explanation> {
    let deadline = Instant::now() + Duration::from_secs(args.time_limit);
    let kata = linked::kata(&args.kata)?;
    let exercise = linked::exercise(kata, &args.stage)?;
    let grading = Grading {
        kata,
        root: checkout.root(),
        only_input: None,
        cancel: &CANCEL,
    };
    status(tr!("Grading your solution"));
    let compiler = Compiler::new(grading, exercise)?;
    let executable = match compiler.as_exercise(Path::new(&compiler.file()))? {
        Ok(executable) => executable,
        Err(messages) => {
            return Ok(report::verdict(
                grading.does_not_compile(exercise, &messages),
                None,
            ))
        }
    };
    let source = compiler.source()?;
    let Some(failing) = grading.first_failure(exercise, (&source, &executable), true)? else {
        return Ok(report::passes(&compiler));
    };
    let Failing {
        verdict,
        example,
        line,
    } = failing;
    // These verdicts say all that there is to say.
    let is_plain = matches!(
        verdict,
        Verdict::NotWritten | Verdict::NotAttached | Verdict::Floods | Verdict::Exits
    );
    let Some(example) = example.filter(|_| !is_plain) else {
        return Ok(report::verdict(
            grading.exercise(exercise, &executable)?,
            line,
        ));
    };

    // This is for the commands that the report ends with, so it is no loss if it fails.
    let saved = checkout
        .root()
        .join(failed_input(kata.about().name, Some(exercise)));
    let is_saved = fs::create_dir_all(checkout.learner().join("failed"))
        .and_then(|()| fs::write(saved, &example.text))
        .is_ok();

    let examples = [vec![example], grading.small_examples(exercise)?].concat();
    let findings = Findings {
        panic_line: line,
        is_saved,
        ..Findings::gather(&compiler, &source, (verdict, &examples), status, deadline)?
    };
    Ok(report::failure(&compiler, &source, &findings, args.fix))
}
