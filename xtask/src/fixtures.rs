//! Records what `tests/e2e/saves.rs` opens. It is run once for each new format, and a folder is never
//! changed: every later release must open it.

use crate::program::Program;
use anyhow::{Context, Result};
use serde_json::{Map, Value, json};

const PROFILE: [&str; 4] = ["--profile", "Ана", "--seed", "7"];
pub const PICTURE: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 90 10'>\
                       <circle cx='45' cy='5' r='5' fill='teal'/></svg>";

pub struct Game {
    /// Its id and options.
    pub args: &'static [&'static str],
    /// Commands for `drive`, separated by commas.
    pub moves: &'static str,
    /// How the ids start of the nodes whose values show where it stands.
    shown: &'static [&'static str],
}

pub const GAMES: [Game; 5] = [
    Game {
        args: &["sliding-puzzle", "--set", "category=own"],
        moves: "key Left, key Up, key Right, key Down",
        shown: &["moves-left"],
    },
    Game {
        args: &["mastermind"],
        moves: "type 1 2 3 4, key Enter, type 5 6",
        shown: &["feedback-1"],
    },
    Game {
        args: &["fruity-match"],
        moves: "double-click bowl-2, double-click bowl-4, double-click bowl-5, double-click bowl-6, click lock, \
                double-click bowl-2, double-click bowl-4, double-click bowl-5, double-click bowl-6, click napkin",
        shown: &["feedback-"],
    },
    Game {
        args: &["code-maze"],
        moves: "key Right, wait 400, key Down, wait 30000",
        shown: &["clock", "question"],
    },
    Game {
        args: &["hex"],
        moves: "click cell-c4, click cell-a6",
        shown: &["cell-"],
    },
];

pub fn record(name: &str) -> Result<()> {
    let program = Program::find()?;
    let folder = parlour_skips::root().join("tests/fixtures").join(name);
    std::fs::create_dir(&folder).with_context(|| folder.display().to_string())?;
    let home = program.home();
    home.write("content/pictures/own/dot.svg", PICTURE);
    let small_hex = ["hex", "--set", "size=3", "--set", "opponent=Bo"];
    let mut finished = home.drive(&[&small_hex[..], &PROFILE].concat());
    for cell in ["a2", "a1", "b2", "b1", "c2"] {
        finished.click(&format!("cell-{cell}"));
    }
    finished.close();

    let mut games = Map::new();
    for game in GAMES {
        let mut drive = home.drive(&[game.args, &PROFILE].concat());
        drive.send_all(&game.moves.split(", ").collect::<Vec<_>>());
        let nodes = game.shown.iter().flat_map(|start| drive.with_prefix(start));
        let values = nodes.filter_map(|node| Some((node.id.clone(), node.value.clone()?)));
        let values: Value = values.filter(|(_, value)| !value.is_empty()).collect();
        games.insert(game.args[0].into(), values);
        let save = folder.join(format!("{}.save", game.args[0]));
        drive
            .key("Ctrl+S")
            .send(&format!("type {}", save.display()))
            .key("Enter");
        drive.close();
    }
    // Without each result's number and date.
    let rows = home.run(&["results"], "").ok();
    let results: Vec<_> = rows
        .lines()
        .filter_map(|row| row.splitn(3, ',').nth(2))
        .collect();
    std::fs::copy(home.path("parlour.db"), folder.join("parlour.db"))?;
    let expected = json!({"games": games, "results": results});
    Ok(std::fs::write(
        folder.join("expected.json"),
        format!("{expected:#}\n"),
    )?)
}
