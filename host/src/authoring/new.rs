//! Makes a small, complete game to start from: a script, or a crate with a copy of the SDK.

use std::path::Path;
use std::{fs, io};

macro_rules! template {
    ($($name:literal from $source:literal,)*) => {
        &[$(($name, include_str!(concat!("template/", $source))),)*]
    };
}

/// Cargo would take a file named `Cargo.toml` here for a package of ours.
const TEMPLATE: &[(&str, &str)] = template![
    "Cargo.toml" from "Cargo.toml.in",
    "rustfmt.toml" from "rustfmt.toml.in",
    "src/lib.rs" from "src/lib.rs",
    "content/difficulty.toml" from "content/difficulty.toml",
    "content/lang/en.ftl" from "content/lang/en.ftl",
    "content/art/cover.svg" from "content/art/cover.svg",
];

const SCRIPT_TEMPLATE: &[(&str, &str)] = template![
    "game.toml" from "script/game.toml",
    "game.rhai" from "script/game.rhai",
    "art/cover.svg" from "content/art/cover.svg",
];

/// What a game is written in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    /// A library.
    Rust,
    /// A script.
    Rhai,
}

/// Fills `folder`, which must be new or empty, and gives the game's id: the folder's name.
pub fn create(
    folder: &Path,
    language: Language,
    taken: impl Fn(&str) -> bool,
) -> Result<String, String> {
    let shown = folder.display();
    let whole = parlour_platform::real_path(folder)
        .or_else(|_| std::path::absolute(folder))
        .map_err(|error| format!("{shown}: {error}"))?;
    let id = whole
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    if let Some(fault) = parlour_protocol::Manifest::new(&id, "").faults().first() {
        return Err(format!(
            "The folder's name becomes the game's id, and {fault}."
        ));
    }
    if taken(&id) {
        return Err(format!(
            "“{id}” is the id of a game that comes with Parlour: choose another name."
        ));
    }
    // A fresh `git init` is no obstacle.
    if fs::read_dir(folder)
        .is_ok_and(|entries| entries.flatten().any(|entry| entry.file_name() != ".git"))
    {
        return Err(format!("{shown} is not empty: choose a new folder."));
    }
    write(folder, language, &id).map_err(|error| format!("{shown} cannot be written: {error}"))?;
    Ok(id)
}

fn write(folder: &Path, language: Language, id: &str) -> io::Result<()> {
    let put = |name: &str, bytes: &[u8]| parlour_platform::write_cache(&folder.join(name), bytes);
    let template = match language {
        Language::Rust => TEMPLATE,
        Language::Rhai => SCRIPT_TEMPLATE,
    };
    for (name, text) in template {
        let text = text
            .replace("{{id}}", id)
            .replace("{{package}}", &package_name(id))
            .replace("{{title}}", &title(id));
        put(name, text.as_bytes())?;
    }
    if language == Language::Rhai {
        return Ok(());
    }
    put(".gitignore", b"/target\n")?;
    for (name, bytes) in parlour_bundle::sdk_source() {
        // From the lock file cargo takes the versions that the SDK was tested with, and drops the rest.
        put(
            &if name == "Cargo.lock" {
                name.into()
            } else {
                format!("parlour-sdk/{name}")
            },
            bytes,
        )?;
    }
    Ok(())
}

/// A game may be called `2048` or `serde`; its crate may not.
pub fn package_name(id: &str) -> String {
    let clashes = matches!(
        id,
        "core" | "parlour-sdk" | "parlour_sdk" | "serde" | "std" | "test"
    );
    if clashes || id.starts_with(|c: char| c.is_ascii_digit()) {
        format!("game-{id}")
    } else {
        id.into()
    }
}

fn title(id: &str) -> String {
    let (first, rest) = id.split_at(1);
    [first.to_uppercase(), rest.replace(['-', '_'], " ")].concat()
}
