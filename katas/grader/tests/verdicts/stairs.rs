//! A kata for the tests: count the ways up a staircase, one or two steps at a time.

use std::cell::Cell;
use std::fmt;

use kit::shrink::{self, Candidates};
use kit::watch::{View, Watch};
use kit::*;

pub static KATA: Registered<Climb> = Registered::NEW;

thread_local! {
    /// How often `smaller` has been called.
    pub static CUTS_ASKED_FOR: Cell<usize> = const { Cell::new(0) };
}

pub const LANDINGS: Exercise = Exercise::new("landings", "landings", Level::Cached);

/// With `BATCHED`, an input holds several staircases.
pub struct Climb<const BATCHED: bool = false>;

/// Each step is 1 if it is sound and 0 if it is broken.
#[derive(Clone)]
pub struct Stairs(pub Vec<u64>);

impl fmt::Display for Stairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = Grid::from_values(1, self.0.len(), self.0.clone());
        write!(f, "{}\n{steps}", self.0.len())
    }
}

pub fn ways(stairs: &Stairs) -> u64 {
    let climb = |(lower, last): (u64, u64), sound: &u64| (last, sound * (lower + last));
    stairs.0.iter().fold((0, 1), climb).1
}

impl<const BATCHED: bool> Kata for Climb<BATCHED> {
    type Problem = Stairs;
    type Output = u64;

    const ABOUT: About = About {
        name: "stairs",
        question: "How many ways are there to the top?",
        teaches: "testing",
        starred: false,
        original: "none",
        batch: match BATCHED {
            true => Some(Batch {
                count: "the number of staircases",
                limit: 100,
                judge_limit: 50,
            }),
            false => None,
        },
        exercises: &[Exercise::NAIVE, Exercise::MEMO, Exercise::TABLE, LANDINGS],
    };

    fn format() -> String {
        "The number of steps, then the steps.".to_owned()
    }

    fn read(input: &mut Reader) -> Result<Stairs, InputError> {
        let count = input.number("the number of steps", 1..=80)?;
        let steps = input.matrix(1, count, |input, _| input.number("a step", 0..=1))?;
        Ok(Stairs(steps.values().to_vec()))
    }

    fn stages() -> Vec<Stage> {
        let linear = |stairs: &Stairs| Estimate::exactly(stairs.0.len(), "states", 1.0);
        vec![
            Stage::new("naive", "1.6ⁿ", ways, |stairs| {
                Estimate::about(Amount::power(1.6, stairs.0.len() as f64), "calls", 1.0)
            }),
            // It pretends to be heavy from 78 steps on.
            Stage::new("memo", "n", ways, |Stairs(steps): &Stairs| {
                let nanos = 1e4 * 4f64.powi(steps.len() as i32 - 75);
                Estimate::exactly(steps.len(), "states", nanos)
            }),
            Stage::new("table", "n", ways, linear),
        ]
    }

    fn draw(stairs: &Stairs) -> String {
        let steps: String = stairs.0.iter().map(|it| ['x', '='][*it as usize]).collect();
        format!("[{steps}]")
    }

    fn show(stairs: &Stairs) -> Result<String, String> {
        let no_way = (ways(stairs) == 0).then(|| "No way leads up.".to_owned());
        no_way.ok_or("nothing to show".to_owned())
    }
}

impl<const BATCHED: bool> Cases for Climb<BATCHED> {
    fn edge_cases() -> Vec<Stairs> {
        vec![Stairs(vec![1; 12])]
    }

    fn tiny() -> Vec<Stairs> {
        let all = (1..=3).flat_map(|count| every_choice(count, &[1, 0]));
        all.map(Stairs).collect()
    }

    fn random(dice: &mut Dice) -> Stairs {
        let count = dice.roll(4..=6);
        Stairs((0..count).map(|_| dice.chance(85).into()).collect())
    }

    fn is_trivial(_: &Stairs, answer: &Answer) -> bool {
        answer.to_u64() == Some(0)
    }

    fn smaller(stairs: &Stairs) -> Candidates<'_, Stairs> {
        CUTS_ASKED_FOR.set(CUTS_ASKED_FOR.get() + 1);
        Box::new(shrink::shorter(&stairs.0).map(Stairs))
    }

    /// The judge's top step is always sound.
    fn within_judge_limits(stairs: &Stairs, _: Level) -> bool {
        stairs.0.last() == Some(&1)
    }

    fn keeps_promises(stairs: &Stairs, _: &Answer, _: Level) -> bool {
        stairs.0 != [0, 0, 0]
    }

    fn trials(level: Level) -> Vec<Trial> {
        let count = if level == Level::Search { 20 } else { 75 };
        vec![Trial::new(
            format!("{count} sound steps"),
            Stairs(vec![1; count]),
        )]
    }

    fn workloads() -> Vec<Workload> {
        Vec::new()
    }
}

impl<const BATCHED: bool> Watch for Climb<BATCHED> {
    fn views() -> Vec<View> {
        Vec::new()
    }
}

/// Count the sound steps.
pub struct Landings;

impl Step for Landings {
    type Kata = Climb;
    type Function = fn(&[u64]) -> usize;

    fn verify(stairs: &Stairs, attempt: Self::Function) -> Result<(), String> {
        match attempt(&stairs.0) as u64 == stairs.0.iter().sum() {
            true => Ok(()),
            false => Err(format!(
                "Not every step\nis a landing. ({})",
                Estimate::table(stairs.0.len(), 1.0).work()
            )),
        }
    }
}
