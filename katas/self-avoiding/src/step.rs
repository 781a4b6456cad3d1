//! Grading the `transitions` exercise, one frontier at a time.
//!
//! A wrong total gives nothing to debug. So the learner's function is asked about every frontier
//! that the sweep reaches, and the first one that it gets wrong is drawn.

use kit::{language, msg, tr, Step};
use unicode_width::UnicodeWidthStr;

use crate::explore::layers;
use crate::problem::MAX_SHORTER_SIDE;
use crate::{transitions, Frontier, Lattice, SelfAvoiding, Transitions};

const LEGEND: &str = msg!(
    "@ is the point to decide, and o a later one. The two ends of a piece share\n\
                      a letter, and S is the end that leads back to the start."
);

impl Step for Transitions {
    type Kata = SelfAvoiding;
    type Function = fn(&Lattice, Frontier) -> Vec<Frontier>;

    fn verify(lattice: &Lattice, attempt: Self::Function) -> Result<(), String> {
        // The learner is shown the lattice as it was given, so turn it only if there is no choice.
        let lattice = if lattice.cols() > MAX_SHORTER_SIDE {
            &lattice.upright()
        } else {
            lattice
        };
        let mut unfinished = layers(lattice)
            .flatten()
            .filter(|frontier| !frontier.is_finished());
        unfinished.try_for_each(|frontier| compare(lattice, frontier, &attempt(lattice, frontier)))
    }
}

fn compare(lattice: &Lattice, frontier: Frontier, listed: &[Frontier]) -> Result<(), String> {
    let expected = transitions(lattice, frontier);
    let fault = |what: &str, heading: &str, next: Frontier, why: &str| {
        let what = language::fill(what, &[("point", &format!("{:?}", frontier.point()))]);
        let pictures = side_by_side(
            &format!("{}\n\n{frontier}", tr!("you were given")),
            &format!("{heading}\n\n{next}"),
        );
        let legend = language::translate(LEGEND);
        Err(format!("{what}\n\n{pictures}\n\n{why}\n\n{legend}"))
    };
    if let Some(&extra) = listed.iter().find(|next| !expected.contains(next)) {
        let why = why_not(lattice, frontier, extra);
        return fault(
            msg!("At the point {point}, you list a frontier that cannot follow."),
            tr!("extra"),
            extra,
            why,
        );
    }
    if let Some(&missing) = expected.iter().find(|next| !listed.contains(next)) {
        let why = why_so(lattice, frontier, missing);
        return fault(
            msg!("At the point {point}, a frontier is missing from your list."),
            tr!("missing"),
            missing,
            why,
        );
    }
    let is_repeated = |next: &&Frontier| listed.iter().filter(|other| other == next).count() > 1;
    match expected.iter().find(is_repeated) {
        Some(&repeated) => {
            let why = tr!("Every path that goes this way would be counted more than once.");
            fault(
                msg!("At the point {point}, you list a frontier more than once."),
                tr!("repeated"),
                repeated,
                why,
            )
        }
        None => Ok(()),
    }
}

fn why_not(lattice: &Lattice, frontier: Frontier, extra: Frontier) -> &'static str {
    let (row, col) = frontier.point();
    if extra.index() != frontier.index() + 1 {
        return tr!(
            "It is not at the next point. Make exactly one move from the frontier you are given."
        );
    }
    match extra.last_edges() {
        _ if frontier.is_one_piece() => {
            tr!("The two ends that arrive are one piece, so joining them closes a loop.")
        }
        (true, _) if !lattice.has_edge_down(row, col) => {
            tr!(
                "It uses the edge down from @, but one end of that edge is blocked or off \
                 the grid."
            )
        }
        (_, true) if !lattice.has_edge_right(row, col) => {
            tr!("It uses the edge to the right of @, but one end of that edge is blocked.")
        }
        _ => tr!("No move leads to it from the frontier that you were given."),
    }
}

fn why_so(lattice: &Lattice, frontier: Frontier, missing: Frontier) -> &'static str {
    let (row, col) = frontier.point();
    match missing.last_edges() {
        (true, true) => {
            tr!("No end arrives, so a new piece may begin here, to be joined up later.")
        }
        (true, false) if lattice.is_goal(row, col) => {
            tr!("This is the goal, and the end that arrives leaves by the exit below it.")
        }
        (true, false) => tr!("One end arrives, and it may go on downwards."),
        (false, true) => tr!("One end arrives, and it may go on to the right."),
        _ if frontier.arriving() == 2 => {
            tr!("The ends of two different pieces arrive, so they join.")
        }
        _ if lattice.is_free(row, col) => {
            tr!("No end arrives, so the path may leave this point out.")
        }
        _ => tr!("This point is blocked, but the sweep must still step over it."),
    }
}

fn side_by_side(left: &str, right: &str) -> String {
    let width = left.lines().map(str::width).max().unwrap_or(0) + 8;
    let both = |(left, right): (&str, &str)| {
        let gap = " ".repeat(width - left.width());
        format!("    {left}{gap}{right}").trim_end().to_owned()
    };
    let lines: Vec<String> = left.lines().zip(right.lines()).map(both).collect();
    lines.join("\n").trim_end().to_owned()
}
