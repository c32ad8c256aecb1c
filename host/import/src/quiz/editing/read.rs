//! From a question's TOML to its form. Unlike the reader of packs, this takes what is unfinished.

use super::form::{Form, Row};
use crate::keys::{self, Value};
use crate::quiz::native::fields::Fields;
use crate::quiz::native::kind;
use crate::quiz::native::parts::Item;
use crate::quiz::truth;
use crate::{Cause, Error};
use parlour_protocol::quiz::Kind;

/// `None` unless the text is one question whose values the form can hold.
pub fn form(text: &str) -> Option<Form> {
    let document = keys::parse(text).ok()?;
    let tables = keys::tables("question", document.get("question")?).ok()?;
    let [(_, table)] = tables[..] else {
        return None;
    };
    let keys = table.iter();
    let keys = keys.map(|(key, value)| (&**key.get_ref(), None, value.get_ref().into()));
    let mut warnings = Vec::new();
    let mut fields = Fields::new(keys.collect(), &mut warnings).ok()?;
    fill(&mut fields).ok()
}

fn fill(fields: &mut Fields) -> Result<Form, Error> {
    let stated = fields.peek("kind").cloned();
    let stated = stated.and_then(|value| kind::named(&value.text("kind").ok()?));
    let kind = match kind::of(fields).or_else(|error| stated.ok_or(error))? {
        Kind::Unknown => stated.unwrap_or(Kind::Choice),
        kind => kind,
    };
    let mut text = |key| fields.take(key, Value::text).map(Option::unwrap_or_default);
    let mut form = Form::bare(kind);
    form.prompt = Item {
        text: text("prompt")?.trim().into(),
        picture: text("picture")?,
        description: text("picture_description")?,
        code: text("code")?.trim_start_matches('\n').trim_end().into(),
    };
    form.explanation = text("explanation")?.trim().into();
    form.difficulty = fields.take("difficulty", Value::texts)?.unwrap_or_default();
    form.keep_order = fields.take_or_warn("keep_order", Value::flag);
    form.match_case = fields.take_or_warn("match_case", Value::flag);
    match kind {
        Kind::TrueFalse => {
            let said = fields.require("answer", Value::text)?;
            form.truth = truth::in_english(&said).ok_or(Cause::NoKey)?;
        }
        _ => form.rows = rows(kind, fields)?,
    }
    form.pad(form.row_limits().0);
    Ok(form)
}

fn list(fields: &mut Fields, key: &str) -> Vec<Value> {
    fields.remove(key).map_or(Vec::new(), |it| it.1.list())
}

fn items(fields: &mut Fields, key: &str) -> Result<Vec<Item>, Error> {
    let values = list(fields, key).into_iter();
    values.map(|value| Item::read(value, key)).collect()
}

fn rows(kind: Kind, fields: &mut Fields) -> Result<Vec<Row>, Error> {
    let plain = |items: Vec<Item>| items.into_iter().map(Row::of).collect::<Vec<_>>();
    match kind {
        Kind::Choice | Kind::Several => choices(fields),
        Kind::Match => pairs(fields),
        Kind::Order => items(fields, "items").map(plain),
        Kind::Gaps => list(fields, "gaps").into_iter().map(gap).collect(),
        _ => {
            let mut rows = plain(items(fields, "answer")?);
            let tolerance = fields.take("tolerance", Value::text)?;
            if let Some((row, tolerance)) = rows.first_mut().zip(tolerance) {
                row.tolerance = tolerance;
            }
            Ok(rows)
        }
    }
}

fn choices(fields: &mut Fields) -> Result<Vec<Row>, Error> {
    let answers = items(fields, "answer")?;
    let remarks = match fields.remove("feedback") {
        Some((_, Value::Table(remarks))) => remarks,
        _ => Vec::new(),
    };
    let row = |item: Item| {
        let is_meant = |answer: &Item| *answer == item || item.is_called(&answer.text);
        let remark = remarks.iter().find(|it| item.is_called(it.0.trim()));
        let remark = remark.map(|it| it.1.clone().text("feedback")).transpose()?;
        Ok(Row {
            is_right: answers.iter().any(is_meant),
            remark: remark.unwrap_or_default(),
            ..Row::of(item)
        })
    };
    items(fields, "choices")?.into_iter().map(row).collect()
}

fn pairs(fields: &mut Fields) -> Result<Vec<Row>, Error> {
    let row = |item, partner| Row {
        partner,
        ..Row::of(item)
    };
    let mut rows = Vec::new();
    for pair in list(fields, "pairs") {
        let [left, right] = <[Value; 2]>::try_from(pair.list()).map_err(|_| Cause::NotAPair)?;
        rows.push(row(Item::read(left, "pairs")?, Item::read(right, "pairs")?));
    }
    let spare = items(fields, "spare")?.into_iter();
    rows.extend(spare.map(|right| row(Item::default(), right)));
    Ok(rows)
}

fn gap(value: Value) -> Result<Row, Error> {
    let Value::Table(keys) = value else {
        return Ok(Row::saying(value.texts("gaps")?.join("\n")));
    };
    let mut row = Row::default();
    for (name, value) in keys {
        let slot = match name.as_str() {
            "answer" => &mut row.item.text,
            "choices" => &mut row.words,
            "tolerance" => &mut row.tolerance,
            _ => return Err(keys::unknown(&name, None)),
        };
        *slot = value.texts(&name)?.join("\n");
    }
    Ok(row)
}
