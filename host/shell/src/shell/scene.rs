//! Puts the screens, the notices and the player's settings together as one scene.

use super::Shell;
use crate::screen::Screen;
use crate::services::Cue;
use parlour_protocol::{Color, Node};
use std::time::Duration;

impl Shell {
    /// Rebuilds the scene if need be, and follows the screens' cues.
    pub(super) fn present(&mut self, now: Duration) {
        let cues = self.services.window.take_cues().into_iter();
        let (late, early): (Vec<_>, Vec<_>) =
            cues.partition(|cue| matches!(cue, Cue::RevealNew(_) | Cue::FocusNew(_)));
        early.into_iter().for_each(|cue| self.follow(cue));
        if self.services.window.take_redraw() {
            self.show(now);
        }
        late.into_iter().for_each(|cue| self.follow(cue));
    }

    fn follow(&mut self, cue: Cue) {
        match cue {
            Cue::Announce(words) => self.ui.announce(words),
            Cue::Reveal(id) | Cue::RevealNew(id) => self.ui.reveal(&id),
            Cue::Focus(id) | Cue::FocusNew(id) => self.ui.focus_on(&id),
        }
    }

    fn show(&mut self, now: Duration) {
        let all = &self.services;
        let base = self.stack.base();
        let top = self.stack.top();
        // Only one dialog shows at a time.
        let shown = [base].into_iter().chain(top.is_dialog().then_some(top));
        // The toast floats over the screens alone, so that it covers neither strip.
        let screens = Node::stack()
            .grow(1.0)
            .child(Node::stack().children(shown.map(Screen::view)))
            .children(all.notices.toast());
        let page = Node::column()
            .child(screens)
            .children(all.storage.strip())
            .children(all.imports.strip())
            .children(all.notices.strip());
        let mut root = Node::stack().fill(Color::BACKGROUND).child(page);
        root.visit_mut(&mut |props| all.words.translate(props));
        let grafts = base.grafts();
        all.formulas.request();

        self.ui.set_dark(all.preferences.is_dark());
        let legibility = all.eyesight.legibility();
        self.ui.set_high_contrast(legibility.high_contrast);
        self.ui.set_wide_spacing(legibility.wide_spacing);
        self.ui.set_zoom(all.window.zoom());
        self.ui.set_text_scale(all.window.text_scale());
        self.ui
            .set_reduced_motion(all.preferences.settings().reduced_motion);
        self.ui.set_takes_keys(top.takes_keys());
        self.ui.set_tab_start(top.tab_start());
        self.ui.set_grafted_scene(root, grafts, now);
    }

    pub(super) fn read_theme(&mut self) {
        let (theme, problems) = self.services.content.layers.table("theme.toml");
        self.ui.set_theme(theme.unwrap_or_default());
        self.services.notices.report(problems, None);
    }
}
