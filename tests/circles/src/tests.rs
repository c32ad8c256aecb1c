use crate::circles;

/// The crates in which no files may import each other.
const UNTANGLED: &[&str] = &[
    "host/bundle",
    "host/content",
    "host/games",
    "host/import",
    "host/lesson",
    "host/platform",
    "host/play",
    "host/plugin",
    "host/render",
    "host/script",
    "host/shell",
    "host/store",
];

#[test]
fn no_files_of_an_untangled_crate_import_each_other() {
    let mut report = String::new();
    for folder in UNTANGLED {
        for circle in circles(&parlour_skips::root().join(folder).join("src")) {
            report += &format!("{folder}: {circle}\n");
        }
    }
    assert!(report.is_empty(), "{report}");
}

/// The circles in a crate where `b/mod.rs` imports `a.rs` and re-exports `b/c.rs`, with more code in
/// `a.rs` and `b/c.rs`.
fn planted(a: &str, c: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("b")).unwrap();
    for (file, code) in [
        (
            "lib.rs",
            "mod a; mod b; pub use a::*; pub use b::{B, C as Renamed};",
        ),
        ("a.rs", &format!("pub struct A; {a}")),
        (
            "b/mod.rs",
            "mod c; pub use c::{C, c}; use crate::a::A; pub struct B(A);",
        ),
        ("b/c.rs", &format!("pub struct C; pub fn c() {{}} {c}")),
    ] {
        std::fs::write(folder.path().join(file), code).unwrap();
    }
    circles(folder.path())
}

#[test]
fn a_planted_circle_is_found_however_it_is_written() {
    for a in [
        "use crate::b::B;",
        "use super::{b::{self}};",
        "use crate::b::*;",
        "use crate::B;",
        "fn f() -> Vec<crate::b::B> { todo!() }",
        "fn f() { use crate::b::B as Other; }",
        "fn f() { vec![Some(crate::b::B::new())]; }",
        "mod inner { use super::super::b::B; }",
    ] {
        assert_eq!(planted(a, ""), ["a.rs → b/mod.rs → a.rs"], "{a}");
    }
}

#[test]
fn a_circle_is_followed_through_re_exports() {
    for a in ["use crate::Renamed;", "fn f() { crate::b::c() }"] {
        assert_eq!(planted(a, "use crate::A;"), ["a.rs → b/c.rs → a.rs"], "{a}");
        assert_eq!(
            planted(a, "use super::B;"),
            ["a.rs → b/c.rs → b/mod.rs → a.rs"],
            "{a}"
        );
    }
}

#[test]
fn tests_comments_re_exports_and_other_crates_make_no_circle() {
    for a in [
        "use crate::b::C;",
        "#[cfg(test)] mod tests { use crate::b::B; }",
        "/// See [`crate::b::B`].\npub(in crate::b) fn f(b: u8) -> u8 { b }",
        "use other::b::B;",
    ] {
        assert_eq!(planted(a, ""), [""; 0], "{a}");
    }
}
