//! Who gets a key: a field, a control, a list, or the game.

use super::Modifiers;
use crate::Ui;
use glam::Vec2;
use parlour_protocol::wire::node::Kind;
use parlour_protocol::{Event, Key};

/// How far an arrow scrolls, in logical pixels.
const ARROW_SCROLL: f32 = 64.0;
/// The share of a list that Page Up and Page Down scroll it by.
const PAGE: f32 = 0.85;
const SLIDER_STEP: f32 = 0.05;

#[derive(Default)]
pub(crate) struct Keyboard {
    pub game_takes_keys: bool,
    /// The keys that went out as events and are still down.
    held: Vec<Key>,
    /// Whether the key that last went down did so in a field, and so may repeat in one.
    began_in_field: bool,
    /// The last key had a job already, so what it types is not wanted.
    mute: bool,
    pub(super) is_shift_held: bool,
}

impl Keyboard {
    pub(super) fn release(&mut self, key: Key) -> Option<Event> {
        self.mute = false;
        let position = self.held.iter().position(|held| *held == key)?;
        Some(Event::KeyUp {
            key: self.held.remove(position),
        })
    }

    pub(super) fn release_all(&mut self) -> impl Iterator<Item = Event> {
        self.held.drain(..).map(|key| Event::KeyUp { key })
    }
}

fn arrow(key: Key) -> Option<Vec2> {
    match key {
        Key::Left => Some(Vec2::NEG_X),
        Key::Right => Some(Vec2::X),
        Key::Up => Some(Vec2::NEG_Y),
        Key::Down => Some(Vec2::Y),
        _ => None,
    }
}

impl Ui {
    pub(super) fn text(&mut self, text: &str, events: &mut Vec<Event>) {
        let has_lines = self.is_editing_lines();
        let is_unfit = |c: char| c.is_control() && !(has_lines && matches!(c, '\n' | '\t'));
        if std::mem::take(&mut self.keyboard.mute) || text.chars().all(is_unfit) {
            return;
        }
        if self.is_editing() {
            self.edit(events, |editor| editor.type_in(text));
        } else {
            events.push(Event::Typed {
                text: text.to_owned(),
            });
        }
    }

    pub(super) fn key_down(
        &mut self,
        key: Key,
        modifiers: Modifiers,
        repeat: bool,
        events: &mut Vec<Event>,
    ) {
        if !repeat {
            self.keyboard.began_in_field = self.is_editing();
        }
        let intrudes = self.is_editing() && !self.keyboard.began_in_field;
        self.keyboard.mute = intrudes;
        let chord = modifiers.ctrl || modifiers.alt;
        let used = match key {
            Key::Escape if self.pointer.dragged().is_some() => {
                self.cancel_press(events);
                true
            }
            Key::Escape | Key::F(_) => false,
            Key::Tab if !chord => {
                self.tab(modifiers.shift);
                true
            }
            // A key that was down before a dialog or field came up must not act in it.
            _ if repeat && self.keyboard.held.contains(&key) => false,
            _ if intrudes => true,
            _ if self.is_editing_lines()
                || self.is_editing()
                    && !matches!(key, Key::Up | Key::Down | Key::PageUp | Key::PageDown) =>
            {
                self.field_key(key, modifiers, repeat, events);
                true
            }
            _ => !chord && self.control_key(key, repeat, events),
        };
        if !used && !chord && key != Key::Unknown {
            if !self.keyboard.held.contains(&key) {
                self.keyboard.held.push(key);
            }
            events.push(Event::KeyDown { key, repeat });
        }
    }

    /// Lets the focused control, or the screen as a whole, use a key. False if it does not.
    fn control_key(&mut self, key: Key, repeat: bool, events: &mut Vec<Event>) -> bool {
        if let Some(index) = self.focused().filter(|&index| self.tree[index].is_live()) {
            let element = &self.tree[index];
            if matches!(key, Key::Enter | Key::Space) && element.is_pressable() {
                events.extend((!repeat).then(|| Event::Click {
                    id: self.id_of(index),
                }));
                self.keyboard.mute = key == Key::Space;
                self.show_focus(true);
                return true;
            }
            let step = match key {
                Key::Left => -SLIDER_STEP,
                Key::Right => SLIDER_STEP,
                Key::Home => -1.0,
                Key::End => 1.0,
                _ => 0.0,
            };
            if step != 0.0 && matches!(element.kind(), Kind::Slider { .. }) {
                events.extend(self.nudge_slider(index, step));
                self.show_focus(true);
                return true;
            }
        }
        if self.keyboard.game_takes_keys && self.tree.dialog.is_none() && !self.is_editing() {
            // A control that has been picked up keeps the focus while the keys move it.
            let is_carried = |index: &usize| {
                let behaviour = &self.tree[*index].props.behaviour;
                behaviour.draggable && behaviour.selected && behaviour.autofocus
            };
            self.set_focus(self.focused().filter(is_carried));
            // Large text can make a board scroll. The game hears of the key all the same.
            if self.style.enlargement() > 1.0 && matches!(key, Key::PageUp | Key::PageDown) {
                let share = if key == Key::PageUp { -PAGE } else { PAGE };
                self.scroll_by(|page| share * page);
            }
            return false;
        }
        match (key, arrow(key)) {
            (_, Some(direction)) => self.steer(direction),
            (Key::PageUp, _) => self.scroll_by(|page| -PAGE * page),
            (Key::PageDown, _) => self.scroll_by(|page| PAGE * page),
            (Key::Home, _) => self.scroll_by(|_| f32::MIN),
            (Key::End, _) => self.scroll_by(|_| f32::MAX),
            _ => false,
        }
    }

    pub(crate) fn nudge_slider(&self, index: usize, step: f32) -> Option<Event> {
        let Kind::Slider { position } = *self.tree[index].kind() else {
            return None;
        };
        let value = ((position + step).clamp(0.0, 1.0) * 1e4).round() / 1e4;
        (value != position).then(|| Event::Slide {
            id: self.id_of(index),
            value,
        })
    }

    /// Moves the focus, but first scrolls to the end of a list so that none of its text is missed.
    fn steer(&mut self, direction: Vec2) -> bool {
        let next = self.neighbour(direction);
        let list = self.focused().and_then(|index| self.scroller_of(index));
        let leaving = next.is_none_or(|next| list.is_some_and(|list| !self.tree.holds(list, next)));
        if leaving && direction.y != 0.0 && self.scroll_by(|_| direction.y * ARROW_SCROLL) {
            return true;
        }
        next.into_iter().for_each(|index| self.move_focus(index));
        next.is_some() || self.focus.key.is_some()
    }

    /// Scrolls the focus's list, or else the largest, by a `distance` worked out from its height.
    fn scroll_by(&mut self, distance: impl Fn(f32) -> f32) -> bool {
        let area = |index: &usize| self.stage.spots[*index].visible().area();
        let lists = self
            .tree
            .indices()
            .filter(|&index| self.tree[index].overflow > 0.0 && !self.tree[index].inert);
        let list = self.focused().and_then(|index| self.scroller_of(index));
        let list = list.or_else(|| lists.max_by(|a, b| area(a).total_cmp(&area(b))));
        list.is_some_and(|list| {
            self.scroll_list(list, distance(self.stage.spots[list].bounds.size().y))
        })
    }

    /// Scrolls by logical pixels. False if the list is at that end.
    pub(crate) fn scroll_list(&mut self, list: usize, pixels: f32) -> bool {
        let element = &self.tree[list];
        let moved = self.scrolls.glide(
            element,
            self.scrolls.goal(element) + pixels / self.stage.spots[list].zoom,
            self.now,
        );
        if moved {
            self.restage();
        }
        moved
    }
}
