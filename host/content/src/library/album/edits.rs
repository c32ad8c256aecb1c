//! The values that can be edited, and saving them without losing what another program wrote.

use super::layer::Fault;
use crate::{Category, Content};
use parlour_import::Localised;
use parlour_import::category::patch::{Key, Patch};
use parlour_import::picture::Crop;
use parlour_protocol::Text;

/// Something about a category, or about the picture with this name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Field {
    /// What the category is shown as. Its id stays, since commands and codes hold that.
    Name,
    Title(String),
    Credit(String),
    Licence(String),
    Crop(String),
}

/// What a field holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Empty for none; a name or a title then goes back to what it was without the user's.
    Text(String),
    /// Of a [`Field::Crop`].
    Crop(Crop),
}

/// A change to one field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// Which.
    pub field: Field,
    /// What it held as far as the user knew.
    pub from: Value,
    /// What it is to hold.
    pub to: Value,
}

impl Category {
    /// What `field` holds for a reader of `language`. None for a picture that is not there.
    pub fn value(&self, field: &Field, language: &str) -> Option<Value> {
        let title = |text: &Text| match text.languages.is_empty() {
            true => text.plain.clone(),
            false => Localised::ByLanguage(text.languages.clone())
                .get(language)
                .into(),
        };
        Some(Value::Text(match field {
            Field::Name => title(&self.title),
            Field::Title(name) => title(&self.picture(name)?.title),
            Field::Credit(name) => self.picture(name)?.credit.clone().unwrap_or_default(),
            Field::Licence(name) => self.picture(name)?.licence.clone().unwrap_or_default(),
            Field::Crop(name) => return Some(Value::Crop(self.picture(name)?.crop)),
        }))
    }

    fn patch(&self, edit: &Edit, language: &str) -> Option<Patch> {
        let name = match (&edit.field, &edit.to) {
            (Field::Name, Value::Text(text)) => {
                return Some(Patch::Name(retitled(
                    &self.title,
                    &self.lower_title,
                    text,
                    language,
                )));
            }
            (Field::Name, _) => return None,
            (Field::Title(it) | Field::Credit(it) | Field::Licence(it) | Field::Crop(it), _) => it,
        };
        let picture = self.picture(name)?;
        // Over what a lower layer says, "none" has to be said too.
        let is_said = |is_none: bool| !is_none || picture.is_inherited;
        let said = |text: &str| Some(text.trim().to_owned()).filter(|it| is_said(it.is_empty()));
        let key = match (&edit.field, &edit.to) {
            (Field::Title(_), Value::Text(text)) => Key::Title(retitled(
                &picture.title,
                &picture.lower_title,
                text,
                language,
            )),
            (Field::Credit(_), Value::Text(text)) => Key::Credit(said(text)),
            (Field::Licence(_), Value::Text(text)) => Key::Licence(said(text)),
            (Field::Crop(_), &Value::Crop(crop)) => {
                Key::Crop(is_said(crop == Crop::WHOLE).then_some(crop))
            }
            _ => return None,
        };
        Some(Patch::Picture(picture.name.clone(), key))
    }
}

/// A title that is in several languages changes only in the one that it was read in.
fn retitled(old: &Text, lower: &Option<Text>, new: &str, language: &str) -> Option<Localised> {
    let new = Some(new.trim().to_owned()).filter(|it| !it.is_empty());
    if old.languages.is_empty() {
        return new.map(Localised::Plain);
    }
    let mut texts = old.languages.clone();
    texts.remove(language);
    let lower = lower.as_ref().map(|it| &it.languages);
    let new = new.or_else(|| lower?.get(language).cloned());
    texts.extend(new.map(|text| (language.to_owned(), text)));
    let says_anything = !texts.is_empty() && Some(&texts) != lower;
    says_anything.then_some(Localised::ByLanguage(texts))
}

impl Content {
    /// Saves `edits`, and gives the category as it is then. It also gives the edits that were not
    /// made, because something else has changed that field or taken that picture away. Copies
    /// with an earlier crop go at the next [sweep](crate::PictureStore::sweep).
    pub fn edit_category(
        &self,
        id: &str,
        edits: &[Edit],
        language: &str,
    ) -> Result<(Category, Vec<Edit>), Fault> {
        let mut overtaken = Vec::new();
        self.patch_category(id, |category| {
            overtaken.clear();
            let mut patches = Vec::new();
            for edit in edits {
                match category.value(&edit.field, language) {
                    Some(value) if value == edit.to => {}
                    Some(value) if value == edit.from => {
                        patches.extend(category.patch(edit, language));
                    }
                    _ => overtaken.push(edit.clone()),
                }
            }
            patches
        })?;
        let category = self.existing(id)?;
        let cropped = edits.iter().filter_map(|edit| match &edit.field {
            Field::Crop(name) => category.picture(name),
            _ => None,
        });
        self.pictures.want_only_crops(cropped);
        Ok((category, overtaken))
    }
}
