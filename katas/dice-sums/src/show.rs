//! The first few runs of throws, for the terminal.

use kit::tr;

use crate::Game;

const MOST_RUNS: usize = 16;
/// A run for a larger target does not fit on a line.
const MOST_TARGET: usize = 100;

/// One run on each line, such as `2 + 1`, the highest throws first.
pub(crate) fn first_runs(game: &Game) -> Result<String, String> {
    match game.target() {
        0 => Ok(tr!("The one run has no throws.").to_owned()),
        target @ ..=MOST_TARGET => {
            let mut lines = Vec::new();
            list(&mut lines, "", target);
            if lines.len() > MOST_RUNS {
                lines[MOST_RUNS] = tr!("and more").to_owned();
            }
            Ok(lines.join("\n"))
        }
        _ => Err(tr!(
            "runs are shown only up to a target of {MOST_TARGET}, so leave out `--show`",
            MOST_TARGET
        )),
    }
}

/// Adds the runs that begin with `thrown`, and stops at one more than is shown.
fn list(lines: &mut Vec<String>, thrown: &str, left: usize) {
    for face in (1..=left.min(6)).rev() {
        if lines.len() > MOST_RUNS {
            return;
        }
        match left - face {
            0 => lines.push(format!("{thrown}{face}")),
            rest => list(lines, &format!("{thrown}{face} + "), rest),
        }
    }
}
