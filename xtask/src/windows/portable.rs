//! The portable zip, and the two programs as a terminal sees them.

use super::packages::VERSION;
use super::wine::Wine;
use anyhow::{Result, ensure};
use parlour_driver::process::output;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

pub fn check(wine: &Wine, zip: &Path) -> Result<()> {
    let stick = wine.disk().join("Мој стик");
    zip::ZipArchive::new(File::open(zip)?)?.extract(&stick)?;
    let folder = stick.join("Parlour");
    check_headers(&folder)?;
    check_terminal(wine, &folder)?;

    let mut drive = wine.drive(
        &folder,
        &["sliding-puzzle", "--profile", "Ана", "--seed", "1"],
    );
    let left = drive
        .key("Left")
        .key("Right")
        .value("moves-left")
        .to_owned();
    drive.close();
    ensure!(folder.join("data/parlour.db").is_file());
    ensure!(!wine.folder("LOCALAPPDATA")?.join("Parlour").exists());

    // The next computer gives the stick another letter.
    let moved = wine.disk().join("elsewhere");
    fs::rename(folder, &moved)?;
    let drive = wine.drive(&moved, &["sliding-puzzle", "--profile", "Ана", "--resume"]);
    assert_eq!(drive.value("moves-left"), left);
    assert!(!drive.has("host-notice-1"), "{}", drive.text());
    drive.close();
    Ok(fs::remove_dir_all(moved)?)
}

fn check_headers(folder: &Path) -> Result<()> {
    let headers = |name| {
        let mut objdump = Command::new("x86_64-w64-mingw32-objdump");
        output(objdump.arg("-p").arg(folder.join(name)))
    };
    let window = headers("parlour.exe");
    let console = headers("parlour.com");
    ensure!(window.contains("(Windows GUI)"), "a console would flash");
    ensure!(console.contains("(Windows CUI)"), "no terminal would wait");
    for imports in [&window, &console] {
        // As all of MinGW's own libraries begin.
        ensure!(
            !imports.contains("DLL Name: lib"),
            "it needs a library that Windows lacks"
        );
    }
    for (resource, number) in [("icon", 14), ("version", 16), ("manifest", 24)] {
        let entry = format!("Entry: ID: {number:#08x}");
        ensure!(window.contains(&entry), "parlour.exe has no {resource}");
    }
    Ok(())
}

fn check_terminal(wine: &Wine, folder: &Path) -> Result<()> {
    let script = "@echo off\r\n\
        cd /d \"%~dp0\"\r\n\
        parlour --version > version.txt\r\n\
        echo look| parlour drive > replies.txt\r\n\
        parlour tool absent 2> refusal.txt\r\n\
        exit /b %errorlevel%\r\n";
    let file = folder.join("commands.cmd");
    fs::write(&file, script)?;
    wine.run("cmd", &["/c", &wine.name_of(&file)])?.refused();
    let written = |name| fs::read_to_string(folder.join(name));
    assert_eq!(written("version.txt")?, format!("parlour {VERSION}\n"));
    assert_eq!(written("replies.txt")?.matches(r#"{"ok":true"#).count(), 2);
    ensure!(written("refusal.txt")?.contains("absent"));
    Ok(())
}
