//! The README's twin in another language, which is written from its catalogue.

use std::fs;

use anyhow::Result;
use course::Checkout;
use terminal::language::{Language, Messages};

use crate::pages;

pub const README: &str = "README.md";

/// The twin's path in the checkout, and the text that it should have.
pub fn readme(checkout: &Checkout, language: &Language) -> Result<(String, String)> {
    let english = fs::read_to_string(checkout.root().join(README))?;
    let catalogue = language.folder().join(pages::catalogue_of(README) + ".po");
    let text = pages::translate(&english, &Messages::parse(fs::read_to_string(catalogue)));
    let path = format!(".github/README.{}.md", language.code);
    let text = from_a_folder(&text.replace(&path, README));
    Ok((path, text))
}

/// `markdown` with its links as they must be one folder down.
fn from_a_folder(markdown: &str) -> String {
    markdown
        .replace("](", "](../")
        .replace("](../http", "](http")
}

#[test]
fn only_links_into_the_checkout_move() {
    let moved = from_a_folder("[a](LICENSE), [b](https://rustup.rs)");
    assert_eq!(moved, "[a](../LICENSE), [b](https://rustup.rs)");
}
