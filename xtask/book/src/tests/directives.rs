//! What each directive turns into.

use super::Scratch;
use crate::directive::markdown::with_separators;
use crate::directive::{expand, Context};
use crate::source::Source;

const RECORD: &str = "\
program wrong\ninput |1\ninput |2\ninput |1 1\ninput |1 0\nexpected |1\ngiven |0
program crash\ninput |1\ninput |1\ninput |0\nexpected |1\ngiven |a panic: Vec<u8> is `empty`
program slow\nabout |a huge board\nexpected |0\ngiven |no answer in time\ncost |It takes years.
";

/// The expansion of `source` on a page of jump-game, or else its faults.
fn try_expand(source: &str) -> Result<String, String> {
    let scratch = Scratch::new(&[]);
    scratch.write("book/src/jump-game/inputs/lost.txt", "2\n2 1\n1 0\n");
    scratch.write("book/src/jump-game/inputs/short.txt", "2\n1\n1 0\n");
    let code =
        "mod a {\n    // ANCHOR: f\n    fn f() {\n        // ANCHOR: g\n        g();\n        \
                // ANCHOR_END: g\n    }\n    // ANCHOR_END: f\n}\n";
    scratch.write("book/src/jump-game/code.rs", code);
    for id in ["wrong", "crash", "slow", "unrecorded"] {
        scratch.add_pitfall(id);
    }
    scratch.write("katas/jump-game/pitfalls/record.txt", RECORD);
    let (checkout, katas, mut faults) = (scratch.checkout(), crate::tests::katas(), Vec::new());
    let mut context = Context::new(&checkout, &katas);
    let page = expand(
        &mut context,
        "jump-game/page.md",
        &Source::english(source),
        &mut faults,
    );
    match faults.first() {
        None => Ok(page.text.trim_matches('\n').to_owned()),
        Some(fault) => Err(fault.to_string()),
    }
}

#[track_caller]
fn assert_has(source: &str, parts: &[&str]) {
    let text = try_expand(source).unwrap();
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[test]
fn inline_directives_give_the_numbers_that_can_be_worked_out_by_hand() {
    let ones = format!("15{}", format!("/{}", "1 ".repeat(15)).repeat(15));
    for (source, expected) in [
        // 28 choose 14.
        (
            &*format!("{{{{#answer jump-count \"{ones}\"}}}}"),
            "40,116,600",
        ),
        (
            "{{#answer jump-game lost}}, {{#answer jump-game friendly:10}}",
            "no, yes",
        ),
        // The start, and its two jumps off the board.
        ("{{#calls jump-game lost}}", "3"),
        // Along the top row and down the last column, where each cell first tries the right.
        ("{{#calls jump-game friendly:10}}", "28"),
        // The goal, its two neighbours, and the start once for each.
        (
            "{{#cached-calls jump-count \"2/1 1/1 0\" view=from-start}}",
            "5",
        ),
        ("{{#states jump-count view=from-start \"2/1 1/1 0\"}}", "4"),
        ("{{#steps jump-game table hostile:100}}", "10,000"),
        ("`\\{{#answer KATA INPUT}}`", "`{{#answer KATA INPUT}}`"),
    ] {
        assert_eq!(try_expand(source).as_deref(), Ok(expected), "{source}");
    }
    assert_has("{{#time jump-game naive hostile:100}}", &["× 10", "years"]);
    assert_has(
        "{{#growth jump-game friendly 10 30}}",
        &["| 10 | 28 | 28 |", "| 30 | 88 |"],
    );
}

#[test]
fn an_include_takes_an_anchor_or_a_file_and_stays_inside_a_list_or_quotation() {
    for (source, expected) in [
        ("{{#include code.rs:f}}", "fn f() {\n    g();\n}"),
        ("{{#include code.rs:g}}", "g();"),
        ("{{#include inputs/lost.txt}}", "2\n2 1\n1 0"),
        ("> {{#include code.rs:f}}", "> fn f() {\n>     g();\n> }"),
    ] {
        assert_eq!(try_expand(source).as_deref(), Ok(expected), "{source}");
    }
}

#[test]
fn whatever_would_spoil_an_exercise_is_folded() {
    for (source, spoiler) in [
        ("{{#reference jump-game memo}}", "cache[row][col] = Some("),
        (
            "{{#diff jump-game naive memo}}",
            "\n+    cache[row][col] = Some(",
        ),
        ("{{#exercise jump-game memo}}", "Hint 1"),
    ] {
        let text = try_expand(source).unwrap();
        let (open, folded) = text.split_once("<details>").unwrap();
        assert!(
            folded.contains(spoiler) && !open.contains(spoiler),
            "{text}"
        );
    }
    assert_has(
        "{{#exercise jump-game memo}}",
        &[
            "`katas/jump-game/exercise/memo.rs`",
            "cargo xtask test jump-game memo",
            "Hint 3",
        ],
    );
}

#[test]
fn solve_shows_a_command_that_can_be_repeated_and_what_it_really_prints() {
    assert_has("{{#input jump-game lost}}", &["\n1\n2\n2 1\n1 0\n"]);
    assert_has(
        "{{#solve jump-game lost --yes-no}}",
        &[
            "$ cargo xtask solve jump-game --yes-no lost.txt\nNO\n",
            "\"../jump-game/downloads/lost.txt\"",
        ],
    );
    assert_has(
        "{{#solve self-avoiding \"3\"}}",
        &["$ echo '3' | cargo xtask solve self-avoiding\n184\n"],
    );
    assert_has(
        "{{#solve jump-game hostile:100 --stage naive}}",
        &["error: `naive` would need"],
    );
    assert_has(
        "{{#solve jump-count \"2/1 x\"}}",
        &["$ echo '2\n1 x' |", "line 2, column 3"],
    );
}

#[test]
fn a_pitfall_has_its_anchor_its_recorded_counterexample_and_its_program() {
    assert_has(
        "{{#pitfall jump-game wrong}}",
        &[
            "## Giving up {#wrong}\n\nIt always says no.",
            "\n1\n2\n1 1\n1 0\n",
            "is `1`, and this program gives `0`.",
            "```rust\nfn solve() {}\n```\n\n</details>",
        ],
    );
    assert_has(
        "{{#pitfall jump-game crash}}",
        &["panics: `` Vec<u8> is `empty` ``"],
    );
    assert_has(
        "{{#pitfall jump-game slow}}",
        &[
            "fails on a huge board",
            "gives no answer in time. It takes years.",
        ],
    );
}

#[test]
fn the_catalogue_has_every_kata() {
    for kata in crate::tests::katas() {
        let link = format!("(../{}/index.md)", kata.about().name);
        assert_has("{{#katas}}", &[&link, kata.about().teaches]);
        assert_has("{{#formats}}", &[&link, &with_separators(&kata.format())]);
    }
    assert_has("{{#format card-game}}", &["0 to 4,000,000,000"]);
}

#[test]
fn the_parts_and_the_short_route_come_from_the_registry() {
    assert_has("{{#katas}}", &["| **Paths on a board** |"]);
    let start = "[dice-sums](../dice-sums/index.md)&nbsp;☆ → ";
    assert_has("{{#short-route}}", &[start, "[jump-game]"]);
    assert_has("{{#short-cut triangle}}", &["go on to [knapsack]"]);
}

#[test]
fn every_command_has_its_own_help() {
    let scratch = Scratch::new(&[]);
    let (checkout, mut faults) = (scratch.checkout(), Vec::new());
    let page = expand(
        &mut Context::new(&checkout, &[]),
        "page.md",
        &Source::english("{{#commands}}"),
        &mut faults,
    );
    assert_eq!(faults, []);
    let sections: Vec<&str> = page.text.split("\n### ").skip(1).collect();
    for section in &sections {
        let name = section.lines().next().unwrap();
        assert!(
            section.contains(&format!("Usage: cargo xtask {name}")),
            "{section}"
        );
    }
    for name in ["book", "bench", "solve", "test"] {
        assert!(
            sections.iter().any(|section| section.starts_with(name)),
            "{name}"
        );
    }
}

#[test]
fn a_misused_directive_says_what_to_write() {
    for (source, cause) in [
        ("{{#answer jump-gaem lost}}", "Did you mean `jump-game`?"),
        (
            "{{#answer jump-game}}",
            "INPUT is missing\n       Write {{#answer KATA INPUT}}",
        ),
        ("{{#answer jump-game lost lost}}", "`lost` is not expected"),
        (
            "{{#answer jump-game gone}}",
            "cannot read book/src/jump-game/inputs/gone.txt",
        ),
        (
            "{{#answer jump-game short}}",
            "`short` is not valid: line 2",
        ),
        ("{{#solve jump-game short}}", "`short` is not valid: line 2"),
        (
            "{{#answer jump-game \"1/0}}",
            "quotation mark is not closed",
        ),
        (
            "{{#answer jump-game hostile:x}}",
            "expected a size, found `x`",
        ),
        ("{{#answer jump-game hostile:9999}}", "`hostile` ends at"),
        ("{{#calls jump-game lost view=up}}", "no view called `up`"),
        ("{{#time jump-game tuned lost}}", "no stage called `tuned`"),
        (
            "{{#solve jump-game lost --stage tuned}}",
            "no stage called `tuned`",
        ),
        ("{{#solve edit-distance \"it's/its\"}}", "cannot be echoed"),
        (
            "{{#solve jump-game lost --force}}",
            "`--force` is not expected",
        ),
        (
            "{{#solve jump-game hostile:18 --stage naive}}",
            "too slow for the book",
        ),
        (
            "{{#fact jump-count widths}}",
            "Did you mean `integer-widths`?",
        ),
        (
            "{{#exercise jump-game tuned}}",
            "no exercise called `tuned`",
        ),
        (
            "{{#reference jump-game tuned}}",
            "cannot read katas/jump-game/src/tuned.rs",
        ),
        ("{{#diff jump-game memo memo}}", "the same code"),
        (
            "{{#pitfall jump-game unrecorded}}",
            "ci exercises jump-game --record",
        ),
        ("{{#pitfall jump-game none}}", "no pitfall called `none`"),
    ] {
        let fault = try_expand(source).unwrap_err();
        assert!(
            fault.starts_with("book/src/jump-game/page.md:1: "),
            "{fault}"
        );
        assert!(fault.contains(cause), "{fault}");
    }
}
