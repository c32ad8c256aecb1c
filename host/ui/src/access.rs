//! The tree that screen readers get through AccessKit, and what they ask to have done.

use crate::Ui;
use crate::field::runs;
use crate::perceive::{Part, label};
use crate::tree::{NodeKey, Tree};
use accesskit::{
    Action, ActionData, ActionRequest, Affine, Live, Node, NodeId, Role, TreeId, TreeInfo,
    TreeUpdate,
};
use parlour_protocol::Event;
use parlour_protocol::scene::Role as Own;
use parlour_protocol::wire::node::Kind;
use std::collections::VecDeque;
use std::time::Duration;

const WINDOW: NodeId = NodeId(0);
/// How many announcements stay in the tree, so that several made between two updates are all heard.
const KEPT: usize = 3;

/// What has lately been said. Each is a new live node, so the same words twice are heard twice.
#[derive(Default)]
pub(crate) struct Announcements {
    recent: VecDeque<(NodeId, String)>,
    count: u64,
}

fn role(part: Part, is_control: bool) -> Role {
    match part {
        Part::Choice => Role::RadioButton,
        Part::Toggle => Role::Switch,
        Part::Slider => Role::Slider,
        Part::Field => Role::TextInput,
        Part::Progress => Role::ProgressIndicator,
        Part::Dialog => Role::Dialog,
        Part::List => Role::ScrollView,
        Part::Own(Own::Button) => Role::Button,
        Part::Own(Own::Checkbox) => Role::CheckBox,
        Part::Own(_) if is_control => Role::Button,
        Part::Own(Own::Heading) => Role::Heading,
        Part::Own(Own::Text) => Role::Label,
        Part::Own(Own::Image | Own::Cell) => Role::Image,
        Part::Own(Own::Status) => Role::Status,
        Part::Own(Own::Alert) => Role::Alert,
        Part::Own(_) => Role::Group,
    }
}

impl Ui {
    /// Has a screen reader say this, with the next [tree](Self::accessibility_tree).
    pub fn announce(&mut self, text: impl Into<String>) {
        let said = &mut self.announcements;
        said.count += 1;
        said.recent.push_back((NodeId(said.count), text.into()));
        if said.recent.len() > KEPT {
            said.recent.pop_front();
        }
    }

    /// Announces the alerts that `old` did not have.
    pub(crate) fn announce_alerts(&mut self, old: &Tree) {
        for index in self.tree.indices() {
            let element = &self.tree[index];
            if element.props.role != Some(Own::Alert) || !self.is_perceived(index) {
                continue;
            }
            let text = label(element);
            if old
                .find(element.key)
                .is_none_or(|before| label(&old[before]) != text)
            {
                self.announce(text.to_owned());
            }
        }
    }

    /// The whole tree, for a window with this title. Send it after each frame.
    pub fn accessibility_tree(&self, title: &str) -> TreeUpdate {
        let mut window = Node::new(Role::Window);
        window.set_label(title);
        window.set_transform(Affine::scale(self.scale.into()));
        window.set_bounds(accesskit::Rect::new(
            0.0,
            0.0,
            self.size.x.into(),
            self.size.y.into(),
        ));
        let mut nodes = vec![(WINDOW, window)];
        // For each element, the place in `nodes` of itself or of its nearest perceived ancestor.
        let mut places = Vec::with_capacity(self.tree.elements.len());
        for (index, element) in self.tree.elements.iter().enumerate() {
            let parent = element.parent.map_or(0, |parent| places[parent]);
            if !self.is_perceived(index) {
                places.push(parent);
                continue;
            }
            let id = NodeId(element.key.0);
            let mut node = self.describe(index);
            let field = self.fields.get(element.key);
            let text = field.map(|field| runs::describe(element.key, &field.editor, &mut node));
            nodes[parent].1.push_child(id);
            places.push(nodes.len());
            nodes.push((id, node));
            nodes.extend(text.into_iter().flatten());
        }
        for (id, text) in &self.announcements.recent {
            let mut node = Node::new(Role::Label);
            node.set_value(text.as_str());
            node.set_live(Live::Polite);
            nodes[0].1.push_child(*id);
            nodes.push((*id, node));
        }
        let focus = self
            .focused()
            .into_iter()
            .chain(self.tree.dialog)
            .find(|&index| self.is_perceived(index));
        let focus = focus.map_or(WINDOW, |index| NodeId(self.tree[index].key.0));
        TreeUpdate {
            nodes,
            tree: Some(TreeInfo::new(WINDOW)),
            tree_id: TreeId::ROOT,
            focus,
        }
    }

    fn describe(&self, index: usize) -> Node {
        let element = &self.tree[index];
        let bounds = self.stage.spots[index].bounds;
        let mut node = Node::new(role(Part::of(element), element.props.is_control()));
        node.set_bounds(accesskit::Rect::new(
            bounds.min.x.into(),
            bounds.min.y.into(),
            bounds.max.x.into(),
            bounds.max.y.into(),
        ));
        if element.has_lines() && node.role() == Role::TextInput {
            node.set_role(Role::MultilineTextInput);
        }
        if element.is_secret() {
            node.set_role(Role::PasswordInput);
        }
        if let Some(id) = element.id() {
            node.set_author_id(id);
        }
        let mut name = label(element).to_owned();
        match element.kind() {
            Kind::Choice | Kind::Toggle => {
                node.set_toggled(element.props.behaviour.selected.into())
            }
            Kind::Slider { position: share } | Kind::Progress { done: Some(share) } => {
                node.set_numeric_value(f64::from(share * 100.0).round());
                node.set_min_numeric_value(0.0);
                node.set_max_numeric_value(100.0);
            }
            Kind::Field { .. } => match self.fields.get(element.key) {
                Some(field) if element.props.value.is_none() => {
                    node.set_value(runs::text(&field.editor))
                }
                _ => node.set_value(self.value(index).unwrap_or_default()),
            },
            Kind::Dialog => node.set_modal(),
            _ => {
                // Platforms read out a value for few roles, so it becomes part of the name.
                if let Some(value) = self
                    .value(index)
                    .filter(|value| !value.is_empty() && *value != name)
                {
                    name = if name.is_empty() {
                        value
                    } else {
                        format!("{name}: {value}")
                    };
                }
                let is_selected = element.props.behaviour.selected;
                if is_selected || node.role() == Role::CheckBox {
                    node.set_toggled(is_selected.into());
                }
            }
        }
        if node.role() == Role::Label {
            node.set_value(name)
        } else {
            node.set_label(name)
        }

        node.add_action(Action::ScrollIntoView);
        let actions: &[Action] = match element.kind() {
            // A disabled control lists its actions too: screen readers look them up only once.
            Kind::Slider { .. } => &[
                Action::Focus,
                Action::Increment,
                Action::Decrement,
                Action::SetValue,
            ],
            Kind::Field { .. } => &[
                Action::Focus,
                Action::SetValue,
                Action::ReplaceSelectedText,
                Action::SetTextSelection,
            ],
            _ if element.is_pressable() => &[Action::Focus, Action::Click, Action::ShowContextMenu],
            _ if element.overflow > 0.0 => &[Action::ScrollUp, Action::ScrollDown],
            _ => &[],
        };
        actions.iter().for_each(|action| node.add_action(*action));
        if element.disabled {
            node.set_disabled();
        }
        node
    }

    /// Does what a screen reader asks.
    pub fn accessibility_action(&mut self, request: &ActionRequest, now: Duration) -> Vec<Event> {
        self.advance(now);
        let mut events = Vec::new();
        let Some(index) = self
            .tree
            .find(NodeKey(request.target_node.0))
            .filter(|&index| self.is_perceived(index))
        else {
            return events;
        };
        let element = &self.tree[index];
        let id = self.id_of(index);
        let page = 0.85 * self.stage.spots[index].bounds.size().y;
        match (request.action, &request.data, element.kind()) {
            (Action::ScrollIntoView, ..) => self.scroll_into_view(index),
            (Action::ScrollUp, ..) => _ = self.scroll_list(index, -page),
            (Action::ScrollDown, ..) => _ = self.scroll_list(index, page),
            _ if !element.is_live() => {}
            (Action::Focus, ..) if element.props.is_control() => self.move_focus(index),
            (Action::Click, ..) if element.is_pressable() => events.push(Event::Click { id }),
            (Action::ShowContextMenu, ..) if element.is_pressable() => {
                events.push(Event::RightClick { id })
            }
            (Action::Increment, ..) => events.extend(self.nudge_slider(index, 0.05)),
            (Action::Decrement, ..) => events.extend(self.nudge_slider(index, -0.05)),
            (
                Action::SetValue,
                Some(ActionData::NumericValue(percent)),
                Kind::Slider { position },
            ) if percent.is_finite() => {
                events.extend(self.nudge_slider(index, *percent as f32 / 100.0 - position));
            }
            (action, Some(data), Kind::Field { .. }) => {
                let key = element.key;
                self.set_focus(Some(index));
                self.edit(&mut events, |editor| match (action, data) {
                    (Action::SetValue, ActionData::Value(text)) => {
                        editor.select_all();
                        editor.paste(text);
                    }
                    (Action::ReplaceSelectedText, ActionData::Value(text)) => editor.paste(text),
                    (_, ActionData::SetTextSelection(selection)) => {
                        runs::select(key, editor, selection)
                    }
                    _ => {}
                });
            }
            _ => {}
        }
        events
    }
}
