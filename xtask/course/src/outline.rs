//! The order of the katas, their parts and the short route, as the registry gives them.

use std::fs;

use terminal::msg;

use crate::card::literals_after;
use crate::{Card, Checkout, REGISTRY};

/// What begins a part in the registry. Its title follows.
pub const PART_HEADING: &str = "# Part: ";
/// The title of the last part, for the katas that nobody has put in another.
pub const MORE_KATAS: &str = msg!("More katas");

/// Some katas that follow each other in the course. It has at least one.
pub struct Part {
    /// Its heading in the book, in `list` and in the overview.
    pub title: String,
    /// Its katas, in course order.
    pub katas: Vec<Card>,
}

#[derive(Default)]
pub(crate) struct Outline {
    pub parts: Vec<Part>,
    /// The katas that the short route has besides the starred ones.
    pub short_route: Vec<String>,
}

impl Outline {
    /// The katas that the registry lists, and then any others that have a folder.
    pub fn of(checkout: &Checkout) -> Self {
        let registry = fs::read_to_string(checkout.root().join(REGISTRY)).unwrap_or_default();
        let mut katas = listed(&registry);
        let folders = fs::read_dir(checkout.root().join("katas")).into_iter();
        let mut unlisted: Vec<String> = (folders.flatten().flatten())
            .filter(|folder| folder.path().join("starters").is_dir())
            .filter_map(|folder| folder.file_name().into_string().ok())
            .filter(|name| katas.iter().all(|(_, listed)| listed != name))
            .collect();
        unlisted.sort();
        katas.extend(unlisted.into_iter().map(|name| (MORE_KATAS, name)));

        let part = |katas: &[(&str, String)]| Part {
            title: katas[0].0.to_owned(),
            katas: (katas.iter())
                .map(|(_, name)| Card::read(checkout, name))
                .collect(),
        };
        Self {
            parts: katas.chunk_by(|a, b| a.0 == b.0).map(part).collect(),
            short_route: short_route(&registry),
        }
    }
}

/// Each kata that has a line, after its part's title. One above every heading joins the first part.
fn listed(registry: &str) -> Vec<(&str, String)> {
    let mut part = registry.lines().find_map(title).unwrap_or(MORE_KATAS);
    let mut katas = Vec::new();
    for line in registry.lines() {
        part = title(line).unwrap_or(part);
        for path in literals_after(line, "#", "path =") {
            let name = path.strip_prefix("../../katas/");
            katas.extend(name.map(|name| (part, name.to_owned())));
        }
    }
    katas
}

fn title(line: &str) -> Option<&str> {
    line.trim().strip_prefix(PART_HEADING)
}

fn short_route(registry: &str) -> Vec<String> {
    let (_, rest) = registry.split_once("\nshort-route").unwrap_or_default();
    let (list, _) = rest.split_once(']').unwrap_or_default();
    let code = list.lines().filter_map(|line| line.split('#').next());
    let quoted = code.flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2));
    quoted.map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = r#"
start = { path = "../start" }
short-route = [
    "b", # and not "c"
    'd',
]
a = { path = "../../katas/a" }
# Part: One
b = { path = "../../katas/b" }
# Part: Emptied
# c = { path = "../../katas/c" }
# Part: 둘
d = { path = "../../katas/d" }
"#;

    #[test]
    fn a_kata_is_in_the_part_above_it_or_else_the_first_or_else_the_last() {
        let folder = tempfile::tempdir().unwrap();
        let checkout = Checkout::at(folder.path());
        for path in ["xtask/course", "katas/b/starters", "katas/own/starters"] {
            fs::create_dir_all(folder.path().join(path)).unwrap();
        }
        for text in [TEXT.to_owned(), TEXT.replace('\n', " \r\n")] {
            fs::write(folder.path().join(REGISTRY), text).unwrap();
            let outline = Outline::of(&checkout);
            let in_words = |part: &Part| {
                let names: Vec<&str> = part.katas.iter().map(|kata| &*kata.name).collect();
                format!("{}: {}", part.title, names.join(" "))
            };
            let parts: Vec<String> = outline.parts.iter().map(in_words).collect();
            assert_eq!(parts, ["One: a b", "둘: d", "More katas: own"]);
            assert_eq!(outline.short_route, ["b", "d"]);
        }
    }
}
