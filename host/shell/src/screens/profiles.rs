//! The list of profiles: choose, add, change and remove.

use super::ProfileEditor;
use super::confirm::Confirm;
use crate::app::App;
use crate::parts;
use crate::screen::{Go, Screen};
use parlour_protocol::prelude::*;
use parlour_store::{Profile, ProfileId};

pub(super) struct Profiles;

fn row(profile: &Profile, app: &App) -> Node {
    let id = profile.id.0;
    let name = &profile.name;
    let current = profile.id == app.profile.id;
    let words = Node::column()
        .grow(1.0)
        .child(Node::text(name).bold().single_line())
        .children(current.then(|| parts::caption(tr!("profile-current"))));
    let choose = Node::row()
        .pressable(format!("host-use-{id}"), name)
        .selected(current)
        .grow(1.0)
        .radius(12.0)
        .padding(8.0);
    let remove = Node::icon_button(
        format!("host-remove-{id}"),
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
            format!("host-change-{id}"),
            "pencil",
            tr!("profile-change-named", name = name),
        ))
        .child(remove.enabled(app.profiles.len() > 1))
}

impl Screen for Profiles {
    fn name(&self) -> &'static str {
        "profiles"
    }

    fn view(&self, app: &App) -> Node {
        let add = Node::button("host-add-profile", tr!("profile-add"))
            .with_icon("user-plus")
            .primary();
        let rows = app.profiles.iter().map(|profile| row(profile, app));
        parts::page(
            tr!("profiles"),
            [add],
            parts::scrolling("host-profiles", 640.0, rows),
        )
    }

    fn refresh(&mut self, app: &mut App) {
        app.reload_profiles();
    }

    fn event(&mut self, event: &Event, app: &mut App) -> Go {
        let Some((verb, number)) = event.clicked().and_then(|id| id.rsplit_once('-')) else {
            return Go::Stay;
        };
        match (
            verb,
            number
                .parse()
                .ok()
                .and_then(|id| app.profile_with(ProfileId(id)))
                .cloned(),
        ) {
            ("host-add", _) => Go::push(ProfileEditor::add(app)),
            ("host-use", Some(profile)) => {
                app.switch_profile(profile);
                Go::Back
            }
            ("host-change", Some(profile)) => Go::push(ProfileEditor::change(&profile)),
            ("host-remove", Some(profile)) => {
                let title = tr!("profile-remove-named", name = &profile.name);
                Confirm::ask(
                    title,
                    tr!("profile-remove-about"),
                    tr!("remove"),
                    move |app| {
                        app.stored(app.store.remove_profile(profile.id));
                        Go::Stay
                    },
                )
            }
            _ => Go::Stay,
        }
    }
}
