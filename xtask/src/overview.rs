//! Progress and the next step, as text. Both bare `cargo xtask` and `learn` show them.

use std::path::PathBuf;

use course::{Card, Checkout, Part};
use terminal::language::{self, translate};
use terminal::style::{BAD, BOLD, DIM, GOOD, WARN};
use terminal::tr;
use terminal::wrap::{display_width, padded};

use crate::progress::{Progress, Route, Status};
use crate::task::Task;

/// Where a release archive has the built book.
pub const BUILT_BOOK: &str = "book/html";

/// Such as "3 of 26 passed on the short route".
pub fn score(progress: &Progress) -> String {
    let tasks = progress.on_route();
    let (passed, total) = (count_passed(progress, &tasks), tasks.len());
    match progress.route() {
        Route::Short => tr!(
            "{passed} of {total} passed on the short route",
            passed,
            total
        ),
        Route::Full => tr!("{passed} of {total} passed", passed, total),
    }
}

/// The route's katas by part, with a mark for each exercise and an arrow at the kata of `here`.
pub fn table(progress: &Progress, here: Option<Task>) -> String {
    parts(progress, here, |_| true)
}

/// The same for a small terminal. Any part but that of `here` is one line, and what needs attention.
pub fn folded_table(progress: &Progress, here: Option<Task>) -> String {
    let is_open = |part: &Part| here.is_some_and(|here| part.katas.contains(here.kata));
    parts(progress, here, is_open)
}

fn parts(progress: &Progress, here: Option<Task>, is_open: impl Fn(&Part) -> bool) -> String {
    let route = progress.route();
    let is_here = |kata: &Card| here.is_some_and(|here| here.kata == kata);
    let (mut lines, mut shown) = (Vec::new(), Vec::new());
    for part in course::parts() {
        let mut katas: Vec<&Card> = part.katas.iter().collect();
        katas.retain(|kata| route.has(kata) || is_here(kata));
        if katas.is_empty() {
            continue;
        }
        let mut line = heading(progress, part, &katas);
        if !is_open(part) {
            let with_star = |kata: &&Card| Some(format!("  {} {}", kata.star()?, kata.name));
            let stars: String = katas.iter().filter_map(with_star).collect();
            line += &format!("{DIM}{stars}{DIM:#}");
            katas.retain(|kata| needs_attention(progress, kata));
        }
        lines.push(line);
        lines.extend(katas.iter().map(|kata| row(progress, kata, is_here(kata))));
        shown.extend(katas.into_iter().flat_map(Task::of));
    }
    lines.extend(legend(progress, &shown));
    lines.join("\n")
}

fn heading(progress: &Progress, part: &Part, katas: &[&'static Card]) -> String {
    let titles = course::parts().iter().map(|part| translate(&part.title));
    let width = titles.map(display_width).max().unwrap_or(0);
    let tasks: Vec<Task> = katas.iter().copied().flat_map(Task::of).collect();
    let score = format!("{}/{}", count_passed(progress, &tasks), tasks.len());
    let title = padded(translate(&part.title), width);
    format!("{BOLD}{title}{BOLD:#} {score:>5}")
}

fn row(progress: &Progress, kata: &'static Card, is_here: bool) -> String {
    let widths = course::katas().into_iter().map(|kata| kata.name.len());
    let width = widths.max().unwrap_or(0);
    let (name, star) = (&kata.name, kata.star().unwrap_or(' '));
    let arrow = if is_here { '>' } else { ' ' };
    let tasks = Task::of(kata).into_iter();
    let mut marks: Vec<String> = tasks
        .map(|task| marked(progress.status(task), task.name()))
        .collect();
    if kata.is_gone() {
        marks.push(marked(Status::Missing, &tr!("katas/{name} is gone", name)));
    }
    format!("{arrow} {star} {name:width$}  {}", marks.join("  "))
}

fn legend(progress: &Progress, tasks: &[Task]) -> Option<String> {
    let meanings = [
        (Status::Failing, tr!("fails")),
        (Status::Ungraded, tr!("unchecked")),
        (
            Status::ChangedSincePassing,
            tr!("unchecked: changed since it passed"),
        ),
        (Status::Missing, tr!("file is missing")),
    ];
    let statuses: Vec<Status> = tasks.iter().map(|&task| progress.status(task)).collect();
    let in_use = meanings
        .iter()
        .filter(|(status, _)| statuses.contains(status));
    let legend: Vec<String> = in_use.map(|&(status, text)| marked(status, text)).collect();
    (!legend.is_empty()).then(|| format!("({})", legend.join("   ")))
}

fn needs_attention(progress: &Progress, kata: &'static Card) -> bool {
    let is_settled = |task| matches!(progress.status(task), Status::NotStarted | Status::Passed);
    kata.is_gone() || !Task::of(kata).into_iter().all(is_settled)
}

fn count_passed(progress: &Progress, tasks: &[Task]) -> usize {
    let passed = tasks.iter().filter(|&&task| progress.has_passed(task));
    passed.count()
}

/// What to read and which file to edit.
pub fn directions(checkout: &Checkout, task: Task) -> String {
    let folder_of = |path: &str| checkout.root().join(PathBuf::from_iter(path.split('/')));
    let (language, built) = (language::spoken(), folder_of(BUILT_BOOK));
    let edition = if language.is_english() {
        built
    } else {
        built.join(language.code)
    };
    let (folder, extension) = if edition.is_dir() {
        (edition.clone(), "html")
    } else if language.is_english() {
        (folder_of("book/src"), "md")
    } else {
        // A translation has no files of its own to read, so this is its address in the served book.
        (language.code.into(), "html")
    };
    let page = |name: &str| format!("{name}.{extension}");
    let path = |name| checkout.display(&folder.join(task.kata_name()).join(page(name)));
    let pages = if Task::of(task.kata).first() == Some(&task) {
        tr!(
            "{first}, then {second}",
            first = path("index"),
            second = page(task.name())
        )
    } else {
        path(task.name())
    };
    let mut lines = vec![labelled(tr!("Read"), &pages)];
    if !edition.is_dir() {
        let note = tr!("(`cargo xtask book` opens the book in your browser)");
        lines.push(labelled("", &format!("{DIM}{note}{DIM:#}")));
    }
    lines.push(labelled(
        tr!("Edit"),
        &checkout.display(&task.file(checkout)),
    ));
    lines.join("\n")
}

/// One line of the directions, with its text in the same column as the others'.
pub fn labelled(label: &str, text: &str) -> String {
    let widths = [tr!("Read"), tr!("Edit"), tr!("Run"), tr!("Hint")].map(display_width);
    let label = padded(label, widths.into_iter().max().unwrap_or(0));
    format!("  {BOLD}{label}{BOLD:#}  {text}")
}

/// The line that names the exercise to do.
pub fn next_line(task: Task) -> String {
    format!("{GOOD}{}{GOOD:#}", tr!("Next: {task}", task))
}

/// Where to go after a pass, and `how` to get there.
pub fn way_on(checkout: &Checkout, next: Option<Task>, how: &str) -> String {
    let Some(next) = next else {
        return finale(checkout);
    };
    format!("{}{how}\n\n{}", next_line(next), directions(checkout, next))
}

/// What to do about an exercise whose file is gone.
pub fn missing(checkout: &Checkout, task: Task) -> String {
    let file = checkout.display(&task.file(checkout));
    tr!(
        "{file} is missing or cannot be read. For a fresh one: cargo xtask reset {task}",
        file,
        task
    )
}

/// What is left when every exercise of the route has passed.
pub fn finale(checkout: &Checkout) -> String {
    let (praise, advice) = match Route::chosen(checkout) {
        Route::Short => (
            tr!("You have finished the short route."),
            tr!("For the other katas: cargo xtask route full"),
        ),
        Route::Full => (
            tr!("Every exercise has passed."),
            tr!("From here:\n\n  \
                 cargo xtask bench KATA --mine    races your solutions against the references\n  \
                 cargo xtask export KATA STAGE    makes one file to send to an online judge"),
        ),
    };
    format!("{GOOD}{praise}{GOOD:#} {advice}")
}

fn marked(status: Status, text: &str) -> String {
    let (style, mark) = match status {
        Status::NotStarted => (DIM, '·'),
        Status::Passed => (GOOD, '✓'),
        Status::Failing => (BAD, '✗'),
        Status::Ungraded => (WARN, '?'),
        Status::ChangedSincePassing => (WARN, '~'),
        Status::Missing => (BAD, '!'),
    };
    format!("{style}{mark} {text}{style:#}")
}
