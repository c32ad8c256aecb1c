//! What a player can perceive, as a flat list for `drive` and for screen readers.

use crate::tree::{Element, NodeKey};
use crate::{Bounds, Ui};
use glam::{Vec2, vec2};
use parlour_protocol::scene::Role;
use parlour_protocol::wire::node::Kind;
use parlour_protocol::{Point, Rect, Text};

/// A node that a player can see, read or operate.
#[derive(Clone, Debug, PartialEq)]
pub struct Perceived {
    /// Its id, or `host-text-N` if it has none.
    pub id: String,
    /// What it is, such as `button`, `field` or `text`.
    pub role: &'static str,
    /// What it is called.
    pub label: String,
    /// What it holds.
    pub value: Option<String>,
    /// Where it is, in logical pixels. It may be scrolled out of view.
    pub rect: Rect,
    /// Whether it is not disabled.
    pub enabled: bool,
    /// Whether it is chosen or switched on.
    pub selected: bool,
    /// Whether it has the keyboard.
    pub focused: bool,
}

/// The roles that a node can have, by its kind or by its own word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Own(Role),
    Choice,
    Toggle,
    Slider,
    Field,
    Progress,
    Dialog,
    List,
}

impl Part {
    pub fn of(element: &Element) -> Self {
        match (element.props.role, element.kind()) {
            (Some(role), _) => Self::Own(role),
            (_, Kind::Choice) => Self::Choice,
            (_, Kind::Toggle) => Self::Toggle,
            (_, Kind::Slider { .. }) => Self::Slider,
            (_, Kind::Field { .. }) => Self::Field,
            (_, Kind::Progress { .. }) => Self::Progress,
            (_, Kind::Dialog) => Self::Dialog,
            (_, Kind::List) => Self::List,
            _ if element.props.is_control() => Self::Own(Role::Button),
            (_, Kind::Text) => Self::Own(Role::Text),
            (
                _,
                Kind::Image { .. }
                | Kind::Icon { .. }
                | Kind::Solid { .. }
                | Kind::Ellipse
                | Kind::Path { .. },
            ) => Self::Own(Role::Image),
            _ => Self::Own(Role::Group),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Own(Role::Button) => "button",
            Self::Own(Role::Cell) => "cell",
            Self::Own(Role::Text) => "text",
            Self::Own(Role::Heading) => "heading",
            Self::Own(Role::Image) => "image",
            Self::Own(Role::Status) => "status",
            Self::Own(Role::Alert) => "alert",
            Self::Own(Role::Checkbox) => "toggle",
            Self::Own(_) => "group",
            Self::Choice => "choice",
            Self::Toggle => "toggle",
            Self::Slider => "slider",
            Self::Field => "field",
            Self::Progress => "progress",
            Self::Dialog => "dialog",
            Self::List => "list",
        }
    }
}

fn plain(text: &Option<Text>) -> Option<&str> {
    text.as_ref().map(|text| text.plain.as_str())
}

pub(crate) fn label(element: &Element) -> &str {
    plain(&element.props.label)
        .or(plain(&element.props.text))
        .unwrap_or_default()
}

impl Ui {
    /// What a player can perceive, in reading order: nothing decorative, behind a dialog or off
    /// the edge of a canvas, but all that scrolling would show.
    pub fn nodes(&self) -> Vec<Perceived> {
        let describe = |(index, id): (usize, String)| Perceived {
            id,
            role: Part::of(&self.tree[index]).name(),
            label: label(&self.tree[index]).to_owned(),
            value: self.value(index),
            rect: self.in_window(self.stage.spots[index].bounds),
            enabled: !self.tree[index].disabled,
            selected: self.tree[index].props.behaviour.selected,
            focused: self.focused() == Some(index),
        };
        self.named().map(describe).collect()
    }

    /// Scrolls a perceived node into view, and gives a point at which the pointer meets it:
    /// its centre, unless something else lies there.
    pub fn reach(&mut self, id: &str) -> Option<Point> {
        let by_id = self
            .tree
            .find(NodeKey::of(id))
            .filter(|&index| self.is_perceived(index));
        let index = by_id.or_else(|| {
            self.named()
                .find(|(_, name)| name == id)
                .map(|(index, _)| index)
        })?;
        self.scroll_into_view(index);
        self.scrolls.finish();
        if self.stage.changes_at.is_some() {
            self.restage();
        }

        let key = self.tree[index].key;
        let seen = self.stage.spots[index].visible();
        let meets = |point: &Vec2| {
            self.stage.hit(&self.tree, *point, |it| {
                it.key == key || it.props.is_control()
            }) == Some(index)
        };
        let shares = [0.5, 0.35, 0.65, 0.2, 0.8, 0.05, 0.95];
        let mut points = shares
            .into_iter()
            .flat_map(|y| shares.map(|x| seen.min + seen.size() * vec2(x, y)));
        let point = points
            .find(meets)
            .unwrap_or(self.stage.spots[index].bounds.centre());
        let point = point * self.style.zoom;
        Some(Point::new(point.x, point.y))
    }

    /// The height that the node with this id has been given, in the scene's pixels.
    pub fn height_of(&self, id: &str) -> Option<f32> {
        let index = self.tree.find(NodeKey::of(id))?;
        Some(self.tree[index].rect.size().y)
    }

    /// In the window's own logical pixels.
    pub(crate) fn in_window(&self, bounds: Bounds) -> Rect {
        let bounds = bounds.scale(self.style.zoom);
        Rect::new(bounds.min.x, bounds.min.y, bounds.size().x, bounds.size().y)
    }

    pub(crate) fn is_perceived(&self, index: usize) -> bool {
        let element = &self.tree[index];
        let props = &self.tree[index].props;
        let says_something = props.is_control()
            || props.behaviour.drop_target
            || props.value.is_some()
            || !label(element).is_empty()
            || matches!(element.kind(), Kind::Progress { .. });
        says_something && !element.decorative && !element.inert && self.is_in_sight(index)
    }

    fn named(&self) -> impl Iterator<Item = (usize, String)> {
        let mut nameless = 0;
        self.tree
            .indices()
            .filter(|&index| self.is_perceived(index))
            .map(move |index| {
                let made_up = || {
                    nameless += 1;
                    format!("host-text-{nameless}")
                };
                (
                    index,
                    self.tree[index].id().map_or_else(made_up, str::to_owned),
                )
            })
    }

    pub(crate) fn value(&self, index: usize) -> Option<String> {
        let element = &self.tree[index];
        let props = &self.tree[index].props;
        plain(&props.value)
            .map(str::to_owned)
            .or_else(|| match element.kind() {
                Kind::Field { .. } => {
                    let field = self.fields.get(element.key)?;
                    Some(field.editor.text().to_owned())
                }
                Kind::Toggle => Some(
                    if props.behaviour.selected {
                        "on"
                    } else {
                        "off"
                    }
                    .into(),
                ),
                Kind::Choice => props.behaviour.selected.then(|| "selected".into()),
                Kind::Slider { position: share } | Kind::Progress { done: Some(share) } => {
                    Some(format!("{:.0}%", share * 100.0))
                }
                Kind::Text if props.label.is_some() => plain(&props.text).map(str::to_owned),
                _ => None,
            })
    }
}
