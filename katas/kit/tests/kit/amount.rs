use count_the_ways_kit::{Amount, Answer, Budget, Estimate};
use num_bigint::BigUint;
use pretty_assertions::assert_eq;

#[test]
fn amounts_are_spelled_by_size() {
    for (amount, text) in [
        (Amount::default(), "0"),
        (Amount::from(999.0), "999"),
        (Amount::from(8_912_345_u64), "8,912,345"),
        (Amount::from(9.96e12), "1.0 × 10¹³"),
        (Amount::binomial(30, 15), "155,117,520"),
        (Amount::binomial(3, 4), "0"),
        (Amount::binomial(2000, 1000), "2.0 × 10⁶⁰⁰"),
        (Amount::power(2.0, 2000.0), "1.1 × 10⁶⁰²"),
        (
            Amount::power(2.0, 2000.0) * Amount::power(2.0, 2000.0),
            "1.3 × 10¹²⁰⁴",
        ),
        (Amount::from(9e99) + Amount::from(2e100), "2.9 × 10¹⁰⁰"),
        (
            Amount::power(2.0, 2000.0) + Amount::from(1.0),
            "1.1 × 10⁶⁰²",
        ),
    ] {
        assert_eq!(amount.to_string(), text);
    }
}

#[test]
fn times_and_sizes_get_a_fitting_unit() {
    let times = [2e-9, 1.5e-6, 0.012, 60.0, 600.0, 1e4, 1e6, 1e47];
    assert_eq!(
        times.map(|seconds| Amount::from(seconds).as_duration()),
        [
            "2 ns",
            "1.5 µs",
            "12 ms",
            "60 s",
            "10 minutes",
            "2.8 hours",
            "12 days",
            "3.2 × 10³⁹ years"
        ]
    );
    let sizes = [640.0, 2048.0, 3e8, 2.25e9, 1e16];
    assert_eq!(
        sizes.map(|bytes| Amount::from(bytes).as_memory()),
        ["640 B", "2 KiB", "286 MiB", "2.1 GiB", "9,095 TiB"]
    );
}

#[test]
fn a_budget_counts_the_stack_as_memory() {
    let estimate = Estimate::exactly(4e10, "cells", 1.0).with_bytes(1.5e9);
    assert!(Budget::SOLVE.allows(&estimate));
    assert!(!Budget::SOLVE.allows(&estimate.with_depth(3_000_000)));
    assert_eq!(
        estimate.to_string(),
        "40,000,000,000 cells (about 40 s and 1.4 GiB)"
    );
}

#[test]
fn an_infinite_amount_is_larger_than_any_that_occurs() {
    assert!(Amount::from_log10(f64::INFINITY) > Amount::power(2.0, 1e12));
    assert!(Amount::power(2.0, f64::INFINITY) > Amount::power(2.0, 1e12));
}

#[test]
fn a_full_integer_agrees_with_what_is_at_least_as_large() {
    let full = Answer::from(u64::MAX);
    let exact = |value: u128| Answer::from(BigUint::from(value));
    let max = u128::from(u64::MAX);
    assert!(full.agrees_with(&exact(max)) && exact(max + 1).agrees_with(&full));
    assert!(full.agrees_with(&Answer::from(u128::MAX)));
    assert!(!full.agrees_with(&exact(max - 1)) && !full.agrees_with(&Answer::Impossible));
}

#[test]
fn output_is_read_as_the_kind_of_answer_that_is_expected() {
    let (yes, one) = (Answer::from(true), Answer::from(1_u64));
    for word in ["1", "YES", "yes", "True"] {
        assert_eq!(Answer::from(false).parse_like(word), Some(yes.clone()));
    }
    assert_eq!(one.parse_like("-1"), Some(Answer::Impossible));
    assert_eq!(Answer::Impossible.parse_like("1"), Some(one.clone()));
    for word in ["", "YES", "+1", "1_0", "1.0", "-2"] {
        assert_eq!(one.parse_like(word), None, "{word}");
    }
    assert_eq!(yes.parse_like("2"), None);
}
