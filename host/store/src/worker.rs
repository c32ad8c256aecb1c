//! What the store's thread does: the games in play, and the writes that wait for a locked database.

use crate::autosave::{Autosave, Message, Report, Snapshot};
use crate::schema::PATIENCE;
use crate::{Error, Journal, Occupant, PlayId, PlayLock, ProfileId, Result, Store, Unfinished};
use parlour_platform::{Promise, Waker};
use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, mpsc};
use std::time::Duration;

/// Long enough for another copy of Parlour to commit, and shorter than a move waits to be shown.
const FIRST_WAIT: Duration = Duration::from_millis(40);

/// How often a locked database is tried again.
const RETRY: Duration = Duration::from_millis(100);

type Write = Box<dyn Fn(&Store) -> Result<()> + Send>;

pub(crate) enum Instruction {
    Ask(Box<dyn FnOnce(&mut Worker) + Send>),
    Write(Write, Promise<Result<()>>),
    Begin(PlayId, Arc<Report>),
    Autosave(Message),
    Close(Promise<Result<()>>),
}

pub(crate) fn new_autosave(
    id: PlayId,
    instructions: &mpsc::Sender<Instruction>,
) -> (Autosave, Arc<Report>) {
    let instructions = instructions.clone();
    Autosave::new(id, move |message| {
        drop(instructions.send(Instruction::Autosave(message)))
    })
}

/// A game that this program has claimed.
struct Play {
    _lock: Option<PlayLock>,
    /// None once its player has left it.
    report: Option<Arc<Report>>,
    written: Option<Journal>,
    unwritten: Option<Snapshot>,
}

enum Waiting {
    Write(Write, Promise<Result<()>>),
    Save(PlayId),
}

/// The store as its thread has it. Its own methods also see what has yet to be written.
pub struct Worker {
    store: Store,
    instructions: mpsc::Sender<Instruction>,
    waker: Waker,
    plays: HashMap<PlayId, Play>,
    /// Not empty only while the database is locked.
    backlog: VecDeque<Waiting>,
}

impl std::ops::Deref for Worker {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

impl Worker {
    pub(crate) fn new(store: Store, instructions: mpsc::Sender<Instruction>, waker: Waker) -> Self {
        Self {
            store,
            instructions,
            waker,
            plays: HashMap::new(),
            backlog: VecDeque::new(),
        }
    }

    /// Takes a game for playing, or says that it is [in use](Error::InUse).
    pub fn claim(&mut self, id: PlayId) -> Result<Autosave> {
        let play = match self.plays.get_mut(&id) {
            Some(play) if play.report.is_some() => return Err(Error::InUse),
            Some(play) => play,
            None => {
                let lock = self.store.lock(id)?;
                self.plays.entry(id).or_insert(Play::new(Some(lock)))
            }
        };
        let (autosave, report) = new_autosave(id, &self.instructions);
        play.report = Some(report);
        if let Some(snapshot) = &mut play.unwritten {
            snapshot.number = 0;
        }
        Ok(autosave)
    }

    /// A game's journal as it was last played.
    pub fn journal(&self, id: PlayId) -> Result<Journal> {
        match self.plays.get(&id).and_then(|play| play.unwritten.as_ref()) {
            Some(snapshot) => Ok(snapshot.journal.clone()),
            None => self.store.journal(id),
        }
    }

    /// The games that a profile can continue, the latest first.
    pub fn unfinished(&self, profile: ProfileId) -> Result<Vec<Unfinished>> {
        let mut games = self.store.unfinished(profile)?;
        for Snapshot { journal, .. } in self.plays.values().flat_map(|play| &play.unwritten) {
            let header = &journal.header;
            games.retain(|game| game.id != header.id);
            if !journal.over && header.seats.first().and_then(Occupant::profile) == Some(profile) {
                games.insert(
                    0,
                    Unfinished {
                        id: header.id,
                        game: header.game.clone(),
                    },
                );
            }
        }
        Ok(games)
    }

    pub(crate) fn run(mut self, inbox: &mpsc::Receiver<Instruction>) {
        loop {
            let was_locked = !self.backlog.is_empty();
            let instruction = match was_locked {
                true => inbox.recv_timeout(RETRY).ok(),
                false => inbox.recv().ok(),
            };
            if was_locked {
                self.work_off(Duration::ZERO);
            }
            let patience = if self.backlog.is_empty() {
                FIRST_WAIT
            } else {
                Duration::ZERO
            };
            match instruction {
                Some(Instruction::Ask(work)) => {
                    self.store.set_patience(PATIENCE);
                    work(&mut self);
                }
                Some(Instruction::Write(work, promise)) => {
                    self.backlog.push_back(Waiting::Write(work, promise))
                }
                Some(Instruction::Begin(id, report)) => {
                    let play = Play::new(self.store.lock(id).ok());
                    self.plays.insert(
                        id,
                        Play {
                            report: Some(report),
                            ..play
                        },
                    );
                }
                Some(Instruction::Autosave(Message::Save(snapshot))) => self.take(*snapshot),
                Some(Instruction::Autosave(Message::Leave(id))) => self.leave(id),
                Some(Instruction::Close(promise)) => return promise.keep(self.close()),
                None => continue,
            }
            self.work_off(patience);
        }
    }

    fn take(&mut self, mut snapshot: Snapshot) {
        let id = snapshot.journal.header.id;
        if let Some(play) = self.plays.get_mut(&id) {
            // The first ending is the result, even if it is still to be written.
            let earlier = play.unwritten.take().and_then(|earlier| earlier.outcome);
            snapshot.outcome = earlier.or(snapshot.outcome);
            play.unwritten = Some(snapshot);
            self.queue_save(id);
        }
    }

    fn leave(&mut self, id: PlayId) {
        if let Some(play) = self.plays.get_mut(&id) {
            play.report = None;
            self.queue_save(id);
        }
    }

    fn queue_save(&mut self, id: PlayId) {
        let is_its_save =
            |waiting: &Waiting| matches!(waiting, Waiting::Save(other) if *other == id);
        if !self.backlog.iter().any(is_its_save) {
            self.backlog.push_back(Waiting::Save(id));
        }
    }

    /// Writes in order until the database is found locked. Gives the first failure of a game's save.
    fn work_off(&mut self, patience: Duration) -> Option<Arc<Error>> {
        self.store.set_patience(patience);
        let mut failure = None;
        while let Some(waiting) = self.backlog.pop_front() {
            let blocked = match waiting {
                Waiting::Write(work, promise) => match work(&self.store) {
                    Err(Error::Busy) => Waiting::Write(work, promise),
                    result => {
                        promise.keep(result);
                        continue;
                    }
                },
                Waiting::Save(id) => match self.save(id) {
                    Some(error) if matches!(*error, Error::Busy) => Waiting::Save(id),
                    error => {
                        failure = failure.or(error);
                        continue;
                    }
                },
            };
            self.backlog.push_front(blocked);
            self.report_lock();
            return failure.or(Some(Error::Busy.into()));
        }
        failure
    }

    fn save(&mut self, id: PlayId) -> Option<Arc<Error>> {
        let play = self.plays.get_mut(&id)?;
        let failure = play.save(&self.store, &self.waker);
        if play.report.is_none() && play.unwritten.is_none() {
            self.plays.remove(&id);
        }
        failure
    }

    /// Tells all who wait that they may wait long.
    fn report_lock(&mut self) {
        for waiting in &mut self.backlog {
            match waiting {
                Waiting::Write(_, promise) => promise.put_off(),
                Waiting::Save(id) => {
                    if let Some(play) = self.plays.get(id) {
                        play.report_failure(Error::Busy.into(), &self.waker);
                    }
                }
            }
        }
    }

    fn close(mut self) -> Result<()> {
        let ids: Vec<_> = self.plays.keys().copied().collect();
        ids.into_iter().for_each(|id| self.leave(id));
        let failure = self.work_off(PATIENCE);
        drop(self);
        failure.and_then(Arc::into_inner).map_or(Ok(()), Err)
    }
}

impl Play {
    fn new(lock: Option<PlayLock>) -> Self {
        Self {
            _lock: lock,
            report: None,
            written: None,
            unwritten: None,
        }
    }

    fn save(&mut self, store: &Store, waker: &Waker) -> Option<Arc<Error>> {
        let snapshot = self.unwritten.as_mut()?;
        if let Some(written) = &self.written {
            snapshot.journal.build_on(written);
        }
        match store.save(&mut snapshot.journal, snapshot.outcome.as_ref()) {
            Ok(ending) => {
                if let Some(report) = &self.report {
                    report.written(snapshot.number, ending);
                    waker();
                }
                self.written = self.unwritten.take().map(|snapshot| snapshot.journal);
                None
            }
            Err(error) => {
                let error = Arc::new(error);
                self.report_failure(error.clone(), waker);
                Some(error)
            }
        }
    }

    fn report_failure(&self, error: Arc<Error>, waker: &Waker) {
        if let (Some(report), Some(snapshot)) = (&self.report, &self.unwritten)
            && report.failed(snapshot.number, error)
        {
            waker();
        }
    }
}
