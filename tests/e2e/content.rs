//! Quizzes and pictures, from the command line, by dropping and by copying into the folder.

use crate::harness::{Home, eventually, reference, root};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};

const GIFT: &str = "Which bird hoots? {=owl ~hen}\n\nWhy? {}\n";
const WIDE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='30' height='20'><rect width='9' height='9'/></svg>";

fn check(home: &Home, args: &[&str]) -> (Option<i32>, Value) {
    let ran = home.run(&[&["content", "check", "--json"], args].concat(), "");
    (
        ran.status,
        serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}")),
    )
}

#[test]
fn check_gives_the_questions_and_what_was_skipped() {
    let home = Home::new();
    home.write("birds.txt", GIFT);
    let (status, report) = check(&home, &["birds.txt"]);
    assert_eq!((status, &report["kind"]), (Some(0), &json!("quiz")));
    assert_eq!(
        report["questions"],
        json!([{
            "kind": "choice", "prompt": "Which bird hoots?", "choices": ["owl", "hen"],
            "correct": ["owl"], "answer": "owl", "keep_order": false,
        }])
    );
    assert_eq!(report["skipped"][0]["line"], 3);
}

#[test]
fn check_exits_1_with_a_cause_when_nothing_is_usable_and_still_prints() {
    let home = Home::new();
    home.write(
        "keyless.csv",
        "Question,Option 1,Option 2,Correct Answer\nSky?,blue,red,\n",
    );
    assert_eq!(check(&home, &["keyless.csv"]).1["questions"], json!([]));
    assert!(
        home.run(&["content", "check", "keyless.csv"], "")
            .refused()
            .contains("line 2: no right answer")
    );
    assert_eq!(check(&home, &["absent.csv"]).0, Some(1));
}

#[test]
fn check_sizes_pictures_writes_thumbnails_and_ignores_litter() {
    let home = Home::new();
    for (name, bytes) in [
        ("IMG.SVG", WIDE),
        ("._IMG.SVG", "x"),
        ("Thumbs.db", "x"),
        ("half.png", "\u{89}PN"),
    ] {
        home.write(&format!("trip/{name}"), bytes);
    }
    let (status, report) = check(&home, &["trip", "--thumbnails", "small"]);
    assert_eq!((status, &report["kind"]), (Some(0), &json!("pictures")));
    assert_eq!(
        report["pictures"],
        json!([{"file": "IMG.SVG", "width": 30, "height": 20}])
    );
    assert_eq!(
        (
            report["skipped"].as_array().unwrap().len(),
            &report["skipped"][0]["file"]
        ),
        (1, &json!("half.png"))
    );
    assert!(
        std::fs::read(home.path("small/IMG.SVG.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}

#[test]
fn check_reads_tables_scripts_and_translations_as_the_game_would() {
    let home = Home::new();
    for (file, text, line) in [
        (
            "games/sliding-puzzle/difficulty.toml",
            "[easy]\nsize = 3\nmovs = 9\n",
            3,
        ),
        (
            "games/code-maze/score.rhai",
            "fn score(game) {\n1 +* 2 }",
            2,
        ),
        ("games/hex/lang/en.ftl", "title = Hex\n= broken\n", 2),
        ("theme.toml", "[light]\naccent = 5\n", 2),
    ] {
        home.write(file, text);
        let (status, report) = check(&home, &[file]);
        assert_eq!(
            (status, &report["skipped"][0]["line"]),
            (Some(1), &json!(line)),
            "{report}"
        );
    }
    home.write("games/sliding-puzzle/dificulty.toml", "");
    assert!(
        home.run(
            &["content", "check", "games/sliding-puzzle/dificulty.toml"],
            ""
        )
        .ok()
        .contains("“difficulty.toml”")
    );
}

#[test]
fn every_example_in_the_manual_works_as_written() {
    let home = Home::new();
    let page = |name| std::fs::read_to_string(root().join("docs").join(name)).unwrap();
    let manual = ["content.md", "quizzes.md"].map(page).concat();
    let parts: Vec<&str> = manual.split("\n```").collect();
    for [before, example] in parts.as_chunks().0 {
        let file = before.trim_end().lines().last().unwrap().trim_matches('`');
        home.write(
            &format!("examples/{file}"),
            example.split_once('\n').unwrap().1,
        );
    }
    let (status, report) = check(&home, &["examples"]);
    assert_eq!(
        (status, &report["skipped"], &report["warnings"]),
        (Some(0), &json!([]), &json!([]))
    );
    let added = home.run(&["content", "add", "examples"], "").ok();
    let files = added.lines().filter(|line| line.starts_with("Added"));
    assert_eq!(files.count(), parts.len() / 2, "{added}");
}

#[test]
fn every_reference_case_is_read_as_it_should_be() {
    let Some(cases) = reference("corpus/cases") else {
        return;
    };
    if !parlour_skips::installed(&["python3"]) {
        return;
    }
    let compared = std::process::Command::new("python3")
        .arg(cases.join("compare.py"))
        .arg(env!("CARGO_BIN_EXE_parlour"))
        .arg(&cases)
        .output()
        .unwrap();
    let differences = String::from_utf8_lossy(&compared.stdout);
    assert!(compared.status.success(), "{differences}");
}

#[test]
fn add_replaces_and_remove_deletes_only_after_a_yes() {
    let home = Home::new();
    let original = home.write("birds.txt", GIFT);
    let copy = home.path("content/quizzes/birds.txt");
    assert!(
        home.run(&["content", "add", "birds.txt"], "")
            .ok()
            .contains("1 question")
    );
    home.write("birds.txt", "Hens fly. {F}");
    assert!(
        home.run(&["content", "add", "birds.txt"], "")
            .refused()
            .contains("--yes")
    );
    assert_eq!(std::fs::read_to_string(&copy).unwrap(), GIFT);
    home.run(&["content", "add", "birds.txt", "--yes"], "").ok();
    assert_eq!(std::fs::read_to_string(&copy).unwrap(), "Hens fly. {F}");
    assert!(
        home.run(&["content", "list"], "")
            .ok()
            .lines()
            .any(|line| line.starts_with("birds") && line.contains("yours"))
    );

    home.run(&["content", "remove", "birds"], "no\n").refused();
    assert!(copy.exists());
    home.run(&["content", "remove", "birds", "--yes"], "").ok();
    assert!(!copy.exists() && original.exists());
    assert!(
        home.run(&["content", "remove", "python", "--yes"], "")
            .refused()
            .contains("comes with Parlour")
    );
}

#[test]
fn a_dropped_quiz_and_folder_are_playable_at_once_and_the_game_in_progress_goes_on() {
    let home = Home::new();
    home.write("birds.txt", GIFT);
    home.write("Trip/a.svg", WIDE);
    let mut drive = home.drive(&["sliding-puzzle", "--seed", "1"]);
    let tile = drive.node("tile-1").clone();
    drive
        .send("drop birds.txt")
        .expect("Added: 1 question. Left out: 1.")
        .send("drop Trip")
        .expect("Added: 1 picture.");
    assert_eq!((drive.status(), drive.node("tile-1")), ("playing", &tile));
    drive
        .key("Escape")
        .click("host-restart")
        .expect("host-set-category=Trip");
    assert_eq!(
        home.drive(&["code-maze", "--set", "packs=birds", "--profile", "Bo"])
            .status(),
        "playing"
    );
}

#[test]
fn a_drop_asks_before_replacing_and_says_why_a_file_is_refused() {
    let home = Home::new();
    let kept = home.write("content/quizzes/birds.txt", GIFT);
    home.write("birds.txt", "Hens fly. {F}");
    home.write("letter.txt", "Dear parents");
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive
        .send("drop birds.txt")
        .expect("a different “birds.txt”")
        .click("host-add-cancel");
    drive.send("drop birds.txt").click("host-add-keep-both");
    assert_eq!(std::fs::read_to_string(&kept).unwrap(), GIFT);
    assert!(home.path("content/quizzes/birds 2.txt").exists());
    drive.send("drop birds.txt").click("host-add-replace");
    assert_eq!(std::fs::read_to_string(&kept).unwrap(), "Hens fly. {F}");
    drive
        .send("drop letter.txt")
        .expect("letter.txt was not added: no questions were recognised");
}

#[test]
fn the_content_screen_adds_previews_explains_and_removes() {
    let home = Home::new();
    let original = home.write("birds.txt", GIFT);
    home.write(
        "content/games/sliding-puzzle/difficulty.toml",
        "[easy]\nmovs = 9\n",
    );
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive
        .click("host-content")
        .click("host-content-add")
        .send(&format!("type {}", original.display()))
        .key("Enter");
    assert_eq!(drive.value("host-pack-birds"), "1 question");
    drive
        .expect("Which bird hoots?")
        .expect("owl Right answer")
        .expect("Line 3: an essay question");
    drive.click("host-content-remove").click("host-confirm");
    assert!(!drive.has("host-pack-birds") && original.exists());
    drive
        .click("host-content-faults")
        .expect("difficulty.toml: Line 2");
}

#[test]
fn a_file_copied_into_the_folder_shows_up_once_it_is_whole() {
    let home = Home::new();
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive.click("host-content");
    let (start, end) = WIDE.split_at(40);
    let mut copy = std::fs::File::create(home.write("content/pictures/Trip/a.svg", "")).unwrap();
    copy.write_all(start.as_bytes()).unwrap();
    home.write("content/birds.txt", GIFT);
    drive.send("look");
    copy.write_all(end.as_bytes()).unwrap();
    drop(copy);
    eventually("the new files", || {
        drive.send("look").has("host-pack-birds") && drive.has("host-category-Trip")
    });
    eventually("the thumbnail", || {
        drive
            .click("host-category-Trip")
            .has("host-thumbnail-a.svg")
    });
}

/// A stand-in for Wikimedia Commons on loopback, which has every picture but `Gone.jpg`.
fn commons() -> String {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let site = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: String = lines.take_while(|line| !line.is_empty()).collect();
            let status = if head.contains("Gone.jpg") {
                "404 Not Found"
            } else {
                "200 OK"
            };
            let _ = write!(
                stream,
                "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{WIDE}",
                WIDE.len()
            );
        }
    });
    site
}

#[test]
fn pictures_are_downloaded_only_when_asked_and_what_arrived_is_kept() {
    let home = Home::new();
    let site = commons();
    let command = |args: &[&str]| {
        let mut command = home.command(args);
        command.env("PARLOUR_COMMONS_URL", &site);
        command
    };
    let listing = "[[picture]]\ncommons = 'Owl.jpg'\n[[picture]]\ncommons = 'Gone.jpg'\n";
    home.write("content/pictures/Birds/category.toml", listing);
    let mut drive = crate::harness::Drive::start(command(&["drive", "--profile", "Ana"]));
    drive
        .click("host-content")
        .click("host-category-Birds")
        .expect("2 more pictures can be downloaded");
    assert!(!home.path("content/pictures/Birds/Owl.jpg").exists());
    drive
        .click("host-content-download")
        .expect("Downloaded: 1 of 2.")
        .expect("404")
        .expect("host-thumbnail-Owl.jpg");

    let ran = crate::harness::Ran::from(command(&["content", "fetch", "Birds"]).output().unwrap());
    assert!(ran.refused().contains("0 of 1 picture arrived"));
    crate::harness::Ran::from(command(&["content", "fetch", "artworks"]).output().unwrap()).ok();
    assert!(
        home.path("content/pictures/artworks/The_Night_Watch_-_HD.jpg")
            .exists()
    );
}

#[test]
fn a_questions_picture_on_the_web_is_reported_and_downloaded_only_when_asked() {
    let home = Home::new();
    let site = commons();
    let pack = |name| format!("## Which bird?\n![]({site}/{name})\n- [x] owl\n- [ ] hen\n");
    home.write("owls.md", pack("Sóva.svg"));
    home.write("hens.md", pack("hen.svg"));
    home.write("lost.md", pack("Gone.jpg"));
    let downloaded = || {
        let folder = home.path("content/quizzes/.web-pictures");
        folder.read_dir().map_or(0, Iterator::count)
    };
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive
        .click("host-content")
        .send("drop owls.md")
        .expect("Pictures on the web: 1.")
        .expect("its picture is on the web");
    let added = home.run(&["content", "add", "hens.md", "lost.md"], "").ok();
    assert!(added.contains("parlour content fetch"), "{added}");
    assert_eq!(downloaded(), 0);

    drive
        .click("host-content-download")
        .expect("Downloaded: 1 of 1.");
    assert!(!drive.has("host-content-download") && !drive.has("host-problem-1"));
    home.run(&["content", "fetch", "hens"], "").ok();
    assert_eq!(
        check(&home, &["content/quizzes/hens.md"]).1["warnings"],
        json!([])
    );
    let failed = home.run(&["content", "fetch", "lost"], "").refused();
    assert!(failed.contains("0 of 1 picture arrived"), "{failed}");
    assert_eq!(downloaded(), 2);
}

/// Its keys could count from 0 or from 1, and its last column means nothing to a quiz.
const UNSURE: &str =
    "Frage,a,b,c,Nr,Raum\nNass?,Sand,Meer,Feuer,1,R7\nHeiß?,Eis,Schnee,Sonne,2,R9\n";

#[test]
fn a_stated_reading_is_kept_with_its_pack_shown_and_removed_with_it() {
    let home = Home::new();
    home.write("Woche/bank.csv", UNSURE);
    home.write("Woche/birds.txt", GIFT);
    let reading = "prompt=A,choices=B:D,answer=E,first=0";
    let added = home
        .run(&["content", "add", "Woche", "--columns", reading], "")
        .ok();
    for words in ["counted from 0", "not used: “Raum”", "Read as GIFT"] {
        assert!(added.contains(words), "{added}");
    }
    let (_, report) = check(&home, &["content/quizzes/bank.csv"]);
    assert_eq!(report["questions"][0]["correct"], json!(["Meer"]));
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive
        .click("host-content")
        .click("host-pack-bank")
        .expect("counted from 0, from “Nr”; not used: “Raum”.");
    assert!(!drive.has("host-broken-pack-bank.csv"));
    drive.click("host-content-remove").click("host-confirm");
    assert_eq!(home.path("content/quizzes").read_dir().unwrap().count(), 1);
}

#[test]
fn a_fault_in_a_games_points_table_is_found_before_any_duel() {
    let home = Home::new();
    let file = home.write(
        "content/games/fruity-match/points.toml",
        "# Mine\nwins = 3\n",
    );
    let ran = home.run(&["content", "check", file.to_str().unwrap()], "");
    let said = format!("{}{}", ran.stdout, ran.stderr);
    assert!(said.contains("line 2") && said.contains("`wins`"), "{said}");
}

#[test]
fn a_pack_that_only_shares_a_bundled_ones_stem_stands_beside_it() {
    let home = Home::new();
    home.write(
        "content/quizzes/python.txt",
        "Which is a snake?\nA. Python\nB. Pony\nANSWER: A\n",
    );
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive.click("game-code-maze");
    assert!(drive.has("host-set-packs=python") && drive.has("host-set-packs=python.txt"));
}
