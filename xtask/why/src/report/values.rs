//! The words on what the learner's code computed.

use probe::job::Outcome;
use probe::recording::spelled;
use terminal::{tr, with_commas};

use super::{pictures, tree, Writer};
use crate::findings::Values;
use crate::values::clues::{Clue, Kind};
use crate::values::matching::{Difference, Right};

/// At most this many of an entry's sources are named.
const MOST_SOURCES: usize = 6;
const TREE_LINES: usize = 20;

impl Writer<'_> {
    pub(super) fn values(&mut self, values: &Values) {
        let Values {
            run,
            sheets,
            ours,
            difference,
            ..
        } = values;
        let recording = &run.recording;
        self.page.paragraph(match recording.outcome {
            Outcome::Right => {
                tr!("The input that it is too slow on is too large to show. Here is a small one:")
            }
            _ => tr!("It fails on this input:"),
        });
        self.page
            .block(&pictures::problem(self.compiler.grading.kata, &run.problem));
        if let Some([given, expected]) = recording
            .answers
            .clone()
            .filter(|_| recording.outcome == Outcome::Wrong)
        {
            self.page
                .table(&[(tr!("Expected"), expected), (tr!("Yours"), given)]);
        }
        recording
            .rejection
            .iter()
            .for_each(|reason| self.page.account(reason));
        if recording.is_cut || !pictures::is_drawn(&run.problem) {
            return;
        }
        if !recording.calls.is_empty() {
            self.page
                .paragraph(tr!("Your calls, and what they returned:"));
            self.page
                .block(&tree::branches(&tree::calls(recording), TREE_LINES));
        }
        if recording.calls.is_empty() && sheets.is_empty() && !recording.snapshots.is_empty() {
            self.page
                .paragraph(tr!("What your tables held, from first to last:"));
            self.page.block(&pictures::snapshots(recording));
        }
        if recording.outcome != Outcome::Wrong && (!recording.calls.is_empty() || sheets.is_empty())
        {
            return;
        }

        let marked = |title: &str| {
            difference
                .as_ref()
                .filter(|found| found.sheet == title)
                .map(|found| found.cell)
        };
        let shown = pictures::worth_drawing(sheets, difference.as_ref().map(|found| &*found.sheet));
        let mut boards: Vec<String> = shown
            .iter()
            .map(|sheet| pictures::sheet(sheet, marked(&sheet.title)))
            .collect();
        let mark = match difference {
            Some(Difference {
                right: Right::Ours { table, cell, .. },
                ..
            }) => Some((*table, *cell)),
            _ => None,
        };
        boards.extend(ours.iter().map(|table| {
            pictures::ours(
                table,
                mark.filter(|(id, _)| *id == table.id).map(|(_, cell)| cell),
            )
        }));
        if boards.is_empty() {
            return;
        }
        self.page.paragraph(
            match (sheets.is_empty(), ours.is_empty(), values.is_matched) {
                (true, ..) => tr!("The course's values for this input:"),
                (_, true, _) => tr!("Your values:"),
                (.., true) => tr!("Your values, and the course's:"),
                _ => tr!(
                    "Your values, and the course's. We cannot tell whether your cells mean what \
                 ours do, so they need not be equal:"
                ),
            },
        );
        self.page.block(&pictures::beside(&boards));
        difference
            .iter()
            .for_each(|difference| self.difference(difference, values.is_matched_once_repaired));
    }

    fn difference(&mut self, Difference { entry, right, .. }: &Difference, is_once_repaired: bool) {
        let (name, value) = (&entry.name, &entry.value);
        self.page.paragraph(&match right {
            Right::Ours { evidence: (inputs, ..), .. } if is_once_repaired => tr!(
                "With the small change below, your values match ours on {n} small input. \
                 Without it, the first that differs here is in brackets:"
                    | "With the small change below, your values match ours on {n} small inputs. Without \
                       it, the first that differs here is in brackets:",
                n = inputs
            ),
            Right::Ours { evidence: (inputs, agreeing, compared), .. } => tr!(
                "On {n} small input that your solution passes, {agreeing} of its {compared} \
                 values are the same as ours. Here, the first that differs is in brackets:"
                    | "On {n} small inputs that your solution passes, {agreeing} of its {compared} \
                       values are the same as ours. Here, the first that differs is in brackets:",
                n = inputs,
                agreeing = with_commas(&agreeing.to_string()),
                compared = with_commas(&compared.to_string()),
            ),
            Right::Repaired(_) => tr!("The small change below makes your code pass. The first of your values \
                 that it changes is in brackets:").to_owned(),
        });
        let yours = match entry.line {
            Some(line) => tr!("{name} = {value}, from line {line}", name, value, line),
            None => format!("{name} = {value}"),
        };
        let mut rows = vec![(tr!("Yours"), yours)];
        for (index, (name, value)) in entry.sources.iter().take(MOST_SOURCES).enumerate() {
            rows.push((
                if index == 0 { tr!("Made from") } else { "" },
                format!("{name} = {value}"),
            ));
        }
        match right {
            Right::Ours { node, .. } => {
                rows.push((
                    tr!("Ours"),
                    format!(
                        "{} = {}",
                        node.name,
                        spelled(self.compiler.grading.kata.notation(), &node.value)
                    ),
                ));
                let reason = terminal::wrap::paragraph(&node.explanation, 64, "")
                    .into_iter()
                    .take(3);
                rows.extend(
                    reason
                        .enumerate()
                        .map(|(index, line)| (if index == 0 { tr!("Because") } else { "" }, line)),
                );
            }
            Right::Repaired(right) => rows.push((tr!("After the change"), right.clone())),
        }
        self.page.table(&rows);
    }

    pub(super) fn clue(&mut self, Clue { kind, lines }: &Clue) {
        let code = |names: &[String]| {
            let names = names.iter().map(|name| format!("`{name}`"));
            names
                .reduce(|names, name| tr!("{names} and {name}", names, name))
                .unwrap_or_default()
        };
        self.page.paragraph(&match kind {
            Kind::Panic { .. } => tr!("It panics, and says:").to_owned(),
            Kind::Circle(_) => tr!(
                "These calls go round in a circle. Each waits for the next, so none can \
                 return:"
            )
            .to_owned(),
            Kind::Descent(_) => {
                tr!("These calls go ever deeper, and reach no base case:").to_owned()
            }
            Kind::Leftover => tr!(
                "It gets this problem wrong only after others in the same input. So \
                 something that it stores outlives a problem."
            )
            .to_owned(),
            Kind::SharedEntry {
                entry,
                stored_by,
                taken_by,
                names,
            } if stored_by == taken_by => tr!(
                "`{taken_by}` returns what an earlier call with the same arguments stored as \
                 `{entry}`. But {names} has changed since. If that can change the answer, it \
                 has to be in the key.",
                taken_by,
                entry,
                names = code(names)
            ),
            Kind::EndlessLoop => {
                tr!("This loop was still going round after thousands of steps:").to_owned()
            }
            Kind::SharedEntry {
                entry,
                stored_by,
                taken_by,
                names,
            } => tr!(
                "`{taken_by}` returns what an earlier call, `{stored_by}`, stored as \
                 `{entry}`. But the two calls differ in {names}. If that can change the \
                 answer, it has to be in the key.",
                taken_by,
                stored_by,
                entry,
                names = code(names)
            ),
            Kind::TwoAnswers {
                call,
                values: [first, second],
                names,
            } => {
                let mut words = tr!(
                    "`{call}` returns {first}, and later the same arguments give {second}. \
                     So they are not all that its answer depends on.",
                    call,
                    first,
                    second
                );
                if !names.is_empty() {
                    words += " ";
                    words += &tr!("The two calls differ in {names}.", names = code(names));
                }
                words
            }
            Kind::ReadEarly {
                entry,
                reader,
                values: [early, late],
            } => tr!(
                "`{entry}` is read for `{reader}` while it holds {early}. It becomes {late} \
                 only later. Look at the order in which the entries are filled.",
                entry,
                reader,
                early,
                late
            ),
            Kind::Origin {
                name,
                value,
                sources,
            } => {
                let sources = Vec::from_iter(
                    sources
                        .iter()
                        .take(MOST_SOURCES)
                        .map(|(name, value)| format!("{name} = {value}")),
                );
                if sources.is_empty() {
                    tr!(
                        "The last value that equals your answer is `{name} = {value}`. It is \
                         made here. Work out that step by hand, and then the steps before it.",
                        name,
                        value
                    )
                } else {
                    tr!(
                        "The last value that equals your answer is `{name} = {value}`. It is \
                         made here, from {sources}. Work out that step by hand, and then the \
                         steps before it.",
                        name,
                        value,
                        sources = code(&sources)
                    )
                }
            }
            Kind::RepeatedWork { call, times } => tr!(
                "`{call}` is worked out {times} times, each time with calls of its own. With \
                 a cache that works, that happens once.",
                call,
                times
            ),
        });
        match kind {
            Kind::Panic {
                message,
                is_on_the_line,
                ..
            } => {
                self.page.quote(message);
                if !is_on_the_line && !lines.is_empty() {
                    self.page.paragraph(tr!(
                        "That is inside a function that you call. This is the last of your \
                         lines that we saw run:"
                    ));
                }
            }
            Kind::Circle(calls) => self.page.block(&calls.join("\n→ ")),
            Kind::Descent(calls) => self.page.block(&(calls.join("\n→ ") + "\n→ …")),
            _ => {}
        }
        self.quote(lines);
        if let Kind::Panic { values, .. } = kind {
            self.page.table(&Vec::from_iter(
                values
                    .iter()
                    .map(|(code, value)| (code.as_str(), format!("= {value}"))),
            ));
        }
    }
}
