//! Playing with fingers alone.

use crate::harness::{Drive, Home};

fn touch(app: &mut Drive, act: &str, (x, y): (f32, f32)) {
    app.send(&format!("touch {act} {x} {y}"));
}

/// Down, a `wait` of so many milliseconds, and on to `to`, where it does `last`.
fn stroke(app: &mut Drive, from: (f32, f32), wait: u32, to: (f32, f32), last: &str) {
    touch(app, "down", from);
    app.send(&format!("wait {wait}"));
    touch(app, "move", (from.0.midpoint(to.0), from.1.midpoint(to.1)));
    touch(app, "move", to);
    touch(app, last, to);
}

#[test]
fn a_shaky_or_slow_tap_clicks_and_a_cancelled_one_does_not() {
    let home = Home::new();
    let mut app = home.drive(&["--profile", "Ana"]);
    let (x, y) = app.node("game-hex").centre();
    stroke(&mut app, (x, y), 0, (x, y), "cancel");
    assert_eq!(app.screen(), "launcher");
    stroke(&mut app, (x, y), 2000, (x + 6.0, y + 8.0), "up");
    assert_eq!(app.screen(), "setup");

    // Holding an icon asks for its name.
    let back = app.node("host-back").centre();
    stroke(&mut app, back, 700, back, "up");
    assert_eq!(app.screen(), "setup");
    assert_eq!(app.send("tap host-back").screen(), "launcher");
}

#[test]
fn a_finger_scrolls_from_on_top_of_a_control_and_a_flick_runs_on() {
    let home = Home::new();
    let mut app = home.drive(&["--profile", "Ana", "--size", "640x480"]);
    app.send("tap host-settings");
    let place = |app: &Drive| app.node("host-text-size-115").centre();
    let (x, y) = app.node("host-appearance-dark").centre();
    let before = place(&app).1;
    stroke(&mut app, (x, y), 0, (x, y - 100.0), "up");
    assert_eq!(place(&app).1, before - 100.0);
    assert!(!app.node("host-appearance-dark").selected);

    touch(&mut app, "down", (x, 300.0));
    touch(app.send("wait 50"), "up", (x, 250.0));
    assert!(place(&app).1 < before - 250.0, "{:?}", place(&app));
}

#[test]
fn a_finger_drags_a_fruit_and_a_hold_stands_for_the_other_button() {
    let home = Home::new();
    let mut game = home.drive(&["fruity-match", "--seed", "1"]);
    game.send("wait 3000");
    let bowl = game.node("bowl-2").centre();
    let plate = game.node("plate-1").centre();
    let served = |game: &Drive| game.node("plate-1").value.clone();
    let empty = served(&game);
    stroke(&mut game, bowl, 0, plate, "cancel");
    assert_eq!(served(&game), empty);
    stroke(&mut game, bowl, 0, plate, "up");
    assert_ne!(served(&game), empty);
    stroke(&mut game, plate, 700, plate, "up");
    assert_eq!(served(&game), empty);
}

#[test]
fn two_fingers_zoom_a_board() {
    let home = Home::new();
    let mut game = home.drive(&["mastermind", "--seed", "1"]);
    let width = |game: &Drive| game.node("ball-1-1").rect[2];
    let before = width(&game);
    game.send_all(&[
        "wait 3000",
        "touch down 400 400 1",
        "touch down 500 400 2",
        "touch move 450 400 2",
        "touch up 450 400 2",
        "touch up 400 400 1",
    ]);
    assert!(width(&game) < 0.8 * before, "{} of {before}", width(&game));
}

#[test]
fn a_hold_that_the_game_has_no_use_for_clicks() {
    let home = Home::new();
    let mut game = home.drive(&["hex", "--seed", "1"]);
    let empty = game.send("wait 3000").value("cell-c3").to_owned();
    let cell = game.node("cell-c3").centre();
    stroke(&mut game, cell, 650, cell, "up");
    assert_ne!(game.value("cell-c3"), empty);

    // Mastermind has one for a ball, and none for a colour.
    let mut game = home.drive(&["mastermind", "--seed", "1"]);
    let empty = game.send("wait 3000").value("ball-1-1").to_owned();
    let colour = game.node("colour-2").centre();
    stroke(&mut game, colour, 650, colour, "up");
    assert_ne!(game.value("ball-1-1"), empty);
    let ball = game.node("ball-1-1").centre();
    stroke(&mut game, ball, 650, ball, "up");
    assert_eq!(game.value("ball-1-1"), empty);
}

#[test]
fn a_cancelled_touch_walks_nobody_and_a_slow_one_does() {
    let home = Home::new();
    let mut game = home.drive(&["code-maze", "--seed", "1"]);
    let start = game.value("heroine").to_owned();
    let path = (195.0, 495.0);
    stroke(&mut game, path, 0, path, "cancel");
    assert_eq!(game.send("wait 1000").value("heroine"), start);
    stroke(&mut game, path, 650, path, "up");
    assert_ne!(game.send("wait 1000").value("heroine"), start);
}
