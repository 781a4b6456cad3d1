//! What directives share during one build.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use course::Checkout;
use kit::find_by_name;
use kit::watch::{Census, View};
use linked::Kata;

use super::call::Call;
use crate::files::{read_as, with_slashes};
use crate::placeholders::Placeholders;

/// What directives share during one build.
pub struct Context<'a> {
    pub checkout: &'a Checkout,
    pub katas: &'a [Kata],
    pub placeholders: Placeholders,
    /// Files that pages link to, by their path from the top of the site.
    pub downloads: BTreeMap<String, String>,
    /// The page that is being expanded, from `book/src`.
    pub(super) page: String,
    pub(super) censuses: HashMap<String, Census>,
    /// Numbers and facts that have been worked out, by what was asked.
    pub(super) texts: HashMap<String, String>,
    pub(super) benchmarks: Option<bench_report::Report>,
    /// What translates the pitfalls' records, once a page has needed it.
    pub(super) recorded: Option<translations::Recorded>,
    /// The program behind `cargo xtask solve`, once a page has needed it.
    pub(super) coach: Option<PathBuf>,
    uses: HashSet<(String, String)>,
}

impl<'a> Context<'a> {
    pub fn new(checkout: &'a Checkout, katas: &'a [Kata]) -> Self {
        Self {
            checkout,
            katas,
            placeholders: Placeholders::default(),
            downloads: BTreeMap::new(),
            page: String::new(),
            censuses: HashMap::new(),
            texts: HashMap::new(),
            benchmarks: None,
            recorded: None,
            coach: None,
            uses: HashSet::new(),
        }
    }

    /// Whether `page` has `directive`, such as `pitfall jump-game stale-cache`.
    pub fn is_used(&self, page: &str, directive: &str) -> bool {
        self.uses.contains(&(page.to_owned(), directive.to_owned()))
    }

    pub(super) fn note_use(&mut self, directive: &str) {
        let words: Vec<&str> = directive.split_whitespace().collect();
        self.uses.insert((self.page.clone(), words.join(" ")));
    }

    /// Takes the argument `KATA`.
    pub(super) fn kata(&self, call: &mut Call) -> Result<Kata> {
        let (name, katas) = (call.word("KATA")?, self.katas.iter().copied());
        let kata = find_by_name("kata", &name, katas, |kata| kata.about().name);
        Ok(kata?)
    }

    /// Takes the argument `KATA` and the option `view=`, without which it is the first view.
    pub(super) fn kata_and_view(&self, call: &mut Call) -> Result<(Kata, View)> {
        let name = call.option("view");
        let kata = self.kata(call)?;
        let view = match name {
            Some(name) => find_by_name("view", &name, kata.views(), |view| view.name)?,
            None => *kata.views().first().context("the kata has no view")?,
        };
        Ok((kata, view))
    }

    /// The folder `book/src`.
    pub(super) fn source(&self) -> PathBuf {
        self.checkout.root().join("book/src")
    }

    /// The address of `path`, which is from the top of the site, as this page must write it.
    pub(super) fn link(&self, path: &str) -> String {
        "../".repeat(self.page.matches('/').count()) + path
    }

    /// `path` from the top of the checkout, as a page or a fault shows it.
    pub(super) fn show(&self, path: &Path) -> String {
        match path.strip_prefix(self.checkout.root()) {
            Ok(inside) => with_slashes(inside),
            Err(_) => path.display().to_string(),
        }
    }

    /// Reads a file of the checkout.
    pub(super) fn read(&self, path: &Path) -> Result<String> {
        read_as(path, &self.show(path))
    }
}
