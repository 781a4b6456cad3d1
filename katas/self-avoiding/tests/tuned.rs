//! Stage `tuned` is exact, with however many of its ideas, and knows what it will cost.

mod common;

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::Mutex;

use kit::check::for_random;
use kit::{AnyProblem, Dice};
use num_bigint::BigUint;
use pretty_assertions::assert_eq;
use self_avoiding::tuned::{self, IDEAS};
use self_avoiding::{table, Lattice, KATA};

use common::{estimate, map, open, stage};

/// <https://oeis.org/A007764>, for n = 11 to 18. Up to there, `table` is the witness.
const A007764: [&str; 8] = [
    "182413291514248049241470885236",
    "64528039343270018963357185158482118",
    "69450664761521361664274701548907358996488",
    "227449714676812739631826459327989863387613323440",
    "2266745568862672746374567396713098934866324885408319028",
    "68745445609149931587631563132489232824587945968099457285419306",
    "6344814611237963971310297540795524400449443986866480693646369387855336",
    "1782112840842065129893384946652325275167838065704767655931452474605826692782532",
];

/// Rows, columns and paths, as counted by GGCount (<https://github.com/kunisura/GGCount>).
const RECTANGLES: [(usize, usize, &str); 6] = [
    (11, 12, "82268836815726830679889460105219"),
    (12, 11, "82268836815726830679889460105219"),
    (9, 20, "34328133980704869751128957847492962027086339"),
    (10, 25, "2740209439452757438166514486341433373341552521899494619474776"),
    (7, 60, "500481041325944031126438320248873164898098576026565522033181289414827330997368300713996724983736018046"),
    (5, 99, "1518734128755916250645984168194296602914153491578462177527594241625249905043089406149884098041891912743559067656990669810"),
];

fn with_hash_map(lattice: &Lattice) -> BigUint {
    IDEAS[0].1(lattice)
}

fn with_every_idea(lattice: &Lattice) -> BigUint {
    IDEAS[IDEAS.len() - 1].1(lattice)
}

/// A map with some blocked points, none of them near the start or the goal.
fn pillars(dice: &mut Dice, rows: usize, cols: usize, percent: usize) -> Lattice {
    map(rows, cols, |row, col| {
        !((3..rows + cols - 2).contains(&(row + col)) && dice.chance(percent))
    })
}

fn assert_squares_are_as_published(sizes: std::ops::RangeInclusive<usize>) {
    for size in sizes {
        let paths = tuned::solve(&open(size, size));
        assert_eq!(paths.to_string(), A007764[size - 11], "n = {size}");
    }
}

#[test]
fn squares_match_the_published_counts() {
    assert_squares_are_as_published(11..=14);
}

#[test]
#[ignore = "takes a quarter of a minute and 1.1 GB"]
fn large_squares_match_the_published_counts() {
    assert_squares_are_as_published(15..=18);
}

#[test]
fn rectangles_match_another_program() {
    for (rows, cols, paths) in RECTANGLES {
        let found = tuned::solve(&open(rows, cols)).to_string();
        assert_eq!(found, paths, "{rows}×{cols}");
    }
}

#[test]
fn the_halves_meet_on_grids_of_every_parity() {
    for rows in 0..=8 {
        for cols in 0..=7 {
            let lattice = open(rows, cols);
            let expected = BigUint::from(table::solve(&lattice));
            for (idea, solve) in IDEAS {
                assert_eq!(solve(&lattice), expected, "{lattice}{idea}");
            }
        }
    }
}

#[test]
fn both_kinds_of_table_agree_with_stage_table_on_random_maps() {
    for_random(&*KATA, |lattice: &Lattice| {
        let expected = BigUint::from(table::solve(lattice));
        assert_eq!(with_every_idea(lattice), expected);
        assert_eq!(with_hash_map(lattice), expected);
    });
}

#[test]
fn any_one_point_may_be_blocked() {
    for point in (0..=4).flat_map(|row| (0..=3).map(move |col| (row, col))) {
        let lattice = map(4, 3, |row, col| (row, col) != point);
        let expected = BigUint::from(table::solve(&lattice));
        assert_eq!(with_every_idea(&lattice), expected, "{lattice}");
    }
}

#[test]
fn maps_that_take_several_passes_to_a_row_agree_with_stage_table() {
    let mut dice = Dice::seeded(6);
    let mut with_paths = 0;
    for (rows, cols) in [(10, 10), (11, 10), (10, 13), (11, 11), (12, 11), (12, 12)] {
        let lattice = pillars(&mut dice, rows, cols, 18);
        let expected = table::solve(&lattice);
        with_paths += usize::from(expected > 0);
        assert_eq!(with_every_idea(&lattice), expected.into(), "{lattice}");
        assert_eq!(tuned::solve(&lattice), expected.into(), "{lattice}");
    }
    assert!(with_paths >= 4);
}

#[test]
fn a_ladder_fills_its_counters_to_the_last_bit() {
    for length in [62, 63, 64, 65, 100] {
        for (idea, solve) in IDEAS {
            let paths = solve(&open(length, 1));
            assert_eq!(paths, BigUint::from(1u8) << length, "{length}, {idea}");
        }
    }
}

#[test]
fn counters_widen_all_the_way_down_a_long_strip() {
    let mut dice = Dice::seeded(7);
    for lattice in [open(100, 3), open(99, 6), pillars(&mut dice, 100, 6, 3)] {
        let expected = with_hash_map(&lattice);
        assert!(expected.bits() > 128);
        for (idea, solve) in &IDEAS[1..] {
            assert_eq!(solve(&lattice), expected, "{lattice}{idea}");
        }
    }
}

#[test]
fn the_number_of_threads_does_not_matter() {
    for threads in [1, 2, 5] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        (pool.unwrap()).install(|| assert_squares_are_as_published(12..=12));
    }
}

#[test]
fn a_wide_map_with_few_frontiers_needs_little_memory() {
    let rim = map(100, 30, |row, col| row % 100 == 0 || col % 30 == 0);
    assert!(estimate("tuned", &rim).bytes.to_f64() < 1e6);
    assert_eq!(tuned::solve(&rim), BigUint::from(2u8));
}

#[test]
fn the_estimate_of_memory_is_little_more_than_the_counters() {
    // 17 columns have 4,179,603 frontiers and 16 have 1,503,312. A counter has two limbs.
    let counters = (4_179_603.0 + 1_503_312.0) * 16.0;
    let ratio = estimate("tuned", &open(16, 16)).bytes.to_f64() / counters;
    assert!((1.0..1.3).contains(&ratio), "{ratio}");
}

#[test]
fn the_estimate_of_memory_has_every_table_and_list() {
    let pillar = |side| map(side, side, |row, col| (row, col) != (4, 5));
    // The counters, their limbs, the tables, the columns, and the pairings of the most ends.
    for (lattice, counters, limbs, tables, columns, pairings) in [
        (open(16, 16), 4_179_603 + 1_503_312, 2, 1, 17, 4_862),
        (pillar(16), 4_179_603 + 1_503_312, 4, 1, 17, 4_862),
        (open(15, 15), 1_503_312 + 542_895, 2, 1, 16, 1_430),
        // This one has an edge in its very middle.
        (open(16, 15), 1_503_312 + 542_895, 2, 2, 16, 1_430),
    ] {
        let lists = (80 << columns) + pairings * (8 * columns + 512) * 4;
        let expected = f64::from(tables * counters * limbs * 8 + lists);
        let bytes = estimate("tuned", &lattice).bytes.to_f64();
        assert!((bytes - expected).abs() < 1.0, "{lattice}needs {bytes}");
    }
}

#[test]
fn the_estimate_of_time_counts_each_limb_at_each_edge() {
    // Half of the 272 edges. Counters have one limb in the first five rows, and then two.
    let (counters, limbs) = (4_179_603.0 + 1_503_312.0, 80.0 + 56.0 * 2.0);
    let estimate = estimate("tuned", &open(16, 16));
    assert_eq!(estimate.steps.to_f64(), counters * 136.0);
    let expected = counters * limbs * 0.6e-9 + 17.0 * 30e-6;
    assert!((estimate.seconds.to_f64() - expected).abs() < 1e-9);
}

#[test]
fn the_hash_map_is_estimated_by_its_largest_layer() {
    // A ladder's layers are bounded at four frontiers, and its count doubles with each rung.
    for (rungs, limbs) in [(55, 1.0), (56, 2.0), (100, 2.0)] {
        let bytes = estimate("tuned", &open(rungs, 1)).bytes.to_f64();
        assert_eq!(bytes, 4.0 * (2.0 * (16.0 + 8.0 * limbs) + 96.0), "{rungs}");
    }
}

#[test]
fn blocks_are_chosen_where_they_are_clearly_faster() {
    // Only blocks know their number of states exactly.
    let gets_blocks = |lattice: Lattice| estimate("tuned", &lattice).is_exact;
    let pillar = |side| map(side, side, |row, col| (row, col) != (2, 3));
    assert!(!gets_blocks(open(3, 3)) && gets_blocks(open(5, 5)));
    assert!(!gets_blocks(pillar(5)) && gets_blocks(pillar(8)));
}

#[test]
fn progress_rises_to_the_end() {
    let corridor = map(12, 12, |row, col| row == 0 || col == 12);
    let pillar = map(10, 10, |row, col| (row, col) != (4, 5));
    for lattice in [open(13, 13), open(10, 10), open(10, 9), pillar, corridor] {
        let (problem, reports) = (AnyProblem::new(lattice), Mutex::new(Vec::new()));
        let record = |done| reports.lock().unwrap().push(done);
        let tuned = stage("tuned");
        tuned.run(&problem, &tuned.estimate(&problem), &record);
        let reports = reports.into_inner().unwrap();
        assert!(reports.len() > 5 && reports.is_sorted(), "{reports:?}");
        assert!(reports.windows(2).all(|pair| pair[1] - pair[0] < 0.25));
        assert!(reports[0] > 0.0 && reports[0] < 0.2);
        assert!((reports[reports.len() - 1] - 1.0).abs() < 1e-9);
    }
}

/// What the program says as it refuses `input`, within a second of processor time and 256 MiB.
fn refusal(arguments: &[&str], input: &str) -> String {
    let program = env!("CARGO_BIN_EXE_self-avoiding");
    let mut command = Command::new(program);
    // Other systems have no `ulimit -v`, or do not enforce it.
    if cfg!(target_os = "linux") {
        command = Command::new("sh");
        let capped = r#"ulimit -t 1 && ulimit -v 262144 && exec "$0" "$@""#;
        command.args(["-c", capped, program]);
    }
    let mut command = kit::language::in_english(command);
    let piped = command.args(arguments).stdin(Stdio::piped());
    let piped = piped.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    write!(child.stdin.take().unwrap(), "{input}").unwrap();
    let output = child.wait_with_output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    let outcome = (output.status.code(), output.stdout.len());
    assert_eq!(outcome, (Some(2), 0), "{input}: {message}");
    message
}

#[test]
fn a_grid_that_no_machine_can_hold_is_refused_with_the_figure() {
    for input in ["30", "100 30", "30 100"] {
        let message = refusal(&["--stage", "tuned", "--force"], input);
        assert!(message.contains("iB of memory"), "{message}");
    }
    for stage in ["naive", "memo", "table"] {
        let message = refusal(&["--stage", stage], "100 30");
        assert!(message.contains("would need an estimated"), "{message}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_grid_that_fits_the_machine_but_not_the_ulimit_is_refused() {
    for input in ["18 18", "20 20"] {
        let message = refusal(&[], input);
        assert!(message.contains("iB of memory"), "{message}");
    }
}

#[test]
fn one_past_a_limit_is_refused_at_once() {
    for (input, limit) in [
        ("31", "30"),
        ("100 31", "30"),
        ("101 1", "100"),
        ("1 101", "100"),
    ] {
        let message = refusal(&["--force"], input);
        assert!(message.lines().next().unwrap().contains(limit), "{message}");
    }
}
