//! A Rust file on its way into an export: cut and patched as text, so that its comments survive.
//!
//! Paths are found among the tokens, since the syntax tree does not reach inside macro calls.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::{anyhow, bail, Result};
use kit::tr;
use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::{Attribute, Item};

/// Macros that need something besides the file itself.
const OUTSIDE_MACROS: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

pub struct Source {
    /// The path, as errors show it.
    pub name: String,
    pub text: String,
    pub items: Vec<Item>,
    /// The tokens of the whole file, and of each bracketed group in it.
    runs: Vec<Vec<TokenTree>>,
    /// What is left out: tests, a `main`, and the lines that talk to the grader.
    cuts: Vec<Range<usize>>,
}

impl Source {
    pub fn parse(name: String, text: String) -> Result<Self> {
        let unparsable = |error: syn::Error| {
            let line = error.span().start().line;
            anyhow!(tr!(
                "{name} does not parse: line {line}: {error}",
                name,
                line,
                error
            ))
        };
        let unbalanced = |error: proc_macro2::LexError| {
            unparsable(syn::Error::new(
                error.span(),
                tr!("a bracket or a quote has no partner"),
            ))
        };
        let tokens: TokenStream = text.parse().map_err(unbalanced)?;
        let items = syn::parse2::<syn::File>(tokens.clone())
            .map_err(unparsable)?
            .items;
        let mut runs = Vec::new();
        collect_runs(tokens, &mut runs);

        let unwanted = items.iter().filter(|item| is_test_or_main(item));
        let mut cuts: Vec<_> = unwanted.map(|item| item.span().byte_range()).collect();
        cuts.extend(tails(&runs).filter_map(grader_call));
        Ok(Self {
            name,
            text,
            items,
            runs,
            cuts,
        })
    }

    /// The names that follow `root::`: `a` and `b` in `root::{a, b::c}`.
    ///
    /// After `root::*` or `root as other` that cannot be told, and the list has a `*`.
    pub fn names_under(&self, root: &str) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        for tail in self.paths_from(root) {
            match tail.get(3).filter(|_| is_path_separator(&tail[1..])) {
                Some(TokenTree::Group(group)) => {
                    let list: Vec<TokenTree> = group.stream().into_iter().collect();
                    let firsts = list.split(|token| is(token, ",")).filter_map(<[_]>::first);
                    let first = |token| {
                        if is(token, "self") {
                            "*".into()
                        } else {
                            token.to_string()
                        }
                    };
                    names.extend(firsts.map(first));
                }
                Some(name) => names.extend([name.to_string()]),
                None => names.extend(["*".to_owned()]),
            }
        }
        names
    }

    /// Whether the code has this identifier anywhere.
    pub fn mentions(&self, name: &str) -> bool {
        self.kept().any(|tail| is(&tail[0], name))
    }

    /// The text without what is left out, and with each `(root, new)` path beginning with `new`.
    pub fn rewritten(&self, roots: &[(&str, &str)]) -> String {
        let cuts = self.cuts.iter().map(|cut| (self.with_its_line(cut), ""));
        let mut edits: Vec<(Range<usize>, &str)> = cuts.collect();
        for &(root, new) in roots {
            edits.extend(self.paths_from(root).map(|tail| {
                let root = tail[0].span().byte_range();
                let before = &self.text[..root.start];
                (
                    before.strip_suffix("::").unwrap_or(before).len()..root.end,
                    new,
                )
            }));
        }
        edits.sort_by_key(|(range, _)| range.start);

        let (mut text, mut done) = (String::new(), 0);
        for (range, new) in edits {
            if range.start >= done {
                text.extend([&self.text[done..range.start], new]);
            }
            done = done.max(range.end);
        }
        text += &self.text[done..];
        text.trim_end().to_owned() + "\n"
    }

    /// Fails if the code needs a file besides this one.
    pub fn refuse_other_files(&self) -> Result<()> {
        for tail in self.kept() {
            let found = match tail {
                [word, name, end, ..] if is(word, "mod") && is(end, ";") => format!("mod {name};"),
                [name, bang, TokenTree::Group(_), ..]
                    if is(bang, "!") && OUTSIDE_MACROS.iter().any(|known| is(name, known)) =>
                {
                    format!("{name}!")
                }
                _ => continue,
            };
            let (name, line) = (&self.name, tail[0].span().start().line);
            bail!(tr!(
                "{name} has `{found}` on line {line}, but a judge gets this one file and \
                 nothing else",
                name,
                found,
                line
            ));
        }
        Ok(())
    }

    /// Each place where a path begins with `root`, and the tokens from there on.
    fn paths_from<'a>(&'a self, root: &'a str) -> impl Iterator<Item = &'a [TokenTree]> {
        self.kept().filter(move |tail| {
            if !is(&tail[0], root) {
                return false;
            }
            let before = &self.text[..tail[0].span().byte_range().start];
            let is_name_char = |c: char| c.is_alphanumeric() || c == '_';
            let outer = before.strip_suffix("::");
            let is_inner = outer.is_some_and(|outer| outer.ends_with(is_name_char));
            let is_renamed = before.ends_with("use ") && tail.get(1).is_some_and(|t| is(t, "as"));
            !is_inner && (is_path_separator(&tail[1..]) || is_renamed)
        })
    }

    fn kept(&self) -> impl Iterator<Item = &[TokenTree]> {
        tails(&self.runs).filter(|tail| {
            let start = tail[0].span().byte_range().start;
            !self.cuts.iter().any(|cut| cut.contains(&start))
        })
    }

    /// `cut`, widened to whole lines if nothing else is on them.
    fn with_its_line(&self, cut: &Range<usize>) -> Range<usize> {
        let before = self.text[..cut.start].trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with('\n');
        if starts_line && self.text[cut.end..].starts_with('\n') {
            before.len()..cut.end + 1
        } else {
            cut.clone()
        }
    }
}

/// `body` as an inline module. It is not indented, since that could change a string in it.
pub fn module(name: &str, body: &str) -> String {
    format!("pub mod {name} {{\n{body}}}\n")
}

fn collect_runs(tokens: TokenStream, runs: &mut Vec<Vec<TokenTree>>) {
    let run: Vec<TokenTree> = tokens.into_iter().collect();
    for token in &run {
        if let TokenTree::Group(group) = token {
            collect_runs(group.stream(), runs);
        }
    }
    runs.push(run);
}

/// Every token, as the slice from it to the end of its group.
fn tails(runs: &[Vec<TokenTree>]) -> impl Iterator<Item = &[TokenTree]> {
    runs.iter()
        .flat_map(|run| (0..run.len()).map(move |start| &run[start..]))
}

/// The bytes of a `grader::attach!(…);` or `grader::trace!(…);` that begins here.
fn grader_call(tail: &[TokenTree]) -> Option<Range<usize>> {
    let [root, _, _, name, bang, arguments, rest @ ..] = tail else {
        return None;
    };
    let is_ours = is(root, "grader") && (is(name, "attach") || is(name, "trace")) && is(bang, "!");
    let last = rest
        .first()
        .filter(|next| is(next, ";"))
        .unwrap_or(arguments);
    is_ours.then(|| root.span().byte_range().start..last.span().byte_range().end)
}

fn is_test_or_main(item: &Item) -> bool {
    let marks_a_test = |attribute: &Attribute| {
        let condition = attribute.parse_args::<syn::Ident>();
        let path = attribute.path();
        path.is_ident("test") || path.is_ident("cfg") && condition.is_ok_and(|name| name == "test")
    };
    match item {
        Item::Fn(function) => {
            function.sig.ident == "main" || function.attrs.iter().any(marks_a_test)
        }
        Item::Mod(module) => module.attrs.iter().any(marks_a_test),
        _ => false,
    }
}

fn is_path_separator(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [first, second, ..] if is(first, ":") && is(second, ":"))
}

fn is(token: &TokenTree, text: &str) -> bool {
    match token {
        TokenTree::Ident(name) => name == text,
        TokenTree::Punct(punct) => text.chars().eq([punct.as_char()]),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    fn source(text: &str) -> Source {
        Source::parse("memo.rs".into(), text.into()).unwrap()
    }

    #[test]
    fn paths_are_rerooted_in_code_and_macros_but_not_in_text() {
        let text =
            "// 점프 a::B\nuse ::a::B;\nuse a as c;\npub(crate) fn f(a: u8) -> b::a::C {\n    \
                    println!(\"a::B {}\", a::g(a as u8))\n}\n";
        assert_eq!(
            source(text).rewritten(&[("a", "crate::a"), ("crate", "never")]),
            "// 점프 a::B\nuse crate::a::B;\nuse crate::a as c;\npub(crate) fn f(a: u8) -> b::a::C {\n    \
             println!(\"a::B {}\", crate::a::g(a as u8))\n}\n"
        );
    }

    #[test]
    fn grader_lines_tests_and_main_are_left_out() {
        let text = "fn f() {\n    grader::trace!(\n        a::x,\n    );\n    g(); grader::trace!(y); h();\n}\n\
                    /// Mine.\n#[test]\nfn mine() { grader::trace!(a::y); }\n#[cfg(test)]\nmod tests;\n\
                    fn main() {}\n\ngrader::attach!(a::KATA, memo);\n";
        let source = source(text);
        assert_eq!(
            source.rewritten(&[("a", "b")]),
            "fn f() {\n    g();  h();\n}\n"
        );
        assert_eq!(source.names_under("a"), BTreeSet::new());
    }

    #[test]
    fn names_under_a_root_are_found_in_every_form_of_use() {
        let names = |text| Vec::from_iter(source(text).names_under("a")).join(" ");
        assert_eq!(
            names("use a::{B, c::{D, E}, F as G,}; type H = a::I;"),
            "B F I c"
        );
        for text in ["use a::*;", "use a as b;", "use a::{self as b};"] {
            assert_eq!(names(text), "*");
        }
    }
}
