//! Taking every stage up one workload's sizes, in a given time.
//!
//! The time is kept by construction. At each size, what is left of it is split among the stages
//! that are still in, and a stage whose runs would not fit its part drops out.

use std::fmt;
use std::time::Instant;

use anyhow::Result;
use bench_report::{Ladder, Point, Reason, Timing, Work};
use kit::watch::View;
use kit::{tr, with_stack, Answer, AnyProblem, Estimate, Notation, Stage, Workload};

use crate::heap;
use crate::runner::{work, Runner};
use crate::stopwatch::SAMPLES;

/// The samples, a warm-up, and the run that is checked and weighed.
pub const RUNS: f64 = SAMPLES as f64 + 2.0;
/// A run this short is always affordable, so that a busy machine still gets its small sizes.
pub const SHORT_RUN: f64 = 2e-3;
/// The share of the time for sampling quick runs. The rest lets the slow stages climb.
const SAMPLING_SHARE: f64 = 0.4;
/// More sampling than this buys no better result.
const LONGEST_SAMPLING: f64 = 0.5;
/// About how many states a census gets through in a second.
const CENSUS_SPEED: f64 = 2e6;

/// What a climb needs from outside.
pub trait Bench: Sync {
    /// Says that the stages are about to run at size `n`.
    fn announce(&self, n: usize);
    /// Times `work`, which is `stage` at size `n`, sampling for about `seconds`.
    fn time(
        &self,
        stage: &str,
        n: usize,
        seconds: f64,
        work: &dyn Fn() -> Answer,
    ) -> Result<Timing>;
}

/// Two stages gave different answers, so neither is worth timing.
#[derive(Debug)]
pub struct Disagreement(pub String);

/// Measures `stages` on `workload` for at most about `seconds`. `cached` is what `memo` caches.
pub fn climb(
    bench: &dyn Bench,
    stages: &[Stage],
    notation: Notation,
    cached: Option<View>,
    workload: &Workload,
    seconds: f64,
) -> Result<Ladder> {
    let sizes = sizes(workload);
    let mut climb = Climb {
        bench,
        notation,
        cached,
        runners: stages.iter().map(Runner::new).collect(),
        unconfirmed_sizes: Vec::new(),
        start: Instant::now(),
        seconds,
        sampling: sampling_seconds(seconds, sizes.len() * stages.len()),
    };
    for (index, &n) in sizes.iter().enumerate() {
        bench.announce(n);
        climb.rung(n, &(workload.build)(n), sizes.len() - index - 1)?;
    }
    let mut stages: Vec<_> = (climb.runners.into_iter().map(|runner| runner.series)).collect();
    for series in &mut stages {
        series.conclude(workload.judge_size);
    }
    Ok(Ladder {
        workload: workload.name.to_owned(),
        about: workload.about.to_owned(),
        judge_size: workload.judge_size,
        sizes,
        unconfirmed_sizes: climb.unconfirmed_sizes,
        stages,
    })
}

/// The workload's sizes, and the judge's if it is one that the workload can build.
pub fn sizes(workload: &Workload) -> Vec<usize> {
    let mut sizes = workload.sizes.to_vec();
    match sizes.binary_search(&workload.judge_size) {
        Err(place) if place > 0 && place < sizes.len() => sizes.insert(place, workload.judge_size),
        _ => {}
    }
    sizes
}

/// How long to sample each of `points` that share `seconds`.
pub fn sampling_seconds(seconds: f64, points: usize) -> f64 {
    (seconds * SAMPLING_SHARE / points as f64).clamp(SHORT_RUN, LONGEST_SAMPLING)
}

struct Climb<'a> {
    notation: Notation,
    bench: &'a dyn Bench,
    /// `None` once a census has been too large.
    cached: Option<View>,
    runners: Vec<Runner<'a>>,
    unconfirmed_sizes: Vec<usize>,
    start: Instant,
    seconds: f64,
    sampling: f64,
}

/// A stage's first run at a size, which is not part of its timing.
struct Rehearsal {
    runner: usize,
    estimate: Estimate,
    answer: Answer,
    heap_bytes: u64,
    seconds: f64,
}

impl Climb<'_> {
    fn rung(&mut self, n: usize, problem: &AnyProblem, sizes_left: usize) -> Result<()> {
        let limit = self.longest_run(sizes_left);
        let (mut rehearsals, mut left_out) = (Vec::new(), Vec::new());
        for index in 0..self.runners.len() {
            let runner = &self.runners[index];
            let estimate = runner.stage.estimate(problem);
            let is_out = runner.has_dropped_out().then_some(Reason::Time);
            match is_out.or(runner.objection(&estimate, limit)) {
                None => rehearsals.push(self.rehearse(index, problem, estimate)),
                Some(reason) => {
                    self.runners[index].skip(n, reason, &estimate);
                    left_out.push((index, estimate));
                }
            }
        }

        // A stage that cannot afford all its runs may still afford one, as a second opinion.
        let witness = (left_out.into_iter().rev())
            .filter(|_| rehearsals.len() == 1)
            .find(|(index, cost)| self.runners[*index].objection(cost, limit * 4.0).is_none())
            .map(|(index, estimate)| self.rehearse(index, problem, estimate));
        let opinions: Vec<_> = rehearsals.iter().chain(&witness).collect();
        self.compare(n, &opinions)?;
        if opinions.len() == 1 {
            self.unconfirmed_sizes.push(n);
        }
        (rehearsals.iter()).try_for_each(|rehearsal| self.time(n, problem, rehearsal, limit))
    }

    /// How long one run of a stage may take at this size.
    fn longest_run(&self, sizes_left: usize) -> f64 {
        let still_in = self
            .runners
            .iter()
            .filter(|it| !it.has_dropped_out())
            .count();
        let kept_back = self.sampling * (sizes_left * still_in) as f64;
        let spare = self.seconds - self.start.elapsed().as_secs_f64() - kept_back;
        (spare / still_in.max(1) as f64 / RUNS).max(SHORT_RUN)
    }

    fn rehearse(&self, runner: usize, problem: &AnyProblem, estimate: Estimate) -> Rehearsal {
        let stage = self.runners[runner].stage;
        with_stack(estimate.stack, || {
            let start = Instant::now();
            let (answer, heap_bytes) = heap::peak_of(|| stage.run_bare(problem));
            Rehearsal {
                runner,
                estimate,
                answer,
                heap_bytes,
                seconds: start.elapsed().as_secs_f64(),
            }
        })
    }

    fn compare(&self, n: usize, opinions: &[&Rehearsal]) -> Result<(), Disagreement> {
        let disagrees = |one: &&Rehearsal| {
            (opinions.iter()).any(|other| !self.notation.agree(&one.answer, &other.answer))
        };
        if !opinions.iter().any(disagrees) {
            return Ok(());
        }
        let says = |opinion: &&Rehearsal| {
            let name = self.runners[opinion.runner].stage.name;
            tr!(
                "{name} answers {answer}",
                name,
                answer = self.notation.print(&opinion.answer)
            )
        };
        let answers: Vec<_> = opinions.iter().map(says).collect();
        Err(Disagreement(tr!(
            "at n = {n}, {answers}",
            n,
            answers = answers.join(", ")
        )))
    }

    fn time(&mut self, n: usize, problem: &AnyProblem, run: &Rehearsal, limit: f64) -> Result<()> {
        let (bench, sampling) = (self.bench, self.sampling);
        let stage = self.runners[run.runner].stage;
        // The estimate was far too hopeful. A mere hiccup of the machine does not get this far.
        if run.seconds > (3.0 * limit).max(0.1) {
            self.runners[run.runner].skip(n, Reason::Time, &run.estimate);
            return Ok(());
        }
        let seconds = with_stack(run.estimate.stack, || {
            bench.time(stage.name, n, sampling, &|| stage.run_bare(problem))
        })?;
        let point = Point {
            n,
            seconds,
            work: Some(self.count(stage, problem, &run.estimate, limit)),
            heap_bytes: Some(run.heap_bytes),
            stack_bound_bytes: Some(run.estimate.stack as u64),
        };
        self.runners[run.runner].record(point, &run.estimate);
        Ok(())
    }

    /// `memo` reaches only some of the states that its estimate allows for, so they are counted.
    fn count(&mut self, stage: &Stage, problem: &AnyProblem, bound: &Estimate, limit: f64) -> Work {
        let Some(view) = self
            .cached
            .filter(|_| stage.name == "memo" && !bound.is_exact)
        else {
            return work(bound);
        };
        match view.census(problem, (2.0 * limit * CENSUS_SPEED) as usize) {
            Some(census) => Work::new(census.states.into(), "states", true),
            None => {
                self.cached = None;
                work(bound)
            }
        }
    }
}

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Disagreement {}

#[cfg(test)]
mod tests;
