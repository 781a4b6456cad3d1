//! The arguments of the directives that the crate `player` draws.

use anyhow::Result;
use kit::find_by_name;

use super::input::Example;
use super::{Call, Context, Output};

pub fn player(context: &mut Context, call: &mut Call) -> Result<Output> {
    let (kata, view) = context.kata_and_view(call)?;
    let mode = call.word("MODE")?;
    let mut inputs = Vec::new();
    for word in call.words("INPUT")? {
        let example = Example::find(context, kata, &word)?;
        let name = translations::input_name(kata.about().name, &example.name);
        inputs.push((name, example.problem()?));
    }
    player::player(kata, view, &mode, &inputs).map(Output::Html)
}

pub fn scene(context: &mut Context, call: &mut Call) -> Result<Output> {
    let (kata, view) = context.kata_and_view(call)?;
    let problem = Example::take(context, kata, call)?.problem()?;
    player::scene(view, &problem).map(Output::Html)
}

pub fn drawing(context: &mut Context, call: &mut Call) -> Result<Output> {
    let (kata, name) = (context.kata(call)?, call.word("NAME")?);
    let drawing = find_by_name("drawing", &name, kata.drawings(), |drawing| drawing.name)?;
    player::drawing(&drawing).map(Output::Html)
}
