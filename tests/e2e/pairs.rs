//! Pairs, the bundled game that is a script.

use crate::harness::{Drive, Home};
use std::collections::BTreeMap;

const DOWN: &str = "face down";

fn start(home: &Home, settings: &str) -> Drive {
    let mut args = vec!["pairs", "--seed", "1"];
    args.extend(settings.split_whitespace().flat_map(|it| ["--set", it]));
    home.drive(&args)
}

fn cards(drive: &Drive) -> Vec<String> {
    let cards = drive.with_prefix("card-");
    cards.map(|card| card.id.clone()).collect()
}

fn face(drive: &Drive, card: &str) -> String {
    drive.value(card).trim_end_matches(", paired").into()
}

/// Plays a game for one to its end, by trying each card with each later one. Gives the faces, sorted.
pub fn clear(drive: &mut Drive) -> Vec<String> {
    let mut faces: Vec<_> = clear_in_pairs(drive).into_iter().flatten().collect();
    faces.sort();
    faces
}

fn clear_in_pairs(drive: &mut Drive) -> Vec<[String; 2]> {
    let cards = cards(drive);
    let mut pairs = Vec::new();
    for (place, first) in cards.iter().enumerate() {
        for second in &cards[place + 1..] {
            if drive.value(first) == DOWN && drive.value(second) == DOWN {
                drive.click(first).click(second);
                match drive.value(first).ends_with(", paired") {
                    true => pairs.push([first, second].map(|card| face(drive, card))),
                    false => drop(drive.send("wait 4000")),
                }
            }
        }
    }
    assert_eq!(drive.status(), "won");
    pairs
}

/// Each card's face in the deal that `start` gives.
fn faces(settings: &str) -> BTreeMap<String, String> {
    let home = Home::new();
    let mut drive = start(&home, settings);
    clear(&mut drive);
    let named = |card: String| (card.clone(), face(&drive, &card));
    cards(&drive).into_iter().map(named).collect()
}

fn two_cards(faces: &BTreeMap<String, String>, are_alike: bool) -> [&str; 2] {
    let mut others = faces.iter().skip(1);
    let other = others.find(|(_, face)| (**face == faces["card-1"]) == are_alike);
    ["card-1", other.unwrap().0]
}

#[test]
fn a_game_for_one_is_scored_by_its_misses_and_ranks() {
    let home = Home::new();
    let mut drive = start(&home, "pairs=4");
    assert!(
        drive
            .with_prefix("card-")
            .all(|it| it.value.as_deref() == Some(DOWN))
    );
    let pairs = clear_in_pairs(&mut drive);
    assert_eq!(pairs.len(), 4);
    assert!(pairs.iter().all(|[first, second]| first == second));
    let misses: u32 = drive.value("misses").parse().unwrap();
    drive.expect(&format!("Points: {}.", 400 - 10 * misses));
    assert!(drive.has("host-rank-1"));
}

#[test]
fn a_miss_turns_back_in_time_and_passes_the_turn_and_a_pair_keeps_it() {
    let faces = faces("pairs=4");
    let home = Home::new();
    let mut drive = start(&home, "pairs=4 players=2 second=Bo");
    let [first, second] = two_cards(&faces, false);
    drive.click(first).click(second).send("wait 1000");
    assert_eq!(drive.value(second), faces[second]);
    assert_eq!(drive.send("wait 500").value(second), DOWN);
    let [first, second] = two_cards(&faces, true);
    drive.click(first).click(second);
    assert_eq!([drive.value("seat-1"), drive.value("seat-2")], ["0", "1"]);
    assert_eq!(drive.node("seat-2").label, "Bo, to move: pairs");
}

#[test]
fn a_game_against_three_computers_comes_to_an_end() {
    let home = Home::new();
    let mut drive = start(&home, "pairs=6 players=4 second=hard");
    for round in 0..400 {
        let free = drive.with_prefix("card-").filter(|card| card.enabled);
        let free: Vec<_> = free.map(|card| card.id.clone()).collect();
        match free.get(round % free.len().max(1)) {
            _ if drive.status() != "playing" => break,
            Some(card) => drive.click(card),
            None => drive.send("wait 1500"),
        };
    }
    assert_eq!(drive.value("found"), "6/6");
    let won = |seat: usize| drive.value(&format!("seat-{seat}")).parse::<u32>().unwrap();
    assert_eq!((1..=4).map(won).sum::<u32>(), 6);
    assert!(won(1) < 6);
}

#[test]
fn terms_are_paired_with_their_answers_and_none_is_dealt_twice() {
    let home = Home::new();
    let pack = "[[question]]\nprompt = 'Join them.'\npairs = [['Seine', 'Paris'], ['Tiber', 'Rome']]\n\
                [[question]]\nprompt = 'Danube'\nanswer = 'Vienna'\n\
                [[question]]\nprompt = 'Danube'\nanswer = 'Vienna'\nexplanation = 'Again.'\n\
                [[question]]\nprompt = 'What does it print?'\ncode = 'print(1)'\nanswer = '1'\n";
    home.write("content/quizzes/rivers.toml", pack);
    let mut pairs = clear_in_pairs(&mut start(&home, "cards=terms packs=rivers"));
    pairs.iter_mut().for_each(|pair| pair.sort());
    pairs.sort();
    assert_eq!(
        pairs,
        [["Danube", "Vienna"], ["Paris", "Seine"], ["Rome", "Tiber"]]
    );
}

#[test]
fn the_users_pictures_outlive_their_files_and_one_alone_is_refused() {
    let home = Home::new();
    let write = |colour: &str| {
        let picture = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='60'><circle r='50' fill='{colour}'/></svg>"
        );
        home.write(&format!("content/pictures/mine/{colour}.svg"), picture)
    };
    let red = write("red");
    let args = [
        "drive",
        "pairs",
        "--set",
        "cards=pictures",
        "--set",
        "category=mine",
    ];
    assert!(home.run(&args, "").refused().contains("only one picture"));
    write("blue");
    start(&home, "cards=pictures category=mine").click("card-1");
    std::fs::remove_dir_all(red.parent().unwrap()).unwrap();
    let mut drive = home.drive(&["pairs", "--resume"]);
    assert!(["red", "blue"].contains(&drive.value("card-1")));
    assert!(home.path("kept-pictures").read_dir().unwrap().count() == 2);
    assert_ne!(drive.click("card-2").value("card-2"), DOWN);
}

#[test]
fn no_window_moves_a_card_to_another_row_or_is_too_small() {
    let home = Home::new();
    let mut drive = start(&home, "cards=terms pairs=12 players=4");
    drive.click("card-1");
    for size in ["1280x800", "640x900", "1900x480", "200x200"] {
        drive.send(&format!("resize {size}"));
        let top = |card| drive.node(card).rect[1];
        assert!(
            top("card-1") == top("card-6") && top("card-6") < top("card-7"),
            "{size}"
        );
    }
}

#[test]
fn every_kind_of_card_passes_the_validator() {
    let folder = crate::harness::root().join("content/games/pairs");
    for cards in ["cards=animals", "cards=pictures", "cards=terms"] {
        let check = ["plugin", "check", folder.to_str().unwrap(), "--set", cards];
        let effort = ["--set", "pairs=4", "--games", "1", "--slow-ms", "60000"];
        Home::new().run(&[&check[..], &effort].concat(), "").ok();
    }
}
