//! All that the grader and an exercise's process say to each other.
//!
//! The grader starts the exercise's test with a [`Task`] in its environment, and writes the
//! problems to its stdin. Each [`Message`] comes back on stdout between control characters, in
//! among whatever the learner's code prints.

use std::env;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;
use std::process::Command;

use kit::{language, AnyProblem};

/// The heap that an exercise may use, in bytes.
pub(crate) const HEAP: usize = 512 << 20;
/// A timed run takes this many samples.
pub(crate) const SAMPLES: usize = 10;

const VARIABLE: &str = "COUNT_THE_WAYS_TASK";
const TEST_NAME: &str = "your_solution";
const OPEN: char = '\u{1e}';
const CLOSE: char = '\u{1f}';

/// What the child is to do, beside answering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    Answer,
    /// Give a step's account of a fault in the language that the grader speaks. In any other task
    /// the child speaks English, which is what the records of pitfalls know.
    Retell,
    /// Time itself, in samples that last this many seconds.
    Time(f64),
}

/// What the child tells the grader.
#[derive(Debug, PartialEq)]
pub(crate) enum Message {
    /// The learner's code runs from here on.
    Begin,
    Answer(String),
    /// A count that filled an integer of this many bits.
    TooMany(u32),
    Accepted,
    Rejected(String),
    Panic {
        place: String,
        message: String,
    },
    /// The seconds of one run, in one sample.
    Sample(f64),
}

/// The command that starts `executable` as a child, with this many bytes of `stack`.
pub(crate) fn command(executable: &Path, stack: usize, task: Task) -> Command {
    let task = match task {
        Task::Answer => "answer".to_owned(),
        Task::Retell => "retell".to_owned(),
        Task::Time(seconds) => seconds.to_string(),
    };
    let mut command = Command::new(executable);
    command
        .args(["--exact", TEST_NAME, "--nocapture", "--test-threads=1"])
        .env(VARIABLE, format!("{stack} {task}"))
        .env(language::VARIABLE, language::spoken().code)
        .env("RUST_BACKTRACE", "0");
    command
}

/// The stack and the task that [`command`] gave this process, if it is a child.
pub(crate) fn own_task() -> Option<(usize, Task)> {
    let value = env::var(VARIABLE).ok()?;
    let (stack, task) = value.split_once(' ')?;
    let task = match task {
        "answer" => Task::Answer,
        "retell" => Task::Retell,
        seconds => Task::Time(seconds.parse().ok()?),
    };
    Some((stack.parse().ok()?, task))
}

/// The child's stdin: each problem after its length, and then an empty line.
pub(crate) fn write_problems(problems: &[AnyProblem]) -> String {
    let framed = |problem: &AnyProblem| {
        let text = problem.to_string();
        format!("{}\n{text}", text.len())
    };
    problems.iter().map(framed).collect::<String>() + "\n"
}

/// The texts of the problems that [`write_problems`] wrote.
pub(crate) fn read_problems(mut input: impl BufRead) -> io::Result<Vec<String>> {
    let mut texts = Vec::new();
    loop {
        let mut line = String::new();
        input.read_line(&mut line)?;
        let Ok(length) = line.trim().parse() else {
            return Ok(texts);
        };
        let mut text = String::new();
        input.by_ref().take(length).read_to_string(&mut text)?;
        texts.push(text);
    }
}

/// Splits a child's output into its messages and what the learner's code printed.
pub(crate) fn decode(output: &[u8]) -> (Vec<Message>, String) {
    let (mut messages, mut printed) = (Vec::new(), String::new());
    // Before the first message there is only the test harness's greeting.
    for part in String::from_utf8_lossy(output).split(OPEN).skip(1) {
        let parsed = part
            .split_once(CLOSE)
            .and_then(|(message, rest)| Some((Message::parse(message)?, rest)));
        match parsed {
            Some((message, rest)) => {
                messages.push(message);
                printed += rest;
            }
            None => printed += part,
        }
    }
    (messages, printed)
}

impl Message {
    /// Sends it at once, so that the grader has it whatever ends the run.
    pub(crate) fn send(&self) {
        let mut stdout = io::stdout().lock();
        // If this fails the grader is gone, and nobody is left to tell.
        let _ = write!(stdout, "{}", self.encode()).and_then(|()| stdout.flush());
    }

    pub(crate) fn encode(&self) -> String {
        let text = match self {
            Message::Begin => "begin ".to_owned(),
            Message::Answer(answer) => format!("answer {answer}"),
            Message::TooMany(bits) => format!("too-many {bits}"),
            Message::Accepted => "accepted ".to_owned(),
            Message::Rejected(why) => format!("rejected {why}"),
            Message::Panic { place, message } => format!("panic {place}\n{message}"),
            Message::Sample(seconds) => format!("sample {seconds}"),
        };
        format!("{OPEN}{}{CLOSE}", text.replace([OPEN, CLOSE], ""))
    }

    fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once(' ')? {
            ("begin", _) => Message::Begin,
            ("answer", answer) => Message::Answer(answer.to_owned()),
            ("too-many", bits) => Message::TooMany(bits.parse().ok()?),
            ("accepted", _) => Message::Accepted,
            ("rejected", why) => Message::Rejected(why.to_owned()),
            ("panic", rest) => {
                let (place, message) = rest.split_once('\n')?;
                let (place, message) = (place.to_owned(), message.to_owned());
                Message::Panic { place, message }
            }
            ("sample", seconds) => Message::Sample(seconds.parse().ok()?),
            _ => return None,
        })
    }
}
