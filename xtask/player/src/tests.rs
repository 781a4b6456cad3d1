//! Every kata's figures against its stages, and the editor. `book/tests` has the browser's side.

mod sense;

use crate::Kata;
use kit::{best_answer, AnyProblem, Budget, Dice, Input};
use serde_json::{json, Value};

use super::markup::prose;
use super::trace::{Mode, Run, Trace};
use super::words;

fn katas() -> Vec<Kata> {
    linked::for_tests!();
    linked::katas()
}

/// A few of the kata's problems that are quick to draw without optimisation.
fn small_problems(kata: Kata) -> Vec<AnyProblem> {
    let mut dice = Dice::seeded(1);
    let random: Vec<AnyProblem> = (0..30).map(|_| kata.random(&mut dice)).collect();
    let is_small = |problem: &AnyProblem| {
        let is_short = problem.to_string().len() < 100;
        let has_few_states = || {
            kata.views()
                .iter()
                .all(|view| view.census(problem, 60).is_some())
        };
        is_short && super::trace::is_small(kata, problem) && has_few_states()
    };
    let few = |problems: Vec<AnyProblem>| problems.into_iter().filter(is_small).take(3);
    few(kata.edge_cases()).chain(few(random)).collect()
}

fn edit(kata: &str, mode: &str, text: &str, more: Value) -> Value {
    let katas = katas();
    let view = linked::kata(kata).map_or("none", |kata| kata.views()[0].name);
    let mut request = json!({ "kata": kata, "view": view, "mode": mode, "text": text });
    for (key, value) in more.as_object().into_iter().flatten() {
        request[key] = value.clone();
    }
    serde_json::from_str(&super::edit(&katas, &request.to_string())).unwrap()
}

fn change(row: usize, col: usize, value: &str) -> Value {
    json!({ "change": { "panel": 0, "row": row, "col": col, "value": value } })
}

fn last_step(reply: &Value) -> String {
    let steps = reply["trace"]["steps"].as_array();
    steps
        .unwrap_or_else(|| panic!("{reply}"))
        .last()
        .unwrap()
        .to_string()
}

#[test]
fn every_mode_of_every_view_ends_with_the_answer_and_the_counts_of_the_census() {
    for kata in katas() {
        let problems = small_problems(kata);
        assert!(!problems.is_empty(), "{}", kata.about().name);
        for (problem, view) in problems
            .iter()
            .flat_map(|problem| kata.views().into_iter().map(move |view| (problem, view)))
        {
            let answer = words::value(
                kata.notation(),
                &best_answer(kata, problem, Budget::SOLVE).unwrap(),
            );
            let census = view.census(problem, 60).unwrap();
            let modes = [
                (Mode::Naive, format!(r#"%"><b>{}</b> call"#, census.calls)),
                (Mode::Naive, format!("<b>{}</b> different", census.states)),
                (
                    Mode::Memo,
                    match census.cached_calls {
                        1 => "<b>1</b> call with the".to_owned(),
                        calls => format!("<b>{calls}</b> calls with the"),
                    },
                ),
                (Mode::Table, String::new()),
                (Mode::Frontier, String::new()),
            ];
            for (mode, count) in modes {
                let trace = Trace::record(kata, view, mode, problem).unwrap();
                let last = trace.steps.last().unwrap();
                let case = format!(
                    "{} {} {mode:?} on {problem}: {last:?}",
                    kata.about().name,
                    view.name
                );
                assert!(last.say.contains(&format!(">{answer}</b>")), "{case}");
                assert!(last.tallies.contains(&count), "{case} lacks {count}");
                assert!(
                    !trace.stage.contains("NaN") && !trace.stage.contains('\n'),
                    "{case}"
                );
            }
        }
    }
}

/// Otherwise a kata's `first_line` is wrong, and a click changes some other part of the input.
#[test]
fn changing_a_tile_changes_that_tile_and_no_other() {
    for kata in katas() {
        let (view, mut tried, mut accepted) = (kata.views()[0], 0, 0);
        for problem in small_problems(kata) {
            let text = Input::new(kata, vec![problem.clone()]).to_string();
            for (index, panel) in view.scene(&problem).panels.iter().enumerate() {
                let cells = panel.tiles.cells().filter(|_| panel.editable.is_some());
                for (row, col) in cells.skip(1).step_by(3).take(2) {
                    let value = if panel.tiles[(row, col)].text == "2" {
                        "3"
                    } else {
                        "2"
                    };
                    let change = json!({ "change": { "panel": index, "row": row, "col": col, "value": value } });
                    let reply = edit(kata.about().name, "table", &text, change);
                    tried += 1;
                    let Some(text) = reply["text"].as_str() else {
                        continue;
                    };
                    accepted += 1;
                    let after = view.scene(&Input::parse(kata, text).unwrap().problems[0]);
                    let (old, new) = (&panel.tiles, &after.panels[index].tiles);
                    let differs =
                        |&cell: &kit::Cell| new.get(cell).is_some_and(|tile| *tile != old[cell]);
                    let changed: Vec<kit::Cell> = old.cells().filter(differs).collect();
                    assert_eq!(changed, [(row, col)], "{} on {problem}", kata.about().name);
                }
            }
        }
        assert!(
            tried == 0 || accepted > 0,
            "{} refuses every edit",
            kata.about().name
        );
    }
}

/// To see what the tile changed, the table with a column for each value must not be made.
#[test]
fn a_tile_that_makes_the_table_huge_gives_a_summary() {
    let mut request = change(0, 1, "1000000000");
    request["view"] = json!("by-value");
    let reply = edit("knapsack", "table", "2 5\n1 1\n2 2\n", request.clone());
    assert!(reply["trace"]["summary"].is_string(), "{reply}");
    let again = edit(
        "knapsack",
        "table",
        reply["text"].as_str().unwrap(),
        request,
    );
    assert!(again["error"].to_string().contains("tile by tile"));
}

#[test]
fn an_edit_keeps_the_rest_of_a_batch() {
    let mut request = change(0, 0, "9");
    request["index"] = json!(1);
    let reply = edit("jump-game", "memo", "2\n1\n0\n2\n1 1\n1 0\n", request);
    assert_eq!(reply["text"], "2\n1\n0\n2\n9 1\n1 0\n");
    assert!(last_step(&reply).contains(">false<"));
}

#[test]
fn one_board_of_a_batch_needs_no_count() {
    let reply = edit("jump-game", "naive", "2\n1 1\n1 0", json!({}));
    assert_eq!(reply["text"], "1\n2\n1 1\n1 0\n");
}

#[test]
fn a_board_without_its_count_is_blamed_on_its_own_short_row() {
    let board = "4\n2 3 3 1\n1 2 1\n1 2 3 1\n3 1 1 0";
    let reply = edit("jump-game", "naive", board, json!({}));
    let error = reply["error"].as_str().unwrap();
    assert!(error.starts_with("error: line 3, column 6"), "{error}");
}

#[test]
fn a_bad_request_names_its_fault() {
    let board = "2\n1 1\n1 0\n";
    let faults = [
        (
            edit("jump-count", "table", "2\n1 x\n1 0", json!({})),
            "line 2, column 3",
        ),
        (edit("jump-count", "table", "", json!({})), "an empty input"),
        (
            edit("jump-count", "table", board, change(0, 1, "")),
            "one whole number",
        ),
        (
            edit("jump-count", "table", board, change(0, 1, "101")),
            "cannot be 101, since the problem needs",
        ),
        (
            edit("jump-count", "table", board, change(2, 0, "1")),
            "no tile (2, 0)",
        ),
        (
            edit(
                "travelling-salesman",
                "table",
                "2\n0 1\n1 0\n",
                change(1, 1, "2"),
            ),
            "no tile (1, 1)",
        ),
        (
            edit("jump-count", "table", board, json!({ "index": 1 })),
            "no problem 1",
        ),
        (edit("jump-count", "tabel", board, json!({})), "`table`"),
        (edit("jump-cont", "table", board, json!({})), "`jump-count`"),
        (
            edit("jump-count", "table", board, json!({ "text": 3 })),
            "cannot read the request",
        ),
        (
            edit("jump-count", "table", board, json!({ "indx": 1 })),
            "unknown field `indx`",
        ),
        (
            edit("self-avoiding", "frontier", "30", json!({})),
            "too large for a figure",
        ),
    ];
    for (reply, fault) in faults {
        assert!(
            reply["error"]
                .as_str()
                .is_some_and(|error| error.contains(fault)),
            "{reply} lacks {fault}"
        );
    }
}

#[test]
fn a_large_problem_is_summarised_with_exact_totals() {
    let ones = format!("12\n{}", "1 1 1 1 1 1 1 1 1 1 1 1\n".repeat(12));
    let reply = edit("jump-count", "naive", &ones, json!({}));
    assert!(reply["trace"]["summary"]
        .as_str()
        .unwrap()
        .contains("first 300"));
    assert!(last_step(&reply).contains(">705,432<"));

    let reply = edit("self-avoiding", "frontier", "9", json!({}));
    assert!(reply["trace"]["summary"].is_string());
    assert!(last_step(&reply).contains(">41,044,208,702,632,496,804<"));
}

/// Their tables are quick, but each of their states has a long picture.
#[test]
fn a_long_thin_lattice_gets_a_small_reply() {
    for (view, mode, text) in [("frontier", "frontier", "100 3"), ("walk", "memo", "66 1")] {
        let reply = edit("self-avoiding", mode, text, json!({ "view": view }));
        assert!(last_step(&reply).contains("The answer is"));
        assert!(reply.to_string().len() < 10_000, "{view} of {text}");
    }
    let drawn = edit("self-avoiding", "frontier", "15 1", json!({}));
    assert!(drawn["trace"]["stage"].to_string().contains("deck cards"));
}

#[test]
fn a_run_whose_depths_make_no_tree_is_refused() {
    katas();
    let kata = linked::kata("jump-game").unwrap();
    let run = |calls: Value| {
        let run = json!({ "exercise": "naive", "input": "1\n0\n", "calls": calls, "note": "Done" });
        serde_json::from_value::<Run>(run).unwrap().trace(kata)
    };
    assert_eq!(run(json!([])).unwrap().steps.last().unwrap().say, "Done.");
    let orphan = run(json!([{ "depth": 1, "label": "f(0)" }])).unwrap_err();
    assert!(orphan.to_string().contains("nothing called it"));
}

#[test]
fn no_arrow_is_drawn_over_a_number() {
    let reply = edit("jump-count", "table", "2\n1 1\n1 0", json!({}));
    let stage = reply["trace"]["stage"].as_str().unwrap();
    let board = stage.split("</svg>").next().unwrap();
    let last_arrow = board.rfind(r#"class="arrow read""#).unwrap();
    assert!(last_arrow < board.find(r#"class="written""#).unwrap());
}

#[test]
fn a_message_of_the_script_is_translated_and_stays_one_literal() {
    let script = r#"say("Play", tr("Play"), tr("{n} left", { n }));"#;
    let translated = super::assets::translated(script, |english| match english {
        "Play" => "\"재생\"\n</script>",
        other => other,
    });
    let expected = r#"say("Play", tr("\"재생\"\n\u003c/script>"), tr("{n} left", { n }));"#;
    assert_eq!(translated, expected);
}

#[test]
fn every_source_of_the_player_is_in_its_script_or_its_styles() {
    let player = course::Checkout::find().unwrap().root().join("book/player");
    for (folder, ending, joined) in [
        ("", "js", super::script(false)),
        ("styles", "css", super::styles()),
    ] {
        let files = std::fs::read_dir(player.join(folder)).unwrap();
        let files = files.map(|entry| entry.unwrap().path());
        for file in files.filter(|file| file.extension() == Some(ending.as_ref())) {
            let text = std::fs::read_to_string(&file).unwrap();
            let heading = text.lines().next().unwrap();
            assert!(joined.contains(heading), "assets.rs lacks {file:?}");
        }
    }
}

#[test]
fn markup_in_a_sentence_stays_text() {
    assert_eq!(
        prose("`f(<i>)` & \"so\""),
        "<code>f(&lt;i&gt;)</code> &amp; &quot;so&quot;"
    );
    assert_eq!(prose("one ` <b>"), "one ` &lt;b&gt;");
}
