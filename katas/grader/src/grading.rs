//! From a solution to its report: what `test`, `judge` and an exercise's own test all call.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fs, io};

use kit::{language, tr, with_stack, AnyKata, Budget, Exercise, Input};

use crate::case::{Candidate, Case, Mode, Rules};
use crate::error::{Error, Result};
use crate::explain::explain;
use crate::fault::{Fault, Verdict};
use crate::judging::Judging;
use crate::notes::Notes;
use crate::outcome::{Finding, Outcome};
use crate::plan::Plan;
use crate::process::Supervisor;
use crate::program::{exercise_job, Limits, Program, EXERCISE_TIME};
use crate::progress::Progress;
use crate::protocol::Task;
use crate::report::{Report, Writer};
use crate::run::Run;
use crate::session::{Failure, Session, Tally};
use crate::shrink::Effort;
use crate::slowness::Slowness;
use crate::source::Reading;

/// With this much stack, the references answer small problems without starting a thread for each.
pub(crate) const OWN_STACK: usize = 64 << 20;

pub(crate) const EXERCISE_EFFORT: Effort = Effort {
    runs: 250,
    time: Duration::from_secs(3),
};
const COMMAND_EFFORT: Effort = Effort {
    runs: 250,
    time: Duration::from_secs(10),
};

const FAILED_INPUTS: &str = ".learner/failed";

type Watcher<'a> = dyn Fn(Progress) + Sync + 'a;

/// Grades solutions to one kata.
#[derive(Clone, Copy)]
pub struct Grading<'a> {
    /// The kata.
    pub kata: &'a dyn AnyKata,
    /// The top folder of the checkout.
    pub root: &'a Path,
    /// A file to run the solution on, in place of the usual inputs.
    pub only_input: Option<&'a Path>,
    /// Raising this stops the solution, and gives [`Error::Cancelled`].
    pub cancel: &'a AtomicBool,
}

/// Whose solution this is, which decides the words and the commands in its report.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Exercise(Exercise),
    Command(&'a Judging),
}

impl Grading<'_> {
    /// Grades the learner's file for `exercise`, whose test was built as `executable`.
    pub fn exercise(&self, exercise: Exercise, executable: &Path) -> Result<Report> {
        let writer = Writer::new(self, Subject::Exercise(exercise));
        let path = self.folder().join(format!("exercise/{}.rs", exercise.name));
        let source = fs::read_to_string(&path).map_err(|error| Error::at(&path, error))?;
        let reading = Reading::of(self.kata, exercise, &source);
        if let Some(violation) = reading.violation.filter(|_| self.only_input.is_none()) {
            return Ok(writer.write(&Outcome::Refused(violation)));
        }
        let rules = crate::examine::rules(exercise);
        let program = Program::Exercise(executable.to_owned());
        let mut outcome = self.grade(Some(exercise), program, rules, &|_| {})?;
        if let Outcome::Passed {
            has_skipped_ahead, ..
        } = &mut outcome
        {
            *has_skipped_ahead = exercise.name == "memo" && reading.is_all_loops;
        }
        if let Outcome::Failed(finding) = &mut outcome {
            self.retell(&mut finding.failure, executable)?;
        }
        Ok(writer.write(&outcome))
    }

    /// Translates a step's account of the `failure`, with one more run that decides nothing.
    fn retell(&self, failure: &mut Failure, executable: &Path) -> Result<()> {
        if language::spoken().is_english() || !matches!(failure.fault, Fault::Rejected(_)) {
            return Ok(());
        }
        let limits = Limits::of_time(EXERCISE_TIME);
        let job = exercise_job(executable, &failure.case.problems, limits, Task::Retell);
        let run = Run::of_exercise(&failure.case, &Supervisor::new(self.cancel).run(job)?);
        if let Some(retold @ Fault::Rejected(_)) = run.fault {
            failure.fault = retold;
        }
        Ok(())
    }

    /// Grades a program that reads stdin and writes stdout.
    pub fn command(&self, judging: &Judging) -> Result<Report> {
        self.watch_command(judging, &|_| {})
    }

    /// Like [`Self::command`], and tells `watcher` of each run before it starts.
    pub fn watch_command(&self, judging: &Judging, watcher: &Watcher) -> Result<Report> {
        if judging.command.is_empty() && judging.source.is_none() {
            return Err(Error::Broken(
                tr!("there is no command to judge").to_owned(),
            ));
        }
        let program = Program::Command(Box::new(judging.clone()));
        let mut outcome = self.grade(None, program, judging.rules(self.kata), watcher)?;
        if let Outcome::Passed { seen, .. } | Outcome::RightOnInput { seen, .. } = &outcome {
            if let Some((named, word)) = judging.named.clone().zip(seen.misspelling.clone()) {
                outcome = Outcome::Misspelt(named, word);
            }
        }
        if let (Outcome::Failed(finding), Some(source)) = (&mut outcome, judging.python_source()) {
            finding.read_python(&source);
        }
        let notes = Notes::on(self, judging, &outcome)?;
        if let (Outcome::Failed(finding), Some(undefined)) = (&mut outcome, &notes.undefined) {
            finding.blame(undefined);
        }
        Ok(Writer::new(self, Subject::Command(judging))
            .with(notes)
            .write(&outcome))
    }

    /// The report on a source file that its compiler refused with these `messages`.
    pub fn source_does_not_compile(&self, judging: &Judging, messages: &str) -> Report {
        let outcome = Outcome::DoesNotCompile(messages.to_owned());
        Writer::new(self, Subject::Command(judging)).write(&outcome)
    }

    /// The report on an exercise that rustc refused with these `messages`.
    pub fn does_not_compile(&self, exercise: Exercise, messages: &str) -> Report {
        let outcome = Outcome::DoesNotCompile(messages.to_owned());
        Writer::new(self, Subject::Exercise(exercise)).write(&outcome)
    }

    pub(crate) fn folder(&self) -> PathBuf {
        self.root.join("katas").join(self.kata.about().name)
    }

    fn grade(
        &self,
        exercise: Option<Exercise>,
        program: Program,
        rules: Rules,
        watcher: &Watcher,
    ) -> Result<Outcome> {
        let effort = match program {
            Program::Exercise(_) => EXERCISE_EFFORT,
            Program::Command(..) => COMMAND_EFFORT,
        };
        with_stack(OWN_STACK, || {
            let plan = Plan::new(self.kata, &self.folder())?;
            let mut session = Session::new(self.kata, &plan, program, self.cancel);
            session.watcher = watcher;
            if let Some(path) = self.only_input {
                return self.replay(&mut session, rules, path);
            }
            let Tally { passed, failure } = session.grade(rules)?;
            let Some(failure) = failure else {
                return Ok(Outcome::Passed {
                    problems: passed.problems,
                    has_skipped_ahead: false,
                    seen: session.seen(),
                });
            };
            let is_about_the_input = !matches!(
                failure.verdict(),
                Verdict::NotWritten | Verdict::NotAttached
            );
            let mut finding = explain(
                &mut session,
                rules,
                &self.folder(),
                (failure, passed),
                effort,
            )?;
            if is_about_the_input || exercise.is_none() {
                finding.saved = Some(self.save(&session.program, exercise, &finding.failure.case));
            }
            Ok(Outcome::Failed(Box::new(finding)))
        })
    }

    fn replay(&self, session: &mut Session, rules: Rules, path: &Path) -> Result<Outcome> {
        let problems = match rules.mode {
            Mode::Named(original) => original.open(self.kata, path),
            _ => Input::open(self.kata, path).map(|input| input.problems),
        };
        let problems = problems.map_err(|error| Error::Broken(error.to_string()))?;
        let case = Candidate::weighed(self.kata, problems)
            .answered(self.kata, Budget::SOLVE)
            .map_err(|refusal| Error::at(path, refusal))?
            .written_for(self.kata, rules.mode);
        let limits = session.program.limits_on(self.kata, &case);
        let Some(failure) = session.attempt(&case, limits)? else {
            let printed = session.run(&case, limits)?.printed;
            let seen = session.seen();
            return Ok(Outcome::RightOnInput {
                case,
                printed,
                seen,
            });
        };
        let is_slow = failure.verdict() == Verdict::TooSlow;
        Ok(Outcome::Failed(Box::new(Finding {
            slowness: is_slow.then(|| Slowness::of(self.kata, &failure)),
            ..Finding::of(failure)
        })))
    }

    fn save(
        &self,
        program: &Program,
        exercise: Option<Exercise>,
        case: &Case,
    ) -> io::Result<String> {
        let kata = self.kata.about().name;
        let file = match program {
            Program::Exercise(_) => failed_input(kata, exercise),
            // A problem may have a layout of its own, so it has a file of its own.
            Program::Command(judging) => failed_input(judging.name(kata), None),
        };
        fs::create_dir_all(self.root.join(FAILED_INPUTS))?;
        fs::write(self.root.join(&file), &case.text)?;
        Ok(file)
    }
}

/// Where the input that an exercise last failed on is saved, from the top of the checkout. With no
/// exercise, it is that of the program that was last judged.
pub fn failed_input(kata: &str, exercise: Option<Exercise>) -> String {
    let name = exercise.map_or("judge", |exercise| exercise.name);
    format!("{FAILED_INPUTS}/{kata}-{name}.in")
}
