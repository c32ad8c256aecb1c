//! Files that are made on one system and opened on the other.

use super::wine::Wine;
use crate::fixtures::{GAMES, PICTURE};
use crate::program::Program;
use anyhow::{Context, Result};
use parlour_driver::process::output;
use parlour_driver::{Drive, Home};
use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;

const QUIZ: &str = "Главен град на Македонија? {=Скопје ~Охрид}\n";

/// A Parlour with a home of its own.
struct Computer<'a> {
    home: Home,
    /// With the program's folder there, if this is Windows.
    wine: Option<(&'a Wine, &'a Path)>,
}

impl Computer<'_> {
    fn command(&self, args: &[&str]) -> Command {
        let Some((wine, folder)) = self.wine else {
            return self.home.command(args);
        };
        let mut command = wine.command(folder.join("parlour.com"));
        let home = self.home.path("");
        command.env("PARLOUR_HOME", wine.name_of(&home));
        command.args(args).current_dir(home);
        command
    }

    fn run(&self, args: &[&str]) -> String {
        output(&mut self.command(args))
    }

    fn drive(&self, args: &[&str]) -> Drive {
        Drive::start(self.command(&[&["drive", "--profile", "Ана"], args].concat()))
    }

    /// What this computer calls the file `name` in the home of `owner`.
    fn name_of(&self, owner: &Self, name: &str) -> String {
        let path = owner.home.path(name);
        match self.wine {
            Some((wine, _)) => wine.name_of(&path),
            None => path.display().to_string(),
        }
    }
}

pub fn check(wine: &Wine, folder: &Path, linux: &Program) -> Result<()> {
    let windows = Some((wine, folder));
    for systems in [[None, windows], [windows, None]] {
        let [from, to] = systems.map(|wine| Computer {
            home: linux.home(),
            wine,
        });
        from.home.write("content/pictures/own/точка.svg", PICTURE);
        from.home.write("content/quizzes/градови.gift", QUIZ);
        carry_lesson(&from, &to)?;
        carry_saves(&from, &to);
        carry_backup(&from, &to);
    }
    Ok(())
}

/// Where a game stands. The host's clock is left out.
fn position(drive: &Drive) -> Vec<(String, String, Option<String>)> {
    let own = drive
        .reply
        .nodes
        .iter()
        .filter(|it| !it.id.starts_with("host-"));
    own.map(|it| (it.id.clone(), it.label.clone(), it.value.clone()))
        .collect()
}

/// A sealed test on a shared drive, whose pupils have names that Windows allows no file.
fn carry_lesson(teacher: &Computer, pupils: &Computer) -> Result<()> {
    const LESSON: &str = "share/час.lesson";
    teacher.home.write("names.txt", "Ана Б?\nCON\n");
    let new =
        format!("lesson new {LESSON} --game quiz --set packs=градови --class names.txt --sealed");
    teacher.run(&Vec::from_iter(new.split(' ')));
    for (pupil, answer) in [("host-pupil-1", "Скопје"), ("host-pupil-2", "Охрид")] {
        let mut drive = pupils.drive(&["--open", &pupils.name_of(teacher, LESSON)]);
        drive.click(pupil).click("host-new");
        let choice = drive
            .with_prefix("choice-")
            .find(|it| it.label.ends_with(answer));
        let choice = choice.with_context(|| drive.text())?.id.clone();
        drive.click(&choice);
        while drive.status() == "playing" {
            drive.click("continue");
        }
        drive.close();
    }
    let report = teacher.run(&["lesson", "report", LESSON, "share", "--json"]);
    let report: Value = serde_json::from_str(&report)?;
    assert_eq!(report["missing"], json!([]), "{report}");
    let question = &report["questions"][0];
    assert_eq!([&question["right"], &question["asked"]], [1, 2], "{report}");
    Ok(())
}

fn carry_saves(from: &Computer, to: &Computer) {
    for game in GAMES {
        let save = format!("{}.parlour", game.args[0]);
        let mut playing = from.drive(&[game.args, &["--seed", "7"]].concat());
        playing.send_all(&Vec::from_iter(game.moves.split(", ")));
        let typing = format!("type {}", from.name_of(from, &save));
        playing.key("Ctrl+S").send(&typing).key("Enter");
        playing.close();
        let at_home = position(&from.drive(&[game.args[0], "--resume"]));
        let opened = to.drive(&["--open", &to.name_of(from, &save)]);
        assert_eq!(opened.status(), "playing", "{save}");
        assert_eq!(position(&opened), at_home, "{save}");
    }
}

fn carry_backup(from: &Computer, to: &Computer) {
    const FILE: &str = "одделение 5.parlour-backup";
    let mut hex = from.drive(&["hex", "--set", "size=3", "--set", "opponent=Bo"]);
    for cell in ["a2", "a1", "b2", "b1", "c2"] {
        hex.click(&format!("cell-{cell}"));
    }
    hex.close();
    from.run(&["backup", FILE]);
    to.run(&["restore", &to.name_of(from, FILE), "--yes"]);
    let results = to.run(&["results"]);
    assert!(results.contains(",Ана,"), "{results}");
    assert_eq!(results, from.run(&["results"]));
    assert!(to.run(&["content", "list"]).contains("градови"));
    let puzzle = ["sliding-puzzle", "--resume"];
    assert_eq!(position(&to.drive(&puzzle)), position(&from.drive(&puzzle)));
}
