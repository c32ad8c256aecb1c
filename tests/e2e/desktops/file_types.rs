//! The endings that the package registers with the desktop.

use crate::harness::{Home, root};
use std::fs;

/// What stands between `before` and the next quotation mark, each time.
fn quoted<'a>(text: &'a str, before: &str) -> Vec<&'a str> {
    let rests = text.split(before).skip(1);
    rests.filter_map(|rest| rest.split('"').next()).collect()
}

#[test]
fn every_registered_ending_is_opened() {
    let read = |file: &str| fs::read_to_string(root().join("packaging").join(file)).unwrap();
    let types = read("parlour.xml");
    let entry = read("parlour-open.desktop");
    for kind in quoted(&types, "<mime-type type=\"") {
        assert!(entry.contains(&format!("{kind};")), "{kind}");
    }

    let home = Home::new();
    for (name, fixture) in [
        ("share/a.parlour", "fixtures/1/hex.save"),
        ("share/a.lbr", "fixtures/1/code-maze.save"),
        ("share/a.lesson", "e2e/lessons/format-1/a.lesson"),
        ("share/a.lesson-key", "e2e/lessons/format-1/a.lesson-key"),
        ("share/a.handin", "e2e/lessons/format-1/ana.handin"),
    ] {
        let bytes = fs::read(root().join("tests").join(fixture));
        home.write(name, bytes.unwrap());
    }
    home.drive(&["--profile", "Ana"]).close();
    home.run(&["backup", "share/a.parlour-backup"], "").ok();
    home.run(&["lesson", "add-key", "share/a.lesson-key"], "")
        .ok();

    let endings = quoted(&types, "<glob pattern=\"*.");
    assert!(endings.contains(&"lesson-key"));
    for ending in endings {
        let file = home.path(&format!("share/a.{ending}"));
        let app = home.drive(&["--open", file.to_str().unwrap()]);
        let is_open = match ending {
            "parlour" | "lbr" => app.screen() == "play",
            "parlour-backup" => app.has("host-confirm"),
            "lesson" => app.screen() == "lesson",
            "handin" | "lesson-key" => app.screen() == "report",
            _ => false,
        };
        assert!(is_open, "{ending} on {}: {}", app.screen(), app.text());
        app.close();
    }
}
