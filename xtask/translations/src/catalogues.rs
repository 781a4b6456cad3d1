//! One language's catalogues: how much they have, and bringing them up to the English.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::PathBuf;

use anyhow::{anyhow, Result};
use polib::catalog::Catalog;
use polib::message::{Message, MessageFlags, MessageView};
use polib::metadata::CatalogMetadata;
use polib::po_file;
use terminal::language::{self, forms, Language};

use crate::{faults, files, English, Sources};

/// English that is this much like a lost message inherits its translation, marked `fuzzy`.
const ALIKE: f64 = 0.7;

/// The catalogues in one folder, by name.
pub struct Catalogues {
    folder: PathBuf,
    by_name: BTreeMap<String, Catalog>,
}

/// How much is translated.
#[derive(Debug, Default, PartialEq)]
pub struct Coverage {
    /// How many messages there are.
    pub total: usize,
    /// How many of them each catalogue lacks, if it lacks any.
    pub missing: BTreeMap<String, usize>,
    /// Translations that would mislead, each with its catalogue and its English.
    pub faults: Vec<String>,
}

impl Catalogues {
    /// Reads them all. A new language has none yet.
    pub fn read(folder: PathBuf) -> Result<Self> {
        let mut by_name = BTreeMap::new();
        for (path, text) in files(&folder, ".po")? {
            let catalogue = language::parse(&text).map_err(|fault| anyhow!("{path}: {fault}"))?;
            by_name.insert(path.trim_end_matches(".po").to_owned(), catalogue);
        }
        Ok(Self { folder, by_name })
    }

    /// Holds them against the English of today.
    pub fn coverage(&self, sources: &Sources) -> Coverage {
        let mut coverage = Coverage::default();
        for (name, all) in sources {
            coverage.total += all.len();
            for english in all {
                let Some(message) = self.find(name, english).filter(|one| !one.is_fuzzy()) else {
                    *coverage.missing.entry(name.clone()).or_default() += 1;
                    continue;
                };
                let text = english.plural.as_ref().unwrap_or(&english.text);
                let last_form = forms(message).pop().unwrap_or_default();
                let faults = faults::find(name, text, &last_form).into_iter();
                coverage
                    .faults
                    .extend(faults.map(|fault| format!("{name}.po: {fault}: {text:?}")));
            }
        }
        coverage
    }

    /// Writes them anew with the English of today, and every translation that still has a use.
    pub fn update(&self, sources: &Sources, language: &Language) -> Result<()> {
        let header = format!(
            "Project-Id-Version: Count the Ways\nLanguage: {}\nMIME-Version: 1.0\n\
             Content-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n\
             Plural-Forms: {}\n",
            language.code, language.plural_forms
        );
        for (name, all) in sources {
            let mut catalogue = Catalog::new(CatalogMetadata::parse(&header)?);
            let plural_forms = catalogue.metadata.plural_rules.nplurals;
            for english in all {
                let same = self.find(name, english);
                let old = same.or_else(|| self.lost_and_alike(name, english, all));
                let mut flags = MessageFlags::new();
                if old.is_some_and(|old| same.is_none() || old.is_fuzzy()) {
                    flags.add_flag("fuzzy");
                }
                let mut forms = old.map(forms).unwrap_or_default();
                forms.resize(plural_forms, String::new());
                let mut message = match &english.plural {
                    Some(_) => Message::build_plural(),
                    None => Message::build_singular(),
                };
                match &english.plural {
                    Some(plural) => message
                        .with_msgid_plural(plural.clone())
                        .with_msgstr_plural(forms),
                    None => message.with_msgstr(forms.swap_remove(0)),
                };
                let notes = old.map_or("", |old| old.translator_comments());
                message
                    .with_translator_comments(notes.to_owned())
                    .with_flags(flags);
                message
                    .with_msgid(english.text.clone())
                    .with_source(english.source.clone());
                catalogue.append_or_update(message.done());
            }
            let path = self.folder.join(format!("{name}.po"));
            fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
            po_file::write_to_file(&catalogue, &path)?;
        }
        for name in self
            .by_name
            .keys()
            .filter(|name| !sources.contains_key(*name))
        {
            fs::remove_file(self.folder.join(format!("{name}.po")))?;
        }
        Ok(())
    }

    /// Each finished message in English and in translation, and then its plural if it has one.
    pub(crate) fn finished(&self) -> Vec<(String, String)> {
        let messages = self.by_name.values().flat_map(Catalog::messages);
        let mut pairs = Vec::new();
        for message in messages.filter(|one| one.is_translated() && !one.is_fuzzy()) {
            let forms = forms(message);
            let one = Some(message.msgid()).zip(forms.first());
            let many = message.msgid_plural().ok().zip(forms.last());
            let both = one.into_iter().chain(many);
            pairs.extend(both.map(|(english, form)| (english.to_owned(), form.clone())));
        }
        pairs
    }

    /// A page looks only in its own catalogue, and a program in all the others.
    fn find(&self, name: &str, english: &English) -> Option<&dyn MessageView> {
        let is_page = |name: &str| name.starts_with("pages/");
        let is_read = |other: &str| other == name || !(is_page(name) || is_page(other));
        let catalogues = self.by_name.iter().filter(|(other, _)| is_read(other));
        catalogues
            .filter_map(|(_, one)| one.find_message(None, &english.text, english.plural.as_deref()))
            .find(|message| message.is_translated())
    }

    fn lost_and_alike(
        &self,
        name: &str,
        english: &English,
        all: &[English],
    ) -> Option<&dyn MessageView> {
        let in_use: HashSet<&str> = all.iter().map(|one| &*one.text).collect();
        let mut old = self.by_name.get(name)?.messages();
        old.find(|old| {
            let is_lost = old.is_translated() && !in_use.contains(old.msgid());
            is_lost && strsim::sorensen_dice(old.msgid(), &english.text) >= ALIKE
        })
    }
}

#[test]
fn an_update_keeps_the_translation_of_changed_english_for_a_translator_to_mend() {
    let folder = tempfile::tempdir().unwrap();
    let read = || Catalogues::read(folder.path().to_owned()).unwrap();
    let sources = |texts: [&str; 2]| {
        let all = texts.map(|text| English::new(text, "a.rs")).into();
        Sources::from([("code/a".to_owned(), all)])
    };
    let (korean, path) = (
        terminal::language::named("ko").unwrap(),
        folder.path().join("code/a.po"),
    );
    let before = sources(["It has {n} calls.", "It is too slow."]);
    read().update(&before, korean).unwrap();
    assert_eq!(read().coverage(&before).missing["code/a"], 2);

    let text = fs::read_to_string(&path).unwrap();
    let text = text.replace("calls.\"\nmsgstr \"", "calls.\"\nmsgstr \"호출");
    fs::write(
        &path,
        text.replace("slow.\"\nmsgstr \"", "slow.\"\nmsgstr \"느립니다"),
    )
    .unwrap();
    let coverage = read().coverage(&before);
    assert!(coverage.missing.is_empty());
    assert_eq!(
        coverage.faults,
        ["code/a.po: it lacks {n}: \"It has {n} calls.\""]
    );

    let after = sources(["It has {n} calls.", "It is far too slow."]);
    read().update(&after, korean).unwrap();
    assert_eq!(read().coverage(&after).missing["code/a"], 1);
    let kept = "#, fuzzy\nmsgid \"It is far too slow.\"\nmsgstr \"느립니다\"";
    assert!(fs::read_to_string(&path).unwrap().contains(kept));
}
