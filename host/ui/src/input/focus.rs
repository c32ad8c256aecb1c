//! Which control has the keyboard, and how Tab and the arrows move that on.

use crate::tree::{NodeKey, Tree};
use crate::{Bounds, Ui};
use glam::Vec2;
use parlour_protocol::wire::is_host_id;
use parlour_protocol::wire::node::Kind;

/// The room kept round a control that is scrolled into view.
const MARGIN: f32 = 16.0;

#[derive(Default)]
pub(crate) struct Focus {
    pub key: Option<NodeKey>,
    /// Whether the player last used the keyboard, so that the focus is worth showing.
    pub visible: bool,
    /// What had the focus when a dialog opened.
    before_dialog: Option<NodeKey>,
    /// What was last clicked, from where the keyboard goes on.
    pub last_clicked: Option<NodeKey>,
    /// From where Tab sets out otherwise.
    tab_start: Option<NodeKey>,
}

impl Ui {
    /// Makes Tab set out from the node with this id while nothing has the focus.
    pub fn set_tab_start(&mut self, id: Option<&str>) {
        self.focus.tab_start = id.map(NodeKey::of);
    }

    /// Scrolls the node with this id into view.
    pub fn reveal(&mut self, id: &str) {
        if let Some(index) = self.tree.find(NodeKey::of(id)) {
            self.scroll_into_view(index);
        }
    }

    /// Gives the keyboard to the control with this id, as Tab would.
    pub fn focus_on(&mut self, id: &str) {
        let index = self.tree.find(NodeKey::of(id));
        if let Some(index) = index.filter(|&index| self.tree[index].is_focusable()) {
            self.move_focus(index);
        }
    }

    pub(crate) fn focused(&self) -> Option<usize> {
        self.tree.find(self.focus.key?)
    }

    pub(crate) fn set_focus(&mut self, index: Option<usize>) {
        let key = index.map(|index| self.tree[index].key);
        self.dirty |= key != self.focus.key;
        self.focus.key = key;
    }

    pub(super) fn show_focus(&mut self, visible: bool) {
        self.dirty |= self.focus.visible != visible && self.focus.key.is_some();
        self.focus.visible = visible;
    }

    /// Focuses a control as the keyboard does: visibly, and in view.
    pub(crate) fn move_focus(&mut self, index: usize) {
        self.set_focus(Some(index));
        self.show_focus(true);
        self.scroll_into_view(index);
    }

    /// Carries the focus over to a new scene. A control that is disabled for a while keeps it.
    pub(crate) fn refocus(&mut self, old: &Tree) {
        match (old.dialog, self.tree.dialog) {
            (None, Some(_)) => self.focus.before_dialog = self.focus.key,
            (Some(_), None) => self.focus.key = self.focus.before_dialog.take(),
            _ => {}
        }
        let kept = self.focused().filter(|&index| !self.tree[index].inert);
        let asks = |tree: &Tree, index: usize| {
            tree[index].props.behaviour.autofocus && tree[index].is_focusable()
        };
        let arrived = self.tree.indices().rfind(|&index| {
            let before = old.find(self.tree[index].key);
            // One that a dialog merely uncovers has not appeared, unless nothing else has the focus.
            let is_new =
                |before: usize| !asks(old, before) && (kept.is_none() || !old[before].inert);
            asks(&self.tree, index) && before.is_none_or(is_new)
        });
        self.set_focus(arrived.or(kept));
        if let Some(index) = arrived {
            // The host's fields open with a suggestion to type over; a game's hold the player's own answer.
            if self.is_the_host_s(index) && old.find(self.tree[index].key).is_none() {
                self.offer_to_type_over();
            }
            if self.focus.visible || self.tree[index].is_field() {
                self.scroll_into_view(index);
            }
        }
        self.prepare_fields();
    }

    fn is_the_host_s(&self, index: usize) -> bool {
        self.tree[index].id().is_some_and(is_host_id)
    }

    /// Whether the node can be seen, or could be after scrolling.
    pub(crate) fn is_in_sight(&self, index: usize) -> bool {
        let mut bounds = self.stage.spots[index].bounds.grow(0.01);
        for above in self.tree.lineage(index).skip(1) {
            let element = &self.tree[above];
            let outer = self.stage.spots[above].bounds;
            let cuts = element.props.look.clip
                || matches!(element.kind(), Kind::Canvas { .. } | Kind::Space { .. });
            if element.overflow > 0.0 {
                bounds = outer;
            } else if cuts && !outer.is_empty() && !bounds.overlaps(outer) {
                return false;
            }
        }
        self.tree
            .lineage(index)
            .all(|above| self.tree[above].props.look.fade < 1.0)
    }

    fn focusable(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.tree
            .indices()
            .filter(|&index| self.tree[index].is_focusable() && self.is_in_sight(index))
    }

    /// Where the keyboard goes on from.
    fn origin(&self) -> Option<usize> {
        self.focused().or_else(|| {
            self.tree
                .find(self.focus.last_clicked?)
                .filter(|&index| !self.tree[index].inert)
        })
    }

    pub(super) fn tab(&mut self, backwards: bool) {
        let start = self.focus.tab_start.and_then(|key| self.tree.find(key));
        let origin = self
            .origin()
            .or(start.filter(|&index| !self.tree[index].inert));
        let next = match (origin, self.tree.dialog) {
            (None, Some(dialog)) if !backwards => self.focusable().find(|&index| index > dialog),
            _ if backwards => self.focusable().rfind(|&index| Some(index) < origin),
            _ => self.focusable().find(|&index| Some(index) > origin),
        };
        let wrapped = || {
            if backwards {
                self.focusable().next_back()
            } else {
                self.focusable().next()
            }
        };
        if let Some(index) = next.or_else(wrapped) {
            self.move_focus(index);
            self.offer_to_type_over();
        }
    }

    /// The control that an arrow key leads to.
    pub(super) fn neighbour(&self, direction: Vec2) -> Option<usize> {
        let bounds = |index: usize| self.stage.spots[index].bounds;
        let in_reach = |index: &usize| {
            self.tree
                .dialog
                .is_none_or(|dialog| self.tree.holds(dialog, *index))
        };
        let Some(origin) = self.origin() else {
            // A board is entered in its middle, and anything else at its start: a game's before the host's bar.
            let distance = |index: &usize| bounds(*index).centre().distance(self.size / 2.0);
            let on_board = self
                .focusable()
                .filter(in_reach)
                .filter(|&index| self.tree[index].in_canvas);
            return on_board
                .min_by(|a, b| distance(a).total_cmp(&distance(b)))
                .or_else(|| {
                    self.focusable()
                        .filter(in_reach)
                        .min_by_key(|&index| self.is_the_host_s(index))
                });
        };
        // The controls in the same list come first: those scrolled out of it overlap its neighbours.
        let list = self.scroller_of(origin);
        let others = || {
            self.focusable()
                .filter(in_reach)
                .filter(|&index| index != origin)
        };
        let best = |candidates: &mut dyn Iterator<Item = (usize, Bounds)>| {
            let costs = candidates
                .filter_map(|(index, to)| Some((index, cost(bounds(origin), to, direction)?)));
            costs
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(index, _)| index)
        };
        let beside = |index: &usize| list.is_some_and(|list| self.tree.holds(list, *index));
        let seen = others()
            .map(|index| (index, self.stage.spots[index].visible()))
            .filter(|(_, seen)| !seen.is_empty());
        best(&mut others().filter(beside).map(|index| (index, bounds(index))))
            .or_else(|| best(&mut seen.filter(|(index, _)| !beside(index))))
    }

    /// The innermost node that scrolls this one.
    pub(super) fn scroller_of(&self, index: usize) -> Option<usize> {
        self.tree
            .lineage(index)
            .skip(1)
            .find(|&above| self.tree[above].overflow > 0.0)
    }

    pub(crate) fn scroll_into_view(&mut self, index: usize) {
        self.scroll_to_part(index, self.stage.spots[index].bounds);
    }

    /// Brings this part of a node into view.
    pub(super) fn scroll_to_part(&mut self, index: usize, part: Bounds) {
        let mut target = part.grow(MARGIN);
        let mut list = index;
        while let Some(above) = self.scroller_of(list) {
            list = above;
            let element = &self.tree[list];
            let spot = &self.stage.spots[list];
            let current = self.scrolls.offset(element, self.now);
            let goal = self.scrolls.goal(element);
            let at_top = current + (target.min.y - spot.bounds.min.y) / spot.zoom;
            let at_bottom = current + (target.max.y - spot.bounds.max.y) / spot.zoom;
            self.scrolls
                .glide(element, goal.max(at_bottom).min(at_top), self.now);
            target = target.shift(Vec2::Y * (current - self.scrolls.goal(element)) * spot.zoom);
        }
        if list != index {
            self.restage();
        }
    }
}

/// How far it feels from one control to another in a direction; `None` if it does not lie that way.
fn cost(from: Bounds, to: Bounds, direction: Vec2) -> Option<f32> {
    let (along, across) = if direction.x == 0.0 { (1, 0) } else { (0, 1) };
    let offset = to.centre() - from.centre();
    let gaps = (offset.abs() - (from.size() + to.size()) / 2.0).max(Vec2::ZERO);
    let ahead = offset.dot(direction);
    // Past most of the smaller one, so that a hexagon's neighbour in the next row is not "to the side".
    let clear = from.size()[along].min(to.size()[along]) * 0.6
        + (from.size()[along] - to.size()[along]).abs() / 2.0;
    let in_line = direction.x == 0.0 || gaps[across] <= gaps[along] + 1.0;
    // Of two equally near, going down takes the right one and going up the left, so each undoes the other.
    let lean = offset[across] * direction[along] * 0.01;
    (ahead > clear && in_line)
        .then(|| gaps[along] + gaps[across] * 2.0 + offset[across].abs() * 0.25 - lean)
}
