//! The language that the course speaks. The English in the code is the key to gettext catalogues.
//!
//! A library speaks English until a `main` calls [`Language::speak`].

mod catalogue;
mod keyboard;
mod korean;
mod message;

use std::env;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::OnceLock;

pub use catalogue::{forms, parse, Messages};
pub use keyboard::{is_yes, key_of};
pub use message::{fill, fill_counted, paragraphs, translate};

use crate::{find_by_name, msg, UnknownName};

/// The variable that chooses the language.
pub const VARIABLE: &str = "COUNT_THE_WAYS_LANG";

/// Every language, English first. Each other one has its catalogues in `book/po/CODE`.
pub static LANGUAGES: [Language; 2] = [
    Language {
        code: "en",
        name: "English",
        plural_forms: "nplurals=2; plural=n != 1;",
        plural_form: |count| usize::from(count != "1"),
        append: String::push_str,
        keys: &[],
        yes: &["y", "yes"],
        messages: OnceLock::new(),
    },
    Language {
        code: "ko",
        name: "한국어",
        plural_forms: "nplurals=1; plural=0;",
        plural_form: |_| 0,
        append: korean::append,
        keys: &korean::KEYS,
        yes: &["예", "네", "응"],
        messages: OnceLock::new(),
    },
];

static SPOKEN: AtomicUsize = AtomicUsize::new(0);

/// One of [`LANGUAGES`].
#[derive(Debug)]
pub struct Language {
    /// What `--lang`, HTML and the book's addresses call it.
    pub code: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    /// The header of that name in its catalogues.
    pub plural_forms: &'static str,
    /// Which of those forms goes with a count, as it is printed.
    plural_form: fn(&str) -> usize,
    /// Adds a translator's words to a sentence that may end in a value, with which they must agree.
    pub append: fn(&mut String, &str),
    /// The keys that the commands read, each with what it types in this language's layout.
    keys: &'static [(char, &'static str)],
    /// Its words for yes.
    yes: &'static [&'static str],
    messages: OnceLock<Messages>,
}

/// The language that this process speaks.
pub fn spoken() -> &'static Language {
    &LANGUAGES[SPOKEN.load(Ordering::Relaxed)]
}

/// The language of a name such as `ko`, `KO`, `ko-KR` or `ko_KR.UTF-8`.
pub fn named(name: &str) -> Result<&'static Language, UnknownName> {
    let code = name.trim().split(['-', '_', '.']).next().unwrap_or(name);
    find_by_name(msg!("language"), &code.to_lowercase(), &LANGUAGES, |one| {
        one.code
    })
}

/// The language that [`VARIABLE`] asks for, or else the system's, or else English.
pub fn wanted() -> Result<&'static Language, UnknownName> {
    match env::var(VARIABLE) {
        Ok(name) if !name.is_empty() => named(&name),
        _ => Ok(of_system()),
    }
}

pub(crate) fn of_system() -> &'static Language {
    let system = sys_locale::get_locale().and_then(|name| named(&name).ok());
    system.unwrap_or(&LANGUAGES[0])
}

/// How a test starts one of the course's programs, so that it reads English on any machine.
pub fn in_english(mut command: Command) -> Command {
    command.env(VARIABLE, LANGUAGES[0].code);
    command
}

impl Language {
    /// Makes it the language of this whole process.
    pub fn speak(&self) {
        let index = LANGUAGES.iter().position(|one| one.code == self.code);
        SPOKEN.store(index.unwrap_or_default(), Ordering::Relaxed);
    }

    /// Whether it is the language that the course is written in.
    pub fn is_english(&self) -> bool {
        self.code == LANGUAGES[0].code
    }
}

#[test]
fn a_language_is_found_under_the_names_that_systems_give_it() {
    for name in ["ko", "KO", "ko-KR", "ko_KR.UTF-8", " ko "] {
        assert_eq!(named(name).unwrap().code, "ko");
    }
    assert!(named("kok-IN").is_err());
}
