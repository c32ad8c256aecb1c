//! Hands in a test for every pupil of a lesson, with answers at random, for the benchmark of the report.
//!
//!     big-class FILE.lesson HOME

use parlour_lesson::pupil::{Desk, Outbox};
use parlour_platform::{Folders, Tasks};
use parlour_play::Beginning;
use parlour_plugin::Runners;
use parlour_protocol::quiz::Response;
use parlour_protocol::wire::State;
use parlour_protocol::{Answer, Outcome, Rng};
use parlour_store::{Header, Journal};
use std::path::PathBuf;
use std::sync::Arc;

fn main() {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let [file, home] = &paths[..] else {
        panic!("name a lesson and a home");
    };
    let folders = Folders::at(home);
    let outbox = Outbox::new(&folders);
    let runners = Runners::new(&folders, home);
    let tasks = Tasks::new(Arc::new(|| {}));
    let desk = Desk::open(file, &folders, &outbox).unwrap();
    let part = &desk.lesson.parts[0];
    let mut rng = Rng::new(1);
    for pupil in &desk.lesson.class {
        let turn = desk.sit(pupil, false, &runners, &tasks).unwrap();
        let Beginning::New(_, deal, Some(mut saver)) = turn.beginning() else {
            panic!("{pupil} has begun already");
        };
        for item in &part.kit.questions {
            let guess = format!("word {}", rng.below(12));
            let parts = [rng.pick(&item.question.choices).unwrap_or(&guess).clone()];
            let answer = Answer::marked(&item.question, &Response::default());
            saver.answered(&answer, &parts, false);
        }
        let header = Header {
            seats: deal.seats,
            ..Header::new(part.game.clone(), deal.seed)
        };
        let mut journal = Journal::new(header, &State::default());
        journal.running = 600_000 + rng.below(900_000) as u64;
        saver.save(&journal, Some(Outcome::won()));
        assert_eq!(turn.keeper.finish(), None);
    }
    assert!(!outbox.deliver());
}
