//! All that `why` finds out about a solution that fails on an input, as data.

use std::collections::HashSet;
use std::thread;
use std::time::Instant;

use anyhow::Result;
use grader::{Example, Verdict};
use probe::job::Outcome;
use terminal::tr;

use crate::compiler::Compiler;
use crate::report::pictures;
use crate::search::{Found, Search};
use crate::values::clues::{self, Clue};
use crate::values::matching::{self, Difference, Match, OurTable};
use crate::values::rolled::Rolled;
use crate::values::sheets::{self, Sheet};
use crate::values::{Recorder, Run, Runs};
use crate::{Status, MOST_LINES};

/// With no evidence of which of our views the learner has in mind, this many tables are shown.
const MOST_TABLES: usize = 3;

pub struct Findings {
    pub verdict: Verdict,
    pub panic_line: Option<usize>,
    pub values: Option<Values>,
    pub found: Option<Found>,
    /// Whether `--again` finds the input.
    pub is_saved: bool,
}

/// One run of the solution, and what it shows.
pub struct Values {
    pub run: Run,
    pub sheets: Vec<Sheet>,
    pub ours: Vec<OurTable>,
    /// Whether there is evidence that the sheets mean what our tables do.
    pub is_matched: bool,
    /// Whether that evidence is from the repaired solution.
    pub is_matched_once_repaired: bool,
    pub difference: Option<Difference>,
    pub clue: Option<Clue>,
    /// Where the wrong answer was made, if nothing else points anywhere.
    pub origin: Option<Clue>,
}

impl Findings {
    /// `examples` are the input that the solution fails on with `verdict`, and the small inputs.
    pub fn gather(
        compiler: &Compiler,
        source: &str,
        (verdict, examples): (Verdict, &[Example]),
        status: Status,
        deadline: Instant,
    ) -> Result<Self> {
        let record = |source: &str| {
            let recorder = Recorder::build(compiler, source)?;
            recorder
                .map(|recorder| recorder.runs(verdict, examples))
                .transpose()
        };
        status(tr!("Building small changes to it"));
        let (found, runs) = thread::scope(|scope| {
            let runs = scope.spawn(|| record(source));
            let search = Search::prepare(compiler, source, status, deadline);
            let found = search.and_then(|search| {
                search
                    .map(|search| search.run(verdict, examples))
                    .transpose()
            });
            (found, runs.join().expect("recording does not panic"))
        });
        let (found, mut values) = (found?, None);
        if let Some(Runs {
            shown: Some(run),
            others,
        }) = runs?
        {
            status(tr!("Comparing your values with ours"));
            let fix = found.as_ref().and_then(|found| found.fixes.first());
            let to_compare =
                fix.filter(|_| run.recording.outcome == Outcome::Wrong && !run.recording.is_cut);
            let repaired = to_compare
                .map(|fix| record(&fix.source))
                .transpose()?
                .flatten();
            let mut seen = Values::of(compiler, source, (run, &others), repaired);
            if fix.is_none() && seen.clue.is_none() && seen.difference.is_none() {
                seen.origin = clues::origin(source, &seen.run.recording, &seen.sheets);
            }
            // As far as we can see, it did not fail. So it depends on what ran before it.
            values = Some(seen).filter(|seen| {
                seen.run.recording.outcome != Outcome::Right || verdict == Verdict::TooSlow
            });
        }
        Ok(Self {
            verdict,
            panic_line: None,
            values,
            found,
            is_saved: false,
        })
    }

    /// The lines that have the strongest evidence against them, in that order.
    pub fn lines(&self) -> Vec<usize> {
        let (values, found) = (self.values.as_ref(), self.found.as_ref());
        let clue = values.and_then(|values| values.clue.as_ref());
        let clue = clue.map_or(Vec::from_iter(self.panic_line), |clue| clue.lines.clone());
        let (main_clue, rest_of_clue) = clue.split_at(clue.len().min(1));
        let fixes: Vec<&[usize]> = found
            .iter()
            .flat_map(|found| &found.fixes)
            .map(|fix| &*fix.lines)
            .collect();
        let misses: Vec<&[usize]> = found
            .iter()
            .flat_map(|found| &found.near_misses)
            .map(|miss| &*miss.lines)
            .collect();
        let mut made_on =
            Vec::from_iter(values.and_then(|values| values.difference.as_ref()?.entry.line));
        made_on.extend(
            values
                .iter()
                .flat_map(|values| &values.origin)
                .flat_map(|origin| &origin.lines),
        );
        let groups = match (fixes.split_first(), misses.split_first()) {
            (Some((best, others)), _) => {
                let mut lines =
                    distinct(&[&best[..best.len().min(MOST_LINES - 1)], main_clue, best]);
                // Half of another fix would be no use.
                for other in others {
                    lines = Some(distinct(&[&lines, other]))
                        .filter(|more| other.iter().all(|line| more.contains(line)))
                        .unwrap_or(lines);
                }
                return lines;
            }
            (None, Some((best, others))) => {
                [&[main_clue, best, rest_of_clue, &made_on], others].concat()
            }
            (None, None) => vec![&clue[..], &made_on],
        };
        distinct(&groups)
    }
}

fn distinct(groups: &[&[usize]]) -> Vec<usize> {
    let mut lines = Vec::new();
    for line in groups.concat() {
        if line > 0 && lines.len() < MOST_LINES && !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

impl Values {
    fn of(
        compiler: &Compiler,
        source: &str,
        (run, others): (Run, &[Run]),
        repaired: Option<Runs>,
    ) -> Self {
        let (kata, recording) = (compiler.grading.kata, &run.recording);
        let mut clue = clues::find(
            source,
            recording,
            &Vec::from_iter(others.iter().map(|other| &other.recording)),
        );
        let all_runs = others
            .iter()
            .chain(repaired.iter().flat_map(|runs| &runs.others))
            .chain([&run]);
        let rolled = Rolled::in_runs(all_runs.map(|run| &run.recording));
        let sheets = if recording.is_cut {
            Vec::new()
        } else {
            sheets::of(recording, &rolled)
        };
        let (mut ours, mut matches) = (Vec::new(), Vec::new());
        if recording.outcome == Outcome::Wrong && !recording.is_cut {
            (ours, matches) = (
                matching::our_tables(kata, &run.problem),
                matching::matches(kata, others, &rolled),
            );
        }
        let mut is_matched_once_repaired = false;
        if let Some(repaired) = repaired.as_ref().filter(|_| matches.is_empty()) {
            (matches, is_matched_once_repaired) =
                (matching::matches(kata, &repaired.others, &rolled), true);
        }
        let mut difference = matching::first_against_ours(&matches, &sheets, &ours);
        let right_run = repaired
            .and_then(|runs| runs.shown)
            .filter(|other| other.recording.problem == recording.problem);
        if let Some(Run {
            recording: right, ..
        }) = right_run
        {
            difference = difference.or_else(|| {
                matching::first_against_repaired(&sheets, &sheets::of(&right, &rolled))
            });
            // What the repaired code does too is not the fault.
            clue = clue.filter(|_| {
                clues::in_values(
                    source,
                    &right,
                    &Vec::from_iter(others.iter().map(|other| &other.recording)),
                )
                .is_none()
            });
        }
        let is_matched = keep_the_likely(&mut ours, &matches);
        Self {
            run,
            sheets,
            ours,
            is_matched,
            is_matched_once_repaired,
            difference,
            clue,
            origin: None,
        }
    }
}

/// Keeps the tables that are known to be the learner's, if any is, and says whether any is.
fn keep_the_likely(ours: &mut Vec<OurTable>, matches: &[Match]) -> bool {
    let is_matched = |table: &OurTable| matches.iter().any(|found| found.table == table.id);
    let is_any = ours.iter().any(is_matched);
    ours.retain(|table| !is_any || is_matched(table));
    // Two views may differ only in how they are played.
    let mut drawn = HashSet::new();
    ours.retain(|table| is_any || drawn.insert(pictures::ours(table, None)));
    if let Some(next) = ours.get(MOST_TABLES).map(|table| table.id.0) {
        ours.retain(|table| table.id.0 < next.max(1) || is_any);
    }
    is_any
}
