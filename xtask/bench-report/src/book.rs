//! What the book's benchmark directives give.

use anyhow::{bail, Context, Result};
use kit::find_by_name;

use crate::ladder::key;
use crate::words::{memory, ratio};
use crate::{html, Ladder, Report, Series};
use terminal::html::escape;
use terminal::tr;

/// `{{#chart KATA [WORKLOAD]}}`: the charts, with their results folded below as text.
pub fn chart(report: &Report, kata: &str, workload: Option<&str>) -> Result<String> {
    let Some(recorded) = report.kata(kata) else {
        return Ok(not_recorded(kata));
    };
    let ladders = chosen(&recorded.workloads, workload)?;
    let as_text = |ladder: &&Ladder| {
        let (title, lesson) = (html::title(ladder), escape(&ladder.lesson()));
        let (growth, times) = (ladder.growth().html(), html::every_size(ladder));
        format!("<p>{title} {lesson}</p>{growth}{times}")
    };
    Ok(format!(
        "<div>{}<details><summary>{}</summary>{}<p>{}</p>{}</details></div>\n",
        html::charts(&ladders),
        tr!("The numbers behind the chart"),
        ladders.iter().map(as_text).collect::<String>(),
        key(),
        html::provenance(std::slice::from_ref(recorded))
    ))
}

/// `{{#benchmarks}}`: the machine, and a section of tables for each kata of `course`.
pub fn tables(report: &Report, course: &[&str]) -> String {
    let mut text = format!("{}\n<p>{}</p>\n", html::provenance(&report.katas), key());
    for kata in course {
        text += &format!("\n### {kata}\n\n");
        match report.kata(kata) {
            Some(recorded) => text.extend(recorded.workloads.iter().map(html::tables)),
            None => text += &not_recorded(kata),
        }
        text += "\n";
    }
    text
}

/// `{{#measured KATA WORKLOAD STAGE RESULT…}}`: one result, for the middle of a sentence.
pub fn measured(report: &Report, kata: &str, words: &[&str]) -> Result<String> {
    const USAGE: &str = "expected KATA WORKLOAD STAGE and then `growth`, `reach`, `time N`, \
        `work N`, `heap N` or `over STAGE N`";
    let [workload, stage, result @ ..] = words else {
        bail!(USAGE);
    };
    let Some(recorded) = report.kata(kata) else {
        return Ok(tr!("(not recorded yet)").to_owned());
    };
    let ladder = chosen(&recorded.workloads, Some(workload))?[0];
    let series = stage_of(ladder, stage)?;
    let size = |word: &str| {
        let n = word.parse::<usize>();
        n.with_context(|| format!("expected a size, found `{word}`"))
    };
    let text = match result {
        ["growth"] => series
            .growth
            .map(|growth| html::with_powers(&growth.to_string())),
        ["reach"] => series.in_one_second.map(|reach| reach.to_string()),
        ["time", n] => series.time_at(size(n)?).map(|time| time.in_prose()),
        ["work", n] => series.work(size(n)?).map(|work| work.in_prose()),
        ["heap", n] => (series.point(size(n)?)).and_then(|point| point.heap_bytes.map(memory)),
        ["over", other, n] => {
            let other = stage_of(ladder, other)?.time_at(size(n)?);
            let times = series.time_at(size(n)?).zip(other);
            times.map(|(time, other)| ratio(time.log10_seconds - other.log10_seconds))
        }
        _ => bail!(USAGE),
    };
    text.with_context(|| format!("{} has no such result", crate::DATA_FILE))
}

fn stage_of<'a>(ladder: &'a Ladder, name: &str) -> Result<&'a Series> {
    let found = find_by_name("stage", name, &ladder.stages, |series| &series.stage);
    Ok(found?)
}

fn chosen<'a>(ladders: &'a [Ladder], name: Option<&str>) -> Result<Vec<&'a Ladder>> {
    let Some(name) = name else {
        return Ok(ladders.iter().collect());
    };
    let found = find_by_name("workload", name, ladders, |ladder| &ladder.workload);
    Ok(vec![found?])
}

fn not_recorded(kata: &str) -> String {
    let note = tr!(
        "No benchmark of {kata} is recorded yet. \
         <code>cargo xtask bench {kata} --record</code> measures it and puts its results here.",
        kata
    );
    format!("<p>{note}</p>")
}
