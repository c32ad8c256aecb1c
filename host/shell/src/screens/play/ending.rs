//! The panel beside the board once a game has ended.

use crate::app::{App, Task};
use crate::challenge::{Challenge, deal_hash};
use crate::form::Form;
use crate::screens::ranking_table::{self, RankingTable};
use crate::{parts, stage};
use parlour_play::Session;
use parlour_protocol::Verdict;
use parlour_protocol::prelude::*;
use parlour_store::{Group, Occupant};

pub(super) struct Ending {
    /// Whether a person has won just now.
    celebrated: bool,
    table: Option<RankingTable>,
    /// The form is needed for the challenge code.
    form: Option<Task<Option<Form>>>,
    code: Option<String>,
}

pub(super) fn width(app: &App) -> f32 {
    (app.size.0 * 0.27).clamp(304.0, 400.0) * app.text_scale().min(1.25)
}

/// Who won, in words.
pub(super) fn headline(session: &Session, app: &App) -> String {
    let plugin = session.plugin();
    let outcome = session.status().outcome.clone().unwrap_or_default();
    let players = stage::players(&session.deal().seats, plugin, app);
    let winner = outcome
        .winners
        .first()
        .and_then(|seat| players.get(seat.index()))
        .filter(|_| players.len() > 1);
    let plain = match (winner, outcome.verdict(Seat(0))) {
        (Some(winner), _) if outcome.winners.len() == 1 => tr!("end-winner", name = &winner.name),
        (_, Verdict::Won) => tr!("end-won"),
        (_, Verdict::Lost) => tr!("end-lost"),
        (_, Verdict::Draw) => tr!("end-draw"),
    };
    app.say_for(plugin, outcome.title.as_ref().unwrap_or(&plain))
}

fn person_won(session: &Session) -> bool {
    let mut winners = session
        .status()
        .outcome
        .iter()
        .flat_map(|outcome| &outcome.winners);
    winners.any(|seat| {
        matches!(
            session.deal().seats.get(seat.index()),
            Some(Occupant::Person { .. })
        )
    })
}

impl Ending {
    /// `fresh` is for a game that has ended just now, and not one that was loaded as ended.
    pub fn new(session: &Session, fresh: bool, app: &mut App) -> Self {
        let runners = app.runners.clone();
        let plugin = session.plugin().clone();
        let journal = session.journal().filter(|_| !session.deal().tutorial);
        let table =
            journal.map(|journal| RankingTable::load(&Group::from(&journal.header), &plugin, app));
        let form = journal
            .map(|_| app.spawn(move || Form::load(&runners, &plugin).ok().map(|loaded| loaded.0)));
        Self {
            celebrated: fresh && person_won(session),
            table: table.filter(|table| !table.is_empty()),
            form,
            code: None,
        }
    }

    pub fn update(&mut self, session: &Session, app: &mut App) {
        if let Some((form, journal)) = Task::finished(&mut self.form)
            .flatten()
            .zip(session.journal())
            && let Some(Ok(deal)) = journal.step(0).map(|step| step.state.unpack())
        {
            let header = &journal.header;
            self.code = Some(
                Challenge::new(&form, &header.options, header.seed, deal_hash(&deal), app).code(),
            );
            app.redraw();
        }
    }

    pub fn code(&self) -> Option<&str> {
        self.code.as_deref()
    }

    pub fn confetti(&self) -> Option<Node> {
        self.celebrated
            .then(|| Node::of(parlour_protocol::wire::node::Kind::Confetti).id("host-confetti"))
    }

    pub fn view(&self, session: &Session, app: &App) -> Node {
        let plugin = session.plugin();
        let outcome = session.status().outcome.clone().unwrap_or_default();
        let (icon, color) = match (person_won(session), outcome.drawn) {
            (true, _) => ("trophy", Color::GOOD),
            (_, true) => ("handshake", Color::ACCENT),
            _ => ("flag", Color::MUTED),
        };
        let badge = Node::ellipse()
            .size(48.0, 48.0)
            .fill(color.alpha(0.16))
            .centered();
        let badge = badge.id("host-badge").motion(
            Motion::over(320)
                .enter(Entrance::Pop)
                .easing(Easing::Overshoot),
        );
        let title = Node::text(headline(session, app))
            .id("host-result")
            .heading()
            .grow(1.0);
        let summary = session
            .scene()
            .into_iter()
            .flat_map(|scene| &scene.summary)
            .map(|node| stage::admit(node, plugin, app));
        let story = Node::list("host-ending")
            .grow(1.0)
            .padding(16.0)
            .gap(12.0)
            .child(
                Node::row()
                    .gap(12.0)
                    .child(badge.child(Node::icon(icon).text_size(24.0).color(color)))
                    .child(title),
            )
            .children(
                outcome
                    .lines
                    .iter()
                    .map(|line| Node::text(app.say_for(plugin, line))),
            )
            .children(self.ranking(session, app))
            .children(summary)
            .children((!session.deal().tutorial).then(|| parts::challenge_code(self.code())));
        let panel = Node::column()
            .grow(1.0)
            .child(story)
            .child(parts::rule())
            .child(buttons(session, app));
        let edge = Node::rect().width(1.0).fill(Color::LINE);
        Node::row()
            .width(width(app))
            .align(Align::Stretch)
            .fill(Color::SURFACE)
            .child(edge)
            .child(panel)
    }

    /// Congratulations or the reason for no rank, and the ranking itself.
    fn ranking(&self, session: &Session, app: &App) -> impl Iterator<Item = Node> {
        let plugin = session.plugin();
        let game = session.journal().map(|journal| journal.header.id);
        let title = ranking_table::title(plugin, app);
        let unranked = session.ending().and_then(|ending| ending.unranked);
        let place = self
            .table
            .as_ref()
            .zip(game)
            .and_then(|(table, game)| table.place_of(game));
        let note = match (unranked, place) {
            (Some(reason), _) => {
                Some(parts::caption(tr!(format!("unranked-{}", reason.key()))).id("host-unranked"))
            }
            (_, Some(place)) => Some(
                Node::text(tr!("end-placed", place = place))
                    .id("host-congratulations")
                    .bold()
                    .color(Color::GOOD),
            ),
            _ => None,
        };
        let table = self.table.as_ref().map(|table| {
            let heading = Node::text(title)
                .text_size(TextSize::Small)
                .bold()
                .color(Color::MUTED)
                .role(Role::Heading);
            Node::column().gap(4.0).child(heading).child(table.view(
                "host-rank",
                game,
                true,
                plugin,
                app,
            ))
        });
        note.into_iter().chain(table)
    }
}

fn buttons(session: &Session, app: &App) -> Node {
    let real = !session.deal().tutorial;
    let others = [
        (real && session.status().dealt, "host-retry", tr!("retry")),
        (real, "host-restart", tr!("restart")),
        (real, "host-replay", tr!("replay")),
        (
            real,
            "host-rankings",
            ranking_table::title(session.plugin(), app).into(),
        ),
        (true, "host-leave", tr!("leave")),
    ];
    let others = others
        .into_iter()
        .filter(|other| other.0)
        .map(|(_, id, text)| Node::button(id, text).single_line());
    let first = match real {
        true => Node::button("host-new", tr!("play-again")),
        false => Node::button("host-restart", tr!("new-game")),
    };
    Node::grid(120.0 * app.text_scale())
        .padding(12.0)
        .gap(8.0)
        .child(first.primary().single_line())
        .children(others)
}
