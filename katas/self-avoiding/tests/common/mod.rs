//! Lattices and stages by name, for the test files.

use kit::{AnyProblem, Estimate, Stage};
use self_avoiding::{Lattice, KATA};

pub fn open(rows: usize, cols: usize) -> Lattice {
    map(rows, cols, |_, _| true)
}

pub fn map(rows: usize, cols: usize, mut is_free: impl FnMut(usize, usize) -> bool) -> Lattice {
    let mut text = format!("{rows} {cols}\n");
    for row in 0..=rows {
        text.extend((0..=cols).map(|col| if is_free(row, col) { '.' } else { '#' }));
        text.push('\n');
    }
    let problem = AnyProblem::parse(&*KATA, &text).unwrap();
    problem.get::<Lattice>().clone()
}

pub fn stage(name: &str) -> Stage {
    let mut stages = KATA.stages().into_iter();
    stages.find(|stage| stage.name == name).unwrap()
}

pub fn estimate(name: &str, lattice: &Lattice) -> Estimate {
    stage(name).estimate(&AnyProblem::new(lattice.clone()))
}
