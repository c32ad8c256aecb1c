//! The real store, sessions and rules, called as the screens call them.

use crate::account::{PROFILES, Standings};
use crate::game::{Digits, Runner};
use parlour_games::{replacing, saves};
use parlour_platform::Tasks;
use parlour_play::{Beginning, Deal, Pace, Session};
use parlour_protocol::Event;
use parlour_protocol::wire::decode;
use parlour_sdk::Game;
use parlour_store::{
    Occupant, Options, PlayId, Profile, SaveFile, Source, Store, StoreThread, Worker,
};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use tempfile::TempDir;

const NOW: Duration = Duration::ZERO;

pub struct Computer {
    folder: TempDir,
    /// How many kills there have been. Each leaves the database in a new folder.
    kills: usize,
    store: StoreThread,
    profiles: Vec<Profile>,
    session: Option<Session>,
}

fn start(store: Store) -> StoreThread {
    StoreThread::start(store, &Tasks::new(Arc::new(|| {}))).unwrap()
}

impl Computer {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let store = Store::open(&folder.path().join("0/db")).unwrap();
        let profiles = PROFILES.map(|name| store.ensure_profile(name).unwrap());
        Self {
            folder,
            kills: 0,
            store: start(store),
            profiles: profiles.into(),
            session: None,
        }
    }

    fn ask<T: Send + 'static>(&self, work: impl FnOnce(&mut Worker) -> T + Send + 'static) -> T {
        self.store.ask(work).wait().unwrap()
    }

    fn session(&mut self) -> &mut Session {
        self.session.as_mut().unwrap()
    }

    /// Until all is shown, and so committed.
    fn settle(&mut self) {
        loop {
            self.session().update(NOW);
            self.ask(|_| ());
            if !self.session().is_busy() {
                return;
            }
        }
    }

    fn begin(&mut self, beginning: Beginning) {
        let connect = Box::new(Runner::start);
        let manifest = Digits::manifest();
        let session = Session::new(
            &manifest,
            connect,
            beginning,
            Default::default(),
            Pace::Virtual,
        );
        self.session = Some(session);
        self.settle();
    }

    fn go_on(&mut self, claimed: saves::Claimed) {
        self.begin(Beginning::Continued(
            claimed.journal.into(),
            Box::new(claimed.autosave),
        ));
    }

    fn start_game(&mut self, deal: Deal, replaces: Option<PlayId>) {
        let id = PlayId::random();
        let saver = Box::new(self.store.autosave(id));
        self.begin(Beginning::New(id, deal, Some(saver)));
        replaces
            .into_iter()
            .for_each(|id| replacing::discard(&self.store, id));
    }

    pub fn deal(&mut self, profile: usize, seed: u64, is_code: bool) {
        self.leave();
        let profile = self.profiles[profile].clone();
        let computer = Occupant::Computer {
            level: "idle".into(),
            label: "Idle".into(),
        };
        let deal = Deal {
            seed,
            source: if is_code {
                Source::Shared(String::new())
            } else {
                Source::Chance
            },
            options: Options::new(),
            terms: Options::new(),
            seats: vec![Occupant::from(&profile), computer],
            tutorial: false,
            is_seated: true,
            is_sealed: false,
            practice: Vec::new(),
        };
        let latest = self.ask(move |store| replacing::latest(store, profile.id, None).unwrap());
        self.start_game(deal, latest);
    }

    pub fn retry(&mut self) {
        let deal = self.session().deal().clone();
        let id = self.session().journal().unwrap().header.id;
        self.leave();
        self.start_game(deal, Some(id));
    }

    pub fn play(&mut self, digit: u8) {
        let id = digit.to_string();
        self.session().input(Event::Click { id }, NOW);
        self.settle();
    }

    pub fn undo(&mut self) {
        self.session().undo(NOW);
        self.settle();
    }

    fn file(&self, number: usize) -> PathBuf {
        self.folder.path().join(format!("{number}.parlour"))
    }

    pub fn save(&mut self, number: usize) {
        let save = SaveFile::new(self.session().journal().unwrap(), |_| None);
        save.write(&self.file(number)).unwrap();
    }

    pub fn open(&mut self, number: usize, profile: usize) {
        self.leave();
        let journal = SaveFile::read(&self.file(number)).unwrap().journal;
        let player = self.profiles[profile].id;
        let claimed = self.ask(move |store| saves::take_over(store, journal, player).unwrap().0);
        self.go_on(claimed);
    }

    pub fn resume(&mut self, profile: usize, place: usize) {
        self.leave();
        let profile = self.profiles[profile].id;
        let claimed = self.ask(move |store| {
            let id = store.unfinished(profile).unwrap()[place].id;
            saves::resume(store, id).unwrap()
        });
        self.go_on(claimed);
    }

    pub fn leave(&mut self) {
        if let Some(mut session) = self.session.take() {
            session.flush(NOW);
        }
    }

    /// Goes on with the files as they are at this moment, with nothing flushed or closed.
    pub fn kill(&mut self) {
        let old = self.folder.path().join(self.kills.to_string());
        self.kills += 1;
        let new = self.folder.path().join(self.kills.to_string());
        std::fs::create_dir(&new).unwrap();
        for name in ["db", "db-wal"] {
            std::fs::copy(old.join(name), new.join(name)).unwrap();
        }
        self.session = None;
        self.store.close().unwrap();
        self.store = start(Store::open(&new.join("db")).unwrap());
    }

    /// The seed and digits of each game that a profile can continue, the latest first.
    pub fn unfinished(&self, profile: usize) -> Vec<(u64, Vec<u8>)> {
        let profile = self.profiles[profile].id;
        self.ask(move |store| {
            let position = |id| {
                let journal = store.journal(id).unwrap();
                let digits: Digits = decode(&journal.state().unpack().unwrap().bytes).unwrap();
                (journal.header.seed, digits.0)
            };
            let games = store.unfinished(profile).unwrap();
            games.iter().map(|game| position(game.id)).collect()
        })
    }

    /// The wins and losses in the general table, and in each shared deal's.
    pub fn standings(&self) -> Standings {
        self.ask(|store| {
            let mut standings = Standings::new();
            for group in store.groups(&Digits::manifest().id).unwrap() {
                let table = group.deal.as_ref().map(|deal| deal.seed);
                for tally in store.tallies(&group, None).unwrap() {
                    let profile = PROFILES.iter().position(|name| *name == tally.profile.name);
                    standings.insert((table, profile.unwrap()), [tally.wins, tally.losses]);
                }
            }
            standings
        })
    }
}

impl Drop for Computer {
    fn drop(&mut self) {
        self.session = None;
        let _ = self.store.close();
    }
}
