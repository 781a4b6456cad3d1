//! `--input FILE` and `--again`: finding the one input to run a solution on.

use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};
use course::Checkout;
use terminal::tr;

/// A verdict names its saved input from the top of the checkout, wherever it is then replayed.
pub fn find_input(checkout: &Checkout, file: &Path) -> PathBuf {
    let from_the_top = checkout.root().join(file);
    match !file.exists() && from_the_top.exists() {
        true => from_the_top,
        false => file.to_owned(),
    }
}

/// The saved input that an exercise last failed on, or with no exercise, a judged program.
pub fn last_failed(checkout: &Checkout, kata: &str, exercise: Option<&str>) -> Result<PathBuf> {
    let name = format!(".learner/failed/{kata}-{}.in", exercise.unwrap_or("judge"));
    let file = checkout.root().join(&name);
    ensure!(
        file.exists(),
        tr!(
            "no failing input is saved in {name}: run this without --again first",
            name
        )
    );
    Ok(file)
}
