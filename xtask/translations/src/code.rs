//! The messages in Rust, in the player's script and in `--help`.

use anyhow::{anyhow, Result};
use course::Checkout;
use proc_macro2::{TokenStream, TokenTree};
use syn::Lit;
use terminal::command_line::help_texts;

use crate::{files, English};

/// The fields of a kata's `About` that are prose. They must be bare literals, for the overview.
const PROSE_FIELDS: [&str; 3] = ["question", "teaches", "original"];

pub fn find(checkout: &Checkout) -> Result<Vec<(String, English)>> {
    let mut found = Vec::new();
    for top in ["katas", "xtask"] {
        for (path, text) in files(&checkout.root().join(top), ".rs")? {
            let parts: Vec<&str> = path.split('/').collect();
            let name = match parts[..] {
                _ if parts.iter().any(|part| part.starts_with("tests")) => continue,
                ["src", ..] => top,
                [name, "src", ..] => name,
                _ => continue,
            };
            let source = format!("{top}/{path}");
            let tokens = text.parse().map_err(|error| anyhow!("{source}: {error}"))?;
            let messages = in_rust(tokens, &source).into_iter();
            found.extend(messages.map(|english| (format!("code/{name}"), english)));
        }
    }
    for (path, text) in files(&checkout.root().join("book/player"), ".js")? {
        let source = format!("book/player/{path}");
        for (text, _) in text
            .split("tr(\"")
            .skip(1)
            .filter_map(|rest| rest.split_once('"'))
        {
            found.push(("code/script".to_owned(), English::new(text, &source)));
        }
    }
    for part in course::parts() {
        let title = English::new(&part.title, course::REGISTRY);
        found.push(("code/course".to_owned(), title));
    }
    for text in help_texts(&xtask::command()) {
        found.push(("code/help".to_owned(), English::new(&text, "--help")));
    }
    Ok(found)
}

/// Tokens, and not a syntax tree, since most messages stand inside another macro.
fn in_rust(tokens: TokenStream, source: &str) -> Vec<English> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let before = match &tokens[..index] {
            [.., TokenTree::Ident(name), TokenTree::Punct(mark)] => format!("{name}{mark}"),
            _ => String::new(),
        };
        match token {
            // A module of tests is the last thing in its file.
            TokenTree::Group(group)
                if matches!(tokens.get(index + 3), Some(TokenTree::Group(_)))
                    && group.stream().to_string() == "cfg (test)" =>
            {
                break
            }
            TokenTree::Group(group) => {
                let inside: Vec<TokenTree> = group.stream().into_iter().collect();
                let text = inside.first().and_then(string);
                if let Some(text) = text.filter(|_| before == "tr!" || before == "msg!") {
                    let plural = inside.get(2).and_then(string);
                    found.push(English {
                        plural,
                        ..English::new(&text, source)
                    });
                }
                found.extend(in_rust(group.stream(), source));
            }
            _ if before
                .strip_suffix(':')
                .is_some_and(|name| PROSE_FIELDS.contains(&name)) =>
            {
                found.extend(string(token).map(|text| English::new(&text, source)));
            }
            _ => {}
        }
    }
    found
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else {
        return None;
    };
    match Lit::new(literal.clone()) {
        Lit::Str(text) => Some(text.value()),
        _ => None,
    }
}

#[test]
fn messages_are_found_inside_macros_and_not_in_comments_or_tests() {
    let code = r#"
        // tr!("a comment")
        #[cfg(test)]
        mod elsewhere;
        const ABOUT: About = About { name: "stairs", question: "How many?" };
        fn say() { println!("{}", tr!("one \
            call" | "{n} calls", n = translate(msg!("two")))); }
        #[cfg(test)]
        mod tests { fn test() { tr!("a test"); } }"#;
    let found = in_rust(code.parse().unwrap(), "");
    let texts: Vec<_> = found
        .iter()
        .map(|one| (&*one.text, one.plural.as_deref()))
        .collect();
    assert_eq!(
        texts,
        [
            ("How many?", None),
            ("one call", Some("{n} calls")),
            ("two", None)
        ]
    );
}
