//! The end of a report: what to look for if the mistake has no name, and the commands to run next.

use kit::tr;

use super::Writer;
use crate::fault::Fault;
use crate::grading::Subject;
use crate::outcome::Finding;
use crate::session::Failure;

impl Writer<'_> {
    /// What the kind of failure says about its cause. A wrong answer alone says nothing.
    pub(super) fn advice(&self, failure: &Failure) -> Option<&'static str> {
        let is_exercise = matches!(self.subject, Subject::Exercise(_));
        Some(match &failure.fault {
            Fault::WordCount(0) => tr!("It ends without printing an answer to standard output."),
            Fault::WordCount(_) => {
                tr!("It prints too few answers. Each problem needs a line of its own.")
            }
            Fault::OutOfTime => {
                tr!(
                    "An input this small takes no time by any method. Look for a loop or a \
                     recursion that comes back to where it was."
                )
            }
            Fault::OutOfMemory => {
                tr!(
                    "Look for a queue or a list that grows for ever, or for a table with \
                     more entries than there are states."
                )
            }
            Fault::Idle if is_exercise => {
                tr!(
                    "Does it sleep, wait for a lock that it holds, or read standard input? The \
                 problem is in your function's argument, so there is nothing to read."
                )
            }
            Fault::Idle => tr!("Does it sleep, or wait for something other than standard input?"),
            Fault::Flood => {
                tr!(
                    "If that is in a loop that never ends, the lines above show where it is \
                     stuck. If not, take the printing out: large inputs run it millions of \
                     times."
                )
            }
            Fault::Exit(_) => tr!("Return the answer instead: the grader calls your function."),
            _ => return None,
        })
    }

    pub(super) fn next_steps(&self, finding: &Finding) -> Vec<(&'static str, String)> {
        let mut steps = Vec::new();
        match &finding.saved {
            Some(Ok(file)) => {
                steps.push((tr!("Saved as"), file.clone()));
                steps.push((tr!("Run this input"), self.command(" --again")));
            }
            Some(Err(error)) => steps.push((tr!("Input not saved"), error.to_string())),
            None => {}
        }
        for pitfall in &finding.diagnosis.pitfalls {
            let source = || format!("book/src/{}/pitfalls.md#{}", self.kata, pitfall.id);
            let link = self
                .in_translated_book(&format!("pitfalls.html#{}", pitfall.id))
                .unwrap_or_else(source);
            steps.push((tr!("Read"), link));
        }
        match self.subject {
            Subject::Exercise(exercise) => {
                if finding.slowness.is_some() && exercise.name == "memo" {
                    let trace = format!("cargo xtask trace {}", self.name());
                    steps.push((tr!("See your calls"), trace));
                }
                steps.extend(self.help(exercise).pop());
                steps.push((
                    tr!("Find the line"),
                    format!("cargo xtask why {}", self.name()),
                ));
            }
            Subject::Command(_) => {
                if let (Some(reason), []) = (&finding.slowness, &finding.diagnosis.pitfalls[..]) {
                    steps.push((
                        tr!("Read"),
                        self.page_of_book(self.stage_with_the_cure(reason)),
                    ));
                }
            }
        }
        steps
    }
}
