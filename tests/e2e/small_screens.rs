//! A laptop's screen, the smallest window, and numbers in the player's language.

use crate::harness::{Drive, Home};
use parlour_driver::GAMES;

/// A list of packs can be any length, so of that only the first must show.
#[track_caller]
fn assert_options_above(app: &Drive, fold: f32) {
    const PACKS: &str = "host-set-packs=";
    assert!(app.with_prefix("host-set-").count() > 1);
    let others = app
        .with_prefix("host-set-")
        .filter(|it| !it.id.starts_with(PACKS));
    for node in others.chain(app.with_prefix(PACKS).take(1)) {
        assert!(node.centre().1 < fold, "{node:?} is below {fold}");
    }
}

#[test]
fn at_1366_by_768_every_option_is_in_sight() {
    for language in ["en", "mk"] {
        let home = Home::new();
        // What a title bar and a task bar leave.
        let mut app = home.drive(&["--profile", "Ana", "--size", "1366x697", "--lang", language]);
        for game in GAMES {
            app.click(&format!("game-{game}"));
            assert_options_above(&app, app.node("host-new").rect[1] - 20.0);
            app.key("Escape");
        }
        app.click("host-settings");
        for id in ["host-full-screen", "host-read-aloud", "host-back-up"] {
            assert!(app.node(id).centre().1 < 697.0, "{id} in {language}");
        }
    }
}

#[test]
fn in_the_smallest_window_large_text_leaves_the_bars_under_half_of_it() {
    let home = Home::new();
    let mut app = home.drive(&["--profile", "Ана", "--size", "640x480", "--lang", "mk"]);
    app.click("host-settings")
        .click("host-text-size-200")
        .key("Escape");
    let bottom = |app: &Drive, id: &str| app.node(id).rect[1] + app.node(id).rect[3];
    assert!(bottom(app.click("host-content"), "host-content-add") < 100.0);
    app.key("Escape");
    for game in GAMES {
        app.click(&format!("game-{game}"));
        let first = app.with_prefix("host-set-").next().unwrap();
        assert!(first.rect[1] < 240.0, "{first:?}");
        assert!(
            bottom(app.click("host-new"), "host-pause") < 100.0,
            "{game}"
        );
        app.click("host-pause").click("host-leave");
    }
}

#[test]
fn there_the_button_that_submits_comes_after_every_choice() {
    let home = Home::new();
    let question = "[[question]]\nprompt = 'Which are even?'\nkind = 'several'\n\
                    choices = ['1', '2', '3', '4', '5']\nanswer = ['2', '4']\n";
    home.write("content/quizzes/mine.toml", question);
    let mut app = home.drive(&["--profile", "Ана", "--size", "640x480", "--lang", "mk"]);
    app.click("host-settings")
        .click("host-text-size-200")
        .key("Escape");
    app.click("game-quiz")
        .click("host-set-packs=mine")
        .click("host-new");
    let last = app.node("choice-5").rect;
    assert!(app.node("submit").rect[1] >= last[1] + last[3]);
    assert!(app.click("choice-5").click("submit").has("continue"));
}

#[test]
fn numbers_have_the_decimal_sign_of_the_players_language() {
    let home = Home::new();
    let question = "[[question]]\nprompt = 'Five halves?'\nanswer = 2.5\ntolerance = 0.25\n";
    home.write("content/quizzes/mine.toml", question);
    for (language, key) in [("en", "2.5 ± 0.25"), ("pl", "2,5 ± 0,25")] {
        let mut game = home.drive(&["quiz", "--set", "packs=mine", "--lang", language]);
        game.click("answer").send("type 7").key("Enter").expect(key);
    }
}

#[test]
fn a_key_that_is_a_plain_number_has_that_sign_too_and_other_keys_keep_their_points() {
    for (answer, key) in [("0.5", "0,5"), ("'-1.25'", "-1,25"), ("'1.2.3'", "1.2.3")] {
        let home = Home::new();
        let question = format!("[[question]]\nprompt = 'Which?'\nanswer = {answer}\n");
        home.write("content/quizzes/mine.toml", question);
        let mut game = home.drive(&["quiz", "--set", "packs=mine", "--lang", "pl"]);
        game.click("answer").send("type 7").key("Enter").expect(key);
    }
}
