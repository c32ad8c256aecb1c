//! All that a computer keeps of one pupil in one lesson.
//!
//! It stands in two files. One is written for every move, and survives a kill. The other waits for the
//! disk, and survives a power cut.

use crate::envelope::Envelope;
use crate::hand_in::{self, Ending, MAX_REPLAYS, Replies, Sitting};
use crate::ids::{now, random_digits};
use crate::{GameResult, Lesson, Result, SittingId};
use parlour_content::Kit;
use parlour_platform::{write_atomic, write_cache};
use parlour_protocol::{Answer, Outcome, Seat};
use parlour_store::Journal;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::path::Path;

const ENVELOPE: Envelope = Envelope::new(b"PARLOUR-SITTING\0", 1, 500);
const LATEST: &str = "latest";
const SAFE: &str = "safe";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    /// Grows with each change.
    pub edition: u64,
    pub pupil: String,
    /// How many have been finished.
    pub tries: u32,
    /// The try that is under way.
    pub sitting: Option<Sitting>,
    /// Those of its games that have ended, as the hand-in holds them.
    pub pieces: Vec<ByteBuf>,
    /// Those of the game that is under way.
    replies: Replies,
    /// Those that have been worked on since they were last given.
    #[serde(default)]
    pub drafts: Replies,
    /// When that game was begun, as [`Sitting::started`].
    #[serde(default)]
    began: Option<i64>,
    /// The latest, and whose it is.
    pub hand_in: Option<(SittingId, ByteBuf)>,
    /// The game that is under way. It is attached to the file.
    #[serde(skip)]
    pub journal: Option<Journal>,
}

impl Record {
    pub fn new(pupil: &str) -> Self {
        Self {
            edition: 0,
            pupil: pupil.into(),
            tries: 0,
            sitting: None,
            pieces: Vec::new(),
            replies: Replies::new(),
            drafts: Replies::new(),
            began: None,
            hand_in: None,
            journal: None,
        }
    }

    /// The later of those files in `folder` that are whole.
    pub fn read(folder: &Path) -> Option<Self> {
        let read = |name| {
            let file = ENVELOPE.read(&folder.join(name)).ok()?;
            let opened = ENVELOPE.open::<Self>(&file).ok()?;
            Some(Self {
                journal: Journal::from_bytes(opened.attached).ok(),
                ..opened.fields
            })
        };
        let both = [SAFE, LATEST].into_iter().filter_map(read);
        both.max_by_key(|record| record.edition)
    }

    pub fn write(&self, folder: &Path) -> std::io::Result<()> {
        write_cache(&folder.join(LATEST), &self.bytes()?)
    }

    pub fn write_through(&self, folder: &Path) -> std::io::Result<()> {
        write_atomic(&folder.join(SAFE), &self.bytes()?)
    }

    fn bytes(&self) -> std::io::Result<Vec<u8>> {
        let journal = self.journal.as_ref().map(Journal::to_bytes).transpose();
        let journal = journal.map_err(std::io::Error::other)?.unwrap_or_default();
        let packed = ENVELOPE.pack(self, &[&journal]);
        packed.map_err(|_| std::io::ErrorKind::FileTooLarge.into())
    }

    /// The try that is under way, or else a new one.
    pub fn begin(&mut self) -> &Sitting {
        self.began.get_or_insert_with(now);
        self.sitting.get_or_insert_with(|| Sitting {
            id: SittingId(random_digits()),
            pupil: self.pupil.clone(),
            started: now(),
        })
    }

    /// The first answer to a question stands, unless the game lets it be changed.
    pub fn answer(&mut self, kit: &Kit, answer: &Answer, parts: Vec<String>, is_provisional: bool) {
        let Some(place) = place_of(kit, answer) else {
            return;
        };
        self.drafts.remove(&place);
        if is_provisional || !self.replies.contains_key(&place) {
            self.replies.insert(place, parts);
        }
    }

    pub fn draft(&mut self, kit: &Kit, answer: &Answer, parts: Vec<String>) {
        if let Some(place) = place_of(kit, answer) {
            self.drafts.insert(place, parts);
        }
    }

    /// Ends the game that is under way, with no `outcome` if it is given up, and makes the hand-in.
    pub fn end_game(&mut self, lesson: &Lesson, outcome: Option<&Outcome>) -> Result<()> {
        let sitting = self.begin().clone();
        let part = self.pieces.len();
        let kit = &lesson.parts[part].kit;
        for (place, parts) in std::mem::take(&mut self.drafts) {
            // A pass is no answer.
            let is_filled = |parts: &Vec<String>| parts.iter().any(|part| !part.is_empty());
            if is_filled(&parts) && !self.replies.get(&place).is_some_and(is_filled) {
                self.replies.insert(place, parts);
            }
        }
        // These are all that is known of a game that shows its questions itself.
        for answer in outcome.iter().flat_map(|it| &it.answers) {
            let given = Some(answer.given.clone()).filter(|it| !it.is_empty());
            self.answer(kit, answer, given.into_iter().collect(), false);
        }
        let mut result = GameResult {
            ending: outcome.map(Ending::from),
            began: self.began,
            ended: now(),
            replies: self.replies.clone(),
            ..GameResult::default()
        };
        if outcome.is_none() && kit.is_deck {
            for place in 0..kit.questions.len() {
                result.replies.entry(place).or_default();
            }
        }
        if let Some(journal) = &self.journal {
            result.running = journal.running;
            result.had_help = journal.conduct.helped.contains(&Seat(0));
            let earlier: usize = self.pieces.iter().map(|it| it.len()).sum();
            // The answers say all there is of a test.
            let replay = (!kit.is_deck).then(|| journal.to_bytes().ok()).flatten();
            let replay = replay.filter(|it| earlier + it.len() <= MAX_REPLAYS);
            result.replay = replay.unwrap_or_default().into();
        }
        let id = sitting.id.clone();
        let mut pieces = self.pieces.clone();
        pieces.push(hand_in::piece(sitting, part, result, lesson)?);
        self.hand_in = Some((id, hand_in::hand_in(pieces.clone(), lesson)?.into()));
        self.pieces = pieces;
        self.replies.clear();
        self.began = None;
        self.journal = None;
        if self.pieces.len() == lesson.parts.len() {
            self.sitting = None;
            self.pieces.clear();
            self.tries += 1;
        }
        Ok(())
    }
}

/// A game of SDK 1.0 drops the provenance, and tells a question by its words and its key.
pub(super) fn place_of(kit: &Kit, answer: &Answer) -> Option<usize> {
    let by_words = || {
        kit.questions.iter().position(|it| {
            it.question.plain_text() == answer.question && it.question.key_line() == answer.expected
        })
    };
    let noted = answer.provenance.as_ref().and_then(Kit::place_of);
    (noted.filter(|place| *place < kit.questions.len())).or_else(by_words)
}
