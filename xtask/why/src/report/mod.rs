//! The words of `why`.

pub mod pictures;
pub mod tree;
mod values;

use grader::{Page, Report, Verdict};
use terminal::tr;

use terminal::style::{BAD, DIM, GOOD};

use crate::compiler::Compiler;
use crate::findings::Findings;
use crate::search::{Fix, Found, Gain, NearMiss};

/// What `why` has to say.
pub struct Explanation {
    pub has_passed: bool,
    /// The lines that it points to, the best first.
    pub lines: Vec<usize>,
    /// The words, with colours.
    pub text: String,
}

/// The grader's own report, which may point to a `line`.
pub fn verdict(report: Report, line: Option<usize>) -> Explanation {
    Explanation {
        has_passed: report.passed(),
        lines: Vec::from_iter(line),
        text: report.text,
    }
}

pub fn passes(compiler: &Compiler) -> Explanation {
    let mut page = Page::headline(GOOD, '✓', &compiler.name(), Verdict::Passed);
    page.paragraph(tr!(
        "Your solution passes, so there is no wrong line to find."
    ));
    Explanation {
        has_passed: true,
        lines: Vec::new(),
        text: page.text,
    }
}

pub fn failure(
    compiler: &Compiler,
    source: &str,
    findings: &Findings,
    shows_fix: bool,
) -> Explanation {
    let Findings {
        verdict,
        values,
        found,
        ..
    } = findings;
    let (page, name) = (
        Page::headline(BAD, '✗', &compiler.name(), verdict),
        compiler.name(),
    );
    let mut writer = Writer {
        page,
        compiler,
        source,
        lines: findings.lines(),
        quoted: Vec::new(),
    };
    values.iter().for_each(|values| writer.values(values));
    match (
        values.as_ref().and_then(|values| values.clue.as_ref()),
        findings.panic_line,
    ) {
        (Some(clue), _) => writer.clue(clue),
        (None, Some(line)) => {
            writer.page.paragraph(tr!("It panics on this line:"));
            writer.quote(&[line]);
        }
        (None, None) => {}
    }
    let mut steps = Vec::new();
    match found {
        Some(found) if !found.fixes.is_empty() => {
            writer.fixes(&found.fixes, shows_fix);
            if !shows_fix {
                steps.push((
                    tr!("See the change"),
                    format!("cargo xtask why {name} --fix"),
                ));
            }
        }
        _ => {
            let first_wrong = values
                .as_ref()
                .and_then(|values| values.difference.as_ref()?.entry.line);
            if let Some(line) = first_wrong.filter(|line| writer.is_offered(&[*line])) {
                writer.page.paragraph(tr!(
                    "The first value that differs from ours is made on this line:"
                ));
                writer.quote(&[line]);
            }
            writer.no_fix(found.as_ref());
            let origin = values.iter().flat_map(|values| &values.origin);
            let mut quoted = Vec::from_iter(
                values
                    .iter()
                    .flat_map(|values| &values.clue)
                    .flat_map(|clue| clue.lines.clone()),
            );
            for miss in found.iter().flat_map(|found| &found.near_misses) {
                if writer.is_offered(&miss.lines) && !quoted.contains(&miss.lines[0]) {
                    writer.near_miss(miss);
                    quoted.push(miss.lines[0]);
                }
            }
            for origin in origin {
                if writer.is_offered(&origin.lines) {
                    writer.clue(origin);
                }
            }
            steps.push((tr!("Get a hint"), format!("cargo xtask hint {name}")));
        }
    }
    if findings.is_saved && *verdict != Verdict::TooSlow {
        steps.push((
            tr!("Step through it"),
            format!("cargo xtask trace {name} --again"),
        ));
    }
    writer.page.table(&steps);
    Explanation {
        has_passed: false,
        lines: writer.lines,
        text: writer.page.text,
    }
}

struct Writer<'a> {
    page: Page,
    compiler: &'a Compiler<'a>,
    source: &'a str,
    /// The lines that may be quoted.
    lines: Vec<usize>,
    /// Those that have been.
    quoted: Vec<usize>,
}

impl Writer<'_> {
    fn fixes(&mut self, fixes: &[Fix], shows_fix: bool) {
        for (rank, fix) in fixes.iter().enumerate() {
            if rank > 0 && !self.is_offered(&fix.lines) {
                continue;
            }
            self.page
                .paragraph(match (rank, fix.lines.len(), fix.is_insertion) {
                    (0, _, true) => tr!(
                        "Something is missing just above this line. A small addition there makes \
                     your solution pass:"
                    ),
                    (0, 1, _) => tr!("A small change on this line makes your solution pass:"),
                    (0, ..) => {
                        tr!("Small changes on these lines, made together, make your solution pass:")
                    }
                    (_, _, true) => tr!("A small addition just above this line makes it pass too:"),
                    (_, 1, _) => tr!("A small change on this line makes it pass too:"),
                    _ => tr!("Small changes on these lines, made together, make it pass too:"),
                });
            self.quote(&fix.lines);
            if shows_fix {
                self.page.block(&difference(self.source, &fix.source));
            }
        }
    }

    fn no_fix(&mut self, found: Option<&Found>) {
        self.page.paragraph(&match found {
            Some(Found { tried, is_complete: true, .. }) => tr!(
                "No small change makes your solution pass: we tried {n} change. So the fault is \
                 probably in the idea, and not in the typing. Or there is more than one fault."
                    | "No small change makes your solution pass: we tried {n} changes. So the fault is \
                       probably in the idea, and not in the typing. Or there is more than one fault.",
                n = tried
            ),
            Some(Found { tried, .. }) => tr!(
                "The time ran out after {n} small change, and it does not make your solution pass. \
                 To search for longer, add `--time-limit 120`."
                    | "The time ran out after {n} small changes, and none of them makes your solution \
                       pass. To search for longer, add `--time-limit 120`.",
                n = tried
            ),
            None => tr!("We could not build changed copies of this file, so we tried no small \
                 changes.").to_owned(),
        });
    }

    fn near_miss(&mut self, NearMiss { lines, gain }: &NearMiss) {
        self.page.paragraph(&match gain {
            Gain::AllSmallInputs(verdict) => {
                tr!("A small change here makes it right on all the small inputs that we tried. But \
                 then it fails on another ({verdict}):", verdict)
            }
            Gain::Fewer {
                inputs,
                before,
                after,
            } => tr!(
                "A small change here helps, but is not enough. Of {inputs} small inputs, your \
                 solution then gets {after} wrong, and now it gets {before} wrong:",
                inputs,
                after,
                before
            ),
        });
        self.quote(lines);
    }

    fn is_offered(&self, lines: &[usize]) -> bool {
        lines.iter().all(|line| self.lines.contains(line))
    }

    /// Quotes those of the lines that are offered, each only the first time.
    fn quote(&mut self, lines: &[usize]) {
        let numbered = (1..).zip(self.source.lines());
        for (number, line) in
            numbered.filter(|(number, _)| lines.contains(number) && self.lines.contains(number))
        {
            if self.quoted.contains(&number) {
                self.page.block(&tr!("line {number}, shown above", number));
            } else {
                let place = format!("{}:{number}", self.compiler.file());
                self.page.code(&place, number, line);
                self.quoted.push(number);
            }
        }
    }
}

/// A diff with one line of context, and the numbers of the old lines.
fn difference(old: &str, new: &str) -> String {
    use diff::Result::{Both, Left, Right};
    let (lines, mut text, mut number) = (diff::lines(old, new), String::new(), 0);
    let is_change = |index: usize| {
        lines
            .get(index)
            .is_some_and(|line| !matches!(line, Both(..)))
    };
    for (index, line) in lines.iter().enumerate() {
        number += usize::from(!matches!(line, Right(_)));
        match line {
            Left(line) => text += &format!("{DIM}{number:3}{DIM:#} {BAD}-{line}{BAD:#}\n"),
            Right(line) if !line.trim().is_empty() => {
                text += &format!("    {GOOD}+{line}{GOOD:#}\n")
            }
            Both(line, _) if is_change(index + 1) || is_change(index.wrapping_sub(1)) => {
                text += &format!("{DIM}{number:3}  {line}{DIM:#}\n")
            }
            _ => {}
        }
    }
    text
}
