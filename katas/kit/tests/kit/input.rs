use std::io::{self, BufRead, BufReader, Read};

use count_the_ways_kit::{AnyProblem, Input, InputError, MAX_INPUT_BYTES};
use pretty_assertions::assert_eq;

use crate::toy::{kata, BATCHED, SOUND};

const CLEAN: &str = "2 3\n1 20 300\n4 0 1000\n";

fn read(source: &mut dyn BufRead) -> Result<Input, InputError> {
    Input::read(&*kata::<SOUND>(), source)
}

/// The error, which must not depend on how the bytes arrive.
fn error(bytes: impl AsRef<[u8]>) -> String {
    let whole = read(&mut bytes.as_ref()).unwrap_err().to_string();
    let trickled = read(&mut BufReader::with_capacity(1, bytes.as_ref()));
    assert_eq!(whole, trickled.unwrap_err().to_string());
    whole
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}")
        .encode_utf16()
        .flat_map(bytes)
        .collect()
}

#[test]
fn every_spelling_reads_as_the_clean_file() {
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " "),
        CLEAN.replace('\n', "\n\n \t"),
        CLEAN.replace(' ', "\t"),
        CLEAN.replace(' ', "\u{A0}"),
        CLEAN.replace(' ', "\u{3000}"),
        CLEAN
            .replace(' ', "\u{200B} \u{2060}")
            .replace("20", "2\u{200B}0"),
        CLEAN.replace(' ', ","),
        CLEAN.replace(' ', ", "),
        CLEAN.replace(' ', ";"),
        CLEAN.replacen(' ', "\n", 1),
        CLEAN.trim_end().to_owned(),
        format!("\u{FEFF}{CLEAN}"),
        format!("\u{202A}{}\u{2069}\u{202C}", CLEAN.trim_end()),
        format!("{CLEAN}\u{1A}"),
        CLEAN.replace(" 20", &format!(" {:040}", 20)),
        "2,3,\r\n1,20,300\r\n4,0,1000\r\n,,\r\n".to_owned(),
        "2 3\n1,20,300\n4,0,1000\n".to_owned(),
    ];
    for text in texts {
        let encodings = [
            text.clone().into_bytes(),
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
        ];
        for bytes in encodings {
            for capacity in [1, 3, 4096] {
                let input = read(&mut BufReader::with_capacity(capacity, &bytes[..])).unwrap();
                assert_eq!(
                    (input.to_string(), input.heading),
                    (CLEAN.to_owned(), None),
                    "{text:?}"
                );
            }
        }
    }
}

#[test]
fn a_batch_has_its_count_in_front_and_a_single_problem_has_none() {
    let (kata, two) = (kata::<BATCHED>(), format!("2\n{CLEAN}{CLEAN}"));
    assert_eq!(Input::parse(&*kata, &two).unwrap().to_string(), two);
    assert_eq!(AnyProblem::parse(&*kata, CLEAN).unwrap().to_string(), CLEAN);
}

#[test]
fn a_text_that_fits_neither_reading_is_blamed_where_the_better_one_stops() {
    const ALONE: &str = "note: this is read as a single problem, without the number of matrices";
    for (text, fault, is_alone) in [
        (
            "2 3\n1 2 3\n4 5\n",
            "line 3, column 4: expected 3 numbers",
            true,
        ),
        (
            "2\n1 1\n5\n1 2\n7\n",
            "line 5, column 2: expected 2 numbers",
            false,
        ),
        (
            "x",
            "line 1, column 1: expected the number of matrices",
            false,
        ),
    ] {
        for capacity in [1, 4096] {
            let mut source = BufReader::with_capacity(capacity, text.as_bytes());
            let error = Input::read(&*kata::<BATCHED>(), &mut source).unwrap_err();
            assert!(error.to_string().starts_with(fault), "{error}");
            assert_eq!(error.render(false).contains(ALONE), is_alone, "{text:?}");
        }
    }
}

#[test]
fn a_sound_problem_without_its_count_is_told_what_to_add_after_one_ctrl_d() {
    for text in [CLEAN, "1 1 5"] {
        let mut source = BufReader::new(Scripted(vec![Ok(text), Ok("")].into_iter()));
        let error = Input::read(&*kata::<BATCHED>(), &mut source).unwrap_err();
        assert!(error
            .render(false)
            .ends_with("put a line with `1` above it"));
    }
}

#[test]
fn a_heading_is_skipped_and_reported() {
    for heading in [
        "Sample Input 1",
        "예제 입력 1",
        "입력 예제",
        "예제 입력 1 복사",
        "### Input:",
        "Example #2",
    ] {
        let input = read(&mut format!("\n{heading} \n{CLEAN}").as_bytes()).unwrap();
        assert_eq!(
            (input.to_string(), input.heading),
            (CLEAN.to_owned(), Some(heading.to_owned()))
        );
    }
}

#[test]
fn only_a_heading_is_skipped() {
    let long = format!("Input{}", "!".repeat(80));
    for first in [
        "Sample Output 1",
        "Input: 2",
        "Input 2 3",
        "hello",
        "#",
        "Input\nInput",
        &long,
    ] {
        let message = error(format!("{first}\n{CLEAN}"));
        assert!(
            message.contains("expected the number of rows"),
            "{first}: {message}"
        );
    }
    assert!(error("2 3\nInput\n1 2 3\n4 5 6").starts_with("line 2, column 1"));
}

#[test]
fn a_fault_is_named_with_its_place() {
    const ROWS: &str = "expected the number of rows (a whole number from 1 to 100)";
    const VALUE: &str = "expected a value (a whole number from 0 to 1000000)";
    for (text, place, expected, found) in [
        ("", "1, column 1", ROWS, "an empty input"),
        (" \n\n", "1, column 1", ROWS, "an empty input"),
        ("0 1", "1, column 1", ROWS, "`0`"),
        (
            "101 1",
            "1, column 1",
            ROWS,
            "`101`, which is past the limit",
        ),
        (
            &"9".repeat(50),
            "1, column 1",
            ROWS,
            "`999999999999999999999999…`, which is past the limit",
        ),
        (
            "1 1\n18446744073709551621",
            "2, column 1",
            VALUE,
            "`18446744073709551621`, which is past the limit",
        ),
        ("1 1\n5\u{1A}\n", "2, column 1", VALUE, "`5\u{FFFD}`"),
        ("1 1\n-3", "2, column 1", VALUE, "the negative number `-3`"),
        ("1 1\n-", "2, column 1", VALUE, "`-`"),
        ("1 2\n\u{A0}1 O", "2, column 4", VALUE, "`O`"),
        (
            "1 2\r\n\r\n1 \u{1b}[2J",
            "3, column 3",
            VALUE,
            "`\u{FFFD}[2J`",
        ),
        ("1 3\n5 1,000", "2, column 3", VALUE, "`1,000`"),
        ("1 2\n1,500", "2, column 1", VALUE, "`1,500`"),
        ("1,2\n1,000", "2, column 1", VALUE, "`1,000`"),
        ("1\n4\n1,500, 2,500", "3, column 1", VALUE, "`1,500`"),
        (
            "2 2\n1\n2 3 4",
            "2, column 2",
            "expected 2 numbers in row 1 of 2",
            "only 1",
        ),
        (
            "2 1\n1 2 3\n",
            "2, column 3",
            "expected 1 number in row 1 of 2",
            "3",
        ),
        (
            "2 2 1 2 3",
            "1, column 10",
            "expected 2 numbers in row 2 of 2",
            "only 1",
        ),
        (
            "2 2\n1 2\n",
            "2, column 4",
            "expected row 2 of 2",
            "the end of the input",
        ),
        (
            "2 2 1 2\n3 4",
            "1, column 5",
            "expected the end of the line",
            "`1`",
        ),
        (
            "2\n2 1 2 3 4",
            "2, column 3",
            "expected the end of the line",
            "`1`",
        ),
        (
            "1 1\n5\n\n5",
            "4, column 1",
            "expected the end of the input",
            "`5`",
        ),
    ] {
        assert_eq!(
            error(text),
            format!("line {place}: {expected}, found {found}"),
            "{text:?}"
        );
    }
}

#[test]
fn commas_separate_numbers_where_the_input_shows_that_they_do() {
    for text in ["1,2\n1,500", "1\n2\n1,500", "2 2\n1,5\n1,500"] {
        assert!(read(&mut text.as_bytes())
            .unwrap()
            .to_string()
            .ends_with("\n1 500\n"));
    }
}

#[test]
fn other_encodings_are_named() {
    const TEXT: &str = "expected UTF-8 text, or UTF-16 with a BOM";
    let without_bom = &utf16(CLEAN, u16::to_le_bytes)[2..];
    assert_eq!(
        error(without_bom),
        format!("line 1, column 2: {TEXT}, found a zero byte")
    );
    let other = format!("line 2, column 3: {TEXT}, found bytes in another encoding");
    assert_eq!(error(b"1 2\n1 \xBF\xB9"), other);
    for tail in [&[0x31][..], &[0x00, 0xD8]] {
        assert_eq!(
            error([&utf16("1 2\n1 ", u16::to_le_bytes), tail].concat()),
            other
        );
    }
}

#[test]
fn an_error_is_drawn_under_its_line_with_a_hint() {
    let drawn = |text: &str| read(&mut text.as_bytes()).unwrap_err().render(false);
    assert!(drawn("1 2\n1 O")
        .ends_with("2 | 1 O\n  |   ^\n  |\n  = help: `O` is a letter, not the digit 0"));
    for (word, hint) in [
        ("l", "digit 1"),
        ("1.0", "decimal point"),
        ("\"1\"", "quotes"),
        ("１", "U+FF11 is a full-width"),
        ("1，2", "U+FF0C"),
        ("1E+06", "no exponent"),
        ("Only", "titles"),
        ("inf", "titles"),
        ("1,000", "write `1000`"),
    ] {
        assert!(drawn(&format!("1 1\n{word}")).contains(hint), "{word}");
    }
    let long = drawn(&format!("1 100\n{0}x {0}", "10 ".repeat(50)));
    assert!(long.contains("2 | … 10") && long.contains("…\n"), "{long}");
}

#[test]
fn a_number_that_may_have_been_split_is_noted() {
    let drawn = |text: &str| read(&mut text.as_bytes()).unwrap_err().render(false);
    for (text, split) in [
        ("1 1\n2,00", "2,00"),
        ("1 2\n7;2,5", "2,5"),
        ("1 2\n7\t2,25", "2,25"),
        ("1 1\n20\u{202F}000", "20 000"),
        ("1 001\n5 5", "1 001"),
    ] {
        let note = format!("= note: `{split}` is read as two numbers");
        assert!(drawn(text).contains(&note), "{}", drawn(text));
    }
    for row in ["2,5", "7;2,5000", "2 100", "2 00", "x 000", "2 0xx", "x,0"] {
        let drawn = drawn(&format!("1 1\n{row}"));
        assert!(!drawn.contains("note"), "{drawn}");
    }
}

#[test]
fn a_long_grouped_number_is_not_repeated_in_full() {
    let text = format!("1 1\n1{}", ",000".repeat(1_000));
    assert!(read(&mut text.as_bytes()).unwrap_err().render(false).len() < 500);
}

#[test]
fn an_error_in_a_file_names_the_file() {
    for (path, start) in [
        ("no-such.in", "cannot read no-such.in: "),
        ("src", "cannot read src: it is a folder"),
        ("Cargo.toml", "Cargo.toml: line 1, column 1: "),
    ] {
        let error = Input::open(&*kata::<SOUND>(), path.as_ref()).unwrap_err();
        assert!(error.to_string().starts_with(start), "{error}");
    }
}

/// A terminal, or a pipe under signals: each read has one outcome, and there are no more.
struct Scripted(std::vec::IntoIter<io::Result<&'static str>>);

impl Read for Scripted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let text = self.0.next().expect("no read after the end")?;
        text.as_bytes().read(buffer)
    }
}

#[test]
fn one_ctrl_d_ends_the_input_and_a_signal_does_not() {
    let signal = Err(io::ErrorKind::Interrupted.into());
    let reads = vec![Ok("2 1 "), signal, Ok("5 6\n"), Ok("")];
    let input = read(&mut BufReader::new(Scripted(reads.into_iter())));
    assert_eq!(input.unwrap().to_string(), "2 1\n5\n6\n");
}

#[test]
fn one_ctrl_d_ends_an_input_that_is_shorter_than_a_bom() {
    let reads = vec![Ok("2\n"), Ok("")];
    let error = read(&mut BufReader::new(Scripted(reads.into_iter()))).unwrap_err();
    assert!(error.to_string().ends_with("the end of the input"));
}

#[test]
fn a_bom_alone_is_an_empty_input() {
    for bom in [&b"\xEF\xBB\xBF"[..], b"\xFF\xFE", b"\xFE\xFF"] {
        assert_eq!(error(bom), error(""));
    }
}

/// A source that fails as soon as it is asked for anything.
struct Never;

impl Read for Never {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the disk is gone"))
    }
}

#[test]
fn a_header_past_the_limit_is_refused_before_more_is_read() {
    let refusal = |header: &str| {
        read(&mut BufReader::new(header.as_bytes().chain(Never)))
            .unwrap_err()
            .to_string()
    };
    assert!(refusal("101 5\n").ends_with("past the limit"));
    assert!(refusal("100 5\n").ends_with("the disk is gone"));
}

#[test]
fn the_caps_are_exact() {
    let blank_lines = |count| read(&mut format!("{CLEAN}{}", "\n".repeat(count)).as_bytes());
    assert!(blank_lines(100_000).is_ok());
    let refusal = blank_lines(100_001).unwrap_err().to_string();
    assert!(refusal.contains("at most 100000 blank lines"), "{refusal}");

    let padded = |bytes: usize| {
        let padding = io::repeat(b' ').take((bytes - CLEAN.len()) as u64);
        read(&mut BufReader::new(CLEAN.as_bytes().chain(padding)))
    };
    assert!(padded(MAX_INPUT_BYTES).is_ok());
    let refusal = padded(MAX_INPUT_BYTES + 1).unwrap_err().to_string();
    assert!(refusal.contains("at most 64 MiB"), "{refusal}");
}
