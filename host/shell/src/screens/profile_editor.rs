//! A name and an avatar: the first launch's question, and the dialog that adds or changes a profile.

use crate::app::{App, store_error};
use crate::parts;
use crate::screen::{Go, Screen};
use parlour_protocol::prelude::*;
use parlour_store::{AVATARS, Profile, ProfileId};

const NAME: &str = "host-name";
const SAVE: &str = "host-profile-save";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    First,
    Add,
    Change(ProfileId),
}

pub(crate) struct ProfileEditor {
    aim: Aim,
    name: String,
    avatar: String,
    error: Option<Text>,
}

impl ProfileEditor {
    pub fn first() -> Self {
        Self {
            aim: Aim::First,
            name: String::new(),
            avatar: AVATARS[0].into(),
            error: None,
        }
    }

    /// Starts on an avatar that nobody has, if there is one.
    pub fn add(app: &App) -> Self {
        let free = AVATARS.iter().find(|avatar| {
            app.profiles
                .iter()
                .all(|profile| profile.avatar != **avatar)
        });
        Self {
            aim: Aim::Add,
            avatar: (*free.unwrap_or(&AVATARS[0])).into(),
            ..Self::first()
        }
    }

    pub fn change(profile: &Profile) -> Self {
        Self {
            aim: Aim::Change(profile.id),
            name: profile.name.clone(),
            avatar: profile.avatar.clone(),
            error: None,
        }
    }

    fn save(&self, app: &mut App) -> parlour_store::Result<()> {
        match self.aim {
            Aim::First => app.switch_profile(app.store.add_profile(&self.name, &self.avatar)?),
            Aim::Add => drop(app.store.add_profile(&self.name, &self.avatar)?),
            Aim::Change(id) => app.store.change_profile(id, &self.name, &self.avatar)?,
        }
        app.reload_profiles();
        Ok(())
    }

    fn fields(&self) -> impl Iterator<Item = Node> {
        let avatar = |avatar: &&str| {
            let chosen = self.avatar == *avatar;
            Node::stack()
                .pressable(
                    format!("host-avatar-{avatar}"),
                    tr!(format!("avatar-{avatar}")),
                )
                .selected(chosen)
                .size(64.0, 64.0)
                .radius(32.0)
                .centered()
                .when(chosen, |ring| ring.border(3.0, Color::ACCENT))
                .child(parts::avatar(avatar, 52.0))
        };
        let rows = AVATARS.chunks(6).map(move |row| {
            Node::row()
                .gap(4.0)
                .justify(Align::Center)
                .children(row.iter().map(avatar))
        });
        [Node::field(NAME, tr!("profile-name"), &self.name).autofocus()]
            .into_iter()
            .chain(self.error.as_ref().map(parts::objection))
            .chain([Node::column().gap(4.0).children(rows)])
    }
}

impl Screen for ProfileEditor {
    fn name(&self) -> &'static str {
        "profile"
    }

    fn is_dialog(&self) -> bool {
        self.aim != Aim::First
    }

    fn view(&self, _: &App) -> Node {
        let title = match self.aim {
            Aim::Add => tr!("profile-add"),
            Aim::Change(_) => tr!("profile-change"),
            Aim::First => {
                let greeting = Node::column()
                    .align(Align::Center)
                    .gap(4.0)
                    .child(Node::image(Image::art("/icon")).size(80.0, 80.0))
                    .child(
                        Node::text(tr!("welcome"))
                            .heading()
                            .text_size(TextSize::Title)
                            .centered(),
                    )
                    .child(
                        Node::text(tr!("welcome-about"))
                            .color(Color::MUTED)
                            .centered(),
                    );
                let card = Node::column()
                    .card()
                    .shadow(24.0)
                    .up_to(484.0)
                    .padding(32.0)
                    .gap(16.0)
                    .child(greeting);
                let card = card
                    .children(self.fields())
                    .child(Node::button(SAVE, tr!("welcome-go")).primary());
                let glow = Paint::radial(
                    Color::ACCENT.alpha(0.22),
                    Color::ACCENT.alpha(0.0),
                    (0.5, 0.3),
                );
                return Node::column()
                    .fill(glow)
                    .padding(16.0)
                    .centered()
                    .child(card);
            }
        };
        let save = Node::button(SAVE, tr!("save")).primary();
        parts::dialog("host-profile-dialog", title, 468.0)
            .children(self.fields())
            .child(parts::cancel_or(save))
    }

    fn escape(&mut self, _: &mut App) -> Go {
        if self.aim == Aim::First {
            Go::Stay
        } else {
            Go::Back
        }
    }

    fn event(&mut self, event: &Event, app: &mut App) -> Go {
        match (event, event.clicked().unwrap_or_default()) {
            (Event::Edit { text, .. }, _) => (self.name, self.error) = (text.clone(), None),
            (Event::Submit { .. }, _) | (_, SAVE) => match self.save(app) {
                Ok(()) => return Go::Back,
                Err(error) => self.error = Some(store_error(&error)),
            },
            (_, id) => {
                if let Some(avatar) = id.strip_prefix("host-avatar-") {
                    self.avatar = avatar.into();
                }
            }
        }
        Go::Stay
    }
}
