//! `cargo install --git` must give a program that plays once its sources are gone.
//!
//! Cargo takes a clone and the checkout for one workspace, and would reuse either's build for the
//! other. So the clone is built in a target folder of its own, and the developer's is only read.

use crate::harness::root;
use parlour_driver::Home;
use parlour_driver::process::{cargo, output};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

#[test]
#[ignore = "builds the program a second time, so tests/run runs it last"]
fn a_program_installed_from_git_plays_without_its_sources() {
    if !parlour_skips::installed(&["git"]) {
        return;
    }
    if !root().join(".git").exists() {
        return parlour_skips::skip("the sources are not a git checkout");
    }
    let built = Path::new(env!("CARGO_BIN_EXE_parlour"));
    let built_at = modified(built);
    let temporary = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let target = temporary.join("install");
    let own = workspace_packages();
    for profile in ["debug", "bundled-games/plugin"] {
        forget_own_builds(&target.join(profile), &own);
        borrow_dependencies(
            &temporary.with_file_name(profile),
            &target.join(profile),
            &own,
        );
    }

    let prefix = TempDir::new().unwrap();
    let repository = Repository::of_the_working_tree();
    let mut install = cargo();
    install.args([
        "install", "--quiet", "--locked", "--debug", "parlour", "--git",
    ]);
    install.arg(format!("file://{}", repository.0.path().display()));
    install.arg("--target-dir").arg(target);
    install.arg("--root").arg(prefix.path());
    output(
        install
            .env_remove("CARGO_BUILD_BUILD_DIR")
            .current_dir(prefix.path()),
    );
    drop(repository);

    let home = Home::new(
        prefix.path().join("bin/parlour"),
        prefix.path().join("cache"),
    );
    let mut drive = home.drive(&["sliding-puzzle", "--seed", "1"]);
    drive.key("Left").key("Right");
    assert_eq!(drive.status(), "playing");
    assert!(drive.value("moves-left").parse::<u32>().unwrap() < 132);
    assert!(!drive.has("host-notice-1"), "{}", drive.text());
    assert_eq!(
        modified(built),
        built_at,
        "the developer's build was touched"
    );
}

/// A temporary git repository. Dropping it also removes the copies that cargo has made of it.
struct Repository(TempDir);

impl Repository {
    /// The working tree rather than the last commit, so that it is what the other tests have seen.
    fn of_the_working_tree() -> Self {
        let folder = TempDir::with_prefix("parlour-install-test-").unwrap();
        let listed = git(root(), "ls-files -z --cached --others --exclude-standard");
        for name in listed.split_terminator('\0') {
            if root().join(name).is_file() {
                copy(&root().join(name), &folder.path().join(name));
            }
        }
        git(folder.path(), "init -q");
        git(folder.path(), "add -A");
        let author = "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false";
        git(folder.path(), &format!("{author} commit -qm test"));
        Self(folder)
    }
}

impl Drop for Repository {
    fn drop(&mut self) {
        let default = || Some(std::env::home_dir()?.join(".cargo"));
        let cargo_home = std::env::var_os("CARGO_HOME")
            .map(PathBuf::from)
            .or_else(default);
        let Some(cargo_home) = cargo_home else { return };
        let start = format!("{}-", name(self.0.path())).to_lowercase();
        for kept in ["git/db", "git/checkouts"] {
            for copy in children(&cargo_home.join(kept)) {
                if name(&copy).to_lowercase().starts_with(&start) {
                    let _ = fs::remove_dir_all(copy);
                }
            }
        }
    }
}

fn git(folder: &Path, args: &str) -> String {
    output(
        Command::new("git")
            .args(args.split(' '))
            .current_dir(folder),
    )
}

fn workspace_packages() -> HashSet<String> {
    let args = ["metadata", "--no-deps", "--format-version=1"];
    let metadata = output(cargo().args(args).current_dir(root()));
    let metadata: serde_json::Value = serde_json::from_str(&metadata).unwrap();
    let packages = metadata["packages"].as_array().unwrap().iter();
    packages
        .map(|package| package["name"].as_str().unwrap().into())
        .collect()
}

/// Cargo takes its own checkouts for unchanging, so it would reuse what an earlier run built of older sources.
fn forget_own_builds(profile: &Path, own: &HashSet<String>) {
    for unit in children(&profile.join(".fingerprint")) {
        if name(&unit)
            .rsplit_once('-')
            .is_some_and(|(package, _)| own.contains(package))
        {
            fs::remove_dir_all(unit).unwrap();
        }
    }
}

/// Copies what has been compiled of other people's crates, unless it is there from an earlier run.
/// This only saves time: cargo builds whatever it misses.
fn borrow_dependencies(from: &Path, to: &Path, own: &HashSet<String>) {
    // Every file of a compiled crate has one hash at the end of its name.
    let mut hashes = HashSet::new();
    for unit in children(&from.join(".fingerprint")) {
        if let Some((package, hash)) = name(&unit).rsplit_once('-')
            && !own.contains(package)
            && !to.join(".fingerprint").join(name(&unit)).exists()
        {
            hashes.insert(hash.to_owned());
        }
    }
    // The fingerprints go last, so that a copy that is cut short is not trusted.
    for part in ["deps", "build", ".fingerprint"] {
        for path in children(&from.join(part)) {
            let stem = name(&path).split('.').next().unwrap();
            if stem
                .rsplit('-')
                .next()
                .is_some_and(|hash| hashes.contains(hash))
            {
                copy(&path, &to.join(part).join(name(&path)));
            }
        }
    }
}

/// Keeps the times, by which cargo tells what is up to date.
fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for child in children(from) {
            copy(&child, &to.join(name(&child)));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
        let _ = fs::File::open(to).and_then(|file| file.set_modified(modified(from)));
    }
}

fn modified(file: &Path) -> std::time::SystemTime {
    file.metadata().unwrap().modified().unwrap()
}

fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap_or_default()
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}
