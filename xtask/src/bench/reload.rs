//! Times `parlour plugin dev` from a rebuilt library to the same position on screen.
//!
//! It makes the template game, plays a move, and then edits its view nine times. The clock starts at
//! the new library's modification time, so cargo's exit counts and its compiling does not. It stops
//! when `drive` shows the new build's scene, and again when that has been saved as a PNG.

use crate::figures::{Targets, median, most, ms};
use crate::program::{Program, target};
use anyhow::{Result, ensure};
use parlour_driver::Drive;
use parlour_driver::process::{cargo, output};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::time::{Duration, Instant};

const RELOADS: usize = 9;
const TARGET_MS: f64 = 300.0;

pub fn run() -> Result<()> {
    let program = Program::find()?;
    let home = program.home();
    // It is kept, so that the SDK's dependencies are built once.
    let target = std::path::absolute(target().join("tmp/reload"))?;
    home.run(&["plugin", "new", "reloaded"], "").ok();
    let mut build = cargo();
    build.arg("build").current_dir(home.path("reloaded"));
    output(build.env("CARGO_TARGET_DIR", &target));
    let library = target.join(format!("debug/{DLL_PREFIX}reloaded{DLL_SUFFIX}"));
    let mut command = home.command(&[
        "plugin",
        "dev",
        "reloaded",
        "--drive",
        "--set",
        "opponent=hard",
    ]);
    command.env("CARGO_TARGET_DIR", &target);
    let mut drive = Drive::start(command);
    drive.click("cell-0").send("screenshot screen.png");

    let source = home.path("reloaded/src/lib.rs");
    let original = std::fs::read_to_string(&source)?;
    let mut shown = Vec::new();
    let mut drawn = Vec::new();
    let mut whole = Vec::new();
    for number in 0..RELOADS {
        let saved = Instant::now();
        let value = format!("empty-{number}");
        std::fs::write(
            &source,
            original.replace("\"empty\"", &format!("{value:?}")),
        )?;
        while drive
            .send("look")
            .find("cell-8")
            .and_then(|cell| cell.value.as_ref())
            != Some(&value)
        {
            ensure!(saved.elapsed().as_secs() < 300, "the game was not reloaded");
            std::thread::sleep(Duration::from_millis(5));
        }
        let built = library.metadata()?.modified()?;
        shown.push(ms(built.elapsed()?));
        drive.send("screenshot screen.png");
        drawn.push(ms(built.elapsed()?));
        whole.push(ms(saved.elapsed()));
        let marks = [drive.value("cell-0"), drive.value("cell-4")];
        ensure!(marks == ["x", "o"], "the position was lost");
    }

    let megabytes = library.metadata()?.len() as f64 / 1e6;
    println!("library: {megabytes:.1} MB; {RELOADS} reloads");
    for (name, times) in [
        ("library to scene", &shown),
        ("library to screenshot", &drawn),
        ("save to screenshot", &whole),
    ] {
        let middle = median(times.clone());
        println!(
            "{name}: median {middle:.0} ms, worst {:.0} ms",
            most(times.clone())
        );
    }
    let mut targets = Targets::default();
    targets.check(
        format!("library to screenshot in {TARGET_MS} ms"),
        median(drawn) < TARGET_MS,
    );
    targets.verdict()
}
