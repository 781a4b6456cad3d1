//! `route`: the learner's way through the katas, and the choice of a short one.

use std::process::ExitCode;

use anstream::println;
use anyhow::Result;
use course::Checkout;
use terminal::style::{BOLD, DIM};
use terminal::tr;

use crate::overview;
use crate::progress::{Progress, Route};
use crate::task::Task;

/// Show every kata of your route, or choose the short or the full one
///
/// The route decides which exercise is next, in the overview, in `learn` and after a pass. You can
/// change it at any time, and do any kata on either.
#[derive(clap::Args)]
pub struct Args {
    /// The route to follow from now on
    route: Option<Route>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let checkout = Checkout::find()?;
    let mut progress = Progress::open(&checkout);
    if let Some(route) = args.route {
        route.choose(&checkout)?;
        join_route(&mut progress);
    }
    let other = match progress.route() {
        Route::Short => tr!("To be led through every kata: cargo xtask route full"),
        Route::Full => tr!("To be led only through those with a ★ or ☆: cargo xtask route short"),
    };
    let (score, next) = (overview::score(&progress), progress.next());
    println!("{BOLD}Count the Ways{BOLD:#}: {score}");
    println!("{}\n", overview::table(&progress, next));
    println!("{}\n", overview::way_on(&checkout, next, ""));
    println!("{DIM}{other}{DIM:#}");
    progress.close();
    Ok(ExitCode::SUCCESS)
}

/// Leaves a kata that is off the route, unless the learner has begun it.
fn join_route(progress: &mut Progress) {
    let Some(Task { kata, .. }) = progress.next() else {
        return;
    };
    let is_begun = progress.edited().iter().any(|task| task.kata == kata);
    if is_begun || progress.route().has(kata) {
        return;
    }
    if let Some(task) = Task::of(kata).pop().and_then(|last| progress.after(last)) {
        progress.visit(task);
    }
}
