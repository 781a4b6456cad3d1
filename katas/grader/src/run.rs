//! What one run came to, read from how its process ended and what it printed.

use std::ffi::OsStr;
use std::process::ExitStatus;
use std::time::Duration;

use kit::{tr, Answer};

use crate::case::Case;
use crate::error::{Error, Result};
use crate::fault::{Crash, Fault};
use crate::notes::Misspelling;
use crate::platform::fatal_signal;
use crate::process::{Ending, Finished};
use crate::protocol::{self, Message};

/// A run that is out of time after printing this many bytes has spent its time on printing.
const MUCH_OUTPUT: usize = 1 << 20;
/// How many bytes are kept of each end of what a run printed.
const KEPT: usize = 1 << 13;
/// How many characters are kept of a wrong answer.
const LONGEST_WORD: usize = 200;

/// What the runtimes of common languages say as they die.
const OUT_OF_STACK: [&str; 5] = [
    "has overflowed its stack",
    "stack overflow",
    "StackOverflow",
    "RecursionError",
    "Maximum call stack size",
];
const OUT_OF_MEMORY: [&str; 4] = [
    "memory allocation of",
    "MemoryError",
    "bad_alloc",
    "out of memory",
];
pub(crate) const UNCAUGHT: [&str; 2] = ["Exception in thread", "Traceback (most recent call last)"];
const NO_SUCH_PROGRAM: [&str; 7] = [
    "Could not find or load main class",
    "No module named",
    "Unable to access jarfile",
    "can't open file",
    "Cannot find module",
    // macOS and Windows have stand-ins for these two until they are installed.
    "Unable to locate a Java Runtime",
    "Python was not found",
];

#[derive(Clone, Debug, Default)]
pub(crate) struct Run {
    pub(crate) fault: Option<Fault>,
    /// How many of the case's problems were answered correctly before the fault.
    pub(crate) answered: usize,
    /// Whatever it printed beside its answers, without the middle if that was much.
    pub(crate) printed: String,
    pub(crate) cpu: Duration,
    pub(crate) peak_bytes: u64,
    pub(crate) misspelling: Option<Misspelling>,
}

impl Run {
    pub(crate) fn of_exercise(case: &Case, finished: &Finished) -> Self {
        let (messages, printed) = protocol::decode(&finished.stdout);
        let has_begun = messages.first() == Some(&Message::Begin);
        let mut answered = 0;
        let mut fault = None;
        for message in messages {
            let Some(expected) = case.expected.get(answered) else {
                break;
            };
            fault = match message {
                Message::Answer(word) => check(case, expected, &word),
                Message::TooMany(bits) => {
                    let given = Answer::TooMany { bits };
                    (!given.agrees_with(expected)).then(|| Fault::Wrong(format!("u{bits}::MAX")))
                }
                Message::Rejected(why) => Some(Fault::Rejected(why)),
                Message::Panic { place, message } => Some(Fault::Panic { place, message }),
                Message::Accepted => None,
                Message::Begin | Message::Sample(_) => continue,
            };
            if fault.is_some() {
                break;
            }
            answered += 1;
        }
        if fault.is_none() && answered < case.expected.len() {
            fault = Some(match stopped(finished) {
                Err(fault) => fault,
                Ok(status) if status.success() && has_begun => Fault::Exit(0),
                Ok(status) if status.success() => Fault::NotAttached,
                Ok(status) => limit_named_in(&printed).unwrap_or(match crash(status) {
                    Crash::Code(code) => Fault::Exit(code),
                    crash => Fault::Crash(crash),
                }),
            });
        }
        let printed = match fault {
            Some(Fault::StackOverflow) => before_last(&printed, "\nthread '"),
            Some(Fault::OutOfMemory) => before_last(&printed, OUT_OF_MEMORY[0]),
            _ => &printed,
        };
        Self {
            fault,
            answered,
            printed: both_ends(printed),
            cpu: finished.cpu,
            peak_bytes: finished.peak_bytes,
            misspelling: None,
        }
    }

    /// It is an error if `program` is an interpreter or a shell that found nothing to run.
    pub(crate) fn of_command(program: &OsStr, case: &Case, finished: &Finished) -> Result<Self> {
        let stdout = String::from_utf8_lossy(&finished.stdout);
        let stderr = both_ends(&String::from_utf8_lossy(&finished.stderr));
        let words = || stdout.trim_start_matches('\u{feff}').split_whitespace();
        let mut answered = 0;
        let fault = match stopped(finished) {
            Err(fault) => Some(fault),
            Ok(status) if !status.success() => {
                // 126 and 127 are how a shell says that it could not run something.
                if matches!(status.code(), Some(126 | 127)) || mentions(&stderr, &NO_SUCH_PROGRAM) {
                    let (program, why) = (program.display(), stderr.trim_end());
                    let failure = tr!(
                        "`{program}` cannot start your program:\n{why}",
                        program,
                        why
                    );
                    return Err(Error::Broken(failure));
                }
                Some(limit_named_in(&stderr).unwrap_or(Fault::Crash(crash(status))))
            }
            // An exception on a second thread leaves the exit code at 0.
            Ok(_) if words().count() < case.expected.len() && mentions(&stderr, &UNCAUGHT) => {
                limit_named_in(&stderr).or(Some(Fault::Crash(Crash::Exception)))
            }
            Ok(_) if words().count() != case.expected.len() => {
                Some(Fault::WordCount(words().count()))
            }
            Ok(_) => words().zip(&case.expected).find_map(|(word, expected)| {
                let fault = check(case, expected, word);
                answered += usize::from(fault.is_none());
                fault
            }),
        };
        let printed = match fault {
            Some(Fault::WordCount(_) | Fault::Flood) => both_ends(&stdout) + &stderr,
            _ => stderr,
        };
        Ok(Self {
            fault,
            answered,
            printed,
            cpu: finished.cpu,
            peak_bytes: finished.peak_bytes,
            misspelling: None,
        })
    }
}

fn check(case: &Case, expected: &Answer, word: &str) -> Option<Fault> {
    let is_right = case.notation.accepts(expected, word);
    (!is_right).then(|| Fault::Wrong(word.chars().take(LONGEST_WORD).collect()))
}

/// How the process exited, or else why we stopped it.
pub(crate) fn stopped(finished: &Finished) -> std::result::Result<ExitStatus, Fault> {
    let has_printed_much = finished.stdout.len() + finished.stderr.len() > MUCH_OUTPUT;
    Err(match finished.ending {
        Ending::Exited(status) => return Ok(status),
        Ending::Flooding => Fault::Flood,
        Ending::OutOfTime if has_printed_much => Fault::Flood,
        Ending::OutOfTime => Fault::OutOfTime,
        Ending::OutOfMemory => Fault::OutOfMemory,
        Ending::Idle => Fault::Idle,
    })
}

/// The limit that a runtime says it has reached, as it dies.
pub(crate) fn limit_named_in(printed: &str) -> Option<Fault> {
    if mentions(printed, &OUT_OF_STACK) {
        return Some(Fault::StackOverflow);
    }
    mentions(printed, &OUT_OF_MEMORY).then_some(Fault::OutOfMemory)
}

pub(crate) fn crash(status: ExitStatus) -> Crash {
    // Where there are no signals, a crash has an exit code too.
    fatal_signal(status).unwrap_or(Crash::Code(status.code().unwrap_or(-1)))
}

pub(crate) fn mentions(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}

fn before_last<'a>(text: &'a str, sign: &str) -> &'a str {
    text.rsplit_once(sign).map_or(text, |(before, _)| before)
}

pub(crate) fn both_ends(text: &str) -> String {
    if text.len() <= 2 * KEPT {
        return text.to_owned();
    }
    let head = &text[..text.floor_char_boundary(KEPT)];
    let tail = &text[text.floor_char_boundary(text.len() - KEPT)..];
    format!("{head}\n…\n{tail}")
}
