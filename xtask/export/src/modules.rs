//! The parts of a kata's crate that a solution needs, as one inline module.

use std::collections::BTreeMap;

use anyhow::{bail, Context, Result};
use course::Checkout;
use kit::tr;
use linked::Kata;
use syn::{ImplItem, Item, Type, UseTree, Visibility};

use super::judge::{KIT_ITEMS, KIT_MACROS};
use super::source::{module, Source};
use xtask::files::read_text;

pub struct Modules<'a> {
    checkout: &'a Checkout,
    kata: Kata,
    /// What lib.rs hands to exercises: each name, and the path that it stands for.
    handed: BTreeMap<String, Vec<String>>,
    inlined: BTreeMap<String, Source>,
}

impl<'a> Modules<'a> {
    /// Begins with `problem`, which every export needs.
    pub fn new(checkout: &'a Checkout, kata: Kata) -> Result<Self> {
        let (handed, inlined) = Default::default();
        let mut modules = Self {
            checkout,
            kata,
            handed,
            inlined,
        };
        for item in modules.read("lib")?.items {
            match item {
                Item::Use(item) if matches!(item.vis, Visibility::Public(_)) => {
                    modules.hand(&item.tree, &[]);
                }
                _ => {}
            }
        }
        modules.inline("problem")?;
        Ok(modules)
    }

    /// Adds what `source` takes from the kata's crate, which it calls `root`.
    pub fn supply(&mut self, source: &Source, root: &str) -> Result<()> {
        source.refuse_other_files()?;
        let from_kit = source.names_under("kit");
        if let Some(name) = from_kit
            .iter()
            .filter(|name| !KIT_MACROS.contains(&name.as_str()))
            .find(|name| !KIT_ITEMS.contains(&name.as_str()))
        {
            let (file, items) = (&source.name, KIT_ITEMS.join(", "));
            bail!(tr!(
                "{file} uses `kit::{name}`, and of the kit only these can be inlined: {items}",
                file,
                name,
                items
            ));
        }
        let mut names = source.names_under(root);
        if names.remove("*") {
            names.extend(
                self.handed
                    .keys()
                    .filter(|name| source.mentions(name))
                    .cloned(),
            );
        }
        for name in names {
            let is_module = root == "crate"
                && self
                    .checkout
                    .reference(self.kata.about().name, &name)
                    .is_file();
            match self.handed.get(&name).map(|path| path[0].clone()) {
                Some(module) => self.inline(&module)?,
                None if is_module => self.inline(&name)?,
                None => {
                    bail!(
                        tr!(
                        "{file} uses `{root}::{name}`, which cannot be inlined: an export has only \
                         `std` and what the exercise is handed", file = source.name, root, name)
                    )
                }
            }
        }
        Ok(())
    }

    /// The path of the problem's parser, from the kata's crate.
    pub fn parser(&self) -> Result<String> {
        let is_read = |item: &ImplItem| matches!(item, ImplItem::Fn(f) if f.sig.ident == "read");
        let problem = &self.inlined["problem"];
        let parser = problem.items.iter().find_map(|item| match item {
            Item::Fn(function) if function.sig.ident == "read" => Some("problem::read".into()),
            Item::Impl(block) if block.items.iter().any(is_read) => match &*block.self_ty {
                Type::Path(owner) => Some(format!("problem::{}::read", owner.path.get_ident()?)),
                _ => None,
            },
            _ => None,
        });
        parser.with_context(|| tr!("{file} has no parser called `read`", file = problem.name))
    }

    /// The body of the module that stands in for the crate, and is called `krate`.
    pub fn body(&self, krate: &str) -> String {
        let handed = self.handed.iter();
        let present = handed.filter(|(_, path)| self.inlined.contains_key(&path[0]));
        let uses = present.map(|(name, path)| {
            if path.last() == Some(name) {
                format!("pub use self::{};\n", path.join("::"))
            } else {
                format!("pub use self::{} as {name};\n", path.join("::"))
            }
        });
        let roots = [
            ("crate", &*format!("crate::{krate}")),
            ("kit", "crate::kit"),
        ];
        let inlined = self.inlined.iter();
        let modules =
            inlined.map(|(name, source)| format!("\n{}", module(name, &source.rewritten(&roots))));
        uses.chain(modules).collect()
    }

    fn inline(&mut self, name: &str) -> Result<()> {
        if self.inlined.contains_key(name) {
            return Ok(());
        }
        // It goes in before its own needs are met, because modules may use each other.
        self.inlined.insert(name.to_owned(), self.read(name)?);
        self.supply(&self.read(name)?, "crate")
    }

    fn read(&self, module: &str) -> Result<Source> {
        let path = self.checkout.reference(self.kata.about().name, module);
        Source::parse(
            self.checkout.display(&path),
            read_text(self.checkout, &path)?,
        )
    }

    fn hand(&mut self, tree: &UseTree, prefix: &[String]) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) if path.ident == "self" || path.ident == "crate" => {
                self.hand(&path.tree, prefix);
            }
            UseTree::Path(path) => self.hand(&path.tree, &with(&path.ident)),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.hand(tree, prefix)),
            UseTree::Name(item) => self
                .handed
                .extend([(item.ident.to_string(), with(&item.ident))]),
            UseTree::Rename(item) => self
                .handed
                .extend([(item.rename.to_string(), with(&item.ident))]),
            UseTree::Glob(_) => {}
        }
    }
}
