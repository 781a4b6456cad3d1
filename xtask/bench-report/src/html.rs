//! Results as HTML, for the report and for the book.

use crate::ladder::key;
use crate::{svg, KataReport, Ladder, Report};
use terminal::html::escape;
use terminal::{language, tr};

const STYLE: &str = "\
    :root{color-scheme:light dark}\
    body{font:16px/1.5 system-ui,sans-serif;max-width:54em;margin:2em auto;padding:0 1em}\
    :lang(ko){word-break:keep-all}\
    h2{margin-top:2em;border-bottom:1px solid #8886}\
    nav a{margin-right:1em;white-space:nowrap}\
    table{border-collapse:collapse;font-variant-numeric:tabular-nums}\
    th,td{padding:.15em .6em}\
    th{border-bottom:1px solid #888}\
    tbody tr:has(td:first-child:not(:empty)){border-top:1px solid #8884}\
    summary{cursor:pointer}";

/// A whole page that needs no other file.
pub fn page(report: &Report) -> String {
    let (heading, language) = (tr!("Count the Ways: benchmarks"), language::spoken().code);
    let mut page = format!(
        "<!doctype html>\n<html lang=\"{language}\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\
         <title>{heading}</title><style>{STYLE}</style></head>\n\
         <body><h1>{heading}</h1>\n{}\n<p>{}</p>\n<nav>",
        provenance(&report.katas),
        key()
    );
    let names = || report.katas.iter().map(|kata| escape(&kata.kata));
    page.extend(names().map(|name| format!("<a href=\"#{name}\">{name}</a> ")));
    page += "</nav>\n";
    for (kata, name) in report.katas.iter().zip(names()) {
        let ladders: Vec<_> = kata.workloads.iter().collect();
        page += &format!("<h2 id=\"{name}\">{name}</h2>\n{}\n", charts(&ladders));
        for ladder in ladders {
            let (tables, sizes) = (tables(ladder), every_size(ladder));
            let summary = tr!("Every size");
            page += &format!("{tables}<details><summary>{summary}</summary>{sizes}</details>\n");
        }
    }
    page + "</body></html>\n"
}

/// Charts side by side, or one below the other where there is no room.
pub(crate) fn charts(ladders: &[&Ladder]) -> String {
    let figure = |ladder: &&Ladder| {
        format!(
            "<figure style=\"flex:1 1 300px;max-width:460px;margin:0\">{}\
             <figcaption style=\"font-size:.9em\">{}</figcaption></figure>",
            svg::chart(ladder),
            title(ladder)
        )
    };
    format!(
        "<div style=\"display:flex;flex-wrap:wrap;justify-content:center;gap:1.5em;\
         margin:1em 0\">{}</div>",
        ladders.iter().map(figure).collect::<String>()
    )
}

/// The lesson and the main results of a workload.
pub(crate) fn tables(ladder: &Ladder) -> String {
    format!(
        "<div><p>{} {}</p>{}{}</div>",
        title(ladder),
        escape(&ladder.lesson()),
        ladder.growth().html(),
        ladder.times(&ladder.key_sizes()).html()
    )
}

pub(crate) fn every_size(ladder: &Ladder) -> String {
    let notes = escape(&ladder.small_print().join(" "));
    format!("{}<p>{notes}</p>", ladder.times(&ladder.sizes).html())
}

pub(crate) fn title(ladder: &Ladder) -> String {
    let (name, about) = (
        escape(ladder.name()),
        escape(language::translate(&ladder.about)),
    );
    format!("<strong>{name}</strong>: {about}.")
}

/// `text` as HTML, with what follows a `^` raised: `n^1.3`, or `2^(n²)`.
pub(crate) fn with_powers(text: &str) -> String {
    let word = |word: &str| match escape(word).split_once('^') {
        Some((base, power)) => format!("{base}<sup>{}</sup>", power.trim_matches(['(', ')'])),
        None => escape(word),
    };
    text.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

/// A paragraph for each different command and machine among `katas`.
pub(crate) fn provenance(katas: &[KataReport]) -> String {
    let mut runs: Vec<(String, Vec<&str>)> = Vec::new();
    for kata in katas {
        let (command, machine) = (escape(&kata.command), escape(&kata.machine.to_string()));
        let run = tr!(
            "Measured by <code>{command}</code> on {machine}",
            command,
            machine
        );
        match runs.iter_mut().find(|known| known.0 == run) {
            Some((_, names)) => names.push(&kata.kata),
            None => runs.push((run, vec![&kata.kata])),
        }
    }
    let paragraph = |(run, names): &(String, Vec<&str>)| match runs.len() {
        1 => format!("<p>{run}.</p>"),
        _ => format!("<p>{run}: {}.</p>", escape(&names.join(", "))),
    };
    runs.iter().map(paragraph).collect()
}
