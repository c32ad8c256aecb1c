//! Builds the games with a nested cargo, and packs them, `content/` and the SDK for embedding.
//!
//! `cargo run` builds only the host's dependencies and `cargo install` copies only binaries, so
//! this is how the games reach the user. `PARLOUR_BUNDLED_GAMES` lists the folders of `plugins/`
//! to build, separated by commas; unset, it means every game.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

type Files = Vec<(String, Vec<u8>)>;

fn main() {
    let here = PathBuf::from(variable("CARGO_MANIFEST_DIR"));
    let root = here
        .ancestors()
        .nth(2)
        .expect("this crate is two folders down");
    let out = PathBuf::from(variable("OUT_DIR"));

    let mut sdk = read_folder(&root.join("sdk"));
    sdk.retain(|(name, _)| !name.starts_with("tests/"));
    sdk.push(("Cargo.lock".into(), read_watched(&root.join("Cargo.lock"))));

    let code = [
        pack("GAMES", build_games(root, &out), &out),
        pack("CONTENT", read_folder(&root.join("content")), &out),
        pack("SDK", sdk, &out),
    ];
    fs::write(out.join("packed.rs"), code.concat()).expect("OUT_DIR is writable");
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("cargo sets {name}"))
}

fn read_watched(path: &Path) -> Vec<u8> {
    println!("cargo::rerun-if-changed={}", path.display());
    fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn children(folder: &Path) -> Vec<(String, PathBuf)> {
    let entries =
        fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut found: Vec<_> = entries
        .flatten()
        .filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path())))
        .filter(|(name, _)| !name.starts_with('.') && name != "target")
        .collect();
    found.sort();
    found
}

fn read_folder(folder: &Path) -> Files {
    fn walk(folder: &Path, prefix: &str, files: &mut Files) {
        for (name, path) in children(folder) {
            if path.is_dir() {
                walk(&path, &format!("{prefix}{name}/"), files);
            } else {
                let bytes =
                    fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
                files.push((format!("{prefix}{name}"), bytes));
            }
        }
    }
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut files = Files::new();
    walk(folder, "", &mut files);
    files
}

/// Writes the files' bytes end to end, and returns the code of a `Packed` that indexes them.
fn pack(name: &str, files: Files, out: &Path) -> String {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let folder = format!("{}-{:016x}", name.to_lowercase(), hasher.finish());
    let mut bytes = Vec::new();
    let mut index = String::new();
    for (file, data) in &files {
        let _ = write!(
            index,
            "({file:?}, {}..{}),",
            bytes.len(),
            bytes.len() + data.len()
        );
        bytes.extend_from_slice(data);
    }
    fs::write(out.join(name), bytes).expect("OUT_DIR is writable");
    format!(
        "static {name}: Packed = Packed {{ folder: {folder:?}, index: &[{index}], \
         bytes: include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{name}\")) }};\n"
    )
}

/// The package names of the games to build.
fn chosen_games(root: &Path) -> Vec<String> {
    println!("cargo::rerun-if-env-changed=PARLOUR_BUNDLED_GAMES");
    println!("cargo::rerun-if-env-changed=CLIPPY_ARGS");
    // Clippy links nothing, and the line above brings the games back for a real build.
    if env::var_os("CLIPPY_ARGS").is_some() {
        return Vec::new();
    }
    let package = |folder: &Path| {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).ok()?;
        let name = manifest
            .lines()
            .find_map(|line| line.strip_prefix("name = "))?;
        manifest
            .contains("\"cdylib\"")
            .then(|| name.trim().trim_matches('"').to_owned())
    };
    let plugins = root.join("plugins");
    match env::var("PARLOUR_BUNDLED_GAMES") {
        Ok(list) => (list
            .split(',')
            .map(str::trim)
            .filter(|name| !name.is_empty()))
        .map(|name| {
            package(&plugins.join(name))
                .unwrap_or_else(|| panic!("PARLOUR_BUNDLED_GAMES: plugins/{name} is not a game"))
        })
        .collect(),
        Err(_) => children(&plugins)
            .iter()
            .filter_map(|(_, path)| package(path))
            .collect(),
    }
}

fn build_games(root: &Path, out: &Path) -> Files {
    let games = chosen_games(root);
    if games.is_empty() {
        return Files::new();
    }
    for input in ["plugins", "Cargo.toml"] {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }

    // The outer build has locked its own folder. Beside it, all its profiles share one build.
    let beside = out
        .ancestors()
        .take(5)
        .find(|folder| folder.ends_with("build"));
    let target_dir = beside
        .and_then(|build| build.ancestors().nth(2))
        .unwrap_or(out)
        .join("bundled-games");

    let mut cargo = Command::new(variable("CARGO"));
    cargo
        .current_dir(root)
        .args(["build", "--locked", "--lib", "--profile", "plugin"]);
    for (name, _) in env::vars_os() {
        let outer = [
            "CARGO_CFG_",
            "CARGO_FEATURE_",
            "CARGO_PKG_",
            "CARGO_MANIFEST_",
            "CARGO_BUILD_TARGET",
        ];
        if name
            .to_str()
            .is_some_and(|name| outer.iter().any(|prefix| name.starts_with(prefix)))
        {
            cargo.env_remove(name);
        }
    }
    cargo
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .env_remove("OUT_DIR");
    cargo
        .env("CARGO_TARGET_DIR", &target_dir)
        .env("CARGO_BUILD_BUILD_DIR", &target_dir);
    let mut built = target_dir;
    let target = variable("TARGET");
    if target != variable("HOST") {
        cargo.args(["--target", &target]);
        built.push(target);
    }
    for game in &games {
        cargo.args(["-p", game]);
    }
    let status = cargo
        .stdout(std::io::stderr())
        .status()
        .expect("cargo starts");
    assert!(status.success(), "the bundled games did not build");

    let (prefix, suffix) = match variable("CARGO_CFG_TARGET_OS").as_str() {
        "windows" => ("", "dll"),
        "macos" => ("lib", "dylib"),
        _ => ("lib", "so"),
    };
    let library = |game: &String| {
        let name = format!("{prefix}{}.{suffix}", game.replace('-', "_"));
        let bytes = fs::read(built.join("plugin").join(&name));
        (
            name,
            bytes.unwrap_or_else(|error| panic!("the library of {game}: {error}")),
        )
    };
    games.iter().map(library).collect()
}
