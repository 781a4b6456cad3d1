//! In Korean, only the words change.

use terminal::language::VARIABLE;
use terminal::wrap::display_width;

use super::*;

fn in_korean(learner: &Learner, name: &str, flags: &str) -> String {
    let output = learner.command(name, flags).env(VARIABLE, "ko").output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[test]
fn the_same_line_is_found_and_the_boards_stay_under_their_titles() {
    let learner = exercise(
        "jump-count table",
        &PUSHING.replace("c + jump <=", "c + jump <"),
    );
    let json = in_korean(&learner, "why", "--json --time-limit 600");
    let Answer { lines, text } = serde_json::from_str(&json).unwrap();
    assert_eq!(lines, learner.why("").lines);
    assert_says(&text, &["오답", "이 줄을 조금만 고치면"]);

    let mut rows = text.lines().skip_while(|row| !row.contains("모범 답안:"));
    let (titles, tops) = (rows.next().unwrap(), rows.nth(1).unwrap());
    assert_says(titles, &["내 ways"]);
    // A board's frame begins after its row numbers.
    let column = |row: &str, mark| display_width(&row[..row.rfind(mark).unwrap()]);
    assert_eq!(
        column(titles, "모범 답안:") + 2,
        column(tops, "┌"),
        "{text}"
    );
}

#[test]
fn our_columns_have_their_labels_in_each_language() {
    let learner = pitfall("increasing-subsequence table", "answer-in-the-last-cell");
    assert_says(&learner.why("").text, &["0 1 2 any"]);
    assert_says(&in_korean(&learner, "why", ""), &["0 1 2 어디든"]);
}
