//! Making a failing problem as small as it will go.
//!
//! These are parts for a kata's [`crate::Cases::smaller`].

use std::ops::Range;

use crate::{AnyKata, AnyProblem, Grid};

/// Simpler versions of something, made one at a time.
pub type Candidates<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// Simplifies `problem` for as long as it `still_fails`, asking at most `tries` times.
#[doc(hidden)]
pub fn minimal(
    kata: &dyn AnyKata,
    mut problem: AnyProblem,
    mut tries: usize,
    still_fails: &mut dyn FnMut(&AnyProblem) -> bool,
) -> AnyProblem {
    // Cuts that have just been refused are likely to be refused again, so they wait for the
    // next pass.
    let mut refused = 0;
    loop {
        let untried = kata.smaller(&problem).enumerate().skip(refused);
        let found = untried.take(tries).find(|(_, candidate)| {
            tries -= 1;
            still_fails(candidate)
        });
        match found {
            Some((index, candidate)) => (refused, problem) = (index, candidate),
            None if refused > 0 => refused = 0,
            None => return problem,
        }
    }
}

/// Numbers below `value` and no lower than `least`, lowest first.
pub fn lower(value: u64, least: u64) -> Vec<u64> {
    let halfway = least + value.saturating_sub(least) / 2;
    let mut lower = vec![least, least + 1, halfway, value.saturating_sub(1)];
    lower.retain(|candidate| (least..value).contains(candidate));
    lower.sort_unstable();
    lower.dedup();
    lower
}

/// The list with a half, a quarter and so on down to one item left out, never empty.
pub fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> + '_ {
    cuts(items.len()).map(|cut| [&items[..cut.start], &items[cut.end..]].concat())
}

/// The list with one item replaced by each of its `simpler` values.
pub fn simpler_items<'a, T: Clone>(
    items: &'a [T],
    simpler: impl Fn(&T) -> Vec<T> + 'a,
) -> impl Iterator<Item = Vec<T>> + 'a {
    items.iter().enumerate().flat_map(move |(index, item)| {
        simpler(item).into_iter().map(move |value| {
            let mut changed = items.to_vec();
            changed[index] = value;
            changed
        })
    })
}

/// The grid with some rows, or some columns, left out. It is never empty.
pub fn smaller_rectangles<T: Clone>(grid: &Grid<T>) -> impl Iterator<Item = Grid<T>> + '_ {
    let fewer_rows = cuts(grid.rows()).map(|rows| without(grid, rows, 0..0));
    fewer_rows.chain(cuts(grid.cols()).map(|cols| without(grid, 0..0, cols)))
}

/// The square grid with some rows and as many columns left out. It is never empty.
pub fn smaller_squares<T: Clone>(grid: &Grid<T>) -> impl Iterator<Item = Grid<T>> + '_ {
    let size = grid.rows();
    let alike = cuts(size).map(|cut| without(grid, cut.clone(), cut));
    // On a small grid, any row can go with any column.
    let pairs = grid
        .cells()
        .filter(move |(row, col)| size <= 8 && row != col);
    alike.chain(pairs.map(|(row, col)| without(grid, row..row + 1, col..col + 1)))
}

/// The grid with one value replaced by each of its `simpler` values.
pub fn simpler_cells<'a, T: Clone>(
    grid: &'a Grid<T>,
    simpler: impl Fn(&T) -> Vec<T> + 'a,
) -> impl Iterator<Item = Grid<T>> + 'a {
    let rebuild = |values| Grid::from_values(grid.rows(), grid.cols(), values);
    simpler_items(grid.values(), simpler).map(rebuild)
}

/// Runs to leave out of `len` things: the halves, then the quarters, down to single things.
fn cuts(len: usize) -> std::vec::IntoIter<Range<usize>> {
    let mut cuts = Vec::new();
    let mut run = len / 2;
    while run > 0 {
        cuts.extend(
            (0..len)
                .step_by(run)
                .map(|start| start..len.min(start + run)),
        );
        run /= 2;
    }
    cuts.into_iter()
}

fn without<T: Clone>(grid: &Grid<T>, rows: Range<usize>, cols: Range<usize>) -> Grid<T> {
    let past = |index, cut: &Range<usize>| index + if index < cut.start { 0 } else { cut.len() };
    let (height, width) = (grid.rows() - rows.len(), grid.cols() - cols.len());
    Grid::from_fn(height, width, |(row, col)| {
        grid[(past(row, &rows), past(col, &cols))].clone()
    })
}
