//! Going through the katas, each in its share of the time.

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use bench_report::terminal::{self, Detail};
use bench_report::{KataReport, Report};
use course::Checkout;
use indicatif::{ProgressBar, ProgressStyle};
use kit::tr;
use linked::Kata;

use crate::output::Output;
use crate::worker::{self, Job};
use crate::{interrupt, ladder, machine, mine, Args};

/// Seconds for a kata with `--quick`, for one among all, and for one on its own.
const QUICK: f64 = 3.8;
const AMONG_ALL: f64 = 24.0;
const ALONE: f64 = 55.0;

pub fn run(args: &Args) -> Result<()> {
    let checkout = Checkout::find()?;
    let katas = match &args.kata {
        Some(name) => vec![linked::kata(name)?],
        None => linked::katas(),
    };
    if args.record {
        // A damaged file should be found now, and not after many minutes.
        Report::recorded(checkout.root())?;
    }
    interrupt::listen()?;
    let output = Output::prepare(&checkout)?;
    let (machine, each) = (machine::describe(), seconds_each(args));
    let is_busy = machine::is_busy();
    let bar = progress_bar(&katas)?;

    let mut reports = Vec::new();
    let mut saved = 0.0;
    for (index, &kata) in katas.iter().enumerate() {
        let job = Job {
            kata: kata.about().name.to_owned(),
            // Time that one kata leaves over or overdraws is made up for by the next.
            seconds: (each + saved).clamp(each / 2.0, each * 1.5),
            folder: output.criterion(),
            is_quick: args.quick,
            is_last: index + 1 == katas.len(),
        };
        let start = Instant::now();
        let mut workloads = worker::measure(&job, &|place| {
            bar.inc(1);
            bar.set_message(place.to_owned());
        })?;
        saved += each - start.elapsed().as_secs_f64();
        let notes = match args.mine {
            true => mine::add(&checkout, kata, &mut workloads, each / 2.0, &bar)?,
            false => Vec::new(),
        };
        let report = KataReport {
            kata: job.kata,
            command: command(args),
            machine: machine.clone(),
            workloads,
        };
        if !args.json {
            let detail = args.kata.as_ref().map_or(Detail::Brief, |_| Detail::Full);
            bar.suspend(|| print(&terminal::kata(&report, detail)))?;
        }
        if !notes.is_empty() {
            bar.suspend(|| anstream::eprintln!("{}\n", notes.join("\n")));
        }
        reports.push(report);
    }
    bar.finish_and_clear();
    interrupt::check()?;

    if is_busy {
        anstream::eprintln!(
            "{}\n",
            tr!("warning: this machine was busy, so these times are rough")
        );
    }
    let report = Report::new(reports);
    let places = output.publish(&report, args.record)?;
    if args.json {
        anstream::eprint!("{places}");
        return print(&report.to_json());
    }
    print(&format!("{}\n{places}", terminal::key()))
}

fn seconds_each(args: &Args) -> f64 {
    match &args.kata {
        _ if args.quick => QUICK,
        Some(_) if !args.record => ALONE,
        _ => AMONG_ALL,
    }
}

/// The command line, without the flag that only changes how the results are shown.
fn command(args: &Args) -> String {
    let flags = [
        (args.quick, "--quick"),
        (args.mine, "--mine"),
        (args.record, "--record"),
    ];
    let flags = flags
        .into_iter()
        .filter_map(|(is_set, flag)| is_set.then_some(flag));
    let words = ["cargo xtask bench"]
        .into_iter()
        .chain(args.kata.as_deref());
    words.chain(flags).collect::<Vec<_>>().join(" ")
}

/// A bar with a step for each size of each workload. It shows only on a terminal.
fn progress_bar(katas: &[Kata]) -> Result<ProgressBar> {
    let workloads = katas.iter().flat_map(|kata| kata.workloads());
    let sizes: usize = workloads
        .map(|workload| ladder::sizes(&workload).len())
        .sum();
    let style = ProgressStyle::with_template("{bar:24} {elapsed:>3}  {wide_msg}")?;
    let bar = ProgressBar::new(sizes as u64 + 1)
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(500));
    Ok(bar)
}

fn print(text: &str) -> Result<()> {
    Ok(anstream::stdout().write_all(text.as_bytes())?)
}
