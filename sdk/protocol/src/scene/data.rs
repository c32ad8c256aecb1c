//! The data behind a node, as the host reads it. Games use the builders on `Node`.
//!
//! Every field has a default and is left off the wire when it holds it.
#![allow(missing_docs)]

use super::{Align, Camera, Color, Fit, Image, Length, Motion, Paint, Role, Solid, TextSize};
use crate::quiz::Asking;
use crate::wire::message;
use crate::{Point, Rect, Text};
use serde::{Deserialize, Serialize};

message! {
    /// One node without its children.
    pub struct Props {
        kind: Kind,
        /// Unique in the scene. Names the node in events and animations.
        id: Option<String>,
        /// What a text node, a button, a choice or a solid shows.
        text: Option<Text>,
        /// What a screen reader calls the node; its text when absent.
        label: Option<Text>,
        value: Option<Text>,
        role: Option<Role>,
        layout: Layout,
        look: Look,
        font: Font,
        behaviour: Behaviour,
        motion: Option<Motion>,
    }
}

/// What a node is. Any kind may have children; those of a kind that is no container are stacked on it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Kind {
    /// A box whose children lie on top of each other, each filling it unless sized, aligned or placed.
    #[default]
    Stack,
    Row,
    Column,
    /// As many equal columns as fit, each at least `column_width` wide.
    Grid {
        column_width: f32,
    },
    /// A column that scrolls.
    List,
    /// A card, laid out as a column, centred over its dimmed parent. Nothing else under that parent
    /// takes input, focus or is perceived meanwhile.
    Dialog,
    Text,
    /// A Lucide icon by name, as large as the font size, in the text colour.
    Icon {
        name: String,
    },
    Button {
        icon: Option<String>,
        emphasis: Emphasis,
    },
    /// One of several; `behaviour.selected` marks the chosen one. Children go in a column under its text.
    Choice,
    /// A switch; `behaviour.selected` is on.
    Toggle,
    /// From 0 to 1.
    Slider {
        position: f32,
    },
    /// The host keeps the text and caret while it has focus, and takes `content` again when that
    /// differs from the last scene's and from every edit still on its way. `text` is the placeholder.
    Field {
        content: String,
    },
    /// A bar, or a spinner when the share done is unknown.
    Progress {
        done: Option<f32>,
    },
    /// One image, or several shown in turn for `frame_ms` each. `crop` is in shares of the image.
    Image {
        frames: Vec<Image>,
        frame_ms: u32,
        crop: Option<Rect>,
        fit: Fit,
    },
    /// Shows `view` of its own coordinates, centred. With `Fit::Contain` what lies around the view is
    /// drawn too, as far as the node reaches. A change of view is animated if the node has an id.
    Canvas {
        view: Rect,
        fit: Fit,
    },
    Ellipse,
    /// Filled with `look.fill` and stroked with `look.border` (round joins and caps, centred on the
    /// line). Points are relative to the node's corner.
    Path {
        segments: Vec<Segment>,
    },
    /// A 3D view; its children are solids.
    Space {
        camera: Camera,
    },
    Solid {
        solid: Solid,
    },
    /// A burst over the whole parent when it appears; takes no input. The host's own.
    Confetti,
    /// The host replaces it with the nodes of its question widget before layout.
    Question {
        asking: Box<Asking>,
    },
    /// From a newer SDK: shown as a column of its label and its children.
    #[serde(other)]
    Unknown,
}

/// How loud a button is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Emphasis {
    Primary,
    Quiet,
    Danger,
    #[default]
    #[serde(other)]
    Normal,
}

/// A piece of a path.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two control points, then the end.
    Curve(Point, Point, Point),
    Close,
}

message! {
    /// Size and position.
    pub struct Layout {
        /// Out of the flow, at this place: in a canvas's coordinates under one, else from the parent's corner.
        at: Option<Rect>,
        width: Length,
        height: Length,
        max_width: Option<f32>,
        min_height: Option<f32>,
        /// Width over height.
        aspect: Option<f32>,
        /// A share of the spare room along the parent's direction, starting from nothing.
        grow: f32,
        /// Top, right, bottom, left.
        padding: [f32; 4],
        gap: f32,
        /// Children across the direction (in a stack: horizontally). Unset, a row centres and others stretch.
        align: Option<Align>,
        /// Children along the direction (in a stack: vertically).
        justify: Option<Align>,
        wrap: bool,
        /// A row starts at the right. The host's own.
        right_to_left: bool,
    }
}

message! {
    /// How the box is painted.
    pub struct Look {
        fill: Option<Paint>,
        radius: f32,
        /// Width and colour, drawn inside the edge.
        border: Option<(f32, Color)>,
        /// How high the node floats: the blur of its soft shadow.
        shadow: f32,
        /// One less the opacity, of the node and all under it.
        fade: f32,
        /// Degrees clockwise about the centre, for this node's own shape or image.
        rotation: f32,
        clip: bool,
    }
}

message! {
    /// How the node's own text is set.
    pub struct Font {
        size: TextSize,
        bold: bool,
        mono: bool,
        color: Option<Color>,
        align: Option<Align>,
        /// Never wraps: shrinks to fit, then ends in an ellipsis.
        single_line: bool,
        /// The least height of a field of several lines; 0 for a field of one.
        lines: u16,
    }
}

message! {
    /// What the node responds to.
    pub struct Behaviour {
        pressable: bool,
        draggable: bool,
        drop_target: bool,
        tracks_pointer: bool,
        disabled: bool,
        selected: bool,
        /// Takes the keyboard focus when it appears.
        autofocus: bool,
        /// Left out of the Tab and arrow order.
        unfocusable: bool,
        /// It and all under it are decoration: not perceived, whatever their text.
        decorative: bool,
    }
}

impl Props {
    /// Whether the node can be pressed, edited or dragged, disabled or not.
    pub fn is_control(&self) -> bool {
        self.behaviour.pressable
            || self.behaviour.draggable
            || matches!(
                self.kind,
                Kind::Button { .. }
                    | Kind::Choice
                    | Kind::Toggle
                    | Kind::Slider { .. }
                    | Kind::Field { .. }
            )
    }

    /// What a screen reader calls the node.
    pub fn name(&self) -> Option<&Text> {
        self.label.as_ref().or(self.text.as_ref())
    }
}
