//! From a form to a question's TOML keys.

use super::form::{Form, Row};
use crate::keeping;
use crate::quiz::native::fields::REPORTED_KEYS;
use crate::quiz::native::kind;
use crate::quiz::native::parts::Item;
use parlour_protocol::quiz::Kind;
use toml_edit::{InlineTable, Table, Value};

/// Makes a table that reads as `old` read as `new`, and touches only the keys that differ.
pub fn change(table: &mut Table, old: &Form, new: &Form) {
    for alias in REPORTED_KEYS {
        table.remove(alias);
    }
    if old.kind != new.kind {
        table.remove("kind");
        table.remove("feedback");
    }
    let written = |value: &Option<Value>| value.as_ref().map(Value::to_string);
    for ((name, was), (_, now)) in keys(old).into_iter().zip(keys(new)) {
        // A list may hold an empty item, which both forms leave out.
        let is_rewritten = old.rows != new.rows && now.as_ref().is_some_and(Value::is_array);
        if is_rewritten || written(&was) != written(&now) || !table.contains_key(name) {
            keeping::set(table, name, now);
        }
    }
}

/// Every key that the form decides, in the order in which a new question has them.
fn keys(form: &Form) -> [(&'static str, Option<Value>); 17] {
    let is = |kind| form.kind == kind;
    let filled = || form.rows.iter().filter(|row| !row.item.is_empty());
    let items = || filled().map(|row| item(&row.item)).collect::<Value>();
    let tolerance = form.rows.first().filter(|_| is(Kind::Number));
    let tolerance = tolerance.and_then(|row| number(&row.tolerance));
    let is_implied = match form.kind {
        Kind::Several | Kind::Number | Kind::Card => false,
        Kind::Choice => filled().next().is_some(),
        _ => true,
    };
    let pair = |row: &Row| Value::from_iter([item(&row.item), item(&row.partner)]);
    let spare = form.rows.iter().filter(|_| is(Kind::Match));
    let spare = spare.filter(|row| row.item.is_empty() && !row.partner.is_empty());
    let code = Some(form.prompt.code.trim_end()).filter(|code| !code.is_empty());
    let difficulty = form.difficulty.iter().map(Value::from).collect();
    let has_levels = !form.difficulty.is_empty();
    [
        ("kind", (!is_implied).then(|| kind::name(form.kind).into())),
        ("prompt", text(&form.prompt.text)),
        ("code", code.map(Value::from)),
        ("picture", text(&form.prompt.picture)),
        ("picture_description", text(&form.prompt.description)),
        ("choices", form.has_choices().then(items)),
        ("answer", answer(form)),
        ("tolerance", tolerance),
        (
            "pairs",
            is(Kind::Match).then(|| filled().map(pair).collect()),
        ),
        ("spare", list(spare.map(|row| item(&row.partner)))),
        ("items", is(Kind::Order).then(items)),
        ("gaps", is(Kind::Gaps).then(|| gaps(&form.rows))),
        ("feedback", remarks(form)),
        ("explanation", text(&form.explanation)),
        ("difficulty", has_levels.then(|| one_or_list(difficulty))),
        ("keep_order", form.keep_order.then(|| true.into())),
        ("match_case", form.match_case.then(|| true.into())),
    ]
}

fn answer(form: &Form) -> Option<Value> {
    let first = form.rows.first().map(|row| row.item.clone());
    let first = first.unwrap_or_default();
    let filled = form.rows.iter().filter(|row| !row.item.is_empty());
    Some(match form.kind {
        Kind::Choice | Kind::Several => {
            let called = |row: &Row| match row.item.code.is_empty() {
                true => text(&row.item.text).unwrap_or_else(|| item(&row.item)),
                false => item(&row.item),
            };
            one_or_list(filled.filter(|row| row.is_right).map(called).collect())
        }
        Kind::TrueFalse => form.truth.into(),
        Kind::Typed => one_or_list(filled.filter_map(|row| text(&row.item.text)).collect()),
        Kind::Number => number(&first.text).unwrap_or_else(|| "".into()),
        Kind::Card => item(&first),
        _ => return None,
    })
}

fn remarks(form: &Form) -> Option<Value> {
    let rows = form.rows.iter().filter(|_| form.has_choices());
    let remarks = rows.filter_map(|row| {
        let names = [&row.item.text, &row.item.picture, &row.item.code];
        let name = names
            .map(|it| it.trim())
            .into_iter()
            .find(|it| !it.is_empty());
        name.zip(text(&row.remark))
    });
    let remarks: InlineTable = remarks.collect();
    (!remarks.is_empty()).then(|| remarks.into())
}

fn gaps(rows: &[Row]) -> Value {
    let lines = |text: &str| -> Vec<String> {
        let lines = text.lines().map(str::trim).filter(|it| !it.is_empty());
        lines.map(String::from).collect()
    };
    let gap = |row: &Row| {
        let accepted = lines(&row.item.text);
        let mut words = lines(&row.words);
        if !words.is_empty() {
            let unlisted = accepted.iter().filter(|it| !words.contains(it));
            words.extend(unlisted.cloned().collect::<Vec<_>>());
        }
        let answer = one_or_list(accepted.iter().map(Value::from).collect());
        let more = match list(words.iter().map(Value::from)) {
            Some(words) => Some(("choices", words)),
            None => number(&row.tolerance).map(|it| ("tolerance", it)),
        };
        match more {
            Some(more) => InlineTable::from_iter([("answer", answer), more]).into(),
            None => answer,
        }
    };
    rows.iter().map(gap).collect()
}

fn item(item: &Item) -> Value {
    if item.picture.is_empty() && item.code.trim().is_empty() {
        return item.text.trim().into();
    }
    let code = Some(item.code.trim_end()).filter(|code| !code.is_empty());
    let keys = [
        ("text", text(&item.text)),
        ("picture", text(&item.picture)),
        ("description", text(&item.description)),
        ("code", code.map(Value::from)),
    ];
    let keys = keys.into_iter().filter_map(|(name, it)| Some((name, it?)));
    InlineTable::from_iter(keys).into()
}

/// `None` for a blank text.
pub fn text(text: &str) -> Option<Value> {
    Some(text.trim())
        .filter(|it| !it.is_empty())
        .map(Value::from)
}

/// A TOML number where that reads back as it was typed, and else the text.
fn number(typed: &str) -> Option<Value> {
    let typed = typed.trim();
    let value = typed.parse::<Value>().ok();
    let value = value.filter(|it| it.is_integer() || it.is_float());
    let is_plain = typed.chars().all(|it| "0123456789.-".contains(it));
    value.filter(|_| is_plain).or_else(|| text(typed))
}

/// `None` for an empty list.
pub fn list(values: impl IntoIterator<Item = Value>) -> Option<Value> {
    let values: Vec<_> = values.into_iter().collect();
    (!values.is_empty()).then(|| values.into_iter().collect())
}

fn one_or_list(values: Vec<Value>) -> Value {
    match <[Value; 1]>::try_from(values) {
        Ok([one]) => one,
        Err(values) => values.into_iter().collect(),
    }
}
