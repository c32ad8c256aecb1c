//! No place is unearned, and no loss is cancelled.

use crate::code_maze::{LEVELS, TINY, guess, walk_out};
use crate::fruity_match::submit;
use crate::harness::{Drive, Home};
use crate::saves::save_as;
use crate::shell::SMALL_HEX;

const SCORE: &str = "content/games/code-maze/score.rhai";
const TINY_MAZE: [&str; 5] = ["code-maze", "--seed", "2", "--set", "difficulty=tiny"];

/// Who won or lost each result, and why it is not ranked.
fn verdicts(home: &Home) -> Vec<String> {
    let csv = home.run(&["results"], "").ok();
    let verdict = |row: &str| row.split(',').collect::<Vec<_>>()[3..6].join(" ");
    let rows = csv.lines().skip(1);
    rows.map(|row| verdict(row).trim().to_owned()).collect()
}

fn crack(drive: &mut Drive, secret: &str) {
    for digit in secret.chars() {
        drive.key(&digit.to_string()).key("Space");
    }
    assert_eq!(drive.key("Enter").status(), "won");
}

/// A Mastermind seed whose maker is honest, and its secret, learnt on another computer.
fn honest_deal() -> (String, String) {
    let elsewhere = Home::new();
    let honest = (1..).find_map(|seed: u32| {
        let mut drive = elsewhere.drive(&["mastermind", "--seed", &seed.to_string()]);
        let secret = drive.key("o").value("secret").to_owned();
        (drive.status() == "lost").then(|| (seed.to_string(), secret))
    });
    honest.unwrap()
}

fn code_of(seed: &str) -> String {
    let elsewhere = Home::new();
    let mut drive = elsewhere.drive(&["mastermind", "--seed", seed]);
    drive.key("o").value("host-challenge").to_owned()
}

fn enter_code(home: &Home, profile: &str, code: &str) -> Drive {
    let mut drive = home.drive(&["--profile", profile]);
    drive.click("host-code").send(&format!("type {code}"));
    drive.key("Enter");
    drive
}

/// The rows of each table on the rankings page, with `deal` before those of a shared deal's.
fn tables(home: &Home, game: &str) -> Vec<String> {
    let mut drive = home.drive(&[]);
    drive.click(&format!("game-{game}")).click("host-rankings");
    let lines = drive
        .reply
        .nodes
        .iter()
        .filter_map(|node| match &node.label {
            label if node.id.starts_with("host-rank-") => Some(label.clone()),
            label => label.contains("shared deal").then(|| "deal".into()),
        });
    lines.collect()
}

fn home_with_tiny_maze() -> Home {
    let home = Home::new();
    home.write(LEVELS, TINY);
    home
}

#[test]
fn a_secret_seen_in_a_retry_does_not_rank_the_save_from_before_it() {
    let (seed, secret) = honest_deal();
    let home = Home::new();
    let mut drive = home.drive(&["mastermind", "--seed", &seed]);
    save_as(drive.key("1"), "early");
    drive.click("host-pause").click("host-retry").key("o");
    crack(drive.send("drop early.parlour"), &secret);
    drive.expect("played this deal before");
    assert_eq!(tables(&home, "mastermind"), [""; 0]);
}

#[test]
fn a_restored_game_ranks_only_if_this_computer_has_it_just_so() {
    let (seed, secret) = honest_deal();
    for (has_peeked, is_elsewhere) in [(false, false), (true, false), (false, true)] {
        let home = Home::new();
        home.drive(&["mastermind", "--seed", &seed]).key("1");
        let backup = home.path("class.parlour-backup");
        let backup = backup.to_str().unwrap();
        home.run(&["backup", backup], "").ok();
        if has_peeked {
            home.drive(&["mastermind", "--resume"]).key("o");
        }
        let other = Home::new();
        let restored = if is_elsewhere { &other } else { &home };
        restored.run(&["restore", backup, "--yes"], "").ok();
        crack(&mut restored.drive(&["mastermind", "--resume"]), &secret);
        let reason = if has_peeked || is_elsewhere {
            " assisted"
        } else {
            ""
        };
        assert_eq!(verdicts(restored), [format!("Player won{reason}")]);
    }
}

#[test]
fn a_maze_ranks_from_its_latest_save_but_not_after_scouting_or_from_another_computer() {
    let home = home_with_tiny_maze();
    let mut drive = home.drive(&TINY_MAZE);
    save_as(drive.send("wait 1000"), "scout");
    drive.click("host-resume").send("wait 5000");
    walk_out(drive.send("drop scout.lbr"));
    drive.expect("an earlier save was used");
    assert!(!drive.has("host-rank-1"));

    let other = Home::new();
    let file = home.path("scout.lbr");
    let mut drive = other.drive(&["--open", file.to_str().unwrap()]);
    walk_out(drive.expect("begun elsewhere"));
    assert!(!drive.expect("on another computer").has("host-rank-1"));

    let home = home_with_tiny_maze();
    save_as(home.drive(&TINY_MAZE).send("wait 1000"), "latest");
    let mut drive = home.drive(&["--open", "latest.lbr"]);
    walk_out(&mut drive);
    assert!(drive.has("host-congratulations"), "{}", drive.text());
}

#[test]
fn a_game_is_spoilt_by_playing_a_copy_of_it_but_not_by_opening_one() {
    for (moves_in_copy, is_ranked) in [(&[][..], true), (&["cell-c3"], false)] {
        let home = Home::new();
        let mut drive = home.drive(&SMALL_HEX);
        save_as(&mut drive, "start");
        drive.click("cell-a2").send("drop start.parlour");
        for cell in moves_in_copy {
            drive.click(cell);
        }
        drive.click("host-back").click("game-hex");
        drive.click("host-unfinished-2");
        for cell in ["a1", "b2", "b1", "c2"] {
            drive.click(&format!("cell-{cell}"));
        }
        assert_eq!(drive.status(), "won");
        assert_eq!(drive.has("host-rank-1"), is_ranked);
    }
}

#[test]
fn undo_cancels_neither_a_loss_nor_the_opponents_win() {
    // The move that is taken back is the loser's, or the winner's.
    for undo_after in ["a1", "b1"] {
        let home = Home::new();
        let mut drive = home.drive(&SMALL_HEX);
        for cell in ["a1", "b1", "a2", "b2", "a3", "b3"] {
            drive.click(&format!("cell-{cell}"));
            if cell == undo_after {
                drive.click("undo").click("redo");
            }
        }
        assert_eq!(drive.status(), "lost");
        assert_eq!(drive.node("host-rank-1").label, "1. Bo");
        assert_eq!(verdicts(&home), ["Player lost", "Bo won"]);
    }
}

#[test]
fn an_opponent_who_takes_a_move_back_and_plays_another_has_had_help() {
    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    drive.click("cell-a1").click("cell-c3").click("undo");
    for cell in ["b1", "a2", "b2", "a3", "b3"] {
        drive.click(&format!("cell-{cell}"));
    }
    assert_eq!(verdicts(&home), ["Player lost", "Bo won assisted"]);
}

fn place<'a>(drive: &'a mut Drive, cells: &str) -> &'a mut Drive {
    for cell in cells.split(' ') {
        drive.click(&format!("cell-{cell}"));
    }
    drive
}

#[test]
fn the_second_player_cannot_cancel_a_loss_by_undo_or_mend_a_blunder_by_a_save() {
    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    place(&mut drive, "a2 a1 b2 b1").click("undo").click("redo");
    place(&mut drive, "c2");
    assert_eq!(verdicts(&home), ["Player won", "Bo lost"]);

    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    save_as(place(&mut drive, "a1"), "early");
    place(&mut drive, "c3 b1").send("drop early.parlour");
    place(&mut drive, "b1 a2 b2 a3 b3");
    assert_eq!(verdicts(&home), ["Player lost", "Bo won assisted"]);
}

#[test]
fn a_save_from_before_an_undo_is_this_computers_and_its_loss_counts() {
    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    save_as(place(&mut drive, "a1 b1 a2 b2"), "late");
    place(drive.click("undo").click("undo"), "c1");
    place(drive.send("drop late.parlour"), "a3 b3");
    assert_eq!(verdicts(&home), ["Player lost", "Bo won"]);
}

#[test]
fn giving_up_a_duel_is_a_loss_even_if_a_copy_of_it_is_left() {
    let home = Home::new();
    let mut drive = home.drive(&SMALL_HEX);
    save_as(place(&mut drive, "a2"), "early");
    place(&mut drive, "b1 c3 b2").send("drop early.parlour");
    drive
        .click("host-back")
        .click("game-hex")
        .click("host-unfinished-2");
    drive.key("Ctrl+N").click("host-confirm");
    drop(drive);
    assert_eq!(verdicts(&home), ["Player lost", "Bo won"]);
}

#[test]
fn opening_a_save_from_a_timed_question_costs_the_game_itself_nothing() {
    let home = Home::new();
    home.write(LEVELS, format!("{TINY}interval = 5\n"));
    let mut drive = home.drive(&[&TINY_MAZE[..], &["--set", "timed-answers=true"]].concat());
    save_as(drive.send("wait 5000"), "asked");
    guess(drive.click("host-resume"));
    drive.send("drop asked.lbr").click("host-back");
    assert_eq!(verdicts(&home), ["Player unfinished unfinished"]);
    walk_out(drive.click("game-code-maze").click("host-unfinished-2"));
    assert!(drive.has("host-rank-1"), "{}", drive.text());
}

#[test]
fn a_duel_lost_after_an_earlier_save_counts_once() {
    let home = Home::new();
    let mut drive = home.drive(&["fruity-match", "--seed", "3", "--set", "opponent=knuth"]);
    submit(&mut drive, "1234");
    save_as(&mut drive, "early");
    submit(&mut drive, "1111");
    drive.send("drop early.parlour");
    while drive.status() == "playing" {
        submit(&mut drive, "1111");
    }
    assert_eq!(verdicts(&home), ["Player lost"]);
    // The game itself is still unfinished, and giving it up costs nothing more.
    drive.click("host-restart").click("host-new");
    assert_eq!(drive.screen(), "play");
    assert!(!drive.has("host-confirm"));
    drop(drive);
    assert_eq!(verdicts(&home), ["Player lost"]);
}

#[test]
fn a_code_ranks_each_profiles_first_try_in_its_own_table_and_shows_the_score_to_beat() {
    let (seed, secret) = honest_deal();
    let code = code_of(&seed);
    let home = Home::new();
    enter_code(&home, "Spare", &code).click("host-new").key("o");
    let mut ana = enter_code(&home, "Ana", &code);
    // Changing an option and back does not make it another deal.
    ana.click("host-set-rules=honest");
    ana.click("host-set-rules=random").click("host-new");
    crack(&mut ana, &secret);
    assert_eq!(ana.expect("This deal").node("host-rank-1").label, "1. Ana");
    crack(ana.click("host-retry"), &secret);
    ana.expect("played this deal before");

    let mut bo = enter_code(&home, "Bo", &code);
    assert_eq!(bo.expect("To beat").node("host-rank-1").label, "1. Ana");
    crack(bo.click("host-new"), &secret);
    assert_eq!(tables(&home, "mastermind"), ["deal", "1. Ana", "2. Bo"]);

    let mut cy = home.drive(&["mastermind", "--seed", &seed, "--profile", "Cy"]);
    crack(&mut cy, &secret);
    assert_eq!(
        tables(&home, "mastermind"),
        ["1. Cy", "deal", "1. Ana", "2. Bo", "3. Cy"]
    );
}

#[test]
fn a_deal_that_a_spare_profile_plays_meanwhile_ranks_only_in_its_own_table() {
    let (seed, secret) = honest_deal();
    let home = Home::new();
    drop(home.drive(&["mastermind", "--seed", &seed, "--profile", "Ana"]));
    let mut spare = enter_code(&home, "Spare", &code_of(&seed));
    spare.click("host-new").key("o");
    let database = rusqlite::Connection::open(home.path("parlour.db")).unwrap();
    let removal = "PRAGMA foreign_keys = ON; DELETE FROM profiles WHERE name = 'Spare'";
    database.execute_batch(removal).unwrap();
    let mut ana = home.drive(&["mastermind", "--resume", "--profile", "Ana"]);
    crack(&mut ana, &secret);
    assert_eq!(tables(&home, "mastermind"), ["deal", "1. Ana"]);
}

#[test]
fn help_says_beforehand_that_it_costs_the_rank() {
    let home = Home::new();
    let drive = home.drive(&SMALL_HEX);
    let tutorial = home.drive(&["hex", "--set", "tutorial=true"]);
    for id in ["hint", "undo"] {
        assert!(drive.value(id).contains("not ranked"));
        assert_eq!(tutorial.value(id), "");
    }
}

#[test]
fn a_timed_question_that_is_left_counts_as_missed_and_an_untimed_one_waits() {
    for (timed, is_killed) in [(true, false), (true, true), (false, false)] {
        let home = Home::new();
        let setting = format!("timed-answers={timed}");
        let mut drive = home.drive(&["code-maze", "--set", &setting]);
        assert!(drive.send("wait 30000").has("question"));
        let warning = drive.click("host-pause").text();
        assert_eq!(warning.contains("counts as missed"), timed);
        match is_killed {
            true => drive.kill(),
            false => drop(drive),
        }
        let drive = home.drive(&["code-maze", "--resume"]);
        assert_eq!(drive.has("question"), !timed);
        assert_eq!(drive.text().contains("counts as missed"), timed);
        assert_eq!(drive.value("wrong"), if timed { "1" } else { "0" });
    }
}

#[test]
fn a_pack_that_stands_in_for_a_bundled_one_ranks_apart_unless_it_asks_the_same() {
    let home = home_with_tiny_maze();
    let win = |profile: &str| {
        let more = ["--set", "packs=python", "--profile", profile];
        walk_out(&mut home.drive(&[&TINY_MAZE[..], &more].concat()));
    };
    win("Ana");
    let bundled = crate::harness::root().join("content/quizzes/python.toml");
    let copy = format!("# Mine\n{}", std::fs::read_to_string(bundled).unwrap());
    home.write("content/quizzes/python.toml", copy.replace('\n', "\r\n"));
    win("Bo");
    let easy = "[[question]]\nprompt = \"1 + 1?\"\nanswer = \"2\"\n";
    home.write("content/quizzes/python.toml", easy);
    win("Sly");
    assert_eq!(tables(&home, "code-maze"), ["1. Sly", "1. Ana", "2. Bo"]);
}

#[test]
fn a_score_script_that_is_edited_or_fails_after_the_deal_wins_no_place() {
    let home = home_with_tiny_maze();
    drop(home.drive(&TINY_MAZE));
    home.write(SCORE, "fn score(game) { 0 }");
    let mut drive = home.drive(&["code-maze", "--resume"]);
    walk_out(&mut drive);
    assert!(!drive.expect("was changed or failed").has("host-rank-1"));

    let home = home_with_tiny_maze();
    home.write(SCORE, "fn score(game) { 1000 / game.wrong }");
    let mut drive = home.drive(&TINY_MAZE);
    walk_out(&mut drive);
    assert_eq!(verdicts(&home), ["Player won other-rules"]);
}

#[test]
fn a_press_meant_for_walking_does_not_answer_but_a_later_one_or_a_click_does() {
    let home = Home::new();
    let asked = || {
        let mut drive = home.drive(&["code-maze", "--seed", "7", "--size", "1366x768"]);
        let [x, y, width, height] = drive.send("wait 30000").node("choice-1").rect;
        drive.send(&format!("pointer {} {}", x + width / 2.0, y + height / 2.0));
        drive
    };
    let mut drive = asked();
    assert!(drive.send_all(&["press", "release"]).has("question"));
    assert!(
        drive
            .send_all(&["wait 1000", "press", "release"])
            .has("verdict")
    );
    drop(drive);
    assert!(asked().click("choice-1").has("verdict"));
    assert!(asked().key("1").has("verdict"));
}

#[test]
fn a_press_does_not_start_again_as_the_time_runs_out() {
    let home = Home::new();
    home.write(LEVELS, format!("{TINY}time_limit = 2\n"));
    let mut drive = home.drive(&TINY_MAZE);
    let [x, y, ..] = drive.send("wait 2000").node("host-new").rect;
    drive.send(&format!("pointer {} {}", x + 9.0, y + 9.0));
    assert_eq!(drive.send_all(&["press", "release"]).status(), "lost");
    drive.send_all(&["wait 1000", "press", "release"]);
    assert_eq!(drive.status(), "playing");
}

#[test]
fn a_duel_between_people_from_set_up_hands_over_before_the_first_secret() {
    let home = Home::new();
    drop(home.drive(&["--profile", "Bo"]));
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive.click("game-fruity-match");
    drive.click("host-set-opponent=profile:1").click("host-new");
    assert!(!drive.expect("Ana, it’s your turn").has("plate-1"));
    assert!(drive.click("host-hand-over").has("plate-1"));
}
