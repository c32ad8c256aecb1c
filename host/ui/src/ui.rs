//! The engine's face: settings and a scene in, frames out.

use crate::access::Announcements;
use crate::field::{Clipboard, Fields};
use crate::input::{Finger, Focus, Keyboard, Pointer};
use crate::motion::Animator;
use crate::scroll::Scrolls;
use crate::stage::Stage;
use crate::text::Typesetter;
use crate::theme::Style;
use crate::tree::{Graft, Tree};
use crate::{Frame, Theme, layout, paint};
use glam::{Vec2, vec2};
use parlour_protocol::Node;
use parlour_protocol::scene::TextSize;
use std::time::Duration;

/// One window's worth of interface.
///
/// It reads no clock: each `now` is the time since any one moment, and never goes back.
pub struct Ui {
    pub(crate) style: Style,
    /// The window's own size and scale.
    viewport: (Vec2, f32),
    /// The same, as the zoom leaves them. Everything inside is measured in these pixels.
    pub(crate) size: Vec2,
    pub(crate) scale: f32,
    pub(crate) now: Duration,
    pub(crate) setter: Typesetter,
    pub(crate) tree: Tree,
    flexboxes: layout::Flexboxes,
    pub(crate) animator: Animator,
    pub(crate) scrolls: Scrolls,
    /// Always that of `tree` at `now`.
    pub(crate) stage: Stage,
    pub(crate) pointer: Pointer,
    pub(crate) finger: Option<Finger>,
    pub(crate) keyboard: Keyboard,
    pub(crate) focus: Focus,
    pub(crate) fields: Fields,
    pub(crate) announcements: Announcements,
    /// Whether anything has changed since the last frame.
    pub(crate) dirty: bool,
    /// When the last frame goes out of date by itself.
    next_frame: Option<Duration>,
    scenes: u64,
}

impl Default for Ui {
    fn default() -> Self {
        Self::new()
    }
}

impl Ui {
    /// An empty interface of 1280×800 in the bundled light theme.
    pub fn new() -> Self {
        Self {
            style: Style::default(),
            viewport: (vec2(1280.0, 800.0), 1.0),
            size: vec2(1280.0, 800.0),
            scale: 1.0,
            now: Duration::ZERO,
            setter: Typesetter::new(),
            tree: Tree::default(),
            flexboxes: layout::Flexboxes::default(),
            animator: Animator::default(),
            scrolls: Scrolls::default(),
            stage: Stage::default(),
            pointer: Pointer::default(),
            finger: None,
            keyboard: Keyboard::default(),
            focus: Focus::default(),
            fields: Fields::default(),
            announcements: Announcements::default(),
            dirty: true,
            next_frame: None,
            scenes: 0,
        }
    }

    /// Sets the colours and type sizes.
    pub fn set_theme(&mut self, theme: Theme) {
        self.restyle(|style| style.theme = theme);
    }

    /// Chooses the theme's dark or light colours.
    pub fn set_dark(&mut self, dark: bool) {
        self.restyle(|style| style.dark = dark);
    }

    /// Chooses the theme's colours of high contrast, with stronger edges and focus rings.
    pub fn set_high_contrast(&mut self, high: bool) {
        self.restyle(|style| style.high_contrast = high);
    }

    /// Sets letters and lines further apart.
    pub fn set_wide_spacing(&mut self, wide: bool) {
        if self.setter.set_wide(wide) {
            self.tree.reshape(&mut self.setter);
        }
        self.restyle(|style| style.wide_spacing = wide);
    }

    /// Enlarges everything, as if the window were smaller. Input and [nodes](Self::nodes) stay in the
    /// window's own logical pixels.
    pub fn set_zoom(&mut self, zoom: f32) {
        self.restyle(|style| {
            style.zoom = if zoom.is_finite() {
                zoom.clamp(0.5, 4.0)
            } else {
                1.0
            }
        });
    }

    /// Multiplies the theme's type sizes, and the widgets with them.
    pub fn set_text_scale(&mut self, scale: f32) {
        self.restyle(|style| {
            style.text_scale = if scale.is_finite() {
                scale.clamp(0.5, 4.0)
            } else {
                1.0
            }
        });
    }

    /// Makes everything jump to its end instead of moving.
    pub fn set_reduced_motion(&mut self, reduced: bool) {
        self.restyle(|style| style.reduced_motion = reduced);
    }

    /// Sets the size in logical pixels, and how many physical pixels each of those takes.
    pub fn set_viewport(&mut self, width: f32, height: f32, scale: f32) {
        let side = |side: f32| {
            if side.is_nan() {
                0.0
            } else {
                side.clamp(0.0, 65536.0)
            }
        };
        let viewport = (
            vec2(side(width), side(height)),
            if scale.is_finite() {
                scale.clamp(0.25, 8.0)
            } else {
                1.0
            },
        );
        if std::mem::replace(&mut self.viewport, viewport) != viewport {
            self.rearrange();
        }
    }

    /// Gives the arrows, Space and Enter to the game, except while a control or dialog has them.
    pub fn set_takes_keys(&mut self, takes_keys: bool) {
        self.keyboard.game_takes_keys = takes_keys;
    }

    /// Connects fields to the system's clipboard. Until then they share one of their own.
    pub fn set_clipboard(&mut self, clipboard: Box<dyn Clipboard>) {
        self.fields.clipboard = clipboard;
    }

    /// Shows a scene whose texts are all plain strings. One equal to the last changes nothing.
    pub fn set_scene(&mut self, root: Node, now: Duration) {
        self.set_grafted_scene(root, Vec::new(), now);
    }

    /// The same, with each of `grafts` in the place of the node that has its id.
    pub fn set_grafted_scene(&mut self, root: Node, grafts: Vec<Graft>, now: Duration) {
        let tree = Tree::new(root, grafts, self.tree.elements.len(), &mut self.setter);
        if tree.same_as(&self.tree) {
            return;
        }
        self.now = self.now.max(now);
        self.scenes += 1;
        let old = std::mem::replace(&mut self.tree, tree);
        self.fields.receive(&self.tree);
        self.lay_out(&old);
        self.scrolls.retain(&self.tree);
        self.restage();
        self.refocus(&old);
        self.announce_alerts(&old);
    }

    /// How many different scenes have been set.
    pub fn scenes(&self) -> u64 {
        self.scenes
    }

    /// What to draw now.
    pub fn frame(&mut self, now: Duration) -> Frame {
        self.advance(now);
        self.update_hover();
        self.prepare_fields();
        let (frame, next) = paint::frame(self);
        self.dirty = false;
        self.next_frame = next;
        frame
    }

    /// When the next frame is due: a time already reached means at once, and `None` that the
    /// screen is still.
    pub fn redraw_at(&self) -> Option<Duration> {
        if self.dirty {
            Some(Duration::ZERO)
        } else {
            self.next_frame
        }
    }

    /// Jumps every transition to its end, as if the player had waited. So the next click is
    /// never the second half of a double click.
    pub fn finish_transitions(&mut self) {
        self.animator.finish();
        self.scrolls.finish();
        if self.stage.changes_at.is_some() {
            let was_still = self.redraw_at().is_none();
            self.restage();
            self.dirty = !was_still;
        }
        self.update_hover();
        self.pointer.rest();
    }

    /// Moves the clock on.
    pub(crate) fn advance(&mut self, now: Duration) {
        if now > self.now {
            let passed = now - self.now;
            self.now = now;
            self.scroll_at_edge(passed);
            self.select_past_edge();
            if self.stage.changes_at.is_some_and(|at| at <= now) {
                self.restage();
            }
        }
    }

    pub(crate) fn restage(&mut self) {
        if self.style.reduced_motion {
            self.scrolls.finish();
        }
        self.stage = Stage::new(
            &self.tree,
            &self.style,
            &self.animator,
            &self.scrolls,
            self.now,
        );
        self.dirty = true;
    }

    /// Shapes what has changed in the fields, and makes room for those that have grown.
    pub(crate) fn prepare_fields(&mut self) {
        if self.fit_fields() {
            self.lay_out(&Tree::default());
            self.restage();
        }
    }

    /// True if a field is no longer as tall as its text needs.
    fn fit_fields(&mut self) -> bool {
        self.fields
            .prepare(&self.tree, &mut self.setter, self.focus.key, self.size.y);
        self.fields.set_rows(&mut self.tree)
    }

    fn lay_out(&mut self, old: &Tree) {
        self.tree.set_type_sizes(&self.style);
        self.fields.set_rows(&mut self.tree);
        self.place(old);
        // A field's rows are known only once its width is.
        if self.fit_fields() {
            self.place(&Tree::default());
            self.fit_fields();
        }
        self.animator.retarget(&self.tree, &self.style, self.now);
    }

    fn place(&mut self, old: &Tree) {
        let style = &self.style;
        let page = layout::Page {
            size: self.size,
            enlargement: style.enlargement(),
            text_scale: style.text_scale,
            gives_way: style.enlargement() > 1.001 || style.wide_spacing,
            em: style.text_size(TextSize::Body),
        };
        layout::lay_out(
            &mut self.tree,
            old,
            &mut self.flexboxes,
            &mut self.setter,
            page,
        );
    }

    fn restyle(&mut self, change: impl FnOnce(&mut Style)) {
        let before = self.style.clone();
        change(&mut self.style);
        if self.style != before {
            self.rearrange();
            // Text of another size moves everything, and the player must not lose their place.
            if let Some(index) = self
                .focused()
                .filter(|_| self.focus.visible || self.is_editing())
            {
                self.scroll_into_view(index);
            }
        }
    }

    /// Lays the same scene out again, with no motion.
    fn rearrange(&mut self) {
        self.size = self.viewport.0 / self.style.zoom;
        self.scale = self.viewport.1 * self.style.zoom;
        self.lay_out(&Tree::default());
        self.animator.settle();
        self.restage();
    }
}
