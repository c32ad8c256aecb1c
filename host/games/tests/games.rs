//! The rules for dealing, continuing, opening and forfeiting, with no screen and no runner.

use parlour_content::{Content, Decoder};
use parlour_games::form::{Form, Setting, values_of};
use parlour_games::ranking::Table;
use parlour_games::{Challenge, DealHash, Error, Roster, pictures, replacing, saves};
use parlour_platform::{Folders, Tasks};
use parlour_play::Deal;
use parlour_protocol::wire::{State, encode};
use parlour_protocol::{Answer, GameOption, Manifest, Outcome, Picture, Ranking, Seat};
use parlour_store::{
    Group, Header, Journal, Occupant, PlayId, Points, Profile, Store, StoreThread, Worker,
};
use std::sync::Arc;
use tempfile::TempDir;

fn state(byte: u8) -> State {
    State {
        version: 1,
        bytes: vec![byte; 40].into(),
    }
}

/// A home with the profiles Ana and Bo.
struct Home {
    folder: TempDir,
    store: Store,
    ana: Profile,
    bo: Profile,
}

impl Home {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let store = Store::open(&folder.path().join("db")).unwrap();
        Self {
            ana: store.ensure_profile("Ana").unwrap(),
            bo: store.ensure_profile("Bo").unwrap(),
            folder,
            store,
        }
    }

    fn thread(&self) -> StoreThread {
        let store = Store::open(&self.folder.path().join("db")).unwrap();
        StoreThread::start(store, &Tasks::new(Arc::new(|| {}))).unwrap()
    }

    fn discard(&self, id: PlayId) {
        let thread = self.thread();
        replacing::discard(&thread, id);
        thread.close().unwrap();
    }

    /// Runs `work` on a store's thread, as a second window would.
    fn on_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Worker) -> T + Send + 'static,
    ) -> T {
        let thread = self.thread();
        let result = thread.ask(work).wait().unwrap();
        thread.close().unwrap();
        result
    }

    fn stored(&self, mut journal: Journal) -> Journal {
        self.store.save(&mut journal, None).unwrap();
        journal
    }

    fn form(&self) -> Form {
        let manifest = Manifest::new("game", "1")
            .option(GameOption::choice("opponent", ["easy", "hard"]).seat())
            .option(GameOption::number("size", 3..=9).starts_as(5))
            .option(GameOption::switch("marks").cosmetic());
        let content = Content::new(
            &Folders::at(self.folder.path()),
            "no bundled content",
            Decoder::in_process(),
        );
        Form::new(&manifest, Default::default(), &content).0
    }

    fn deal(&self, settings: &[(&str, &str)]) -> Result<Deal, Error> {
        let settings: Vec<Setting> = settings
            .iter()
            .map(|&(key, value)| (key.into(), value.into()))
            .collect();
        let mut roster = Roster::read(&self.store).unwrap();
        self.form()
            .deal_with(&settings, 7, &self.store, &mut roster)
    }
}

fn dealt(profiles: &[&Profile], seed: u64) -> Journal {
    let header = Header {
        seats: profiles
            .iter()
            .map(|profile| Occupant::from(*profile))
            .collect(),
        ..Header::new("game".into(), seed)
    };
    Journal::new(header, &state(0))
}

/// A game in which the first profile has made one move.
fn begun(profiles: &[&Profile], seed: u64) -> Journal {
    let mut journal = dealt(profiles, seed);
    journal.push(Some(Seat(0)), &state(1));
    journal
}

fn names(seats: &[Occupant]) -> Vec<(&str, bool)> {
    let name = |seat| match seat {
        &Occupant::Person {
            ref name, profile, ..
        } => (name.as_str(), profile.is_some()),
        Occupant::Computer { level, .. } => (level.as_str(), false),
    };
    seats.iter().map(name).collect()
}

#[test]
fn discarding_a_duel_after_a_move_loses_it() {
    let home = Home::new();
    let duel = home.stored(begun(&[&home.ana, &home.bo], 1));
    let untouched = home.stored(dealt(&[&home.ana, &home.bo], 2));
    for journal in [&duel, &untouched] {
        home.discard(journal.header.id);
    }
    let points = Points {
        win: 10,
        draw: 5,
        loss: 0,
    };
    let tallies = home
        .store
        .tallies(&Group::from(&duel.header), Some(points))
        .unwrap();
    let rows: Vec<_> = tallies
        .iter()
        .map(|tally| (&*tally.profile.name, tally.points(points), tally.losses))
        .collect();
    assert_eq!(rows, [("Bo", 10, 0), ("Ana", 0, 1)]);
    assert_eq!(home.store.unfinished(home.ana.id).unwrap(), []);
}

#[test]
fn only_a_game_with_opponents_that_its_owner_has_moved_in_is_forfeit() {
    let Home { ana, bo, .. } = Home::new();
    let mut opened_by_opponent = dealt(&[&ana, &bo], 1);
    opened_by_opponent.push(Some(Seat(1)), &state(1));
    let mut ended = begun(&[&ana, &bo], 1);
    ended.over = true;
    for journal in [begun(&[&ana], 1), opened_by_opponent, ended] {
        assert_eq!(replacing::forfeit(&journal), None);
    }
    let mut undone = begun(&[&ana, &bo], 1);
    undone.go_to(0);
    assert_eq!(
        replacing::forfeit(&undone),
        Some(Outcome::won_by([Seat(1)]))
    );
}

#[test]
fn a_game_that_another_window_plays_is_neither_discarded_nor_continued() {
    let home = Home::new();
    let id = home.stored(begun(&[&home.ana], 1)).header.id;
    let _elsewhere = home.store.lock(id).unwrap();
    home.discard(id);
    assert_eq!(home.store.unfinished(home.ana.id).unwrap().len(), 1);
    let refusal = home.on_thread(move |store| saves::resume(store, id).err());
    assert!(matches!(
        refusal,
        Some(Error::Store(parlour_store::Error::InUse))
    ));
}

#[test]
fn a_continued_game_has_its_players_present_names() {
    let home = Home::new();
    let id = home.stored(begun(&[&home.ana, &home.bo], 1)).header.id;
    home.store
        .change_profile(home.bo.id, "Boris", "owl")
        .unwrap();
    let journal = home.on_thread(move |store| saves::resume(store, id).unwrap().journal);
    assert_eq!(
        names(&journal.header.seats),
        [("Ana", true), ("Boris", true)]
    );
}

#[test]
fn a_save_seats_the_player_first_unless_they_have_a_seat_and_strangers_as_guests() {
    let home = Home::new();
    let abroad = |name: &str| Profile {
        name: name.into(),
        ..home.ana.clone()
    };
    let player = home.ana.id;
    let opened = |seats: [&str; 2]| {
        let journal = begun(&[&abroad(seats[0]), &abroad(seats[1])], 1);
        home.on_thread(move |store| saves::take_over(store, journal, player).unwrap().0.journal)
    };
    assert_eq!(
        names(&opened(["Cy", "bo"]).header.seats),
        [("Ana", true), ("Bo", true)]
    );
    assert_eq!(
        names(&opened(["Cy", "Di"]).header.seats),
        [("Ana", true), ("Di", false)]
    );
    assert_eq!(
        names(&opened(["Cy", "Ana"]).header.seats),
        [("Cy", true), ("Ana", true)]
    );
}

#[test]
fn pictures_are_in_use_whether_a_game_lists_them_or_is_older_than_lists() {
    let home = Home::new();
    let mut old = begun(&[&home.ana], 1);
    old.amend(&State {
        version: 1,
        bytes: encode(&(7, Picture::new("abc", 4, 3), 8)).unwrap().into(),
    });
    home.stored(old);
    let mut new = begun(&[&home.ana], 2);
    new.header.pictures = Some(["def".into()].into());
    home.stored(new);
    assert_eq!(
        pictures::in_use(&home.store).unwrap(),
        ["abc".into(), "def".into()].into()
    );
}

#[test]
fn a_game_older_than_lists_is_unpacked_again_only_once_it_has_changed() {
    let home = Home::new();
    let showing = |hash: &str| State {
        version: 1,
        bytes: encode(&(7, Picture::new(hash, 4, 3), 8)).unwrap().into(),
    };
    let hash = "a".repeat(32);
    let mut old = begun(&[&home.ana], 1);
    old.amend(&showing(&hash));
    home.stored(old);
    let folders = Folders::at(home.folder.path());
    let kept = folders.kept_pictures().join(&hash);
    parlour_platform::write_cache(&kept, b"").unwrap();
    let runners = parlour_plugin::Runners::new(&folders, home.folder.path());
    let path = home.folder.path().join("db");
    let database = rusqlite::Connection::open(&path).unwrap();
    let mut sweeper = pictures::Sweeper::default();
    // Without its head, the game shows no picture.
    for (change, stays) in [
        ("", true),
        ("UPDATE journals SET head = NULL", true),
        ("UPDATE journals SET touched = touched + 1", false),
    ] {
        database.execute_batch(change).unwrap();
        sweeper.sweep(&runners.content().pictures, &path);
        assert_eq!(kept.exists(), stays, "{change}");
    }
}

#[test]
fn a_ranking_by_wins_shows_draws_only_once_there_is_one() {
    let home = Home::new();
    let finish = |seed, outcome| {
        let mut journal = begun(&[&home.ana, &home.bo], seed);
        journal.over = true;
        home.store.save(&mut journal, Some(&outcome)).unwrap();
        let table = Table::read(
            &home.store,
            Group::from(&journal.header),
            &Ranking::default(),
            None,
        );
        table.unwrap().rows.remove(0).cells
    };
    assert_eq!(finish(1, Outcome::won_by([Seat(0)])), ["1", "0"]);
    assert_eq!(finish(2, Outcome::draw()), ["1", "1", "0"]);
}

#[test]
fn a_deal_ranks_by_its_options_but_for_cosmetic_ones_and_any_person_is_the_same_opponent() {
    let home = Home::new();
    let deal = home.deal(&[("opponent", "Cy"), ("marks", "TRUE")]).unwrap();
    assert_eq!(names(&deal.seats), [("Ana", true), ("Cy", true)]);
    assert_eq!(deal.options["marks"], "true");
    let terms: Vec<_> = deal
        .terms
        .iter()
        .map(|(key, value)| (key.as_str(), value.as_str()))
        .collect();
    assert_eq!(terms, [("opponent", "profile"), ("size", "5")]);
    assert_eq!(
        values_of(&deal, &home.form().manifest)["opponent"],
        "profile:3"
    );
}

#[test]
fn a_setting_that_cannot_be_is_refused_with_what_it_could_be() {
    let home = Home::new();
    let refusal = |key, value| home.deal(&[(key, value)]).unwrap_err().to_string();
    assert_eq!(
        refusal("size", "10"),
        "`size` cannot be `10`; it can be: 3 to 9"
    );
    assert_eq!(
        refusal("sise", "4"),
        "game has no option `sise`; its options are: opponent, size, marks"
    );
    assert_eq!(
        refusal("opponent", "ana"),
        "`opponent` cannot be Ana, who has a seat already"
    );
}

#[test]
fn a_challenge_code_sets_a_fresh_form_to_the_same_deal() {
    let home = Home::new();
    let roster = Roster::read(&home.store).unwrap();
    let deal = home.deal(&[("opponent", "hard"), ("size", "8")]).unwrap();
    let code = Challenge::new(
        &home.form(),
        &deal.options,
        deal.seed,
        DealHash::of(&state(0)),
        &roster,
    )
    .code();
    let challenge = Challenge::parse(&code).unwrap();
    let mut form = home.form();
    assert!(challenge.fill(&mut form, &roster).is_whole);
    assert_eq!(form.deal(challenge.seed, &roster).unwrap(), deal);
}

#[test]
fn a_save_from_before_help_that_a_locked_database_has_yet_to_store_is_a_helped_copy() {
    let home = Home::new();
    let earlier = home.stored(begun(&[&home.ana], 1));
    let mut helped = earlier.clone();
    helped.help(Seat(0));
    let thread = home.thread();
    let lock = rusqlite::Connection::open(home.folder.path().join("db")).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    thread.autosave(helped.header.id).save(&helped, None);
    let ana = home.ana.id;
    let opening = thread.ask(move |store| saves::take_over(store, earlier, ana).unwrap().0.journal);
    let opened = opening.wait().unwrap();
    assert_eq!(opened.header.original, Some(helped.header.id));
    assert!(opened.conduct.helped.contains(&Seat(0)));
}

#[test]
fn a_discarded_game_goes_on_from_its_last_save_but_its_clock_does_not_go_back() {
    let home = Home::new();
    let save = begun(&[&home.ana], 1);
    let mut pondered = save.clone();
    pondered.running = 60_000;
    home.discard(home.stored(pondered).header.id);
    let ana = home.ana.id;
    let opened = home.on_thread(move |store| saves::take_over(store, save, ana).unwrap().0.journal);
    assert_eq!((opened.running, opened.header.original), (60_000, None));
}

#[test]
fn answers_that_can_be_changed_count_only_when_the_last_copy_is_given_up() {
    let home = Home::new();
    let answer = |journal: &mut Journal, is_right| {
        let mut answer = Answer::default();
        answer.right = is_right;
        journal.answer_provisionally(Seat(0), answer, "first".into());
        home.store.save(journal, None).unwrap();
    };
    let marks = || {
        let reviews = home.store.reviews(home.ana.id).unwrap();
        Vec::from_iter(reviews.iter().map(|review| review.is_right))
    };
    let mut game = begun(&[&home.ana], 1);
    let mut copy = game.clone().into_copy();
    answer(&mut game, false);
    answer(&mut copy, true);
    home.discard(copy.header.id);
    assert!(marks().is_empty());
    home.discard(game.header.id);
    assert_eq!(marks(), [true]);
    // So a save of it, opened with the marks in hand, does not rank.
    assert!(home.store.seen(game.header.id).unwrap().unwrap().is_helped);

    let mut unlisted = begun(&[&home.ana], 2);
    answer(&mut unlisted, false);
    unlisted.over = true;
    home.store
        .save(&mut unlisted, Some(&Outcome::won()))
        .unwrap();
    assert_eq!(marks(), [true, false]);
}
