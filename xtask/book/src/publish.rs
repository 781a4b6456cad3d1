//! Moving one edition's draft into the site that all the editions share.

use std::fs;
use std::path::Path;

use anyhow::Result;
use course::platform;
use terminal::language::Language;
use terminal::msg;

use crate::edition;
use crate::files::write;

/// Puts `draft` in the place of its edition in `site`, and leaves the other editions as they are.
pub fn replace(site: &Path, draft: &Path, language: &Language) -> Result<()> {
    let folder = site.join(edition::folder(language));
    fs::create_dir_all(&folder)?;
    for entry in fs::read_dir(&folder)? {
        let entry = entry?;
        if !entry.file_type()?.is_dir() {
            fs::remove_file(entry.path())?;
        } else if !edition::others(language).any(|other| entry.file_name() == other.code) {
            fs::remove_dir_all(entry.path())?;
        }
    }
    for entry in fs::read_dir(draft)? {
        let entry = entry?;
        platform::rename(entry.path(), folder.join(entry.file_name()))?;
    }
    Ok(fs::remove_dir(draft)?)
}

/// Where the language switch of one of `pages` would lead nowhere, writes a page that says why.
pub fn fill_gaps(site: &Path, pages: &[String], built: &'static Language) -> Result<()> {
    for absent in edition::others(built) {
        for page in pages {
            let path = site.join(edition::folder(absent)).join(page);
            if !path.exists() {
                write(&path, &stand_in(page, absent, built))?;
            }
        }
    }
    Ok(())
}

fn stand_in(page: &str, absent: &'static Language, built: &'static Language) -> String {
    let why = [absent, built].map(|language| {
        let text = language.translate(msg!(
            "This copy of the book was built without that language. This command adds it:"
        ));
        format!("<p lang=\"{}\">{text}</p>", language.code)
    });
    format!(
        "<!DOCTYPE html>\n<html lang=\"{code}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <meta name=\"robots\" content=\"noindex\">\n<link rel=\"icon\" href=\"data:,\">\n\
         <title>{name}</title>\n\
         <body style=\"font: 1rem/1.6 sans-serif; margin: 2rem; word-break: keep-all\">\n\
         <h1>{name}</h1>\n{why}\n<p><code>cargo xtask book --build --lang {code}</code></p>\n\
         <p><a href=\"{twin}\" lang=\"{built_code}\">{read}</a></p>\n",
        code = absent.code,
        name = absent.name,
        why = why.join("\n"),
        twin = edition::twin(page, absent, built),
        built_code = built.code,
        read = built.fill(
            built.translate(msg!("Read this page in {language}")),
            &[("language", &built.name)]
        ),
    )
}
