//! The installer and the portable zip.

use super::cross::TARGET;
use crate::{credits, files};
use anyhow::{Context, Result};
use parlour_driver::process::output;
use parlour_skips::{find_program, root};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::process::Command;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The program is linked with MinGW-w64's start-up code, whose terms Debian keeps here.
const MINGW_TERMS: &str = "/usr/share/doc/mingw-w64-common/copyright";

pub struct Packages {
    pub installer: PathBuf,
    pub zip: PathBuf,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Packing {
    Small,
    /// Not compressed, for tests.
    Quick,
}

impl Packages {
    /// Packs the programs of the folder `built`, into the folder `out`.
    pub fn make(built: &Path, out: &Path, packing: Packing) -> Result<Self> {
        find_program("makensis").context("install NSIS first")?;
        let scratch = tempfile::tempdir()?;
        let tree = scratch.path().join("Parlour");
        fill(&tree, built)?;
        fs::create_dir_all(out)?;
        let out = std::path::absolute(out)?;
        let packages = Self {
            installer: out.join(format!("parlour-{VERSION}-setup.exe")),
            zip: out.join(format!("parlour-{VERSION}-portable.zip")),
        };
        make_installer(&tree, &packages.installer, packing)?;
        let mark = "parlour-portable.txt";
        copy(&sources().join(mark), &tree.join(mark))?;
        make_zip(&tree, &packages.zip, packing)?;
        Ok(packages)
    }
}

fn sources() -> PathBuf {
    root().join("packaging/windows")
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.with_file_name(""))?;
    fs::copy(from, to).with_context(|| from.display().to_string())?;
    Ok(())
}

fn fill(tree: &Path, built: &Path) -> Result<()> {
    copy(&built.join("parlour.exe"), &tree.join("parlour.exe"))?;
    copy(
        &built.join("parlour-console.exe"),
        &tree.join("parlour.com"),
    )?;
    for name in ["README.md", "LICENSE-MIT", "LICENSE-APACHE"] {
        copy(&root().join(name), &tree.join(name))?;
    }
    for page in files::under(&root().join("docs"))? {
        copy(&page, &tree.join(page.strip_prefix(root())?))?;
    }
    let mut credits = credits::third_party_on(TARGET)?;
    if let Ok(terms) = fs::read_to_string(MINGW_TERMS) {
        let rule = "=".repeat(78);
        credits += &format!("\n{rule}\nMinGW-w64\n{rule}\n{terms}");
    }
    Ok(fs::write(tree.join("third-party.txt"), credits)?)
}

/// NSIS's commands that delete each file of `tree`, and then each folder that this empties.
fn removals(tree: &Path) -> Result<String> {
    let installed = |path: &Path| path.display().to_string().replace('/', r"\");
    let mut script = String::new();
    let mut folders = BTreeSet::new();
    for file in files::under(tree)? {
        let file = file.strip_prefix(tree)?;
        script += &format!("Delete \"$INSTDIR\\{}\"\n", installed(file));
        folders.extend(file.ancestors().skip(1).map(installed));
    }
    for folder in folders.iter().rev().filter(|it| !it.is_empty()) {
        script += &format!("RMDir \"$INSTDIR\\{folder}\"\n");
    }
    Ok(script)
}

fn make_installer(tree: &Path, installer: &Path, packing: Packing) -> Result<()> {
    let script = tree.with_file_name("removals.nsh");
    fs::write(&script, removals(tree)?)?;
    output(
        Command::new("makensis")
            .args(["-V2", "-WX", "-INPUTCHARSET", "UTF8"])
            .arg(format!("-DVERSION={VERSION}"))
            .arg(format!("-DOUTPUT={}", installer.display()))
            .arg(format!("-DFILES={}", tree.display()))
            .arg(format!("-DREMOVALS={}", script.display()))
            .args((packing == Packing::Quick).then_some("-DUNCOMPRESSED"))
            .arg(sources().join("installer.nsi"))
            .env("LC_ALL", "C.UTF-8"),
    );
    Ok(())
}

fn make_zip(tree: &Path, path: &Path, packing: Packing) -> Result<()> {
    let options = SimpleFileOptions::default().compression_method(match packing {
        Packing::Small => CompressionMethod::Deflated,
        Packing::Quick => CompressionMethod::Stored,
    });
    let mut zip = ZipWriter::new(BufWriter::new(File::create(path)?));
    for file in files::under(tree)? {
        zip.start_file_from_path(file.strip_prefix(tree.with_file_name(""))?, options)?;
        io::copy(&mut File::open(file)?, &mut zip)?;
    }
    zip.finish()?.into_inner()?;
    Ok(())
}
