//! A name and an avatar: the first launch's question, and the dialog that adds or changes a profile.

use crate::controls::controls;
use crate::parts;
use crate::screen::{Go, Screen};
use crate::services::{Profiles, Storage, Window, uses};
use parlour_games::{Roster, store_error_text};
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use parlour_store::{AVATARS, Error, Profile, ProfileId};

uses! {
    profiles: Profiles,
    storage: Storage,
    window: Window,
}

controls! {
    enum Control {
        Name = "host-name",
        Save = "host-profile-save",
        ;
        Avatar(String) = "host-avatar-",
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    First,
    Add,
    /// A profile for another seat.
    Opponent,
    Change(ProfileId),
}

pub(crate) struct ProfileEditor {
    uses: Uses,
    aim: Aim,
    name: String,
    avatar: String,
    error: Option<Text>,
    saving: Option<Task<parlour_store::Result<Roster>>>,
}

impl ProfileEditor {
    pub fn first(uses: Uses) -> Self {
        Self {
            uses,
            aim: Aim::First,
            name: String::new(),
            avatar: AVATARS[0].into(),
            error: None,
            saving: None,
        }
    }

    /// Starts on an avatar that nobody has, if there is one.
    pub fn add(uses: Uses) -> Self {
        let roster = uses.profiles.roster();
        let is_free = |avatar: &&str| roster.all.iter().all(|profile| profile.avatar != *avatar);
        let avatar = AVATARS.into_iter().find(is_free).unwrap_or(AVATARS[0]);
        Self {
            aim: Aim::Add,
            avatar: avatar.into(),
            ..Self::first(uses)
        }
    }

    pub fn add_opponent(uses: Uses) -> Self {
        Self {
            aim: Aim::Opponent,
            ..Self::add(uses)
        }
    }

    pub fn change(profile: &Profile, uses: Uses) -> Self {
        Self {
            aim: Aim::Change(profile.id),
            name: profile.name.clone(),
            avatar: profile.avatar.clone(),
            ..Self::first(uses)
        }
    }

    /// The task's roster has the saved profile as its current one.
    fn save(&self) -> Task<parlour_store::Result<Roster>> {
        let aim = self.aim;
        let name = self.name.clone();
        let avatar = self.avatar.clone();
        self.uses.storage.ask(move |store| {
            let id = match aim {
                Aim::First | Aim::Add | Aim::Opponent => store.add_profile(&name, &avatar)?.id,
                Aim::Change(id) => store.change_profile(id, &name, &avatar).map(|()| id)?,
            };
            Ok(Roster::read(store)?.playing_as(id))
        })
    }

    fn fields(&self) -> impl Iterator<Item = Node> {
        let avatar = |avatar: &&str| {
            let chosen = self.avatar == *avatar;
            Node::stack()
                .pressable(
                    Control::Avatar((*avatar).into()),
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
        [Node::field(Control::Name, tr!("profile-name"), &self.name).autofocus()]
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

    fn view(&self) -> Node {
        let title = match self.aim {
            Aim::Add | Aim::Opponent => tr!("profile-add"),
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
                    .child(Node::button(Control::Save, tr!("welcome-go")).primary());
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
        let save = Node::button(Control::Save, tr!("save")).primary();
        parts::dialog("host-profile-dialog", title, 468.0)
            .children(self.fields())
            .child(parts::cancel_or(save))
    }

    fn escape(&mut self) -> Go {
        if self.aim == Aim::First {
            Go::Stay
        } else {
            Go::Back
        }
    }

    fn event(&mut self, event: &Event) -> Go {
        match (event, Control::clicked(event)) {
            _ if self.saving.is_some() => {}
            (Event::Edit { text, .. }, _) => {
                self.name = text.clone();
                self.error = None;
            }
            (Event::Submit { .. }, _) | (_, Some(Control::Save)) => self.saving = Some(self.save()),
            (_, Some(Control::Avatar(avatar))) => self.avatar = avatar,
            _ => {}
        }
        Go::Stay
    }

    fn update(&mut self) -> Go {
        match Task::finished(&mut self.saving) {
            Some(Ok(roster)) if matches!(self.aim, Aim::First | Aim::Add) => {
                self.uses.profiles.switch(roster)
            }
            Some(Ok(roster)) => self.uses.profiles.take(roster),
            Some(Err(error)) => {
                let cause = store_error_text(&error);
                self.error = Some(match error {
                    Error::NameEmpty | Error::NameUnfit | Error::NameTaken => cause,
                    _ => tr!("store-failed", cause = cause),
                });
                self.uses.window.redraw();
                return Go::Stay;
            }
            None => return Go::Stay,
        }
        Go::Back
    }
}
