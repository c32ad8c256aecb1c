//! Which kind a question is: its `kind` says, or else its other keys do.

use super::fields::Fields;
use crate::keys::{self, Value};
use crate::{Cause, Error, text};
use parlour_protocol::quiz::Kind;

/// The keys that take the place of `answer`.
const ANSWER_KEYS: [(&str, Kind); 3] = [
    ("pairs", Kind::Match),
    ("items", Kind::Order),
    ("gaps", Kind::Gaps),
];
const KINDS: [(&str, Kind); 9] = [
    ("choice", Kind::Choice),
    ("true-false", Kind::TrueFalse),
    ("typed", Kind::Typed),
    ("several", Kind::Several),
    ("number", Kind::Number),
    ("match", Kind::Match),
    ("order", Kind::Order),
    ("gaps", Kind::Gaps),
    ("card", Kind::Card),
];

pub fn of(fields: &mut Fields) -> Result<Kind, Error> {
    let implied = implied(fields);
    let Some((line, value)) = fields.remove("kind") else {
        return Ok(implied);
    };
    let located = |error| Error { line, ..error };
    let written = value.text("kind").unwrap_or_default();
    let name = written.trim().to_lowercase().replace(['_', ' ', '/'], "-");
    if let Some(stated) = named(&name) {
        return reconcile(stated, implied, fields).map_err(located);
    }
    let error = located(Error::quoting(Cause::UnknownKind, &written));
    // Read as a choice, this one would take any of its answers.
    if text::nearest(&name, KINDS.map(|(name, _)| name)) == Some("several") {
        return Err(error);
    }
    fields.warnings.push(error);
    Ok(implied)
}

/// The kind that a pack calls `name`.
pub fn named(name: &str) -> Option<Kind> {
    KINDS.iter().find(|it| it.0 == name).map(|it| it.1)
}

/// What a pack calls `kind`.
pub fn name(kind: Kind) -> &'static str {
    KINDS.iter().find(|it| it.1 == kind).map_or("", |it| it.0)
}

fn implied(fields: &Fields) -> Kind {
    let is_number = fields.has("tolerance") || fields.answer_name == "value";
    let wants_all = |answers: &[Value]| fields.answer_name == "answers" && answers.len() > 1;
    match fields.peek("answer") {
        None => ANSWER_KEYS
            .into_iter()
            .find(|(key, _)| fields.has(key))
            .map_or(Kind::Unknown, |(_, kind)| kind),
        Some(Value::List(answers)) if fields.has("choices") && wants_all(answers) => Kind::Several,
        Some(_) if fields.has("choices") => Kind::Choice,
        Some(Value::Flag(_)) => Kind::TrueFalse,
        Some(Value::Text(text)) if is_number && keys::number(text).is_ok() => Kind::Number,
        Some(_) => Kind::Typed,
    }
}

fn reconcile(stated: Kind, implied: Kind, fields: &Fields) -> Result<Kind, Error> {
    let needed = match (stated, implied) {
        _ if stated == implied => return Ok(stated),
        (Kind::Choice, Kind::TrueFalse) | (Kind::TrueFalse, Kind::Choice) => return Ok(implied),
        (_, Kind::Unknown)
        | (Kind::Choice | Kind::Several, Kind::Choice | Kind::Several)
        | (Kind::Number | Kind::TrueFalse, Kind::Typed)
        | (Kind::Typed | Kind::Card, Kind::Typed | Kind::TrueFalse) => return Ok(stated),
        (Kind::Choice | Kind::Several, _) => "choices",
        _ => ANSWER_KEYS
            .into_iter()
            .find(|&(_, kind)| kind == stated)
            .map_or("answer", |(key, _)| key),
    };
    Err(if fields.has(needed) {
        Error::new(Cause::Unfit, "kind")
    } else {
        Error::new(Cause::MissingKey, needed)
    })
}
