//! The rounds of a search: single edits, then new conditions and statements, then pairs.

use super::combined::Combined;
use super::screen::{Screen, GRACE};
use super::{Change, Found, Gain, NearMiss, Search};
use crate::compiler::Depth;
use crate::edits::{GUARD, SLIP, SWAP};
use crate::source::words;
use crate::MOST_LINES;
use anyhow::Result;
use grader::{Example, Failing, Verdict};
use probe::job::Trial;
use std::collections::{BTreeSet, HashMap};
use std::time::Instant;
use terminal::tr;

/// Once a fix is found, no other is offered that costs this much more.
const COST_MARGIN: u32 = 2;
const MOST_GRADINGS: usize = 7;
const PAIRS_AT_ONCE: usize = 5_000;
const MOST_PAIRS: usize = 25_000;
/// This many of the edits that help most are each paired with every other edit.
const HELPFUL: usize = 4;
/// No more than this many edits are run on a large input.
const MOST_ON_LARGE: usize = 250;

impl Search<'_> {
    /// `examples` are the input that the solution fails on with `verdict`, and the small inputs.
    pub fn run(&self, verdict: Verdict, examples: &[Example]) -> Result<Found> {
        let has_statics = words(&self.source.replace("'static", "")).any(|word| word == "static");
        let executable = &self.first.executable;
        let screen = Screen::new(
            self.compiler,
            executable,
            (verdict, examples),
            has_statics,
            self.deadline,
        )?;
        let mut run = Run {
            search: self,
            screen,
            verdict,
            large: Vec::new(),
            found: Found::default(),
            gradings: 0,
            most_cost: u32::MAX,
            helpful: Vec::new(),
        };
        if run.screen.wrong == 0 {
            run.large.push(examples[0].clone());
        }
        run.try_changes(&self.first, singles(&self.first))?;
        if run.most_cost >= GUARD && Instant::now() < self.deadline {
            (self.status)(tr!("Looking for a missing condition or statement"));
            let wanted = (0..self.edits.len()).filter(|&edit| self.edits[edit].cost >= GUARD);
            if let Some(second) = self.build(wanted.collect(), Depth::Build)? {
                run.try_changes(&second, singles(&second))?;
            }
        }
        if run.found.fixes.is_empty() && !has_statics {
            for pairs in run.pairs().chunks(PAIRS_AT_ONCE) {
                if run.found.fixes.is_empty() {
                    run.try_changes(&self.first, pairs.to_vec())?;
                }
            }
        }
        run.found.is_complete = Instant::now() < self.deadline;
        run.helpful.sort();
        let (inputs, before) = (run.screen.scored(), run.screen.wrong);
        for (after, edit) in run.helpful.into_iter().take(2) {
            let gain = Gain::Fewer {
                inputs,
                before,
                after,
            };
            run.found.near_misses.push(NearMiss {
                lines: self.lines(&[edit]),
                gain,
            });
        }
        Ok(run.found)
    }
}

fn singles(program: &Combined) -> Vec<Change> {
    program.trials.keys().map(|&edit| vec![edit]).collect()
}

fn trials(program: &Combined, changes: &[Change]) -> Vec<Trial> {
    let trial = |change: &Change| Trial {
        program: program.trials[&change[0]].program,
        arms: change
            .iter()
            .flat_map(|edit| program.trials[edit].arms.clone())
            .collect(),
    };
    changes.iter().map(trial).collect()
}

/// A search, and what it has learnt so far.
struct Run<'a> {
    search: &'a Search<'a>,
    screen: Screen<'a>,
    verdict: Verdict,
    /// The inputs beyond the screen's that a change is known to have failed on.
    large: Vec<Example>,
    found: Found,
    gradings: usize,
    /// What a change may cost, and still be worth offering.
    most_cost: u32,
    /// The edits that leave far fewer inputs wrong, each after that number.
    helpful: Vec<(usize, usize)>,
}

impl Run<'_> {
    fn try_changes(&mut self, program: &Combined, changes: Vec<Change>) -> Result<()> {
        let count = terminal::with_commas(&(self.found.tried + changes.len()).to_string());
        (self.search.status)(&tr!("Trying small changes: {count} so far", count));
        let is_single = changes.first().is_some_and(|change| change.len() == 1);
        let most_wrong = if is_single { self.screen.wrong / 2 } else { 0 };
        let scores =
            self.screen
                .score(&program.executable, trials(program, &changes), most_wrong)?;
        self.found.tried += scores.len();
        let mut right = Vec::new();
        for (change, score) in changes.into_iter().zip(scores) {
            match score.wrong {
                _ if score.is_dismissed => {}
                0 => right.push(change),
                wrong => self.helpful.push((wrong, change[0])),
            }
        }
        let scores = self
            .screen
            .on_all(&program.executable, trials(program, &right))?;
        // What is no quicker on small inputs will be too slow on the large one as well.
        let is_slow = self.verdict == Verdict::TooSlow;
        let mut right: Vec<_> = right.into_iter().zip(scores).collect();
        right.retain(|(_, score)| {
            !score.is_dismissed && (!is_slow || score.steps < self.screen.steps)
        });
        right.sort_by_key(|(change, score)| (self.search.cost(change), score.steps));
        self.grade_the_best(right.into_iter().map(|(change, _)| change).collect())
    }

    fn is_worth_offering(&self, change: &[usize]) -> bool {
        let offered = Vec::from_iter(self.found.fixes.iter().flat_map(|fix| &fix.lines));
        let lines = self.search.lines(change);
        let is_new = lines.iter().all(|line| !offered.contains(&line));
        offered.is_empty()
            || (is_new
                && offered.len() + lines.len() <= MOST_LINES
                && self.search.cost(change) <= self.most_cost)
    }

    fn grade_the_best(&mut self, mut changes: Vec<Change>) -> Result<()> {
        changes.retain(|change| self.is_worth_offering(change));
        let (mut screened, mut optimised) = (0, None);
        while !changes.is_empty()
            && self.gradings < MOST_GRADINGS
            && Instant::now() < self.search.deadline + GRACE
        {
            if let Some(example) = self.large.get(screened) {
                (self.search.status)(tr!("Trying the best changes on a large input"));
                screened += 1;
                changes.truncate(MOST_ON_LARGE);
                if optimised.is_none() {
                    let wanted = BTreeSet::from_iter(changes.concat()).into_iter().collect();
                    optimised = self.search.build(wanted, Depth::Optimise)?;
                }
                let Some(program) = &optimised else { continue };
                changes
                    .retain(|change| change.iter().all(|edit| program.trials.contains_key(edit)));
                let scores =
                    self.screen
                        .on_one(&program.executable, trials(program, &changes), example)?;
                let mut scores = scores.iter();
                changes.retain(|_| scores.next().is_some_and(|score| !score.is_dismissed));
                continue;
            }
            (self.search.status)(tr!("Grading a change that may pass"));
            let change = changes.remove(0);
            self.gradings += 1;
            match self.search.grade(&change)? {
                Ok(fix) => {
                    self.most_cost = self.most_cost.min(self.search.cost(&change) + COST_MARGIN);
                    self.found.fixes.push(fix);
                    changes.retain(|other| self.is_worth_offering(other));
                }
                Err(Failing {
                    example: Some(example),
                    verdict,
                    ..
                }) => {
                    if self.screen.wrong > 0 && !self.screen.has_statics {
                        let (lines, gain) =
                            (self.search.lines(&change), Gain::AllSmallInputs(verdict));
                        self.found.near_misses.push(NearMiss { lines, gain });
                    }
                    self.large.push(example);
                }
                Err(_) => {}
            }
        }
        Ok(())
    }

    /// Two edits at once: the same one twice, a helpful one with any other, two on one line, or
    /// two likely ones.
    fn pairs(&self) -> Vec<Change> {
        let Search { edits, first, .. } = self.search;
        let switch = |edit: usize| Some(first.trials.get(&edit)?.arms.first()?.0);
        let all: Vec<usize> = (0..edits.len())
            .filter(|&edit| switch(edit).is_some())
            .collect();
        let (mut alike, mut on_line) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for &edit in &all {
            alike.entry(&edits[edit].likeness).or_default().push(edit);
            on_line.entry(&edits[edit].lines).or_default().push(edit);
        }
        let mut helpful = self.helpful.clone();
        helpful.sort();
        let helpful = helpful
            .iter()
            .map(|&(_, edit)| edit)
            .filter(|&edit| switch(edit).is_some());
        let with =
            |one: usize, others: &[usize]| Vec::from_iter(others.iter().map(|&other| (one, other)));
        let mut pairs: Vec<_> = all
            .iter()
            .flat_map(|&one| with(one, &alike[&edits[one].likeness]))
            .collect();
        if self.screen.wrong > 0 {
            pairs.extend(helpful.take(HELPFUL).flat_map(|one| with(one, &all)));
            let mut near: Vec<_> = all
                .iter()
                .flat_map(|&one| with(one, &on_line[&edits[one].lines]))
                .collect();
            near.sort_by_key(|&(one, other)| edits[one].cost + edits[other].cost);
            pairs.extend(near);
            let (slips, swaps) = (
                all.partition_point(|&edit| edits[edit].cost <= SLIP),
                all.partition_point(|&edit| edits[edit].cost <= SWAP),
            );
            pairs.extend(
                all[..slips]
                    .iter()
                    .flat_map(|&one| with(one, &all[..swaps])),
            );
        }
        let mut seen = BTreeSet::new();
        pairs.retain(|&(one, other)| {
            switch(one) != switch(other)
                && !edits[one].overlaps(&edits[other])
                && seen.insert((one.min(other), one.max(other)))
        });
        pairs
            .into_iter()
            .take(MOST_PAIRS)
            .map(|(one, other)| vec![one, other])
            .collect()
    }
}
