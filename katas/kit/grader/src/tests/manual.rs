//! Holds the book's page on grading to the limits that the code has.

use std::time::Duration;

use kit::Amount;

use crate::child::HEAP;
use crate::process::{OUTPUT_LIMIT, PATIENCE, RESIDENT_LIMIT};
use crate::program::{EXERCISE_TIME, STACK};
use crate::Judging;

#[test]
fn the_book_states_the_real_limits() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../../book/src/reference/grading.md"
    );
    let page = std::fs::read_to_string(path).unwrap();
    let time = |limit: Duration| Amount::from(limit.as_secs_f64()).as_duration();
    let size = |bytes: usize| Amount::from(bytes).as_memory();
    let resident = Amount::from(RESIDENT_LIMIT).as_memory();
    for claim in [
        format!(
            "| Processor time | {} | {} ",
            time(EXERCISE_TIME),
            time(Judging::TIME_LIMIT)
        ),
        format!("| Memory | {} of heap | {resident} resident |", size(HEAP)),
        format!("| Stack | {} |", size(STACK)),
        format!("| Output | {0} | {0} |", size(OUTPUT_LIMIT)),
        format!("no work for {} ", time(PATIENCE)),
    ] {
        assert!(page.contains(&claim), "the page should say {claim:?}");
    }
}
