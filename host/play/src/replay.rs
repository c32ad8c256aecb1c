//! Looks back through a finished game. Nothing here is stored.

use crate::link::{Answer, Link};
use crate::record::unpack;
use crate::{Connect, Crash};
use parlour_protocol::wire::{Request, SharedScene, Surroundings};
use parlour_protocol::{Event, Text};
use parlour_store::{Journal, PackedState};
use std::collections::VecDeque;
use std::rc::Rc;

/// Input beyond this, while the game is slow, is dropped.
const MAX_WAITING: usize = 64;

/// A game's past states in a runner, with the game's remarks on them.
pub struct Replay {
    link: Result<Link<Sent>, Crash>,
    /// Each with its running time.
    states: Vec<(PackedState, u64)>,
    surroundings: Surroundings,
    position: usize,
    /// Whether the runner is behind with the position, the remark on it or the surroundings.
    stale: bool,
    input: VecDeque<Event>,
    scene: Option<Rc<SharedScene>>,
    /// One for each state so far; they are worked out in order.
    remarks: Vec<Option<Text>>,
    annotating: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sent {
    Load,
    Input,
    /// The request for a remark, or the poll that fetches it.
    Remark {
        fetching: bool,
    },
}

impl Replay {
    /// Opens the replay at the deal.
    pub fn open(connect: &Connect, journal: &Journal) -> Self {
        let mut states: Vec<_> = journal
            .steps()
            .iter()
            .map(|step| (step.state.clone(), step.running))
            .collect();
        if states
            .last()
            .is_some_and(|(last, _)| last != journal.state())
        {
            states.push((journal.state().clone(), journal.running));
        }
        Self {
            link: Ok(Link::open(connect)),
            states,
            surroundings: Surroundings {
                replay: true,
                ..Surroundings::default()
            },
            position: 0,
            stale: true,
            input: VecDeque::new(),
            scene: None,
            remarks: vec![None],
            annotating: false,
        }
    }

    /// The step that is shown; 0 is the deal.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The last step.
    pub fn last(&self) -> usize {
        self.states.len() - 1
    }

    /// Shows a step.
    pub fn seek(&mut self, position: usize) {
        self.position = position.min(self.last());
        self.stale = true;
    }

    /// The steps that the game has remarked on so far.
    pub fn remarks(&self) -> impl Iterator<Item = (usize, &Text)> {
        self.remarks
            .iter()
            .enumerate()
            .filter_map(|(step, remark)| Some((step, remark.as_ref()?)))
    }

    /// The latest scene.
    pub fn scene(&self) -> Option<&Rc<SharedScene>> {
        self.scene.as_ref()
    }

    /// Why the replay cannot go on.
    pub fn crash(&self) -> Option<&Crash> {
        self.link.as_ref().err()
    }

    /// Tells the game of the players and the board's size.
    pub fn surround(&mut self, surroundings: Surroundings) {
        let surroundings = Surroundings {
            replay: true,
            ..surroundings
        };
        self.stale |= surroundings != self.surroundings;
        self.surroundings = surroundings;
    }

    /// Passes on input, with which the game may move its camera.
    pub fn input(&mut self, event: Event) {
        if self.input.len() < MAX_WAITING && self.scene.is_some() {
            self.input.push_back(event);
        }
    }

    /// Whether a scene or a remark is still to come.
    pub fn is_busy(&self) -> bool {
        let pending =
            self.stale || !self.input.is_empty() || self.remarks.len() < self.states.len();
        self.link
            .as_ref()
            .is_ok_and(|link| pending || !link.is_free())
    }

    /// Takes in replies and sends what is due. True if anything that is shown may have changed.
    pub fn update(&mut self) -> bool {
        self.exchange().unwrap_or_else(|crash| {
            self.link = Err(crash);
            true
        })
    }

    fn exchange(&mut self) -> Result<bool, Crash> {
        let Ok(link) = &mut self.link else {
            return Ok(false);
        };
        let mut changed = false;
        while let Some((sent, answer)) = link.receive()? {
            let remark = match (sent, answer) {
                (Sent::Remark { fetching: false }, Answer::Nothing) => continue,
                (Sent::Remark { .. }, Answer::Remark(remark)) => remark,
                (Sent::Remark { .. }, _) => None,
                (_, Answer::Shown(shown)) => {
                    self.scene = Some(shown.scene);
                    changed = true;
                    continue;
                }
                (Sent::Load, Answer::Refused(text)) => return Err(Crash::Refused(text)),
                _ => continue,
            };
            changed |= remark.is_some();
            self.stale |= remark.is_some() && self.remarks.len() == self.position;
            self.remarks.push(remark);
            self.annotating = false;
        }
        if !link.is_free() {
            return Ok(changed);
        }
        let (state, now) = &self.states[self.position];
        let (request, sent) = if std::mem::take(&mut self.stale) {
            let annotation = self.remarks.get(self.position).cloned().flatten();
            let surroundings = Surroundings {
                annotation,
                ..self.surroundings.clone()
            };
            (
                Request::Load {
                    state: unpack(state)?,
                    surroundings,
                    now: *now,
                },
                Sent::Load,
            )
        } else if let Some(event) = self.input.pop_front() {
            (Request::Input { event, now: *now }, Sent::Input)
        } else if self.annotating && link.wakes > 0 {
            link.wakes -= 1;
            (Request::Poll { now: *now }, Sent::Remark { fetching: true })
        } else if let Some([before, after]) =
            self.states.get(self.remarks.len() - 1..=self.remarks.len())
            && !self.annotating
        {
            self.annotating = true;
            let request = Request::Annotate {
                before: unpack(&before.0)?,
                after: unpack(&after.0)?,
            };
            (request, Sent::Remark { fetching: false })
        } else {
            return Ok(changed);
        };
        link.send(request, &self.surroundings, sent);
        Ok(changed)
    }
}
