//! Times stage `tuned` on one input as its ideas are switched on, one after another.
//!
//! ```console
//! cargo run -p self-avoiding --example ideas -- 14
//! ```

use std::process::ExitCode;
use std::time::Instant;

use kit::{AnyProblem, Budget};
use self_avoiding::{table, tuned, Lattice, KATA};

/// With no idea switched on, blocks take up to this many times the memory that `tuned` takes.
const EXTRA_MEMORY: f64 = 3.0;

fn main() -> ExitCode {
    let input = std::env::args().skip(1).collect::<Vec<_>>().join(" ");
    let problem = match AnyProblem::parse(&*KATA, &input) {
        Ok(problem) => problem,
        Err(error) => {
            eprintln!("{error}\nGive the size of a grid, such as `14` or `12 20`.");
            return ExitCode::from(2);
        }
    };
    let estimate = |name| {
        let stages = KATA.stages();
        let stage = stages.iter().find(|stage| stage.name == name);
        stage.expect("the kata has this stage").estimate(&problem)
    };
    let cost = estimate("tuned");
    if cost.bytes.to_f64() * EXTRA_MEMORY > Budget::SOLVE.bytes {
        eprintln!("Try a smaller grid: even with every idea, this one needs {cost}.");
        return ExitCode::from(2);
    }

    let lattice: &Lattice = problem.get();
    // The first idea keeps `table`'s hash map, so it is out of reach where `table` is.
    let can_hash = Budget::SOLVE.allows(&estimate("table"));
    if can_hash {
        time("table", 1, || table::solve(lattice));
    }
    for (name, solve) in &tuned::IDEAS[usize::from(!can_hash)..] {
        time(name, 1, || solve(lattice));
    }
    time("+ all threads", 0, || tuned::solve(lattice));
    ExitCode::SUCCESS
}

/// To rayon, 0 threads means one for each core.
fn time<T: Send>(name: &str, threads: usize, solve: impl FnOnce() -> T + Send) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.expect("threads can be started");
    let start = Instant::now();
    std::hint::black_box(pool.install(solve));
    println!("{name:<18} {:>9.4} s", start.elapsed().as_secs_f64());
}
