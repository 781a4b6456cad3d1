//! Reading the catalogues. They are read when a program runs, so a translator rebuilds nothing.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use polib::catalog::Catalog;
use polib::message::MessageView;
use polib::po_file;

use super::Language;

/// The folders whose catalogues any program may need. Only the book reads `pages`.
const FOR_PROGRAMS: [&str; 2] = ["code", "lessons"];

/// The finished translations of some catalogues, each with its plural forms.
#[derive(Debug, Default)]
pub struct Messages(HashMap<String, Vec<String>>);

/// One PO file. polib would panic on a line that has lost a quote, so that is refused first.
pub fn parse(file: &str) -> Result<Catalog, String> {
    let mut tidy = String::new();
    for (number, line) in (1..).zip(file.trim_start_matches('\u{FEFF}').lines()) {
        let line = line.trim();
        let value = match line.split_once(' ') {
            Some((key, value)) if key.starts_with("msg") => value,
            _ => line,
        };
        let is_quoted = value.len() > 1 && value.starts_with('"') && value.ends_with('"');
        if !(is_quoted || line.is_empty() || line.starts_with('#')) {
            return Err(format!("line {number} is not in double quotes"));
        }
        if line != "#" {
            tidy.extend([line, "\n"]);
        }
    }
    po_file::parse_from_reader(tidy.as_bytes()).map_err(|error| error.to_string())
}

/// A message's translation, in each plural form.
pub fn forms(message: &dyn MessageView) -> Vec<String> {
    match message.msgstr() {
        Ok(text) => vec![text.to_owned()],
        Err(_) => message.msgstr_plural().cloned().unwrap_or_default(),
    }
}

impl Messages {
    /// Reads PO files. One that does not parse gives way to English, and `ci` names its fault.
    pub fn parse(files: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut all = HashMap::new();
        for catalogue in files
            .into_iter()
            .filter_map(|file| parse(file.as_ref()).ok())
        {
            for message in catalogue.messages() {
                if message.is_translated() && !message.is_fuzzy() {
                    all.insert(message.msgid().to_owned(), forms(message));
                }
            }
        }
        Self(all)
    }

    /// The translation of `english`, in the plural form of that number.
    pub fn get(&self, english: &str, form: usize) -> Option<&str> {
        Some(self.0.get(english)?.get(form)?)
    }
}

impl Language {
    /// The folder of its catalogues, in the checkout that this program was built from.
    pub fn folder(&self) -> PathBuf {
        let terminal = Path::new(env!("CARGO_MANIFEST_DIR"));
        terminal.join("../../book/po").join(self.code)
    }

    /// Gives it its messages before their first use, where there are no files to read them from.
    pub fn provide(&self, messages: Messages) {
        self.messages.get_or_init(|| messages);
    }

    pub(super) fn messages(&self) -> &Messages {
        self.messages.get_or_init(|| {
            let folders = FOR_PROGRAMS.map(|name| fs::read_dir(self.folder().join(name)));
            let files = folders.into_iter().flatten().flatten().flatten();
            let paths = files.map(|file| file.path());
            let catalogues = paths.filter(|path| path.extension() == Some("po".as_ref()));
            Messages::parse(catalogues.filter_map(|path| fs::read_to_string(path).ok()))
        })
    }
}

#[test]
fn only_finished_translations_count() {
    let file =
        "msgid \"\"\nmsgstr \"Language: ko\"\n\nmsgid \"a\"\nmsgstr \"가\"\n\nmsgid \"b\"\nmsgstr \"\"\n\n\
                #, fuzzy\nmsgid \"c\"\nmsgstr \"다\"\n\n\
                msgid \"d\"\nmsgid_plural \"ds\"\nmsgstr[0] \"라\"\n";
    for file in [
        file.to_owned(),
        format!("\u{FEFF}#\n{}", file.replace('\n', " \r\n")),
    ] {
        let messages = Messages::parse([file.as_str(), "no catalogue"]);
        let found = ["a", "b", "c", "d"].map(|english| messages.get(english, 0));
        assert_eq!(found, [Some("가"), None, None, Some("라")]);
    }
}

#[test]
fn a_lost_quote_is_named() {
    let fault = parse("msgid \"a\"\nmsgstr \"가").err();
    assert_eq!(fault.as_deref(), Some("line 2 is not in double quotes"));
}
