//! The few pieces of Markdown that several directives write.

use terminal::with_commas;

/// A kata's sentence with `1,000,000` for `1000000`, except in code and after a decimal point.
pub fn with_separators(markdown: &str) -> String {
    let mut text = String::new();
    for piece in markdown.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let digits = piece.trim_end_matches(|c: char| !c.is_ascii_digit());
        if text.matches('`').count() % 2 == 1 || text.ends_with('.') {
            text += piece;
        } else {
            text.extend([&with_commas(digits), &piece[digits.len()..]]);
        }
    }
    text
}

/// A code block, whose fence is longer than any in `text`.
pub fn code_block(language: &str, text: &str) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest_run + 1));
    format!("{fence}{language}\n{}\n{fence}\n", text.trim_end())
}

/// `markdown`, hidden until the reader clicks on `title`. The title may have `code` in it.
pub fn folded(title: &str, markdown: &str) -> String {
    let mut summary = String::new();
    pulldown_cmark::html::push_html(&mut summary, pulldown_cmark::Parser::new(title));
    let summary = summary.trim().trim_start_matches("<p>");
    let summary = summary.trim_end_matches("</p>");
    let markdown = markdown.trim();
    format!("<details>\n<summary>{summary}</summary>\n\n{markdown}\n\n</details>\n")
}

#[test]
fn limits_get_separators_and_what_is_typed_does_not() {
    assert_eq!(
        with_separators("0 to 4000000000. `1000 1`, 0.0001, 999, 1,024 or 2000개"),
        "0 to 4,000,000,000. `1000 1`, 0.0001, 999, 1,024 or 2,000개"
    );
}
