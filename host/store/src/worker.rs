//! What the store's thread does: the games in play, and the writes that wait for a locked database.

use crate::autosave::{Autosave, Message, Report, Snapshot};
use crate::claim::{Claim, Forfeit};
use crate::results::local_time;
use crate::schema::PATIENCE;
use crate::store::timestamp;
use crate::{Error, Journal, PlayId, ProfileId, Result, Staged, Store, Trouble, Unfinished};
use parlour_platform::{Promise, Waker};
use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;

/// Long enough for another copy of Parlour to commit, and shorter than a move waits to be shown.
const FIRST_WAIT: Duration = Duration::from_millis(40);

/// How long a write that the player is waiting for, such as a new profile, waits for a lock.
const ASK_WAIT: Duration = Duration::from_secs(1);

/// How often a locked database is tried again.
const RETRY: Duration = Duration::from_millis(100);

/// How often a game that was left unwritten for another cause, such as a full disk, is tried again.
const SLOW_RETRY: Duration = Duration::from_secs(1);

/// How long the store rests, with no game in play, before it moves its log into the database. A kill
/// then leaves no log behind, and no move waits for the disk because of it.
const REST: Duration = Duration::from_secs(2);

/// Why some moves or settings are in memory alone.
#[derive(Clone, Debug)]
pub struct Arrears {
    /// What the store said.
    pub cause: Arc<Error>,
    /// Whether they include a game that is being played, whose own [`Autosave`] says so.
    pub is_in_play: bool,
}

pub(crate) type SharedArrears = Arc<Mutex<Option<Arrears>>>;

pub(crate) type Closed = std::result::Result<(), Arc<Error>>;

type Write = Box<dyn Fn(&Store) -> Result<()> + Send>;

pub(crate) enum Instruction {
    Ask(Box<dyn FnOnce(&mut Worker) + Send>),
    Write(Write, Promise<Result<()>>),
    Begin(PlayId, Arc<Report>),
    Autosave(Message),
    Discard(PlayId, Forfeit),
    Close(Promise<Closed>),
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

enum Waiting {
    Write(Write, Promise<Result<()>>),
    Save(PlayId),
}

/// The store as its thread has it. Its own methods also see what has yet to be written.
pub struct Worker {
    store: Store,
    instructions: mpsc::Sender<Instruction>,
    waker: Waker,
    claims: HashMap<PlayId, Claim>,
    snapshots_taken: u64,
    pub(crate) arrears: SharedArrears,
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
            claims: HashMap::new(),
            snapshots_taken: 0,
            arrears: Arc::default(),
            backlog: VecDeque::new(),
        }
    }

    /// Takes a game for playing, or says that it is [in use](Error::InUse).
    pub fn claim(&mut self, id: PlayId) -> Result<Autosave> {
        // A forfeit that is still to be written must not be played on.
        if let Some(claim) = self.claims.get_mut(&id)
            && claim.discard.is_some()
        {
            claim.write(&self.store, &self.waker)?;
        }
        let instructions = self.instructions.clone();
        let stand_in_error = self.store.stand_in_error();
        let claim = self.hold(id)?;
        let (autosave, report) = new_autosave(id, &instructions);
        report.written(0, None, stand_in_error);
        claim.report = Some(report);
        if let Some(snapshot) = &mut claim.unwritten {
            snapshot.number = 0;
        }
        Ok(autosave)
    }

    /// A game's journal as it was last played.
    pub fn journal(&self, id: PlayId) -> Result<Journal> {
        match self.unwritten(id) {
            Some(journal) => Ok(journal.clone()),
            None => self.store.journal(id),
        }
    }

    /// The games that a profile can continue, the latest first.
    pub fn unfinished(&self, profile: ProfileId) -> Result<Vec<Unfinished>> {
        let mut games = self.store.unfinished(profile)?;
        for (id, claim) in self.in_order() {
            if !claim.is_written() {
                games.retain(|game| game.id != id);
            }
            if let Some(Snapshot { journal, .. }) = &claim.unwritten
                && claim.discard.is_none()
                && !journal.over
                && journal.header.owner().is_ok_and(|owner| owner == profile)
            {
                let game = journal.header.game.clone();
                let touched = local_time(timestamp());
                games.insert(0, Unfinished { id, game, touched });
            }
        }
        Ok(games)
    }

    /// Puts a backup in the database's place, and goes on with that. Every game must have been left.
    /// Gives the folder that holds what was replaced, and any trouble in opening the database again.
    pub fn restore(&mut self, backup: Staged) -> (Result<PathBuf>, Option<Trouble>) {
        let database = backup.database().to_owned();
        let was_open = self.store.path().is_some();
        let installed = self.let_go().and_then(|()| backup.install());
        if installed.is_ok() {
            self.claims.clear();
            self.backlog.clear();
            self.snapshots_taken = 0;
        }
        // A stand-in keeps the games that it has.
        let must_open = was_open || installed.is_ok();
        (
            installed,
            must_open.then(|| self.reopen(&database)).flatten(),
        )
    }

    /// Looks for damage in the whole database. If there is any, it goes on with all that can be read,
    /// and writes the games in play to that.
    pub fn mend(&mut self) -> Option<Trouble> {
        let database = self.store.path()?.to_owned();
        if !matches!(self.store.check(), Err(Error::Damaged)) {
            return None;
        }
        self.let_go().ok()?;
        let trouble = self.reopen(&database);
        let games: Vec<_> = self.in_order().iter().map(|(id, _)| *id).collect();
        games.into_iter().for_each(|id| self.queue_save(id));
        trouble
    }

    /// Closes the database, so that it can be replaced.
    fn let_go(&mut self) -> Result<()> {
        if self.store.path().is_some() {
            self.store = Store::in_memory()?.standing_in(Error::Disk.into());
        }
        Ok(())
    }

    fn reopen(&mut self, database: &Path) -> Option<Trouble> {
        match Store::launch(database) {
            Ok((store, trouble)) => {
                self.store = store;
                trouble
            }
            Err(cause) => Some(Trouble::Refused(cause.into())),
        }
    }

    fn unwritten(&self, id: PlayId) -> Option<&Journal> {
        Some(&self.claims.get(&id)?.unwritten.as_ref()?.journal)
    }

    /// The claims, with the game that was played last at the end.
    fn in_order(&self) -> Vec<(PlayId, &Claim)> {
        let mut claims: Vec<_> = self.claims.iter().map(|(id, claim)| (*id, claim)).collect();
        claims.sort_by_key(|(_, claim)| claim.order);
        claims
    }

    /// The claim on a game that nobody is playing.
    fn hold(&mut self, id: PlayId) -> Result<&mut Claim> {
        match self.claims.entry(id) {
            Entry::Occupied(claim) if claim.get().is_left() => Ok(claim.into_mut()),
            Entry::Occupied(_) => Err(Error::InUse),
            Entry::Vacant(place) => Ok(place.insert(Claim::new(id, Some(self.store.lock(id)?)))),
        }
    }

    pub(crate) fn run(mut self, inbox: &mpsc::Receiver<Instruction>) {
        let mut changes_tidied = self.store.changes();
        loop {
            let was_locked = !self.backlog.is_empty();
            let instruction = if was_locked {
                inbox.recv_timeout(RETRY).ok()
            } else if self.claims.values().any(Claim::is_left) {
                inbox.recv_timeout(SLOW_RETRY).ok()
            } else if self.claims.is_empty() && self.store.changes() != changes_tidied {
                let instruction = inbox.recv_timeout(REST).ok();
                if instruction.is_none() {
                    self.store.tidy();
                    changes_tidied = self.store.changes();
                }
                instruction
            } else {
                inbox.recv().ok()
            };
            self.queue_left();
            if !self.backlog.is_empty() {
                self.work_off(Duration::ZERO);
            }
            let patience = if self.backlog.is_empty() {
                FIRST_WAIT
            } else {
                Duration::ZERO
            };
            match instruction {
                Some(Instruction::Ask(work)) => {
                    self.store.set_patience(ASK_WAIT);
                    work(&mut self);
                }
                Some(Instruction::Write(work, promise)) => {
                    self.backlog.push_back(Waiting::Write(work, promise))
                }
                Some(Instruction::Begin(id, report)) => {
                    let mut claim = Claim::new(id, self.store.lock(id).ok());
                    claim.report = Some(report);
                    self.claims.insert(id, claim);
                }
                Some(Instruction::Discard(id, forfeit)) => {
                    if let Ok(claim) = self.hold(id) {
                        claim.discard = Some(forfeit);
                        self.queue_save(id);
                    }
                }
                Some(Instruction::Autosave(Message::Save(snapshot))) => self.take(*snapshot),
                Some(Instruction::Autosave(Message::Leave(id))) => self.leave(id),
                Some(Instruction::Close(promise)) => return promise.keep(self.close()),
                None => {}
            }
            self.work_off(patience);
            self.publish_arrears();
        }
    }

    fn take(&mut self, mut snapshot: Snapshot) {
        let id = snapshot.journal.header.id;
        if let Some(claim) = self.claims.get_mut(&id) {
            // The first ending is the result, even if it is still to be written.
            let earlier = claim.unwritten.take().and_then(|earlier| earlier.outcome);
            snapshot.outcome = earlier.or(snapshot.outcome);
            claim.unwritten = Some(snapshot);
            self.snapshots_taken += 1;
            claim.order = self.snapshots_taken;
            self.queue_save(id);
        }
    }

    fn leave(&mut self, id: PlayId) {
        if let Some(claim) = self.claims.get_mut(&id) {
            claim.report = None;
            self.queue_save(id);
        }
    }

    /// Has the games that were left unwritten tried again.
    fn queue_left(&mut self) {
        let left = self
            .in_order()
            .into_iter()
            .filter(|(_, claim)| claim.is_left());
        for id in left.map(|(id, _)| id).collect::<Vec<_>>() {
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

    /// Writes in order until the database is found locked.
    fn work_off(&mut self, patience: Duration) {
        self.store.set_patience(patience);
        while let Some(waiting) = self.backlog.pop_front() {
            let blocked = match waiting {
                Waiting::Write(work, promise) => match work(&self.store) {
                    Err(Error::Busy) => Waiting::Write(work, promise),
                    result => {
                        promise.keep(result);
                        continue;
                    }
                },
                Waiting::Save(id) if self.save(id) => continue,
                blocked => blocked,
            };
            self.backlog.push_front(blocked);
            return self.report_lock();
        }
    }

    /// False if the database is locked.
    fn save(&mut self, id: PlayId) -> bool {
        let Some(claim) = self.claims.get_mut(&id) else {
            return true;
        };
        match claim.write(&self.store, &self.waker) {
            Err(Error::Busy) => return false,
            Err(_) if claim.is_left() && claim.is_orphan(&self.store) => {
                drop(self.claims.remove(&id))
            }
            Err(error) => claim.fail(error.into(), &self.waker),
            Ok(()) if claim.is_left() => drop(self.claims.remove(&id)),
            Ok(()) => {}
        }
        true
    }

    fn find_arrears(&self) -> Option<Arrears> {
        if let Some(cause) = self.store.stand_in_error() {
            let is_in_play = !self.claims.values().all(Claim::is_left);
            return (self.snapshots_taken > 0).then_some(Arrears { cause, is_in_play });
        }
        let of_games = self.claims.values().filter_map(|claim| {
            Some(Arrears {
                cause: claim.failure.clone()?,
                is_in_play: !claim.is_left(),
            })
        });
        let blocked = self.backlog.front().map(|_| Arrears {
            cause: Error::Busy.into(),
            is_in_play: false,
        });
        of_games
            .max_by_key(|arrears| arrears.is_in_play)
            .or(blocked)
    }

    fn publish_arrears(&self) {
        let arrears = self.find_arrears();
        let mut published = self.arrears.lock().unwrap_or_else(PoisonError::into_inner);
        let is_in_play = |arrears: &Arrears| arrears.is_in_play;
        let is_news = published.as_ref().map(is_in_play) != arrears.as_ref().map(is_in_play);
        *published = arrears;
        drop(published);
        if is_news {
            (self.waker)();
        }
    }

    /// Tells all who wait that they may wait long.
    fn report_lock(&mut self) {
        for waiting in &mut self.backlog {
            match waiting {
                Waiting::Write(_, promise) => promise.put_off(),
                Waiting::Save(id) => {
                    if let Some(claim) = self.claims.get_mut(id) {
                        claim.fail(Error::Busy.into(), &self.waker);
                    }
                }
            }
        }
    }

    fn close(mut self) -> Closed {
        self.claims
            .values_mut()
            .for_each(|claim| claim.report = None);
        self.queue_left();
        self.work_off(PATIENCE);
        self.find_arrears()
            .map_or(Ok(()), |arrears| Err(arrears.cause))
    }
}
