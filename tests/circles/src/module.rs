//! What one module defines and names.

use proc_macro2::{TokenStream, TokenTree};
use std::collections::HashSet;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

/// A path's segments.
pub type Path = Vec<String>;

/// One name that a `use` brings in.
pub struct Use {
    pub path: Path,
    /// None for a glob.
    pub name: Option<String>,
    pub is_reexport: bool,
}

#[derive(Default)]
pub struct Module {
    pub defined: HashSet<String>,
    pub uses: Vec<Use>,
    /// The paths in its code.
    pub mentions: Vec<Path>,
    /// The variables in its code, whose names may also be those of items.
    pub variables: HashSet<String>,
    /// The modules that it declares.
    pub children: Vec<syn::ItemMod>,
}

impl Module {
    pub fn of(items: &[Item]) -> Self {
        let mut module = Self::default();
        for item in items {
            module.visit_item(item);
        }
        module
    }

    fn add_uses(&mut self, mut path: Path, tree: &UseTree, is_reexport: bool) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_uses(path, &step.tree, is_reexport);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_uses(path.clone(), tree, is_reexport);
                }
                return;
            }
            UseTree::Name(name) => (Some(&name.ident), None),
            UseTree::Rename(renamed) => (Some(&renamed.ident), Some(renamed.rename.to_string())),
            UseTree::Glob(_) => (None, None),
        };
        path.extend(last.filter(|last| *last != "self").map(ToString::to_string));
        let name = name.or(last.and(path.last().cloned()));
        self.uses.push(Use {
            path,
            name,
            is_reexport,
        });
    }

    /// A macro's arguments are not parsed, so whatever looks like a path counts as one.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut punctuation = String::new();
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => {
                    punctuation.push(mark.as_char());
                    continue;
                }
                // As outside a macro, `pub(super)` imports nothing.
                TokenTree::Group(group) if group.stream().to_string() == "super" => {}
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                TokenTree::Ident(name) => match self.mentions.last_mut() {
                    Some(path) if punctuation == "::" => path.push(name.to_string()),
                    _ if punctuation == "." => {}
                    _ => self.mentions.push(vec![name.to_string()]),
                },
                TokenTree::Literal(_) => {}
            }
            punctuation.clear();
        }
    }
}

fn is_for_tests(attribute: &Attribute) -> bool {
    let list = attribute.meta.require_list();
    list.is_ok_and(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

/// An item's attributes, and the name that it defines.
fn head(item: &Item) -> (&[Attribute], Option<&syn::Ident>) {
    match item {
        Item::Const(item) => (&item.attrs, Some(&item.ident)),
        Item::Enum(item) => (&item.attrs, Some(&item.ident)),
        Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
        Item::Impl(item) => (&item.attrs, None),
        Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
        Item::Mod(item) => (&item.attrs, None),
        Item::Static(item) => (&item.attrs, Some(&item.ident)),
        Item::Struct(item) => (&item.attrs, Some(&item.ident)),
        Item::Trait(item) => (&item.attrs, Some(&item.ident)),
        Item::Type(item) => (&item.attrs, Some(&item.ident)),
        Item::Union(item) => (&item.attrs, Some(&item.ident)),
        Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = head(item);
        if attributes.iter().any(is_for_tests) {
            return;
        }
        self.defined.extend(name.map(ToString::to_string));
        match item {
            Item::Mod(child) => self.children.push(child.clone()),
            Item::Use(item) => {
                let is_reexport = !matches!(item.vis, Visibility::Inherited);
                self.add_uses(Path::new(), &item.tree, is_reexport);
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path
            .segments
            .iter()
            .map(|segment| segment.ident.to_string());
        self.mentions.push(segments.collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.variables.insert(pattern.ident.to_string());
        visit::visit_pat_ident(self, pattern);
    }

    // Neither `pub(super)` nor an attribute imports anything.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_attribute(&mut self, _: &Attribute) {}
}
