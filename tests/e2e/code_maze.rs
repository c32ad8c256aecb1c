//! Code Maze, played through `drive` with the bundled content and with a user's.

use crate::harness::{Drive, Home};
use std::collections::BTreeSet;

const STRIDE: &str = "wait 334";
pub const LEVELS: &str = "content/games/code-maze/difficulty.toml";
pub const TINY: &str = "[tiny]\ncolumns = 4\nrows = 4\nquestions = 9\n";

/// A home with the pack `mine`, whose every question has the choices `yes` (right) and `no`.
pub fn home_with_pack(questions: usize) -> Home {
    let home = Home::new();
    let question = |n| {
        format!(
            "[[question]]\nprompt = \"Mine {n}?\"\nchoices = [\"yes\", \"no\"]\nanswer = \"yes\"\n"
        )
    };
    home.write(
        "content/quizzes/mine.toml",
        (1..=questions).map(question).collect::<String>(),
    );
    home
}

/// Has questions come every second, so that a long game takes few scenes.
fn hasten(home: &Home, level: &str) {
    home.write(LEVELS, format!("{level}interval = 1\n"));
}

fn choose(game: &mut Drive, words: &str) {
    let choice = game
        .reply
        .nodes
        .iter()
        .find(|node| node.id.starts_with("choice-") && node.label == words);
    let id = choice
        .unwrap_or_else(|| panic!("no choice is {words}:\n{}", game.text()))
        .id
        .clone();
    game.click(&id).click("continue");
}

/// Gives the open question any answer, and returns it as it was asked.
pub fn guess(game: &mut Drive) -> String {
    let question = game.value("question").to_owned();
    if game.has("answer") {
        game.send("type dunno").key("Enter");
    } else {
        game.click("choice-1");
    }
    game.click("continue");
    question
}

/// Finds the exit depth first, knowing only what is on the screen. Returns the milliseconds walked.
pub fn walk_out(game: &mut Drive) -> u32 {
    const WAYS: [(&str, i32, i32); 4] = [
        ("Right", 1, 0),
        ("Down", 0, 1),
        ("Left", -1, 0),
        ("Up", 0, -1),
    ];
    let mut seen = BTreeSet::new();
    let mut way_back = Vec::new();
    let mut steps = 0;
    loop {
        let (x, y) = game.value("heroine").split_once(',').unwrap();
        let x: i32 = x.parse().unwrap();
        let y: i32 = y.parse().unwrap();
        seen.insert((x, y));
        let unseen = WAYS.iter().position(|(_, dx, dy)| {
            game.has(&format!("cell-{}-{}", x + dx, y + dy)) && !seen.contains(&(x + dx, y + dy))
        });
        let way = unseen
            .inspect(|way| way_back.push((way + 2) % 4))
            .unwrap_or_else(|| way_back.pop().unwrap());
        if game.key(WAYS[way].0).status() != "playing" {
            return steps * 334;
        }
        if game.send(STRIDE).has("question") {
            guess(game);
            game.send(STRIDE);
        }
        steps += 1;
    }
}

fn save(game: &mut Drive, path: &std::path::Path) {
    game.key("Ctrl+S")
        .send(&format!("type {}", path.display()))
        .key("Enter");
    assert!(path.exists(), "{}", game.text());
}

/// What the game shows, without the host's own nodes.
fn shown(game: &Drive) -> Vec<String> {
    game.text()
        .lines()
        .filter(|line| !line.starts_with("host-"))
        .map(String::from)
        .collect()
}

fn stand_still(difficulty: &str, questions: usize, limit: &str) {
    let home = Home::new();
    // Every second of play is a scene, and a small one is quicker in a debug build.
    home.write("content/games/code-maze/pace.toml", "view = 4\n");
    let mut game = home.drive(&[
        "code-maze",
        "--seed",
        "4",
        "--set",
        &format!("difficulty={difficulty}"),
    ]);
    let mut asked = BTreeSet::new();
    for number in 1..=questions {
        assert!(!game.send("wait 29999").has("question"));
        assert_eq!(
            game.send("wait 1").value("clock"),
            format!("{}:{:02}", number / 2, number % 2 * 30)
        );
        game.send("wait 7000");
        asked.insert(guess(&mut game));
    }
    assert_eq!(asked.len(), questions);
    assert_eq!(game.send("wait 29999").status(), "playing");
    game.send("wait 1");
    assert_eq!(
        (game.status(), game.value("clock"), game.value("heroine")),
        ("lost", limit, "0,0")
    );
    assert!(
        game.has(&format!("review-{questions}")) && !game.has(&format!("review-{}", questions + 1))
    );
}

#[test]
fn standing_still_on_easy_brings_ten_questions_and_a_loss_at_5_30() {
    stand_still("easy", 10, "5:30");
}

#[test]
fn standing_still_on_medium_brings_fifteen_questions_and_a_loss_at_8_00() {
    stand_still("medium", 15, "8:00");
}

#[test]
fn standing_still_on_hard_brings_twenty_six_questions_and_a_loss_at_13_30() {
    stand_still("hard", 26, "13:30");
}

#[test]
fn a_walk_to_the_exit_wins_and_scores_seconds_plus_ten_for_each_wrong_answer() {
    let home = home_with_pack(10);
    let mut game = home.drive(&[
        "code-maze",
        "--seed",
        "1",
        "--set",
        "packs=mine",
        "--profile",
        "Ana",
    ]);
    choose(game.send("wait 30000"), "no");
    walk_out(&mut game);
    assert_eq!((game.status(), game.value("heroine")), ("won", "19,19"));
    let (minutes, seconds) = game.value("clock").split_once(':').unwrap();
    let number = |text: &str| text.parse::<u32>().unwrap();
    let score = 60 * number(minutes) + number(seconds) + 10 * number(game.value("wrong"));
    assert!(
        game.has("host-congratulations")
            && game
                .value("host-rank-1")
                .ends_with(&format!("Score {score}"))
    );
    game.expect("1. Ana")
        .expect("Your answer: no")
        .expect("Right answer: yes");
}

#[test]
fn a_fourth_best_result_stays_out_of_the_hall_of_fame_and_the_earlier_wins_a_tie() {
    let home = Home::new();
    home.write(LEVELS, TINY);
    let play = |name: &str, dawdle: u32| {
        let mut game = home.drive(&[
            "code-maze",
            "--seed",
            "2",
            "--set",
            "difficulty=tiny",
            "--profile",
            name,
        ]);
        walk_out(game.send(&format!("wait {dawdle}000")));
        game
    };
    for (name, dawdle) in [("Ana", 2), ("Bo", 1), ("Cy", 2)] {
        assert!(play(name, dawdle).has("host-congratulations"), "{name}");
    }
    let mut fourth = play("Di", 3);
    assert!(
        fourth.status() == "won"
            && !fourth.has("host-congratulations")
            && !fourth.has("host-rank-4")
    );
    fourth.expect("1. Bo").expect("2. Ana").expect("3. Cy");
}

#[test]
fn a_held_key_stops_at_a_pause_which_hides_the_maze_and_stops_the_clock() {
    let home = Home::new();
    let mut game = home.drive(&["code-maze", "--seed", "1"]);
    assert!(game.has("cell-0-2"), "this seed starts with a corridor");
    assert_eq!(
        game.send("wait 2000").send("key-down s").value("heroine"),
        "0,1"
    );
    assert!(!game.key("Escape").has("garden"));
    game.send("wait 60000")
        .click("host-resume")
        .send("wait 1000");
    assert_eq!(
        (game.value("clock"), game.value("heroine")),
        ("0:03", "0,1")
    );
    assert_eq!(game.click("cell-0-2").value("heroine"), "0,2");
}

#[test]
fn a_save_continues_identically_in_a_home_that_lacks_the_pack() {
    for question_open in [false, true] {
        let home = home_with_pack(12);
        let elsewhere = Home::new();
        home.write(LEVELS, "[easy]\ninterval = 4\ntime_limit = 44\n");
        let mut game = home.drive(&[
            "code-maze",
            "--seed",
            "1",
            "--set",
            "packs=mine",
            "--set",
            "heroine=lidia",
        ]);
        choose(game.key("Down").send("wait 4000"), "yes");
        game.send(if question_open {
            "wait 9000"
        } else {
            "wait 1700"
        });
        let file = elsewhere.path("my maze.lbr");
        save(&mut game, &file);
        let mut copy = elsewhere.drive(&["--profile", "Player", "--open", file.to_str().unwrap()]);
        for game in [&mut game, &mut copy]
            .into_iter()
            .filter(|game| game.has("host-resume"))
        {
            game.click("host-resume");
        }
        assert_eq!(copy.has("question"), question_open);
        assert_eq!((copy.value("heroine"), copy.value("right")), ("0,1", "1"));
        for _ in 0..3 {
            for command in [
                "key Down",
                "wait 299",
                "wait 1",
                "key Right",
                "wait 4000",
                "key 1",
                "key Enter",
            ] {
                assert_eq!(shown(&copy), shown(&game), "before `{command}`");
                game.send(command);
                copy.send(command);
            }
        }
        copy.send("wait 4000").expect("Mine ");
    }
}

#[test]
fn a_truncated_or_foreign_save_is_refused_by_name() {
    let home = Home::new();
    save(&mut home.drive(&["code-maze"]), &home.path("whole.lbr"));
    let whole = std::fs::read(home.path("whole.lbr")).unwrap();
    for (name, bytes) in [
        ("cut.lbr", &whole[..whole.len() / 2]),
        ("letter.lbr", b"Dear Sara"),
        ("empty.lbr", b""),
    ] {
        home.write(name, bytes);
        let message = home
            .run(&["drive", "--profile", "Player", "--open", name], "")
            .refused();
        assert!(message.contains(name), "{message}");
        assert_eq!(std::fs::read(home.path(name)).unwrap(), bytes);
    }
}

#[test]
fn a_level_added_to_the_table_has_its_size_and_its_count_of_questions() {
    let home = Home::new();
    let marathon = "[marathon]\ncolumns = 60\nrows = 60\nquestions = 40\n";
    home.write(LEVELS, marathon);
    home.drive(&["--profile", "Player"])
        .click("game-code-maze")
        .expect("60×60 cells, 40")
        .expect("20:30");

    hasten(&home, marathon);
    let mut game = home.drive(&["code-maze", "--set", "difficulty=marathon"]);
    let asked: BTreeSet<_> = (0..40).map(|_| guess(game.send("wait 1000"))).collect();
    assert_eq!((asked.len(), game.send("wait 1000").status()), (40, "lost"));
}

#[test]
fn a_changed_score_script_decides_the_score() {
    let home = Home::new();
    home.write(LEVELS, TINY);
    home.write(
        "content/games/code-maze/score.rhai",
        "fn score(game) { 100 * game.columns + 2 * game.seconds }",
    );
    let mut game = home.drive(&["code-maze", "--seed", "2", "--set", "difficulty=tiny"]);
    let seconds = walk_out(&mut game) / 1000;
    assert!(
        game.value("host-rank-1")
            .ends_with(&format!("Score {}", 400 + 2 * seconds)),
        "{}",
        game.text()
    );
}

#[test]
fn a_pack_of_five_plays_a_hard_game_alone_and_the_missed_question_returns_first() {
    let home = home_with_pack(5);
    hasten(&home, "[hard]\ntime_limit = 27\n");
    let mut game = home.drive(&[
        "code-maze",
        "--set",
        "difficulty=hard",
        "--set",
        "packs=mine",
    ]);
    let mut asked = Vec::new();
    while game.send("wait 1000").status() == "playing" {
        asked.push(game.value("question").to_owned());
        choose(&mut game, if asked.len() == 3 { "no" } else { "yes" });
    }
    assert_eq!(asked.len(), 26);
    assert!(
        asked.iter().all(|question| question.starts_with("Mine ")),
        "{asked:?}"
    );
    assert_eq!(asked[..5].iter().collect::<BTreeSet<_>>().len(), 5);
    assert_eq!(asked[5], asked[2]);
}

#[test]
fn impossible_values_are_refused_with_line_and_cause() {
    let home = Home::new();
    for (file, text, cause) in [
        (
            "difficulty",
            "[easy]\ncolumns = 1\n",
            "`columns` must be from 2 to 300, not 1",
        ),
        (
            "difficulty",
            "[easy]\ninterval = 0\n",
            "`interval` must be from 1",
        ),
        ("difficulty", "[easy]\nquestions = -3\n", "-3"),
        ("pace", "view = 8\nspeed = 0\n", "`speed` must be from 1"),
    ] {
        let path = home.write(&format!("content/games/code-maze/{file}.toml"), text);
        let message = home
            .run(&["content", "check", path.to_str().unwrap()], "")
            .refused();
        assert!(
            message.contains(&format!("{file}.toml, line 2")) && message.contains(cause),
            "{message}"
        );
        std::fs::remove_file(path).unwrap();
    }
}

#[test]
fn a_time_limit_that_cannot_be_reached_gets_a_warning() {
    let home = Home::new();
    let path = home.write(LEVELS, "[easy]\ntime_limit = 600\n");
    let ran = home.run(&["content", "check", path.to_str().unwrap()], "");
    assert_eq!(ran.status, Some(0), "{ran:?}");
    assert!(
        (ran.stdout + &ran.stderr)
            .contains("10:00 cannot be reached: the questions run out at 5:30")
    );
}

#[test]
fn a_long_question_with_code_and_eight_long_choices_fits_800_by_600() {
    let home = Home::new();
    let prompt = &"A gardener keeps the heights of her hedges in a list, and trims the tall ones. "
        .repeat(6)[..450];
    let code: String = (0..15)
        .map(|n| format!("    total_{n} = combine(heights[{n}], limit) + 1\n"))
        .collect();
    let choices: Vec<_> = (1..=8)
        .map(|n| {
            format!(
                "It returns the sum of the first {n} even numbers in the list, unless that is empty"
            )
        })
        .collect();
    let pack = format!(
        "[[question]]\nprompt = {prompt:?}\ncode = {code:?}\nchoices = {choices:?}\nanswer = {:?}\n",
        choices[0]
    );
    home.write("content/quizzes/long.toml", pack);
    hasten(&home, "[easy]\ntime_limit = 11\n");
    let mut game = home.drive(&["code-maze", "--size", "800x600", "--set", "packs=long"]);
    assert!(
        game.send("wait 1000")
            .value("question")
            .contains(code.trim_end())
    );
    // Each part has room for its lines at 12 pixels or more, and starts where the one before has ended.
    let [_, top, _, height] = game.node("question").rect;
    assert!(height >= 4.0 * 16.0);
    let mut bottom = top + height;
    for number in 1..=8 {
        let [x, y, w, h] = game.node(&format!("choice-{number}")).rect;
        assert!(
            y >= bottom && h >= 2.0 * 16.0 && x + w <= 800.0 && y + h <= 600.0,
            "{number}: {:?}",
            [x, y, w, h]
        );
        bottom = y + h;
    }
}

#[test]
fn the_script_packs_ask_new_questions_for_each_seed_and_their_sums_are_right() {
    let home = Home::new();
    hasten(&home, "[hard]\ntime_limit = 27\n");
    let ask = |pack: &str, seed: &str| -> Vec<String> {
        let mut game = home.drive(&[
            "code-maze",
            "--seed",
            seed,
            "--set",
            "difficulty=hard",
            "--set",
            &format!("packs={pack}"),
        ]);
        let asked = (0..8).map(|_| {
            let question = game.send("wait 1000").value("question").to_owned();
            match solve(&question) {
                Some(answer) => {
                    let wrong = game.value("wrong").to_owned();
                    choose(&mut game, &answer);
                    assert_eq!(game.value("wrong"), wrong, "{question}");
                }
                None => _ = guess(&mut game),
            }
            question
        });
        asked.collect()
    };
    for pack in ["arithmetic", "bits-and-loops"] {
        let asked = ask(pack, "1");
        assert!(
            asked.iter().any(|question| solve(question).is_some()),
            "{asked:?}"
        );
        assert_ne!(asked, ask(pack, "2"));
    }
}

/// The answer to a sum, or to a question on binary numbers.
fn solve(question: &str) -> Option<String> {
    let number = |text: &str| text.parse::<i32>().unwrap();
    Some(match question.split(' ').collect::<Vec<_>>()[..] {
        [a, "+", b, "=", "?"] => (number(a) + number(b)).to_string(),
        [a, "−", b, "=", "?"] => (number(a) - number(b)).to_string(),
        [a, "×", b, "=", "?"] => (number(a) * number(b)).to_string(),
        [a, "÷", b, "=", "?"] => (number(a) / number(b)).to_string(),
        ["How", "is", n, "written", ..] => format!("{:b}", number(n)),
        ["What", "is", "the", "binary", "number", bits, ..] => {
            i32::from_str_radix(bits, 2).unwrap().to_string()
        }
        _ => return None,
    })
}

#[test]
fn a_typed_question_can_be_passed_by_mouse() {
    let home = Home::new();
    home.write(
        "content/quizzes/typed.toml",
        "[[question]]\nprompt = \"Two and two?\"\nanswer = \"four\"\n",
    );
    let mut drive = home.drive(&["code-maze", "--set", "packs=typed"]);
    drive
        .send("wait 30000")
        .click("pass")
        .expect("four")
        .click("continue");
    assert_eq!((drive.value("wrong"), drive.has("heroine")), ("1", true));
}

#[test]
fn a_code_of_release_1_for_the_bundled_packs_is_known_to_deal_the_same_game() {
    Home::new()
        .drive(&["--profile", "Player"])
        .click("host-code")
        .send("type CJ05P-KJ341-31Q8H-3NK44-M")
        .key("Enter")
        .expect("The challenge is set up.");
}
