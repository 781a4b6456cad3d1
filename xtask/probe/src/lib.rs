//! What runs inside the copies of an exercise that `why` and `trace` build.
//!
//! A copy is compiled with this crate under the name `grader`. So the exercise's own
//! `grader::attach!` line hands its function to [`serve`], and the code that `why` adds calls
//! `grader::step` and the like.

pub mod job;
mod recorder;
pub mod recording;
mod steps;

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::{env, fs, process};

pub use grader::attached;
use grader::attached::{within_limits, Allocator, Attempt, STACK};
use job::{Input, Job, Outcome, Score, Trial};
use kit::{language, Answer, AnyProblem, Notation};
pub use recorder::{
    argument, context, enter, holds, index, key, read, repeats, round, seen, write, Entered, Site,
    Writing,
};
pub use steps::{call, step};

/// How the name of each copy's file begins.
pub const COPY: &str = "probed_copy_";

/// Stands in for the grader's macro, and defines the function `attempt`.
#[macro_export]
macro_rules! attach {
    ($kata:path, $exercise:ident) => {
        pub fn attempt() -> $crate::attached::Attempt {
            $crate::attached::Attempt::stage(&$kata, solve)
        }
    };
    ($kata:path, $exercise:ident, $step:ty) => {
        pub fn attempt() -> $crate::attached::Attempt {
            $crate::attached::Attempt::step::<$step>(&$kata, $exercise)
        }
    };
}

/// Stands in for the grader's macro.
#[macro_export]
macro_rules! trace {
    (@arguments $($argument:expr),* $(,)?) => {
        $($crate::argument(stringify!($argument), &$argument);)*
    };
    ($($argument:expr),* $(,)?) => {
        let _call = $crate::is_recording().then(|| {
            fn here() {}
            $crate::trace!(@arguments $($argument),*);
            $crate::enter(::std::any::type_name_of_val(&here), line!() as usize, false, true)
        });
    };
}

/// Stands in for `println!` and the like.
#[macro_export]
macro_rules! silent {
    ($($anything:tt)*) => {
        ()
    };
}

/// Stands in for `dbg!`.
#[macro_export]
macro_rules! silent_dbg {
    ($($value:expr),* $(,)?) => {
        ($($value),*)
    };
}

/// The `main` of a copy, which has these `attempt` functions.
#[macro_export]
macro_rules! main {
    ($($attempt:path),*) => {
        #[global_allocator]
        static GRADED_MEMORY: $crate::attached::Allocator = $crate::attached::allocator();

        fn main() {
            $crate::serve(&[$($attempt),*], &GRADED_MEMORY)
        }
    };
}

/// Has rustc report a type, as an error whose message is that type.
///
/// Two integers have the trait, so that rustc waits until it knows which integer it is.
#[diagnostic::on_unimplemented(message = "type: {Self}")]
pub trait Unreported {}
impl Unreported for i16 {}
impl Unreported for i128 {}

/// See [`Unreported`].
pub const fn report_type<T: Unreported + ?Sized>(value: &T) -> &T {
    value
}

/// The most places at which a program can have a choice of arms.
pub const MOST_SWITCHES: usize = 4_096;
static ARMS: [AtomicU32; MOST_SWITCHES] = [const { AtomicU32::new(0) }; MOST_SWITCHES];

/// The arm that the current trial takes at a switch. Arm 0 is the learner's own code.
pub fn arm(switch: usize) -> u32 {
    ARMS[switch].load(Relaxed)
}

static IS_RECORDING: AtomicBool = AtomicBool::new(false);

/// Whether the job is to record runs, and not to score trials.
pub fn is_recording() -> bool {
    IS_RECORDING.load(Relaxed)
}

/// Does the job in the file that is the first argument, from the trial that the second names.
pub fn serve(attempts: &[fn() -> Attempt], memory: &Allocator) {
    job::announce_start();
    let arguments: Vec<String> = env::args().collect();
    let job = fs::read(&arguments[1]).expect("the job's file");
    let job: Job = serde_json::from_slice(&job).expect("a job");
    let first: usize = arguments[2].parse().expect("a trial's number");
    let kata = attempts[0]().kata();
    let parse = |text: &String| AnyProblem::parse(kata, text).expect("a valid problem");
    let problems = |input: &Input| input.problems.iter().map(parse).collect();
    let problems: Vec<Vec<AnyProblem>> = job.inputs.iter().map(problems).collect();

    panic::set_hook(Box::new(|_| {}));
    within_limits(memory, STACK, || {
        if job.records {
            record(&job, &problems, &attempts[0](), Path::new(&arguments[1]));
        }
        for trial in job.trials.iter().skip(first).take(job.trials_per_process) {
            let attempt = attempts[trial.program]();
            job::send(&score(&job, &problems, trial, &attempt));
        }
        process::exit(0);
    });
}

fn score(job: &Job, problems: &[Vec<AnyProblem>], trial: &Trial, attempt: &Attempt) -> Score {
    for &(switch, arm) in &trial.arms {
        ARMS[switch].store(arm, Relaxed);
    }
    let (mut score, notation) = (Score::default(), attempt.kata().notation());
    for (count, (input, problems)) in (1..).zip(job.inputs.iter().zip(problems)) {
        let outcome = run(notation, input, problems, |problem| attempt.call(problem));
        let steps = steps::taken();
        score.steps += steps;
        if job.lists_outcomes {
            score.outcomes.push((outcome, steps));
        }
        score.wrong += usize::from(outcome != Outcome::Right);
        score.is_dismissed =
            score.wrong > job.most_wrong || (count, count) == (job.gate, score.wrong);
        if score.is_dismissed {
            break;
        }
    }
    for &(switch, _) in &trial.arms {
        ARMS[switch].store(0, Relaxed);
    }
    score
}

fn record(job: &Job, problems: &[Vec<AnyProblem>], attempt: &Attempt, job_file: &Path) {
    let notation = attempt.kata().notation();
    // The learner reads a step's account of a fault from here, and no verdict rests on this run.
    language::wanted().expect("the language of `why`").speak();
    IS_RECORDING.store(true, Relaxed);
    panic::set_hook(Box::new(recorder::note_panic));
    for (input, problems) in job.inputs.iter().zip(problems) {
        let (mut begun, mut reply) = (0, Ok(None));
        let outcome = run(notation, input, problems, |problem| {
            recorder::begin(job.stops_when_full);
            (begun, reply) = (begun + 1, Ok(None));
            reply = attempt.call(problem);
            reply.clone()
        });
        let both = |given: Answer| {
            let expected = notation.parse_like(&given, &input.expected[begun - 1])?;
            Some([given, expected].map(|answer| recording::spelled(notation, &answer)))
        };
        let (answers, rejection) = (reply.clone().ok().flatten().and_then(both), reply.err());
        job::save(
            job_file,
            &recording::Recording {
                problem: begun - 1,
                outcome,
                answers,
                rejection,
                ..recorder::end()
            },
        );
    }
}

/// How a solution does on one input.
fn run(
    notation: Notation,
    input: &Input,
    problems: &[AnyProblem],
    mut solve: impl FnMut(&AnyProblem) -> Result<Option<Answer>, String>,
) -> Outcome {
    let is_right = |(problem, expected): (&AnyProblem, &String)| match solve(problem) {
        Ok(Some(given)) => notation.accepts(&given, expected),
        Ok(None) => true,
        Err(_) => false,
    };
    steps::allow(input.most_steps, input.most_depth);
    let answer_all = || problems.iter().zip(&input.expected).all(is_right);
    match panic::catch_unwind(AssertUnwindSafe(answer_all)) {
        Ok(true) => Outcome::Right,
        _ if steps::was_stopped() => Outcome::Stopped,
        Ok(false) => Outcome::Wrong,
        Err(_) => Outcome::Panics,
    }
}
