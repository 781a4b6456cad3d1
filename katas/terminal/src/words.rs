//! Numbers in sentences, and the line of an error.

use std::fmt::Display;

use crate::style::BAD;
use crate::tr;

/// An error with all its causes, as a person reads it.
pub fn error_line(error: impl Display) -> String {
    format!("{BAD}{}{BAD:#}: {error:#}", tr!("error"))
}

/// `8912345` as `8,912,345`. Text that is not all digits stays as it is.
pub fn with_commas(digits: &str) -> String {
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return digits.to_owned();
    }
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

#[test]
fn only_plain_digits_get_commas() {
    let counts = ["0", "999", "1024", "1,024", "3.4 × 10⁵⁷"].map(with_commas);
    assert_eq!(counts, ["0", "999", "1,024", "1,024", "3.4 × 10⁵⁷"]);
}
