//! What to make of the game's answer: first the journal, and then the screen.
//!
//! A step is stored only once its scene has arrived, so a move that crashes the view is not kept.

use super::state::{Pace, Sent, Session, SessionEvent, Staged};
use crate::clock::Clock;
use crate::link::{Answer, Shown};
use crate::queue::Job;
use crate::record::Record;
use crate::{Crash, board, rules};
use parlour_protocol::Event;
use parlour_protocol::wire::{Author, RankingKind};
use parlour_store::{Header, Journal};
use std::time::Duration;

/// A reply that came at once would look like part of the player's own move.
const COMPUTER_PAUSE: Duration = Duration::from_millis(400);

impl Session {
    /// Writes an answer into the journal and stages it. True if something that is shown has changed already.
    pub(super) fn take(&mut self, sent: Sent, answer: Answer) -> Result<bool, Crash> {
        let given = self.answering.take();
        if sent == Sent::LongPress
            && self.is_without_effect(&answer)
            && let Some((id, at)) = self.long_pressed.take()
        {
            self.queue.push_first(Job::Input(Event::Click { id }), at);
        }
        let shown = match (answer, sent) {
            (Answer::Shown(shown), _) => shown,
            (Answer::Refused(text), Sent::Open) => return Err(Crash::Refused(text)),
            (_, Sent::Open) => return Err(Crash::Refused(Default::default())),
            (Answer::Refused(text), _) => {
                self.events.push(SessionEvent::Refusal(text));
                return Ok(matches!(sent, Sent::Thought));
            }
            // The game thinks by itself, and has had nothing to think of.
            (_, Sent::Thought) => return Ok(true),
            (Answer::Remark(_) | Answer::Nothing, _) => return Ok(false),
        };
        let is_new = self.record.is_none();
        // To open a copy is not to play it, even if a question is missed by that.
        let is_unplayed =
            |journal: &Journal| journal.header.original.is_some() && !journal.conduct.is_played;
        let is_only_opened = sent == Sent::Miss && self.journal().is_some_and(is_unplayed);
        let mut record = match self.record.take() {
            Some(mut record) => {
                self.write(&mut record, sent, &shown);
                record
            }
            None => self.begin(&shown)?,
        };
        record.journal.conduct.is_played &= !is_only_opened;
        self.watch_rules(&mut record);
        let before = self.scene.as_deref();
        let given = match sent {
            Sent::Open | Sent::GoTo(_) => None,
            Sent::Timer => before.and_then(|before| board::lapsed_answer(before, &shown.scene)),
            _ => given,
        };
        let given = given.filter(|_| shown.change.is_some() && !is_only_opened);
        let has_answer = given.is_some();
        if let Some(given) = given {
            record.answer(self.status.viewer, given);
        }
        let is_timed = board::open_question(&shown.scene).is_some_and(|(_, asking)| asking.timed);
        if is_timed && before.is_none() && !is_new {
            self.queue.push(Job::Miss, Duration::ZERO);
        }
        let has_ended = record.conclude(shown.status.outcome.as_ref());
        // Timers between steps, and input that changed nothing, can wait for the next write. A question
        // cannot, or a kill would take back having seen it.
        let is_lasting = match (sent, &shown.change) {
            (Sent::Open | Sent::GoTo(_) | Sent::Hint, _) => true,
            (Sent::Timer, Some(change)) => {
                let is_asked = before.is_some_and(|it| board::has_new_question(it, &shown.scene));
                change.step.is_some() || has_answer || is_asked
            }
            (_, change) => change.is_some(),
        };
        let is_commit = is_lasting || has_ended;
        if is_commit {
            record.commit();
        }
        self.record = Some(record);
        self.staged = Some(Staged {
            shown,
            has_ended,
            is_commit,
            is_unasked: matches!(sent, Sent::Timer | Sent::Poll),
        });
        Ok(false)
    }

    fn is_without_effect(&self, answer: &Answer) -> bool {
        match answer {
            Answer::Shown(shown) => {
                shown.change.is_none()
                    && shown.command.is_none()
                    && shown.refusal.is_none()
                    && self.scene.as_ref() == Some(&shown.scene)
            }
            Answer::Refused(_) => false,
            Answer::Remark(_) | Answer::Nothing => true,
        }
    }

    /// Makes a staged answer the one on screen. True if that differs from what was there.
    pub(super) fn show(&mut self, staged: Staged, now: Duration) -> bool {
        let Shown {
            scene,
            status,
            change,
            command,
            refusal,
            ..
        } = *staged.shown;
        self.events.extend(refusal.map(SessionEvent::Refusal));
        self.events.extend(command.map(SessionEvent::Command));
        if staged.has_ended {
            self.events.push(SessionEvent::Ended);
            self.clock = Clock::stopped_at(self.told);
        }
        let was_handed_over = self.hand_over().is_some();
        let before = self.scene.as_deref().filter(|_| staged.is_unasked);
        let is_covered = before.is_some_and(|before| board::is_interrupted(before, &scene));
        // While the scene is public, anyone may have come to look.
        self.seated = self.seated.filter(|_| status.private);
        let is_changed =
            staged.is_commit || self.status != status || self.scene.as_ref() != Some(&scene);
        self.scene = Some(scene);
        self.status = status;
        let is_step = change.is_some_and(|change| change.step.is_some());
        if self.pace == Pace::Real && is_step && self.is_thinking_of_a_move() {
            self.reply_at = now + COMPUTER_PAUSE;
        }
        if self.hand_over().is_some() {
            self.queue.release_keys(now);
        }
        let is_handed_over = self.hand_over().is_some() && !was_handed_over;
        if is_covered || (staged.is_unasked && (staged.has_ended || is_handed_over)) {
            self.events.push(SessionEvent::Interrupted);
        }
        self.run_clock(now);
        is_changed
    }

    fn begin(&mut self, shown: &Shown) -> Result<Record, Crash> {
        let no_state = || Crash::Refused(parlour_protocol::tr!("save-damaged"));
        let deal = shown.change.as_ref().ok_or_else(no_state)?;
        let (id, saver) = self.undealt.take().ok_or_else(no_state)?;
        let used = self.link.as_ref().map_or(&[][..], |link| &link.rules);
        let header = Header {
            rules: rules::hash(&shown.rules, used),
            scripts: rules::scripts(used),
            dealt: shown.status.dealt,
            pictures: Some(deal.pictures.clone()),
            ..self.deal.header(id, &self.manifest)
        };
        self.events.push(SessionEvent::Dealt);
        Ok(Record::new(Journal::new(header, &deal.state), saver))
    }

    /// Notes how the game ranks, and whether it has kept to its scripts.
    fn watch_rules(&mut self, record: &mut Record) {
        record.journal.header.by_score = self.manifest.ranking.kind != RankingKind::Wins;
        let used = self
            .link
            .as_mut()
            .map(|link| std::mem::take(&mut link.rules));
        if rules::are_broken(&record.journal.header, &used.unwrap_or_default()) {
            record.edit().conduct.has_other_rules = true;
        }
    }

    fn write(&mut self, record: &mut Record, sent: Sent, shown: &Shown) {
        record.advance(self.told);
        match (sent, &shown.change) {
            (Sent::GoTo(number), _) => {
                record.edit().go_to(number);
                self.told = record.journal.running;
                self.last_timer = None;
                self.clock = Clock::stopped_at(self.told);
            }
            (Sent::Hint, _) => record.edit().help(self.status.viewer),
            (_, Some(change)) => {
                record.list_pictures(change);
                match change.step {
                    Some(author) => {
                        let seat = (author == Author::Person).then_some(self.status.viewer);
                        record.edit().push(seat, &change.state);
                        self.crashes = 0;
                    }
                    None if sent == Sent::Poll => record.edit().amend_in_background(&change.state),
                    None => record.edit().amend(&change.state),
                }
            }
            (_, None) => {}
        }
    }
}
