//! Mastermind through `drive`: each ending, the bundled cheater, and scripts that misbehave.

use crate::harness::{Drive, Home};

const SCRIPT: &str = "content/games/mastermind/cheater.rhai";

fn start(home: &Home, rules: &str, seed: u64) -> Drive {
    home.drive(&[
        "mastermind",
        "--seed",
        &seed.to_string(),
        "--set",
        &format!("rules={rules}"),
    ])
}

/// The secret of a seed, learnt by giving up in another home.
fn secret_of(seed: u64) -> String {
    start(&Home::new(), "honest", seed)
        .key("o")
        .value("secret")
        .to_owned()
}

fn guess(game: &mut Drive, digits: &str) {
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 {
            game.key("Space");
        }
        game.key(&digit.to_string());
    }
    game.key("Enter");
}

/// `red,white`, by counting each digit.
fn score(secret: &str, guess: &str) -> String {
    let red = secret
        .chars()
        .zip(guess.chars())
        .filter(|(a, b)| a == b)
        .count();
    let common: usize = ('1'..='9')
        .map(|d| secret.matches(d).count().min(guess.matches(d).count()))
        .sum();
    format!("{red},{}", common - red)
}

fn all_codes() -> Vec<String> {
    (1111..=6666)
        .map(|n| n.to_string())
        .filter(|code| code.chars().all(|d| ('1'..='6').contains(&d)))
        .collect()
}

#[test]
fn a_correct_guess_wins_and_ranks_by_rows() {
    let home = Home::new();
    let secret = secret_of(1);
    let mut game = start(&home, "random", 1);
    guess(&mut game, if secret == "1122" { "3344" } else { "1122" });
    assert!(game.status() == "playing" && !game.has("secret"));
    guess(&mut game, &secret);
    assert_eq!(
        (
            game.status(),
            game.value("feedback-2"),
            game.value("secret")
        ),
        ("won", "4,0", &*secret)
    );
    assert!(game.value("host-rank-1").ends_with('2'), "{}", game.text());
}

#[test]
fn twelve_misses_lose_and_an_honest_game_never_lies() {
    let home = Home::new();
    let secret = secret_of(2);
    let mut game = start(&home, "honest", 2);
    for (row, code) in (1..=12).zip(
        all_codes()
            .iter()
            .step_by(97)
            .filter(|code| **code != secret),
    ) {
        assert_eq!(game.status(), "playing");
        guess(&mut game, code);
        assert_eq!(game.value(&format!("feedback-{row}")), score(&secret, code));
    }
    assert_eq!((game.status(), game.value("secret")), ("lost", &*secret));
}

#[test]
fn r_restarts_during_play_and_after_the_end() {
    let home = Home::new();
    let mut game = start(&home, "honest", 3);
    guess(&mut game, "1234");
    assert!(game.has("feedback-1"));
    assert!(!game.key("r").has("feedback-1") && game.status() == "playing");
    assert_ne!(game.key("o").value("secret"), secret_of(3));
    assert!(!game.key("r").has("secret") && game.status() == "playing");
}

#[test]
fn an_accusation_wins_only_against_a_cheater() {
    let home = Home::new();
    assert_eq!(
        start(&home, "honest", 4)
            .key("o")
            .expect("was honest")
            .status(),
        "lost"
    );
    assert_eq!(
        start(&home, "cheater", 5)
            .key("o")
            .expect("no proof")
            .status(),
        "won"
    );
}

#[test]
fn the_bundled_cheater_lies_by_the_third_reply_and_is_provable_by_the_sixth() {
    let home = Home::new();
    let codes = all_codes();
    let mut game = start(&home, "cheater", 6);
    let mut caught = 0;
    for round in 0..6 {
        let mut fitting = codes.clone();
        let mut rows: Vec<(String, String)> = Vec::new();
        while game.status() == "playing" && (!fitting.is_empty() || rows.len() < 3) {
            assert!(rows.len() < 6, "some secret still fits {rows:?}");
            // A careful player, a careless one, and one who learns as little as can be.
            let code = match round % 3 {
                0 if !fitting.is_empty() => fitting[fitting.len() / 3].clone(),
                1 => codes[(round * 311 + rows.len() * 557) % codes.len()].clone(),
                _ => (rows.len() + 1).to_string().repeat(4),
            };
            guess(&mut game, &code);
            let reply = game
                .value(&format!("feedback-{}", rows.len() + 1))
                .to_owned();
            fitting.retain(|secret| score(secret, &code) == reply);
            rows.push((code, reply));
        }
        if game.status() == "playing" {
            assert_eq!(game.key("o").expect("You proved it").status(), "won");
            let secret = game.value("secret");
            assert!(
                rows[..3]
                    .iter()
                    .any(|(code, reply)| *reply != score(secret, code)),
                "{rows:?}"
            );
            for (row, (code, reply)) in (1..).zip(&rows) {
                assert!(reply != "4,0" && reply != "3,1");
                let marked = game
                    .find(&format!("truth-{row}"))
                    .and_then(|node| node.value.clone());
                assert_eq!(
                    marked,
                    Some(score(secret, code)).filter(|truth| truth != reply)
                );
            }
            caught += 1;
        }
        game.key("r");
    }
    assert!(
        caught >= 4 && !game.stderr().contains("cheater.rhai"),
        "{caught} {}",
        game.stderr()
    );
}

#[test]
fn the_mouse_alone_fills_and_checks_a_row() {
    let home = Home::new();
    let mut game = start(&home, "honest", 7);
    game.click("colour-1")
        .click("colour-2")
        .click("check")
        .expect("Set every ball");
    game.click("ball-1-4")
        .click("colour-6")
        .send("drag colour-5 ball-1-3");
    assert_eq!(
        game.send("right-click ball-1-1").value("ball-1-1"),
        "not set"
    );
    game.click("colour-3").click("check");
    let row: String = (1..=4)
        .map(|place| game.value(&format!("ball-1-{place}")))
        .collect();
    assert_eq!(
        (&*row, game.value("feedback-1")),
        ("3256", &*score(&secret_of(7), "3256"))
    );
    assert_eq!(game.click("accuse").status(), "lost");
}

#[test]
fn the_camera_orbits_and_zooms_in_perspective() {
    let home = Home::new();
    let mut game = start(&home, "honest", 8);
    let width = |game: &Drive, id| game.node(id).rect[2];
    let at_first = game.node("ball-1-2").rect;
    assert!(
        game.send("pointer 100 400")
            .send("wheel 2")
            .node("ball-1-2")
            .rect[2]
            > at_first[2]
    );
    assert_eq!(game.key("Home").node("ball-1-2").rect, at_first);
    // From either side, the nearer end of a row is the larger.
    game.key("d").key("d").key("d").key("d");
    assert!(width(&game, "ball-1-4") > width(&game, "ball-1-2"));
    game.send("pointer 100 400")
        .send("press")
        .send("pointer 220 400")
        .send("pointer 340 400")
        .send("release");
    assert!(width(&game, "ball-1-4") < width(&game, "ball-1-2"));
}

#[test]
fn a_users_table_and_script_change_the_game() {
    let home = Home::new();
    home.write(
        "content/games/mastermind/rules.toml",
        "length = 5\nvalues = 9\nrows = 2\n",
    );
    home.write(SCRIPT, "fn reply(args) { #{ red: 0, white: 5 } }");
    let mut game = start(&home, "cheater", 9);
    guess(&mut game, "99871");
    guess(&mut game, "11111");
    assert_eq!(
        (
            game.status(),
            game.value("feedback-2"),
            game.value("secret").len()
        ),
        ("lost", "0,5", 5)
    );
}

#[test]
fn an_impossible_table_is_reported_and_the_bundled_value_used() {
    let home = Home::new();
    home.write(
        "content/games/mastermind/rules.toml",
        "rows = 3\nvalues = 12\n",
    );
    let mut game = start(&home, "honest", 9);
    game.expect("rules.toml").expect("must be from 2 to 9");
    assert!(game.has("colour-6") && !game.has("colour-7"));
    assert_eq!(game.value("row"), "1 / 3");
}

#[test]
fn a_faulty_script_is_named_and_harms_neither_the_host_nor_the_save() {
    let bundled = {
        let home = Home::new();
        let mut game = start(&home, "cheater", 10);
        guess(&mut game, "1234");
        game.value("feedback-1").to_owned()
    };
    for (body, cause) in [
        ("loop {}", "endless"),
        ("import \"other\" as other; args.truth", "import"),
        ("sleep(1000); args.truth", "sleep"),
        ("let text = \"x\"; loop { text += text }", "memory"),
        ("let x = ;", ";"),
        ("#{ red: 3, white: 1 }", "3 red and 1 white"),
    ] {
        let home = Home::new();
        home.write(SCRIPT, format!("fn reply(args) {{\n{body}\n}}"));
        let mut game = start(&home, "cheater", 10);
        guess(&mut game, "1234");
        game.expect("cheater.rhai").expect(cause);
        assert_eq!(
            (game.status(), game.value("feedback-1")),
            ("playing", &*bundled),
            "{body}"
        );
        game.kill();
        assert_eq!(
            home.drive(&["mastermind", "--resume"]).value("feedback-1"),
            bundled,
            "{body}"
        );
    }
}

#[test]
fn a_faulty_script_does_not_give_the_rules_away() {
    let home = Home::new();
    home.write(SCRIPT, "fn reply(args) { no_such_function() }");
    let mut game = start(&home, "honest", 11);
    guess(&mut game, "1234");
    game.expect("cheater.rhai");
}
