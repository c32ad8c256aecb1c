//! The screen on which a teacher puts a lesson together.

mod class;
mod declarations;
mod draft;
mod view;

use crate::dialogs::{Confirm, FilePrompt};
use crate::later::Later;
use crate::route::{LessonFrom, Preset, Route};
use crate::screen::{Go, Screen};
use declarations::{Control, Uses};
use draft::Draft;
use parlour_lesson::teacher::{Markbook, Shelf};
use parlour_lesson::{Error, FileKind, MAX_TRIES};
use parlour_protocol::prelude::*;
use std::path::Path;
use std::sync::Arc;

pub(crate) struct LessonMaker {
    uses: Uses,
    draft: Draft,
    /// Whether the games to choose from are shown.
    is_choosing: bool,
    /// Whether leaving would lose any of the teacher's work.
    is_edited: bool,
}

impl LessonMaker {
    pub fn new(from: LessonFrom, uses: Uses) -> Self {
        Self {
            is_choosing: matches!(from, LessonFrom::Nothing),
            draft: Draft::new(from, &uses),
            is_edited: false,
            uses,
        }
    }

    fn ask_where_to_save(&self) -> Go {
        let Ok(plan) = self.draft.finished() else {
            return Go::Stay;
        };
        let name = FileKind::Lesson.file_name(&self.draft.title(&self.uses));
        let uses = self.uses.clone();
        let write = move |path: &Path| {
            let plan = plan.clone();
            let shelf = Shelf::new(&uses.folders);
            let notices = uses.notices.clone();
            let file = path.display().to_string();
            let path = path.to_owned();
            let make = move || {
                let made = plan.make(&path, &shelf)?;
                let book = Markbook::open(Arc::new(made.lesson), Some(&path), &shelf)?;
                Ok((book, made.destination, made.unreachable))
            };
            Later::after(uses.tasks.spawn(make), move |made| {
                let failed = |Error(cause)| tr!("lesson-not-made", file = &file, cause = cause);
                let (book, destination, unreachable) = made.map_err(failed)?;
                notices.inform(tr!("lesson-made", file = file));
                if let Some(Error(cause)) = unreachable {
                    let folder = destination.folder.display().to_string();
                    notices.complain(tr!(
                        "lesson-folder-unreachable",
                        folder = folder,
                        cause = cause
                    ));
                }
                Ok(Go::replace(Route::Marking(Box::new(book))))
            })
        };
        let Uses {
            folders, window, ..
        } = &self.uses;
        let prompt = FilePrompt::to_read(tr!("lesson-save"), tr!("save"), folders, window, write);
        Go::push(prompt.suggesting(&name))
    }

    fn press(&mut self, control: Control) -> Go {
        self.is_edited |= !matches!(control, Control::Save | Control::AddGame);
        let plan = &mut self.draft.plan;
        match control {
            Control::Save => return self.ask_where_to_save(),
            Control::ClassFile => return self.draft.class.ask_for_file(&self.uses),
            Control::AddGame => self.is_choosing = true,
            Control::Game(game) if let Some(plugin) = self.uses.games.get(&game) => {
                self.is_choosing = false;
                return Go::open(Route::Setup(plugin, Preset::ForLesson(self.draft.inbox())));
            }
            Control::Seal => plan.is_sealed ^= true,
            Control::FewerTries => plan.tries = (plan.tries - 1).max(1),
            Control::MoreTries => plan.tries = (plan.tries + 1).min(MAX_TRIES),
            Control::Earlier(number) if (2..=plan.games.len()).contains(&number) => {
                plan.games.swap(number - 1, number - 2);
            }
            Control::Remove(number) if (1..=plan.games.len()).contains(&number) => {
                plan.games.remove(number - 1);
                plan.is_sealed &= plan.can_be_sealed();
            }
            _ => {}
        }
        Go::Stay
    }
}

impl Screen for LessonMaker {
    fn name(&self) -> &'static str {
        "lesson-maker"
    }

    fn is_for_teacher(&self) -> bool {
        true
    }

    fn holds_attention(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let chooser = self.is_choosing.then(|| view::chooser(&self.uses));
        Node::stack()
            .child(view::page(&self.draft, &self.uses))
            .children(chooser)
    }

    fn event(&mut self, event: &Event) -> Go {
        if let Event::Edit { text, .. } = event {
            self.is_edited = true;
            match Control::of(event) {
                Some(Control::Title) => self.draft.plan.title.clone_from(text),
                Some(Control::Folder) => self.draft.plan.results.clone_from(text),
                Some(Control::Class) => self.draft.class.edit(text.clone(), &self.uses),
                _ => {}
            }
        }
        Control::clicked(event).map_or(Go::Stay, |control| self.press(control))
    }

    fn unsaved(&self) -> Option<Text> {
        self.is_edited.then(|| tr!("lesson-discard-about"))
    }

    fn takes_any_drop(&self) -> bool {
        true
    }

    fn claim_drop(&mut self, path: &Path) -> bool {
        self.is_edited = true;
        self.draft.class.read(path.into(), &self.uses);
        true
    }

    fn update(&mut self) -> Go {
        self.draft.update(&self.uses);
        Go::Stay
    }

    fn back(&mut self) -> Go {
        match std::mem::take(&mut self.is_choosing) {
            true => Go::Stay,
            false if self.is_edited => {
                let title = tr!("lesson-discard-title");
                Confirm::ask(
                    title,
                    tr!("lesson-discard-about"),
                    tr!("lesson-discard"),
                    || Go::Back,
                )
            }
            false => Go::Back,
        }
    }

    fn escape(&mut self) -> Go {
        self.back()
    }
}
