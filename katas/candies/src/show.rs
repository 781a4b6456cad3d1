//! The first few ways to share, for the terminal.

use kit::tr;

use crate::Party;

const MOST_WAYS: usize = 10;

/// One way on each line, such as `0 + 1 + 3`, with a share for each child.
pub(crate) fn first_ways(Party { candies, caps }: &Party) -> String {
    let room: usize = caps.iter().sum();
    if room < *candies {
        return tr!("The caps add up to only {room}.", room);
    }
    let mut lines = Vec::new();
    list(&mut lines, &mut Vec::new(), caps, *candies);
    if lines.len() > MOST_WAYS {
        lines[MOST_WAYS] = tr!("and more").to_owned();
    }
    lines.join("\n")
}

/// Adds the ways that begin with the `shares`, and stops at one more than is shown.
fn list(lines: &mut Vec<String>, shares: &mut Vec<String>, caps: &[usize], left: usize) {
    let Some((&cap, others)) = caps.split_first() else {
        return lines.push(shares.join(" + "));
    };
    // This child must take what the others have no room for, so there is no dead end.
    for share in left.saturating_sub(others.iter().sum())..=cap.min(left) {
        if lines.len() > MOST_WAYS {
            return;
        }
        shares.push(share.to_string());
        list(lines, shares, others, left - share);
        shares.pop();
    }
}
