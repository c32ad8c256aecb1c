//! What a node is called and what it responds to.

use super::Node;
use crate::Text;
use serde::{Deserialize, Serialize};

/// What a screen reader says that a node is. Widgets, text, images and pressable nodes have theirs already.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// Something to press.
    Button,
    /// A place on a board.
    Cell,
    /// Text to read.
    Text,
    /// The title of what follows.
    Heading,
    /// A picture or a piece.
    Image,
    /// A figure that changes.
    Status,
    /// A message that is read out when it appears.
    Alert,
    /// Something to press that is ticked while it is [selected](Node::selected).
    Checkbox,
    /// Several things that belong together.
    #[serde(other)]
    Group,
}

impl Node {
    /// Names the node for events and animation. Ids are unique in a scene; `undo`, `redo`, `hint`,
    /// `recover` and those starting with `host-` or `game-` are the host's.
    pub fn id(self, id: impl Into<String>) -> Self {
        self.with(|props| props.id = Some(id.into()))
    }

    /// What a screen reader calls the node.
    pub fn label(self, label: impl Into<Text>) -> Self {
        self.with(|props| props.label = Some(label.into()))
    }

    /// What the node holds now, such as `empty` or `12`.
    pub fn value(self, value: impl Into<Text>) -> Self {
        self.with(|props| props.value = Some(value.into()))
    }

    /// Sets the role.
    pub fn role(self, role: Role) -> Self {
        self.with(|props| props.role = Some(role))
    }

    /// Makes any node a control: it shows hover, press and focus, and gives clicks of each kind.
    pub fn pressable(self, id: impl Into<String>, label: impl Into<Text>) -> Self {
        self.id(id)
            .label(label)
            .with(|props| props.behaviour.pressable = true)
    }

    /// Lets the player drag a copy of the node, which gives [`Event::Drop`](crate::Event::Drop).
    pub fn draggable(self) -> Self {
        self.with(|props| props.behaviour.draggable = true)
    }

    /// Lets dragged nodes be dropped here.
    pub fn drop_target(self) -> Self {
        self.with(|props| props.behaviour.drop_target = true)
    }

    /// Asks for [`Event::Pointer`](crate::Event::Pointer) and [`Event::Wheel`](crate::Event::Wheel)
    /// over this node and its children. A press that turns into a drag gives no click.
    pub fn tracks_pointer(self) -> Self {
        self.with(|props| props.behaviour.tracks_pointer = true)
    }

    /// A disabled control gives no events. Widgets are greyed; other nodes look as you drew them.
    pub fn enabled(self, enabled: bool) -> Self {
        self.with(|props| props.behaviour.disabled = !enabled)
    }

    /// Tells screen readers that this is the chosen one.
    pub fn selected(self, selected: bool) -> Self {
        self.with(|props| props.behaviour.selected = selected)
    }

    /// Takes the keyboard focus when it appears.
    pub fn autofocus(self) -> Self {
        self.with(|props| props.behaviour.autofocus = true)
    }

    /// Keeps a control out of the keyboard's order, where the game's own keys do its job.
    pub fn unfocusable(self) -> Self {
        self.with(|props| props.behaviour.unfocusable = true)
    }

    /// Hides the node and its children from screen readers.
    pub fn decorative(self) -> Self {
        self.with(|props| props.behaviour.decorative = true)
    }
}
