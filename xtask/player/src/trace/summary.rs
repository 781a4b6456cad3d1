//! The trace of a problem that is too large to draw: what each stage would spend on it.

use kit::AnyProblem;
use terminal::tr;

use super::{Mode, Step, Trace};
use crate::markup::escape;
use crate::Kata;

pub fn record(kata: Kata, mode: Mode, problem: &AnyProblem) -> Trace {
    let row = |stage: &kit::Stage| {
        let cost = escape(&stage.estimate(problem).to_string());
        format!("<dt><code>{}</code></dt><dd>{cost}</dd>", stage.name)
    };
    let rows: String = kata.stages().iter().map(row).collect();
    let mut sentences = vec![tr!("Above is the work that each stage needs to find it.").to_owned()];
    if mode == Mode::Recover {
        let name = kata.about().name;
        sentences.push(tr!(
            "`cargo xtask solve {name} --show` finds the solution itself.",
            name
        ));
    }
    Trace {
        summary: Some(tr!("Summarised: this problem is too large to draw.").to_owned()),
        ..Trace::new(
            vec![Step::new(&sentences.join(" "), String::new())],
            0,
            "",
            |_| format!(r#"<dl class="costs">{rows}</dl>"#),
        )
    }
}
