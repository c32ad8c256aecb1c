//! What is done to each game in a real window, as scripts for `xdotool`.

use parlour_driver::Drive;

/// Each game as it starts by default, and Hex on a tournament board too.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Game {
    SlidingPuzzle,
    Mastermind,
    FruityMatch,
    CodeMaze,
    Hex,
    #[value(name = "hex-11")]
    Hex11,
}

pub struct Gestures {
    /// Moves with rests between them.
    pub moves: String,
    /// Motion with no rest.
    pub motion: String,
}

impl Game {
    /// Those `named`, or all.
    pub fn or_all(named: &[Self]) -> &[Self] {
        match named {
            [] => clap::ValueEnum::value_variants(),
            named => named,
        }
    }

    pub fn name(self) -> String {
        let value = clap::ValueEnum::to_possible_value(&self);
        value.expect("none is hidden").get_name().into()
    }

    /// The arguments of `play` and `drive`. A person answers at Hex, so that no engine runs.
    pub fn args(self) -> Vec<&'static str> {
        let game = match self {
            Self::SlidingPuzzle => "sliding-puzzle",
            Self::Mastermind => "mastermind",
            Self::FruityMatch => "fruity-match",
            Self::CodeMaze => "code-maze",
            Self::Hex => "hex --set opponent=Other",
            Self::Hex11 => "hex --set opponent=Other --set size=11",
        };
        game.split(' ').chain(["--seed", "1"]).collect()
    }

    /// `twin` shows the same game, and says where its nodes are.
    pub fn gestures(self, twin: &Drive) -> Gestures {
        let (moves, motion) = match self {
            Self::SlidingPuzzle => {
                let circle = "Left Up Right Down";
                (keys(circle, 0.35).repeat(6), keys(circle, 0.08).repeat(8))
            }
            Self::Mastermind => {
                let row = keys("1 space 2 space 3 space 3 Return", 0.6);
                (row.repeat(3), drag((60.0, 400.0)))
            }
            Self::FruityMatch => {
                let plate = keys("1 2 3 BackSpace BackSpace BackSpace", 0.4);
                (plate.repeat(4), drag(twin.node("bowl-1").centre()))
            }
            Self::CodeMaze => {
                let walk =
                    ["Down", "Right"].map(|key| format!("keydown {key} sleep 0.7 keyup {key} "));
                (keys("Down Up", 0.6).repeat(10), walk.concat().repeat(6))
            }
            Self::Hex => stones(twin, 'e', 5, 12),
            Self::Hex11 => stones(twin, 'h', 7, 20),
        };
        Gestures { moves, motion }
    }
}

fn keys(names: &str, pause: f32) -> String {
    names
        .split(' ')
        .map(|name| format!("key {name} sleep {pause} "))
        .collect()
}

fn drag((x, y): (f32, f32)) -> String {
    let steps = "mousemove_relative 1 0 sleep 0.008 ".repeat(300);
    format!("mousemove {x:.0} {y:.0} mousedown 1 {steps} mouseup 1")
}

/// Fills a corner of the board, which joins no edges: the first cells slowly, and the rest fast.
fn stones(twin: &Drive, last_column: char, rows: u8, slow: usize) -> (String, String) {
    let row = |row| ('a'..=last_column).map(move |column| format!("cell-{column}{row}"));
    let cells: Vec<_> = (1..=rows).flat_map(row).collect();
    let clicks = |cells: &[String], pause: f32| -> String {
        let centres = cells.iter().map(|cell| twin.node(cell).centre());
        let click =
            |(x, y)| format!("mousemove {x:.0} {y:.0} sleep {pause} click 1 sleep {pause} ");
        centres.map(click).collect()
    };
    (clicks(&cells[..slow], 0.3), clicks(&cells[slow..], 0.04))
}
