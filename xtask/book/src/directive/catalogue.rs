//! What the katas say about themselves.

use anyhow::{Context as _, Result};
use course::Card;
use linked::Kata;
use terminal::language::translate;
use terminal::tr;

use super::markdown::with_separators;
use super::{Call, Context, Output};

pub fn format(context: &mut Context, call: &mut Call) -> Result<Output> {
    let format = context.kata(call)?.format();
    Ok(Output::Block(with_separators(&format)))
}

pub fn formats(context: &mut Context, _: &mut Call) -> Result<Output> {
    let section = |&kata: &Kata| {
        let (about, chapter) = (kata.about(), chapter(context, kata.about().name));
        let (name, original) = (about.name, translate(about.original));
        let format = with_separators(&kata.format());
        let origin = tr!(
            "The [problem]({chapter}) comes from {original}.",
            chapter,
            original
        );
        format!("### {name}\n\n{format}\n\n{origin}\n\n")
    };
    Ok(Output::Block(context.katas.iter().map(section).collect()))
}

pub fn katas(context: &mut Context, _: &mut Call) -> Result<Output> {
    let mut table = tr!("| Kata | The question | It teaches |").to_owned() + "\n|---|---|---|\n";
    for part in course::parts() {
        table += &format!("| **{}** | | |\n", translate(&part.title));
        let is_in_part =
            |kata: &&Kata| part.katas.iter().any(|card| card.name == kata.about().name);
        for kata in context.katas.iter().filter(is_in_part) {
            let about = kata.about();
            let link = link(context, &linked::card(*kata));
            let (question, teaches) = (translate(about.question), translate(about.teaches));
            table += &format!("| {link} | {question} | {teaches} |\n");
        }
    }
    Ok(Output::Block(table))
}

pub fn short_route(context: &mut Context, _: &mut Call) -> Result<Output> {
    let katas = course::short_route().into_iter();
    let links: Vec<String> = katas.map(|kata| link(context, kata)).collect();
    Ok(Output::Block(links.join(" → ")))
}

pub fn short_cut(context: &mut Context, call: &mut Call) -> Result<Output> {
    let name = context.kata(call)?.about().name;
    let katas = course::katas().into_iter();
    let mut later = katas.skip_while(|kata| kata.name != name).skip(1);
    let next = later.find(|kata| kata.is_on_short_route());
    let next = next.with_context(|| format!("the short route has no kata after {name}"))?;
    let (route, next) = (context.link("introduction.md"), link(context, next));
    Ok(Output::Block(tr!(
        "On [the short route]({route}#the-short-route), go on to {next}.",
        route,
        next
    )))
}

fn link(context: &Context, kata: &Card) -> String {
    let star = kata.star().map(|star| format!("&nbsp;{star}"));
    let (name, star) = (&kata.name, star.unwrap_or_default());
    format!("[{name}]({}){star}", chapter(context, name))
}

fn chapter(context: &Context, kata: &str) -> String {
    context.link(&format!("{kata}/index.md"))
}
