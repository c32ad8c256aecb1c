//! The hand-in file: it names its lesson, and has a piece for each game that has ended.
//!
//! In a sealed lesson each piece is encrypted as it is made, so a test's answers do not lie open on the
//! pupil's computer while other games follow.

use crate::envelope::{FileKind, MAX_FIELDS};
use crate::lesson::is_name;
use crate::{Error, Lesson, LessonId, MAX_GAMES, Result, SittingId};
use age::pq::{Identity, Recipient};
use parlour_protocol::wire::{decode, encode};
use parlour_protocol::{Seat, Text, Verdict, tr};
use parlour_store::Journal;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::time::Duration;

/// The most bytes in all the replays of a hand-in. One that would go beyond is left out.
pub(crate) const MAX_REPLAYS: usize = MAX_FIELDS / 2;
/// More than any question has gaps, pairs or choices.
const MAX_PARTS: usize = 64;

/// The parts of each answer, by its question's place in the kit. There are none where it was left open.
pub(crate) type Replies = BTreeMap<usize, Vec<String>>;

/// What a pupil has done in one try. It holds no marks: the teacher's computer gives those.
#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    /// Each game that ends makes a new hand-in, with the same id and all that the last one had.
    pub id: SittingId,
    /// The name that was picked.
    pub pupil: String,
    /// In milliseconds since 1970, by the pupil's computer.
    pub started: i64,
    /// One for each game so far.
    pub results: Vec<GameResult>,
}

/// How one game went.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// None if it was handed in before it had ended.
    pub(crate) ending: Option<Ending>,
    /// When it was begun and when it ended, as [`Work::started`].
    #[serde(default)]
    pub(crate) began: Option<i64>,
    pub(crate) ended: i64,
    /// In milliseconds.
    pub(crate) running: u64,
    /// Whether there was a hint or an undo.
    pub had_help: bool,
    pub(crate) replies: Replies,
    /// The journal, or nothing.
    pub(crate) replay: ByteBuf,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ending {
    is_won: bool,
    is_drawn: bool,
    score: Option<i64>,
    measures: BTreeMap<String, i64>,
}

#[derive(Serialize, Deserialize)]
struct Fields {
    lesson: LessonId,
    pieces: Vec<ByteBuf>,
}

/// What all the pieces of a try have in common.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sitting {
    pub id: SittingId,
    pub pupil: String,
    pub started: i64,
}

#[derive(Serialize, Deserialize)]
struct Piece {
    sitting: Sitting,
    part: usize,
    result: GameResult,
}

impl From<&parlour_protocol::Outcome> for Ending {
    fn from(outcome: &parlour_protocol::Outcome) -> Self {
        Self {
            is_won: outcome.verdict(Seat(0)) == Verdict::Won,
            is_drawn: outcome.verdict(Seat(0)) == Verdict::Draw,
            score: outcome.score,
            measures: outcome.measures.clone(),
        }
    }
}

impl GameResult {
    /// None for a game that did not end.
    pub fn verdict(&self) -> Option<Verdict> {
        self.ending.as_ref().map(|ending| match ending {
            Ending { is_won: true, .. } => Verdict::Won,
            Ending { is_drawn: true, .. } => Verdict::Draw,
            _ => Verdict::Lost,
        })
    }

    /// The same in a word.
    pub fn verdict_text(&self) -> Text {
        match self.verdict() {
            Some(Verdict::Won) => tr!("report-won"),
            Some(Verdict::Lost) => tr!("report-lost"),
            Some(Verdict::Draw) => tr!("report-draw"),
            None => tr!("report-unfinished"),
        }
    }

    /// What the game ranks by, if it has a score.
    pub fn score(&self) -> Option<i64> {
        self.ending.as_ref()?.score
    }

    /// One of the figures that the game keeps with a result.
    pub fn measure(&self, key: &str) -> Option<i64> {
        self.ending.as_ref()?.measures.get(key).copied()
    }

    /// How long it ran.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.running)
    }

    /// How long its clock stood still, which a pupil can use to look answers up.
    pub(crate) fn time_away(&self) -> Duration {
        let passed = self
            .began
            .map_or(0, |began| self.ended.saturating_sub(began));
        Duration::from_millis(u64::try_from(passed).unwrap_or(0)).saturating_sub(self.time())
    }

    /// Whether the game can be watched.
    pub fn has_replay(&self) -> bool {
        !self.replay.is_empty()
    }

    /// Its journal.
    pub fn replay(&self) -> Result<Journal> {
        Journal::from_bytes(&self.replay).map_err(|_| Error::damaged())
    }
}

impl LessonId {
    /// That of the lesson which the hand-in in `file` is for.
    pub fn of_hand_in(file: &Path) -> Result<Self> {
        Ok(FileKind::HandIn.envelope().load::<Fields>(file)?.lesson)
    }
}

/// One game of a try, as its hand-in holds it.
pub(crate) fn piece(
    sitting: Sitting,
    part: usize,
    result: GameResult,
    lesson: &Lesson,
) -> Result<ByteBuf> {
    let piece = Piece {
        sitting,
        part,
        result,
    };
    let mut bytes = encode(&piece).map_err(io::Error::other)?;
    if let Some(key) = &lesson.recipient {
        let recipient: Recipient = key.parse().map_err(|_| Error::damaged())?;
        bytes = age::encrypt(&recipient, &bytes).map_err(io::Error::other)?;
    }
    Ok(bytes.into())
}

/// The file with these pieces.
pub(crate) fn hand_in(pieces: Vec<ByteBuf>, lesson: &Lesson) -> Result<Vec<u8>> {
    let lesson = lesson.id.clone();
    FileKind::HandIn
        .envelope()
        .pack(&Fields { lesson, pieces }, &[])
}

impl Work {
    /// Reads a hand-in. A sealed lesson's needs its `identity`.
    pub(crate) fn read(file: &[u8], lesson: &Lesson, identity: Option<&Identity>) -> Result<Self> {
        let fields = FileKind::HandIn.envelope().open::<Fields>(file)?.fields;
        if fields.lesson != lesson.id {
            return Err(Error(tr!("lesson-cause-other-lesson")));
        }
        let open = |bytes: &ByteBuf| match identity {
            Some(identity) => decode::<Piece>(&age::decrypt(identity, bytes).ok()?).ok(),
            None => decode(bytes).ok(),
        };
        let pieces: Option<Vec<_>> = fields.pieces.iter().take(MAX_GAMES + 1).map(open).collect();
        let pieces = pieces.ok_or_else(Error::damaged)?;
        let sitting = pieces.first().ok_or_else(Error::damaged)?.sitting.clone();
        let is_one_try = pieces
            .iter()
            .enumerate()
            .all(|(part, it)| it.part == part && it.sitting == sitting);
        let work = Self {
            id: sitting.id,
            pupil: sitting.pupil,
            started: sitting.started,
            results: pieces.into_iter().map(|it| it.result).collect(),
        };
        (is_one_try && work.fits(lesson))
            .then_some(work)
            .ok_or_else(Error::damaged)
    }

    fn fits(&self, lesson: &Lesson) -> bool {
        let mut games = self.results.iter().zip(&lesson.parts);
        is_name(&self.pupil)
            && (1..=lesson.parts.len()).contains(&self.results.len())
            && games.all(|(result, part)| {
                let mut replies = result.replies.iter();
                replies.all(|(place, it)| *place < part.kit.questions.len() && it.len() < MAX_PARTS)
            })
    }

    /// When it was begun, in local time.
    pub fn start(&self) -> jiff::civil::DateTime {
        let time = jiff::Timestamp::from_millisecond(self.started).unwrap_or_default();
        jiff::tz::TimeZone::system().to_datetime(time)
    }
}
