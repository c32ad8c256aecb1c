//! The bar, the board, and what covers the board: pause, hand-over and a crash.

use super::declarations::{Control, Uses};
use super::ending::{Ending, can_retry};
use super::lesson::InLesson;
use super::narrator;
use crate::board::Board;
use crate::{parts, seating};
use parlour_games::troubles;
use parlour_play::{Crash, Session, Unsaved};
use parlour_plugin::Plugin;
use parlour_protocol::prelude::*;
use parlour_quiz::Widget;

/// All that the screen shows.
pub(super) struct View<'a> {
    pub session: &'a Session,
    pub plugin: &'a Plugin,
    pub board: &'a Board,
    pub widget: &'a Widget,
    pub ending: Option<&'a Ending>,
    /// A pause that needs no menu, because a dialog stands over the game.
    pub is_covered: bool,
    pub lesson: Option<&'a InLesson>,
    pub uses: &'a Uses,
}

impl View<'_> {
    pub fn node(&self) -> Node {
        let Self {
            session,
            plugin,
            board,
            widget,
            ending,
            lesson,
            uses,
            ..
        } = *self;
        let body = match (session.crash(), session.hand_over()) {
            (Some((crash, repeated)), _) => curtain(crashed(self, crash, repeated)),
            _ if session.is_paused() && !self.is_covered => curtain(pause_menu(self)),
            (_, Some(seat)) => curtain(hand_over(session, plugin, seat, uses)),
            _ => Node::row()
                .grow(1.0)
                .align(Align::Stretch)
                .child(
                    board
                        .room(widget)
                        .children(ending.and_then(Ending::confetti)),
                )
                .children(ending.map(|ending| ending.view(session, plugin, board, lesson, uses))),
        };
        Node::column()
            .child(bar(self))
            .children(session.unsaved().map(not_saved))
            .child(body)
    }
}

fn not_saved(unsaved: &Unsaved) -> Node {
    let text = match unsaved {
        Unsaved::Slow => tr!("not-saved-yet", cause = tr!("cause-slow")),
        Unsaved::Failed(error) => troubles::not_saved(error),
    };
    let text = Node::text(text).id("host-not-saved").role(Role::Alert);
    parts::banner(text.text_size(TextSize::Small))
}

fn bar(view: &View) -> Node {
    let View {
        session,
        plugin,
        board,
        widget,
        lesson,
        uses,
        ..
    } = *view;
    let live = session.crash().is_none() && !session.is_paused() && session.scene().is_some();
    let busy = (live && session.is_thinking()).then(|| {
        Node::progress(None)
            .size(20.0, 20.0)
            .id("host-thinking")
            .label(tr!("thinking"))
    });
    let (icon, label) = if session.is_paused() {
        ("play", tr!("resume"))
    } else {
        ("pause", tr!("pause"))
    };
    let is_over = session.status().outcome.is_some();
    let may_rank = !session.deal().tutorial && !is_over && lesson.is_none();
    // What has been handed in cannot be taken back.
    let has_undo = plugin.manifest.undo && !(is_over && lesson.is_some());
    let help = |id: Control, icon: &str, label: Text| {
        Node::icon_button(id, icon, label).when(may_rank, |it| it.value(tr!("help-unranks")))
    };
    let buttons = [
        narrator::button(widget, uses).filter(|_| live),
        plugin.manifest.hints.then(|| {
            help(Control::Hint, "lightbulb", tr!("hint")).enabled(live && session.can_hint())
        }),
        has_undo.then(|| {
            help(Control::Undo, "undo-2", tr!("undo")).enabled(live && session.can_undo())
        }),
        has_undo.then(|| {
            Node::icon_button(Control::Redo, "redo-2", tr!("redo"))
                .enabled(live && session.can_redo())
        }),
        Some(Node::icon_button(Control::Pause, icon, label).enabled(session.crash().is_none())),
    ];
    let mut rest = [
        board.status(),
        Node::row().children(buttons.into_iter().flatten()),
    ];
    // If the status must go on a line of its own, the buttons still share the first.
    if uses.window.is_cramped() {
        rest.reverse();
    }
    let title = uses.words.title(plugin);
    let [back, title] = parts::back_and_title(match lesson {
        Some(lesson) if uses.window.is_crowded() => lesson.pupil().into(),
        Some(lesson) => lesson.title(title),
        None => title,
    });
    // The name would put the bar on two lines, and the board needs that room more.
    let is_squeezed = uses.window.is_crowded() && lesson.is_none();
    let title = match is_squeezed || uses.window.is_cramped() {
        true => Node::rect().grow(1.0),
        false => title,
    };
    parts::bar([back, title].into_iter().chain(busy).chain(rest))
}

/// Stands in the board's place.
fn curtain(card: Node) -> Node {
    let card = card.card().shadow(24.0).padding(24.0).gap(12.0);
    Node::column()
        .grow(1.0)
        .fill(Color::SUNKEN)
        .padding(16.0)
        .centered()
        .child(card)
}

fn button(id: Control, icon: &str, text: Text) -> Node {
    Node::button(id, text).with_icon(icon)
}

fn pause_menu(view: &View) -> Node {
    let View {
        session,
        plugin,
        widget,
        uses,
        ..
    } = *view;
    let about = match widget.is_asking() {
        true if widget.is_timed() => tr!("question-paused-timed"),
        true if !view.lesson.is_some_and(InLesson::is_sealed) => tr!("question-paused-about"),
        _ => tr!("paused-about"),
    };
    let real = !session.deal().tutorial;
    let is_saved = real && session.unsaved().is_none();
    let choices = [
        (real, Control::NewGame, "sparkles", "new-game"),
        (
            can_retry(session, plugin),
            Control::Retry,
            "rotate-ccw",
            "retry",
        ),
        (true, Control::Restart, "sliders-horizontal", "restart"),
        (real, Control::Save, "save", "save-to-file"),
        (true, Control::Rules, "book-open", "rules"),
        (true, Control::Settings, "settings", "settings"),
        (true, Control::Leave, "log-out", "leave"),
    ];
    let is_open = session.status().outcome.is_none();
    let in_lesson = [
        (true, Control::Rules, "book-open", "rules"),
        (true, Control::Settings, "settings", "settings"),
        (is_open, Control::HandIn, "send", "lesson-give-up"),
        (true, Control::Leave, "users", "lesson-to-names"),
    ];
    let choices = match view.lesson {
        Some(_) => in_lesson.to_vec(),
        None => choices.to_vec(),
    };
    let choices = choices
        .into_iter()
        .filter(|choice| choice.0)
        .map(|(_, id, icon, text)| button(id, icon, tr!(text)));
    Node::column()
        .up_to(520.0 * uses.window.text_scale())
        .child(
            Node::text(tr!("paused"))
                .id("host-paused")
                .heading()
                .text_size(TextSize::Title)
                .centered(),
        )
        .children(is_saved.then(|| parts::caption(about).centered()))
        .child(
            button(Control::Resume, "play", tr!("resume"))
                .primary()
                .autofocus(),
        )
        .child(
            Node::grid(200.0 * uses.window.text_scale())
                .gap(8.0)
                .children(choices),
        )
}

fn hand_over(session: &Session, plugin: &Plugin, seat: Seat, uses: &Uses) -> Node {
    let players = seating::players(&session.deal().seats, plugin, &uses.profiles, &uses.words);
    let player = players.into_iter().nth(seat.index()).unwrap_or_default();
    Node::column()
        .up_to(440.0)
        .child(
            Node::row()
                .justify(Align::Center)
                .child(Node::image(player.avatar).size(112.0, 112.0)),
        )
        .child(
            Node::text(tr!("hand-over", name = &player.name))
                .id("host-hand-over-title")
                .heading()
                .role(Role::Alert)
                .centered(),
        )
        .child(
            Node::text(tr!("hand-over-about"))
                .color(Color::MUTED)
                .centered(),
        )
        .child(
            Node::button(Control::HandOver, tr!("hand-over-ready"))
                .primary()
                .autofocus(),
        )
}

fn crashed(view: &View, crash: &Crash, repeated: bool) -> Node {
    let View {
        session,
        plugin,
        uses,
        ..
    } = *view;
    let earlier = session
        .journal()
        .and_then(|journal| journal.previous())
        .is_some();
    let log = uses
        .runners
        .log_file(&plugin.manifest.id)
        .display()
        .to_string();
    let choices = [
        (repeated && earlier).then(|| button(Control::StepBack, "undo-2", tr!("crash-step-back"))),
        match view.lesson {
            Some(_) => Some(button(Control::HandIn, "send", tr!("lesson-give-up"))),
            None => {
                repeated.then(|| button(Control::Restart, "sliders-horizontal", tr!("restart")))
            }
        },
        Some(button(Control::Leave, "log-out", tr!("leave"))),
    ];
    let icon = Node::icon("circle-alert")
        .text_size(28.0)
        .color(Color::DANGER);
    Node::column()
        .up_to(600.0)
        .child(
            Node::row()
                .gap(12.0)
                .child(icon)
                .child(Node::text(tr!("crash-title")).heading()),
        )
        .child(
            Node::text(uses.words.crash(crash, plugin))
                .id("host-crash")
                .role(Role::Alert),
        )
        .child(
            Node::text(tr!(if repeated {
                "crash-again"
            } else {
                "crash-safe"
            }))
            .color(Color::MUTED),
        )
        .child(parts::caption(tr!("crash-log", file = log)))
        .child(
            button(Control::Recover, "play", tr!("crash-recover"))
                .primary()
                .autofocus(),
        )
        .child(
            Node::grid(160.0)
                .gap(8.0)
                .children(choices.into_iter().flatten()),
        )
}
