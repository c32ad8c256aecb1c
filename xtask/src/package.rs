//! Builds a Debian package of the release build, or of the program in `$PARLOUR`.

use crate::program::{Program, target};
use crate::{credits, files};
use anyhow::{Context, Result, ensure};
use parlour_driver::process::{cargo, output};
use parlour_skips::{find_program, root};
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

/// These are opened at run time, so the linker's list lacks them.
const OPENED: &str = "libvulkan1, mesa-vulkan-drivers | vulkan-icd, libx11-6, libx11-xcb1, libxcb1, \
                      libxcursor1, libxi6, libxkbcommon0, libxkbcommon-x11-0";
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "bash-completion/completions/parlour"),
    ("zsh", "zsh/vendor-completions/_parlour"),
    ("fish", "fish/vendor_completions.d/parlour.fish"),
];
const TERMS: &str = "\
Parlour is under the MIT licence below or, at your choice, /usr/share/common-licenses/Apache-2.0.
Other parties' work is credited in third-party.txt.gz.

";

pub fn run() -> Result<()> {
    find_program("dpkg-shlibdeps").context("install dpkg-dev first")?;
    if std::env::var_os("PARLOUR").is_none() {
        let mut build = cargo();
        build
            .args(["build", "--locked", "--release"])
            .current_dir(root());
        ensure!(build.status()?.success(), "the program does not build");
    }
    let program = Program::find()?.path;
    let version = output(Command::new(&program).arg("--version"));
    let version = version
        .split_whitespace()
        .last()
        .context("the program gives no version")?;
    let architecture = output(Command::new("dpkg").arg("--print-architecture"));
    let architecture = architecture.trim();

    let scratch = TempDir::new()?;
    let tree = scratch.path().join("tree");
    fill(&tree, &program)?;
    let mut bytes = 0;
    for file in files::under(&tree)? {
        bytes += file.metadata()?.len();
    }
    let kilobytes = bytes.div_ceil(1024);
    let linked = linked_libraries(&tree.join("usr/bin/parlour"), scratch.path())?;
    let maintainer = std::env::var("DEB_MAINTAINER").unwrap_or("The Parlour project".into());
    let control = format!(
        "\
Package: parlour
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kilobytes}
Depends: {linked}, {OPENED}
Recommends: xdg-desktop-portal | zenity, xdg-utils, libwayland-client0
Section: games
Priority: optional
Description: puzzles, board games and quizzes with your own pictures and questions
 Parlour comes with a sliding puzzle, Mastermind, FruityMatch, Code Maze and
 Hex, in English, Macedonian, Slovak and Polish. It reads the photos and
 question banks that teachers already have, and loads further games as plugins.
"
    );
    put(&tree.join("DEBIAN/control"), control)?;
    // Whatever the umask is.
    output(Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(&tree));
    output(
        Command::new("chmod")
            .arg("755")
            .arg(tree.join("usr/bin/parlour")),
    );

    fs::create_dir_all(target())?;
    let package = target().join(format!("parlour_{version}_{architecture}.deb"));
    output(
        Command::new("dpkg-deb")
            .args(["--root-owner-group", "--build"])
            .arg(tree)
            .arg(&package),
    );
    println!("{}", package.display());
    Ok(())
}

fn put(file: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(file.with_file_name(""))?;
    Ok(fs::write(file, bytes)?)
}

fn fill(tree: &Path, program: &Path) -> Result<()> {
    let share = tree.join("usr/share");
    let copy = |from: &str, to: &str| put(&share.join(to), fs::read(root().join(from))?);
    put(&tree.join("usr/bin/parlour"), fs::read(program)?)?;
    copy("packaging/parlour.desktop", "applications/parlour.desktop")?;
    copy(
        "packaging/parlour-open.desktop",
        "applications/parlour-open.desktop",
    )?;
    copy("packaging/parlour.xml", "mime/packages/parlour.xml")?;
    copy(
        "content/icon.svg",
        "icons/hicolor/scalable/apps/parlour.svg",
    )?;
    for (shell, file) in COMPLETIONS {
        put(
            &share.join(file),
            output(Command::new(program).args(["completions", shell])),
        )?;
    }

    let docs = share.join("doc/parlour");
    copy("README.md", "doc/parlour/README.md")?;
    for page in files::under(&root().join("docs"))? {
        put(&docs.join(page.strip_prefix(root())?), fs::read(&page)?)?;
    }
    let licence = fs::read_to_string(root().join("LICENSE-MIT"))?;
    put(&docs.join("copyright"), format!("{TERMS}{licence}"))?;
    put(&docs.join("third-party.txt"), credits::third_party()?)?;
    output(
        Command::new("gzip")
            .args(["-9", "--no-name", "third-party.txt"])
            .current_dir(docs),
    );
    Ok(())
}

fn linked_libraries(program: &Path, scratch: &Path) -> Result<String> {
    // It refuses to run outside a source package.
    put(&scratch.join("debian/control"), "")?;
    let line = output(
        Command::new("dpkg-shlibdeps")
            .arg("-O")
            .arg(program)
            .current_dir(scratch),
    );
    let (_, libraries) = line
        .split_once('=')
        .context("dpkg-shlibdeps names no libraries")?;
    Ok(libraries.trim().into())
}
