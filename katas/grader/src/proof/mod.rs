//! Proving that the grader gives a kata's known programs the verdicts that they should get.
//!
//! This is the engine of `cargo xtask ci exercises`, which builds the programs.

mod counterexample;
mod recording;
mod witness;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use kit::language::LANGUAGES;
use kit::{with_stack, AnyKata, Exercise, Level};

use crate::error::{Error, Result};
use crate::fault::{Fault, Verdict};
use crate::grading::OWN_STACK;
use crate::pitfalls::{self, Pitfall, PitfallProgram, Record};
use witness::Claim;
pub use witness::Witness;

use crate::case::{Mode, Rules};
use crate::plan::Plan;
use crate::program::Program;
use crate::session::{Failure, Session};
use crate::source::Reading;

static NEVER: AtomicBool = AtomicBool::new(false);

/// The proof for one kata.
pub struct Proof<'a> {
    kata: &'a dyn AnyKata,
    folder: PathBuf,
    plan: Plan<'a>,
    pitfalls: Vec<Pitfall>,
}

impl<'a> Proof<'a> {
    /// The proof for the kata whose crate is in `folder`.
    ///
    /// The process speaks English from here on, since a record holds trials' names and sentences.
    pub fn new(kata: &'a dyn AnyKata, folder: &Path) -> Result<Self> {
        LANGUAGES[0].speak();
        Ok(Self {
            kata,
            folder: folder.to_owned(),
            plan: Plan::new(kata, folder)?,
            pitfalls: pitfalls::all(folder)?,
        })
    }

    /// Grades a witness that was built as `executable`, and says what it got.
    ///
    /// It is an error if that is not what it should get.
    pub fn verify(&self, witness: &Witness, executable: &Path) -> Result<String> {
        with_stack(OWN_STACK, || {
            let mut session = self.session(executable);
            let wanted = match &witness.claim {
                Claim::NotWritten => Verdict::NotWritten,
                Claim::Passes => Verdict::Passed,
                Claim::TooSlow => Verdict::TooSlow,
                Claim::Pitfall(program) => {
                    return self.verify_pitfall(&mut session, witness, program)
                }
                Claim::Mistake(id) => {
                    return self.verify_mistake(&mut session, witness, id.as_ref())
                }
            };
            let (verdict, failure) = self.grade(&mut session, witness, Mode::Test)?;
            require(verdict == wanted, || {
                format!(
                    "it should get `{wanted}`, and got `{verdict}`{}",
                    evidence(failure.as_ref())
                )
            })?;
            Ok(verdict.name().to_owned())
        })
    }

    fn verify_mistake(
        &self,
        session: &mut Session,
        witness: &Witness,
        id: Option<&String>,
    ) -> Result<String> {
        let (verdict, failure) = self.grade(session, witness, Mode::Test)?;
        let names = self.names(session, rules(witness, Mode::Test), failure.as_ref())?;
        let is_fair = names.is_empty() || id.is_some_and(|id| names.contains(id));
        let got = described(verdict, &names);
        require(verdict != Verdict::Passed && is_fair, || {
            format!("it got: {got}")
        })?;
        Ok(got)
    }

    fn verify_pitfall(
        &self,
        session: &mut Session,
        witness: &Witness,
        program: &PitfallProgram,
    ) -> Result<String> {
        // The checks below reuse these runs, whose limits are the ones that decide a verdict.
        self.grade(session, witness, Mode::Test)?;
        self.verify_record(session, witness, program)?;
        let mut summary = String::new();
        for mode in Mode::ALL {
            let is_claimed = program.caught_by.contains(&mode);
            // Whatever the other two catch, `--extended` is expected to catch without saying so.
            if !is_claimed && (mode == Mode::Extended || witness.exercise.function != "solve") {
                continue;
            }
            let (verdict, failure) = self.grade(session, witness, mode)?;
            let on = evidence(failure.as_ref());
            if !is_claimed {
                // A judge builds without overflow checks, so it need not see what we see here.
                let overflows = failure.is_some_and(|it| is_overflow(&it.fault));
                require(
                    !is_alike(program.verdict, verdict) || (overflows && mode == Mode::Judge),
                    || format!("`Caught by:` leaves out `{mode}`, which gives `{verdict}`{on}"),
                )?;
                continue;
            }
            require(is_alike(program.verdict, verdict), || {
                format!(
                    "`{mode}` should give `{}`, and gives `{verdict}`{on}",
                    program.verdict
                )
            })?;
            let names = self.names(session, rules(witness, mode), failure.as_ref())?;
            let is_named = names.iter().any(|id| id == program.id());
            require(is_named || failure.is_none(), || {
                format!(
                    "`{mode}` does not name it: {}{on}\nIt needs an edge case or a trial that shows \
                     the mistake clearly: if it is slow, one that takes it minutes.",
                    described(verdict, &names)
                )
            })?;
            if summary.is_empty() {
                summary = described(verdict, &names);
            }
        }
        Ok(summary)
    }

    fn grade(
        &self,
        session: &mut Session,
        witness: &Witness,
        mode: Mode,
    ) -> Result<(Verdict, Option<Failure>)> {
        let reading = Reading::of(self.kata, witness.exercise, &witness.source);
        if let Some(violation) = reading.violation.filter(|_| mode == Mode::Test) {
            return Ok((violation.verdict(), None));
        }
        let failure = session.grade(rules(witness, mode))?.failure;
        Ok((
            failure.as_ref().map_or(Verdict::Passed, Failure::verdict),
            failure,
        ))
    }

    fn names(
        &self,
        session: &mut Session,
        rules: Rules,
        failure: Option<&Failure>,
    ) -> Result<Vec<String>> {
        let Some(failure) = failure.filter(|_| !self.pitfalls.is_empty()) else {
            return Ok(Vec::new());
        };
        let named = pitfalls::diagnose(session, rules, failure, &self.pitfalls, &self.recorded()?)?;
        Ok(named
            .pitfalls
            .into_iter()
            .map(|pitfall| pitfall.id)
            .collect())
    }

    fn recorded(&self) -> Result<Record> {
        Record::read(&self.folder).map_err(|error| self.stale(&error.to_string()))
    }

    fn stale(&self, why: &str) -> Error {
        let kata = self.kata.about().name;
        Error::Broken(format!(
            "the record is not fresh ({why}). Run `cargo xtask ci exercises {kata} --record`"
        ))
    }

    fn session(&self, executable: &Path) -> Session<'_> {
        let program = Program::Exercise(executable.to_owned());
        Session::new(self.kata, &self.plan, program, &NEVER)
    }
}

/// `judge` runs at full size, except that a plain search is judged with `--stage naive`.
fn rules(witness: &Witness, mode: Mode) -> Rules {
    let Exercise {
        level, function, ..
    } = witness.exercise;
    let is_full = mode != Mode::Test && level != Level::Search;
    let level = if is_full { Level::Full } else { level };
    Rules {
        mode,
        level,
        function,
    }
}

/// Which limit a runaway program reaches first depends on the machine and the optimiser.
fn is_alike(claimed: Verdict, given: Verdict) -> bool {
    use Verdict::{NeverFinishes, OutOfMemory, RecursesForEver, TooSlow};
    claimed == given
        || matches!(
            (claimed, given),
            (RecursesForEver, NeverFinishes)
                | (OutOfMemory, TooSlow | NeverFinishes)
                | (TooSlow, OutOfMemory)
        )
}

fn is_overflow(fault: &Fault) -> bool {
    matches!(fault, Fault::Panic { message, .. } if message.contains("with overflow"))
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<()> {
    holds
        .then_some(())
        .ok_or_else(|| Error::Broken(otherwise()))
}

fn described(verdict: Verdict, names: &[String]) -> String {
    let verdict = verdict.name();
    match names {
        [] => format!("{verdict}, with no name"),
        _ => format!("{verdict}, named {}", names.join(" or ")),
    }
}

fn evidence(failure: Option<&Failure>) -> String {
    let Some(Failure { case, fault, .. }) = failure else {
        return String::new();
    };
    let text = &case.text[..case.text.floor_char_boundary(600)];
    format!(
        " ({fault:?}) on:\n{}",
        case.about.as_deref().unwrap_or(text)
    )
}
