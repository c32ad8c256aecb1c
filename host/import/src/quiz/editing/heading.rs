//! What stands above a pack's first question.

use super::write;
use crate::quiz::native;
use crate::quiz::pack::Pack;
use crate::{Error, keeping};
use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item};

/// A pack's title and description in one language, and the text that they stand in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    /// The TOML as it was read.
    pub text: String,
    /// The code of the language that is edited, where the file has several.
    pub language: String,
    /// Empty if the pack goes by its file's name.
    pub title: String,
    /// A sentence about the pack, or nothing.
    pub description: String,
}

impl Heading {
    /// Fails as the pack's reader would.
    pub fn read(text: &str, language: &str) -> Result<Self, Error> {
        let mut pack = Pack::default();
        native::read(text, None, &mut pack)?;
        let [title, description] = [pack.title, pack.description]
            .map(|it| it.map(|it| it.get(language).to_owned()).unwrap_or_default());
        Ok(Self {
            text: text.into(),
            language: language.into(),
            title,
            description,
        })
    }

    /// The TOML with the title and description as they are now. Other languages keep theirs.
    pub fn revised(&self) -> Result<String, Error> {
        let old = Self::read(&self.text, &self.language)?;
        let parsed = self.text.parse::<DocumentMut>().ok();
        let Some(mut document) = parsed.filter(|_| old != *self) else {
            return Ok(old.text);
        };
        let keys = [
            ("title", &old.title, &self.title),
            ("description", &old.description, &self.description),
        ];
        for (key, _, new) in keys.into_iter().filter(|(_, old, new)| old != new) {
            let value = write::text(new);
            let languages = document.get_mut(key).and_then(Item::as_table_like_mut);
            match (languages, value) {
                (Some(languages), Some(value)) => {
                    drop(languages.insert(&self.language, value.into()))
                }
                (Some(languages), None) => drop(languages.remove(&self.language)),
                (None, value) => keeping::set(&mut document, key, value),
            }
        }
        Ok(document.to_string())
    }
}
