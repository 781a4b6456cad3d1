//! What each stage expects to spend.

use kit::{msg, Amount, Estimate};

use crate::tuned::STRIP_ROWS;
use crate::Texts;

/// Counting the calls takes as many steps as the table has cells.
const MAX_COUNTED_CELLS: u64 = 1_000_000;
const NANOS_PER_CALL: f64 = 2.5;

pub(crate) fn naive(texts: &Texts) -> Estimate {
    let (m, n) = (texts.source.len(), texts.target.len());
    let backwards = texts.source.iter().rev().zip(texts.target.iter().rev());
    let shared = backwards.take_while(|(one, other)| one == other).count();
    let (source, target) = (&texts.source[..m - shared], &texts.target[..n - shared]);
    let first_calls = Amount::from(shared);
    let estimate = if source.len() as u64 * target.len() as u64 <= MAX_COUNTED_CELLS {
        Estimate::exactly(first_calls + calls(source, target), "calls", NANOS_PER_CALL)
    } else {
        // If no letters match, each alignment is a leaf of a tree that always branches in three.
        let most = alignments(source.len(), target.len()) * 1.5;
        Estimate::about(first_calls + most, "calls", NANOS_PER_CALL)
    };
    estimate.with_depth(m + n)
}

pub(crate) fn memo(texts: &Texts) -> Estimate {
    Estimate::memo(cells(texts), 30.0, texts.source.len() + texts.target.len())
}

pub(crate) fn table(texts: &Texts) -> Estimate {
    Estimate::table(cells(texts), 9.0)
}

pub(crate) fn tuned(texts: &Texts) -> Estimate {
    let words_in_column = texts.source.len().next_multiple_of(STRIP_ROWS) / 64;
    let words = Amount::from(words_in_column) * texts.target.len();
    let highest = texts.source.iter().chain(&texts.target).max();
    let masks = highest.map_or(0, |&letter| letter as usize + 1) * STRIP_ROWS / 8;
    Estimate::about(words, msg!("words"), 2.2).with_bytes(masks + 16 * texts.target.len())
}

pub(crate) fn cells(texts: &Texts) -> u64 {
    (texts.source.len() as u64 + 1) * (texts.target.len() as u64 + 1)
}

/// The ways to align `m` letters with `n`: the Delannoy number Σ C(m, k) × C(n, k) × 2ᵏ.
pub(crate) fn alignments(m: usize, n: usize) -> Amount {
    let mut term = Amount::from(1.0);
    let mut sum = term;
    for k in 0..m.min(n) {
        term = term * (2.0 * (m - k) as f64 * (n - k) as f64 / ((k + 1) as f64).powi(2));
        sum = sum + term;
    }
    sum
}

/// The calls that `naive` makes, one row of prefixes at a time.
fn calls(source: &[char], target: &[char]) -> Amount {
    let one = Amount::from(1.0);
    let mut calls = vec![one; target.len() + 1];
    for letter in source {
        let mut diagonal = one;
        for (j, wanted) in target.iter().enumerate() {
            let above = calls[j + 1];
            calls[j + 1] = if letter == wanted {
                one + diagonal
            } else {
                one + diagonal + above + calls[j]
            };
            diagonal = above;
        }
    }
    calls[target.len()]
}
