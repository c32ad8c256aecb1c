//! All that can be read is carried over, and what is lost is counted.

use crate::home::Home;
use parlour_store::{Error, Losses, PlayId, Store, Trouble};
use std::collections::HashSet;
use std::fs;

const PAGE: usize = 4096;

/// Release 1's home, with its first result made a few pages of results.
fn crowded() -> Home {
    let home = Home::released();
    let copying = "
        WITH RECURSIVE copies (number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM copies LIMIT 100)
        INSERT INTO results SELECT 'copy ' || number, game, game_version, seed, options, terms, rules, ended,
            running, score, measures, answers, unranked FROM results, copies WHERE results.rowid = 1;
        INSERT INTO verdicts SELECT id, 1, 0, 'won' FROM results WHERE id LIKE 'copy %'";
    home.sql().execute_batch(copying).unwrap();
    home
}

fn pages(home: &Home, condition: &str) -> Vec<usize> {
    let numbers = home.column::<u32>(&format!("SELECT pageno FROM dbstat WHERE {condition}"));
    assert!(!numbers.is_empty(), "{condition}");
    numbers.into_iter().map(|number| number as usize).collect()
}

fn zeroed(home: &Home, page: usize) -> Home {
    let mut bytes = home.bytes();
    bytes[(page - 1) * PAGE..page * PAGE].fill(0);
    Home::with(&bytes)
}

/// None if no damage is found.
fn mend(home: &Home) -> Option<Losses> {
    let before = home.bytes();
    let (store, trouble) = Store::launch_checked(&home.database).unwrap();
    let Trouble::Mended { losses, kept_in } = trouble? else {
        panic!("it is not mended");
    };
    assert!(fs::read(kept_in.join("parlour.db")).unwrap() == before);
    store.check().unwrap();
    store.ensure_profile("Newcomer").unwrap();
    Some(losses)
}

fn results(home: &Home) -> usize {
    let query = "SELECT DISTINCT result FROM verdicts JOIN profiles ON id = profile";
    home.column::<String>(query).len()
}

fn games(home: &Home) -> Vec<PlayId> {
    let ids = home.column::<String>("SELECT id FROM journals");
    ids.into_iter().map(|id| id.try_into().unwrap()).collect()
}

#[test]
fn whichever_page_is_zeroed_the_losses_are_counted_and_only_its_own_rows_go() {
    let upgraded = crowded();
    drop(upgraded.open());
    let reference = Home::with(&upgraded.bytes());
    let whole = reference.open();
    let mut shortened = 0;
    for home in [crowded(), upgraded] {
        let of_results = pages(
            &home,
            "name IN ('results', 'verdicts') AND pagetype != 'internal'",
        );
        let of_games = pages(
            &home,
            "name IN ('journals', 'steps') AND pagetype != 'internal'",
        );
        // The last page of a long value has no structure to miss.
        for page in pages(&home, "name != 'sqlite_schema' AND pagetype != 'overflow'") {
            let damaged = zeroed(&home, page);
            let losses = mend(&damaged).unwrap();
            let place = format!("page {page}: {losses:?}");
            assert_eq!(
                losses.results,
                results(&home) - results(&damaged),
                "{place}"
            );
            assert_eq!(losses.results > 0, of_results.contains(&page), "{place}");
            let kept = games(&damaged);
            assert_eq!(losses.games, games(&home).len() - kept.len(), "{place}");
            assert!(
                losses.games + losses.shortened == 0 || of_games.contains(&page),
                "{place}"
            );
            assert!(!losses.is_uncertain && losses.profiles == 0, "{place}");
            let store = damaged.open();
            let mut shorter = 0;
            for id in kept {
                let before = whole.journal(id).unwrap();
                let after = store.journal(id).unwrap();
                assert!(before.steps().starts_with(after.steps()), "{place}");
                if after.steps().len() < before.steps().len() {
                    assert!(!after.conduct.helped.is_empty(), "{place}");
                    assert_ne!(after.conduct.stamp, before.conduct.stamp, "{place}");
                    shorter += 1;
                }
            }
            assert_eq!(losses.shortened, shorter, "{place}");
            shortened += shorter;
        }
    }
    assert!(shortened > 0);
}

#[test]
fn lost_profiles_get_their_names_back_and_keep_their_results() {
    let home = crowded();
    let damaged = zeroed(&home, pages(&home, "name = 'profiles'")[0]);
    mend(&damaged).unwrap();
    assert!(damaged.names().starts_with(&home.names()));

    let index = pages(&home, "name = 'sqlite_autoindex_profiles_1'")[0];
    let nameless = zeroed(&zeroed(&home, index), pages(&home, "name = 'profiles'")[0]);
    assert!(mend(&nameless).unwrap().is_uncertain);
    assert_eq!(nameless.names()[0], "#1");
    assert_eq!(results(&nameless), results(&home));
}

#[test]
fn answers_outlast_the_record_of_their_game_and_are_counted_when_lost() {
    let home = Home::released();
    drop(home.open());
    let answering = "INSERT INTO answers SELECT NULL, number, id, profile, 0, 'Q', 'a', 'a', 1, NULL, NULL FROM plays";
    home.sql().execute(answering, []).unwrap();
    let numbers = "SELECT number FROM answers";
    let answers = home.column::<i64>(numbers).len();
    let deals = "SELECT id || seed FROM plays ORDER BY id";
    for (table, lost) in [("plays", 0), ("answers", answers)] {
        let damaged = zeroed(&home, pages(&home, &format!("name = '{table}'"))[0]);
        assert_eq!(mend(&damaged).unwrap().answers, lost);
        assert_eq!(damaged.column::<i64>(numbers).len(), answers - lost);
        assert_eq!(
            damaged.column::<String>(deals),
            home.column::<String>(deals)
        );
    }
}

#[test]
fn a_record_that_is_made_again_knows_its_family() {
    let home = Home::released();
    drop(home.open());
    let copying = format!(
        "UPDATE journals SET header = json_set(header, '$.original', '{0}') WHERE id = '{1}';
         UPDATE plays SET family = '{0}' WHERE id = '{1}'",
        PlayId::random(),
        games(&home)[0]
    );
    home.sql().execute_batch(&copying).unwrap();
    let damaged = zeroed(&home, pages(&home, "name = 'plays'")[0]);
    mend(&damaged).unwrap();
    let families = "SELECT id || family FROM plays ORDER BY id";
    assert_eq!(
        damaged.column::<String>(families),
        home.column::<String>(families)
    );
}

#[test]
fn mending_sets_the_pictures_aside_with_the_damaged_database() {
    let home = crowded();
    let damaged = zeroed(&home, pages(&home, "name = 'journals'")[0]);
    damaged.write("kept-pictures/abc", "photo");
    mend(&damaged).unwrap();
    fs::remove_file(damaged.path("kept-pictures/abc")).unwrap();
    let mut kept = fs::read_dir(damaged.path("set-aside")).unwrap();
    let picture = kept
        .next()
        .unwrap()
        .unwrap()
        .path()
        .join("kept-pictures/abc");
    assert_eq!(fs::read(picture).unwrap(), b"photo");
}

#[test]
fn a_bad_byte_in_a_name_costs_one_letter() {
    let home = Home::empty();
    home.open().ensure_profile("Quentin").unwrap();
    let mut bytes = home.bytes();
    let name = bytes.windows(7).position(|it| it == b"Quentin").unwrap();
    bytes[name + 1] = 0xff;
    let damaged = Home::with(&bytes);
    assert_eq!(mend(&damaged), Some(Losses::default()));
    assert_eq!(damaged.names()[0], "Q\u{fffd}entin");
}

#[test]
fn a_file_that_is_cut_short_gives_up_what_it_still_has() {
    let home = crowded();
    let bytes = home.bytes();
    let damaged = Home::with(&bytes[..bytes.len() - 3 * PAGE - 100]);
    let losses = mend(&damaged).unwrap();
    assert!(results(&damaged) > 0);
    assert!(losses.is_uncertain || losses.results == results(&home) - results(&damaged));
}

#[test]
fn noise_anywhere_leaves_a_sound_database_with_no_result_made_up() {
    let home = crowded();
    let ids = "SELECT id FROM results";
    let real: HashSet<String> = home.column(ids).into_iter().collect();
    let pages = pages(&home, "name != 'sqlite_schema'");
    let mut rng = parlour_protocol::Rng::new(13);
    let mut mended = 0;
    for _ in 0..30 {
        let mut bytes = home.bytes();
        for _ in 0..3 {
            let start = (pages[rng.below(pages.len())] - 1) * PAGE;
            let length = [8, 64, PAGE][rng.below(3)];
            bytes[start..start + length].fill_with(|| rng.below(256) as u8);
        }
        let damaged = Home::with(&bytes);
        mended += usize::from(mend(&damaged).is_some());
        assert!(
            damaged
                .column(ids)
                .iter()
                .all(|id: &String| real.contains(id))
        );
    }
    assert!(mended > 20);
}

#[test]
fn moves_that_are_only_in_the_log_are_carried_over_too() {
    let home = crowded();
    let page = pages(&home, "name = 'steps'")[1];
    drop(home.open());
    let before = home.bytes();
    let store = home.open();
    store.ensure_profile("Zoë").unwrap();
    // As a kill leaves them.
    let damaged = zeroed(&Home::with(&before), page);
    damaged.write(
        "parlour.db-wal",
        fs::read(home.path("parlour.db-wal")).unwrap(),
    );
    mend(&damaged).unwrap();
    assert!(damaged.names().contains(&"Zoë".into()));
}

#[test]
fn a_damaged_database_that_another_program_has_open_is_read_but_not_replaced() {
    let home = crowded();
    let damaged = zeroed(&home, pages(&home, "name = 'steps'")[1]);
    let before = damaged.bytes();
    let other = damaged.sql();
    other.execute_batch("SELECT * FROM profiles").unwrap();
    let (store, trouble) = Store::launch(&damaged.database).unwrap();
    assert!(
        matches!(trouble, Some(Trouble::Unmended { cause, .. }) if matches!(*cause, Error::HomeInUse))
    );
    assert_eq!(store.profiles().unwrap().len(), home.names().len());
    assert!(damaged.bytes() == before);
}

#[test]
fn a_file_that_is_no_database_or_is_foreign_or_newer_is_left_where_it_is() {
    let foreign = Home::empty();
    foreign
        .sql()
        .execute_batch("CREATE TABLE letters (text)")
        .unwrap();
    let home = crowded();
    let mut newer = zeroed(&home, pages(&home, "name = 'steps'")[1]).bytes();
    // The file format keeps `user_version` at offset 60.
    newer[63] = 99;
    for bytes in [
        b"a letter".repeat(99),
        zeroed(&home, 1).bytes(),
        foreign.bytes(),
        newer,
    ] {
        let home = Home::with(&bytes);
        let (_, trouble) = Store::launch_checked(&home.database).unwrap();
        assert!(matches!(trouble, Some(Trouble::Refused(_))), "{trouble:?}");
        assert!(home.bytes() == bytes && !home.path("set-aside").exists());
    }
}
