//! The PIN, its retry limit, hidden games and the system folder's settings.

use parlour_games::school::{HiddenGames, Look, Pin, PinError, Scope, SystemSettings};
use parlour_games::{Error, saves};
use parlour_platform::Folders;
use std::fs;
use std::time::{Duration, SystemTime};
use tempfile::TempDir;

fn computer() -> (TempDir, Folders) {
    let root = TempDir::new().unwrap();
    let system = root.path().join("system");
    fs::create_dir(&system).unwrap();
    let folders = Folders::at(root.path().join("home")).with_system(Some(system));
    (root, folders)
}

/// A time after any that the real clock gives while a PIN is set.
fn minute(number: u64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 33) + Duration::from_mins(number)
}

/// The minutes to wait after trying `typed`; 0 for a wrong PIN with no wait. Each try is a new program's.
fn refusal(folders: &Folders, typed: &str, at: u64) -> Option<u64> {
    match Pin::of(folders).check(typed, minute(at)) {
        Ok(()) => None,
        Err(PinError::Wrong) => Some(0),
        Err(PinError::Wait(time)) => Some(time.as_secs() / 60),
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn a_pin_is_kept_only_as_a_salted_hash() {
    let (_root, folders) = computer();
    let pin = Pin::of(&folders);
    let stored = || {
        pin.set(Scope::Home, "сова 2468").unwrap();
        fs::read_to_string(folders.home().join("pin")).unwrap()
    };
    let first = stored();
    assert!(first.starts_with("$argon2id$") && !first.contains("сова"));
    assert_ne!(stored(), first);
    assert_eq!(refusal(&folders, " сова 2468 ", 0), None);
    assert_eq!(refusal(&folders, "сова", 0), Some(0));
    for unfit in ["", "123", " 123 ", &"9".repeat(65)] {
        assert!(matches!(pin.set(Scope::Home, unfit), Err(PinError::Unfit)));
    }
    pin.remove(Scope::Home).unwrap();
    assert!(!pin.is_set());
}

#[test]
fn the_wait_starts_at_the_fifth_wrong_pin_and_doubles_up_to_a_quarter_of_an_hour() {
    let (_root, folders) = computer();
    Pin::of(&folders).set(Scope::Home, "2468").unwrap();
    let mut now = 0;
    for wait in [0, 0, 0, 0, 1, 2, 4, 8, 15, 15] {
        assert_eq!(refusal(&folders, "1111", now), Some(wait));
        now += wait;
    }
    assert_eq!(refusal(&folders, "2468", now - 3), Some(3));
    assert_eq!(refusal(&folders, "2468", now), None);
    assert_eq!(refusal(&folders, "1111", now), Some(0));
}

#[test]
fn tries_at_the_same_moment_are_all_counted() {
    let (_root, folders) = computer();
    Pin::of(&folders).set(Scope::Home, "2468").unwrap();
    let waits: Vec<_> = std::thread::scope(|scope| {
        let tries = [(); 8].map(|()| scope.spawn(|| refusal(&folders, "1111", 0)));
        tries.map(|it| it.join().unwrap()).into()
    });
    assert_eq!(waits.iter().filter(|wait| **wait == Some(0)).count(), 4);
}

#[test]
fn a_damaged_count_or_a_clock_put_back_costs_one_wait() {
    let (_root, folders) = computer();
    Pin::of(&folders).set(Scope::Home, "2468").unwrap();
    fs::write(folders.home().join("pin-tries"), [0xff; 500]).unwrap();
    assert_eq!(refusal(&folders, "2468", 9000), Some(1));
    assert_eq!(refusal(&folders, "2468", 5), Some(1));
    assert_eq!(refusal(&folders, "2468", 6), None);
}

#[test]
fn a_damaged_pin_lets_nobody_in() {
    let (_root, folders) = computer();
    fs::create_dir(folders.home()).unwrap();
    for damage in [
        "",
        "2468",
        "$argon2id$v=19$m=19456,t=2,p=1",
        "$md5$abcdefghijkl",
    ] {
        fs::write(folders.home().join("pin"), damage).unwrap();
        assert!(Pin::of(&folders).check(damage, minute(0)).is_err());
    }
}

#[test]
fn the_systems_pin_takes_the_place_of_a_users_own() {
    let (_root, folders) = computer();
    let pin = Pin::of(&folders);
    pin.set(Scope::Home, "mine").unwrap();
    pin.set(Scope::System, "ours").unwrap();
    assert_eq!(refusal(&folders, "mine", 0), Some(0));
    assert_eq!(refusal(&folders, "ours", 0), None);
    assert!(matches!(pin.remove(Scope::Home), Err(PinError::ForAll)));
}

#[test]
fn a_wrong_setting_costs_only_itself_and_no_user_shows_what_the_system_hides() {
    let (_root, folders) = computer();
    let text = "hidden_games = [\"hex\"]\nappearance = \"dark\"\ntext_size = 900\n";
    fs::write(folders.system().unwrap().join("settings.toml"), text).unwrap();
    let (settings, problems) = SystemSettings::read(&folders);
    assert_eq!(settings.appearance, Some(Look::Dark));
    assert_eq!(settings.text_size, None);
    assert_eq!(
        problems.iter().map(|it| it.line).collect::<Vec<_>>(),
        [Some(3)]
    );

    let mut hidden = HiddenGames::read(&folders, &settings);
    hidden.set(&"hex".into(), false);
    hidden.set(&"quiz".into(), true);
    hidden.write().unwrap();
    let hidden = HiddenGames::read(&folders, &settings);
    assert_eq!(
        hidden.ids().map(|id| id.as_str()).collect::<Vec<_>>(),
        ["hex", "quiz"]
    );
}

#[cfg(unix)]
#[test]
fn a_system_folder_that_cannot_be_looked_into_may_hold_a_pin() {
    let (root, folders) = computer();
    let with_system = |name| Pin::of(&folders.clone().with_system(Some(root.path().join(name))));
    std::os::unix::fs::symlink("loop", root.path().join("loop")).unwrap();
    fs::write(root.path().join("file"), "").unwrap();
    assert!(with_system("loop").is_set());
    assert!(with_system("loop").check("2468", minute(0)).is_err());
    assert!(!with_system("file").is_set() && !with_system("absent").is_set());
}

#[test]
fn with_a_pin_no_game_is_saved_among_parlours_own_files_though_they_do_not_exist() {
    let (_root, folders) = computer();
    let pin = Pin::of(&folders);
    let check = |name: &str| saves::check_destination(&folders.home().join(name), &pin);
    assert!(check("content/x.parlour").is_ok());
    pin.set(Scope::System, "2468").unwrap();
    for name in [
        "pin",
        "pin-tries/x.parlour",
        "Hidden-Games/x.parlour",
        "pin-tries/../x.parlour",
        "new/../content/quizzes/x.toml",
        "parlour.db-wal",
        "parlour.db-journal/x.parlour",
        "plugins/x.so",
        "lessons/x.parlour",
        "sittings/a/x.parlour",
        "../system/settings.toml",
    ] {
        assert!(matches!(check(name), Err(Error::Reserved)), "{name}");
    }
    for name in ["x.parlour", "pinball.parlour", "contents/x.parlour"] {
        assert!(check(name).is_ok(), "{name}");
    }
    #[cfg(unix)]
    {
        fs::create_dir_all(folders.content()).unwrap();
        std::os::unix::fs::symlink("content", folders.home().join("link")).unwrap();
        assert!(matches!(check("link/x.parlour"), Err(Error::Reserved)));
    }
}
