//! Answers, counts of calls and estimates, worked out by the katas themselves.

use anyhow::{Context as _, Result};
use kit::watch::{Census, View};
use kit::{best_answer, find_by_name, Amount, Answer, Budget, Estimate, Notation};
use linked::Kata;
use terminal::tr;

use super::input::Example;
use super::{Call, Context, Output};

/// What one number may add to the time that the book takes to build.
pub const BUDGET: Budget = Budget::seconds(10.0);
const MAX_STATES: usize = 4_000_000;

pub fn answer(context: &mut Context, call: &mut Call) -> Result<Output> {
    let kata = context.kata(call)?;
    let example = Example::take(context, kata, call)?;
    let text = remembered(context, format!("answer {}", example.key()), || {
        let answer = best_answer(kata, &example.problem()?, BUDGET);
        Ok(spelled(kata, &answer.context("too slow for the book")?))
    });
    text.map(Output::Inline)
}

pub fn calls(context: &mut Context, call: &mut Call) -> Result<Output> {
    counted(context, call, |census| census.calls)
}

pub fn cached_calls(context: &mut Context, call: &mut Call) -> Result<Output> {
    counted(context, call, |census| census.cached_calls.into())
}

pub fn states(context: &mut Context, call: &mut Call) -> Result<Output> {
    counted(context, call, |census| census.states.into())
}

pub fn steps(context: &mut Context, call: &mut Call) -> Result<Output> {
    estimated(context, call, "steps", |cost| cost.steps.to_string())
}

pub fn time(context: &mut Context, call: &mut Call) -> Result<Output> {
    estimated(context, call, "time", |cost| cost.seconds.as_duration())
}

pub fn growth(context: &mut Context, call: &mut Call) -> Result<Output> {
    let (kata, view) = context.kata_and_view(call)?;
    let workload = call.word("WORKLOAD")?;
    let head = tr!("| n | Calls without a cache | Different states | Estimated time of `naive` |");
    let mut table = format!("{head}\n|--:|--:|--:|--:|\n");
    for size in call.words("N")? {
        let example = Example::find(context, kata, &format!("{workload}:{size}"))?;
        let census = census(context, view, &example)?;
        let (calls, states) = (census.calls, Amount::from(census.states));
        let time = estimate(kata, "naive", &example)?.seconds.as_duration();
        table += &format!("| {size} | {calls} | {states} | {time} |\n");
    }
    Ok(Output::Block(table))
}

pub fn fact(context: &mut Context, call: &mut Call) -> Result<Output> {
    let (kata, name) = (context.kata(call)?, call.word("NAME")?);
    let fact = find_by_name("fact", &name, kata.facts(), |fact| fact.name)?;
    let key = format!("fact {} {name}", kata.about().name);
    let text = remembered(context, key, || Ok((fact.compute)().trim().to_owned()))?;
    Ok(if text.contains('\n') {
        Output::Block(text)
    } else {
        Output::Inline(text)
    })
}

/// An answer as a sentence has it: `yes`, or `40,116,600`.
fn spelled(kata: Kata, answer: &Answer) -> String {
    match answer {
        _ if kata.notation() != Notation::Exact => kata.notation().print(answer),
        Answer::YesNo(yes) => if *yes { tr!("yes") } else { tr!("no") }.to_owned(),
        Answer::Number(number) => {
            let digits = number.to_string();
            let groups = digits.as_bytes().rchunks(3).rev();
            let groups: Vec<_> = groups.map(String::from_utf8_lossy).collect();
            groups.join(",")
        }
        _ => answer.to_string().replace('-', "−"),
    }
}

fn counted(context: &mut Context, call: &mut Call, pick: fn(&Census) -> Amount) -> Result<Output> {
    let (kata, view) = context.kata_and_view(call)?;
    let example = Example::take(context, kata, call)?;
    let census = census(context, view, &example)?;
    Ok(Output::Inline(pick(&census).to_string()))
}

fn census(context: &mut Context, view: View, example: &Example) -> Result<Census> {
    let key = format!("{} {}", view.name, example.key());
    if let Some(known) = context.censuses.get(&key) {
        return Ok(known.clone());
    }
    let too_many = || format!("`{}` has over {MAX_STATES} states to count", example.name);
    let census = view.census(&example.problem()?, MAX_STATES);
    let census = census.with_context(too_many)?;
    context.censuses.insert(key, census.clone());
    Ok(census)
}

fn estimated(
    context: &mut Context,
    call: &mut Call,
    what: &str,
    say: fn(&Estimate) -> String,
) -> Result<Output> {
    let (kata, stage) = (context.kata(call)?, call.word("STAGE")?);
    let example = Example::take(context, kata, call)?;
    let key = format!("{what} {stage} {}", example.key());
    let text = remembered(context, key, || Ok(say(&estimate(kata, &stage, &example)?)));
    text.map(Output::Inline)
}

fn estimate(kata: Kata, stage: &str, example: &Example) -> Result<Estimate> {
    let stage = find_by_name("stage", stage, kata.stages(), |stage| stage.name)?;
    Ok(stage.estimate(&example.problem()?))
}

fn remembered(
    context: &mut Context,
    key: String,
    work: impl FnOnce() -> Result<String>,
) -> Result<String> {
    if let Some(known) = context.texts.get(&key) {
        return Ok(known.clone());
    }
    let text = work()?;
    context.texts.insert(key, text.clone());
    Ok(text)
}
