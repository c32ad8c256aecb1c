//! The Quiz through `drive`: tests, practice over several days, and the projector.

use crate::harness::{Drive, Home, root};

const PACK: &str = "content/quizzes/mine.toml";
const RIVERS: [&str; 6] = ["Danube", "Vardar", "Vistula", "Amazon", "Mekong", "Zambezi"];

fn prompt(river: &str) -> String {
    format!("Is the {river} a river?")
}

fn pack() -> String {
    let question = |river| {
        let prompt = prompt(river);
        format!(
            "[[question]]\nprompt = \"{prompt}\"\nchoices = [\"yes\", \"no\"]\nanswer = \"yes\"\n"
        )
    };
    RIVERS.map(question).concat()
}

fn home() -> Home {
    let home = Home::new();
    home.write(PACK, pack());
    home
}

fn start(home: &Home, day: u8, settings: &[&str]) -> Drive {
    let date = format!("2030-03-{day:02}");
    let mut args = vec!["quiz", "--date", &date, "--set", "packs=mine"];
    args.extend(settings.iter().flat_map(|setting| ["--set", setting]));
    home.drive(&args)
}

fn choose(drive: &mut Drive, words: &str) {
    let choice = drive
        .with_prefix("choice-")
        .find(|node| node.label == words);
    drive.click(&choice.unwrap().id.clone());
}

/// Answers every question, those on the `missed` rivers wrongly, and gives the river of each.
fn sit(drive: &mut Drive, missed: &[&str]) -> Vec<String> {
    let mut asked = Vec::new();
    while drive.status() == "playing" {
        let river = drive
            .value("question")
            .split(' ')
            .nth(2)
            .unwrap()
            .to_owned();
        choose(
            drive,
            if missed.contains(&&*river) {
                "no"
            } else {
                "yes"
            },
        );
        drive.click("continue");
        asked.push(river);
    }
    asked
}

fn to_practise(home: &Home, day: u8) -> Option<String> {
    let drive = home.drive(&["--date", &format!("2030-03-{day:02}")]);
    drive
        .find("host-practise-quiz")
        .map(|node| node.label.clone())
}

#[test]
fn a_test_asks_each_question_once_or_a_sample_in_either_order() {
    let home = home();
    let mut drive = start(&home, 1, &["order=fixed"]);
    assert_eq!(sit(&mut drive, &["Vardar"]), RIVERS);
    assert_eq!(drive.value("score"), "5/6");
    drive.click("review-2").expect("Right answer: yes");
    assert_eq!(
        home.run(&["results", "quiz"], "").ok().lines().count(),
        1 + 6
    );

    let shuffled = |seed: &str| {
        sit(
            &mut home.drive(&["quiz", "--seed", seed, "--set", "packs=mine"]),
            &[],
        )
    };
    let mut asked = shuffled("1");
    assert_ne!(asked, shuffled("2"));
    asked.sort_by_key(|river| RIVERS.iter().position(|it| it == river));
    assert_eq!(asked, RIVERS);

    let sample = sit(&mut start(&home, 1, &["order=fixed", "count=4"]), &[]);
    assert_eq!(sample.len(), 4);
    assert!(sample.is_sorted_by_key(|river| RIVERS.iter().position(|it| it == river)));
}

#[test]
fn an_answer_can_be_changed_until_the_test_is_handed_in_and_outlasts_a_kill() {
    let home = home();
    let mut drive = start(&home, 1, &["feedback=at-end", "count=2"]);
    choose(&mut drive, "no");
    assert!(!drive.has("verdict"));
    drive.kill();
    let mut drive = home.drive(&["quiz", "--resume"]);
    choose(&mut drive, "yes");
    drive.click("go-to-1").expect("Your answer: no");
    let chosen = drive.with_prefix("choice-").find(|node| node.selected);
    assert_eq!(chosen.unwrap().label, "no");
    choose(&mut drive, "yes");
    assert_eq!(drive.click("continue").value("score"), "2/2");
}

#[test]
fn answers_that_can_be_changed_give_no_mark_away_and_only_the_last_counts() {
    let home = home();
    let mut drive = start(&home, 1, &["feedback=at-end", "order=fixed"]);
    choose(&mut drive, "no");
    choose(&mut drive, "no");
    drive.close();
    assert_eq!(to_practise(&home, 1), None);
    assert!(!home.run(&["results"], "").ok().contains("Danube"));

    let mut drive = home.drive(&["quiz", "--resume", "--date", "2030-03-01"]);
    choose(drive.click("overview").click("go-to-1"), "yes");
    while drive.has("question") {
        choose(&mut drive, "yes");
    }
    assert_eq!(drive.click("continue").value("score"), "5/6");
    drive.close();
    // A lapse would have made the first question due on the next day.
    assert_eq!(to_practise(&home, 2).unwrap(), "1 to practise");
}

/// Each exported answer, as the river that was asked about and what was given.
fn exported(home: &Home) -> Vec<String> {
    let export = home.run(&["results", "quiz"], "").ok();
    let answer = |row: &str| {
        let river = RIVERS.iter().find(|river| row.contains(**river))?;
        Some(format!("{river} {}", row.rsplit(',').nth(2)?))
    };
    export.lines().filter_map(answer).collect()
}

#[test]
fn the_last_answers_of_a_test_that_is_given_up_count_once_it_is_replaced() {
    let home = home();
    let mut drive = start(&home, 1, &["feedback=at-end", "order=fixed"]);
    choose(&mut drive, "no");
    choose(&mut drive, "no");
    choose(drive.click("overview").click("go-to-1"), "yes");
    drive.kill();
    // Practice leaves the test to be continued.
    start(&home, 1, &["mode=practice"]).close();
    assert_eq!(exported(&home), [""; 0]);
    assert_eq!(to_practise(&home, 1), None);

    start(&home, 1, &[]).close();
    assert_eq!(exported(&home), ["Vardar no", "Danube yes"]);
    assert_eq!(to_practise(&home, 1).unwrap(), "1 to practise");
}

#[test]
fn an_answer_that_was_not_confirmed_is_still_there_after_turning_the_page() {
    let home = Home::new();
    let sheet = "question,answer\nCapital of Italy?,Rome\nCapital of Peru?,Lima\n";
    home.write("content/quizzes/mine.csv", sheet);
    let mut drive = start(&home, 1, &["feedback=at-end", "order=fixed"]);
    drive.send("type Rome").click("next");
    drive.click("answer").send("type Lima").click("overview");
    drive.click("go-to-1").click("submit").click("submit");
    assert_eq!(drive.click("continue").value("score"), "2/2");
}

#[test]
fn what_has_no_answer_at_the_time_limit_is_a_miss_and_the_rest_is_kept_once() {
    let home = home();
    let mut drive = start(&home, 1, &["minutes=1"]);
    choose(&mut drive, "yes");
    assert_eq!(drive.send("wait 60000").value("score"), "1/6");
    drive.close();
    assert_eq!(to_practise(&home, 1).unwrap(), "5 to practise");
}

#[test]
fn practice_and_tests_replace_only_their_like_and_practice_has_no_retry() {
    let home = home();
    let mut test = start(&home, 1, &[]);
    choose(&mut test, "no");
    assert!(test.click("host-pause").has("host-retry"));
    test.close();
    start(&home, 1, &["mode=practice"]).close();
    let mut drive = home.drive(&["--date", "2030-03-01"]);
    drive
        .click("host-practise-quiz")
        .expect("replaces your unfinished practice")
        .click("host-new");
    assert!(!drive.click("host-pause").has("host-retry"));
    drive.click("host-restart").click("host-set-mode=test");
    let unfinished = |drive: &Drive| {
        let games = drive.with_prefix("host-unfinished-");
        Vec::from_iter(games.map(|game| game.label.starts_with("Practice")))
    };
    assert_eq!(unfinished(&drive), [true, false]);
    drive.expect("that is not practice").click("host-new");
    drive.click("host-pause").click("host-restart");
    assert_eq!(unfinished(&drive), [false, true]);
    sit(drive.click("host-unfinished-2"), &[]);
    assert!(!drive.has("host-retry"));
}

#[test]
fn a_question_in_two_packs_is_asked_counted_and_practised_once() {
    let home = home();
    home.write("content/quizzes/copy.toml", pack());
    let both = |mode| start(&home, 1, &["packs=copy,mine", mode]);
    assert_eq!(sit(&mut both("mode=test"), &["Vardar"]).len(), RIVERS.len());
    assert_eq!(to_practise(&home, 1).unwrap(), "1 to practise");
    assert_eq!(sit(&mut both("mode=practice"), &[]), ["Vardar"]);
}

/// Writes a picture of one colour beside the pack.
fn write_picture(home: &Home, name: &str, colour: &str) {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"><rect width="40" height="30" fill="{colour}"/></svg>"#
    );
    home.write(&format!("content/quizzes/{name}.svg"), svg);
}

#[test]
fn history_follows_a_picture_and_a_mended_answer_into_a_copy_of_the_pack() {
    let home = Home::new();
    write_picture(&home, "one", "red");
    write_picture(&home, "two", "orange");
    let sheet = "question,answer,picture\nIs it warm?,yes,one.svg\nCapital of Italy?,Rom,\nIs it warm?,yes,two.svg\n";
    let sheet = home.write("content/quizzes/mine.csv", sheet);
    let mut drive = start(&home, 1, &["order=fixed"]);
    for answer in ["yes", "Milan", "no"] {
        drive
            .send(&format!("type {answer}"))
            .click("submit")
            .click("continue");
    }
    assert_eq!(drive.value("score"), "1/3");
    drive.close();

    std::fs::remove_file(sheet).unwrap();
    write_picture(&home, "moved-1", "red");
    write_picture(&home, "moved-2", "orange");
    let warm = |number| {
        format!(
            "[[question]]\nprompt = \"Is it warm?\"\nanswer = \"yes\"\npicture = \"moved-{number}.svg\"\npicture_description = \"Colour {number}\"\n"
        )
    };
    let italy = "[[question]]\nprompt = \"Capital of Italy?\"\nanswer = [\"Rome\", \"Roma\"]\n";
    home.write(PACK, warm(1) + &warm(2) + italy);
    assert_eq!(to_practise(&home, 1).unwrap(), "2 to practise");
    let drive = start(&home, 1, &["mode=practice"]);
    assert_eq!(drive.node("picture").label, "Colour 2");
}

#[test]
fn a_users_game_keeps_an_id_that_release_1_left_free() {
    let home = Home::new();
    let library = crate::harness::library("namesake");
    home.install("namesake");
    assert_eq!(home.drive(&["quiz"]).click("own").value("own"), "1");
    assert_eq!(home.drive(&["quiz", "--resume"]).value("own"), "1");
    assert!(!home.drive(&[]).text().contains("Sit a test"));

    home.run(&["plugin", "remove", "quiz", "--yes"], "").ok();
    assert!(home.drive(&["quiz"]).has("question"));
    home.run(&["plugin", "add", library.to_str().unwrap(), "--yes"], "")
        .ok();
    assert!(home.drive(&["quiz"]).has("own"));
}

#[test]
fn on_the_projector_pictures_and_cards_are_large() {
    let home = Home::new();
    let choices = ["red", "green", "blue", "gold"].map(|colour| {
        write_picture(&home, colour, colour);
        format!("{{ picture = \"{colour}.svg\" }}")
    });
    let choices = choices.join(", ");
    let card = "[[question]]\nkind = \"card\"\nprompt = \"dog\"\nanswer = \"pies\"\n";
    let pictures = format!(
        "[[question]]\nprompt = \"Which is red?\"\nchoices = [{choices}]\nanswer = \"red.svg\"\n"
    );
    home.write(PACK, pictures + card);
    let mut drive = start(&home, 1, &["mode=projector", "order=fixed"]);
    drive.send("resize 1920x1080");
    for choice in drive.with_prefix("choice-") {
        assert!(
            choice.rect[2] > 400.0 && choice.rect[3] > 340.0,
            "{choice:?}"
        );
    }
    drive.key("Enter").key("Enter").key("Enter");
    assert!(drive.node("question").rect[3] > 160.0);
}

#[test]
fn practice_brings_misses_back_first_and_spaces_them_over_days_whatever_typo_is_mended() {
    let home = home();
    assert_eq!(to_practise(&home, 1), None);
    sit(&mut start(&home, 1, &[]), &["Vistula", "Mekong"]);
    home.write(PACK, pack().replace("Mekong a river", "Mekong a rivver"));
    assert_eq!(to_practise(&home, 1).unwrap(), "2 to practise");
    let practise = |day, missed| sit(&mut start(&home, day, &["mode=practice"]), missed);
    assert_eq!(practise(1, &[]), ["Vistula", "Mekong"]);
    assert_eq!(to_practise(&home, 1), None);
    assert_eq!(practise(2, &["Mekong"]), ["Vistula", "Mekong"]);
    let later = practise(5, &[]);
    assert_eq!((&*later[0], later.len()), ("Mekong", 6));

    let mut drive = home.drive(&["--date", "2030-03-05"]);
    drive.click("game-quiz").expect("83% mastered");
    let other = home.drive(&["--date", "2030-04-05", "--profile", "Bo"]);
    assert!(!other.has("host-practise-quiz"));
}

#[test]
fn a_miss_in_an_abandoned_maze_is_practised_from_the_launcher_before_what_is_new() {
    let home = home();
    let mut maze = home.drive(&["code-maze", "--set", "packs=mine"]);
    let missed = maze.send("wait 30000").value("question").to_owned();
    choose(&mut maze, "no");
    maze.click("host-back")
        .click("host-practise-quiz")
        .click("host-new");
    assert_eq!(maze.value("question"), missed);
    assert_eq!(sit(&mut maze, &[]).len(), RIVERS.len());
}

#[test]
fn misses_that_parlour_1_stored_are_practised() {
    let home = Home::new();
    let release = root().join("tests/releases/1/home");
    crate::releases::copy_tree(&release, &home.path(""));
    home.drive(&["--profile", "Ана"]).expect("1 to practise");
}

#[test]
fn cards_are_practised_and_a_test_of_them_says_so() {
    let home = Home::new();
    home.write(
        PACK,
        "[[question]]\nkind = \"card\"\nprompt = \"dog\"\nanswer = \"pies\"\n",
    );
    let refusal = home
        .run(&["drive", "quiz", "--set", "packs=mine"], "")
        .refused();
    assert!(refusal.contains("Choose Practice"), "{refusal}");
    let mut drive = start(&home, 1, &["mode=practice"]);
    drive
        .click("turn")
        .expect("Not yet")
        .click("missed")
        .click("continue");
    assert_eq!(to_practise(&home, 1).unwrap(), "1 to practise");
}

#[test]
fn a_pack_that_generates_questions_gives_twenty_or_as_many_as_are_wanted() {
    let home = Home::new();
    let with = |count| home.drive(&["quiz", "--set", "packs=arithmetic", "--set", count]);
    with("count=all").expect("Question 1 of 20");
    with("count=25").expect("Question 1 of 25");
}

#[test]
fn one_click_chooses_only_ones_own_pack_and_the_content_screen_plays_it() {
    let home = home();
    let mut drive = home.drive(&["--profile", "Ana"]);
    drive
        .click("game-quiz")
        .click("host-set-packs=mine")
        .click("host-new");
    drive
        .expect("Question 1 of 6")
        .click("host-pause")
        .click("host-restart");
    assert!(!drive.has("host-set-teams=4"));
    drive
        .click("host-add-packs=python")
        .click("host-new")
        .expect("Question 1 of 33");
    drive
        .click("host-back")
        .click("host-content")
        .click("host-pack-mine");
    drive
        .click("host-content-play")
        .click("host-new")
        .expect("Question 1 of 6");
}

#[test]
fn the_projector_fills_the_screen_takes_no_answer_and_ends_on_a_podium() {
    let home = home();
    let mut drive = start(&home, 1, &["mode=projector", "count=2"]);
    drive.send("resize 1920x1080").key("1").click("choice-1");
    assert!(
        drive.node("question").rect[3] > 80.0,
        "{:?}",
        drive.node("question")
    );
    assert!(drive.node("choice-1").rect[2] > 800.0);
    drive.key("PageDown");
    let right = drive
        .with_prefix("choice-")
        .filter(|node| node.value.is_some());
    assert_eq!(right.map(|node| &*node.label).collect::<Vec<_>>(), ["yes"]);
    drive.key("3").key("PageUp").key("Enter").key("PageDown");
    drive
        .key("Space")
        .click("team-3")
        .click("continue")
        .click("continue");
    drive.expect("The Frogs win");
    assert_eq!(
        ["team-1", "team-2", "team-3"].map(|id| drive.value(id)),
        ["1", "0", "2"]
    );
    assert_eq!(to_practise(&home, 20), None);
}

#[test]
fn the_deepest_verdict_is_laid_out_in_the_smallest_window() {
    let home = Home::new();
    let pairs = r#"[["a", "one"], ["b", "two"], ["c", "three"]]"#;
    home.write(
        PACK,
        format!("[[question]]\nprompt = \"Match\"\npairs = {pairs}\n"),
    );
    let mut drive = start(&home, 1, &[]);
    drive
        .send("resize 800x600")
        .click("left-1")
        .click("right-1");
    drive.click("submit").click("continue").click("go-to-1");
    // A title, and at least five lines of 16-pixel type.
    assert!(
        drive.node("given").rect[3] > 165.0,
        "{:?}",
        drive.node("given")
    );
}
