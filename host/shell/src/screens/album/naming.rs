//! The dialog that asks what a new category is called.

use super::declarations::{Control, Uses};
use crate::parts;
use crate::route::Route;
use crate::screen::{Go, Screen};
use crate::wording::in_file;
use parlour_content::Category;
use parlour_content::library::album::Fault;
use parlour_platform::Task;
use parlour_protocol::prelude::*;

pub(crate) struct NewAlbum {
    uses: Uses,
    name: String,
    error: Option<Text>,
    making: Option<Task<Result<Category, Fault>>>,
}

impl NewAlbum {
    pub fn new(uses: Uses) -> Self {
        Self {
            uses,
            name: String::new(),
            error: None,
            making: None,
        }
    }

    fn is_ready(&self) -> bool {
        !self.name.trim().is_empty() && self.making.is_none()
    }
}

impl Screen for NewAlbum {
    fn name(&self) -> &'static str {
        "new-album"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let create = Node::button(Control::Create, tr!("album-create")).primary();
        parts::dialog("host-album-dialog", tr!("album-new"), 460.0)
            .child(Node::field(Control::Name, tr!("album-name"), &self.name).autofocus())
            .children(self.error.as_ref().map(parts::objection))
            .child(parts::cancel_or(create.enabled(self.is_ready())))
    }

    fn event(&mut self, event: &Event) -> Go {
        match (event, Control::of(event)) {
            (Event::Edit { text, .. }, _) => {
                self.name.clone_from(text);
                self.error = None;
            }
            (Event::Submit { .. }, _) | (Event::Click { .. }, Some(Control::Create))
                if self.is_ready() =>
            {
                let content = self.uses.content.clone();
                let name = self.name.clone();
                self.making = Some(self.uses.tasks.spawn(move || content.new_category(&name)));
            }
            _ => {}
        }
        Go::Stay
    }

    fn update(&mut self) -> Go {
        match Task::finished(&mut self.making) {
            Some(Ok(category)) => {
                if let Some((_, folder)) = category.folders.last() {
                    self.uses.imports.point_out(folder.clone());
                }
                return Go::replace(Route::Album(category.id));
            }
            Some(Err((file, error))) => {
                self.error = Some(in_file(&file, &error));
                self.uses.window.redraw();
            }
            None => {}
        }
        Go::Stay
    }
}
