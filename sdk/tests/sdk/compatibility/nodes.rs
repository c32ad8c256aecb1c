//! A node's properties with every field, kind and variant filled in.
//! A sample that has been stored must keep its value: for a new field or variant, add a new sample.

use super::messages::{picture, text};
use super::{Sample, sample, with};
use parlour_sdk::prelude::*;
use parlour_sdk::wire::node::{
    Behaviour, Emphasis, Font, Form, Kind, Layout, Look, Props, Segment,
};

pub fn samples() -> Vec<Sample> {
    [props(), kinds(), values()].into_iter().flatten().collect()
}

fn props() -> Vec<Sample> {
    let layout = with(|it: &mut Layout| {
        it.at = Some(Rect::new(1.0, 2.0, 3.0, 4.0));
        it.width = Length::Fixed(5.0);
        it.height = Length::Share(0.5);
        it.max_width = Some(6.0);
        it.min_height = Some(7.0);
        it.aspect = Some(1.5);
        it.grow = 2.0;
        it.padding = [8.0, 9.0, 10.0, 11.0];
        it.gap = 12.0;
        it.align = Some(Align::Center);
        it.justify = Some(Align::End);
        it.wrap = true;
    });
    let paint = with(|it: &mut Paint| {
        it.from = Color::themed(0x102030, 0x405060);
        it.to = Some(Color::ACCENT.alpha(0.5));
        it.angle = 90.0;
        it.center = Some((0.25, 0.75));
    });
    let look = with(|it: &mut Look| {
        it.fill = Some(paint);
        it.radius = 1.0;
        it.border = Some((2.0, Color::LINE));
        it.shadow = 3.0;
        it.fade = 0.25;
        it.rotation = 45.0;
        it.clip = true;
    });
    let font = with(|it: &mut Font| {
        it.size = TextSize::Exact(13.0);
        it.color = Some(Color::WHITE);
        it.align = Some(Align::Start);
        it.bold = true;
        it.mono = true;
        it.single_line = true;
    });
    let behaviour = with(|it: &mut Behaviour| {
        it.pressable = true;
        it.draggable = true;
        it.drop_target = true;
        it.tracks_pointer = true;
        it.disabled = true;
        it.selected = true;
        it.autofocus = true;
        it.unfocusable = true;
        it.decorative = true;
    });
    let motion = Motion::over(200)
        .after(50)
        .easing(Easing::Linear)
        .enter(Entrance::Pop);
    let full = with(|it: &mut Props| {
        it.kind = Kind::Text;
        it.id = Some("tile".into());
        it.role = Some(Role::Cell);
        it.text = Some(text());
        it.label = Some("Tile".into());
        it.value = Some("5".into());
        it.layout = layout;
        it.look = look;
        it.font = font;
        it.behaviour = behaviour;
        it.motion = Some(motion.enter_from(1.0, -1.0).looping(Looping::Pulse, 900));
    });
    let unsent = with(|it: &mut Props| {
        it.kind = Kind::Stack;
        it.layout.width = Length::Auto;
        it.font.size = TextSize::Body;
    });
    vec![sample("props", full), sample("default-props", unsent)]
}

fn kinds() -> Vec<Sample> {
    let view = Rect::new(0.0, 0.25, 0.5, 0.75);
    let point = Point::new;
    let frames = vec![
        Image::art("fox"),
        Image::from(&picture()),
        Image::svg("<svg/>"),
    ];
    let curve = Segment::Curve(point(5.0, 6.0), point(7.0, 8.0), point(9.0, 10.0));
    let segments = vec![
        Segment::Move(point(1.0, 2.0)),
        Segment::Line(point(3.0, 4.0)),
        curve,
        Segment::Close,
    ];
    let camera = with(|it: &mut Camera| {
        it.target = [1.0, 2.0, 3.0];
        it.distance = 4.0;
        it.yaw = 5.0;
        it.pitch = 6.0;
        it.field_of_view = 7.0;
    });
    let solid = Solid::cylinder([1.0, 2.0, 3.0], 4.0, 5.0).material(Material::Wood);
    vec![
        sample("kind-stack", Kind::Stack),
        sample("kind-row", Kind::Row),
        sample("kind-column", Kind::Column),
        sample(
            "kind-grid",
            Kind::Grid {
                column_width: 240.0,
            },
        ),
        sample("kind-list", Kind::List),
        sample("kind-dialog", Kind::Dialog),
        sample(
            "kind-icon",
            Kind::Icon {
                name: "check".into(),
            },
        ),
        sample(
            "kind-button",
            Kind::Button {
                icon: Some("x".into()),
                emphasis: Emphasis::Danger,
            },
        ),
        sample("kind-choice", Kind::Choice),
        sample("kind-toggle", Kind::Toggle),
        sample("kind-slider", Kind::Slider { position: 0.5 }),
        sample(
            "kind-field",
            Kind::Field {
                content: "Ana".into(),
            },
        ),
        sample("font-lines", with(|it: &mut Font| it.lines = 3)),
        sample("kind-progress", Kind::Progress { done: Some(0.75) }),
        sample(
            "kind-image",
            Kind::Image {
                frames,
                frame_ms: 80,
                crop: Some(view),
                fit: Fit::Cover,
            },
        ),
        sample(
            "kind-canvas",
            Kind::Canvas {
                view,
                fit: Fit::Contain,
            },
        ),
        sample("kind-ellipse", Kind::Ellipse),
        sample("kind-path", Kind::Path { segments }),
        sample("kind-space", Kind::Space { camera }),
        sample("kind-solid", Kind::Solid { solid }),
        sample("kind-confetti", Kind::Confetti),
    ]
}

fn values() -> Vec<Sample> {
    use Role::*;
    let surfaces = [
        Color::BACKGROUND,
        Color::SURFACE,
        Color::SUNKEN,
        Color::LINE,
    ];
    let inks = [
        Color::TEXT,
        Color::MUTED,
        Color::ACCENT,
        Color::ON_ACCENT,
        Color::GOOD,
        Color::WARNING,
        Color::DANGER,
    ];
    vec![
        sample("all-theme-colors", (surfaces, inks)),
        sample(
            "all-roles",
            [Button, Cell, Text, Heading, Image, Status, Alert, Group],
        ),
        sample(
            "all-alignments",
            [Align::Start, Align::Center, Align::End, Align::Stretch],
        ),
        sample("all-plain-lengths", [Length::Auto]),
        sample(
            "all-text-sizes",
            [
                TextSize::Small,
                TextSize::Body,
                TextSize::Heading,
                TextSize::Title,
            ],
        ),
        sample(
            "all-emphases",
            [
                Emphasis::Primary,
                Emphasis::Quiet,
                Emphasis::Danger,
                Emphasis::Normal,
            ],
        ),
        sample(
            "all-easings",
            [Easing::Linear, Easing::Overshoot, Easing::Settle],
        ),
        sample(
            "all-entrances",
            [Entrance::Fade, Entrance::Pop, Entrance::None],
        ),
        sample("all-loopings", [Looping::Pulse, Looping::None]),
        sample(
            "all-materials",
            [Material::Glossy, Material::Wood, Material::Matte],
        ),
        sample("all-forms", [Form::Sphere, Form::Cylinder, Form::Block]),
    ]
}
