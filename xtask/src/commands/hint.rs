//! `hint`: one more hint, from a nudge to an outline.

use std::process::ExitCode;

use anstream::println;
use anyhow::{Context, Result};
use course::{Checkout, HINTS_PER_EXERCISE};
use terminal::style::{BOLD, DIM};
use terminal::{tr, wrap};

use crate::progress::Progress;
use crate::task::Task;

const WIDTH: usize = 80;

/// Show the next hint for an exercise
#[derive(clap::Args)]
pub struct Args {
    /// The kata, such as jump-game [default: the one that you are working on]
    kata: Option<String>,
    /// The exercise, such as memo [default: the one that you are working on]
    stage: Option<String>,
    /// Show all three hints
    #[arg(long)]
    all: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let checkout = Checkout::find()?;
    let mut progress = Progress::open(&checkout);
    let task = chosen(args, &progress)?;
    let hints = rendered(&checkout, task)?;

    let shown = progress.hints_shown(task);
    let showing = match shown < hints.len() && !args.all {
        true => shown..shown + 1,
        false => 0..hints.len(),
    };
    progress.set_hints_shown(task, showing.end);
    let more = if showing.end == hints.len() {
        after_the_last(task)
    } else if progress.is_being_saved() {
        tr!("For the next hint: cargo xtask hint {task}", task)
    } else {
        tr!("For the other hints: cargo xtask hint {task} --all", task)
    };
    if args.stage.is_none() {
        println!("{DIM}{}{DIM:#}\n", tr!("You are working on {task}.", task));
    }
    let rows = wrap::rows(&hints[showing].join("\n\n"), WIDTH, true);
    println!("{}\n\n{DIM}{more}{DIM:#}", rows.join("\n"));
    progress.close();
    Ok(ExitCode::SUCCESS)
}

fn chosen(args: &Args, progress: &Progress) -> Result<Task> {
    let task = match (&args.kata, &args.stage) {
        (Some(kata), Some(stage)) => return Task::named(kata, stage),
        (Some(kata), None) => progress.next_in(course::kata(kata)?),
        (None, _) => progress
            .saved_since_last_record()
            .or_else(|| progress.next()),
    };
    task.context(tr!(
        "every exercise has passed, so name one: cargo xtask hint KATA STAGE"
    ))
}

/// An exercise's hints, each under its heading, for the terminal.
pub fn rendered(checkout: &Checkout, task: Task) -> Result<Vec<String>> {
    let hints = (1..).zip(checkout.hints(task.kata_name(), task.name())?);
    let rendered = hints.map(|(number, hint)| {
        let (title, body) = (hint.title, unwrapped(&hint.body));
        let heading = tr!(
            "Hint {number} of {total}: {title}",
            number,
            total = HINTS_PER_EXERCISE,
            title
        );
        format!("{BOLD}{heading}{BOLD:#}\n\n{body}")
    });
    Ok(rendered.collect())
}

pub fn after_the_last(task: Task) -> String {
    tr!(
        "That is the last hint. For the answer: cargo xtask solution {task}",
        task
    )
}

/// Markdown with each paragraph or list item on one line, to be wrapped at any width, and with its
/// code blocks indented in place of fenced.
fn unwrapped(markdown: &str) -> String {
    let (mut in_code, mut in_prose) = (false, false);
    let mut text = String::new();
    for line in markdown.lines() {
        let words = line.trim_start();
        if words.starts_with("```") {
            (in_code, in_prose) = (!in_code, false);
            continue;
        }
        let is_prose = !in_code && !words.is_empty() && !words.starts_with('|');
        if is_prose && in_prose && wrap::hanging_indent(words) == 0 {
            text.extend([" ", words]);
            continue;
        }
        text.extend(["\n", if in_code { "    " } else { "" }, line]);
        in_prose = is_prose && !line.starts_with("    ");
    }
    text.trim_start_matches('\n').to_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn prose_is_joined_while_lists_code_and_tables_keep_their_lines() {
        let markdown = "a\nb:\n1. c\n   d\n- e\n```text\nf\ng\n```\n\n    h\n    i\n\n| j |\n| k |";
        let expected = "a b:\n1. c d\n- e\n    f\n    g\n\n    h\n    i\n\n| j |\n| k |";
        assert_eq!(super::unwrapped(markdown), expected);
    }
}
