//! The CPU time that host and runner together spend on a move through `drive`.

use crate::figures::{Targets, medians, warm_in_turn};
use crate::program::{Against, Program};
use crate::usage::{cpu_ms, require_linux};
use anyhow::Result;

/// The first moves load fonts and pictures, and are not counted.
const WARM_UP: usize = 5;
const TARGET_RATIO: f64 = 0.5;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    against: Against,
    /// Games of each kind; the figures are their medians
    #[arg(long, default_value_t = 9)]
    runs: usize,
}

struct Game {
    title: &'static str,
    args: &'static str,
    /// The nodes to click. They do not end the game.
    clicks: Vec<String>,
}

pub fn run(args: Args) -> Result<()> {
    require_linux()?;
    let programs = args.against.programs()?;
    let mut targets = Targets::default();
    for game in [hex(), mastermind()] {
        let costs = warm_in_turn(&programs, args.runs, |program| play(program, &game));
        let what = format!("{}, CPU a move", game.title);
        targets.compare(&what, "ms", &medians(&costs, |ms| *ms), TARGET_RATIO);
    }
    targets.verdict()
}

fn hex() -> Game {
    // The last row and column stay empty, so that neither side joins its edges.
    let row = |row| ('a'..='j').map(move |column| format!("cell-{column}{row}"));
    Game {
        title: "Hex 11×11",
        args: "hex --seed 1 --set size=11 --set opponent=Other",
        clicks: (1..=10).flat_map(row).collect(),
    }
}

fn mastermind() -> Game {
    let ball = |number: usize| format!("colour-{}", number % 6 + 1);
    let row = |row| {
        [
            ball(row),
            ball(row),
            ball(row + 1),
            ball(row + 1),
            "check".into(),
        ]
    };
    Game {
        title: "Mastermind",
        args: "mastermind --seed 1 --set rules=honest",
        clicks: (0..11).flat_map(row).collect(),
    }
}

/// Milliseconds a move.
fn play(program: &Program, game: &Game) -> f64 {
    let home = program.home();
    let mut drive = home.drive(&game.args.split(' ').collect::<Vec<_>>());
    let (first, counted) = game.clicks.split_at(WARM_UP);
    for id in first {
        drive.click(id);
    }
    let before = cpu_ms(drive.pid());
    for id in counted {
        assert!(drive.node(id).enabled, "{id} cannot be pressed");
        drive.click(id);
    }
    assert_eq!(drive.status(), "playing");
    (cpu_ms(drive.pid()) - before) / counted.len() as f64
}
