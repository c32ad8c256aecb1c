//! Hover, clicks, drags and the wheel.

use super::{Button, Cursor};
use crate::field::Grip;
use crate::motion::progress;
use crate::tree::{Element, NodeKey};
use crate::{Ui, paint};
use glam::Vec2;
use parlour_protocol::wire::node::Kind;
use parlour_protocol::{Event, Phase, Point};
use std::time::Duration;

pub(super) const DOUBLE_CLICK: Duration = Duration::from_millis(400);
const HOVER_FADE: Duration = Duration::from_millis(120);
/// A press becomes a drag once the pointer has gone this many logical pixels.
pub(super) const DRAG_DISTANCE: f32 = 5.0;
/// How far a notch of the wheel scrolls.
const NOTCH: f32 = 72.0;

/// A list scrolls while one of its nodes is carried this near an end, at up to this many pixels a second.
const EDGE: f32 = 40.0;
const EDGE_SPEED: f32 = 600.0;
/// The most time that one step of that scrolling makes up for.
const EDGE_STEP: Duration = Duration::from_millis(100);

/// A button that is down.
#[derive(Clone, Copy)]
struct Press {
    button: Button,
    origin: Vec2,
    /// The control, the tracking node and the scroll bar that it began on.
    control: Option<NodeKey>,
    tracker: Option<NodeKey>,
    /// With how far down its thumb it was seized.
    bar: Option<(NodeKey, f32)>,
    travelled: bool,
    /// Whether the control is being carried.
    carrying: bool,
    /// Whether the tracking node has yet to hear of it.
    is_withheld: bool,
}

#[derive(Default)]
pub(crate) struct Pointer {
    position: Option<Vec2>,
    /// Where it last was; a drag goes on outside the window.
    pub(super) last: Vec2,
    press: Option<Press>,
    last_click: Option<(NodeKey, Duration)>,
    /// The latest press in a field, which counts towards a double or triple click.
    pub(super) grip: Option<Grip>,
    /// The control under it (while carrying, the drop target) and the one before.
    hovered: Option<NodeKey>,
    left: Option<NodeKey>,
    /// When that changed, unless its fade is over.
    changed: Option<Duration>,
    /// The list whose scroll bar it is on.
    pub bar: Option<NodeKey>,
}

impl Pointer {
    pub(super) fn leave(&mut self) {
        self.position = None;
    }

    /// Puts it somewhere without its having travelled there.
    pub(super) fn place(&mut self, position: Vec2) {
        self.position = Some(position);
        self.last = position;
    }

    /// As if a good while had passed, though not enough for a tooltip.
    pub fn rest(&mut self) {
        self.last_click = None;
        self.grip.iter_mut().for_each(|grip| grip.pressed_at = None);
        self.changed = None;
        self.left = None;
    }

    /// How strongly the node shows hover, from 0 to 1.
    pub fn hover(&self, key: NodeKey, now: Duration) -> f32 {
        let faded = || {
            self.changed
                .map_or(1.0, |start| progress(start, HOVER_FADE, now))
        };
        match Some(key) {
            key if key == self.hovered => faded(),
            key if key == self.left => 1.0 - faded(),
            _ => 0.0,
        }
    }

    pub fn is_fading(&self, now: Duration) -> bool {
        self.changed.is_some_and(|start| now < start + HOVER_FADE)
    }

    /// The node that it is resting on, and since when.
    pub fn resting_on(&self) -> Option<(NodeKey, Duration)> {
        self.hovered.zip(self.changed).filter(|_| {
            self.press.is_none() && self.last_click.map(|click| click.0) != self.hovered
        })
    }

    pub fn is_pressing(&self, key: NodeKey) -> bool {
        self.hovered == Some(key)
            && self
                .press
                .is_some_and(|press| press.control == Some(key) && !press.carrying)
    }

    /// The control that the main button went down on, while it is down.
    pub(super) fn held(&self) -> Option<NodeKey> {
        self.press
            .filter(|press| press.button == Button::Left)?
            .control
    }

    /// The node being carried, and how far it has been.
    pub fn dragged(&self) -> Option<(NodeKey, Vec2)> {
        let press = self.press.filter(|press| press.carrying)?;
        Some((press.control?, self.last - press.origin))
    }
}

fn point(vector: Vec2) -> Point {
    Point::new(vector.x, vector.y)
}

impl Ui {
    /// The shape that the pointer should have.
    pub fn cursor(&self) -> Cursor {
        let hovered = self
            .live(self.pointer.hovered)
            .map(|index| &self.tree[index]);
        match hovered {
            _ if self.pointer.dragged().is_some() => Cursor::Grabbing,
            Some(element) if element.is_field() => Cursor::Text,
            Some(element) if element.props.behaviour.draggable => Cursor::Grab,
            Some(_) => Cursor::Pointer,
            None => Cursor::Default,
        }
    }

    pub(super) fn live(&self, key: Option<NodeKey>) -> Option<usize> {
        self.tree
            .find(key?)
            .filter(|&index| self.tree[index].is_live())
    }

    pub(super) fn under_pointer(&self, wanted: impl Fn(&Element) -> bool) -> Option<usize> {
        self.stage.hit(&self.tree, self.pointer.position?, wanted)
    }

    pub(super) fn control(&self) -> Option<usize> {
        self.under_pointer(|element| element.props.is_control())
            .filter(|&index| self.tree[index].is_live())
    }

    /// The tracking node under the pointer, unless a control that is not its own lies over it.
    pub(super) fn tracker(&self) -> Option<usize> {
        let tracks =
            |element: &Element| element.props.behaviour.tracks_pointer && element.is_live();
        let front = self.under_pointer(|element| tracks(element) || element.props.is_control())?;
        self.tree
            .lineage(front)
            .find(|&index| tracks(&self.tree[index]))
    }

    /// Whether a tracking node has the press that is under way.
    pub(super) fn is_tracking(&self) -> bool {
        self.pointer.press.is_some_and(|it| it.tracker.is_some())
    }

    fn drop_target(&self) -> Option<usize> {
        self.under_pointer(|element| element.props.behaviour.drop_target && element.is_live())
    }

    pub(super) fn scroll_bar(&self) -> Option<usize> {
        let position = self.pointer.position?;
        self.tree.indices().rfind(|&index| {
            let element = &self.tree[index];
            let spot = &self.stage.spots[index];
            !element.inert
                && spot
                    .scroll_bar(element)
                    .is_some_and(|(track, _)| track.intersect(spot.clip.bounds).contains(position))
        })
    }

    /// The list that a carried node is scrolling, and how many pixels a second.
    pub(crate) fn edge_scroll(&self) -> Option<(usize, f32)> {
        let (key, _) = self.pointer.dragged()?;
        let list = self.scroller_of(self.tree.find(key)?)?;
        let bounds = self.stage.spots[list].visible();
        let y = self.pointer.last.y;
        let depth = |past: f32| (1.0 + past / EDGE).clamp(0.0, 1.0);
        let speed = EDGE_SPEED * (depth(y - bounds.max.y) - depth(bounds.min.y - y));
        let offset = self.scrolls.goal(&self.tree[list]);
        let has_room =
            speed < 0.0 && offset > 0.0 || speed > 0.0 && offset < self.tree[list].overflow;
        has_room.then_some((list, speed))
    }

    /// Scrolls that list for the time that has passed.
    pub(crate) fn scroll_at_edge(&mut self, passed: Duration) {
        if let Some((list, speed)) = self.edge_scroll() {
            self.scroll_list(list, speed * passed.min(EDGE_STEP).as_secs_f32());
            self.scrolls.finish();
            self.restage();
        }
    }

    /// How far from its place the copy of a carried node is drawn. One from a list hangs below the
    /// pointer, wherever the list has scrolled to, so that it does not hide the row that is pointed at.
    pub(crate) fn carried_offset(&self) -> Option<(usize, Vec2)> {
        let (key, mut offset) = self.pointer.dragged()?;
        let index = self.tree.find(key)?;
        if self.is_row(index) {
            let bounds = self.stage.spots[index].bounds;
            offset.y = self.pointer.last.y + 0.75 * bounds.size().y.min(48.0) - bounds.min.y;
        }
        Some((index, offset))
    }

    /// Whether a node is laid out in a list, and is no piece on a board.
    pub(crate) fn is_row(&self, index: usize) -> bool {
        let is_list = |above: usize| matches!(self.tree[above].kind(), Kind::List);
        !self.tree[index].in_canvas && self.tree.lineage(index).any(is_list)
    }

    pub(crate) fn update_hover(&mut self) {
        let key = |index: usize| self.tree[index].key;
        let (hovered, bar) = match self.pointer.press {
            Some(press) if press.carrying => (self.drop_target().map(key), None),
            Some(press) if press.travelled && press.tracker.is_some() => (None, None),
            Some(press) => (
                self.control()
                    .map(key)
                    .filter(|key| Some(*key) == press.control),
                press.bar.map(|bar| bar.0),
            ),
            None => self.scroll_bar().map_or_else(
                || (self.control().map(key), None),
                |list| (None, Some(key(list))),
            ),
        };
        let pointer = &mut self.pointer;
        self.dirty |= (hovered, bar) != (pointer.hovered, pointer.bar);
        if hovered != pointer.hovered {
            pointer.left = pointer.hovered;
            pointer.changed = Some(self.now);
        }
        pointer.hovered = hovered;
        pointer.bar = bar;
    }

    fn track(&self, index: usize, phase: Phase, by: Vec2) -> Event {
        let spot = &self.stage.spots[index];
        let position = self.pointer.last;
        let (at, by) = match self.tree[index].kind() {
            Kind::Canvas { .. } => (spot.to_inner(position), by / spot.inner_zoom()),
            _ => (position - spot.bounds.min, by),
        };
        Event::Pointer {
            id: self.id_of(index),
            phase,
            at: point(at),
            by: point(by),
        }
    }

    pub(super) fn point_at(&mut self, position: Vec2, events: &mut Vec<Event>) {
        let known = self.pointer.position.is_some() || self.pointer.press.is_some();
        let by = if known {
            position - self.pointer.last
        } else {
            Vec2::ZERO
        };
        self.pointer.place(position);
        let Some(mut press) = self.pointer.press else {
            return events.extend(
                self.tracker()
                    .map(|index| self.track(index, Phase::Move, by)),
            );
        };
        if press.button == Button::Left {
            press.travelled |= position.distance(press.origin) > DRAG_DISTANCE;
            press.carrying |= press.travelled
                && self
                    .live(press.control)
                    .is_some_and(|index| self.tree[index].props.behaviour.draggable);
            self.dirty |= press.carrying;
            self.pointer.press = Some(press);
            events.extend(
                self.live(press.tracker)
                    .map(|index| self.track(index, Phase::Drag, by)),
            );
            self.follow(press, true, events);
        }
    }

    /// Lets a slider, caret or scroll bar follow the pointer.
    fn follow(&mut self, press: Press, moved: bool, events: &mut Vec<Event>) {
        let position = self.pointer.last;
        if let Some((list, grip)) = press
            .bar
            .and_then(|(key, grip)| Some((self.tree.find(key)?, grip)))
        {
            let element = &self.tree[list];
            if let Some((track, thumb)) = self.stage.spots[list].scroll_bar(element) {
                let share =
                    (position.y - grip - track.min.y) / (track.size().y - thumb.size().y).max(1.0);
                self.scrolls
                    .glide(element, share * element.overflow, self.now);
                self.scrolls.finish();
                self.restage();
            }
        }
        let Some(index) = self.live(press.control) else {
            return;
        };
        match *self.tree[index].kind() {
            Kind::Slider { position: before } => {
                let rail = paint::slider_rail(&self.tree[index], &self.stage.spots[index]);
                let value = ((position.x - rail.min.x) / rail.size().x.max(1.0)).clamp(0.0, 1.0);
                events.extend((value != before).then(|| Event::Slide {
                    id: self.id_of(index),
                    value,
                }));
            }
            Kind::Field { .. } if moved => self.drag_in_field(),
            Kind::Field { .. } => self.press_in_field(),
            _ => {}
        }
    }

    pub(super) fn press(&mut self, button: Button, events: &mut Vec<Event>) {
        self.press_tentatively(button, events);
        self.confirm_press(events);
    }

    /// Tells the tracking node of the press, unless it knows.
    pub(super) fn confirm_press(&mut self, events: &mut Vec<Event>) {
        if let Some(press) = self.pointer.press.as_mut().filter(|it| it.is_withheld) {
            press.is_withheld = false;
            let tracker = press.tracker;
            events.extend(
                self.live(tracker)
                    .map(|index| self.track(index, Phase::Press, Vec2::ZERO)),
            );
        }
    }

    /// A tracking node may act on a press at once, so it hears of this one only if it is confirmed.
    pub(super) fn press_tentatively(&mut self, button: Button, events: &mut Vec<Event>) {
        if self
            .pointer
            .press
            .is_some_and(|press| press.button != button)
        {
            return;
        }
        self.cancel_press(events);
        let origin = self.pointer.last;
        let left = button == Button::Left;
        let bar = self.scroll_bar().filter(|_| left).and_then(|list| {
            let (_, thumb) = self.stage.spots[list].scroll_bar(&self.tree[list])?;
            Some((
                self.tree[list].key,
                if thumb.contains(origin) {
                    origin.y - thumb.min.y
                } else {
                    thumb.size().y / 2.0
                },
            ))
        });
        let control = self.control().filter(|_| bar.is_none());
        let has_own_drag = |index: usize| {
            let element = &self.tree[index];
            element.props.behaviour.draggable || element.is_widget()
        };
        let tracker = self
            .tracker()
            .filter(|_| left && bar.is_none() && !control.is_some_and(has_own_drag));

        let key = |index: usize| self.tree[index].key;
        let press = Press {
            button,
            origin,
            control: control.map(key),
            tracker: tracker.map(key),
            bar,
            travelled: false,
            carrying: false,
            is_withheld: true,
        };
        self.pointer.press = Some(press);
        self.focus.last_clicked = press.control;
        self.dirty |= control.is_some();
        self.show_focus(false);
        // A button that kept the focus would take the game's Space and Enter.
        if bar.is_none() {
            self.set_focus(control.filter(|&index| self.tree[index].is_field()));
        }
        if left {
            self.follow(press, false, events);
        }
    }

    pub(super) fn release(&mut self, button: Button, events: &mut Vec<Event>) {
        self.confirm_press(events);
        let Some(press) = self.pointer.press.take_if(|press| press.button == button) else {
            return;
        };
        self.dirty |= press.control.is_some();
        events.extend(
            self.live(press.tracker)
                .map(|index| self.track(index, Phase::Release, Vec2::ZERO)),
        );
        let Some(index) = self.live(press.control) else {
            return;
        };
        let id = self.id_of(index);
        if press.carrying {
            return events.push(Event::Drop {
                id,
                target: self.drop_target().map(|target| self.id_of(target)),
            });
        }
        // A piece that is moving may slip from under a pointer that has stayed still.
        if press.travelled && (press.tracker.is_some() || self.control() != Some(index)) {
            return;
        }
        let key = self.tree[index].key;
        let pressable = self.tree[index].is_pressable();
        if button == Button::Right {
            return events.extend(pressable.then_some(Event::RightClick { id }));
        }
        let double = self
            .pointer
            .last_click
            .is_some_and(|(last, at)| last == key && self.now <= at + DOUBLE_CLICK);
        self.pointer.last_click = (!double).then_some((key, self.now));
        if pressable {
            events.push(Event::Click { id: id.clone() });
            events.extend(double.then_some(Event::DoubleClick { id }));
        }
    }

    /// Lets go without clicking or dropping.
    pub(super) fn cancel_press(&mut self, events: &mut Vec<Event>) {
        if let Some(press) = self.pointer.press.take() {
            self.dirty = true;
            events.extend(
                self.live(press.tracker.filter(|_| !press.is_withheld))
                    .map(|index| self.track(index, Phase::Release, Vec2::ZERO)),
            );
        }
    }

    pub(super) fn wheel(&mut self, notches: f32, events: &mut Vec<Event>) {
        let tracks =
            |element: &Element| element.props.behaviour.tracks_pointer && element.is_live();
        let scrolls = |element: &Element| element.overflow > 0.0 || element.has_lines();
        let Some(front) = self.under_pointer(|element| scrolls(element) || tracks(element)) else {
            return;
        };
        // A list that is at its end passes the turn on to what holds it.
        for index in self.tree.lineage(front).collect::<Vec<_>>() {
            if tracks(&self.tree[index]) {
                return events.push(Event::Wheel {
                    id: self.id_of(index),
                    notches,
                });
            }
            if self.scroll_field(index, -notches)
                || self.scroll_list(index, -notches * NOTCH)
                || self.tree[index].is_dialog()
            {
                return;
            }
        }
    }
}
