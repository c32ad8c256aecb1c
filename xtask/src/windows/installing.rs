//! The installer, for one user and for all.

use super::packages::VERSION;
use super::wine::Wine;
use anyhow::{Context, Result, ensure};
use parlour_driver::eventually;
use parlour_skips::root;
use std::fs;
use std::path::{Path, PathBuf};

const ENTRY: &str = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlour";
const SHORTCUT: &str = "Microsoft/Windows/Start Menu/Programs/Parlour.lnk";
const FILE_TYPES: [(&str, &str); 5] = [
    (".parlour", "Parlour.Save"),
    (".parlour-backup", "Parlour.Backup"),
    (".lesson", "Parlour.Lesson"),
    (".handin", "Parlour.HandIn"),
    (".lesson-key", "Parlour.MarkingKey"),
];

/// Whose installation it is.
struct Scope {
    hive: &'static str,
    /// The variable that names the folder above its Start menu.
    menus: &'static str,
}

const ONE: Scope = Scope {
    hive: "HKCU",
    menus: "APPDATA",
};
const ALL: Scope = Scope {
    hive: "HKLM",
    menus: "ProgramData",
};

impl Scope {
    fn class(&self, wine: &Wine, name: &str) -> Result<Option<String>> {
        wine.registry(&format!(r"{}\Software\Classes\{name}", self.hive))
    }

    fn entry(&self, wine: &Wine) -> Result<Option<String>> {
        wine.registry(&format!(r"{}\{ENTRY}", self.hive))
    }

    fn expect_present(&self, wine: &Wine) -> Result<()> {
        ensure!(wine.folder(self.menus)?.join(SHORTCUT).is_file());
        ensure!(self.entry(wine)?.is_some_and(|it| it.contains(VERSION)));
        for (ending, kind) in FILE_TYPES {
            let owner = self.class(wine, ending)?.context(ending)?;
            ensure!(owner.contains(&format!("REG_SZ    {kind}")), "{owner}");
            let verbs = self.class(wine, kind)?.context(kind)?;
            ensure!(verbs.contains(r#"parlour.exe" open "%1""#), "{verbs}");
        }
        Ok(())
    }

    fn expect_absent(&self, wine: &Wine) -> Result<()> {
        ensure!(!wine.folder(self.menus)?.join(SHORTCUT).exists());
        assert_eq!(self.entry(wine)?, None);
        for name in FILE_TYPES.into_iter().flat_map(<[_; 2]>::from) {
            assert_eq!(self.class(wine, name)?, None);
        }
        Ok(())
    }

    /// The uninstaller goes on in a copy of itself, and its entry is the last thing that it removes.
    fn uninstall(&self, wine: &Wine, folder: &Path) -> Result<()> {
        wine.run(folder.join("uninstall.exe"), &["/S"])?.ok();
        eventually("the removal", || matches!(self.entry(wine), Ok(None)));
        self.expect_absent(wine)
    }
}

/// Gives the program's folder.
pub fn install_for_one(wine: &Wine, installer: &Path) -> Result<PathBuf> {
    wine.run(installer, &["/S"])?.ok();
    ONE.expect_present(wine)?;
    assert_eq!(ALL.entry(wine)?, None);
    let folder = as_documented(wine, "installing.md", r"%LOCALAPPDATA%\Programs\Parlour")?;
    ensure!(folder.join("parlour.exe").is_file());
    Ok(folder)
}

/// Call it once a game has been played.
pub fn remove_for_one(wine: &Wine, folder: &Path) -> Result<()> {
    let data = as_documented(wine, "data.md", r"%LOCALAPPDATA%\Parlour\data")?;
    let cache = as_documented(wine, "data.md", r"%LOCALAPPDATA%\Parlour\cache")?;
    let database = fs::read(data.join("parlour.db"))?;
    ensure!(cache.is_dir());
    ONE.uninstall(wine, folder)?;
    ensure!(!folder.exists() && cache.is_dir());
    ensure!(fs::read(data.join("parlour.db"))? == database);
    Ok(())
}

/// Gives the program's folder. Another program has one of the file endings by then.
pub fn install_for_all(wine: &Wine, installer: &Path) -> Result<PathBuf> {
    let others = [r"HKLM\Software\Classes\.lbr", "/d", "Other.Library", "/f"];
    wine.run("reg", &[&["add"], &others[..]].concat())?.ok();
    let system = as_documented(wine, "school-computers.md", r"%ProgramData%\Parlour")?;
    fs::write(&system, "not a folder")?;
    assert_eq!(wine.run(installer, &["/S", "/AllUsers"])?.status, Some(5));
    ALL.expect_absent(wine)?;
    fs::remove_file(&system)?;

    wine.run(installer, &["/S", "/AllUsers"])?.ok();
    ALL.expect_present(wine)?;
    assert_eq!(ONE.entry(wine)?, None);
    let folder = as_documented(wine, "installing.md", r"%ProgramFiles%\Parlour")?;
    let results = wine.run(folder.join("parlour.com"), &["results"])?.ok();
    ensure!(
        results.contains(",won,"),
        "the data was not kept: {results}"
    );
    Ok(folder)
}

pub fn remove_for_all(wine: &Wine, folder: &Path) -> Result<()> {
    let system = as_documented(wine, "school-computers.md", r"%ProgramData%\Parlour")?;
    let quiz = system.join("content/quizzes/owls.gift");
    fs::create_dir(system.join("content"))?;
    fs::create_dir(quiz.with_file_name(""))?;
    fs::write(&quiz, "Do owls fly? {T}")?;
    let packs = wine
        .run(folder.join("parlour.com"), &["content", "list"])?
        .ok();
    ensure!(packs.contains("owls"), "{packs}");

    let own = folder.join("docs/my notes.txt");
    fs::write(&own, "mine")?;
    ALL.uninstall(wine, folder)?;
    assert_eq!(crate::files::under(folder)?, [own]);
    ensure!(quiz.exists());
    let shared = ALL.class(wine, ".lbr")?.unwrap_or_default();
    ensure!(
        shared.contains("Other.Library") && !shared.contains("Parlour"),
        "{shared}"
    );
    Ok(())
}

pub fn install_in_chosen_folders(wine: &Wine, installer: &Path) -> Result<()> {
    let chosen = wine.disk().join("Игри");
    let option = format!("/D={}", wine.name_of(&chosen));
    wine.run(installer, &["/S", "/AllUsers", &option])?.ok();
    ensure!(chosen.join("parlour.exe").is_file());
    ALL.uninstall(wine, &chosen)?;

    // One that is there already is somebody's own.
    let readme = chosen.join("README.md");
    fs::create_dir(&chosen)?;
    fs::write(&readme, "mine")?;
    wine.run(installer, &["/S", "/CurrentUser", &option])?.ok();
    let inner = chosen.join("Parlour");
    ensure!(inner.join("parlour.exe").is_file());
    let uninstaller = inner.join("uninstall.exe");
    let in_place = format!("_?={}", wine.name_of(&inner));
    wine.run(&uninstaller, &["/S", &in_place])?.ok();
    ensure!(!inner.join("parlour.exe").exists());
    ONE.expect_absent(wine)?;
    ensure!(fs::read_to_string(readme)? == "mine");
    Ok(())
}

/// Where a folder really is, which the manual's `page` must name as `written`.
pub fn as_documented(wine: &Wine, page: &str, written: &str) -> Result<PathBuf> {
    let text = fs::read_to_string(root().join("docs").join(page))?;
    ensure!(
        text.contains(&format!("`{written}`")),
        "{page} does not name {written}"
    );
    let (variable, rest) = written[1..].split_once(r"%\").context("no variable")?;
    Ok(wine.folder(variable)?.join(rest.replace('\\', "/")))
}
