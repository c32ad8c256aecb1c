//! Games that are scripts: from a new folder to the launcher, their slips, and the manual's examples.

use crate::harness::{Drive, Home, Ran, eventually, root};
use std::fs;
use std::io::Write;
use std::path::PathBuf;

/// A home with the template in `mine/`.
fn with_template() -> Home {
    let home = Home::new();
    home.run(&["plugin", "new", "mine", "--script"], "").ok();
    home
}

fn edit(home: &Home, file: &str, old: &str, new: &str) {
    let text = fs::read_to_string(home.path(file)).unwrap();
    assert!(text.contains(old), "{old}");
    home.write(file, text.replace(old, new));
}

fn check(home: &Home, game: &str) -> Ran {
    let effort = ["--games", "2", "--inputs", "40", "--slow-ms", "60000"];
    home.run(&[&["plugin", "check", game][..], &effort].concat(), "")
}

fn add(home: &Home, game: &str) -> Ran {
    home.run(&["plugin", "add", game, "--yes"], "")
}

fn develop(home: &Home) -> Drive {
    let args = ["plugin", "dev", "mine", "--drive", "--set", "opponent=Bo"];
    Drive::start(home.command(&args))
}

fn marks(drive: &Drive) -> String {
    let mark = |cell| drive.value(&format!("cell-{cell}")).replace("empty", ".");
    (0..9).map(mark).collect()
}

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn zip(home: &Home, name: &str, files: Files) -> PathBuf {
    let mut zip = zip::ZipWriter::new(fs::File::create(home.path(name)).unwrap());
    for (name, bytes) in files {
        let options = zip::write::SimpleFileOptions::default();
        zip.start_file(*name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
    home.path(name)
}

#[test]
fn a_new_script_passes_its_checks_installs_and_gets_all_that_a_library_gets() {
    let home = with_template();
    check(&home, "mine").ok();
    let added = add(&home, "mine");
    assert!(!added.stderr.contains("native code"), "{added:?}");
    added.ok();
    fs::remove_dir_all(home.path("mine")).unwrap();

    // The centre is the only reply to a corner that does not lose.
    let mut drive = home.drive(&["mine", "--set", "opponent=hard"]);
    assert_eq!(marks(drive.click("cell-0")), "x...o....");
    assert!(!drive.node("cell-4").enabled);
    assert_eq!(drive.node("cell-5").label, "Row 2, column 3");
    assert_eq!(marks(drive.click("undo")), ".........");
    drive.click("redo");
    drive.kill();
    let mut drive = home.drive(&["mine", "--resume"]);
    assert_eq!(marks(drive.click("cell-1")), "xxo.o....");
    assert!(drive.click("hint").node("cell-6").selected);
    assert_eq!(marks(drive.click("cell-3")), "xxoxo.o..");
    assert_eq!(drive.status(), "lost");
    drive.click("host-replay").click("host-replay-next");
    assert_eq!(marks(&drive), "x........");
    drop(drive);

    let mut drive = home.drive(&["mine", "--set", "opponent=Bo", "--profile", "Keys"]);
    assert_eq!(
        marks(drive.key("Down").key("Enter")).matches('x').count(),
        1
    );
    assert_eq!(drive.value("to-move"), "Bo");
    drop(drive);
    let mut drive = home.drive(&["mine", "--set", "opponent=Bo", "--profile", "Ana"]);
    for cell in [0, 3, 1, 4, 2] {
        drive.click(&format!("cell-{cell}"));
    }
    assert_eq!(drive.status(), "won");
    drive.click("host-rankings").expect("Ana");
    drop(drive);

    home.run(&["plugin", "remove", "mine", "--yes"], "").ok();
    assert!(!home.run(&["list"], "").ok().contains("mine"));
}

#[test]
fn a_zip_of_the_folder_can_be_checked_added_or_dropped_and_a_folder_is_found_where_it_lies() {
    let home = with_template();
    let [toml, rhai] =
        ["mine/game.toml", "mine/game.rhai"].map(|it| fs::read(home.path(it)).unwrap());
    let files = [
        ("Mine/game.toml", &toml[..]),
        ("Mine/game.rhai", &rhai),
        ("__MACOSX/._game.toml", b"\0"),
    ];
    let zipped = zip(&home, "mine.zip", &files);
    check(&home, "mine.zip").ok();
    add(&home, "mine.zip").ok();
    assert_eq!(home.drive(&["mine"]).status(), "playing");

    let other = Home::new();
    let mut app = other.drive(&["--profile", "Ana"]);
    app.send(&format!("drop {}", zipped.display()));
    app.click("host-confirm");
    eventually("its card", || app.send("look").has("game-mine"));

    let third = Home::new();
    third.write("plugins/work/game.toml", &toml);
    third.write("plugins/work/game.rhai", &rhai);
    assert!(third.run(&["list"], "").ok().contains("Mine"));
    edit(&third, "plugins/work/game.toml", "\"Mine\"", "\"Renamed\"");
    assert!(third.run(&["list"], "").ok().contains("Renamed"));
    add(&third, zipped.to_str().unwrap()).refused();
    assert!(third.path("plugins/work/game.rhai").exists());
}

#[test]
fn a_script_is_confined_as_the_bundled_games_are_and_is_never_called_native_code() {
    let home = with_template();
    let mut command = home.command(&["plugin", "add", "mine", "--yes"]);
    let added = Ran::from(command.env("PARLOUR_CONFINEMENT", "off").output().unwrap());
    assert!(
        added.stderr.starts_with("This game is a script"),
        "{added:?}"
    );
    let listed = home.run(&["list", "--json"], "").ok();
    let games: Vec<serde_json::Value> = serde_json::from_str(&listed).unwrap();
    let confined = |id: &str| &games.iter().find(|it| it["id"] == id).unwrap()["confined"];
    assert_eq!(confined("mine"), confined("pairs"));
    home.run(&["plugin", "confine", "mine", "--off", "--yes"], "")
        .refused();
}

#[test]
fn a_zip_that_is_no_sound_game_is_refused_with_its_cause() {
    let home = with_template();
    let toml = fs::read(home.path("mine/game.toml")).unwrap();
    let huge = vec![0; 13 << 20];
    let cases: [(Files, &str); 4] = [
        (&[("game.toml", &toml)], "game.rhai is missing"),
        (&[("game.toml", &toml), ("../up.svg", b"")], "up.svg"),
        (&[("game.toml", &toml), ("art/big.png", &huge)], "12 MB"),
        (&[("game.toml", b"api = 2\nnovelty = 1")], "newer Parlour"),
    ];
    for (files, cause) in cases {
        zip(&home, "bad.zip", files);
        let refusal = add(&home, "bad.zip").refused();
        assert!(refusal.contains(cause), "{refusal}");
    }
    home.write("bad.zip", "Dear Sir");
    add(&home, "bad.zip").refused();
    assert!(!home.run(&["list"], "").ok().contains("mine"));
}

#[test]
fn each_save_shows_at_the_same_position_and_a_slip_loses_nothing() {
    let home = with_template();
    let mut drive = develop(&home);
    drive.click("cell-0");
    let mut shows = |old: &str, new: &str, words: &str| {
        edit(&home, "mine/game.rhai", old, new);
        eventually(words, || drive.send("look").text().contains(words));
    };
    shows("fn view(s) {", "fn view(s) {{", "game.rhai, line");
    shows(
        "fn view(s) {{",
        "fn view(s) { s.cels;",
        "no key `cels` here; was `cells` meant?",
    );
    shows(" s.cels;", " flash(1);", "no function `flash`");
    shows(" flash(1);", "", "Row 1, column 1");
    shows(".plays(i)", ".plays(i).label(`Place ${i}`)", "Place 8");
    assert_eq!(marks(drive.click("cell-1")), "xo.......");
    assert_eq!(marks(drive.click("undo").click("undo")), ".........");
}

#[test]
fn a_runaway_script_costs_one_runner_and_says_where_in_the_players_language() {
    let home = with_template();
    let runaway = "fn play(s, i) { if i == 8 { loop { upto(3).map(|n| n); } }";
    edit(&home, "mine/game.rhai", "fn play(s, i) {", runaway);
    add(&home, "mine").ok();
    let mut command = home.command(&["drive", "mine", "--set", "opponent=Bo", "--lang", "pl"]);
    command.env("PARLOUR_WATCHDOG_MS", "0");
    let mut drive = Drive::start(command);
    drive.click("cell-0").click("cell-8");
    assert_eq!(drive.expect("game.rhai, wiersz 15").status(), "crashed");
    assert_eq!(drive.click("recover").value("cell-0"), "x");
    assert_eq!(drive.click("cell-1").value("cell-1"), "o");
}

#[test]
fn translations_and_tables_are_used_and_a_users_table_wins() {
    let home = with_template();
    home.write("mine/board.toml", "greeting = 'Hello'\n");
    home.write(
        "mine/lang/en.ftl",
        "title = Crosses\nfree = { $count } free\n",
    );
    home.write(
        "mine/lang/sk.ftl",
        "title = Krížiky\nfree = voľné: { $count }\n",
    );
    let script = "mine/game.rhai";
    edit(
        &home,
        script,
        "#{ cells:",
        "#{ word: table(\"board\").greeting, cells:",
    );
    let stat =
        ".plays(i)).status(stat(\"free\", s.word, tr(\"free\", #{ count: moves(s).len() })))";
    edit(&home, script, ".plays(i))", stat);
    add(&home, "mine").ok();
    assert_eq!(
        home.drive(&["mine"]).expect("Hello").value("free"),
        "9 free"
    );
    home.write("content/games/mine/board.toml", "greeting = 'Ahoj'\n");
    let mut drive = home.drive(&["mine", "--lang", "sk", "--profile", "Eva"]);
    assert_eq!(
        drive.expect("Krížiky").expect("Ahoj").value("free"),
        "voľné: 9"
    );

    edit(&home, script, "tr(\"free\"", "tr(\"fre\"");
    assert!(
        check(&home, "mine")
            .stdout
            .contains("messages: missing: fre\n")
    );
}

/// Each game in a page of the manual, as its `game.toml` and its `game.rhai`.
fn games_in(page: &str) -> Vec<[String; 2]> {
    let text = fs::read_to_string(root().join("docs").join(page)).unwrap();
    let blocks = |language: &str| -> Vec<String> {
        let fence = format!("```{language}\n");
        let rests = text.split(&fence).skip(1);
        let block = |rest: &str| rest.split("```").next().unwrap().into();
        rests.map(block).collect()
    };
    let games = blocks("toml").into_iter().zip(blocks("rhai"));
    games.map(Into::into).collect()
}

/// A home in which the manual's game has passed its checks and is installed.
fn with_example(number: usize) -> Home {
    let [toml, rhai] = games_in("scripts.md").swap_remove(number);
    let home = Home::new();
    home.write("example/game.toml", toml);
    home.write("example/game.rhai", rhai);
    check(&home, "example").ok();
    add(&home, "example").ok();
    home
}

#[test]
fn the_manuals_first_game_is_the_template() {
    let home = Home::new();
    home.run(&["plugin", "new", "noughts", "--script"], "").ok();
    let [toml, rhai] = games_in("plugins.md").swap_remove(0);
    let read = |name| fs::read_to_string(home.path(name)).unwrap();
    assert_eq!(read("noughts/game.toml"), toml);
    assert_eq!(
        read("noughts/game.rhai").split_once("\n\n").unwrap().1,
        rhai
    );
    assert_eq!(games_in("scripts.md").len(), 2, "each has a test below");
}

#[test]
fn the_manuals_card_game_shows_each_seat_only_its_own_hand_and_takes_a_drag() {
    let hand = |drive: &Drive| Vec::from_iter(drive.with_prefix("card-").map(|it| it.id.clone()));
    let home = with_example(0);
    let mut drive = home.drive(&["high-card", "--set", "opponent=Bo"]);
    let first = hand(&drive);
    drive.send(&format!("drag {} table", first[2]));
    assert!(hand(&drive).is_empty());
    let second = hand(drive.click("host-hand-over"));
    assert_eq!(format!("card-{}", drive.value("table")), first[2]);
    assert!(second.len() == 5 && second.iter().all(|card| !first.contains(card)));

    let mut drive = home.drive(&["high-card", "--profile", "Ana"]);
    for card in hand(&drive) {
        drive.click(&card);
    }
    assert!(["won", "lost"].contains(&drive.status()));
}

#[test]
fn the_manuals_quiz_asks_takes_a_key_and_ends_on_time() {
    let home = with_example(1);
    let question = |sum| format!("[[question]]\nprompt = '{sum}?'\nanswer = '4'\n");
    home.write(
        "content/quizzes/fours.toml",
        ["2 + 2", "1 + 3", "0 + 4"].map(question).concat(),
    );
    let mut drive = home.drive(&["sprint", "--set", "packs=fours"]);
    drive.click("answer").send("type 4").key("Enter");
    assert!(drive.has("move-next"));
    assert!(!drive.key("n").has("move-next"));
    drive.click("answer").send("type 5").key("Enter");
    assert_eq!(drive.send("wait 59000").value("left"), "1");
    assert_eq!(drive.send("wait 1000").status(), "won");
    drive.close();
    let results = home.run(&["results", "sprint"], "").ok();
    assert_eq!(results.matches('?').count(), 2, "{results}");
}
