//! Animation by node id: each node's pose, on its way from the last scene's to this one's.

use crate::keyed::Keyed;
use crate::theme::Style;
use crate::tree::{Element, NodeKey, Tree};
use crate::{Bounds, Rgba};
use glam::{Vec2, vec2};
use parlour_protocol::scene::{Easing, Entrance, Looping, Motion};
use parlour_protocol::wire::node::Kind;
use std::f32::consts::TAU;
use std::mem::{Discriminant, discriminant};
use std::time::Duration;

/// A pulse rests after this many beats.
const BEATS: u32 = 4;
pub(crate) const CONFETTI: Duration = Duration::from_millis(3200);

/// All of a node that can be animated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub rect: Bounds,
    pub fill: [Rgba; 2],
    pub border: Rgba,
    pub ink: Rgba,
    pub opacity: f32,
    /// Degrees.
    pub rotation: f32,
    /// About its centre, children and all.
    pub scale: f32,
    /// What its kind adds: a view, a camera, a solid's box, or a share from 0 to 1.
    pub values: [f32; 7],
}

/// Where a camera's yaw is in a pose's values.
const YAW: usize = 4;

impl Pose {
    pub fn at_rest(element: &Element, style: &Style) -> Self {
        let props = &element.props;
        let look = &element.props.look;
        let color = |color: Option<_>| color.map_or(Rgba::CLEAR, |color| style.color(color));
        let one = |value: f32| [value, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
        let values = match element.kind() {
            Kind::Canvas { view, .. } => [view.x, view.y, view.w, view.h, 0.0, 0.0, 0.0],
            Kind::Space { camera } => {
                let [x, y, z] = camera.target;
                [
                    x,
                    y,
                    z,
                    camera.distance,
                    camera.yaw,
                    camera.pitch,
                    camera.field_of_view,
                ]
            }
            Kind::Solid { solid } => {
                let [x, y, z] = solid.center;
                let [w, h, d] = solid.size;
                [x, y, z, w, h, d, 0.0]
            }
            Kind::Progress { done } => one(done.unwrap_or(0.0)),
            Kind::Choice | Kind::Toggle => one(f32::from(props.behaviour.selected)),
            _ => one(0.0),
        };
        let greyed = element.disabled && element.is_widget();
        Self {
            rect: element.rect,
            fill: [
                color(look.fill.map(|paint| paint.from)),
                color(look.fill.map(|paint| paint.to.unwrap_or(paint.from))),
            ],
            border: color(look.border.map(|border| border.1)),
            ink: props
                .font
                .color
                .map_or(style.palette().text, |ink| style.color(ink)),
            opacity: (1.0 - look.fade) * if greyed { 0.42 } else { 1.0 },
            rotation: look.rotation,
            scale: 1.0,
            values,
        }
    }

    fn towards(&self, to: &Self, t: f32) -> Self {
        let mix = |a: f32, b: f32| a + (b - a) * t;
        Self {
            rect: self.rect.lerp(to.rect, t),
            fill: [
                self.fill[0].mix(to.fill[0], t),
                self.fill[1].mix(to.fill[1], t),
            ],
            border: self.border.mix(to.border, t),
            ink: self.ink.mix(to.ink, t),
            opacity: mix(self.opacity, to.opacity).clamp(0.0, 1.0),
            rotation: mix(self.rotation, to.rotation),
            scale: mix(self.scale, to.scale),
            values: std::array::from_fn(|i| mix(self.values[i], to.values[i])),
        }
    }

    /// Where a node that rests like this appears from.
    fn entering(mut self, element: &Element, motion: &Motion) -> Self {
        match motion.entrance {
            Entrance::Fade => self.opacity = 0.0,
            Entrance::Pop => self.scale = 0.0,
            _ => {}
        }
        let offset = motion
            .entrance_offset
            .map_or(Vec2::ZERO, |offset| vec2(offset.x, offset.y));
        if matches!(element.kind(), Kind::Solid { .. }) {
            self.values[0] += offset.x;
            self.values[1] += offset.y;
        } else {
            self.rect = self.rect.shift(offset);
        }
        self
    }
}

/// Quick, then settling.
pub(crate) fn settle(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}

/// The share of `span` that has passed since `start`, from 0 to 1.
pub(crate) fn progress(start: Duration, span: Duration, now: Duration) -> f32 {
    if now >= start + span {
        1.0
    } else {
        now.saturating_sub(start).as_secs_f32() / span.as_secs_f32().max(1e-6)
    }
}

fn millis(count: u32) -> Duration {
    Duration::from_millis(count.into())
}

struct Transition {
    from: Pose,
    start: Duration,
    span: Duration,
    easing: Easing,
}

struct Track {
    kind: Discriminant<Kind>,
    to: Pose,
    transition: Option<Transition>,
    looping: Looping,
    /// When it appeared or began its loop; `None` once a loop that ends has been cut short.
    since: Option<Duration>,
}

impl Track {
    fn pose(&self, now: Duration) -> Pose {
        let Some(transition) = self
            .transition
            .as_ref()
            .filter(|it| now < it.start + it.span)
        else {
            return self.to;
        };
        let t = progress(transition.start, transition.span, now);
        let eased = match transition.easing {
            Easing::Linear => t,
            Easing::Overshoot => 1.0 + 2.7 * (t - 1.0).powi(3) + 1.7 * (t - 1.0).powi(2),
            _ => settle(t),
        };
        transition.from.towards(&self.to, eased)
    }
}

#[derive(Default)]
pub(crate) struct Animator {
    tracks: Keyed<NodeKey, Track>,
}

impl Animator {
    /// Sets every node on its way to where `tree` has it.
    pub fn retarget(&mut self, tree: &Tree, style: &Style, now: Duration) {
        let mut old = std::mem::take(&mut self.tracks);
        self.tracks.reserve(old.len());
        for element in tree.elements.iter().filter(|element| is_tracked(element)) {
            let to = Pose::at_rest(element, style);
            let motion = element.props.motion.unwrap_or_default();
            let kind = discriminant(element.kind());
            let towards = |from: Pose| {
                let transition = Transition {
                    from,
                    start: now + millis(motion.delay_ms),
                    span: millis(motion.duration_ms),
                    easing: motion.easing,
                };
                (from != to && !style.reduced_motion).then_some(transition)
            };
            let (transition, since) =
                match old.remove(&element.key).filter(|track| track.kind == kind) {
                    None => (towards(to.entering(element, &motion)), Some(now)),
                    Some(track) => {
                        let since = if track.looping == motion.looping {
                            track.since
                        } else {
                            Some(now)
                        };
                        if track.to == to {
                            (track.transition, since)
                        } else {
                            (towards(departure(track.pose(now), &to, element)), since)
                        }
                    }
                };
            self.tracks.insert(
                element.key,
                Track {
                    kind,
                    to,
                    transition,
                    looping: motion.looping,
                    since,
                },
            );
        }
    }

    /// Ends every transition.
    pub fn settle(&mut self) {
        self.tracks
            .values_mut()
            .for_each(|track| track.transition = None);
    }

    /// Ends every transition, pulse and burst of confetti.
    pub fn finish(&mut self) {
        self.tracks
            .values_mut()
            .for_each(|track| (track.transition, track.since) = (None, None));
    }

    /// How long the node has been there.
    pub fn age(&self, element: &Element, now: Duration) -> Option<Duration> {
        Some(now.saturating_sub(self.tracks.get(&element.key)?.since?))
    }

    /// The node's pose, and the time at which that next changes.
    pub fn pose(
        &self,
        element: &Element,
        style: &Style,
        now: Duration,
    ) -> (Pose, Option<Duration>) {
        let Some(track) = is_tracked(element)
            .then(|| self.tracks.get(&element.key))
            .flatten()
        else {
            return (Pose::at_rest(element, style), None);
        };
        let mut pose = track.pose(now);
        let moving = track
            .transition
            .as_ref()
            .filter(|it| now < it.start + it.span);
        let mut next = moving.map(|transition| transition.start.max(now));
        if let Some(motion) = element
            .props
            .motion
            .filter(|motion| motion.period_ms > 0 && !style.reduced_motion)
        {
            let period = millis(motion.period_ms);
            let age = track.since.map(|since| now.saturating_sub(since));
            if let Some(age) =
                age.filter(|age| motion.looping == Looping::Pulse && *age < period * BEATS)
            {
                pose.scale *= 1.04 - 0.04 * (cycle(age, period) * TAU).cos();
                next = Some(now);
            }
        }
        (pose, next)
    }
}

/// How far `time` is into the current `period`, from 0 to 1.
pub(crate) fn cycle(time: Duration, period: Duration) -> f32 {
    time.div_duration_f64(period).fract() as f32
}

fn is_tracked(element: &Element) -> bool {
    element.props.id.is_some() || matches!(element.kind(), Kind::Confetti)
}

/// The pose to leave from, given the one that the node has now.
fn departure(mut from: Pose, to: &Pose, element: &Element) -> Pose {
    // A node in the flow keeps step with its neighbours, which may have no ids.
    if element.is_dialog() || element.props.layout.at.is_none() && element.props.motion.is_none() {
        from.rect = to.rect;
    }
    if matches!(element.kind(), Kind::Space { .. }) {
        from.values[YAW] += ((to.values[YAW] - from.values[YAW]) / 360.0).round() * 360.0;
    }
    from
}

/// The sooner of two times, either of which may be never.
pub(crate) fn sooner(a: Option<Duration>, b: Option<Duration>) -> Option<Duration> {
    a.into_iter().chain(b).min()
}
