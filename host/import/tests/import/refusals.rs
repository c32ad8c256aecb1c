//! Files that would exhaust the machine or reach outside their folder.

use crate::{pictures, skipped, workbook, zip};
use parlour_import::archive::Archive;
use parlour_import::quiz::Illustration;
use parlour_import::{Cause, picture, quiz};
use std::io::Cursor;

fn quiz_fault(text: &str) -> Cause {
    quiz::parse(text.as_bytes(), None).unwrap_err().cause
}

fn svg_fault(prolog: &str, body: &str) -> Cause {
    let svg = format!(
        r#"{prolog}<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{body}</svg>"#
    );
    picture::decode(svg.as_bytes(), 64).unwrap_err().cause
}

#[test]
fn an_oversized_file_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(1 << 30).unwrap();
    assert_eq!(quiz::read(file.path()).unwrap_err().cause, Cause::TooLarge);
    assert_eq!(
        picture::read(file.path(), 64).unwrap_err().cause,
        Cause::TooLarge
    );
}

#[test]
fn a_png_header_of_ten_billion_pixels_is_refused() {
    let mut png = pictures::flag(image::ImageFormat::Png);
    png[16..24].copy_from_slice(&[100_000u32.to_be_bytes(); 2].concat());
    assert!(
        picture::decode(&png, 64)
            .unwrap_err()
            .to_string()
            .contains("100000×100000")
    );
}

#[test]
fn deep_nesting_is_refused() {
    assert_eq!(quiz_fault(&"[".repeat(50_000)), Cause::TooDeep);
    assert_eq!(
        quiz_fault(&format!("<quiz>{}", "<a>".repeat(50_000))),
        Cause::TooDeep
    );
    assert_eq!(
        quiz_fault(&format!("tags = {}", "[".repeat(50_000))),
        Cause::TooDeep
    );
    assert_eq!(
        quiz_fault(&format!("{}a = 1", "a.".repeat(50_000))),
        Cause::TooDeep
    );
    assert_eq!(svg_fault("", &"<g>".repeat(50_000)), Cause::TooDeep);
}

#[test]
fn xml_entities_are_never_expanded() {
    let entities = r#"[<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;&a;">]>"#;
    assert_eq!(
        quiz_fault(&format!("<!DOCTYPE quiz {entities}<quiz>&b;</quiz>")),
        Cause::Entities
    );
    assert_eq!(
        svg_fault(&format!("<!DOCTYPE svg {entities}"), "<text>&b;</text>"),
        Cause::Entities
    );
    assert_eq!(
        svg_fault(r#"<!DOCTYPE svg [<!ENTITY a SYSTEM "a.txt">]>"#, ""),
        Cause::Entities
    );
}

#[test]
fn an_svg_that_multiplies_itself_is_refused() {
    let level = |n: usize| {
        format!(
            "<g id='g{}'>{}</g>",
            n + 1,
            format!("<use href='#g{n}'/>").repeat(10)
        )
    };
    let body = format!("<g id='g0'/>{}", (0..12).map(level).collect::<String>());
    assert_eq!(svg_fault("", &body), Cause::TooMany);
}

#[test]
fn an_svg_that_points_outside_itself_is_refused() {
    assert_eq!(
        svg_fault("", r#"<image href="../private.png"/>"#),
        Cause::Linked
    );
}

#[test]
fn a_pack_may_name_pictures_only_inside_its_folder() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("pack");
    std::fs::create_dir(&folder).unwrap();
    let inside = folder.join("in.png");
    let outside = root.path().join("out.png");
    std::fs::write(&inside, "").unwrap();
    std::fs::write(&outside, "").unwrap();
    let read = |name: &str| {
        let toml = format!("[[question]]\nprompt = 'A?'\nanswer = 'a'\npicture = '{name}'");
        quiz::parse(toml.as_bytes(), Some(&folder)).unwrap()
    };
    assert_eq!(
        read("in.png").questions[0].picture,
        Some(Illustration::File(inside))
    );
    assert_eq!(skipped(&read("gone.png")), [(4, Cause::Missing)]);
    for name in ["../out.png", r"..\out.png", outside.to_str().unwrap()] {
        assert_eq!(skipped(&read(name)), [(4, Cause::Outside)], "{name}");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, folder.join("link.png")).unwrap();
        assert_eq!(skipped(&read("link.png")), [(4, Cause::Outside)]);
    }
    let markdown = quiz::parse(b"## A?\n![](../out.png)\n- [x] a\n- [ ] b", Some(&folder)).unwrap();
    assert_eq!(skipped(&markdown), [(1, Cause::Outside)]);
}

#[test]
fn a_zip_that_escapes_its_folder_is_refused() {
    for name in [
        "../a.txt",
        "/a.txt",
        r"b\..\..\a.txt",
        "C:/a.txt",
        r"C:\a.txt",
    ] {
        let error = Archive::open(Cursor::new(zip(&[(name, b"")])), u64::MAX)
            .err()
            .unwrap();
        assert_eq!(error.cause, Cause::Outside, "{name}");
    }
}

#[test]
fn a_zip_with_a_password_is_named_as_such() {
    let mut file = zip(&[("quiz.txt", b"")]);
    let entry = file.windows(4).position(|mark| mark == b"PK\x01\x02");
    // The first of an entry's flags says that it is encrypted.
    file[entry.unwrap() + 8] |= 1;
    assert_eq!(quiz::parse(&file, None).unwrap_err().cause, Cause::Locked);
}

#[test]
fn a_zip_that_expands_hugely_is_refused_whatever_size_it_declares() {
    let declaring = |size: u32| {
        let mut file = workbook(&" ".repeat(100_000));
        let last_entry = file
            .windows(4)
            .rposition(|mark| mark == b"PK\x01\x02")
            .unwrap();
        file[last_entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
        quiz::parse(&file, None).unwrap_err().cause
    };
    assert_eq!(declaring(2_000_000_000), Cause::Expands);
    assert_eq!(declaring(100), Cause::Damaged);
}
