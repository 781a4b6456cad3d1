use std::fs;

use course::Checkout;

use super::harness::Spell;
use super::Reader;

#[test]
fn the_stand_in_has_every_public_method_of_the_reader() {
    let methods = |source: &str| -> Vec<String> {
        let after_pub_fn = source.split("pub fn ").skip(1);
        let names = after_pub_fn.filter_map(|rest| rest.split(['(', '<']).next());
        names.map(str::to_owned).collect()
    };
    let real = Checkout::find()
        .unwrap()
        .root()
        .join("katas/kit/src/input/reader.rs");
    let real = methods(&fs::read_to_string(real).unwrap());
    let ours = methods(include_str!("reader.rs"));
    assert!(real.contains(&"matrix".to_owned()));
    for method in real {
        assert!(ours.contains(&method), "the stand-in lacks `{method}`");
    }
}

#[test]
fn numbers_rows_and_maps_are_read_as_a_judge_sends_them() {
    let mut input = Reader::new("\u{FEFF}2 3\r\n4 5 \r\n6\r\n.#\r\n*.\r\n\r\n");
    assert_eq!(input.number("", 0..=9u8).unwrap(), 2);
    assert!(input.number_follows());
    assert_eq!(input.list("", 1, 0..=9u8).unwrap(), [3]);
    assert!(!input.number_follows());
    let row = input.row(
        0,
        1,
        3,
        |input, col| Ok(input.number("", 0..=9usize)? + col),
    );
    assert_eq!(row.unwrap(), [4, 6, 8]);
    assert!(!input.at_end().unwrap());
    let map = input.map(2, 2, "#*").unwrap();
    assert_eq!(map.values(), [false, true, true, false]);
    assert!(input.at_end().unwrap());
}

#[test]
fn lines_of_text_keep_their_spaces_and_may_be_blank() {
    let mut input = Reader::new("\r\n 가 나");
    assert_eq!(input.text_line("", 4).unwrap(), "");
    assert!(input.text_line("", 3).is_err());
    assert_eq!(input.text_line("", 4).unwrap(), " 가 나");
    assert!(input.text_line("", 4).is_err());
}

#[test]
fn what_is_not_there_or_out_of_range_is_an_error() {
    for text in ["", "x", "-1", "0", "256", "99999999999999999999"] {
        let error = Reader::new(text).number("a size", 1..=255u8).unwrap_err();
        assert_eq!(error.help("why").0, "expected a size: why", "{text}");
    }
    assert!(Reader::new(".x").map(1, 2, "#").is_err());
}

#[test]
fn answers_are_spelled_as_judges_spell_them() {
    let answers = [
        true.spell(),
        false.spell(),
        None::<u64>.spell(),
        Some(7usize).spell(),
    ];
    assert_eq!(answers.map(Result::unwrap), ["YES", "NO", "-1", "7"]);
    assert!(u64::MAX.spell().is_err() && u128::MAX.spell().is_err());
    assert_eq!(u128::from(u64::MAX).spell().unwrap(), u64::MAX.to_string());
}

#[test]
fn a_parsers_messages_stay_in_english() {
    let one = 1;
    assert_eq!(crate::kit_message!("a node"), "a node");
    let filled = crate::kit_message!("{one} and {other}", one, other = one + 1);
    assert_eq!(filled, "1 and 2");
}
