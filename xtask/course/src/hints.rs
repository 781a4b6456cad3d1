//! An exercise's hints, which are written once for both the terminal and the book.

use std::fs;

use anyhow::{bail, Context, Result};
use terminal::language::paragraphs;
use terminal::tr;

use crate::Checkout;

/// How many hints every exercise has.
pub const HINTS_PER_EXERCISE: usize = 3;

/// One section of `hints/NAME.md`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The heading, without its `## `.
    pub title: String,
    /// The Markdown below it, with no blank lines at either end.
    pub body: String,
}

impl Checkout {
    /// An exercise's hints, from a nudge to an outline.
    pub fn hints(&self, kata: &str, exercise: &str) -> Result<[Hint; HINTS_PER_EXERCISE]> {
        let path = self.kata(kata).join(format!("hints/{exercise}.md"));
        let hints = fs::read_to_string(&path).map_err(Into::into);
        hints.and_then(|text| parse(&text)).with_context(|| {
            tr!(
                "cannot read the hints in {file}",
                file = self.display(&path)
            )
        })
    }
}

fn parse(text: &str) -> Result<[Hint; HINTS_PER_EXERCISE]> {
    let mut hints: Vec<Hint> = Vec::new();
    let mut in_code = false;
    for (number, line) in (1..).zip(text.trim_start_matches('\u{FEFF}').lines()) {
        in_code ^= line.trim_start().starts_with("```");
        let title = line.strip_prefix("## ").filter(|_| !in_code);
        match (title, hints.last_mut()) {
            (Some(title), _) => hints.push(Hint {
                title: title.trim().to_owned(),
                body: String::new(),
            }),
            (None, Some(hint)) => hint.body.extend([line.trim_end(), "\n"]),
            (None, None) if line.trim().is_empty() => {}
            (None, None) => bail!(tr!(
                "line {number} comes before the first `## Title` line",
                number
            )),
        }
    }
    if in_code {
        bail!(tr!("a code block is never closed"));
    }
    for (number, hint) in (1..).zip(&mut hints) {
        hint.body = hint.body.trim_matches('\n').to_owned();
        if hint.title.is_empty() || hint.body.is_empty() {
            bail!(tr!(
                "hint {number} needs both a title and some text",
                number
            ));
        }
        (hint.title, hint.body) = (paragraphs(&hint.title), paragraphs(&hint.body));
    }
    hints.try_into().or_else(|hints: Vec<Hint>| {
        let found = hints.len();
        bail!(tr!(
            "expected {total} `## Title` sections, found {found}",
            total = HINTS_PER_EXERCISE,
            found
        ))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const THREE: &str = "## A\n\none\n\ntwo\n\n## B\n```text\n## code\n```\n## C\n\n    indented\n";

    #[test]
    fn sections_become_hints_and_code_is_left_alone() {
        let hints = parse(THREE).unwrap();
        assert_eq!(hints.each_ref().map(|hint| &*hint.title), ["A", "B", "C"]);
        assert_eq!(
            hints.each_ref().map(|hint| &*hint.body),
            ["one\n\ntwo", "```text\n## code\n```", "    indented"]
        );
    }

    #[test]
    fn a_file_saved_on_windows_gives_the_same_hints() {
        let windows = format!("\u{FEFF}{}", THREE.replace('\n', "\r\n"));
        assert_eq!(parse(&windows).unwrap(), parse(THREE).unwrap());
    }

    #[test]
    fn any_other_shape_is_refused_with_the_cause() {
        for (text, cause) in [
            (String::new(), "found 0"),
            (format!("{THREE}## D\nfour"), "found 4"),
            (format!("\n# Hints\n{THREE}"), "line 2 comes before"),
            (THREE.replace("    indented", ""), "hint 3 needs"),
            (format!("{THREE}```\n"), "never closed"),
        ] {
            let error = parse(&text).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
