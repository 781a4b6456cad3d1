//! What `why` shows of the values, and what it claims about them.

use crate::rates::author;
use crate::{assert_says, exercise, pitfall, wrong_solutions, Answer, PUSHING};

#[test]
fn a_padded_table_that_pushes_is_matched_with_ours() {
    let overwriting = PUSHING.replace("ways[r + jump][c].saturating_add(here)", "here");
    let text = exercise("jump-count table", &overwriting).why("").text;
    assert_says(
        &text,
        &[
            "Your ways[…][…]",
            "Ours: Paths from the start",
            "the first that differs",
            ", from line 16",
            "Ours arrivals(",
        ],
    );
    assert!(!text.contains("Paths to the goal"), "{text}");
}

#[test]
#[ignore = "runs rustc many times"]
fn a_table_that_means_something_else_is_shown_with_no_claim() {
    let text = author(&wrong_solutions(), "edit-distance.table.common-letters.rs")
        .why("")
        .text;
    assert_says(
        &text,
        &[
            "Your l[…][…]",
            "Ours: distance",
            "We cannot tell",
            "probably in the idea",
        ],
    );
    assert!(!text.contains("that differs"), "{text}");
}

#[test]
#[ignore = "runs rustc many times"]
fn a_rolled_row_is_not_said_to_be_read_too_early() {
    let code = "
pub fn solve(knapsack: &Knapsack) -> u64 {
    let mut best = vec![0; knapsack.capacity() + 1];
    for item in knapsack.items() {
        for room in (item.weight..=knapsack.capacity()).rev() {
            best[room] = best[room - item.weight] + item.value;
        }
    }
    best[knapsack.capacity()]
}";
    let answer = exercise("knapsack table", code).why("");
    assert_eq!(answer.lines[0], 6);
    assert_says(
        &answer.text,
        &["a row for each round", "after round 2", "Ours best(2, "],
    );
    assert!(!answer.text.contains("only later"), "{}", answer.text);
}

#[test]
#[ignore = "runs rustc many times"]
fn an_entry_that_is_read_before_it_is_written_points_at_the_order() {
    let code = "
pub fn solve(terrain: &Terrain) -> u64 {
    let mut ways = vec![vec![0u64; terrain.cols()]; terrain.rows()];
    ways[0][0] = 1;
    for row in 0..terrain.rows() {
        for col in 0..terrain.cols() {
            for (r, c) in terrain.neighbours(row, col) {
                if terrain.height(r, c) > terrain.height(row, col) {
                    ways[row][col] += ways[r][c];
                }
            }
        }
    }
    ways[terrain.rows() - 1][terrain.cols() - 1]
}";
    let answer = exercise("downhill table", code).why("");
    assert_eq!(answer.lines[0], 5);
    assert_says(
        &answer.text,
        &[
            "No small change",
            "while it holds 0. It becomes 1 only later",
        ],
    );
}

#[test]
fn a_panic_has_the_values_of_its_index_and_a_circle_has_its_calls() {
    let beyond = exercise(
        "jump-count table",
        &PUSHING.replace("r + jump <= n", "r <= n"),
    )
    .why("");
    assert_says(
        &beyond.text,
        &[
            "index out of bounds",
            "table.rs:16",
            "r = 1",
            "jump = 1",
            "r + jump = 2",
        ],
    );
    let circle = author(&wrong_solutions(), "matrix-chain.memo.max-grid.rs").why("");
    assert_says(&circle.text, &["cost(0, 0) = 0", "cost(0, 1) → cost(0, 1)"]);
}

#[test]
fn the_page_on_debugging_shows_what_why_says_of_its_code() {
    let page = include_str!("../../../../book/src/debugging.md");
    let blocks = |kind: &'static str| {
        page.split(kind)
            .skip(1)
            .flat_map(|rest| rest.split("```").next())
    };
    let code = blocks("```rust,ignore").next().unwrap().trim_end();
    let text = exercise("grid-paths table", code).why("").text;
    assert_eq!(blocks("```text").count(), 2);
    assert_says(&text, &Vec::from_iter(blocks("```text")));
}

#[test]
fn a_line_with_two_things_against_it_is_quoted_once() {
    let Answer { lines, text } = pitfall("matrix-chain table", "reading-order").why("");
    assert_eq!(text.matches("for first in 0..count").count(), 1, "{text}");
    assert_says(&text, &[&format!("pass: line {}, shown above", lines[0])]);
}

#[test]
fn a_table_that_two_views_share_is_drawn_once_with_its_labels() {
    let text = pitfall("counting-numbers naive", "zero-left-out")
        .why("")
        .text;
    assert_eq!(text.matches("Ours: Up to").count(), 1, "{text}");
    assert_says(&text, &["tight │", "9, free │"]);
    assert!(!text.contains("written │"), "{text}");
}

#[test]
fn a_long_path_fits_the_screen_and_its_values_have_names() {
    let text = pitfall("tree-colourings memo", "last-sum").why("").text;
    assert!(
        text.lines().all(|line| line.chars().count() <= 80),
        "{text}"
    );
    assert_says(&text, &["⋮", "ways(1, white) = "]);
}
