//! A kata as a stdin-to-stdout program. `cargo xtask solve` is the same code.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anstream::eprintln;
use clap::{Args, Command, FromArgMatches};

use crate::progress_line::with_progress_line;
use crate::solve::Job;
use crate::style::BAD;
use crate::{find_by_name, Answer, AnyKata, FileError, Input, InputError};

/// The whole `main` of a kata's program.
pub fn main(kata: &dyn AnyKata) -> ExitCode {
    let about = kata.about();
    let command = SolveArgs::augment_args(Command::new(about.name))
        .version(env!("CARGO_PKG_VERSION"))
        .about(about.question)
        .after_help(kata.format());
    match SolveArgs::from_arg_matches(&command.get_matches()) {
        Ok(args) => args.run(kata),
        Err(error) => error.exit(),
    }
}

/// Answer an input with a reference stage
#[derive(Args, Debug)]
pub struct SolveArgs {
    /// The input; standard input if this is `-` or left out
    file: Option<PathBuf>,
    /// naive, memo, table or tuned [default: the best one]
    #[arg(long, value_name = "STAGE")]
    stage: Option<String>,
    /// Print a solution itself below each answer
    #[arg(long)]
    show: bool,
    /// Run a stage even if it would take over a minute or 2 GiB
    #[arg(long)]
    force: bool,
    /// Print YES and NO in place of 1 and 0, where the answer is yes or no
    #[arg(long)]
    yes_no: bool,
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

impl SolveArgs {
    /// Prints the answers and returns 0, or says on stderr why not and returns 2.
    pub fn run(&self, kata: &dyn AnyKata) -> ExitCode {
        match self.answers(kata).and_then(|text| print(&text)) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(Failure::Input(error)) => eprintln!("{}", error.render(true)),
            Err(Failure::Other(message)) => eprintln!("{BAD}error{BAD:#}: {message}"),
        }
        ExitCode::from(2)
    }

    fn answers(&self, kata: &dyn AnyKata) -> Result<String, Failure> {
        let stages = kata.stages();
        // Before reading, so that a typo does not wait for the input.
        let find = |name| find_by_name("stage", name, 0..stages.len(), |&index| stages[index].name);
        let asked = self.stage.as_deref().map(find).transpose()?;
        let input = self.read(kata)?;
        if let Some(heading) = &input.heading {
            eprintln!("note: skipped the heading \"{}\"", heading.escape_debug());
        }

        let job = Job::new(&input.problems, &stages);
        let (stage, estimate) = job.choose(asked, self.force)?;
        let answers = with_progress_line(|progress| job.run(stage, &estimate, progress))?;

        let mut text = String::new();
        for (problem, answer) in input.problems.iter().zip(answers) {
            text += &self.spell(kata, &answer)?;
            text.push('\n');
            if self.show {
                text += kata.show(problem).map_err(Failure::Other)?.trim_end();
                text.push('\n');
            }
        }
        Ok(text)
    }

    fn read(&self, kata: &dyn AnyKata) -> Result<Input, Failure> {
        let Some(path) = self.file.as_ref().filter(|path| path.as_os_str() != "-") else {
            if io::stdin().is_terminal() {
                eprintln!("Type or paste the input, and end it on a new line");
                eprintln!("with Ctrl-D (on Windows, Ctrl-Z and Enter).");
            }
            return Input::read(kata, &mut io::stdin().lock()).map_err(Failure::Input);
        };
        Input::open(kata, path).map_err(|error| match error {
            FileError::Malformed(_, error) => Failure::Input(error),
            unreadable => unreadable.into(),
        })
    }

    fn spell(&self, kata: &dyn AnyKata, answer: &Answer) -> Result<String, Failure> {
        match answer {
            _ if !self.yes_no => Ok(answer.to_string()),
            Answer::YesNo(yes) => Ok(if *yes { "YES" } else { "NO" }.to_owned()),
            _ => Err(Failure::Other(format!(
                "`--yes-no` does not apply to {}, whose answer is a number",
                kata.about().name
            ))),
        }
    }
}

fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    match stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
    {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Other(format!("cannot write the answer: {error}")))
        }
        _ => Ok(()),
    }
}
