//! What was found, as words and as JSON.

mod failure;

use std::time::Duration;

use anyhow::{bail, Result};
use grader::{for_shell, Page, Ran, Verdict};
use serde_json::{json, Value};
use terminal::tr;

use terminal::style::GOOD;
use xtask::commands::compare::Args;
use xtask::commands::judge::TIME_LIMIT;

pub use failure::why_it_stopped;

use crate::pair::{Failure, Kind};
use crate::search::Search;

const JSON_VERSION: u32 = 1;
/// A run is looked at only a few times in this long, so its time and memory are not known.
const TOO_BRIEF: Duration = Duration::from_millis(50);

pub struct Report<'a> {
    pub args: &'a Args,
    pub search: &'a Search,
    pub failure: Option<&'a Failure>,
    /// The file that has the failing input, unless the user gave it.
    pub saved: Option<Result<String>>,
}

impl Report<'_> {
    /// Without a trusted answer there is no verdict, but an error.
    pub fn check_the_trusted_program(&self) -> Result<()> {
        let (trusted, fast) = (
            self.search.pair.trusted.name(),
            self.search.pair.fast.name(),
        );
        let tally = &self.search.tally;
        let is_silent = matches!(&tally.answers[..], [answer] if answer.trim().is_empty());
        match self.failure {
            Some(Failure {
                kind: Kind::Trusted(_),
                trusted: Some(ran),
                input,
                ..
            }) => {
                let mut page = Page::default();
                page.quote(input);
                page.text += &why_it_stopped(ran, self.search.pair.time_limit);
                page.paragraph(&tr!(
                    "This says nothing about {fast}. If the problem never has such an input, \
                     narrow the spec or the generator. If it may, fix {trusted} first.",
                    fast,
                    trusted
                ));
                page.table(&self.next_steps());
                let fault = tr!(
                    "the trusted program, {trusted}, gives no answer on this input:",
                    trusted
                );
                bail!("{fault}\n{}", page.text.trim_end())
            }
            None if is_silent && self.args.input.is_none() => {
                bail!(tr!(
                    "neither program prints anything. They have to write to standard output."
                ))
            }
            None if tally.agreed == 0 && !self.args.alone => {
                bail!(tr!(
                    "no input could be made in so few runs. Raise `--runs`."
                ))
            }
            _ => Ok(()),
        }
    }

    pub fn text(&self) -> String {
        self.failure
            .map_or_else(|| self.agreement(), |failure| self.failed(failure))
            .text
    }

    /// Fields may be added, but none may change or go.
    pub fn json(&self) -> Value {
        let mut json = json!({
            "version": JSON_VERSION,
            "agree": self.failure.is_none(),
            "verdict": match self.failure.map(|failure| failure.kind) {
                None => Verdict::Passed.name(),
                Some(Kind::Fast(verdict) | Kind::Trusted(verdict)) => verdict.name(),
                Some(Kind::Undefined) => "undefined behaviour",
            },
            "seed": self.search.seed,
            "agreed_inputs": self.search.tally.agreed,
            "text": anstream::adapter::strip_str(&self.text()).to_string(),
        });
        if let Some(failure) = self.failure {
            let output = |ran: &Option<Ran>| json!(ran.as_ref().map(|ran| &ran.output));
            json["input"] = json!(failure.input);
            json["expected"] = output(&failure.trusted);
            json["got"] = output(&failure.fast);
        } else if let Some((cpu, bytes)) = self.most_used() {
            json["seconds"] = json!(cpu.as_secs_f64());
            json["bytes"] = json!(bytes);
        }
        json
    }

    fn agreement(&self) -> Page {
        let (pair, tally) = (&self.search.pair, &self.search.tally);
        let (trusted, fast) = (pair.trusted.name(), pair.fast.name());
        let headline = if self.args.alone {
            tr!("runs to its end").to_owned()
        } else {
            tr!(
                "agrees with {trusted} on {n} input" | "agrees with {trusted} on {n} inputs",
                n = tally.agreed,
                trusted
            )
        };
        let mut page = Page::headline(GOOD, '✓', &fast, headline);
        let mut rows = Vec::new();
        if let Some((size, named)) = &tally.largest {
            let named: Vec<String> = named
                .iter()
                .map(|(name, value)| format!("{name} = {value}"))
                .collect();
            let size = if named.is_empty() {
                tr!("{n} value" | "{n} values", n = size)
            } else {
                tr!(
                    "{n} value, with {sizes}" | "{n} values, with {sizes}",
                    n = size,
                    sizes = named.join(", ")
                )
            };
            rows.push((tr!("Largest compared"), size));
        }
        if let Some((cpu, bytes)) = self.most_used() {
            let label = match (&self.args.spec, &self.args.generator) {
                (Some(_), _) => tr!("At full size"),
                (_, Some(_)) => tr!("Longest input"),
                _ => tr!("Used"),
            };
            let used = if cpu < TOO_BRIEF {
                tr!(
                    "under {seconds} s, too brief to measure its memory",
                    seconds = TOO_BRIEF.as_secs_f64()
                )
            } else {
                tr!(
                    "{seconds} s, {memory} MiB",
                    seconds = format!("{:.2}", cpu.as_secs_f64()),
                    memory = bytes.div_ceil(1 << 20)
                )
            };
            rows.push((label, used));
        } else if self.args.spec.is_some() {
            rows.push((
                tr!("At full size"),
                tr!("not run, since no such input could be made").to_owned(),
            ));
        }
        if tally.sanitized > 0 {
            rows.push((
                tr!("Sanitizers"),
                tr!(
                    "nothing found in {n} run" | "nothing found in {n} runs",
                    n = tally.sanitized
                ),
            ));
        }
        page.table(&[rows, self.next_steps()].concat());

        let limit = tally.beyond_trust.as_ref().map(|failure| failure.kind);
        match limit {
            Some(Kind::Trusted(Verdict::RecursesForEver)) => page.paragraph(&tr!(
                "On larger inputs {trusted} runs out of stack, so the answers of {fast} \
                 there are not checked.",
                trusted,
                fast
            )),
            Some(Kind::Trusted(Verdict::OutOfMemory)) => page.paragraph(&tr!(
                "On larger inputs {trusted} runs out of memory, so the answers of {fast} \
                 there are not checked.",
                trusted,
                fast
            )),
            None if !tally.has_slowed => {}
            _ => page.paragraph(&tr!(
                "On larger inputs {trusted} gets slow, so the answers of {fast} there are \
                 not checked.",
                trusted,
                fast
            )),
        }
        if let [answer] = &tally.answers[..] {
            if self.args.input.is_some() {
                page.paragraph(tr!("Both print:"));
                page.quote(answer);
            } else if tally.agreed == 1 && self.args.generator.is_some() {
                page.paragraph(tr!(
                    "One input shows little. Does the generator use the seed in its first \
                     argument?"
                ));
            } else {
                page.paragraph(tr!(
                    "Every input had the same answer, so this shows little:"
                ));
                page.quote(answer);
            }
        }
        page
    }

    fn most_used(&self) -> Option<(Duration, u64)> {
        let runs = || self.search.tally.timed.iter();
        runs()
            .map(|ran| ran.cpu)
            .max()
            .zip(runs().map(|ran| ran.peak_bytes).max())
    }

    fn next_steps(&self) -> Vec<(&'static str, String)> {
        let mut rows = match &self.saved {
            Some(Ok(file)) => vec![
                (tr!("Saved in"), file.clone()),
                (tr!("Replay"), self.replay(file)),
            ],
            Some(Err(error)) => vec![(tr!("Not saved"), format!("{error:#}"))],
            None => Vec::new(),
        };
        if self.args.input.is_none() {
            rows.push((
                tr!("Same inputs again"),
                tr!("add --seed {seed}", seed = self.search.seed),
            ));
        }
        rows
    }

    fn replay(&self, file: &str) -> String {
        let args = self.args;
        let [trusted, fast, file] = [
            args.trusted.as_os_str(),
            args.fast.as_os_str(),
            file.as_ref(),
        ]
        .map(for_shell);
        let options = [
            self.failure
                .is_some_and(|failure| failure.trusted.is_none())
                .then(|| " --alone".to_owned()),
            args.pypy.then(|| " --pypy".to_owned()),
            args.tolerance
                .map(|tolerance| format!(" --tolerance {tolerance:e}")),
            (args.time_limit != TIME_LIMIT).then(|| format!(" --time-limit {}", args.time_limit)),
        ];
        let options: String = options.into_iter().flatten().collect();
        format!("cargo xtask compare {trusted} {fast} --input {file}{options}")
    }
}
