//! What there is to say about one workload: two tables, the lesson, and the small print.

use terminal::language::translate;
use terminal::tr;

use crate::table::Column::{Left, Right};
use crate::table::Table;
use crate::words::{memory, ratio, size, speed_up};
use crate::{Ladder, Reason, Series};

/// Two times must differ by this factor, as a logarithm, before we call one of them faster.
const CLEAR_LEAD: f64 = 0.15;
/// Less stack than this is not worth a remark.
const NOTABLE_STACK: u64 = 64 << 10;

/// How to read the tables.
pub(crate) fn key() -> &'static str {
    tr!(
        "~ and ≈ mark a projection or an estimate: nobody waited for it. \
         Speed-up is against naive: ×2 is twice as fast, ÷2 half as fast. Heap is the most that a \
         stage holds at once, without its input and its stack."
    )
}

impl Ladder {
    /// The workload's name. A translation adds its meaning, and keeps the name that the JSON has.
    pub(crate) fn name(&self) -> &str {
        match self.workload.as_str() {
            "hostile" => tr!("hostile"),
            "friendly" => tr!("friendly"),
            "heavy" => tr!("heavy"),
            other => other,
        }
    }

    /// The two sizes that tell the story: the largest that every stage reached, and the judge's.
    pub(crate) fn key_sizes(&self) -> Vec<usize> {
        let common = self.largest_common_size();
        let mut sizes: Vec<_> = common.into_iter().chain([self.judge_size]).collect();
        sizes.sort_unstable();
        sizes.dedup();
        sizes
    }

    /// A row for each stage at each of `sizes`.
    pub(crate) fn times(&self, sizes: &[usize]) -> Table {
        let mut rows = Vec::new();
        for &n in sizes {
            for (index, series) in self.stages.iter().enumerate() {
                let time = series.time_at(n);
                // Two exponentials that are fitted apart end up far apart, even for the same code.
                let is_comparable = index > 0 && (!series.is_mine || series.point(n).is_some());
                let baseline = self.stages[0].time_at(n).filter(|_| is_comparable);
                let heap = match (series.point(n), series.skip(n).map(|skip| skip.reason)) {
                    (Some(point), _) => point.heap_bytes.map(memory).unwrap_or_default(),
                    (None, Some(Reason::Failed)) => tr!("failed").to_owned(),
                    (None, _) => tr!("not run").to_owned(),
                };
                let gain = baseline
                    .zip(time)
                    .map(|(naive, time)| speed_up(naive, time));
                rows.push(vec![
                    if index == 0 { size(n) } else { String::new() },
                    series.label(),
                    or_dash(time),
                    gain.unwrap_or_default(),
                    series.work(n).map(ToString::to_string).unwrap_or_default(),
                    heap,
                ]);
            }
        }
        let mut columns = vec![Right("n".into()), Left(tr!("stage").into())];
        let titles = [tr!("time"), tr!("speed-up"), tr!("work"), tr!("heap")];
        columns.extend(titles.map(|title| Right(title.into())));
        Table { columns, rows }
    }

    /// A row for each stage: how it grows, and where that leads.
    pub(crate) fn growth(&self) -> Table {
        let has_theory = self.stages.iter().any(|series| series.theory.is_some());
        let row = |series: &Series| {
            let mut row = vec![series.label(), or_dash(series.growth)];
            let theory = translate(series.theory.as_deref().unwrap_or_default());
            row.extend(has_theory.then(|| theory.to_owned()));
            row.extend([or_dash(series.in_one_second), or_dash(series.at_judge_size)]);
            row
        };
        let mut columns = vec![Left(tr!("stage").into()), Left(tr!("time grows").into())];
        columns.extend(has_theory.then(|| Left(tr!("in theory").into())));
        columns.push(Left(tr!("in 1 second").into()));
        columns.push(Right(tr!("at n = {n}", n = size(self.judge_size))));
        let rows = self.stages.iter().map(row).collect();
        Table { columns, rows }
    }

    /// What the results mean for someone who submits these stages to the judge.
    pub(crate) fn lesson(&self) -> String {
        let sentences = [self.at_the_judge(), self.where_naive_wins()];
        let mine = self.stages.iter().filter(|series| series.is_mine);
        let sentences = (sentences.into_iter())
            .chain(mine.map(|mine| self.against_the_reference(mine)))
            .flatten();
        sentences.collect::<Vec<_>>().join(" ")
    }

    /// Who dropped out and why, and what the tables leave out.
    pub(crate) fn small_print(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for series in &self.stages {
            let name = series.label();
            if let Some(skipped) = series.skipped.first() {
                let n = size(skipped.n);
                notes.push(match skipped.reason {
                    Reason::Time => tr!(
                        "{name} drops out at n = {n}: its estimated time is over the budget.",
                        name,
                        n
                    ),
                    Reason::Memory => tr!(
                        "{name} drops out at n = {n}: its estimated memory is over the budget.",
                        name,
                        n
                    ),
                    Reason::Failed => tr!(
                        "{name} drops out at n = {n}: it crashed or gave a wrong answer.",
                        name,
                        n
                    ),
                });
            }
            let last = series.points.last();
            let stack = last.and_then(|point| Some((point.stack_bound_bytes?, point.n)));
            if let Some((bytes @ NOTABLE_STACK.., n)) = stack {
                let (stack, n) = (memory(bytes), size(n));
                notes.push(tr!(
                    "{name} also needs up to {stack} of stack at n = {n}.",
                    name,
                    stack,
                    n
                ));
            }
        }
        if !self.unconfirmed_sizes.is_empty() {
            let sizes: Vec<_> = self.unconfirmed_sizes.iter().copied().map(size).collect();
            notes.push(tr!(
                "No second stage could confirm the answer at n = {sizes}.",
                sizes = sizes.join(", ")
            ));
        }
        notes
    }

    fn references(&self) -> impl Iterator<Item = &Series> {
        self.stages.iter().filter(|series| !series.is_mine)
    }

    fn largest_common_size(&self) -> Option<usize> {
        let is_common = |&n: &usize| self.references().all(|series| series.point(n).is_some());
        self.sizes.iter().copied().rfind(is_common)
    }

    /// The fastest reference after `naive` at size `n`.
    fn best_rival(&self, n: usize) -> Option<(&Series, crate::Projection)> {
        let rivals = self.references().skip(1);
        let timed = rivals.filter_map(|series| Some((series, series.time_at(n)?)));
        timed.min_by(|a, b| a.1.log10_seconds.total_cmp(&b.1.log10_seconds))
    }

    fn at_the_judge(&self) -> Option<String> {
        let n = self.judge_size;
        let cost = |series: &Series| {
            let time = series.time_at(n)?.in_prose();
            Some(match series.work(n) {
                Some(work) => tr!("{time} for {work}", time, work = work.in_prose()),
                None => time,
            })
        };
        let (naive, rival) = (self.stages.first()?, self.best_rival(n)?.0);
        let costs = tr!(
            "At the judge's largest size, n = {n}, {naive} needs {naive_cost}, and {rival} needs \
             {rival_cost}.",
            n = size(n),
            naive = naive.stage,
            naive_cost = cost(naive)?,
            rival = rival.stage,
            rival_cost = cost(rival)?
        );
        let moral = match naive.time_at(n)?.log10_seconds {
            hopeless if hopeless > 3.0 => {
                tr!("That is the time-out: no tuning closes such a gap, only doing less work.")
            }
            slow if slow > 0.3 => tr!("A judge allows a second or two, so naive times out."),
            _ => return Some(costs),
        };
        Some(format!("{costs} {moral}"))
    }

    fn where_naive_wins(&self) -> Option<String> {
        let naive = self
            .stages
            .first()
            .filter(|naive| naive.skipped.is_empty())?;
        let n = self.largest_common_size()?;
        let (rival, time) = self.best_rival(n)?;
        let lead = time.log10_seconds - naive.time_at(n)?.log10_seconds;
        (lead > CLEAR_LEAD).then(|| {
            tr!(
                "Plain recursion wins here: at n = {n} it is {ratio} times as fast as {rival}. An \
                 input like this one hides how slow it can be.",
                n = size(n),
                ratio = ratio(lead),
                rival = rival.stage
            )
        })
    }

    fn against_the_reference(&self, mine: &Series) -> Option<String> {
        let reference = self.references().find(|other| other.stage == mine.stage)?;
        let (ours, theirs) = (mine.points.iter().rev())
            .find_map(|point| Some((point, reference.point(point.n)?)))?;
        let (n, name) = (size(ours.n), mine.label());
        let lag = (ours.seconds.median / theirs.seconds.median).log10();
        let ratio = ratio(lag.abs());
        Some(if lag > CLEAR_LEAD {
            tr!(
                "At n = {n}, {name} takes {ratio} times as long as the reference.",
                n,
                name,
                ratio
            )
        } else if lag < -CLEAR_LEAD {
            tr!(
                "At n = {n}, {name} is {ratio} times as fast as the reference.",
                n,
                name,
                ratio
            )
        } else {
            tr!(
                "At n = {n}, {name} is about as fast as the reference.",
                n,
                name
            )
        })
    }
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or_else(|| "–".to_owned(), |value| value.to_string())
}
