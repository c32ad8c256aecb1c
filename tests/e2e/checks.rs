//! Checking and adding content tell the truth, and so do options, verdicts and shortcuts.

use crate::harness::{Home, root, slashed};
use crate::questions::home_with;
use crate::removal::photo;
use serde_json::{Value, json};
use std::fs;

const SCORE: &str = "games/code-maze/score.rhai";
const CHEATER: &str = "games/mastermind/cheater.rhai";
const CLASSIC: &str = "games/hex/classic.rhai";
const BY_ZERO: &str = "a number is divided by zero";

fn check(home: &Home, path: &str) -> (Option<i32>, Value) {
    let ran = home.run(&["content", "check", path, "--json"], "");
    (ran.status, serde_json::from_str(&ran.stdout).unwrap())
}

fn quiz(body: &str) -> String {
    format!(
        "fn question(args) {{\n  let n = {body};\n  #{{ prompt: `${{args.index}}?`, answer: n }}\n}}"
    )
}

#[test]
fn a_games_script_is_run_on_samples_with_edge_values() {
    for (file, script, cause) in [
        (SCORE, "fn score(game) { loop {} }", "is a loop endless?"),
        (
            SCORE,
            "fn score(game) { game.seconds / game.right }",
            BY_ZERO,
        ),
        (
            SCORE,
            "fn score(game) { game.seconds / game.wrong }",
            BY_ZERO,
        ),
        (
            SCORE,
            "fn score(game) { 9 / rand(0, 900) }",
            "when `rand(0, 900)` gives 0",
        ),
        (
            SCORE,
            "fn score(game) { \"low\" }",
            "the wrong kind of value",
        ),
        (CHEATER, "fn reply(args) { loop {} }", "is a loop endless?"),
        (
            CHEATER,
            "fn reply(args) { 9 / args.secrets; args.truth }",
            BY_ZERO,
        ),
        (
            CHEATER,
            "fn reply(args) { #{ red: 3, white: 1 } }",
            "no wrong guess",
        ),
        (CLASSIC, "fn scores(args) { loop {} }", "is a loop endless?"),
        (
            CLASSIC,
            "fn scores(args) { args.cells.map(|it| 1 / it.row) }",
            BY_ZERO,
        ),
        (
            CLASSIC,
            "fn scores(args) { let all = []; all.pad(36, 1); all }",
            "36 numbers for",
        ),
    ] {
        let home = Home::new();
        home.write(file, script);
        let said = home.run(&["content", "check", file], "").refused();
        assert!(
            said.contains(".rhai") && said.contains(cause),
            "{script}: {said}"
        );
    }
}

#[test]
fn a_levels_own_script_is_tried_with_that_levels_numbers() {
    let home = Home::new();
    let script = "fn scores(args) { let n = args.custom.n.to_int(); args.cells.map(|it| 6 / n) }";
    home.write("games/hex/mine.rhai", script);
    let (status, report) = check(&home, "games");
    assert_eq!(status, Some(0));
    assert!(
        report["warnings"].to_string().contains("not tried"),
        "{report}"
    );
    for (number, faults) in [(2, 0), (0, 1)] {
        let level = format!("script = \"mine\"\n[custom]\nn = {number}");
        home.write("games/hex/levels/mine.toml", level);
        let (_, report) = check(&home, "games");
        assert_eq!(
            report["skipped"].as_array().unwrap().len(),
            faults,
            "{report}"
        );
        assert_eq!(report["warnings"], json!([]));
    }
}

#[test]
fn the_bundled_scripts_and_tables_pass() {
    let home = Home::new();
    let quizzes = ["quizzes/arithmetic.rhai", "quizzes/bits-and-loops.rhai"];
    let levels = "games/code-maze/difficulty.toml";
    for file in [SCORE, CHEATER, CLASSIC, levels].iter().chain(&quizzes) {
        let bundled = fs::read(root().join("content").join(file)).unwrap();
        home.write(&format!("mine/{file}"), bundled);
    }
    let (status, report) = check(&home, "mine");
    assert_eq!(
        (status, &report["skipped"], &report["warnings"]),
        (Some(0), &json!([]), &json!([]))
    );
}

#[test]
fn a_quiz_script_meets_the_bounds_of_its_random_numbers() {
    let home = Home::new();
    for (body, cause) in [
        ("60 / rand(0, 30)", BY_ZERO),
        ("60 / rand(0, 9000)", "when `rand(0, 9000)` gives 0"),
        ("60 / rand(-4000, 4000)", "gives 0"),
        ("rand(1, 9) / (9000 - rand(1, 9000))", "gives 9000"),
        (
            "if args.index == 2 { 1 / rand(0, 9000) } else { 1 }",
            BY_ZERO,
        ),
    ] {
        home.write("sums.rhai", quiz(body));
        let said = home.run(&["content", "check", "sums.rhai"], "").refused();
        assert!(
            said.contains("line 2") && said.contains(cause),
            "{body}: {said}"
        );
    }
}

#[test]
fn a_quiz_script_that_fails_only_at_a_bound_is_added_and_listed_with_its_fault() {
    let home = Home::new();
    home.write("sums.rhai", quiz("60 / rand(0, 9000)"));
    let added = home.run(&["content", "add", "sums.rhai"], "");
    assert!(added.stderr.contains(BY_ZERO), "{added:?}");
    assert_eq!(
        slashed(&added.ok()),
        "Added quizzes/sums.rhai: endless questions\n"
    );
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive.click("host-content").click("host-pack-sums");
    drive.expect(BY_ZERO);
}

#[test]
fn a_list_of_questions_that_runs_out_gets_a_note_and_plays() {
    let home = Home::new();
    let list = "{ let all = []; all.pad(26, 7); all[args.index] }";
    home.write("letters.rhai", quiz(list));
    let (status, report) = check(&home, "letters.rhai");
    assert_eq!((status, &report["skipped"]), (Some(0), &json!([])));
    let note = report["warnings"].to_string();
    assert!(note.contains("index = 26"), "{report}");
    home.run(&["content", "add", "letters.rhai"], "").ok();
    let game = home.drive(&["code-maze", "--set", "packs=letters"]);
    assert_eq!(game.status(), "playing");
    assert!(!game.has("host-notice-1"), "{}", game.text());
}

#[test]
fn a_hex_script_need_not_be_quick_enough_for_a_large_board_and_a_fault_names_the_size() {
    let home = Home::new();
    let nested = "fn scores(args) {
        let all = [];
        for a in args.cells { let n = 0; for b in 0..args.cells.len() { for c in 0..args.cells.len() { n += 1 } } all.push(n) }
        all
    }";
    home.write(CLASSIC, nested);
    let (status, report) = check(&home, CLASSIC);
    assert_eq!(status, Some(0), "{report}");
    let small = "fn scores(args) { let n = 6 / (args.size - 3); args.cells.map(|it| n) }";
    home.write(CLASSIC, small);
    let said = home.run(&["content", "check", CLASSIC], "").refused();
    assert!(said.contains("size = 3"), "{said}");
}

#[test]
fn the_pictures_of_a_quiz_in_a_folder_of_folders_are_in_no_category() {
    let home = Home::new();
    let question = "## Who is it?\n![](in/ola.svg)\n- [x] Ola\n- [ ] Jan";
    home.write("content/Biology/unit1/faces.md", question);
    let shown = home.write("content/Biology/unit1/in/ola.svg", photo("red"));
    let listed = home.run(&["content", "list"], "").ok();
    assert!(!listed.contains("Biology"), "{listed}");

    let own = home.write("content/Biology/trip/a.svg", photo("blue"));
    home.write(
        "content/Biology/trip/clip.mp4",
        b"\0\0\0\x18ftypmp42\0\0\0\0",
    );
    let remove = ["content", "remove", "Biology", "--yes"];
    home.run(&remove, "").ok();
    assert!(shown.exists() && !own.exists());
}

#[test]
fn the_window_counts_as_added_only_what_it_copied() {
    let home = Home::new();
    home.write("content/pictures/Trip/a.svg", photo("red"));
    home.write("content/pictures/Trip/a 2.svg", photo("blue"));
    home.write("Trip/a.svg", photo("blue"));
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive.send("drop Trip").click("host-add-keep-both");
    assert!(!drive.expect("Nothing was added").text().contains("Added"));
    home.write("Trip/b.svg", photo("green"));
    drive.send("drop Trip").click("host-add-keep-both");
    drive.expect("Added: 1 picture.");
}

#[test]
fn a_quiz_script_is_not_refused_for_luck_that_nobody_will_have() {
    let home = Home::new();
    let different = "{ let a = rand(1, 9); let b = a; while b == a { b = rand(1, 9) } b }";
    for (body, warnings) in [
        (different, 0),
        ("60 / rand(0, 900000000)", 1),
        ("60 / (rand(0, 900) + rand(0, 900) + rand(0, 900))", 1),
    ] {
        home.write("sums.rhai", quiz(body));
        let (status, report) = check(&home, "sums.rhai");
        let found = report["warnings"].as_array().unwrap().len();
        assert_eq!((status, found), (Some(0), warnings), "{report}");
    }
}

#[test]
fn questions_that_cannot_fit_the_time_limit_get_a_warning() {
    let home = Home::new();
    let file = "games/code-maze/difficulty.toml";
    for (level, warning) in [
        (
            "questions = 20",
            "5:30, which has room for 10; for all of them, set `time_limit = 630`",
        ),
        (
            "time_limit = 300",
            "`questions` of 10 cannot fit the time limit of 5:00",
        ),
    ] {
        home.write(file, format!("[easy]\n{level}"));
        let said = home.run(&["content", "check", file], "").ok();
        assert!(said.contains(warning), "{said}");
    }
    home.write(file, "[easy]\nquestions = 20\ntime_limit = 630");
    assert_eq!(check(&home, file).1["warnings"], json!([]));
}

#[test]
fn adding_and_dropping_report_what_checking_does() {
    let levels = "[easy]\nquestions = 20";
    let causes = ["is a loop endless?", "cannot fit the time limit", BY_ZERO];
    let home = || {
        let home = Home::new();
        home.write(&format!("mine/{SCORE}"), "fn score(game) { loop {} }");
        home.write("mine/games/code-maze/difficulty.toml", levels);
        home.write("mine/sums.rhai", quiz("60 / rand(0, 9000)"));
        home
    };
    let added = home().run(&["content", "add", "mine"], "").stderr;
    let home = home();
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive.send("drop mine").expect(causes[2]).expect(causes[1]);
    drive.click("host-notice-dismiss").expect(causes[0]);
    drive.click("host-content").click("host-content-faults");
    drive.expect(causes[0]).expect(causes[1]);
    for cause in causes {
        assert!(added.contains(cause), "{added}");
    }
}

#[test]
fn keeping_both_says_added_only_of_what_it_copied() {
    let home = Home::new();
    let keep_both = |path| home.run(&["content", "add", path, "--keep-both"], "");
    for (file, mine, new) in [
        (SCORE, "fn score(game) { 1 }", "fn score(game) { 2 }"),
        ("theme.toml", "# Mine", "# New"),
        (
            "pictures/Trip/category.toml",
            "title = \"A\"",
            "title = \"B\"",
        ),
    ] {
        let kept = home.write(&format!("content/{file}"), mine);
        home.write(&format!("new/{file}"), new);
        let ran = keep_both("new");
        assert_eq!(ran.stdout, "");
        assert!(
            slashed(&ran.refused()).contains(&format!("{file}: it works only under this name"))
        );
        assert_eq!(fs::read_to_string(kept).unwrap(), mine);
    }
    home.write("new/pictures/Trip/a.svg", photo("red"));
    let ran = keep_both("new");
    assert_eq!(ran.stderr.matches("skipped").count(), 3, "{ran:?}");
    assert_eq!(slashed(&ran.ok()), "Added 1 picture to pictures/Trip\n");
    assert_eq!(
        slashed(&keep_both("new").ok()),
        "You already have 1 picture in pictures/Trip\n"
    );

    let mut drive = home.drive(&["--profile", "Ana"]);
    drive
        .send("drop new/theme.toml")
        .click("host-add-keep-both");
    assert!(!drive.expect("theme.toml was not added").has("host-toast"));
}

#[test]
fn checking_adding_and_playing_find_the_same_photos_at_any_depth() {
    let count = |home: &Home| {
        let listed = home.run(&["content", "list", "--json"], "").ok();
        let listed: Vec<Value> = serde_json::from_str(&listed).unwrap();
        let trip = listed.iter().find(|item| item["name"] == "Trip");
        trip.unwrap()["count"].clone()
    };
    for folder in ["content/pictures/Trip", "content/Trip", "Trip"] {
        let home = Home::new();
        for depth in [4, 16, 17] {
            home.write(
                &format!("{folder}/{}a.svg", "in/".repeat(depth)),
                photo("red"),
            );
        }
        let (_, report) = check(&home, folder);
        let found = ["pictures", "skipped"].map(|list| report[list].as_array().unwrap().len());
        assert_eq!(found, [2, 1], "{report}");
        if folder == "Trip" {
            home.run(&["content", "add", folder], "").ok();
        }
        assert_eq!(count(&home), 2, "{folder}");
        let options = [
            "--set",
            "category=Trip",
            "--set",
            "picture=in/in/in/in/a.svg",
        ];
        let game = home.drive(&[&["sliding-puzzle"][..], &options].concat());
        assert_eq!(game.status(), "playing");
    }
}

#[cfg(unix)]
#[test]
fn a_loop_of_links_gives_each_photo_once() {
    let home = Home::new();
    home.write("content/pictures/Trip/day/a.svg", photo("red"));
    for (target, link) in [("..", "day/up"), (".", "here"), ("..", "all")] {
        std::os::unix::fs::symlink(target, home.path("content/pictures/Trip").join(link)).unwrap();
    }
    let listed = home.run(&["content", "list"], "").ok();
    assert!(listed.contains(" 1 picture "), "{listed}");
}

#[test]
fn a_name_that_is_nearly_a_level_makes_a_profile_and_a_warning() {
    let home = Home::new();
    let against = |name: &str| {
        let mut game = home.drive(&["hex", "--set", &format!("opponent={name}")]);
        game.expect(name);
        game.close()
    };
    for (name, level) in [("mastr", "master"), ("Esay", "easy"), ("clasik", "classic")] {
        assert!(
            against(name).contains(&format!("`{level}` is a level")),
            "{name}"
        );
    }
    for name in ["mastr", "Mary", "Ester", "Master"] {
        assert!(!against(name).contains("is a level"), "{name}");
    }
}

#[test]
fn not_knowing_is_not_too_late_and_a_game_is_saved_from_an_answer_field() {
    let home = home_with(&["prompt = \"Two and two?\"\nanswer = \"four\""]);
    for timed in ["timed-answers=false", "timed-answers=true"] {
        let mut game = home.drive(&["code-maze", "--set", "packs=mine", "--set", timed]);
        assert!(
            game.send("wait 1000")
                .send("type fo")
                .node("answer")
                .focused
        );
        assert!(game.key("Ctrl+S").has("host-path"), "{}", game.text());
        game.key("Escape");
        if game.has("host-resume") {
            game.click("host-resume");
        }
        assert_eq!(game.value("answer"), "fo");
        let verdict = game.click("pass").expect("four").text();
        assert!(!verdict.contains("Too late"), "{verdict}");
    }
}
