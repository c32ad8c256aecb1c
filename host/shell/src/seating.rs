//! What a game is told of its players and of the room that it has.

use crate::parts;
use crate::services::{Profiles, Window, Words};
use parlour_plugin::Plugin;
use parlour_protocol::Player;
use parlour_protocol::wire::Surroundings;
use parlour_store::Occupant;

pub(crate) fn players(
    seats: &[Occupant],
    plugin: &Plugin,
    profiles: &Profiles,
    words: &Words,
) -> Vec<Player> {
    let roster = profiles.roster();
    let player = |occupant: &Occupant| {
        let mut player = Player::default();
        match roster.refresh(occupant) {
            Occupant::Person { name, avatar, .. } => {
                player.name = name.into();
                player.avatar = parts::avatar_image(&avatar);
            }
            Occupant::Computer { level, label } => {
                player.name = words.say_for(plugin, &label).into();
                player.level = Some(level);
            }
        }
        player
    };
    seats.iter().map(player).collect()
}

/// The surroundings of a board that has the window but for the bar and a margin at the right and below.
pub(crate) fn surroundings(
    players: Vec<Player>,
    window: &Window,
    margin: (f32, f32),
) -> Surroundings {
    Surroundings {
        players,
        width: (window.width() - margin.0).max(1.0),
        height: (window.height_under_bar() - margin.1).max(1.0),
        text_scale: window.is_enlarged().then(|| window.text_scale()),
        ..Surroundings::default()
    }
}
