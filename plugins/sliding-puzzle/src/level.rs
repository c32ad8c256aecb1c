//! The game's tables in `content/games/sliding-puzzle/`.

use parlour_sdk::prelude::*;

use crate::rules::SIDES;

/// A section of `difficulty.toml`.
#[derive(Debug, Deserialize)]
pub struct Level {
    /// Tiles along a side of a square board.
    pub size: usize,
    /// The budget on that board.
    pub moves: u32,
    /// No deal is fewer moves than this from solved, unless the budget is.
    #[serde(default = "usual_distance")]
    pub distance: usize,
}

/// For a level of the user's own that names none.
fn usual_distance() -> usize {
    18
}

impl Table for Level {
    fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_in("size", self.size, SIDES)?;
        Invalid::unless_in("moves", self.moves, 1..=1_000_000)?;
        Invalid::unless_in("distance", self.distance, 1..=1_000)
    }

    fn warnings(&self) -> Vec<Invalid> {
        let english = format!(
            "is under `distance` ({}), so deals will be only this far from solved",
            self.distance
        );
        let cause = tr!("moves-under-distance", distance = self.distance).or(english);
        Vec::from_iter(
            ((self.moves as usize) < self.distance).then(|| Invalid::worded("moves", cause)),
        )
    }

    fn describe(&self, _key: &str) -> Option<Text> {
        Some(tr!("level", size = self.size, moves = self.moves))
    }
}

/// `display.toml`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Display {
    /// The percentage of the budget at which the count turns to a warning.
    pub warning: u32,
    /// The percentage at which it turns urgent.
    pub urgent: u32,
    /// Two tiles that differ by less than this, of 255, look alike.
    pub alike: u32,
}

impl Table for Display {
    const IS_RULES: bool = false;

    fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_in("warning", self.warning, 0..=100)?;
        Invalid::unless_in("urgent", self.urgent, 0..=100)?;
        Invalid::unless_in("alike", self.alike, 0..=256)
    }
}
