//! Makes every number in a node finite and of a sane size, so nothing later has to check.

use parlour_protocol::scene::{Length, TextSize};
use parlour_protocol::wire::node::{Kind, Props, Segment};
use parlour_protocol::{Point, Rect};

const LARGEST: f32 = 1e6;
/// Anything smaller is zero: dividing by it would overflow.
const SMALLEST: f32 = 1e-6;
const MAX_SEGMENTS: usize = 1 << 15;

fn within(number: &mut f32, low: f32, high: f32) {
    *number = if number.is_nan() || number.abs() < SMALLEST {
        0.0
    } else {
        *number
    }
    .clamp(low, high);
}

fn any(number: &mut f32) {
    within(number, -LARGEST, LARGEST);
}

fn length(number: &mut f32) {
    within(number, 0.0, LARGEST);
}

fn point(point: &mut Point) {
    any(&mut point.x);
    any(&mut point.y);
}

fn rect(rect: &mut Rect, least_side: f32) {
    any(&mut rect.x);
    any(&mut rect.y);
    within(&mut rect.w, least_side, LARGEST);
    within(&mut rect.h, least_side, LARGEST);
}

pub(super) fn clean(props: &mut Props) {
    let layout = &mut props.layout;
    layout.at.iter_mut().for_each(|at| rect(at, 0.0));
    for side in [&mut layout.width, &mut layout.height] {
        match side {
            Length::Fixed(size) => length(size),
            Length::Share(share) => within(share, 0.0, 1.0),
            _ => {}
        }
    }
    let optional = layout.max_width.iter_mut().chain(&mut layout.min_height);
    optional
        .chain(&mut layout.padding)
        .chain([&mut layout.gap, &mut layout.grow])
        .for_each(length);
    layout
        .aspect
        .iter_mut()
        .for_each(|aspect| within(aspect, 0.01, 100.0));

    let look = &mut props.look;
    [&mut look.radius, &mut look.shadow]
        .into_iter()
        .chain(look.border.as_mut().map(|border| &mut border.0))
        .for_each(length);
    within(&mut look.fade, 0.0, 1.0);
    any(&mut look.rotation);
    if let Some(paint) = &mut look.fill {
        any(&mut paint.angle);
        paint
            .center
            .iter_mut()
            .flat_map(|(x, y)| [x, y])
            .for_each(|share| within(share, -10.0, 10.0));
    }
    if let TextSize::Exact(size) = &mut props.font.size {
        within(size, 1e-4, LARGEST);
    }
    if let Some(motion) = &mut props.motion {
        motion.entrance_offset.iter_mut().for_each(point);
    }
    kind(&mut props.kind);
}

fn kind(kind: &mut Kind) {
    match kind {
        Kind::Grid { column_width } => within(column_width, 0.01, LARGEST),
        Kind::Slider { position: share } | Kind::Progress { done: Some(share) } => {
            within(share, 0.0, 1.0)
        }
        Kind::Image {
            crop: Some(crop), ..
        } => {
            within(&mut crop.w, 1e-3, 1.0);
            within(&mut crop.h, 1e-3, 1.0);
            within(&mut crop.x, 0.0, 1.0 - crop.w);
            within(&mut crop.y, 0.0, 1.0 - crop.h);
        }
        Kind::Canvas { view, .. } => rect(view, 1e-3),
        Kind::Path { segments } => {
            segments.truncate(MAX_SEGMENTS);
            for segment in segments {
                match segment {
                    Segment::Move(to) | Segment::Line(to) => point(to),
                    Segment::Curve(first, second, end) => {
                        [first, second, end].into_iter().for_each(point)
                    }
                    Segment::Close => {}
                }
            }
        }
        Kind::Space { camera } => {
            camera
                .target
                .iter_mut()
                .chain([&mut camera.yaw])
                .for_each(any);
            within(&mut camera.distance, 1e-3, LARGEST);
            within(&mut camera.pitch, -90.0, 90.0);
            within(&mut camera.field_of_view, 1.0, 140.0);
        }
        Kind::Solid { solid } => {
            solid.center.iter_mut().for_each(any);
            solid.size.iter_mut().for_each(length);
        }
        _ => {}
    }
}
