//! Changes to a `category.toml` that leave the rest of it as it was written, comments and all.

use super::{CROP_KEYS, MAX_BYTES, Remote};
use crate::keeping::{raw, set_in};
use crate::picture::Crop;
use crate::{Cause, Error, Localised, paths, text};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::path::Path;
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, Value};

const PICTURE: &str = "picture";

/// One change. `None` takes a key out, so that what a lower layer says holds again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Patch {
    /// The category's title.
    Name(Option<Localised>),
    /// A key of the picture with this file name, whose entry is made if need be.
    Picture(String, Key),
    /// Takes out a picture's entry.
    Forget(String),
}

/// A key of a `[[picture]]`, with its new value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "they are named as in the file")]
pub enum Key {
    Title(Option<Localised>),
    Credit(Option<String>),
    Licence(Option<String>),
    Crop(Option<Crop>),
    Hidden(Option<bool>),
}

/// The text of the file at `path`, which need not exist, once it is patched. Nothing is written.
pub fn patched(path: &Path, patches: &[Patch]) -> Result<String, Error> {
    match path.exists() {
        true => apply(&paths::read(path, MAX_BYTES)?, patches),
        false => apply(&[], patches),
    }
}

/// The same from its bytes. A file that cannot be understood is refused, and so is a change to an
/// entry that the reader would leave out.
pub fn apply(bytes: &[u8], patches: &[Patch]) -> Result<String, Error> {
    super::parse(bytes)?;
    let before = text::decode(bytes);
    let document = before.parse::<DocumentMut>();
    let mut file = File::new(document.map_err(|error| Error::new(Cause::Syntax, error.message()))?);
    let names_before = file.names.clone();
    for patch in patches {
        match patch {
            Patch::Name(title) => set_text(file.document.as_item_mut(), "title", title.as_ref()),
            Patch::Picture(name, key) => file.change(name, key),
            Patch::Forget(name) => file.forget(name),
        }
    }
    let mut text = file.document.to_string();
    if bytes.windows(2).any(|pair| pair == b"\r\n") {
        text = text.replace('\n', "\r\n");
    }
    paths::check_size(text.len() as u64, MAX_BYTES)?;
    let read = super::parse(text.as_bytes())?.pictures;
    let read: HashSet<_> = read.iter().map(|it| it.file.to_lowercase()).collect();
    for patch in patches {
        if let Patch::Picture(name, _) = patch
            && !read.contains(&name.to_lowercase())
            && let Some(&place) = file.places(name).first()
        {
            // The line is that of the file as it stays on disk.
            let earlier = names_before.iter().position(|it| *it == file.names[place]);
            earlier.map_or(Ok(()), |place| super::check_entry(&before, place))?;
            super::check_entry(&text, place)?;
        }
    }
    Ok(text)
}

struct File {
    document: DocumentMut,
    /// The file that each entry is about, in lower case.
    names: Vec<String>,
}

impl File {
    fn new(mut document: DocumentMut) -> Self {
        // Comments with nothing after them would come to stand below what is added.
        if document.is_empty() {
            let comments = document.trailing().clone();
            document.decor_mut().set_prefix(comments);
            document.set_trailing("");
        }
        if let Some(item) = document.get_mut(PICTURE).filter(|it| it.is_table_like()) {
            let only = std::mem::take(item).into_table();
            *item = Item::ArrayOfTables(only.into_iter().collect());
        }
        let entry = |index: usize| document.get(PICTURE)?.get(index)?.as_table_like();
        let names = (0..).map_while(entry).map(name_in).collect();
        Self { document, names }
    }

    /// Of its entries, the last first.
    fn places(&self, name: &str) -> Vec<usize> {
        let name = name.to_lowercase();
        let places = (0..self.names.len()).rev();
        places.filter(|&it| self.names[it] == name).collect()
    }

    fn change(&mut self, name: &str, key: &Key) {
        if self.places(name).is_empty() {
            self.add(name);
        }
        for place in self.places(name) {
            let entry = &mut self.document[PICTURE][place];
            match key {
                Key::Title(title) => set_text(entry, "title", title.as_ref()),
                Key::Credit(credit) => set_in(entry, "credit", credit.as_ref().map(Value::from)),
                Key::Licence(licence) => {
                    let spelling = ["license"].into_iter().find(|it| entry.get(*it).is_some());
                    let licence = licence.as_ref().map(Value::from);
                    set_in(entry, spelling.unwrap_or("licence"), licence);
                }
                Key::Crop(crop) => set_in(entry, "crop", crop.map(crop_value)),
                Key::Hidden(hidden) => set_in(entry, "hidden", hidden.map(Value::from)),
            }
            let Some(entry) = entry.as_table_like() else {
                continue;
            };
            let says_nothing = entry.iter().all(|it| matches!(it.0, "file" | "by-name"));
            if says_nothing && entry.contains_key("by-name") {
                self.remove(place);
            }
        }
    }

    fn add(&mut self, name: &str) {
        let mut entry = Table::new();
        entry["file"] = name.into();
        entry["by-name"] = true.into();
        match self
            .document
            .entry(PICTURE)
            .or_insert_with(toml_edit::array)
        {
            Item::ArrayOfTables(entries) => entries.push(entry),
            Item::Value(Value::Array(entries)) => entries.push(entry.into_inline_table()),
            _ => return,
        }
        self.names.push(name.to_lowercase());
    }

    fn forget(&mut self, name: &str) {
        for place in self.places(name) {
            self.remove(place);
        }
    }

    /// The comments above the entry stay, since they may be about more than it.
    fn remove(&mut self, place: usize) {
        self.names.remove(place);
        let entries = match &mut self.document[PICTURE] {
            Item::ArrayOfTables(entries) => entries,
            Item::Value(Value::Array(entries)) => return drop(entries.remove(place)),
            _ => return,
        };
        let above = raw(entries.remove(place).decor().prefix()).to_owned();
        if !above.contains('#') {
            return;
        }
        match entries.get_mut(place) {
            Some(next) => {
                let both = above + raw(next.decor().prefix());
                next.decor_mut().set_prefix(both);
            }
            None => {
                let both = above + raw(Some(self.document.trailing()));
                self.document.set_trailing(both);
            }
        }
    }
}

fn name_in(entry: &dyn TableLike) -> String {
    let text = |key| Some(entry.get(key)?.as_str()?.to_owned());
    let remote = text("commons").map(Remote::Commons);
    let remote = remote.or_else(|| text("url").map(Remote::Url));
    let name = text("file").or_else(|| Some(remote?.file_name()));
    name.unwrap_or_default().to_lowercase()
}

fn crop_value(crop: Crop) -> Value {
    let number = |percent: f64| match percent.fract() == 0.0 {
        true => Value::from(percent as i64),
        false => Value::from(percent),
    };
    let keys = CROP_KEYS.into_iter().zip(crop.percent().map(number));
    keys.collect::<InlineTable>().into()
}

/// A table of languages keeps its form, and the texts that have not changed.
fn set_text(table: &mut Item, key: &str, text: Option<&Localised>) {
    let texts = match text {
        None => return set_in(table, key, None),
        Some(Localised::Plain(text)) => return set_in(table, key, Some(text.into())),
        Some(Localised::ByLanguage(texts)) => texts,
    };
    let Some(written) = table.get(key).and_then(Item::as_table_like) else {
        return set_in(table, key, Some(InlineTable::from_iter(texts).into()));
    };
    let codes: Vec<_> = written.iter().map(|(code, _)| code.to_owned()).collect();
    let written = &mut table[key];
    for code in codes.iter().filter(|code| !texts.contains_key(*code)) {
        set_in(written, code, None);
    }
    for (code, text) in texts {
        set_in(written, code, Some(text.into()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(name: &str, key: Key) -> Patch {
        Patch::Picture(name.into(), key)
    }

    fn credit(name: &str, credit: Option<&str>) -> Patch {
        picture(name, Key::Credit(credit.map(String::from)))
    }

    fn after(text: &str, patches: &[Patch]) -> String {
        apply(text.as_bytes(), patches).unwrap()
    }

    #[test]
    fn only_what_is_changed_changes() {
        let before = "# Class 4b\ntitle = { sk = 'Výlet', en = 'Trip' } # in May\n\n\
            # The best one\n[[picture]]\nlicense  = 'CC0' # ask first\nfile = 'B.JPG'\nmine = 1\n\n# The end\n";
        let name = [("sk", "Výlet"), ("en", "Our trip")].map(|it| (it.0.into(), it.1.into()));
        let crop = Crop::from_percent([12.5, 0.0, 50.0, 100.0]);
        let patches = [
            Patch::Name(Some(Localised::ByLanguage(name.into()))),
            picture("b.jpg", Key::Licence(Some("CC-BY".into()))),
            picture("day 2/a.png", Key::Crop(crop)),
        ];
        assert_eq!(
            after(before, &patches),
            "# Class 4b\ntitle = { sk = 'Výlet', en = \"Our trip\" } # in May\n\n\
            # The best one\n[[picture]]\nlicense  = \"CC-BY\" # ask first\nfile = 'B.JPG'\nmine = 1\n\n\
            [[picture]]\nfile = \"day 2/a.png\"\nby-name = true\n\
            crop = { left = 12.5, top = 0, width = 50, height = 100 }\n\n# The end\n"
        );
    }

    #[test]
    fn a_change_that_is_taken_back_leaves_the_file_as_it_was() {
        for before in [
            "",
            "# Mine\n",
            "title = 'A'\r\n",
            "picture = [{ file = 'b.png' }]\n",
        ] {
            let changed = after(before, &[credit("a.png", Some("Ana"))]);
            assert!(changed.contains("Ana"));
            assert_eq!(
                after(&changed, &[credit("a.png", None)]).trim(),
                before.trim()
            );
        }
    }

    #[test]
    fn comments_outlive_the_keys_and_entries_that_they_stand_by() {
        let before = "# Trip\n[[picture]]\nfile = 'a.png'\n[[picture]]\nfile = 'b.png'\ncredit = 'X' # who?\n";
        assert_eq!(
            after(
                before,
                &[Patch::Forget("a.png".into()), credit("b.png", None)]
            ),
            "# Trip\n# who?\n[[picture]]\nfile = 'b.png'\n"
        );
    }

    #[test]
    fn any_text_reads_back_from_every_form_of_the_list() {
        let text = "\"'''\n[[picture]] \\ # ž";
        for before in [
            "[picture]\ncommons = 'a.png'",
            "picture = { file = 'a.png' }",
            "picture = [{ file = 'a.png' }]",
            "[[picture]]\nfile = 'a.png'\n[picture.title]\nen = 'A'",
        ] {
            let patches = ["a.png", "b: \"c\".png"].map(|name| credit(name, Some(text)));
            let read = crate::category::parse(after(before, &patches).as_bytes()).unwrap();
            let credits: Vec<_> = read
                .pictures
                .iter()
                .map(|it| it.credit.as_deref())
                .collect();
            assert_eq!(credits, [Some(text); 2], "{before}");
        }
    }

    #[test]
    fn a_change_to_an_entry_that_is_left_out_is_refused_unless_it_mends_that() {
        let before = "\n[[picture]]\nfile = 'a.png'\ncredit = ['A', 'B']\n";
        let licence = picture("A.png", Key::Licence(Some("CC0".into())));
        let error = apply(before.as_bytes(), &[licence]).unwrap_err();
        assert_eq!((error.cause, error.line), (Cause::WrongType, Some(2)));
        assert!(after(before, &[credit("a.png", Some("A, B"))]).contains("A, B"));
        assert!(after(before, &[credit("b.png", Some("C"))]).contains("b.png"));
    }

    #[test]
    fn a_file_that_cannot_be_understood_is_refused_with_its_line() {
        let error = apply(b"title = 'A'\ntitle =", &[credit("a.png", None)]).unwrap_err();
        assert_eq!((error.cause, error.line), (Cause::Syntax, Some(2)));
    }
}
