//! What each online judge does for all of its problems.

use std::time::Duration;

use course::Problem;
use grader::{JudgeProblem, Language};
use kit::language::translate;
use kit::msg;

struct Judge {
    /// How the ids of its problems begin.
    prefix: &'static str,
    name: &'static str,
    /// The seconds and the megabytes that a language gets, given a problem's own.
    allowance: fn(Language, f64, u32) -> (f64, u32),
    limits_only_javas_heap: bool,
    insists_on_main: bool,
    yes_no: Option<[&'static str; 2]>,
    /// What it has installed beside the standard libraries of C++ and Rust.
    libraries: &'static [&'static str],
}

const PLAIN: Judge = Judge {
    prefix: "",
    name: "",
    allowance: |_, seconds, megabytes| (seconds, megabytes),
    limits_only_javas_heap: false,
    insists_on_main: false,
    yes_no: None,
    libraries: &[],
};

const JUDGES: [Judge; 4] = [
    Judge {
        prefix: "boj",
        name: msg!("Baekjoon"),
        allowance: baekjoons_allowance,
        insists_on_main: true,
        ..PLAIN
    },
    Judge {
        prefix: "atcoder",
        name: "AtCoder",
        insists_on_main: true,
        libraries: &["atcoder/", "boost/", "proconio", "itertools", "ac_library"],
        ..PLAIN
    },
    Judge {
        prefix: "cses",
        name: "CSES",
        ..PLAIN
    },
    Judge {
        prefix: "algospot",
        name: msg!("Algospot"),
        limits_only_javas_heap: true,
        insists_on_main: true,
        yes_no: Some(["YES", "NO"]),
        ..PLAIN
    },
];

fn baekjoons_allowance(language: Language, seconds: f64, megabytes: u32) -> (f64, u32) {
    let doubled_plus = |more| megabytes.saturating_mul(2).saturating_add(more);
    match language {
        Language::C | Language::Cpp | Language::Rust => (seconds, megabytes),
        Language::Java => (seconds * 2.0 + 1.0, doubled_plus(16)),
        Language::Python => (seconds * 3.0 + 2.0, doubled_plus(32)),
        Language::PyPy => (seconds * 3.0 + 2.0, doubled_plus(128)),
        Language::JavaScript => (seconds * 3.0 + 2.0, doubled_plus(0)),
    }
}

/// A judge that we do not know treats every language alike.
fn judge_of(problem: &Problem) -> &'static Judge {
    let (prefix, _) = problem.judge_and_number();
    JUDGES
        .iter()
        .find(|judge| judge.prefix == prefix)
        .unwrap_or(&PLAIN)
}

/// `problem` as its judge sets it to a program in `language`.
pub fn for_language(problem: &Problem, language: Option<Language>) -> JudgeProblem {
    let (judge, own) = (judge_of(problem), (problem.seconds, problem.megabytes));
    let (seconds, megabytes) =
        language.map_or(own, |language| (judge.allowance)(language, own.0, own.1));
    let number = problem
        .judge_and_number()
        .1
        .to_uppercase()
        .replace('-', " ");
    JudgeProblem {
        id: problem.id.clone(),
        name: match judge.name {
            "" => problem.id.clone(),
            name => format!("{} {number}", translate(name)),
        },
        time: Duration::from_secs_f64(if problem.no_extra_time {
            own.0
        } else {
            seconds
        }),
        megabytes,
        limits_only_the_heap: judge.limits_only_javas_heap && language == Some(Language::Java),
        yes_no: judge.yes_no.map(|words| words.map(str::to_owned)),
        insists_on_main: judge.insists_on_main,
    }
}

/// The judge of one of `problems`, and a library of its own that a compiler says it cannot find.
pub fn own_library(problems: &[Problem], messages: &str) -> Option<(&'static str, &'static str)> {
    const NOT_FOUND: [&str; 4] = [
        "No such file",
        "file not found",
        "unresolved",
        "can't find crate",
    ];
    let is_missing = |library: &&&str| {
        let mut lines = messages.lines().filter(|line| line.contains(**library));
        lines.any(|line| NOT_FOUND.iter().any(|words| line.contains(words)))
    };
    problems.iter().map(judge_of).find_map(|judge| {
        let library = judge.libraries.iter().find(is_missing)?;
        Some((translate(judge.name), library.trim_end_matches('/')))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn problem(id: &str) -> Problem {
        course::kata_and_problem(id).unwrap().1.unwrap()
    }

    #[test]
    fn a_language_gets_its_judges_allowance() {
        for (id, language, expected) in [
            ("1890", None, ("Baekjoon 1890", 1.0, 128)),
            ("1890", Some(Language::Cpp), ("Baekjoon 1890", 1.0, 128)),
            ("1890", Some(Language::Java), ("Baekjoon 1890", 3.0, 272)),
            ("1520", Some(Language::PyPy), ("Baekjoon 1520", 8.0, 384)),
            (
                "17070",
                Some(Language::Python),
                ("Baekjoon 17070", 1.0, 1056),
            ),
            ("dp-d", Some(Language::Python), ("AtCoder DP D", 2.0, 1024)),
        ] {
            let set = for_language(&problem(id), language);
            assert_eq!(
                (&*set.name, set.time.as_secs_f64(), set.megabytes),
                expected
            );
        }
    }

    #[test]
    fn only_a_library_that_the_judge_has_excuses_a_compile_error() {
        let missing = "a.cpp:1:10: fatal error: atcoder/all: No such file or directory";
        assert_eq!(
            own_library(&[problem("dp-d")], missing),
            Some(("AtCoder", "atcoder"))
        );
        assert_eq!(own_library(&[problem("12865")], missing), None);
        assert_eq!(
            own_library(&[problem("dp-d")], "atcoder/d.cpp:3: expected `;`"),
            None
        );
    }
}
