//! Lessons, from the teacher's computer to a class and back.

mod class;
mod games;
mod window;

use crate::harness::{Drive, Home};
use serde_json::Value;
use std::path::{Path, PathBuf};

/// One question of each kind that a test can ask, with remarks that would give the keys away.
const PACK: &str = r#"title = "Rivers"
[[question]]
prompt = "Which river is this?"
picture = "vistula-from-above.svg"
choices = ["Vistula", "Nile", "Amazon"]
answer = "Vistula"
explanation = "It flows through Warsaw."
[[question]]
prompt = "Where does the Vardar end?"
answer = "Aegean"
feedback = { Adriatic = "That is west of it." }
[[question]]
prompt = "How many countries does the Danube touch?"
kind = "number"
answer = 10
[[question]]
prompt = "Which are in Asia?"
kind = "several"
choices = ["Mekong", "Ganges", "Congo"]
answer = ["Mekong", "Ganges"]
[[question]]
prompt = "Join each to its city."
pairs = [["Seine", "Paris"], ["Tiber", "Rome"], ["Thames", "London"]]
[[question]]
prompt = "From the start to the end."
items = ["source", "stream", "mouth"]
[[question]]
prompt = "A river that joins another is its ___."
gaps = ["tributary"]
"#;
const QUESTIONS: u64 = 7;
const PICTURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200">
<path d="M0 150C100 0 300 250 400 50" fill="none" stroke="blue" stroke-width="20"/></svg>"#;

/// A teacher's home with the pack. Its folder `share` stands for a shared drive.
fn teacher() -> Home {
    let home = Home::new();
    home.write("content/quizzes/year-five-key.toml", PACK);
    home.write("content/quizzes/vistula-from-above.svg", PICTURE);
    home
}

fn run(home: &Home, line: &str) -> crate::harness::Ran {
    home.run(&line.split(' ').collect::<Vec<_>>(), "")
}

/// Makes `share/a.lesson` with these flags.
fn make(home: &Home, flags: &str) -> PathBuf {
    run(home, &format!("lesson new share/a.lesson {flags}")).ok();
    home.path("share/a.lesson")
}

fn report(home: &Home) -> Value {
    serde_json::from_str(&run(home, "lesson report share/a.lesson share --json").ok()).unwrap()
}

/// Each entry's name, and how many it had right.
fn marks(report: &Value) -> Vec<(String, u64)> {
    let pupils = report["pupils"].as_array().unwrap().iter();
    let mark = |it: &Value| {
        (
            it["name"].as_str().unwrap().into(),
            it["right"].as_u64().unwrap(),
        )
    };
    pupils.map(mark).collect()
}

fn open(home: &Home, lesson: &Path) -> Drive {
    home.drive(&["--open", lesson.to_str().unwrap()])
}

#[track_caller]
fn id_of(drive: &Drive, prefix: &str, label: &str) -> String {
    match drive
        .with_prefix(prefix)
        .find(|it| it.label.ends_with(label))
    {
        Some(node) => node.id.clone(),
        None => panic!("no {prefix} is {label}:\n{}", drive.text()),
    }
}

#[track_caller]
fn pick<'a>(drive: &'a mut Drive, prefix: &str, label: &str) -> &'a mut Drive {
    let id = id_of(drive, prefix, label);
    drive.click(&id)
}

#[track_caller]
fn begin<'a>(drive: &'a mut Drive, name: &str) -> &'a mut Drive {
    pick(drive, "host-pupil-", name).click("host-new")
}

/// Answers the question on screen, and gives its prompt. `slips` says how many of the first three in
/// the pack are missed.
fn answer(drive: &mut Drive, slips: usize) -> String {
    let prompt = drive.value("question").to_owned();
    let either = |place: usize, right, wrong| if place < slips { wrong } else { right };
    match prompt.split(' ').nth(1).unwrap() {
        "river" if drive.has("picture") => pick(drive, "choice-", either(0, "Vistula", "Nile")),
        "river" => drive.send("type tributary").click("submit"),
        "does" => drive
            .send(either(1, "type aegean", "type the sea"))
            .click("submit"),
        "many" => drive.send(either(2, "type 10,0", "type 9")).click("submit"),
        "are" => pick(pick(drive, "choice-", "Mekong"), "choice-", "Ganges").click("submit"),
        "each" => {
            for (river, city) in [("Seine", "Paris"), ("Tiber", "Rome"), ("Thames", "London")] {
                pick(pick(drive, "left-", river), "right-", city);
            }
            drive.click("submit")
        }
        _ => {
            for (place, item) in [("item-1", "source"), ("item-2", "stream")] {
                let id = id_of(drive, "item-", item);
                if id != place {
                    drive.send(&format!("drag {id} {place}"));
                }
            }
            drive.click("submit")
        }
    };
    prompt
}

/// Answers all that is left, and hands in. Gives the prompts in the order in which they came.
fn finish(drive: &mut Drive, slips: usize) -> Vec<String> {
    let mut asked = Vec::new();
    while drive.status() == "playing" {
        if drive.has("question") {
            let prompt = answer(drive, slips);
            assert!(!asked.contains(&prompt), "{}", drive.text());
            asked.push(prompt);
        } else {
            assert!(!drive.click("continue").has("continue"));
        }
    }
    asked
}
