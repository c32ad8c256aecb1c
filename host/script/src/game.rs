//! A script behind the SDK's `Game` trait.

use crate::api::Plays;
use crate::call_context::{CallContext, Deal};
use crate::part::Part;
use crate::program::Program;
use crate::scene::{self, Wiring};
use crate::state::{Answered, Saved, State, must_return, new_value};
use crate::value::Value;
use parlour_protocol::phrase;
use parlour_protocol::wire::encode;
use parlour_sdk::prelude::*;
use parlour_sdk::search::{self, Searchable, Strength};
use rhai::Dynamic;
use std::cell::RefCell;
use std::hash::{DefaultHasher, Hasher};
use std::mem::discriminant;

#[derive(Clone)]
pub(crate) enum Action {
    Play(Value),
    /// What `input` made of the state, which is no move.
    Set(Value),
    Tick,
    Hint(Value),
    /// A question's answer, and what the script made of it.
    Answer(Box<Answered>, Option<Box<Action>>),
}

impl Game for State {
    type Action = Action;
    /// That of the last scene.
    type Ui = RefCell<Wiring>;

    fn manifest() -> Manifest {
        Program::current().manifest.clone()
    }

    fn start(setup: &Setup, host: &Host) -> Result<Self> {
        let program = Program::current();
        let options = &program.manifest.options;
        let context = &mut CallContext::with_chance(Rng::new(setup.seed));
        context.deal = Some(Deal {
            setup: setup.clone(),
            host: host.clone(),
            options: options.clone(),
        });
        let args = vec![crate::events::setup(setup, options)];
        let value = program.call("start", args, context, |it| new_value("start", it))?;
        let saved = Saved {
            value,
            version: program.manifest.version.clone(),
            seed: setup.seed,
            rng: context.rng.take().unwrap_or(Rng::new(setup.seed)),
            has_luck: false,
            seats: setup.players.len().max(1),
            moves_made: 0,
            last_move: None,
            hint: None,
            answers: Vec::new(),
        };
        Ok(Self::new(saved, program))
    }

    fn input(&self, ui: &mut Self::Ui, event: &Event, cx: &mut Context) -> Result<Option<Action>> {
        if *event == Event::Timer {
            let is_due = self.timer(ui).is_some_and(|due| due <= cx.now);
            return Ok(is_due.then_some(Action::Tick));
        }
        if self.ending().is_some() || self.turn() != cx.seat {
            return Ok(None);
        }
        let wiring = ui.get_mut();
        match event {
            Event::Click { id } if let Some(action) = wiring.moves.get(id) => {
                Ok(self.is_legal(action).then(|| Action::Play(action.clone())))
            }
            Event::Answered { id, response } => {
                let Some(question) = wiring.questions.get(id) else {
                    return Ok(None);
                };
                let answered = Answered {
                    id: id.clone(),
                    response: response.clone(),
                    record: Answer::marked(question, response),
                };
                let then = self.react(event)?.map(Box::new);
                Ok(Some(Action::Answer(Box::new(answered), then)))
            }
            _ => self.react(event),
        }
    }

    fn apply(&mut self, action: Action) -> Change {
        match action {
            // The timer may have changed the state while the computer thought.
            Action::Play(action) if !self.is_legal(&action) => Change::Minor,
            Action::Play(action) => {
                let seat = self.turn();
                self.change("play", Some(action.to_dynamic()));
                self.saved.last_move = Some((seat, action));
                self.saved.moves_made += 1;
                self.saved.hint = None;
                Change::Step
            }
            Action::Set(value) => {
                let turn = self.turn();
                self.set(value);
                self.drop_hint_unless_turn_is(turn);
                Change::Minor
            }
            Action::Tick => self.tick(),
            Action::Hint(action) => {
                self.saved.hint = Some(action);
                Change::Minor
            }
            Action::Answer(answered, then) => {
                self.saved.answers.push(*answered);
                if let Some(action) = then {
                    self.apply(*action);
                }
                Change::Step
            }
        }
    }

    fn view(&self, ui: &Self::Ui, view: &View) -> Scene {
        let mut args = vec![self.saved.value.to_dynamic()];
        if self.program.takes("view", 2) {
            args.push(crate::events::screen(view, self.hint_for(view.seat)));
        }
        let read = |root: Dynamic| {
            let wanted = || must_return("view", "`board(…)`, `column([…])`");
            root.try_cast::<Part>().ok_or_else(wanted)
        };
        let context = &mut CallContext::default();
        let root = self.program.call("view", args, context, read);
        let (scene, wiring) = scene::build(&root.unwrap_or_default(), self, view);
        ui.replace(wiring);
        scene
    }

    fn outcome(&self) -> Option<Outcome> {
        let answers = self.saved.answers.iter().map(|it| it.record.clone());
        Some(self.ending()?.clone().answers(answers))
    }

    fn turn(&self) -> Seat {
        self.seat_to_move()
    }

    fn is_private(&self) -> bool {
        self.ask("secret", "`true`, `false`", |it| it.as_bool().ok()) == Some(true)
    }

    fn is_dealt(&self) -> bool {
        self.program.is_dealt
    }

    fn timer(&self, _: &Self::Ui) -> Option<Duration> {
        let read = |due: Dynamic| match due.is_unit() {
            true => Some(None),
            false => due.as_int().ok().map(Some),
        };
        let due = self.ask("timer", "`1500`, `()`", read)??;
        Some(Duration::from_millis(due.max(0).unsigned_abs()))
    }

    fn validate(&self) -> Result<()> {
        match self.is_from_later_version() {
            true => Err(parlour_protocol::wording::game::newer_save().into()),
            false => Ok(()),
        }
    }

    fn think(&self, cx: &Thinking) -> Result<Option<Action>> {
        let is_hint = cx.purpose == Purpose::Hint;
        let level = match is_hint {
            true => "hint",
            false => cx.level.as_deref().unwrap_or_default(),
        };
        if self.program.has("moves") && self.legal_moves().is_empty() {
            let is_stuck = !is_hint && self.timer(&RefCell::default()).is_none();
            let cause = || {
                phrase!(
                    "script-no-move",
                    "the computer has no move, but the game is not over and no timer is set"
                )
            };
            return match is_stuck {
                true => Err(self.program.slip_in("moves", cause())),
                false => Ok(None),
            };
        }
        let chosen = self.choose(level, cx)?;
        Ok(chosen.map(if is_hint { Action::Hint } else { Action::Play }))
    }
}

impl State {
    /// A hint is for the seat that asked alone, since it may name a hidden card.
    fn hint_for(&self, seat: Seat) -> Option<&Value> {
        self.saved.hint.as_ref().filter(|_| seat == self.turn())
    }

    fn drop_hint_unless_turn_is(&mut self, turn: Seat) {
        if self.saved.hint.is_some() && self.turn() != turn {
            self.saved.hint = None;
        }
    }

    /// What the script's `input` makes of an event.
    fn react(&self, event: &Event) -> Result<Option<Action>> {
        let Some(event) = crate::events::event(event).filter(|_| self.program.has("input")) else {
            return Ok(None);
        };
        let read = |result: Dynamic| match result.try_cast_result::<Plays>() {
            Ok(Plays(action)) => Ok(Some(Action::Play(action))),
            Err(result) if result.is_unit() => Ok(None),
            Err(result) => match Value::of(result)? {
                value if value == self.saved.value => Ok(None),
                // A bare move is a likely slip, and would take the place of the whole state.
                value if discriminant(&value) == discriminant(&self.saved.value) => {
                    Ok(Some(Action::Set(value)))
                }
                _ => Err(must_return("input", "`plays(4)`, `s`, `()`")),
            },
        };
        let args = vec![self.saved.value.to_dynamic(), event];
        let context = &mut CallContext::default();
        let action = self.program.call("input", args, context, read)?;
        Ok(action.filter(|it| !matches!(it, Action::Play(action) if !self.is_legal(action))))
    }

    /// Only a step sets a waiting computer going. Any other tick must not be one, or it would
    /// cancel every thought that outlasts it.
    fn tick(&mut self) -> Change {
        let turn = self.turn();
        let was_waiting = self.legal_moves().is_empty();
        self.change("tick", None);
        self.drop_hint_unless_turn_is(turn);
        match self.turn() != turn || (was_waiting && !self.legal_moves().is_empty()) {
            true => Change::Step,
            false => Change::Minor,
        }
    }

    /// The script's own `think` chooses, or else the search.
    fn choose(&self, level: &str, cx: &Thinking) -> Result<Option<Value>> {
        // Apart from the game's own numbers, so that it tells nothing of the dice to come.
        let seed = Rng::new(!self.saved.seed ^ (self.saved.moves_made << 32)).seed();
        if self.program.has("think") {
            let read = |action: Dynamic| match Value::of(action)? {
                Value::Nothing if level == "hint" => Ok(None),
                action if action != Value::Nothing && self.is_legal(&action) => Ok(Some(action)),
                action => Err(phrase!(
                    "script-illegal-move",
                    "`think` chose `{choice}`, which is not among the moves",
                    choice = action.to_string()
                )),
            };
            let args = vec![self.saved.value.to_dynamic(), level.into()];
            let context = &mut CallContext::with_chance(Rng::new(seed));
            return self.program.call("think", args, context, read);
        }
        let strength = Strength::named(level).unwrap_or(Strength::Hard);
        let should_stop = || cx.should_stop() || self.program.slipped().is_some();
        // The search may be the first to throw a die, and what it has then proved rests on one throw.
        let knew_of_luck = self.has_luck();
        let is_misled = || self.has_luck() != knew_of_luck;
        let mut best = search::best(self, strength, seed, || should_stop() || is_misled());
        if is_misled() {
            best = search::best(self, strength, seed, should_stop);
        }
        Ok(match best {
            Some(Action::Play(action)) => Some(action),
            _ => None,
        })
    }
}

impl Searchable for State {
    /// A game that is not open shows the search nothing.
    fn moves(&self) -> Vec<Action> {
        let moves = self.legal_moves().iter().filter(|_| self.program.is_open);
        moves.cloned().map(Action::Play).collect()
    }

    fn key(&self) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        hasher.write(&encode(&self.saved.value).ok()?);
        Some(hasher.finish())
    }

    fn reroll(&mut self, seed: u64) -> bool {
        self.saved.rng = Rng::new(seed);
        self.has_luck()
    }
}
