//! The commands that a learner uses every day, run as they would run them, in scratch checkouts.
//!
//! The tests in which cargo builds are slow: `cargo test -p xtask --test learner -- --ignored`.

mod broken;
mod class;
mod compare;
mod export;
mod first_release;
mod help;
mod korean;
mod learn;
mod marking;
mod new;
mod progress;
mod reset;
mod route;
mod sandbox;
mod status;
mod term;
mod workspace;
