//! Editing text, through `drive`'s keyboard and clipboard.

use crate::harness::Home;
use crate::questions::home_with;

#[test]
fn text_is_pasted_cut_and_undone_in_the_host_s_field() {
    let home = Home::new();
    let mut app = home.drive(&["--profile", "Ana"]);
    app.click("host-code")
        .send(r"copy one\r\ntwo\n")
        .key("Ctrl+V");
    assert_eq!(app.value("host-code"), "one two");
    app.key("Ctrl+Shift+Left").key("Ctrl+X");
    assert_eq!(app.reply.copied.as_deref(), Some("two"));
    app.send("copy").key("Ctrl+V");
    assert_eq!((app.value("host-code"), &app.reply.copied), ("one ", &None));
    app.key("Ctrl+Z");
    assert_eq!(app.value("host-code"), "one two");

    app.key("Home").send("key-down Shift").click("host-code");
    app.send(r"type-lines a\\b\tc");
    assert_eq!(app.value("host-code"), r"a\b c");
    assert!(!app.attempt(r"copy \frac").ok);
}

#[test]
fn undo_in_a_field_with_nothing_left_to_undo_leaves_the_game_alone() {
    let home = home_with(&["prompt = \"Two and two?\"\nanswer = \"four\""]);
    let mut game = home.drive(&["code-maze", "--seed", "1", "--set", "packs=mine"]);
    game.send("wait 1000");
    let before = game.text();
    game.send("type five").key("Ctrl+Z").key("Ctrl+Z");
    assert_eq!(game.text(), before);
    game.key("Ctrl+Y");
    assert_eq!(game.value("answer"), "five");
}
