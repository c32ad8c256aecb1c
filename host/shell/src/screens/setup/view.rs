//! The start screen's layout.

use super::declarations::{Control, Uses};
use super::{SetupScreen, fields, unfinished};
use crate::cover::cover;
use crate::rules_card::rules_card;
use crate::{challenge_code, parts};
use parlour_games::form::Form;
use parlour_protocol::prelude::*;

impl SetupScreen {
    pub(super) fn page(&self) -> Node {
        let uses = &self.uses;
        let fields = match (&self.form, &self.failure) {
            (Some(form), _) if form.manifest.options.is_empty() => {
                vec![rules_card(&self.plugin, &uses.words)]
            }
            (Some(form), _) => {
                fields::view(form, &self.gallery, &self.progress, &self.plugin, uses)
            }
            (None, Some(failure)) => vec![parts::empty("circle-alert", failure)],
            (None, None) => vec![parts::spinner()],
        };
        let is_low = uses.window.is_low_and_wide();
        let width = if is_low { 1400.0 } else { 1200.0 };
        let options = Node::list("host-setup-options")
            .grow(1.0)
            .padding_xy(12.0, 8.0)
            .gap(if is_low { 8.0 } else { 12.0 })
            .children(self.challenge_note())
            .children(self.rivals.view(&self.plugin, uses))
            .children(fields);
        let columns = Node::row()
            .up_to(width)
            .grow(1.0)
            .align(Align::Stretch)
            .padding_xy(4.0, 8.0);
        let code = match self.is_practice() || self.lesson.is_some() {
            true => Node::row(),
            false => challenge_code::view(self.preview.code()),
        };
        // Large text in a small window leaves the foot to the button, and shows the options first.
        let (panes, code) = match uses.window.is_cramped() {
            true if self.latest().is_some() => {
                ([self.side(uses), options.child(code)], Node::row())
            }
            true => ([options, self.side(uses).child(code)], Node::row()),
            false => ([self.side(uses), options], code),
        };
        let code = code.grow(1.3);
        let foot = Node::row()
            .up_to(width)
            .padding_xy(16.0, 12.0)
            .gap(16.0)
            .child(code)
            .children(self.replacing_note())
            .child(self.start_button());
        let centred = Node::column()
            .align(Align::Center)
            .child(columns.children(panes));
        let body = parts::with_foot(centred, foot);
        let lesson = parts::action(
            Control::MakeLesson,
            "graduation-cap",
            tr!("lesson-make"),
            uses.window.is_cramped(),
        );
        let lesson = lesson
            .quiet()
            .enabled(self.form.is_some() && !self.lacks_packs());
        let lesson = self.lesson.is_none().then_some(lesson);
        parts::page(uses.words.title(&self.plugin), lesson, body)
    }

    fn start_button(&self) -> Node {
        let start = match self.lesson {
            Some(_) => Node::button(Control::NewGame, tr!("lesson-add-this")).with_icon("plus"),
            None => Node::button(Control::NewGame, tr!("new-game")).with_icon("sparkles"),
        };
        start
            .width(208.0 * self.uses.window.text_scale())
            .primary()
            .enabled(self.form.is_some() && !self.lacks_packs())
            .autofocus()
    }

    /// Says which unfinished game a new one would replace.
    fn replacing_note(&self) -> Option<Node> {
        let game = self.replaced().filter(|_| self.lesson.is_none())?;
        let note = tr!(match self.unfinished.len() {
            _ if self.is_practice() => "setup-replaces-practice",
            1 => "setup-replaces",
            _ if self.latest() == Some(game) => "setup-replaces-latest",
            _ => "setup-replaces-not-practice",
        });
        Some(parts::caption(note).text_align(Align::End).grow(1.0))
    }

    fn side(&self, uses: &Uses) -> Node {
        let plugin = &self.plugin;
        let button = |id: Control, icon: &str, text: Text| Node::button(id, text).with_icon(icon);
        let tagline = Node::text(uses.words.say_for(plugin, &plugin.manifest.tagline));
        // These give way to a list of games, and to very large text.
        let introduction = [
            cover(plugin, &uses.art).radius(16.0).shadow(8.0),
            Node::column()
                .padding_xy(4.0, 8.0)
                .child(tagline.color(Color::MUTED)),
        ];
        let share = if uses.window.is_low_and_wide() {
            0.21
        } else {
            0.3
        };
        let side = Node::list("host-setup-side")
            .width(
                (uses.window.width() * share)
                    .clamp(256.0 * uses.window.text_scale().min(1.25), 380.0),
            )
            .padding_xy(12.0, 8.0)
            .gap(8.0);
        if self.lesson.is_some() {
            return side.children(introduction);
        }
        side.children(
            introduction
                .into_iter()
                .filter(|_| self.unfinished.len() < 2 && !uses.window.is_crowded()),
        )
        .children(
            self.latest()
                .map(|_| button(Control::Continue, "play", tr!("continue")).primary()),
        )
        .children(unfinished::view(&self.unfinished, &plugin.manifest, uses))
        .children(
            plugin
                .manifest
                .tutorial
                .then(|| button(Control::Tutorial, "graduation-cap", tr!("tutorial"))),
        )
        .child(button(Control::Rules, "book-open", tr!("rules")))
        .child(button(
            Control::Rankings,
            "trophy",
            uses.words.ranking_title(plugin).into(),
        ))
        .child(button(Control::OpenSave, "folder-open", tr!("open-saved")))
    }

    fn lacks_packs(&self) -> bool {
        self.form.as_ref().is_some_and(Form::lacks_packs)
    }

    /// What the player should know of missing packs, or of the challenge that they entered.
    fn challenge_note(&self) -> Option<Node> {
        let note = |text: Text| Node::text(text).id("host-challenge-note").role(Role::Alert);
        if let Some(missing) = self.missing.as_ref().filter(|_| self.lacks_packs()) {
            return Some(parts::banner(note(missing.text())).radius(12.0));
        }
        let challenge = self.challenge.as_ref()?;
        let same_deal = self.challenge_whole
            && self
                .preview
                .deal_hash()
                .is_none_or(|hash| challenge.has_deal(hash));
        let warning = match (challenge.has_version_of(&self.plugin.manifest), same_deal) {
            (false, _) => tr!("challenge-other-version"),
            (_, false) => tr!("challenge-other-content"),
            _ => {
                let row = Node::row()
                    .gap(12.0)
                    .padding_xy(16.0, 12.0)
                    .radius(12.0)
                    .fill(Color::GOOD.alpha(0.14));
                return Some(
                    row.child(Node::icon("swords").text_size(20.0).color(Color::GOOD))
                        .child(note(tr!("challenge-ready")).grow(1.0)),
                );
            }
        };
        Some(parts::banner(note(warning)).radius(12.0))
    }
}
