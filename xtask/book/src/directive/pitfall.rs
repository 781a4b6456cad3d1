//! `{{#pitfall}}`: a plausible wrong solution, why it fails, and the smallest input that shows it.

use anyhow::{anyhow, bail, Result};
use grader::pitfalls::{self, Counterexample, Record};
use grader::Verdict;
use kit::{find_by_name, Input};
use linked::Kata;
use terminal::{language, tr};
use translations::Recorded;

use super::markdown::{code_block, folded, with_separators};
use super::{Call, Context, Output};

/// A counterexample with more text than this is not drawn.
const MAX_DRAWN_BYTES: usize = 200;
/// One with more lines than this is folded.
const MAX_OPEN_LINES: usize = 40;

pub fn pitfall(context: &mut Context, call: &mut Call) -> Result<Output> {
    let (kata, id) = (context.kata(call)?, call.word("ID")?);
    let folder = context.checkout.kata(kata.about().name);
    let pitfall = find_by_name("pitfall", &id, pitfalls::all(&folder)?, |found| &found.id)?;
    let program = &pitfall.programs[0];
    let record = format!(
        "run `cargo xtask ci exercises {} --record`",
        kata.about().name
    );
    let recorded =
        Record::read(&folder).map_err(|error| anyhow!("{error}\nTo fix it, {record}"))?;
    let evidence = match recorded.counterexample(&id) {
        Some(example) => evidence(context, kata, example)?,
        None if program.verdict == Verdict::RecursionInTable => String::new(),
        None => bail!("it has no counterexample yet: {record}"),
    };
    let modes: Vec<String> = program
        .caught_by
        .iter()
        .map(|mode| format!("`{mode}`"))
        .collect();
    let title = tr!(
        "Show the program, an attempt at `{stage}`",
        stage = program.stage
    );
    let verdict = tr!(
        "Verdict: *{verdict}*. Caught by: {modes}.",
        verdict = program.verdict,
        modes = modes.join(", ")
    );
    let listing = folded(&title, &code_block("rust", &program.code));
    Ok(Output::Block(format!(
        "## {} {{#{id}}}\n\n{}\n\n\
         <div class=\"counterexample\">\n\n{evidence}\n\n{verdict}\n\n</div>\n\n\
         {listing}",
        pitfall.title, pitfall.explanation
    )))
}

fn evidence(context: &mut Context, kata: Kata, example: &Counterexample) -> Result<String> {
    let Counterexample {
        input,
        about,
        expected,
        given,
        cost,
    } = example;
    let recorded = match context.recorded.take() {
        Some(recorded) => recorded,
        None => Recorded::new(language::spoken())?,
    };
    let recorded = context.recorded.insert(recorded);
    let [about, account, cost] = [about, given, cost].map(|text| recorded.translate(text));

    let heading = match about.as_str() {
        "" if input.is_empty() => {
            tr!("It takes a large input: the smallest that we found is too long to print.").into()
        }
        "" => tr!("The smallest counterexample that we found:").into(),
        _ => tr!("It fails on {about}.", about = with_separators(&about)),
    };
    let mut text = format!("**{heading}**\n\n");
    let lines = input.lines().count();
    if lines > MAX_OPEN_LINES {
        let title = tr!("Show its {lines} lines", lines);
        text += &folded(&title, &code_block("text", input));
        text += "\n";
    } else if lines > 0 {
        let (listing, pictures) = (code_block("text", input), pictures(context, kata, input)?);
        text += &format!("<div class=\"side-by-side\">\n\n{listing}\n{pictures}</div>\n\n");
    }
    if expected.is_empty() {
        // The grader of a step gives its own account, with drawings.
        return Ok(text + &code_block("text,wrapped", &account));
    }
    Ok(format!("{text}{} {cost}", outcome(expected, given)))
}

/// `given` is as the record has it, which is in English in every edition.
fn outcome(expected: &str, given: &str) -> String {
    match (given, given.strip_prefix("a panic: ")) {
        (_, Some(message)) => tr!(
            "The right output is `{expected}`, and this program panics: `` {message} ``.",
            expected,
            message = message.replace('\n', " ")
        ),
        ("no answer in time", _) => tr!(
            "The right output is `{expected}`, and this program gives no answer in time.",
            expected
        ),
        ("no answer, ever", _) => tr!(
            "The right output is `{expected}`, and this program gives no answer, ever.",
            expected
        ),
        _ => tr!(
            "The right output is `{expected}`, and this program gives `{given}`.",
            expected,
            given
        ),
    }
}

fn pictures(context: &mut Context, kata: Kata, input: &str) -> Result<String> {
    let mut pictures = String::new();
    if let Some(&view) = kata
        .views()
        .first()
        .filter(|_| input.len() <= MAX_DRAWN_BYTES)
    {
        for problem in Input::parse(kata, input)?.problems {
            // A few numbers can ask for a table that is too large to draw. Their text is enough.
            if let Ok(scene) = player::scene(view, &problem) {
                pictures += &context.placeholders.block(scene);
                pictures += "\n";
            }
        }
    }
    Ok(pictures)
}
