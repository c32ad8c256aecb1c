//! Asks `score.rhai` for the score of a won game.

use crate::rules::CodeMaze;
use parlour_sdk::prelude::*;

/// The script's name, and its function's.
pub const SCRIPT: &str = "score";

/// What the script is given.
#[derive(Serialize, Deserialize)]
pub struct Tally {
    pub seconds: u64,
    pub right: usize,
    pub wrong: usize,
    pub columns: u16,
    pub rows: u16,
}

impl Tally {
    fn score(&self, host: &Host) -> Result<i64> {
        Ok(host.script::<f64>(SCRIPT, SCRIPT, self, 0)?.round() as i64)
    }
}

pub fn of(game: &CodeMaze, played: Duration, host: &Host) -> Result<i64> {
    let tally = Tally {
        seconds: played.as_secs(),
        right: game.quiz.right(),
        wrong: game.quiz.wrong(),
        columns: game.maze.columns,
        rows: game.maze.rows,
    };
    tally.score(host)
}

/// Scores an ordinary win, one with no mistake, one with nothing else, one before the first question,
/// and the longest on the hardest bundled level.
pub fn try_script(host: &Host) -> Result<()> {
    for (seconds, right, wrong, side) in [
        (170, 3, 2, 20),
        (95, 3, 0, 20),
        (95, 0, 3, 30),
        (1, 0, 0, 20),
        (809, 13, 13, 40),
    ] {
        let tally = Tally {
            seconds,
            right,
            wrong,
            columns: side,
            rows: side,
        };
        tally.score(host)?;
    }
    Ok(())
}
