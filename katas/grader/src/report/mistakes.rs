//! The name of the mistake and its explanation, in words that fit the solution's language.

use kit::language::translate;
use kit::tr;

use super::page::Page;
use super::Writer;
use crate::common::Mistake;
use crate::grading::Subject;
use crate::language::Language;
use crate::outcome::Finding;
use crate::pitfalls::Likeness;

/// A section for each [`Mistake`]. The book shows the same file.
const COMMON_MISTAKES: &str = include_str!("../../common-mistakes.md");

/// A paragraph that begins like this is only for those languages.
const OPENINGS: [(&str, &[Language]); 5] = [
    ("In Rust,", &[Language::Rust]),
    ("In C++,", &[Language::C, Language::Cpp]),
    ("In Java,", &[Language::Java]),
    ("In Python,", &[Language::Python, Language::PyPy]),
    ("In JavaScript,", &[Language::JavaScript]),
];

impl Writer<'_> {
    pub(super) fn name_the_mistakes(&self, page: &mut Page, finding: &Finding) {
        let (pitfalls, likeness) = (&finding.diagnosis.pitfalls, finding.diagnosis.likeness);
        let mut titles = Vec::new();
        let is_a_choice = likeness == Likeness::Exact && pitfalls.len() > 1;
        if !pitfalls.is_empty() {
            page.paragraph(match likeness {
                _ if is_a_choice => {
                    tr!(
                        "It behaves just like programs with these mistakes. No input tells them \
                     apart, so see which fits your code:"
                    )
                }
                Likeness::Exact => {
                    tr!("It behaves just like a program with this well-known mistake:")
                }
                Likeness::Both if pitfalls.len() > 1 => {
                    tr!("It behaves like a program with both of these well-known mistakes:")
                }
                Likeness::Both | Likeness::Mostly => {
                    tr!("It gives many of the same wrong answers as a program with this well-known \
                     mistake. It does not match on every input, so there may be a second one:")
                }
                Likeness::SameInputs => {
                    tr!(
                        "Of the small inputs, it fails only on those that show this \
                         well-known mistake:"
                    )
                }
            });
        }
        for pitfall in pitfalls {
            page.section(
                &pitfall.title,
                &for_language(&pitfall.english, self.language()),
            );
            titles.push(&*pitfall.title);
        }
        for &mistake in &finding.mistakes {
            let (title, explanation) = section(mistake);
            let title = translate(title);
            page.section(title, &for_language(&explanation, self.language()));
            titles.push(title);
        }
        // On a small screen, the pictures push the explanation out of sight.
        if !is_a_choice {
            page.subtitle(&tr!(
                "Likely mistake: {titles} (see below)",
                titles = titles.join("; ")
            ));
        }
    }

    pub(super) fn language(&self) -> Option<Language> {
        match self.subject {
            Subject::Exercise(_) => Some(Language::Rust),
            Subject::Command(judging) => judging.language,
        }
    }
}

fn section(mistake: Mistake) -> (&'static str, String) {
    let anchor = format!(" {{#{}}}", mistake.id());
    let mut sections = COMMON_MISTAKES.split("### ");
    let section = sections.find_map(|section| section.split_once(&anchor));
    let (title, explanation) = section.unwrap_or((mistake.id(), ""));
    (title, explanation.trim().replace('\r', ""))
}

/// The English `explanation` without its paragraphs on other programming languages, translated.
fn for_language(explanation: &str, language: Option<Language>) -> String {
    let is_wanted = |paragraph: &&str| {
        let opening = OPENINGS
            .iter()
            .find(|(opening, _)| paragraph.starts_with(opening));
        opening.is_none_or(|(_, languages)| language.is_some_and(|own| languages.contains(&own)))
    };
    let said = |paragraph: &str| {
        if language == Some(Language::C) && paragraph.starts_with("In C++,") {
            translate(paragraph).replacen("C++", "C", 1)
        } else {
            translate(paragraph).to_owned()
        }
    };
    let paragraphs = explanation.split("\n\n").filter(is_wanted);
    Vec::from_iter(paragraphs.map(said)).join("\n\n")
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::case::Mode;

    #[test]
    fn a_paragraph_on_one_language_is_shown_only_to_it() {
        let text = "Use 64 bits.\n\nIn Java, `long`.\n\nIn JavaScript, `BigInt`.";
        let shown = |language| for_language(text, language);
        assert_eq!(
            shown(Some(Language::Java)),
            "Use 64 bits.\n\nIn Java, `long`."
        );
        assert_eq!(shown(Some(Language::Rust)), "Use 64 bits.");
        assert_eq!(shown(None), "Use 64 bits.");
    }

    #[test]
    fn each_id_in_the_code_has_a_section_and_each_section_an_id() {
        let code = include_str!("../common/mod.rs").split("=> \"").skip(1);
        let ids = Vec::from_iter(code.filter_map(|rest| rest.split('"').next()));
        let anchors = COMMON_MISTAKES.split("{#").skip(1);
        assert_eq!(
            ids,
            Vec::from_iter(anchors.filter_map(|rest| rest.split('}').next()))
        );
        let (title, explanation) = section(Mistake::ReadsAFile);
        assert_eq!(title, "Reading from a file");
        assert!(explanation.starts_with("The program") && explanation.ends_with("input."));
    }

    #[test]
    fn a_java_program_is_never_told_to_write_rust() {
        let mut explanations = vec![COMMON_MISTAKES.replace('\r', "")];
        for kata in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap() {
            let pitfalls = crate::pitfalls::all(&kata.unwrap().path())
                .unwrap()
                .into_iter();
            let judged = pitfalls.filter(|pitfall| pitfall.programs[0].caught_by != [Mode::Test]);
            explanations.extend(judged.map(|pitfall| pitfall.explanation));
        }
        assert!(explanations.len() > 50);
        for explanation in explanations {
            let shown = for_language(&explanation, Some(Language::Java));
            for rust in [
                "Rust",
                "Option",
                "None",
                "u64",
                "usize",
                "saturating_",
                "board.",
                "as_bytes",
            ] {
                assert!(!shown.contains(rust), "`{rust}` in:\n{shown}");
            }
        }
    }
}
