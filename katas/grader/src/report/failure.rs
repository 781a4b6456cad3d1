//! The report on a solution that failed on an input.

use std::fs;

use kit::language::translate;
use kit::style::WARN;
use kit::{tr, Amount, Answer, Exercise};

use super::page::{fits, shortened, Page, PICTURE_LINES, PICTURE_WIDTH};
use super::{Report, Writer};
use crate::case::{Case, Weight};
use crate::fault::{Fault, Verdict};
use crate::grading::Subject;
use crate::outcome::Finding;
use crate::process::RESIDENT_LIMIT;
use crate::program::EXERCISE_TIME;
use crate::protocol::HEAP;
use crate::run::mentions;
use crate::session::Failure;

/// The longest solution that is shown.
const SOLUTION_LINES: usize = 14;

impl Writer<'_> {
    pub(super) fn failed(&self, finding: &Finding) -> Report {
        let (failure, pitfalls) = (&finding.failure, finding.names());
        let verdict = failure.verdict();
        match (self.subject, verdict) {
            (Subject::Exercise(it), Verdict::NotWritten) => return self.not_written(it, failure),
            (Subject::Exercise(it), Verdict::NotAttached) => return self.not_attached(it),
            _ => {}
        }
        let mut page = match verdict {
            Verdict::Wrong => self.wrong(failure),
            Verdict::TooSlow => self.too_slow(finding),
            _ => self.no_answer(failure),
        };
        self.quote_output(&mut page, &failure.run.printed);
        if !pitfalls.is_empty() {
            self.name_the_mistakes(&mut page, finding);
        } else if let Some(reason) = &finding.slowness {
            page.paragraph(&self.advice_on_speed(reason));
        } else if let Some(advice) = self.advice(failure) {
            page.paragraph(advice);
        }
        self.undefined_behaviour(&mut page);
        page.table(&self.next_steps(finding));
        Report {
            pitfalls,
            ..Report::new(verdict, page)
        }
    }

    /// Draws the input, or its corners if it is large.
    pub(super) fn draw(&self, page: &mut Page, case: &Case) {
        let is_short = case.text.len() <= PICTURE_LINES * PICTURE_WIDTH;
        let numbered = |(number, problem)| match case.problems.len() {
            1 => self.grading.kata.draw(problem),
            problems => format!(
                "{}\n{}\n",
                tr!("{number} of {problems}:", number, problems),
                self.grading.kata.draw(problem)
            ),
        };
        let is_drawn = is_short && case.is_as_the_kata_writes_it();
        let picture = is_drawn.then(|| (1..).zip(&case.problems).map(numbered).collect::<String>());
        if !case.is_as_the_kata_writes_it() && fits(&case.text, PICTURE_LINES) {
            page.block(&case.text);
        } else {
            page.block(&Page::fitted(picture.as_deref(), &case.text));
        }
    }

    fn not_written(&self, exercise: Exercise, failure: &Failure) -> Report {
        let mut page = Page::headline(WARN, '○', &self.name(), Verdict::NotWritten);
        page.paragraph(tr!("Put your solution in place of the `todo!()`:"));
        match self.line_of_panic(exercise, &failure.fault) {
            Some(line) => self.show_line(&mut page, exercise, line),
            None => page.block(&self.exercise_file(exercise)),
        }
        page.table(&self.help(exercise));
        Report::new(Verdict::NotWritten, page)
    }

    fn not_attached(&self, exercise: Exercise) -> Report {
        let mut page = self.failing(Verdict::NotAttached);
        let file = self.exercise_file(exercise);
        page.paragraph(&tr!("{file} has lost its last line. Put it back:", file));
        let starter = self.starter(exercise);
        let start = starter.rfind("grader::attach!");
        page.block(start.map_or("grader::attach!(…);", |start| &starter[start..]));
        Report::new(Verdict::NotAttached, page)
    }

    fn wrong(&self, failure: &Failure) -> Page {
        let (case, index) = (&failure.case, failure.index());
        let mut page = self.failing(Verdict::Wrong);
        page.paragraph(&tr!(
            "It goes wrong on {input}:",
            input = self.the_input(case)
        ));
        self.draw(&mut page, case);
        match &failure.fault {
            Fault::Wrong(word) => {
                let (expected, given) = self.spell(&case.expected[index], word);
                let expected = match case.problems.len() {
                    1 => expected,
                    _ => tr!(
                        "{expected} for number {number}",
                        expected,
                        number = index + 1
                    ),
                };
                page.table(&[(tr!("Expected"), expected), (tr!("Yours"), given)]);
                self.show_solution(&mut page, case);
            }
            Fault::Rejected(why) => page.account(why),
            Fault::WordCount(count) => {
                let given = match count {
                    0 => tr!("nothing").to_owned(),
                    n => tr!("{n} word" | "{n} words", n),
                };
                let expected = shortened(&case.expected_words().join(" "), PICTURE_WIDTH);
                page.table(&[(tr!("Expected"), expected), (tr!("Yours"), given)]);
            }
            _ => {}
        }
        page
    }

    fn show_solution(&self, page: &mut Page, case: &Case) {
        let [problem] = &case.problems[..] else {
            return;
        };
        if case.text.lines().count() > SOLUTION_LINES {
            return;
        }
        let solution = self.grading.kata.show(problem).ok();
        if let Some(picture) = solution.filter(|picture| fits(picture, SOLUTION_LINES)) {
            page.paragraph(tr!("The course's own solution finds:"));
            page.block(&picture);
        }
    }

    fn no_answer(&self, failure: &Failure) -> Page {
        let mut page = match &failure.fault {
            Fault::Crash(_) => self.failing(tr!("crashes")),
            Fault::StackOverflow if failure.case.weight != Weight::Small => {
                self.failing(tr!("recurses too deeply"))
            }
            Fault::Idle => self.failing(tr!("waits for ever")),
            _ => self.failing(failure.verdict()),
        };
        let input = self.the_input(&failure.case);
        page.paragraph(&match &failure.fault {
            Fault::Panic { .. } => tr!("It panics on {input}:", input),
            Fault::Crash(crash) => tr!("It ends with {crash} on {input}:", crash, input),
            Fault::StackOverflow => tr!("It overflows the stack on {input}:", input),
            Fault::OutOfMemory => tr!(
                "It needs more than {memory} on {input}:",
                memory = self.memory_limit(),
                input
            ),
            Fault::Idle => tr!(
                "It stops working without giving an answer on {input}:",
                input
            ),
            Fault::Flood => tr!("It prints megabytes on {input}:", input),
            Fault::Exit(code) => tr!("It calls `exit({code})` on {input}:", code, input),
            _ => tr!(
                "It is still running after {time} on {input}:",
                time = self.time_limit(&failure.case),
                input
            ),
        });
        self.draw(&mut page, &failure.case);
        if let (Subject::Exercise(exercise), Fault::Panic { place, message }) =
            (self.subject, &failure.fault)
        {
            page.paragraph(tr!("The panic says:"));
            page.quote(message);
            match self.line_of_panic(exercise, &failure.fault) {
                Some(line) => self.show_line(&mut page, exercise, line),
                None if place.contains("accum.rs") => {
                    page.paragraph(tr!("That is inside a `sum` or a `product` that you call."))
                }
                None => page.paragraph(&tr!(
                    "That is inside a function that you call, at {place}.",
                    place
                )),
            }
        }
        page
    }

    pub(super) fn the_input(&self, case: &Case) -> String {
        match (&case.about, case.problems.len()) {
            (Some(about), _) => translate(about).to_owned(),
            (None, 1) => tr!("this input").to_owned(),
            (None, count) => tr!("this input of {count} problems", count),
        }
    }

    /// The right answer and the given one, both as this solution would spell them.
    fn spell(&self, expected: &Answer, word: &str) -> (String, String) {
        let is_exercise = matches!(self.subject, Subject::Exercise(_));
        let notation = self.grading.kata.notation();
        let given = notation.parse_like(expected, word);
        let spelled = |answer: &Answer| match (answer, word.to_lowercase().as_str()) {
            (Answer::Impossible, _) if is_exercise => "None".to_owned(),
            (Answer::YesNo(yes), _) if is_exercise => yes.to_string(),
            (Answer::YesNo(yes), "true" | "false") => yes.to_string(),
            (Answer::YesNo(yes), "yes" | "no") => if *yes { "YES" } else { "NO" }.to_owned(),
            _ => notation.print(answer),
        };
        let given = given.filter(|_| is_exercise).map(|given| spelled(&given));
        (
            spelled(expected),
            given.unwrap_or_else(|| word.escape_debug().to_string()),
        )
    }

    fn line_of_panic(&self, exercise: Exercise, fault: &Fault) -> Option<usize> {
        let Fault::Panic { place, .. } = fault else {
            return None;
        };
        if place.contains("accum.rs") {
            // The standard library's `sum` does not say who called it, but there is often only one.
            let source =
                fs::read_to_string(self.grading.root.join(self.exercise_file(exercise))).ok()?;
            let mut sums = (1..)
                .zip(source.lines())
                .filter(|(_, line)| mentions(line, &[".sum", ".product"]));
            return sums.next().filter(|_| sums.next().is_none()).map(|it| it.0);
        }
        crate::examine::line_of_panic(exercise, fault)
    }

    pub(super) fn time_limit(&self, case: &Case) -> String {
        let limit = match self.subject {
            Subject::Exercise(_) => EXERCISE_TIME,
            Subject::Command(judging) => judging.time_on(self.grading.kata, case),
        };
        Amount::from(limit.as_secs_f64()).as_duration()
    }

    pub(super) fn memory_limit(&self) -> String {
        match self.subject {
            Subject::Exercise(_) => Amount::from(HEAP).as_memory(),
            Subject::Command(_) => tr!(
                "{memory} or its runtime's own limit",
                memory = Amount::from(RESIDENT_LIMIT).as_memory()
            ),
        }
    }
}
