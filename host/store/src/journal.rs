//! One game from its deal to now: the state at each step.

use crate::given::Given;
use crate::{Conduct, Error, Header, Occupant, PackedState, PlayId, Result, Stamp};
use parlour_protocol::wire::State;
use parlour_protocol::{Answer, Seat};
use std::sync::Arc;

/// Longer than any game runs, in milliseconds: a century.
const MAX_RUNNING: u64 = 1 << 42;

/// The game after a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The seat of the person who moved; none for the deal, the computer and timers.
    pub seat: Option<Seat>,
    /// Running time in milliseconds.
    pub running: u64,
    /// The state.
    pub state: PackedState,
}

/// A game's history. It always has at least the deal.
#[derive(Clone, Debug, PartialEq)]
pub struct Journal {
    /// What is fixed.
    pub header: Header,
    pub(crate) steps: Vec<Step>,
    pub(crate) cursor: usize,
    pub(crate) head: Option<PackedState>,
    /// Running time in milliseconds.
    pub running: u64,
    /// How it has been played.
    pub conduct: Conduct,
    /// Whether the current state is an ending.
    pub over: bool,
    /// The answers that have been given since it was read.
    pub(crate) answers: Vec<Arc<Given>>,
    /// How much the store has as it is here.
    pub(crate) stored: Stored,
}

/// A number of steps, and of answers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stored {
    pub steps: usize,
    pub answers: usize,
}

/// The state that the next of `steps` is packed against: that whose number lacks the new number's
/// lowest bit. So no state is more differences away from the deal than its number has bits.
fn base(steps: &[Step]) -> Option<&PackedState> {
    let number = steps.len();
    Some(&steps[number & number.checked_sub(1)?].state)
}

/// Makes the state of the next of `steps` from its stored bytes.
pub(crate) fn linked(steps: &[Step], bytes: Vec<u8>, is_difference: bool) -> PackedState {
    PackedState::from_parts(bytes, base(steps).filter(|_| is_difference).cloned())
}

fn packed(steps: &[Step], state: &State) -> PackedState {
    match base(steps) {
        Some(base) => PackedState::after(state, base),
        None => PackedState::new(state),
    }
}

impl Journal {
    /// A game that has just been dealt.
    pub fn new(header: Header, deal: &State) -> Self {
        let deal = Step {
            seat: None,
            running: 0,
            state: PackedState::new(deal),
        };
        Self::of_steps(header, vec![deal])
    }

    /// At the first of `steps`.
    pub(crate) fn of_steps(header: Header, steps: Vec<Step>) -> Self {
        Self {
            header,
            steps,
            cursor: 0,
            head: None,
            running: 0,
            conduct: Conduct::default(),
            over: false,
            answers: Vec::new(),
            stored: Stored::default(),
        }
    }

    /// The same position as a game of its own, which leaves this one as it is.
    #[must_use]
    pub fn into_copy(mut self) -> Self {
        self.header.original = Some(self.header.family());
        self.header.id = PlayId::random();
        self.conduct.is_played = false;
        self.stored = Stored::default();
        self
    }

    /// The steps that lead to the current state, the deal first.
    pub fn steps(&self) -> &[Step] {
        &self.steps[..=self.cursor]
    }

    /// Every state that is kept, undone ones too.
    pub fn states(&self) -> impl Iterator<Item = &PackedState> {
        self.steps.iter().map(|step| &step.state).chain(&self.head)
    }

    /// Whether the person in `seat` has moved, even if that was undone.
    pub fn has_moved(&self, seat: Seat) -> bool {
        self.steps.iter().any(|step| step.seat == Some(seat))
    }

    /// How many steps it has, undone ones too.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// Counts as stored what this shares with `written`, an earlier clone that has been saved.
    pub(crate) fn build_on(&mut self, written: &Self) {
        let steps = self.steps.iter().zip(&written.steps);
        let answers = self.answers.iter().zip(&written.answers);
        self.stored = Stored {
            steps: steps
                .take_while(|(new, old)| new.state.is(&old.state))
                .count(),
            answers: answers
                .take_while(|(new, old)| Arc::ptr_eq(new, old))
                .count(),
        };
    }

    /// The current state.
    pub fn state(&self) -> &PackedState {
        self.head.as_ref().unwrap_or(&self.steps[self.cursor].state)
    }

    /// Adds a move by the person in `seat`, or by nobody. What could be redone is forgotten.
    ///
    /// Nobody can tell which of several people pressed undo, but whoever then plays another move has
    /// gained by it. So among them the same move is a redo, and a different one is help.
    pub fn push(&mut self, seat: Option<Seat>, state: &State) {
        self.cursor += 1;
        self.head = None;
        self.conduct.touch();
        let state = packed(&self.steps[..self.cursor], state);
        if let Some(undone) = self.steps.get(self.cursor)
            && self.is_between_people()
        {
            if undone.seat == seat && undone.state == state {
                return;
            }
            self.conduct.helped.extend(seat);
        }
        self.steps.truncate(self.cursor);
        self.stored.steps = self.stored.steps.min(self.cursor);
        self.steps.push(Step {
            seat,
            running: self.running,
            state,
        });
    }

    fn is_between_people(&self) -> bool {
        let is_person = |seat: &&Occupant| matches!(seat, Occupant::Person { .. });
        self.header.seats.iter().filter(is_person).count() > 1
    }

    /// Between people, has the moves that `later` made from this position count as undone, so that
    /// whoever departs from them has had help.
    pub fn recall(&mut self, later: &Self) {
        let is_continuation = later.steps.starts_with(self.steps());
        if self.is_between_people() && is_continuation {
            self.steps.clone_from(&later.steps);
        }
    }

    /// Changes the current state without a move.
    pub fn amend(&mut self, state: &State) {
        self.amend_in_background(state);
        self.conduct.touch();
    }

    /// The same, for work that a game does by itself. A save from before it is still the same position.
    pub fn amend_in_background(&mut self, state: &State) {
        self.head = Some(PackedState::new(state));
    }

    /// Notes that the person in `seat` has had help.
    pub fn help(&mut self, seat: Seat) {
        self.conduct.helped.insert(seat);
        self.conduct.touch();
    }

    /// Keeps an answer that the person in `seat` has given.
    pub fn answer(&mut self, seat: Seat, answer: Answer) {
        self.keep_answer(seat, answer, None);
    }

    /// Keeps an answer in the place of any earlier one to the question with this `node` id. It is in
    /// no review and no export until the game ends or is given up.
    pub fn answer_provisionally(&mut self, seat: Seat, answer: Answer, node: String) {
        self.keep_answer(seat, answer, Some(node));
    }

    fn keep_answer(&mut self, seat: Seat, answer: Answer, provisional: Option<String>) {
        let occupant = self.header.seats.get(seat.index());
        if let Some(profile) = occupant.and_then(Occupant::profile) {
            self.answers.push(Arc::new(Given {
                provisional,
                ..Given::now(profile, answer)
            }));
        }
    }

    /// The step before the last move by a person.
    pub fn undo_target(&self) -> Option<usize> {
        self.steps()
            .iter()
            .rposition(|step| step.seat.is_some())?
            .checked_sub(1)
    }

    /// The last of the replies to the next undone move.
    pub fn redo_target(&self) -> Option<usize> {
        let mut later =
            (self.cursor + 1..self.steps.len()).filter(|at| self.steps[*at].seat.is_some());
        later
            .next()
            .map(|_| later.next().unwrap_or(self.steps.len()) - 1)
    }

    /// The step before the current state.
    pub fn previous(&self) -> Option<usize> {
        if self.head.is_some() {
            Some(self.cursor)
        } else {
            self.cursor.checked_sub(1)
        }
    }

    /// The step `number`, which may be one that was undone.
    pub fn step(&self, number: usize) -> Option<&Step> {
        self.steps.get(number)
    }

    /// Makes the step `number` the current state, and winds the clock to it. That is help to the owner,
    /// unless it takes back only other people's moves.
    pub fn go_to(&mut self, number: usize) {
        let taken_back = self.steps().get(number + 1..).unwrap_or_default();
        let is_owners = taken_back.iter().any(|step| step.seat == Some(Seat(0)));
        if is_owners || !self.is_between_people() {
            self.conduct.helped.insert(Seat(0));
        }
        self.conduct.touch();
        self.cursor = number.min(self.steps.len() - 1);
        self.running = self.steps[self.cursor].running;
        self.head = None;
    }

    /// Packs as differences the steps that Parlour 1.0 stored whole.
    pub(crate) fn compact(&mut self) {
        for number in 1..self.steps.len() {
            let (earlier, rest) = self.steps.split_at_mut(number);
            let step = &mut rest[0];
            if !step.state.is_difference()
                && let Ok(state) = step.state.unpack()
            {
                step.state = packed(earlier, &state);
            }
        }
        self.stored.steps = 0;
    }

    /// Finishes reading a journal, and refuses one that the methods above could not rely on.
    /// Parlour 1.0 kept no `conduct`, but only whether the game was `assisted`.
    pub(crate) fn checked(mut self, conduct: Option<Conduct>, assisted: bool) -> Result<Self> {
        let seats = &self.header.seats;
        let is_whole = self.cursor < self.steps.len()
            && seats.len() <= 8
            && matches!(seats.first(), Some(Occupant::Person { .. }));
        let times = self.steps.iter().map(|step| step.running);
        if !is_whole || times.chain([self.running]).any(|time| time >= MAX_RUNNING) {
            return Err(Error::Damaged);
        }
        self.conduct = conduct.unwrap_or_else(|| self.inferred_conduct(assisted));
        Ok(self)
    }

    fn inferred_conduct(&self, assisted: bool) -> Conduct {
        if self.steps.len() == 1 && self.head.is_none() && !assisted {
            return Conduct::default();
        }
        let counts = [self.steps.len(), self.cursor].map(|count| (count as u64).to_le_bytes());
        Conduct {
            stamp: Stamp::of_content(&[counts.as_flattened(), self.state().bytes()].concat()),
            is_played: true,
            helped: assisted.then_some(Seat(0)).into_iter().collect(),
            ..Conduct::default()
        }
    }
}
