//! The report on a solution that is too slow. Each reason for that has its own cure.

use kit::tr;

use super::page::Page;
use super::Writer;
use crate::fault::Fault;
use crate::grading::Subject;
use crate::language::Language;
use crate::outcome::Finding;
use crate::slowness::Slowness;

impl Writer<'_> {
    pub(super) fn too_slow(&self, finding: &Finding) -> Page {
        let Finding {
            failure, passed, ..
        } = finding;
        let (n, input) = (passed.problems, self.the_input(&failure.case));
        let (memory, time) = (self.memory_limit(), self.time_limit(&failure.case));
        let what = match (n, &failure.fault) {
            (0, Fault::OutOfMemory) => {
                tr!("It ran out of memory ({memory}) on {input}:", memory, input)
            }
            (0, _) => tr!("It ran out of time ({time}) on {input}:", time, input),
            (_, Fault::OutOfMemory) => tr!(
                "Then it ran out of memory ({memory}) on {input}:",
                memory,
                input
            ),
            _ => tr!("Then it ran out of time ({time}) on {input}:", time, input),
        };
        let (headline, what) = if n == 0 {
            (tr!("too slow"), what)
        } else {
            let so_far = tr!(
                "Your answers to {n} easier problem were all correct."
                    | "Your answers to {n} easier problems were all correct.",
                n
            );
            (
                tr!("right so far, but too slow"),
                format!("{so_far} {what}"),
            )
        };
        let mut page = self.failing(headline);
        page.paragraph(&what);
        self.draw(&mut page, &failure.case);
        if let Some(Slowness::Repeats(Some(cost))) = &finding.slowness {
            let waste = tr!("All the other steps repeat work that was done before.");
            page.paragraph(&format!("{cost} {waste}"));
        }
        page
    }

    /// What to do about `reason`, where the mistake has no name.
    pub(super) fn advice_on_speed(&self, reason: &Slowness) -> String {
        let advice = match (reason, self.language()) {
            (Slowness::Repeats(_), _) => return tr!("Work each state out once.").to_owned(),
            (Slowness::BeyondTables(seconds), _) => {
                return tr!(
                    "A cache or a table is not enough here: the course's own table would take \
                     about {time} on this input. It needs the further idea of the `tuned` stage.",
                    time = seconds.as_duration()
                );
            }
            (Slowness::ManyStates, Some(Language::Python)) => {
                tr!(
                    "This input is much work even if each state is worked out only once, and \
                     CPython is slow at loops. The same program is often ten times as fast \
                     under PyPy."
                )
            }
            (Slowness::ManyStates, _) => {
                tr!(
                    "This input is much work even if each state is worked out only once. So \
                     the time for one state counts, and the chapter shows how to make that \
                     short."
                )
            }
            (Slowness::SlowSteps, _) => {
                tr!(
                    "The course's own solution is quick on this input. Look for something \
                     large that is copied at every step, for work that is done over and over, \
                     and for a loop that never ends."
                )
            }
        };
        match self.subject {
            Subject::Command(_) => format!("{advice} {}", tr!("`--time-limit` gives it longer.")),
            Subject::Exercise(_) => advice.to_owned(),
        }
    }

    /// The stage whose page of the book has the cure.
    pub(super) fn stage_with_the_cure(&self, reason: &Slowness) -> &'static str {
        let stage = self.stage().map_or("memo", |stage| stage.name);
        match reason {
            Slowness::BeyondTables(_) => "tuned",
            Slowness::ManyStates => "table",
            Slowness::Repeats(_) if stage == "naive" => "memo",
            Slowness::Repeats(_) | Slowness::SlowSteps => stage,
        }
    }
}
