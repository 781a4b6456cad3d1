//! `list`: the katas in course order.

use std::process::ExitCode;

use anstream::println;
use anyhow::Result;
use course::Kata;
use kit::style::{BOLD, DIM};
use serde::Serialize;

/// List the katas in course order
#[derive(clap::Args)]
pub struct Args {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    stages: Vec<&'static str>,
    exercises: Vec<&'static str>,
    starred: bool,
    question: &'static str,
    teaches: &'static str,
    original: &'static str,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let entries: Vec<Entry> = course::katas().into_iter().map(entry).collect();
    if args.json {
        println!("{}", serde_json::to_string_pretty(&entries)?);
        return Ok(ExitCode::SUCCESS);
    }
    let width = entries
        .iter()
        .map(|entry| entry.name.len())
        .max()
        .unwrap_or(0);
    for (number, entry) in (1..).zip(&entries) {
        let Entry {
            name,
            teaches,
            original,
            ..
        } = entry;
        let star = if entry.starred { '★' } else { ' ' };
        println!("{number:2} {star} {BOLD}{name:width$}{BOLD:#}  {teaches}");
        println!(
            "     {:width$}  {DIM}{} ({original}){DIM:#}",
            "",
            entry.stages.join(" ")
        );
    }
    println!("\nThe ★ katas are the heart of the course, and you can start with any of them.");
    Ok(ExitCode::SUCCESS)
}

fn entry(kata: Kata) -> Entry {
    let about = kata.about();
    Entry {
        name: about.name,
        stages: kata.stages().iter().map(|stage| stage.name).collect(),
        exercises: about
            .exercises
            .iter()
            .map(|exercise| exercise.name)
            .collect(),
        starred: about.starred,
        question: about.question,
        teaches: about.teaches,
        original: about.original,
    }
}
