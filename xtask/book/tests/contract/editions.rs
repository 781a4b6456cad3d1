//! The editions of a small book. A process speaks one language, so each build is a process.

use std::fs;

use serde_json::{json, Value};

use super::{Course, Server};

const FRONT: &str = "# Welcome\n\n## Cost\n\nIt has\n{{#answer self-avoiding \"2\"}} paths.\n\n\
    ## Cost\n\nThis has changed.\n\n> [!NOTE]\n> [Up](#cost-1)\n";
const KOREAN: [(&str, &str); 4] = [
    ("Welcome", "환영"),
    ("Cost", "비용"),
    (
        "It has {{#answer self-avoiding \"2\"}} paths.",
        "경로 {{#answer self-avoiding \"2\"}}을(를) 셉니다.",
    ),
    ("This has not changed.", "낡은 번역"),
];

impl Course {
    /// Only its front page and that page's name are translated, as if the chapters were a teacher's.
    fn with_korean() -> Self {
        let course = Self::with_one_page();
        course.add_chapters();
        course.write("book/src/front.md", FRONT);
        course.translate("front", &KOREAN);
        course.translate("SUMMARY", &[("Front", "첫 장")]);
        course
    }

    fn translate(&self, page: &str, passages: &[(&str, &str)]) {
        let mut catalogue = "msgid \"\"\nmsgstr \"Language: ko\"\n".to_owned();
        for (english, korean) in passages {
            catalogue += &format!("\nmsgid {english:?}\nmsgstr {korean:?}\n");
        }
        self.write(&format!("book/po/ko/pages/{page}.po"), &catalogue);
    }

    /// Builds in `language`, and returns the exit code and what was said on standard error.
    fn build_in(&self, language: &str) -> (Option<i32>, String) {
        let mut book = self.command(&["--build"]);
        let built = book.env("COUNT_THE_WAYS_LANG", language).output().unwrap();
        let said = String::from_utf8(built.stderr).unwrap();
        (built.status.code(), said)
    }

    fn page(&self, path: &str) -> String {
        fs::read_to_string(self.0.path().join("out/book").join(path)).unwrap()
    }
}

#[test]
fn the_korean_edition_has_the_english_anchors_and_the_english_of_what_is_not_translated() {
    let course = Course::with_korean();
    let (code, said) = course.build_in("ko");
    assert_eq!(code, Some(0), "{said}");
    let front = course.page("ko/front.html");
    for part in [
        "<html lang=\"ko\"",
        "<title>첫 장",
        "<h2 id=\"cost-1\"><a class=\"header\" href=\"#cost-1\">비용<",
        "경로 12를 셉니다.",
        "This has changed.",
        "</svg>참고</p>",
        "class=\"edition-notice\"",
        "class=\"edition\" href=\"../front.html\" hreflang=\"en\"",
    ] {
        assert!(front.contains(part), "no {part} in {front}");
    }
    for english in [
        "Print this book",
        "Next chapter",
        ">Navy<",
        "show this help",
    ] {
        assert!(!front.contains(english), "{english}");
    }
    let exercise = course.page("ko/jump-game/memo.html");
    assert!(
        exercise.contains("A teacher wrote this.")
            && exercise.contains("<code><span class=\"whole\">todo!()")
    );
}

#[test]
fn an_edition_neither_waits_for_another_nor_deletes_it() {
    let course = Course::with_korean();
    course.build_in("ko");
    let stand_in = course.page("jump-game/memo.html");
    assert!(stand_in.contains("--lang en") && stand_in.contains("../ko/jump-game/memo.html"));

    let korean = course.page("ko/front.html");
    course.write("book/src/front.md", "# Rewritten\n");
    let (_, said) = course.build_in("en");
    assert!(said.contains("한국어 is out of date"), "{said}");
    assert!(course.page("front.html").contains("Rewritten"));
    assert_eq!(course.page("ko/front.html"), korean);

    let server = Server::start(&course);
    assert!(server.ask("GET /ko/front.html", "").1.contains("Rewritten"));
    assert!(course.page("front.html").contains("Rewritten"));
}

/// Only Linux takes its locale from the environment.
#[cfg(target_os = "linux")]
#[test]
fn a_korean_locale_still_gets_the_english_front_page() {
    let course = Course::with_korean();
    let mut book = course.command(&["--build"]);
    book.env_remove("COUNT_THE_WAYS_LANG")
        .env_remove("LANGUAGE");
    let built = book.env("LC_ALL", "ko_KR.UTF-8").output().unwrap();
    assert!(String::from_utf8_lossy(&built.stdout).contains("out/book/ko/index.html"));
    assert!(course.page("index.html").contains(">Welcome<"));
    assert!(course.page("ko/index.html").contains(">환영<"));
}

#[test]
fn a_fault_in_a_translation_has_the_line_of_its_english() {
    let course = Course::with_korean();
    let broken = ("This has changed.", "[링크](gone.md)");
    course.translate("front", &[KOREAN[2], broken]);
    let (code, said) = course.build_in("ko");
    assert_eq!(code, Some(1));
    assert!(
        said.contains("front.md:10: `gone.md` is a dead link"),
        "{said}"
    );
    assert!(said.contains("book/po/ko/pages"), "{said}");
}

#[test]
fn the_address_chooses_the_language_of_an_answer() {
    let course = Course::with_korean();
    let server = Server::start_in("ko", &course);
    let is_korean = |text: &str| text.contains(|c| ('가'..='힣').contains(&c));
    let edit = json!({ "kata": "jump-game", "view": "to-goal", "mode": "table", "text": "x" });
    for (top, expected) in [("/", false), ("/ko/", true), ("/", false)] {
        let (_, reply) = server.ask(&format!("POST {top}edit"), &edit.to_string());
        let reply: Value = serde_json::from_str(&reply).unwrap();
        assert_eq!(is_korean(reply["error"].as_str().unwrap()), expected);
        let (status, refusal) = server.ask(&format!("GET {top}gone.html"), "");
        assert_eq!((status, is_korean(&refusal)), (404, expected));
        let (_, script) = server.ask(&format!("GET {top}player.js"), "");
        assert_eq!(script.contains("일시 정지"), expected);
        let (_, front) = server.ask(&format!("GET {top}"), "");
        assert_eq!(front.contains("환영"), expected);
    }
    assert_eq!(server.ask("GET /ko/jump-game", "").0, 302);
}
