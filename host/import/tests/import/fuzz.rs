//! Seeded mutations of good files: none may panic, and what loads can be asked.

use crate::{in_every_format, pictures, row, workbook};
use parlour_import::{Cause, Error, category, picture, quiz};
use parlour_protocol::quiz::Task;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

const PIECES: &[&str] = &[
    "{",
    "}",
    "=",
    "~",
    "#",
    "####",
    "::",
    "\\",
    "%",
    "%50%",
    "->",
    "\n",
    "\n\n",
    "\r",
    "\"",
    "'",
    ",",
    ";",
    "<",
    ">",
    "</",
    "<p>",
    "<pre>",
    "<sup>",
    "<img src=",
    "&",
    "&#",
    "&#x110000;",
    "[",
    "]",
    "[[",
    "(",
    ")",
    "![",
    "`",
    "```",
    "**",
    "_",
    "[html]",
    "[markdown]",
    "- [x] ",
    "## ",
    "---\n",
    "ANSWER:",
    "A.",
    "<![CDATA[",
    "<!--",
    "<!ENTITY",
    "é",
    "ж",
    "€",
    "😀",
    "İ",
    "\u{a0}",
    "\u{fdd0}",
    "\0",
    " ",
    "0",
    "99999999999999999999",
];

/// More rounds for a long run: `PARLOUR_FUZZ=100`.
pub fn rounds(usual: usize) -> usize {
    usual * std::env::var("PARLOUR_FUZZ").map_or(1, |times| times.parse().unwrap())
}

pub fn mutate(rng: &mut ChaCha8Rng, good: &[u8]) -> Vec<u8> {
    let mut bytes = good.to_vec();
    for _ in 0..rng.random_range(1..10) {
        let at = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(at + rng.random_range(1..20));
        match rng.random_range(0..16) {
            0 => drop(bytes.drain(at..end)),
            1 => bytes.extend_from_within(at..),
            2 | 3 if at < end => bytes[at] = rng.random(),
            _ => drop(bytes.splice(at..at, PIECES.choose(rng).unwrap().bytes())),
        }
    }
    bytes
}

/// The product turns a decoder's panic into this one cause, so here it is a panic again.
fn unless_refused<T>(result: Result<T, Error>) -> Option<T> {
    let refusal = |error: &Error| assert_ne!(error.cause, Cause::GaveUp, "a reader panicked");
    result.inspect_err(refusal).ok()
}

pub fn check(bytes: &[u8]) -> usize {
    unless_refused(category::parse(bytes));
    let Some(pack) = unless_refused(quiz::parse(bytes, None)) else {
        return 0;
    };
    for question in pack.questions.iter().map(|entry| &entry.question) {
        let listed = |answer| question.choices.is_empty() || question.choices.contains(answer);
        assert!(matches!(question.choices.len(), 0 | 2..=8) && question.correct.iter().all(listed));
        match &question.task {
            Task::Number { value, tolerance } => assert!(value.is_finite() && *tolerance >= 0.0),
            Task::Match { pairs, .. } => assert!(pairs.len() >= 2),
            Task::Order { items } => assert!(items.len() >= 2),
            Task::Gaps { gaps } => {
                assert_eq!(question.plain_text().matches("___").count(), gaps.len())
            }
            _ => assert!(!question.correct.is_empty()),
        }
    }
    assert!(pack.skipped.iter().all(|error| error.line.is_some()));
    pack.questions.len()
}

#[test]
fn no_text_makes_a_quiz_importer_panic() {
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    let mut samples = in_every_format("Which is *it*?", "yes", "no").to_vec();
    samples.push("[html]<p>A <b>b</b></p>{=[markdown]`c` [d](e) ~<img src='f'>}".into());
    for good in samples {
        let loaded: usize = (0..rounds(500))
            .map(|_| check(&mutate(&mut rng, good.as_bytes())))
            .sum();
        assert!(
            loaded > 0,
            "the mutations never reached the importer of {good}"
        );
    }
}

#[test]
fn random_bytes_are_no_quiz() {
    let mut rng = ChaCha8Rng::seed_from_u64(9);
    for _ in 0..rounds(5) {
        let bytes: Vec<u8> = (0..20_000).map(|_| rng.random()).collect();
        assert_eq!(check(&[&bytes[..], b"\n\nA? {=b ~c}"].concat()), 0);
    }
}

#[test]
fn no_sheet_makes_the_workbook_importer_panic() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let sheet = row(1, &["Question", "Answer"]) + &row(2, &["Half?", "%0.5"]);
    for _ in 0..rounds(60) {
        check(&workbook(&String::from_utf8_lossy(&mutate(
            &mut rng,
            sheet.as_bytes(),
        ))));
        check(&mutate(&mut rng, &workbook(&sheet)));
    }
}

#[test]
fn no_bytes_make_a_picture_decoder_panic() {
    use image::ImageFormat::*;
    let mut rng = ChaCha8Rng::seed_from_u64(8);
    let files = [Jpeg, Png, WebP, Gif, Bmp, Tiff].map(pictures::flag);
    for good in files.into_iter().chain([
        pictures::heic(),
        pictures::tiff_with_a_palette(),
        pictures::SVG.into(),
    ]) {
        for _ in 0..rounds(40) {
            if let Some(picture) = unless_refused(picture::decode(&mutate(&mut rng, &good), 16)) {
                assert_eq!(
                    picture.rgba.len() as u32,
                    picture.width * picture.height * 4
                );
                assert!(picture.width.max(picture.height) <= 16);
            }
        }
    }
}

/// With quadratic work, one of these would take minutes.
#[test]
fn long_runs_of_one_mark_do_not_hang() {
    for piece in ["{", "~", "\\", "&", "<", "<a ", "[", "*", "`", "\"", "\n"] {
        for good in in_every_format(&format!("A{}", piece.repeat(20_000)), "yes", "no") {
            check(good.as_bytes());
        }
    }
}
