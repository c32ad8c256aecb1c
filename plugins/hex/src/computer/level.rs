//! A level's file: the engine's settings, or a script and its weights.

use hex_engine::Settings;
use parlour_sdk::prelude::*;
use std::collections::BTreeMap;

/// The weights that the bundled script reads, and `swap`, which the game does.
const WEIGHTS: [&str; 9] = [
    "block",
    "build",
    "guarded",
    "routes",
    "centre",
    "bridge",
    "save_bridge",
    "variety",
    "swap",
];

const MOST_THREADS: usize = 64;

/// A script's own limits stop it long before this.
const SCRIPT_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Level {
    engine: Option<Settings>,
    /// For the engine. 0 is every core but one.
    threads: Option<usize>,
    script: Option<String>,
    #[serde(default)]
    pub(super) weights: BTreeMap<String, f64>,
    /// Numbers of a user's own, for a script of their own.
    #[serde(default)]
    pub(super) custom: BTreeMap<String, f64>,
}

/// How a level finds its move.
pub(super) enum Style<'a> {
    Engine(&'a Settings),
    /// The name of the script.
    Script(&'a str),
}

impl Level {
    pub const FOLDER: &str = "levels";
    pub const CLASSIC: &str = "classic";
    pub const MASTER: &str = "master";

    /// Reads the level `name`. A scripted one takes the weights that it leaves out from `classic`.
    pub fn load(host: &Host, name: &str) -> Result<Self> {
        let mut level: Self = host.level_file(Self::FOLDER, name)?;
        if let Style::Script(script) = level.style() {
            host.rank_by_script(script)?;
            if name != Self::CLASSIC {
                let mut weights = host
                    .level_file::<Self>(Self::FOLDER, Self::CLASSIC)?
                    .weights;
                weights.append(&mut level.weights);
                level.weights = weights;
            }
        }
        Ok(level)
    }

    pub(super) fn style(&self) -> Style<'_> {
        match &self.engine {
            Some(settings) => Style::Engine(settings),
            None => Style::Script(self.script.as_deref().unwrap_or(Self::CLASSIC)),
        }
    }

    /// The most that a move may take.
    pub fn time(&self) -> Duration {
        self.engine.as_ref().map_or(SCRIPT_TIME, Settings::time)
    }

    pub fn threads(&self) -> usize {
        // The spare core keeps the window smooth.
        let spare =
            || std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        self.threads
            .map_or(1, |threads| if threads == 0 { spare() } else { threads })
    }
}

impl Table for Level {
    fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_in("threads", self.threads.unwrap_or(1), 0..=MOST_THREADS)?;
        if let Some(fault) = self
            .engine
            .as_ref()
            .and_then(|settings| settings.check().err())
        {
            return Invalid::unless_in(&format!("engine.{}", fault.key), fault.value, fault.range);
        }
        if self.engine.is_some() && (self.script.is_some() || !self.weights.is_empty()) {
            let key = if self.script.is_some() {
                "script"
            } else {
                "weights"
            };
            let english = "cannot go with `[engine]`: a level has one or the other";
            return Err(Invalid::worded(key, tr!("not-with-engine").or(english)));
        }
        if self
            .script
            .as_ref()
            .is_some_and(|name| name.is_empty() || name.contains(['.', '\\', ':']))
        {
            let english = "must be a script's name without its ending, such as `\"classic\"`";
            return Err(Invalid::worded(
                "script",
                tr!("bad-script-name").or(english),
            ));
        }
        if let Some(key) = self
            .weights
            .keys()
            .find(|key| !WEIGHTS.contains(&key.as_str()))
        {
            let known = format!("`{}`", WEIGHTS.join("`, `"));
            let english = format!("is none of {known}; numbers of your own go under `[custom]`");
            let cause = tr!("unknown-weight", known = known).or(english);
            return Err(Invalid::worded(&format!("weights.{key}"), cause));
        }
        for (table, numbers) in [("weights", &self.weights), ("custom", &self.custom)] {
            for (key, number) in numbers {
                Invalid::unless_in(&format!("{table}.{key}"), *number, -1e9..=1e9)?;
            }
        }
        Ok(())
    }

    fn describe(&self, key: &str) -> Option<Text> {
        Some(match (key, &self.engine) {
            ("easy" | "classic" | "strong" | "master", _) => tr!(format!("about-{key}")),
            (_, Some(settings)) => tr!("about-engine", seconds = settings.time().as_secs_f64()),
            (_, None) => tr!("about-script"),
        })
    }
}
