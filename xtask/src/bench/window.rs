//! A real 1280×800 window: stillness, and each game's latency, frame rate and memory.
//!
//! The frame rate is taken while the game is kept moving. Memory is the summed PSS of host and
//! runner, less that of an empty wgpu window.

use super::gestures::Game;
use super::latency::{self, await_rest};
use crate::figures::{Targets, compare, in_turn, median, medians};
use crate::program::{Against, Program, target};
use crate::usage::{cpu_ms, require_linux};
use anyhow::{Context, Result};
use parlour_driver::process::{family, pss_mb};
use parlour_driver::{Desktop, Window};
use std::time::Duration;

const TARGET_FRAMES_A_SECOND: f64 = 20.0;
const TARGET_MB: f64 = 120.0;
const STILL: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Args {
    /// [default: all]
    games: Vec<Game>,
    #[command(flatten)]
    against: Against,
}

/// What is done while nothing happens.
struct Stillness {
    frames: usize,
    cpu_ms: f64,
}

struct Figures {
    latency_ms: f64,
    frames_a_second: f64,
    cpu_ms_a_frame: f64,
    megabytes: f64,
    still: Stillness,
}

pub fn run(args: Args) -> Result<()> {
    require_linux()?;
    let programs = args.against.programs()?;
    let desktop = Desktop::start().with_session_bus();
    let empty_mb = weigh_an_empty_window(&desktop, &programs[0])?;
    println!("an empty wgpu window: {empty_mb:.0} MB\nlauncher");
    let mut targets = Targets::default();
    let launchers = in_turn(&programs, 1, |program| {
        let home = program.home_with_profile();
        stillness(&mut Window::open(&desktop, home.command(&[])), "launcher")
    });
    report_stillness(&launchers, |still| still);
    targets.check("the launcher's stillness", launchers[0][0].frames == 0);

    for game in Game::or_all(&args.games) {
        let all = in_turn(&programs, 1, |program| play(&desktop, program, *game));
        let name = game.name();
        println!("{name}");
        compare("  latency", "ms", &medians(&all, |it| it.latency_ms));
        compare(
            "  frames a second",
            "  ",
            &medians(&all, |it| it.frames_a_second),
        );
        compare(
            "  CPU a frame",
            "ms",
            &medians(&all, |it| it.cpu_ms_a_frame),
        );
        compare(
            "  memory over the empty window's",
            "MB",
            &medians(&all, |it| it.megabytes - empty_mb),
        );
        report_stillness(&all, |it| &it.still);
        let this = &all[0][0];
        targets.check(
            format!("{name}'s latency"),
            this.latency_ms < latency::TARGET_MS,
        );
        targets.check(
            format!("{name}'s frame rate"),
            this.frames_a_second >= TARGET_FRAMES_A_SECOND,
        );
        targets.check(
            format!("{name}'s memory"),
            this.megabytes - empty_mb < TARGET_MB,
        );
        targets.check(format!("{name}'s stillness"), this.still.frames == 0);
    }
    targets.verdict()
}

fn report_stillness<T>(all: &[Vec<T>], still: impl Fn(&T) -> &Stillness) {
    let frames: Vec<_> = all
        .iter()
        .map(|runs| still(&runs[0]).frames.to_string())
        .collect();
    let what = format!(
        "  still for {STILL:?}: {} frames, CPU",
        frames.join(" against ")
    );
    compare(&what, "ms", &medians(all, |it| still(it).cpu_ms));
}

fn weigh_an_empty_window(desktop: &Desktop, program: &Program) -> Result<f64> {
    let example = Program::at(&program.path.with_file_name("examples").join("empty-window"))
        .or_else(|_| Program::at(&target().join("release/examples/empty-window")))
        .context("run `cargo build --release --example empty-window` first")?;
    let home = example.home();
    let mut window = Window::open(desktop, home.command(&[]));
    window.settle("empty", Duration::from_millis(700));
    Ok(pss_mb(window.pid()))
}

fn stillness(window: &mut Window, screen: &str) -> Stillness {
    window.settle(screen, Duration::from_secs(2));
    let frames = window.frames();
    let cpu = cpu_ms(window.pid());
    std::thread::sleep(STILL);
    Stillness {
        frames: window.frames() - frames,
        cpu_ms: cpu_ms(window.pid()) - cpu,
    }
}

fn play(desktop: &Desktop, program: &Program, game: Game) -> Figures {
    let home = program.home();
    let (mut window, gestures) = latency::open(desktop, &home, game);
    let latencies = latency::measure(&window, &gestures);
    let latency_ms = median(latencies.iter().map(|it| it.submitted));
    let earlier = window.frames();
    let before = cpu_ms(window.pid());
    window.perform(&gestures.motion);
    let cpu = cpu_ms(window.pid()) - before;
    let frames = window.said("frame").split_off(earlier);
    let gap_ms = median(frames.windows(2).map(|pair| pair[1].at - pair[0].at));
    await_rest(&window);
    let megabytes = family(window.pid()).into_iter().map(pss_mb).sum();
    // The maze's clock runs until it is paused.
    if game == Game::CodeMaze {
        window.perform("key Escape");
    }
    Figures {
        latency_ms,
        frames_a_second: 1000.0 / gap_ms,
        cpu_ms_a_frame: cpu / frames.len() as f64,
        megabytes,
        still: stillness(&mut window, "play"),
    }
}
