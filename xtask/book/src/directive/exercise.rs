//! `{{#exercise}}`: the box that sends the reader to the keyboard.

use anyhow::Result;
use terminal::{language, tr};

use super::markdown::{code_block, folded};
use super::{Call, Context, Output};

pub fn exercise(context: &mut Context, call: &mut Call) -> Result<Output> {
    let kata = context.kata(call)?;
    let exercise = linked::exercise(kata, &call.word("NAME")?)?;
    let (kata_name, name, function) = (kata.about().name, exercise.name, exercise.function);
    let file = context.show(&context.checkout.exercise(kata.about().name, name));
    let command = code_block(
        "text,wrapped",
        &format!("cargo xtask test {kata_name} {name}"),
    );
    let mut hints = String::new();
    for (number, hint) in (1..).zip(context.checkout.hints(kata.about().name, name)?) {
        let title = tr!("Hint {number}: {title}", number, title = hint.title);
        hints += &folded(&title, &hint.body);
    }
    let task = tr!(
        "Write `{function}` in `{file}`, and grade it:",
        function,
        file
    );
    let starter = if language::spoken().is_english() {
        String::new()
    } else {
        explained(&context.read(&context.checkout.starter(kata_name, name))?)
    };
    let advice = tr!(
        "`cargo xtask learn {kata_name}` grades it each time you save. If you are stuck, open one \
         hint and try again before you open the next.",
        kata_name
    );
    Ok(Output::Block(format!(
        "<div class=\"exercise\">\n<p class=\"exercise-title\">{}</p>\n\n\
         {task}\n\n{command}\n{starter}{advice}\n\n{hints}</div>",
        tr!("Exercise")
    )))
}

/// A starter's bytes never change, so its comments are in English in every edition.
fn explained(starter: &str) -> String {
    let comments = language::paragraphs(&translations::comments(starter));
    let todo = if comments.contains("`todo!()`") {
        ""
    } else {
        tr!(
            "Write your code in place of `todo!()`. Leave the `attach!` line at the end, which \
             joins your code to the grader."
        )
    };
    format!(
        "{}\n\n> {}\n\n{} {todo}\n\n",
        tr!("The file's comments are in English. This is what they say:"),
        comments.replace('\n', "\n> "),
        tr!("`Read:` names this page, and `Grade:` the command that grades the file.")
    )
}

#[test]
fn the_reader_is_told_once_to_replace_the_todo() {
    for starter in ["/// Count them.", "/// Replace `todo!()`."] {
        assert_eq!(explained(starter).matches("`todo!()`").count(), 1);
    }
}
