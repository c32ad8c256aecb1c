//! The node, and the constructors of containers, widgets and images.

use super::data::{Emphasis, Kind, Props};
use super::{Color, Role, TextSize};
use crate::quiz::Asking;
use crate::{Picture, Rect, Text};
use serde::{Deserialize, Serialize};

/// A part of a scene. Start with a constructor and chain the rest.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
#[non_exhaustive]
pub struct Node {
    #[doc(hidden)]
    pub props: Box<Props>,
    #[doc(hidden)]
    pub children: Vec<Node>,
}

/// Something to draw in an image node.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "from", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its field")]
pub enum Image {
    /// The file `art/<name>.svg` (or `.png`) in the game's content. The host's own names, such as
    /// an avatar's, start with `/` and are paths from the content's root.
    Art { name: String },
    /// A picture from the host.
    Picture { picture: Picture },
    /// An SVG document.
    Svg { source: String },
    #[doc(hidden)]
    #[serde(other)]
    Unknown,
}

impl Image {
    /// The game's `art/<name>.svg`.
    pub fn art(name: impl Into<String>) -> Self {
        Self::Art { name: name.into() }
    }

    /// An SVG document.
    pub fn svg(source: impl Into<String>) -> Self {
        Self::Svg {
            source: source.into(),
        }
    }
}

impl From<&Picture> for Image {
    fn from(picture: &Picture) -> Self {
        Self::Picture {
            picture: picture.clone(),
        }
    }
}

/// How an image or a canvas's view meets a box of another shape. Neither is ever stretched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fit {
    /// The box is filled, and the rest cut off.
    Cover,
    /// All of it is seen.
    #[default]
    #[serde(other)]
    Contain,
}

impl Node {
    #[doc(hidden)]
    pub fn of(kind: Kind) -> Self {
        Self {
            props: Box::new(Props {
                kind,
                ..Props::default()
            }),
            children: Vec::new(),
        }
    }

    pub(super) fn with(mut self, change: impl FnOnce(&mut Props)) -> Self {
        change(&mut self.props);
        self
    }

    fn widget(kind: Kind, id: impl Into<String>, text: impl Into<Text>) -> Self {
        Self::of(kind)
            .id(id)
            .with(|props| props.text = Some(text.into()))
    }

    /// Children side by side.
    pub fn row() -> Self {
        Self::of(Kind::Row)
    }

    /// Children one under another.
    pub fn column() -> Self {
        Self::of(Kind::Column)
    }

    /// Children on top of each other, the last in front.
    pub fn stack() -> Self {
        Self::of(Kind::Stack)
    }

    /// Children in as many equal columns as fit, each at least `column_width` wide.
    pub fn grid(column_width: f32) -> Self {
        Self::of(Kind::Grid { column_width })
    }

    /// A column that scrolls. The id keeps its position from scene to scene.
    pub fn list(id: impl Into<String>) -> Self {
        Self::of(Kind::List).id(id)
    }

    /// A card over its dimmed parent; nothing else in that parent can be reached meanwhile.
    pub fn dialog(id: impl Into<String>, label: impl Into<Text>) -> Self {
        Self::of(Kind::Dialog).id(id).label(label)
    }

    /// Text. It wraps, and shrinks when its box is too small. In a placed box it is centred vertically.
    pub fn text(text: impl Into<Text>) -> Self {
        Self::of(Kind::Text).with(|props| props.text = Some(text.into()))
    }

    /// A [Lucide](https://lucide.dev/icons) icon, such as `"check"`, sized and coloured as text is.
    pub fn icon(name: impl Into<String>) -> Self {
        Self::of(Kind::Icon { name: name.into() })
    }

    /// A button, which gives [`Event::Click`](crate::Event::Click).
    pub fn button(id: impl Into<String>, text: impl Into<Text>) -> Self {
        Self::widget(
            Kind::Button {
                icon: None,
                emphasis: Emphasis::Normal,
            },
            id,
            text,
        )
    }

    /// A button that shows only an icon; the label is its tooltip.
    pub fn icon_button(id: impl Into<String>, icon: &str, label: impl Into<Text>) -> Self {
        Self::of(Kind::Button {
            icon: Some(icon.into()),
            emphasis: Emphasis::Quiet,
        })
        .id(id)
        .label(label)
    }

    /// One of several alternatives, which gives a click.
    pub fn choice(id: impl Into<String>, text: impl Into<Text>, chosen: bool) -> Self {
        Self::widget(Kind::Choice, id, text).selected(chosen)
    }

    /// A switch, which gives a click.
    pub fn toggle(id: impl Into<String>, text: impl Into<Text>, on: bool) -> Self {
        Self::widget(Kind::Toggle, id, text).selected(on)
    }

    /// A slider from 0 to 1, which gives [`Event::Slide`](crate::Event::Slide).
    pub fn slider(id: impl Into<String>, label: impl Into<Text>, position: f32) -> Self {
        Self::of(Kind::Slider { position }).id(id).label(label)
    }

    /// A line to type in, which gives [`Event::Edit`](crate::Event::Edit) and
    /// [`Event::Submit`](crate::Event::Submit). The label shows while it is empty.
    pub fn field(
        id: impl Into<String>,
        label: impl Into<Text>,
        content: impl Into<String>,
    ) -> Self {
        Self::widget(
            Kind::Field {
                content: content.into(),
            },
            id,
            label,
        )
    }

    /// Makes a [field](Self::field) one of several lines, at least `lines` tall, which wraps and grows
    /// with its text. Enter breaks a line there, and Ctrl+Enter submits.
    pub fn lines(self, lines: u16) -> Self {
        self.with(|props| props.font.lines = lines.max(1))
    }

    /// A bar showing the share `done`, or a spinner for `None`.
    pub fn progress(done: Option<f32>) -> Self {
        Self::of(Kind::Progress { done })
    }

    /// A labelled figure for the [bar](super::Scene::status), such as the moves left.
    /// [`color`](Self::color) tints the figure.
    pub fn stat(id: impl Into<String>, label: impl Into<Text>, value: impl Into<Text>) -> Self {
        let label = label.into();
        let value = value.into();
        Self::column()
            .id(id)
            .role(Role::Status)
            .label(&label)
            .value(&value)
            .align(super::Align::Center)
            .child(
                Self::text(label)
                    .text_size(TextSize::Small)
                    .color(Color::MUTED)
                    .single_line()
                    .decorative(),
            )
            .child(Self::text(value).bold().single_line().decorative())
    }

    /// A quiz question of any kind. The host shows it, keeps the half-made answer, marks the finished
    /// one and gives [`Event::Answered`](crate::Event::Answered). It scrolls where it lacks height.
    ///
    /// A board has room for one that is not [brief](Asking::brief). Give each asking its own `id`,
    /// and say which [kinds](crate::GameOption::kinds) the game takes.
    pub fn question(id: impl Into<String>, asking: Asking) -> Self {
        let asking = Box::new(asking);
        // A host that lacks the widget shows the label in its place.
        let label = Text::message("content-needs-newer").or("This game needs a newer Parlour.");
        Self::of(Kind::Question { asking }).id(id).label(label)
    }

    /// An image, as large as its box.
    pub fn image(image: impl Into<Image>) -> Self {
        Self::frames([image.into()], 0)
    }

    /// Images shown in turn, each for `frame_ms`, for as long as the node is there.
    pub fn frames(frames: impl IntoIterator<Item = Image>, frame_ms: u32) -> Self {
        Self::of(Kind::Image {
            frames: frames.into_iter().collect(),
            frame_ms,
            crop: None,
            fit: Fit::Contain,
        })
    }

    /// A drawing with its own coordinates, scaled so that `view` fills the node. Place its children
    /// with [`at`](Self::at). Give it an id, and a change of `view` glides like a camera.
    pub fn canvas(view: Rect) -> Self {
        Self::of(Kind::Canvas {
            view,
            fit: Fit::Contain,
        })
    }

    /// Shows only this part of an image, in shares of its width and height.
    pub fn crop(self, part: Rect) -> Self {
        self.with(|props| {
            if let Kind::Image { crop, .. } = &mut props.kind {
                *crop = Some(part);
            }
        })
    }

    /// How an image or a canvas meets its box.
    pub fn fit(self, how: Fit) -> Self {
        self.with(|props| {
            if let Kind::Image { fit, .. } | Kind::Canvas { fit, .. } = &mut props.kind {
                *fit = how;
            }
        })
    }

    /// Puts an [icon](Self::icon) before a button's text.
    pub fn with_icon(self, name: &str) -> Self {
        self.with(|props| {
            if let Kind::Button { icon, .. } = &mut props.kind {
                *icon = Some(name.into());
            }
        })
    }

    /// Makes a button the one that the player most likely wants.
    pub fn primary(self) -> Self {
        self.emphasis(Emphasis::Primary)
    }

    /// Makes a button flat until it is pointed at.
    pub fn quiet(self) -> Self {
        self.emphasis(Emphasis::Quiet)
    }

    /// Marks a button whose effect cannot be taken back.
    pub fn danger(self) -> Self {
        self.emphasis(Emphasis::Danger)
    }

    fn emphasis(self, level: Emphasis) -> Self {
        self.with(|props| {
            if let Kind::Button { emphasis, .. } = &mut props.kind {
                *emphasis = level;
            }
        })
    }

    /// Adds a child, in front of the earlier ones.
    pub fn child(mut self, child: Node) -> Self {
        self.children.push(child);
        self
    }

    /// Adds children, from an iterator or an `Option`.
    pub fn children(mut self, children: impl IntoIterator<Item = Node>) -> Self {
        self.children.extend(children);
        self
    }

    /// Applies `change` only if `condition` holds.
    pub fn when(self, condition: bool, change: impl FnOnce(Self) -> Self) -> Self {
        if condition { change(self) } else { self }
    }

    /// Visits this node and all under it, parents first.
    #[doc(hidden)]
    pub fn visit<'a>(&'a self, visit: &mut impl FnMut(&'a Props)) {
        visit(&self.props);
        self.children.iter().for_each(|child| child.visit(visit));
    }

    #[doc(hidden)]
    pub fn visit_mut(&mut self, visit: &mut impl FnMut(&mut Props)) {
        visit(&mut self.props);
        self.children
            .iter_mut()
            .for_each(|child| child.visit_mut(visit));
    }
}
