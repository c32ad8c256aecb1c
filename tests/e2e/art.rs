//! A game's art is decoded in the helper process, where a bad file costs one notice.

use crate::harness::{Drive, Home, slashed};
use std::fs;

const COVER: &str = "content/games/hex/art/cover.svg";

/// A hundred thousand layers of noise, one after another.
fn endless() -> String {
    let mut body = r#"<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="8"/></filter>
        <rect id="g0" width="80" height="50" filter="url(#f)"/>"#
        .to_owned();
    for level in 1..=5 {
        let copies = format!(r##"<use href="#g{}"/>"##, level - 1).repeat(10);
        body += &format!(r#"<g id="g{level}">{copies}</g>"#);
    }
    drawing(&body)
}

fn drawing(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 50">{body}</svg>"#)
}

fn launcher(home: &Home) -> Drive {
    home.drive(&["--profile", "Ada"])
}

fn screenshot(home: &Home, drive: &mut Drive) -> Vec<u8> {
    drive.send("screenshot shot.png");
    fs::read(home.path("shot.png")).unwrap()
}

/// The launcher must have one notice, on the cover, and the game must still open.
#[track_caller]
fn assert_costs_one_notice(home: &Home, drive: &mut Drive) -> String {
    screenshot(home, drive);
    let notice = drive.node("host-notice-1").label.clone();
    assert!(notice.contains("cover.svg"), "{notice}");
    assert!(!drive.has("host-notice-2"), "{}", drive.text());
    drive.click("host-notice-dismiss");
    screenshot(home, drive);
    assert!(!drive.has("host-notice-1"), "{}", drive.text());
    assert_eq!(drive.click("game-hex").screen(), "setup");
    notice
}

#[test]
fn a_damaged_cover_costs_one_notice_and_a_line_in_the_one_log() {
    let home = Home::new().with_cold_cache();
    screenshot(&home, &mut launcher(&home));
    assert!(!home.path("cache/logs").exists());

    home.write(COVER, drawing("<g>"));
    let mut drive = launcher(&home);
    let notice = assert_costs_one_notice(&home, &mut drive);
    assert!(notice.contains("<g> has no </g>"), "{notice}");
    assert!(notice.to_lowercase().contains("line 1: "), "{notice}");
    let log = fs::read_to_string(home.path("cache/logs/parlour.log")).unwrap();
    assert_eq!(log.lines().count(), 1, "{log}");
    assert!(slashed(&log).contains("/games/hex/art/cover"), "{log}");
    assert_eq!(drive.stderr().lines().count(), 1, "the notice alone");
}

#[test]
fn a_cover_that_exhausts_the_decoder_costs_one_notice() {
    let home = Home::new().with_cold_cache();
    let vast_tile = r#"<pattern id="p" width="5000" height="5000" patternUnits="userSpaceOnUse">
        <rect width="9" height="9"/></pattern><rect width="80" height="50" fill="url(#p)"/>"#;
    home.write(COVER, drawing(vast_tile));
    let notice = assert_costs_one_notice(&home, &mut launcher(&home));
    assert!(notice.contains("memory"), "{notice}");

    // What the decoder printed as it died is in the host's log, and in no other.
    let log = fs::read_to_string(home.path("cache/logs/parlour.log")).unwrap();
    assert!(log.contains("the decoder: memory allocation of"), "{log}");
    assert_eq!(fs::read_dir(home.path("cache/logs")).unwrap().count(), 1);
}

#[test]
fn a_cover_that_never_finishes_costs_one_notice() {
    let home = Home::new();
    home.write(COVER, endless());
    let notice = assert_costs_one_notice(&home, &mut launcher(&home));
    assert!(notice.contains("20 seconds"), "{notice}");
}

#[test]
fn art_that_links_to_another_file_is_drawn_without_it() {
    let home = Home::new();
    let square = r#"<rect width="40" height="40" fill="teal"/>"#;
    let shot_with = |body: &str| {
        home.write(COVER, drawing(body));
        let mut drive = launcher(&home);
        let shot = screenshot(&home, &mut drive);
        assert!(!drive.has("host-notice-1"), "{}", drive.text());
        shot
    };
    let other = home.write("other.svg", drawing(r#"<rect width="80" height="50"/>"#));
    let link = format!(
        r#"<image href="{}" width="80" height="50"/>"#,
        other.display()
    );
    let plain = shot_with(square);
    assert!(shot_with(&format!("{square}{link}")) == plain);
    assert!(shot_with("") != plain);
}

#[cfg(target_os = "linux")]
mod processes {
    use super::*;
    use crate::harness::eventually;
    use std::process::Command;

    /// The ids of the decoders that the program `parent` has started.
    fn decoders(parent: u32) -> Vec<String> {
        let arguments = format!("\0runner\0decoder\0{parent}\0");
        let processes = fs::read_dir("/proc").unwrap().flatten();
        processes
            .filter(|process| {
                fs::read_to_string(process.path().join("cmdline"))
                    .is_ok_and(|line| line.contains(&arguments))
            })
            .map(|process| process.file_name().into_string().unwrap())
            .collect()
    }

    #[test]
    fn covers_need_a_decoder_once_and_then_come_from_the_cache() {
        let home = Home::new().with_cold_cache();
        let mut cold = launcher(&home);
        assert!(decoders(cold.pid()).is_empty());
        let decoded = screenshot(&home, &mut cold);
        assert_eq!(decoders(cold.pid()).len(), 1);
        drop(cold);

        let mut warm = launcher(&home);
        assert!(screenshot(&home, &mut warm) == decoded);
        assert!(decoders(warm.pid()).is_empty());
    }

    #[test]
    fn a_decoder_that_dies_over_a_cover_costs_one_notice() {
        let home = Home::new().with_cold_cache();
        // With the others cached, the only decoder will be the one that has this cover.
        screenshot(&home, &mut launcher(&home));
        home.write(COVER, endless());
        let mut drive = launcher(&home);
        let parent = drive.pid();
        let killer = std::thread::spawn(move || {
            eventually("a decoder", || !decoders(parent).is_empty());
            let mut kill = Command::new("kill");
            assert!(
                kill.arg("-KILL")
                    .args(decoders(parent))
                    .status()
                    .unwrap()
                    .success()
            );
        });
        let notice = assert_costs_one_notice(&home, &mut drive);
        assert!(!notice.contains("20 seconds"), "{notice}");
        killer.join().unwrap();
    }
}
