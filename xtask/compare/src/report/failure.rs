//! The report on an input that the fast program fails on.

use std::time::Duration;

use grader::{wrapped_bits, Page, Ran, Verdict};
use terminal::tr;

use terminal::style::BAD;

use super::Report;
use crate::outputs::{difference, error, Difference};
use crate::pair::{Failure, Kind};

/// A longer word or output is cut, or quoted on lines of its own.
const SHORT: usize = 60;

impl Report<'_> {
    pub(super) fn failed(&self, failure: &Failure) -> Page {
        let pair = &self.search.pair;
        let headline = match failure.kind {
            Kind::Fast(Verdict::Panics) => tr!("crashes").to_owned(),
            Kind::Fast(Verdict::RecursesForEver) => tr!("overflows the stack").to_owned(),
            Kind::Fast(verdict) | Kind::Trusted(verdict) => verdict.to_string(),
            Kind::Undefined => tr!("undefined behaviour").to_owned(),
        };
        let mut page = Page::headline(BAD, '✗', &pair.fast.name(), headline);
        let trusted = pair.trusted.name();
        page.paragraph(&match (&failure.trusted, self.search.tally.agreed) {
            (Some(_), _) => tr!("It disagrees with {trusted} on this input:", trusted),
            (None, 0) => tr!("It fails on this input:").to_owned(),
            (None, agreed) => tr!(
                "It agrees with {trusted} on {n} input, but by itself it fails on this one:"
                    | "It agrees with {trusted} on {n} inputs, but by itself it fails on this one:",
                n = agreed,
                trusted
            ),
        });
        page.quote(&failure.input);
        match (&failure.trusted, &failure.fast) {
            (Some(trusted), Some(fast)) if fast.stop.is_none() => {
                self.outputs(&mut page, &trusted.output, &fast.output)
            }
            (trusted, Some(fast)) => {
                if let Some(trusted) = trusted {
                    show_outputs(&mut page, &[(tr!("Expected"), &trusted.output)]);
                }
                page.text += &why_it_stopped(fast, pair.time_limit);
            }
            _ => {}
        }
        if let Some(finding) = &failure.finding {
            page.paragraph(&tr!(
                "On this input it does what C and C++ leave undefined, so any answer can come out. \
                 The sanitizer says: {what}", what = finding.what));
            page.code(&pair.fast.name(), finding.line, &finding.code);
        }
        page.table(&self.next_steps());
        page
    }

    fn outputs(&self, page: &mut Page, expected: &str, got: &str) {
        let are_short = show_outputs(page, &[(tr!("Expected"), expected), (tr!("Yours"), got)]);
        let Some(Difference {
            index,
            expected,
            got,
        }) = difference(expected, got, self.args.tolerance)
        else {
            return;
        };
        if !are_short {
            let word = |word: Option<&str>| {
                word.map_or(tr!("the end").to_owned(), |word| {
                    format!("`{:.SHORT$}`", word.escape_debug().to_string())
                })
            };
            page.paragraph(&tr!(
                "They first differ at word {number}: {expected} against {got}.",
                number = index + 1,
                expected = word(expected),
                got = word(got)
            ));
        }
        let Some((expected, got)) = expected.zip(got) else {
            return;
        };
        if let Some(bits) = wrapped_bits(expected, got) {
            let cure =
                if bits == 32 {
                    tr!("Use 64 bits for the table and for every sum in between.")
                } else {
                    tr!("Take the remainder after every step if the problem has a modulus, or else \
                     use a wider type.")
                };
            page.paragraph(&tr!(
                "Your answer is what is left of the expected one in a {bits}-bit integer: it \
                 has wrapped round. {cure}",
                bits,
                cure
            ));
        } else if let Some(bits) = wrapped_bits(got, expected) {
            page.paragraph(&tr!(
                "The expected answer is what is left of yours in a {bits}-bit integer. So it \
                 may be the trusted program that has wrapped round.",
                bits
            ));
        } else if self.args.tolerance.is_none()
            && error(expected, got).is_some_and(|error| error < 1e-3)
        {
            page.paragraph(tr!(
                "The two are close. If the problem allows an error, give it, as in \
                 `--tolerance 1e-6`."
            ));
        }
    }
}

/// Shows them in a table if each is one short line, and says whether they are.
fn show_outputs(page: &mut Page, outputs: &[(&str, &str)]) -> bool {
    let is_short =
        |output: &str| output.trim().len() <= SHORT && !output.trim().contains(char::is_control);
    let are_short = outputs.iter().all(|(_, output)| is_short(output));
    let mut rows = Vec::new();
    for &(label, output) in outputs {
        match output.trim() {
            "" if are_short => rows.push((label, tr!("nothing").to_owned())),
            line if are_short => rows.push((label, line.to_owned())),
            "" => page.paragraph(&format!("{label}: {}", tr!("nothing"))),
            _ => {
                page.paragraph(&format!("{label}:"));
                page.quote(output);
            }
        }
    }
    page.table(&rows);
    are_short
}

/// The paragraphs on why a run did not come to a good end.
pub fn why_it_stopped(ran: &Ran, time_limit: Duration) -> String {
    let mut page = Page::default();
    if let Some(stop) = &ran.stop {
        page.paragraph(&match (stop.crash(), stop.verdict()) {
            (Some(crash), _) => tr!("It crashes, and ends with {crash}.", crash),
            (_, Verdict::TooSlow) => tr!(
                "It was stopped after {seconds} s of processor time.",
                seconds = time_limit.as_secs_f64()
            ),
            (_, Verdict::RecursesForEver) => tr!("Its recursion goes too deep.").to_owned(),
            (_, Verdict::OutOfMemory) => tr!("It runs out of memory.").to_owned(),
            (_, Verdict::Floods) => tr!("It was stopped, since it prints too much.").to_owned(),
            _ => tr!("It was stopped, since it waits and does no work.").to_owned(),
        });
    }
    if !ran.stderr.trim().is_empty() {
        page.quote(&ran.stderr);
    }
    page.text
}
