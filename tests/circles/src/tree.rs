//! A crate's modules, and which of them a path leads to.

use crate::module::{Module, Path};
use std::collections::{BTreeMap, HashSet};

pub struct Tree {
    /// Each module by its path from the root, with the file that holds it.
    modules: BTreeMap<Path, (String, Module)>,
}

/// The names that are being looked up already, and where. Globs may lead back to them.
type Trail = HashSet<(Path, String)>;

/// The first of the files that `cfg_attr(_, path = _)` gives a module, one for each system.
fn named_file(module: &syn::ItemMod) -> Option<String> {
    module.attrs.iter().find_map(|attribute| {
        let words = match &attribute.meta {
            syn::Meta::List(list) if list.path.is_ident("cfg_attr") => list.tokens.to_string(),
            _ => return None,
        };
        let (_, rest) = words.split_once("path = \"")?;
        Some(rest.split_once('"')?.0.into())
    })
}

impl Tree {
    /// Reads the library whose `lib.rs` is in `source`.
    pub fn read(source: &std::path::Path) -> Self {
        let mut tree = Self {
            modules: BTreeMap::new(),
        };
        tree.add_file(source, Path::new(), "lib.rs".into());
        tree
    }

    fn add_file(&mut self, source: &std::path::Path, path: Path, file: String) {
        let text = std::fs::read_to_string(source.join(&file));
        let text = text.unwrap_or_else(|error| panic!("{file}: {error}"));
        let parsed = syn::parse_file(&text).unwrap_or_else(|error| panic!("{file}: {error}"));
        self.add(source, path, file, &parsed.items);
    }

    fn add(&mut self, source: &std::path::Path, path: Path, file: String, items: &[syn::Item]) {
        let module = Module::of(items);
        for child in &module.children {
            let path = [path.clone(), vec![child.ident.to_string()]].concat();
            let stem = path.join("/");
            match &child.content {
                Some((_, items)) => self.add(source, path, file.clone(), items),
                None if let Some(name) = named_file(child) => {
                    let folder = &file[..file.rfind('/').map_or(0, |slash| slash + 1)];
                    self.add_file(source, path, format!("{folder}{name}"));
                }
                None if source.join(format!("{stem}.rs")).exists() => {
                    self.add_file(source, path, format!("{stem}.rs"));
                }
                None => self.add_file(source, path, format!("{stem}/mod.rs")),
            }
        }
        self.modules.insert(path, (file, module));
    }

    /// Each file with each other file that it imports.
    pub fn imports(&self) -> Vec<(&str, &str)> {
        let mut pairs = Vec::new();
        for (here, (file, module)) in &self.modules {
            let used = module
                .uses
                .iter()
                .filter(|it| !it.is_reexport)
                .map(|it| &it.path);
            // A lone word may be `self`, a variable or a field, whatever else has that name.
            let is_item = |path: &&Path| match &path[..] {
                [word] => {
                    let is_module = self.child(here, word).is_some();
                    !is_module && !module.variables.contains(word)
                }
                _ => true,
            };
            for path in used.chain(module.mentions.iter().filter(is_item)) {
                if let Some(there) = self.resolve(here, path, &mut Trail::new()) {
                    pairs.push((file.as_str(), self.modules[&there].0.as_str()));
                }
            }
        }
        pairs.retain(|(from, to)| from != to);
        pairs
    }

    fn child(&self, parent: &Path, name: &str) -> Option<Path> {
        let path = [parent.clone(), vec![name.into()]].concat();
        self.modules.contains_key(&path).then_some(path)
    }

    /// The module that defines what `path` means in `here`; none if that is outside the crate.
    fn resolve(&self, here: &Path, path: &[String], trail: &mut Trail) -> Option<Path> {
        let Some((name, rest)) = path.split_first() else {
            return Some(here.clone());
        };
        match name.as_str() {
            "crate" => return self.resolve(&Path::new(), rest, trail),
            "self" => return self.resolve(here, rest, trail),
            "super" => return self.resolve(&here.split_last()?.1.to_vec(), rest, trail),
            _ => {}
        }
        let module = &self.modules[here].1;
        let named = module.uses.iter().find(|it| it.name.as_ref() == Some(name));
        // A function may share its module's name, and is then what a path's last word means.
        let is_item = rest.is_empty() && (named.is_some() || module.defined.contains(name));
        if let Some(child) = self.child(here, name).filter(|_| !is_item) {
            return self.resolve(&child, rest, trail);
        }
        if module.defined.contains(name) {
            return Some(here.clone());
        }
        if !trail.insert((here.clone(), name.clone())) {
            return None;
        }
        if let Some(named) = named {
            return self.resolve(here, &[&named.path, rest].concat(), trail);
        }
        let mut globs = module.uses.iter().filter(|it| it.name.is_none());
        globs.find_map(|glob| self.resolve(here, &[&glob.path, path].concat(), trail))
    }
}
