//! `export`: a solution as one file that an online judge can compile.
//!
//! The file is the solution, a `main`, and two inline modules that stand in for the kata's crate
//! (`modules`) and for the kit (`judge`).

mod judge;
mod modules;
mod oldest;
mod source;

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command as Process, ExitCode};

use anstream::eprintln;
use anyhow::{bail, ensure, Context, Result};
use course::Checkout;
use kit::tr;
use linked::Kata;
use syn::{Expr, Item, Stmt};

use self::modules::Modules;
pub use self::oldest::OLDEST_RUST;
use self::source::Source;
use xtask::commands::{export::Args, solution};
use xtask::files::{print_or_write, read_text};
use xtask::progress::Progress;
use xtask::task::Task;
use xtask::Command;

/// What `course::tool` makes the program's `main`.
pub fn main() -> ExitCode {
    xtask::main(|command| match command {
        Some(Command::Export(args)) => run(&args),
        _ => unreachable!("`xtask` hands over no other command"),
    })
}

fn run(args: &Args) -> Result<ExitCode> {
    let kata = linked::kata(&args.kata)?;
    let checkout = Checkout::find()?;
    let program = if args.reference {
        reference(&checkout, kata, &args.stage)?
    } else {
        learners(&checkout, kata, Task::named(&args.kata, &args.stage)?)?
    };
    // Whatever else could be wrong, it is better heard here than from the judge.
    let folder = tempfile::tempdir().context(tr!("cannot make a temporary folder"))?;
    let check = |edition| {
        let flags = [edition, "--emit=metadata", "--cap-lints=allow"];
        compile(course::cargo::rustc(), &program, folder.path(), &flags)
    };
    check("--edition=2021")?;
    print_or_write(&checkout, &program, args.output.as_deref())?;
    warn_of_newer_rust(folder.path(), &program)?;
    if kata.about().original.contains("Algospot") && check("--edition=2015").is_err() {
        eprintln!(
            "{}",
            tr!(
                "warning: Algospot compiles Rust as edition 2015, and this file needs a \
                 later edition.\nTo see why, run `rustc` on it with no flags."
            )
        );
    }
    Ok(ExitCode::SUCCESS)
}

fn warn_of_newer_rust(folder: &Path, program: &str) -> Result<()> {
    let mut found = oldest::newer_syntax(program)?;
    match oldest::newer_library(folder, program) {
        Ok(library) => found.extend(library),
        Err(_) => eprintln!(
            "{}",
            tr!(
                "note: a judge may have only Rust {OLDEST_RUST}. To check your file for \
                 newer functions, run `rustup component add clippy` and export again.",
                OLDEST_RUST
            )
        ),
    }
    if found.is_empty() {
        return Ok(());
    }
    found.sort();
    found.dedup();
    eprintln!(
        "{}",
        tr!(
            "warning: a judge with Rust {OLDEST_RUST}, such as CSES, cannot compile this file.",
            OLDEST_RUST
        )
    );
    for oldest::Newer { line, code, since } in found {
        let place = tr!(
            "Line {line} of the export has `{code}`, which needs Rust {since}.",
            line,
            code,
            since
        );
        eprintln!("  {place}");
    }
    Ok(())
}

/// The export of a reference stage.
pub fn reference(checkout: &Checkout, kata: Kata, stage: &str) -> Result<String> {
    let [path] = &solution::reference_files(checkout, course::kata(kata.about().name)?, stage)?[..]
    else {
        bail!(tr!(
            "`{stage}` is more than one file, so it cannot be exported",
            stage
        ));
    };
    let (name, text) = (checkout.display(path), read_text(checkout, path)?);
    assemble(checkout, kata, stage, &Source::parse(name, text)?, "crate")
}

/// Compiles an export as a judge would, in `folder`, and returns the program's path.
pub fn compile(
    mut rustc: Process,
    program: &str,
    folder: &Path,
    flags: &[&str],
) -> Result<PathBuf> {
    fs::write(folder.join("export.rs"), program).context(tr!("cannot write a temporary file"))?;
    let output = rustc
        .arg("export.rs")
        .args(flags)
        .current_dir(folder)
        .output()
        .context(tr!("cannot start rustc"))?;
    ensure!(
        output.status.success(),
        "{}\n\n{}",
        tr!("the export does not compile by itself, where it has only `std`. rustc says:"),
        String::from_utf8_lossy(&output.stderr).trim_end()
    );
    Ok(folder.join("export").with_extension(EXE_EXTENSION))
}

fn learners(checkout: &Checkout, kata: Kata, task: Task) -> Result<String> {
    let path = task.file(checkout);
    let source = Source::parse(checkout.display(&path), read_text(checkout, &path)?)?;
    let program = assemble(checkout, kata, task.name(), &source, &crate_name(kata))?;
    let progress = Progress::open(checkout);
    if !progress.has_passed(task) {
        eprintln!(
            "{}",
            tr!(
                "note: this version has not passed `cargo xtask test {task}`",
                task
            )
        );
    }
    progress.close();
    Ok(program)
}

/// The whole file for `solution`, which calls the kata's crate `root`.
fn assemble(
    checkout: &Checkout,
    kata: Kata,
    stage: &str,
    solution: &Source,
    root: &str,
) -> Result<String> {
    let about = kata.about();
    ensure!(
        kata.stages().iter().any(|known| known.name == stage),
        tr!(
            "`{stage}` is one step of a solution, and a judge needs a whole one: export a \
             stage, such as `memo`",
            stage
        )
    );
    refuse_unsolved(solution)?;
    let mut modules = Modules::new(checkout, kata)?;
    modules.supply(solution, root)?;

    let krate = crate_name(kata);
    let solution = solution.rewritten(&[(root, &format!("crate::{krate}")), ("kit", "crate::kit")]);
    let count = about.batch.map_or("1".into(), |batch| {
        format!("input.number({:?}, 1..={}usize)?", batch.count, batch.limit)
    });
    let (parser, modules, kit) = (modules.parser()?, modules.body(&krate), judge::kit());
    let original = about.original;
    let answer = format!("solve(&{krate}::{parser}(input)?)");
    let line = match kata.notation() {
        kit::Notation::Decimals(places) => {
            format!("Ok(kit::harness::decimals({answer}, {places}))")
        }
        _ => format!("kit::harness::Spell::spell({answer})"),
    };
    Ok(format!(
        "{solution}
// The rest reads and writes the format of {original}.
// It comes from Count the Ways, and compiles with `rustc --edition 2021 -O` from Rust {OLDEST_RUST} on.

fn main() {{
    kit::harness::run(|input| {{
        let problems = {count};
        (0..problems)
            .map(|_| {line})
            .collect()
    }});
}}

#[allow(dead_code, unused_imports)]
mod {krate} {{
{modules}}}

#[allow(dead_code, unused_imports)]
mod kit {{
{kit}}}
"
    ))
}

fn refuse_unsolved(solution: &Source) -> Result<()> {
    let file = &solution.name;
    let solve = solution.items.iter().find_map(|item| match item {
        Item::Fn(function) if function.sig.ident == "solve" => Some(function),
        _ => None,
    });
    let is_todo = |statement: &Stmt| match statement {
        Stmt::Macro(call) => call.mac.path.is_ident("todo"),
        Stmt::Expr(Expr::Macro(call), _) => call.mac.path.is_ident("todo"),
        _ => false,
    };
    if solve.is_some_and(|solve| solve.block.stmts.iter().any(is_todo)) {
        bail!(tr!(
            "{file} is not solved yet: `solve` still says `todo!()`\nSolve it first, or add \
             --reference to export ours",
            file
        ));
    }
    Ok(())
}

fn crate_name(kata: Kata) -> String {
    kata.about().name.replace('-', "_")
}
