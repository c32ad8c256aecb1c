//! A node's methods. Each gives a changed copy.

use super::rules::within;
use super::section::{Section, section};
use crate::part::Part;
use crate::slip::{Thrown, throw, wrong};
use crate::value::{Value, number, text};
use parlour_protocol::phrase;
use parlour_protocol::prelude::*;
use parlour_protocol::wording::kind::Kind;
use rhai::{Dynamic, INT};
use std::sync::Arc;

const MAX_MOTION_MS: usize = 10_000;

const THEME: [(&str, Color); 11] = [
    ("background", Color::BACKGROUND),
    ("surface", Color::SURFACE),
    ("sunken", Color::SUNKEN),
    ("line", Color::LINE),
    ("text", Color::TEXT),
    ("muted", Color::MUTED),
    ("accent", Color::ACCENT),
    ("on-accent", Color::ON_ACCENT),
    ("good", Color::GOOD),
    ("warning", Color::WARNING),
    ("danger", Color::DANGER),
];

pub(super) const BEHAVIOUR: Section = section! { "What a node is and does";
    "node.plays(move)": "Pressing it makes this move. It is enabled only while that is legal, and a hint rings it. Its id is `move-<move>` unless it has one" =>
        |part: Part, action: Dynamic| -> Thrown<Part> {
            let plays = Some(Value::of(action).map_err(throw)?);
            Ok(Part { plays, ..part })
        };
    "node.id(id)": "Its name in events and in `drive`. A node with an id glides when it moves or changes" =>
        |part: Part, id: &str| part.with(|node| node.id(id));
    "node.label(text)": "What a screen reader calls it" => worded(Node::label);
    "node.value(text)": "What a screen reader says that it holds" => worded(Node::value);
    "node.decorative()": "Hidden from screen readers" => plain(Node::decorative);
    "node.pressable()": "It gives `click` and `right-click`. It needs an id and a label" =>
        |mut part: Part| {
            part.node.props.behaviour.pressable = true;
            part
        };
    "node.draggable()": "It can be dragged, which gives `drop`" => plain(Node::draggable);
    "node.drop_target()": "Its id is the `target` of a drop on it" => plain(Node::drop_target);
    "node.tracks_pointer()": "It gives `press`, `drag` and `release`" => plain(Node::tracks_pointer);
    "node.enabled(flag)": "Whether it gives events" =>
        |part: Part, flag: bool| part.with(|node| node.enabled(flag));
    "node.selected(flag)": "Whether a screen reader calls it the chosen one" =>
        |part: Part, flag: bool| part.with(|node| node.selected(flag));
    "node.autofocus()": "It takes the keyboard when it appears" => plain(Node::autofocus);
};

pub(super) const LAYOUT: Section = section! { "Where a node goes";
    "node.holds(children)": "With children on it" => Part::holding;
    "node.at(x, y, width, height)": "At this place in its parent: in units on a canvas, and elsewhere in pixels" =>
        |part: Part, x: Dynamic, y: Dynamic, width: Dynamic, height: Dynamic| -> Thrown<Part> {
            let place = Rect::new(number(&x)?, number(&y)?, number(&width)?, number(&height)?);
            Ok(part.with(|node| node.at(place.x, place.y, place.w, place.h)))
        };
    "node.width(length)": "This wide" => measured(Node::width);
    "node.height(length)": "This high" => measured(Node::height);
    "node.up_to(width)": "As wide as its parent, but no wider than this" => measured(Node::up_to);
    "node.grow(share)": "With this share of the spare room in a row or column" => measured(Node::grow);
    "node.padding(length)": "With room round its children" => measured(Node::padding);
    "node.gap(length)": "With room between its children" => measured(Node::gap);
    "node.centered()": "With its children, or its lines, in the middle" => plain(Node::centered);
    "node.wrap()": "A row that continues on further lines" => plain(Node::wrap);
};

pub(super) const LOOK: Section = section! { "How a node looks";
    "node.fill(colour)": "Filled; with two colours, from top to bottom" =>
        |part: Part, fill: Dynamic| colour(&fill).map(|fill| part.with(|node| node.fill(fill))),
        |part: Part, top: Dynamic, bottom: Dynamic| -> Thrown<Part> {
            let paint = Paint::vertical(colour(&top)?, colour(&bottom)?);
            Ok(part.with(|node| node.fill(paint)))
        };
    "node.border(width, colour)": "With a line inside its edge, or along a path" =>
        |part: Part, width: Dynamic, line: Dynamic| -> Thrown<Part> {
            let width = number(&width)?;
            colour(&line).map(|line| part.with(|node| node.border(width, line)))
        };
    "node.radius(length)": "With round corners" => measured(Node::radius);
    "node.shadow(blur)": "With a soft shadow" => measured(Node::shadow);
    "node.opacity(share)": "Faded, from 1 to 0" => measured(Node::opacity);
    "node.rotate(degrees)": "A shape or image, turned clockwise" => measured(Node::rotate);
    "node.clip()": "With its children cut off at its edge" => plain(Node::clip);
    "node.cover()": "An image that fills its box, and loses the rest" => plain(|node| node.fit(Fit::Cover));
    "node.color(colour)": "With text and icons of this colour" =>
        |part: Part, ink: Dynamic| colour(&ink).map(|ink| part.with(|node| node.color(ink)));
    "node.text_size(size)": "With text of this size. On a canvas it otherwise suits the box" => measured(Node::text_size);
    "node.bold()": "With bold text" => plain(Node::bold);
    "node.heading()": "Text as a heading" => plain(Node::heading);
    "node.primary()": "The button that the player most likely wants" => plain(Node::primary);
    "node.glides(ms)": "Its changes take this long, in place of 160 ms" =>
        |part: Part, ms: INT| -> Thrown<Part> {
            let ms = within("ms", ms, 0, MAX_MOTION_MS)? as u32;
            Ok(moving(part, |motion| motion.duration_ms = ms))
        };
    "node.pops()": "It grows from its centre when it appears" =>
        |part: Part| moving(part, |motion| motion.entrance = Entrance::Pop);
    "node.fades()": "It fades in when it appears" =>
        |part: Part| moving(part, |motion| motion.entrance = Entrance::Fade);
};

pub(super) const SCENE: Section = section! { "The whole scene";
    "node.status(node)": "Puts a small node in the bar, in place of whose move it is" =>
        |mut part: Part, status: Part| {
            part.status.push(Arc::new(status));
            part
        };
    "node.announce(text)": "Has a screen reader say this whenever it changes. An open game says its last move otherwise" =>
        |part: Part, words: Dynamic| -> Thrown<Part> {
            Ok(Part { announcement: Some(text(&words)?), ..part })
        };
    "node.takes_keys()": "Sends the arrows, Space and Enter to `input`. Otherwise they move among the controls and press one" =>
        |part: Part| Part { takes_keys: true, ..part };
};

fn plain(change: fn(Node) -> Node) -> impl Fn(Part) -> Part + Send + Sync {
    move |part| part.with(change)
}

fn measured(change: fn(Node, f32) -> Node) -> impl Fn(Part, Dynamic) -> Thrown<Part> + Send + Sync {
    move |part, value| number(&value).map(|value| part.with(|node| change(node, value)))
}

fn worded(change: fn(Node, Text) -> Node) -> impl Fn(Part, Dynamic) -> Thrown<Part> + Send + Sync {
    move |part, words| text(&words).map(|words| part.with(|node| change(node, words)))
}

fn moving(mut part: Part, change: impl FnOnce(&mut Motion)) -> Part {
    change(part.node.props.motion.get_or_insert_default());
    part
}

/// A theme's colour by its name, `#rrggbb`, `#rrggbbaa`, or one of those for light and one for dark.
fn colour(value: &Dynamic) -> Thrown<Color> {
    if let Ok([light, dark]) = value.as_array_ref().as_deref().map(Vec::as_slice) {
        return Ok(Color(own_colour(light)?, own_colour(dark)?, 0));
    }
    let name = value.as_immutable_string_ref();
    let themed = THEME
        .iter()
        .find(|(known, _)| name.as_ref().is_ok_and(|name| name.as_str() == *known));
    match themed {
        Some((_, colour)) => Ok(*colour),
        None => own_colour(value).map(|colour| Color(colour, colour, 0)),
    }
}

/// As `0xRRGGBBAA`.
fn own_colour(value: &Dynamic) -> Thrown<u32> {
    let name = value.as_immutable_string_ref();
    let name = name.map_err(|_| wrong(Kind::Text, value))?;
    let digits = name.strip_prefix('#').unwrap_or_default();
    match (digits.len(), u32::from_str_radix(digits, 16)) {
        (6, Ok(colour)) => Ok((colour << 8) | 0xff),
        (8, Ok(colour)) => Ok(colour),
        _ => Err(throw(phrase!(
            "fault-no-colour",
            "`{name}` is no colour; write one like `\"#ab4526\"`",
            name = name.as_str()
        ))),
    }
}
