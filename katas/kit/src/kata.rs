//! What a kata is: a kind of problem, and the stages that solve it.

use std::fmt;

use crate::{msg, Answer, InputError, Level, Notation, Reader, Stage};

/// A kind of problem, and the stages that solve it.
pub trait Kata: 'static {
    /// One valid problem. It prints as the text that [`Kata::read`] reads.
    type Problem: Clone + fmt::Display + Send + Sync + 'static;
    /// What `naive`, `memo`, `table` and the learner's versions of them return.
    type Output: Into<Answer>;

    /// The kata's name and place in the course.
    const ABOUT: About;

    /// The input format with our limits, and the output, as a short Markdown paragraph.
    fn format() -> String;

    /// Reads one problem, and refuses it before it allocates if it is past a limit.
    fn read(input: &mut Reader) -> Result<Self::Problem, InputError>;

    /// The stages, from `naive` to the best.
    fn stages() -> Vec<Stage>;

    /// How answers are printed and compared. Stages that return `f64` need [`Notation::Decimals`].
    fn notation() -> Notation {
        Notation::Exact
    }

    /// The problem as a picture for the terminal.
    fn draw(problem: &Self::Problem) -> String {
        problem.to_string()
    }

    /// A solution itself, drawn for `solve --show`, or why it is too large to find.
    fn show(_problem: &Self::Problem) -> Result<String, String> {
        Err(NOTHING_TO_SHOW.to_owned())
    }
}

pub(crate) const NOTHING_TO_SHOW: &str =
    msg!("this kata cannot show a solution, so leave out `--show`");

/// A kata's name and place in the course.
#[derive(Clone, Copy, Debug)]
pub struct About {
    /// The name of its crate, its folder and its chapter, such as `jump-game`.
    pub name: &'static str,
    /// The problem in one sentence.
    pub question: &'static str,
    /// What it teaches, in a few words.
    pub teaches: &'static str,
    /// Whether it is one of the four katas that the course exists for.
    pub starred: bool,
    /// Where the problem comes from, such as "Baekjoon 1890".
    pub original: &'static str,
    /// Set if an input holds a count and then that many problems.
    pub batch: Option<Batch>,
    /// The learner's exercises, in order.
    pub exercises: &'static [Exercise],
}

/// How an input holds several problems.
#[derive(Clone, Copy, Debug)]
pub struct Batch {
    /// What the first number is, such as "the number of boards".
    pub count: &'static str,
    /// The most that we accept.
    pub limit: usize,
    /// The most that the original judge sends.
    pub judge_limit: usize,
}

/// One file for the learner to fill in: `exercise/NAME.rs`, with its reference in `src/NAME.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// What commands call it.
    pub name: &'static str,
    /// The function that the learner writes.
    pub function: &'static str,
    /// How large its inputs are.
    pub level: Level,
    /// Whether the solution must do without recursion.
    pub bottom_up: bool,
    /// A helper that may recurse all the same, because it only lists one step's moves.
    pub recursive_helper: Option<&'static str>,
}

impl Exercise {
    /// Plain recursion.
    pub const NAIVE: Exercise = Exercise::new("naive", "solve", Level::Search);
    /// The same recursion with a cache.
    pub const MEMO: Exercise = Exercise::new("memo", "solve", Level::Cached);
    /// Bottom-up, with no recursion.
    pub const TABLE: Exercise = Exercise {
        bottom_up: true,
        ..Exercise::new("table", "solve", Level::Cached)
    };
    /// The three exercises that every kata has.
    pub const STAGES: &'static [Exercise] = &[Self::NAIVE, Self::MEMO, Self::TABLE];

    /// An exercise in which any technique will do. A kata's own also needs a [`Step`].
    pub const fn new(name: &'static str, function: &'static str, level: Level) -> Self {
        Self {
            name,
            function,
            level,
            bottom_up: false,
            recursive_helper: None,
        }
    }
}

/// An exercise that is not a stage, where the learner's function has a signature of its own.
pub trait Step: 'static {
    /// The kata that lists the exercise in its [`About`].
    type Kata: Kata;
    /// The learner's function, as a function pointer.
    type Function: Copy + Send + 'static;

    /// Tries `attempt` on one problem. An error tells the learner what is wrong, with a drawing.
    fn verify(
        problem: &<Self::Kata as Kata>::Problem,
        attempt: Self::Function,
    ) -> Result<(), String>;
}
