//! Where each language's edition is: English at the top of the site, and any other in `CODE/`.

use terminal::language::{Language, LANGUAGES};

/// The edition's folder from the top of the site, such as `ko/`. That of English is empty.
pub fn folder(language: &Language) -> String {
    if language.is_english() {
        String::new()
    } else {
        format!("{}/", language.code)
    }
}

/// Every language but this one.
pub fn others(language: &Language) -> impl Iterator<Item = &'static Language> + '_ {
    LANGUAGES.iter().filter(|other| other.code != language.code)
}

/// The address of `page` in the edition `to`, as that same page must write it in the edition `from`.
pub fn twin(page: &str, from: &Language, to: &Language) -> String {
    let depth = (folder(from) + page).matches('/').count();
    format!("{}{}{page}", "../".repeat(depth), folder(to))
}

/// The edition that a request's path is in, and the path from the top of that edition.
pub fn of_path(path: &str) -> (&'static Language, &str) {
    let inside = |language: &'static Language| {
        let rest = path.strip_prefix('/')?.strip_prefix(language.code)?;
        (rest.is_empty() || rest.starts_with('/')).then_some((language, rest))
    };
    let translated = LANGUAGES[1..].iter().find_map(inside);
    translated.unwrap_or((&LANGUAGES[0], path))
}

#[test]
fn a_page_and_its_twin_find_each_other() {
    let (english, korean) = (&LANGUAGES[0], terminal::language::named("ko").unwrap());
    assert_eq!(twin("index.html", english, korean), "ko/index.html");
    assert_eq!(twin("a/b.html", english, korean), "../ko/a/b.html");
    assert_eq!(twin("a/b.html", korean, english), "../../a/b.html");
    for (path, code, rest) in [
        ("/ko/a/b.html", "ko", "/a/b.html"),
        ("/ko", "ko", ""),
        ("/koch-curve/", "en", "/koch-curve/"),
        ("/en/a.html", "en", "/en/a.html"),
    ] {
        assert_eq!((of_path(path).0.code, of_path(path).1), (code, rest));
    }
}
