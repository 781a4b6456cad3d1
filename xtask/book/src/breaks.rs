//! Where a long formula may go on to the next line. Chromium never breaks MathML by itself.

/// A formula of at most this many bytes fits any line.
const SHORT: usize = 40;

const OPERATORS: [&str; 6] = [" = ", " + ", " - ", " \\lor ", " \\times ", " \\leftarrow "];

/// What must stay in one piece with all that follows it.
const UNBREAKABLE: [&str; 2] = ["\\begin", "\\left"];

/// `latex` in pieces that are each a formula. A piece ends in an operator outside all brackets,
/// or between two calls inside one pair, as in `\max(f(a), f(b))`.
pub fn pieces(latex: &str) -> Vec<&str> {
    if latex.len() <= SHORT {
        return vec![latex];
    }
    let (mut pieces, mut start) = (Vec::new(), 0);
    let (mut braces, mut brackets) = (0, 0);
    for (at, character) in latex.char_indices() {
        let (before, rest) = latex.split_at(at);
        if at < start {
            continue;
        }
        if UNBREAKABLE.iter().any(|word| rest.starts_with(word)) {
            break;
        }
        match character {
            '{' => braces += 1,
            '}' => braces -= 1,
            '(' | '[' => brackets += 1,
            ')' | ']' => brackets -= 1,
            _ => {}
        }
        let follows_call = before.ends_with([')', ']']);
        let comma = follows_call.then_some(",");
        let mut operators = OPERATORS.into_iter().chain(comma);
        let operator = operators.find(|operator| rest.starts_with(operator));
        let may_break = braces == 0 && (brackets == 0 || brackets == 1 && follows_call);
        if let Some(operator) = operator.filter(|_| may_break) {
            pieces.push(&latex[start..at + operator.len()]);
            start = at + operator.len();
        }
    }
    pieces.push(&latex[start..]);
    pieces
}

#[test]
fn a_long_formula_breaks_between_its_terms_and_never_inside_one() {
    for marked in [
        r"f(a) = g(a) + 1",
        r"\mathrm{can}(r, c) = |\mathrm{can}(r, c + j) \lor |\mathrm{can}(r + j, c)",
        r"b[r] \leftarrow |\max\big(\mathrm{best}(i - 1, r),| v + \mathrm{best}(r - w)\big)",
        r"\text{the time + the space} = |\sum_{f(a) = d} \frac{a + b}{2}",
        r"\mathrm{ways}(f) = |\begin{cases} a + b & c = d \end{cases}",
        r"\mathrm{ways}(first) = |\left\lfloor a + b \right\rfloor",
    ] {
        assert_eq!(pieces(&marked.replace('|', "")).join("|"), marked);
    }
}
