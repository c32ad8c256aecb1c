//! The whole game, played through the SDK's test kit. The real script runs in the end-to-end tests.

use crate::rules::{Duel, Move};
use crate::{Hex, Mode};
use hex_engine::{Board, Budget, Cell, Colour, solve};
use parlour_sdk::Verdict;
use parlour_sdk::prelude::*;
use parlour_sdk::testing::{Play, Playtest};
use std::collections::BTreeSet;

const CONTENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../content/games/hex");

pub fn board(size: u8, red: &str, blue: &str) -> Board {
    let mut board = Board::new(size).unwrap();
    for (cells, colour) in [(red, Colour::Red), (blue, Colour::Blue)] {
        cells
            .split_whitespace()
            .for_each(|cell| board.play(cell.parse().unwrap(), colour).unwrap());
    }
    board
}

#[derive(Deserialize)]
struct Seen {
    cells: Vec<SeenCell>,
}

#[derive(Deserialize)]
struct SeenCell {
    centrality: f64,
}

/// With a script that likes the far corners best, and so never helps.
fn hex() -> Playtest<Hex> {
    let scores = |seen: Seen, _| {
        seen.cells
            .iter()
            .map(|cell| -cell.centrality)
            .collect::<Vec<_>>()
    };
    Playtest::new().content(CONTENT).script("scores", scores)
}

fn two_people(size: u8) -> Playtest<Hex> {
    hex().set("opponent", "profile").set("size", size)
}

fn take(play: &mut Play<Hex>, cells: &str) {
    for cell in cells.split_whitespace() {
        play.click(&format!("cell-{cell}"));
    }
}

fn gtp(args: &str, input: &[u8]) -> Result<String> {
    let args: Vec<String> = args.split_whitespace().map(String::from).collect();
    let mut output = Vec::new();
    Hex::tool(&args, &hex().host(), &mut &*input, &mut output)?;
    Ok(String::from_utf8(output).unwrap())
}

#[test]
fn survives_random_play() {
    hex().set("size", 4).effort(3, 60).check();
    hex()
        .set("size", 5)
        .set("opponent", "easy")
        .set("first", "blue")
        .set("swap", true)
        .effort(2, 60)
        .check();
    two_people(3).set("swap", true).effort(3, 60).check();
    hex().set("tutorial", true).effort(1, 200).check();
}

#[test]
fn a_win_shows_one_shortest_chain() {
    let mut play = two_people(3).start(0);
    take(&mut play, "a2 a1 a3 b1 b2 c3 c2");
    assert_eq!(
        play.game().outcome().unwrap().verdict(Seat(0)),
        Verdict::Won
    );
    assert!(["a2 b2 c2", "a3 b2 c2"].contains(&play.value("winning-chain").unwrap().as_str()));
    play.send(Event::Click {
        id: "cell-c1".into(),
    });
    assert_eq!(play.value("cell-c1").unwrap(), "empty");
}

#[test]
fn blue_wins_from_top_to_bottom_for_the_second_seat() {
    let mut play = two_people(3).set("first", "blue").start(0);
    take(&mut play, "b1 a1 b2 a2 b3");
    assert_eq!(
        play.game().outcome().unwrap().verdict(Seat(1)),
        Verdict::Won
    );
}

#[test]
fn a_swap_mirrors_the_stone_and_gives_the_turn_back() {
    let mut play = two_people(5).set("swap", true).start(0);
    assert!(!play.shows("swap"));
    take(&mut play, "b1");
    play.click("swap");
    assert_eq!(
        [play.value("cell-b1"), play.value("cell-a2")],
        [Some("empty".into()), Some("blue".into())]
    );
    assert!(!play.shows("swap"));
    take(&mut play, "b1");
    assert_eq!(play.value("cell-b1").unwrap(), "red");
}

#[test]
fn there_is_no_swap_unless_the_rule_is_on() {
    let mut play = two_people(5).start(0);
    take(&mut play, "b1");
    play.key(Key::Char('x'));
    assert_eq!(play.value("cell-b1").unwrap(), "red");
}

#[test]
fn the_computer_swaps_a_strong_first_stone_only() {
    for level in ["classic", "master"] {
        for (cell, after) in [("c3", "blue"), ("a1", "red")] {
            let mut play = hex()
                .set("size", 5)
                .set("swap", true)
                .set("opponent", level)
                .start(0);
            take(&mut play, cell);
            assert_eq!(
                play.value(&format!("cell-{cell}")).unwrap(),
                after,
                "{level} on {cell}"
            );
        }
    }
}

#[test]
fn the_keyboard_alone_takes_a_cell() {
    let mut play = two_people(5).start(0);
    play.key(Key::Enter)
        .key(Key::Right)
        .key(Key::Up)
        .key(Key::Up)
        .key(Key::Up)
        .key(Key::Space);
    assert_eq!(play.value("cell-d1").unwrap(), "red");
    assert_eq!(play.game().board().stone_count(), 1);
}

#[test]
fn show_last_move_marks_the_computers_stone() {
    let mut play = hex().start(0);
    take(&mut play, "c3");
    assert!(!play.shows("last-move"));
    let marked = play.click("show-last").value("last-move").unwrap();
    assert_eq!(play.value(&format!("cell-{marked}")).unwrap(), "blue");
}

#[test]
fn a_hint_is_a_winning_move_and_goes_with_the_next_stone() {
    // On 4×4 the winning first moves are the short diagonal.
    let mut play = two_people(4).start(0);
    let cell = play.hint().value("suggestion").unwrap();
    assert!(["a4", "b3", "c2", "d1"].contains(&cell.as_str()), "{cell}");
    take(&mut play, &cell);
    assert!(!play.shows("suggestion"));
}

/// The cells where one more stone wins, found by playing each.
fn wins_in_one(board: &Board, colour: Colour) -> Vec<Cell> {
    let wins = |cell: &Cell| {
        let mut after = board.clone();
        after.play(*cell, colour).is_ok() && after.winner() == Some(colour)
    };
    board.cells().filter(wins).collect()
}

#[test]
fn classic_takes_every_win_and_blocks_every_single_threat_whatever_its_script() {
    let host = hex().host();
    let mut rng = Rng::new(1);
    let level = crate::Level::load(&host, "classic").unwrap();
    let mut met = [0, 0];
    for game in 0..60 {
        let mut board = Board::new(3 + game % 5).unwrap();
        let mut cells: Vec<Cell> = board.cells().collect();
        rng.shuffle(&mut cells);
        for (cell, mover) in cells.into_iter().zip(Colour::BOTH.into_iter().cycle()) {
            let wins = wins_in_one(&board, mover);
            let threats = wins_in_one(&board, mover.other());
            if board.winner().is_none() && (!wins.is_empty() || threats.len() == 1) {
                let chosen = crate::computer::decide(
                    &level,
                    &board,
                    mover,
                    &host,
                    &Budget::of(level.time()),
                );
                met[usize::from(wins.is_empty())] += 1;
                assert!(
                    if wins.is_empty() { threats } else { wins }
                        .contains(&chosen.unwrap().unwrap().cell),
                    "\n{board}"
                );
            }
            board.play(cell, mover).unwrap();
        }
    }
    assert!(met.iter().all(|count| *count > 30), "{met:?}");
}

#[test]
fn the_tutorial_corrects_a_slip_and_can_be_finished() {
    let mut play = hex().set("tutorial", true).start(0);
    take(&mut play, "c3 e2");
    assert!(play.shows("winning-chain"));
    play.click("next");
    take(&mut play, "d2");
    assert_eq!(
        (
            play.value("cell-c2").unwrap().as_str(),
            play.shows("target")
        ),
        ("blue", false)
    );
    take(&mut play, "a1");
    assert!(play.shows("slip"));
    assert_eq!(
        [play.value("cell-a1"), play.value("target")],
        [Some("empty".into()), Some("c3".into())]
    );
    take(&mut play, "c3 e1");
    play.key(Key::Enter);
    assert_eq!(
        wins_in_one(&play.game().board(), Colour::Blue),
        ["c4".parse().unwrap()]
    );
    take(&mut play, "c4");
    play.click("next");

    // The last lesson says that no other cell holds.
    let board = play.game().board();
    let holds = |cell: &Cell| {
        let mut after = board.clone();
        after.play(*cell, Colour::Red).unwrap();
        solve(&after, Colour::Blue, &Budget::of(Duration::from_secs(60)))
            .unwrap()
            .winner
            == Colour::Red
    };
    assert_eq!(
        board
            .empty_cells()
            .filter(holds)
            .map(String::from)
            .collect::<Vec<_>>(),
        ["b4"]
    );
    assert!(play.game().outcome().is_none());
    take(&mut play, "b4");
    assert!(play.game().outcome().is_some());
}

#[test]
fn a_save_with_an_impossible_move_is_refused() {
    let duel = |moves: Vec<Move>| {
        #[derive(Serialize)]
        struct Stored {
            size: u8,
            first: Colour,
            swap_rule: bool,
            moves: Vec<Move>,
        }
        let bytes = parlour_sdk::wire::encode(&Stored {
            size: 3,
            first: Colour::Red,
            swap_rule: true,
            moves,
        })
        .unwrap();
        let duel: Duel = parlour_sdk::wire::decode(&bytes).unwrap();
        Hex {
            mode: Mode::Duel(duel),
            level: None,
            seed: 0,
            hint: None,
            fault: None,
        }
        .validate()
        .is_ok()
    };
    let corner = Move::Take(Cell::new(0, 0));
    assert!(duel(vec![corner, Move::Swap]));
    assert!(
        !duel(vec![corner, corner])
            && !duel(vec![Move::Swap])
            && !duel(vec![Move::Take(Cell::new(3, 0))])
    );
}

#[test]
fn a_state_of_version_one_is_read_for_ever() {
    let stored = b"\x84\xa4mode\x81\xa4duel\x84\xa4size\x05\xa5first\xa3red\xa9swap_rule\xc3\xa5moves\x93\x81\xa4take\
        \xa2b1\xa4swap\x81\xa4take\xa2c3\xa5level\x85\xa6engine\x81\xa7time_msZ\xa7threads\xc0\xa6script\
        \xc0\xa7weights\x80\xa6custom\x80\xa4seed\x07\xa4hint\xc0";
    let game: Hex = parlour_sdk::wire::decode(stored).unwrap();
    assert_eq!(
        (game.validate(), game.board(), game.turn()),
        (Ok(()), board(5, "c3", "a2"), Seat(1))
    );
    assert_eq!(game.budget(Purpose::Move), Duration::from_millis(90));
}

#[test]
fn gtp_plays_with_the_chosen_level_and_survives_bad_lines() {
    let mut input = b"boardsize 3\r\nplay b b1\nplay b b2\nplay w a3\n\xff\xfe\n".to_vec();
    input.extend([b'x'; 10_000]);
    input.extend(b"\n7 genmove w\nquit\nname\n");
    let output = gtp("gtp --level=classic --time-ms 50", &input).unwrap();
    let replies: Vec<&str> = output.split_terminator("\n\n").map(str::trim).collect();
    assert!(
        replies[4].starts_with('?') && replies[5].starts_with('?'),
        "{output}"
    );
    assert_eq!(replies[6..], ["=7 b3", "="]);
}

#[test]
fn gtp_says_what_is_wrong_with_its_arguments() {
    for (args, cause) in [
        ("", "Usage"),
        ("gtp --threads 0", "from 1 to 64"),
        ("gtp --time-ms", "--time-ms takes"),
        ("gtp --fast", "`--fast`"),
        ("gtp --level nobody", "nobody"),
    ] {
        let error = gtp(args, b"").unwrap_err().to_string();
        assert!(error.contains(cause), "{args}: {error}");
    }
}

#[test]
fn every_language_has_every_message() {
    let ids = |code: &str| -> BTreeSet<String> {
        let text = std::fs::read_to_string(format!("{CONTENT}/lang/{code}.ftl")).unwrap();
        let starts = text
            .lines()
            .filter(|line| line.starts_with(char::is_alphabetic));
        starts
            .filter_map(|line| Some(line.split_once(" =")?.0.to_owned()))
            .collect()
    };
    assert!(ids("en").contains("title"));
    for code in ["mk", "sk", "pl"] {
        assert_eq!(ids(code), ids("en"), "{code}");
    }
}

#[test]
fn a_scripts_fault_is_read_from_a_save_of_any_release() {
    use parlour_sdk::wire::{decode, encode};
    #[derive(Serialize)]
    struct Release1<'a> {
        mode: &'a Mode,
        level: Option<()>,
        seed: u64,
        hint: Option<Move>,
        fault: Option<&'a str>,
    }
    let mut game = two_people(3).start(0).game().clone();
    for fault in [None, Some("mine.rhai, line 2: no luck")] {
        let old = Release1 {
            mode: &game.mode,
            level: None,
            seed: 0,
            hint: None,
            fault,
        };
        let read: Hex = decode(&encode(&old).unwrap()).unwrap();
        assert_eq!(read.fault, fault.map(Text::from));
    }
    game.fault = Some(tr!("problem-at-line", file = "mine.rhai", line = 2));
    let read: Hex = decode(&encode(&game).unwrap()).unwrap();
    assert_eq!(read.fault, game.fault);
}
