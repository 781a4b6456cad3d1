//! The commands in Korean.

use std::process::Command;

use terminal::language::VARIABLE;
use terminal::wrap::display_width;

use crate::sandbox::*;
use crate::workspace::take_turn;

const NAIVE: &str = "katas/jump-game/exercise/naive.rs";
/// A search that wants both jumps to lead to the goal, where one would do.
const SLIP: &str = "use jump_game::Board;

pub fn solve(board: &Board) -> bool {
    can_finish(board, 0, 0)
}

fn can_finish(board: &Board, row: usize, col: usize) -> bool {
    if row >= board.size() || col >= board.size() {
        return false;
    }
    if board.is_goal(row, col) {
        return true;
    }
    let jump = board.jump(row, col);
    if jump == 0 {
        return false;
    }
    can_finish(board, row, col + jump) && can_finish(board, row + jump, col)
}

grader::attach!(jump_game::KATA, naive);
";

#[test]
#[ignore = "builds the grader, `why` and a kata"]
fn from_the_overview_through_a_wrong_answer_a_hint_and_why_to_a_pass() {
    let _turn = take_turn();
    let sandbox = Sandbox::empty();
    sandbox.release(&["jump-game"]);
    let step = |arguments: &str, code: i32, words: &[&str]| {
        let arguments = format!("xtask --lang ko {arguments}");
        let ran = Ran::of(&mut sandbox.building(env!("CARGO"), &arguments));
        assert_eq!(ran.code, Some(code), "{}{}", ran.stdout, ran.stderr);
        assert_says(&ran.stdout, words);
        assert_korean(&(ran.stdout + &ran.stderr));
    };

    step("", 0, &["다음: jump-game naive", "ko/jump-game/index.html"]);
    sandbox.write(NAIVE, SLIP);
    step("test jump-game naive", 1, &["오답", "정답", "내 답"]);
    step("", 0, &["✗ naive", "아직 통과하지 못했습니다"]);
    step("hint", 0, &["힌트 1/3", "다음 힌트를 보려면"]);
    // The usual limit is too short for a busy machine.
    step(
        "why jump-game naive --fix --time-limit 900",
        1,
        &["naive.rs:18", "jump) || can"],
    );
    sandbox.write(NAIVE, SLIP.replace("&&", "||"));
    step("test jump-game naive", 0, &["통과", "다음: jump-game memo"]);
    step("", 0, &["3개 중 1개 통과", "✓ naive"]);
}

#[test]
fn the_flag_beats_the_variable_which_beats_the_locale() {
    let sandbox = Sandbox::new();
    for (locale, variable, arguments, expected) in [
        ("ko_KR.UTF-8", "", "route", "다음:"),
        ("fr_FR.UTF-8", "", "route", "Next:"),
        ("ko_KR.UTF-8", "en", "route", "Next:"),
        ("C", "ko", "route --lang en", "Next:"),
        ("C", "en", "--lang ko route", "다음:"),
        ("C", "xx", "--lang=ko", "다음:"),
    ] {
        // Other systems keep their locale outside the environment.
        if variable.is_empty() && !cfg!(target_os = "linux") {
            continue;
        }
        let mut xtask = sandbox.command(XTASK, arguments);
        xtask.env_remove("LANGUAGE").env("LC_ALL", locale);
        assert_says(&Ran::of(xtask.env(VARIABLE, variable)).ok(), &[expected]);
    }
}

#[test]
fn an_unknown_language_is_refused_with_its_source() {
    let sandbox = Sandbox::new();
    let refusal = sandbox.xtask("list --lang kr").refused();
    assert_says(
        &refusal,
        &["--lang: there is no language called `kr`", "en, ko"],
    );
    let refusal = Ran::of(sandbox.command(XTASK, "list").env(VARIABLE, "kr")).refused();
    assert_says(&refusal, &["COUNT_THE_WAYS_LANG: ", "`kr`"]);
}

#[test]
fn help_is_korean_with_the_columns_of_the_english() {
    let sandbox = Sandbox::empty();
    let mut asked = vec!["-h".to_owned(), "help help".to_owned()];
    for command in xtask::command().get_subcommands() {
        let flags = ["-h", "--help"].iter().filter(|_| !command.is_hide_set());
        asked.extend(flags.map(|flag| format!("{} {flag}", command.get_name())));
    }
    let left_columns = |help: &str| {
        let left = |line: &str| Some(line[..line.rfind("  ")?].to_owned());
        Vec::from_iter(help.lines().map(left))
    };
    for arguments in asked {
        let help = |code| sandbox.xtask(&format!("{arguments} --lang {code}")).ok();
        let (english, korean) = (help("en"), help("ko"));
        assert_says(&korean, &["사용법: cargo xtask"]);
        assert_korean(&korean);
        assert_eq!(left_columns(&korean), left_columns(&english));
    }
}

#[test]
fn bad_usage_is_refused_in_korean() {
    let sandbox = Sandbox::new();
    for (arguments, words) in [
        ("tset", "`test`"),
        ("list --jsno", "`--json`"),
        ("reset", "빠졌습니다: <KATA>"),
        ("route shrot", "short, full"),
        ("book --port", "값이 필요합니다"),
        ("book --port x", "정수"),
        ("why a b --time-limit 0", "1..=3600"),
        ("judge a --time-limit 0", "0.1부터"),
        ("list --json --json", "한 번만"),
        ("list --json=1", "`1`"),
        ("test a --all", "함께 쓸 수 없습니다"),
        ("list --lang", "값이 필요합니다"),
        ("hint jump-gme", "`jump-game`"),
        ("reset jump-game memo --restore 1", "백업이 없습니다"),
    ] {
        let refusal = sandbox.xtask(&format!("--lang ko {arguments}")).refused();
        assert_says(&refusal, &["오류: ", words]);
        assert_korean(&refusal);
    }
}

#[test]
fn everyday_commands_are_korean_and_their_scores_stand_in_a_column() {
    let sandbox = Sandbox::in_mid_course();
    let korean = |arguments: &str| sandbox.xtask(&format!("{arguments} --lang ko")).ok();
    for arguments in ["", "route short", "hint --all", "reset jump-game"] {
        assert_korean(&korean(arguments));
    }
    let route = korean("route full");
    let is_heading = |line: &&str| line.ends_with(|last: char| last.is_ascii_digit());
    let mut widths = Vec::from_iter(route.lines().filter(is_heading).map(display_width));
    assert_eq!(widths.len(), course::parts().len());
    widths.dedup();
    assert_eq!(widths.len(), 1, "{route}");
}

#[test]
fn what_is_stored_or_parsed_is_the_same_in_any_language() {
    let [english, korean] = ["en", "ko"].map(|code| {
        let sandbox = Sandbox::in_mid_course();
        let run = |mut xtask: Command| Ran::of(xtask.env(VARIABLE, code)).ok();
        run(sandbox.command(XTASK, "hint triangle"));
        (
            run(sandbox.command(XTASK, "list --json")),
            sandbox.read(PROGRESS),
        )
    });
    assert_eq!(english, korean);
}

#[test]
fn the_directions_lead_to_the_korean_edition_of_an_archive() {
    let sandbox = Sandbox::new();
    sandbox.write("book/html/ko/index.html", "");
    let overview = sandbox.xtask("--lang ko").ok();
    assert_says(&overview, &["book/html/ko/dice-sums/index.html"]);
}

/// Hardly any English sentence goes without one of these words, and none of them is Rust.
#[track_caller]
fn assert_korean(text: &str) {
    const ENGLISH: &str = "the this that it its is are was has not no of to and or with on at by \
        from you your print default possible error usage options arguments commands";
    assert!(
        text.contains(|letter| ('가'..='힣').contains(&letter)),
        "{text}"
    );
    for line in text.replace("Count the Ways", "").lines() {
        let mut words = line
            .split(' ')
            .map(|word| word.trim_matches(['.', ',', ':', '[']));
        let is_english = |word: &&str| {
            let word = word.to_lowercase();
            ENGLISH.split(' ').any(|english| english == word)
        };
        assert_eq!(words.find(is_english), None, "in `{line}` of:\n{text}");
    }
}
