//! The process that measures one kata.
//!
//! criterion prints as it goes and has no time-out, so it gets a process of its own, which we can
//! silence and stop. That also gives every kata a fresh heap.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Barrier;
use std::time::{Duration, Instant};

use anyhow::{bail, Context, Result};
use bench_report::{Ladder, Timing};
use kit::{tr, Answer, Workload};
use serde::{Deserialize, Serialize};

use crate::child::{Child, Event};
use crate::ladder::{self, Bench, Disagreement};
use crate::stopwatch::{self, Stopwatch};

const MARKER: &str = "@worker ";
/// How far past its time a worker may be with one size before we take it to be stuck.
const GRACE: Duration = Duration::from_secs(60);

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub kata: String,
    pub seconds: f64,
    /// Where criterion writes.
    pub folder: PathBuf,
    /// Whether criterion draws its pages for one size only.
    pub is_quick: bool,
    /// Whether to write the front page of criterion's report afterwards.
    pub is_last: bool,
}

#[derive(Serialize, Deserialize)]
enum Message {
    Reached(String),
    Measured(Ladder),
    Disagreed(String),
    Finished,
}

/// Has a worker do `job`, and tells `on_size` each time that it starts on another size.
pub fn measure(job: &Job, on_size: &dyn Fn(&str)) -> Result<Vec<Ladder>> {
    let mut command = Command::new(std::env::current_exe()?);
    command
        .args(["bench", "--worker"])
        .arg(serde_json::to_string(job)?);
    stopwatch::send_to(&job.folder, &mut command);
    // A backtrace would push the message of a panic out of the worker's last words.
    command.env("RUST_BACKTRACE", "0");
    let worker = Child::start(&mut command, MARKER)?;

    let (mut ladders, mut place) = (Vec::new(), job.kata.clone());
    loop {
        let report = match worker.next(Duration::from_secs_f64(job.seconds) + GRACE)? {
            Event::Report(report) => report,
            Event::Ended => {
                let why = worker.status_and_stderr(stopwatch::is_advice)?;
                bail!(tr!("measuring {place} failed: {why}", place, why));
            }
            Event::TimedOut => bail!(tr!(
                "{place} takes far longer than its stages estimate",
                place
            )),
        };
        match serde_json::from_str(&report)? {
            Message::Reached(size) => {
                place = format!("{}, {size}", job.kata);
                on_size(&place);
            }
            Message::Measured(ladder) => ladders.insert(0, ladder),
            Message::Disagreed(how) => bail!(Disagreement(how)),
            Message::Finished => return Ok(ladders),
        }
    }
}

/// The worker's side of [`measure`].
pub fn serve(job: &str) -> Result<()> {
    exit_with_the_parent();
    let job: Job = serde_json::from_str(job).context("cannot read the job")?;
    let kata = linked::kata(&job.kata)?;
    let (stages, workloads) = (kata.stages(), kata.workloads());
    let cached = kata.views().first().copied();
    let start = Instant::now();

    // The first workload holds the main lesson. It goes last, and gets all the time that is left.
    for (index, workload) in workloads.iter().enumerate().rev() {
        let left = job.seconds - start.elapsed().as_secs_f64();
        let seconds = left.max(0.0) / (2 * index + 1) as f64;
        let bench = WorkloadBench::new(&job, workload, index == 0);
        let mut ladder =
            match ladder::climb(&bench, &stages, kata.notation(), cached, workload, seconds) {
                Ok(ladder) => ladder,
                Err(error) => {
                    let Disagreement(how) = error.downcast()?;
                    let (kata, workload) = (&job.kata, workload.name);
                    send(&Message::Disagreed(tr!(
                        "the stages of {kata} disagree on its {workload} workload: {how}\n\
                     `cargo xtask check {kata}` looks for a smaller input that shows it.",
                        kata,
                        workload,
                        how
                    )));
                    return Ok(());
                }
            };
        for (series, stage) in ladder.stages.iter_mut().zip(&stages) {
            series.theory = (index == 0).then(|| stage.growth.to_owned());
        }
        send(&Message::Measured(ladder));
    }
    if job.is_last {
        stopwatch::write_index();
    }
    send(&Message::Finished);
    Ok(())
}

fn exit_with_the_parent() {
    static IS_WATCHING: Barrier = Barrier::new(2);
    std::thread::spawn(|| {
        let mut stdin = std::io::stdin().lock();
        IS_WATCHING.wait();
        // Nothing is ever written there, so this returns only when the parent is gone.
        let _ = stdin.read(&mut [0]);
        std::process::exit(2);
    });
    // What the thread allocates as it starts must not be counted as a stage's heap.
    IS_WATCHING.wait();
}

fn send(message: &Message) {
    let json = serde_json::to_string(message).expect("a message is plain data");
    println!("\n{MARKER}{json}");
}

/// Times the stages on one workload with criterion, and keeps the parent told.
struct WorkloadBench<'a> {
    kata: &'a str,
    workload: &'a str,
    folder: &'a Path,
    /// The sizes for which criterion draws its pages.
    drawn: Vec<usize>,
}

impl<'a> WorkloadBench<'a> {
    fn new(job: &'a Job, workload: &'a Workload, is_main: bool) -> Self {
        let mut drawn = ladder::sizes(workload);
        if job.is_quick {
            drawn.truncate(usize::from(is_main));
        }
        Self {
            kata: &job.kata,
            workload: workload.name,
            folder: &job.folder,
            drawn,
        }
    }
}

impl Bench for WorkloadBench<'_> {
    fn announce(&self, n: usize) {
        send(&Message::Reached(format!("{}, n = {n}", self.workload)));
    }

    fn time(
        &self,
        stage: &str,
        n: usize,
        seconds: f64,
        work: &dyn Fn() -> Answer,
    ) -> Result<Timing> {
        let stopwatch = Stopwatch {
            folder: self.folder,
            seconds,
            draws: self.drawn.contains(&n),
        };
        let group = format!("{}-{}", self.kata, self.workload);
        stopwatch.time(&group, stage, n, work)
    }
}
