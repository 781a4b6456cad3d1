//! The katas in course order, where their files are, and how to build a tool with some of them.
//!
//! It depends on no kata and not on the kit, so it works while those are unbuilt or broken.

mod card;
pub mod cargo;
mod checkout;
mod hints;
pub mod module;
mod originals;
mod outline;
pub mod platform;
pub mod tool;

use std::sync::LazyLock;

pub use card::Card;
pub use checkout::{Checkout, REGISTRY};
pub use hints::{Hint, HINTS_PER_EXERCISE};
pub use originals::{Originals, Problem};
use outline::Outline;
pub use outline::{Part, MORE_KATAS, PART_HEADING};
use terminal::{find_by_name, msg, UnknownName};

static OUTLINE: LazyLock<Outline> =
    LazyLock::new(|| Checkout::home().map_or(Outline::default(), |home| Outline::of(&home)));

/// Every part, in course order.
pub fn parts() -> &'static [Part] {
    &OUTLINE.parts
}

/// Every kata, in course order.
pub fn katas() -> Vec<&'static Card> {
    parts().iter().flat_map(|part| &part.katas).collect()
}

/// The katas of the short route, in course order.
pub fn short_route() -> Vec<&'static Card> {
    let katas = katas().into_iter();
    katas.filter(|kata| kata.is_on_short_route()).collect()
}

/// The kata called `name`, which may also be an alias, or the id, number or title of a problem.
pub fn kata(name: &str) -> anyhow::Result<&'static Card> {
    Ok(kata_and_problem(name)?.0)
}

/// The same, with the judge's problem if `name` is one.
pub fn kata_and_problem(name: &str) -> anyhow::Result<(&'static Card, Option<Problem>)> {
    Checkout::home()?;
    let (kata, problem) = originals::find(name, &katas(), Originals::of)?;
    kata.is_there()?;
    Ok((kata, problem))
}

/// The kata called `name`, or every kata if there is no name.
pub fn katas_or_all(name: Option<&str>) -> anyhow::Result<Vec<&'static Card>> {
    name.map_or_else(|| Ok(katas()), |name| Ok(vec![kata(name)?]))
}

/// The exercise of `kata` that is called `name`.
pub fn exercise<'a>(kata: &'a Card, name: &str) -> Result<&'a str, UnknownName> {
    let exercises = kata.exercises.iter().map(String::as_str);
    find_by_name(msg!("exercise"), name, exercises, |exercise| exercise)
}
