//! Fingerprints of the content that decides how hard a game is, so that only like ranks with like.
//! Results are stored with them, so they must not change between releases.

use crate::layers::TEXT_LIMIT;
use crate::questions::is_script;
use parlour_import::quiz::{self, Entry, Options};
use parlour_import::{Error, text};
use parlour_platform::content_hash;
use serde::{Deserialize, Serialize};
use std::path::Path;

/// Content that a game has used. Each has a name and a fingerprint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RuleUse {
    /// The game counts this script among its rule values.
    Counted(String, String),
    /// This script has answered a call.
    Answered(String, String),
    /// Questions were drawn from this pack of the user's.
    Drawn(String, String),
}

/// Comment lines and spacing make no difference.
pub(crate) fn of_code(code: &str) -> String {
    let lines = code.lines();
    let lines = lines.filter(|line| !line.trim_start().starts_with("//"));
    let code: String = lines.flat_map(str::split_whitespace).collect();
    content_hash(code.as_bytes())
}

/// Of a script that is there to be read.
pub(crate) fn of_script(path: &Path) -> Result<String, Error> {
    Ok(of_code(&text::read(path, TEXT_LIMIT)?))
}

/// Of what is asked and what is right: not of the order, the format, the title or the explanations.
/// This runs in the decoder.
pub(crate) fn of_pack(path: &Path) -> Result<String, Error> {
    if is_script(path) {
        return of_script(path);
    }
    let in_english = Options {
        language: Some("en"),
        ..Options::default()
    };
    let of_question = |entry: &Entry| {
        let question = &entry.question;
        let parts = [
            question.plain_text(),
            question.key_line(),
            question.choices.join("\n"),
            entry.difficulty.join("\n"),
        ];
        content_hash(parts.join("\0").as_bytes())
    };
    let pack = quiz::read_with(path, in_english)?;
    let mut all: Vec<_> = pack.questions.iter().map(of_question).collect();
    all.sort();
    Ok(content_hash(all.concat().as_bytes()))
}
