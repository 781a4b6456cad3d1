//! The numbers that the chapter quotes. Each takes well under a second.

use kit::watch::{census, Census, Fact, Recurrence};
use kit::{tr, Amount};

use super::sweep::Sweep;
use super::walk::Walk;
use crate::explore::layers;
use crate::{bitmask, estimate, table, transitions, tuned, uncached, Frontier, Lattice};

const MAX_STATES: usize = 200_000;

pub(super) fn all() -> Vec<Fact> {
    let fact = |name, compute| Fact { name, compute };
    vec![
        fact("the-wall", the_wall as fn() -> String),
        fact("visited-cache", visited_cache),
        fact("bitmask-2", || bitmask::solve(&square(2)).to_string()),
        fact("bitmask-counts", bitmask_counts),
        fact("uncached-2", || uncached::solve(&square(2)).to_string()),
        fact("printed-frontier", printed_frontier),
        fact("frontier-cache", frontier_cache),
        fact("layers", layer_sizes),
        fact("by-hand", by_hand),
        fact("tuned-costs", tuned_costs),
    ]
}

fn the_wall() -> String {
    let columns = [
        "n",
        tr!("Paths"),
        tr!("Calls (estimated)"),
        tr!("Time (estimated)"),
    ];
    by_size(&columns, &[5, 6, 7, 8], |lattice| {
        let cost = estimate::naive(lattice);
        let calls = cost.steps.to_string();
        vec![
            grouped(table::solve(lattice)),
            calls,
            cost.seconds.as_duration(),
        ]
    })
}

fn tuned_costs() -> String {
    let columns = [
        "n",
        tr!("Memory (at most)"),
        tr!("Time on one core (estimated)"),
    ];
    by_size(&columns, &[14, 16, 18, 20, 22, 24, 26], |lattice| {
        let cost = tuned::estimate(lattice);
        vec![cost.bytes.as_memory(), cost.seconds.as_duration()]
    })
}

fn visited_cache() -> String {
    let columns = [
        "n",
        tr!("Calls with no cache"),
        tr!("Calls with it"),
        tr!("Entries in it"),
    ];
    by_size(&columns, &[2, 3, 4], cache_counts::<Walk>)
}

fn frontier_cache() -> String {
    let columns = [
        "n",
        tr!("Calls with no cache"),
        tr!("Calls with it"),
        tr!("Frontiers"),
    ];
    by_size(&columns, &[2, 3, 4, 5, 6, 7, 8], cache_counts::<Sweep>)
}

fn cache_counts<R: Recurrence<Problem = Lattice>>(lattice: &Lattice) -> Vec<String> {
    let Census {
        calls,
        cached_calls,
        states,
        ..
    } = census::<R>(lattice, MAX_STATES).expect("these sizes are small");
    let counts = [calls, Amount::from(cached_calls), Amount::from(states)];
    counts.map(|count| count.to_string()).into()
}

fn bitmask_counts() -> String {
    let columns = ["n", tr!("Paths"), tr!("The bitmask finds")];
    by_size(&columns, &[1, 2, 3, 4], |lattice| {
        [table::solve(lattice), bitmask::solve(lattice)]
            .map(grouped)
            .into()
    })
}

fn layer_sizes() -> String {
    let columns = ["n", tr!("Frontiers in all"), tr!("In the largest layer")];
    by_size(&columns, &[4, 5, 6, 7, 8, 9], |lattice| {
        let sizes: Vec<u128> = layers(lattice).map(|layer| layer.len() as u128).collect();
        let largest = sizes.iter().copied().max().unwrap_or(0);
        vec![grouped(sizes.iter().sum()), grouped(largest)]
    })
}

fn printed_frontier() -> String {
    let top_row = Frontier::start(&square(3)).extend_down().begin_piece();
    let frontier = top_row
        .extend_right()
        .extend_down()
        .extend_down()
        .extend_right();
    format!("```text\n{frontier:?}\n\n{frontier}```")
}

/// Every layer of the sweep for n = 2, with the number of pasts that reach each frontier.
fn by_hand() -> String {
    let lattice = square(2);
    let mut text =
        tr!("| Next point | Frontiers, and how many pasts reach each |\n|---|---|\n").to_owned();
    let mut pasts = vec![Frontier::start(&lattice)];
    for layer in layers(&lattice) {
        let entry = |frontier: &Frontier| {
            let count = pasts.iter().filter(|&past| past == frontier).count();
            format!("`{}`\u{a0}×\u{a0}{count}", frontier.spelled())
        };
        let entries = Vec::from_iter(layer.iter().map(entry)).join(", ");
        if layer[0].is_finished() {
            text += &tr!("| finished | {entries} |\n", entries);
        } else {
            text += &format!("| {:?} | {entries} |\n", layer[0].point());
            let following = pasts.iter().flat_map(|&past| transitions(&lattice, past));
            pasts = following.collect();
        }
    }
    text
}

/// A Markdown table with a row for each open square.
fn by_size(columns: &[&str], sizes: &[usize], row: fn(&Lattice) -> Vec<String>) -> String {
    let line = |&size: &usize| format!("| {size} | {} |\n", row(&square(size)).join(" | "));
    let body: String = sizes.iter().map(line).collect();
    let rule = "--:|".repeat(columns.len());
    format!("| {} |\n|{rule}\n{body}", columns.join(" | "))
}

fn square(size: usize) -> Lattice {
    Lattice::open(size, size)
}

fn grouped(count: u128) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}
