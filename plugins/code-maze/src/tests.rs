//! The rules, played through the SDK's test kit and checked against a plain breadth-first search.

use crate::rules::{Cell, CodeMaze, Direction, Hint, Level, Maze, Stage};
use crate::score::Tally;
use parlour_sdk::prelude::*;
use parlour_sdk::quiz::{Question, Response};
use parlour_sdk::testing::{Play, Playtest};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

const CONTENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../content/games/code-maze");

fn playtest() -> Playtest<CodeMaze> {
    Playtest::new()
        .content(CONTENT)
        .script("score", |tally: Tally, _| {
            tally.seconds + 10 * tally.wrong as u64
        })
}

fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn key_for(direction: Direction) -> Key {
    [Key::Up, Key::Right, Key::Down, Key::Left][direction as usize]
}

fn open_sides(maze: &Maze, cell: Cell) -> impl Iterator<Item = Direction> {
    Direction::ALL
        .into_iter()
        .filter(move |side| !maze.has_hedge(cell, *side))
}

/// How far from the exit each cell is that can reach it.
fn distances(maze: &Maze) -> BTreeMap<Cell, usize> {
    let mut found = BTreeMap::from([(maze.exit(), 0)]);
    let mut queue = VecDeque::from([maze.exit()]);
    while let Some(cell) = queue.pop_front() {
        for next in open_sides(maze, cell).map(|side| cell.neighbour(side)) {
            if !found.contains_key(&next) {
                found.insert(next, found[&cell] + 1);
                queue.push_back(next);
            }
        }
    }
    found
}

/// Answers the open question, and walks on.
fn answer(play: &mut Play<CodeMaze>, rightly: bool) {
    play.answer(rightly).click("continue");
}

/// A game whose start has a corridor of at least `cells` to the right.
fn with_corridor(cells: usize) -> Play<CodeMaze> {
    let mut games = (0..1000).map(|seed| playtest().start(seed));
    games
        .find(|play| {
            play.game()
                .maze
                .corridor(Maze::START, Direction::Right)
                .count()
                >= cells
        })
        .unwrap()
}

#[test]
fn survives_random_play() {
    playtest().effort(3, 400).check();
    playtest()
        .set("timed-answers", true)
        .set("heroine", "lidia")
        .effort(1, 600)
        .check();
}

#[test]
fn every_maze_is_connected_and_has_no_loops() {
    let small = (2..=24).flat_map(|columns| (2..=24).map(move |rows| (columns, rows, 4)));
    let large = [
        (20, 20, 200),
        (30, 30, 100),
        (40, 40, 100),
        (60, 60, 10),
        (200, 200, 1),
        (2, 300, 5),
        (300, 300, 1),
    ];
    for (columns, rows, seeds) in small.chain(large) {
        for seed in 0..seeds {
            let maze = Maze::grow(columns, rows, &mut Rng::new(seed));
            let cells = usize::from(columns) * usize::from(rows);
            assert_eq!(
                distances(&maze).len(),
                cells,
                "{columns}×{rows}, seed {seed}"
            );
            // A connected graph has no loop exactly when it has one edge fewer than it has nodes.
            let openings: usize = maze
                .cells()
                .map(|cell| open_sides(&maze, cell).count())
                .sum();
            assert_eq!(openings, 2 * (cells - 1), "{columns}×{rows}, seed {seed}");
        }
    }
}

#[test]
fn every_hint_lies_on_the_shortest_path_however_she_wanders() {
    let mut rng = Rng::new(7);
    for side in (2..=40).chain([60, 200]) {
        let maze = Maze::grow(side, side, &mut rng);
        let distance = distances(&maze);
        let cells: Vec<_> = maze.cells().filter(|cell| *cell != maze.exit()).collect();
        for _ in 0..25 {
            let mut at = *rng.pick(&cells).unwrap();
            assert_eq!(maze.way_out(at).len(), distance[&at]);
            let mut hint = Some(Hint::new(&maze, at, 10));
            assert!(hint.as_ref().unwrap().steps().count() >= distance[&at].min(10));
            while let Some(current) = hint {
                let mut cell = at;
                for step in current.steps().chain(current.last_turn()) {
                    assert!(!maze.has_hedge(cell, step));
                    assert_eq!(distance[&cell.neighbour(step)] + 1, distance[&cell]);
                    cell = cell.neighbour(step);
                }
                let (leg, turn) = current.advice().unwrap();
                let corner = (0..leg.cells).fold(at, |cell, _| cell.neighbour(leg.direction));
                let closer = open_sides(&maze, corner)
                    .find(|side| distance[&corner.neighbour(*side)] < distance[&corner]);
                assert_eq!(turn, closer, "the words name the next turn");
                assert_ne!(turn, Some(leg.direction));

                let step = *rng
                    .pick(&open_sides(&maze, at).collect::<Vec<_>>())
                    .unwrap();
                at = at.neighbour(step);
                hint = current.after(step);
            }
        }
    }
}

#[test]
fn a_held_key_walks_three_cells_a_second_from_the_first_instant() {
    let mut play = with_corridor(8);
    play.send(Event::KeyDown {
        key: Key::Char('d'),
        repeat: false,
    });
    assert_eq!(play.value("heroine").unwrap(), "1,0");
    play.wait(ms(2000))
        .send(Event::KeyUp {
            key: Key::Char('d'),
        })
        .wait(ms(2000));
    assert_eq!(play.value("heroine").unwrap(), "6,0");
}

#[test]
fn hammering_a_key_is_no_faster_than_holding_it() {
    let mut play = with_corridor(8);
    for _ in 0..100 {
        play.key(Key::Right).wait(ms(20));
    }
    assert_eq!(play.value("heroine").unwrap(), "6,0");
}

#[test]
fn a_click_walks_a_corridor_at_the_same_speed_and_a_hedge_stops_her() {
    let mut play = with_corridor(5);
    play.click("cell-4-0").wait(ms(1000));
    assert_eq!(play.value("heroine").unwrap(), "3,0");
    assert_eq!(play.wait(ms(3000)).value("heroine").unwrap(), "4,0");
    let press = |x, y| Event::Pointer {
        id: "garden".into(),
        phase: Phase::Press,
        at: Point::new(x, y),
        by: Point::default(),
    };
    assert_eq!(
        play.send(press(1.5, 3.5))
            .wait(ms(1000))
            .value("heroine")
            .unwrap(),
        "4,0",
        "not in line"
    );
    assert_eq!(
        play.send(press(-3.0, 0.5))
            .wait(ms(4000))
            .value("heroine")
            .unwrap(),
        "0,0"
    );
}

#[test]
fn a_second_held_key_takes_the_first_turn_that_opens() {
    let mut play = with_corridor(19);
    let maze = play.game().maze.clone();
    let turn = (1..20)
        .find(|column| !maze.has_hedge(Cell::new(*column, 0), Direction::Down))
        .unwrap();
    play.send(Event::KeyDown {
        key: Key::Right,
        repeat: false,
    })
    .send(Event::KeyDown {
        key: Key::Down,
        repeat: false,
    });
    assert_eq!(
        play.wait(ms(334 * turn as u64)).game().walker.at,
        Cell::new(turn, 1)
    );
}

#[test]
fn a_question_hides_the_maze_and_stops_the_clock_until_its_verdict_is_dismissed() {
    let mut play = playtest().start(1);
    assert!(play.wait(ms(29_999)).question().is_none());
    assert!(play.wait(ms(1)).question().is_some());
    assert!(!play.shows("garden") && !play.shows("continue"));
    play.key(Key::Right)
        .key(Key::Down)
        .wait(ms(100_000))
        .answer(true)
        .wait(ms(100_000));
    assert!(play.shows("continue") && !play.shows("garden"));
    assert_eq!(
        play.key(Key::Enter).wait(ms(5000)).value("clock").unwrap(),
        "0:35"
    );
    assert_eq!(play.value("heroine").unwrap(), "0,0");
}

#[test]
fn only_a_right_answer_earns_a_hint() {
    let mut play = playtest().start(1);
    answer(play.wait(ms(30_000)), false);
    assert!(!play.shows("advice"));
    answer(play.wait(ms(30_000)), true);
    assert!(play.shows("advice"));
    assert_eq!(
        (play.value("right").unwrap(), play.value("wrong").unwrap()),
        ("1".into(), "1".into())
    );
}

#[test]
fn a_timed_answer_that_does_not_come_is_wrong() {
    let mut play = playtest().set("timed-answers", true).start(1);
    assert_eq!(play.wait(ms(49_999)).value("answer-clock").unwrap(), "1");
    assert!(play.wait(ms(1)).shows("continue"));
    assert_eq!(play.value("wrong").unwrap(), "1");
}

#[test]
fn a_click_meant_for_the_garden_does_not_answer_a_question_that_has_just_come_up() {
    let mut play = playtest().start(1);
    let press = Event::Pointer {
        id: "garden".into(),
        phase: Phase::Press,
        at: Point::default(),
        by: Point::default(),
    };
    assert!(
        play.wait(ms(29_500))
            .send(press)
            .wait(ms(600))
            .answer(true)
            .question()
            .is_some()
    );
    assert!(play.answer(true).shows("continue"));
}

#[test]
fn the_exit_wins_at_once_and_the_result_keeps_the_answers() {
    let mut play = playtest().start(3);
    answer(play.wait(ms(30_000)), false);
    let steps = play.game().maze.way_out(Maze::START);
    assert!(steps.len() < 90, "the walk ends before the next question");
    for step in &steps {
        assert_eq!(play.game().stage, Stage::Walking);
        play.key(key_for(*step)).wait(ms(334));
    }
    let seconds = 30 + (steps.len() as i64 - 1) * 334 / 1000;
    assert_eq!(
        play.game().stage,
        Stage::Won {
            score: seconds + 10
        }
    );
    let answers = play.game().outcome().unwrap().answers;
    assert_eq!(
        answers
            .iter()
            .map(|answer| (&*answer.expected, answer.right))
            .collect::<Vec<_>>(),
        [("1", false)]
    );
    assert!(play.click("review-1").shows("asking-1") && play.click("show-map").shows("map"));
}

#[test]
fn when_the_questions_run_out_the_missed_ones_return_first() {
    use crate::rules::{Action, Deed, Heroine};
    let host = playtest().host();
    let deck: Vec<_> = (0..5)
        .map(|card| Question::new(card.to_string(), vec![], vec!["yes".into()]))
        .collect();
    for seed in 0..20 {
        let level: Level = host.level("difficulty", "hard").unwrap();
        let mut game = CodeMaze::new(
            seed,
            Heroine::Sara,
            level,
            host.table("pace").unwrap(),
            deck.clone(),
            false,
        );
        let mut prompts = Vec::new();
        for number in 1..=10 {
            let now = ms(30_000 * number);
            game.act(Action {
                now,
                deed: Deed::Wait,
            });
            prompts.push(game.quiz.latest().unwrap().question.prompt.clone());
            let response = Response::new(Vec::new(), ![2, 5].contains(&number));
            game.act(Action {
                now,
                deed: Deed::Answer(Some(response)),
            });
            game.act(Action {
                now,
                deed: Deed::Resume,
            });
        }
        assert_eq!(prompts[..7], ["0", "1", "2", "3", "4", "1", "4"]);
        assert_eq!(prompts[5..].iter().collect::<BTreeSet<_>>().len(), 5);
    }
}

#[test]
fn every_language_has_every_message() {
    let ids = |code: &str| -> Vec<String> {
        let text = std::fs::read_to_string(format!("{CONTENT}/lang/{code}.ftl")).unwrap();
        let starts = text
            .lines()
            .filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
        starts
            .filter_map(|line| Some(line.split_once(" =")?.0.to_owned()))
            .collect()
    };
    assert!(ids("en").len() > 50);
    for code in ["mk", "sk", "pl"] {
        assert_eq!(ids(code), ids("en"), "{code}");
    }
}
