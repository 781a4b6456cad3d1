//! Looking things up by a name that a person typed.

use std::fmt;

use crate::language::translate;
use crate::tr;

/// The item called `typed`, or an error that suggests the nearest name.
///
/// `kind` says what the items are, such as `msg!("kata")`.
pub fn find_by_name<T>(
    kind: &'static str,
    typed: &str,
    items: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> &str,
) -> Result<T, UnknownName> {
    let mut known = Vec::new();
    for item in items {
        if name(&item) == typed {
            return Ok(item);
        }
        known.push(name(&item).to_owned());
    }
    let typed = typed.to_owned();
    Err(UnknownName { kind, typed, known })
}

/// A name that matches nothing.
#[derive(Debug)]
pub struct UnknownName {
    kind: &'static str,
    typed: String,
    known: Vec<String>,
}

impl UnknownName {
    fn nearest(&self) -> Option<&String> {
        let typed = self.typed.to_lowercase();
        let likeness = |name: &&String| {
            let is_part = typed.len() >= 3 && name.contains(&typed);
            strsim::jaro_winkler(name, &typed) + if is_part { 1.0 } else { 0.0 }
        };
        let close = self.known.iter().filter(|name| likeness(name) > 0.75);
        close.max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, typed) = (translate(self.kind), self.typed.escape_debug());
        let fault = match self.nearest() {
            Some(nearest) => tr!(
                "there is no {kind} called `{typed}`. Did you mean `{nearest}`?",
                kind,
                typed,
                nearest
            ),
            None => tr!("there is no {kind} called `{typed}`", kind, typed),
        };
        let choices = tr!("Choose from: {names}", names = self.known.join(", "));
        write!(f, "{fault}\n{choices}")
    }
}

impl std::error::Error for UnknownName {}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    fn find(typed: &str) -> String {
        let names = ["jump-game", "jump-count", "travelling-salesman"];
        find_by_name("kata", typed, names, |name| name)
            .map_or_else(|error| error.to_string(), str::to_owned)
    }

    #[test]
    fn a_typo_gets_the_nearest_name() {
        assert_eq!(find("jump-count"), "jump-count");
        for (typed, meant) in [
            ("jump_cuont", "jump-count"),
            ("JUMPGAME", "jump-game"),
            ("salesman", "travelling-salesman"),
        ] {
            assert!(
                find(typed).contains(&format!("Did you mean `{meant}`?")),
                "{typed}"
            );
        }
    }

    #[test]
    fn a_name_like_no_other_gets_only_the_list() {
        let list = "Choose from: jump-game, jump-count, travelling-salesman";
        assert_eq!(
            find("xyz"),
            format!("there is no kata called `xyz`\n{list}")
        );
    }
}
