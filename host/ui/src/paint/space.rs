//! A 3D view, and the inscriptions on its solids.

use super::Painter;
use crate::stage::{Spot, View};
use crate::{Bounds, Draw, Figure, Lens, Rgba};
use glam::{Vec2, Vec3, vec2};
use parlour_protocol::scene::TextSize;
use std::sync::Arc;

/// Each inscription is tested against every solid.
const MAX_INSCRIPTIONS: usize = 512;

impl Painter<'_> {
    pub(super) fn space(&mut self, spot: &Spot) {
        let ui = self.ui;
        let Some(view) = spot.view.map(|view| &ui.stage.views[view]) else {
            return;
        };
        let mut space = view.space.clone();
        space.lens = Lens {
            viewport: self.pen.snap(spot.bounds),
            focal: space.lens.focal * self.pen.scale,
            ..space.lens
        };
        for (body, owner) in space.bodies.iter_mut().zip(&view.owners) {
            let touch = self.touch(&ui.tree[*owner]);
            body.glow = if touch.pressed {
                0.15
            } else {
                0.45 * touch.hover
            };
        }
        self.pen.push(Draw::Space(Arc::new(space)));

        self.pen.clip.bounds = self.pen.clip.bounds.intersect(self.pen.snap(spot.bounds));
        let inscribed =
            (0..view.owners.len()).filter(|&body| ui.tree[view.owners[body]].block.is_some());
        for body in inscribed.take(MAX_INSCRIPTIONS) {
            self.inscription(view, body);
        }
    }

    fn inscription(&mut self, view: &View, index: usize) {
        let body = &view.space.bodies[index];
        let lens = &view.space.lens;
        let owner = view.owners[index];
        let element = &self.ui.tree[owner];
        let spot = &self.ui.stage.spots[owner];
        let Some(block) = &element.block else { return };
        // A flat thing is written on its top.
        let flat = body.figure != Figure::Sphere && body.half.y < body.half.x.min(body.half.z);
        let anchor = body.centre
            + if flat {
                Vec3::Y * body.half.y
            } else {
                Vec3::ZERO
            };
        let Some(centre) = lens.project(anchor) else {
            return;
        };
        let size = match element.props.font.size {
            TextSize::Exact(size) => size * spot.pose.scale,
            _ => (if flat { body.half.z } else { body.half.y } * 1.1)
                .min(body.half.x * 1.5 / block.extent.x),
        };
        let ink = match element.props.font.color {
            Some(_) => spot.pose.ink,
            None if body.color.luminance() > 0.28 => Rgba([0.13, 0.1, 0.08, 1.0]),
            None => Rgba::WHITE,
        };
        // Whole sizes, or an orbiting camera would need new glyphs for every frame.
        let em = (size * lens.focal / lens.depth(anchor)).round();
        let letters = Bounds::centred(centre, vec2(block.extent.x * 0.8, 0.65) * em);
        let ink = ink.fade(spot.pose.opacity * self.legibility(view, index, letters));
        self.pen.text(block, em, letters, Vec2::splat(0.5), ink);
    }

    /// Text is not depth-tested, so it fades as nearer solids cover its corners, from 1 to 0.
    fn legibility(&self, view: &View, index: usize, letters: Bounds) -> f32 {
        let bodies = &view.space.bodies;
        let lens = &view.space.lens;
        // The cone from the eye through the letters, against a ball round each solid.
        let axis = lens.ray(letters.centre());
        let spread = letters.size().length() / 2.0 / lens.focal;
        let may_cover = |other: &usize| {
            let body = &bodies[*other];
            let offset = body.centre - lens.eye;
            let radius = body.half.length();
            *other != index
                && body.color.alpha() > 0.9
                && offset.reject_from(axis).length() <= radius + spread * (offset.length() + radius)
        };
        let near: Vec<usize> = (0..bodies.len()).filter(may_cover).collect();
        let is_covered = |point: &Vec2| {
            let reach = |body: usize| bodies[body].hit(lens.eye, lens.ray(*point));
            reach(index).is_some_and(|own| {
                near.iter()
                    .filter_map(|other| reach(*other))
                    .any(|other| other < own * 0.9999)
            })
        };
        match letters.corners().into_iter().filter(is_covered).count() {
            _ if is_covered(&letters.centre()) => 0.0,
            0 => 1.0,
            1 => 0.55,
            _ => 0.0,
        }
    }
}
