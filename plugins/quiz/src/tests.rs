//! The rules, played through the SDK's test kit.

use crate::rules::Quiz;
use parlour_sdk::prelude::*;
use parlour_sdk::testing::{Play, Playtest};

const CONTENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../content/games/quiz");

fn playtest(settings: &[(&str, &str)]) -> Playtest<Quiz> {
    let playtest = Playtest::new().content(CONTENT).set("count", 3);
    settings
        .iter()
        .fold(playtest, |playtest, (key, value)| playtest.set(key, value))
}

fn points(play: &Play<Quiz>) -> [String; 3] {
    ["team-1", "team-2", "team-3"].map(|id| play.value(id).unwrap())
}

#[test]
fn random_play_finds_no_fault_in_any_mode() {
    playtest(&[("minutes", "1")]).check();
    playtest(&[("feedback", "at-end")]).check();
    playtest(&[("mode", "practice"), ("count", "all")]).check();
    playtest(&[("mode", "projector"), ("teams", "8")]).check();
}

#[test]
fn with_feedback_at_once_an_answer_stands() {
    let mut play = playtest(&[]).start(1);
    play.answer(true).key(Key::Enter).key(Key::PageUp);
    assert_eq!(play.value("number").unwrap(), "2");
    play.answer(false)
        .click("continue")
        .answer(true)
        .click("continue");
    assert_eq!(play.value("score").unwrap(), "2/3");
}

#[test]
fn with_feedback_at_the_end_an_answer_can_be_changed_and_no_mark_shows_before() {
    let mut play = playtest(&[("feedback", "at-end")]).start(1);
    play.answer(false)
        .click("next")
        .answer(true)
        .key(Key::Enter);
    let marks = ["go-to-1", "go-to-2", "go-to-3"].map(|id| play.value(id).unwrap());
    assert_eq!(marks[0], marks[2]);
    assert_ne!(marks[0], marks[1]);
    assert!(!play.shows("right") && !play.shows("score"));
    assert!(play.click("go-to-1").shows("standing"));
    play.answer(true);
    assert_eq!(play.value("number").unwrap(), "2");
    play.click("overview").click("continue");
    assert_eq!(play.value("score").unwrap(), "2/3");
}

#[test]
fn when_time_runs_out_what_is_unanswered_is_wrong() {
    let mut play = playtest(&[("minutes", "2")]).start(1);
    play.answer(true).wait(Duration::from_secs(119));
    assert_eq!(play.value("clock").unwrap(), "0:01");
    play.wait(Duration::from_secs(1));
    assert_eq!(play.value("score").unwrap(), "1/3");
}

#[test]
fn a_clicker_alone_reveals_gives_and_takes_back_points_and_reaches_the_podium() {
    let settings = [("mode", "projector"), ("teams", "3"), ("count", "2")];
    let mut play = playtest(&settings).start(1);
    let mut press = |buttons: &str| {
        for button in buttons.chars() {
            play.key(if button == 'v' {
                Key::PageDown
            } else {
                Key::PageUp
            });
        }
        (points(&play), play.game().outcome().is_some())
    };
    assert_eq!(press("v^vv^v").0, ["1", "0", "1"]);
    // Back to the answer, where the first team loses its point.
    assert_eq!(press("^^vvv").0, ["0", "0", "1"]);
    assert_eq!(press("vvv^v^vv"), (["0", "1", "2"].map(String::from), true));
}

#[test]
fn digits_give_points_only_once_the_answer_is_revealed_and_ties_share_a_place() {
    let mut play = playtest(&[("mode", "projector"), ("teams", "3")]).start(1);
    play.key(Key::Char('1')).key(Key::Space);
    for digit in ['2', '3', '4'] {
        play.key(Key::Char(digit));
    }
    assert_eq!(points(&play), ["0", "1", "1"]);
    let crate::rules::Sitting::Show(show) = &play.game().sitting else {
        panic!("it is no show");
    };
    let places: Vec<_> = show
        .standings()
        .iter()
        .map(|it| (it.team, it.place))
        .collect();
    assert_eq!(places, [(1, 1), (2, 1), (0, 3)]);
}
