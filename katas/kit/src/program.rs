//! A kata as a stdin-to-stdout program. `cargo xtask solve` is the same code.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anstream::eprintln;
use terminal::{error_line, SolveFlags};

use crate::language::translate;
use crate::progress_line::with_progress_line;
use crate::solve::Job;
use crate::{find_by_name, msg, tr, Answer, AnyKata, FileError, Input, InputError};

/// The whole `main` of a kata's program.
pub fn main(kata: &dyn AnyKata) -> ExitCode {
    let about = kata.about();
    let flags = SolveFlags::of_program(about.name, about.question, || kata.format());
    solve(kata, &flags)
}

enum Failure {
    Input(InputError),
    Other(String),
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Failure::Other(error.to_string())
    }
}

/// Prints the answers and returns 0, or says on stderr why not and returns 2.
pub fn solve(kata: &dyn AnyKata, flags: &SolveFlags) -> ExitCode {
    match answers(kata, flags).and_then(|text| print(&text)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => refuse(failure),
    }
}

fn refuse(failure: Failure) -> ExitCode {
    match failure {
        Failure::Input(error) => eprintln!("{}", error.render(true)),
        Failure::Other(message) => eprintln!("{}", error_line(message)),
    }
    ExitCode::from(2)
}

fn answers(kata: &dyn AnyKata, flags: &SolveFlags) -> Result<String, Failure> {
    let stages = kata.stages();
    // Before reading, so that a typo does not wait for the input.
    let find = |name| {
        find_by_name(msg!("stage"), name, 0..stages.len(), |&index| {
            stages[index].name
        })
    };
    let asked = flags.stage.as_deref().map(find).transpose()?;
    let input = read(kata, flags)?;
    if let Some(heading) = &input.heading {
        let heading = heading.escape_debug();
        eprintln!(
            "{}",
            tr!("note: skipped the heading \"{heading}\"", heading)
        );
    }

    let job = Job::new(&input.problems, &stages);
    let (stage, estimate) = job.choose(asked, flags.force)?;
    let answers = with_progress_line(|progress| job.run(stage, &estimate, progress))?;

    let mut text = String::new();
    for (problem, answer) in input.problems.iter().zip(answers) {
        text += &spell(kata, flags, &answer)?;
        text.push('\n');
        if flags.show {
            let refusal = |why: String| Failure::Other(translate(&why).to_owned());
            text += kata.show(problem).map_err(refusal)?.trim_end();
            text.push('\n');
        }
    }
    Ok(text)
}

fn read(kata: &dyn AnyKata, flags: &SolveFlags) -> Result<Input, Failure> {
    let Some(path) = flags.file.as_ref().filter(|path| path.as_os_str() != "-") else {
        if io::stdin().is_terminal() {
            let prompt = tr!("Type or paste the input, and end it on a new line\n\
                 with Ctrl-D (on Windows, Ctrl-Z and Enter).");
            eprintln!("{prompt}");
        }
        return Input::read(kata, &mut io::stdin().lock()).map_err(Failure::Input);
    };
    Input::open(kata, path).map_err(|error| match error {
        FileError::Malformed(_, error) => Failure::Input(error),
        unreadable => unreadable.into(),
    })
}

fn spell(kata: &dyn AnyKata, flags: &SolveFlags, answer: &Answer) -> Result<String, Failure> {
    match answer {
        _ if !flags.yes_no => Ok(kata.notation().print(answer)),
        Answer::YesNo(yes) => Ok(if *yes { "YES" } else { "NO" }.to_owned()),
        _ => Err(Failure::Other(tr!(
            "`--yes-no` does not apply to {kata}, whose answer is a number",
            kata = kata.about().name
        ))),
    }
}

fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    match stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
    {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Other(tr!(
            "cannot write the answer: {error}",
            error
        ))),
        _ => Ok(()),
    }
}
