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
        id: PlayId::random(),
        game: "game".into(),
        game_version: "1".into(),
        seed,
        options: Options::new(),
        terms: Options::new(),
        rules: "rules".into(),
        seats: profiles
            .iter()
            .map(|profile| Occupant::from(*profile))
            .collect(),
        dealt: true,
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
    helped.assisted = true;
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
fn discarding_a_duel_after_a_move_loses_it() {
    let (_folder, store) = store();
    let ana = store.ensure_profile("Ana").unwrap();
    let bo = store.ensure_profile("Bo").unwrap();
    let mut duel = game(&[&ana, &bo], 1);
    store.save(&mut duel, None).unwrap();
    store.discard(&duel).unwrap();
    store
        .discard(&Journal::new(game(&[&ana, &bo], 2).header, &state(0)))
        .unwrap();
    let points = Points {
        win: 10,
        draw: 5,
        loss: 0,
    };
    let tallies = store
        .tallies(&Group::from(&duel.header), Some(points))
        .unwrap();
    let rows: Vec<_> = tallies
        .iter()
        .map(|tally| (&*tally.profile.name, tally.points(points), tally.losses))
        .collect();
    assert_eq!(rows, [("Bo", 10, 0), ("Ana", 0, 1)]);
    assert_eq!(store.unfinished(ana.id).unwrap(), []);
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
            .tallies(&store.groups("game").unwrap()[0], None)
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
    let picture = parlour_protocol::Picture::new("abc", 4, 3);
    journal.amend(&State {
        version: 1,
        bytes: parlour_protocol::wire::encode(&(7, picture, 8))
            .unwrap()
            .into(),
    });
    let path = folder.path().join("game.parlour");
    SaveFile::new(&journal, |hash| Some(hash.as_bytes().to_vec()))
        .unwrap()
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
    let bytes = store.results_csv(None).unwrap();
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
