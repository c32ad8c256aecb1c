//! The store on a thread of its own, so that no disk and no lock holds up the window.

use crate::worker::{Arrears, Instruction, SharedArrears, Worker, new_autosave};
use crate::{Autosave, Error, Forfeit, PlayId, Result, Store};
use parlour_platform::{Task, Tasks};
use std::sync::{Arc, PoisonError, mpsc};

/// The way to a store's thread. Instructions are carried out in the order given, except that
/// a write that finds the database locked lets questions pass it.
#[derive(Clone)]
pub struct StoreThread {
    instructions: mpsc::Sender<Instruction>,
    tasks: Tasks,
    arrears: SharedArrears,
}

impl StoreThread {
    /// Moves `store` to a new thread, which runs until [`close`](Self::close).
    pub fn start(store: Store, tasks: &Tasks) -> Result<Self> {
        let (instructions, inbox) = mpsc::channel();
        let worker = Worker::new(store, instructions.clone(), tasks.waker().clone());
        let arrears = worker.arrears.clone();
        std::thread::Builder::new()
            .name("store".into())
            .spawn(move || worker.run(&inbox))?;
        Ok(Self {
            instructions,
            tasks: tasks.clone(),
            arrears,
        })
    }

    /// Runs `work` once. If it writes, it waits a second for a locked database and then fails.
    pub fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Worker) -> T + Send + 'static,
    ) -> Task<T> {
        let (promise, task) = self.tasks.promise();
        self.send(Instruction::Ask(Box::new(move |worker| {
            promise.keep(work(worker))
        })));
        task
    }

    /// Runs `work`, and again for as long as it finds the database locked.
    pub fn write(&self, work: impl Fn(&Store) -> Result<()> + Send + 'static) -> Task<Result<()>> {
        let (promise, task) = self.tasks.promise();
        self.send(Instruction::Write(Box::new(work), promise));
        task
    }

    /// Keeps a game that is about to be dealt. For one that may be stored already, see [`Worker::claim`].
    pub fn autosave(&self, id: PlayId) -> Autosave {
        let (autosave, report) = new_autosave(id, &self.instructions);
        self.send(Instruction::Begin(id, report));
        autosave
    }

    /// Throws an unfinished game away, with what `forfeit` gives as its result. One that is being played
    /// stays, and so does one that has ended meanwhile.
    pub fn discard(&self, id: PlayId, forfeit: Forfeit) {
        self.send(Instruction::Discard(id, forfeit));
    }

    /// What would be lost if the program ended now. The waker is called when that changes.
    pub fn arrears(&self) -> Option<Arrears> {
        let arrears = self.arrears.lock();
        arrears.unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Writes all that is waiting, closes the database and ends the thread. It blocks, for a few seconds
    /// if the database is locked, and fails if anything was left unwritten.
    pub fn close(&self) -> std::result::Result<(), Arc<Error>> {
        let (promise, task) = self.tasks.promise();
        self.send(Instruction::Close(promise));
        task.wait().unwrap_or(Ok(()))
    }

    fn send(&self, instruction: Instruction) {
        // After the close, a task simply ends with no result.
        let _ = self.instructions.send(instruction);
    }
}
