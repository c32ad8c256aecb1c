//! One question's text, and what a game would make of it.

use super::form::Form;
use super::split::{self, HEADER, is_header};
use super::{left_out, read, write};
use crate::quiz::entry::Entry;
use crate::quiz::native;
use crate::quiz::pack::Pack;
use crate::{Error, parallel, paths, text};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, Table};

/// A question as it stands in its pack's file, with the comments above it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    /// Its TOML.
    pub text: String,
    /// `None` if only its text can show what is wrong with it.
    pub form: Option<Form>,
    /// Why it cannot be asked. The line counts within `text`.
    pub fault: Option<Error>,
    /// Faults with which it is still asked.
    pub warnings: Vec<Error>,
}

impl Block {
    /// The question that `source` holds, changed to fit `form` if there is one. Its pictures are
    /// looked for in `folder`.
    pub fn new(source: &str, form: Option<&Form>, folder: &Path) -> (Self, Option<Entry>) {
        let source = with_header(source);
        let (bare, was_left_out) = left_out::take(&source);
        let revised = form.and_then(|form| revised(&bare, form));
        let text = revised.as_deref().unwrap_or(&bare);

        let mut pack = Pack::default();
        let refusal = native::read(text, Some(folder), &mut pack).err();
        let fault = refusal.or(pack.skipped.into_iter().next());
        let left_out = form.map_or(was_left_out.clone(), |form| form.left_out.clone());
        let left_out = left_out.filter(|_| fault.is_some());
        let block = Self {
            form: read::form(text).map(|form| Form {
                left_out: left_out.clone(),
                ..form
            }),
            text: match &left_out {
                _ if revised.is_none() && left_out == was_left_out => source,
                Some(left_out) => left_out::put(text, left_out),
                None => text.into(),
            },
            fault,
            warnings: pack.warnings,
        };
        (block, pack.questions.into_iter().next())
    }

    /// Each of a pack's blocks, as it stands.
    pub fn all(sources: &[String], folder: &Path) -> Vec<Self> {
        parallel::map(sources, |source| Self::new(source, None, folder).0).collect()
    }
}

/// The picture files that a TOML pack names in the questions that cannot be asked.
pub fn unfinished_pictures(pack: &Path) -> Result<Vec<PathBuf>, Error> {
    let folder = pack.parent().unwrap_or(pack);
    let (_, mut blocks) = split::split(&text::read(pack, native::MAX_BYTES)?);
    blocks.retain(|it| it.contains("picture"));
    let unfinished = Block::all(&blocks, folder)
        .into_iter()
        .filter(|it| it.fault.is_some());
    let forms: Vec<_> = unfinished.filter_map(|it| it.form).collect();
    let items = forms.iter().flat_map(Form::items);
    Ok(items
        .filter_map(|it| paths::inside(folder, &it.picture).ok())
        .collect())
}

/// Without a header, its keys would become those of the question above it.
fn with_header(source: &str) -> String {
    let mut lines = source.lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
    match first.is_some_and(is_header) {
        true => source.into(),
        false => format!("\n{HEADER}\n{source}"),
    }
}

/// `None` if the text says what `form` does already.
pub(super) fn revised(text: &str, form: &Form) -> Option<String> {
    let mut old = read::form(text)?;
    old.left_out = form.left_out.clone();
    if old == *form {
        return None;
    }
    with_table(text, |table| write::change(table, &old, form))
}

/// The text after `change` has had its question's table.
pub(super) fn with_table(text: &str, change: impl FnOnce(&mut Table)) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let questions = document.get_mut("question")?.as_array_of_tables_mut()?;
    change(questions.get_mut(0)?);
    Some(document.to_string())
}
