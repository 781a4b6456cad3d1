//! The texts and what they share, drawn for the terminal.

use kit::tr;

use crate::{tuned, Texts};

/// In quotes, so that an empty text and a space can be seen.
pub(crate) fn texts(texts: &Texts) -> String {
    let [first, second] = texts.0.each_ref().map(String::from_iter);
    tr!(
        "first:  {first}\nsecond: {second}\n",
        first = format!("{first:?}"),
        second = format!("{second:?}")
    )
}

/// A longest common subsequence, and both texts with its letters in brackets.
pub(crate) fn subsequence(texts: &Texts) -> String {
    let common = tuned::subsequence(texts.first(), texts.second());
    let [first, second] = texts.0.each_ref().map(|text| marked(text, &common));
    let common = String::from_iter(common);
    tr!(
        "first:  {first}\nsecond: {second}\ncommon: {common}\n",
        first,
        second,
        common = format!("{common:?}")
    )
}

fn marked(text: &[char], common: &[char]) -> String {
    let mut wanted = common.iter().peekable();
    let mark = |letter: &char| match wanted.next_if_eq(&letter) {
        Some(_) => format!("[{}]", visible(*letter)),
        None => visible(*letter),
    };
    text.iter().map(mark).collect()
}

/// The letter in a form that can be seen, and that a terminal will not obey.
pub(crate) fn visible(letter: char) -> String {
    match letter {
        ' ' => "␣".to_owned(),
        '\'' | '"' | '\\' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    }
}
