//! Keys that go by their places, and the key that is the desktop's.

use crate::harness::{Home, desktop, eventually};
use crate::shell::tiles;
use crate::window::{open, steps};

#[test]
fn on_azerty_the_keys_in_the_places_of_wasd_steer() {
    // X key codes of the places of W, A, S and D. On AZERTY the first two are labelled Z and Q.
    const PLACES: [&str; 4] = ["25", "38", "39", "40"];
    let Some(desktop) = desktop().filter(|_| parlour_skips::installed(&["setxkbmap"])) else {
        return;
    };
    desktop.run("setxkbmap", &["fr"]);
    let twin_home = Home::new();
    let mut twin = twin_home.drive(&["sliding-puzzle", "--seed", "1"]);
    // Twice round, so that each direction is free at some time.
    for _ in 0..2 {
        twin.key("Up").key("Left").key("Down").key("Right");
    }
    let home = Home::new();
    let window = open(
        &desktop,
        &home,
        &["play", "sliding-puzzle", "--seed", "1"],
        "play",
    );
    window.xdotool(&[&["key"], &PLACES[..], &PLACES].concat());
    eventually("the moves", || steps(&home) == steps(&twin_home));
    window.kill();
    let played = home.drive(&["sliding-puzzle", "--resume"]);
    assert_eq!(tiles(&played), tiles(&twin));
}

#[test]
fn super_with_a_letter_is_neither_a_chord_nor_the_letter() {
    let Some(desktop) = desktop() else { return };
    let home = Home::new();
    let window = open(
        &desktop,
        &home,
        &["play", "mastermind", "--seed", "1"],
        "play",
    );
    // Alone, O would accuse the code's maker and end the game.
    window.perform("key super+q super+o 1 space 1 space 1 space 1 Return");
    eventually("a checked row", || steps(&home) == 2);
    window.quit();
    assert_eq!(home.drive(&["mastermind", "--resume"]).status(), "playing");
}

#[test]
fn on_dvorak_shift_gives_the_letter_whose_key_steers() {
    let Some(desktop) = desktop().filter(|_| parlour_skips::installed(&["setxkbmap"])) else {
        return;
    };
    desktop.run("setxkbmap", &["us", "dvorak"]);
    let home = Home::new();
    let window = open(
        &desktop,
        &home,
        &["play", "mastermind", "--seed", "1"],
        "play",
    );
    // The O is in the place of S, and would accuse the code's maker.
    window.perform("key o 1 space 1 space 1 space 1 Return");
    eventually("a checked row", || steps(&home) == 2);
    window.perform("key shift+o");
    eventually("the accusation", || steps(&home) != 2);
}
