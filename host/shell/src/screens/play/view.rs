//! The bar, the board, and what covers the board: pause, hand-over and a crash.

use super::ending::Ending;
use crate::app::App;
use crate::{parts, stage};
use parlour_play::{Crash, Session};
use parlour_protocol::prelude::*;
use parlour_quiz::Widget;

/// `covered` is a pause that needs no menu, because a dialog stands over the game.
pub(super) fn view(
    session: &Session,
    widget: &Widget,
    ending: Option<&Ending>,
    covered: bool,
    app: &App,
) -> Node {
    let body = match (session.crash(), session.hand_over()) {
        (Some((crash, repeated)), _) => curtain(crashed(session, crash, repeated, app)),
        _ if session.is_paused() && !covered => curtain(pause_menu(session, widget, app)),
        (_, Some(seat)) => curtain(hand_over(session, seat, app)),
        _ => {
            let board = stage::board(session.scene(), widget, session.plugin(), app)
                .children(ending.and_then(Ending::confetti));
            Node::row()
                .grow(1.0)
                .align(Align::Stretch)
                .child(board)
                .children(ending.map(|ending| ending.view(session, app)))
        }
    };
    let unsaved = session.save_failure().map(|cause| {
        let text = Node::text(tr!("not-saved", cause = cause))
            .id("host-not-saved")
            .role(Role::Alert);
        parts::banner(text.text_size(TextSize::Small))
    });
    Node::column()
        .child(bar(session, app))
        .children(unsaved)
        .child(body)
}

fn bar(session: &Session, app: &App) -> Node {
    let plugin = session.plugin();
    let status = session.status();
    let live = session.crash().is_none() && !session.is_paused() && session.scene().is_some();
    let busy = (live && (status.thinking.is_some() || status.working)).then(|| {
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
    let buttons = [
        plugin.manifest.hints.then(|| {
            Node::icon_button("hint", "lightbulb", tr!("hint")).enabled(live && session.can_hint())
        }),
        plugin.manifest.undo.then(|| {
            Node::icon_button("undo", "undo-2", tr!("undo")).enabled(live && session.can_undo())
        }),
        plugin.manifest.undo.then(|| {
            Node::icon_button("redo", "redo-2", tr!("redo")).enabled(live && session.can_redo())
        }),
        Some(Node::icon_button("host-pause", icon, label).enabled(session.crash().is_none())),
    ];
    let rest = [
        stage::status(session.scene(), plugin, app),
        Node::row().children(buttons.into_iter().flatten()),
    ];
    parts::bar(
        parts::back_and_title(parts::title(app, plugin))
            .into_iter()
            .chain(busy)
            .chain(rest),
    )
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

fn button(id: &str, icon: &str, text: Text) -> Node {
    Node::button(id, text).with_icon(icon)
}

fn pause_menu(session: &Session, widget: &Widget, app: &App) -> Node {
    let about = match widget.is_asking() {
        true => tr!("question-paused-about"),
        false => tr!("paused-about"),
    };
    let real = !session.deal().tutorial;
    let choices = [
        (real, "host-new", "sparkles", "new-game"),
        (
            real && session.status().dealt,
            "host-retry",
            "rotate-ccw",
            "retry",
        ),
        (true, "host-restart", "sliders-horizontal", "restart"),
        (real, "host-save", "save", "save-to-file"),
        (true, "host-rules", "book-open", "rules"),
        (true, "host-settings", "settings", "settings"),
        (true, "host-leave", "log-out", "leave"),
    ];
    let choices = choices
        .into_iter()
        .filter(|choice| choice.0)
        .map(|(_, id, icon, text)| button(id, icon, tr!(text)));
    Node::column()
        .up_to(520.0 * app.text_scale())
        .child(
            Node::text(tr!("paused"))
                .id("host-paused")
                .heading()
                .text_size(TextSize::Title)
                .centered(),
        )
        .children(real.then(|| parts::caption(about).centered()))
        .child(
            button("host-resume", "play", tr!("resume"))
                .primary()
                .autofocus(),
        )
        .child(
            Node::grid(200.0 * app.text_scale())
                .gap(8.0)
                .children(choices),
        )
}

fn hand_over(session: &Session, seat: Seat, app: &App) -> Node {
    let players = stage::players(&session.deal().seats, session.plugin(), app);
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
            Node::button("host-hand-over", tr!("hand-over-ready"))
                .primary()
                .autofocus(),
        )
}

fn crashed(session: &Session, crash: &Crash, repeated: bool, app: &App) -> Node {
    let plugin = session.plugin();
    let earlier = session
        .journal()
        .and_then(|journal| journal.previous())
        .is_some();
    let log = app
        .runners
        .log_file(&plugin.manifest.id)
        .display()
        .to_string();
    let choices = [
        (repeated && earlier).then(|| button("host-step-back", "undo-2", tr!("crash-step-back"))),
        repeated.then(|| button("host-restart", "sliders-horizontal", tr!("restart"))),
        Some(button("host-leave", "log-out", tr!("leave"))),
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
            Node::text(stage::crash_text(crash, plugin, app))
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
            button("recover", "play", tr!("crash-recover"))
                .primary()
                .autofocus(),
        )
        .child(
            Node::grid(160.0)
                .gap(8.0)
                .children(choices.into_iter().flatten()),
        )
}
