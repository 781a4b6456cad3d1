//! The katas that a tool was linked with, and how to build their exercises.
//!
//! `course` knows every kata from its files. This crate has the compiled ones, which
//! `course::tool` chose for this command.

pub mod compile;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use anyhow::{Context, Result};
use course::Card;
use kit::{find_by_name, msg, tr, AnyKata, Exercise, UnknownName};

/// A compiled kata.
pub type Kata = &'static dyn AnyKata;

static KATAS: OnceLock<Vec<Kata>> = OnceLock::new();

/// What a tool's `main` does first.
pub fn install(katas: Vec<Kata>) {
    KATAS.get_or_init(|| katas);
}

/// Gives a tool's unit tests every kata. `course::tool::test_with_katas` builds and runs those.
#[macro_export]
macro_rules! for_tests {
    () => {{
        #[cfg(with_katas)]
        $crate::install(include!(env!("KATAS_FILE")));
        assert!(
            !$crate::katas().is_empty(),
            "run these by `cargo test --test with_katas`"
        );
    }};
}

/// The katas in this program, in course order.
pub fn katas() -> Vec<Kata> {
    KATAS.get().cloned().unwrap_or_default()
}

/// The kata that `course::kata` finds by this name.
pub fn kata(name: &str) -> Result<Kata> {
    let name = &course::kata(name)?.name;
    let found = katas().into_iter().find(|kata| kata.about().name == name);
    found.with_context(|| {
        tr!(
            "this program has no kata whose `About` has the name `{name}`",
            name
        )
    })
}

/// The exercise of `kata` that is called `name`.
pub fn exercise(kata: Kata, name: &str) -> Result<Exercise, UnknownName> {
    let exercises = kata.about().exercises.iter().copied();
    find_by_name(msg!("exercise"), name, exercises, |exercise| exercise.name)
}

/// What a kata says of itself, which `course` tries to read from its files.
pub fn card(kata: Kata) -> Card {
    let about = kata.about();
    Card {
        name: about.name.into(),
        stages: kata
            .stages()
            .iter()
            .map(|stage| stage.name.into())
            .collect(),
        exercises: (about.exercises.iter().map(|exercise| exercise.name.into())).collect(),
        starred: about.starred,
        question: about.question.into(),
        teaches: about.teaches.into(),
        original: about.original.into(),
    }
}
