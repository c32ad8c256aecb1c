//! What can be wrong with a script game, in its author's words, with file and line.

use crate::folder::SCRIPT;
use parlour_content::{error_text, problem, script_faults};
use parlour_import::{Error, text};
use parlour_protocol::wire::Problem;
use parlour_protocol::wording::kind::Kind;
use parlour_protocol::wording::value;
use parlour_protocol::{Text, phrase};
use rhai::{Dynamic, EvalAltResult, ParseError, Position};

/// Why a folder or zip is no game.
#[derive(Clone, Debug, PartialEq)]
pub enum LoadError {
    /// It is written for a later version of the script API.
    TooNew,
    /// It has this fault.
    Faulty(Text),
}

impl From<Error> for LoadError {
    fn from(error: Error) -> Self {
        Self::Faulty(error_text(&error))
    }
}

/// What one of our functions gives a script.
pub(crate) type Thrown<T> = Result<T, Box<EvalAltResult>>;

/// Why one of our functions, or a limit, stopped the script.
#[derive(Clone)]
pub(crate) struct ScriptError(pub Text);

/// What a script says with `refuse`.
#[derive(Clone)]
pub(crate) struct Refusal(pub Text);

pub(crate) fn throw(cause: Text) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(Dynamic::from(ScriptError(cause)), Position::NONE).into()
}

/// `given` stands where something else is `wanted`.
pub(crate) fn mismatch(wanted: Text, given: &Dynamic) -> Text {
    value::mismatch(wanted, script_faults::kind(given.type_name()).text())
}

pub(crate) fn wrong(wanted: Kind, given: &Dynamic) -> Box<EvalAltResult> {
    throw(mismatch(wanted.text(), given))
}

pub(crate) fn at(file: &str, line: Option<usize>, cause: Text) -> Text {
    Problem::new(file, line.and_then(|line| line.try_into().ok()), cause).text()
}

pub(crate) fn mistyped(error: &ParseError, source: &str) -> Text {
    problem(SCRIPT.as_ref(), &script_faults::mistyped(error, source)).text()
}

/// The words of a script that stopped with `refuse`.
pub(crate) fn refusal(error: &EvalAltResult) -> Option<Text> {
    match error.unwrap_inner() {
        EvalAltResult::ErrorRuntime(thrown, _) => Some(thrown.read_lock::<Refusal>()?.0.clone()),
        _ => None,
    }
}

/// Why the script stopped, and where. `function_line` stands in where Rhai knows no line.
pub(crate) fn failed(error: &EvalAltResult, source: &str, function_line: Option<usize>) -> Text {
    use EvalAltResult::*;
    let general = script_faults::failed(error);
    let cause = match error.unwrap_inner() {
        ErrorRuntime(thrown, _) | ErrorTerminated(thrown, _) => {
            let objection = thrown.read_lock::<ScriptError>().map(|it| it.0.clone());
            objection.or_else(|| refusal(error))
        }
        ErrorPropertyNotFound(key, _) => Some(missing_key(key, source)),
        ErrorFunctionNotFound(_, place) if script_faults::is_of_empty_value(error) => {
            let key = key_changed_at(*place, source);
            let key = key.filter(|key| keys(source).all(|known| known != *key));
            key.map(|key| missing_key(key, source))
        }
        ErrorDataRace(name, _) => Some(phrase!(
            "script-in-use",
            "`{name}` is used inside a closure while a method is working on it; copy the list to a variable first",
            name = name
        )),
        _ => None,
    };
    let cause = cause.unwrap_or_else(|| general.reason_text());
    at(SCRIPT, general.line.or(function_line), cause)
}

fn missing_key(key: &str, source: &str) -> Text {
    let meant = text::nearest(key, keys(source).filter(|known| *known != key));
    script_faults::missing_key(key, meant)
}

/// The `count` of `s.count += 1`, if its sign is at `place`. Rhai makes a key that it lacks there,
/// and objects only to its empty value.
fn key_changed_at(place: Position, source: &str) -> Option<&str> {
    let line = source.lines().nth(place.line()? - 1)?;
    let (sign, _) = line.char_indices().nth(place.position()? - 1)?;
    let (_, key) = line[..sign].trim_end().rsplit_once('.')?;
    (line[sign..].chars().nth(1) == Some('=') && !key.contains(is_gap)).then_some(key)
}

fn is_gap(letter: char) -> bool {
    !letter.is_alphanumeric() && letter != '_'
}

/// The words that stand before a colon.
fn keys(source: &str) -> impl Iterator<Item = &str> {
    let before_colons = source.rsplit(':').skip(1);
    before_colons.filter_map(|text| text.rsplit(is_gap).next())
}

/// The line on which the script defines `function`.
pub(crate) fn line_of(function: &str, source: &str) -> Option<usize> {
    let defines = |line: &str| {
        let rests = line.split("fn ").skip(1);
        let mut names = rests.filter_map(|rest| rest.split('(').next());
        names.any(|name| name.trim() == function)
    };
    source.lines().position(defines).map(|index| index + 1)
}
