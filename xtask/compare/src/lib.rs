//! `compare`: finding a small input on which a fast program disagrees with a trusted one.
//!
//! | Module | Job |
//! |---|---|
//! | `spec` | the shape of an input: parses it, and makes, checks and shrinks inputs that have it |
//! | `pair` | runs the two programs on one input |
//! | `outputs` | where two outputs differ |
//! | `search` | chooses the inputs |
//! | `report` | turns what was found into words and JSON |

mod outputs;
mod pair;
mod report;
mod search;
mod spec;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;
use std::time::{SystemTime, UNIX_EPOCH};

use anstream::{print, println};
use anyhow::{anyhow, ensure, Context, Result};
use course::Checkout;
use kit::{tr, InputError, MAX_INPUT_BYTES};
use languages::{Language, Source};
use xtask::commands::compare::Args;
use xtask::{files, replay, Command};

use pair::{Contestant, Failure, Pair};
use report::Report;
use search::Search;
use spec::Spec;

const LONGEST_SPEC: usize = 1 << 20;

/// What `course::tool` makes the program's `main`.
pub fn main() -> ExitCode {
    xtask::main(|command| match command {
        Some(Command::Compare(args)) => run(&args),
        _ => unreachable!("`xtask` hands over no other command"),
    })
}

fn run(args: &Args) -> Result<ExitCode> {
    // Every fault that needs no compiler is found first.
    let checkout = Checkout::find()?;
    let from_the_top = |file: &PathBuf| replay::find_input(&checkout, file);
    let spec = args
        .spec
        .as_ref()
        .map(|file| read_spec(&from_the_top(file)))
        .transpose()?;
    let samples = args
        .sample
        .iter()
        .map(|file| read_sample(file, spec.as_ref()));
    let samples = samples.collect::<Result<Vec<_>>>()?;
    let only_input = args
        .input
        .as_ref()
        .map(|file| read_input(&from_the_top(file)))
        .transpose()?;
    let (trusted, fast, generator) = build(args)?;

    let now = SystemTime::now().duration_since(UNIX_EPOCH)?;
    let seed = args.seed.unwrap_or(u64::from(now.subsec_micros()));
    let mut search = Search::new(Pair::new(args, trusted, fast), seed, args.runs);
    let failure = match (&spec, &generator, &only_input) {
        (Some(spec), _, _) => search.by_spec(spec, &samples),
        (_, Some(generator), _) => search.by_generator(generator, &samples),
        (_, _, Some(input)) => search.replay(input, args.alone),
        _ => unreachable!("clap requires one of the three"),
    };
    search.pair.status.show("");
    let failure = failure?;
    let report = Report {
        args,
        search: &search,
        saved: failure
            .as_ref()
            .filter(|_| only_input.is_none())
            .map(|failure| save(&checkout, args, failure)),
        failure: failure.as_ref(),
    };
    report.check_the_trusted_program()?;
    if args.json {
        println!("{:#}", report.json());
    } else {
        print!("{}", report.text());
    }
    Ok(ExitCode::from(u8::from(failure.is_some())))
}

fn build(args: &Args) -> Result<(Contestant, Contestant, Option<Contestant>)> {
    let read = |file: &Path| {
        ensure!(
            Language::of(file).is_some(),
            tr!(
                "`{file}` is not the name of a source file, which ends in .c, .cpp, .java, \
                 .py, .js or .rs",
                file = file.display()
            )
        );
        let source = Source::read(file)?;
        anyhow::Ok(if args.pypy {
            source.with_pypy()
        } else {
            source
        })
    };
    let (trusted, fast) = (read(&args.trusted)?, read(&args.fast)?);
    let generator = args.generator.as_deref().map(read).transpose()?;
    let (trusted, fast) = thread::scope(|scope| {
        let fast = scope.spawn(|| Contestant::build(fast));
        (
            Contestant::build(trusted),
            fast.join().expect("building does not panic"),
        )
    });
    Ok((
        trusted?,
        fast?,
        generator.map(Contestant::build).transpose()?,
    ))
}

fn read_spec(file: &Path) -> Result<Spec> {
    let spec = Spec::parse(&read_text(file, LONGEST_SPEC)?);
    let spec = spec.and_then(|spec| spec.is_possible().map(|()| spec));
    spec.map_err(|error| {
        located(
            &tr!("`{file}` is not a valid spec", file = file.display()),
            &error,
        )
    })
}

fn read_sample(file: &Path, spec: Option<&Spec>) -> Result<String> {
    let text = read_input(file)?;
    let input = spec.map(|spec| spec.read(&text)).transpose();
    let input = input.map_err(|error| {
        located(
            &tr!("`{file}` does not fit the spec", file = file.display()),
            &error,
        )
    })?;
    Ok(input.map_or(text, |input| input.to_string()))
}

fn read_input(file: &Path) -> Result<String> {
    let text = read_text(file, MAX_INPUT_BYTES)?;
    Ok(if text.ends_with('\n') {
        text
    } else {
        text + "\n"
    })
}

/// The text of a file, with LF line ends.
fn read_text(file: &Path, most_bytes: usize) -> Result<String> {
    let (name, mut bytes) = (file.display(), Vec::new());
    File::open(file)
        .and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| tr!("cannot read `{name}`", name))?;
    ensure!(
        bytes.len() <= most_bytes,
        tr!(
            "`{name}` is longer than {most} MiB",
            name,
            most = most_bytes >> 20
        )
    );
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    ensure!(
        !text.contains('\0'),
        tr!("`{name}` is not plain text. Save it in UTF-8.", name)
    );
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn located(fault: &str, error: &InputError) -> anyhow::Error {
    let (rendered, label) = (error.render(false), format!("{}: ", tr!("error")));
    anyhow!("{fault}\n{}", rendered.trim_start_matches(&label))
}

/// Where the input is now, from the top of the checkout.
fn save(checkout: &Checkout, args: &Args, failure: &Failure) -> Result<String> {
    let name = args.fast.file_stem().unwrap_or_default().display();
    let file = format!(".learner/failed/compare-{name}.in");
    files::replace(&checkout.root().join(&file), failure.input.as_bytes())
        .with_context(|| tr!("cannot write {file}", file))?;
    Ok(file)
}
