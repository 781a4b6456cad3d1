//! A call tree for the terminal, in which a repeated call takes one line however much it does.

use std::cmp::Reverse;
use std::collections::HashMap;

use kit::Amount;
use probe::job::Outcome;
use probe::recording::Recording;
use terminal::tr;

use terminal::style::WARN as REPEAT;

use crate::values::clues::first_circle;
use crate::values::labels;

/// Deeper calls are indented no further, and say how deep they are.
const MAX_INDENT: usize = 20;
const MOST_REPEATED: usize = 3;

/// One call, as it is drawn.
pub struct Call {
    pub depth: usize,
    pub label: String,
    pub value: Option<String>,
}

/// The calls of a run. Those of an endless one end where they first come round.
pub fn calls(recording: &Recording) -> Vec<Call> {
    let mut labels = labels(&recording.calls);
    if let Some(circle) =
        first_circle(&recording.calls, &labels).filter(|_| recording.outcome == Outcome::Stopped)
    {
        labels.truncate(circle[circle.len() - 1] + 1);
    }
    let mut calls: Vec<Call> = Vec::new();
    for (call, label) in recording.calls.iter().zip(labels) {
        // Calls on several threads arrive mixed, and must still make a tree.
        let depth = calls
            .last()
            .map_or(0, |last| last.depth + 1)
            .min(call.depth);
        calls.push(Call {
            depth,
            label,
            value: call.value.clone(),
        });
    }
    calls
}

pub fn branches(calls: &[Call], most_lines: usize) -> String {
    let mut text = String::new();
    // For each label, the calls that its first call made, and how often it has come up.
    let mut seen: HashMap<&str, (&[Call], usize)> = HashMap::new();
    // For each level above the current call, whether more calls follow on it.
    let mut goes_on: Vec<bool> = Vec::new();
    let mut index = 0;
    for _ in 0..most_lines {
        let Some(call) = calls.get(index) else { break };
        let below = calls_below(calls, index);
        goes_on.truncate(call.depth);
        goes_on.push(
            calls
                .get(index + 1 + below.len())
                .is_some_and(|next| next.depth == call.depth),
        );
        text += &(indent(&goes_on) + &call.label);
        text.extend(call.value.as_ref().map(|value| format!(" = {value}")));

        let (first_below, times) = *seen
            .entry(&call.label)
            .and_modify(|(_, times)| *times += 1)
            .or_insert((below, 1));
        // A repeat is folded only if it tells nothing new.
        let labels = |calls: &[Call]| {
            calls
                .iter()
                .map(|call| (call.label.clone(), call.value.clone()))
                .collect::<Vec<_>>()
        };
        let is_folded = times > 1 && !below.is_empty() && labels(first_below) == labels(below);
        if is_folded {
            let again = tr!(
                "again, and so is the call below it" | "again, and so are the {n} calls below it",
                n = below.len()
            );
            text += &format!("  {REPEAT}{again}{REPEAT:#}");
            for call in below {
                seen.entry(&call.label).and_modify(|(_, times)| *times += 1);
            }
            index += below.len();
        } else if times > 1 {
            text += &format!("  {REPEAT}{}{REPEAT:#}", tr!("again"));
        }
        text.push('\n');
        index += 1;
    }
    if index < calls.len() {
        text += &tr!(
            "… and {count} more",
            count = Amount::from(calls.len() - index)
        );
        text.push('\n');
    }
    text
}

fn calls_below(calls: &[Call], index: usize) -> &[Call] {
    let after = &calls[index + 1..];
    let inside = after
        .iter()
        .take_while(|call| call.depth > calls[index].depth);
    &after[..inside.count()]
}

fn indent(goes_on: &[bool]) -> String {
    let [_, above @ .., own] = goes_on else {
        return String::new();
    };
    let rails = above
        .iter()
        .take(MAX_INDENT)
        .map(|&goes_on| if goes_on { "│ " } else { "  " });
    let branch = if *own { "├ " } else { "└ " };
    let depth =
        (above.len() > MAX_INDENT).then(|| tr!("(depth {depth})", depth = above.len() + 1) + " ");
    rails.collect::<String>() + branch + &depth.unwrap_or_default()
}

pub fn counts(calls: &[Call]) -> String {
    let mut times: HashMap<&str, usize> = HashMap::new();
    for call in calls {
        *times.entry(&call.label).or_default() += 1;
    }
    let mut text = if calls.len() == 1 {
        tr!("1 call: 1 different, and 0 repeats.").to_owned()
    } else {
        tr!(
            "{calls} calls: {different} different, and {n} repeat."
                | "{calls} calls: {different} different, and {n} repeats.",
            n = calls.len() - times.len(),
            calls = Amount::from(calls.len()),
            different = Amount::from(times.len())
        )
    };
    let mut repeated: Vec<(&str, usize)> =
        times.into_iter().filter(|&(_, times)| times > 1).collect();
    repeated.sort_by_key(|&(label, times)| (Reverse(times), label));
    for (label, times) in repeated.into_iter().take(MOST_REPEATED) {
        text += "\n  ";
        text += &tr!(
            "{label} was called {times} times",
            label,
            times = Amount::from(times)
        );
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fibonacci(n: usize, depth: usize, calls: &mut Vec<Call>) {
        let label = format!("f({n})");
        calls.push(Call {
            depth,
            label,
            value: None,
        });
        if n >= 2 {
            fibonacci(n - 1, depth + 1, calls);
            fibonacci(n - 2, depth + 1, calls);
        }
    }

    fn drawn(n: usize) -> String {
        let mut calls = Vec::new();
        fibonacci(n, 0, &mut calls);
        anstream::adapter::strip_str(&format!("{}\n{}", branches(&calls, 60), counts(&calls)))
            .to_string()
    }

    #[test]
    fn a_repeated_branch_is_folded_and_still_counted() {
        let tree = "\
f(4)
├ f(3)
│ ├ f(2)
│ │ ├ f(1)
│ │ └ f(0)
│ └ f(1)  again
└ f(2)  again, and so are the 2 calls below it

9 calls: 5 different, and 4 repeats.
  f(1) was called 3 times
  f(0) was called 2 times
  f(2) was called 2 times";
        assert_eq!(drawn(4), tree);
    }

    #[test]
    fn a_deep_tree_stays_narrow_and_short() {
        let call = |depth| Call {
            depth,
            label: format!("f({depth})"),
            value: None,
        };
        let tree = branches(&(0..5_000).map(call).collect::<Vec<_>>(), 60);
        assert!(
            tree.contains("└ (depth 59) f(59)\n… and 4,940 more\n"),
            "{tree}"
        );
        assert!(tree.lines().all(|line| line.chars().count() < 80));
    }
}
