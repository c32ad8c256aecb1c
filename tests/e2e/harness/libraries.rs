//! Builds the libraries of `tests/plugins`, once for all tests.

use super::{Home, root};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// The folder of the bundled games' build, whose dependencies serve here too.
fn target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("bundled-games")
}

fn cargo(subcommand: &str, args: &[&str]) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).env("CARGO_TARGET_DIR", target());
    let output = cargo
        .args([
            subcommand,
            "--locked",
            "--profile",
            "plugin",
            "-p",
            "test-plugins",
        ])
        .args(args)
        .output();
    let output = output.unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

/// Whether cargo can be run, which under Wine it cannot. If not, the test is skipped.
#[must_use]
pub fn has_cargo() -> bool {
    cfg!(unix) || parlour_skips::installed(&["cargo"])
}

/// The folder of the examples' libraries, if `cargo xtask test-windows` has built them already.
pub fn ready_made() -> Option<PathBuf> {
    std::env::var_os("PARLOUR_TEST_GAMES").map(PathBuf::from)
}

/// The library of the example `name`.
pub fn library(name: &str) -> PathBuf {
    static BUILT: LazyLock<()> = LazyLock::new(|| {
        let examples = std::fs::read_dir(root().join("tests/plugins/examples")).unwrap();
        let names = examples.map(|entry| {
            entry
                .unwrap()
                .path()
                .file_stem()
                .unwrap()
                .to_str()
                .unwrap()
                .to_owned()
        });
        let flags: Vec<_> = names
            .filter(|name| name != "aborting")
            .map(|name| format!("--example={name}"))
            .collect();
        cargo(
            "build",
            &flags.iter().map(String::as_str).collect::<Vec<_>>(),
        );
        cargo(
            "rustc",
            &["--example=aborting", "--", "-Cpanic=abort", "-Copt-level=0"],
        );
    });
    let folder = ready_made().unwrap_or_else(|| {
        LazyLock::force(&BUILT);
        target().join("plugin/examples")
    });
    folder.join(format!(
        "{DLL_PREFIX}{}{DLL_SUFFIX}",
        name.replace('-', "_")
    ))
}

impl Home {
    /// Copies the example `name` into the user's `plugins/` folder.
    pub fn install(&self, name: &str) -> PathBuf {
        self.write(
            &format!("plugins/{name}{DLL_SUFFIX}"),
            std::fs::read(library(name)).unwrap(),
        )
    }
}
