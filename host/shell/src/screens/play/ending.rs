//! The panel beside the board once a game has ended.

use super::declarations::{Control, Uses};
use super::lesson::InLesson;
use crate::board::Board;
use crate::ranking_table::{self, Mark};
use crate::{challenge_code, parts, seating};
use parlour_games::form::Form;
use parlour_games::practice::is_practice;
use parlour_games::ranking::{Standings, Table};
use parlour_games::{Challenge, DealHash};
use parlour_platform::Task;
use parlour_play::Session;
use parlour_plugin::Plugin;
use parlour_protocol::Verdict;
use parlour_protocol::prelude::*;
use parlour_store::{Group, Occupant};

pub(super) struct Ending {
    /// Whether a person has won just now.
    celebrated: bool,
    table: Option<Table>,
    reading: Option<Task<parlour_games::Result<Standings>>>,
    /// What the store had made of the ending when the table was asked for.
    read_for: Option<parlour_store::Ending>,
    /// The form is needed for the challenge code.
    form: Option<Task<Option<Form>>>,
    code: Option<String>,
}

pub(super) fn width(uses: &Uses) -> f32 {
    (uses.window.width() * 0.27).clamp(304.0, 400.0) * uses.window.text_scale().min(1.25)
}

/// Who won, in words.
pub(super) fn headline(session: &Session, plugin: &Plugin, uses: &Uses) -> String {
    let outcome = session.status().outcome.clone().unwrap_or_default();
    let players = seating::players(&session.deal().seats, plugin, &uses.profiles, &uses.words);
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
    uses.words
        .say_for(plugin, outcome.title.as_ref().unwrap_or(&plain))
}

/// Whether a seed could deal the game again, as it cannot a tutorial or one profile's practice.
fn is_repeatable(session: &Session, plugin: &Plugin) -> bool {
    let deal = session.deal();
    !deal.tutorial && !is_practice(&plugin.manifest, &deal.options)
}

/// Whether to offer the same deal again.
pub(super) fn can_retry(session: &Session, plugin: &Plugin) -> bool {
    session.status().dealt && is_repeatable(session, plugin)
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
    pub fn new(session: &Session, plugin: &Plugin, fresh: bool, uses: &Uses) -> Self {
        let runners = uses.runners.clone();
        let owned = plugin.clone();
        let load_form = move || Form::load(&runners, &owned).ok().map(|(form, _)| form);
        let mut ending = Self {
            form: is_repeatable(session, plugin).then(|| uses.tasks.spawn(load_form)),
            ..Self::unranked(session, fresh)
        };
        ending.read_table(session, plugin, uses);
        ending
    }

    /// One with no ranking and no code, for a game that the store never hears of.
    pub fn unranked(session: &Session, fresh: bool) -> Self {
        Self {
            celebrated: fresh && person_won(session),
            table: None,
            reading: None,
            read_for: None,
            form: None,
            code: None,
        }
    }

    pub fn update(&mut self, session: &Session, plugin: &Plugin, uses: &Uses) {
        // A result that was written late changes the table.
        if self.read_for != session.ending() {
            self.read_table(session, plugin, uses);
        }
        if let Some(mut read) =
            Task::finished(&mut self.reading).and_then(|read| uses.storage.checked(read))
        {
            uses.notices.report(read.problems, None);
            self.table = read.tables.pop();
            uses.window.redraw();
        }
        if let Some((form, journal)) = Task::finished(&mut self.form)
            .flatten()
            .zip(session.journal())
            && let Some(Ok(deal)) = journal.step(0).map(|step| step.state.unpack())
        {
            let header = &journal.header;
            let roster = uses.profiles.roster();
            let challenge = Challenge::new(
                &form,
                &header.options,
                header.seed,
                DealHash::of(&deal),
                &roster,
            );
            self.code = Some(challenge.code());
            uses.window.redraw();
        }
    }

    fn read_table(&mut self, session: &Session, plugin: &Plugin, uses: &Uses) {
        self.read_for = session.ending();
        let journal = session.journal().filter(|_| !session.deal().tutorial);
        self.reading = journal.map(|journal| {
            let header = &journal.header;
            let is_shared = self
                .read_for
                .map_or(header.source.is_shared(), |it| it.is_shared);
            let groups = match is_shared {
                true => vec![Group::from(header).of_deal(header.seed)],
                false => vec![Group::from(header)],
            };
            let plugin = plugin.clone();
            let runners = uses.runners.clone();
            uses.storage
                .ask(move |store| Standings::of_groups(store, groups, &plugin, &runners))
        });
    }

    pub fn code(&self) -> Option<&str> {
        self.code.as_deref()
    }

    pub fn confetti(&self) -> Option<Node> {
        self.celebrated
            .then(|| Node::of(parlour_protocol::wire::node::Kind::Confetti).id("host-confetti"))
    }

    pub fn view(
        &self,
        session: &Session,
        plugin: &Plugin,
        board: &Board,
        lesson: Option<&InLesson>,
        uses: &Uses,
    ) -> Node {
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
        let title = Node::text(headline(session, plugin, uses))
            .id("host-result")
            .heading()
            .grow(1.0);
        let has_code = lesson.is_none() && is_repeatable(session, plugin);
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
                    .map(|line| Node::text(uses.words.say_for(plugin, line))),
            )
            .children(lesson.and_then(InLesson::status))
            .children(self.ranking(session, plugin, uses))
            .children(board.summary())
            .children(has_code.then(|| challenge_code::view(self.code())));
        let panel = Node::column()
            .grow(1.0)
            .child(story)
            .child(parts::rule())
            .child(lesson.map_or_else(|| buttons(session, plugin, uses), InLesson::buttons));
        let edge = Node::rect().width(1.0).fill(Color::LINE);
        Node::row()
            .width(width(uses))
            .align(Align::Stretch)
            .fill(Color::SURFACE)
            .child(edge)
            .child(panel)
    }

    /// Congratulations or the reason for no rank, and the ranking itself.
    fn ranking(
        &self,
        session: &Session,
        plugin: &Plugin,
        uses: &Uses,
    ) -> impl Iterator<Item = Node> {
        let game = session.journal().map(|journal| journal.header.id);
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
            let is_shared = table.group.deal.is_some();
            let title = match is_shared {
                true => tr!("rankings-this-deal"),
                false => uses.words.ranking_title(plugin).into(),
            };
            let about = is_shared.then(|| parts::caption(tr!("rankings-deal-about")));
            let heading = Node::text(title)
                .text_size(TextSize::Small)
                .bold()
                .color(Color::MUTED)
                .role(Role::Heading);
            let mark = Mark {
                game,
                profile: uses.profiles.current(),
            };
            let rows = ranking_table::view(table, "host-rank", mark, true, plugin, &uses.words);
            Node::column()
                .gap(4.0)
                .child(heading)
                .child(rows)
                .children(about)
        });
        note.into_iter().chain(table)
    }
}

fn buttons(session: &Session, plugin: &Plugin, uses: &Uses) -> Node {
    let real = !session.deal().tutorial;
    let others = [
        (can_retry(session, plugin), Control::Retry, tr!("retry")),
        (real, Control::Restart, tr!("restart")),
        (real, Control::Replay, tr!("replay")),
        (
            real,
            Control::Rankings,
            uses.words.ranking_title(plugin).into(),
        ),
        (true, Control::Leave, tr!("leave")),
    ];
    let others = others
        .into_iter()
        .filter(|other| other.0)
        .map(|(_, id, text)| Node::button(id, text).single_line());
    let first = match real {
        true => Node::button(Control::NewGame, tr!("play-again")),
        false => Node::button(Control::Restart, tr!("new-game")),
    };
    Node::grid(120.0 * uses.window.text_scale())
        .padding(12.0)
        .gap(8.0)
        .child(first.primary().single_line())
        .children(others)
}
