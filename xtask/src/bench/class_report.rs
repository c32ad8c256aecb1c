//! Opening and scrolling the report on a sealed test, at ten times the usual size.

use crate::figures::{Targets, median, most, ms};
use crate::program::Program;
use anyhow::{Context, Result, ensure};
use std::process::Command;
use std::time::Instant;

const PUPILS: usize = 300;
const QUESTIONS: usize = 150;
const RUNS: usize = 5;
const NOTCHES: usize = 100;
const OPENING_MS: f64 = 1000.0;
const FRAME_MS: f64 = 1000.0 / 60.0;

/// Every third question is typed.
fn pack() -> String {
    let question = |number: usize| {
        let choices = match number % 3 {
            0 => "",
            _ => "choices = [\"word 1\", \"word 2\", \"word 3\"]\n",
        };
        format!(
            "[[question]]\nprompt = \"Which is word {number}?\"\n{choices}answer = \"word 1\"\n"
        )
    };
    (0..QUESTIONS).map(question).collect()
}

pub fn run() -> Result<()> {
    let program = Program::find()?;
    let home = program.home_with_profile();
    home.write("content/quizzes/words.toml", pack());
    let names = (1..=PUPILS).map(|number| format!("Pupil {number}\n"));
    home.write("class.txt", names.collect::<String>());
    let making =
        "lesson new share/words.lesson --game quiz --set packs=words --class class.txt --sealed";
    home.run(&making.split(' ').collect::<Vec<_>>(), "").ok();
    let filler = program.path.with_file_name("examples").join("big-class");
    let filled = Command::new(filler)
        .args([home.path("share/words.lesson"), home.path("pupils")])
        .status();
    ensure!(
        filled
            .context("build the example `big-class` too")?
            .success()
    );

    let mut openings = Vec::new();
    let mut notches = Vec::new();
    for _ in 0..RUNS {
        let _ = std::fs::remove_dir_all(lessons_copies(&home)?);
        let mut drive = home.drive(&[]);
        drive.click("host-lessons");
        let start = Instant::now();
        drive.click("host-lesson-report-1");
        openings.push(ms(start.elapsed()));
        drive
            .expect(&format!("Handed in: {PUPILS}"))
            .send("pointer 640 400");
        for _ in 0..NOTCHES {
            let start = Instant::now();
            drive.send("wheel -1");
            notches.push(ms(start.elapsed()));
        }
        ensure!(drive.has(&format!("host-report-row-{}", 2 * NOTCHES + 2)));
    }
    let opening = median(openings);
    let notch = median(notches.clone());
    println!("opening, with a copy kept of each hand-in: {opening:.0} ms");
    println!(
        "a notch of the wheel, to its layout: {notch:.1} ms; at most {:.1} ms",
        most(notches)
    );
    let mut targets = Targets::default();
    targets.check("it opens within a second", opening < OPENING_MS);
    targets.check("a notch takes less than a frame", notch < FRAME_MS);
    targets.verdict()
}

/// Where the teacher's home keeps its copies of the one lesson's hand-ins.
fn lessons_copies(home: &parlour_driver::Home) -> Result<std::path::PathBuf> {
    let lesson = home
        .path("lessons")
        .read_dir()?
        .next()
        .context("no lesson was made")??;
    Ok(lesson.path().join("hand-ins"))
}
