//! The class list as it is pasted or read from a file. The decoder finds the names in it.

use super::declarations::{Control, Uses};
use crate::dialogs::FilePrompt;
use crate::later::Later;
use crate::parts;
use crate::screen::Go;
use crate::wording::in_file;
use parlour_content::error_text;
use parlour_lesson::teacher::Shelf;
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

type Names = Result<Vec<String>, Text>;

pub(super) struct Class {
    text: String,
    names: Names,
    parsing: Option<Task<Names>>,
    /// Whether the text has changed since `parsing` began.
    is_stale: bool,
    /// Names that are to take the text's place.
    loading: Option<Task<Names>>,
    /// The same, from the dialog that asks for a file.
    chosen: Rc<Cell<Option<Vec<String>>>>,
}

fn read(path: PathBuf, uses: &Uses) -> Task<Names> {
    let decoder = uses.runners.content().decoder.clone();
    let read = move || {
        decoder
            .class_in_file(&path)
            .map_err(|error| in_file(&path, &error))
    };
    uses.tasks.spawn(read)
}

impl Class {
    /// With no `names`, it starts as that of the latest lesson.
    pub fn new(names: Vec<String>, uses: &Uses) -> Self {
        let shelf = Shelf::new(&uses.folders);
        let latest = move || {
            Ok(shelf
                .list()
                .into_iter()
                .next()
                .map(|it| it.class)
                .unwrap_or_default())
        };
        Self {
            text: names.join("\n"),
            loading: names.is_empty().then(|| uses.tasks.spawn(latest)),
            names: Ok(names),
            parsing: None,
            is_stale: false,
            chosen: Rc::default(),
        }
    }

    /// None while the text is being read.
    pub fn names(&self) -> Option<&Names> {
        (self.parsing.is_none() && !self.is_stale).then_some(&self.names)
    }

    pub fn edit(&mut self, text: String, uses: &Uses) {
        self.text = text;
        self.loading = None;
        self.is_stale = true;
        self.update(uses);
    }

    pub fn read(&mut self, path: PathBuf, uses: &Uses) {
        self.loading = Some(read(path, uses));
    }

    pub fn ask_for_file(&self, uses: &Uses) -> Go {
        let chosen = self.chosen.clone();
        let own = uses.clone();
        let take = move |path: &Path| {
            let chosen = chosen.clone();
            Later::after(read(path.into(), &own), move |names| {
                chosen.set(Some(names?));
                Ok(Go::Stay)
            })
        };
        let title = tr!("lesson-class-file");
        Go::push(FilePrompt::to_read(
            title,
            tr!("open"),
            &uses.folders,
            &uses.window,
            take,
        ))
    }

    pub fn update(&mut self, uses: &Uses) {
        if let Some(names) = Task::finished(&mut self.parsing) {
            self.names = names;
            uses.window.redraw();
        }
        match self
            .chosen
            .take()
            .map(Ok)
            .or_else(|| Task::finished(&mut self.loading))
        {
            Some(Ok(names)) => {
                self.text = names.join("\n");
                self.names = Ok(names);
                self.parsing = None;
                self.is_stale = false;
                uses.window.redraw();
            }
            Some(Err(error)) => uses.notices.complain(error),
            None => {}
        }
        if self.parsing.is_none() && std::mem::take(&mut self.is_stale) {
            let decoder = uses.runners.content().decoder.clone();
            let text = self.text.clone();
            self.parsing = Some(uses.tasks.spawn(move || {
                match text.trim() {
                    "" => Ok(Vec::new()),
                    _ => decoder
                        .class_in_text(text)
                        .map_err(|error| error_text(&error)),
                }
            }));
        }
    }

    pub fn view(&self) -> Node {
        let field = Node::field(Control::Class, tr!("lesson-class-field"), &self.text).lines(4);
        let found = match self.names.as_deref() {
            Err(error) => parts::objection(error),
            Ok([]) => parts::caption(tr!("lesson-class-none")).id("host-lesson-pupils"),
            Ok(names) => {
                let ends = match names {
                    [first, _, .., last] if names.len() > 3 => format!("{first} … {last}"),
                    _ => names.join("; "),
                };
                let words = tr!("lesson-class-found", count = names.len(), names = ends);
                parts::caption(words).id("host-lesson-pupils")
            }
        };
        let mut names = self.names.iter().flatten();
        let namesake = names.find(|name| name.ends_with(" (2)"));
        let namesake =
            namesake.map(|name| parts::caption(tr!("lesson-class-namesakes", name = name)));
        let file = Node::button(Control::ClassFile, tr!("lesson-class-file")).with_icon("sheet");
        parts::section(tr!("lesson-class"))
            .child(Node::row().gap(12.0).child(found.grow(1.0)).child(file))
            .children(namesake)
            .child(field)
    }
}
