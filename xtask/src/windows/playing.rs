//! The installed program's window.

use super::installing::as_documented;
use super::wine::Wine;
use anyhow::{Context, Result, ensure};
use parlour_driver::process::Owned;
use parlour_driver::{Picture, Window, eventually};
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

const SMALL_HEX: [&str; 7] = [
    "hex",
    "--set",
    "size=3",
    "--set",
    "opponent=Bo",
    "--set",
    "first=red",
];

const DESKTOP: (u32, u32) = (1280, 800);

/// A screen that has drawn nothing for this long is still.
const QUIET: Duration = Duration::from_secs(2);

/// Wins a small game of Hex with real clicks, and photographs the desktop before the last move.
pub fn win_a_game(wine: &Wine, folder: &Path, screenshot: &Path) -> Result<()> {
    let mut command = wine.command(folder.join("parlour.exe"));
    command.arg("play").args(SMALL_HEX);
    let mut window = Window::open(&wine.desktop, command);
    window.settle("play", QUIET);
    window.focus();

    // The same game without a window tells where the cells are.
    let id = window.id();
    let geometry = window.xdotool(&["getwindowgeometry", &id]);
    let size = geometry.split_whitespace().last().context("no size")?;
    let twin = ["--profile", "Twin", "--size", size];
    let twin = wine.drive(folder, &[&SMALL_HEX[..], &twin].concat());
    let cells = ["a2", "a1", "b2", "b1", "c2"].map(|it| twin.node(&format!("cell-{it}")).centre());
    twin.close();

    let [moves @ .., last] = cells;
    let mut click = |(x, y): (f32, f32)| {
        window.perform(&format!("mousemove --window {id} {x:.0} {y:.0} click 1"));
        window.settle("play", QUIET);
    };
    moves.into_iter().for_each(&mut click);
    let picture = wine.desktop.picture();
    write_png(&picture, screenshot)?;
    click(last);
    let results = || wine.run(folder.join("parlour.com"), &["results"]);
    eventually("the win", || {
        results().is_ok_and(|ran| ran.stdout.contains(",Player,won,"))
    });
    window.quit();

    let [red, _, blue] = picture.pixel(moves[0].0, moves[0].1);
    ensure!(red > blue, "the first stone is not red");
    let [red, _, blue] = picture.pixel(moves[1].0, moves[1].1);
    ensure!(blue > red, "the second stone is not blue");
    Ok(())
}

/// Opens a save as Explorer would. The installer must leave the running program alone, and a log-off must
/// leave the database whole in its one file.
pub fn open_a_save_and_log_off(wine: &Wine, folder: &Path, installer: &Path) -> Result<()> {
    const IN_USE: i32 = 32;
    let save = wine.name_of(&wine.disk().join("моја игра.parlour"));
    let mut drive = wine.drive(folder, &["mastermind"]);
    drive
        .key("Ctrl+S")
        .send(&format!("type {save}"))
        .key("Enter");
    drive.close();

    let data = as_documented(wine, "data.md", r"%LOCALAPPDATA%\Parlour\data")?;
    // No trace comes back from a program that is started so. But an open game holds a lock of its own.
    let locks = || fs::read_dir(data.join("locks")).map_or(0, Iterator::count);
    let before = locks();
    let _explorer = Owned::spawn(wine.command("start").args(["/wait", &save]));
    eventually("the game", || locks() > before);
    let mut search = Command::new("xdotool");
    search.args(["search", "--onlyvisible", "--name", "^Parlour$"]);
    wine.desktop.connect(&mut search);
    eventually("its window", || {
        search.output().is_ok_and(|it| it.status.success())
    });
    assert_eq!(wine.run(installer, &["/S"])?.status, Some(IN_USE));
    let log = data.join("parlour.db-wal");
    ensure!(log.exists());
    wine.run("wineboot", &["--end-session"])?;
    eventually("the log-off to close the database", || !log.exists());
    eventually("the upgrade", || {
        wine.run(installer, &["/S"])
            .is_ok_and(|ran| ran.status == Some(0))
    });
    Ok(())
}

fn write_png(picture: &Picture, path: &Path) -> Result<()> {
    let (width, height) = DESKTOP;
    let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), width, height);
    encoder.set_color(png::ColorType::Rgb);
    let row = |y| (0..width).flat_map(move |x| picture.pixel(x as f32, y as f32));
    let pixels: Vec<u8> = (0..height).flat_map(row).collect();
    Ok(encoder.write_header()?.write_image_data(&pixels)?)
}
