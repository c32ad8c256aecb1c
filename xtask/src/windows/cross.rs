//! The builds that the packages and their tests are made of.

use crate::program::{Program, target};
use anyhow::{Context, Result, ensure};
use parlour_driver::process::cargo;
use parlour_skips::root;
use serde_json::Value;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub const TARGET: &str = "x86_64-pc-windows-gnu";

/// What builds and packages for Windows, by Debian's names.
const TOOLS: [&str; 2] = ["gcc-mingw-w64-x86-64-win32", "nsis"];

/// With these, cargo picks the features that `tests/run` does, and so shares its work.
const WITH_SUITE: [&str; 4] = ["--locked", "--workspace", "--test", "e2e"];

/// A debug build.
pub struct Built {
    /// Holds the two programs.
    pub folder: PathBuf,
    /// The end-to-end tests, themselves a Windows program.
    pub suite: PathBuf,
}

/// Installs the tools, and `more` of Debian's packages, or names them where it cannot.
pub fn install_tools(more: &[&str]) -> Result<()> {
    run(Command::new(root().join("packaging/install-packages"))
        .args(TOOLS)
        .args(more))
}

/// Gives the folder that holds the two programs.
pub fn build_release() -> Result<PathBuf> {
    install_tools(&[])?;
    let packages = ["--package=parlour", "--package=parlour-console"];
    run(cross("build")
        .args(["--locked", "--release"])
        .args(packages))?;
    Ok(target().join(TARGET).join("release"))
}

pub fn build_for_tests() -> Result<Built> {
    let mut build = cross("build");
    build.args(WITH_SUITE).args(["--bin", "parlour-console"]);
    Ok(Built {
        suite: executable(build, "e2e")?,
        folder: target().join(TARGET).join("debug"),
    })
}

/// The program in `$PARLOUR`, or else a debug build.
pub fn linux_program() -> Result<Program> {
    if std::env::var_os("PARLOUR").is_some() {
        return Program::find();
    }
    let mut build = cargo();
    build.current_dir(root()).arg("build").args(WITH_SUITE);
    Program::at(&executable(build, "parlour")?)
}

/// Builds what `tests/e2e/harness/libraries.rs` would if Wine had a cargo, and gives the libraries' folder.
pub fn build_test_games() -> Result<PathBuf> {
    // The bundled games' build has the SDK ready.
    let folder = target().join(TARGET).join("bundled-games");
    let build = |command, args: &[&str]| {
        let mut cargo = cross(command);
        cargo.env("CARGO_TARGET_DIR", &folder);
        run(cargo.args(["--locked", "--profile=plugin"]).args(args))
    };
    let mut examples = vec!["--package=test-plugins".to_owned()];
    for file in crate::files::under(&root().join("tests/plugins/examples"))? {
        let name = file.file_stem().unwrap_or_default();
        if name != "aborting" {
            examples.push(format!("--example={}", name.display()));
        }
    }
    build(
        "build",
        &Vec::from_iter(examples.iter().map(String::as_str)),
    )?;
    let aborting = "--package=test-plugins --example=aborting -- -Cpanic=abort -Copt-level=0";
    build("rustc", &Vec::from_iter(aborting.split(' ')))?;
    build("build", &["--package=parlour-sdk", "--examples"])?;
    Ok(folder.join(TARGET).join("plugin/examples"))
}

fn cross(command: &str) -> Command {
    let mut cross = Command::new(root().join("packaging/cross-cargo"));
    cross.args([TARGET, command]).current_dir(root());
    for (removed, _) in cargo().get_envs() {
        cross.env_remove(removed);
    }
    cross
}

fn run(command: &mut Command) -> Result<()> {
    ensure!(command.status()?.success(), "{command:?} failed");
    Ok(())
}

/// Runs a build, and gives the file of its target `name`.
fn executable(mut build: Command, name: &str) -> Result<PathBuf> {
    build.arg("--message-format=json-render-diagnostics");
    let built = build.stderr(Stdio::inherit()).output()?;
    ensure!(built.status.success(), "{name} does not build");
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>();
    messages
        .flatten()
        .filter(|message| message["target"]["name"] == name)
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .with_context(|| format!("cargo did not build {name}"))
}
