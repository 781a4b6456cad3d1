//! What one judge's problem sends, where several problems share a kata.

use std::path::Path;

use crate::input::read_file;
use crate::{msg, Answer, AnyKata, AnyProblem, FileError, InputError, Level, Reader, Trial};

type Read = fn(&mut Reader) -> Result<AnyProblem, InputError>;

/// What one judge's problem sends. Its title and its limits are in the kata's `originals.json`.
///
/// ```ignore
/// Original::new("boj-10971")
///     .sending(|roads, _| roads.get::<Roads>().cities() <= 10)
///     .with_trials(|| vec![Trial::new("10 cities in a ring", ring(10))])
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Original {
    id: &'static str,
    sends: Option<fn(&AnyProblem, &Answer) -> bool>,
    trials: fn() -> Vec<Trial>,
    write: fn(&AnyProblem) -> String,
    read: Option<Read>,
    batch: Option<usize>,
}

impl Original {
    /// The problem with this `id` in `originals.json`. So far it sends what [`crate::Cases`] says
    /// that the original judge does, as the kata prints it.
    pub fn new(id: &'static str) -> Self {
        Self {
            id,
            sends: None,
            trials: Vec::new,
            write: ToString::to_string,
            read: None,
            batch: None,
        }
    }

    /// Sends only the problems that keep its limits, and whose answers keep its promises.
    #[must_use]
    pub fn sending(self, sends: fn(&AnyProblem, &Answer) -> bool) -> Self {
        let sends = Some(sends);
        Self { sends, ..self }
    }

    /// Also sends these large problems, which reach its own limits where the kata's do not.
    #[must_use]
    pub fn with_trials(self, trials: fn() -> Vec<Trial>) -> Self {
        Self { trials, ..self }
    }

    /// Lays a problem out in its own way.
    #[must_use]
    pub fn written_as(self, write: fn(&AnyProblem) -> String) -> Self {
        Self { write, ..self }
    }

    /// Reads that layout back, if the kata cannot.
    #[must_use]
    pub fn read_as(self, read: Read) -> Self {
        let read = Some(read);
        Self { read, ..self }
    }

    /// Sends a count and then that many problems, up to `most`, where the kata has just one.
    #[must_use]
    pub fn in_batches_of(self, most: usize) -> Self {
        let batch = Some(most);
        Self { batch, ..self }
    }
}

#[doc(hidden)]
impl Original {
    /// The kata's problem with this `id`. One that the kata does not list has the defaults.
    pub fn of(kata: &dyn AnyKata, id: &str) -> Self {
        let listed = kata.originals().into_iter().find(|one| one.id == id);
        listed.unwrap_or(Self::new(""))
    }

    pub fn id(&self) -> &'static str {
        self.id
    }

    pub fn sends(&self, kata: &dyn AnyKata, problem: &AnyProblem, answer: &Answer) -> bool {
        let level = Level::Full;
        self.sends.map_or_else(
            || {
                kata.within_judge_limits(problem, level)
                    && kata.keeps_promises(problem, answer, level)
            },
            |sends| sends(problem, answer),
        )
    }

    pub fn trials(&self) -> Vec<Trial> {
        (self.trials)()
    }

    /// The most problems in one input, if that begins with their count.
    pub fn batch(&self, kata: &dyn AnyKata) -> Option<usize> {
        let of_kata = kata.about().batch.map(|batch| batch.judge_limit);
        self.batch.or(of_kata)
    }

    /// The input that holds `problems`.
    pub fn text(&self, kata: &dyn AnyKata, problems: &[AnyProblem]) -> String {
        let count = self.batch(kata).map(|_| format!("{}\n", problems.len()));
        count
            .into_iter()
            .chain(problems.iter().map(self.write))
            .collect()
    }

    /// The problems of the input in the file at `path`.
    pub fn open(&self, kata: &dyn AnyKata, path: &Path) -> Result<Vec<AnyProblem>, FileError> {
        read_file(path, |source| {
            let mut reader = Reader::new(source);
            let count = match self.batch(kata) {
                Some(most) => reader.number(msg!("the number of cases"), 1..=most)?,
                None => 1,
            };
            let problems = (0..count).map(|_| match self.read {
                Some(read) => read(&mut reader),
                None => kata.read(&mut reader),
            });
            let problems = problems.collect::<Result<_, _>>()?;
            reader.finish().map(|_| problems)
        })
    }
}

impl PartialEq for Original {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Original {}
