//! Answering the editor: the reader's input, perhaps with one tile changed, played afresh.

use crate::Kata;
use anyhow::{anyhow, bail, ensure, Context, Result};
use kit::watch::{Role, View};
use kit::{find_by_name, AnyProblem, Input, InputError};
use serde::{Deserialize, Serialize};
use terminal::tr;

use super::trace::{fits, Trace};

/// Its numbers are `u32`, so that a browser refuses the same ones as a server.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    kata: String,
    view: String,
    mode: String,
    /// A whole input, or for a kata with batches also a single problem without the count.
    text: String,
    /// Which problem of a batch to play, from 0.
    #[serde(default)]
    index: u32,
    change: Option<Change>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Change {
    panel: u32,
    row: u32,
    col: u32,
    /// What the reader typed. A tile that toggles needs nothing.
    value: Option<String>,
}

#[derive(Serialize)]
struct Reply {
    /// The whole input after the change, as a judge would send it.
    text: String,
    index: usize,
    /// How many problems it holds.
    count: usize,
    trace: Trace,
}

/// The JSON reply to a JSON request about one of `katas`. A fault is a reply too: `{"error": "…"}`.
pub fn edit(katas: &[Kata], request: &str) -> String {
    let reply = answer(katas, request).and_then(|reply| Ok(serde_json::to_string(&reply)?));
    reply.unwrap_or_else(|error| {
        let message = match error.downcast_ref::<InputError>() {
            Some(fault) => fault.render(false),
            None => tr!("error: {message}", message = format!("{error:#}")),
        };
        serde_json::json!({ "error": message }).to_string()
    })
}

fn answer(katas: &[Kata], request: &str) -> Result<Reply> {
    let request: Request = serde_json::from_str(request).context(tr!("cannot read the request"))?;
    let kata = *find_by_name("kata", &request.kata, katas, |kata| kata.about().name)?;
    let view = find_by_name("view", &request.view, kata.views(), |view| view.name)?;
    let mode = request.mode.parse()?;
    let mut input = read(kata, &request.text)?;
    let (index, count) = (request.index as usize, input.problems.len());
    let problem = input.problems.get_mut(index);
    let problem = problem.with_context(|| {
        tr!(
            "the input has {count} problems, counted from 0, so there is no problem {index}",
            count,
            index
        )
    })?;
    if let Some(change) = &request.change {
        *problem = changed(kata, view, problem, change)?;
    }
    let trace = Trace::record(kata, view, mode, problem)?;
    Ok(Reply {
        text: input.to_string(),
        index,
        count,
        trace,
    })
}

fn read(kata: Kata, text: &str) -> Result<Input, InputError> {
    Input::parse(kata, text).or_else(|fault| match AnyProblem::parse(kata, text) {
        Ok(problem) => Ok(Input::new(kata, vec![problem])),
        Err(_) => Err(fault),
    })
}

/// Changes the tile in the problem's text, and leaves it to the kata's parser to judge the result.
fn changed(kata: Kata, view: View, problem: &AnyProblem, change: &Change) -> Result<AnyProblem> {
    ensure!(
        fits(kata, view, problem),
        tr!("this problem is too large to edit tile by tile")
    );
    let [panel, row, col] = [change.panel, change.row, change.col].map(|number| number as usize);
    let missing = || {
        anyhow!(tr!(
            "panel {panel} has no tile ({row}, {col}) that can be changed",
            panel,
            row,
            col
        ))
    };
    let scene = view.scene(problem);
    let panel = scene.panels.get(panel).filter(|panel| {
        let tile = panel.tiles.get((row, col));
        tile.is_some_and(|tile| tile.role != Role::Absent)
    });
    let editable = panel
        .and_then(|panel| panel.editable.as_ref())
        .ok_or_else(missing)?;
    if let Some((_, why)) = editable.fixed.iter().find(|fixed| fixed.0 == (row, col)) {
        bail!("{why}");
    }
    let mut lines: Vec<String> = editable.text.lines().map(str::to_owned).collect();
    let line = lines
        .get_mut(editable.first_line + row)
        .ok_or_else(missing)?;
    let is_map = editable.toggle.is_some() && !line.contains(' ');
    let mut tiles: Vec<String> = if is_map {
        line.chars().map(String::from).collect()
    } else {
        line.split_whitespace().map(str::to_owned).collect()
    };
    let tile = tiles.get_mut(col).ok_or_else(missing)?;
    *tile = match editable.toggle {
        Some([one, other]) if *tile == one.to_string() => other.to_string(),
        Some([one, _]) => one.to_string(),
        None => change
            .value
            .clone()
            .context(tr!("the change has no value"))?,
    };
    *line = tiles.join(if is_map { "" } else { " " });
    let text = lines.join("\n") + "\n";
    let typed = change
        .value
        .as_deref()
        .filter(|_| editable.toggle.is_none());
    let after = AnyProblem::parse(kata, &text).map_err(|fault| anyhow!(refusal(&fault, typed)))?;
    ensure!(
        text == editable.text || !fits(kata, view, &after) || view.scene(&after) != scene,
        tr!("the problem ignores what is on this tile, so nothing changed")
    );
    Ok(after)
}

/// Why a tile cannot change. The reader has not seen the text whose lines and columns `fault` names.
fn refusal(fault: &InputError, typed: Option<&str>) -> String {
    let expected = fault.expected();
    match typed.map(str::trim) {
        None => tr!(
            "this tile cannot change, since the problem needs {expected}",
            expected
        ),
        Some(number) if number.parse::<i128>().is_ok() => {
            tr!(
                "this tile cannot be {number}, since the problem needs {expected}",
                number,
                expected
            )
        }
        Some(_) => tr!("a tile holds one whole number, such as 3").to_owned(),
    }
}
