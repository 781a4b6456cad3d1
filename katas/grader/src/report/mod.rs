//! The words of a verdict: what happened, on which input, why, and what to do next.

mod advice;
mod failure;
mod mistakes;
mod notes;
mod page;
mod phrases;
mod slow;

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs;

use kit::style::{BAD, GOOD};
use kit::{language, tr, Exercise, Level};

use page::middle_left_out;
pub use page::Page;

use crate::case::Case;
use crate::grading::Subject;
use crate::notes::Notes;
use crate::outcome::Outcome;
use crate::source::Violation;
use crate::{Grading, Verdict};

/// Of rustc's warnings, this many lines are shown from each end.
const WARNING_LINES: usize = 20;

/// A graded solution.
#[derive(Clone, Debug)]
pub struct Report {
    /// The kind of verdict.
    pub verdict: Verdict,
    /// The ids of the kata's pitfalls that it behaves like, and of the common mistakes that it shows.
    pub pitfalls: Vec<String>,
    /// What to tell the learner, with ANSI colours. Print it through `anstream`.
    pub text: String,
}

impl Report {
    /// Whether the solution passed.
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Passed
    }

    /// The text without its colours.
    pub fn plain_text(&self) -> String {
        anstream::adapter::strip_str(&self.text).to_string()
    }

    /// Adds rustc's warnings, as it `rendered` them, if they may explain a failure.
    #[must_use]
    pub fn with_warnings(mut self, rendered: &str) -> Report {
        let has_failed = !matches!(self.verdict, Verdict::Passed | Verdict::NotWritten);
        if has_failed && !rendered.trim().is_empty() {
            let mut page = Page { text: self.text };
            page.paragraph(tr!(
                "rustc has warnings about your file, which may show the cause:"
            ));
            let lines = middle_left_out(rendered.trim_end().lines().collect(), WARNING_LINES);
            page.block(&lines.join("\n"));
            self.text = page.text;
        }
        self
    }

    fn new(verdict: Verdict, page: Page) -> Self {
        Self {
            verdict,
            pitfalls: Vec::new(),
            text: page.text,
        }
    }
}

/// Writes the reports on one solution. Paths are from the top of the checkout.
pub(crate) struct Writer<'a> {
    grading: &'a Grading<'a>,
    subject: Subject<'a>,
    kata: &'static str,
    notes: Notes<'a>,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(grading: &'a Grading<'a>, subject: Subject<'a>) -> Self {
        let kata = grading.kata.about().name;
        Self {
            grading,
            subject,
            kata,
            notes: Notes::default(),
        }
    }

    pub(crate) fn with(self, notes: Notes<'a>) -> Self {
        Self { notes, ..self }
    }

    /// The one way from what was found to words.
    pub(crate) fn write(&self, outcome: &Outcome) -> Report {
        self.add_notes(self.verdict(outcome), outcome)
    }

    fn verdict(&self, outcome: &Outcome) -> Report {
        match (outcome, self.subject) {
            (
                Outcome::Passed {
                    problems,
                    has_skipped_ahead,
                    ..
                },
                _,
            ) => self.passed(*problems, *has_skipped_ahead),
            (Outcome::RightOnInput { case, printed, .. }, _) => self.passed_one(case, printed),
            (Outcome::Misspelt(problem, word), _) => self.misspelt(problem, word),
            (Outcome::Failed(finding), _) => self.failed(finding),
            (Outcome::DoesNotCompile(messages), Subject::Exercise(exercise)) => {
                self.does_not_compile(exercise, messages)
            }
            (Outcome::DoesNotCompile(messages), _) => self.source_does_not_compile(messages),
            (Outcome::Refused(violation), Subject::Exercise(exercise)) => {
                self.refused(exercise, violation)
            }
            (_, Subject::Command(_)) => unreachable!("only an exercise has a file to refuse"),
        }
    }

    fn exercise_file(&self, exercise: Exercise) -> String {
        format!("katas/{}/exercise/{}.rs", self.kata, exercise.name)
    }

    fn passed(&self, problems: usize, has_skipped_ahead: bool) -> Report {
        let mut page = Page::headline(GOOD, '✓', &self.name(), Verdict::Passed);
        page.paragraph(
            &match self.stage().map_or(Level::Full, |stage| stage.level) {
                _ if self.stage().is_some_and(|stage| stage.function != "solve") => {
                    tr!("Right on all {problems} problems.", problems)
                }
                Level::Search => tr!(
                    "Right on all {problems} problems, all small enough for a plain search.",
                    problems
                ),
                Level::Cached => tr!(
                    "Right on all {problems} problems, even those that a plain search could never \
                 finish.",
                    problems
                ),
                Level::Full => tr!(
                    "Right on all {problems} problems, up to the original judge's full size.",
                    problems
                ),
            },
        );
        if has_skipped_ahead {
            page.paragraph(tr!(
                "Note: there is no recursion in your solution. That is the next stage's \
                     technique, and it passes here too. This stage is about giving the \
                     recursion of `naive` a cache, which is worth writing once: it works even \
                     where the order to fill a table in is hard to see."
            ));
        }
        Report::new(Verdict::Passed, page)
    }

    fn passed_one(&self, case: &Case, printed: &str) -> Report {
        let mut page = Page::headline(GOOD, '✓', &self.name(), tr!("right on this input"));
        self.draw(&mut page, case);
        self.quote_output(&mut page, printed);
        page.table(&[(tr!("Grade it on all"), self.command(""))]);
        Report::new(Verdict::Passed, page)
    }

    fn does_not_compile(&self, exercise: Exercise, messages: &str) -> Report {
        let mut page = self.failing(Verdict::DoesNotCompile);
        page.text += &format!("\n{}\n", messages.trim_end());
        // rustc blames the last line for a changed signature, which is no help.
        if messages.contains("grader::attach") {
            let (starter, start) = (
                self.starter(exercise),
                format!("pub fn {}(", exercise.function),
            );
            if let Some(signature) = starter
                .find(&start)
                .and_then(|at| starter[at..].split('{').next())
            {
                page.paragraph(tr!(
                    "The last line calls your function, so that has to keep its name and its \
                     signature. For more arguments, write a helper and call it from there."
                ));
                page.block(signature);
            }
        }
        Report::new(Verdict::DoesNotCompile, page)
    }

    fn refused(&self, exercise: Exercise, violation: &Violation) -> Report {
        let asked_for = match exercise.name {
            "naive" => {
                tr!("This exercise asks for a recursion of your own, which tries every choice.")
            }
            "memo" => tr!("This exercise asks for a recursion of your own, with a cache."),
            "table" => tr!(
                "This exercise asks for loops that fill a table, in an order that has every entry \
                 ready before it is needed."
            ),
            _ => tr!("This exercise asks for a function of your own."),
        };
        let (what, line) = match violation {
            Violation::Reference { name, line } => {
                (tr!("`{name}` is the course's own solution:", name), line)
            }
            Violation::Recursion { cycle, line } => (calls_round(cycle), line),
            Violation::OtherFile { line } => (
                tr!(
                    "The grader reads only the exercise's own file, so it cannot tell \
                     whether the code that this line brings in uses recursion. Move that code \
                     into this file:"
                )
                .to_owned(),
                line,
            ),
        };
        let mut page = self.failing(violation.verdict());
        page.paragraph(&what);
        self.show_line(&mut page, exercise, *line);
        page.paragraph(asked_for);
        if let (Violation::Recursion { cycle, .. }, Some(helper)) =
            (violation, exercise.recursive_helper)
        {
            page.paragraph(&note_on_the_helper(helper, cycle));
        }
        page.table(&self.help(exercise));
        Report::new(violation.verdict(), page)
    }

    fn name(&self) -> String {
        match self.subject {
            Subject::Exercise(exercise) => format!("{} {}", self.kata, exercise.name),
            Subject::Command(judging) => judging.name(self.kata).to_owned(),
        }
    }

    /// The exercise whose sizes were sent, unless they were the judge's full ones.
    fn stage(&self) -> Option<Exercise> {
        match self.subject {
            Subject::Exercise(exercise) => Some(exercise),
            Subject::Command(judging) => judging.stage,
        }
    }

    /// The exercise's pristine text, or nothing if that is gone.
    fn starter(&self, exercise: Exercise) -> String {
        let file = format!("starters/{}.rs", exercise.name);
        fs::read_to_string(self.grading.folder().join(file)).unwrap_or_default()
    }

    fn failing(&self, words: impl Display) -> Page {
        Page::headline(BAD, '✗', &self.name(), words)
    }

    /// Where to turn when stuck.
    fn help(&self, exercise: Exercise) -> Vec<(&'static str, String)> {
        vec![
            (tr!("Read"), self.page_of_book(exercise.name)),
            (
                tr!("Get a hint"),
                format!("cargo xtask hint {}", self.name()),
            ),
        ]
    }

    fn page_of_book(&self, page: &str) -> String {
        let source = || format!("book/src/{}/{page}.md, or `cargo xtask book`", self.kata);
        self.in_translated_book(&format!("{page}.html"))
            .unwrap_or_else(source)
    }

    /// Where the kata's `page` is, unless the book's own files are in the language that is spoken.
    fn in_translated_book(&self, page: &str) -> Option<String> {
        let language = language::spoken();
        let address = format!("{}/{}/{page}", language.code, self.kata);
        (!language.is_english()).then(|| tr!("{address} in `cargo xtask book`", address))
    }

    /// The command that grades this solution, with more `options`.
    fn command(&self, options: &str) -> String {
        match self.subject {
            Subject::Exercise(_) => format!("cargo xtask test {}{options}", self.name()),
            Subject::Command(judging) => self.judge_command(judging, &self.name(), options),
        }
    }

    fn show_line(&self, page: &mut Page, exercise: Exercise, number: usize) {
        let file = self.exercise_file(exercise);
        let source = fs::read_to_string(self.grading.root.join(&file)).unwrap_or_default();
        let line = source.lines().nth(number.saturating_sub(1));
        page.code(
            &format!("{file}:{number}"),
            number,
            line.unwrap_or_default(),
        );
    }

    fn quote_output(&self, page: &mut Page, printed: &str) {
        if !printed.trim().is_empty() {
            page.paragraph(tr!("On this input it printed:"));
            page.quote(printed);
        }
    }
}

fn note_on_the_helper(helper: &str, cycle: &[String]) -> String {
    let allowed = tr!("One recursion is allowed here: a helper that only lists one step's moves.");
    let advice = if cycle == [helper] {
        tr!(
            "There is no loop outside your `{helper}`, so it takes all the steps too. Have it stop \
             after one, and go from step to step with a loop.",
            helper
        )
    } else {
        tr!(
            "If yours is such a helper, name it `{helper}`, which is how the grader knows it. It \
             may call itself, but not by way of another function.",
            helper
        )
    };
    format!("{allowed} {advice}")
}

/// How the functions of `cycle` lead back to the first.
fn calls_round(cycle: &[String]) -> String {
    match cycle {
        [name] => tr!("`{name}` calls itself:", name),

        _ => tr!(
            "`{first}` calls itself again, by way of `{others}`:",
            first = cycle[0],
            others = cycle[1..].join("` → `")
        ),
    }
}

/// `word`, quoted if a shell would not read it back as it is.
pub fn for_shell(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:=+,@".contains(c) || c == std::path::MAIN_SEPARATOR;
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into_owned();
    }
    // Double quotes are the ones that every shell knows, cmd.exe included.
    if word.chars().all(|c| is_plain(c) || " ()'".contains(c)) {
        return format!("\"{word}\"");
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_quoted_so_that_a_shell_reads_it_back() {
        let quoted =
            ["./풀이.py", "my files (2)/a", "", "echo '$n'"].map(|it| for_shell(it.as_ref()));
        assert_eq!(
            quoted,
            [
                "./풀이.py",
                "\"my files (2)/a\"",
                "\"\"",
                r"'echo '\''$n'\'''"
            ]
        );
    }
}
