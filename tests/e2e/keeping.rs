//! Games beside their saves, answers without an ending, and results in a spreadsheet.

use crate::code_maze::{LEVELS, guess, home_with_pack};
use crate::harness::{Home, root};
use crate::saves::save_as;
use crate::shell::{SMALL_HEX, slide, tiles, win_small_hex};

#[test]
fn an_older_save_opens_as_one_copy_beside_the_game_and_set_up_lists_both() {
    let home = Home::new();
    let mut drive = home.drive(&["sliding-puzzle", "--seed", "4"]);
    (0..2).for_each(|_| slide(&mut drive));
    save_as(&mut drive, "early");
    let early = tiles(&drive);
    (0..5).for_each(|_| slide(&mut drive));
    let late = tiles(&drive);
    for _ in 0..2 {
        assert_eq!(
            tiles(drive.send("drop early.parlour").expect("a copy")),
            early
        );
    }
    drive.kill();

    let mut drive = home.drive(&[]);
    drive.click("game-sliding-puzzle");
    let listed = drive.with_prefix("host-unfinished-");
    let listed: Vec<_> = listed
        .map(|node| node.label.split(" · 0:").next())
        .collect();
    assert_eq!(listed, [Some("Copy · 2 moves"), Some("7 moves")]);
    assert_eq!(tiles(drive.click("host-unfinished-2")), late);
    assert_eq!(drive.value("moves-left"), "125");
}

#[test]
fn a_save_of_parlour_1_is_the_game_that_its_database_has() {
    let home = Home::new();
    let release = root().join("tests/fixtures/1");
    home.write(
        "parlour.db",
        std::fs::read(release.join("parlour.db")).unwrap(),
    );
    let save = release.join("hex.save");
    let mut drive = home.drive(&["--profile", "Ана", "--open", save.to_str().unwrap()]);
    drive.click("host-back").click("game-hex");
    assert_eq!(drive.with_prefix("host-unfinished-").count(), 1);
}

#[test]
fn a_saves_size_grows_with_the_answers_and_not_with_their_square() {
    let size = |questions: usize| {
        let home = home_with_pack(questions);
        let level = format!("[easy]\nquestions = {questions}\ninterval = 1\n");
        home.write(LEVELS, level);
        home.write("content/games/code-maze/pace.toml", "view = 4\n");
        let mut drive = home.drive(&["code-maze", "--set", "packs=mine"]);
        for _ in 0..questions {
            guess(drive.send("wait 1000"));
        }
        save_as(&mut drive, "long");
        let file = home.path("long.lbr");
        let other = Home::new();
        let opened = other.drive(&["--open", file.to_str().unwrap()]);
        assert_eq!(opened.value("wrong"), drive.value("wrong"));
        std::fs::metadata(file).unwrap().len()
    };
    let (short, long) = (size(12), size(120));
    assert!(long < 15 * short, "{short} bytes, and then {long}");
}

#[test]
fn answers_are_exported_once_whether_their_game_is_killed_replaced_or_ended() {
    let home = home_with_pack(3);
    home.write(LEVELS, "[easy]\nquestions = 3\ninterval = 1\n");
    home.write("content/games/code-maze/pace.toml", "answer_time = 2\n");
    let maze = [
        "code-maze",
        "--set",
        "packs=mine",
        "--set",
        "timed-answers=true",
    ];
    let answers = |verdict: &str| {
        let csv = home.run(&["results"], "").ok();
        let rows = csv.lines().filter(|row| row.contains(",Mine "));
        rows.filter(|row| row.split(',').nth(4) == Some(verdict))
            .count()
    };
    let mut drive = home.drive(&maze);
    guess(drive.send("wait 1000"));
    drive.send("wait 3000").expect("Too late");
    drive.kill();
    assert_eq!(answers("unfinished"), 2);

    let mut drive = home.drive(&maze);
    while drive.send("wait 1000").status() == "playing" {
        guess(&mut drive);
    }
    assert_eq!((answers("unfinished"), answers("lost")), (2, 3));
}

#[test]
fn one_bad_byte_costs_only_its_cell() {
    let home = Home::new();
    (0..2).for_each(|_| win_small_hex(&mut home.drive(&SMALL_HEX)));
    let database = rusqlite::Connection::open(home.path("parlour.db")).unwrap();
    let spoil = "UPDATE results SET measures = CAST(x'7bff' AS TEXT), terms = '{' WHERE rowid = 1";
    database.execute(spoil, []).unwrap();
    let ran = home.run(&["results"], "");
    assert!(ran.stderr.contains("result 1 is damaged"), "{ran:?}");
    assert_eq!(ran.ok().matches(",Player,won,").count(), 2);
    let mut drive = home.drive(&[]);
    assert!(
        drive
            .click("game-hex")
            .click("host-rankings")
            .has("host-rank-1-1")
    );
}

#[test]
fn every_ranking_is_shown_however_many_there_are() {
    let home = Home::new();
    win_small_hex(&mut home.drive(&SMALL_HEX));
    let database = rusqlite::Connection::open(home.path("parlour.db")).unwrap();
    for copy in 2..=40 {
        let id = format!("{copy:08}-0000-4000-8000-000000000000");
        let rows = format!(
            "CREATE TEMP TABLE r AS SELECT * FROM results LIMIT 1; UPDATE r SET id = '{id}', rules = '{copy}';
             CREATE TEMP TABLE v AS SELECT * FROM verdicts LIMIT 1; UPDATE v SET result = '{id}';
             INSERT INTO results SELECT * FROM r; INSERT INTO verdicts SELECT * FROM v; DROP TABLE r; DROP TABLE v;"
        );
        database.execute_batch(&rows).unwrap();
    }
    let mut drive = home.drive(&[]);
    drive
        .click("game-hex")
        .click("host-rankings")
        .click("host-rank-40-1");
}

#[test]
fn the_window_and_the_command_write_a_workbook_in_which_a_formula_is_text() {
    let home = Home::new();
    let mut drive = home.drive(&[&SMALL_HEX[..], &["--profile", "=1+1"]].concat());
    win_small_hex(&mut drive);
    drive.click("host-rankings").click("host-export");
    drive.send("type Class 5.B").key("Enter");
    home.run(&["results", "--to", "all.XLSX"], "").ok();
    for name in ["Class 5.B.xlsx", "all.XLSX"] {
        let file = std::fs::File::open(home.path(name)).unwrap();
        let mut workbook = zip::ZipArchive::new(file).unwrap();
        let mut part = |name| std::io::read_to_string(workbook.by_name(name).unwrap()).unwrap();
        assert!(part("xl/sharedStrings.xml").contains("<t>=1+1</t>"));
        let sheet = part("xl/worksheets/sheet1.xml");
        assert_eq!(
            (sheet.matches("<row ").count(), sheet.contains("<f>")),
            (3, false)
        );
    }
}
