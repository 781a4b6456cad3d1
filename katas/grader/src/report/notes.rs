//! The words around a judged program's verdict: the judge's limits, spelling and other rules.

use std::ffi::OsStr;
use std::time::Duration;

use kit::style::WARN;
use kit::{tr, Amount};

use super::page::Page;
use super::{for_shell, Report, Writer};
use crate::common::Mistake;
use crate::grading::Subject;
use crate::judging::{JudgeProblem, Judging, UndefinedBehaviour};
use crate::notes::{Margin, Margins, Misspelling, Seen};
use crate::outcome::Outcome;
use crate::process::TICK;
use crate::{Language, Verdict};

/// Of a compiler's messages, this many lines are shown. The later ones mostly follow from those.
const COMPILER_LINES: usize = 30;

impl Writer<'_> {
    pub(super) fn add_notes(&self, mut report: Report, outcome: &Outcome) -> Report {
        let Subject::Command(judging) = self.subject else {
            return report;
        };
        let mut page = Page { text: report.text };
        if let Outcome::Passed { seen, .. } | Outcome::RightOnInput { seen, .. } = outcome {
            usage(
                &mut page,
                seen,
                self.notes.margins.as_ref(),
                judging.language,
            );
            if let Some((problem, word)) = judging.problems.first().zip(seen.misspelling.as_ref()) {
                page.paragraph(&tr!("Note: {sentence}", sentence = spelling(problem, word)));
            }
            self.undefined_behaviour(&mut page);
        }
        if self.notes.may_need_pypy {
            page.paragraph(tr!(
                "Most judges also take Python as PyPy. This judges it that way:"
            ));
            page.block(&self.command(" --pypy"));
        }
        if let Some((problem, class)) = &self.notes.wrong_class {
            page.paragraph(&tr!(
 "Note: {problem} runs only a class that is called `Main` and is in no package. Yours is \
                 `{class}`, so change that before you submit it.",
 problem = problem.name, class
            ));
        }
        self.never_sent(&mut page, judging);
        report.text = page.text;
        report
    }

    pub(super) fn misspelt(&self, problem: &JudgeProblem, word: &Misspelling) -> Report {
        let mut page = self.failing(tr!("right answers, wrongly spelt"));
        page.paragraph(&spelling(problem, word));
        Report {
            pitfalls: vec![Mistake::Misspelt.id().to_owned()],
            ..Report::new(Verdict::Wrong, page)
        }
    }

    pub(super) fn source_does_not_compile(&self, messages: &str) -> Report {
        let mut page = self.failing(Verdict::DoesNotCompile);
        let plain = anstream::adapter::strip_str(messages).to_string();
        let mut lines: Vec<&str> = plain.lines().collect();
        if lines.len() > COMPILER_LINES {
            lines.splice(COMPILER_LINES.., ["⋮"]);
        }
        page.block(&lines.join("\n"));
        Report::new(Verdict::DoesNotCompile, page)
    }

    /// The command that judges the same program on a kata or a problem, with more `options`.
    pub(super) fn judge_command(&self, judging: &Judging, name: &str, options: &str) -> String {
        let mut command = format!("{} judge {name}", judging.xtask);
        if let Some(source) = &judging.source {
            command += &format!(" {}", for_shell(source.path().as_os_str()));
            if judging.language == Some(Language::PyPy) {
                command += " --pypy";
            }
        }
        if let Some(stage) = judging.stage {
            command += &format!(" --stage {}", stage.name);
        }
        if judging.is_extended && name == self.kata {
            command += " --extended";
        }
        if judging.time_limit != Judging::TIME_LIMIT {
            command += &format!(" --time-limit {}", judging.time_limit.as_secs_f64());
        }
        command += options;
        if judging.source.is_none() {
            let words = judging.command.iter().map(OsStr::new).map(for_shell);
            command += &format!(" -- {}", Vec::from_iter(words).join(" "));
        }
        command
    }

    fn never_sent(&self, page: &mut Page, judging: &Judging) {
        let problems = &self.notes.never_sent_by;
        match problems[..] {
            [] => return,
            [only] => page.paragraph(&tr!(
 "{problem} never sends this input. If your program is for that problem, it may be right. \
                 This judges it on just what that problem sends:",
                problem = only.name
            )),
            _ => page.paragraph(tr!(
                "The problems below never send this input. If your program is for one of them, it \
                 may be right. Judge it on just what that problem sends:"
            )),
        }
        let command = |problem: &JudgeProblem| self.judge_command(judging, &problem.id, "");
        let rows = problems
            .iter()
            .map(|problem| (&*problem.name, command(problem)));
        page.table(&Vec::from_iter(rows));
    }

    pub(super) fn undefined_behaviour(&self, page: &mut Page) {
        let Some(undefined) = &self.notes.undefined else {
            return;
        };
        if let Some(case) = &undefined.other_input {
            warn(
                page,
                tr!(
                    "on the input below, your program does something that the language \
                     forbids. That may work here and fail at the judge."
                ),
            );
            self.draw(page, case);
        }
        let UndefinedBehaviour {
            what,
            file,
            line,
            code,
        } = &undefined.behaviour;
        page.paragraph(&tr!(
            "On that input, the compiler's sanitizer reports \"{what}\" in this line:",
            what
        ));
        page.code(&format!("{}:{line}", file.display()), *line, code);
    }
}

fn spelling(problem: &JudgeProblem, word: &Misspelling) -> String {
    tr!(
        "{problem} takes only `{wanted}` where your program prints `{printed}`.",
        problem = problem.name,
        wanted = word.wanted,
        printed = word.printed
    )
}

fn usage(page: &mut Page, seen: &Seen, margins: Option<&Margins>, language: Option<Language>) {
    let (mut time, mut memory) = match seen.peak_bytes {
        0 => (
            tr!("under {time}", time = duration(TICK)),
            tr!("too brief to measure").to_owned(),
        ),
        bytes => (
            duration(seen.slowest.max(TICK)),
            Amount::from(bytes).as_memory(),
        ),
    };
    if let Some(Margins { problem, .. }) = margins {
        let (name, megabytes) = (&problem.name, problem.megabytes);
        let allows = |limit| match language {
            Some(language) => tr!("{name} allows {language} {limit}", name, language, limit),
            None => tr!("{name} allows {limit}", name, limit),
        };
        let seconds = tr!("{count} s", count = problem.time.as_secs_f64());
        let size = if problem.limits_only_the_heap {
            tr!("{megabytes} MB of heap", megabytes)
        } else {
            format!("{megabytes} MB")
        };
        time += &format!(" ({})", allows(seconds));
        memory += &format!(" ({})", allows(size));
    }
    page.table(&[(tr!("Slowest run"), time), (tr!("Peak memory"), memory)]);
    match margins.map(|margins| margins.time) {
        Some(Margin::Over) => warn(
            page,
            tr!("it takes longer than the judge allows. Expect \"time limit exceeded\", unless the \
             judge's machine is faster or its inputs are easier."),
        ),
        Some(Margin::Close) => warn(
            page,
            tr!("its time is close to the judge's limit, and the judge's machine may be slower."),
        ),
        _ => {}
    }
    match margins.map(|margins| margins.memory) {
        Some(Margin::Over) => warn(
            page,
            tr!(
                "it takes more memory than the judge allows. Expect \"memory limit \
                 exceeded\", unless the judge's inputs are easier."
            ),
        ),
        Some(Margin::Close) => warn(page, tr!("its memory is close to the judge's limit.")),
        _ => {}
    }
}

fn duration(time: Duration) -> String {
    Amount::from(time.as_secs_f64()).as_duration()
}

fn warn(page: &mut Page, words: &str) {
    page.paragraph(&format!("{WARN}{}{WARN:#} {words}", tr!("Warning:")));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_used_stands_beside_the_judges_limits_with_a_warning_for_each_near_one() {
        let problem = &JudgeProblem {
            id: "boj-1".to_owned(),
            name: "Baekjoon 1".to_owned(),
            time: Duration::from_millis(500),
            megabytes: 128,
            limits_only_the_heap: false,
            yes_no: None,
            insists_on_main: true,
        };
        let told = |millis, mebibytes: u64| {
            let seen = Seen {
                slowest: Duration::from_millis(millis),
                peak_bytes: mebibytes << 20,
                misspelling: None,
            };
            let mut page = Page::default();
            usage(
                &mut page,
                &seen,
                Some(&Margins::of(problem, &seen)),
                Some(Language::Java),
            );
            Vec::from_iter(page.text.split_whitespace()).join(" ")
        };
        let ample = told(290, 76);
        assert!(
            ample.contains("290 ms (Baekjoon 1 allows Java 0.5 s)"),
            "{ample}"
        );
        assert!(
            ample.contains("76 MiB (Baekjoon 1 allows Java 128 MB)"),
            "{ample}"
        );
        assert!(!ample.contains("Warning"));
        assert!(told(300, 1).contains("its time is close"));
        assert!(told(500, 1).contains("its time is close"));
        assert!(told(510, 1).contains("time limit exceeded"));
        assert!(told(20, 77).contains("its memory is close"));
        assert!(told(20, 129).contains("memory limit exceeded"));
    }
}
