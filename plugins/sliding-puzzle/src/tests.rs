use parlour_sdk::Verdict;
use parlour_sdk::testing::{Play, Playtest};

use super::*;
use crate::testing::at_least;

fn level(difficulty: &str) -> Playtest<Puzzle> {
    let content = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../content/games/sliding-puzzle"
    );
    Playtest::new()
        .content(content)
        .set("difficulty", difficulty)
}

fn slide(play: &mut Play<Puzzle>, tile: impl std::fmt::Display) {
    play.click(&format!("tile-{tile}"));
}

/// Slides one tile to and fro.
fn dither(play: &mut Play<Puzzle>, moves: usize) {
    let board = *play.game().attempt.board();
    let tile = Direction::ALL
        .into_iter()
        .find_map(|way| board.tile_going(way))
        .unwrap();
    (0..moves).for_each(|_| slide(play, tile));
}

fn follow_hints(play: &mut Play<Puzzle>) -> Outcome {
    while play.game().attempt.standing() == Standing::Playing {
        let tile = play.hint().value("advice").unwrap();
        slide(play, tile);
    }
    play.game().outcome().unwrap()
}

fn solve(input: &str) -> Result<String> {
    let mut output = Vec::new();
    Puzzle::tool(
        &["solve".into()],
        &level("easy").host(),
        &mut input.as_bytes(),
        &mut output,
    )?;
    Ok(String::from_utf8(output).unwrap())
}

#[test]
fn survives_random_play() {
    for difficulty in ["easy", "medium", "hard"] {
        level(difficulty).check();
        level(difficulty).set("shape", "whole").check();
    }
}

#[test]
fn the_levels_have_their_sizes_and_budgets() {
    for (difficulty, tiles, budget) in [
        ("easy", 8, "132"),
        ("medium", 15, "500"),
        ("hard", 24, "1200"),
    ] {
        let play = level(difficulty).start(1);
        assert!(
            play.shows(&format!("tile-{tiles}")) && !play.shows(&format!("tile-{}", tiles + 1))
        );
        assert_eq!(play.value("moves-left").unwrap(), budget);
    }
}

#[test]
fn hints_on_3x3_win_in_the_fewest_moves() {
    let mut play = level("easy").start(7);
    let fewest = at_least(play.game().attempt.board()) as i64;
    let outcome = follow_hints(&mut play);
    assert_eq!(
        (
            outcome.measures["moves"],
            outcome.measures["optimum"],
            outcome.score
        ),
        (fewest, fewest, Some(0))
    );
    assert!(play.shows("picture-title") && play.shows("tile-1"));
}

#[test]
fn hints_on_5x5_lead_home_and_the_score_is_the_moves() {
    let outcome = follow_hints(&mut level("hard").start(7));
    assert_eq!(outcome.verdict(Seat(0)), Verdict::Won);
    assert_eq!(outcome.score, Some(outcome.measures["moves"]));
    assert!(outcome.measures["moves"] <= 205);
}

#[test]
fn a_4x4_win_waits_for_the_optimum_and_is_scored_against_it() {
    let mut game = level("medium").start(3).game().clone();
    let board = rules::Board::read("1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15", None).unwrap();
    game.attempt = Attempt::new(
        rules::Deal {
            board,
            route: vec![Tile(15)],
        },
        500,
    );
    assert_eq!(game.background(), Background::Quiet);
    for tile in [14, 14, 15] {
        game.apply(Action::Slide(Tile(tile)));
    }
    assert_eq!(
        (game.outcome(), game.background()),
        (None, Background::Awaited)
    );
    game.apply(Action::Optimum(1));
    assert_eq!(
        (game.outcome().unwrap().score, game.background()),
        (Some(2), Background::None)
    );
}

#[test]
fn solving_on_the_last_move_wins() {
    let even = |play: &Play<Puzzle>| at_least(play.game().attempt.board()).is_multiple_of(2);
    let mut play = (0..)
        .map(|seed| level("easy").start(seed))
        .find(even)
        .unwrap();
    let spare = 132 - at_least(play.game().attempt.board());
    dither(&mut play, spare);
    let outcome = follow_hints(&mut play);
    assert_eq!(play.value("moves-left").unwrap(), "0");
    assert_eq!(
        (outcome.verdict(Seat(0)), outcome.score, outcome.unranked),
        (Verdict::Won, Some(spare as i64), false)
    );
}

#[test]
fn the_last_move_loses_and_keep_going_plays_on_unranked() {
    let mut play = level("easy").start(2);
    dither(&mut play, 131);
    assert_eq!(play.game().outcome(), None);
    dither(&mut play, 1);
    assert_eq!(
        play.game().outcome().unwrap().verdict(Seat(0)),
        Verdict::Lost
    );
    let stuck = *play.game().attempt.board();
    play.key(Key::Up).key(Key::Down).key(Key::Down);
    assert_eq!(*play.game().attempt.board(), stuck);
    assert_eq!(play.click("keep-going").game().outcome(), None);
    let outcome = follow_hints(&mut play);
    assert_eq!(
        (outcome.verdict(Seat(0)), outcome.unranked),
        (Verdict::Won, true)
    );
}

#[test]
fn a_sign_joins_the_count_when_a_third_of_the_budget_is_left() {
    let mut play = level("easy").start(2);
    dither(&mut play, 132 - 44);
    assert!(!play.shows("budget-sign"));
    dither(&mut play, 1);
    assert!(play.shows("budget-sign"));
}

#[test]
fn the_tool_answers_line_by_line() {
    let input = "\u{feff}1 2 3 4 5 6 0 7 8\r\n\n2 1 3 4 5 6 7 8 0\n1 2 3 4 5 6 7 8 0\n1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0";
    assert_eq!(solve(input).unwrap(), "7 8\nunsolvable\n\nunsolvable\n");
}

#[test]
fn the_tool_names_the_line_that_is_no_board() {
    assert!(
        solve("1 2 3 0\n1 2 3\n")
            .unwrap_err()
            .to_string()
            .starts_with("line 2: ")
    );
    assert!(
        solve(&"1 ".repeat(100_000))
            .unwrap_err()
            .to_string()
            .contains("too long")
    );
}
