//! Which katas a learner is led through, and in what order from wherever they are.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use course::{Card, Checkout};
use terminal::tr;

use crate::files;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Route {
    /// Only the katas with a star, ★ or ☆
    Short,
    /// Every kata
    Full,
}

impl Route {
    /// The route that the learner is on.
    pub fn chosen(checkout: &Checkout) -> Self {
        if marker(checkout).is_file() {
            Self::Short
        } else {
            Self::Full
        }
    }

    pub fn choose(self, checkout: &Checkout) -> Result<()> {
        if self == Self::chosen(checkout) {
            return Ok(());
        }
        let path = marker(checkout);
        let saved = match self {
            Self::Short => files::replace(&path, b""),
            Self::Full => fs::remove_file(&path),
        };
        saved.with_context(|| tr!("cannot change {file}", file = checkout.display(&path)))
    }

    pub fn has(self, kata: &Card) -> bool {
        self == Self::Full || kata.is_on_short_route()
    }
}

/// It is a file of its own, since an older version would drop a new field of `progress.json`.
fn marker(checkout: &Checkout) -> PathBuf {
    checkout.learner().join("short-route")
}

/// Everything but `here`: the rest of the course, and only then what was skipped, starred first.
///
/// So someone who began in the middle is never sent back while there is a way forward.
pub fn onward<T: Copy + PartialEq>(
    course: &[T],
    here: &T,
    is_starred: impl Fn(&T) -> bool,
) -> Vec<T> {
    let mut parts = course.splitn(2, |item| item == here);
    let mut skipped = parts.next().unwrap_or_default().to_vec();
    skipped.sort_by_key(|item| !is_starred(item));
    [parts.next().unwrap_or_default(), &skipped].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from(here: char) -> String {
        let course = ['a', 'B', 'C', 'd', 'E'];
        String::from_iter(onward(&course, &here, char::is_ascii_uppercase))
    }

    #[test]
    fn the_way_leads_forward_before_it_leads_back() {
        assert_eq!(from('a'), "BCdE");
        assert_eq!(from('B'), "CdEa");
    }

    #[test]
    fn from_the_end_it_leads_to_the_starred_katas_first() {
        assert_eq!(from('E'), "BCad");
    }
}
