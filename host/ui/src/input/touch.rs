//! Fingers: taps, scrolling, drags, holds and pinches, mostly by way of the pointer.

use super::Button;
use crate::Ui;
use crate::tree::{Element, NodeKey};
use glam::Vec2;
use parlour_protocol::Event;
use parlour_protocol::wire::node::Kind;
use std::time::Duration;

/// A finger that stays within this many logical pixels has not moved. Whiteboards are coarse.
const SLOP: f32 = 12.0;
/// After this long a finger picks a row up, where it would have scrolled its list.
const LIFT: Duration = Duration::from_millis(350);
/// After this long it is a hold: the other button on a board, and a button's name on an icon.
const HOLD: Duration = Duration::from_millis(600);
/// A finger that has been still this long is a resting hand, and gives way to another.
const RESTING: Duration = Duration::from_secs(1);
/// A finger that was still for this long before it lifted gives a list no speed.
const PAUSE: Duration = Duration::from_millis(80);
/// The least speed that carries a list on, in pixels a second.
const FLICK: f32 = 300.0;
/// Fingers that part by this factor turn the wheel by a notch.
const PINCH_NOTCH: f32 = 1.12;
/// How many pixels scroll a field as far as a notch of the wheel does.
const FIELD_NOTCH: f32 = 66.0;

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// It came down.
    Down,
    /// It moved.
    Move,
    /// It lifted.
    Up,
    /// The system took it away, as for a gesture of its own. Nothing is clicked or dropped.
    Cancel,
}

/// The finger that is heeded.
#[derive(Clone, Copy)]
pub(crate) struct Finger {
    id: u64,
    origin: Vec2,
    at: Vec2,
    down_at: Duration,
    moved_at: Duration,
    /// Downwards, in pixels a second.
    speed: f32,
    gesture: Gesture,
}

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    /// It has not moved yet. The pointer is pressed, unless that alone would change something.
    Undecided {
        is_pressed: bool,
    },
    /// It is the pointer, with the main button down.
    Pointing,
    Scrolling(NodeKey),
    /// With this other finger, which is there.
    Pinching(u64, Vec2),
    /// It does nothing more until it lifts.
    Spent,
}

fn scrolls(element: &Element) -> bool {
    element.overflow > 0.0 || element.has_lines()
}

impl Ui {
    pub(super) fn touch(&mut self, id: u64, contact: Contact, at: Vec2, events: &mut Vec<Event>) {
        let Some(mut finger) = self.finger.take() else {
            self.finger = (contact == Contact::Down).then(|| self.land(id, at, events));
            return;
        };
        let is_partner = matches!(finger.gesture, Gesture::Pinching(other, _) if other == id);
        let is_own = finger.id == id;
        match contact {
            Contact::Down if is_own || self.now >= finger.moved_at + RESTING => {
                self.cancel_press(events);
                finger = self.land(id, at, events);
            }
            Contact::Down if self.is_tracking() => {
                self.cancel_press(events);
                finger.gesture = Gesture::Pinching(id, at);
            }
            Contact::Move if is_own => self.slide(&mut finger, at, events),
            Contact::Move if is_partner => {
                finger.moved_at = self.now;
                self.pinch(&finger, finger.at, at, events);
                finger.gesture = Gesture::Pinching(id, at);
            }
            Contact::Up | Contact::Cancel if is_partner => finger.gesture = Gesture::Spent,
            Contact::Up if is_own => {
                if at != finger.at {
                    self.slide(&mut finger, at, events);
                }
                self.lift(finger, events);
                return self.withdraw(events);
            }
            Contact::Cancel if is_own => return self.withdraw(events),
            _ => {}
        }
        self.finger = Some(finger);
    }

    /// Ends a touch, with no click and no hover left behind.
    pub(super) fn withdraw(&mut self, events: &mut Vec<Event>) {
        self.finger = None;
        self.cancel_press(events);
        self.pointer.leave();
        self.dirty = true;
    }

    /// The control that a still finger is on, and when that becomes a hold.
    pub(crate) fn held_by_finger(&self) -> Option<(NodeKey, Duration)> {
        let finger = self.finger?;
        let is_still = matches!(finger.gesture, Gesture::Undecided { .. });
        Some((
            self.pointer.held().filter(|_| is_still)?,
            finger.down_at + HOLD,
        ))
    }

    fn land(&mut self, id: u64, at: Vec2, events: &mut Vec<Event>) -> Finger {
        self.pointer.place(at);
        let scroller = self.under_pointer(scrolls);
        let gesture = match scroller {
            // A touch stops a list that is running on, and is not meant for what happens to pass under it.
            Some(list) if self.scrolls.catch(&self.tree[list], self.now) => {
                self.restage();
                Gesture::Scrolling(self.tree[list].key)
            }
            _ if self.scroll_bar().is_some() => {
                self.press(Button::Left, events);
                Gesture::Pointing
            }
            _ => {
                let acts_at_once = |index: usize| {
                    let kind = self.tree[index].kind();
                    matches!(kind, Kind::Slider { .. } | Kind::Field { .. })
                };
                let is_pressed = !self.control().is_some_and(acts_at_once);
                if is_pressed {
                    self.press_tentatively(Button::Left, events);
                }
                Gesture::Undecided { is_pressed }
            }
        };
        Finger {
            id,
            origin: at,
            at,
            down_at: self.now,
            moved_at: self.now,
            speed: 0.0,
            gesture,
        }
    }

    fn slide(&mut self, finger: &mut Finger, to: Vec2, events: &mut Vec<Event>) {
        if let Gesture::Undecided { is_pressed } = finger.gesture {
            if to.distance(finger.origin) * self.style.zoom <= SLOP {
                return;
            }
            finger.gesture = match self.scrolled_by(finger, to - finger.origin) {
                Some(list) => {
                    self.cancel_press(events);
                    self.pointer.leave();
                    Gesture::Scrolling(self.tree[list].key)
                }
                None if is_pressed => {
                    self.confirm_press(events);
                    Gesture::Pointing
                }
                None => {
                    self.press(Button::Left, events);
                    Gesture::Pointing
                }
            };
        }
        let down = to.y - finger.at.y;
        match finger.gesture {
            Gesture::Pointing => self.point_at(to, events),
            Gesture::Scrolling(list) => self.drag_list(list, -down),
            Gesture::Pinching(_, other) => self.pinch(finger, to, other, events),
            Gesture::Undecided { .. } | Gesture::Spent => {}
        }
        let passed = self.now.saturating_sub(finger.moved_at);
        if !passed.is_zero() {
            // Events come in bunches, so one interval alone says little.
            let weight = passed.div_duration_f32(PAUSE / 2).min(1.0);
            finger.speed += weight * (down / passed.as_secs_f32() - finger.speed);
        }
        finger.at = to;
        finger.moved_at = self.now;
    }

    /// What a finger that sets out this `way` scrolls, unless it is dragging.
    fn scrolled_by(&self, finger: &Finger, way: Vec2) -> Option<usize> {
        let is_sideways = way.x.abs() > way.y.abs();
        let has_waited = self.now >= finger.down_at + LIFT;
        let drags = |index: usize| match self.tree[index].kind() {
            Kind::Slider { .. } => is_sideways,
            Kind::Field { .. } => is_sideways || has_waited,
            _ if !self.tree[index].props.behaviour.draggable => false,
            _ => is_sideways || has_waited || self.tree[index].in_canvas,
        };
        let is_drag = self.is_tracking() || self.control().is_some_and(drags);
        self.under_pointer(scrolls).filter(|_| !is_drag)
    }

    /// A list that is at its end passes the movement on to what holds it.
    fn drag_list(&mut self, list: NodeKey, pixels: f32) {
        let Some(list) = self.tree.find(list) else {
            return;
        };
        for index in self.tree.lineage(list).collect::<Vec<_>>() {
            let has_moved =
                self.scroll_field(index, pixels / FIELD_NOTCH) || self.scroll_list(index, pixels);
            if has_moved || self.tree[index].is_dialog() {
                break;
            }
        }
        self.scrolls.finish();
        self.restage();
    }

    /// The two fingers are now at `one` and `other`.
    fn pinch(&mut self, before: &Finger, one: Vec2, other: Vec2, events: &mut Vec<Event>) {
        if let Gesture::Pinching(_, partner) = before.gesture
            && let Some(tracker) = self.tracker()
        {
            let growth = one.distance(other).max(SLOP) / before.at.distance(partner).max(SLOP);
            events.push(Event::Wheel {
                id: self.id_of(tracker),
                notches: growth.log(PINCH_NOTCH),
            });
        }
    }

    fn lift(&mut self, finger: Finger, events: &mut Vec<Event>) {
        match finger.gesture {
            Gesture::Undecided { is_pressed: false } => {
                self.press(Button::Left, events);
                self.release(Button::Left, events);
            }
            Gesture::Undecided { .. } if self.now >= finger.down_at + HOLD => self.hold(events),
            Gesture::Undecided { .. } | Gesture::Pointing => self.release(Button::Left, events),
            Gesture::Scrolling(list)
                if finger.speed.abs() >= FLICK && self.now < finger.moved_at + PAUSE =>
            {
                if let Some(list) = self.tree.find(list) {
                    let speed = -finger.speed / self.stage.spots[list].zoom;
                    self.scrolls.fling(&self.tree[list], speed, self.now);
                    self.restage();
                }
            }
            _ => {}
        }
    }

    /// Elsewhere than on a board or an icon, a slow finger presses as a quick one does.
    fn hold(&mut self, events: &mut Vec<Event>) {
        let Some(index) = self.live(self.pointer.held()) else {
            return self.release(Button::Left, events);
        };
        let element = &self.tree[index];
        let is_piece = element.in_canvas || matches!(element.kind(), Kind::Solid { .. });
        if is_piece && element.is_pressable() && !element.is_widget() {
            let id = self.id_of(index);
            self.confirm_press(events);
            self.cancel_press(events);
            events.push(Event::RightClick { id });
        } else if !element.has_tooltip() {
            self.release(Button::Left, events);
        }
    }
}
