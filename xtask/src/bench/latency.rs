//! The time from the window's reading a key or button to its handing the driver the first frame of
//! the scene that answers it. The runner and the journal are in it, and rasterising is not.
//!
//! The time until that frame is presented is printed too. It adds acquiring the surface and copying to it.

use super::gestures::{Game, Gestures};
use crate::figures::{Targets, compare, in_turn, medians, most};
use crate::program::Against;
use crate::usage::{cpu_ms, require_linux};
use anyhow::Result;
use parlour_driver::{Desktop, Home, TraceLine, Window};
use std::time::{Duration, Instant};

pub const TARGET_MS: f64 = 2.0;
const TARGET_RATIO: f64 = 1.0 / 3.0;

/// Milliseconds from an input to each stage of the frame that answers it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Latency {
    pub submitted: f64,
    presented: f64,
}

#[derive(clap::Args)]
pub struct Args {
    /// [default: all]
    games: Vec<Game>,
    #[command(flatten)]
    against: Against,
    /// Windows opened for each game; the figure is the median over all their inputs
    #[arg(long, default_value_t = 2)]
    runs: usize,
}

pub fn run(args: Args) -> Result<()> {
    require_linux()?;
    let programs = args.against.programs()?;
    let desktop = Desktop::start().with_session_bus();
    let mut targets = Targets::default();
    let mut worst = vec![0.0; programs.len()];
    let mut worst_presented = worst.clone();
    for game in Game::or_all(&args.games) {
        let series = in_turn(&programs, args.runs, |program| {
            let home = program.home();
            let (window, gestures) = open(&desktop, &home, *game);
            measure(&window, &gestures)
        });
        let series: Vec<_> = series.iter().map(|runs| runs.concat()).collect();
        let figures = medians(&series, |it| it.submitted);
        let presented = medians(&series, |it| it.presented);
        let inputs = series[0].len();
        compare(
            &format!("{} ({inputs} inputs)", game.name()),
            "ms",
            &figures,
        );
        compare("  until presented", "ms", &presented);
        targets.check(
            format!("{} under {TARGET_MS} ms", game.name()),
            figures[0] < TARGET_MS,
        );
        keep_worst(&mut worst, &figures);
        keep_worst(&mut worst_presented, &presented);
    }
    targets.compare("the worst game", "ms", &worst, TARGET_RATIO);
    compare("the worst game until presented", "ms", &worst_presented);
    targets.verdict()
}

fn keep_worst(worst: &mut [f64], figures: &[f64]) {
    for (worst, figure) in worst.iter_mut().zip(figures) {
        *worst = most([*worst, *figure]);
    }
}

/// Opens `game`, and waits until the window has the keyboard and nothing to do.
pub fn open<'a>(desktop: &'a Desktop, home: &Home, game: Game) -> (Window<'a>, Gestures) {
    let gestures = game.gestures(&home.drive(&game.args()));
    let mut window = Window::open(desktop, home.command(&[vec!["play"], game.args()].concat()));
    window.settle("play", Duration::from_millis(700));
    window.focus();
    await_rest(&window);
    (window, gestures)
}

/// Waits out an engine, or the building of a solver's tables.
pub fn await_rest(window: &Window) {
    let began = Instant::now();
    loop {
        let before = cpu_ms(window.pid());
        std::thread::sleep(Duration::from_secs(1));
        if cpu_ms(window.pid()) - before < 50.0 {
            return;
        }
        assert!(began.elapsed().as_secs() < 900, "the program never rests");
    }
}

/// Makes the game's moves, and gives the time that each took.
pub fn measure(window: &Window, gestures: &Gestures) -> Vec<Latency> {
    let mark = window.lines().len();
    window.perform(&gestures.moves);
    latencies(&window.lines()[mark..])
}

/// For each input that changed the scene before the next one came, the time until that was drawn.
fn latencies(lines: &[TraceLine]) -> Vec<Latency> {
    let scenes = |line: &TraceLine| line.detail.parse::<u64>().expect("a count of scenes");
    let mut waiting = None;
    let mut times = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if line.what == "input" {
            waiting = Some(line);
        } else if line.what == "submitted"
            && let Some(input) = waiting.take_if(|input| scenes(line) > scenes(input))
            && let Some(frame) = lines[index..].iter().find(|line| line.what == "frame")
        {
            times.push(Latency {
                submitted: line.at - input.at,
                presented: frame.at - input.at,
            });
        }
    }
    times
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_frame_of_a_new_scene_answers_an_input() {
        let lines = [
            (0.0, "input", 4),
            (10.0, "input", 4),
            (11.0, "submitted", 4),
            (12.0, "frame", 0),
            (13.0, "submitted", 5),
            (18.0, "frame", 0),
            (29.0, "submitted", 6),
            (30.0, "frame", 0),
        ];
        let lines = lines.map(|(at, what, scenes)| TraceLine {
            at,
            what: what.into(),
            detail: scenes.to_string(),
            heard: Instant::now(),
        });
        let expected = Latency {
            submitted: 3.0,
            presented: 8.0,
        };
        assert_eq!(latencies(&lines), [expected]);
    }
}
