//! The maps that the host hands a script: the set-up, an event, and the screen.

use crate::value::{Value, map};
use parlour_protocol::wire::OptionKind;
use parlour_protocol::{Event, GameOption, Phase, Player, Setup};
use parlour_sdk::View;
use rhai::Dynamic;

/// Each option's value by its key, and `seats`.
pub(crate) fn setup(setup: &Setup, options: &[GameOption]) -> Dynamic {
    let values = options.iter().map(|option| {
        let value = setup.option(&option.key);
        let value = match option.kind {
            OptionKind::Switch => Dynamic::from_bool(value == "true"),
            OptionKind::Number { min, .. } => Dynamic::from_int(value.parse().unwrap_or(min)),
            _ => value.into(),
        };
        (option.key.as_str(), value)
    });
    let level = |player: &Player| player.level.clone().unwrap_or_default().into();
    let seats = Dynamic::from_array(setup.players.iter().map(level).collect());
    map([("seats", seats)].into_iter().chain(values))
}

/// Every event has every key, so that a script can ask about one before it knows the kind.
pub(crate) fn event(event: &Event) -> Option<Dynamic> {
    let name = |key| Dynamic::from(String::from(key));
    let (kind, own): (_, Vec<(_, Dynamic)>) = match event.clone() {
        Event::Click { .. } => ("click", Vec::new()),
        Event::RightClick { .. } => ("right-click", Vec::new()),
        Event::Drop { target, .. } => ("drop", vec![("target", target.unwrap_or_default().into())]),
        Event::KeyDown { key, repeat: false } => ("key", vec![("key", name(key))]),
        Event::KeyUp { key } => ("key-up", vec![("key", name(key))]),
        Event::Edit { text, .. } => ("edit", vec![("text", text.into())]),
        Event::Submit { text, .. } => ("submit", vec![("text", text.into())]),
        Event::Answered { response, .. } => ("answer", vec![("right", response.right.into())]),
        Event::Pointer { phase, at, .. } => {
            let kind = match phase {
                Phase::Press => "press",
                Phase::Drag => "drag",
                Phase::Release => "release",
                _ => return None,
            };
            let along = |length: f32| Dynamic::from_float(length.into());
            (kind, vec![("x", along(at.x)), ("y", along(at.y))])
        }
        _ => return None,
    };
    let common = [
        ("kind", kind.into()),
        ("id", event.id().unwrap_or_default().into()),
        ("key", "".into()),
        ("target", "".into()),
        ("text", "".into()),
        ("right", false.into()),
        ("x", Dynamic::from_float(0.0)),
        ("y", Dynamic::from_float(0.0)),
    ];
    let mut entries = map(common).cast::<rhai::Map>();
    entries.extend(own.into_iter().map(|(key, value)| (key.into(), value)));
    Some(entries.into())
}

/// Whom a view is for, and in what room.
pub(crate) fn screen(view: &View, hint: Option<&Value>) -> Dynamic {
    let player = |player: &Player| {
        map([
            ("name", Dynamic::from(player.name.clone())),
            ("avatar", Dynamic::from(player.avatar.clone())),
        ])
    };
    let players = view.players.iter().map(player).collect();
    map([
        ("seat", Dynamic::from_int(view.seat.0.into())),
        ("players", Dynamic::from_array(players)),
        ("width", Dynamic::from_float(view.width.into())),
        ("height", Dynamic::from_float(view.height.into())),
        ("hint", hint.map_or(Dynamic::UNIT, Value::to_dynamic)),
    ])
}
