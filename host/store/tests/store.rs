//! The store as its callers see it, with the Saves rows of known faults.

use parlour_protocol::quiz::Question;
use parlour_protocol::wire::State;
use parlour_protocol::{Answer, Outcome, Seat};
use parlour_store::*;
use tempfile::TempDir;

fn state(byte: u8) -> State {
    State {
        version: 1,
        bytes: vec![byte; 40].into(),
    }
}

fn store() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::open(&folder.path().join("db")).unwrap();
    (folder, store)
}

/// A game in which the first profile has made one move.
fn game(profiles: &[&Profile], seed: u64) -> Journal {
    let header = Header {
        seats: profiles
            .iter()
            .map(|profile| Occupant::from(*profile))
            .collect(),
        ..Header::new("game".into(), seed)
    };
    let mut journal = Journal::new(header, &state(0));
    journal.push(Some(Seat(0)), &state(1));
    journal
}

fn finish(store: &Store, journal: &mut Journal, outcome: Outcome) -> Option<Unranked> {
    journal.over = true;
    store
        .save(journal, Some(&outcome))
        .unwrap()
        .unwrap()
        .unranked
}

#[test]
fn names_are_kept_as_typed_and_must_differ() {
    let (_folder, store) = store();
    for name in [
        "O'Brien \"Bob\"",
        "../../etc",
        "Марија Петровска",
        "x'); DROP TABLE profiles; --",
    ] {
        assert_eq!(
            store
                .add_profile(&format!("  {name} "), "fox")
                .unwrap()
                .name,
            name
        );
    }
    assert_eq!(store.profiles().unwrap()[2].name, "Марија Петровска");
    assert!(matches!(
        store.add_profile("МАРИЈА петровска", "fox"),
        Err(Error::NameTaken)
    ));
    assert!(matches!(
        store.add_profile(" \t", "fox"),
        Err(Error::NameEmpty)
    ));
    store.add_profile("Zoë", "fox").unwrap();
    assert!(matches!(
        store.add_profile("Zoe\u{308}", "fox"),
        Err(Error::NameTaken)
    ));
}

#[test]
fn the_last_profile_stays_and_an_opponent_keeps_its_result() {
    let (_folder, store) = store();
    let ana = store.ensure_profile("Ana").unwrap();
    let bo = store.ensure_profile("Bo").unwrap();
    let mut duel = game(&[&ana, &bo], 1);
    finish(&store, &mut duel, Outcome::won_by([Seat(1)]));
    store.remove_profile(ana.id).unwrap();
    assert!(matches!(
        store.remove_profile(bo.id),
        Err(Error::LastProfile)
    ));
    let tallies = store.tallies(&Group::from(&duel.header), None).unwrap();
    assert_eq!(
        tallies,
        [Tally {
            profile: bo,
            wins: 1,
            draws: 0,
            losses: 0
        }]
    );
}

#[test]
fn undo_skips_replies_and_a_new_move_forgets_what_was_undone() {
    let (_folder, store) = store();
    let mut journal = game(&[&store.ensure_profile("Ana").unwrap()], 1);
    for (seat, byte) in [(None, 2), (Some(Seat(0)), 3), (None, 4)] {
        journal.push(seat, &state(byte));
    }
    store.save(&mut journal, None).unwrap();
    assert_eq!(journal.undo_target(), Some(2));
    journal.go_to(0);
    assert_eq!(
        (journal.undo_target(), journal.redo_target()),
        (None, Some(2))
    );
    journal.push(Some(Seat(0)), &state(9));
    journal.amend(&state(10));
    store.save(&mut journal, None).unwrap();
    let read = store.journal(journal.header.id).unwrap();
    assert_eq!((read.steps().len(), read.redo_target()), (2, None));
    assert_eq!(read.state().unpack().unwrap(), state(10));
}

#[test]
fn help_a_known_deal_and_a_second_ending_do_not_rank() {
    let (_folder, store) = store();
    let ana = store.ensure_profile("Ana").unwrap();
    let mut first = game(&[&ana], 1);
    assert_eq!(finish(&store, &mut first, Outcome::won().score(5)), None);
    assert_eq!(
        finish(&store, &mut first, Outcome::won().score(1)),
        Some(Unranked::SecondEnding)
    );
    assert_eq!(
        finish(&store, &mut game(&[&ana], 1), Outcome::won().score(2)),
        Some(Unranked::KnownDeal)
    );
    let mut helped = game(&[&ana], 2);
    helped.help(Seat(0));
    assert_eq!(
        finish(&store, &mut helped, Outcome::won().score(3)),
        Some(Unranked::Assisted)
    );
    let best = store
        .best_scores(&Group::from(&first.header), false, 9)
        .unwrap();
    assert_eq!(
        best.iter()
            .map(|place| place.measures["score"])
            .collect::<Vec<_>>(),
        [5]
    );
}

#[test]
fn the_earlier_of_two_equal_scores_ranks_first() {
    let (_folder, store) = store();
    let mut group = None;
    for (name, score) in [("Ana", 7), ("Bo", 3), ("Cy", 7), ("Di", 7)] {
        let mut journal = game(&[&store.ensure_profile(name).unwrap()], 1);
        finish(&store, &mut journal, Outcome::won().score(score));
        group = Some(Group::from(&journal.header));
    }
    let best = store.best_scores(&group.unwrap(), false, 3).unwrap();
    assert_eq!(
        best.iter()
            .map(|place| &place.profile.name)
            .collect::<Vec<_>>(),
        ["Bo", "Ana", "Cy"]
    );
}

#[test]
fn copies_that_start_together_neither_lose_nor_double_a_result() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("db");
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let path = &path;
            scope.spawn(move || {
                let store = Store::open(path).unwrap();
                let ana = store.ensure_profile("Ana").unwrap();
                (0..5).for_each(|round| {
                    assert_eq!(
                        finish(&store, &mut game(&[&ana], copy * 5 + round), Outcome::won()),
                        None
                    )
                });
            });
        }
    });
    let store = Store::open(&path).unwrap();
    assert_eq!(
        store
            .tallies(&store.groups(&"game".into()).unwrap()[0], None)
            .unwrap()[0]
            .wins,
        20
    );
}

#[test]
fn a_game_has_one_owner_at_a_time() {
    let (folder, store) = store();
    let other = Store::open(&folder.path().join("db")).unwrap();
    let id = PlayId::random();
    let lock = store.lock(id).unwrap();
    assert!(matches!(other.lock(id), Err(Error::InUse)));
    drop(lock);
    assert!(other.lock(id).is_ok());
}

#[test]
fn a_damaged_or_newer_database_is_refused_untouched() {
    let (folder, store) = store();
    drop(store);
    let path = folder.path().join("db");
    let whole = std::fs::read(&path).unwrap();
    let mut newer = whole.clone();
    let mut holed = whole;
    // The file format keeps `user_version` at offset 60.
    newer[63] = 99;
    holed[4096..12288].fill(0xaa);
    for (bytes, cause) in [
        (newer, "newer"),
        (holed, "damaged"),
        (b"a letter, not a database".repeat(50), "damaged"),
    ] {
        std::fs::write(&path, &bytes).unwrap();
        assert!(Store::open(&path).unwrap_err().to_string().contains(cause));
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_save_file_carries_its_pictures_and_notices_any_damage() {
    let (folder, store) = store();
    let mut journal = game(&[&store.ensure_profile("Ana").unwrap()], 1);
    journal.amend(&state(7));
    journal.header.pictures = Some(["abc".into()].into());
    let path = folder.path().join("game.parlour");
    SaveFile::new(&journal, |hash| Some(hash.as_bytes().to_vec()))
        .write(&path)
        .unwrap();
    let save = SaveFile::read(&path).unwrap();
    assert_eq!(
        (save.journal.state(), &save.pictures["abc"][..]),
        (journal.state(), &b"abc"[..])
    );
    let whole = std::fs::read(&path).unwrap();
    for at in (0..whole.len()).step_by(7) {
        let mut changed = whole.clone();
        changed[at] ^= 0x10;
        for bytes in [&whole[..at], &changed] {
            std::fs::write(&path, bytes).unwrap();
            assert!(SaveFile::read(&path).is_err(), "damage at byte {at}");
        }
    }
}

#[test]
fn exported_names_and_answers_stay_text() {
    let (_folder, store) = store();
    let question = Question::new("What is \"1, 2\"?", vec![], vec!["-1".into()]);
    let outcome = Outcome::won().score(-4).answers([
        Answer::new(&question, "@SUM(A1)"),
        Answer::new(&question, "-1"),
    ]);
    finish(
        &store,
        &mut game(&[&store.ensure_profile("=1+1").unwrap()], 1),
        outcome,
    );
    let bytes = store.sheet(None).unwrap().csv().unwrap();
    assert!(bytes.starts_with(b"\xef\xbb\xbfresult,"));
    let rows: Vec<_> = csv::Reader::from_reader(&bytes[..])
        .records()
        .map(|row| row.unwrap())
        .collect();
    assert_eq!(
        (&rows[0][3], &rows[0][6], &rows[0][11]),
        ("'=1+1", "-4", "What is \"1, 2\"?")
    );
    assert_eq!(
        (&rows[0][12], &rows[0][14], &rows[1][14]),
        ("'@SUM(A1)", "0", "1")
    );
}

#[test]
fn damage_deep_in_a_large_database_stops_its_writes_and_leaves_the_file_as_it_is() {
    let (folder, store) = store();
    let ana = store.ensure_profile("Ana").unwrap();
    let mut rng = parlour_protocol::Rng::new(1);
    let noise: Vec<u8> = (0..800_000).map(|_| rng.below(256) as u8).collect();
    let mut large = game(&[&ana], 1);
    large.push(
        None,
        &State {
            version: 1,
            bytes: noise.into(),
        },
    );
    store.save(&mut large, None).unwrap();
    drop(store);
    let path = folder.path().join("db");
    let mut bytes = std::fs::read(&path).unwrap();
    bytes[100 * 4096..101 * 4096].fill(0);
    std::fs::write(&path, &bytes).unwrap();

    let store = Store::open(&path).unwrap();
    let mut writes = (0..2000).map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        store.set_setting("size", &1)
    });
    assert!(matches!(writes.find_map(Result::err), Some(Error::Damaged)));
    drop(store);
    assert!(matches!(Store::open(&path), Err(Error::Damaged)));
    assert!(std::fs::read(&path).unwrap() == bytes);
}

/// A store on its thread, and a second connection that can lock it.
struct Threaded {
    thread: StoreThread,
    other: rusqlite::Connection,
    ana: Profile,
    folder: TempDir,
}

impl Threaded {
    fn locked() -> Self {
        let (folder, store) = store();
        let ana = store.ensure_profile("Ana").unwrap();
        let tasks = parlour_platform::Tasks::new(std::sync::Arc::new(|| {}));
        let other = rusqlite::Connection::open(folder.path().join("db")).unwrap();
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        Self {
            thread: StoreThread::start(store, &tasks).unwrap(),
            other,
            ana,
            folder,
        }
    }

    /// Lets the thread finish all that it has been given and can do.
    fn settle(&self) {
        self.thread.ask(|_| ()).wait();
    }

    fn reopened(&self) -> Store {
        Store::open(&self.folder.path().join("db")).unwrap()
    }
}

#[test]
fn moves_made_while_the_database_is_locked_are_written_once_it_is_free() {
    let it = Threaded::locked();
    let mut journal = game(&[&it.ana], 1);
    let mut autosave = it.thread.autosave(journal.header.id);
    autosave.save(&journal, None);
    journal.push(Some(Seat(0)), &state(2));
    journal.over = true;
    autosave.save(&journal, Some(Outcome::won()));
    autosave.save(&journal, None);
    it.settle();
    assert!(matches!(autosave.saving(), Saving::Failed(error) if matches!(*error, Error::Busy)));

    it.other.execute_batch("COMMIT").unwrap();
    it.settle();
    assert!(matches!(autosave.saving(), Saving::Done));
    assert_eq!(autosave.ending(), Some(Ending::default()));
    assert_eq!(
        it.reopened().journal(journal.header.id).unwrap().steps(),
        journal.steps()
    );
}

#[test]
fn a_game_left_while_the_database_is_locked_can_be_continued_and_is_written_on_closing() {
    let it = Threaded::locked();
    let journal = game(&[&it.ana], 1);
    let id = journal.header.id;
    let ana = it.ana.id;
    it.thread.autosave(id).save(&journal, None);
    let listed = it.thread.ask(move |store| store.unfinished(ana)).wait();
    assert_eq!(listed.unwrap().unwrap()[0].id, id);
    assert!(matches!(it.reopened().lock(id), Err(Error::InUse)));
    let claimed = it
        .thread
        .ask(move |store| (store.claim(id), store.journal(id)));
    let (autosave, continued) = claimed.wait().unwrap();
    assert!(autosave.is_ok());
    assert_eq!(continued.unwrap().steps(), journal.steps());

    it.other.execute_batch("COMMIT").unwrap();
    it.thread.close().unwrap();
    assert_eq!(it.reopened().journal(id).unwrap().steps(), journal.steps());
}

#[test]
fn the_thread_writes_what_undo_and_a_new_move_have_changed() {
    let it = Threaded::locked();
    it.other.execute_batch("COMMIT").unwrap();
    let mut journal = game(&[&it.ana], 1);
    let mut autosave = it.thread.autosave(journal.header.id);
    let mut rng = parlour_protocol::Rng::new(2);
    for _ in 0..100 {
        if rng.chance(0.3) {
            journal.go_to(rng.below(journal.steps().len()));
        }
        journal.push(Some(Seat(0)), &state(rng.below(3) as u8));
        autosave.save(&journal, None);
        let id = journal.header.id;
        let stored = it.thread.ask(move |store| Store::journal(store, id)).wait();
        assert_eq!(stored.unwrap().unwrap().steps(), journal.steps());
    }
}

#[test]
fn unwritten_games_are_listed_latest_first_and_a_discarded_one_is_lost_once_it_can_be() {
    let it = Threaded::locked();
    let games = [1, 2, 3, 4, 5].map(|seed| game(&[&it.ana], seed));
    for game in &games {
        it.thread.autosave(game.header.id).save(game, None);
    }
    it.thread
        .discard(games[4].header.id, |_| Some(Outcome::won_by([Seat(0)])));
    let ana = it.ana.id;
    let ids = |listed: Vec<parlour_store::Unfinished>| -> Vec<_> {
        listed.iter().map(|game| game.id).collect()
    };
    let latest_first: Vec<_> = games[..4].iter().rev().map(|game| game.header.id).collect();
    let listed = it.thread.ask(move |store| store.unfinished(ana)).wait();
    assert_eq!(ids(listed.unwrap().unwrap()), latest_first);
    assert!(!it.thread.arrears().unwrap().is_in_play);

    it.other.execute_batch("ROLLBACK").unwrap();
    it.thread.close().unwrap();
    assert_eq!(ids(it.reopened().unfinished(ana).unwrap()), latest_first);
    let results = String::from_utf8(it.reopened().sheet(None).unwrap().csv().unwrap()).unwrap();
    assert_eq!(results.matches(",Ana,").count(), 1);
}

#[test]
fn a_left_game_whose_profile_has_been_removed_is_not_owed() {
    let it = Threaded::locked();
    it.other.execute_batch("ROLLBACK").unwrap();
    let elsewhere = it.reopened();
    elsewhere.ensure_profile("Bo").unwrap();
    elsewhere.remove_profile(it.ana.id).unwrap();
    let game = game(&[&it.ana], 1);
    it.thread.autosave(game.header.id).save(&game, None);
    it.settle();
    assert!(it.thread.arrears().is_none());
    it.thread.close().unwrap();
}

#[test]
fn no_cell_is_a_formula_where_semicolons_part_them() {
    let (_folder, store) = store();
    let question = Question::new("x = 1;\n-x; \"@A1\"", vec![], vec!["a;b".into()]);
    let outcome = Outcome::won().answers([Answer::new(&question, ";+1")]);
    let ala = store.ensure_profile("Ala;=1+1;").unwrap();
    finish(&store, &mut game(&[&ala], 1), outcome);
    let csv = String::from_utf8(store.sheet(None).unwrap().csv().unwrap()).unwrap();
    for cell in csv.split([';', '\n']) {
        let start = cell.trim_start_matches([' ', '"']);
        assert!(!start.starts_with(['=', '+', '-', '@']), "{cell}");
    }
    assert!(
        csv.contains(",Ala;'=1+1;,") && csv.contains(",a;b,"),
        "{csv}"
    );
}

#[test]
fn the_game_just_finished_keeps_its_replay_when_the_clock_is_set_back() {
    let (folder, store) = store();
    let ana = store.ensure_profile("Ana").unwrap();
    for seed in 0..REPLAYS_KEPT {
        finish(&store, &mut game(&[&ana], seed.into()), Outcome::won());
    }
    let database = rusqlite::Connection::open(folder.path().join("db")).unwrap();
    let a_year_ahead = "UPDATE journals SET touched = touched + 365 * 86400000";
    database.execute(a_year_ahead, []).unwrap();
    finish(&store, &mut game(&[&ana], 99), Outcome::won());
    let recent = store.recent(ana.id, &"game".into(), 99).unwrap();
    assert!(recent[0].replayable && !recent.last().unwrap().replayable);
}

/// A state of `size` bytes that no compressor can shorten, changed a little by each step.
fn long_game(ana: &Profile, size: usize, steps: usize) -> (Journal, Vec<State>) {
    let mut rng = parlour_protocol::Rng::new(3);
    let mut bytes: Vec<u8> = (0..size).map(|_| rng.below(256) as u8).collect();
    let of = |bytes: &[u8]| State {
        version: 7,
        bytes: bytes.to_vec().into(),
    };
    let mut states = vec![of(&bytes)];
    let mut journal = Journal::new(game(&[ana], 1).header, &states[0]);
    for step in 0..steps {
        bytes[9] = step as u8;
        bytes.insert(size / 2, rng.below(256) as u8);
        bytes.push(step as u8);
        states.push(of(&bytes));
        journal.push(Some(Seat(0)), &of(&bytes));
    }
    (journal, states)
}

#[test]
fn steps_store_what_they_share_once_and_read_back_whole() {
    let (folder, store) = store();
    let (mut journal, states) = long_game(&store.ensure_profile("Ana").unwrap(), 200_000, 70);
    store.save(&mut journal, None).unwrap();
    let path = folder.path().join("long.parlour");
    SaveFile::new(&journal, |_| None).write(&path).unwrap();
    assert!(std::fs::metadata(&path).unwrap().len() < 220_000);
    let stored = store.journal(journal.header.id).unwrap();
    for read in [stored, SaveFile::read(&path).unwrap().journal] {
        let unpacked = read.steps().iter().map(|step| step.state.unpack().unwrap());
        assert!(unpacked.eq(states.iter().cloned()));
    }
}

#[test]
fn a_save_beyond_the_limit_is_neither_written_nor_taken_for_another_programs_file() {
    let (folder, store) = store();
    let mut journal = game(&[&store.ensure_profile("Ana").unwrap()], 1);
    let path = folder.path().join("game.parlour");
    SaveFile::new(&journal, |_| None).write(&path).unwrap();
    let before = std::fs::read(&path).unwrap();
    journal.header.pictures = Some(["abc".into()].into());
    let limit = MAX_SAVE_MB * 1_000_000;
    let huge = SaveFile::new(&journal, |_| Some(vec![0; limit as usize]));
    assert!(matches!(huge.write(&path), Err(Error::SaveTooLarge)));
    assert_eq!(std::fs::read(&path).unwrap(), before);
    let file = std::fs::File::options().write(true).open(&path).unwrap();
    file.set_len(limit + 1).unwrap();
    assert!(matches!(SaveFile::read(&path), Err(Error::SaveTooLarge)));
}
