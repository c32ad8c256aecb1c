//! Tells quizzes from the other files that lie about in folders.
//!
//! Readers that go by structure find word pairs in a list of captions, and bold choices in a README.
//! So how much a file must prove depends on its name and its neighbours.

use crate::PackContents;
use parlour_import::picture::is_picture_name;
use parlour_import::quiz::{Format, Method};
use parlour_import::{Cause, text};
use parlour_protocol::quiz::Kind;

/// Endings that nothing but a quiz is likely to have.
const QUIZ_ENDINGS: [&str; 7] = ["aiken", "apkg", "colpkg", "gift", "h5p", "rhai", "toml"];
const PAPERWORK_ENDINGS: [&str; 9] = ["cfg", "css", "ini", "js", "log", "m3u", "srt", "url", "vtt"];
#[rustfmt::skip]
const PAPERWORK_NAMES: [&str; 18] = [
    "attribution", "authors", "captions", "changelog", "changes", "contributing", "contributors",
    "copying", "copyright", "credits", "licence", "license", "makefile", "notes", "notice", "readme",
    "sources", "todo",
];
/// Fewer questions than this can come of a document's ordinary emphasis and checklists.
const CONVINCING: usize = 5;

fn has_ending(name: &str, endings: &[&str]) -> bool {
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    endings.iter().any(|it| it.eq_ignore_ascii_case(ending))
}

/// Whether a folder with files of these names is an album.
pub fn is_album<'a>(names: impl Iterator<Item = &'a str>) -> bool {
    let lead = names.map(|name| if is_picture_name(name) { 1 } else { -1 });
    lead.sum::<isize>() >= 0
}

/// Whether a file is more likely a note about its folder than a quiz.
pub fn is_aside(name: &str, in_album: bool) -> bool {
    // README.pl.md, LICENSE-MIT
    let word = name.split(['.', '-']).next().unwrap_or(name).to_lowercase();
    let is_paperwork = PAPERWORK_NAMES.contains(&&*word) || has_ending(name, &PAPERWORK_ENDINGS);
    (in_album || is_paperwork) && !has_ending(name, &QUIZ_ENDINGS)
}

/// Whether a file that starts so is worth reading whole, as a video is not.
pub fn may_be_a_quiz(head: &[u8]) -> bool {
    head.starts_with(b"PK") || head.starts_with(b"\xD0\xCF") || !text::decode(head).contains('\0')
}

/// Whether it has questions that an aside would not give by chance.
pub fn is_convincing(pack: &PackContents) -> bool {
    let is_in = |formats: &[Format]| formats.iter().any(|it| it.name() == pack.format);
    let is_prose = is_in(&[Format::Markdown, Format::Text, Format::Docx, Format::Odt]);
    let count = pack.count.unwrap_or(0);
    let is_long = count >= CONVINCING.max(pack.skipped.len());
    let only_checklists = pack.kinds.keys().all(|&kind| kind == Kind::Several);
    let by_its_reading = match pack.reading.method {
        Method::Cards => is_in(&[Format::Anki, Format::H5p]),
        Method::Bold | Method::Styled => is_long,
        _ => is_long || !(is_prose && only_checklists),
    };
    pack.why_empty.is_none() && (by_its_reading || !pack.pictures.is_empty())
}

/// Whether a file is a quiz, if perhaps a faulty one, and not some other kind of document.
pub fn is_meant_as_a_quiz(name: &str, pack: &PackContents) -> bool {
    let Some(why_empty) = &pack.why_empty else {
        return true;
    };
    !pack.skipped.is_empty()
        || matches!(
            why_empty.cause,
            Cause::CountsFrom | Cause::TwoReadings | Cause::NoChoices
        )
        || has_ending(name, &QUIZ_ENDINGS)
}
