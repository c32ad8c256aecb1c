//! Each profile's text size, contrast and spacing, and reading questions aloud.

use crate::harness::{Drive, Home};

fn text_size(app: &Drive) -> &str {
    let mut sizes = app.with_prefix("host-text-size-");
    &sizes.find(|size| size.selected).unwrap().id["host-text-size-".len()..]
}

fn settings_of(home: &Home, name: &str) -> Drive {
    let mut app = home.drive(&["--profile", name]);
    app.click("host-settings");
    app
}

#[test]
fn the_settings_are_each_profile_s_own_over_the_computer_s_text_size() {
    let home = Home::new();
    settings_of(&home, "Ana").close();
    // As release 1 stored it.
    let stored = r#"INSERT OR REPLACE INTO settings VALUES ('settings', '{"text_size":130}')"#;
    let database = rusqlite::Connection::open(home.path("parlour.db")).unwrap();
    database.execute(stored, []).unwrap();
    drop(database);

    let mut app = settings_of(&home, "Ana");
    assert_eq!(text_size(&app), "130");
    app.click("host-high-contrast").click("host-wide-spacing");
    app.key("Ctrl++").key("Ctrl+=").key("Ctrl+=").key("Ctrl+=");
    assert_eq!(text_size(&app), "200");
    app.key("Ctrl+-").expect("Text size: 175%");
    app.close();

    let app = settings_of(&home, "Bojan");
    assert_eq!(
        (text_size(&app), app.value("host-high-contrast")),
        ("130", "off")
    );
    app.close();
    let mut app = settings_of(&home, "Ana");
    assert_eq!(
        (text_size(&app), app.value("host-wide-spacing")),
        ("175", "on")
    );
    assert_eq!(text_size(app.key("Ctrl+0")), "100");
}

#[test]
fn a_size_chosen_on_the_welcome_screen_is_only_the_first_profile_s() {
    let home = Home::new();
    let mut app = home.drive(&[]);
    app.key("Ctrl++").key("Ctrl++").expect("Text size: 130%");
    app.send("type Ana").click("host-profile-save");
    app.close();
    assert_eq!(text_size(&settings_of(&home, "Ana")), "130");
    assert_eq!(text_size(&settings_of(&home, "Bojan")), "100");
}

#[test]
fn a_slide_with_wide_spacing_fits_the_projector() {
    let home = Home::new();
    let question = r#"[[question]]
prompt = "Which of these rivers flows through four capital cities on its long way to the Black Sea?"
choices = ["The Danube, from the Black Forest", "The Vistula, from the Beskids", "The Vardar, from Vrutok", "The Rhine, from the Alps"]
answer = "The Danube, from the Black Forest"
explanation = "It passes Vienna, Bratislava, Budapest and Belgrade before it reaches its delta."
"#;
    home.write("content/quizzes/mine.toml", question);
    let mut app = settings_of(&home, "Player");
    app.click("host-wide-spacing");
    app.close();
    let mut game = home.drive(&["quiz", "--set", "packs=mine", "--set", "mode=projector"]);
    game.key("PageDown");
    for size in ["800x600", "1280x800", "1920x1080"] {
        game.send(&format!("resize {size}")).send("wait 1000");
        let [_, top, _, height] = game.node("explanation").rect;
        let sheet = game.with_prefix("host-sheet-").next();
        let bottom = sheet.map_or(game.node("team-1").rect[1], |it| it.rect[1] + it.rect[3]);
        assert!(
            top + height < bottom + 1.0,
            "{size}: {top} + {height} of {bottom}"
        );
    }
}

/// Fails if anything sticks out at a side, or any control cannot be scrolled to.
#[track_caller]
fn assert_in_reach(app: &mut Drive, (width, height): (f32, f32)) {
    let controls = app
        .reply
        .nodes
        .iter()
        .filter(|node| node.role == "button")
        .count();
    for node in &app.reply.nodes {
        let [x, _, w, _] = node.rect;
        assert!(
            x > -1.0 && x + w < width + 1.0,
            "{node:?} on {}",
            app.screen()
        );
    }
    for _ in 0..controls.min(12) {
        app.key("Shift+Tab");
        for node in app.reply.nodes.iter().filter(|node| node.focused) {
            let [_, y, _, h] = node.rect;
            assert!(
                y > -1.0 && y + h.min(height / 2.0) < height + 1.0,
                "{node:?} on {}",
                app.screen()
            );
        }
    }
}

#[test]
fn at_twice_the_size_the_pages_and_every_game_stay_in_reach() {
    for (name, size) in [
        ("640x480", (640.0, 480.0)),
        ("800x600", (800.0, 600.0)),
        ("1280x800", (1280.0, 800.0)),
    ] {
        let home = Home::new();
        let mut app = home.drive(&[
            "--profile",
            "Ana",
            "--size",
            name,
            "--lang",
            "mk",
            "--seed",
            "1",
        ]);
        app.click("host-settings").click("host-text-size-200");
        app.click("host-wide-spacing").key("Escape");
        assert_in_reach(&mut app, size);
        for page in [
            "host-profile",
            "host-settings",
            "host-content",
            "host-plugins",
        ] {
            assert_in_reach(app.click(page), size);
            app.key("Escape");
        }
        let games = Vec::from_iter(app.with_prefix("game-").map(|card| card.id.clone()));
        for game in games {
            assert_in_reach(app.click(&game), size);
            assert_in_reach(app.click("host-new").click("host-pause"), size);
            app.click("host-leave");
        }
    }
}

#[test]
fn a_game_is_told_of_the_room_that_a_taller_bar_takes() {
    let home = Home::new();
    settings_of(&home, "Player").click("host-text-size-200");
    let game = home.drive(&["sliding-puzzle", "--size", "800x600", "--seed", "1"]);
    let lowest = game
        .with_prefix("tile-")
        .map(|tile| tile.rect[1] + tile.rect[3]);
    assert!((450.0..580.0).contains(&lowest.fold(0.0, f32::max)));
}

#[cfg(target_os = "linux")]
mod voice {
    use crate::harness::{Drive, Home, eventually};
    use crate::questions::home_with;
    use std::fs;
    use std::os::unix::fs::PermissionsExt;
    use std::path::Path;

    const QUESTION: &str = r#"prompt = '--help; $(reboot) What is $\frac{1}{2} + x^2$?'
picture = "square.svg"
picture_description = "A black square"
keep_order = true
choices = ["Much", "Little"]
answer = "Much""#;

    /// Notes what it is given, and speaks until it is ended.
    const PATIENT: &str = "echo $$ > pid; echo \"$@\" > arguments; /bin/cat > part; /bin/mv part heard; exec /bin/sleep 600";

    /// Code Maze, with only these programs on the path.
    fn start(home: &Home, programs: &[(&str, &str)]) -> Drive {
        for (name, script) in programs {
            let file = home.write(&format!("bin/{name}"), format!("#!/bin/sh\n{script}\n"));
            fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
        }
        let mut command =
            home.command(&["drive", "code-maze", "--seed", "1", "--set", "packs=mine"]);
        command.env("PATH", home.path("bin"));
        Drive::start(command)
    }

    /// What the voice has been given, and a way to wait for its end.
    fn listen(home: &Home) -> (String, impl Fn() + use<>) {
        eventually("the voice", || home.path("heard").exists());
        let heard = fs::read_to_string(home.path("heard")).unwrap();
        let process = format!(
            "/proc/{}",
            fs::read_to_string(home.path("pid")).unwrap().trim()
        );
        assert!(Path::new(&process).exists());
        fs::remove_file(home.path("heard")).unwrap();
        (heard, move || {
            // An orphan may stay a zombie, which has no program.
            eventually("silence", || !Path::new(&process).join("exe").exists())
        })
    }

    #[test]
    fn a_question_is_read_on_request_until_it_goes() {
        let home = home_with(&[QUESTION]);
        let mut game = start(&home, &[("espeak-ng", PATIENT)]);
        assert!(!game.has("host-speak"));
        game.send("wait 1000")
            .click("host-speak")
            .expect("Stop reading");
        let (heard, wait_for_silence) = listen(&home);
        let expected = "--help; $(reboot) What is 1 divided by 2 plus x to the power of 2 ? \
                        A picture. 1: Much. 2: Little\n";
        assert_eq!(heard, expected);
        assert_eq!(
            fs::read_to_string(home.path("arguments")).unwrap(),
            "--stdin -b 1\n"
        );
        game.click("choice-1");
        wait_for_silence();

        game.click("continue").send("wait 1000").key("Ctrl+R");
        let (_, wait_for_silence) = listen(&home);
        game.close();
        wait_for_silence();
    }

    #[test]
    fn the_setting_reads_each_question_with_the_first_voice_that_works() {
        let home = home_with(&[
            "prompt = \"Fill in. Water boils at ___ °C.\"\ngaps = [{ answer = \"100\" }]",
        ]);
        let mut game = start(&home, &[("espeak-ng", "exit 1"), ("spd-say", PATIENT)]);
        game.click("host-pause")
            .click("host-settings")
            .click("host-read-aloud");
        game.key("Escape").click("host-resume").send("wait 1000");
        let (heard, wait_for_silence) = listen(&home);
        assert_eq!(heard, "Fill in.\nWater boils at blank °C.\n");
        game.click("host-pause");
        wait_for_silence();
        // It was not run again to cancel, which would silence a screen reader too.
        game.close();
        let arguments = fs::read_to_string(home.path("arguments")).unwrap();
        assert_eq!(arguments, "--pipe-mode --wait\n");
    }

    #[test]
    fn signs_are_spoken_pictures_are_not_described_and_the_voice_ends_with_a_killed_host() {
        let home = home_with(&[r#"prompt = 'Is $2(x \pm 1) \le y \ne z \ge 0$?'
keep_order = true
choices = [{ picture = "square.svg", description = "Right" }, { text = "No", picture = "square.svg", description = "Wrong" }]
answer = "No""#]);
        let mut game = start(&home, &[("spd-say", PATIENT), ("espeak-ng", PATIENT)]);
        game.send("wait 1000").click("host-speak");
        assert!(game.node("choice-1").label.starts_with("Right"));
        let (heard, wait_for_silence) = listen(&home);
        let expected = "Is 2 open bracket x plus or minus 1 close bracket is less than or equal to y \
                        is not equal to z is greater than or equal to 0 ? 1: A picture. 2: A picture. No\n";
        assert_eq!(heard, expected);
        game.kill();
        wait_for_silence();
    }

    #[test]
    fn a_voice_that_fails_is_reported() {
        let home = home_with(&[QUESTION]);
        let mut game = start(&home, &[("espeak-ng", "exit 1")]);
        game.send("wait 1000").click("host-speak");
        eventually("the notice", || {
            game.send("look").text().contains("voice did not work")
        });
    }

    #[test]
    fn with_no_voice_there_is_no_button_and_settings_says_why() {
        let home = home_with(&[QUESTION]);
        let mut game = start(&home, &[]);
        game.send("wait 1000").key("Ctrl+R");
        assert!(game.has("question") && !game.has("host-speak"));
        game.click("host-pause")
            .click("host-settings")
            .expect("Install espeak-ng");
        assert!(!game.node("host-read-aloud").enabled);
    }
}

#[test]
fn a_board_with_words_on_it_is_drawn_larger_and_can_still_be_played() {
    for size in ["1280x800", "800x600"] {
        let home = Home::new();
        let mut app = home.drive(&["fruity-match", "--size", size]);
        let usual = app.node("name-1").rect[3];
        app.send_all(&["key Ctrl++"; 5]);
        assert!(app.node("name-1").rect[3] > 1.4 * usual, "{size}");
        let top = app.node("bowl-1").rect[1];
        assert!(app.key("PageDown").node("bowl-1").rect[1] < top, "{size}");
        assert_ne!(
            app.click("bowl-1").click("plate-1").value("plate-1"),
            "empty"
        );
    }
}
