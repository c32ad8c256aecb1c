//! What the player does, turned into the SDK's events.

mod editing;
mod focus;
mod keys;
mod mac;
mod pointer;
mod selecting;
mod touch;

pub(crate) use focus::Focus;
pub(crate) use keys::Keyboard;
pub(crate) use pointer::Pointer;
pub use touch::Contact;
pub(crate) use touch::Finger;

use crate::Ui;
use glam::vec2;
use parlour_protocol::{Event, Key, Point};
use std::time::Duration;

/// Something that the player did.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// The pointer is now here, in logical pixels.
    PointerMove(Point),
    /// The pointer left the window.
    PointerLeave,
    /// A button went down where the pointer is.
    Press(Button),
    /// A button came up.
    Release(Button),
    /// The wheel turned by so many notches; positive is away from the player.
    Wheel(f32),
    /// A finger or a pen acted on the screen.
    Touch {
        /// The same from its coming down until it lifts.
        finger: u64,
        /// What it did.
        contact: Contact,
        /// Where, in logical pixels.
        at: Point,
    },
    /// A key went down. What it types follows as [`Text`](Self::Text).
    KeyDown {
        /// The key.
        key: Key,
        /// What is held with it.
        modifiers: Modifiers,
        /// Whether this is the keyboard's own repeat.
        repeat: bool,
    },
    /// A key came up.
    KeyUp(Key),
    /// These are now held, which matters to the next press of the pointer.
    Modifiers(Modifiers),
    /// Text was typed, or committed by an input method.
    Text(String),
    /// An input method's unfinished text; empty when there is none.
    Preedit(String),
    /// The window lost focus or the game was paused: all keys and buttons are let go.
    FocusLost,
}

/// A button of the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// The main one.
    Left,
    /// The other.
    Right,
}

/// The modifier keys that are held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    /// Shift.
    pub shift: bool,
    /// Ctrl, or Command on a Mac.
    pub ctrl: bool,
    /// Alt.
    pub alt: bool,
}

/// The shape that the pointer should have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    /// An arrow.
    Default,
    /// A pointing hand.
    Pointer,
    /// A text caret.
    Text,
    /// An open hand.
    Grab,
    /// A closed hand.
    Grabbing,
}

impl Ui {
    /// Handles one input. Keys that the interface has no use for come back as events; chords with
    /// Ctrl or Alt never do.
    pub fn input(&mut self, input: Input, now: Duration) -> Vec<Event> {
        self.advance(now);
        let mut events = Vec::new();
        if self.finger.is_some() && matches!(input, Input::Press(_) | Input::FocusLost) {
            self.withdraw(&mut events);
        }
        match input {
            Input::Touch {
                finger,
                contact,
                at: Point { x, y },
            } if x.abs() < 1e6 && y.abs() < 1e6 => {
                self.touch(finger, contact, vec2(x, y) / self.style.zoom, &mut events)
            }
            Input::Touch { .. } => self.withdraw(&mut events),
            // X11 moves the pointer along with a finger.
            Input::PointerMove(_) | Input::PointerLeave if self.finger.is_some() => {}
            Input::PointerMove(Point { x, y }) if x.abs() < 1e6 && y.abs() < 1e6 => {
                self.point_at(vec2(x, y) / self.style.zoom, &mut events)
            }
            Input::PointerMove(_) | Input::PointerLeave => self.pointer.leave(),
            Input::Press(button) => self.press(button, &mut events),
            Input::Release(button) => self.release(button, &mut events),
            Input::Wheel(notches) if notches.is_finite() => self.wheel(notches, &mut events),
            Input::Wheel(_) => {}
            Input::KeyDown {
                key,
                modifiers,
                repeat,
            } => self.key_down(key, modifiers, repeat, &mut events),
            Input::KeyUp(key) => events.extend(self.keyboard.release(key)),
            Input::Text(text) => self.text(&text, &mut events),
            Input::Preedit(text) => self.edit(&mut events, |editor| editor.compose(&text)),
            Input::Modifiers(modifiers) => self.keyboard.is_shift_held = modifiers.shift,
            Input::FocusLost => {
                self.keyboard.is_shift_held = false;
                events.extend(self.keyboard.release_all());
                self.cancel_press(&mut events);
            }
        }
        self.update_hover();
        events
    }

    /// The node's id, for an event about it.
    pub(crate) fn id_of(&self, index: usize) -> String {
        self.tree[index].id().unwrap_or_default().to_owned()
    }
}
