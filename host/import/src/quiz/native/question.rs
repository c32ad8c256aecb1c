//! One question, from its keys in a TOML pack or a script's map.

use super::fields::{Fields, Key};
use super::kind;
use super::parts::{self, Item};
use crate::keys::Value;
use crate::quiz::draft::{Draft, MOST_CHOICES};
use crate::quiz::rich::Rich;
use crate::quiz::truth;
use crate::{Cause, Error};
use parlour_protocol::quiz::{Kind, Task};
use std::path::Path;

/// Reads one question from its keys. Harmless faults go to `warnings`.
pub fn question(
    keys: Vec<Key>,
    folder: Option<&Path>,
    warnings: &mut Vec<Error>,
) -> Result<Draft, Error> {
    let mut fields = Fields::new(keys, warnings)?;
    let kind = kind::of(&mut fields)?;
    let mut reader = Reader {
        fields,
        folder,
        choices: Vec::new(),
    };
    let mut draft = reader.prompt()?;
    reader.answer(kind, &mut draft)?;
    reader.extras(&mut draft)?;
    reader.fields.finish()?;
    Ok(draft)
}

struct Reader<'a> {
    fields: Fields<'a>,
    folder: Option<&'a Path>,
    /// The draft's choices, as they were written.
    choices: Vec<Item>,
}

impl Reader<'_> {
    fn prompt(&mut self) -> Result<Draft, Error> {
        let folder = self.folder;
        let pictured = self.fields.take("picture", |value, key| {
            let mut rich = Rich::default();
            rich.media.push(value.text(key)?.into());
            Draft::asking(rich, |address| parts::picture(folder, address))
        })?;
        let mut draft = pictured.unwrap_or_default();
        let prompt = self.fields.take("prompt", Value::text)?;
        draft.prompt = prompt.unwrap_or_default().trim().into();
        let code = self.fields.take("code", Value::text)?;
        draft.code = code.map(|code| code.trim_start_matches('\n').trim_end().into());
        Ok(draft)
    }

    fn answer(&mut self, kind: Kind, draft: &mut Draft) -> Result<(), Error> {
        let folder = self.folder;
        match kind {
            Kind::Match => {
                let pairs = self
                    .fields
                    .require("pairs", |value, _| parts::pairs(value, draft, folder))?;
                let spare = self.fields.take("spare", |value, key| {
                    parts::items(value, key, draft, folder)
                })?;
                let spare = spare.unwrap_or_default();
                draft.task = Task::Match { pairs, spare };
            }
            Kind::Order => {
                let items = self.fields.require("items", |value, key| {
                    parts::items(value, key, draft, folder)
                })?;
                draft.task = Task::Order { items };
            }
            Kind::Gaps => {
                let gaps = self.fields.require("gaps", |value, _| parts::gaps(value))?;
                draft.task = Task::Gaps { gaps };
            }
            Kind::Number => {
                let value = self.fields.require("answer", Value::number)?;
                let tolerance = self
                    .fields
                    .take("tolerance", Value::number)?
                    .unwrap_or_default();
                draft.task = Task::Number { value, tolerance };
            }
            Kind::Card => {
                let back = self.fields.require("answer", |value, key| {
                    Item::read(value, key)?.note(draft, folder)
                })?;
                draft.correct = vec![back];
                draft.task = Task::Card;
            }
            Kind::TrueFalse => {
                draft.set_true_false(self.fields.require("answer", |value, key| {
                    truth::in_english(&value.text(key)?)
                        .ok_or_else(|| Error::new(Cause::WrongType, key))
                })?)
            }
            Kind::Choice | Kind::Several => {
                self.pick(draft)?;
                if kind == Kind::Several {
                    draft.task = Task::Several;
                }
            }
            _ => draft.correct = self.fields.require("answer", Value::texts)?,
        }
        Ok(())
    }

    fn pick(&mut self, draft: &mut Draft) -> Result<(), Error> {
        let folder = self.folder;
        self.choices = self.fields.require("choices", |value, key| {
            let values = value.list();
            if values.len() > MOST_CHOICES {
                return Err(Error::new(Cause::ChoiceCount, values.len()));
            }
            let mut items = Vec::new();
            for value in values {
                let item = Item::read(value, key)?;
                // A script that draws its wrong answers at random may draw one twice.
                if !items.contains(&item) {
                    let text = item.note(draft, folder)?;
                    if draft.choices.contains(&text) {
                        return Err(Error::quoting(Cause::Repeated, &text));
                    }
                    draft.choices.push(text);
                    items.push(item);
                }
            }
            Ok(items)
        })?;
        let choices = std::mem::take(&mut self.choices);
        draft.correct = self.fields.require("answer", |value, key| {
            let answer = |value| match value {
                Value::Table(_) => {
                    let item = Item::read(value, key)?;
                    let at = choices.iter().position(|choice| *choice == item);
                    let text = at.map(|at| draft.choices[at].clone());
                    text.ok_or_else(|| Error::new(Cause::WrongType, key))
                }
                _ => Ok(choice_called(value.text(key)?.trim(), &choices, draft)),
            };
            value.list().into_iter().map(answer).collect()
        })?;
        self.choices = choices;
        Ok(())
    }

    fn extras(&mut self, draft: &mut Draft) -> Result<(), Error> {
        let explanation = self.fields.take("explanation", Value::text)?;
        draft.explanation = explanation.map(|text| text.trim().into());
        draft.language = self.fields.take("language", Value::text)?;
        let difficulty = self
            .fields
            .take("difficulty", Value::texts)?
            .unwrap_or_default();
        draft.difficulty = difficulty.iter().map(|name| name.to_lowercase()).collect();
        draft.keep_order = self.fields.take_or_warn("keep_order", Value::flag);
        draft.match_case = self.fields.take_or_warn("match_case", Value::flag);
        draft.wildcards = self.fields.take_or_warn("wildcards", Value::flag);
        draft.labels = self.fields.take_or_warn("labels", Value::texts);
        draft.literals = self.fields.take_or_warn("literals", Value::texts);
        draft.literals.retain(|literal| !literal.is_empty());
        let blocks = self.fields.take_or_warn("code_blocks", |value, key| {
            let blocks = value.list().into_iter().map(|block| block.text(key));
            blocks.collect::<Result<Vec<_>, _>>()
        });
        let blocks = blocks.into_iter().filter(|block| !block.is_empty());
        draft.code_blocks.extend(blocks);
        draft.picture_description = self.fields.take_or_warn("picture_description", Value::text);
        let choices = std::mem::take(&mut self.choices);
        draft.feedback = self.fields.take_or_warn("feedback", |value, key| {
            let Value::Table(remarks) = value else {
                return Err(Error::new(Cause::WrongType, key));
            };
            let remark = |(name, remark): (String, Value)| {
                let answer = choice_called(name.trim(), &choices, draft);
                if !draft.choices.is_empty() && !draft.choices.contains(&answer) {
                    return Err(Error::quoting(Cause::BadKey, &name));
                }
                Ok((answer, remark.text(key)?.trim().to_owned()))
            };
            remarks.into_iter().map(remark).collect()
        });
        Ok(())
    }
}

/// The text of the one choice that `name` means: by its text, its picture or its code.
fn choice_called(name: &str, written: &[Item], draft: &Draft) -> String {
    let texts = draft.choices.iter();
    let mut called = texts.zip(written).filter(|(_, item)| item.is_called(name));
    match (called.next(), called.next(), truth::in_english(name)) {
        (Some((text, _)), None, _) => text.clone(),
        (None, _, Some(truth)) if written.is_empty() && !draft.choices.is_empty() => {
            if truth { "True" } else { "False" }.into()
        }
        _ => name.into(),
    }
}
