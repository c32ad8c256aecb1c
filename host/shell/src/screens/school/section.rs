//! Its card in Settings.

use crate::controls::controls;
use crate::dialogs::Confirm;
use crate::later::Later;
use crate::parts;
use crate::route::Route;
use crate::screen::Go;
use crate::services::{Games, Notices, TeachersPin, Window, Words, uses};
use parlour_games::school::Scope;
use parlour_platform::Task;
use parlour_protocol::prelude::*;

uses! {
    games: Games,
    notices: Notices,
    pin: TeachersPin,
    window: Window,
    words: Words,
}

controls! {
    enum Control {
        Set = "host-pin-set",
        Change = "host-pin-change",
        Remove = "host-pin-remove",
        Hide = "host-hide-games",
    }
}

pub(crate) struct SchoolSection {
    uses: Uses,
    /// Whose PIN is set, if any is.
    scope: Option<Scope>,
    reading: Option<Task<Option<Scope>>>,
}

impl SchoolSection {
    pub fn new(uses: Uses) -> Self {
        Self {
            uses,
            scope: None,
            reading: None,
        }
    }

    pub fn refresh(&mut self) {
        self.reading = Some(self.uses.pin.scope());
    }

    pub fn update(&mut self) {
        if let Some(scope) = Task::finished(&mut self.reading) {
            self.scope = scope;
            self.uses.window.redraw();
        }
    }

    pub fn view(&self) -> Node {
        let button = |id: Control, text: Text, icon: &str| Node::button(id, text).with_icon(icon);
        let (about, buttons) = match self.scope {
            None => (
                tr!("school-no-pin"),
                vec![button(Control::Set, tr!("pin-set"), "lock-keyhole")],
            ),
            Some(Scope::Home) => (
                tr!("school-has-pin"),
                vec![
                    button(Control::Change, tr!("pin-change"), "key-round"),
                    button(Control::Remove, tr!("pin-remove"), "lock-open"),
                ],
            ),
            Some(Scope::System) => (tr!("pin-for-all"), Vec::new()),
        };
        let hide = button(Control::Hide, tr!("hide-games"), "eye-off");
        parts::section(tr!("school"))
            .child(parts::caption(about).id("host-pin-state"))
            .child(Node::row().wrap().gap(8.0).children(buttons).child(hide))
            .children(self.hidden())
    }

    fn hidden(&self) -> Option<Node> {
        let games = &self.uses.games;
        let installed = games.installed();
        let hidden = installed.plugins.iter().filter(|it| games.is_hidden(it));
        let titles: Vec<_> = hidden.map(|it| self.uses.words.title(it)).collect();
        let text = tr!("school-hidden", games = titles.join(", "));
        (!titles.is_empty()).then(|| parts::caption(text).id("host-hidden-games"))
    }

    pub fn event(&self, event: &Event) -> Go {
        match Control::clicked(event) {
            Some(Control::Set | Control::Change) => Go::open(Route::NewPin),
            Some(Control::Hide) => Go::open(Route::HideGames),
            Some(Control::Remove) => {
                let uses = self.uses.clone();
                Go::with_pin_for(tr!("pin-for-removal"), move || ask_to_remove(uses))
            }
            None => Go::Stay,
        }
    }
}

fn ask_to_remove(uses: Uses) -> Go {
    let title = tr!("pin-remove-title");
    Confirm::ask(
        title,
        tr!("pin-remove-about"),
        tr!("pin-remove"),
        move || remove(uses),
    )
}

fn remove(uses: Uses) -> Go {
    Go::When(Later::after(uses.pin.remove(), move |removed| {
        match removed {
            Ok(()) => uses.notices.inform(tr!("pin-removed")),
            Err(error) => uses.notices.complain(error.text()),
        }
        uses.window.refresh();
        Go::Stay
    }))
}
