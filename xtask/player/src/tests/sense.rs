//! What a figure says and shows has to make sense, in every kata and at every size.

use kit::watch::View;
use kit::{Answer, AnyProblem, Input};
use serde_json::json;

use super::{change, edit, katas, last_step, small_problems};
use crate::draw::WIDE;
use crate::trace::{is_small, Mode, Trace};
use crate::{words, Kata};

/// Each view of each kata, with each of its small problems.
fn small_cases() -> Vec<(Kata, View, AnyProblem)> {
    let mut cases = Vec::new();
    for kata in katas() {
        for problem in small_problems(kata) {
            cases.extend(
                kata.views()
                    .into_iter()
                    .map(|view| (kata, view, problem.clone())),
            );
        }
    }
    cases
}

/// The first of a workload's problems, the largest with few states, and one that is past those.
fn ladder(kata: Kata, view: View) -> Vec<AnyProblem> {
    let mut problems = Vec::new();
    for workload in kata.workloads() {
        let mut all = workload.sizes.iter().map(|&size| (workload.build)(size));
        problems.extend(all.next());
        let mut largest = None;
        for problem in all {
            if !is_small(kata, &problem) || view.census(&problem, 700).is_none() {
                problems.push(problem);
                break;
            }
            largest = Some(problem);
        }
        problems.extend(largest);
    }
    problems
}

fn assert_makes_sense(trace: &Trace, case: &str) {
    let is_summary = trace.stage.contains(r#"class="costs""#);
    assert!(
        is_summary || trace.stage.contains("<text") || trace.stage.contains("<path"),
        "{case}"
    );
    assert!(!is_summary || trace.summary.is_some(), "{case}");
    for title in trace.stage.split(r#"class="title" x=""#).skip(1) {
        let left: f32 = title.split('"').next().unwrap().parse().unwrap();
        assert!(
            left < WIDE,
            "{case}: a panel begins out of sight, at {left}"
        );
    }
    let steps = trace
        .steps
        .iter()
        .flat_map(|step| [&step.say, &step.tallies]);
    for words in steps.chain(trace.captions.values()) {
        for nonsense in [
            "of 0 cells",
            "MAX",
            "18,446,744,073,709,551,615",
            "NaN",
            " 1 calls",
        ] {
            assert!(!words.contains(nonsense), "{case}: {words}");
        }
    }
}

#[test]
fn every_size_gets_a_picture_or_a_summary_that_makes_sense() {
    for kata in katas() {
        for view in kata.views() {
            for problem in ladder(kata, view) {
                for mode in [Mode::Naive, Mode::Memo, Mode::Table, Mode::Frontier] {
                    let case = format!("{} {} {mode:?}", kata.about().name, view.name);
                    match Trace::record(kata, view, mode, &problem) {
                        Ok(trace) => assert_makes_sense(&trace, &case),
                        Err(error) => assert!(error.to_string().contains("solve"), "{case}"),
                    }
                    if !is_small(kata, &problem) {
                        break;
                    }
                }
            }
        }
    }
}

#[test]
fn a_hundred_coins_leave_their_table_in_sight() {
    let coins = Vec::from_iter((1..=100).map(|coin| coin.to_string())).join(" ");
    katas();
    let kata = linked::kata("coin-change").unwrap();
    let problem = AnyProblem::parse(kata, &format!("100 250\n{coins}\n")).unwrap();
    for mode in [Mode::Memo, Mode::Table, Mode::Recover] {
        let trace = Trace::record(kata, kata.views()[0], mode, &problem).unwrap();
        assert!(trace.stage.contains("fewest, by amount"));
        assert_makes_sense(&trace, "100 coins");
    }
}

#[test]
fn a_walk_back_follows_the_recurrence_from_the_answer() {
    let mut walking = Vec::new();
    for (kata, view, problem) in small_cases() {
        let trace = Trace::record(kata, view, Mode::Recover, &problem);
        let Some(walk) = (view.retrace)(&problem) else {
            assert!(trace.unwrap_err().to_string().contains("no walk back"));
            continue;
        };
        let (trace, case) = (
            trace.unwrap(),
            format!("{} on {problem}", kata.about().name),
        );
        assert_makes_sense(&trace, &case);
        assert_eq!(trace.steps.len(), walk.choices.len() + 2, "{case}");
        let graph = view.graph(&problem, 10_000).unwrap();
        let cell = |node: usize| graph.nodes[node].place.unwrap().cell;
        let mut reached = vec![cell(graph.start)];
        for choice in &walk.choices {
            assert!(reached.contains(&choice.at), "{case}: {choice:?}");
            let node = (0..graph.nodes.len()).find(|&node| cell(node) == choice.at);
            let asks = &graph.nodes[node.unwrap()].asks;
            let is_asked = |onward| asks.iter().any(|ask| cell(ask.node) == onward);
            // Along the edge of edit-distance's table, every cell is a base case.
            assert!(
                asks.is_empty() || choice.onward.iter().copied().all(is_asked),
                "{case}"
            );
            reached.extend(&choice.onward);
        }
        walking.push(kata.about().name);
    }
    walking.sort();
    walking.dedup();
    let chapters = [
        "coin-change",
        "common-subsequence",
        "edit-distance",
        "knapsack",
        "matrix-chain",
        "triangle",
    ];
    assert!(
        chapters.iter().all(|name| walking.contains(name)),
        "{walking:?}"
    );
}

#[test]
fn a_walk_back_ends_with_the_solution() {
    for (kata, text, solution) in [
        (
            "knapsack",
            "4 7\n6 13\n4 8\n3 6\n5 12",
            "Pack items 1, 2, which weigh 7",
        ),
        (
            "triangle",
            "3\n1\n2 3\n9 1 1",
            "<code>[0, 0, 0]</code>: 1 + 2 + 9",
        ),
        ("coin-change", "2 11\n3 5", "2 × 3 + 1 × 5"),
        ("coin-change", "2 7\n3 5", "No coins add up to 7"),
        ("common-subsequence", "SPRING\nPIGEON", "<code>PIN</code>"),
    ] {
        let last = last_step(&edit(kata, "recover", text, json!({})));
        assert!(last.contains(solution), "{last}");
    }
}

#[test]
fn nothing_that_is_said_before_a_question_names_its_cell() {
    for (kata, view, problem) in small_cases() {
        let steps = Trace::record(kata, view, Mode::Table, &problem)
            .unwrap()
            .steps;
        for (index, step) in steps.iter().enumerate() {
            let Some(quiz) = &step.quiz else { continue };
            let name = quiz.ask.split(['>', '<']).nth(2).unwrap();
            // The opening names the cell that we want, and has no value to give.
            for earlier in &steps[1..index] {
                assert!(
                    !earlier.say.contains(name),
                    "{} gives away {name}",
                    earlier.say
                );
            }
        }
    }
}

#[test]
fn a_dash_is_impossible_and_no_question_tells_which_cells_are() {
    let reply = edit("coin-change", "table", "2 7\n3 5", json!({}));
    let quizzes = [1, 2].map(|step| &reply["trace"]["steps"][step]["quiz"]);
    for dash in ["-", "−", "–", "—"] {
        let accepts =
            quizzes.map(|quiz| quiz["accepts"].as_array().unwrap().contains(&json!(dash)));
        assert_eq!(accepts, [false, true]);
    }
    assert!(quizzes
        .iter()
        .all(|quiz| quiz["ask"].to_string().contains("if it is impossible")));
}

#[test]
fn a_refused_tile_is_never_blamed_on_a_line_of_text() {
    for (kata, view, problem) in small_cases() {
        let text = Input::new(kata, vec![problem.clone()]).to_string();
        for (index, panel) in view.scene(&problem).panels.iter().enumerate() {
            for (row, col) in panel
                .tiles
                .cells()
                .filter(|_| panel.editable.is_some())
                .take(2)
            {
                for value in ["", "x", "1 2", "-1", "0", "99999999999999999999999"] {
                    let change = json!({ "panel": index, "row": row, "col": col, "value": value });
                    let more = json!({ "view": view.name, "change": change });
                    let error = edit(kata.about().name, "table", &text, more)["error"].to_string();
                    assert!(
                        !error.contains(", column ") && !error.contains('|'),
                        "{error}"
                    );
                }
            }
        }
    }
    for col in [0, 1] {
        let reply = edit(
            "pipe-moving",
            "table",
            "3\n0 0 0\n0 0 0\n0 0 0",
            change(0, col, ""),
        );
        assert_eq!(
            reply["error"],
            "error: the pipe starts on this cell, so it cannot be a wall"
        );
    }
}

#[test]
fn a_sweep_that_finds_nothing_says_why() {
    for (kata, text, why) in [
        ("domino-tilings", "3 3", "no domino fits"),
        ("self-avoiding", "2\n...\n..#\n.#.", "nowhere to go"),
    ] {
        let view = json!({ "view": "frontier" });
        let last = last_step(&edit(kata, "frontier", text, view));
        for words in [">0</b>.", "No past gets to the end", why, "<b>0</b> pasts"] {
            assert!(last.contains(words), "{last} lacks {words}");
        }
    }
}

#[test]
fn an_answer_is_called_a_remainder_in_just_the_katas_that_ask_for_one() {
    for (kata, view, problem) in small_cases() {
        let format = kata.format();
        let asks_for_one = format.contains("modulo") || format.contains("remainder");
        let trace = Trace::record(kata, view, Mode::Memo, &problem).unwrap();
        let last = &trace.steps.last().unwrap().say;
        assert_eq!(
            last.contains("modulo 10⁹+7"),
            asks_for_one,
            "{format}\n{last}"
        );
    }
}

#[test]
fn a_count_past_64_bits_is_exact() {
    let row = |row: u32| Vec::from_iter((0..40).map(|col| (100 - row - col).to_string())).join(" ");
    let slope = format!("40 40\n{}", Vec::from_iter((0..40).map(row)).join("\n"));
    for mode in ["naive", "memo", "table"] {
        let reply = edit("downhill", mode, &slope, json!({}));
        // 78 choose 39.
        assert!(last_step(&reply).contains(">27,217,014,869,199,032,015,600<"));
        assert!(!reply.to_string().contains("MAX"));
    }
}

#[test]
fn each_cut_has_its_sum_and_the_cheapest_is_named() {
    let reply = edit("matrix-chain", "table", "3\n5 3\n3 2\n2 6", json!({}));
    let corner = reply["trace"]["steps"][6]["say"].to_string();
    for words in [
        "after M1 is the cheapest",
        "0 + 36 + 90 = 126",
        "✓ 30 + 0 + 60 = 90",
    ] {
        assert!(corner.contains(words), "{corner}");
    }
}

#[test]
fn a_repeat_costs_as_many_calls_as_the_tree_shows() {
    for (kata, view, problem) in small_cases() {
        let steps = Trace::record(kata, view, Mode::Naive, &problem)
            .unwrap()
            .steps;
        let call = |index: usize| steps[index].call;
        for (index, step) in steps.iter().enumerate() {
            let Some((_, rest)) = step.say.split_once("so it takes ") else {
                continue;
            };
            let Some(end) = (index + 1..steps.len()).find(|&end| call(end) == step.call) else {
                continue;
            };
            let drawn = (index..end).filter_map(call).max().unwrap() + 1 - step.call.unwrap();
            assert!(rest.starts_with(&format!("{drawn} calls")), "{}", step.say);
        }
    }
}

#[test]
fn a_table_whose_answer_is_in_no_cell_does_not_point_at_one() {
    let view = json!({ "view": "from-start" });
    let last = last_step(&edit(
        "pipe-moving",
        "table",
        "3\n0 0 0\n0 0 0\n0 0 0",
        view,
    ));
    assert!(last.contains("comes from the finished table"), "{last}");
}

#[test]
fn long_numbers_have_separators() {
    let said = words::equation(
        Default::default(),
        "f(1000)",
        &Answer::from(12_345_u64),
        "12000 + 345, `g(2000)`, 0.16667, 00123",
    );
    assert_eq!(
        said,
        "`f(1000)` = 12,345: 12,000 + 345, `g(2000)`, 0.16667, 00123."
    );
}
