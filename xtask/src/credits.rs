//! The credits and licence texts of other people's crates.

use crate::files;
use anyhow::Result;
use parlour_driver::process::{cargo, output};
use parlour_skips::root;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const LICENCE_FILES: [&str; 7] = [
    "licence",
    "license",
    "copying",
    "copyright",
    "notice",
    "ofl",
    "unlicense",
];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    resolve: Resolve,
}

#[derive(Deserialize)]
struct Package {
    id: String,
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    repository: Option<String>,
    /// None for the workspace's own.
    source: Option<String>,
    manifest_path: PathBuf,
}

#[derive(Deserialize)]
struct Resolve {
    nodes: Vec<Node>,
}

#[derive(Deserialize)]
struct Node {
    id: String,
    deps: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    pkg: String,
    dep_kinds: Vec<Kind>,
}

#[derive(Deserialize)]
struct Kind {
    /// None unless it is only for building or testing.
    kind: Option<String>,
}

/// Each crate with its authors and licence, then each different licence text once, with who uses it.
pub fn third_party() -> Result<String> {
    third_party_on("host-tuple")
}

/// The same for a build for `target`.
pub fn third_party_on(target: &str) -> Result<String> {
    let mut page = String::from("Parlour is built from these crates, fonts and icons.\n\n");
    let mut users_by_text: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for package in shipped(target)? {
        let names = package
            .authors
            .iter()
            .filter_map(|author| author.split('<').next());
        let mut fields = vec![format!("{} {}", package.name, package.version)];
        fields.extend(package.license);
        fields.push(names.map(str::trim).collect::<Vec<_>>().join(", "));
        fields.extend(package.repository);
        fields.retain(|field| !field.is_empty());
        page += &format!("{}\n", fields.join(" | "));
        for file in files::under(&package.manifest_path.with_file_name(""))? {
            if is_a_licence(&file) {
                let text = String::from_utf8_lossy(&std::fs::read(file)?).trim().into();
                users_by_text
                    .entry(text)
                    .or_default()
                    .insert(package.name.clone());
            }
        }
    }
    let rule = "=".repeat(78);
    for (text, users) in users_by_text {
        let users = Vec::from_iter(users).join(", ");
        page += &format!("\n{rule}\n{users}\n{rule}\n{text}\n");
    }
    Ok(page)
}

fn is_a_licence(file: &Path) -> bool {
    let name = file
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    LICENCE_FILES.iter().any(|start| name.starts_with(start)) && !name.ends_with(".rs")
}

/// Every other party's crate that the program or a bundled game is built from.
fn shipped(target: &str) -> Result<Vec<Package>> {
    let args = [
        "metadata",
        "--locked",
        "--format-version=1",
        "--filter-platform",
        target,
    ];
    let metadata = output(cargo().args(args).current_dir(root()));
    let Metadata {
        mut packages,
        resolve,
    } = serde_json::from_str(&metadata)?;
    let is_ours = |package: &&Package| {
        let in_folder = |folder| package.manifest_path.starts_with(root().join(folder));
        in_folder("host") || in_folder("plugins")
    };
    let mut waiting: Vec<_> = packages
        .iter()
        .filter(is_ours)
        .map(|it| it.id.clone())
        .collect();
    let mut found = BTreeSet::new();
    while let Some(id) = waiting.pop() {
        if found.insert(id.clone()) {
            let nodes = resolve.nodes.iter().filter(|node| node.id == id);
            let dependencies = nodes.flat_map(|node| &node.deps);
            let linked = dependencies.filter(|it| it.dep_kinds.iter().any(|it| it.kind.is_none()));
            waiting.extend(linked.map(|it| it.pkg.clone()));
        }
    }
    packages.retain(|package| package.source.is_some() && found.contains(&package.id));
    packages.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(packages)
}
