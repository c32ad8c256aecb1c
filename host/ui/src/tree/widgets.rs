//! Gives widgets their colours and parts. Whatever the scene has set itself is left as it is.

use parlour_protocol::scene::{Align, Entrance, Motion};
use parlour_protocol::wire::node::{Emphasis, Kind, Props};
use parlour_protocol::{Color, Node, Text};

/// The room for a choice's round mark, in ems.
pub(crate) const CHOICE_MARK: f32 = 1.25;
/// The width and height of a toggle's switch, in ems.
pub(crate) const SWITCH: [f32; 2] = [2.75, 1.5];
/// The room at either end of a field, in ems.
pub(crate) const FIELD_PADDING: f32 = 0.875;
/// The room above and below its text.
pub(crate) const FIELD_MARGIN: f32 = 0.7;

/// Dresses the widget and returns the nodes that go inside it, ahead of its own children.
pub(super) fn dress(props: &mut Props) -> Vec<Node> {
    let chosen = props.behaviour.selected;
    match &props.kind {
        Kind::Button { icon, emphasis } => {
            let icon = icon
                .as_ref()
                .map(|name| Node::icon(name).text_size(props.font.size));
            let (fill, line, ink) = match emphasis {
                Emphasis::Primary => (Color::ACCENT, None, Some(Color::ON_ACCENT)),
                Emphasis::Danger => (
                    Color::DANGER.alpha(0.07),
                    Some(Color::DANGER.alpha(0.45)),
                    Some(Color::DANGER),
                ),
                Emphasis::Quiet if chosen => (Color::ACCENT.alpha(0.1), None, Some(Color::ACCENT)),
                Emphasis::Quiet => (Color::SURFACE.alpha(0.0), None, None),
                Emphasis::Normal if chosen => {
                    (Color::SURFACE, Some(Color::ACCENT), Some(Color::ACCENT))
                }
                Emphasis::Normal => (Color::SURFACE, Some(Color::LINE), Some(Color::TEXT)),
            };
            paint(props, fill, line, ink);
            let label = label(props).map(|label| label.single_line().text_align(Align::Center));
            icon.into_iter().chain(label).collect()
        }
        Kind::Choice => {
            paint(
                props,
                Color::SURFACE,
                Some(if chosen { Color::ACCENT } else { Color::LINE }),
                Some(Color::TEXT),
            );
            label(props).into_iter().collect()
        }
        Kind::Toggle => label(props).into_iter().collect(),
        Kind::Field { .. } => {
            paint(
                props,
                Color::SURFACE,
                Some(Color::MUTED.alpha(0.55)),
                Some(Color::TEXT),
            );
            Vec::new()
        }
        Kind::Dialog => {
            paint(props, Color::SURFACE, Some(Color::LINE), Some(Color::TEXT));
            props
                .motion
                .get_or_insert(Motion::over(160).enter(Entrance::Fade));
            Vec::new()
        }
        Kind::Unknown => props
            .name()
            .map(|name| Node::text(name.clone()))
            .into_iter()
            .collect(),
        _ => Vec::new(),
    }
}

/// A widget's border has no width of its own: it is a hairline, even under a canvas.
fn paint(props: &mut Props, fill: Color, line: Option<Color>, ink: Option<Color>) {
    props.look.fill.get_or_insert(fill.into());
    props.look.border = props.look.border.or(line.map(|color| (0.0, color)));
    props.font.color = props.font.color.or(ink);
}

fn label(props: &Props) -> Option<Node> {
    let text: Text = props.text.clone().filter(|text| !text.plain.is_empty())?;
    let mut label = Node::text(text);
    label.props.font = props.font.clone();
    label.props.font.color = None;
    Some(label)
}
