//! The few words for a verdict, a crash and a run in progress.

use std::fmt;

use kit::tr;

use crate::fault::{Crash, Verdict};
use crate::progress::{Phase, Progress};
use crate::slowness::Cost;

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Passed => tr!("passed"),
            Verdict::NotWritten => tr!("not written yet"),
            Verdict::DoesNotCompile => tr!("does not compile"),
            Verdict::NotAttached => tr!("its tests are not attached"),
            Verdict::Wrong => tr!("wrong answer"),
            Verdict::TooSlow => tr!("too slow"),
            Verdict::Panics => tr!("panics"),
            Verdict::RecursesForEver => tr!("recurses for ever"),
            Verdict::NeverFinishes => tr!("loops for ever"),
            Verdict::OutOfMemory => tr!("runs out of memory"),
            Verdict::Floods => tr!("floods the output"),
            Verdict::Exits => tr!("exits without an answer"),
            Verdict::RecursionInTable => tr!("uses recursion"),
            Verdict::CallsReference => tr!("calls a reference"),
            Verdict::UsesAnotherFile => tr!("uses another file"),
        })
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Crash::Code(code) => tr!("exit code {code}", code),
            Crash::BadAddress => tr!(
                "a segmentation fault (most often an index out of bounds, or a recursion that \
                 went too deep)"
            )
            .to_owned(),
            Crash::Signal(signal) => tr!("the signal {signal}", signal),
            Crash::Exception => tr!("an uncaught exception").to_owned(),
        })
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Cost { steps, states, .. } = self;
        f.write_str(&if self.is_exact {
            tr!(
                "A search that remembers nothing takes {steps} steps there, by recursion or by \
                 queue, yet there are only {states} different states.",
                steps,
                states
            )
        } else {
            tr!(
                "A search that remembers nothing takes about {steps} steps there, by recursion or \
                 by queue, yet there are only about {states} different states.",
                steps,
                states
            )
        })
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let run = self.run;
        f.write_str(&match self.phase {
            Phase::Small => tr!("Run {run} of your program: trying small inputs…", run),
            Phase::Large => tr!("Run {run} of your program: trying large inputs…", run),
            Phase::Naming => tr!(
                "Run {run} of your program: comparing it with known mistakes…",
                run
            ),
            Phase::Shrinking => tr!(
                "Run {run} of your program: looking for a smaller input that fails…",
                run
            ),
        })
    }
}
