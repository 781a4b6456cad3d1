//! criterion, as a function from a piece of work to its time.
//!
//! criterion hands no results back, so we read the samples that it saves. It does not promise their
//! format: the lock file holds its version, and the tests of the command fail if that changes.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{ensure, Context, Result};
use bench_report::Timing;
use criterion::{BenchmarkId, Criterion, PlottingBackend, SamplingMode};
use kit::{tr, Answer};
use serde::Deserialize;

/// The fewest that criterion accepts.
pub const SAMPLES: usize = 10;
/// criterion advises over 1,000, but it spends time on each. Having few only blurs the intervals on
/// its own pages: none of our results rests on them.
const RESAMPLES: usize = 200;

/// Makes criterion write to `folder` in the process that `command` starts.
pub fn send_to(folder: &Path, command: &mut Command) {
    // With this port set, criterion would leave its files to `cargo criterion`.
    command.env_remove("CARGO_CRITERION_PORT");
    command.env("CRITERION_HOME", folder);
}

/// Whether a line on standard error is criterion's advice, which it gives for every measurement.
pub fn is_advice(line: &str) -> bool {
    line.starts_with("Warning: ") || line.starts_with("Gnuplot not found")
}

pub struct Stopwatch<'a> {
    /// What [`send_to`] was given for this process.
    pub folder: &'a Path,
    /// How long to sample. Work that is too slow for that still gets a run for each sample.
    pub seconds: f64,
    /// Whether criterion draws its pages, which can take longer than the sampling.
    pub draws: bool,
}

impl Stopwatch<'_> {
    /// Times `work`, which criterion files as `group/name/n`. Both must be plain file names.
    pub fn time(
        &self,
        group: &str,
        name: &str,
        n: usize,
        work: &dyn Fn() -> Answer,
    ) -> Result<Timing> {
        let criterion = Criterion::default()
            .sample_size(SAMPLES)
            .nresamples(RESAMPLES)
            .warm_up_time(Duration::from_secs_f64(self.seconds * 0.15))
            .measurement_time(Duration::from_secs_f64(self.seconds * 0.75));
        let mut criterion = match self.draws {
            true => criterion.plotting_backend(PlottingBackend::Plotters),
            false => criterion.without_plots(),
        };
        criterion
            .benchmark_group(group)
            // Linear sampling would need 55 runs for ten samples.
            .sampling_mode(SamplingMode::Flat)
            .bench_function(BenchmarkId::new(name, n), |bencher| {
                bencher.iter(|| black_box(work)())
            });

        let file = self
            .folder
            .join(format!("{group}/{name}/{n}/new/sample.json"));
        read_samples(&file).with_context(|| tr!("cannot read {file}", file = file.display()))
    }
}

/// Writes the front page of criterion's report, as its own `criterion_main!` does.
pub fn write_index() {
    let criterion = Criterion::default().plotting_backend(PlottingBackend::Plotters);
    criterion.final_summary();
}

/// The median of some times, between the second fastest and the second slowest. Of ten independent
/// samples, those two hold the true median between them 98 times in 100.
pub fn timing(mut seconds: Vec<f64>) -> Result<Timing> {
    let count = seconds.len();
    ensure!(count >= SAMPLES, "there are only {count} samples");
    seconds.sort_by(f64::total_cmp);
    let median = seconds[(count - 1) / 2].midpoint(seconds[count / 2]);
    Ok(Timing::new(seconds[1], median, seconds[count - 2]))
}

fn read_samples(file: &Path) -> Result<Timing> {
    /// For each sample, its runs and the nanoseconds that they took together.
    #[derive(Deserialize)]
    struct Samples {
        iters: Vec<f64>,
        times: Vec<f64>,
    }
    let Samples { iters, times } = serde_json::from_str(&std::fs::read_to_string(file)?)?;
    let seconds = |(nanos, runs): (f64, f64)| nanos / runs * 1e-9;
    timing(times.into_iter().zip(iters).map(seconds).collect())
}

#[test]
fn a_sample_is_the_time_of_all_its_runs_in_nanoseconds() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let times = [10e9, 18e9, 2e9, 4e9, 900e9, 6e9, 8e9, 12e9, 14e9, 16e9];
    let samples = serde_json::json!({ "iters": vec![2.0; SAMPLES], "times": times });
    std::fs::write(&file, samples.to_string()).unwrap();
    let timing = read_samples(file.path()).unwrap();
    assert_eq!((timing.low, timing.median, timing.high), (2.0, 5.5, 9.0));
}
