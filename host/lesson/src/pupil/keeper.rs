//! Keeps one game of a lesson as it is played, on a thread of its own, and posts its hand-in.

use super::outbox::{Outbox, Parcel};
use super::record::{Record, place_of};
use super::shared::lock;
use crate::hand_in::Replies;
use crate::ids::now;
use crate::{Destination, Error, Lesson};
use parlour_platform::{Promise, Tasks};
use parlour_play::Saver;
use parlour_protocol::quiz::{Question, Response};
use parlour_protocol::{Answer, Outcome};
use parlour_store::{Ending, Journal, Saving};
use std::fs::File;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// How many moves' worth of time a power cut may cost. It costs no answer.
const SAFE_EVERY: Duration = Duration::from_secs(10);

/// Dropping it waits until all is written.
pub struct Keeper {
    messages: mpsc::Sender<Message>,
    thread: Mutex<Option<JoinHandle<()>>>,
    progress: Arc<Mutex<Progress>>,
    tasks: Tasks,
    lesson: Arc<Lesson>,
    part: usize,
    /// Those from before the game was resumed, until their questions come up again.
    earlier_drafts: Mutex<Replies>,
}

enum Message {
    Answer(Answer, Vec<String>, bool),
    Draft(Answer, Vec<String>),
    /// With whether its ending follows.
    Save(Box<Journal>, bool),
    /// The promise keeps the program busy until the hand-in is posted.
    End(Option<Outcome>, Promise<()>),
    Stop,
}

#[derive(Default)]
struct Progress {
    /// How many saves have yet to be tried, and since when there has been any.
    waiting: Option<(usize, Instant)>,
    failure: Option<Arc<parlour_store::Error>>,
    is_ended: bool,
    is_given_up: bool,
    /// Why there is no hand-in, though the game has ended.
    refusal: Option<Error>,
}

/// What the thread works with.
pub(super) struct Writer {
    pub lesson: Arc<Lesson>,
    pub part: usize,
    pub folder: PathBuf,
    pub record: Record,
    pub destination: Destination,
    pub outbox: Outbox,
    /// Is given the record at the end, in case the disk has not got it.
    pub remember: Box<dyn FnOnce(Record) + Send>,
    /// Keeps other windows off this pupil.
    pub lock: Option<File>,
}

impl Keeper {
    pub(super) fn start(writer: Writer, tasks: &Tasks) -> std::io::Result<Self> {
        let (messages, inbox) = mpsc::channel();
        let progress = Arc::<Mutex<Progress>>::default();
        let shared = progress.clone();
        let waker = tasks.waker().clone();
        let lesson = writer.lesson.clone();
        let part = writer.part;
        let earlier_drafts = writer.record.drafts.clone().into();
        let thread = std::thread::Builder::new()
            .name("lesson".into())
            .spawn(move || writer.run(&inbox, &shared, &*waker))?;
        Ok(Self {
            messages,
            thread: Some(thread).into(),
            progress,
            tasks: tasks.clone(),
            lesson,
            part,
            earlier_drafts,
        })
    }

    /// What a session saves through.
    pub fn saver(self: &Arc<Self>) -> Box<dyn Saver> {
        Box::new(Line(self.clone()))
    }

    /// Notes an answer that has not been given yet. It counts if the game ends with no other.
    pub fn draft(&self, question: &Question, parts: Vec<String>) {
        if !self.is_ended() {
            let answer = Answer::marked(question, &Response::default());
            let _ = self.messages.send(Message::Draft(answer, parts));
        }
    }

    /// The draft that `question` had when the game was left. It is given once.
    pub fn take_earlier_draft(&self, question: &Question) -> Option<Vec<String>> {
        let mut drafts = lock(&self.earlier_drafts);
        if drafts.is_empty() {
            return None;
        }
        let answer = Answer::marked(question, &Response::default());
        drafts.remove(&place_of(&self.lesson.parts[self.part].kit, &answer)?)
    }

    /// Hands the game in as it stands.
    pub fn give_up(&self) {
        lock(&self.progress).is_given_up = true;
        self.end(None);
    }

    /// Whether it was handed in before its end.
    pub fn is_given_up(&self) -> bool {
        lock(&self.progress).is_given_up
    }

    /// Whether the game has ended or been given up. Nothing that happens afterwards is kept.
    pub fn is_ended(&self) -> bool {
        lock(&self.progress).is_ended
    }

    /// Waits until all is written, and keeps no more. Gives why no hand-in could be made, if none could.
    pub fn finish(&self) -> Option<Error> {
        let _ = self.messages.send(Message::Stop);
        lock(&self.thread).take().map(JoinHandle::join);
        lock(&self.progress).refusal.clone()
    }

    fn end(&self, outcome: Option<Outcome>) {
        if !std::mem::replace(&mut lock(&self.progress).is_ended, true) {
            let _ = (self.messages).send(Message::End(outcome, self.tasks.promise().0));
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.finish();
    }
}

struct Line(Arc<Keeper>);

impl Saver for Line {
    fn save(&mut self, journal: &Journal, outcome: Option<Outcome>) {
        if self.0.is_ended() {
            return;
        }
        let mut progress = lock(&self.0.progress);
        progress.waiting.get_or_insert((0, Instant::now())).0 += 1;
        drop(progress);
        let message = Message::Save(Box::new(journal.clone()), outcome.is_some());
        let _ = self.0.messages.send(message);
        if outcome.is_some() {
            self.0.end(outcome);
        }
    }

    fn saving(&self) -> Saving {
        let progress = lock(&self.0.progress);
        match (progress.waiting, &progress.failure) {
            (Some((_, since)), _) => Saving::Writing(since.elapsed()),
            (None, Some(error)) => Saving::Failed(error.clone()),
            (None, None) => Saving::Done,
        }
    }

    fn ending(&self) -> Option<Ending> {
        None
    }

    fn answered(&mut self, answer: &Answer, parts: &[String], is_provisional: bool) {
        if !self.0.is_ended() {
            let message = Message::Answer(answer.clone(), parts.into(), is_provisional);
            let _ = self.0.messages.send(message);
        }
    }
}

/// What has come since the last write.
#[derive(Default)]
struct Batch {
    saves: usize,
    has_answer: bool,
    has_draft: bool,
    /// Of an ending.
    promise: Option<Promise<()>>,
    is_last: bool,
}

impl Writer {
    fn run(mut self, inbox: &mpsc::Receiver<Message>, progress: &Mutex<Progress>, wake: &dyn Fn()) {
        let mut safe_at = Instant::now();
        let mut is_safe = true;
        loop {
            let batch = self.take_batch(inbox, progress);
            if batch.saves > 0 || batch.has_draft || batch.promise.is_some() {
                self.record.edition += 1;
                let failure = self.record.write(&self.folder).err();
                let mut progress = lock(progress);
                progress.failure = failure.map(|error| Arc::new(error.into()));
                let left = progress.waiting.map(|(count, _)| count - batch.saves);
                progress.waiting = left.filter(|it| *it > 0).map(|it| (it, Instant::now()));
                drop(progress);
                wake();
                is_safe = false;
            }
            let is_due = batch.has_answer || batch.promise.is_some() || batch.is_last;
            if !is_safe && (is_due || safe_at.elapsed() > SAFE_EVERY) {
                is_safe = self.record.write_through(&self.folder).is_ok();
                safe_at = Instant::now();
            }
            if batch.is_last {
                // A child that is being started shares the lock for a moment.
                self.lock.iter().for_each(|file| drop(file.unlock()));
                return (self.remember)(self.record);
            }
        }
    }

    /// Waits for a save, and takes all that follows it.
    fn take_batch(&mut self, inbox: &mpsc::Receiver<Message>, progress: &Mutex<Progress>) -> Batch {
        let mut batch = Batch::default();
        // An answer is written with the position that it led to.
        let mut must_wait = true;
        loop {
            let message = match must_wait {
                true => inbox.recv().unwrap_or(Message::Stop),
                false => match inbox.try_recv() {
                    Ok(message) => message,
                    Err(_) => return batch,
                },
            };
            must_wait = matches!(message, Message::Answer(..));
            match message {
                Message::Answer(answer, parts, is_provisional) => {
                    let kit = &self.lesson.parts[self.part].kit;
                    self.record.answer(kit, &answer, parts, is_provisional);
                    batch.has_answer = true;
                }
                Message::Draft(answer, parts) => {
                    let kit = &self.lesson.parts[self.part].kit;
                    self.record.draft(kit, &answer, parts);
                    batch.has_draft = true;
                }
                Message::Save(journal, is_ending) => {
                    // Written without its ending, the game would be over and never handed in.
                    must_wait = is_ending;
                    self.record.journal = Some(*journal);
                    batch.saves += 1;
                }
                Message::End(outcome, promise) => {
                    lock(progress).refusal = self.hand_in(outcome.as_ref()).err();
                    batch.promise = Some(promise);
                }
                Message::Stop => batch.is_last = true,
            }
        }
    }

    /// It is posted before the record is written, so that a kill between the two loses nothing.
    fn hand_in(&mut self, outcome: Option<&Outcome>) -> Result<(), Error> {
        self.record.end_game(&self.lesson, outcome)?;
        if let Some((sitting, bytes)) = &self.record.hand_in {
            self.outbox.post(Parcel {
                pupil: self.record.pupil.clone(),
                destination: self.destination.clone(),
                sitting: sitting.clone(),
                lesson: self.lesson.id.clone(),
                posted: now(),
                first: None,
                is_spare: false,
                bytes: bytes[..].into(),
            });
        }
        Ok(())
    }
}
