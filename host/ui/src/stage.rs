//! Where every node is on screen at one moment, in logical pixels, and what lies at a point.

use crate::layout::{ZOOM, canvas_scale};
use crate::motion::{Animator, Pose, sooner};
use crate::scroll::Scrolls;
use crate::theme::Style;
use crate::tree::{Element, Tree};
use crate::{Body, Bounds, Clip, Figure, Finish, Lens, Space, paint};
use glam::{Quat, Vec2, Vec3, vec2};
use parlour_protocol::scene::Material;
use parlour_protocol::wire::node::{self, Kind};
use std::time::Duration;

/// A list lets shadows and focus rings reach this far out of its sides and its ends.
const LIST_BLEED: Vec2 = vec2(12.0, 5.0);

/// One node on screen.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    /// With the opacity and ink that it inherits worked in.
    pub pose: Pose,
    pub bounds: Bounds,
    /// Pixels for each of its units.
    pub zoom: f32,
    pub clip: Clip,
    /// Whether it, or something that carries it, is in motion.
    pub moving: bool,
    /// The 3D view that it is or is in.
    pub view: Option<usize>,
    /// Where its children's origin is, their zoom, and their clip.
    inner: (Vec2, f32, Clip),
}

/// A 3D view, and the node that each of its bodies is.
pub(crate) struct View {
    pub space: Space,
    pub owners: Vec<usize>,
}

#[derive(Default)]
pub(crate) struct Stage {
    pub spots: Vec<Spot>,
    pub views: Vec<View>,
    /// When it will next look different.
    pub changes_at: Option<Duration>,
}

impl Stage {
    pub fn new(
        tree: &Tree,
        style: &Style,
        animator: &Animator,
        scrolls: &Scrolls,
        now: Duration,
    ) -> Self {
        let changes_at = scrolls.is_gliding(now).then_some(now);
        let mut stage = Self {
            spots: Vec::with_capacity(tree.elements.len()),
            views: Vec::new(),
            changes_at,
        };
        for (index, element) in tree.elements.iter().enumerate() {
            let (mut pose, next) = animator.pose(element, style, now);
            stage.changes_at = sooner(stage.changes_at, next);
            let above = element.parent.map(|parent| &stage.spots[parent]);
            let window = Clip {
                bounds: element.rect,
                radius: 0.0,
            };
            let (origin, zoom, clip) = above.map_or((Vec2::ZERO, 1.0, window), |above| above.inner);
            if let Some(above) = above {
                pose.opacity *= above.pose.opacity;
                if element.props.font.color.is_none() {
                    pose.ink = above.pose.ink;
                }
            }
            let mut spot = Spot {
                bounds: Bounds::centred(
                    origin + pose.rect.centre() * zoom,
                    pose.rect.size() * zoom * pose.scale,
                )
                .sane(),
                zoom: (zoom * pose.scale).clamp(ZOOM.0, ZOOM.1),
                clip,
                moving: next.is_some() || above.is_some_and(|above| above.moving),
                view: above.and_then(|above| above.view),
                inner: (origin, zoom, clip),
                pose,
            };
            stage.enter_space(index, element, &mut spot);
            spot.inner = inside(element, &spot, scrolls.offset(element, now));
            stage.spots.push(spot);
        }
        stage
    }

    fn enter_space(&mut self, index: usize, element: &Element, spot: &mut Spot) {
        let [x, y, z, a, b, c, d] = spot.pose.values;
        match (element.kind(), spot.view) {
            (Kind::Space { .. }, _) => {
                let size = spot.bounds.size().max(Vec2::ONE);
                let place = Vec3::new(x, y, z);
                let field = 2.0
                    * ((d.clamp(1.0, 140.0).to_radians() / 2.0).tan() * size.y
                        / size.min_element())
                    .atan();
                let lens = Lens::orbit(
                    spot.bounds,
                    place,
                    b.to_radians(),
                    c.to_radians(),
                    a.max(1e-3),
                    field,
                );
                spot.view = Some(self.views.len());
                let space = Space {
                    lens,
                    bodies: Vec::new(),
                    opacity: spot.pose.opacity,
                };
                self.views.push(View {
                    space,
                    owners: Vec::new(),
                });
            }
            (Kind::Solid { solid }, Some(view)) => {
                let view = &mut self.views[view];
                let body = Body {
                    figure: match solid.form {
                        node::Form::Sphere => Figure::Sphere,
                        node::Form::Cylinder => Figure::Cylinder,
                        node::Form::Block => Figure::Block(element.props.look.radius),
                    },
                    centre: Vec3::new(x, y, z),
                    half: (Vec3::new(a, b, c) * spot.pose.scale / 2.0).max(Vec3::ZERO),
                    rotation: Quat::from_rotation_y(-spot.pose.rotation.to_radians()),
                    color: spot.pose.fill[0].fade(spot.pose.opacity / view.space.opacity.max(1e-6)),
                    finish: match solid.material {
                        Material::Glossy => Finish::Glossy,
                        Material::Wood => Finish::Wood,
                        _ => Finish::Matte,
                    },
                    glow: 0.0,
                };
                // Most solids are scenery, whose place on the screen nothing asks for.
                let props = &element.props;
                let is_scenery = props.id.is_none()
                    && props.name().is_none()
                    && props.value.is_none()
                    && !props.is_control()
                    && element.end == index + 1;
                spot.bounds = if is_scenery {
                    Bounds::default()
                } else {
                    body.extent(&view.space.lens).sane()
                };
                view.space.bodies.push(body);
                view.owners.push(index);
            }
            (Kind::Solid { .. }, None) => spot.bounds = Bounds::default(),
            _ => {}
        }
    }

    /// The frontmost node at `point` that is `wanted`. Other nodes are no obstacle, but a dialog is.
    pub fn hit(
        &self,
        tree: &Tree,
        point: Vec2,
        wanted: impl Fn(&Element) -> bool,
    ) -> Option<usize> {
        let mut picked: Option<(usize, Option<usize>)> = None;
        for index in tree.indices().rev() {
            let element = &tree[index];
            let spot = &self.spots[index];
            if element.inert || !spot.clip.bounds.contains(point) {
                continue;
            }
            if wanted(element) && spot.bounds.contains(point) {
                let inside = match (element.kind(), spot.view) {
                    (Kind::Solid { .. }, Some(view)) => {
                        picked.take_if(|(known, _)| *known != view);
                        picked
                            .get_or_insert_with(|| (view, self.views[view].pick(tree, point)))
                            .1
                            == Some(index)
                    }
                    _ => outline_holds(element, spot, point),
                };
                if inside {
                    return Some(index);
                }
            }
            if element.is_dialog()
                && element
                    .parent
                    .is_some_and(|parent| self.spots[parent].bounds.contains(point))
            {
                return None;
            }
        }
        None
    }
}

impl View {
    /// The node of the nearest solid at a point. One that can be seen through counts only if it is a control.
    fn pick(&self, tree: &Tree, point: Vec2) -> Option<usize> {
        let lens = &self.space.lens;
        let ray = self.space.lens.ray(point);
        let solids = self.space.bodies.iter().zip(self.owners.iter().copied());
        let hits = solids
            .filter(|(body, owner)| body.color.alpha() > 0.9 || tree[*owner].props.is_control())
            .filter_map(|(body, owner)| Some((body.hit(lens.eye, ray)?, owner)));
        hits.min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, owner)| owner)
    }
}

impl Spot {
    /// A point of the screen in the coordinates of the node's children.
    pub fn to_inner(self, point: Vec2) -> Vec2 {
        (point - self.inner.0) / self.inner.1
    }

    /// Pixels for each unit of the node's children.
    pub fn inner_zoom(&self) -> f32 {
        self.inner.1
    }

    /// The part of it that is not cut off.
    pub fn visible(&self) -> Bounds {
        self.bounds.intersect(self.clip.bounds)
    }

    /// The track and the thumb of its scroll bar.
    pub fn scroll_bar(&self, element: &Element) -> Option<(Bounds, Bounds)> {
        if element.overflow <= 0.0 {
            return None;
        }
        // With no padding to stand in, the bar of a bare list stands just outside it.
        let bare = element.props.look.fill.is_none() && crate::layout::padding(element)[1] < 8.0;
        let right =
            (self.bounds.max.x + if bare { LIST_BLEED.x } else { 0.0 }).min(self.clip.bounds.max.x);
        let margin = if element.is_dialog() { 16.0 } else { 4.0 };
        let track = Bounds {
            min: vec2(right - 12.0, self.bounds.min.y + margin),
            max: vec2(right, self.bounds.max.y - margin),
        };
        let height = self.bounds.size().y;
        let overflow = element.overflow * self.zoom;
        let room = track.size().y;
        let length = (room * height / (height + overflow)).max(32.0).min(room);
        let travelled = (self.bounds.min.y - self.inner.0.y) / overflow;
        Some((
            track,
            Bounds::new(
                track.min + vec2(0.0, (room - length) * travelled),
                vec2(12.0, length),
            ),
        ))
    }
}

fn inside(element: &Element, spot: &Spot, scrolled: f32) -> (Vec2, f32, Clip) {
    let cut = |bounds: Bounds| {
        let radius = match element.kind() {
            Kind::Ellipse => bounds.size().min_element() / 2.0,
            _ => paint::radius(element) * spot.zoom,
        };
        // A clip has one outline, so of two that cross the outer's rounding is kept only if it all remains.
        match bounds.intersect(spot.clip.bounds) {
            both if bounds.grow(0.01).covers(spot.clip.bounds) => Clip {
                bounds: both,
                radius: radius.max(spot.clip.radius),
            },
            both => Clip {
                bounds: both,
                radius,
            },
        }
    };
    match element.kind() {
        Kind::Canvas { fit, .. } => {
            let [x, y, w, h, ..] = spot.pose.values;
            let view = Bounds::new(vec2(x, y), vec2(w, h).max(Vec2::splat(1e-3)));
            let zoom = canvas_scale(spot.bounds.size(), view.size(), *fit).clamp(ZOOM.0, ZOOM.1);
            (
                spot.bounds.centre() - view.centre() * zoom,
                zoom,
                cut(spot.bounds),
            )
        }
        kind if matches!(kind, Kind::List | Kind::Dialog) || element.overflow > 0.0 => {
            let mut bounds = spot.bounds;
            if element.props.look.fill.is_none() {
                let at_end = scrolled >= element.overflow;
                bounds.min -= LIST_BLEED * vec2(1.0, f32::from(scrolled <= 0.0));
                bounds.max += LIST_BLEED * vec2(1.0, f32::from(at_end));
            }
            (
                spot.bounds.min - vec2(0.0, scrolled * spot.zoom),
                spot.zoom,
                cut(bounds),
            )
        }
        Kind::Space { .. } => (spot.bounds.min, spot.zoom, cut(spot.bounds)),
        _ if element.props.look.clip => (spot.bounds.min, spot.zoom, cut(spot.bounds)),
        _ => (spot.bounds.min, spot.zoom, spot.clip),
    }
}

/// Whether a point within the node's box is also within its shape.
fn outline_holds(element: &Element, spot: &Spot, point: Vec2) -> bool {
    match element.kind() {
        Kind::Ellipse => ((point - spot.bounds.centre()) / spot.bounds.size()).length() <= 0.5,
        Kind::Path { .. } => paint::outlines(element, spot.bounds, spot.pose.rotation)
            .iter()
            .any(|(points, _)| {
                let edges = points.iter().zip(points.iter().cycle().skip(1));
                let crosses = |(a, b): &(&Vec2, &Vec2)| {
                    (a.y > point.y) != (b.y > point.y)
                        && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
                };
                edges.filter(crosses).count() % 2 == 1
            }),
        _ => true,
    }
}
