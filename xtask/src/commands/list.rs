//! `list`: the katas in course order.

use std::process::ExitCode;

use anstream::println;
use anyhow::Result;
use course::Card;
use terminal::language::translate;
use terminal::style::{BOLD, DIM};
use terminal::tr;

/// List the katas in course order, by part
#[derive(clap::Args)]
pub struct Args {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let katas = course::katas();
    if args.json {
        let entries: Vec<Card> = katas.into_iter().map(completed).collect();
        println!("{}", serde_json::to_string_pretty(&entries)?);
        return Ok(ExitCode::SUCCESS);
    }
    let width = katas.iter().map(|kata| kata.name.len()).max().unwrap_or(0);
    let mut numbers = 1..;
    for part in course::parts() {
        println!("{BOLD}{}{BOLD:#}", translate(&part.title));
        for (kata, number) in part.katas.iter().zip(&mut numbers) {
            println!("{number:2} {}", entry(&completed(kata), width));
        }
        println!();
    }
    let count = course::short_route().len();
    let starred =
        tr!("The ★ katas are the heart of the course, and you can start with any of them.");
    let short = tr!(
        "With the ☆ ones they make a short route of {count} katas: cargo xtask route short",
        count
    );
    println!("{starred}\n{short}");
    Ok(ExitCode::SUCCESS)
}

fn entry(kata: &Card, width: usize) -> String {
    let (name, teaches, original) = (
        &kata.name,
        translate(&kata.teaches),
        translate(&kata.original),
    );
    if kata.is_gone() {
        let gone = tr!("katas/{name} is gone", name);
        return format!("  {BOLD}{name:width$}{BOLD:#}  {gone}");
    }
    let (star, stages) = (kata.star().unwrap_or(' '), kata.stages.join(" "));
    format!(
        "{star} {BOLD}{name:width$}{BOLD:#}  {teaches}\n     {:width$}  {DIM}{stages} ({original}){DIM:#}",
        ""
    )
}

/// A kata that computes a field of its card is compiled and asked, if it can be.
fn completed(card: &Card) -> Card {
    let ask = || {
        let mut coach = course::tool::command("coach", &[card]).ok()?;
        serde_json::from_slice(&coach.arg("card").output().ok()?.stdout).ok()
    };
    let asked = if card.is_whole() { None } else { ask() };
    asked.unwrap_or_else(|| card.clone())
}
