//! The public Rust items of the kit, the grader and the katas: all that `cargo doc` shows.
//!
//! The tools that list a crate's items need a nightly compiler, so this reads the source.

use std::fs;
use std::path::{Path, PathBuf};

use course::Checkout;
use syn::spanned::Spanned;
use syn::{Attribute, ImplItem, Item, TraitItem, Type, UseTree, Visibility};

use crate::{assert_pinned, released_katas};

#[test]
fn public_items_keep_their_signatures() {
    let katas = Checkout::find().unwrap().root().join("katas");
    let mut lines = Vec::new();
    for name in released_katas().into_iter().chain(["kit", "kit/grader"]) {
        let root = Module::read(&katas.join(name).join("src"), "lib");
        let mut listing = Listing {
            everything: root.and_descendants(),
            lines: &mut lines,
        };
        listing.module(name.trim_start_matches("kit/"), &root, None);
    }
    assert_pinned("items.txt", lines);
}

struct Module {
    /// Where its own modules are.
    folder: PathBuf,
    items: Vec<Item>,
}

impl Module {
    fn read(parent: &Path, name: &str) -> Self {
        let folder = parent.join(if name == "lib" { "" } else { name });
        let text = fs::read_to_string(parent.join(format!("{name}.rs")));
        let text = text.or_else(|_| fs::read_to_string(folder.join("mod.rs")));
        let items = syn::parse_file(&text.unwrap()).unwrap().items;
        Self { folder, items }
    }

    fn child(&self, name: &syn::Ident) -> Self {
        Self::read(&self.folder, &name.to_string())
    }

    fn and_descendants(&self) -> Vec<Item> {
        let below = self.items.iter().flat_map(|item| match item {
            Item::Mod(it) if it.content.is_none() && it.ident != "tests" => {
                self.child(&it.ident).and_descendants()
            }
            _ => Vec::new(),
        });
        below.chain(self.items.iter().cloned()).collect()
    }
}

struct Listing<'a> {
    /// Every item of the crate, since an `impl` may be in any module.
    everything: Vec<Item>,
    lines: &'a mut Vec<String>,
}

impl Listing<'_> {
    /// Lists what `module` exports under `path`, or `only` one name of that.
    fn module(&mut self, path: &str, module: &Module, only: Option<&syn::Ident>) {
        for item in &module.items {
            let wanted = |name, visibility, attributes: &[Attribute]| {
                only.is_none_or(|only| only == name) && is_public(visibility, attributes)
            };
            match item {
                Item::Use(it) if is_public(&it.vis, &it.attrs) => {
                    self.reexport(path, module, &it.tree, only)
                }
                Item::Mod(it) if wanted(&it.ident, &it.vis, &it.attrs) => {
                    self.module(
                        &format!("{path}::{}", it.ident),
                        &module.child(&it.ident),
                        None,
                    );
                }
                Item::Fn(it) if wanted(&it.sig.ident, &it.vis, &it.attrs) => {
                    self.add(path, text(&it.sig))
                }
                Item::Const(it) if wanted(&it.ident, &it.vis, &it.attrs) => {
                    self.add(path, format!("const {}: {}", it.ident, text(&it.ty)));
                }
                Item::Static(it) if wanted(&it.ident, &it.vis, &it.attrs) => {
                    self.add(path, format!("static {}: {}", it.ident, text(&it.ty)));
                }
                Item::Type(it) if wanted(&it.ident, &it.vis, &it.attrs) => {
                    self.add(path, format!("type {} = {}", it.ident, text(&it.ty)));
                }
                Item::Struct(it) if wanted(&it.ident, &it.vis, &it.attrs) => {
                    let fields = it.fields.iter().filter(|it| is_public(&it.vis, &it.attrs));
                    self.type_with(path, &it.ident, &it.attrs, fields.map(text).collect());
                }
                Item::Enum(it) if wanted(&it.ident, &it.vis, &it.attrs) => {
                    self.type_with(
                        path,
                        &it.ident,
                        &it.attrs,
                        it.variants.iter().map(text).collect(),
                    );
                }
                Item::Trait(it) if wanted(&it.ident, &it.vis, &it.attrs) => {
                    let members = it.items.iter().map(|member| match member {
                        TraitItem::Fn(function) => text(&function.sig),
                        TraitItem::Const(it) => format!("const {}: {}", it.ident, text(&it.ty)),
                        other => text(other),
                    });
                    self.type_with(path, &it.ident, &it.attrs, members.collect());
                }
                Item::Macro(it) if it.attrs.iter().any(|it| it.path().is_ident("macro_export")) => {
                    self.lines.extend(
                        it.ident
                            .as_ref()
                            .map(|name| format!("{}: {name}!", crate_of(path))),
                    );
                }
                _ => {}
            }
        }
    }

    fn reexport(&mut self, path: &str, from: &Module, tree: &UseTree, only: Option<&syn::Ident>) {
        match tree {
            UseTree::Path(it) if it.ident == "self" => self.reexport(path, from, &it.tree, only),
            UseTree::Path(it) => self.reexport(path, &from.child(&it.ident), &it.tree, only),
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.reexport(path, from, tree, only);
                }
            }
            UseTree::Name(it) if only.is_some_and(|only| *only != it.ident) => {}
            UseTree::Name(it) => self.module(path, from, Some(&it.ident)),
            other => panic!(
                "{path}: re-export items under their own names, not as `{}`",
                text(other)
            ),
        }
    }

    /// Lists a type with its `members`, its derives, and what its `impl` blocks add.
    fn type_with(
        &mut self,
        path: &str,
        name: &syn::Ident,
        attributes: &[Attribute],
        mut members: Vec<String>,
    ) {
        for derive in attributes.iter().filter(|it| it.path().is_ident("derive")) {
            let traits = derive.meta.require_list().unwrap().tokens.to_string();
            members.extend(
                traits
                    .split(',')
                    .map(|name| format!("impl {}", name.trim())),
            );
        }
        let is_ours =
            |ty: &Type| matches!(ty, Type::Path(it) if it.path.segments[0].ident == *name);
        for item in &self.everything {
            let Item::Impl(block) = item else { continue };
            if !is_ours(&block.self_ty) || block.attrs.iter().any(hides) {
                continue;
            }
            members.extend(
                block
                    .trait_
                    .iter()
                    .map(|it| format!("impl {}", text(&it.0))),
            );
            members.extend(block.items.iter().filter_map(|member| match member {
                ImplItem::Fn(it) if is_public(&it.vis, &it.attrs) => Some(text(&it.sig)),
                ImplItem::Const(it) if is_public(&it.vis, &it.attrs) => {
                    Some(format!("const {}: {}", it.ident, text(&it.ty)))
                }
                _ => None,
            }));
        }
        self.add(path, name.to_string());
        for member in members {
            self.add(&format!("{path}::{name}"), member);
        }
    }

    fn add(&mut self, path: &str, item: String) {
        self.lines.push(format!("{path}: {item}"));
    }
}

fn crate_of(path: &str) -> &str {
    path.split("::").next().unwrap()
}

fn is_public(visibility: &Visibility, attributes: &[Attribute]) -> bool {
    matches!(visibility, Visibility::Public(_)) && !attributes.iter().any(hides)
}

fn hides(attribute: &Attribute) -> bool {
    text(attribute) == "#[doc(hidden)]"
}

/// The source of `node` on one line and without its comments, however rustfmt has broken it.
fn text(node: &impl Spanned) -> String {
    let source = node.span().source_text().unwrap_or_default();
    let code = source.lines().filter(|line| !line.trim().starts_with("//"));
    let words: Vec<&str> = code.flat_map(str::split_whitespace).collect();
    let line = words.join(" ").replace("( ", "(").replace(", )", ")");
    line.trim_end_matches(',').to_owned()
}
