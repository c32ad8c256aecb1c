//! Builds a Debian package of the release build, or of the program in `$PARLOUR`.

use crate::program::{Program, target};
use crate::{credits, files, manual};
use anyhow::{Context, Result, ensure};
use parlour_driver::process::{cargo, output};
use parlour_skips::{find_program, root};
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

/// These are opened at run time, so the linker's list lacks them.
const OPENED: &str = "libvulkan1, mesa-vulkan-drivers | vulkan-icd, libegl1, libx11-6, libx11-xcb1, \
                      libxcb1, libxcursor1, libxi6, libxkbcommon0, libxkbcommon-x11-0, \
                      libwayland-client0, libwayland-egl1";
/// The project has no address of its own. Whoever hands the package out sets `DEB_MAINTAINER`.
const MAINTAINER: &str = "The Parlour project <maintainer@parlour.invalid>";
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
    let maintainer = std::env::var("DEB_MAINTAINER").unwrap_or(MAINTAINER.into());
    fill(&tree, &program)?;
    describe(&tree, &program, version, &maintainer)?;
    let mut bytes = 0;
    let mut sums = Command::new("md5sum");
    for file in files::under(&tree)? {
        bytes += file.metadata()?.len();
        sums.arg(file.strip_prefix(&tree)?);
    }
    put(
        &tree.join("DEBIAN/md5sums"),
        output(sums.current_dir(&tree)),
    )?;
    let kilobytes = bytes.div_ceil(1024);
    let linked = linked_libraries(&tree.join("usr/bin/parlour"), scratch.path())?;
    let control = format!(
        "\
Package: parlour
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kilobytes}
Depends: {linked}, {OPENED}
Recommends: xdg-desktop-portal | zenity, xdg-utils, ca-certificates, wl-clipboard
Section: education
Priority: optional
Description: puzzles, board games and quizzes with your own pictures and questions
 Parlour comes with a sliding puzzle, Mastermind, FruityMatch, Code Maze, Hex
 and a quiz, in English, Macedonian, Slovak and Polish. It reads the photos and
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
    lint(&package)?;
    warn_without_contact();
    println!("{}", package.display());
    Ok(())
}

/// The address is built into the program, and only whoever hands the package out has one to give.
fn warn_without_contact() {
    if std::env::var("PARLOUR_CONTACT").is_ok_and(|contact| !contact.trim().is_empty()) {
        return;
    }
    eprintln!(
        "warning: PARLOUR_CONTACT is not set, so downloads will name no contact, and Wikimedia may \
         limit or block them. Set it to your e-mail or web address, and build the package again."
    );
}

fn lint(package: &Path) -> Result<()> {
    let Some(lintian) = find_program("lintian") else {
        eprintln!("lintian is not installed, so the package has not been checked");
        return Ok(());
    };
    let mut lintian = Command::new(lintian);
    lintian.args(["--fail-on", "error,warning"]).arg(package);
    let status = lintian.stdout(std::io::stderr()).status()?;
    ensure!(status.success(), "lintian finds fault with the package");
    Ok(())
}

/// Adds the manual page and the changelog, which Debian asks of every package.
fn describe(tree: &Path, program: &Path, version: &str, maintainer: &str) -> Result<()> {
    let today = |form: &str| output(Command::new("date").arg(form)).trim().to_owned();
    let page = manual::page(program, version, &today("-I"));
    put_compressed(&tree.join("usr/share/man/man1/parlour.1"), page)?;
    let date = today("-R");
    let changelog = format!(
        "parlour ({version}) unstable; urgency=medium\n\n  * Release {version}.\n\n -- {maintainer}  {date}\n"
    );
    put_compressed(&tree.join("usr/share/doc/parlour/changelog"), changelog)
}

fn put_compressed(file: &Path, text: String) -> Result<()> {
    put(file, text)?;
    output(Command::new("gzip").args(["-9", "--no-name"]).arg(file));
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
    output(Command::new("strip").arg(tree.join("usr/bin/parlour")));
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
    put_compressed(&docs.join("third-party.txt"), credits::third_party()?)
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
