//! What an exercise's test does when the grader has started it: it calls the learner's function.

use std::alloc::System;
use std::hint::black_box;
use std::time::Instant;
use std::{io, panic, process, thread};

use kit::{language, with_stack, Answer, AnyKata, AnyProblem};

use crate::platform::forbid_core_dump;
use crate::protocol::{self, Message, Task, HEAP, SAMPLES};

/// The exercise's allocator. It has no limit until the learner's code is about to run.
pub type Allocator = cap::Cap<System>;

/// The learner's function, with its type erased.
pub(crate) type Function = Box<dyn Fn(&AnyProblem) -> Reply + Send>;

/// What one call of the learner's function came to.
pub(crate) enum Reply {
    Answer(Answer),
    Verified(Result<(), String>),
}

/// If the grader started this process, answers its problems and exits.
pub(crate) fn serve_if_asked(kata: &dyn AnyKata, function: Function, memory: &Allocator) {
    let Some((stack, task)) = protocol::own_task() else {
        return;
    };
    let parse = |text: &String| AnyProblem::parse(kata, text).expect("a valid problem");
    let texts = protocol::read_problems(io::stdin().lock()).expect("the grader's request");
    let problems: Vec<AnyProblem> = texts.iter().map(parse).collect();

    if task == Task::Retell {
        language::wanted().expect("the grader's language").speak();
        // Reads the catalogues now, so that they take none of the learner's heap.
        language::translate("");
    }

    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string);
        let place = place.unwrap_or_default();
        let message = panic.payload_as_str().unwrap_or_default().to_owned();
        Message::Panic { place, message }.send();
        process::exit(101);
    }));
    within_limits(memory, stack, move || {
        Message::Begin.send();
        for problem in &problems {
            let message = match function(problem) {
                Reply::Answer(Answer::TooMany { bits }) => Message::TooMany(bits),
                Reply::Answer(answer) => Message::Answer(kata.notation().print(&answer)),
                Reply::Verified(Ok(())) => Message::Accepted,
                Reply::Verified(Err(why)) => Message::Rejected(why),
            };
            message.send();
            if let Task::Time(sample_seconds) = task {
                send_samples(sample_seconds, || function(problem));
            }
        }
        process::exit(0);
    })
}

/// Runs a learner's code with an exercise's heap and this much `stack`, while the grader is there.
pub fn within_limits(memory: &Allocator, stack: usize, work: impl FnOnce() + Send) {
    thread::spawn(exit_when_the_grader_is_gone);
    forbid_core_dump();
    let limit = memory.allocated() + HEAP;
    memory.set_limit(limit).expect("more than is in use");
    with_stack(stack, work);
}

fn send_samples(sample_seconds: f64, solve: impl Fn() -> Reply) {
    let seconds_for = |runs: u32| {
        let start = Instant::now();
        for _ in 0..runs {
            black_box(solve());
        }
        start.elapsed().as_secs_f64()
    };
    let mut runs = 1;
    while seconds_for(runs) < sample_seconds / 2.0 {
        runs *= 2;
    }
    for _ in 0..SAMPLES {
        Message::Sample(seconds_for(runs) / f64::from(runs)).send();
    }
}

fn exit_when_the_grader_is_gone() {
    let _ = io::copy(&mut io::stdin().lock(), &mut io::sink());
    process::exit(1);
}
