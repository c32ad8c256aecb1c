//! Whole duels through the SDK's test kit, and the tool.

use crate::input::Ui;
use crate::rules::{Duel, Ending, Stage};
use crate::view::scene;
use parlour_sdk::prelude::*;
use parlour_sdk::testing::{Play, Playtest};

const CONTENT: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../content/games/fruity-match"
);

fn against(opponent: &str) -> Playtest<Duel> {
    Playtest::new().content(CONTENT).set("opponent", opponent)
}

fn submit(play: &mut Play<Duel>, digits: &str) {
    for digit in digits.chars() {
        play.key(Key::Char(digit));
    }
    play.key(Key::Enter);
}

fn plates(play: &Play<Duel>) -> String {
    play.game()
        .plates()
        .places()
        .iter()
        .map(|fruit| fruit.map_or(".".into(), |fruit| fruit.to_string()))
        .collect()
}

fn solve(args: &str, input: &[u8]) -> Result<String> {
    let args: Vec<String> = args.split(' ').map(String::from).collect();
    let mut output = Vec::new();
    Duel::tool(&args, &against("knuth").host(), &mut &*input, &mut output)?;
    Ok(String::from_utf8(output).unwrap())
}

#[test]
fn survives_random_play() {
    for opponent in ["casual", "knuth", "optimal", "profile"] {
        against(opponent).effort(2, 300).check();
    }
}

#[test]
fn a_duel_is_judged_after_equally_many_guesses() {
    // The rows on which each seat solves; 11 is never.
    for (first, second) in [1, 2, 10, 11]
        .into_iter()
        .flat_map(|first| [1, 2, 10, 11].map(|second| (first, second)))
    {
        let mut play = against("profile").start(0);
        submit(&mut play, "1234");
        submit(&mut play, "3456");
        for row in 1..=first.min(second).min(10) {
            submit(&mut play, if row == first { "3456" } else { "1111" });
            assert_eq!(play.game().stage(), Stage::Guessing(Seat(1)));
            submit(&mut play, if row == second { "1234" } else { "1111" });
        }
        let ending = match first.cmp(&second) {
            std::cmp::Ordering::Less => Ending::Won(Seat(0)),
            std::cmp::Ordering::Greater => Ending::Won(Seat(1)),
            _ if first == 11 => Ending::TableFull,
            _ => Ending::BothSolved,
        };
        assert_eq!(
            play.game().stage(),
            Stage::Over(ending),
            "{first} and {second}"
        );
        assert_eq!(
            [
                play.value("secret-1").unwrap(),
                play.value("secret-2").unwrap()
            ],
            ["1234", "3456"]
        );
    }
}

#[test]
fn a_secret_with_a_repeat_or_a_gap_cannot_be_locked_but_a_guess_may_repeat() {
    let mut play = against("knuth").start(0);
    for secret in ["123", "1231"] {
        play.key(Key::Delete);
        submit(&mut play, secret);
        assert!(play.shows("message") && play.shows("lock"), "{secret}");
    }
    play.key(Key::Backspace);
    submit(&mut play, "4");
    submit(&mut play, "1111");
    assert!(play.shows("feedback-1-1"));
    assert_eq!(
        play.value("feedback-2-1").unwrap(),
        "1,1",
        "1122 against 1234"
    );
}

#[test]
fn fruit_moves_by_every_kind_of_click_and_by_dragging() {
    let mut play = against("knuth").start(0);
    let drop = |id: &str, target: Option<&str>| Event::Drop {
        id: id.into(),
        target: target.map(String::from),
    };
    assert_eq!(plates(play.send(drop("bowl-5", Some("plate-2")))), ".5..");
    assert_eq!(
        plates(
            play.click("bowl-1")
                .click("bowl-1")
                .send(Event::DoubleClick {
                    id: "bowl-1".into()
                })
        ),
        "15.."
    );
    assert_eq!(
        plates(play.send(Event::RightClick {
            id: "bowl-6".into()
        })),
        "156."
    );
    assert_eq!(plates(play.click("bowl-2").click("plate-4")), "1562");
    assert_eq!(plates(play.send(drop("plate-1", Some("plate-4")))), "2561");
    assert_eq!(
        plates(play.send(Event::RightClick {
            id: "plate-2".into()
        })),
        "2.61"
    );
    assert_eq!(
        plates(play.send(drop("plate-3", None)).send(drop("bowl-3", None))),
        "2..1"
    );
}

#[test]
fn a_locked_secret_leaves_no_trace_in_the_scene() {
    let after_locking = |first, second| {
        let mut play = against("profile").start(0);
        [first, second].map(|secret| {
            submit(&mut play, secret);
            scene(play.game(), &Ui::default(), &[], false, Default::default())
        })
    };
    assert!(after_locking("1234", "3456") == after_locking("6521", "2143"));
}

#[test]
fn the_computer_guesses_alike_until_its_replies_differ() {
    for level in ["casual", "knuth", "optimal"] {
        let opening = |secret| {
            let mut play = against(level).start(5);
            submit(&mut play, secret);
            submit(&mut play, "1111");
            play.game().guesses(Seat(1))[0].guess
        };
        assert_eq!(opening("1234"), opening("6543"), "{level}");
    }
}

#[test]
fn the_bundled_casual_level_averages_seven_guesses_or_more() {
    let shape = against("casual").start(0).game().shape();
    let secrets: String = shape
        .secrets()
        .iter()
        .map(|secret| format!("{secret}\n"))
        .collect();
    let games = solve("solve --level casual", secrets.as_bytes()).unwrap();
    assert!(
        games
            .lines()
            .map(|game| game.split(' ').count().min(10))
            .sum::<usize>()
            >= 7 * 360
    );
}

#[test]
fn the_tool_reads_lines_as_people_save_them() {
    let games = solve(
        "solve --level=knuth",
        "\u{feff}1122\r\n\r\n 3632".as_bytes(),
    )
    .unwrap();
    assert_eq!(games, "1122\n1122 1344 3526 1462 3632\n");
}

#[test]
fn the_tool_names_the_line_and_the_cause_of_a_refusal() {
    let refusal = |args, input: &[u8]| solve(args, input).unwrap_err().to_string();
    assert_eq!(
        refusal("solve --level optimal", b"1234\n1123\n"),
        "Line 2: a secret is 4 different digits from 1 to 6, not \"1123\"."
    );
    assert!(refusal("solve", &[b'1'; 5000]).contains("too long"));
    assert!(refusal("solve --level nobody", b"").contains("no level `nobody`"));
    assert!(refusal("unravel", b"").starts_with("Usage"));
}
