//! The category as the user has it on screen, and getting each change to disk.

use super::declarations::Uses;
use parlour_content::library::album::{Edit, Fault, Field, Value};
use parlour_content::{Category, Content, PictureFile};
use parlour_import::picture::Crop;
use parlour_platform::Task;
use parlour_protocol::{Text, tr};
use std::collections::HashMap;

/// The category as it is afterwards, and the edits that others' changes have overtaken.
type Visit = (Option<Category>, Result<Vec<Edit>, Fault>);

pub(super) struct Draft {
    pub id: String,
    /// As it was last read.
    pub category: Option<Category>,
    /// Why the edits that are waiting could not be saved.
    pub failure: Option<Fault>,
    language: String,
    /// Exactly as it was entered, which a field must be given back.
    entered: HashMap<Field, Value>,
    /// One for each field, however much is typed while a save is under way.
    waiting: Vec<Edit>,
    sent: Vec<Edit>,
    visit: Option<Task<Visit>>,
    is_visit_due: bool,
}

fn visit(content: &Content, id: &str, edits: &[Edit], language: &str) -> Visit {
    if edits.is_empty() {
        return (content.category(id), Ok(Vec::new()));
    }
    match content.edit_category(id, edits, language) {
        Ok((category, overtaken)) => (Some(category), Ok(overtaken)),
        Err(fault) => (content.category(id), Err(fault)),
    }
}

impl Draft {
    pub fn new(id: String, uses: &Uses) -> Self {
        Self {
            id,
            category: None,
            failure: None,
            language: uses.content.decoder.language(),
            entered: HashMap::new(),
            waiting: Vec::new(),
            sent: Vec::new(),
            visit: None,
            is_visit_due: true,
        }
    }

    /// Has the category read again, and what could not be saved tried again.
    pub fn refresh(&mut self) {
        self.is_visit_due = true;
    }

    pub fn is_saved(&self) -> bool {
        self.waiting.is_empty() && self.sent.is_empty()
    }

    /// Whether something is yet to be read or written that will be without the user's help.
    pub fn is_busy(&self) -> bool {
        self.is_visit_due || self.visit.is_some()
    }

    /// What has been entered in a field, if the file has not been changed from that since.
    pub fn entered(&self, field: &Field) -> Option<&str> {
        match self.entered.get(field)? {
            Value::Text(text) => Some(text),
            Value::Crop(_) => None,
        }
    }

    pub fn text(&self, field: &Field) -> String {
        match self
            .entered
            .get(field)
            .cloned()
            .or_else(|| self.stored(field))
        {
            Some(Value::Text(text)) => text,
            _ => String::new(),
        }
    }

    pub fn crop(&self, picture: &PictureFile) -> Crop {
        match self.entered.get(&Field::Crop(picture.name.clone())) {
            Some(Value::Crop(crop)) => *crop,
            _ => picture.crop,
        }
    }

    fn stored(&self, field: &Field) -> Option<Value> {
        self.category.as_ref()?.value(field, &self.language)
    }

    pub fn set(&mut self, field: Field, to: Value) {
        let Some(from) = self.stored(&field) else {
            return;
        };
        self.entered.insert(field.clone(), to.clone());
        self.enqueue(Edit { field, from, to });
        self.is_visit_due = true;
    }

    fn enqueue(&mut self, edit: Edit) {
        match self.waiting.iter_mut().find(|it| it.field == edit.field) {
            Some(earlier) => earlier.to = edit.to,
            None => self.waiting.push(edit),
        }
    }

    /// Has fields show what was saved: a title that was emptied gets its file's name again.
    pub fn tidy(&mut self) {
        let unsaved = || self.waiting.iter().chain(&self.sent);
        self.entered
            .retain(|field, _| unsaved().any(|it| it.field == *field));
    }

    /// True if the category has been read afresh.
    pub fn update(&mut self, uses: &Uses) -> bool {
        let visited = Task::finished(&mut self.visit);
        let is_fresh = visited.map(|visit| self.take(visit, uses)).is_some();
        if self.visit.is_none() && std::mem::take(&mut self.is_visit_due) {
            self.sent.append(&mut self.waiting);
            let content = uses.content.clone();
            let id = self.id.clone();
            let edits = self.sent.clone();
            let language = self.language.clone();
            let work = move || visit(&content, &id, &edits, &language);
            self.visit = Some(uses.tasks.spawn(work));
        }
        is_fresh
    }

    fn take(&mut self, (category, outcome): Visit, uses: &Uses) {
        let before = std::mem::replace(&mut self.category, category);
        let sent = std::mem::take(&mut self.sent);
        let later = std::mem::take(&mut self.waiting);
        if sent.iter().any(|it| matches!(it.field, Field::Crop(_))) {
            uses.upkeep.sweep();
        }
        self.failure = outcome.as_ref().err().cloned();
        let overtaken = outcome.unwrap_or_else(|_| {
            self.waiting.clone_from(&sent);
            Vec::new()
        });
        let is_among = |edits: &[Edit], field: &Field| edits.iter().any(|it| it.field == *field);
        for mut edit in later {
            if is_among(&overtaken, &edit.field) {
                continue;
            }
            // It was made on top of what has just been saved.
            if is_among(&sent, &edit.field) {
                edit.from = self.stored(&edit.field).unwrap_or(edit.from);
            }
            self.enqueue(edit);
        }
        for edit in &overtaken {
            let lost = self.entered.remove(&edit.field);
            uses.notices
                .complain(not_saved(lost.as_ref().unwrap_or(&edit.to)));
        }
        let mut entered = std::mem::take(&mut self.entered);
        entered.retain(|field, _| {
            let was = before
                .as_ref()
                .and_then(|it| it.value(field, &self.language));
            is_among(&sent, field) || is_among(&self.waiting, field) || was == self.stored(field)
        });
        self.entered = entered;
    }

    /// Blocks until all is saved. Going back waits for that without blocking, so this has work only
    /// when the window is closed, or a dropped save takes the screen away.
    pub fn finish(&mut self, uses: &Uses) {
        while !self.is_saved() && self.failure.is_none() {
            self.update(uses);
            match self.visit.take().and_then(Task::wait) {
                Some(visit) => self.take(visit, uses),
                None => break,
            }
        }
    }
}

fn not_saved(value: &Value) -> Text {
    match value {
        Value::Text(text) => tr!("album-overtaken", text = text),
        Value::Crop(_) => tr!("album-crop-overtaken"),
    }
}
