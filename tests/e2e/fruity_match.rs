//! FruityMatch through `drive`: each ending, each way to place a fruit, rankings, and the solver.

use crate::harness::{Drive, Home};

const MISS: &str = "1111";

fn start(home: &Home, opponent: &str) -> Drive {
    home.drive(&[
        "fruity-match",
        "--profile",
        "Ana",
        "--seed",
        "1",
        "--set",
        &format!("opponent={opponent}"),
    ])
}

pub fn submit(game: &mut Drive, digits: &str) {
    for digit in digits.chars() {
        game.key(&digit.to_string());
    }
    game.key("Enter");
}

/// Ana hides 1234 and her rival 3456. Each finds the other's on the row given; 11 is never.
fn duel(home: &Home, rival: &str, solved_on: [usize; 2]) -> Drive {
    let mut game = start(home, rival);
    submit(&mut game, "1234");
    game.click("host-hand-over");
    submit(&mut game, "3456");
    for row in 1..=solved_on[0].min(solved_on[1]).min(10) {
        for (answer, solving_row) in ["3456", "1234"].into_iter().zip(solved_on) {
            assert_eq!(game.status(), "playing");
            submit(&mut game, if row == solving_row { answer } else { MISS });
        }
    }
    game
}

fn plates(game: &Drive) -> [&str; 4] {
    ["plate-1", "plate-2", "plate-3", "plate-4"].map(|id| game.value(id))
}

/// No secret appears, as digits or as fruit on the plates.
#[track_caller]
fn assert_hidden(game: &Drive) {
    assert!(
        game.reply
            .nodes
            .iter()
            .all(|node| !node.id.starts_with("secret")),
        "{}",
        game.text()
    );
    assert!(
        !game.has("plate-1") || plates(game) == ["empty"; 4],
        "{}",
        game.text()
    );
}

fn solve(level: &str, secrets: &[String]) -> Vec<usize> {
    let output = Home::new()
        .run(
            &["tool", "fruity-match", "solve", "--level", level],
            &secrets.join("\n"),
        )
        .ok();
    assert_eq!(output.lines().count(), secrets.len());
    assert!(
        output
            .lines()
            .zip(secrets)
            .all(|(line, secret)| line.ends_with(secret))
    );
    output.lines().map(|line| line.split(' ').count()).collect()
}

fn all_codes() -> Vec<String> {
    (1111..=6666)
        .map(|n| n.to_string())
        .filter(|code| code.chars().all(|d| ('1'..='6').contains(&d)))
        .collect()
}

#[test]
fn two_profiles_win_lose_and_draw_on_the_same_row() {
    let home = Home::new();
    for (solved_on, status) in [([2, 3], "won"), ([2, 1], "lost"), ([2, 2], "draw")] {
        let game = duel(&home, "Bo", solved_on);
        assert_eq!(
            (
                game.status(),
                game.value("secret-1"),
                game.value("secret-2")
            ),
            (status, "1234", "3456")
        );
        assert_eq!(game.value("feedback-1-1"), "0,0");
        assert!(!game.has("undo"));
    }
}

#[test]
fn a_full_board_is_a_draw_but_a_sole_solver_on_row_ten_wins() {
    let home = Home::new();
    for (solved_on, status, last) in [([11, 11], "draw", "0,0"), ([10, 11], "won", "4,0")] {
        let game = duel(&home, "Bo", solved_on);
        assert_eq!(
            (
                game.status(),
                game.value("feedback-1-10"),
                game.value("feedback-2-10")
            ),
            (status, last, "1,0")
        );
    }
}

#[test]
fn each_level_can_be_lost_to_drawn_with_and_beaten() {
    for level in ["casual", "knuth", "optimal"] {
        let home = Home::new();
        // The first game shows the secret of this seed, and the row on which the computer solves.
        let play = |answer: &str, on_row: usize| {
            let mut game = start(&home, level);
            submit(&mut game, "6254");
            let mut rows = 0;
            while game.status() == "playing" {
                rows += 1;
                submit(&mut game, if rows == on_row { answer } else { MISS });
                assert!(game.has(&format!("feedback-2-{rows}")));
            }
            (
                game.status().to_owned(),
                game.value("secret-2").to_owned(),
                rows,
            )
        };
        let (status, secret, rows) = play(MISS, 0);
        assert_eq!(status, "lost", "{level}");
        assert_eq!(play(&secret, rows).0, "draw", "{level}");
        assert_eq!(play(&secret, 1).0, "won", "{level}");
    }
}

#[test]
fn the_mouse_places_and_removes_fruit_in_every_way() {
    let home = Home::new();
    let mut game = start(&home, "knuth");
    game.send("drag bowl-5 plate-2")
        .send("double-click bowl-1")
        .send("right-click bowl-6");
    assert_eq!(
        plates(game.click("bowl-2").click("plate-4")),
        ["Orange", "Apple", "Peach", "Watermelon"]
    );
    game.send("drag plate-1 plate-4")
        .send("right-click plate-2")
        .send("drag plate-3 bowl-6");
    assert_eq!(plates(&game), ["Watermelon", "empty", "empty", "Orange"]);
    game.send("double-click bowl-3")
        .send("double-click bowl-4")
        .click("lock");
    game.send("right-click bowl-1")
        .click("napkin")
        .expect("Every plate needs a fruit");
    game.send("right-click bowl-1")
        .send("right-click bowl-1")
        .send("right-click bowl-1")
        .click("napkin");
    assert!(game.has("feedback-1-1"));
    assert_eq!(game.value("feedback-2-1"), "0,2", "1122 against 2341");
}

#[test]
fn a_secret_with_a_repeat_cannot_be_locked() {
    let home = Home::new();
    let mut game = start(&home, "knuth");
    submit(&mut game, "1231");
    game.click("lock").expect("same fruit twice");
    assert!(!game.has("napkin"));
    assert!(game.key("Backspace").key("4").click("lock").has("napkin"));
}

#[test]
fn continue_never_reveals_a_locked_secret() {
    let home = Home::new();
    let resume = || home.drive(&["fruity-match", "--profile", "Ana", "--resume"]);
    let mut game = start(&home, "Bo");
    submit(&mut game, "1234");
    assert!(game.has("host-hand-over") && !game.has("plate-1"));
    game.kill();

    let mut game = resume();
    assert_hidden(&game);
    assert_hidden(game.click("host-hand-over"));
    game.key("3").key("4");
    game.kill();

    // Nor half of a secret, to the wrong player.
    let mut game = resume();
    assert_hidden(&game);
    submit(game.click("host-hand-over"), "56");
    game.kill();

    let mut game = resume();
    assert_hidden(&game);
    submit(&mut game, "3456");
    assert_eq!(game.value("feedback-1-1"), "4,0");
    assert_hidden(&game);
}

#[test]
fn rankings_count_ten_five_and_nothing_and_survive_a_restart_and_a_new_name() {
    let home = Home::new();
    duel(&home, "Bo", [1, 2]);
    duel(&home, "Cy", [1, 1]);
    let mut shell = home.drive(&["--profile", "Ana"]);
    let change = shell
        .click("host-profile")
        .reply
        .nodes
        .iter()
        .find(|node| node.id.starts_with("host-change-") && node.label.contains("Ana"));
    let change = change.unwrap().id.clone();
    shell
        .click(&change)
        .key("Ctrl+A")
        .send("type Ана")
        .key("Enter");
    drop(shell);

    let mut shell = home.drive(&["--profile", "Ана"]);
    shell.click("game-fruity-match").click("host-rankings");
    let line = |place| shell.node(&format!("host-rank-1-{place}"));
    let table = [1, 2, 3].map(|place| (&*line(place).label, line(place).value.as_deref().unwrap()));
    let expected = [
        ("1. Ана", "Wins 1 · Draws 1 · Losses 0 · Points 15"),
        ("2. Cy", "Wins 0 · Draws 1 · Losses 0 · Points 5"),
        ("3. Bo", "Wins 0 · Draws 0 · Losses 1 · Points 0"),
    ];
    assert_eq!(table, expected);
}

#[test]
fn a_users_tables_add_a_level_and_change_the_game() {
    let home = Home::new();
    home.write(
        "content/games/fruity-match/opponents.toml",
        "[attentive]\nstrategy = \"casual\"\nrecall = 80\n",
    );
    home.write(
        "content/games/fruity-match/rules.toml",
        "length = 5\nrows = 1\n",
    );
    home.write("content/games/fruity-match/points.toml", "draw = 7\n");
    let mut game = start(&home, "attentive");
    submit(&mut game, "12345");
    submit(&mut game, "11111");
    assert_eq!(game.expect("Points 7").status(), "draw");
    assert!(!game.has("host-rank-2"), "the computer is not ranked");
}

#[test]
fn knuth_totals_5801_and_optimal_at_most_1435() {
    let mut secrets = all_codes();
    let knuth = solve("knuth", &secrets);
    assert_eq!(
        (knuth.len(), knuth.iter().sum(), knuth.iter().max()),
        (1296, 5801_usize, Some(&5))
    );
    secrets.retain(|code| code.chars().all(|digit| code.matches(digit).count() == 1));
    let optimal = solve("optimal", &secrets);
    assert!(optimal.len() == 360 && optimal.iter().sum::<usize>() <= 1435);
}

#[test]
fn the_tool_refuses_a_bad_secret_and_bad_usage() {
    let home = Home::new();
    assert!(
        home.run(&["tool", "fruity-match", "solve"], "1234\n1237\n")
            .refused()
            .contains("Line 2")
    );
    assert_eq!(
        home.run(&["tool", "fruity-match", "solve", "--level"], "")
            .status,
        Some(2)
    );
}
