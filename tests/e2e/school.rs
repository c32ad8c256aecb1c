//! The teacher's PIN, hidden games and the system folder.

use crate::harness::{Drive, Home, Ran};
use std::process::Stdio;

const PIN: &str = "2468";
const PACK: &str = "[[question]]\nprompt = \"Is the Vardar a river?\"\nchoices = [\"yes\", \"no\"]\nanswer = \"yes\"\n";
/// Nothing shows whether its keys count from 0 or from 1.
const UNSURE: &str = "Stem,Alt A,Alt B,Alt C,Key\nWhich bird hoots?,hen,owl,tit,1\nWhich fish leaps?,eel,cod,salmon,2\n";

fn run(home: &Home, args: &[&str], variables: &[(&str, &str)]) -> Ran {
    let mut command = home.command(args);
    command.envs(variables.iter().copied()).stdin(Stdio::null());
    command.output().unwrap().into()
}

fn set_pin(home: &Home) {
    run(home, &["pin", "set"], &[("PARLOUR_NEW_PIN", PIN)]).ok();
}

fn guarded_home() -> Home {
    let home = Home::new();
    set_pin(&home);
    home
}

fn start(home: &Home) -> Drive {
    home.drive(&["--profile", "Ana"])
}

#[track_caller]
fn enter<'a>(drive: &'a mut Drive, pin: &str) -> &'a mut Drive {
    assert!(drive.node("host-pin").focused);
    drive.send(&format!("type {pin}")).key("Enter")
}

/// The command must lead to the question for the PIN, which is cancelled.
#[track_caller]
fn assert_asks(drive: &mut Drive, command: &str) {
    let screen = drive.screen().to_owned();
    assert!(drive.send(command).has("host-pin"), "{command}");
    let says_what_for = drive.node("host-pin-about").label.starts_with("Enter the");
    assert!(says_what_for, "{command}");
    assert!(!drive.key("Escape").has("host-pin"), "{command}");
    assert_eq!(drive.screen(), screen);
}

#[test]
fn a_pin_is_set_changed_and_removed_in_settings_and_is_never_shown() {
    let home = Home::new();
    let mut drive = start(&home);
    let type_twice = |drive: &mut Drive, first: &str, second: &str| {
        drive.send(&format!("type {first}")).key("Enter");
        drive.send(&format!("type {second}"));
        assert_eq!(drive.value("host-pin-again"), "•".repeat(second.len()));
        drive.key("Enter");
    };
    drive.click("host-settings").click("host-pin-set");
    type_twice(&mut drive, PIN, "2486");
    type_twice(drive.expect("The two differ"), "12", "12");
    type_twice(drive.expect("4 to 64 characters"), PIN, PIN);
    run(&home, &["results"], &[("PARLOUR_PIN", PIN)]).ok();

    enter(drive.click("host-pin-change"), PIN);
    type_twice(&mut drive, "owl post", "owl post");
    enter(drive.click("host-pin-remove"), PIN).expect("That is not the PIN");
    drive.send("type owl post").key("Ctrl+A").key("Ctrl+C");
    assert!(!drive.reply.copied.clone().unwrap().contains("owl"));
    drive.expect("to remove it from this computer").key("Enter");
    // Cancel has the focus.
    assert!(
        drive
            .expect("Remove the PIN?")
            .key("Enter")
            .has("host-pin-remove")
    );
    enter(drive.click("host-pin-remove"), "owl post");
    assert!(drive.click("host-confirm").has("host-pin-set"));
    assert_eq!(home.run(&["pin", "status"], "").ok(), "No PIN is set.\n");
}

#[test]
fn every_way_to_a_teachers_business_asks_even_in_a_window_that_was_open_before() {
    let home = Home::new();
    drop(home.drive(&["--profile", "Bo"]));
    home.run(&["backup", "old.parlour-backup"], "").ok();
    home.write("rivers.toml", PACK);
    let library = format!("game{}", std::env::consts::DLL_SUFFIX);
    home.write(&library, "");
    let mut drive = start(&home);
    set_pin(&home);
    for command in [
        "click host-content",
        "click host-plugins",
        "drop rivers.toml",
        "drop old.parlour-backup",
        &format!("drop {library}"),
    ] {
        assert_asks(&mut drive, command);
    }
    for (way, ids) in [
        (
            &["host-profile"][..],
            &["host-change-1", "host-remove-1"][..],
        ),
        (&["game-hex", "host-rankings"], &["host-export"]),
        (
            &["host-settings"],
            &[
                "host-back-up",
                "host-restore",
                "host-pin-change",
                "host-pin-remove",
                "host-hide-games",
            ],
        ),
    ] {
        way.iter().for_each(|id| _ = drive.click(id));
        for id in ids {
            assert_asks(&mut drive, &format!("click {id}"));
        }
        way.iter().for_each(|_| _ = drive.key("Escape"));
    }
    // A drop that was cancelled does not ride on the next PIN.
    enter(drive.click("host-content"), PIN);
    assert!(drive.has("host-pack-python") && !drive.has("host-pack-rivers"));
}

#[test]
fn an_entered_pin_lasts_through_content_and_not_for_the_next_pupil() {
    let home = guarded_home();
    home.write("rivers.toml", PACK);
    let mut drive = start(&home);
    enter(drive.click("host-content"), PIN).send("drop rivers.toml");
    drive
        .click("host-pack-rivers")
        .click("host-content-edit-quiz");
    assert_eq!(drive.screen(), "editor");
    drive.click("host-back").click("host-content-play");
    assert_eq!(drive.screen(), "setup");
    assert_asks(&mut drive, "drop rivers.toml");
    assert_asks(drive.key("Escape"), "click host-content");
}

#[test]
fn what_is_left_open_is_covered_after_five_minutes() {
    let home = guarded_home();
    let mut drive = start(&home);
    enter(drive.click("host-content"), PIN).send("wait 299000");
    drive.click("host-pack-python").send("wait 299000");
    assert_eq!(drive.screen(), "content");
    assert_eq!(drive.send("wait 1000").screen(), "locked");
    assert!(!drive.has("host-pack-python"));
    assert_eq!(enter(&mut drive, PIN).screen(), "content");
    assert_eq!(drive.send("wait 300000").key("Escape").screen(), "launcher");

    enter(drive.click("host-settings").click("host-back-up"), PIN);
    assert!(drive.has("host-path"));
    drive.send("wait 300000").click("host-back");
    assert_eq!(
        (drive.screen(), drive.has("host-path")),
        ("settings", false)
    );
}

#[test]
fn one_pin_does_for_files_dropped_together_unless_a_game_holds_one_back() {
    let home = guarded_home();
    home.write("rivers.toml", PACK);
    home.write("zoo.csv", UNSURE);
    let mut drive = start(&home);
    drive.send_all(&["drop rivers.toml", "drop zoo.csv"]);
    assert_eq!(enter(&mut drive, PIN).screen(), "columns");
    assert!(home.path("content/quizzes/rivers.toml").exists());
    drive.click("host-columns-cancel");

    drive.click("game-hex").click("host-new");
    enter(drive.send("drop zoo.csv"), PIN).click("host-back");
    assert!(drive.has("host-pin"));
    assert_eq!(drive.key("Escape").screen(), "launcher");
    assert!(!drive.has("host-add-waiting"));
    // The file that was left out holds up nothing.
    home.write("lakes.toml", PACK.replace("river", "lake"));
    enter(drive.send("drop lakes.toml"), PIN);
    assert!(home.path("content/quizzes/lakes.toml").exists());
    assert!(!home.path("content/quizzes/zoo.csv").exists());
}

#[test]
fn the_question_counts_all_drops_and_a_late_one_clears_what_was_typed() {
    let home = guarded_home();
    let mut drive = start(&home);
    let drop_pack = |drive: &mut Drive, number: u32| {
        let name = format!("p{number}.toml");
        home.write(&name, PACK.replace("Vardar", &name));
        drive.send(&format!("drop {name}"));
    };
    (1..=25).for_each(|number| drop_pack(&mut drive, number));
    drive.expect("these 25 items").send(&format!("type {PIN}"));
    drop_pack(&mut drive, 26);
    drive.expect("26 items to this computer: p1.toml, p2.toml, p3.toml, …, p26.toml");
    assert_eq!(drive.expect("More has been dropped").value("host-pin"), "");
    assert!(!drive.key("Enter").node("host-pin-unlock").enabled);
    assert!(!enter(&mut drive, PIN).has("host-pin"));
    let added = std::fs::read_dir(home.path("content/quizzes")).unwrap();
    assert_eq!(added.count(), 26);
}

#[test]
fn a_question_left_on_a_pupils_screen_ends_the_pass_and_replace_asks_again() {
    let home = guarded_home();
    let kept = home.write("content/quizzes/rivers.toml", PACK);
    let other = PACK.replace("Vardar", "Drim");
    home.write("rivers.toml", &other);
    home.write("zoo.csv", UNSURE);
    let mut drive = start(&home);
    enter(drive.send_all(&["drop rivers.toml", "drop zoo.csv"]), PIN);
    assert_asks(&mut drive, "click host-add-replace");
    assert_asks(&mut drive, "click host-add-cancel");
    assert_eq!(std::fs::read_to_string(&kept).unwrap(), PACK);

    enter(drive.send("drop rivers.toml"), PIN);
    enter(drive.click("host-add-replace"), PIN);
    assert_eq!(std::fs::read_to_string(&kept).unwrap(), other);
    home.write("rivers.toml", PACK);
    enter(drive.click("host-content"), PIN).send("drop rivers.toml");
    drive.click("host-add-replace");
    assert_eq!(std::fs::read_to_string(&kept).unwrap(), PACK);
}

#[test]
fn the_cover_does_not_close_an_editor_with_unsaved_work() {
    let home = guarded_home();
    let mut drive = start(&home);
    enter(drive.click("host-content"), PIN);
    home.write("content/quizzes", "a file where the folder should be");
    drive.click("host-content-new-quiz").key("Enter");
    drive.send_all(&["type Kept?", "wait 10000", "wait 300000"]);
    drive.key("Escape").expect("unsaved changes");
    assert_eq!(drive.screen(), "locked");
    assert!(
        enter(&mut drive, PIN)
            .expect("Kept?")
            .has("host-edit-unsaved")
    );
}

#[test]
fn a_restore_brings_no_way_round_the_pin() {
    let home = Home::new();
    drop(start(&home));
    home.run(&["backup", "old.parlour-backup"], "").ok();
    set_pin(&home);
    let mut drive = start(&home);
    enter(drive.send("drop old.parlour-backup"), PIN).click("host-confirm");
    assert_eq!(drive.screen(), "profiles");
    assert_asks(&mut drive, "click host-change-1");
}

#[test]
fn a_game_cannot_be_saved_over_a_pack() {
    let home = guarded_home();
    let pack = home.write("content/quizzes/rivers.toml", PACK);
    let mut drive = home.drive(&["hex"]);
    drive.key("Ctrl+S").send("type content/quizzes/rivers.toml");
    drive
        .key("Enter")
        .key("Enter")
        .expect("only another saved game");
    assert_eq!(std::fs::read_to_string(pack).unwrap(), PACK);
    drive
        .key("Escape")
        .key("Ctrl+S")
        .send("type hidden-games/x");
    drive.key("Enter").expect("among Parlour’s own files");
    assert!(!home.path("hidden-games").exists());
}

#[test]
fn a_hand_in_cannot_be_saved_among_parlours_own_files() {
    let teacher = Home::new();
    let making = ["lesson", "new", "a.lesson", "--game", "hex"];
    teacher.run(&making, "").ok();
    let home = guarded_home();
    let mut drive = home.drive(&["--open", teacher.path("a.lesson").to_str().unwrap()]);
    drive.send("type Ana").key("Enter");
    drive.send_all(&[
        "click host-pause",
        "click host-hand-in",
        "click host-confirm",
    ]);
    drive.click("host-save-hand-in").send("type hidden-games/x");
    drive.key("Enter").expect("among Parlour’s own files");
    assert!(!home.path("hidden-games").exists());
}

#[test]
fn commands_take_the_pin_from_the_environment_and_yes_is_no_pin() {
    let home = guarded_home();
    home.write("rivers.toml", PACK);
    std::fs::create_dir_all(home.path("cache")).unwrap();
    let guarded = [
        "content add rivers.toml",
        "content export rivers --to out.xml",
        "content fetch rivers",
        "content check content/quizzes/rivers.toml --json",
        "content check cache/../content",
        "content remove rivers",
        "results",
        "backup all.parlour-backup",
        "restore all.parlour-backup",
        "hide hex",
        "unhide hex",
        "pin remove",
    ];
    let args = |line: &'static str| line.split(' ').chain(["--yes"]).collect::<Vec<_>>();
    let others = [
        "plugin add x",
        "plugin remove x",
        "plugin dev x",
        "plugin check x",
        "content check .",
        "pin set",
    ];
    for line in guarded.into_iter().chain(others) {
        let refusal = home.run(&args(line), &format!("{PIN}\n")).refused();
        assert!(refusal.contains("PARLOUR_PIN"), "{line}: {refusal}");
    }
    for line in ["list", "content list", "content check rivers.toml", "hide"] {
        home.run(&args(line), "").ok();
    }
    for line in guarded {
        run(&home, &args(line), &[("PARLOUR_PIN", PIN)]).ok();
    }
    home.run(&["results"], "").ok();
}

#[test]
fn windows_and_commands_share_the_retry_limit_and_deleting_the_file_resets_the_pin() {
    let home = guarded_home();
    for _ in 0..4 {
        let refusal = run(&home, &["results"], &[("PARLOUR_PIN", "1111")]).refused();
        assert!(refusal.contains("not the PIN"), "{refusal}");
    }
    enter(start(&home).click("host-content"), "1111").expect("Too many wrong PINs");
    // However long this test has taken, the wait has not run out.
    let tries = std::fs::read_to_string(home.path("pin-tries")).unwrap();
    home.write("pin-tries", format!("{} {}", &tries[..10], u64::MAX));
    let refusal = run(&home, &["results"], &[("PARLOUR_PIN", PIN)]).refused();
    assert!(refusal.contains("try again in 1 min"), "{refusal}");

    std::fs::remove_file(home.path("pin")).unwrap();
    assert_eq!(start(&home).click("host-content").screen(), "content");
    set_pin(&home);
    run(&home, &["results"], &[("PARLOUR_PIN", PIN)]).ok();
}

#[test]
fn a_hidden_game_starts_in_no_way_and_comes_back_with_its_unfinished_game() {
    let home = Home::new();
    let mut drive = start(&home);
    let code = drive.click("game-hex").value("host-challenge").to_owned();
    drive
        .click("host-new")
        .key("Ctrl+S")
        .send("type game.hexes");
    drive.key("Enter").click("host-back").click("host-settings");
    drive.click("host-hide-games").click("host-hide-game-hex");
    drive
        .click("host-hide-save")
        .expect("Hidden: Hex")
        .key("Escape");
    assert!(!drive.has("game-hex") && drive.has("game-quiz"));
    drive.click("host-code").send(&format!("type {code}"));
    drive.key("Enter").expect("a game that is hidden");
    drive.send("drop game.hexes").expect("“hex” is hidden");
    drop(drive);
    for args in [
        &["drive", "hex"][..],
        &["tool", "hex"],
        &["drive", "--resume", "--profile", "Ana"],
        &["drive", "--open", "game.hexes"],
    ] {
        assert!(home.run(args, "").refused().contains("is hidden"));
    }
    assert!(home.run(&["hide", "hax"], "").refused().contains("no game"));
    assert_eq!(home.run(&["hide"], "").ok(), "hex\n");
    assert_eq!(home.run(&["unhide", "hex"], "").ok(), "");
    assert!(start(&home).has("host-continue-hex"));
}

#[test]
fn a_game_hidden_from_its_own_menu_deals_no_more_and_what_a_command_hid_stays_hidden() {
    let home = Home::new();
    let mut drive = home.drive(&["quiz"]);
    home.run(&["hide", "hex"], "").ok();
    drive.key("Escape").click("host-settings");
    drive.click("host-hide-games").click("host-hide-game-quiz");
    drive.click("host-hide-save").key("Escape");
    assert_eq!(home.run(&["hide"], "").ok(), "hex\nquiz\n");
    for id in ["host-new", "host-retry"] {
        drive.send("wait 60000").click(id).expect("game is hidden");
        assert!(drive.has("host-resume"), "{id}");
    }
    assert_eq!(drive.click("host-restart").screen(), "launcher");
}

#[cfg(unix)]
#[test]
fn the_systems_pin_can_be_read_by_all_whatever_the_umask() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    let parlour = home.command(&[]);
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "umask 077 && exec \"$0\" pin set --system"]);
    let set = parlour.get_envs();
    shell.envs(set.filter_map(|(name, value)| Some((name, value?))));
    shell.env("PARLOUR_SYSTEM", home.path("etc/parlour"));
    shell.env("PARLOUR_NEW_PIN", PIN).arg(parlour.get_program());
    Ran::from(shell.output().unwrap()).ok();
    let mode = |name| home.path(name).metadata().unwrap().permissions().mode() & 0o777;
    let modes = ["etc", "etc/parlour", "etc/parlour/pin"].map(mode);
    assert_eq!(modes, [0o755, 0o755, 0o644]);
}

#[test]
fn the_system_folder_gives_every_home_its_content_settings_and_pin() {
    let system = Home::new();
    system.write("content/quizzes/rivers.toml", PACK);
    system.write("content/pictures/Hills/a.svg", crate::album::landscape());
    system.write(
        "settings.toml",
        "hidden_games = [\"hex\"]\nlanguage = \"sk\"\ncolour = 1\n",
    );
    let folder = system.path("");
    let variables = [
        ("PARLOUR_SYSTEM", folder.to_str().unwrap()),
        ("PARLOUR_NEW_PIN", PIN),
        ("PARLOUR_PIN", PIN),
    ];
    run(&Home::new(), &["pin", "set", "--system"], &variables).ok();

    let home = Home::new();
    let drive = |args: &[&str]| {
        let mut command = home.command(&[&["drive", "--profile", "Ana"], args].concat());
        command.envs(variables);
        Drive::start(command)
    };
    let mut launcher = drive(&[]);
    launcher
        .expect("Nastavenia")
        .expect("settings.toml, riadok 3");
    assert!(!launcher.has("game-hex"));
    enter(launcher.click("host-content"), PIN).click("host-pack-rivers");
    assert!(!launcher.has("host-content-remove") && !launcher.has("host-content-edit-quiz"));
    launcher.key("Escape").click("host-settings");
    assert!(launcher.has("host-pin-state") && !launcher.has("host-pin-remove"));
    let quiz = drive(&["quiz", "--set", "packs=rivers"]);
    assert_eq!(quiz.value("question"), "Is the Vardar a river?");
    let puzzle = drive(&["sliding-puzzle", "--set", "category=Hills"]);
    assert_eq!(puzzle.status(), "playing");

    for (args, words) in [
        (
            &["content", "remove", "rivers", "--yes"][..],
            "system folder",
        ),
        (&["content", "remove", "Hills", "--yes"], "system folder"),
        (&["unhide", "hex"], "for all users"),
        (&["pin", "remove"], "for all users"),
    ] {
        let refusal = run(&home, args, &variables).refused();
        assert!(refusal.contains(words), "{refusal}");
    }
    let refusal = run(&home, &["pin", "set", "--system"], &variables[1..]).refused();
    assert!(refusal.contains("no system folder"), "{refusal}");
}

#[test]
fn a_new_profile_plays_unless_it_is_made_for_another_seat() {
    let home = Home::new();
    let mut drive = start(&home);
    drive.click("host-profile").click("host-add-profile");
    drive.send("type Bo").key("Enter").key("Escape");
    assert_eq!(drive.value("host-profile"), "Bo");
    drive.click("game-hex").click("host-new-profile-opponent");
    drive.send("type Cveta").key("Enter");
    assert!(drive.node("host-set-opponent=profile:3").selected);
    drop(drive);
    assert_eq!(home.drive(&[]).value("host-profile"), "Bo");
}
