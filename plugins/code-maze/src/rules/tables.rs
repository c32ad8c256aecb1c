//! The game's two tables: `difficulty.toml` and `pace.toml`.

use parlour_sdk::prelude::*;

/// A section of `difficulty.toml`. Times are in seconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub columns: u16,
    pub rows: u16,
    pub questions: u32,
    #[serde(default = "usual_interval")]
    interval: u32,
    time_limit: Option<u32>,
}

/// For a level that a user adds without one.
fn usual_interval() -> u32 {
    30
}

impl Level {
    /// The time played at which a question is due, when `asked` have come before it.
    pub fn question_time(&self, asked: usize) -> Duration {
        Duration::from_secs((asked as u64 + 1) * u64::from(self.interval))
    }

    pub fn time_limit(&self) -> Duration {
        self.time_limit.map_or(self.out_of_questions(), |seconds| {
            Duration::from_secs(seconds.into())
        })
    }

    /// The time played at which the game is lost.
    pub fn end(&self) -> Duration {
        self.time_limit().min(self.out_of_questions())
    }

    /// How many questions come before the end.
    pub fn questions_in_time(&self) -> u64 {
        self.end().as_secs().saturating_sub(1) / u64::from(self.interval)
    }

    fn out_of_questions(&self) -> Duration {
        self.question_time(self.questions as usize)
    }
}

impl Table for Level {
    fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_in("columns", self.columns, 2..=300)?;
        Invalid::unless_in("rows", self.rows, 2..=300)?;
        Invalid::unless_in("questions", self.questions, 1..=500)?;
        Invalid::unless_in("interval", self.interval, 1..=3600)?;
        self.time_limit.map_or(Ok(()), |limit| {
            Invalid::unless_in("time_limit", limit, 1..=86_400)
        })
    }

    fn warnings(&self) -> Vec<Invalid> {
        let mut warnings = Vec::new();
        let limit = clock(self.time_limit());
        if self.time_limit() > self.end() {
            let end = clock(self.end());
            let english = format!(
                "of {limit} cannot be reached: the questions run out at {end}, which ends the game"
            );
            let cause = tr!("limit-out-of-reach", limit = &limit, end = end);
            warnings.push(Invalid::worded("time_limit", cause.or(english)));
        }
        let asked = self.questions_in_time();
        if asked < u64::from(self.questions) {
            let questions = self.questions;
            let needed = self.out_of_questions().as_secs().to_string();
            let english = format!(
                "of {questions} cannot fit the time limit of {limit}, which has room for {asked}; \
                 for all of them, set `time_limit = {needed}`"
            );
            let cause = tr!(
                "questions-do-not-fit",
                questions = questions,
                limit = limit,
                asked = asked,
                needed = needed
            );
            warnings.push(Invalid::worded("questions", cause.or(english)));
        }
        warnings
    }

    fn describe(&self, _: &str) -> Option<Text> {
        let columns = self.columns;
        let rows = self.rows;
        Some(tr!(
            "level",
            columns = columns,
            rows = rows,
            questions = self.questions,
            time = clock(self.end())
        ))
    }
}

/// `pace.toml`: what is the same at every level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    /// Cells a second.
    speed: u32,
    /// About this many cells squared are in view.
    pub view: u16,
    /// The length of a hint's trail, in cells.
    pub trail: u16,
    /// Seconds for an answer, when answers are timed.
    answer_time: u32,
}

impl Pace {
    /// The time that one cell takes. It is rounded up, so that she is never faster than `speed`.
    pub fn stride(&self) -> Duration {
        Duration::from_millis(1000_u32.div_ceil(self.speed).into())
    }

    pub fn answer_time(&self) -> Duration {
        Duration::from_secs(self.answer_time.into())
    }
}

impl Table for Pace {
    fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_in("speed", self.speed, 1..=20)?;
        Invalid::unless_in("view", self.view, 4..=24)?;
        Invalid::unless_in("trail", self.trail, 1..=100)?;
        Invalid::unless_in("answer_time", self.answer_time, 1..=3600)
    }
}
