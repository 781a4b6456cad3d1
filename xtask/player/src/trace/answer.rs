//! The sentence with which the last step of every trace begins.

use anyhow::{anyhow, Result};
use kit::watch::View;
use kit::{best_answer, Answer, AnyProblem, Budget};
use terminal::{tr, with_commas};

use crate::markup::{escape, prose};
use crate::{words, Kata};

const BUDGET: Budget = Budget {
    seconds: 1.0,
    bytes: 256e6,
};

/// The answer, as HTML. The stages are asked for it unless the recording has `found` it exactly.
pub fn sentence(
    kata: Kata,
    view: View,
    problem: &AnyProblem,
    found: Option<&Answer>,
) -> Result<String> {
    let exact = found.filter(|answer| answer.is_exact()).cloned();
    let name = kata.about().name;
    let answer = match exact.map_or_else(|| best_answer(kata, problem, BUDGET), Ok) {
        Ok(answer) => escape(&words::value(kata.notation(), &answer)),
        Err(_) if found.is_some() => {
            return Ok(prose(&tr!(
                "The answer is too large to count here. Try `cargo xtask solve {name}`.",
                name
            )));
        }
        Err(refusal) => {
            return Err(anyhow!(tr!(
                "this problem is too large for a figure: {refusal}\nTry `cargo xtask solve \
                 {name}`.",
                refusal,
                name
            )));
        }
    };
    let answer = format!(r#"<b class="answer">{answer}</b>"#);
    let modulus = match view.modulus {
        None => return Ok(tr!("The answer is {answer}.", answer)),
        Some(1_000_000_007) => "10⁹+7".to_owned(),
        Some(other) => with_commas(&other.to_string()),
    };
    Ok(tr!(
        "The answer, modulo {modulus}, is {answer}.",
        modulus,
        answer
    ))
}
