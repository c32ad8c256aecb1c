//! The list of profiles: choose, add, change and remove.

use crate::controls::controls;
use crate::dialogs::Confirm;
use crate::later::Later;
use crate::parts;
use crate::route::Route;
use crate::screen::{Go, Screen};
use crate::services::{Profiles, Storage, uses};
use parlour_games::Roster;
use parlour_protocol::prelude::*;
use parlour_store::{Profile, ProfileId};

uses! {
    profiles: Profiles,
    storage: Storage,
}

controls! {
    enum Control {
        Add = "host-add-profile",
        ;
        Use(i64) = "host-use-",
        Change(i64) = "host-change-",
        Remove(i64) = "host-remove-",
    }
}

pub(crate) struct ProfilesScreen {
    uses: Uses,
}

impl ProfilesScreen {
    pub fn new(uses: Uses) -> Self {
        Self { uses }
    }

    fn ask_to_remove(&self, profile: &Profile) -> Go {
        let id = profile.id;
        let uses = self.uses.clone();
        let remove = move || {
            let removing = uses.storage.ask(move |store| store.remove_profile(id));
            Go::When(Later::after(removing, move |removed| {
                uses.storage.checked(removed);
                Go::Stay
            }))
        };
        let title = tr!("profile-remove-named", name = &profile.name);
        let purpose = tr!("pin-for-profile-removal", name = &profile.name);
        Go::with_pin_for(purpose, move || {
            Confirm::ask(title, tr!("profile-remove-about"), tr!("remove"), remove)
        })
    }
}

fn row(profile: &Profile, roster: &Roster) -> Node {
    let id = profile.id.0;
    let name = &profile.name;
    let current = profile.id == roster.current.id;
    let words = Node::column()
        .grow(1.0)
        .child(Node::text(name).bold().single_line())
        .children(current.then(|| parts::caption(tr!("profile-current"))));
    let choose = Node::row()
        .pressable(Control::Use(id), name)
        .selected(current)
        .grow(1.0)
        .radius(12.0)
        .padding(8.0);
    let remove = Node::icon_button(
        Control::Remove(id),
        "trash-2",
        tr!("profile-remove-named", name = name),
    );
    Node::row()
        .card()
        .padding(8.0)
        .gap(4.0)
        .when(current, |card| card.border(2.0, Color::ACCENT))
        .child(
            choose
                .gap(16.0)
                .child(parts::avatar(&profile.avatar, 48.0))
                .child(words.decorative()),
        )
        .child(Node::icon_button(
            Control::Change(id),
            "pencil",
            tr!("profile-change-named", name = name),
        ))
        .child(remove.enabled(roster.all.len() > 1))
}

impl Screen for ProfilesScreen {
    fn name(&self) -> &'static str {
        "profiles"
    }

    fn view(&self) -> Node {
        let add = Node::button(Control::Add, tr!("profile-add"))
            .with_icon("user-plus")
            .primary();
        let roster = self.uses.profiles.roster();
        let rows = roster.all.iter().map(|profile| row(profile, &roster));
        parts::page(
            tr!("profiles"),
            [add],
            parts::scrolling("host-profiles", 640.0, rows),
        )
    }

    fn refresh(&mut self) {
        self.uses.profiles.reload();
    }

    fn event(&mut self, event: &Event) -> Go {
        let roster = self.uses.profiles.roster();
        let with = |id| roster.get(ProfileId(id));
        match Control::clicked(event) {
            Some(Control::Add) => Go::open(Route::AddProfile),
            Some(Control::Use(id)) => {
                self.uses
                    .profiles
                    .switch(Roster::clone(&roster).playing_as(ProfileId(id)));
                Go::Back
            }
            Some(Control::Change(id)) if let Some(profile) = with(id) => {
                Go::open(Route::ChangeProfile(profile.clone()))
            }
            Some(Control::Remove(id)) if let Some(profile) = with(id) => {
                self.ask_to_remove(profile)
            }
            _ => Go::Stay,
        }
    }
}
