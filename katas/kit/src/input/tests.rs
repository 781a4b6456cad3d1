//! What the toy kata's matrix does not reach: lists, maps, text and files of answers.

use pretty_assertions::assert_eq;

use super::{words, InputError, Reader};

/// What `parse` makes of the whole of `text`, or its error as `solve` prints it.
fn read<T>(text: &str, parse: impl Fn(&mut Reader) -> Result<T, InputError>) -> Result<T, String> {
    let mut source = text.as_bytes();
    let mut reader = Reader::new(&mut source);
    let parsed = parse(&mut reader).and_then(|value| reader.finish().map(|_| value));
    parsed.map_err(|error| error.render(false))
}

#[track_caller]
fn assert_says<T: std::fmt::Debug>(outcome: Result<T, String>, part: &str) {
    let message = outcome.unwrap_err();
    assert!(message.contains(part), "no {part:?} in:\n{message}");
}

#[test]
fn a_list_wraps_anywhere_and_is_counted() {
    let list = |text| read(text, |input| input.list("a coin", 3, 1..=9u8));
    assert_eq!(list("1\n\n2 3"), Ok(vec![1, 2, 3]));
    assert_says(
        list("1 2"),
        "a list of 3 numbers, found the end of the input after 2",
    );
    assert_says(list("1 2 3 4"), "Was the answer pasted too");
}

#[test]
fn a_range_is_spelled_out_and_only_a_size_is_past_a_limit() {
    let number = |text, most: u128| read(text, |input| input.number("it", 0..=most));
    assert_says(number("1", 0), "expected it (0), found `1`\n");
    assert_says(number("2", 1), "from 0 to 1), found `2`\n");
    assert_says(number("3", 2), "found `3`, which is past the limit");
    assert_eq!(
        number("18446744073709551615", u128::MAX),
        Ok(u64::MAX.into())
    );
    assert_says(number("18446744073709551616", u128::MAX), "past the limit");
}

#[test]
fn a_number_follows_only_on_the_same_line() {
    for (text, follows) in [
        ("1 2", true),
        ("1 -2", true),
        ("1 x", true),
        ("1 .", false),
        ("1\n2", false),
    ] {
        let mut source = text.as_bytes();
        let mut reader = Reader::new(&mut source);
        reader.number("a size", 1..=1).unwrap();
        assert_eq!(reader.number_follows(), follows, "{text:?}");
    }
}

#[test]
fn a_map_has_rows_of_characters_with_or_without_spaces() {
    let map = |text| {
        read(text, |input| {
            let cols = input.number("a width", 1..=9)?;
            Ok(input.map(2, cols, "*#")?.values().to_vec())
        })
    };
    for text in [
        "2\n.*\n#.",
        "2\n. *\n#,\u{200B}.",
        "2 .\u{200B}* #.",
        "2 . * # .",
    ] {
        assert_eq!(map(text), Ok(vec![false, true, true, false]), "{text:?}");
    }
    for (text, fault) in [
        ("2\n.\n..", "expected 2 characters in row 1 of 2, found 1"),
        (
            "2\n..\n. . .",
            "expected 2 characters in row 2 of 2, found 3",
        ),
        ("3 .. ...", "expected 3 characters in row 1 of 2, found 2"),
        ("2 . . .", "in row 2 of 2, found the end of the input"),
        (
            "2\n.x\n..",
            "expected `.` or `*` or `#` in the map, found `x`",
        ),
        ("3\n…\n...", "three dots"),
    ] {
        assert_says(map(text), fault);
    }
    assert!(!map("2\n.x\n..").unwrap_err().contains("help"));
}

#[test]
fn text_is_kept_as_it_is() {
    let line = |text| read(text, |input| input.text_line("a name", 3));
    for (text, kept) in [
        (" é,\r\n", " é,"),
        ("\n", ""),
        ("a\u{1A}", "a"),
        ("\u{FEFF}\u{FEFF}a\u{FEFF}", "a\u{FEFF}"),
    ] {
        assert_eq!(line(text).as_deref(), Ok(kept));
    }
    assert_says(line("\u{FEFF}"), "found an empty input");
    assert_says(line("abcd"), "of at most 3 characters, found 4 characters");
    assert_says(line("\nabc"), "even a heading or a blank one");
}

#[test]
fn text_does_not_swallow_the_rest_of_the_line_before() {
    let named = |text| {
        read(text, |input| {
            input.number("a size", 1..=9)?;
            input.text_line("a name", 9)
        })
    };
    assert_eq!(named("1 \n\u{FEFF}%PDF-").as_deref(), Ok("\u{FEFF}%PDF-"));
    assert_says(named("1 2\nabc"), "expected the end of the line, found `2`");
}

#[test]
fn only_the_last_line_of_text_is_missing_not_the_whole_input() {
    let two = read("a", |input| {
        input.text_line("one", 1).and(input.text_line("two", 1))
    });
    assert_says(two, "expected two, found the end of the input");
}

#[test]
fn answers_may_be_spelled_as_an_input_is() {
    let answers = words(&mut "\u{FEFF}YES, -1\r\n\r\n7".as_bytes());
    assert_eq!(answers.unwrap(), ["YES", "-1", "7"]);
}

#[test]
fn a_number_out_of_range_is_quoted_and_placed_wherever_it_stands() {
    let list = |text| read(text, |input| input.list("a coin", 3, 1..=9u8));
    assert_says(list("1 2   30"), "line 1, column 7");
    assert_says(list("1 2   30"), "found `30`, which is past the limit");
    assert_says(list("1\t2\t30"), "| 1 2 30\n");
}

#[test]
fn a_word_is_not_taken_for_a_mistyped_number() {
    let number = |text| read(text, |input| input.number("it", 0..=9u8));
    for title in ["One", "Items", "l337x"] {
        assert_says(number(title), "leave out titles");
    }
    assert!(!number("1.2.3").unwrap_err().contains("help"));
    assert_says(number("%PDF-1.7\n"), "found a PDF file");
}
