//! A lesson as pupils meet it: each picks their name and plays, and then the names return.

mod names;
mod view;

use crate::delivery;
use crate::flows::{lacking, title_of};
use crate::route::{ReportOn, Route, Sitting};
use crate::screen::{Go, Screen};
use crate::services::{Cue, Games, HandIns, Notices, Window, Words, uses};
use names::{Control, Names};
use parlour_lesson::SittingId;
use parlour_lesson::pupil::{Attendance, Delivery, Desk, Keeper, Parcel, Turn};
use parlour_lesson::teacher::Shelf;
use parlour_platform::{Folders, Task, Tasks};
use parlour_plugin::Runners;
use parlour_protocol::prelude::*;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

uses! {
    folders: Folders,
    games: Games,
    hand_ins: HandIns,
    notices: Notices,
    runners: Runners,
    tasks: Tasks,
    window: Window,
    words: Words,
}

/// What is on this computer's disk.
struct Read {
    attendance: BTreeMap<String, Attendance>,
    can_be_marked: bool,
    /// Whose game has just ended.
    ended: Option<Ended>,
}

struct Ended {
    pupil: String,
    sitting: SittingId,
    refusal: Option<parlour_lesson::Error>,
    /// Then the bell has rung, and the next at this computer is somebody else.
    is_given_up: bool,
}

pub(crate) struct LessonScreen {
    uses: Uses,
    delivery: delivery::Uses,
    desk: Arc<Desk>,
    names: Names,
    reading: Option<Task<Read>>,
    starting: Option<Task<parlour_lesson::Result<Turn>>>,
    /// The game that is on top of this screen.
    playing: Option<(Arc<Keeper>, Ended)>,
    /// The try that has been handed in just now.
    latest: Option<SittingId>,
    /// Whether that game has been left for the next one.
    goes_on: Rc<Cell<bool>>,
    /// The teacher has allowed the picked pupil one more try.
    is_excused: Rc<Cell<bool>>,
}

impl LessonScreen {
    pub fn new(desk: Arc<Desk>, delivery: delivery::Uses, uses: Uses) -> Self {
        Self {
            names: Names::new(desk.lesson.clone()),
            uses,
            delivery,
            desk,
            reading: None,
            starting: None,
            playing: None,
            latest: None,
            goes_on: Rc::default(),
            is_excused: Rc::default(),
        }
    }

    /// The one that has been handed in just now, and then any that wait.
    fn parcels(&self) -> Vec<(Parcel, Delivery)> {
        let outbox = &self.uses.hand_ins.outbox;
        let mut parcels = outbox.waiting(&self.desk.lesson.id);
        parcels.retain(|(parcel, _)| Some(&parcel.sitting) != self.latest.as_ref());
        let latest = self.latest.as_ref().and_then(|it| outbox.find(it));
        latest.into_iter().chain(parcels).collect()
    }

    fn start(&mut self, pupil: String, is_extra: bool) {
        let desk = self.desk.clone();
        let runners = self.uses.runners.clone();
        let tasks = self.uses.tasks.clone();
        let sit = move || desk.sit(&pupil, is_extra, &runners, &tasks);
        self.starting = Some(self.uses.tasks.spawn(sit));
    }

    fn play(&mut self, turn: parlour_lesson::Result<Turn>) -> Result<Go, Text> {
        let turn = turn.map_err(|error| error.0)?;
        let part = &self.desk.lesson.parts[turn.part];
        let plugin = self
            .uses
            .games
            .get(&part.game)
            .ok_or_else(|| lacking(part))?;
        let ended = Ended {
            pupil: turn.pupil.clone(),
            sitting: turn.sitting.clone(),
            refusal: None,
            is_given_up: false,
        };
        self.playing = Some((turn.keeper.clone(), ended));
        self.latest = None;
        self.names.unpick();
        self.goes_on.set(false);
        Ok(Go::open(Route::Sit(Box::new(Sitting {
            lesson: self.desk.lesson.clone(),
            goes_on: self.goes_on.clone(),
            plugin,
            turn,
        }))))
    }

    fn take(&mut self, read: Read) {
        self.names.attendance = read.attendance;
        self.names.can_be_marked = read.can_be_marked;
        let Some(ended) = read.ended else { return };
        let has_more = self
            .names
            .of(&ended.pupil)
            .is_some_and(|it| it.game.is_some());
        match ended.refusal {
            Some(error) => self
                .uses
                .notices
                .complain(tr!("lesson-no-hand-in", cause = error.0)),
            None if has_more && self.goes_on.take() => self.start(ended.pupil, false),
            None => {
                if has_more && !ended.is_given_up {
                    self.names.pick_name(ended.pupil);
                }
                self.latest = Some(ended.sitting);
                self.uses
                    .window
                    .cue(Cue::RevealNew("host-lesson-top".into()));
            }
        }
    }

    fn press(&mut self, control: Control) -> Go {
        match control {
            Control::Pupil(number) => {
                self.names.pick(number);
                self.uses.window.cue(Cue::FocusNew(Control::Start.into()));
            }
            Control::Unlisted => {
                self.names.type_name(String::new());
                self.uses.window.cue(Cue::FocusNew(Control::Name.into()));
            }
            Control::Start
                if let Some(pupil) = self.names.picked().filter(|_| self.names.may_start()) =>
            {
                self.start(pupil, false);
            }
            Control::Excuse => {
                let is_excused = self.is_excused.clone();
                return Go::with_pin_for(tr!("lesson-pin-try"), move || {
                    is_excused.set(true);
                    Go::Stay
                });
            }
            Control::SaveEarlier => {
                let attendance = self.names.picked().and_then(|it| self.names.of(&it));
                if let Some(Attendance {
                    pupil,
                    hand_in: Some((_, bytes)),
                    ..
                }) = attendance
                {
                    return delivery::ask_where_to_save(
                        pupil,
                        bytes.clone(),
                        &self.desk.lesson,
                        &self.delivery,
                    );
                }
            }
            Control::Report => {
                return Go::open(Route::Report(ReportOn::File(self.desk.file.clone())));
            }
            Control::Start | Control::Name => {}
        }
        Go::Stay
    }
}

impl Screen for LessonScreen {
    fn name(&self) -> &'static str {
        "lesson"
    }

    fn is_lesson(&self) -> bool {
        true
    }

    fn holds_attention(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let Uses { games, words, .. } = &self.uses;
        let parts = self.desk.lesson.parts.iter();
        let view = view::View {
            games: parts.map(|it| title_of(it, games, words)).collect(),
            names: &self.names,
            destination: &self.desk.destination,
            parcels: &self.parcels(),
            is_starting: self.starting.is_some(),
            scale: self.uses.window.text_scale(),
        };
        view.node()
    }

    fn event(&mut self, event: &Event) -> Go {
        if self.starting.is_some() {
            return Go::Stay;
        }
        if let Some(go) = delivery::event(event, &self.parcels(), &self.desk.lesson, &self.delivery)
        {
            return go;
        }
        match (event, Control::clicked(event)) {
            (Event::Edit { text, .. }, _) => self.names.type_name(text.clone()),
            (Event::Submit { .. }, _) => return self.press(Control::Start),
            (_, Some(control)) => return self.press(control),
            _ => {}
        }
        Go::Stay
    }

    fn refresh(&mut self) {
        // What is on its way may tell of a game that has ended.
        if self.reading.is_some() {
            return;
        }
        let desk = self.desk.clone();
        let shelf = Shelf::new(&self.uses.folders);
        self.reading = Some(self.uses.tasks.spawn(move || read(&desk, &shelf, None)));
    }

    fn attended(&mut self) {
        if let Some(playing) = self.playing.take() {
            let desk = self.desk.clone();
            let shelf = Shelf::new(&self.uses.folders);
            self.reading = Some(
                self.uses
                    .tasks
                    .spawn(move || read(&desk, &shelf, Some(playing))),
            );
        }
    }

    fn update(&mut self) -> Go {
        if let Some(read) = Task::finished(&mut self.reading) {
            self.take(read);
            self.uses.window.redraw();
        }
        if self.is_excused.take()
            && let Some(pupil) = self.names.picked()
        {
            self.start(pupil, true);
        }
        let Some(turn) = Task::finished(&mut self.starting) else {
            return Go::Stay;
        };
        self.uses.window.redraw();
        self.play(turn).unwrap_or_else(|cause| {
            self.uses
                .notices
                .complain(tr!("lesson-not-started", cause = cause));
            Go::Stay
        })
    }

    fn back(&mut self) -> Go {
        Go::with_pin_for(tr!("lesson-pin-leave"), || Go::Back)
    }

    fn escape(&mut self) -> Go {
        self.names.unpick();
        Go::Stay
    }

    fn unsaved(&self) -> Option<Text> {
        let waiting = self.uses.hand_ins.outbox.waiting(&self.desk.lesson.id);
        (!waiting.is_empty()).then(|| tr!("lesson-quit-waiting"))
    }
}

/// It waits until the game that was `played` has been written.
fn read(desk: &Desk, shelf: &Shelf, played: Option<(Arc<Keeper>, Ended)>) -> Read {
    let has_played = played.is_some();
    let ended = played.and_then(|(keeper, ended)| {
        let refusal = keeper.finish();
        keeper.is_ended().then_some(Ended {
            refusal,
            is_given_up: keeper.is_given_up(),
            ..ended
        })
    });
    let attendance = desk.attendance();
    if has_played {
        desk.tidy(&attendance);
    }
    Read {
        attendance,
        can_be_marked: shelf.has(&desk.lesson.id),
        ended,
    }
}
