//! Running the two programs on one input.

use std::cell::OnceCell;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{anyhow, Result};
use grader::{Ran, Runner, Verdict};
use languages::{Finding, Program, Source};
use terminal::tr;
use xtask::commands::compare::Args;
use xtask::status_line::StatusLine;

use crate::outputs::difference;

/// Ctrl-C ends this process, and the grader sees to it that the programs end with it.
static NEVER_CANCELLED: AtomicBool = AtomicBool::new(false);

/// A source file, built.
pub struct Contestant {
    source: Source,
    program: Program,
}

impl Contestant {
    pub fn build(source: Source) -> Result<Self> {
        let name = source.path().display();
        let program = source.build()?.map_err(|error| {
            anyhow!(
                "{}\n\n{}",
                tr!("`{name}` does not compile:", name),
                error.messages
            )
        })?;
        Ok(Self { source, program })
    }

    pub fn name(&self) -> String {
        self.source.path().display().to_string()
    }
}

/// An input, and what went wrong on it.
#[derive(Clone)]
pub struct Failure {
    pub input: String,
    pub kind: Kind,
    /// A program that was not run has `None`.
    pub trusted: Option<Ran>,
    pub fast: Option<Ran>,
    pub finding: Option<Finding>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Trusted(Verdict),
    Fast(Verdict),
    /// A sanitizer objects to the fast program.
    Undefined,
}

/// A run that went well, or else the failure.
pub type Trial = std::result::Result<Ran, Box<Failure>>;

pub struct Pair {
    pub trusted: Contestant,
    pub fast: Contestant,
    sanitized: OnceCell<Option<Program>>,
    runner: Runner<'static>,
    pub time_limit: Duration,
    tolerance: Option<f64>,
    /// The processor time of all runs so far.
    pub spent: Duration,
    pub status: StatusLine,
}

impl Pair {
    pub fn new(args: &Args, trusted: Contestant, fast: Contestant) -> Self {
        Self {
            trusted,
            fast,
            sanitized: OnceCell::new(),
            runner: Runner::new(&NEVER_CANCELLED),
            time_limit: Duration::from_secs_f64(args.time_limit),
            tolerance: args.tolerance,
            spent: Duration::ZERO,
            status: StatusLine::default(),
        }
    }

    /// The trusted program's run, if the two agree. The other runs only once that has an answer.
    pub fn compare(&mut self, input: &str, trusted_limit: Duration) -> Result<Trial> {
        let mut trusted = self.run(self.trusted.program.command(), input, trusted_limit)?;
        trusted.stderr = self.trusted.program.with_users_path(&trusted.stderr);
        let mut failure = match &trusted.stop {
            Some(stop) => failure(input, Kind::Trusted(stop.verdict()), None),
            None => match self.run_fast(input)? {
                Ok(fast) if difference(&trusted.output, &fast.output, self.tolerance).is_none() => {
                    return Ok(Ok(trusted));
                }
                Ok(fast) => failure(input, Kind::Fast(Verdict::Wrong), Some(fast)),
                Err(failure) => failure,
            },
        };
        failure.trusted = Some(trusted);
        Ok(Err(failure))
    }

    pub fn run_fast(&mut self, input: &str) -> Result<Trial> {
        let mut fast = self.run(self.fast.program.command(), input, self.time_limit)?;
        fast.stderr = self.fast.program.with_users_path(&fast.stderr);
        Ok(match &fast.stop {
            Some(stop) => Err(failure(input, Kind::Fast(stop.verdict()), Some(fast))),
            None => Ok(fast),
        })
    }

    /// Runs the fast program under the sanitizers, if its language has them.
    pub fn run_sanitized(&mut self, input: &str) -> Result<Option<Trial>> {
        let Some(command) = self.sanitized().map(Program::command) else {
            return Ok(None);
        };
        let ran = self.run(command, input, self.time_limit)?;
        let Some(finding) = self
            .sanitized()
            .and_then(|program| program.finding(&ran.stderr))
        else {
            return Ok(Some(Ok(ran)));
        };
        let mut failure = failure(input, Kind::Undefined, None);
        failure.finding = Some(finding);
        Ok(Some(Err(failure)))
    }

    /// Runs on `input` whatever it takes to see if it fails as `earlier` did.
    pub fn fails_like(
        &mut self,
        earlier: &Failure,
        input: &str,
        trusted_limit: Duration,
    ) -> Result<Option<Failure>> {
        let trial = match (earlier.kind, &earlier.trusted) {
            (Kind::Undefined, _) => self.run_sanitized(input)?,
            (_, None) => Some(self.run_fast(input)?),
            (_, Some(_)) => Some(self.compare(input, trusted_limit)?),
        };
        let failure = trial.and_then(Trial::err).map(|failure| *failure);
        Ok(failure.filter(|failure| failure.kind == earlier.kind))
    }

    pub fn run_generator(&mut self, generator: &Contestant, seed: u64) -> Result<Ran> {
        let mut command = generator.program.command();
        command.arg(seed.to_string());
        let mut ran = self.run(command, "", self.time_limit)?;
        ran.stderr = generator.program.with_users_path(&ran.stderr);
        Ok(ran)
    }

    fn sanitized(&self) -> Option<&Program> {
        self.sanitized
            .get_or_init(|| self.fast.source.build_sanitized())
            .as_ref()
    }

    fn run(&mut self, command: Command, input: &str, limit: Duration) -> Result<Ran> {
        let ran = self.runner.run(command, input, limit)?;
        self.spent += ran.cpu;
        Ok(ran)
    }
}

fn failure(input: &str, kind: Kind, fast: Option<Ran>) -> Box<Failure> {
    Box::new(Failure {
        input: input.to_owned(),
        kind,
        trusted: None,
        fast,
        finding: None,
    })
}

impl Failure {
    /// Whether the trusted program only reached a limit, as a plain search does on a large input.
    pub fn is_too_large_to_trust(&self) -> bool {
        matches!(
            self.kind,
            Kind::Trusted(Verdict::TooSlow | Verdict::RecursesForEver | Verdict::OutOfMemory)
        )
    }

    /// Whether a run has to wait for a limit to end like this.
    pub fn is_costly(&self) -> bool {
        let (Kind::Trusted(verdict) | Kind::Fast(verdict)) = self.kind else {
            return false;
        };
        matches!(
            verdict,
            Verdict::TooSlow | Verdict::NeverFinishes | Verdict::OutOfMemory
        )
    }
}
