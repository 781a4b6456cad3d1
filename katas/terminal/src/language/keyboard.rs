//! What a person types while any language's keyboard layout is on, whichever language is spoken.

use super::LANGUAGES;

/// The small Latin letter on the key that typed `letter`, or else `letter` itself.
pub fn key_of(letter: char) -> char {
    let mut keys = LANGUAGES.iter().flat_map(|language| language.keys);
    let found = keys.find(|(_, letters)| letters.contains(letter));
    found.map_or(letter.to_ascii_lowercase(), |(key, _)| *key)
}

/// Whether the answer to a question is yes. Anything unclear is no.
pub fn is_yes(answer: &str) -> bool {
    let keys: String = answer.trim().chars().map(key_of).collect();
    (LANGUAGES.iter()).any(|language| language.yes.contains(&&*keys))
}

#[test]
fn a_korean_letter_is_its_key_and_a_syllable_is_none() {
    let keys = |text: &str| String::from_iter(text.chars().map(key_of));
    assert_eq!(keys("ㅗㅈㅜㅔㅣㄱㅂㅓㅏ"), "hwnplrqjk");
    assert_eq!(keys("ㅉㅖㄲㅃQ"), "wprqq");
    assert_eq!(keys("\u{1169}\u{1107}\u{11B8}"), "hqq");
    assert_eq!(keys("보ㅚ"), "보ㅚ");
}

#[test]
fn only_a_clear_yes_is_one() {
    for answer in ["y", "YES\r\n", "ㅛ", "ㅛㄷㄴ", "예", " 네\n"] {
        assert!(is_yes(answer), "{answer}");
    }
    for answer in ["", "n", "ㅜ", "아니요", "yesterday", "네?"] {
        assert!(!is_yes(answer), "{answer}");
    }
}
