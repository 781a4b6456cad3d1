//! Fits, projections and their wording, on times whose law is known.

use bench_report::terminal::{self, Detail};
use bench_report::{
    book, html, Basis, Growth, KataReport, Ladder, Machine, Point, Reason, Report, Series, Skipped,
    Timing, Work,
};
use kit::Amount;

const SIZES: [usize; 7] = [6, 8, 10, 12, 100, 1_000, 200_000];

fn fitted(sizes: &[usize], law: fn(f64) -> f64) -> String {
    let times: Vec<_> = sizes.iter().map(|&n| (n, law(n as f64))).collect();
    Growth::fit(&times).map_or_else(String::new, |growth| growth.to_string())
}

/// A stage that was timed up to `reach`, and takes a nanosecond for each of `steps(n)`.
fn series(stage: &str, reach: usize, steps: fn(f64) -> Amount) -> Series {
    let mut series = Series {
        stage: stage.to_owned(),
        theory: Some("a long-winded statement of a growth, as in n²·2ⁿ".to_owned()),
        ..Series::default()
    };
    for n in SIZES {
        let work = Some(Work::new(steps(n as f64), "calls", true));
        let time = steps(n as f64).to_f64() * 1e-9;
        match n <= reach {
            true => series.points.push(Point {
                n,
                seconds: Timing::new(time, time, time),
                work,
                heap_bytes: Some(2048),
                stack_bound_bytes: Some(0),
            }),
            false => series.skipped.push(Skipped {
                n,
                reason: Reason::Time,
                work,
                projection: None,
            }),
        }
    }
    series.conclude(100);
    series
}

fn kata(name: &str, naive: Series) -> KataReport {
    KataReport {
        kata: name.to_owned(),
        command: "cargo xtask bench".to_owned(),
        machine: Machine {
            processor: "Abacus <2>".to_owned(),
            threads: 1,
            system: "linux x86_64".to_owned(),
            compiler: "rustc 1.95.0".to_owned(),
        },
        workloads: vec![Ladder {
            workload: "hostile".to_owned(),
            about: "a board with {\"n\": in its name".to_owned(),
            judge_size: 100,
            sizes: SIZES.to_vec(),
            unconfirmed_sizes: vec![100, 1_000],
            stages: vec![naive, series("table", 1_000, |n| (n * n).into())],
        }],
    }
}

fn exploding() -> Report {
    let naive = series("naive", 12, |n| Amount::power(4.0, n));
    Report::new(vec![kata("maze", naive)])
}

/// The text without its colours.
fn plain(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().unwrap().to_owned();
    pieces.fold(first, |text, piece| text + piece.split_once('m').unwrap().1)
}

#[test]
fn growth_is_named() {
    assert_eq!(fitted(&[6, 8, 10, 12], |n| 3.9f64.powf(n)), "×3.9 per step");
    assert_eq!(fitted(&[8, 12, 16, 20], |n| 2f64.powf(n)), "×2.0 per step");
    assert_eq!(fitted(&[40, 60, 80], |n| 1.15f64.powf(n)), "×1.15 per step");
    assert_eq!(fitted(&[10, 30, 100, 300], |n| n * n + 20.0), "about n²");
    assert_eq!(fitted(&[10, 12, 14], |n| n.powi(3)), "about n³");
    assert_eq!(fitted(&[10, 100, 1000], |n| n.powf(1.5)), "about n^1.5");
    assert_eq!(fitted(&[10, 100, 1000], |_| 1e-8), "hardly grows");
    assert!(fitted(&[2, 3, 4, 5], |n| 1.7f64.powf(n * n)).ends_with("rising"));
    assert_eq!(fitted(&[2, 4, 6, 8], |n| 2f64.powf(n)), "×2.0 per step");
    assert_eq!(fitted(&[10, 100], |n| n), "");
}

#[test]
fn a_projection_carries_the_growth_on() {
    let naive = &exploding().katas[0].workloads[0].stages[0];
    let projection = naive.at_judge_size.unwrap();
    assert_eq!(projection.basis, Basis::ProjectedFromGrowth);
    assert!((projection.log10_seconds - (100.0 * 4f64.log10() - 9.0)).abs() < 0.02);
    assert_eq!(naive.in_one_second.unwrap().n, 14);

    let table = series("table", 1_000, |n| (n * n).into());
    assert_eq!(table.in_one_second.unwrap().n, 31_000);
    let flat = series("naive", 1_000, |_| 5.0.into());
    assert!(flat.in_one_second.unwrap().is_lower_bound);
}

#[test]
fn the_terminal_marks_projections_and_fits_80_columns() {
    let text = plain(&terminal::kata(&exploding().katas[0], Detail::Full));
    assert!(text.contains("~10⁴⁴ years"), "{text}");
    assert!(text.contains("naive drops out at n = 100"), "{text}");
    assert!(text.contains("the answer at n = 100, 1,000."), "{text}");
    assert!(!text.contains("Plain recursion wins"), "{text}");
    assert!(
        text.lines().all(|line| line.chars().count() <= 80),
        "{text}"
    );
}

#[test]
fn plain_recursion_is_said_to_win_when_it_does() {
    let lucky = kata("maze", series("naive", usize::MAX, Amount::from));
    let text = plain(&terminal::kata(&lucky, Detail::Brief)).replace('\n', " ");
    assert!(
        text.contains("it is 1,000 times as fast as table"),
        "{text}"
    );
    assert!(!text.contains("time-out"), "{text}");
}

#[test]
fn a_stage_that_was_never_timed_has_no_figures() {
    let report = Report::new(vec![kata("maze", series("naive", 0, Amount::from))]);
    let text = plain(&terminal::kata(&report.katas[0], Detail::Full));
    assert!(text.contains("naive drops out at n = 6"), "{text}");
    assert!(!html::page(&report).contains("NaN"));
}

#[test]
fn json_keeps_numbers_past_a_float_and_refuses_other_versions() {
    let json = exploding().to_json();
    let read = Report::from_json(&json).unwrap();
    assert_eq!(html::page(&read), html::page(&exploding()));
    let newer = json.replacen("\"version\":1", "\"version\":2", 1);
    let error = Report::from_json(&newer).unwrap_err();
    assert!(error.to_string().contains("version 2"));
}

#[test]
fn a_recording_replaces_its_katas_and_keeps_the_others() {
    let named = |name, reach| kata(name, series("naive", reach, Amount::from));
    let old = Report::new(vec![named("gone", 8), named("b", 8), named("a", 8)]);
    let merged = old.updated(&Report::new(vec![named("b", 12)]), &["a", "b", "new"]);
    assert_eq!(merged.katas, [named("a", 8), named("b", 12)]);
}

#[test]
fn the_book_gets_a_chart_or_a_note() {
    let report = exploding();
    let chart = book::chart(&report, "maze", None).unwrap();
    assert!(chart.contains("aria-label=\"Running time") && chart.contains("Abacus &lt;2&gt;"));
    assert_eq!(
        chart.lines().count(),
        1,
        "a blank line would end the HTML block"
    );

    let note = book::chart(&report, "fresh", None).unwrap();
    assert!(note.contains("cargo xtask bench fresh --record"));
    let typo = book::chart(&report, "maze", Some("hostil")).unwrap_err();
    assert!(typo.to_string().contains("hostile"));
}

#[test]
fn a_page_raises_its_powers_and_names_the_judges_limit_in_the_legend() {
    let mut naive = series("naive", 1_000, |n| n.powf(1.5).into());
    naive.theory = Some("about 2^(n²)".to_owned());
    let report = Report::new(vec![kata("maze", naive)]);
    let chart = book::chart(&report, "maze", None).unwrap();
    assert!(chart.contains("about n<sup>1.5</sup>") && chart.contains("about 2<sup>n²</sup>"));
    let quoted = book::measured(&report, "maze", &["hostile", "naive", "growth"]);
    assert_eq!(quoted.unwrap(), "about n<sup>1.5</sup>");
    let (_, after_projected) = chart.split_once(">projected</text>").unwrap();
    assert!(after_projected.contains("s limit, n = 100</text>"));
}

#[test]
fn the_book_quotes_single_figures() {
    let report = exploding();
    let result =
        |words: &str| book::measured(&report, "maze", &words.split(' ').collect::<Vec<_>>());
    let quoted = |words: &str| result(&format!("hostile {words}")).unwrap();
    assert_eq!(quoted("table time 100"), "10 µs");
    assert_eq!(quoted("naive time 100"), "about 10⁴⁴ years (a projection)");
    assert_eq!(quoted("naive work 10"), "1,048,576 calls");
    assert_eq!(quoted("naive over table 10"), "10,000");
    assert!(result("hostile naive heap 100").is_err());
    assert!(result("hostile naive colour").is_err());
}
