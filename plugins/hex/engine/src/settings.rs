//! The weights and budgets of a level: the `[engine]` table of its file.

use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use std::time::Duration;

/// How the engine searches. The defaults are its full strength.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Thinking time for a move, in milliseconds, unless the caller has a budget of its own.
    pub time_ms: u64,
    /// The most games simulated for a move; 0 for as many as time allows.
    pub simulations: u64,
    /// The chance, 0 to 1, of a move picked without thought. A win in one is never missed.
    pub blunder: f32,
    /// The share of the time, 0 to 1, that the exact solver gets first.
    pub solver_share: f32,
    /// The solver's share once no more than `endgame_cells` cells are undecided.
    pub endgame_solver_share: f32,
    /// See `endgame_solver_share`.
    pub endgame_cells: u32,
    /// Visits after which a position joins the tree.
    pub expand_after: u32,
    /// Visits after which a position gets fill-in, virtual connections and currents; 0 for never.
    pub analyse_after: u32,
    /// How fast the `prior` bonus grows while a move is passed over.
    pub exploration: f32,
    /// The bonus for moves that look good before they are tried.
    pub prior: f32,
    /// How many visits a move's all-moves-as-first record (RAVE) is worth at most.
    pub rave: f32,
    /// How much that bonus goes to the best-looking moves; 0 spreads it evenly.
    pub prior_focus: f32,
    /// The say, 0 to 1, that a position's electric resistance has beside the simulated games.
    pub circuit: f32,

    /// How closely simulated games follow the patterns; 0 plays them at random.
    pub playout_patterns: f32,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            time_ms: 2000,
            simulations: 0,
            blunder: 0.0,
            solver_share: 0.1,
            endgame_solver_share: 0.75,
            endgame_cells: 49,
            expand_after: 8,
            analyse_after: 24,
            exploration: 0.3,
            prior: 3.0,
            rave: 300.0,
            prior_focus: 0.9,
            circuit: 0.6,

            playout_patterns: 0.9,
        }
    }
}

impl Settings {
    /// `time_ms` as a duration.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.time_ms)
    }

    /// Refuses impossible values.
    pub fn check(&self) -> Result<(), OutOfRange> {
        let ranges = [
            ("time_ms", self.time_ms as f32, 1.0, 3_600_000.0),
            ("blunder", self.blunder, 0.0, 1.0),
            ("solver_share", self.solver_share, 0.0, 1.0),
            ("endgame_solver_share", self.endgame_solver_share, 0.0, 1.0),
            ("endgame_cells", self.endgame_cells as f32, 0.0, 169.0),
            ("expand_after", self.expand_after as f32, 1.0, 1_000_000.0),
            ("analyse_after", self.analyse_after as f32, 0.0, 1_000_000.0),
            ("exploration", self.exploration, 0.0, 100.0),
            ("prior", self.prior, 0.0, 100.0),
            ("rave", self.rave, 0.0, 1_000_000.0),
            ("prior_focus", self.prior_focus, 0.0, 4.0),
            ("circuit", self.circuit, 0.0, 1.0),
            ("playout_patterns", self.playout_patterns, 0.0, 4.0),
        ];
        for (key, value, least, most) in ranges {
            let range = least..=most;
            if !range.contains(&value) {
                return Err(OutOfRange { key, value, range });
            }
        }
        Ok(())
    }
}

/// A setting that is impossible.
#[derive(Clone, Debug, PartialEq)]
pub struct OutOfRange {
    /// Its name.
    pub key: &'static str,
    /// What it is.
    pub value: f32,
    /// What it may be.
    pub range: RangeInclusive<f32>,
}

impl std::fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { key, value, range } = self;
        write!(
            f,
            "{key} must be from {} to {}, not {value}",
            range.start(),
            range.end()
        )
    }
}

impl std::error::Error for OutOfRange {}
